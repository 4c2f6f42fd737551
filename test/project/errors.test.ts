import { expect, test } from "vitest";
import { loadProject, openProject } from "../../src/project/index.ts";
import { failure, invocation, PROJECT, resolve, writeFiles } from "./scratch.ts";

const A = "model.shop.a";
const properties = (yaml) => ({ "models/a.sql": "select 1", "models/p.yml": yaml });
const kit = (name, files) =>
  Object.fromEntries(
    Object.entries({ "dbt_project.yml": `name: ${name}`, ...files }).map(([path, text]) => [
      `dbt_packages/${name}/${path}`,
      text,
    ]),
  );

// Name, files, then the place, message, node and hint.
const FAULTS = [
  [
    "a misspelt ref",
    { "models/a.sql": "\n\nselect *\nfrom {{ ref('odrers') }}", "models/orders.sql": "" },
    "models/a.sql:4",
    "ref('odrers') names no model, seed or snapshot.",
    A,
    "Did you mean 'orders'?",
  ],
  [
    "a ref to a disabled model",
    { "models/a.sql": "{{ ref('b') }}", "models/b.sql": "{{ config(enabled=false) }}" },
    "models/a.sql:1",
    "names a model that is disabled",
    A,
  ],
  ["a ref without quotes", { "models/a.sql": "\n{{ ref(orders) }}" }, "models/a.sql:2", "ref() takes the name", A],
  [
    "an ambiguous ref",
    {
      "models/a.sql": "{{ ref('b') }}",
      ...kit("x", { "models/b.sql": "" }),
      ...kit("y", { "models/b.sql": "{{ config(alias='c') }}" }),
    },
    "models/a.sql:1",
    "could be model.x.b or model.y.b",
    A,
  ],
  [
    "a ref to a private model",
    {
      ...properties("groups: [{name: g, owner: {name: G}}]\nmodels: [{name: a, group: g, access: private}]"),
      "models/b.sql": "{{ ref('a') }}",
    },
    "models/b.sql:1",
    "private to the group 'g'",
  ],
  [
    "a misspelt source",
    {
      ...properties("sources: [{name: raw, tables: [name: orders]}]"),
      "models/a.sql": "--\n{{ source('raw', 'order') }}",
    },
    "models/a.sql:2",
    "names no source",
    A,
    "Did you mean 'raw.orders'?",
  ],
  [
    "an exposure of a missing model",
    properties("exposures:\n- name: e\n  type: ml\n  owner: {name: O}\n  depends_on:\n  - ref('zzz')"),
    "models/p.yml:6",
    "ref('zzz') names no",
  ],
  [
    "a unit test of a missing model",
    properties("unit_tests:\n- {name: t, model: b, given: [], expect: {rows: []}}"),
    "models/p.yml:2",
    "which is not a model",
  ],
  [
    "a cycle",
    { "models/a.sql": "--\n{{ ref('b') }}", "models/b.sql": "{{ ref('c') }}", "models/c.sql": "{{ ref('a') }}" },
    "models/a.sql:2",
    "a -> b -> c -> a",
    A,
  ],
  [
    "two models of one name",
    { "models/a.sql": "", "models/x/a.sql": "" },
    "models/x/a.sql:1",
    "already defined in models/a.sql",
    A,
  ],
  [
    "a model and a seed of one name",
    { "models/a.sql": "{{ config(schema='s') }}", "seeds/a.csv": "x" },
    "seeds/a.csv:1",
    "models/a.sql is also named 'a'",
  ],
  [
    "two models of one relation",
    { "models/a.sql": "", "models/b.sql": "{{ config(alias='a') }}" },
    "models/b.sql:1",
    "would both be built as analytics.a",
    "model.shop.b",
  ],
  [
    "two macros of one name",
    { "macros/m.sql": "{% macro m() %}{% endmacro %}\n{% macro m() %}{% endmacro %}" },
    "macros/m.sql:2",
    "already defined in macros/m.sql, line 1",
  ],
  [
    "a repeated test",
    properties("models:\n- name: a\n  tests:\n  - unique\n  - unique"),
    "models/p.yml:5",
    "already defined in models/p.yml, line 4",
  ],
  ["a model described twice", properties("models:\n- name: a\n- name: a"), "models/p.yml:3", "already described", A],
  ["broken YAML", properties("models:\n  - name: a\n   columns: []"), "models/p.yml:3", "Invalid YAML"],
  [
    "an unquoted template in YAML",
    properties("models:\n  - name: a\n    description: {{ doc('a') }}"),
    "models/p.yml:3",
    "Invalid YAML",
  ],
  [
    "a mapping where a list belongs",
    properties("version: 2\nmodels:\n  a: {}"),
    "models/p.yml:2",
    "'models' must be a list, not a mapping",
  ],
  [
    "a column that YAML reads as a boolean",
    properties("models:\n- name: a\n  columns:\n  - name: on"),
    "models/p.yml:4",
    "'name' must be text",
  ],
  [
    "test arguments with too little indent",
    properties("models:\n- name: a\n  tests:\n  - accepted_values:\n    values: [1]"),
    "models/p.yml:4",
    "one name with its arguments",
  ],
  [
    "a missing docs block",
    properties("models:\n- name: a\n  description: \"{{ doc('d') }}\""),
    "models/p.yml:3",
    "No docs block is named 'd'",
  ],
  [
    "a wrong freshness period",
    properties("sources:\n- name: s\n  freshness:\n    warn_after: {count: 1, period: week}\n  tables: [name: t]"),
    "models/p.yml:4",
    "'period' cannot be 'week'",
  ],
  ["broken Jinja in a model", { "models/a.sql": "\nselect\n{{ 1 + }}" }, "models/a.sql:3", "", A],
  [
    "broken Jinja in an unused macro",
    { "macros/m.sql": "\n{% macro m() %}\n{{ 1 + }}{% endmacro %}" },
    "macros/m.sql:3",
    "",
  ],
  [
    "broken Jinja in a hook",
    { "models/a.sql": '{{ config(post_hook="{{ 1 + }}") }}' },
    "models/a.sql:1",
    'In the hook "{{ 1 + }}"',
    A,
  ],
  [
    "an error inside a macro",
    {
      "models/a.sql": "{{ m() }}",
      "macros/m.sql": "{% macro m() %}\n{{ exceptions.raise_compiler_error('no') }}{% endmacro %}",
    },
    "macros/m.sql:2",
    "no",
    A,
  ],
  ["a missing var", { "models/a.sql": "--\n{{ var('v') }}" }, "models/a.sql:2", "The var 'v' is not set", A],
  [
    "a missing variable",
    { "dbt_project.yml": `${PROJECT}models:\n  +schema: "{{ env_var('S') }}"`, "models/a.sql": "" },
    "dbt_project.yml:4",
    "S is not set",
  ],
  [
    "a secret in a model",
    { "models/a.sql": "{{ env_var('DBT_ENV_SECRET_X') }}" },
    "models/a.sql:1",
    "only in profiles.yml",
    A,
  ],
  [
    "a secret in properties",
    properties("models:\n- name: a\n  meta: {x: \"{{ env_var('DBT_ENV_SECRET_X') }}\"}"),
    "models/p.yml:3",
    "only in profiles.yml",
  ],
  [
    "config of the wrong type in dbt_project.yml",
    { "dbt_project.yml": `${PROJECT}models:\n  shop:\n    +enabled: "false"`, "models/a.sql": "" },
    "dbt_project.yml:5",
    "'enabled' must be true or false",
  ],
  [
    "config of the wrong type in a model",
    { "models/a.sql": "{{ config(unique_key=1) }}" },
    "models/a.sql:1",
    "'unique_key' must be text",
    A,
  ],
  [
    "a snapshot with no strategy",
    { "snapshots/s.sql": "\n{% snapshot s %}select 1{% endsnapshot %}" },
    "snapshots/s.sql:2",
    "has no 'strategy'",
  ],
  ["an unknown group", { "models/a.sql": "{{ config(group='g') }}" }, "models/a.sql:1", "No group is named 'g'", A],
  [
    "an empty schema name",
    { "models/a.sql": "", "macros/s.sql": "{% macro generate_schema_name(c, n) %} {% endmacro %}" },
    "macros/s.sql:1",
    "an empty schema",
    A,
  ],
  ["a file in Latin-1", { "models/a.sql": Buffer.from("select\n'é'", "latin1") }, "models/a.sql:2", "not UTF-8"],
  ["a file in UTF-16", properties(Buffer.from("models: []", "utf16le")), "models/p.yml:1", "not UTF-8"],
  [
    "a fault in a package",
    kit("x", { "models/b.sql": "{{ ref('zzz') }}" }),
    "dbt_packages/x/models/b.sql:1",
    "names no",
    "model.x.b",
  ],
  [
    "a selector that uses a later one",
    { "selectors.yml": "selectors:\n- name: a\n  definition: {method: selector, value: b}" },
    "selectors.yml:3",
    "No selector named 'b'",
  ],
  ["a function with no properties", { "functions/f.sql": "1" }, "functions/f.sql:1", "no return type"],
];

test.each(FAULTS.map(([name, ...rest]) => [name, rest]))("%s", async (_, [files, place, message, node, hint]) => {
  const error = await failure(resolve(files, { env: { DBT_ENV_SECRET_X: "hunter2" } }));
  expect(`${error.name} ${error.file}:${error.line}`).toBe(`ProjectError ${place}`);
  expect(error.message).toContain(message);
  if (node) expect(error.node).toBe(node);
  if (hint) expect(error.hint).toBe(hint);
  expect(JSON.stringify(error)).not.toContain("hunter2");
});

test.each([
  [
    "no project",
    () => loadProject(openProject({ projectDir: writeFiles({}), env: {}, invocation, log() {} })),
    "no dbt_project.yml",
  ],
  ["--vars that is not a mapping", () => resolve({}, { vars: "days:3" }), "--vars must be a YAML mapping"],
  ["--vars that is not YAML", () => resolve({}, { vars: "{a: " }), "--vars must be a YAML mapping"],
])("%s is a fault of set-up", async (_, work, message) => {
  expect(await failure(work)).toMatchObject({ name: "SetupError", message: expect.stringContaining(message) });
});

test.each([
  ["a model", { "models/a.sql": "{{ env_var('RATE') }}" }],
  ["a hook", { "models/a.sql": `{{ config(post_hook="{{ env_var('RATE') }}") }}` }],
  [
    "dbt_project.yml",
    { "models/a.sql": "", "dbt_project.yml": `name: shop\nmodels:\n  +schema: "{{ env_var('RATE') }}"` },
  ],
])("an error names the variable that %s lacks", async (_, files) => {
  expect(await failure(() => resolve(files))).toMatchObject({ unsetVariable: "RATE" });
});
