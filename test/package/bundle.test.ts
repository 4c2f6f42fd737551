import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { shopFiles } from "../../src/commands/demo/shop.ts";
import { bundle, runCli, runProgram } from "../support/bundle.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createBucket } from "../support/minio.ts";

test("a plan from a folder loads no S3 client, sign-in library, GitHub client, proxy or embedded database", async () => {
  const cwd = tempDir();
  writeFiles(cwd, shopFiles);
  const copy = tempDir();
  cpSync(dirname((await bundle()).dir), copy, { recursive: true });
  // esbuild heads each module's code with its path.
  const heavy = readdirSync(copy, { recursive: true, encoding: "utf8" })
    .map((path) => join(copy, path))
    .filter((path) => path.endsWith(".js"))
    .filter((path) =>
      /^\/\/ \S*node_modules\/(@aws-sdk|@azure|google-auth-library|@octokit|@electric-sql|undici)\//m.test(
        readFileSync(path, "utf8"),
      ),
    );
  for (const name of ["state-s3", "state-azure-identity", "state-gcs"])
    expect(heavy).toContain(join(copy, `dist/chunks/${name}.js`));
  for (const path of heavy) rmSync(path);

  const args = [join(copy, "dist/cli.js"), "plan", "--state", "state"];
  const { code, stderr } = await runProgram(process.execPath, args, { cwd });
  expect(code, stderr).toBe(0);
});

test("the Action starts without undici", async () => {
  const copy = tempDir();
  cpSync(dirname((await bundle()).dir), copy, { recursive: true });
  rmSync(join(copy, "dist/chunks/shared-undici.js"));
  const { stdout } = await runProgram(process.execPath, [join(copy, "dist/action.js")]);
  expect(stdout).toContain("::error");
});

test("the bundled S3 client finds a profile's credentials, and prints no warning", async () => {
  const { url, env } = await createBucket();
  const cwd = tempDir();
  const keys = `aws_access_key_id=${env.AWS_ACCESS_KEY_ID}\naws_secret_access_key=${env.AWS_SECRET_ACCESS_KEY}`;
  writeFiles(cwd, { ...shopFiles, ".aws/credentials": `[default]\n${keys}\n` });
  const { code, stderr } = await runCli(["plan", "--state", url], {
    cwd,
    env: { HOME: cwd, AWS_ENDPOINT_URL: env.AWS_ENDPOINT_URL },
  });
  expect(code, stderr).toBe(0);
  expect(stderr).not.toMatch(/warning/i);
});

test("chunks are named for what they hold", async () => {
  const names = readdirSync(join((await bundle()).dir, "chunks"));
  expect(names).toEqual(expect.arrayContaining(["state-s3.js", "commands-demo.js"]));
  expect(names.filter((name) => /[A-Z\d]{8}/.test(name))).toEqual([]);
});

test("the notices give the licences of bundled packages alone", async () => {
  const notices = readFileSync(join((await bundle()).dir, "THIRD-PARTY-NOTICES.txt"), "utf8");
  expect(notices).toMatch(/^pg [^=]+Permission is hereby granted/m);
  expect(notices).toMatch(/^pgpass [^=]+Permission is hereby granted/m);
  expect(notices).toMatch(/^@electric-sql\/pglite /m);
  expect(notices).not.toMatch(/^vitest /m);
});

test("the demo carries the whole example project", () => {
  const shop = join(import.meta.dirname, "../../examples/shop");
  const files = readdirSync(shop, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(shop, join(entry.parentPath, entry.name)))
    .filter((path) => !/^(README\.md$|\.|target\/|logs\/)/.test(path));
  expect(shopFiles).toEqual(Object.fromEntries(files.map((path) => [path, readFileSync(join(shop, path), "utf8")])));
});
