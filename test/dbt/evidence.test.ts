import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { hasDbt, hasDbtSince } from "../support/dbt.ts";
import { tempDir } from "../support/files.ts";
import { createShop, incremental, kinds, lookback, orders, statuses, table } from "../support/shop.ts";
import { dbtWithoutPython, expectToAgree, notChecked, passing, throughDbt, wrappedDbt } from "./engine.ts";

const facts = (columns = "amount", config = "") =>
  incremental(`unique_key='order_id', ${config}`, `select order_id, updated_at, ${columns} from ${orders} ${lookback}`);
function signalAll(pids: string, signal: string) {
  for (const pid of readFileSync(pids, "utf8").trim().split("\n"))
    if (existsSync(`/proc/${pid}`)) process.kill(Number(pid), signal);
}
const pruned = "delete from raw.orders where order_id = 1";

describe.skipIf(!hasDbt).concurrent("through dbt", { timeout: 900_000 }, () => {
  test("dbt starts twice for three incremental models in a chain, with their readers", async () => {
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
      expect(notChecked(report).filter((message) => !/^dbt built this/.test(message))).toEqual([]);
      expect(await shop.schemas("ci\\_%")).toEqual([report.schema]);
      return readFileSync(calls, "utf8").trim().split("\n").length;
    }
    expect(await startsFor(3)).toBe(2);
  });

  test("a dbt with no Python still builds, tests, runs twice and counts duplicates, and says what it left", async () => {
    const shop = await createShop({ "models/log.sql": incremental("", `select * from ${orders} ${lookback}`) });
    const report = await throughDbt(shop, "check", {}, dbtWithoutPython());
    expect(kinds(report)).toEqual(["model.shop.log duplicates"]);
    expect(notChecked(report)).toContainEqual(expect.stringMatching(/not replayed: .* cannot reach a Python/));
  });

  test("the worker is reached behind the script that pipx writes", async () => {
    const shop = await createShop({ "models/facts.sql": facts() });
    const real = process.env.PATH.split(delimiter)
      .map((folder) => join(folder, "dbt"))
      .find(existsSync);
    const bin = tempDir();
    writeFileSync(join(bin, "dbt"), readFileSync(real, "utf8").replace("\n", " -E\n"), { mode: 0o755 });
    const report = await passing(shop, "check", {}, `${bin}${delimiter}${process.env.PATH}`);
    expect(notChecked(report).join()).not.toMatch(/Python/);
  });

  test("production's sql_header is not run for the baseline", async () => {
    const header = `sql_header="insert into analytics.audit values (1);"`;
    const shop = await createShop({ "models/counted.sql": table("select 1 as n", header) });
    await shop.db.run("create schema analytics; create table analytics.audit (n int)");
    await shop.must("publish");
    shop.write({ "models/counted.sql": table("select 2 as n") });
    expect(notChecked(await passing(shop, "check"))).toContainEqual(expect.stringContaining("sql_header"));
    expect(await shop.db.value("select count(*) from analytics.audit")).toBe(1);
  });

  test("a trial has the settings of its own node, and of no other", async () => {
    const zone = "set timezone = 'Pacific/Kiritimati'";
    const hours = (more: string, config = "") =>
      table(`select order_id, extract(hour from updated_at at time zone 'utc') as hour ${more} from ${orders}`, config);
    const files = (more: string) => ({
      "models/a.sql": hours(more, `sql_header="${zone};"`),
      "models/b.sql": hours(more),
      "models/c.sql": hours(more, `pre_hook="${zone}"`),
    });
    const shop = await createShop(files(""));
    await shop.must("publish");
    shop.write(files(", status"));
    const same = { rows: { before: 4, added: 0, removed: 0 } };
    const { diffs } = await passing(shop, "check");
    expect([diffs, diffs.flatMap(({ rows }) => rows.changed ?? [])]).toMatchObject([[same, same, same], []]);
  });

  test("a cancel stops a trial's query, even if its signal reaches dbt too", async () => {
    const slow = (seconds: string) => ({ "models/slow.sql": table(`select 1 as n from pg_sleep(${seconds})`) });
    const shop = await createShop(slow("(table raw.wait)"));
    await shop.db.run("create table raw.wait as select 0 as seconds");
    await shop.must("publish");
    await shop.db.run("update raw.wait set seconds = 3600");
    shop.write(slow("0"));
    const cancel = new AbortController();
    const pids = join(tempDir(), "pids");
    const env = { ...process.env, PATH: wrappedDbt(`echo $$ >> ${pids}\nexec dbt "$@"`) };
    const checking = shop.run("check", { engine: "dbt" }, { env, signal: cancel.signal });
    const sleeping = () =>
      shop.db.value(
        "select count(*) from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()",
      );
    await vi.waitUntil(sleeping, 120_000);
    signalAll(pids, "SIGTERM");
    cancel.abort();
    expect([(await checking).error?.message, await sleeping()]).toEqual([expect.stringMatching(/^Cancelled/), 0]);
  });

  test("a worker that dies ends the check with an error, and the branch is still released", async () => {
    const shop = await createShop({ "models/slow.sql": table("select 1 as n from pg_sleep(60)") });
    const pids = join(tempDir(), "pids");
    const checking = throughDbt(shop, "check", {}, wrappedDbt(`echo $$ >> ${pids}\nexec dbt "$@"`));
    const sleeping = "from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()";
    await vi.waitUntil(() => shop.db.value(`select count(*) ${sleeping}`), 120_000);
    signalAll(pids, "SIGKILL");
    await shop.db.run(`select pg_terminate_backend(pid) ${sleeping}`);

    const { error, schema } = await checking;
    expect(error?.message).toBe("dbt was killed by SIGKILL.");
    expect(await shop.schemas("ci\\_%")).toEqual([schema]);
  });

  test.skipIf(!hasDbtSince(9))(
    "a remembered column, a recomputed snapshot key and a fee on floats are seen as natively",
    async () => {
      const versions = (key: string) =>
        `{% snapshot versions %}{{ config(unique_key='id', strategy='timestamp', updated_at='updated_at') }}
       select ${key} as id, status, amount, updated_at from ${orders} {% endsnapshot %}`;
      const prices = `with known as (select * from {% if is_incremental() %}{{ this }}{% else %}(select 0 as order_id, 0.0 as first_price) none{% endif %})
      select order_id, coalesce(first_price, amount) as first_price from ${orders} left join known using (order_id)`;
      const balances = (fee: number) => table(`select order_id, 5e6::float8 - ${fee} as balance from ${orders}`);
      const shop = await createShop({
        "snapshots/versions.sql": versions("md5(order_id::text)"),
        "models/prices.sql": incremental("unique_key='order_id'", prices),
        "models/balances.sql": balances(0),
      });
      await shop.must("publish");
      await shop.db.run("update raw.orders set amount = amount + 1 where order_id = 1");
      shop.write({
        "snapshots/versions.sql": versions("md5('order' || order_id)"),
        "models/prices.sql": table(`select order_id, amount as first_price from ${orders}`),
        "models/balances.sql": balances(4),
      });
      const [native, report] = [await shop.run("check"), await throughDbt(shop, "check")];
      expectToAgree(report, native, shop);
      expect(kinds(report)).toEqual(["model.shop.prices loses-history", "snapshot.shop.versions needs-full-refresh"]);
      expect(await shop.db.rows(report.findings.find(({ query }) => query).query)).toMatchObject([{ order_id: 1 }]);
    },
  );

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
    expect(kinds(await throughDbt(shop, "check"))).toEqual([
      "model.shop.facts needs-full-refresh",
      "test.shop.has_tax test-failed",
    ]);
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

  test("a deploy that cannot build a model ahead does not let it drop a column unasked", async () => {
    const reading = (columns: string) =>
      facts(`${columns}, (table {{ target.schema }}.rate) as rate`, "on_schema_change='sync_all_columns'");
    const shop = await createShop({ "models/facts.sql": reading("amount, status") });
    await shop.db.run("create schema analytics; create table analytics.rate as select 1");
    await shop.must("publish");
    shop.write({ "models/facts.sql": reading("amount") });
    expect((await throughDbt(shop, "publish")).error?.message).toMatch(/may drop a column/);
    expect(await shop.db.value("select count(status) from analytics.facts")).toBe(4);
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
    expect(await shop.db.rows(report.findings[0].query)).toMatchObject([{ order_id: 2 }]);
  });

  test("a new test that fails on production's table gets its query too", async () => {
    const shop = await createShop({ "models/mart.sql": table(`select * from ${orders}`) });
    await shop.must("publish");
    shop.write({ "tests/none_is_two.sql": "select order_id from {{ ref('mart') }} where order_id = 2 -- why" });
    const report = await throughDbt(shop, "check");
    expect(await shop.db.rows(report.findings[0].query)).toEqual([{ order_id: 2 }]);
  });

  test("a stamp that the planner does not show is no old logic", async () => {
    const stamped = (least: number) => {
      const rows = `(select * from ${orders} where order_id >= ${least}) o ${lookback}`;
      return {
        "models/in_text.sql": incremental(
          "unique_key='order_id'",
          `select *, 'now'::timestamptz as loaded from ${rows}`,
        ),
        "models/in_values.sql": incremental(
          "unique_key='id'",
          `select * from (values (1, now()), (2, now())) v(id, at) where id >= ${least}`,
        ),
      };
    };
    const shop = await createShop(stamped(0));
    await shop.must("publish");
    shop.write(stamped(1));
    expect(kinds(await passing(shop, "check"))).toEqual(kinds(await shop.must("check")));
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
