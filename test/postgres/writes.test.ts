import { expect, test } from "vitest";
import { connectPostgres } from "../../src/postgres/client.ts";
import { begin } from "../../src/postgres/transaction.ts";
import { ForbiddenWrite, queryWithin } from "../../src/postgres/writes.ts";
import { createDatabase } from "../support/postgres.ts";

const objects = (schema: string) => `
  create schema ${schema};
  create table ${schema}.t (id serial primary key, note text);
  create index t_note on ${schema}.t (note);
  create view ${schema}.v as select 1 as one;
  create materialized view ${schema}.m as select 1 as one;
  create type ${schema}.mood as enum ('calm');
  create function ${schema}.f() returns int language sql as 'select 1';
  create function ${schema}.logs() returns void language sql as 'insert into ${schema}.t (id) values (9)';`;

const statements = [
  "insert into S.t (id) values (1)",
  "with gone as (delete from S.t returning id) select count(*) from gone",
  "select S.logs()",
  "truncate S.t",
  "drop table S.t",
  "drop view S.v",
  "drop index S.t_note",
  "alter table S.t alter column note type int using 1",
  "alter table S.t rename to u",
  "alter table S.t enable row level security",
  "create policy p on S.t using (true)",
  "create table S.fresh as select 1 as one",
  "create or replace view S.v as select 2 as one",
  "create index on S.t (id, note)",
  "refresh materialized view S.m",
  "comment on table S.t is 'x'",
  "comment on function S.f() is 'x'",
  "comment on schema S is 'x'",
  "grant select on S.t to public",
  "grant select (note) on S.t to public",
  "grant usage on schema S to public",
  "do $$ begin grant select on S.t to public; exception when others then null; end $$",
  "revoke execute on function S.f() from public",
  "create function S.g() returns int language sql as 'select 1'",
  "create or replace function S.f() returns int language sql as 'select 2'",
  "drop function S.f()",
  "create type S.pair as (a int, b int)",
  "alter type S.mood add value 'cross'",
  "drop type S.mood",
  "create sequence S.counter",
  "drop schema S cascade",
];

async function guard() {
  const db = await createDatabase();
  await db.run(objects("ours") + objects("theirs"));
  const connection = await connectPostgres(db.settings);
  const isAllowed = async (sql: string) => {
    await begin(connection);
    const outcome = await queryWithin(connection, sql, ({ schema }) => schema === "ours").catch((error) => error);
    await connection.script(["rollback"]);
    if (outcome instanceof Error && !(outcome instanceof ForbiddenWrite)) throw outcome;
    return !(outcome instanceof ForbiddenWrite);
  };
  return { db, connection, isAllowed };
}

test("each kind of write is allowed inside and refused outside", async () => {
  const { connection, isAllowed } = await guard();
  for (const sql of statements) {
    const verdicts = [await isAllowed(sql.replace(/\bS\b/g, "ours")), await isAllowed(sql.replace(/\bS\b/g, "theirs"))];
    expect(verdicts, sql).toEqual([true, false]);
  }
  await connection.close();
});

test("what belongs to no schema is refused, and reading and temporary tables are not", async () => {
  const { db, connection, isAllowed } = await guard();
  const verdicts = {
    "alter default privileges grant select on tables to public": false,
    [`create role made_in_${db.name}`]: false,
    [`alter database ${db.name} set work_mem = '1MB'`]: false,
    "create schema third": false,
    "alter view ours.v rename to w": true,
    "create table ours.copy as select * from theirs.t": true,
    "create view ours.over as select * from theirs.t": true,
    "create table ours.child (id int references theirs.t)": false,
    "do $$ begin create temp table x (a text primary key); drop table x; end $$": true,
    "create temp table scratch as select * from theirs.t": true,
    "set work_mem = '2MB'": true,
    "do $$ begin create table ours.wide (a text); grant select on theirs.t to public; end $$": false,
    "do $$ begin create table ours.narrow (a int); grant usage on type theirs.mood to public; end $$": false,
  };
  for (const [sql, expected] of Object.entries(verdicts)) expect(await isAllowed(sql), sql).toBe(expected);
  expect(await isAllowed("alter sequence theirs.t_id_seq restart")).toBe(false);
  await db.run("create table theirs.movable ()");
  expect(await isAllowed("alter table theirs.movable set schema ours")).toBe(false);
  await connection.close();
});

test("making a relation is judged without reading the catalog of all relations", async () => {
  const { db, connection } = await guard();
  // Enough for Postgres to prefer an index where there is one.
  await db.run(`do $$ begin for n in 1..1000 loop execute format('create view theirs.v%s as select', n); end loop; end $$;
    analyze pg_class, pg_type`);
  const scans = async () =>
    (
      await connection.query(
        "select sum(seq_scan) from pg_stat_xact_sys_tables where relname in ('pg_class', 'pg_type', 'pg_attribute')",
      )
    ).rows;
  await begin(connection);
  const before = await scans();
  for (const made of ["table ours.a as select 1", "table ours.b as select 'x'::text", "view ours.c as select 1"])
    await queryWithin(connection, `create ${made}`, () => true);
  expect(await scans()).toEqual(before);
  await connection.close();
});
