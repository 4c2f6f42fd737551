import { expect, test } from "vitest";
import { irreversibleCall, splitStatements } from "../../src/sql/statements.ts";

test.each([
  ["begin", "begin-or-commit", []],
  ["start transaction", "begin-or-commit", []],
  ["END", "begin-or-commit", []],
  ["abort", "rollback", []],
  ["prepare transaction 'x'", "rollback", []],
  ["rollback to savepoint s", "opaque", []],
  ["select 'delete from a.t' as \"update\" from a.t", "query", []],
  ["with x as (select 1) select * from x", "query", []],
  ["show search_path", "query", []],
  ["set local work_mem = '1GB'", "session", []],
  ["create temp table t as select 1", "session", ["t"]],
  ["insert into pg_temp.t values (1)", "session", ["pg_temp.t"]],
  ["grant select on a.t to reader", "privileges", []],
  ["alter default privileges in schema a grant select on tables to reader", "privileges", []],
  ["vacuum analyze a.t, u", "no-transaction", ["a.t", "u"]],
  ["create index concurrently on a.t (id)", "no-transaction", ["a.t"]],
  ["drop index concurrently a.i", "no-transaction", ["a.i"]],
  ["analyze a.t", "analyze", ["a.t"]],
  ["/* select */ INSERT INTO A.T select * from b.u", "rows", ["a.t"]],
  ['update "Größe"."Bücher" set n = 1', "rows", ["Größe.Bücher"]],
  ["delete from ÄB using b.u", "rows", ["Äb"]],
  ["merge into db.a.t using b.u on true when matched then delete", "rows", ["a.t"]],
  ["with gone as (delete from a.t returning *) select * from gone", "rows", ["a.t"]],
  ["with gone as (delete from a.t returning *) insert into b.u select * from gone", "rows", ["b.u", "a.t"]],
  // The temporary table must not hide the write to a lasting one.
  ["with gone as (delete from a.t returning *) insert into pg_temp.u select * from gone", "rows", ["pg_temp.u", "a.t"]],
  ["create index on a.t (id)", "accessory", ["a.t"]],
  ["drop index if exists a.i", "accessory", ["a.i"]],
  ["alter table a.t add primary key (id)", "accessory", ["a.t"]],
  ["comment on column a.t.c is '日本語'", "accessory", ["a.t"]],
  ["create policy p on a.t using (true)", "accessory", ["a.t"]],
  ["drop policy p on a.t", "accessory", ["a.t"]],
  ["create table a.t (id int)", "create", ["a.t"]],
  ["create table a.t as select * from b.u", "create", ["a.t"]],
  ["select * into a.t from b.u", "create", ["a.t"]],
  ["create function f() returns void begin atomic delete from a.t; end", "create", []],
  ["alter table a.t add column c int", "alter", ["a.t"]],
  ["alter table a.t rename to u", "alter", ["a.t"]],
  ["drop table a.t, u", "alter", ["a.t", "u"]],
  ["drop function a.f(int)", "alter", ["a.f"]],
  ["truncate a.t, b.u", "alter", ["a.t", "b.u"]],
  ["create or replace view a.v as select * from b.u", "alter", ["a.v"]],
  ["call a.p()", "opaque", []],
  ["do $$ begin delete from a.t; end $$", "opaque", []],
  ["delete frm a.t", "opaque", []],
])("%s: %s", (sql, effect, targets) => {
  const found = splitStatements(sql).map((statement) => ({
    effect: statement.effect,
    targets: statement.targets.map(({ schema, name }) => (schema ? `${schema}.${name}` : name)),
  }));
  expect(found).toEqual([{ effect, targets }]);
});

test.each([
  ["", []],
  [" ;\n; ", []],
  ["-- nothing; at all", []],
  ["select 1; select 2;", ["select 1", "select 2"]],
  ["select 'é;😀'; select \"日;本\";\nselect 3", ["select 'é;😀'", 'select "日;本"', "select 3"]],
  ["select $x$ ; $$ ; $x$; select E'\\';'", ["select $x$ ; $$ ; $x$", "select E'\\';'"]],
  ["select /* ; /* ; */ ; */ 1; select 2", ["select /* ; /* ; */ ; */ 1", "select 2"]],
  ["select 1; selct 2", ["select 1; selct 2"]],
  ["select 1; select 'é", ["select 1; select 'é"]],
])("%j is cut into %j", (script, statements) => {
  expect(splitStatements(script).map(({ sql }) => sql)).toEqual(statements);
});

test.each([
  ["select pg_catalog.setval('s', 1)", "setval"],
  ["do $$ begin perform SETVAL ('s', 1); end $$", "setval"],
  ["copy t to 'out.csv'", "copy to a file or a program"],
  ["copy t from 'in.csv'", undefined],
  ["select 'setval(1)' as setval", undefined],
])("what no rollback undoes in %s: %s", (sql, call) => {
  expect(splitStatements(sql).map(irreversibleCall)).toEqual([call]);
});
