// An approved refresh first runs a model's query on its inputs in another order, which no model may fail on.
import { expect, test } from "vitest";
import { createShop, incremental, kinds, lookback, orders } from "../support/shop.ts";

const queries = {
  windowed: `select order_id, updated_at, VALUE, row_number() over (partition by order_id) as n from ${orders} ${lookback}`,
  distinct_rows: `select distinct order_id, updated_at, VALUE from ${orders} ${lookback}`,
  limited: `select orders.order_id, updated_at, VALUE from ${orders} ${lookback} order by 1 limit 100`,
  // These two work only on a table.
  grouped_by_key: `select order_id, updated_at, VALUE, array_agg(status) from ${orders} ${lookback} group by order_id`,
  sampled: `select distinct order_id, updated_at, VALUE from ${orders} tablesample system (100) ${lookback}`,
};

const files = (factor: number) =>
  Object.fromEntries(
    Object.entries(queries).map(([name, sql]) => [
      `models/${name}.sql`,
      incremental("unique_key='order_id'", sql.replace("VALUE", `amount * ${factor} as amount`)),
    ]),
  );

test("models whose rows may depend on the order of their inputs are refreshed", async () => {
  const shop = await createShop(files(1));
  await shop.db.run("alter table raw.orders add primary key (order_id)");
  await shop.must("publish");
  shop.write(files(2));

  const checked = await shop.must("check", { fullRefresh: true });
  const names = Object.keys(queries).sort();
  expect(kinds(checked)).toEqual(names.map((name) => `model.shop.${name} needs-full-refresh`));
  await shop.must("publish", { fullRefresh: true });
  for (const name of names) expect(await shop.db.value(`select sum(amount) from analytics.${name}`)).toBe("450.00");
  expect(await shop.schemas("%scratch%")).toEqual([]);
});

test.for(["unique_key='order_id'", ""])(
  "a value that was frozen at load time is not refreshed away: %s",
  async (key) => {
    const priced = (factor: number) =>
      incremental(
        key,
        `select order_id, updated_at, (table raw.price) as price, amount * ${factor} as amount from ${orders}
       {% if is_incremental() %} where updated_at > (select max(updated_at) from {{ this }}) {% endif %}`,
      );
    const shop = await createShop({ "models/priced.sql": priced(1) });
    await shop.db.run("create table raw.price as select 5 as price");
    await shop.must("publish");
    await shop.db.run("update raw.price set price = 7");
    shop.write({ "models/priced.sql": priced(2) });
    await shop.must("publish", { fullRefresh: true });
    expect(await shop.db.value("select max(price) from analytics.priced")).toBe(5);
  },
);
