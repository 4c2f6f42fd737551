import { expect, test } from "vitest";
import { createShop, incremental, kinds, lookback, model, orders, table } from "../support/shop.ts";

const prune = "delete from raw.orders where order_id <= 2";

test("lost rows are counted by key, though most of a rebuild's keys are new", async () => {
  const query = `select order_id, status from ${orders}`;
  const shop = await createShop({ "models/facts.sql": incremental("unique_key='order_id'", query) });
  await shop.must("publish");
  await shop.db.run(`${prune}; insert into raw.orders select g, 1, 'paid' from generate_series(5, 20) g`);
  shop.write({ "models/facts.sql": table(query) });
  for (const command of ["check", "publish"] as const)
    expect(kinds(await shop.run(command))).toEqual(["model.shop.facts loses-history"]);
});

test("two columns that hold one value today are not taken for a rename", async () => {
  const facts = (column: string) =>
    incremental(
      "unique_key='order_id', on_schema_change='append_new_columns'",
      `select order_id, updated_at, ${column} from ${orders} ${lookback}`,
    );
  const shop = await createShop({ "models/facts.sql": facts("discount") });
  await shop.db.run(`alter table raw.orders add discount int default 0, add tip int default 0;
    update raw.orders set discount = 5 where order_id <= 2`);
  await shop.must("publish");
  await shop.db.run(prune);
  shop.write({ "models/facts.sql": facts("tip") });
  await shop.must("publish", { fullRefresh: true });
  expect(
    await shop.db.rows("select sum(discount)::int as discount, sum(tip)::int as tip from analytics.facts"),
  ).toEqual([{ discount: 10, tip: 0 }]);
});

test("a column's history is kept below a custom materialization", async () => {
  const shop = await createShop({
    "macros/own.sql": `{% materialization own, default %}
      {% call statement('main') %} drop table if exists {{ this }}; create table {{ this }} as {{ sql }} {% endcall %}
      {% do adapter.commit() %}{{ return({'relations': [this]}) }}{% endmaterialization %}`,
    "models/staged.sql": table(`select order_id, status from ${orders}`),
    "models/middle.sql": model("materialized='own'", "select * from {{ ref('staged') }}"),
    "models/facts.sql": incremental(
      "unique_key='order_id', on_schema_change='sync_all_columns'",
      "select * from {{ ref('middle') }}",
    ),
  });
  await shop.must("publish");
  await shop.db.run(prune);
  shop.write({ "models/staged.sql": table(`select order_id from ${orders}`) });
  expect(kinds(await shop.run("publish"))).toContain("model.shop.facts loses-history");
  expect(await shop.db.value("select count(status) from analytics.facts")).toBe(4);
});
