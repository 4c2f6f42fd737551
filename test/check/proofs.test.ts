// What lets a node be skipped: that nothing it reads has moved, and that a parent holds the same bytes.
import { describe, expect, onTestFinished, test } from "vitest";
import { compareRows } from "../../src/evidence/compare/by-key.ts";
import { commonColumns } from "../../src/evidence/compare/columns.ts";
import { everything } from "../../src/evidence/compare/delta.ts";
import { measureDelta } from "../../src/evidence/compare/measure-delta.ts";
import { findRelation } from "../../src/postgres/catalog.ts";
import { connectPostgres } from "../../src/postgres/client.ts";
import { inTransaction } from "../../src/postgres/transaction.ts";
import { DataVersions } from "../../src/warehouse/native/impact/built-from.ts";
import { tableAt, workbenchOn } from "../../src/warehouse/native/workbench.ts";
import { manifestOf, model } from "../plan/manifests.ts";
import { createDatabase } from "../support/postgres.ts";
import { createShop, incremental, kinds, lookback, orders, statuses, table } from "../support/shop.ts";

const anyCase = "create collation any_case (provider = icu, locale = '@colStrength=secondary', deterministic = false)";

async function open(setup: string) {
  const db = await createDatabase();
  await db.run(setup);
  const connection = await connectPostgres(db.settings);
  onTestFinished(() => connection.close());
  return { db, connection };
}

describe("a print", () => {
  const setup = `create schema raw; create schema analytics; create schema staging; create schema early; create extension citext;
    create type raw.state as enum ('paid', 'open'); create domain raw.code as text; create type raw.pair as (a int, state raw.state);
    create collation raw.sorting from "C";
    create table raw.t as select 1 as id, 'a'::text as name, timestamptz '2024-03-01' as at;
    create table raw.other as table raw.t; create table public.bare as table raw.t;
    create table raw.typed as select array[(1, 'paid')::raw.pair] as pairs, 'a'::citext as email;
    create view raw.v as table raw.t; create view raw.outer_v as table raw.v; create materialized view raw.m as table raw.t;
    create table raw.parted (id int) partition by list (id); create table raw.part_1 partition of raw.parted for values in (1);
    create table raw.part_2 as select 2 as id; insert into raw.parted values (1);
    create function raw.f(int, int) returns int immutable language sql as 'select 1';
    create function raw.native(int, int) returns int immutable language internal as 'int4pl';
    create operator raw.+ (leftarg = int, rightarg = int, function = raw.f);
    create view raw.calling as select raw.f(id, id) from raw.t; create view raw.timed as select 'now'::text::date from raw.t;
    create table raw.secured as table raw.t; alter table raw.secured enable row level security; create sequence raw.counter;
    create table staging.parent as table raw.t; create view staging.stg as table staging.parent`;
  const manifest = manifestOf(
    ["built", "parent", "stg"].map((name) => model(name, [], { config: { materialized: "table" } })),
  );
  const built = { schema: "analytics", name: "built" };

  async function build(query: string) {
    const { db, connection } = await open(setup);
    // So that the smallest query is costly enough to note.
    await connection.script(["set cpu_tuple_cost = 10000", "set jit = off", "set search_path = early, public"]);
    const dataVersions = new DataVersions(({ schema }) => ["analytics", "staging"].includes(schema));
    const sql = `create table staging.built as (\n${query}\n)`;
    const note = () => dataVersions.ofInputs(connection, manifest, manifest.nodes["model.shop.built"], sql);
    const prints = await inTransaction(connection, async () => {
      const inputs = await note();
      await connection.query(sql);
      return inputs && { ...inputs, ...(await dataVersions.ofTable(connection, { ...built, schema: "staging" })) };
    });
    await db.run(
      ["built", "parent", "stg"].map((name) => `alter table staging.${name} set schema analytics`).join(";"),
    );
    const holds = (given = prints) =>
      inTransaction(connection, async () =>
        dataVersions.isUnchanged(connection, given, await findRelation(connection, built)),
      );
    return { db, connection, prints, holds };
  }

  const swap = "alter table raw.t rename to old; alter table raw.other rename to t";
  test.for([
    ["table raw.t", swap],
    ["table raw.outer_v", swap],
    ["select t.id from raw.t, raw.other", `${swap}; alter table raw.old rename to other`],
    ["table raw.t", "alter schema raw rename to old; create schema raw; create table raw.t as table old.t"],
    ["table raw.outer_v", "create or replace view raw.v as table raw.other"],
    ["table raw.t", "truncate raw.t; insert into raw.t table raw.other"],
    ["table raw.t", "alter table raw.t add column more int default 1"],
    ["table raw.other", 'alter table raw.other alter name type text collate "C"'],
    ["table raw.t", "alter table raw.t enable row level security"],
    ["table raw.t", "create table raw.heir () inherits (raw.t)"],
    ["table raw.t", "update analytics.built set id = 2"],
    ["table raw.m", "refresh materialized view raw.m"],
    ["table raw.parted", "alter table raw.parted attach partition raw.part_2 for values in (2)"],
    ["table raw.parted", "alter table raw.parted detach partition raw.part_1"],
    ["table raw.parted", "update raw.part_1 set id = 1"],
    ["table staging.stg", "update analytics.parent set id = 2"],
    ["table bare", "create table early.bare as table raw.t"],
    ["table bare", "set search_path = raw"],
    ["select round(id) from raw.t", "create function early.round(int) returns int language sql as 'select 7'"],
    [
      "select id + 0.5 as x from raw.t",
      `create function raw.g(int, numeric) returns int language sql as 'select 7';
      create operator early.+ (leftarg = int, rightarg = numeric, function = raw.g)`,
    ],
    [
      "select raw.native(id, id) from raw.t",
      "create or replace function raw.native(int, int) returns int immutable language internal as 'int4mi'",
    ],
    ["select to_json(pairs), email::text from raw.typed", "alter type raw.state rename value 'paid' to 'settled'"],
    ["select to_json(pairs) from raw.typed", "alter type raw.pair rename attribute a to b"],
    ["select enum_first(null::raw.state)::text from raw.t", "alter type raw.state add value 'new' before 'paid'"],
    ["select name::raw.code::text from raw.t", "alter domain raw.code add check (value <> 'a')"],
    ["select name::raw.code::text from raw.t", "alter domain raw.code rename to old; create domain raw.code as char"],
    [
      "select name < 'B' collate raw.sorting as x from raw.t",
      'drop collation raw.sorting; create collation raw.sorting from "und-x-icu"',
    ],
    ["select date_trunc('day', at), at::date as day, to_char(at, 'YYYY') from raw.t", "set timezone = 'Asia/Tokyo'"],
    ["select at::text from raw.t", "set datestyle = German"],
  ])("of `%s` holds until `%s`", async ([query, change]) => {
    const { db, connection, holds } = await build(query);
    await db.run("analyze raw.t; create table raw.unrelated (); grant select on raw.t to public");
    expect(await holds()).toBe(true);
    await (change.startsWith("set ") ? connection.query(change) : db.run(change));
    expect(await holds()).toBe(false);
  });

  test.for([
    "select raw.f(id, id) from raw.t",
    "select id operator(raw.+) id as x from raw.t",
    "table raw.calling",
    "table raw.timed",
    "table raw.secured",
    "select last_value from raw.counter",
    "select relname from pg_class",
    "select id from raw.t tablesample bernoulli (50)",
    ...[
      "now()",
      "current_date",
      "date 'today'",
      "age(at)",
      "random()",
      "session_user",
      "current_setting('work_mem')",
    ].map((value) => `select ${value} as x from raw.t`),
  ])("is not taken of `%s`", async (query) => {
    expect((await build(query)).prints).toBeUndefined();
  });

  test("does not hold after a row came and went, which a build may have read", async () => {
    const { db, holds } = await build("table raw.t");
    await db.run("insert into raw.t values (2); delete from raw.t where id = 2");
    await expect.poll(holds, { timeout: 10_000 }).toBe(false);
  });

  test("by oids alone, as earlier versions took it, proves nothing", async () => {
    const { db, prints, holds } = await build("table raw.t");
    const oid = await db.value("select 'analytics.built'::regclass::oid");
    expect(await holds({ [oid]: prints[`rows ${oid}`] })).toBe(false);
  });
});

test.for([
  ["'a' collate any_case", "'A' collate any_case"],
  ["array['a' collate any_case]", "array['A' collate any_case]"],
  ["'a'::text", `'a' collate "C"`],
  [`'a' collate "POSIX"`, `'a' collate "C"`],
  ["'a'::citext", "'A'::citext"],
  ["1.0", "1.00"],
  ["array[1.0]", "array[1.00]"],
  ["0::float8", "'-0'::float8"],
  ["0.1::float8", "0.10000000000000002::float8"],
  ["array[0::float8]", "array['-0'::float8]"],
  ["point(0.1, 0)", "point(0.10000000000000002, 0)"],
  ["interval '1 day'", "interval '24 hours'"],
  ["'a'::bpchar", "'a '::bpchar"],
  [`'{"a":1}'::json`, `'{"a": 1}'::json`],
  ["'1.0'::jsonb", "'1.00'::jsonb"],
  ["null::json", "'null'::json"],
])("a delta tells %s from %s", async ([before, after]) => {
  const { connection } =
    await open(`${anyCase}; create extension citext; create table before as select 1 as id, ${before} as value;
    create table same as table before; create table after as select 1 as id, ${after} as value`);
  await inTransaction(connection, async () => {
    await connection.query("set local extra_float_digits = 0");
    for (const name of ["same", "after"])
      for (const keys of [[], [["id"]], [["value"]]]) {
        const pair = { before: { schema: "public", name: "before" }, after: { schema: "public", name } };
        const known = { keys, within: everything };
        const bench = workbenchOn(connection);
        const tables = { before: await tableAt(connection, pair.before), after: await tableAt(connection, pair.after) };
        const counts = await compareRows(bench, tables, commonColumns(bench, Object.values(tables)), known);
        for (const diff of [undefined, { ...counts, ignored: [] }]) {
          const { rows, columns } = await measureDelta(bench, tables, { ...known, diff });
          expect(rows || columns.has("value"), JSON.stringify([name, keys, diff])).toBe(name === "after");
        }
      }
  });
});

describe("a reader is built", () => {
  const parent = (value: string) => ({ "models/parent.sql": table(`select 1 as id, ${value} as value`) });
  const setup = `create schema raw; create function raw.peek(int, int) returns int language plpgsql
      as 'begin return (select value from analytics.parent); end';
    create operator raw.+ (leftarg = int, rightarg = int, function = raw.peek);
    do $$ begin execute format('alter database %I set extra_float_digits = 0', current_database()); end $$`;

  test.for([
    [
      "when a constant changes beyond what the session prints",
      "value",
      "'0.1'::float8",
      "'0.10000000000000002'::float8",
    ],
    ["when a collation changes", "value < 'B'", "'a'::text", `'a' collate "und-x-icu"`],
    ["when an operator's function may read the change", "case when id = 2 then id operator(raw.+) id end", "1", "2"],
  ])("%s", async ([, reading, before, after]) => {
    const child = table(`select ${reading} as x from {{ ref('parent') }}`);
    const shop = await createShop({ ...parent(before), "models/child.sql": child }, { setup });
    await shop.must("publish");
    shop.write(parent(after));
    for (const command of ["check", "publish"] as const)
      expect(statuses(await shop.must(command))).toEqual({ parent: "success", child: "success" });
  });
});

test("a collation is no change of schema for an incremental table", async () => {
  const facts = (status: string) => ({
    "models/facts.sql": incremental(
      "unique_key='order_id', on_schema_change='fail'",
      `select order_id, ${status}, updated_at from ${orders} ${lookback}`,
    ),
  });
  const shop = await createShop(facts("status"));
  await shop.must("publish");
  shop.write(facts('status collate "C" as status'));
  expect(kinds(await shop.must("check"))).toEqual([]);
  await shop.must("publish");
});
