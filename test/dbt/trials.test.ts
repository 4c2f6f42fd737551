import { describe, expect, test } from "vitest";
import { hasDbt } from "../support/dbt.ts";
import { createShop, incremental, kinds, lookback, model, orders, statuses, table } from "../support/shop.ts";
import { passing, throughDbt } from "./engine.ts";

/** For each model, why it was not compared or replayed. */
const unchecked = ({ notes }) =>
  Object.fromEntries(
    notes.flatMap(({ kind, node, message }) => (kind === "not-checked" && node ? [[node.split(".")[2], message]] : [])),
  );
const rowsOf = ({ diffs }, name: string) => diffs.find(({ node }) => node === `model.shop.${name}`)?.rows;

describe.skipIf(!hasDbt).concurrent("a trial through dbt", { timeout: 900_000 }, () => {
  test("writes nothing to production, and still lets a template read", async () => {
    const seed = "{{ ref('s') }}";
    const rate = "create or replace function {{ target.schema }}.rate() returns int language sql as 'select 2';";
    const files = (n: number) => ({
      "seeds/s.csv": `id,name\n1,a\n${n + 2},b\n`,
      "macros/send.sql": "{% macro send(sql) %}{% if execute %}{% do run_query(sql) %}{% endif %}0{% endmacro %}",
      "models/header.sql": `{% call set_sql_header(config) %}${rate}{% endcall %}${table(`select ${n} as n`, "schema='marts'")}`,
      "models/body.sql": table(`select {{ send("update " ~ ref('s') ~ " set name = name || '!'") }} as n`),
      "models/called.sql": table(`select {{ send("select raw.mark('" ~ ref('s') ~ "')") }} as n`),
      "models/hook.sql": table(
        `select id from ${seed}`,
        `post_hook="delete from {{ this }} where id < {{ send('update ' ~ ref('s') ~ ' set name = name || 1') }}"`,
      ),
      "models/former.sql": table(
        n ? "select 1 as id" : `with t as (update ${seed} set name = name || '?' returning id) select id from t`,
      ),
      "models/reads.sql": table(`select id + {{ send("select max(id) from " ~ ref('s')) }} as id from ${seed}`),
    });
    const shop = await createShop(files(0));
    await shop.db.run(
      "create function raw.mark(t text) returns void language plpgsql as $$ begin execute 'update ' || t || ' set name = name || 2'; end $$",
    );
    await passing(shop, "publish", { threads: 1 });
    await shop.db.run("drop function analytics.rate");
    const production = () => shop.db.rows("select *, to_regproc('analytics.rate')::text from analytics.s order by id");
    const before = await production();
    shop.write(files(1));
    const main = await throughDbt(shop, "check", { threads: 1 });
    expect(await production()).toEqual(before);
    expect(kinds(main)).toEqual([]);
    expect(unchecked(main)).toMatchObject({
      header: expect.stringContaining("sql_header"),
      called: expect.stringContaining("not compared"),
      ...Object.fromEntries(["body", "hook", "former"].map((name) => [name, expect.stringContaining("may write")])),
    });
    expect(rowsOf(main, "reads")).toMatchObject({ before: 2, added: 1, removed: 1 });
  });

  test("runs no query that writes through a function", async () => {
    const files = (logged: string, n: number) => ({
      "models/direct.sql": table(`select order_id${logged} as id from ${orders}`),
      "models/v.sql": `select order_id${logged} as id from ${orders}`,
      "models/below.sql": table("select id from {{ ref('v') }}"),
      "models/harmless.sql": table(`select order_id + raw.zero() + ${n} as id from ${orders}`),
    });
    const shop = await createShop(files(" + raw.touch()", 0));
    await shop.db.run(`create table raw.log (n int);
      create function raw.touch() returns int language sql as 'insert into raw.log values (1); select 0';
      create function raw.zero() returns int language plpgsql as 'begin return 0; end'`);
    await passing(shop, "publish");
    await shop.db.run("truncate raw.log");
    shop.write(files("", 1));
    const report = await passing(shop, "check");
    expect(await shop.db.value("select count(*)::int from raw.log")).toBe(0);
    expect(unchecked(report)).toMatchObject({ direct: expect.stringContaining("would write") });
    expect(rowsOf(report, "harmless")).toMatchObject({ added: 1, removed: 1 });
  });

  test("has the node's real config and name, and is not trusted beside a changed hook", async () => {
    const newer = (bound: string) =>
      `select o.order_id, o.updated_at, '{{ this.name }}' as model from ${orders} o
       {% if is_incremental() %} where o.updated_at >= (select ${bound} from {{ this }}) {% endif %}`;
    const helper = "{{ target.schema }}.keep";
    const files = (n: number) => ({
      "models/mature.sql": table(
        `select order_id from ${orders} where order_id > {{ config.get('maturity_days', 0) }}`,
        n ? "" : "maturity_days=2",
      ),
      "models/trimmed.sql": table(
        `select order_id + 0 * ${n} as order_id from ${orders}`,
        `path_depth=2, post_hook="delete from {{ this }} where order_id <= {{ config.get('path_depth', 0) }}"`,
      ),
      "models/helped.sql": table(
        `select * from ${helper}`,
        `pre_hook="drop table if exists ${helper}; create table ${helper} as select ${n} as n"`,
      ),
      "models/below.sql": table("select * from {{ ref('helped') }}"),
    });
    const shop = await createShop(files(0));
    await shop.must("publish");
    shop.write({
      ...files(1),
      "models/orders.sql": incremental("unique_key='order_id'", newer("max(orders.updated_at)")),
      "models/tagged.sql": incremental(
        "unique_key='order_id', tags=['daily'], path_depth=3",
        newer(
          "max(updated_at) - interval '{{ config.require('path_depth') if 'daily' in config.get('tags') else -70 }} days'",
        ),
      ),
    });
    const report = await passing(shop, "check");
    expect(report.findings.filter(({ fails }) => fails)).toEqual([]);
    expect(unchecked(report)).toEqual({
      helped: expect.stringContaining("what a hook makes"),
      below: expect.stringContaining("a model above it"),
    });
    expect(statuses(report)).toMatchObject({ below: "success" });
    expect(rowsOf(report, "mature")).toMatchObject({ before: 2, after: 4 });
    expect(rowsOf(report, "trimmed")).toMatchObject({ before: 2, after: 2 });
  });

  test("writes neither through a view nor where a strategy says", async () => {
    const archive = "{{ config.get('meta').archive }}";
    const archiving = (amount: string) =>
      incremental(
        "incremental_strategy='archiving', meta={'archive': target.schema ~ '.archive'}",
        `select order_id, updated_at, ${amount} as amount from ${orders} ${lookback}`,
      );
    const shop = await createShop({
      "seeds/s.csv": "id,n\n1,10\n",
      "models/v.sql": model("post_hook='update {{ this }} set n = n + 1'", "select * from {{ ref('s') }}"),
      "models/i.sql": archiving("amount"),
      "macros/archiving.sql": `{% macro get_incremental_archiving_sql(a) %}
        create table if not exists ${archive} as select * from {{ a.temp_relation }} limit 0;
        insert into ${archive} select * from {{ a.temp_relation }};
        insert into {{ a.target_relation }} select * from {{ a.temp_relation }} {% endmacro %}`,
    });
    await passing(shop, "publish");
    await shop.db.run("create table analytics.archive (like analytics.i)");
    shop.write({ "seeds/s.csv": "id,n\n1,10\n2,20\n", "models/i.sql": archiving("amount + 0") });
    expect(kinds(await throughDbt(shop, "check"))).toContain("model.shop.i duplicates");
    expect(await shop.db.rows("select n, (select count(*) from analytics.archive) from analytics.s")).toEqual([
      { n: 11, count: 0 },
    ]);
  });

  test("on production's rows meets production's constraints, and moves none of its sequences", async () => {
    const newer = "{% if is_incremental() %} where updated_at > (select max(updated_at) from {{ this }}) {% endif %}";
    const select = (id: string) => `select ${id} as order_id, updated_at from ${orders} ${newer}`;
    const unique = "indexes=[{'columns': ['order_id'], 'unique': true}]";
    const files = (id: string) => ({
      "models/upsert.sql": incremental(`incremental_strategy='upsert', ${unique}`, select(id)),
      "models/numbered.sql": incremental(
        `on_schema_change='append_new_columns', post_hook="alter table {{ this }} add column if not exists n serial"`,
        select(id),
      ),
    });
    const shop = await createShop({
      ...files("order_id"),
      "models/indexed.sql": incremental(unique, select("order_id")),
      "models/tests.yml": "models: [{name: numbered, columns: [{name: n, tests: [not_null, unique]}]}]",
      "macros/upsert.sql": `{% macro get_incremental_upsert_sql(a) %} insert into {{ a.target_relation }}
        select * from {{ a.temp_relation }} on conflict (order_id) do nothing {% endmacro %}`,
    });
    await passing(shop, "publish");
    await shop.db.run("insert into raw.orders values (5, 30, 'paid', 1, '2024-03-11')");
    shop.write({ ...files("order_id + 0"), "models/indexed.sql": incremental("", select("least(order_id, 4)")) });
    const report = await throughDbt(shop, "check");
    expect(kinds(report), JSON.stringify(report.findings)).toEqual(["model.shop.indexed incremental-error"]);
    expect(await shop.db.value("select last_value from analytics.numbered_n_seq")).toBe(4);
  });

  test("is not spared by an edit that only looks like none", async () => {
    const select = `select order_id, amount from ${orders}`;
    const shop = await createShop({
      "macros/tight.sql": `{% materialization tight, default %}{% call statement('main') %}
        create or replace view {{ this }} as ({{ sql }}){% endcall %}{% do adapter.commit() %}
        {{ return({'relations': [this.incorporate(type='view')]}) }}{% endmaterialization %}`,
      "models/marked.sql": select,
      "models/spaced.sql": select,
      "models/commented.sql": model("materialized='tight'", select),
    });
    await passing(shop, "publish");
    shop.write({
      "models/marked.sql": `\ufeff${select}`,
      "models/spaced.sql": select.replace(", ", ",\u00a0"),
      "models/commented.sql": model("materialized='tight'", `${select} -- all of them`),
    });
    expect(kinds(await throughDbt(shop, "check"))).toEqual(
      ["commented", "marked", "spaced"].map((name) => `model.shop.${name} build-error`),
    );
  });
});
