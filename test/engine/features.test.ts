import { describe, expect, test } from "vitest";
import { windowsOf } from "../../src/warehouse/batch-windows.ts";
import { createShop, kinds, model, orders, statuses, table } from "../support/shop.ts";

// Each feature is run by `build` and by `publish`, which place relations in different ways.
const commands = [
  ["build", "dev"],
  ["publish", "analytics"],
] as const;
const everything = { select: ["package:shop"] };

describe.each(commands)("%s", (command, schema) => {
  const snapshot = (config, columns = "order_id, status, updated_at") => ({
    "snapshots/history.sql": `{% snapshot history %}{{ config(unique_key='order_id', ${config}) }} select ${columns} from ${orders} {% endsnapshot %}`,
  });
  const change =
    "update raw.orders set status = 'paid', updated_at = '2024-04-01' where order_id = 3; delete from raw.orders where order_id = 4";

  test.each([
    ["strategy='timestamp', updated_at='updated_at'", "3 pending closed, 3 paid open, 4 paid open"],
    [
      "strategy='check', check_cols='all', invalidate_hard_deletes=true",
      "3 pending closed, 3 paid open, 4 paid closed",
    ],
    [
      "strategy='check', check_cols=['status'], hard_deletes='new_record', dbt_valid_to_current=\"date '9999-12-31'\"",
      "3 pending closed, 3 paid open, 4 paid closed, 4 paid open",
    ],
  ])("a snapshot with %s keeps history, even under a refresh", async (config, expected) => {
    const shop = await createShop(snapshot(config));
    await shop.must(command);
    await shop.db.run(change);
    await shop.must(command, everything);
    await shop.must(command === "build" ? command : "refresh", { ...everything, fullRefresh: true });
    const versions = `select string_agg(concat_ws(' ', order_id, status, case when dbt_valid_to < '9000-01-01' then 'closed' else 'open' end), ', ' order by order_id, dbt_valid_from)
      from ${schema}.history where order_id > 2`;
    expect(await shop.db.value(versions)).toBe(expected);
  });

  test("a snapshot takes a new column, and refuses a table without its own columns", async () => {
    const config = "strategy='check', check_cols='all'";
    const shop = await createShop(snapshot(config));
    await shop.must(command);
    shop.write(snapshot(config, "order_id, status, updated_at, amount"));
    await shop.must(command);
    expect(await shop.db.rows(`select count(*) as versions, count(amount) as priced from ${schema}.history`)).toEqual([
      { versions: 8, priced: 4 },
    ]);
    shop.write(snapshot(`${config}, hard_deletes='new_record'`));
    expect((await shop.run(command)).findings[0].message).toContain("dbt_is_deleted");
  });

  test("contracts, constraints, indexes, docs and grants hold through a rebuild", async () => {
    const properties = (role, description) => `
models:
  - name: customers
    description: "${description}"
    config: {contract: {enforced: true}, persist_docs: {relation: true, columns: true}, grants: {select: [${role}]}, indexes: [{columns: [label], unique: true}]}
    columns:
      - {name: label, data_type: string, description: "${description}"}
      - {name: id, data_type: int, constraints: [{type: primary_key}]}
  - name: facts
    config: {contract: {enforced: true}, on_schema_change: fail}
    constraints: [{type: check, name: positive, expression: amount > 0}]
    columns:
      - {name: amount, data_type: "numeric(12,1)"}
      - {name: customer_id, data_type: int, constraints: [{type: not_null}, {type: foreign_key, to: "ref('customers')", to_columns: [id]}]}
`;
    const shop = await createShop({
      "models/customers.sql": table(`select distinct customer_id as id, customer_id::text as label from ${orders}`),
      "models/facts.sql": model(
        "materialized='incremental', meta={'slim_ci': {'waive': ['differs-from-rebuild']}}",
        `select customer_id, amount from ${orders} {% if is_incremental() %} where false {% endif %}`,
      ),
    });
    const [first, second] = [await shop.db.createRole(), await shop.db.createRole()];
    shop.write({ "models/p.yml": properties(first.name, "It's $$ here") });
    await shop.must("check");
    await shop.must(command);
    const facts = `select obj_description(oid) as comment, col_description(oid, 1) as label,
        has_table_privilege('${first.name}', oid, 'select') as first, has_table_privilege('${second.name}', oid, 'select') as second,
        (select count(*) from pg_index where indrelid = c.oid) as indexes, (select count(*) from pg_constraint where confrelid = c.oid) as referenced
      from pg_class c where oid = '${schema}.customers'::regclass`;
    const shape = { indexes: 2, referenced: 1 };
    expect(await shop.db.rows(facts)).toEqual([
      { comment: "It's $$ here", label: "It's $$ here", first: true, second: false, ...shape },
    ]);

    shop.write({ "models/p.yml": properties(second.name, "") });
    await shop.must(command);
    expect(await shop.db.rows(facts)).toEqual([{ comment: null, label: null, first: false, second: true, ...shape }]);

    shop.write({ "models/customers.sql": table("select 10::bigint as id, 1 as extra") });
    expect((await shop.run(command)).findings[0].message).toBe(
      "The model breaks its contract: label is missing; id is bigint, not integer; extra is not in the contract.",
    );
  });

  test("a materialized view takes a changed query", async () => {
    const revenue = (filter) => ({
      "models/revenue.sql": model(
        "materialized='materialized_view', indexes=[{'columns': ['total']}]",
        `select sum(amount) as total from ${orders} ${filter}`,
      ),
    });
    const shop = await createShop(revenue(""));
    await shop.must(command);
    shop.write(revenue("where status = 'paid'"));
    await shop.must(command);
    expect(await shop.db.value(`select total from ${schema}.revenue`)).toBe("200.00");
    expect(await shop.db.value(`select count(*) from pg_indexes where schemaname = '${schema}'`)).toBe(1);
  });

  test("a microbatch model reads its inputs a batch at a time, aliased or not", async () => {
    const begin = new Date(Date.now() - 5 * 86_400_000).toISOString().slice(0, 10);
    const shop = await createShop({
      "models/events.sql": model(
        "event_time='at'",
        `select order_id, amount, now() - (order_id - 1) * interval '2 days' as at from ${orders}`,
      ),
      "models/daily.sql": model(
        `materialized='incremental', incremental_strategy='microbatch', event_time='at', batch_size='day', begin='${begin}', unique_key='order_id'`,
        `select events.order_id, e.amount, e.at, (select count(*) from {{ ref('events').render() }}) as whole, count(*) over () as in_batch
         from {{ ref('events') }} join {{ ref('events') }} e using (order_id)`,
      ),
    });
    await shop.must(command);
    await shop.db.run("update raw.orders set amount = 1");
    await shop.must(command, everything);
    expect(
      await shop.db.value(
        `select string_agg(concat_ws(' ', amount, whole, in_batch), ', ' order by order_id) from ${schema}.daily`,
      ),
    ).toBe("1.00 4 1, 40.00 4 1, 25.00 4 1");
  });

  test("a test can store its failures", async () => {
    const shop = await createShop({
      "tests/unpaid.sql": model(
        "store_failures=true, severity='warn', limit=5",
        `select order_id from ${orders} where status <> 'paid'`,
      ),
    });
    for (const _ of [1, 2]) expect(statuses(await shop.must(command, everything))).toEqual({ unpaid: "warn" });
    expect(await shop.db.rows(`select * from ${schema}_dbt_test__audit.unpaid`)).toEqual([{ order_id: 3 }]);
  });

  test("a project's own incremental strategy is used", async () => {
    const shop = await createShop({
      "macros/s.sql": `{% macro get_incremental_latest_sql(args) %}delete from {{ args.target_relation }};
        insert into {{ args.target_relation }} select {{ args.dest_columns | map(attribute='quoted') | join(', ') }} from {{ args.temp_relation }} limit 1{% endmacro %}`,
      "models/facts.sql": model("materialized='incremental', incremental_strategy='latest'", `select * from ${orders}`),
    });
    await shop.must(command);
    await shop.must(command, everything);
    expect(await shop.db.value(`select count(*) from ${schema}.facts`)).toBe(1);
  });
});

test.each(["build", "check", "publish"])("%s runs unit tests before their model", async (command) => {
  const unitTests = (total) => `
unit_tests:
  - name: sums
    model: totals
    given:
      - {input: "ref('paid')", rows: [{customer_id: 1, amount: 2.5}, {customer_id: 1, AMOUNT: "4"}]}
    expect: {rows: [{customer_id: 1, total: ${total}}]}
  - name: skips_known
    model: totals
    overrides: {macros: {is_incremental: true}}
    given:
      - {input: "ref('paid')", format: csv, rows: "customer_id,amount\\n1,1\\n2,1"}
      - {input: this, rows: [{customer_id: 1}]}
    expect: {format: sql, rows: "select 2 as customer_id, 1.0 as total"}
`;
  const shop = await createShop({
    "models/paid.sql": model("materialized='ephemeral'", `select * from ${orders} where status = 'paid'`),
    "models/totals.sql": model(
      "materialized='incremental'",
      `select customer_id, sum(amount) as total from {{ ref('paid') }}
       {% if is_incremental() %} where customer_id not in (select customer_id from {{ this }}) {% endif %} group by 1`,
    ),
    "models/unit.yml": unitTests(7),
  });
  const failed = await shop.run(command);
  expect(failed.findings).toMatchObject([
    {
      node: "unit_test.shop.totals.sums",
      message: expect.stringContaining("1 missing, 1 unexpected. They differ in total."),
    },
  ]);
  expect(failed.nodes.find(({ id }) => id === "model.shop.totals").status).toBe("skipped");
  shop.write({ "models/unit.yml": unitTests(6.5) });
  await shop.must(command);
});

test("a check finds a broken foreign key without touching the table that it references", async () => {
  const shop = await createShop(
    { "models/customers.sql": table("select 10 as id", "post_hook='alter table {{ this }} add primary key (id)'") },
    { readOnlyCi: true },
  );
  await shop.must("publish");
  shop.write({
    "models/facts.sql": table(`select customer_id from ${orders}`),
    "models/p.yml": `models:\n  - name: facts\n    config: {contract: {enforced: true}}\n    columns:\n      - {name: customer_id, data_type: int, constraints: [{type: foreign_key, to: "ref('customers')", to_columns: [id]}]}`,
  });
  expect((await shop.run("check")).findings[0].message).toContain("2 rows have no match");
});

test.each([
  [{ "models/m.py": "def model(dbt, session):\n    return None\n" }, "Python model"],
  [
    {
      "models/m.sql": model("materialized='incremental'", "select 1"),
      "macros/m.sql": "{% macro process_schema_changes(policy, source, target) %}{% endmacro %}",
    },
    "macros/m.sql",
  ],
])("what the engine lacks fails by name, and only when selected: %#", async (files, name) => {
  const shop = await createShop({ ...files, "models/plain.sql": "select 1 as one" });
  await shop.must("build", { select: ["plain"] });
  const report = await shop.run("build");
  expect(kinds(report)).toEqual(["model.shop.m build-error"]);
  expect(report.findings[0].message).toContain(name);
});

test.each([
  ["hour", true, "2024-02-29 22:30", ["20240229T22", "20240229T23", "20240301T00"]],
  ["day", false, "2020-01-01", ["20240229", "20240301"]],
  ["month", true, "2023-12-31", ["202312", "202401", "202402", "202403"]],
  ["year", false, "2020-01-01", ["2023", "2024"]],
])("batches of a(n) %s", (batch_size, isFirstBuild, begin, ids) => {
  const batches = windowsOf({ config: { batch_size, begin } }, new Date("2024-03-01T00:10:00Z"), isFirstBuild);
  expect(batches.map(({ id }) => id)).toEqual(ids);
  expect(batches.slice(1).map(({ start }) => start)).toEqual(batches.slice(0, -1).map(({ end }) => end));
});

test("a unit test's value is not cut to the length of its column", async () => {
  const shop = await createShop({
    "models/codes.sql": "select 'ab'::varchar(2) as code",
    "models/lengths.sql": "select length(code) as letters from {{ ref('codes') }}",
    "models/u.yml": `unit_tests: [{name: u, model: lengths, given: [{input: "ref('codes')", rows: [{code: abcde}]}], expect: {rows: [{letters: 5}]}}]`,
  });
  expect((await shop.run("build")).status).toBe("pass");
});
