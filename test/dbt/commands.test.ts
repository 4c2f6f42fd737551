import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasDbt } from "../support/dbt.ts";
import { createShop, incremental, kinds, lookback, model, orders, statuses, table } from "../support/shop.ts";
import { passing, throughDbt } from "./engine.ts";

describe.skipIf(!hasDbt)("through dbt", { timeout: 900_000 }, () => {
  test("nothing is built if a node would land outside the branch's schema", async () => {
    const shop = await createShop({
      "macros/names.sql": "{% macro generate_schema_name(custom, node) %}{{ custom or target.schema }}{% endmacro %}",
      "models/inside.sql": "select 1 as one",
      "models/outside.sql": model("schema='finance'", "select 1 as one"),
    });
    expect(kinds(await throughDbt(shop, "check"))).toEqual(["model.shop.outside writes-outside-ci"]);
    expect([await shop.schemas("finance"), await shop.schemas("ci\\_%")]).toEqual([[], []]);
    expect(readdirSync(shop.dir).sort()).toEqual(["dbt_project.yml", "macros", "models", "profiles.yml", "target"]);
  });

  test("a custom materialization runs, and a failed deploy does not let its revert select nothing", async () => {
    const answer = (n) => ({ "models/answer.sql": model("materialized='plain'", `select ${n} as n`) });
    const shop = await createShop({
      "macros/plain.sql": `{% materialization plain, default %}{% call statement('main') %}drop table if exists {{ this }}; create table {{ this }} as {{ sql }}{% endcall %}
        {% do adapter.commit() %}{{ return({'relations': [this.incorporate(type='table')]}) }}{% endmaterialization %}`,
      "tests/is_one.sql": "select * from {{ ref('answer') }} where n <> 1",
      ...answer(1),
    });
    await passing(shop, "publish");
    shop.write(answer(2));
    expect(await throughDbt(shop, "publish")).toMatchObject({ status: "fail", published: false });
    expect(await shop.db.value("select n from analytics.answer")).toBe(2);
    shop.write(answer(1));
    expect(statuses(await passing(shop, "publish"))).toEqual({ answer: "success", is_one: "pass" });
    expect(await shop.db.value("select n from analytics.answer")).toBe(1);
  });

  test("a column change stops the deploy untouched, and approval refreshes only what needs it", async () => {
    const keyed = (columns) =>
      incremental("unique_key='order_id'", `select order_id, updated_at, ${columns} from {{ ref('stg') }} ${lookback}`);
    const stg = (tax) => table(`select *, ${tax} as tax from ${orders}`);
    const shop = await createShop({
      "models/stg.sql": stg(1),
      "models/facts.sql": keyed("amount"),
      "models/other.sql": keyed("amount"),
      "seeds/zones.csv": "id\n1\n",
    });
    await shop.must("publish");
    await shop.db.run("delete from raw.orders where order_id = 1");
    shop.write({
      "models/stg.sql": stg(2),
      "models/facts.sql": keyed("amount, tax"),
      "seeds/zones.csv": "id,label\n1,near\n",
    });

    expect(kinds(await throughDbt(shop, "publish"))).toEqual(["model.shop.facts needs-full-refresh"]);
    expect(await shop.db.value("select max(tax) from analytics.stg")).toBe(1);
    const { notes } = await passing(shop, "publish", { fullRefresh: true });
    expect(notes.filter(({ message }) => message.includes("from nothing"))).toMatchObject([
      { node: "model.shop.facts" },
    ]);
    const after =
      "select (select sum(tax) from analytics.facts) as taxed, (select count(*) from analytics.other) as kept, label from analytics.zones";
    expect(await shop.db.rows(after)).toEqual([{ taxed: 6, kept: 4, label: "near" }]);
    expect(await shop.schemas("ci\\_%")).toEqual([]);
  });

  test("--clone gives a real table to start from", async () => {
    const shop = await createShop({ "models/facts.sql": incremental("unique_key='order_id'") });
    await shop.must("publish");
    await shop.db.run(
      "delete from raw.orders where order_id = 1; insert into raw.orders values (5, 10, 'paid', 1, '2024-04-01')",
    );
    await passing(shop, "build", { state: shop.state, clone: true });
    expect(await shop.db.rows("select count(*) from dev.facts union all select count(*) from analytics.facts")).toEqual(
      [{ count: 5 }, { count: 4 }],
    );
  });
});
