// What passes between slim-ci and the real dbt.
import { execFile, execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { hasDbt } from "../support/dbt.ts";
import { startHub } from "../support/hub.ts";
import { createShop, orders, projectFile, statuses, table } from "../support/shop.ts";

async function dbt({ dir }, args: string[], more = {}) {
  const env = { PATH: process.env.PATH, HOME: dir, DO_NOT_TRACK: "1", ...more };
  const { stdout } = await promisify(execFile)("dbt", ["--quiet", ...args], { cwd: dir, env }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

describe.skipIf(!hasDbt)("with dbt", { timeout: 180_000 }, () => {
  test("dbt defers to what publish uploaded, and reads its sources.json", async () => {
    const shop = await createShop({
      "models/sources.yml": JSON.stringify({
        sources: [
          {
            name: "raw",
            config: { loaded_at_field: "updated_at", freshness: { warn_after: { count: 99999, period: "day" } } },
            tables: [
              { name: "orders" },
              { name: "quiet", identifier: "orders", config: { loaded_at_field: "'2024-01-01'::timestamp" } },
            ],
          },
        ],
      }),
      "models/a.sql": table(`select * from ${orders}`),
      "models/b.sql": table("select count(*)::int as n from {{ ref('a') }}"),
      "models/c.sql": table("select * from {{ source('raw', 'quiet') }}"),
    });
    await shop.must("publish");
    shop.write({ "models/b.sql": table("select count(*)::int * 10 as n from {{ ref('a') }}") });
    await dbt(shop, ["build", "--select", "state:modified", "--defer", "--state", shop.state]);
    expect([await shop.relations("dev"), await shop.db.rows("select n from dev.b")]).toEqual([["b"], [{ n: 40 }]]);

    await shop.db.run("insert into raw.orders values (5, 10, 'paid', 1, '2024-04-01')");
    await dbt(shop, ["source", "freshness"]);
    const fresher = ["ls", "--select", "source_status:fresher+", "--resource-type", "model", "--state", shop.state];
    expect(await dbt(shop, fresher)).toBe("shop.a\nshop.b");
  });

  test("publish --artifacts adds var and seed hashes, but only from the project that dbt ran", async () => {
    const settings = (rate) => ({ "dbt_project.yml": `${projectFile}vars: {rate: ${rate}}\n` });
    const a = { "models/a.sql": "select {{ var('rate') }} as rate, {{ one() }} as one" };
    const shop = await createShop({
      ...settings(1),
      ...a,
      "macros/one.sql": "{% macro one() %}1{% endmacro -%}\n\n{% macro two() %}2{% endmacro -%}\n",
      "seeds/big.csv": `word\n${`${"x".repeat(999)}\n`.repeat(1100)}`,
    });
    await dbt(shop, ["parse", "--target", "prod"]);
    const publish = async () => JSON.stringify((await shop.must("publish", { artifacts: "target" })).notes);

    shop.write({ "models/a.sql": "select 2" });
    expect(await publish()).toContain("model.shop.a differs");
    shop.write({ ...a, ...settings(2) });
    expect(await publish()).toContain("dbt_project.yml differs");
    expect(shop.published().slim_ci.var_hashes).toBeUndefined();

    shop.write(settings(1));
    expect(await publish()).not.toContain("Later checks");
    expect((await shop.must("plan")).nodes).toEqual([]);
    shop.write(settings(2));
    appendFileSync(join(shop.dir, "seeds/big.csv"), "y\n");
    expect(Object.keys(statuses(await shop.must("plan"))).sort()).toEqual(["a", "big"]);
  });

  test("deps writes the lock that dbt would, and dbt installs from it", async () => {
    const hub = await startHub();
    hub.release("acme/tools", "1.0.0");
    const shop = await createShop({
      "packages.yml": `packages:\n  - local: near\n  - git: "{{ env_var('REPO') }}"\n    revision: main\n    subdirectory: inner\n  - package: acme/tools\n    version: [">=1.0.0"]\n`,
      "near/dbt_project.yml": "name: near",
      "repo/inner/dbt_project.yml": "name: far",
    });
    const env = { ...hub.env, PATH: process.env.PATH, REPO: `file://${shop.dir}/repo` };
    const git = (...args: string[]) =>
      execFileSync("git", [
        "-C",
        join(shop.dir, "repo"),
        "-c",
        "user.name=a",
        "-c",
        "user.email=a@example.com",
        ...args,
      ]);
    for (const args of ["init -q -b main", "add .", "commit -qm first"]) git(...args.split(" "));
    const lock = () => readFileSync(join(shop.dir, "package-lock.yml"), "utf8");
    await dbt(shop, ["deps", "--lock"], env);
    const byDbt = lock();
    rmSync(join(shop.dir, "package-lock.yml"));
    expect((await shop.run("deps", {}, { env })).status).toBe("pass");
    expect(lock()).toBe(byDbt);
    hub.release("acme/tools", "2.0.0");
    await dbt(shop, ["deps"], env);
    expect(Object.keys(statuses(await shop.run("plan", {}, { env })))).toEqual(["tools_1_0_0"]);
  });

  test("the lock that dbt deps writes is honoured", async () => {
    const hub = await startHub();
    hub.release("acme/tools", "1.0.0");
    const shop = await createShop({
      "packages.yml": `packages:\n  - package: acme/tools\n    version: "{{ env_var('RANGE', '>=1.0.0') }}"\n  - local: größe\n`,
      "größe/dbt_project.yml": "name: sizes",
    });
    await dbt(shop, ["deps", "--lock"], hub.env);
    hub.release("acme/tools", "2.0.0");
    expect(Object.keys(statuses(await shop.run("plan", {}, { env: hub.env })))).toEqual(["tools_1_0_0"]);
  });
});
