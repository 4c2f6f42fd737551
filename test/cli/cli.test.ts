import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { eventEnv, onRef } from "../action/events.ts";
import { bundle, runCli } from "../support/bundle.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createShopServers, shopFiles } from "./shop.ts";

async function shop(edits = {}) {
  const servers = await createShopServers();
  const cwd = tempDir();
  writeFiles(cwd, { ...shopFiles, ...edits });
  const flags = ["--database-url", servers.prod.url, "--schema", "analytics", "--state", servers.bucket.url];
  return { ...servers, flags, cwd, env: servers.bucket.env };
}

test("help and the version go to stdout", async () => {
  expect(await runCli(["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  const help = await runCli(["cleanup", "--help"]);
  expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining("--older-than <age>"), stderr: "" });
  expect(help.stdout).not.toContain("--select");
});

test("a usage error is exit 2, on stderr, and a report with --json", async () => {
  const plain = await runCli(["check", "--selct", "a"]);
  expect(plain).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("Did you mean --select?") });

  const json = await runCli(["check", "--databse-url=postgres://ci:hunter2@db/shop", "--json"]);
  expect(json.code).toBe(2);
  expect(JSON.parse(json.stdout)).toMatchObject({ command: "check", status: "error", nodes: [], findings: [] });
  expect(json.stdout + json.stderr).not.toContain("hunter2");
});

test("progress goes to stderr and the result to stdout, without colour in a pipe", async () => {
  const { flags, cwd, env } = await shop();
  const { code, stdout, stderr } = await runCli(["publish", ...flags], { cwd, env });
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/\d\/5 success countries \(table/);
  expect(stdout).toContain("4 models built. 1 test passed.");
  expect(stdout + stderr).not.toContain("\x1b");
});

test("a secret that is the project's name leaves the ids whole", async () => {
  const { flags, cwd, env } = await shop();
  const { stdout } = await runCli(["plan", "-s", "countries", "--json", ...flags], {
    cwd,
    env: { ...env, DBT_ENV_SECRET_PASSWORD: "shop" },
  });
  expect(JSON.parse(stdout).nodes).toMatchObject([{ id: "model.shop.countries" }]);
});

test("inside a workflow, publish refuses another branch", async () => {
  const { db, bucket, flags, cwd, env } = await shop();
  const workflow = eventEnv(onRef("push", "refs/heads/add-tax"));
  const { code, stderr } = await runCli(["publish", ...flags], { cwd, env: { ...env, ...workflow } });
  expect([code, stderr]).toEqual([2, expect.stringContaining("add-tax")]);
  expect([await db.value("select to_regnamespace('analytics')"), await bucket.keys()]).toEqual([null, []]);
});

test.each(["SIGINT", "SIGTERM"] as const)("%s ends a run with one report, and publishes nothing", async (signal) => {
  const slow = "{{ config(materialized='table') }} select 1 as id from pg_sleep(600)";
  const { db, bucket, flags, cwd, env } = await shop({ "models/countries.sql": slow });
  const child = spawn(process.execPath, [(await bundle()).cli, "publish", "--json", ...flags], { cwd, env });
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  const sleepers = () =>
    db.value("select count(*) from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()");
  try {
    await expect.poll(sleepers, { timeout: 60_000 }).toBe(1);
  } finally {
    child.kill(signal);
  }

  const [[code], stdout] = await ended;
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ status: "error", error: { message: expect.stringMatching(/cancel/i) } });
  expect((await bucket.keys()).sort()).toEqual(["runs.json", "runs/1.json"]);
  expect(JSON.parse(await bucket.get("runs.json")).runs).toMatchObject([
    { status: "error", error: expect.stringMatching(/cancel/i) },
  ]);
});
