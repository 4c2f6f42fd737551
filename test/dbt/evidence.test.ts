import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasDbt } from "../support/dbt.ts";
import { tempDir } from "../support/files.ts";
import { createShop, incremental, kinds, lookback, orders, statuses, table } from "../support/shop.ts";
import { notChecked, passing, throughDbt, wrappedDbt } from "./engine.ts";

const facts = (columns = "amount", config = "") =>
  incremental(`unique_key='order_id', ${config}`, `select order_id, updated_at, ${columns} from ${orders} ${lookback}`);
const pruned = "delete from raw.orders where order_id = 1";

describe.skipIf(!hasDbt).concurrent("through dbt", { timeout: 900_000 }, () => {
  test("dbt starts as often for six incremental models in a chain, with their readers, as for one", async () => {
    async function startsFor(count: number) {
      const files = (since: string) =>
        Array.from({ length: count }, (_, at) => ({
          [`models/m${at}.sql`]: incremental(
            "unique_key='order_id'",
            `select * from ${at === 0 ? orders : `{{ ref('m${at - 1}') }}`} ${lookback.replace("3 days", since)}`,
          ),
          [`models/total${at}.sql`]: table(`select sum(amount) as amount from {{ ref('m${at}') }}`),
        })).reduce((all, each) => Object.assign(all, each));
      const shop = await createShop(files("3 days"));
      await shop.must("publish");
      shop.write(files("4 days"));
      const calls = join(tempDir(), "calls");
      const report = await passing(shop, "check", {}, wrappedDbt(`echo "$1" >> ${calls}\ndbt "$@"`));
      expect(report.diffs).toHaveLength(2 * count);
      expect(notChecked(report).filter((message) => !/^dbt built this|loaded or joined late/.test(message))).toEqual(
        [],
      );
      expect(await shop.schemas("ci\\_%")).toEqual([report.schema]);
      return readFileSync(calls, "utf8").trim().split("\n").length;
    }
    expect(await startsFor(6)).toBe(await startsFor(1));
  });

  test("an edit that keeps the meaning builds nothing, and the same rows spare what is below", async () => {
    const stg = (amount) => ({ "models/stg.sql": `select order_id, ${amount} as amount from ${orders}` });
    const shop = await createShop({
      ...stg("amount * 2"),
      "models/total.sql": table("select sum(amount) as amount from {{ ref('stg') }}"),
      "tests/positive.sql": "select * from {{ ref('total') }} where amount < 0",
    });
    await shop.must("publish");
    const after = async (amount) => {
      shop.write(stg(amount));
      return throughDbt(shop, "check");
    };

    expect(statuses(await after("amount*2 /* twice */"))).toEqual({ stg: "no-op", total: "no-op", positive: "no-op" });
    expect(statuses(await after("amount + amount"))).toEqual({ stg: "success", total: "no-op", positive: "no-op" });
    // Equal as numbers, but not as text.
    expect(statuses(await after("amount * 2.0"))).toMatchObject({ total: "success" });
    const negated = await after("amount * -2");
    expect(kinds(negated)).toEqual(["test.shop.positive test-failed"]);
    expect(negated.diffs.at(-1)?.rows).toMatchObject({ totals: [{ name: "amount", sumChange: -2 }] });
  });

  test("the same rows from nothing spare nothing below a table that keeps history", async () => {
    const shop = await createShop({
      "models/facts.sql": facts("amount", "on_schema_change='append_new_columns'"),
      "models/taxed.sql": table("select order_id, amount / 5 as tax from {{ ref('facts') }}"),
      "models/report.sql": table("select * from {{ ref('taxed') }}"),
      "tests/has_tax.sql": "select * from {{ ref('report') }} where tax is null",
    });
    await shop.must("publish");
    shop.write({
      "models/facts.sql": facts("amount, amount / 5 as tax", "on_schema_change='append_new_columns'"),
      "models/taxed.sql": table("select order_id, tax from {{ ref('facts') }}"),
    });
    expect(kinds(await throughDbt(shop, "check"))).toEqual(["test.shop.has_tax test-failed"]);
  });

  test("production's code is built with its own macros and vars, whatever names the query uses", async () => {
    const code = (times, rate) => ({
      "dbt_project.yml": `name: shop\nprofile: shop\nvars: {rate: ${rate}, whole: 100.0}\n`,
      "macros/scale.sql": `{% macro scale(column) %}{{ column }} * ${times}{% endmacro %}`,
    });
    const shop = await createShop({
      ...code(1, 1),
      "macros/ref.sql": "{% macro ref(name) %}{{ return(builtins.ref(name).include(database=false)) }}{% endmacro %}",
      "models/paid.sql": `{{ config(materialized='ephemeral') }} select * from {{ ref('stg') }} where status = 'paid'`,
      "models/stg.sql": table(`select orders.order_id, status, {{ scale('amount') }} as amount from ${orders}`),
      "models/mart.sql": table(
        `select stg.order_id, stg.order_id / {{ var('whole') }} as share, paid.amount * {{ var('rate') }} as "it's {{ '{{' }}",
           now() as built_at, '{"a": 1}'::json as extra, true as flag, 0.1::float8 * stg.order_id as weight
         from {{ ref('stg') }} join {{ ref('paid') }} paid using (order_id)`,
      ),
      "models/schema.yml": "models: [{name: mart, columns: [{name: order_id, data_tests: [unique]}]}]",
    });
    await shop.must("publish");
    shop.write(code(2, 3));

    const { diffs } = await passing(shop, "check");
    expect(diffs.at(-1)?.rows).toMatchObject({
      ...{ before: 3, after: 3, changed: 3, key: ["order_id"], ignored: ["built_at"] },
      changedByColumn: [{ name: "it's {{", rows: 3 }],
      totals: [{ name: "it's {{", sumChange: 5 }],
    });
  });

  test("a retry that changes rows is found, and a run's stamp is not taken for that", async () => {
    const shop = await createShop({
      "models/stamped.sql": facts("amount, now() as loaded_at, '{{ invocation_id }}' as run"),
      "models/counted.sql": incremental(
        "unique_key='order_id'",
        `select order_id, now() as loaded_at, o.amount {% if is_incremental() %} + t.amount {% endif %} as amount from ${orders} o
         {% if is_incremental() %} join {{ this }} t using (order_id) {% endif %}`,
      ),
    });
    expect(kinds(await throughDbt(shop, "check"))).toEqual(["model.shop.counted not-idempotent"]);
  });

  test("rows that reach a source between the two runs are no fault", async () => {
    const shop = await createShop({
      "models/facts.sql": facts(),
      "dbt_project.yml": `name: shop\nprofile: shop\non-run-end: "insert into raw.orders select max(order_id) + 1, 1, 'paid', 1, max(updated_at) from raw.orders"`,
    });
    const report = await passing(shop, "check");
    expect(report.findings).toEqual([]);
    expect(notChecked(report)).toContainEqual(expect.stringMatching(/second run.*inputs change meanwhile/));
  });

  test.for([
    ["becomes a table", table(`select order_id, updated_at, amount from ${orders}`)],
    ["drops a column", facts("status", "on_schema_change='sync_all_columns'")],
  ])("a deploy loses no history without approval when a model %s", async ([, changed]) => {
    const shop = await createShop({ "models/facts.sql": facts("amount", "on_schema_change='sync_all_columns'") });
    await shop.must("publish");
    await shop.db.run(pruned);
    shop.write({ "models/facts.sql": changed });

    for (const command of ["check", "publish"])
      expect(kinds(await throughDbt(shop, command))).toEqual(["model.shop.facts loses-history"]);
    expect(await shop.db.value("select count(amount) from analytics.facts")).toBe(4);
    for (const command of ["check", "publish"]) await passing(shop, command, { fullRefresh: true });
  });

  test("an approved refresh mends old rows only if it loses none", async () => {
    const shop = await createShop({ "models/facts.sql": facts() });
    await shop.must("publish");
    const first = () => shop.db.value("select amount::int from analytics.facts order by order_id limit 1");
    shop.write({ "models/facts.sql": facts("(amount * 2)::numeric(10,2) as amount") });
    expect((await passing(shop, "check")).findings).toMatchObject([{ kind: "needs-full-refresh", fails: false }]);
    expect((await passing(shop, "check", { fullRefresh: true })).findings).toMatchObject([{ approved: true }]);
    await passing(shop, "publish", { fullRefresh: true });
    expect(await first()).toBe(200);

    await shop.db.run(pruned);
    shop.write({ "models/facts.sql": facts("(amount * 3)::numeric(10,2) as amount") });
    await passing(shop, "publish", { fullRefresh: true });
    expect(await first()).toBe(200);
  });

  test("a test sees the new logic's rows together with those that only production has", async () => {
    const shop = await createShop({
      "models/facts.sql": facts(),
      "models/mart.sql": table("select * from {{ ref('facts') }}"),
      "tests/has_all.sql": "select 1 from {{ ref('mart') }} having count(*) < 4",
      "tests/positive.sql": "select * from {{ ref('mart') }} where amount < 0",
    });
    await shop.must("publish");
    await shop.db.run(pruned);
    // The deploy's run leaves the old order as it is.
    shop.write({ "models/facts.sql": facts("case when order_id = 2 then -amount else amount end as amount") });
    const report = await throughDbt(shop, "check");
    expect(statuses(report)).toMatchObject({ has_all: "pass", positive: "fail" });
  });

  test("past --max-rows no values are compared, but the run is still tried on production's rows", async () => {
    const shop = await createShop({ "models/facts.sql": facts("amount", "on_schema_change='append_new_columns'") });
    await shop.must("publish");
    shop.write({
      "models/facts.sql": facts("amount, status", "on_schema_change='append_new_columns'"),
      "tests/has_status.sql": "select * from {{ ref('facts') }} where status is null",
    });
    const report = await throughDbt(shop, "check", { maxRows: 2 });
    expect(kinds(report)).toEqual(["test.shop.has_status test-failed"]);
    expect(notChecked(report).filter((message) => message.includes("--max-rows"))).toHaveLength(3);
  });
});
