import { expect, test } from "vitest";
import { createDocumentedRoles, documented } from "../cli/documented-roles.ts";
import { assume } from "../support/assume-role.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { createBucket } from "../support/minio.ts";
import { createDatabase } from "../support/postgres.ts";
import { type GitHubEvent, onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

const newer = "{% if is_incremental() %} where day > (select max(day) from {{ this }}) {% endif %}";
const good = {
  "dbt_project.yml": "name: shop\nprofile: shop\n",
  "models/sources.yml": "sources: [{name: raw, tables: [{name: orders}]}]",
  "models/paid.sql": "select id, day, price - discount as amount from {{ source('raw', 'orders') }} where is_paid",
  "models/orders.sql": `{{ config(materialized='incremental', unique_key='id') }} select * from {{ ref('paid') }} ${newer}`,
  "models/daily.sql": `{{ config(materialized='incremental', unique_key='day') }}
    select day, sum(amount)::int as amount from {{ ref('orders') }} ${newer} group by 1`,
  "models/revenue.sql": "{{ config(materialized='table') }} select sum(amount)::int as total from {{ ref('daily') }}",
  "models/schema.yml": "models: [{name: orders, columns: [{name: id, data_tests: [unique, not_null]}]}]",
};
/** It forgets discounts, and counts unpaid orders. */
const bad = { ...good, "models/paid.sql": "select id, day, price as amount from {{ source('raw', 'orders') }}" };

/** Four a day, of which the second has a discount and the last is unpaid. */
const ordersOn = (day: number) =>
  [0, 1, 2, 3].map((at) => ({
    id: day * 4 + at,
    day,
    price: 10 * day + at,
    discount: at === 1 ? 3 : 0,
    isPaid: at < 3,
  }));

/** The tables that the good code gives if it loads each of these days, worked out without SQL. */
function rightTables(days: readonly number[]) {
  const paidOn = (day: number) =>
    ordersOn(day).flatMap(({ id, price, discount, isPaid }) => (isPaid ? { id, day, amount: price - discount } : []));
  const sum = (rows: readonly { amount: number }[]) => rows.reduce((total, { amount }) => total + amount, 0);
  const orders = days.flatMap(paidOn);
  return { orders, daily: days.map((day) => ({ day, amount: sum(paidOn(day)) })), revenue: [{ total: sum(orders) }] };
}

test("a bad merge that two nights have loaded is undone by one revert with the label, under the documented roles", async () => {
  const [db, bucket, github] = await Promise.all([createDatabase(), createBucket(), startGitHub()]);
  await db.run(
    "create schema raw; create table raw.orders (id int, day int, price int, discount int, is_paid boolean)",
  );
  const { prod, ci } = await createDocumentedRoles(db);
  const [reader, writer] = await Promise.all(
    ["aws-reader.json", "aws-writer.json"].map((policy) => assume(bucket, documented(policy))),
  );
  const [first, mistake, revert] = ["a", "b", "c"].map((digit) => digit.repeat(40));
  github.history.push(first, mistake, revert);

  async function job(event: GitHubEvent, sha: string, files: typeof good, code = 0) {
    const workspace = tempDir();
    writeFiles(workspace, files);
    const [{ url }, keys] = event.name === "pull_request" ? [ci, reader] : [prod, writer];
    const inputs = { state: bucket.url, "database-url": url, schema: "analytics" };
    const run = await runAction(event, { github, workspace, inputs, env: { ...keys, GITHUB_SHA: sha } });
    expect(run.code, run.log).toBe(code);
    return run;
  }
  /** The source keeps its last three days. */
  async function dayPasses(day: number) {
    const rows = ordersOn(day).map((order) => `(${Object.values(order).join(", ")})`);
    await db.run(`insert into raw.orders values ${rows.join(", ")}; delete from raw.orders where day <= ${day - 3}`);
  }
  const tables = async () => ({
    orders: await ci.rows("select * from analytics.orders order by id"),
    daily: await ci.rows("select * from analytics.daily order by day"),
    revenue: await ci.rows("select * from analytics.revenue"),
  });

  for (const day of [1, 2, 3]) await dayPasses(day);
  await job(onRef("push"), first, good);
  expect(await tables()).toEqual(rightTables([1, 2, 3]));

  github.setPull({ number: 6, labels: [], merged: true, sha: mistake });
  await job(onRef("push"), mistake, bad);
  for (const day of [4, 5]) {
    await dayPasses(day);
    await job(onRef("schedule"), mistake, bad);
  }
  const spoiled = await tables();
  // Each night added a discount of 3, and an unpaid order.
  expect(spoiled.revenue[0].total - rightTables([1, 2, 3, 4, 5]).revenue[0].total).toBe(3 + 43 + 3 + 53);

  github.setPull({ number: 7, labels: [] });
  await job(pullRequest({ branch: "revert" }), revert, good);
  expect(github.comments(7)).toMatchObject([{ body: expect.stringContaining("the label `restate`") }]);

  const numbers = "replaces 2 rows, removes 2, adds 0, and keeps 6";
  github.setPull({ number: 7, labels: ["restate"] });
  await job(pullRequest({ branch: "revert", action: "labeled", labels: ["restate"] }), revert, good);
  expect(github.comments(7)).toMatchObject([{ body: expect.stringContaining(numbers) }]);
  expect(await tables()).toEqual(spoiled);

  github.setPull({ number: 7, labels: ["restate"], merged: true, sha: revert });
  // Deploying without the label would leave the wrong rows, with nothing to tell them from history.
  github.fail("GET", /pulls/, 403, 1);
  expect((await job(onRef("push"), revert, good, 2)).log).toContain("has the label 'restate'");
  expect(await tables()).toEqual(spoiled);
  const { summary, report } = await job(onRef("push"), revert, good);
  expect(summary).toContain(numbers);
  expect(await tables()).toEqual(rightTables([1, 2, 3, 4, 5]));
  const previous = report.refreshed?.find(({ node }) => node === "model.shop.orders")?.keptAs;
  expect(await prod.rows(`select * from ${previous} order by id`)).toEqual(spoiled.orders);

  await dayPasses(6);
  expect((await job(onRef("schedule"), revert, good)).report.refreshed ?? []).toEqual([]);
  expect(await tables()).toEqual(rightTables([1, 2, 3, 4, 5, 6]));
});
