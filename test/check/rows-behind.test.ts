import { describe, expect, test } from "vitest";
import { renderJson } from "../../src/report/json.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { createShop, incremental, lookback, model, orders, table } from "../support/shop.ts";

const all = `select * from ${orders}`;
const since = (comparison: string) =>
  `{% if is_incremental() %} where updated_at ${comparison} (select max(updated_at) from {{ this }}) {% endif %}`;
const testing = (name: string, column: string, test: string) =>
  `models: [{name: ${name}, columns: [{name: ${column}, data_tests: [${test}]}]}]`;

/** Deploys `files`, changes the database and the project, and checks. */
async function checking(files, change, { sql = "", options = {} } = {}) {
  const shop = await createShop(files, { readOnlyCi: true });
  await shop.must("publish");
  if (sql) await shop.db.run(sql);
  shop.write(change);
  const report = await shop.run("check", options);
  const rowsOf = (kind: string) => shop.db.rows(report.findings.find((found) => found.kind === kind).query);
  return { shop, report, rowsOf };
}

describe("a failed test", () => {
  test("shows its rows after the view that it read is gone, and no report has them", async () => {
    const { shop, report, rowsOf } = await checking(
      { "models/stg.sql": all, "models/p.yml": testing("stg", "status", "not_null") },
      {
        "models/stg.sql": `select order_id, nullif(status, 'pend' || 'ing') as status, amount + 4217 as amount from ${orders}`,
        "models/p.yml": "",
        "tests/paid.sql": "select * from {{ ref('stg') }} where status is null -- none",
      },
    );
    expect(await shop.relations(report.schema)).toEqual([]);
    expect(await rowsOf("test-failed")).toEqual([{ order_id: 3, status: null, amount: "4242.00" }]);
    expect(report.findings[0].message).toBe("The test found 1 failing row.");
    const comment = renderMarkdown(report, {});
    expect(comment).toContain(report.findings[0].query);
    expect(comment + renderJson(report)).not.toContain("4242.");

    await shop.must("cleanup");
    expect(await shop.schemas("ci\\_%")).toEqual([]);
  });

  test("says when production fails it too", async () => {
    const { report } = await checking(
      { "models/stg.sql": all, "models/p.yml": testing("stg", "order_id", "unique") },
      { "models/stg.sql": `${all} where amount > 0` },
      { sql: "insert into raw.orders select * from raw.orders where order_id < 3" },
    );
    expect(report.findings[0].message).toBe("The test found 2 failing rows. It fails in production too, with 2 rows.");
  });

  test("shows rows that only production's history has", async () => {
    const facts = (columns) =>
      incremental(
        "unique_key='order_id', on_schema_change='append_new_columns'",
        `select ${columns} from ${orders} ${lookback}`,
      );
    const { rowsOf } = await checking(
      { "models/facts.sql": facts("*") },
      {
        "models/facts.sql": facts("*, 1 as tax"),
        "tests/taxed.sql": "select order_id from {{ ref('facts') }} where tax is null order by 1",
      },
    );
    expect(await rowsOf("test-failed")).toEqual([{ order_id: 1 }, { order_id: 2 }]);
  });

  test("keeps any column, and a bounded number of rows", async () => {
    const { shop, report, rowsOf } = await checking(
      { "models/stg.sql": all },
      {
        "tests/odd.sql": `select g, g, 'ab'::char(2) as "a""b", 'ok'::raw.mood as xmin, row(1, 2), array[g] as list, '{"a": 1}'::json as doc from generate_series(1, 5000) g`,
      },
      { sql: "create type raw.mood as enum ('ok')" },
    );
    const rows = await rowsOf("test-failed");
    expect([rows.length, rows[0]]).toEqual([
      1000,
      { g: 1, g_2: 1, 'a"b': "ab", xmin_2: "ok", row: "(1,2)", list: "{1}", doc: `{"a": 1}` },
    ]);
    expect(report.findings[0].query).toContain("the first 1,000 rows");
    await shop.db.run("drop type raw.mood");
  });
});

describe("a failed unit test", () => {
  const unit = `unit_tests:
  - {name: doubles, model: twice, given: [{input: "source('raw', 'orders')", rows: [{order_id: 1, amount: 5}, {order_id: 2, amount: 0}]}],
     expect: {rows: [{order_id: 1, amount: 10}, {order_id: 2, amount: 0}]}}`;
  const twice = (amount) => ({
    "models/twice.sql": `select order_id, ${amount} as amount from ${orders}`,
    "models/u.yml": unit,
  });

  test("shows the rows that differ", async () => {
    const { report } = await checking(twice("amount * 2"), twice("amount * 3"));
    expect(report.findings[0].message.split("\n").slice(1)).toEqual([
      "         | order_id | amount",
      "expected | 1        | 10",
      "actual   | 1        | 15.00",
    ]);
  });

  test.each([
    "amount * (select sum(amount) from raw.orders)",
    "amount * {{ run_query('select sum(amount) from raw.orders')[0][0] if execute else 1 }}",
  ])("keeps them out of the report if they come from real rows: %s", async (amount) => {
    const { report, rowsOf } = await checking(twice("amount * 2"), twice(amount));
    expect(renderJson(report)).not.toContain("1125");
    expect((await rowsOf("test-failed")).map((row) => Number(row.amount))).toEqual([10, 1125]);
  });
});

describe("a finding about an incremental model shows", () => {
  const keyed = (sql, config = "") => ({ "models/facts.sql": incremental(`unique_key='order_id', ${config}`, sql) });
  const healthy = keyed(`${all} ${lookback}`);
  const ids = (rows) => rows.map(({ found_in, order_id }) => [found_in, order_id].filter(Boolean).join(" "));

  test("the rows whose key repeats", async () => {
    const { rowsOf } = await checking(
      healthy,
      keyed(
        `select * from (${all} union all ${all} where order_id = 2) o ${lookback}`,
        "incremental_strategy='append'",
      ),
    );
    expect(ids(await rowsOf("duplicates"))).toEqual(["2", "2"]);
  });

  test.each([
    [keyed(`${all} ${since(">=")}`, "incremental_strategy='append'"), ["4", "4"]],
    [{ "models/facts.sql": incremental("", `${all} ${since(">=")}`) }, ["second run 4"]],
  ])("the rows that a second run repeats", async (change, expected) => {
    const { rowsOf } = await checking({ "models/other.sql": all }, change);
    expect(ids(await rowsOf("duplicates"))).toEqual(expected);
  });

  test("the rows that production repeats", async () => {
    const { rowsOf } = await checking(healthy, keyed(`select * from (${all} where amount > 0) o ${lookback}`), {
      sql: "insert into analytics.facts select * from analytics.facts where order_id = 1",
    });
    expect(ids(await rowsOf("duplicates"))).toEqual(["1", "1"]);
  });

  test("the rows that a second run changes", async () => {
    const sql = `select order_id, updated_at, sum(amount) over (order by order_id) as total from ${orders} ${since(">=")}`;
    const { rowsOf } = await checking({ "models/other.sql": all }, keyed(sql));
    expect((await rowsOf("not-idempotent")).map(({ found_in, total }) => [found_in, total])).toEqual([
      ["first run", "225.00"],
      ["second run", "60.00"],
    ]);
  });

  test("the rows that a replay loses", async () => {
    const { rowsOf } = await checking(
      healthy,
      keyed(`${all} ${lookback} {% if is_incremental() %} and status = 'paid' {% endif %}`),
    );
    expect(ids(await rowsOf("differs-from-rebuild"))).toEqual(["a rebuild 3"]);
  });

  test("the rows that came late", async () => {
    const { rowsOf } = await checking(healthy, keyed(`select * from (${all} where amount > 0) o ${lookback}`), {
      sql: "insert into raw.orders values (9, 10, 'paid', 1, '2024-02-01')",
    });
    expect(ids(await rowsOf("misses-late-rows"))).toEqual(["a rebuild 9"]);
  });

  test.each([
    [
      `select order_id, customer_id, status, (amount + 1)::numeric(10,2) as amount, updated_at from ${orders}`,
      ["production after the deploy 1", "a rebuild 1", "production after the deploy 2", "a rebuild 2"],
    ],
    [`select * from (${all} where order_id <> 2) o`, ["production after the deploy 2"]],
  ])("the rows that keep the old logic", async (sql, expected) => {
    const { rowsOf } = await checking(healthy, keyed(`${sql} ${lookback}`));
    expect(ids(await rowsOf("needs-full-refresh")).sort()).toEqual(expected.sort());
  });

  const pruned = { sql: "delete from raw.orders where order_id = 1" };
  test.each([
    [{ "models/facts.sql": table(all) }],
    [keyed(`select order_id, status, updated_at from ${orders} ${lookback}`, "on_schema_change='sync_all_columns'")],
  ])("the history that would be lost", async (change) => {
    const { rowsOf } = await checking(healthy, change, pruned);
    expect(await rowsOf("loses-history")).toMatchObject([{ order_id: 1, amount: "100.00" }]);
  });

  test("the versions that a snapshot repeats", async () => {
    const snapshot = (sql) =>
      `{% snapshot history %}${model("unique_key='order_id', strategy='check', check_cols='all'", sql)}{% endsnapshot %}`;
    const { rowsOf } = await checking(
      { "models/other.sql": all },
      { "snapshots/history.sql": snapshot(`${all} union all ${all} where order_id = 4`) },
    );
    expect(ids(await rowsOf("duplicates"))).toEqual(["4", "4"]);
  });
});

describe("--grant-to", () => {
  test("opens the branch's tables and kept rows, but none that come from under row security", async () => {
    const files = (extra) => ({
      "models/open.sql": table(`select order_id${extra} from ${orders}`),
      "models/guarded.sql": table(`select order_id${extra} from ${orders}`),
      "models/below.sql": table("select * from {{ ref('guarded') }}"),
      "models/named.sql": table(`select salary${extra} from raw.staff`),
      "tests/none_open.sql": `select 1${extra} from {{ ref('open') }} where ${extra !== ""}`,
      "tests/none_staff.sql": `select salary from raw.staff where ${extra !== ""}`,
    });
    const shop = await createShop(files(""));
    await shop.db.run("create table raw.staff as select 1 as salary; alter table raw.staff enable row level security");
    await shop.must("publish");
    await shop.db.run("alter table analytics.guarded enable row level security");
    const reviewer = await shop.db.createRole();
    shop.write(files(", 2 as two"));
    const report = await shop.run("check", { grantTo: reviewer.name });
    const readable = await shop.db.rows(`select relname from pg_class c join pg_namespace n on n.oid = relnamespace
      where nspname like 'ci\\_%' and relkind = 'r' and has_schema_privilege('${reviewer.name}', n.oid, 'usage')
        and has_table_privilege('${reviewer.name}', c.oid, 'select') order by 1`);
    expect(readable.map(({ relname }) => relname)).toEqual(["none_open_failing", "open"]);
    expect(report.notes.at(-1).message).toMatch(/cannot read the rows of .*guarded/);
  });

  test("refuses a role that does not exist, before it builds", async () => {
    const { report } = await checking(
      { "models/a.sql": all },
      { "models/b.sql": all },
      { options: { grantTo: 'no"body' } },
    );
    expect([report.status, report.error.message]).toEqual(["error", expect.stringContaining(`'no"body'`)]);
  });
});

test("a permission error names the grant that is missing", async () => {
  const shop = await createShop({ "models/a.sql": table(all), "models/b.sql": "select * from {{ ref('a') }}" });
  await shop.must("publish");
  const ci = await shop.db.createRole();
  await shop.db.run(
    `grant create on database ${shop.db.name} to ${ci.name}; grant usage on schema analytics to ${ci.name}`,
  );
  shop.write({
    "profiles.yml": shop.profile({ ci: ci.settings }),
    "models/c.sql": table("select * from {{ ref('a') }}"),
    "models/d.sql": table(all),
  });
  const hints = Object.fromEntries((await shop.run("check")).findings.map(({ node, hint }) => [node, hint]));
  expect(hints["model.shop.c"]).toMatch(
    new RegExp(`^dbt's grants config may .* of a does.*\\ngrant select on analytics.a to ${ci.name};$`),
  );
  expect(hints["model.shop.d"]).toBe(
    `Have the owner run:\ngrant usage on schema raw to ${ci.name};\ngrant select on raw.orders to ${ci.name};`,
  );
});
