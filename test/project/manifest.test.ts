import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { loadProfile, loadProject, openProject } from "../../src/project/index.ts";
import { comparable } from "./comparable.ts";
import { invocation, load, PROJECT, prod, resolve, targetNamed } from "./scratch.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

async function open(path) {
  const project = await loadProject(openProject({ projectDir: here(path), env: {}, invocation, log() {} }));
  const profile = await loadProfile({ project, env: {}, mask() {} });
  return (name) => project.resolve(profile.target(name)).manifest;
}

describe("the manifest equals dbt's", () => {
  test("for the selection cases' project", async () => {
    const dbts = JSON.parse(readFileSync(here("../conformance/selection/state/manifest.json"), "utf8"));
    const ours = (await open("../conformance/selection/base"))("prod");
    expect(comparable(ours)).toEqual(comparable(dbts));
    for (const section of ["nodes", "macros"]) {
      for (const [id, { depends_on }] of Object.entries(ours[section])) {
        expect(depends_on.macros, id).toEqual(expect.arrayContaining(dbts[section][id].depends_on.macros));
      }
    }
  });

  // orchard.jsonl is `comparable` of what dbt-core 1.11.7 wrote for `dbt parse` in orchard/.
  test("for a project of rarer features", async () => {
    const lines = readFileSync(here("orchard.jsonl"), "utf8").trim().split("\n");
    expect(comparable((await open("orchard"))("prod"))).toEqual(Object.fromEntries(lines.map((l) => JSON.parse(l))));
  });

  test("in the white space that a macro's tags take in at the ends of a file", async () => {
    const { manifest, project } = await resolve({
      "macros/m.sql": "\n\n{%- macro m() -%}1{%- endmacro -%}\n{% macro n() %}{% endmacro -%}\n",
    });
    expect(Object.values(manifest.macros).map(({ macro_sql }) => macro_sql)).toEqual([
      "{%- macro m() -%}1{%- endmacro -%}\n",
      "{% macro n() %}{% endmacro -%}",
    ]);
    expect(project.locate("macro.shop.m")).toEqual({ file: "macros/m.sql", line: 3 });
  });

  test("in how it stores grants, which depends on which of dbt's parsers reads the model", async () => {
    const call = "{{ config(materialized='table', grants={'select': 'a'}) }}";
    const { manifest } = await resolve({ "models/a.sql": call, "models/b.sql": `${call}{% if 1 %}{% endif %}` });
    expect(manifest.nodes["model.shop.a"].unrendered_config.grants).toEqual({ select: ["a"] });
    expect(manifest.nodes["model.shop.b"].unrendered_config.grants).toEqual({ select: "a" });
  });

  test("in that None does not undo a setting of dbt_project.yml", async () => {
    const { manifest } = await resolve({
      "dbt_project.yml": `${PROJECT}models: {+full_refresh: false, +schema: marts}`,
      "models/a.sql": "{{ config(full_refresh=none, schema=none) }}",
    });
    expect(manifest.nodes["model.shop.a"]).toMatchObject({ schema: "analytics", config: { full_refresh: false } });
  });
});

describe("a second target", () => {
  test.each(["orchard", "../conformance/selection/base"])("gives what it would give alone, in %s", async (path) => {
    const both = await open(path);
    const first = both("prod");
    const firstAsItWas = structuredClone(first);
    expect(both("ci")).toEqual((await open(path))("ci"));
    expect(first).toEqual(firstAsItWas);
  });

  test.each([
    ["target", "target.schema"],
    ["this", "this.schema"],
    ["this as text", "this | string"],
    ["schema", "schema"],
    ["model", "model.schema"],
    ["a macro", "where()"],
    ["a var", "var('where')"],
    ["an attribute of a ref", "ref('b').schema"],
    ["a ref as text", "'' ~ ref('b')"],
    ["a ref as a value", "ref('b')"],
    ["context", "context['target'].schema"],
  ])("renders again what read it through %s", async (_, expression) => {
    const { project } = await load({
      "dbt_project.yml": `${PROJECT}vars: {where: "{{ target.schema }}"}`,
      "macros/where.sql": "{% macro where() %}{{ target.schema }}{% endmacro %}",
      "models/a.sql": `{{ config(meta={'seen': ${expression}}) }}`,
      "models/b.sql": "select 1",
    });
    project.resolve(prod);
    const { meta } = project.resolve(targetNamed("ci", "branch")).manifest.nodes["model.shop.a"];
    expect(JSON.stringify(meta)).toContain("branch");
  });

  test("does not render again what did not read it", async () => {
    const { project, logged } = await load({
      "models/a.sql": "{{ print('a') }} select * from {{ ref('b') }}",
      "models/b.sql": "{{ print('b for ' ~ target.name) }}",
      "models/p.yml": "models: [{name: a, description: \"{{ print('yaml') }}\"}]",
    });
    project.resolve(prod);
    project.resolve(targetNamed("ci"));
    expect(logged).toEqual(["yaml", "a", "b for prod", "b for ci"]);
  });

  test("keeps a test that was off for the first, with its model", async () => {
    const { project } = await load({
      "models/a.sql": "{{ config(enabled=target.name != 'prod') }}",
      "tests/of_a.sql": "select * from {{ ref('a') }}",
    });
    const enabled = [prod, targetNamed("ci")].map((target) => Object.keys(project.resolve(target).manifest.nodes));
    expect(enabled).toEqual([[], ["model.shop.a", "test.shop.of_a"]]);
  });

  test("can enable another file of the same name", async () => {
    const { project } = await load({
      "models/live/a.sql": "{{ config(enabled=target.name == 'prod') }}",
      "models/mock/a.sql": "{{ config(enabled=target.name != 'prod') }}",
    });
    const [first, second] = [prod, targetNamed("ci")].map((target) => project.resolve(target).environment);
    expect([first, second].map((each) => each.locate("model.shop.a").file)).toEqual([
      "models/live/a.sql",
      "models/mock/a.sql",
    ]);
  });

  test("asks generate_schema_name again for each node that it looks at", async () => {
    const { manifest } = await resolve({
      "macros/s.sql": "{% macro generate_schema_name(custom, node) %}{{ custom or node.fqn[1] }}{% endmacro %}",
      "models/x/a.sql": "",
      "models/y/b.sql": "",
    });
    expect(Object.values(manifest.nodes).map(({ schema }) => schema)).toEqual(["x", "y"]);
  });
});

test("on-run hooks are operations, in order", async () => {
  const { manifest, project } = await resolve({
    "dbt_project.yml": `${PROJECT}on-run-end:\n  - select 1\n  - select 2`,
  });
  expect(manifest.nodes["operation.shop.shop-on-run-end-1"]).toMatchObject({
    tags: ["on-run-end"],
    index: 1,
    raw_code: "select 2",
  });
  expect(project.locate("operation.shop.shop-on-run-end-1")).toEqual({ file: "dbt_project.yml", line: 5 });
});

test("a package's files are found and named from the project folder", async () => {
  const { manifest, project } = await resolve({
    "dbt_packages/folder/dbt_project.yml": "name: kit",
    "dbt_packages/folder/seeds/s.csv": "a\n1\n",
  });
  expect(readFileSync(project.pathOf(manifest.nodes["seed.kit.s"]), "utf8")).toBe("a\n1\n");
  expect(project.locate("seed.kit.s").file).toBe("dbt_packages/folder/seeds/s.csv");
});

test("a test of a model that does not exist is disabled, with one warning", async () => {
  const { project, logged } = await load({ "models/p.yml": "models:\n  - name: gone\n    data_tests: [unique]" });
  project.resolve(targetNamed("ci"));
  const { manifest } = project.resolve(prod);
  expect([Object.keys(manifest.nodes).length, Object.keys(manifest.disabled).length]).toEqual([0, 1]);
  expect(logged).toEqual([
    "Warning: models/p.yml, line 2 describes a model 'gone' that does not exist.",
    "Warning: the test in models/p.yml, line 3 is off: ref('gone') names no model, seed or snapshot.",
  ]);
});

test.each([
  ["model: []", "Warning: 'model' in models/p.yml, line 1 means nothing to dbt. Did you mean 'models'?"],
  [
    "sources: [{name: s, overrides: kit}]",
    "Warning: models/p.yml, line 1 overrides a source kit.s that does not exist.",
  ],
])("what has no effect is named: %s", async (yaml, message) => {
  expect((await resolve({ "models/p.yml": yaml })).logged).toEqual([message]);
});
