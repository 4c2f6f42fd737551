// How a project is read and compared, where a slip would be silent.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasReferenceDbt, schemaViolations } from "../support/dbt.ts";
import { createShop, projectFile, statuses, table } from "../support/shop.ts";
import { failure, PROJECT, resolve } from "./scratch.ts";

test("vars.yml gives the vars, dbt_project.yml can read them, and a change to one is deployed", async () => {
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}models: {+materialized: "{{ var('kind') }}"}`,
    "vars.yml": "vars: {rate: 2, kind: table}",
    "models/taxed.sql": "select {{ var('rate', 1) }} as n",
    "models/other.sql": "select 1 as n",
  });
  await shop.must("publish");
  expect(await shop.db.value("select n from analytics.taxed")).toBe(2);
  expect(shop.published().nodes["model.shop.other"].config.materialized).toBe("table");
  shop.write({ "vars.yml": "vars: {rate: 3, kind: table}" });
  expect(statuses(await shop.must("publish"))).toEqual({ taxed: "success" });
  expect(await shop.db.value("select n from analytics.taxed")).toBe(3);
});

const snapshot = (config: string) => ({
  "snapshots/s.sql": `{% snapshot s %}{{ config(unique_key='id', ${config}) }} select 1{% endsnapshot %}`,
});

test.each([
  [{ "vars.yml": "vars: {a: 1}", "dbt_project.yml": `${PROJECT}vars: {b: 1}` }, /Both vars.yml and dbt_project.yml/],
  [{ "models/a.sql": "{{ config({'pre_hook': 'select 1', 'pre-hook': 'select 2'}) }}" }, /both 'pre_hook' and/],
  [{ "dbt_project.yml": `${PROJECT}modles: {}` }, /'modles' means nothing/],
  [{ "dbt_project.yml": `${PROJECT}tests: {}\ndata_tests: {}` }, /Both 'tests' and 'data_tests'/],
  [snapshot("strategy='check', check_cols='id'"), /must be 'all' or a list/],
  [snapshot("strategy='timestamp', updated_at='at', check_cols=['id']"), /cannot have 'check_cols'/],
  [snapshot("strategy='check', check_cols='all', materialized='table'"), /cannot be a table/],
  [
    {
      "models/a.sql": "select 1",
      "models/a.yml":
        "models: [{name: a, constraints: [{type: primary_key}], columns: [{name: b, constraints: [{type: primary_key}]}]}]",
    },
    /several primary keys/,
  ],
])("refuses %j", async (files, message) => {
  expect((await failure(resolve(files))).message).toMatch(message);
});

test("of both spellings of a hook in YAML, the one with an underscore runs", async () => {
  const { manifest } = await resolve({
    "dbt_project.yml": `${PROJECT}models: {+post_hook: one, +post-hook: two}`,
    "models/a.sql": "select 1",
  });
  expect(manifest.nodes["model.shop.a"].config["post-hook"].map(({ sql }) => sql)).toEqual(["one"]);
});

test("a contract takes the types that dbt takes for the declared one", async () => {
  const pairs = [
    ["string", "varchar(3)", "success"],
    ["integer", "smallint", "success"],
    ["real", "float8", "success"],
    ["text[]", "varchar[]", "success"],
    ["bigint", "integer", "error"],
    ["numeric", "float8", "error"],
  ];
  const models = pairs.map(([data_type], at) => ({
    name: `m${at}`,
    config: { contract: { enforced: true } },
    columns: [{ name: "c", data_type }],
  }));
  const shop = await createShop({
    ...Object.fromEntries(pairs.map(([, given], at) => [`models/m${at}.sql`, table(`select null::${given} as c`)])),
    "models/contracts.yml": JSON.stringify({ models }),
  });
  expect(statuses(await shop.run("build"))).toEqual(Object.fromEntries(pairs.map((pair, at) => [`m${at}`, pair[2]])));
});

const layer = `
semantic_models:
  - name: sales
    model: ref('sales')
    measures: [{name: cents, agg: sum}, {name: sold, agg: count, expr: 1, create_metric: true}]
metrics:
  - {name: takings, label: Takings, type: simple, type_params: {measure: cents}, filter: "{{ Dimension('a__b') }}"}
  - {name: per_sale, label: Per sale, type: ratio, type_params: {numerator: takings, denominator: sold}}
saved_queries: [{name: daily, query_params: {metrics: [per_sale]}, exports: [{name: d, config: {export_as: view}}]}]
exposures: [{name: till, type: dashboard, owner: {name: Ana}, depends_on: ["metric('takings')"]}]
`;

test("selectors and exposures reach models through the semantic layer", async () => {
  const shop = await createShop({
    "models/sales.sql": table("select 1 as cents"),
    "models/other.sql": table("select 1"),
    "models/layer.yml": layer,
  });
  await shop.must("publish");
  expect(shop.published().parent_map).toMatchObject({
    "semantic_model.shop.sales": ["model.shop.sales"],
    "metric.shop.sold": ["semantic_model.shop.sales"],
    "metric.shop.per_sale": ["metric.shop.sold", "metric.shop.takings"],
    "saved_query.shop.daily": ["metric.shop.per_sale"],
  });
  for (const select of ["+exposure:till", "+metric:per_sale", "+saved_query:daily", "+semantic_model:sales"])
    expect(Object.keys(statuses(await shop.must("plan", { select: [select] })))).toEqual(["sales"]);
  if (hasReferenceDbt) expect(schemaViolations([join(shop.state, "manifest.json")])).toEqual([]);

  shop.write({ "models/sales.sql": table("select 2 as cents") });
  expect((await shop.must("check")).exposures).toMatchObject([
    { name: "till", through: [{ node: "model.shop.sales" }] },
  ]);
  shop.write({ "models/layer.yml": layer.replace("measure: cents", "measure: cent") });
  expect((await shop.run("plan")).error).toMatchObject({ file: "models/layer.yml", line: 7, hint: /cents/ });
});

test.each([
  ["{warn_error: true}", {}, "fail"],
  ["{warn_error_options: {error: all}}", {}, "fail"],
  ["{warn_error_options: {include: [LogTestResult]}}", {}, "fail"],
  ["{warn_error_options: {error: all, warn: [LogTestResult]}}", {}, "warn"],
  ["{warn_error_options: {error: [JinjaLogWarning]}}", {}, "warn"],
  ["{}", { DBT_WARN_ERROR: "true" }, "fail"],
  ["{warn_error: true}", { DBT_WARN_ERROR: "false" }, "warn"],
])("under the flags %s and %j, a test that warns ends as %s", async (flags, env, status) => {
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}flags: ${flags}`,
    "models/a.sql": table("select 1 as n"),
    "tests/doubt.sql": "{{ config(severity='warn') }} select * from {{ ref('a') }}",
  });
  for (const command of ["build", "check", "publish"] as const) {
    const report = await shop.run(command, {}, { env });
    expect([statuses(report).doubt, report.status]).toEqual([status, status === "fail" ? "fail" : "pass"]);
  }
  expect(await shop.relations("analytics")).toEqual(status === "fail" ? [] : ["a"]);
});

test("a variable that the CI job sets otherwise is a change for a deploy alone", async () => {
  const kind = "{{ env_var('KIND', 'view') }}";
  const files = (fallback: string) => ({
    "dbt_project.yml": `${projectFile}models: {shop: {by_project: {+materialized: "${kind}"}}}`,
    "models/by_project.sql": "select 1 as n",
    "models/by_call.sql": "{{ config(materialized=env_var('KIND', 'view')) }} select 1 as n",
    "models/by_yaml.sql": "select 1 as n",
    "models/by_source.sql": "select * from {{ source('moving', 'orders') }}",
    "models/all.yml": `models: [{name: by_yaml, config: {materialized: "${kind.replace("view", fallback)}"}}]
sources: [{name: moving, schema: "{{ env_var('RAW', 'elsewhere') }}", tables: [{name: orders}]}]`,
  });
  const shop = await createShop(files("view"));
  expect((await shop.run("publish", {}, { env: { KIND: "table", RAW: "raw" } })).status).toBe("pass");
  const selected = async (command, env = {}) => Object.keys(statuses(await shop.run(command, {}, { env }))).sort();
  expect([await selected("plan"), await selected("check")]).toEqual([[], []]);

  const state = readFileSync(join(shop.state, "manifest.json"), "utf8");
  writeFileSync(join(shop.state, "manifest.json"), state.replace("written_hashes", "unknown"));
  expect(await selected("plan")).toEqual(["by_yaml"]);
  writeFileSync(join(shop.state, "manifest.json"), state);

  shop.write(files("ephemeral"));
  expect(await selected("plan")).toEqual(["by_yaml"]);
  expect(await selected("publish", { KIND: "view", RAW: "raw" })).toEqual(["by_call", "by_project", "by_yaml"]);
});

test("--warn-error and --warn-error-options stand in for the flags", async () => {
  const shop = await createShop({ "tests/doubt.sql": "{{ config(severity='warn') }} select 1" });
  expect(statuses(await shop.run("build", { warnError: true }))).toEqual({ doubt: "fail" });
  const warnErrorOptions = "{error: [NoNodesForSelectionCriteria]}";
  expect(statuses(await shop.run("build", { warnErrorOptions }))).toEqual({ doubt: "warn" });
  expect((await shop.run("build", { warnErrorOptions, select: ["absent"] })).error?.message).toMatch(/absent/);
});

test("a hook that names a package is still production's after a change to another of that package's vars", async () => {
  const settings = (rate: number) => ({
    "dbt_project.yml": `${projectFile}vars: {shop: {rate: ${rate}}}\non-run-end: "insert into public.runs values ('shop')"`,
  });
  const shop = await createShop(
    { ...settings(1), "models/a.sql": table("select {{ var('rate') }} as n") },
    { setup: "create table public.runs (project text)" },
  );
  await shop.must("publish");
  shop.write(settings(2));
  expect((await shop.run("check")).findings).toEqual([]);
});

test("a package's entry for a seed that is disabled describes the project's seed of that name", async () => {
  const { manifest } = await resolve({
    "dbt_project.yml": `${PROJECT}seeds: {kit: {+enabled: false}}`,
    "seeds/codes.csv": "code\n1\n",
    "dbt_packages/kit/dbt_project.yml": "name: kit",
    "dbt_packages/kit/seeds/codes.csv": "code\n",
    "dbt_packages/kit/seeds/codes.yml": "seeds: [{name: codes, config: {column_types: {code: text}}}]",
  });
  expect(manifest.nodes["seed.shop.codes"].config.column_types).toEqual({ code: "text" });
});
