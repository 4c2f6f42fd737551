// `status` tells from the state alone how production stands, and each run against production leaves its result there.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runCommand } from "../../src/commands/index.ts";
import { defaultOptions } from "../../src/commands/options.ts";
import { Redactor } from "../../src/report/redactor.ts";
import { renderStatusMarkdown } from "../../src/report/status-markdown.ts";
import { summaryLine, warningCount } from "../../src/report/summary-line.ts";
import { renderTerminal } from "../../src/report/terminal.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createShop, orders, table } from "../support/shop.ts";

/** In an empty folder, with no profile and no variable. */
const statusOf = (state: string) =>
  runCommand(
    "status",
    { ...defaultOptions, state },
    { cwd: tempDir(), env: {}, signal: new AbortController().signal, progress: () => {}, mask: () => {} },
  );

async function problems({ state }: { state: string }) {
  const { status, production } = await statusOf(state);
  const found = production.problems.map(({ kind, node }) => `${kind} ${node?.split(".").at(-1) ?? ""}`.trim()).sort();
  expect(status).toBe(found.length > 0 ? "fail" : "pass");
  return found;
}

const host = { env: { PATH: process.env.PATH } };
const gitIn =
  (cwd: string) =>
  (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd })
      .toString()
      .trim();

const project = {
  "models/paid.sql": table(`select * from ${orders}`),
  "models/total.sql": table("select sum(amount) as amount from {{ ref('paid') }}"),
  "models/other.sql": table("select 1 as id"),
  "tests/positive.sql": "select * from {{ ref('paid') }} where amount < 0",
};

test("bad data needs attention from its first night until a run gets past it, whatever is deployed meanwhile", async () => {
  const shop = await createShop(project);
  await shop.must("publish");
  expect(await problems(shop)).toEqual([]);

  await shop.db.run("update raw.orders set amount = -1 where order_id = 1");
  await shop.run("load");
  await shop.run("load");
  shop.write({ "models/other.sql": null, "models/renamed.sql": table("select 1 as id") });
  await shop.must("publish");
  expect(await problems(shop)).toEqual(["failing positive", "held-back paid", "held-back total"]);
  const report = await statusOf(shop.state);
  const { runs, problems: open, leftovers } = report.production;
  expect(runs.map(({ command, status }) => `${command} ${status}`)).toEqual([
    "publish pass",
    "load fail",
    "load fail",
    "publish pass",
  ]);
  expect(new Set(open.map(({ since }) => since))).toEqual(new Set([runs[2].startedAt]));
  expect(leftovers).toEqual([{ node: "model.shop.other", relation: "analytics.other" }]);
  expect(shop.published(runs[1].results).results).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ unique_id: "test.shop.positive", status: "fail", failures: 1 }),
      expect.objectContaining({ unique_id: "model.shop.paid", status: "skipped" }),
    ]),
  );
  expect(summaryLine(report)).toBe("Production needs attention: 1 failing and 2 held back.");
  expect(renderTerminal(new Redactor().report(report), false)).toMatch(/Failing since 20.* UTC: positive\n/);

  await shop.db.run("update raw.orders set amount = 1 where order_id = 1");
  await shop.must("load");
  expect(await problems(shop)).toEqual([]);
});

test("a failed change stays undeployed through good loads, until it is reverted", async () => {
  const shop = await createShop(project);
  await shop.must("publish");
  shop.write({ "models/paid.sql": table(`select nonsense from ${orders}`) });
  expect(summaryLine(await shop.run("publish"))).toMatch(/^Publish failed.*\(paid\)\./);
  await shop.must("load");
  expect(await problems(shop)).toEqual(["change-failing paid", "undeployed paid"]);
  shop.write(project);
  await shop.must("publish");
  expect(await problems(shop)).toEqual([]);
});

const nightly = { select: ["source_status:fresher+", "state:modified+"] };

test("what a failed change kept from a night's data is held back after the revert, until it is loaded", async () => {
  const shop = await createShop(project);
  await shop.must("publish");
  shop.write({
    "models/paid.sql": table(`select nonsense from ${orders}`),
    "models/other.sql": table("select 2 as id"),
  });
  await shop.run("publish", nightly);
  shop.write(project);
  await shop.must("publish");
  expect(await problems(shop)).toEqual(["held-back paid", "held-back total"]);
  await shop.must("publish", nightly);
  expect(await problems(shop)).toEqual([]);
});

test("a night that did not run is made up for by building everything, and not by a merge", async () => {
  const shop = await createShop(project);
  await shop.must("publish");
  await shop.run("publish", { ...nightly, projectDir: "nowhere" });
  shop.write({ "models/other.sql": table("select 2 as id") });
  await shop.must("publish");
  expect(await problems(shop)).toEqual(["load-failed"]);
  await shop.must("publish", { select: ["package:*"] });
  expect(await problems(shop)).toEqual([]);
});

test.each([
  ["select nonsense", ["change-failing other", "undeployed other"]],
  ["select {{ ref('nothing') }}", ["deploy-failed"]],
])("a re-run of the deployed commit does not close a later one's failure: %s", async (sql, open) => {
  const shop = await createShop(project);
  const git = gitIn(shop.dir);
  const merge = (files) => {
    shop.write(files);
    git("add", "models");
    git("commit", "-q", "-m", "change");
    return shop.run("publish", {}, host);
  };
  git("init", "-q");
  await merge({});
  await merge({ "models/other.sql": table(sql) });
  git("checkout", "-q", "HEAD~");
  expect((await shop.run("publish", {}, host)).status).toBe("pass");
  expect(await problems(shop)).toEqual(open);
  git("checkout", "-q", "-");
  await merge(project);
  expect(await problems(shop)).toEqual([]);
});

test("a run that stops early is kept, and counts unless it is a repair or the re-run of an old commit", async () => {
  const shop = await createShop(project);
  const git = gitIn(shop.dir);
  git("init", "-q");
  for (const message of ["old", "new"]) git("commit", "-q", "--allow-empty", "-m", message);
  const commit = git("rev-parse", "HEAD");
  await shop.run("publish", {}, host);
  git("checkout", "-q", "HEAD~");
  await shop.run("publish", {}, host);
  await shop.run("load", {}, host);
  await shop.run("refresh");
  await shop.run("backfill");
  const { runs, deployed } = (await statusOf(shop.state)).production;
  expect(runs.map(({ status }) => status)).toEqual(["error", "error", "pass", "error", "pass"]);
  expect([deployed.commit, runs[2].commit, runs[4].commit]).toEqual([commit, commit, commit]);
  expect(await problems(shop)).toEqual([]);

  git("checkout", "-q", commit);
  await shop.run("load", { projectDir: "nowhere" });
  await shop.run("publish", {}, { ...host, signal: AbortSignal.abort(new Error("Cancelled.")) });
  expect(await problems(shop)).toEqual(["deploy-failed", "load-failed"]);
  await shop.run("publish", {}, host);
  expect(await problems(shop)).toEqual(["load-failed"]);
  await shop.must("load");
  expect(await problems(shop)).toEqual([]);
});

test("a run is on record before it ends, so one that is killed shows", async () => {
  const shop = await createShop({ "models/waits.sql": table("select 1 as id from raw.gate where wait_for_gate()") });
  await shop.db.run(`create table raw.gate as select false as open;
    create function wait_for_gate() returns boolean language plpgsql as
    $$ begin while not (select open from raw.gate) loop perform pg_sleep(0.02); end loop; return true; end $$`);
  const running = shop.run("publish");
  await vi.waitFor(async () => expect((await statusOf(shop.state)).production.runs[0].status).toBe("unfinished"), 9000);
  expect(warningCount(await statusOf(shop.state))).toBe(1);
  await shop.db.run("update raw.gate set open = true");
  await running;
  expect((await statusOf(shop.state)).production.runs).toMatchObject([{ number: 1, status: "pass" }]);
});

test("a source's freshness is that of the last measure", async () => {
  const limits = "{warn_after: {count: 1, period: hour}, error_after: {count: 1, period: day}}";
  const shop = await createShop({
    ...project,
    "models/sources.yml": `sources: [{name: raw, tables: [{name: orders, loaded_at_field: updated_at, freshness: ${limits}}, {name: plain}]}]`,
  });
  await shop.must("publish");
  expect(await problems(shop)).toEqual(["stale-source orders"]);
  await shop.db.run("update raw.orders set updated_at = now() at time zone 'utc' - interval '3 hours'");
  await shop.must("load");
  const report = await statusOf(shop.state);
  expect(report.production.sources).toMatchObject([{ status: "warn", ageMinutes: 180 }, { status: "not measured" }]);
  expect([report.status, warningCount(report)]).toEqual(["pass", 1]);
});

test("a stale source stays so while it cannot be measured, and not once its limit is removed", async () => {
  const sources = (rule: string) => ({
    "models/sources.yml": `sources: [{name: raw, tables: [{name: orders${rule}}]}]`,
  });
  const limit = ", freshness: {error_after: {count: 1, period: day}}, loaded_at_field:";
  const shop = await createShop({ ...project, ...sources(`${limit} updated_at`) });
  await shop.must("publish");
  shop.write(sources(`${limit} nonsense`));
  await shop.must("publish");
  expect(await problems(shop)).toEqual(["stale-source orders"]);
  shop.write(sources(""));
  await shop.must("publish");
  expect(await problems(shop)).toEqual([]);
});

test("no row value and no secret is stored", async () => {
  const shop = await createShop({
    "models/cast.sql": table(`select status::int from ${orders}`),
    "models/leak.sql": table(`select "{{ env_var('PGPASSWORD') }}"`),
  });
  const report = await shop.run("publish", {}, { env: { PGPASSWORD: "tok_8f3a91c2d7e64b05" } });
  expect(report.findings).toHaveLength(2);
  expect(shop.log.join()).toContain('"paid"');
  const stored = ["runs.json", "runs/1.json"].map((name) => readFileSync(join(shop.state, name), "utf8")).join();
  expect(stored).toContain("does not exist");
  expect(stored).not.toMatch(/paid|tok_8f/);
});

test("a record that cannot be written changes no verdict, and status says what is wrong with it", async () => {
  const shop = await createShop(project);
  writeFiles(shop.state, { "runs.json": "{" });
  expect(await shop.run("publish")).toMatchObject({ status: "pass", published: true });
  expect(shop.log.at(-1)).toMatch(/not recorded.*runs.json is damaged.*Delete it/);
  expect(await statusOf(shop.state)).toMatchObject({
    status: "error",
    error: { hint: expect.stringMatching(/Delete it/) },
  });
});

test.each(["state-v1", "state-v2"])("%s has no record of runs, and says so", async (name) => {
  const state = tempDir();
  cpSync(new URL(`../fixtures/${name}/state`, import.meta.url), state, { recursive: true });
  const before = readdirSync(state);
  const report = await statusOf(state);
  expect(report.production.runs).toEqual([]);
  expect(renderStatusMarkdown(report.production)).toContain("No run is recorded yet");
  expect(readdirSync(state)).toEqual(before);
});

test("a place with no state is an error, and not a healthy production", async () => {
  const state = join(tempDir(), "typo");
  mkdirSync(state);
  expect(await statusOf(state)).toMatchObject({
    status: "error",
    error: { message: expect.stringMatching(/no state to report on/) },
  });
});

test("a stored message stays text in the job's summary", () => {
  const message = "x\r```\n# heading\u2028<img src=x>";
  const problems = [{ kind: "failing", node: "model.shop.a", message }] as const;
  const markdown = renderStatusMarkdown({ problems, runs: [], sources: [], leftovers: [] });
  expect(markdown.split("\n").filter((line) => /```|heading|<img/.test(line) && !line.startsWith("    "))).toEqual([]);
  expect(markdown).toContain("<img src=x>");
});
