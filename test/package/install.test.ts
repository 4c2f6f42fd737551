import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { bundle, runProgram } from "../support/bundle.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createDatabase } from "../support/postgres.ts";

const root = join(import.meta.dirname, "../..");

const npmSettings = {
  npm_config_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
  // From version 12, npm installs from git only when told that it may.
  npm_config_allow_git: "all",
};

async function succeed(program: string, args: string[], cwd: string, env = {}) {
  const { code, stdout, stderr } = await runProgram(program, args, { cwd, env });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

let repository: string;

/** The repository as it would be committed, with a fresh bundle and without the source. */
beforeAll(async () => {
  repository = tempDir();
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ":!dist", ":!src", ":!test"];
  for (const path of execFileSync("git", listing, { cwd: root, encoding: "utf8" }).split("\0").filter(Boolean)) {
    cpSync(join(root, path), join(repository, path));
  }
  cpSync((await bundle()).dir, join(repository, "dist"), { recursive: true });
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "--message=Release"]]) {
    await succeed("git", args, repository);
  }
});

const origins = {
  async "npm pack"() {
    const dir = tempDir();
    await succeed("npm", ["pack", repository], dir, npmSettings);
    return join(dir, readdirSync(dir)[0]);
  },
  "a git URL": async () => `git+${pathToFileURL(repository)}`,
};

describe.each(Object.entries(origins))("installed from %s", (_, origin) => {
  let home: string;
  let slimCi: string;

  beforeAll(async () => {
    home = join(tempDir(), "my tööls");
    writeFiles(home, { "package.json": "{}" });
    await succeed("npm", ["install", await origin()], home, npmSettings);
    slimCi = join(home, "node_modules/.bin/slim-ci");
  });

  test("holds the bundle byte for byte, and needs no other package", async () => {
    expect(readdirSync(join(home, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["dbt-slim-ci"]);
    await succeed("diff", ["-rq", (await bundle()).dir, "node_modules/dbt-slim-ci/dist"], home);
  });

  test("the demo tells its story whatever the environment says, and leaves nothing behind", async () => {
    const dir = tempDir();
    const env = { TMPDIR: dir, DBT_TARGET: "other", PGDATABASE: "other", GITHUB_ACTIONS: "true" };
    const { code, stdout, stderr } = await runProgram(slimCi, ["demo"], { cwd: dir, env });
    expect(code, stdout + stderr).toBe(0);
    expect(stdout + stderr).toContain("Step 4 of 4");
    expect(stdout).toMatch(/duplicates[\s\S]*all 721 orders/);
    expect(readdirSync(dir)).toEqual([]);
  });

  test("check builds only an edited model of the example, on a real server", async () => {
    const database = await createDatabase();
    const shop = tempDir();
    cpSync(join(home, "node_modules/dbt-slim-ci/examples/shop"), shop, { recursive: true });
    await database.run(readFileSync(join(shop, "raw.sql"), "utf8"));
    await succeed(slimCi, ["publish", "--state", ".state"], shop, database.env);

    const model = "models/marts/daily_revenue.sql";
    writeFiles(shop, { [model]: readFileSync(join(shop, model), "utf8").replace("order_count", "sales") });
    const args = ["check", "--state", ".state", "--branch", "my-edit", "--json"];
    const report = JSON.parse(await succeed(slimCi, args, shop, database.env));
    expect(Object.fromEntries(report.nodes.map(({ id, status }) => [id, status]))).toEqual({
      "model.shop.daily_revenue": "success",
      "test.shop.revenue_adds_up": "no-op",
    });
    expect(await database.value(`select sum(sales) from ${report.schema}.daily_revenue`)).toBe("720");
  });
});
