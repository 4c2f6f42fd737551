import { expect, test } from "vitest";
import { createShop, projectFile } from "../support/shop.ts";
import { failure, PROJECT, resolve } from "./scratch.ts";

const settings = (text) => ({ "dbt_project.yml": PROJECT + text });
const microbatch = (config) => ({
  "models/a.sql": `{{ config(materialized='incremental', incremental_strategy='microbatch', ${config}) }} select 1`,
});

test.each([
  [settings('require-dbt-version: ">=1.0.0, <1.9.0"'), /'shop' requires dbt >=1.0.0, <1.9.0/],
  [{ "dbt_packages/p/dbt_project.yml": 'name: p\nrequire-dbt-version: [">=2.0.0"]' }, /'p' requires dbt >=2.0.0/],
  [
    { ...settings("flags: {warn_error: true}"), "models/m.yml": "models: [{name: gone}]" },
    /'gone' that does not exist/,
  ],
  [
    { "selectors.yml": "selectors: [{name: s, definition: {union: [a], exclude: [b]}}]" },
    /'exclude' cannot stand beside/,
  ],
  [microbatch("begin='2024-01-01', batch_size='day'"), /no valid 'event_time'/],
  [microbatch("event_time='at', begin='soon', batch_size='day'"), /no valid 'begin'/],
  [microbatch("event_time='at', begin='2024-01-01', batch_size='week'"), /no valid 'batch_size'/],
])("refuses %j", async (files, message) => {
  expect((await failure(resolve(files))).message).toMatch(message);
});

test.each([
  settings('require-dbt-version: [">=1.3.0", "<3.0.0"]'),
  settings('require-dbt-version: "<1.9.0"\nflags: {version_check: false}'),
  settings("flags: {warn_error_options: {error: [NoNodesForSelectionCriteria], silence: [Deprecations]}}"),
  settings("models: {+dist: id, +sort: [id], +partition_by: {field: day}, +cluster_by: id, +transient: true}"),
  microbatch("event_time='at', begin='2024-01-01', batch_size='day'"),
  microbatch("event_time='at', begin=modules.datetime.datetime(2024, 1, 1), batch_size='day'"),
  {
    "models/m.yml":
      "semantic_models: [{name: s, model: ref('a')}]\nmetrics: [{name: m, type: simple, filter: \"{{ Dimension('a__b') }}\"}]",
  },
  {
    "models/p.py": "def model(dbt, session):\n  dbt.config(packages=['numpy'])\n  return dbt.ref('a').limit({'n': 1})",
  },
  {
    "macros/m.sql": "{% materialization odd, default %}{{ unknown() }}{% endmaterialization %}",
    "models/b.sql": "{{ config(materialized='odd') }}",
  },
])("accepts %j", async (files) => {
  const { manifest, logged } = await resolve({ "models/a.sql": "select 1", ...files });
  expect(["model.shop.a" in manifest.nodes, logged]).toEqual([true, []]);
});

test("a byte order mark and CRLF change nothing but the code's own line ends", async () => {
  const files = {
    ...settings("models:\n  shop:\n    +tags: [größe]\n"),
    "models/größe.sql": "-- é\nselect {{ eins() }} as größe\n",
    "macros/m.sql": "{% macro eins() -%}\n1\n{%- endmacro %}\n",
    "models/d.md": "{% docs d %}\nDie\nGröße\n{% enddocs %}\n",
    "models/s.yml":
      "models:\n  - name: größe\n    description: |\n      {{ doc('d') }}\n      mehr\n    columns:\n      - name: größe\n        data_tests: [unique]\n",
  };
  const saved = Object.entries(files).map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
  const essence = ({ manifest }) =>
    Object.values(manifest.nodes).map(({ checksum, raw_code, created_at, ...rest }) => rest);
  expect(essence(await resolve(Object.fromEntries(saved)))).toEqual(essence(await resolve(files)));
});

test("the flag indirect_selection holds unless the option is given", async () => {
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}flags: {indirect_selection: empty}`,
    "models/a.sql": "select 1",
    "tests/t.sql": "select * from {{ ref('a') }}",
  });
  const count = async (options) => (await shop.must("plan", { select: ["a"], ...options })).nodes.length;
  expect([await count({}), await count({ indirectSelection: "eager" })]).toEqual([1, 2]);
});

test("says why a variable that only production reads is needed", async () => {
  const shop = await createShop({ "models/a.sql": "select {{ env_var('RATE') if target.name == 'prod' else 1 }}" });
  expect((await shop.run("check")).error).toMatchObject({
    message: "The environment variable RATE is not set. The project reads it for the target 'prod'.",
    file: "models/a.sql",
  });
});

test("as in dbt, '-%}' takes in the white space after a macro, except at the end of the file", async () => {
  const [a, b] = ["a", "b"].map((name) => `{% macro ${name}() %}1{% endmacro -%}`);
  const { macros } = (await resolve({ "macros/m.sql": `${a}\n\n${b}\n` })).manifest;
  expect([macros["macro.shop.a"].macro_sql, macros["macro.shop.b"].macro_sql]).toEqual([`${a}\n\n`, b]);
});
