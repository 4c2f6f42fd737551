// What the runs after the merge do to production's own table, which a fresh build cannot show.
import { describe, expect, test } from "vitest";
import { createShop, incremental, kinds, orders, table } from "../support/shop.ts";
import { said } from "../support/stories.ts";

const newer = (column: string, watermark = `(select max(${column}) from {{ this }})`) =>
  `{% if is_incremental() %} where ${column} > ${watermark} {% endif %}`;

describe("a filter on a column that production's table has only NULLs in", () => {
  const facts = (columns: string, filter: string) => ({
    "models/facts.sql": incremental(
      "unique_key='order_id', on_schema_change='append_new_columns'",
      `select ${columns} from ${orders} ${filter}`,
    ),
  });
  test.for([
    ["(select max(updated_at) from {{ this }})", ["model.shop.facts needs-full-refresh"]],
    ["(select max(updated_at) - interval '1 day' from {{ this }})", ["model.shop.facts needs-full-refresh"]],
    ["coalesce((select max(updated_at) from {{ this }}), '1900-01-01')", []],
  ] as const)("%s", async ([watermark, found]) => {
    const shop = await createShop(facts("order_id", newer("order_id")));
    await shop.must("publish");
    shop.write(facts("order_id, updated_at", newer("order_id")));
    await shop.must("publish");
    shop.write(facts("order_id, updated_at", newer("updated_at", watermark)));

    const report = await shop.run("check");

    expect(kinds({ ...report, findings: report.findings.filter(({ fails }) => fails) })).toEqual(found);
    if (found.length === 0) return;
    expect(said(report)).toContain("a maximum that is NULL");
    await shop.must("check", { fullRefresh: true });
    await shop.must("publish", { fullRefresh: true });
    expect(Number(await shop.db.value("select count(updated_at) from analytics.facts"))).toBe(4);
  });
});

test("a refresh that stamps a parent's rows anew makes a child with no key load them again", async () => {
  const parent = (more: string) => ({
    "models/parent.sql": incremental(
      "unique_key='order_id'",
      `select order_id, updated_at, now() as stamp ${more} from ${orders} ${newer("updated_at")}`,
    ),
  });
  const child = incremental("full_refresh=false", `select order_id, stamp from {{ ref('parent') }} ${newer("stamp")}`);
  const shop = await createShop({ ...parent(""), "models/child.sql": child });
  await shop.must("publish");
  await shop.db.run("insert into raw.orders values (5, 10, 'paid', 1, '2024-03-11')");
  shop.write(parent(", status"));

  const report = await shop.run("check", { fullRefresh: true });

  expect(kinds(report)).toContain("model.shop.child duplicates");
  expect(said(report)).toContain("will add 4 rows that production's table already has");
});

test("a refresh counts first times and joined values whose rows the sources have lost", async () => {
  const files = (more: string) => ({
    "models/sources.yml": "sources: [{name: raw, tables: [{name: orders}, {name: customers}]}]",
    "models/firsts.sql": incremental(
      "unique_key='customer_id'",
      `select customer_id, min(updated_at) as first_at, max(updated_at) as last_at ${more} from ${orders}
       {% if is_incremental() %} where customer_id in (select customer_id from ${orders} where updated_at > (select max(last_at) from {{ this }})) {% endif %}
       group by 1`,
    ),
    "models/named.sql": incremental(
      "unique_key='order_id'",
      `select order_id, updated_at, name ${more} from ${orders} left join {{ source('raw', 'customers') }} using (customer_id) ${newer("updated_at")}`,
    ),
  });
  const shop = await createShop(files(""));
  await shop.db.run(
    "create table raw.customers as select 10 * g as customer_id, 'n' || g as name from generate_series(1, 3) g",
  );
  await shop.must("publish");
  await shop.db.run("delete from raw.orders where order_id = 1; delete from raw.customers where customer_id = 30");
  shop.write(files(", 1 as one"));

  const words = said(await shop.run("check"));

  expect(words).toContain("earlier values of `first_at`, which");
  expect(words).toContain("earlier values of `name`, which");
});

test("a column that reads the clock still shows a change to it", async () => {
  const expiring = (days: number, amount: string) => ({
    "models/expiring.sql": table(
      `select order_id, now() + interval '${days} days' as expires, now() as built, ${amount} as amount from ${orders}`,
    ),
  });
  const shop = await createShop(expiring(30, "amount"));
  await shop.must("publish");
  shop.write(expiring(90, "amount + 0"));
  const { diffs } = await shop.must("check");
  expect(diffs?.[0].rows?.changedByColumn).toEqual([{ name: "expires", rows: 4 }]);
});

test("the diff shows the history that a reader loses when its parent becomes ephemeral", async () => {
  const shop = await createShop({
    "models/facts.sql": incremental("unique_key='order_id'"),
    "models/report.sql": table("select order_id from {{ ref('facts') }}"),
  });
  await shop.must("publish");
  await shop.db.run("delete from raw.orders where order_id = 1");
  shop.write({ "models/facts.sql": `{{ config(materialized='ephemeral') }} select * from ${orders}` });
  const { diffs } = await shop.must("check");
  expect(diffs).toMatchObject([{ node: "model.shop.report", rows: { before: 4, after: 3 } }]);
});
