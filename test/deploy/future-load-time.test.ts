import { expect, test } from "vitest";
import { createShop, orders, table } from "../support/shop.ts";

test("one load time in the future does not freeze a source", async () => {
  const shop = await createShop(
    {
      "models/sources.yml": `sources: [{name: raw, tables: [{name: orders,
        config: {loaded_at_field: at, freshness: {error_after: {count: 1, period: day}}}}]}]`,
      "models/loaded.sql": table(`select id from ${orders}`),
    },
    { setup: "create schema raw; create table raw.orders as select 1 as id, now() + interval '50 years' as at" },
  );
  await shop.must("publish");
  const night = () => shop.must("publish", { select: ["source_status:fresher+", "state:modified+"] });
  const loadedAfter = async (sql: string) => {
    await shop.db.run(sql);
    await night();
    return shop.db.value("select count(*) from analytics.loaded");
  };

  expect(await loadedAfter("insert into raw.orders values (2, now())")).toBe(2);
  expect(await loadedAfter("update raw.orders set at = now(); insert into raw.orders values (3, now())")).toBe(3);
  expect(await loadedAfter("insert into raw.orders values (4, now())")).toBe(4);
  expect((await night()).nodes).toEqual([]);
});
