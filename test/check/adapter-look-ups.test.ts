import { expect, test } from "vitest";
import { createShop, table } from "../support/shop.ts";

test("the adapter finds a relation of target.schema where a query would", async () => {
  const lister = (n: number) =>
    table(`{% set named = api.Relation.create(schema=target.schema, identifier='wide') %}
      select {% for column in adapter.get_columns_in_relation(named) %}{{ column.name }} + {% endfor %}${n} as n
      from {{ named }} -- {{ ref('wide') }}`);
  const shop = await createShop({ "models/wide.sql": table("select 10 as a, 20 as b"), "models/total.sql": lister(1) });
  await shop.must("publish");
  shop.write({ "models/total.sql": lister(2) });
  const { schema } = await shop.must("check");
  expect(await shop.db.value(`select n from ${schema}.total`)).toBe(32);
});
