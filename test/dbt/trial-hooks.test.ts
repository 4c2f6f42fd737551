import { expect, test } from "vitest";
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
  const [tried] = trialManifest({ manifest, file: undefined }, node, options).entries;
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
  ["insert into log values (1);", "not built"],
  ["do $$ begin drop table log; end $$;", "not built"],
])("with the sql_header %s, hooks are %s", (sql_header, expected) => {
  expect(treatment({ sql_header })).toBe(expected);
});
