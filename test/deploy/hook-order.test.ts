import { expect, test } from "vitest";
import { createShop, incremental, table } from "../support/shop.ts";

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
