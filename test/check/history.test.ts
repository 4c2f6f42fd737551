import { describe, expect, test } from "vitest";
import { createShop, incremental, kinds, lookback, orders, type Shop, table } from "../support/shop.ts";

const keyed = "unique_key='order_id'";
const selecting = (columns: string, config = keyed) =>
  incremental(config, `select order_id, updated_at, ${columns} from ${orders} ${lookback}`);
const snapshot = (name: string, config = "", columns = "*") =>
  `{% snapshot ${name} %}{{ config(strategy='timestamp', updated_at='updated_at', unique_key='order_id', ${config}) }} select ${columns} from ${orders} {% endsnapshot %}`;
const prune = "delete from raw.orders where order_id = 1";
const said = ({ findings, notes }) => [...findings, ...notes].map((each) => `${each.message} ${each.hint}`).join("\n");
const rows = async (shop: Shop, relation: string) => Number(await shop.db.value(`select count(*) from ${relation}`));

async function deployed(files: Record<string, string>, then: string, change: Record<string, string | null>) {
  const shop = await createShop(files, { readOnlyCi: true });
  await shop.must("publish");
  if (then) await shop.db.run(then);
  shop.write(change);
  return shop;
}

describe("a certain successor gets the history", () => {
  const facts = { "models/facts.sql": incremental(keyed) };
  const renamed = { "models/facts.sql": null, "models/sales.sql": incremental(keyed) };

  test("after a rename, in a table that survives a crash and takes later runs", async () => {
    const shop = await deployed(facts, prune, renamed);
    const check = await shop.must("check");
    expect(said(check)).toContain("goes on from a copy of analytics.facts, and so keeps 1 of its 4 rows");
    expect(check.diffs).toMatchObject([{ node: "model.shop.sales", rows: { added: 0, removed: 0 } }]);
    await shop.must("publish");
    await shop.db.run("insert into raw.orders values (5, 10, 'paid', 1, '2024-03-11')");
    await shop.must("publish", { select: ["sales"] });
    expect([await rows(shop, "analytics.sales"), await rows(shop, "analytics.facts")]).toEqual([5, 4]);
    expect(await shop.db.value("select relpersistence from pg_class where relname = 'sales'")).toBe("p");
  });

  test("with its hooks run on the copy", async () => {
    const hooks = `${keyed}, post_hook="update {{ this }} set status = upper(status)",
      pre_hook="{% if is_incremental() %} delete from {{ this }} where order_id = 2 {% endif %}"`;
    const shop = await deployed(facts, prune, { ...facts, "models/facts.sql": incremental(`${hooks}, alias='sales'`) });
    await shop.must("publish");
    expect(
      await shop.db.value("select string_agg(order_id || status, ' ' order by order_id) from analytics.sales"),
    ).toBe("1PAID 3PENDING 4PAID");
  });

  test("although an earlier deploy left the renamed model out", async () => {
    const shop = await deployed(facts, prune, { ...renamed, "models/other.sql": "select 1 as one" });
    await shop.must("publish", { select: ["other"], dropDeleted: true });
    await shop.must("publish");
    expect(await rows(shop, "analytics.sales")).toBe(4);
  });

  test("and not the table that an earlier rename left behind", async () => {
    const shop = await deployed(facts, prune, renamed);
    await shop.must("publish");
    await shop.db.run("insert into raw.orders values (5, 10, 'paid', 1, '2024-03-11')");
    await shop.must("publish", { select: ["sales"] });
    await shop.db.run("delete from raw.orders where order_id = 5");
    shop.write({ ...facts, "models/sales.sql": null });
    await shop.must("check");
    await shop.must("publish");
    expect(await rows(shop, "analytics.facts")).toBe(5);
  });

  test.each(["view", "table"])("while a %s takes the old name, and again after a revert", async (kind) => {
    const standIn = `{{ config(materialized='${kind}') }} select * from {{ ref('sales') }} where order_id = 4`;
    const shop = await deployed(facts, prune, { ...renamed, "models/facts.sql": standIn });
    await shop.must("check");
    await shop.must("publish");
    expect([await rows(shop, "analytics.sales"), await rows(shop, "analytics.facts")]).toEqual([4, 1]);
    shop.write({ ...facts, "models/sales.sql": null });
    await shop.must("check");
    await shop.must("publish");
    expect(await rows(shop, "analytics.facts")).toBe(4);
  });

  test.each(["config.get('meta').code", "this.name", "model.name"])("but code that reads %s has none", async (read) => {
    const region = (code: string) => selecting(`'{{ ${read} }}' as code`, `${keyed}, meta={'code': '${code}'}`);
    const change = { "models/us.sql": null, "models/eu.sql": region("eu") };
    const shop = await deployed({ "models/us.sql": region("us") }, prune, change);
    expect(kinds(await shop.run("publish"))).toEqual(["model.shop.eu loses-history"]);
  });

  test("of a snapshot, with its closed versions", async () => {
    const shop = await createShop({ "snapshots/s.sql": snapshot("versions") });
    await shop.must("publish");
    await shop.db.run("update raw.orders set status = 'late', updated_at = '2024-04-01' where order_id = 1");
    await shop.must("publish", { select: ["versions"] });
    shop.write({ "snapshots/s.sql": snapshot("order_versions") });
    expect(kinds(await shop.must("check"))).toEqual([]);
    await shop.must("publish");
    expect(await rows(shop, "analytics.order_versions")).toBe(5);
  });

  test.for(["sync_all_columns", "append_new_columns"])("of a column, under %s", async (policy) => {
    const config = `${keyed}, on_schema_change='${policy}'`;
    const shop = await deployed(
      { "models/facts.sql": selecting("amount", config), "models/all.sql": "select * from {{ ref('facts') }}" },
      prune,
      { "models/facts.sql": selecting("amount as total, status", config) },
    );
    expect(said(await shop.must("check"))).toContain("`amount` is renamed to `total`");
    await shop.must("publish");
    expect(await shop.db.value("select sum(total)::int from analytics.all")).toBe(225);
  });
});

describe("history that would be lost stops the check and the deploy until approved", () => {
  const sync = `${keyed}, on_schema_change='sync_all_columns'`;
  const totals = `select customer_id, sum(amount) as spent, max(updated_at) as updated_at from ${orders} group by 1`;
  const firstSeen = `${keyed}, incremental_strategy='merge', merge_exclude_columns=['first_status']`;
  test.for([
    ["a change to table", incremental(keyed), prune, { facts: table(`select * from ${orders}`) }, "1 of its 4 rows"],
    ["a change to view", incremental(""), prune, { facts: `select * from ${orders}` }, "1 of its 4 rows"],
    [
      "a rename with an edit",
      selecting("amount"),
      prune,
      { facts: null, sales: selecting("amount * 2 as amount") },
      "1 of its 4 rows",
    ],
    [
      "totals over rows that are gone",
      incremental("unique_key='customer_id'", totals),
      prune,
      { facts: table(totals) },
      "earlier values of `spent`",
    ],
    [
      "a column that keeps its first value",
      selecting("status as first_status", firstSeen),
      "update raw.orders set status = 'late'",
      { facts: table(`select order_id, updated_at, status as first_status from ${orders}`) },
      "earlier values of `first_status`",
    ],
    ["a dropped column", selecting("amount, status", sync), prune, { facts: selecting("status", sync) }, "1 value"],
    [
      "a column with a new name and other values",
      selecting("amount", sync),
      "",
      { facts: selecting("amount * 100 as cents", sync) },
      "`amount` has 4 values",
    ],
  ])("%s", async ([, before, then, after, words]) => {
    const change = Object.fromEntries(Object.entries(after).map(([name, code]) => [`models/${name}.sql`, code]));
    const shop = await deployed({ "models/facts.sql": before }, then, change);
    for (const command of ["check", "publish"] as const) {
      const report = await shop.run(command, command === "check" ? { failOn: ["duplicates"] } : {});
      expect(report.findings.filter(({ fails }) => fails)).toMatchObject([{ kind: "loses-history" }]);
      expect(said(report)).toContain(words);
    }
    expect(said(await shop.must("check", { fullRefresh: true }))).toContain(words);
    await shop.must("publish", { fullRefresh: true });
  });
});

describe("nothing is lost", () => {
  const sync = `${keyed}, on_schema_change='sync_all_columns'`;
  test.for([
    ["where the source has every row", incremental(keyed), table(`select * from ${orders}`)],
    ["by a filter that leaves rows out", incremental(keyed), table(`select * from ${orders} where status = 'paid'`)],
    ["with a column that the source still gives", selecting("amount, status", sync), selecting("status", sync)],
  ])("%s", async ([, before, after]) => {
    const shop = await deployed({ "models/facts.sql": before }, "", { "models/facts.sql": after });
    expect(kinds(await shop.must("check"))).toEqual([]);
    await shop.must("publish");
  });
});

describe("an approval, where older rows would keep the old logic,", () => {
  const [before, after] = ["amount", "(amount * 2)::numeric(10,2) as amount"].map((sql) => ({
    "models/facts.sql": selecting(sql),
  }));
  const sum = (shop: Shop) => shop.db.value("select sum(amount)::int from analytics.facts");

  test("refreshes the table if that loses nothing", async () => {
    const shop = await deployed(before, "", after);
    expect(said(await shop.must("check"))).toMatch(
      /will keep the old logic. A refresh would lose no rows. .*`restate`.* Approve/,
    );
    expect((await shop.must("check", { fullRefresh: true })).findings).toMatchObject([{ approved: true }]);
    await shop.must("publish", { fullRefresh: true });
    expect(await sum(shop)).toBe(450);
  });

  test("otherwise keeps it, and both reports say so", async () => {
    const shop = await deployed(before, prune, after);
    expect(said(await shop.must("check"))).not.toMatch(/Approve a refresh|slim-ci refresh/);
    for (const command of ["check", "publish"] as const)
      expect(said(await shop.must(command, { fullRefresh: true }))).toContain("would lose 1 of its 4 rows");
    expect(await sum(shop)).toBe(310);
  });
});

test("a column that a loader added is not blamed on an edit of the view between", async () => {
  const staging = `select * from ${orders}`;
  const shop = await deployed(
    { "models/stg.sql": staging, "models/facts.sql": incremental(keyed, `select * from {{ ref('stg') }} ${lookback}`) },
    "alter table raw.orders add note text",
    { "models/stg.sql": `${staging} where order_id > 0` },
  );
  expect(said(await shop.must("check"))).toContain("Production's code has this problem too. The new column `note`");
  shop.write({ "models/stg.sql": `select *, 1 as mine from ${orders}` });
  expect(kinds(await shop.run("check"))).toEqual(["model.shop.facts needs-full-refresh"]);
});

test("a snapshot whose key gets another recipe stops the check and the deploy", async () => {
  const version = (key: string) => ({ "snapshots/s.sql": snapshot("s", "", `${key} as order_id, amount, updated_at`) });
  const shop = await deployed(version("md5(order_id::text)"), "", version("md5('o' || order_id)"));
  for (const command of ["check", "publish"] as const)
    expect(said(await shop.run(command))).toContain("4 rows get other values of (order_id)");
  expect(await rows(shop, "analytics.s")).toBe(4);
});

describe("the rows that would keep the old logic", () => {
  const setup = `create schema raw; create table raw.orders as
    select g as order_id, g as amount, timestamp '2024-01-01' + g / 1000 * interval '1 day' as updated_at from generate_series(1, 150000) g;
    analyze raw.orders`;
  const recentDoubled = "amount * (1 + (order_id > 149000)::int) as amount";

  test("include those whose column a merge leaves out", async () => {
    const config = `${keyed}, incremental_strategy='merge', merge_exclude_columns=['amount']`;
    const shop = await createShop({ "models/facts.sql": selecting("amount", config) }, { setup });
    await shop.must("publish");
    shop.write({ "models/facts.sql": selecting(recentDoubled, config) });
    expect(said(await shop.must("check"))).toContain("1,000 of 150,000 rows");
  });

  test("are not those that differ only because their source has moved on", async () => {
    const shop = await createShop({ "models/facts.sql": selecting("amount") });
    await shop.must("publish");
    await shop.db.run("update raw.orders set amount = 1 where order_id = 1");
    shop.write({ "models/facts.sql": selecting("amount * (1 + (order_id = 4)::int) as amount") });
    expect(kinds(await shop.must("check"))).toEqual([]);
  });
});

test("a watermark that a pre-hook stores is not replayed, be the model new or changed", async () => {
  const marking = (least: number) => ({
    "models/facts.sql": incremental(
      `${keyed}, pre_hook="{% if is_incremental() %} drop table if exists {{ this.schema }}.mark;
        create table {{ this.schema }}.mark as select max(updated_at) as upto from {{ this }} {% endif %}"`,
      `select * from ${orders} where order_id >= ${least}
       {% if is_incremental() %} and updated_at > (select upto from {{ this.schema }}.mark) {% endif %}`,
    ),
  });
  const shop = await createShop(marking(0));
  for (const least of [0, 1]) {
    shop.write(marking(least));
    const report = await shop.must("check");
    expect(said(report)).not.toMatch(/differs|syntax error/i);
    await shop.must("publish", { select: ["facts"] });
    await shop.must("publish", { select: ["facts"] });
  }
});

test("an approval does not refresh a table whose edit is a comment, if that would lose values", async () => {
  const firsts = incremental(
    "unique_key='customer_id'",
    `select customer_id, min(updated_at) as first_at from ${orders}
     {% if is_incremental() %} where customer_id not in (select customer_id from {{ this }}) {% endif %} group by 1`,
  );
  const shop = await createShop({ "models/firsts.sql": firsts });
  await shop.must("publish");
  await shop.db.run("delete from raw.orders where order_id = 1");
  shop.write({ "models/firsts.sql": `-- One row for each customer.\n${firsts}` });
  await shop.must("publish", { fullRefresh: true });
  expect(await shop.db.value("select min(first_at)::date from analytics.firsts")).toBe("2024-03-01");
});
