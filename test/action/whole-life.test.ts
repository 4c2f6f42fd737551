import { join } from "node:path";
import { expect, test } from "vitest";
import { branchSchemas, createShopServers, fingerprint, ordersSql, shopFiles } from "../cli/shop.ts";
import { hasDbt, hasDuckdb, inDuckdb } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { createBucket } from "../support/minio.ts";
import { type GitHubEvent, onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

const revenueInCents =
  "{{ config(materialized='table') }} select sum(amount)::int * 100 as total from {{ ref('orders') }}";

const life = "a project's whole life: publish, pull request, second push, merge, close, refresh, nightly run";
test(life, async () => liveThrough(await onPostgres("native")));
test.skipIf(!hasDbt)(`${life}, through dbt`, async () => liveThrough(await onPostgres("dbt")), 1_200_000);
test.skipIf(!hasDuckdb)(`${life}, on DuckDB`, async () => liveThrough(await onDuckdb()), 1_200_000);

async function onPostgres(engine: string) {
  const { db, bucket, prod, ci } = await createShopServers();
  return {
    ...{ engine, bucket, db, production: "analytics", files: {} },
    secrets: [prod.settings.password, ci.settings.password],
    inputs: ({ name }: GitHubEvent) => ({
      "database-url": (name === "pull_request" ? ci : prod).url,
      schema: "analytics",
      engine,
    }),
    branchSchemas: () => branchSchemas(db),
    fingerprint: () => fingerprint(db, "analytics"),
  };
}

/** Its profile names no schema, and no input names the engine. */
async function onDuckdb() {
  const path = join(tempDir(), "shop.duckdb");
  const rows = async (sql: string) => inDuckdb(path, sql);
  await rows(
    "create schema raw; create table raw.orders as select id, id as day, id * 10 as amount from range(1, 4) t(id)",
  );
  const output = JSON.stringify({ type: "duckdb", path, threads: 2 });
  return {
    ...{ engine: "dbt", bucket: await createBucket(), production: "main", secrets: [], inputs: () => ({}) },
    db: { rows, run: rows, value: async (sql: string) => Object.values((await rows(sql))[0])[0] },
    files: { "profiles.yml": `shop:\n  target: ci\n  outputs:\n    ci: ${output}\n    prod: ${output}\n` },
    branchSchemas: async () =>
      (await rows("select schema_name from duckdb_schemas() where schema_name ^@ 'ci_' order by 1")).map(
        (row) => row.schema_name,
      ),
    fingerprint: async () => ({
      relations: await rows("select table_name from information_schema.tables where table_schema = 'main' order by 1"),
      orders: await rows("select rowid, * from main.orders order by id"),
      revenue: await rows("select * from main.revenue"),
    }),
  };
}

async function liveThrough(warehouse) {
  const { engine, db, bucket } = warehouse;
  const github = await startGitHub();
  const secrets = [...warehouse.secrets, bucket.env.AWS_SECRET_ACCESS_KEY, github.token];

  /** One job, on a fresh checkout, with the project in a subfolder. */
  async function job(event: GitHubEvent, edits = {}, extraInputs = {}) {
    const workspace = tempDir();
    writeFiles(join(workspace, "warehouse"), { ...shopFiles, ...warehouse.files, ...edits });
    const inputs = { "project-dir": "warehouse", state: bucket.url, ...warehouse.inputs(event) };
    const run = await runAction(event, {
      github,
      workspace,
      env: { ...bucket.env, DO_NOT_TRACK: "1" },
      inputs: { ...inputs, ...extraInputs },
    });
    const written = JSON.stringify([run, github.comments(7), await bucket.get("manifest.json")]);
    for (const secret of secrets) expect(written).not.toContain(secret);
    return { ...run, models: run.report.nodes.flatMap(({ id }) => /^model\.shop\.(.*)/.exec(id)?.[1] ?? []).sort() };
  }
  const publishedCode = async (model: string) =>
    JSON.parse((await bucket.get("manifest.json")) ?? "").nodes[`model.shop.${model}`].raw_code;
  const withRows = (schema: string) => (engine === "dbt" ? [schema] : [schema, `${schema}__base`, `${schema}__rows`]);
  const total = (schema = warehouse.production) => db.value(`select total from ${schema}.revenue`);

  // The first publish finds no state, and builds everything.
  const first = await job(onRef("push"));
  expect(first.code, first.log).toBe(0);
  expect(first.outputs).toMatchObject({ status: "pass", "has-changes": "true" });
  expect(first.models).toEqual(["countries", "orders", "revenue", "stg_orders"]);
  expect(first.summary).toContain("Deployed to production");
  expect(await total()).toBe(60);
  expect(await bucket.keys()).toEqual(expect.arrayContaining(["manifest.json", "sources.json"]));
  const deployed = { production: await warehouse.fingerprint(), state: await bucket.get("manifest.json") };

  // A pull request drops the key: its first build is fine, and its second repeats a row.
  const opened = await job(pullRequest(), { "models/orders.sql": ordersSql("id, day, amount", "", ">=") });
  expect(opened.code, opened.log).toBe(1);
  expect(opened.outputs).toMatchObject({ status: "fail", schema: expect.stringMatching(/^ci_add_tax_/) });
  expect(opened.models).toEqual(["orders", "revenue"]);
  expect(opened.report.findings).toContainEqual(
    expect.objectContaining({ node: "model.shop.orders", kind: "duplicates" }),
  );
  expect(opened.commands).toContainEqual(expect.stringMatching(/^::error .*file=warehouse\/models\/orders\.sql/));
  const [comment] = github.comments(7);
  expect(comment.body).toMatch(/^<!--.*-->\n### ❌ Check failed/);
  expect(comment.body.replace(/^.*\n/, "")).toBe(opened.summary);

  // The second push takes that back, and changes revenue alone.
  const fix = { "models/revenue.sql": revenueInCents };
  const pushed = await job(pullRequest({ action: "synchronize", sha: "f1x0000".padEnd(40, "0") }), fix);
  const { schema } = opened.outputs;
  expect(pushed.code, pushed.log).toBe(0);
  expect(pushed.outputs).toMatchObject({ status: "pass", schema, "has-changes": "true" });
  expect(pushed.models).toEqual(["revenue"]);
  expect(pushed.commands).toEqual(engine === "dbt" ? [expect.stringContaining("title=Not checked")] : []);
  expect(github.comments(7)).toMatchObject([{ id: comment.id, body: expect.stringMatching(/Check passed.*f1x0000/s) }]);
  expect(
    await db.rows(
      `select table_name from information_schema.tables where table_schema = '${schema}' and table_name not like 'slim_ci_%'`,
    ),
  ).toEqual([{ table_name: "revenue" }]);
  expect(await total(schema)).toBe(6000);
  expect({ production: await warehouse.fingerprint(), state: await bucket.get("manifest.json") }).toEqual(deployed);

  // The merge deploys that one model.
  const merged = await job(onRef("push"), fix);
  expect(merged.code, merged.log).toBe(0);
  expect(merged.models).toEqual(["revenue"]);
  expect(await total()).toBe(6000);
  expect(await publishedCode("revenue")).toBe(revenueInCents);
  expect((await warehouse.fingerprint()).orders).toEqual(deployed.production.orders);

  // Closing drops the branch's schema, and leaves the comment as the record.
  const record = github.comments(7);
  const closed = await job(pullRequest({ action: "closed", merged: true }), fix);
  expect(closed.code, closed.log).toBe(0);
  expect(closed.report).toMatchObject({
    command: "cleanup",
    dropped: withRows(schema),
  });
  expect(await warehouse.branchSchemas()).toEqual([]);
  expect(github.comments(7)).toEqual(record);

  // An old row is corrected at the source. Only a refresh can bring that in, and only from the default branch.
  await db.run("update raw.orders set amount = 15 where id = 1");
  const elsewhere = await job(onRef("workflow_dispatch", "refs/heads/add-tax"), fix, { select: "orders" });
  expect([elsewhere.code, elsewhere.outputs.status]).toEqual([2, "error"]);
  expect(await total()).toBe(6000);
  const refreshed = await job(onRef("workflow_dispatch"), fix, { select: "orders" });
  expect(refreshed.code, refreshed.log).toBe(0);
  expect(refreshed.report).toMatchObject({ command: "refresh", published: true });
  expect(refreshed.models).toEqual(["orders", "revenue"]);
  expect(await total()).toBe(6500);

  // The nightly run looks at the whole project, and through dbt at what reads a source with no freshness rule.
  // It spares a young branch schema, and drops one past the age.
  const abandoned = await job(pullRequest({ branch: "abandoned" }));
  expect((await job(onRef("push"), fix)).outputs["has-changes"]).toBe("false");
  const night = await job(onRef("schedule"), fix);
  expect(night.code, night.log).toBe(0);
  expect(night.models).toEqual([...(engine === "dbt" ? [] : ["countries"]), "orders", "revenue", "stg_orders"]);
  expect(await warehouse.branchSchemas()).toEqual(withRows(abandoned.outputs.schema));
  const later = await job(onRef("schedule"), fix, { "older-than": "0s" });
  expect(later.report).toMatchObject({
    command: "publish",
    status: "pass",
    dropped: withRows(abandoned.outputs.schema),
  });
  expect(await warehouse.branchSchemas()).toEqual([]);
}
