import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type GitHubEvent, onRef, pullRequest } from "../action/events.ts";
import { runAction } from "../action/runner.ts";
import { runCli, runProgram } from "../support/bundle.ts";
import { startGitHub } from "../support/github.ts";
import { createLake, warehouse } from "./lake.ts";

const isTrino = warehouse === "trino";
const byDay = isTrino ? `properties={'partitioning': "array['day']"}` : "partition_by='day'";
const replacing = isTrino ? "incremental_strategy='merge', unique_key='id'" : "incremental_strategy='insert_overwrite'";

const orders = (strategy: string) => `
{{ config(materialized='incremental', ${strategy}, ${byDay}) }}
select id, code, amount, ${isTrino ? "array[code]" : "array(code)"} as tags, day from {{ source('raw', 'orders') }}
{% if is_incremental() %}
where day >= {% if var('start', none) %} date '{{ var("start") }}' {% else %} (select max(day) from {{ this }}) {% endif %}
{% endif %}`;

const revenue = (from: string) => `
{{ config(materialized='table', alias='Revenue') }}
select cast(sum(amount * rate) as int) as total from {{ ref('${from}') }} o join {{ ref('rates') }} r on r.code = o.code`;

const files = {
  "seeds/rates.csv": "code,rate\nNZ,1\n",
  "models/orders.sql": orders(replacing),
  "models/revenue.sql": revenue("orders"),
  "models/schema.yml": "models: [{name: revenue, columns: [{name: total, data_tests: [not_null]}]}]",
  // Spark ships no format that takes a snapshot.
  ...(isTrino && {
    "snapshots/amounts.sql": `{% snapshot amounts %}
      {{ config(unique_key='id', strategy='check', check_cols=['amount']) }}
      select id, amount from {{ source('raw', 'orders') }}
    {% endsnapshot %}`,
  }),
};

/** One order a day. Parquet takes no update, so a source changes by being filled anew. */
const sourceOf = (amounts: Record<number, number>) => [
  isTrino ? "delete from raw.orders" : "truncate table raw.orders",
  `insert into raw.orders values ${Object.entries(amounts).map(([id, amount]) => `(${id}, 'NZ', ${amount}, date '2024-01-0${id}')`)}`,
];

test("a project's whole life through the Action", async () => {
  const setup = [
    `create table raw.orders (id int, code ${isTrino ? "varchar" : "string"}, amount decimal(10,2), day date)`,
    ...sourceOf({ 1: 10, 2: 20, 3: 30 }),
  ];
  const lake = await createLake(files, { setup, ci: isTrino ? { database: "sandbox" } : {} });
  const github = await startGitHub();
  const catalog = isTrino ? "sandbox." : "";
  const total = (schema = "analytics") => lake.value(`select total from ${schema}.revenue`);
  const schemasLike = (schema: string) =>
    lake.sql(isTrino ? `show schemas from sandbox like '${schema}%'` : `show schemas like '${schema}*'`);

  async function job(event: GitHubEvent, inputs = {}, code = 0) {
    const target = event.name === "pull_request" ? "ci" : "prod";
    const step = { github, workspace: lake.dir, env: { DO_NOT_TRACK: "1" } };
    const run = await runAction(event, { ...step, inputs: { state: lake.state, target, ...inputs } });
    expect(run.code, run.log).toBe(code);
    // A check goes on without the evidence that a refused query would have given.
    expect(run.log).not.toMatch(/Database Error/);
    const built = run.report.nodes.flatMap(({ id }) => /^(?:model|seed)\.shop\.(.*)/.exec(id)?.[1] ?? []).sort();
    const gaps = run.report.notes.filter(({ kind, node }) => kind === "not-checked" && node);
    return { ...run, built, gaps };
  }

  await runProgram("git", ["init", "--initial-branch", "main"], { cwd: lake.dir });
  const init = await runCli(["init", "--state", lake.state], { cwd: lake.dir });
  expect(init.code, init.stderr).toBe(0);
  for (const name of ["pull-request", "merge", "refresh"]) {
    const [path] = new RegExp(`\\.github/workflows/\\S*${name}\\.yml`).exec(init.stdout) ?? [init.stdout];
    expect(readFileSync(join(lake.dir, path), "utf8")).toContain(`dbt-${warehouse}`);
  }

  // The first publish finds no state, and builds everything.
  expect((await job(onRef("push"))).built).toEqual(["orders", "rates", "revenue"]);
  expect(await total()).toBe(60);

  // A pull request appends what it should replace: its first build is fine, and its second repeats a row.
  lake.write({ "models/orders.sql": orders("incremental_strategy='append'") });
  const opened = await job(pullRequest(), {}, 1);
  expect(opened.report.findings).toContainEqual(
    expect.objectContaining({ node: "model.shop.orders", kind: "duplicates" }),
  );

  // The second push takes that back, and changes the seed. Only its merge changes production.
  lake.write({ "models/orders.sql": orders(replacing), "seeds/rates.csv": "code,rate\nNZ,100\n" });
  const pushed = await job(pullRequest({ action: "synchronize" }));
  const { schema } = pushed.outputs;
  expect([pushed.built, pushed.gaps]).toEqual([["rates", "revenue"], []]);
  expect(github.comments(7)).toMatchObject([{ body: expect.stringContaining("Check passed") }]);
  expect([await total(catalog + schema), await total()]).toEqual([6000, 60]);
  expect((await job(onRef("push"))).built).toEqual(["rates", "revenue"]);
  expect(await total()).toBe(6000);

  expect((await job(pullRequest({ action: "closed", merged: true }))).report.dropped).toEqual([schema]);
  expect(await schemasLike(schema)).toEqual([]);

  // The nightly run and `load` bring in new rows, and miss a correction of an old one.
  await lake.sql(...sourceOf({ 1: 11, 2: 22, 3: 30, 4: 40 }));
  await job(onRef("schedule"));
  expect(await total()).toBe(10_000);
  await lake.sql(...sourceOf({ 1: 11, 2: 22, 3: 30, 4: 40, 5: 50 }));
  await job(onRef("schedule"), { command: "load" });
  expect(await total()).toBe(15_000);
  if (isTrino) expect(await lake.value("select count(*) from analytics.amounts")).toBe(7);

  // A backfill brings in the corrections from a day on, and a refresh all.
  const manual = onRef("workflow_dispatch");
  await job(manual, { command: "backfill", select: "orders", "backfill-vars": "{start: '2024-01-02'}" });
  expect(await total()).toBe(15_200);
  await job(manual, { command: "refresh", select: "orders" });
  expect(await total()).toBe(15_300);

  // The source forgets its first day, which a rename keeps. So does the snapshot its versions.
  await lake.sql(...sourceOf({ 2: 22, 3: 30, 4: 40, 5: 50 }));
  lake.write({
    ...{ "models/orders.sql": null, "models/sales.sql": orders(replacing), "models/revenue.sql": revenue("sales") },
    ...(isTrino && { "snapshots/amounts.sql": files["snapshots/amounts.sql"].replace("amounts", "prices") }),
  });
  const renamed = await job(pullRequest({ branch: "rename" }));
  expect(renamed.gaps).toMatchObject([{ message: expect.stringContaining("leave out 1 of its 5 rows") }]);
  expect(await total(catalog + renamed.outputs.schema)).toBe(15_300);
  await job(onRef("push"));
  await lake.sql("drop table analytics.orders");
  expect([await total(), await lake.value("select count(*) from analytics.sales")]).toEqual([15_300, 5]);
  const partitions = isTrino ? 'select * from analytics."sales$partitions"' : "show partitions analytics.sales";
  expect(await lake.sql(partitions)).toHaveLength(5);
  if (isTrino) expect(await lake.value("select count(*) from analytics.prices")).toBe(7);
  await job(pullRequest({ branch: "rename", action: "closed", merged: true }));
  expect(await schemasLike(renamed.outputs.schema)).toEqual([]);
});
