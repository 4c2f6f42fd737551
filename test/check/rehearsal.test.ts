import { describe, expect, test } from "vitest";
import {
  createShop,
  incremental,
  kinds,
  lookback,
  model,
  orders,
  projectFile,
  statuses,
  table,
} from "../support/shop.ts";

const keyed = (columns: string, config = "", from = orders) =>
  incremental(`unique_key='order_id', ${config}`, `select order_id, updated_at, ${columns} from ${from} ${lookback}`);
/** An edit that keeps the rows, and that unlike a comment has the model built. */
const touched = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, sql]) => [path, `${sql}\n{{ config(meta={'edited': true}) }}`]));
const unchecked = ({ notes }) => notes.filter(({ kind }) => kind === "not-checked").map(({ message }) => message);

async function changing(base, change, { between = "", ...options } = {}) {
  const shop = await createShop(base, options);
  await shop.must("publish");
  if (between) await shop.db.run(between);
  shop.write(change);
  return shop;
}

describe("healthy models get no finding", () => {
  const daily = (key) =>
    incremental(
      key,
      `select updated_at::date as day, count(*) as orders, sum(amount) as amount from ${orders}
       {% if is_incremental() %} where updated_at::date > (select max(day) from {{ this }}) {% endif %} group by 1`,
    );
  const halfADay = "insert into raw.orders values (9, 10, 'paid', 5, '2024-03-01 01:00')";

  test.each([
    [
      "run ids and clocks",
      {
        "models/facts.sql": keyed(
          "'{{ invocation_id }}'::text as run, '{{ run_started_at }}'::text as began, now() - updated_at as age, current_date, clock_timestamp(), random() as luck",
        ),
      },
    ],
    [
      "columns without equality",
      {
        "models/facts.sql": keyed(
          "json_build_object('a', amount) as doc, point(1, amount) as spot, array[to_json(status)] as docs",
        ),
      },
    ],
    [
      "stamps that a parent puts on its rows",
      {
        "models/stg.sql": table(
          `select *, now() as loaded_at, '{{ invocation_id }}'::text as run, gen_random_uuid() as token from ${orders}`,
        ),
        "models/facts.sql": keyed("loaded_at, run", "", "{{ ref('stg') }}"),
      },
    ],
    [
      "float sums in another order",
      {
        "models/facts.sql": keyed(
          "(select sum(n * 0.1::float8 * amount order by {{ 'n desc' if is_incremental() else 'n' }}) from generate_series(1, 999) n) as total",
        ),
      },
    ],
  ])("with %s", async (_, files) => {
    const shop = await changing(files, touched(files), { between: "delete from raw.orders where order_id = 1" });
    const report = await shop.must("check");
    expect([report.findings, unchecked(report)]).toEqual([[], []]);
    for (const { rows } of report.diffs) expect(rows).toMatchObject({ added: 0, removed: 0 });
  });

  test.each(["unique_key='day'", ""])("with an aggregate over a day that was half pruned: config(%s)", async (key) => {
    const shop = await createShop({ "models/daily.sql": daily(key) });
    await shop.db.run(halfADay);
    await shop.must("publish");
    await shop.db.run("delete from raw.orders where order_id = 9");
    shop.write(touched({ "models/daily.sql": daily(key) }));
    expect((await shop.must("check")).findings).toEqual([]);
  });

  test("while rows land in the source throughout the check", async () => {
    const files = {
      "models/stg.sql": `select * from ${orders}`,
      "models/copy.sql": table("select * from {{ ref('stg') }}"),
      "models/direct.sql": keyed("amount", "", "{{ ref('stg') }}"),
      "models/behind.sql": keyed("amount", "incremental_strategy='merge'", "{{ ref('copy') }}"),
      "models/appended.sql": incremental(
        "",
        "select * from {{ ref('behind') }} {% if is_incremental() %} where order_id > (select max(order_id) from {{ this }}) {% endif %}",
      ),
    };
    const shop = await changing(files, touched({ "models/stg.sql": files["models/stg.sql"] }));
    await shop.db.run("create table raw.stop ()");
    const landing = shop.db.run(`do $$ begin for id in 100..60000 loop
      insert into raw.orders values (id, 10, 'paid', 1, timestamp '2024-03-11' + id * interval '1 second');
      commit; exit when exists (select from raw.stop); perform pg_sleep(0.002); end loop; end $$`);
    const sizes = [];
    for (const _ of [1, 2, 3]) {
      const report = await shop.must("check");
      expect([report.findings, unchecked(report)]).toEqual([[], []]);
      for (const { rows } of report.diffs) expect((rows?.added ?? 0) + (rows?.removed ?? 0)).toBe(0);
      sizes.push(report.nodes.find(({ id }) => id.endsWith("direct")).rows);
    }
    await shop.db.run("insert into raw.stop default values");
    await landing;
    expect(new Set(sizes).size).toBe(3);
  });
});

describe("history", () => {
  const stg = (rate) => ({ "models/stg.sql": `select *, amount * ${rate} as fee from ${orders}` });

  test("an untouched model below a changed one keeps the old logic", async () => {
    const shop = await changing(
      { ...stg(0.1), "models/facts.sql": keyed("fee, now() as at", "", "{{ ref('stg') }}") },
      stg(0.2),
    );
    const { findings } = await shop.must("check");
    expect(findings).toMatchObject([
      { node: "model.shop.facts", kind: "needs-full-refresh", message: expect.stringMatching(/^2 of 4 rows/) },
    ]);
  });

  test.each([
    ["a constant", { "models/facts.sql": keyed("'USD'::text as unit") }],
    [
      "a filter",
      { "models/facts.sql": keyed("'EUR'::text as unit", "", `(select * from ${orders} where order_id > 1) o`) },
    ],
    ["a var", { "dbt_project.yml": `${projectFile}vars: {unit: USD}` }],
  ])("so does one where %s changes", async (_, change) => {
    const base = {
      "dbt_project.yml": `${projectFile}vars: {unit: EUR}`,
      "models/facts.sql": keyed("'{{ var('unit') }}'::text as unit"),
    };
    expect(kinds(await (await changing(base, change)).must("check"))).toEqual(["model.shop.facts needs-full-refresh"]);
  });

  test("a key that is computed in another way would load rows twice", async () => {
    const facts = (id) => ({
      "models/facts.sql": incremental(
        "unique_key='id'",
        `select md5(${id}) as id, order_id, updated_at from ${orders} ${lookback}`,
      ),
    });
    const shop = await changing(facts("order_id::text"), facts("order_id || status"));
    expect(kinds(await shop.run("check"))).toEqual(["model.shop.facts duplicates"]);
  });

  test("a late update is found, and said to be production's problem already", async () => {
    const files = { "models/facts.sql": keyed("amount") };
    const shop = await changing(files, touched(files), {
      between: "update raw.orders set amount = 1 where order_id = 1",
    });
    expect((await shop.must("check")).findings).toMatchObject([
      { kind: "misses-late-rows", message: expect.stringMatching(/^1 of the 4 rows.*Production already has/) },
    ]);
    expect((await shop.run("check", { failOn: ["misses-late-rows"] })).status).toBe("fail");
  });

  test("a test that only production's history fails is found", async () => {
    const config = "on_schema_change='append_new_columns'";
    const shop = await changing(
      { "models/facts.sql": keyed("amount", config) },
      {
        "models/facts.sql": keyed("amount, status", config),
        "models/p.yml": "models: [{name: facts, columns: [{name: status, data_tests: [not_null]}]}]",
      },
    );
    expect((await shop.run("check")).findings).toMatchObject([
      { kind: "test-failed", message: expect.stringContaining("will fail in the deploy") },
    ]);
    expect((await shop.run("publish")).status).toBe("fail");
  });

  test("a snapshot is continued from production's, which can make it fail", async () => {
    const snapshot = (amount) => ({
      "snapshots/history.sql": `{% snapshot history %}{{ config(unique_key='order_id', strategy='check', check_cols=['status']) }} select order_id, status, ${amount} as amount from ${orders} {% endsnapshot %}`,
    });
    const shop = await changing(snapshot("amount::int"), snapshot("amount::int + 0"), {
      between: "update raw.orders set status = 'paid'",
    });
    const { schema } = await shop.must("check");
    expect(await shop.db.value(`select count(*) from ${schema}.history`)).toBe(5);
    shop.write(snapshot("amount"));
    expect(kinds(await shop.run("check", { fullRefresh: true }))).toEqual(["snapshot.shop.history needs-full-refresh"]);
    expect(kinds(await shop.run("publish", { fullRefresh: true }))).toEqual([
      "snapshot.shop.history needs-full-refresh",
    ]);
  });
});

describe("a refresh", () => {
  const base = { "models/facts.sql": keyed("amount"), "models/other.sql": keyed("amount") };
  const change = { "models/facts.sql": keyed("amount, status"), "models/other.sql": keyed("amount + 0 as amount") };
  const prune =
    "grant usage on schema analytics to public; grant select on analytics.facts to public; delete from raw.orders where order_id = 1";

  test("is named by a deploy that stops, touches only what needs it, and can be undone", async () => {
    const shop = await changing(base, change, { between: prune });
    const stopped = await shop.run("publish");
    expect(stopped.findings).toMatchObject([
      {
        message: expect.stringContaining("`status` will silently never appear"),
        hint: expect.stringMatching(/refresh --select facts$/),
      },
    ]);

    const { refreshed } = await shop.must("publish", { fullRefresh: true });
    expect(refreshed).toMatchObject([{ node: "model.shop.facts", rowsBefore: 4, rowsAfter: 3 }]);
    expect(await shop.db.value("select count(*) from analytics.other")).toBe(4);
    const [{ keptAs, restore }] = refreshed;
    expect(await shop.db.value(`select has_table_privilege('public', '${keptAs}', 'select')`)).toBe(false);
    await shop.db.run(restore);
    expect(await shop.db.value("select sum(amount) from analytics.facts")).toBe("225.00");

    await shop.db.run("update analytics.facts set status = 'restored'");
    await shop.must("refresh", { select: ["facts"] });
    expect(await shop.db.rows(`select distinct status from ${keptAs}`)).toEqual([{ status: "restored" }]);
  });

  test("is needed for a numeric column only if its values would be rounded", async () => {
    const shop = await changing(base, { ...change, "models/facts.sql": keyed("amount / 3 as amount") });
    for (const command of ["check", "publish"])
      expect(kinds(await shop.run(command))).toEqual(["model.shop.facts needs-full-refresh"]);
  });

  test("is needed when the incremental filter reads a column that the table lacks", async () => {
    const facts = (column) => ({
      "models/facts.sql": incremental(
        "unique_key='order_id', on_schema_change='sync_all_columns'",
        `select * from (select order_id, updated_at as ${column} from ${orders}) o {% if is_incremental() %} where ${column} >= (select max(t.${column}) from {{ this }} t) {% endif %}`,
      ),
    });
    const shop = await changing(facts("updated_at"), facts("changed_at"));
    for (const command of ["check", "publish"])
      expect(kinds(await shop.run(command))).toEqual(["model.shop.facts needs-full-refresh"]);
    expect((await shop.must("publish", { fullRefresh: true })).refreshed).toHaveLength(1);
  });

  test("mends duplicates that production already has", async () => {
    const shop = await changing(
      { "models/facts.sql": incremental("") },
      { "models/facts.sql": incremental("unique_key='order_id'") },
      { between: "insert into analytics.facts select * from analytics.facts" },
    );
    expect((await shop.run("check")).findings).toMatchObject([
      { kind: "duplicates", message: expect.stringContaining("already has 8 rows") },
    ]);
    await shop.must("check", { fullRefresh: true });
    await shop.must("publish", { fullRefresh: true });
    expect(await shop.db.value("select count(*) from analytics.facts")).toBe(4);
  });

  test("cannot be approved for a model that forbids it, and a waiver lets dbt's behaviour through", async () => {
    const shop = await changing(base, { "models/facts.sql": keyed("amount, status", "full_refresh=false") });
    for (const command of ["check", "publish"])
      expect((await shop.run(command, { fullRefresh: true })).status).toBe("fail");
    shop.write({ "models/facts.sql": keyed("amount, status", "meta={'slim_ci': {'waive': ['needs-full-refresh']}}") });
    expect((await shop.must("check")).findings).toEqual([]);
    expect((await shop.must("publish")).refreshed).toEqual([]);
  });

  test("sets aside the history of a model that stops being incremental", async () => {
    const shop = await changing(base, { "models/facts.sql": table(`select * from ${orders}`) }, { between: prune });
    expect((await shop.must("publish", { fullRefresh: true })).refreshed).toMatchObject([
      { rowsBefore: 4, rowsAfter: 3 },
    ]);
  });
});

test("the data diff blames the change, and not the sources' drift", async () => {
  const shop = await changing(
    {
      "seeds/zones.csv": "id\n1\n2\n",
      "models/gone.sql": table("select 1 as one"),
      "models/facts.sql": table(
        `select order_id, status, amount, customer_id, updated_at from ${orders} where order_id <> 4`,
      ),
      "models/total.sql": table("select sum(amount) as total from {{ ref('facts') }}"),
      "models/p.yml": "models: [{name: facts, columns: [{name: order_id, data_tests: [unique]}]}]",
    },
    {
      "seeds/zones.csv": "id\n1\n3\n4\n",
      "models/gone.sql": null,
      "models/facts.sql": table(
        `select order_id, replace(status, 'pending', 'open') as status, amount, customer_id::bigint, 1 as tax from ${orders} where order_id <> 1`,
      ),
    },
    {
      between:
        "insert into raw.orders values (5, 10, 'paid', 1, '2024-04-01'); update raw.orders set amount = 7 where order_id = 2",
    },
  );
  const { diffs, leftBehind } = await shop.must("check");
  expect(Object.fromEntries(diffs.map(({ node, ...diff }) => [node, diff]))).toMatchObject({
    "seed.shop.zones": { rows: { before: 2, after: 3, added: 2, removed: 1 } },
    "model.shop.total": { rows: { before: 1, after: 1, added: 1, removed: 1 } },
    "model.shop.facts": {
      columns: {
        added: ["tax"],
        removed: ["updated_at"],
        retyped: [{ name: "customer_id", from: "integer", to: "bigint" }],
      },
      rows: {
        before: 4,
        after: 4,
        key: ["order_id"],
        added: 1,
        removed: 1,
        changed: 1,
        changedByColumn: [{ name: "status", rows: 1 }],
      },
    },
  });
  expect(leftBehind).toEqual([{ node: "model.shop.gone", relation: "analytics.gone" }]);
});

describe("what cannot be checked is said", () => {
  const files = { "models/facts.sql": keyed("amount") };

  test("past --max-rows, where the run is still rehearsed", async () => {
    const shop = await changing(files, touched(files));
    expect(unchecked(await shop.must("check", { maxRows: 3 }))).toEqual([
      expect.stringMatching(/^History and late rows were not checked.*over 3 rows/),
      expect.stringContaining("rows were not compared"),
    ]);
    await shop.db.run("alter table analytics.facts add check (amount < 101)");
    await shop.db.run("update raw.orders set amount = 500 where order_id = 4");
    expect(kinds(await shop.run("check", { maxRows: 3 }))).toEqual(["model.shop.facts incremental-error"]);
  });

  test("where row security hides production's rows", async () => {
    const shop = await changing(files, touched(files), {
      readOnlyCi: true,
      between: "alter table analytics.facts enable row level security",
    });
    const report = await shop.must("check");
    expect([report.findings, unchecked(report)]).toEqual([[], [expect.stringContaining("row security")]]);
  });
});

test("a check runs the SQL that production renders", async () => {
  const stg = (clause) => ({
    "models/stg.sql": `select * from ${orders} {% if target.name == 'ci' %} limit 1 {% else %} ${clause} {% endif %}`,
  });
  const shop = await changing(
    { ...stg(""), "models/facts.sql": keyed("amount", "", "{{ ref('stg') }}") },
    stg("where true"),
  );
  const report = await shop.must("check");
  expect([report.findings, unchecked(report), report.nodes[1].rows]).toEqual([[], [], 4]);
  shop.write(stg("where typo"));
  expect((await shop.run("check")).findings[0].message).toContain('"typo" does not exist');
});

describe("cheaper checks", () => {
  const files = {
    "models/events.sql": table(`select * from ${orders} o`, "event_time='updated_at'"),
    "models/joined.sql": table(
      "select events.order_id from {{ ref('events') }} join {{ ref('events') }} as again using (order_id)",
    ),
    "models/facts.sql": keyed("amount", "", "{{ ref('events') }} e"),
    "tests/always_fails.sql": "select 1 from {{ ref('joined') }} union all select 1",
  };
  const rows = ({ nodes }) => nodes.filter(({ id }) => id.startsWith("model")).map((node) => node.rows);

  test("--empty builds on no rows and skips data tests", async () => {
    const report = await (await createShop(files)).must("check", { empty: true });
    expect([rows(report), statuses(report).always_fails]).toEqual([[0, 0, 0], "skipped"]);
  });

  test("--sample reads a window of what has an event_time", async () => {
    const shop = await createShop({ ...files, "tests/always_fails.sql": null });
    expect(rows(await shop.must("check", { sample: "{'start': '2024-03-02', 'end': '2024-03-10 09:00:00'}" }))).toEqual(
      [4, 2, 2],
    );
    expect(rows(await shop.must("check", { sample: "3 days" }))).toEqual([4, 0, 0]);
    expect((await shop.run("check", { sample: "lately" })).status).toBe("error");
  });

  test("a deploy refuses both", async () => {
    const shop = await createShop(files);
    for (const option of [{ empty: true }, { sample: "3 days" }]) {
      for (const command of ["publish", "refresh"])
        expect((await shop.run(command, { ...option, select: ["facts"] })).status).toBe("error");
    }
    expect(await shop.schemas("analytics")).toEqual([]);
  });

  test("a project's own ref defers like the built-in one", async () => {
    const shop = await changing(
      {
        "macros/ref.sql": "{% macro ref(name) %}{{ return(builtins.ref(name).include(database=false)) }}{% endmacro %}",
        "models/base.sql": table("select '{{ target.name }}'::text as built_for"),
      },
      { "models/over.sql": model("materialized='table'", "select * from {{ ref('base') }} b") },
    );
    const { schema } = await shop.must("check");
    expect(await shop.db.value(`select built_for from ${schema}.over`)).toBe("prod");
    expect(rows(await shop.must("check", { empty: true }))).toEqual([0]);
  });
});

test("a test between a rebuilt model and a deferred one says that production may be staler", async () => {
  const facts = table(`select customer_id from ${orders}`);
  const shop = await changing(
    {
      "models/customers.sql": table(`select distinct customer_id from ${orders}`),
      "models/facts.sql": facts,
      "tests/known.sql": "select * from {{ ref('facts') }} except select * from {{ ref('customers') }}",
    },
    touched({ "models/facts.sql": facts }),
    { between: "insert into raw.orders values (5, 99, 'paid', 1, '2024-04-01')" },
  );
  const { findings } = await shop.run("check", { select: ["facts"] });
  expect(findings[0].hint).toMatch(/staler.*--select state:modified\+ \+customers\.$/);
  await shop.must("check", { select: ["state:modified+", "+customers"] });
});
