import { expect, test } from "vitest";
import { maySend } from "../../src/warehouse/dbt/trial-hooks.ts";
import { trialManifest, whyNotBuilt, whyNotRun } from "../../src/warehouse/dbt/trial-node.ts";
import { mayWriteRows } from "../../src/warehouse/writing-hooks.ts";
import { macro, manifestOf, model } from "../plan/manifests.ts";

test.each([
  ["grant select on {{ this }} to reader; analyze {{ this }} -- then delete", false],
  ["comment on table {{ this }} is 'built; never updated'", false],
  ["create unique index {{ this.name }}_id on {{ this }} (id)", false],
  ["{% if target.name == 'prod' %} vacuum {{ this }} {% endif %}", false],
  ["grant select on table {{ this }} to role reader;", false],
  ["grant select on table {{ this }} to role reader; delete from t", true],
  ["grant select on {{ this }} to {{ var('role') }}", true],
  ["grant select on {{ this }} to {{ 'r; delete from t' }}", true],
  ["{% if clean() %} analyze {{ this }} {% endif %}", true],
  ["{% if is_incremental() %} analyze {{ this }} {% else %} truncate t {% endif %}", true],
  ["{% for t in [1] %} analyze t {% endfor %}", true],
  ["-- {{ clean() }}", true],
  ["select tidy()", true],
  ["set timezone = 'UTC'", true],
  ["analyze {{ this", true],
])("whether the hook %s may write rows is %s", (sql, expected) => {
  expect(mayWriteRows({ sql, transaction: true })).toBe(expected);
});

const macros = [
  macro("audit", "{# no delete #} insert into {{ target.schema }}.log values ('{{ this }}') -- nor update\n"),
  macro("fill", "insert into {{ kwargs.table }} values (0)"),
  macro("clean", "delete from {{ this }}"),
  macro("zone", "{% set name = 'UTC' %} set timezone = '{{ name }}'"),
];

function treatment(config): string {
  const manifest = manifestOf([...macros, model("a", [], { config: { materialized: "incremental", ...config } })]);
  const node = manifest.nodes["model.shop.a"];
  if (whyNotBuilt(manifest, node)) return "not built";
  if (whyNotRun(manifest, node)) return "not replayed";
  const options = { kind: "own", at: { schema: "s", name: "t", sql: "s.t" }, inputs: new Map(), config: {} };
  const { tried } = trialManifest({ manifest, file: undefined }, node, options);
  return tried.config["pre-hook"].length > 0 ? "run" : "left out";
}

test.each([
  ["set timezone = 'UTC'", "run"],
  ["/* old rows */ delete from {{ this }} where note = ';' and day < '{{ var('day') }}'", "run"],
  ["{% if is_incremental() %} truncate {{ this }} {% endif %}", "run"],
  ["update {{ this }} set day = date_sub(current_date(), interval 3 day)", "run"],
  ["insert into {{ ref('log') }} values ('{{ this }}', 'update')", "left out"],
  ["alter table {{ this }} add primary key (id)", "left out"],
  ["drop table if exists scratch", "left out"],
  ["{{ audit() }}", "left out"],
  ["with gone as (delete from other returning *) insert into {{ this }} select * from gone", "not replayed"],
  ["delete from {{ this }}_old", "not replayed"],
  ["delete from {{ this ~ '_old' }}", "not replayed"],
  ["truncate {{ this }}, other", "not replayed"],
  ["update other set n = 1", "not replayed"],
  ["insert into {{ this.schema }}.{{ this.name }} values (0)", "not replayed"],
  ["insert into analytics.a values (0)", "not replayed"],
  ["drop table if exists {{ this }}", "not replayed"],
  ["call tidy()", "not replayed"],
  ["{{ clean() }}", "not replayed"],
  ["{{ fill(table=this) }}", "not replayed"],
  ["{{ zone() }}", "not built"],
  ["select set_config('timezone', 'UTC', false)", "not built"],
  ["use warehouse large", "not built"],
])("in a trial, the pre-hook %s is %s", (sql, expected) => {
  expect(treatment({ "pre-hook": [{ sql, transaction: true }] })).toBe(expected);
});

test.each([
  ["set timezone = 'UTC'; -- do not delete", "left out"],
  ["create temp function twice(n int64) as (n * 2);", "left out"],
  ["create function pg_temp.twice(n int) returns int language sql as 'select n * 2';", "left out"],
  ["alter session set week_start = 1; set (a, b) = (1, 2);", "left out"],
  ["insert into log values (1);", "not built"],
  ["create or replace function other.rate() returns int language sql as 'select 2';", "not built"],
  ["create table if not exists other.scratch (a int);", "not built"],
  ["create temp function twice(n int64) as (n * 2); create table other.t (n int64);", "not built"],
  ["select tidy();", "not built"],
  ["do $$ begin drop table log; end $$;", "not built"],
])("with the sql_header %s, hooks are %s", (sql_header, expected) => {
  expect(treatment({ sql_header })).toBe(expected);
});

test.each([
  [{ sql: "select max(day) from a.b where note = 'delete'" }, true],
  [{ sql: "select * except (n) from `a`.`b` qualify n = 1;" }, true],
  [{ sql: "describe table a.b" }, true],
  [{ sql: "update a.b set n = 1" }, false],
  [{ sql: "with gone as (delete from a.b returning *) select * from gone" }, false],
  [{ sql: "select * into a.c from a.b" }, false],
  [{ sql: "select * from `a`.`b`; drop table `a`.`b`" }, false],
  [{}, false],
  [{ sql: "delete from `s`.`t` where n < 0", from: "hook" }, true],
  [{ sql: " ", from: "hook" }, true],
  [{ sql: "delete from s.t where n < 0; delete from a.b", from: "hook" }, false],
  [{ sql: "create temp table b as select * from a.b; insert into s.t select * from b", from: "materialization" }, true],
  [{ sql: "insert into a.archive select * from b", from: "materialization" }, false],
])("whether a trial may send %j is %s", (sending, expected) => {
  expect(maySend({ schema: "s", name: "t", sql: "`s`.`t`" }, sending)).toBe(expected);
});
