import { afterEach, describe, expect, test, vi } from "vitest";
import { createShop, incremental, orders } from "../support/shop.ts";

/** On other warehouses, a model's SQL may be beyond the parser. */
const parser = vi.hoisted(() => ({ fails: false }));
vi.mock("../../src/evidence/lineages.ts", async (original) => {
  const real = await original();
  return { ...real, lineagesOf: (trace) => (parser.fails ? undefined : real.lineagesOf(trace)) };
});
afterEach(() => {
  parser.fails = false;
});

const at = "timestamp '2024-03-01' + i * interval '3 hours'";
const source = (columns: string, rows = 200) =>
  `create schema raw; create table raw.orders as select i as id, i % 20 as who, ${columns} from generate_series(1, ${rows}) i;`;
/** Undoes the updates that would come after the last new row. */
const upToNow = (stamp: string, untouched: string) =>
  `update raw.orders set ${untouched} where ${stamp} > (select max(a) from raw.orders);`;
const since = (value: string, stored = "at", sign = ">") =>
  `{% if is_incremental() %} where ${value} ${sign} (select max(${stored}) from {{ this }}) {% endif %}`;

/** For each new model, its findings, with a `!` after those that fail, and whether it was replayed. */
async function verdicts(setup: string, models: Record<string, string>, base = {}) {
  const shop = await createShop({ "models/other.sql": "select 1 as a", ...base }, { setup, readOnlyCi: true });
  await shop.must("publish");
  shop.write(Object.fromEntries(Object.entries(models).map(([name, sql]) => [`models/${name}.sql`, sql])));
  const { findings, notes, error } = await shop.run("check");
  expect(error).toBeUndefined();
  const of = (name: string) =>
    [
      ...findings.filter(({ node }) => node.endsWith(`.${name}`)).map(({ kind, fails }) => kind + (fails ? "!" : "")),
      ...notes.filter(({ node, kind }) => node?.endsWith(`.${name}`) && kind === "not-checked").map(({ kind }) => kind),
    ].join();
  return { findings, of: Object.fromEntries(Object.keys(models).map((name) => [name, of(name)])) };
}
const red = "differs-from-rebuild!";

describe.each([
  ["parses", false],
  ["does not parse", true],
])("where the SQL %s", (_, fails) => {
  test.for([
    ["a time", `${at} as t`, "t"],
    ["a text", `to_char(${at}, 'YYYY-MM-DD"T"HH24:MI:SS') as t`, "t::timestamp"],
    ["milliseconds", `(extract(epoch from ${at}) * 1000)::bigint as t`, "to_timestamp(t / 1000)"],
    ["a field of JSON", `jsonb_build_object('a', jsonb_build_object('b', ${at})) as t`, "(t #>> '{a,b}')::timestamp"],
    ["a number in JSON", "jsonb_build_object('n', i * 7) as t", "(t ->> 'n')::int"],
    ["a number", "i * 7 as t", "t"],
  ])("rows arrive by %s", async ([, column, value]) => {
    parser.fails = fails;
    const { of } = await verdicts(source(column), {
      healthy: incremental("unique_key='id'", `select id, ${value} as at from ${orders} ${since(value)}`),
      totals: incremental(
        "unique_key='who'",
        `select who, count(*) as n, max(${value}) as at from ${orders} ${since(value)} group by 1`,
      ),
    });
    expect(of).toEqual({ healthy: "", totals: red });
  });
});

test("noise excuses its own cells, and no others", async () => {
  const touched = `{% if is_incremental() %} where who in (select who from ${orders} ${since("t")}) {% endif %}`;
  const model = (value: string, filter: string) =>
    incremental("unique_key='who'", `select who, ${value} as v, max(t) as at from ${orders} ${filter} group by 1`);
  const values = {
    list: "string_agg(id::text, ',')",
    clock: "case when who = 0 then extract(epoch from now()) else count(*) end",
    tie: "case when who < 10 then (array_agg(id))[1] else count(*) end",
    aged: "count(*) + 1000 * (max(t) > now() - interval '1 day')::int",
  };
  const models = Object.entries(values).flatMap(([name, value]) => [
    [`${name}_whole`, model(value, touched)],
    [`${name}_batch`, model(value, since("t"))],
  ]);
  const { of } = await verdicts(source(`${at} as t`), Object.fromEntries(models));
  expect(of).toEqual(Object.fromEntries(models.map(([name]) => [name, name.endsWith("whole") ? "" : red])));
});

test("a finding says which column was taken for what, and a declaration overrules that", async () => {
  const setup =
    source(`${at} as a, ${at} + (i % 3) * interval '2 days' as b, (i % 3 = 0)::text as c`) +
    upToNow("b", "c = 'true', b = a");
  const models = { facts: incremental("unique_key='id'", `select id, c, a as at from ${orders} ${since("a")}`) };
  const declaring = (meta: string) => ({
    "models/sources.yml": `sources: [{name: raw, tables: [{name: orders, config: {meta: {slim_ci: ${meta}}}}]}]`,
  });

  const { findings } = await verdicts(setup, models);
  expect(findings).toMatchObject([
    { fails: true, hint: expect.stringMatching(/`b` was taken for a row's last change, which was to `c`.*updated_at/) },
  ]);
  expect((await verdicts(setup, models, declaring("{updated_at: false}"))).of).toEqual({ facts: "" });
  expect((await verdicts(setup, models, declaring("{changes: [who]}"))).of).toEqual({ facts: "" });
  expect((await verdicts(setup, models, declaring("{updated_at: nope}"))).of).toEqual({ facts: "not-checked" });
});

test("a large joined table gives the rows that belong to the newest of the other", async () => {
  const lines =
    "create table raw.lines as select i as order_id, k from generate_series(1, 9000) i, generate_series(1, 2) k";
  const query = (filter: string) =>
    `select id, count(*) as n, max(t) as at from ${orders} join {{ source('raw', 'lines') }} on order_id = id ${filter} group by 1`;
  const { of } = await verdicts(
    source("timestamp '2024-03-01' + i * interval '10 minutes' as t", 9000) + lines,
    {
      healthy: incremental("unique_key='id'", query(since("t"))),
      halved: incremental("unique_key='id'", query(`${since("t")} {% if is_incremental() %} and k = 1 {% endif %}`)),
    },
    { "models/sources.yml": "sources: [{name: raw, tables: [{name: orders}, {name: lines}]}]" },
  );
  expect(of).toEqual({ healthy: "", halved: red });
});

test("a view that no subquery can stand for is replayed as a table", async () => {
  const { of } = await verdicts(`${source(`${at} as t`)} alter table raw.orders add primary key (id)`, {
    grouped: `select id, who, t from ${orders} group by id`,
    stuck: incremental("unique_key='id'", `select id, t as at from {{ ref('grouped') }} ${since("t", "at", "<")}`),
  });
  expect(of).toEqual({ grouped: "", stuck: red });
});

test("real updates fault only the models that miss what they change", async () => {
  const lag = "(1 + i % 4) * interval '1 day'";
  const setup =
    source(
      `${at} as a, case when i % 3 > 0 then ${at} + ${lag} end as b, case when i % 3 > 0 then 'shipped' else 'new' end as c,
     ${at} + (i % 3 > 0)::int * ${lag} + interval '10 minutes' as d, (i % 7)::numeric as amount`,
    ) + upToNow("b", "b = null, c = 'new', d = a + interval '10 minutes'");
  const keyed = (columns: string, value: string) =>
    incremental("unique_key='id'", `select id, ${columns}, ${value} as at from ${orders} ${since(value)}`);
  const unseen = `{% if is_incremental() %} where (id, d) not in (select id, d from {{ this }}) {% endif %}`;
  const { of } = await verdicts(setup, {
    by_either: keyed("b, c", "coalesce(b, a)"),
    by_load: keyed("b, c", "d"),
    by_version: incremental("unique_key='id'", `select id, c, d from ${orders} ${unseen}`),
    unchanging: keyed("amount, d", "a"),
    misses_state: keyed("c", "a"),
    misses_time: keyed("b", "a"),
  });
  expect(of).toEqual({
    by_either: "",
    by_load: "",
    by_version: "",
    unchanging: "",
    misses_state: red,
    misses_time: red,
  });
});

test("a table with a single time has updates only if it says so", async () => {
  const models = { facts: incremental("", `select id, v, t as at from ${orders} ${since("t")}`) };
  const tested = { "models/facts.yml": "models: [{name: facts, columns: [{name: id, data_tests: [unique]}]}]" };
  const declared = "sources: [{name: raw, tables: [{name: orders, meta: {slim_ci: {updated_at: t}}}]}]";
  const setup = source(`${at} as t, i * 1.5 as v`);
  expect((await verdicts(setup, models, tested)).of).toEqual({ facts: "" });
  expect((await verdicts(setup, models, { ...tested, "models/sources.yml": declared })).of).toEqual({
    facts: "differs-from-rebuild",
  });
});

const lookingBack = (days: number) =>
  incremental(
    "unique_key='id'",
    `select id, c, a as at from ${orders} ${since("a", `at) - (interval '${days} days'`)}`,
  );

test.for([
  [
    "updates",
    source(
      `${at} as a, ${at} + (case when i = 30 then 20 else i % 3 end) * interval '1 day' as b, (i % 3 = 0 and i <> 30)::text as c`,
    ) + upToNow("b", "c = 'true', b = a"),
    red,
  ],
  [
    "loads",
    source(
      `${at} as a, ${at} + interval '1 hour' * (case when i = 110 then 200 when i % 20 = 0 then 30 else 1 end) as b, 1 as c`,
    ),
    "misses-late-rows!",
  ],
] as const)(
  "a lookback may not drop %s that production's keeps, though both miss the latest",
  async ([, setup, fault]) => {
    const base = { "models/cut.sql": lookingBack(5), "models/trimmed.sql": lookingBack(5) };
    const { of } = await verdicts(setup, { cut: lookingBack(0), trimmed: lookingBack(4) }, base);
    expect(of).toEqual({ cut: fault, trimmed: "" });
  },
);

test("updates are replayed beyond the slowest, which a model may have no use for", async () => {
  const setup =
    source(
      `${at} as a, ${at} + (i % 3) * interval '2 days 1 minute' as b, (array['new', 'sent', 'back'])[1 + i % 3] as c`,
    ) + upToNow("b", "c = 'new', b = a");
  const sent = (days: number) =>
    incremental(
      "unique_key='at'",
      `select a::date as at, count(*) filter (where c = 'sent') as n from ${orders} ${since(`a::date + ${days}`, "at", ">=")} group by 1`,
    );
  const byDay = incremental("", `select id, a::date as at from ${orders} ${since("a::date")}`);
  const { of } = await verdicts(setup, { none: sent(0), enough: sent(2), by_day: byDay });
  expect(of).toEqual({ none: red, enough: "", by_day: "misses-late-rows" });
});

test("joined rows may go on coming while the watched input is quiet", async () => {
  const people =
    "create table raw.people as select i as who, timestamp '2024-03-03' + i * interval '1 day' + (i % 2) * interval '1 day' / 2 as t from generate_series(0, 19) i;";
  const quiet = "update raw.people set t = t + interval '2 days' where who > 15";
  const query = `select who, p.t as at, count(id) as n from {{ source('raw', 'people') }} p left join ${orders} using (who) ${since("p.t")} group by 1, 2`;
  const { of } = await verdicts(
    source(`${at} as t`) + people + quiet,
    { counts: incremental("unique_key='who'", query) },
    { "models/sources.yml": "sources: [{name: raw, tables: [{name: orders}, {name: people}]}]" },
  );
  expect(of).toEqual({ counts: red });
});

const loading = (condition: string) =>
  incremental(
    "unique_key='id'",
    `select id, t from ${orders} {% if is_incremental() %} where ${condition} {% endif %}`,
  );

test("a filter on today loses what comes after the day's last run", async () => {
  const { of } = await verdicts(source(`${at} as t`), {
    today: loading("t::date = current_date"),
    yesterday: loading("t::date = current_date - 1"),
    last_hour: loading("t > now() - interval '1 hour'"),
  });
  expect(of).toEqual({ today: "misses-late-rows", yesterday: "", last_hour: "" });
});

test("a model that loads only so much in a run may catch up", async () => {
  const newest = "(select max(t) from {{ this }})";
  const capped = (span: string) => `t > ${newest} and t <= ${newest} + interval '${span}'`;
  const { of } = await verdicts(source(`${at} as t`), {
    wide: loading(capped("2 days")),
    narrow: loading(capped("4 hours")),
    stuck: loading(capped("2 hours")),
    lossy: loading(`${capped("2 days")} and who <> 3`),
  });
  expect(of).toEqual({ wide: "", narrow: "", stuck: red, lossy: red });
});

test("a daily snapshot may be keyed on a date that the template prints", async () => {
  const today = `'{{ run_started_at.strftime("%Y-%m-%d") }}'`;
  const { of } = await verdicts(source(`${at} as t`), {
    by_day: incremental(
      "unique_key='d', incremental_strategy='delete+insert'",
      `select ${today}::date as d, id from ${orders}`,
    ),
    by_hash: incremental("unique_key='k'", `select md5(${today} || id) as k, id from ${orders}`),
    by_run: incremental("unique_key='k'", `select md5('{{ invocation_id }}' || id) as k, id from ${orders}`),
  });
  expect(of).toEqual({ by_day: "", by_hash: "", by_run: expect.stringContaining("!") });
});
