import { describe, expect, test } from "vitest";
import { createShop, incremental, kinds, model, orders, projectFile, statuses, table } from "../support/shop.ts";

const materialization = (name: string, body: string) => `{% materialization ${name}, default %}
  {% set existing = load_cached_relation(this) %}
  {% set built = this.incorporate(type='table') %}
  ${body}
  {{ return({'relations': [built]}) }}
{% endmaterialization %}`;

const macros = {
  "macros/replace.sql": materialization(
    "replace",
    `{% set next = make_intermediate_relation(built) %}{% set old = make_backup_relation(built, 'table') %}
     {{ run_hooks(pre_hooks) }}
     {% call statement('main') %}{{ get_create_table_as_sql(false, next, sql) }}{% endcall %}
     {% if existing %}{% do adapter.rename_relation(existing, old) %}{% endif %}
     {% do adapter.rename_relation(next, built) %}{% do create_indexes(built) %}
     {{ run_hooks(post_hooks) }}
     {% do apply_grants(built, config.get('grants'), should_revoke(existing)) %}{% do persist_docs(built, model) %}
     {% do adapter.commit() %}{% do drop_relation_if_exists(old) %}`,
  ),
  "macros/ledger.sql": materialization(
    "ledger",
    `{% if existing and should_full_refresh() %}{% do adapter.drop_relation(existing) %}{% set existing = none %}{% endif %}
     {% set columns = adapter.get_columns_in_relation(this) | map(attribute='name') | join(', ') %}
     {% call statement('main') %}
       {% if existing %} insert into {{ this }} select {{ columns }} from ({{ sql }}) new where order_id not in (select order_id from {{ this }})
       {% else %} create table {{ this }} as {{ sql }} {% endif %}
     {% endcall %}`,
  ),
};
const all = `select * from ${orders}`;
const as = (name: string, sql = all, config = "") => model(`materialized='${name}', ${config}`, sql);
const ids = (shop, relation: string) =>
  shop.db.value(`select string_agg(order_id::text, ' ' order by order_id) from ${relation}`);
const inPlace = expect.objectContaining({ message: expect.stringContaining("runs in place") });
const nextDay =
  "delete from raw.orders where order_id = 1; insert into raw.orders values (5, 10, 'paid', 5, '2024-03-11')";

describe.each([
  ["build", "dev"],
  ["publish", "analytics"],
] as const)("%s", (command, schema) => {
  const again = { select: ["package:shop"] };

  test("runs a materialization that replaces its table, with hooks, indexes, grants and docs", async () => {
    const shop = await createShop(macros);
    const reader = await shop.db.createRole();
    const config = `indexes=[{'columns': ['order_id']}], grants={'select': ['${reader.name}']}, persist_docs={'relation': true}, post_hook="update {{ this }} set amount = 0"`;
    shop.write({
      "models/m.sql": as("replace", all, config),
      "models/p.yml": "models: [{name: m, description: It's ours}]",
    });
    await shop.must(command);
    await shop.db.run(nextDay);
    expect((await shop.must(command, again)).refreshed ?? []).toEqual([]);
    expect([await ids(shop, `${schema}.m`), await shop.relations(schema)]).toEqual(["2 3 4 5", ["m"]]);
    expect(
      await shop.db.rows(`select obj_description(oid) as comment, has_table_privilege('${reader.name}', oid, 'select') as reads,
        (select count(*) from pg_index where indrelid = c.oid) as indexes, (select sum(amount)::int from ${schema}.m) as total
        from pg_class c where oid = '${schema}.m'::regclass`),
    ).toEqual([{ comment: "It's ours", reads: true, indexes: 1, total: 0 }]);
  });

  test("keeps the history of one that adds to its table, and runs no hook that it leaves out", async () => {
    const shop = await createShop({
      ...macros,
      "models/m.sql": as("ledger", all, `post_hook="delete from {{ this }}"`),
    });
    await shop.must(command);
    await shop.db.run(`${nextDay}; create view raw.theirs as table ${schema}.m; create index on ${schema}.m (status)`);
    await shop.must(command, again);
    expect(await ids(shop, "raw.theirs")).toBe("1 2 3 4 5");
    expect(await shop.db.value(`select count(*) from pg_indexes where schemaname = '${schema}'`)).toBe(1);
  });

  test("runs a project's replacement of dbt's own, which can call that", async () => {
    const wrapping = (name) => `{% materialization ${name}, adapter='postgres' %}
      {% set result = dbt.materialization_${name}_default() %}
      {% do run_query("insert into raw.log select '${name}', count(*) from " ~ this) %}{{ return(result) }}{% endmaterialization %}`;
    const shop = await createShop({
      "macros/own.sql": ["table", "view", "incremental"].map(wrapping).join("\n"),
      "models/a.sql": table(all),
      "models/b.sql": "select * from {{ ref('a') }}",
      "models/c.sql": incremental("unique_key='order_id'"),
    });
    await shop.db.run("create table raw.log (kind text, rows int)");
    await shop.must(command);
    await shop.db.run(nextDay);
    await shop.must(command, again);
    expect([await ids(shop, `${schema}.b`), await ids(shop, `${schema}.c`)]).toEqual(["2 3 4 5", "1 2 3 4 5"]);
    expect(await shop.db.value("select string_agg(kind || rows, ' ' order by kind, rows) from raw.log")).toBe(
      "incremental4 incremental5 table4 table4 view4 view4",
    );
  });

  test("runs a snapshot strategy of the project's", async () => {
    const shop = await createShop({
      "macros/s.sql": `{% macro snapshot_rising_strategy(node, old, new, config, exists) %}
        {{ return({'unique_key': config['unique_key'], 'updated_at': 'now()::timestamp', 'row_changed': new ~ '.amount > ' ~ old ~ '.amount',
                   'scd_id': snapshot_hash_arguments([config['unique_key'], 'amount'])}) }}{% endmacro %}`,
      "snapshots/s.sql": `{% snapshot history %}${model("strategy='rising', unique_key='order_id'", all)}{% endsnapshot %}`,
    });
    await shop.must(command);
    await shop.db.run("update raw.orders set amount = 50");
    await shop.must(command, again);
    expect(await ids(shop, `${schema}.history`)).toBe("1 2 2 3 3 4");
  });
});

describe("a check", () => {
  async function deployed(files) {
    const shop = await createShop({ ...macros, ...files }, { readOnlyCi: true });
    await shop.must("publish");
    return shop;
  }

  test("of one that replaces its table raises no alarm, and shows the diff", async () => {
    const shop = await deployed({ "models/m.sql": as("replace") });
    await shop.db.run(nextDay);
    shop.write({ "models/m.sql": as("replace", `select order_id, amount * 2 as amount, 1 as extra from ${orders}`) });
    const report = await shop.must("check");
    expect([report.findings, report.notes, report.diffs[0].rows.changed]).toEqual([[], [inPlace], 4]);
    await shop.must("publish");
    expect(await shop.db.value("select sum(extra) from analytics.m")).toBe(4);
  });

  test("tests the history of one that adds to its table, and says what it did not replay", async () => {
    const shop = await deployed({ "models/m.sql": as("ledger") });
    await shop.db.run(nextDay);
    shop.write({
      "models/m.sql": as("ledger", `${all} where amount > 0`),
      "tests/old.sql": "select * from {{ ref('m') }} where order_id = 1",
    });
    const report = await shop.run("check");
    expect(kinds(report)).toEqual(["test.shop.old test-failed"]);
    expect(report.notes).toMatchObject([
      inPlace,
      { kind: "not-checked", message: expect.stringContaining("the project's own") },
    ]);
    expect(await ids(shop, "analytics.m")).toBe("1 2 3 4");
  });

  test("and the deploy stop at a column that would never appear, until a refresh is approved", async () => {
    const shop = await deployed({ "models/m.sql": as("ledger") });
    shop.write({ "models/m.sql": as("ledger", `select *, 1 as extra from ${orders}`) });
    for (const command of ["check", "publish"] as const)
      expect(kinds(await shop.run(command))).toEqual(["model.shop.m needs-full-refresh"]);
    await shop.must("check", { fullRefresh: true });
    expect((await shop.must("publish", { fullRefresh: true })).refreshed).toHaveLength(1);
    expect(await shop.db.value("select sum(extra) from analytics.m")).toBe(4);
  });

  test("takes a model whose text is a query only once the materialization has filled it in", async () => {
    const filling = {
      "macros/ledger.sql": macros["macros/ledger.sql"].replaceAll(
        "{{ sql }}",
        "{{ sql | replace('__ROWS__', 'true') }}",
      ),
    };
    const sql = (amount) => as("ledger", `select order_id, ${amount} as amount from ${orders} where __ROWS__`);
    const shop = await deployed({ ...filling, "models/m.sql": sql("amount") });
    shop.write({ "models/m.sql": sql("(amount + 1)::numeric(10,2)") });
    const report = await shop.must("check");
    expect([kinds(report), report.diffs[0].rows.changed]).toEqual([["model.shop.m needs-full-refresh"], 4]);
  });

  test("guards its history against a change to a table", async () => {
    const shop = await deployed({ "models/m.sql": as("ledger") });
    await shop.db.run(nextDay);
    shop.write({ "models/m.sql": table(all) });
    expect(kinds(await shop.run("check"))).toEqual(["model.shop.m loses-history"]);
  });

  test("selects the models of a changed materialization, and undoes its new write to production", async () => {
    const shop = await deployed({ "models/m.sql": as("ledger"), "models/other.sql": all });
    shop.write({
      "macros/ledger.sql": macros["macros/ledger.sql"].replace(
        "{% set columns",
        "{% do run_query('delete from raw.orders') %}$&",
      ),
    });
    expect(kinds(await shop.run("check"))).toEqual(["model.shop.m writes-outside-ci"]);
    expect(await ids(shop, "raw.orders")).toBe("1 2 3 4");
  });

  test("and the deploy run one that leaves partitions", async () => {
    const body = `{% call statement('main') %}
      create table if not exists {{ this }} (like raw.orders) partition by list (order_id);
      {% for id in run_query("select order_id from (" ~ sql ~ ") model").columns[0] %}
        create table if not exists {{ this.schema }}.{{ this.name }}_{{ id }} partition of {{ this }} for values in ({{ id }});
        truncate {{ this.schema }}.{{ this.name }}_{{ id }};
      {% endfor %}
      insert into {{ this }} {{ sql }}{% endcall %}`;
    const shop = await deployed({ "models/other.sql": all });
    shop.write({ "macros/parts.sql": materialization("parts", body), "models/facts.sql": as("parts") });
    for (const command of ["check", "publish"] as const) await shop.must(command);
    await shop.db.run(nextDay);
    shop.write({ "models/facts.sql": as("parts", `${all} where amount > 0`) });
    for (const command of ["check", "publish"] as const) await shop.must(command);
    expect([await ids(shop, "analytics.facts"), await ids(shop, "analytics.facts_5")]).toEqual(["1 2 3 4 5", "5"]);
  });
});

test("a deploy keeps what was on a table that a materialization swaps, and the views on it", async () => {
  const shop = await createShop({ ...macros, "models/m.sql": as("replace") });
  const reader = await shop.db.createRole();
  await shop.must("publish");
  await shop.db.run(`grant select on analytics.m to ${reader.name}; create index by_hand on analytics.m (status);
    alter table analytics.m enable row level security; create view public.theirs as select order_id from analytics.m; ${nextDay}`);
  await shop.must("publish", { select: ["m"] });
  expect(await ids(shop, "public.theirs")).toBe("2 3 4 5");
  expect(
    await shop.db.rows(`select relrowsecurity as secured, has_table_privilege('${reader.name}', oid, 'select') as reads,
      to_regclass('analytics.by_hand') is not null as indexed from pg_class where oid = 'analytics.m'::regclass`),
  ).toEqual([{ secured: true, reads: true, indexed: true }]);
});

test("a package replaces the materialization of tests only if the project lets it", async () => {
  const flag = "flags: {require_explicit_package_overrides_for_builtin_materializations: false}";
  const shop = await createShop({
    "packages.yml": "packages: [{local: tools}]",
    "tools/dbt_project.yml": "name: tools",
    "tools/macros/test.sql": `{% materialization test, default %}
      {% do run_query("insert into raw.log values ('" ~ model.name ~ "')") %}{{ return(dbt.materialization_test_default()) }}{% endmaterialization %}`,
    "tests/fails.sql": all,
  });
  await shop.db.run("create table raw.log (name text)");
  await shop.run("build");
  shop.write({ "dbt_project.yml": projectFile + flag });
  const report = await shop.run("build");
  expect([statuses(report), report.nodes[0].rows]).toEqual([{ fails: "fail" }, 4]);
  expect(await shop.db.rows("table raw.log")).toEqual([{ name: "fails" }]);
});

test("a materialization that nothing defines is an error of its model alone", async () => {
  const shop = await createShop({ "models/a.sql": as("tabel"), "models/b.sql": all });
  const report = await shop.run("build");
  expect([statuses(report), report.findings[0].message]).toEqual([
    { a: "error", b: "success" },
    "No materialization is named 'tabel'.",
  ]);
});

test("a hook can call dbt's macros for grants, indexes and comments on any relation", async () => {
  const shop = await createShop();
  const [kept, dropped] = [await shop.db.createRole(), await shop.db.createRole()];
  await shop.db.run(`grant select on raw.orders to ${dropped.name}`);
  shop.write({
    "macros/tidy.sql": `{% macro tidy() %}{% set raw = adapter.get_relation(target.database, 'raw', 'orders') %}
      {% do apply_grants(raw, {'select': ['${kept.name}']}) %}
      {% do run_hooks([{'sql': get_create_index_sql(raw, {'columns': ['order_id'], 'unique': true}), 'transaction': true}]) %}
      {% do run_query(alter_column_comment(raw, {'status': {'description': "a \\\\ 'b'"}, 'gone': {'description': 'x'}})) %}
      {% do log(run_query(get_show_indexes_sql(raw)).columns['column_names'].values() | join, true) %}{% endmacro %}`,
  });
  await shop.must("run-operation", { macro: "tidy", state: undefined });
  expect(
    await shop.db.rows(`select has_table_privilege('${kept.name}', 'raw.orders', 'select') as kept,
      has_table_privilege('${dropped.name}', 'raw.orders', 'select') as dropped, col_description('raw.orders'::regclass, 3) as comment`),
  ).toEqual([{ kept: true, dropped: false, comment: "a \\ 'b'" }]);
  expect(shop.log).toContain("order_id");
});
