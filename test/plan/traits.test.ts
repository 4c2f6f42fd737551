import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hooksMayRead, mayName } from "../../src/plan/named-relations.ts";
import { readsRows } from "../../src/plan/row-readers.ts";
import { traitsOf } from "../../src/plan/traits.ts";
import { macro, manifestOf, model, node } from "./manifests.ts";

const macros = [
  macro("stamp", "now()"),
  macro("days", "{# or current_date #} 31 -- not now()\n"),
  macro("own", "{{ this }}"),
  macro("fetch", "{{ return(run_query('select 1')) }}"),
  macro("kit.postgres__region", "{{ env_var('REGION') }}"),
  macro("kit.region", "{{ adapter.dispatch('region', 'kit')() }}"),
  macro("other.snowflake__stamp", "{{ target.name }}"),
];
const vars = { shop: { until: "current_date", since: "2020-01-01", shop: { home: "{{ env_var('HOME') }}" } } };

function project(...entries) {
  const manifest = manifestOf([...macros, ...entries]);
  return { ...manifest, slim_ci: { ...manifest.slim_ci, project_vars: vars } };
}

function traits(raw_code: string, more = {}, ...others): string[] {
  const parents = others.map(({ name }) => name);
  const manifest = project(model("a", parents, { raw_code, ...more }), ...others);
  return Object.entries(traitsOf(manifest, manifest.nodes["model.shop.a"])).flatMap(([name, has]) => (has ? name : []));
}

const [clock, own, env, target, varies] = [
  "readsClock",
  "readsThis",
  "readsEnvironment",
  "readsTargetName",
  "variesByRun",
];
const all = [clock, own, env, target, varies];

const cases: [string, string[]][] = [
  ["select NOW ()", [clock]],
  ["select current_date", [clock]],
  ['select "now"()', [clock]],
  ["select timeofday()", [clock]],
  ["select /* a /* b */ -- */ now()", [clock]],
  ["select sysdate", [clock]],
  ["select 'today'::date", [clock]],
  ["select age(coalesce(born, died))", [clock]],
  ["select age(died, born), now, current_date_key", []],
  ["select '--', now()", [clock]],
  ["select $$--$$, now()", [clock]],
  ["select '{{ 1 }}', '--', now()", [clock]],
  ["select 'this target.name env_var(' as this", []],
  ["select {{ stamp() }}", [clock]],
  ["select {{ shop.stamp() }}", [clock]],
  ["select {{ context['stamp']() }}", [clock]],
  ["select {{ context.get('stamp')() }}", [clock]],
  ["select stamp, {{ days() }}", []],
  ["select {{ 'now()' }}", [clock]],
  ["{% set day = 'yesterday' %} select '{{ day }}'::date", [clock]],
  ["select {{ dbt.current_timestamp() }}", [clock]],
  ["select '{{ run_started_at }}'", [clock, varies]],
  ["{% set dates = modules.datetime %} select '{{ dates.date.today() }}'", [clock, varies]],
  ["select {{ var('until') }}", [clock]],
  ["select {{ var('since') }} as until", []],
  ["select {{ var('home') }}", [env, varies]],
  ["select {{ var('un' ~ 'til') }}", [clock, env, varies]],
  ["{% if false %} select from {{ own() }} {% endif %}", [own]],
  ["select {{ kit.region() }}", [env, varies]],
  ["select {{ kit[name]() }}", [env, varies]],
  ["select {{ render('{{ this }}') }}", [own]],
  ["select {% raw %}{{ this }}{% endraw %}", [own]],
  ["select '{{ target['name'] }}'", [target]],
  ["{% set to = target %} select '{{ to.name }}'", [target]],
  ["select from {{ target.schema }}.t", []],
  ["select {{ [1, 2] | random }}", [varies]],
  ["select {{ adapter.get_columns_in_relation(ref('b')) }}", [varies]],
  ["select {{ context['st' ~ 'amp']() }}", all],
  ["select {{ adapter.dispatch(name)() }}", all],
];

describe("a node's traits", () => {
  test.each(cases)("%s", (code, expected) => {
    expect(traits(code)).toEqual(expected);
  });

  test("are the same with any comments", () => {
    const said = fc.constantFrom(
      "now()",
      "it's",
      "current_date",
      "this",
      "env_var('A')",
      "target.name",
      "stamp()",
      '"',
    );
    const text = fc.array(said).map((words) => words.join(" "));
    const comment = fc.oneof(
      text.map((words) => `-- ${words}\n`),
      text.map((words) => `/* ${words} */`),
      text.map((words) => `{# {{ ${words} }} #}`),
    );
    const comments = fc.array(comment, { maxLength: 3 }).map((each) => each.join(" "));
    const property = fc.property(fc.constantFrom(...cases), comments, comments, ([code, expected], before, after) => {
      // The text around a `raw` block is read as a template too.
      fc.pre(!code.includes("raw"));
      expect(traits(`${before} ${code} ${after}`)).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each([
    ["a tag in a comment", "select 1 -- {{ this }}", [own]],
    ["a comment that a tag may end", "select {% if x %} -- {% endif %} now()", [clock]],
    ["a quote after a backslash", "select 'it\\'s --', now(), 'it\\'s'", [clock]],
    ["a quote in only one branch", "select {% if x %}'a{% else %}'b{% endif %}--', '--', now(), '", [clock]],
    ["a template that does not parse", "{% include 'x' %} {{ stamp() }} {{ target.name }} this", [clock, own, target]],
  ])("err towards yes for %s", (_, code, expected) => {
    expect(traits(code)).toEqual(expected);
  });

  test("count a hook for the environment, but not for the query", () => {
    const sql = "insert into log select now(), '{{ this }}', '{{ env_var('A') }}'";
    const config = { "post-hook": [{ sql, transaction: true }] };
    expect(traits(`{{ config(post_hook="${sql}") }} select 1`, { config })).toEqual([env]);
  });

  test("count a macro that both a hook and the query call", () => {
    const config = { "post-hook": [{ sql: "{{ stamp() }}", transaction: true }] };
    expect(traits(`{{ config(post_hook="{{ stamp() }}") }} select {{ stamp() }}`, { config })).toEqual([clock]);
  });

  test("count an inlined model, and a test's arguments", () => {
    const inlined = model("e", [], { raw_code: "select '{{ target.name }}'", config: { materialized: "ephemeral" } });
    expect(traits("select 1", {}, inlined)).toEqual([target]);
    expect(traits("select 1", { test_metadata: { name: "t", kwargs: { values: ["env_var('A')"] } } })).toEqual([
      env,
      "variesByRun",
    ]);
  });
});

test.each([
  ["{{ fetch() }}", true],
  ["{{ adapter.execute('select 1') }}", true],
  ["{% set db = adapter %}{{ db.execute('select 1') }}", true],
  ["{% call statement('s', fetch_result=true) %}{% endcall %}{{ load_result('s') }}", true],
  ["{% if execute %}{{ adapter.quote('a') }}{% endif %}", false],
  ["select 1 fetch first row only -- no run_query", false],
])("whether %s takes rows is %s", (template, expected) => {
  expect(readsRows(project(), [template])).toBe(expected);
});

describe("a relation", () => {
  const log = { schema: "analytics_audit", name: "log" };

  test.each([
    ['select from "analytics_audit"."log"', true],
    ["select from {{ target.schema }}_audit.log", true],
    ["select from {{ this.schema }}.LOG", true],
    ["select from {{ api.Relation.create(schema=s, identifier='log') }}", true],
    ["select from log", false],
    ["select log from other.log", false],
    ["select from {{ ref('log') }} -- was analytics_audit.log", false],
  ])("is named by %s: %s", (raw_code, expected) => {
    const manifest = project(model("a", [], { raw_code }));
    expect(mayName(manifest, manifest.nodes["model.shop.a"], ["public"])(log)).toBe(expected);
  });

  test.each([
    ["insert into {{ target.schema }}_audit.log values (1)", false],
    ["create table if not exists analytics_{{ var('since') }}.log (n int)", false],
    ["grant select on analytics_audit.log to reader", false],
    ["insert into analytics_audit.log select max(n) from log", true],
  ])("is read by the hook %s: %s", (raw_code, expected) => {
    expect(hooksMayRead(project(node("operation", "h", [], { raw_code })), log)).toBe(expected);
  });
});

test("a clock in a node's config counts if its template reads that", () => {
  const config = { materialized: "table", meta: { as_of: "now()" } };
  expect(traits("select {{ config.get('meta').as_of }}", { config })).toEqual([clock]);
  expect(traits("select {{ model.config.meta.as_of }}", { config })).toEqual([clock]);
  expect(traits("{{ config(materialized='table') }} select 1", { config })).toEqual([]);
});
