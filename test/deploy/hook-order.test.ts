import { describe, expect, test } from "vitest";
import { createShop, incremental, model, type Shop, table } from "../support/shop.ts";

test("a post-hook changes another model through a temporary table", async () => {
  const hook = `create temporary table gone as select n from {{ this }};
    delete from {{ ref('all_rows') }} where n in (select n from gone);
    insert into {{ ref('all_rows') }} select n * 10 from gone;
    drop table gone`;
  const shop = await createShop({
    "models/all_rows.sql": table("select generate_series(1, 2) as n"),
    "models/picked.sql": table("select n from {{ ref('all_rows') }} where n = 2", `post_hook="${hook}"`),
  });
  await shop.must("publish");
  expect(await shop.db.value("select sum(n)::int from analytics.all_rows")).toBe(21);
});

test("a post-hook logs its model's new rows through a temporary table", async () => {
  const hook = `create temporary table seen as select n from {{ this }};
    delete from raw.log where n not in (select n from seen);
    insert into raw.log select n from seen`;
  const shop = await createShop({ "models/picked.sql": table("select 1 as n", `post_hook="${hook}"`) });
  await shop.db.run("create table raw.log (n int)");
  await shop.must("publish");
  shop.write({ "models/picked.sql": table("select 2 as n", `post_hook="${hook}"`) });
  await shop.must("publish");
  expect(await shop.db.rows("table raw.log")).toEqual([{ n: 2 }]);
});

test("a post-hook that fills its incremental table from another sees what it has just written there", async () => {
  const hook = "insert into raw.log values (1); delete from {{ this }}; insert into {{ this }} table raw.log";
  const shop = await createShop({
    "models/copied.sql": incremental(`post_hook="${hook}"`, "select 1 as n where false"),
  });
  await shop.db.run("create table raw.log (n int)");
  await shop.must("publish");
  await shop.must("publish", { select: ["copied"] });
  expect(await shop.db.value("select count(*) from analytics.copied")).toBe(2);
});

describe.each(["table", "incremental"])("a post-hook of a model that is a %s", (kind) => {
  const rowsOf = (shop: Shop, relation: string) =>
    shop.db.value(`select string_agg(n::text, ' ' order by n) from ${relation}`);
  /** Deploys the hook. The model gives 1, 1 and 2. */
  async function deployed(hook: string) {
    const facts = (config: string, rows: string) =>
      model(`materialized='${kind}', ${config}`, `select unnest('{${rows}}'::int[]) as n`);
    const shop = await createShop({
      "models/facts.sql": facts("", ""),
      "models/below.sql": table("select * from {{ ref('facts') }}"),
    });
    await shop.db.run("create table raw.archive (n int primary key)");
    await shop.must("publish");
    shop.write({ "models/facts.sql": facts(`post_hook="${hook}"`, "1, 1, 2") });
    await shop.must("publish");
    return shop;
  }

  test.each(["raw.once", "{{ this.schema }}.once", "{{ target.schema }}.once"])(
    "refills it through %s",
    async (once) => {
      const shop =
        await deployed(`drop table if exists ${once}; create table ${once} as select distinct * from {{ this }};
      delete from {{ this }}; insert into {{ this }} table ${once}; drop table ${once}`);
      expect([await rowsOf(shop, "analytics.facts"), await rowsOf(shop, "analytics.below")]).toEqual(["1 2", "1 2"]);
      expect([await shop.relations("analytics"), await shop.relations("raw")]).toEqual([
        ["below", "facts"],
        ["archive", "orders"],
      ]);
    },
  );

  test("deletes rows only after an update that has to wait", async () => {
    const shop = await deployed(`insert into raw.archive values (2);
      update {{ this }} set n = 5 where n in (table raw.archive); delete from {{ this }} where n < 5`);
    expect(await rowsOf(shop, "analytics.facts")).toBe("5");
  });

  test.each(["", "on conflict do nothing"])("archives rows %s, and deletes them", async (conflict) => {
    const shop = await deployed(
      `insert into raw.archive select distinct n from {{ this }} where n = 1 ${conflict}; delete from {{ this }} where n = 1`,
    );
    expect([
      await rowsOf(shop, "analytics.facts"),
      await rowsOf(shop, "raw.archive"),
      await rowsOf(shop, "analytics.below"),
    ]).toEqual(["2", "1", "2"]);
  });
});
