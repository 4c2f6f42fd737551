import { describe, expect, test } from "vitest";
import { Compiler } from "../../src/context/index.ts";
import { ProjectError } from "../../src/errors.ts";
import { failure, invocation, PROJECT, resolve } from "../project/scratch.ts";

const scope = {
  database: undefined,
  locate: () => undefined,
  self: { schema: "branch", name: "a" },
  incremental: false,
  fullRefresh: false,
};

async function open(files) {
  const { manifest, environment, logged } = await resolve(files);
  const compiler = new Compiler(environment, manifest);
  const compile = (changes = {}, id = "model.shop.a") => compiler.compile(manifest.nodes[id], { ...scope, ...changes });
  return { manifest, compiler, compile, logged };
}

const compile = async (sql, files = {}, changes = {}) =>
  (await open({ "models/a.sql": sql, ...files })).compile(changes);
const macro = (signature, body) => `{% macro ${signature} %}${body}{% endmacro %}`;
const SOURCES = { "models/s.yml": "sources: [{name: raw, tables: [{name: t, identifier: T}]}]" };

describe("relations", () => {
  const sql = "{{ ref('b') }} {{ source('raw', 't') }} {{ this }}";

  test("are where the manifest says, with quotes escaped", async () => {
    const files = { ...SOURCES, "models/b.sql": `{{ config(alias='x"y') }}` };
    expect(await compile(sql, files)).toBe('"db"."analytics"."x""y" "db"."raw"."T" "db"."branch"."a"');
  });

  test("go where the scope says", async () => {
    const locate = (id) => ({ schema: "moved", name: id.split(".")[0] });
    expect(await compile(sql, { ...SOURCES, "models/b.sql": "" }, { locate })).toBe(
      '"db"."moved"."model" "db"."moved"."source" "db"."branch"."a"',
    );
  });

  test("follow the project's quoting, unless they are sources", async () => {
    const files = { ...SOURCES, "models/b.sql": "", "dbt_project.yml": `${PROJECT}quoting: {identifier: false}` };
    expect(await compile(sql, files)).toBe('"db"."analytics".b "db"."raw"."T" "db"."branch".a');
  });

  test("must have been seen when parsing", async () => {
    const { compile } = await open({
      "models/a.sql": "{% if is_incremental() %}\n{{ ref('b') }}{% endif %}",
      "models/b.sql": "",
    });
    expect(await failure(compile({ incremental: true }))).toMatchObject({
      file: "models/a.sql",
      line: 2,
      node: "model.shop.a",
      hint: "Add this line outside any condition: -- depends_on: {{ ref('b') }}",
    });
  });
});

describe("ephemeral models", () => {
  const ephemeral = (sql) => `{{ config(materialized='ephemeral') }}${sql}`;
  const cte = "__dbt__cte__e as (\nselect 1\n)";

  test.each([
    ["select * from $", `with ${cte} select * from $`],
    ["(select * from $)", `with ${cte} (select * from $)`],
    ["WITH x as (table $) table x", `WITH ${cte}, x as (table $) table x`],
    [
      "-- with\n/* a /* b */ with */ with x as (table $) table x",
      `-- with\n/* a /* b */ with */ with ${cte}, x as (table $) table x`,
    ],
    ["with -- c\nrecursive x as (table $) table x", `with -- c\nrecursive ${cte}, x as (table $) table x`],
    ["with recursive_x as (table $) table recursive_x", `with ${cte}, recursive_x as (table $) table recursive_x`],
    ["select now()::timestamp with time zone from $", `with ${cte} select now()::timestamp with time zone from $`],
  ])("are injected into %j", async (sql, expected) => {
    const compiled = await compile(sql.replace("$", "{{ ref('e') }}"), { "models/e.sql": ephemeral("select 1") });
    expect(compiled).toBe(expected.replace("$", "__dbt__cte__e"));
  });

  test("come once each, parents first, and are never incremental", async () => {
    const files = {
      "models/base.sql": ephemeral("{{ is_incremental() }} {{ this.name }}"),
      "models/left.sql": ephemeral("{{ ref('base') }}"),
      "models/odd name.sql": ephemeral("{{ ref('base') }}"),
    };
    const compiled = await compile("{{ ref('left') }} {{ ref('odd name') }}", files, { incremental: true });
    expect(compiled.replaceAll("__dbt__cte__", "").replaceAll("\n", "")).toBe(
      'with base as (False base), left as (base), "odd name" as (base) left "odd name"',
    );
  });

  test("can form a long chain", async () => {
    const chain = Array.from({ length: 3000 }, (_, n) => [
      `models/e${n}.sql`,
      ephemeral(n ? `{{ ref('e${n - 1}') }}` : "1"),
    ]);
    const compiled = await compile("{{ ref('e2999') }}", Object.fromEntries(chain));
    expect(compiled.match(/e\d+(?= as)/g)).toEqual(chain.map((_, n) => `e${n}`));
  });
});

describe("macros", () => {
  const kit = {
    "dbt_packages/kit/dbt_project.yml": "name: kit",
    "dbt_packages/kit/macros/m.sql":
      macro("m()", "{{ return(adapter.dispatch('m', 'kit')()) }}") +
      macro("postgres__m()", "kit's") +
      macro("who()", "kit"),
    "dbt_packages/kit/models/k.sql": "{{ who() }} {{ shop.who() }}",
    "macros/m.sql": macro("default__m()", "shop's") + macro("who()", "shop"),
  };

  test("are dispatched to the root project first, unless a search order says otherwise", async () => {
    expect(await compile("{{ kit.m() }}", kit)).toBe("shop's");
    const order = `${PROJECT}dispatch: [{macro_namespace: kit, search_order: [kit, shop]}]`;
    expect(await compile("{{ kit.m() }}", { ...kit, "dbt_project.yml": order })).toBe("kit's");
  });

  test("of a node's own package come first", async () => {
    expect(await (await open(kit)).compile({}, "model.kit.k")).toBe("kit shop");
  });

  test("replace built-in ones, which stay in reach", async () => {
    const macros =
      macro("ref(name)", "{{ return(builtins.ref(name).include(database=false)) }}") +
      macro("is_incremental()", "{{ return(not dbt.is_incremental()) }}");
    const files = { "macros/m.sql": macros, "models/b.sql": "" };
    expect(await compile("{{ ref('b') }} {{ is_incremental() }}", files)).toBe('"analytics"."b" True');
  });

  test("replace a built-in test by dispatch, with any names for its parameters", async () => {
    const { manifest, compile } = await open({
      "macros/m.sql": macro("postgres__test_unique(a, b)", "{{ b }} of {{ a.name }}"),
      "models/a.sql": "",
      "models/p.yml": "models: [{name: a, columns: [{name: id, data_tests: [unique]}]}]",
    });
    expect(await compile({}, manifest.child_map["model.shop.a"][0])).toBe("id of a");
  });

  test("get a test's arguments exactly", async () => {
    const { manifest, compile } = await open({
      "macros/m.sql": "{% test show(model, by) %}{{ by }}{% endtest %}",
      "models/a.sql": "",
      "models/p.yml": "models: [{name: a, tests: [show: {by: {10: 2000.0, 2: '{{ 1 + var(\"n\", 1) }}'}}]}]",
    });
    expect(await compile({}, manifest.child_map["model.shop.a"][0])).toBe("{10: 2000.0, 2: 2}");
  });
});

test.each([
  ["dbt.py_script_postfix()", "dbt.py_script_postfix"],
  ["adapter.get_partitions_metadata()", "adapter.get_partitions_metadata"],
  ["builtins.ref.config.credentials", "config.credentials"],
  ["submit_python_job", "submit_python_job"],
  ["'yes' if metric else 'no'", "metric"],
  ["validation.any | list", "validation.any"],
])("{{ %s }} fails by name", async (expression, name) => {
  expect(await failure(compile(`{{ ${expression} }}`))).toMatchObject({
    message: `slim-ci does not support '${name}'.`,
    line: 1,
  });
});

describe("what is unsupported", () => {
  test("fails only when its node runs, if it is merely printed", async () => {
    const { manifest, compile } = await open({
      "models/a.sql": "{{ dbt.py_script_postfix(1).x | trim }} {{ ref('b') }}",
      "models/b.sql": "",
    });
    expect(manifest.nodes["model.shop.a"].depends_on.nodes).toEqual(["model.shop.b"]);
    expect((await failure(compile())).message).toBe("slim-ci does not support 'dbt.py_script_postfix'.");
  });

  test.each([
    "{% if dbt.py_script_postfix() %}{{ ref('b') }}{% endif %}",
    "{{ ref('b' ~ dbt.py_script_postfix()) }}",
    "{{ config(alias='b' ~ dbt.py_script_postfix()) }}",
    "{% if not execute and dbt.py_script_postfix() %}{{ config(schema='x') }}{% endif %}",
  ])("fails only the node of %s and its children, as its graph or config would be a guess", async (sql) => {
    const { compile } = await open({ "models/a.sql": sql, "models/b.sql": "ok", "models/c.sql": "{{ ref('a') }}" });
    expect(await compile({}, "model.shop.b")).toBe("ok");
    for (const id of ["model.shop.a", "model.shop.c"])
      expect((await failure(compile({}, id))).message).toBe("slim-ci does not support 'dbt.py_script_postfix'.");
  });
});

describe("the scope", () => {
  const ephemeral = { ...SOURCES, "models/e.sql": "{{ config(materialized='ephemeral') }}{{ source('raw', 't') }}" };

  test("filters inputs where they are printed, in ephemeral models too", async () => {
    const filterInput = (input, printed) => `${input.name}(${printed})`;
    expect(await compile("{{ ref('e') }} {{ ref('e').render() }} {{ this.name }}", ephemeral, { filterInput })).toBe(
      'with __dbt__cte__e as (\nt("db"."raw"."T")\n) e(__dbt__cte__e) __dbt__cte__e a',
    );
  });

  test("gives the batch and the selection", async () => {
    const batch = { id: "20240301", start: new Date("2024-03-01"), end: new Date("2024-03-02") };
    const sql = "{{ model.batch.id ~ ' ' ~ model.batch.event_time_end if model.batch }} {{ selected_resources }}";
    expect(await compile(sql, {}, { batch, selected: () => ["x"] })).toBe("20240301 2024-03-02 00:00:00+00:00 ['x']");
  });

  test("applies a unit test's overrides, and inlines nothing", async () => {
    const macros = { is_incremental: true, "dbt.type_int": "i", type_float: "f", "shop.m": "m", invocation_id: "id" };
    const unitTest = { overrides: { macros, vars: { v: 2 }, env_vars: { E: "e" } } };
    const sql = `{{ [is_incremental(), type_int(), dbt.type_float(), shop.m(1), invocation_id, var('v', 1), env_var('E', '')] | join }} {{ ref('e') }}`;
    const files = { ...ephemeral, "macros/m.sql": macro("m(x)", "real") };
    const locate = () => ({ schema: "pg_temp", name: "given" });
    expect(await compile(sql, files, { unitTest, locate })).toBe('Trueifmid2e "db"."pg_temp"."given"');
  });
});

test("the graph is empty while parsing, and whole when running", async () => {
  const sql = "{% if execute %}{{ graph.sources.values() | map(attribute='identifier') | join }}{% endif %}";
  expect(await compile(`{{ config(alias='n' ~ graph | length) }}{{ model.alias }} ${sql}`, SOURCES)).toBe("n0 T");
});

test("a project's own ref and source reach dbt's through builtins", async () => {
  const own = (name) =>
    macro(`${name}()`, `{{ return(builtins.${name}(*varargs, **kwargs).include(database=false)) }}`);
  const files = { ...SOURCES, "models/b.sql": "", "macros/m.sql": own("ref") + own("source") };
  expect(await compile("{{ ref('b') }} {{ source('raw', 't') }}", files)).toBe('"analytics"."b" "raw"."T"');
});

test("a replacement of dbt's macro is found by name or by dispatch, and can fall back on dbt's", async () => {
  const { manifest, compiler } = await open({
    "models/a.sql": "",
    "macros/m.sql":
      macro("postgres__snapshot_get_time()", "then") +
      macro("get_incremental_mine_sql(parts)", "{{ dbt.get_incremental_append_sql(parts) }}!"),
  });
  const call = (name, ...args) => compiler.callOverride(name, args, manifest.nodes["model.shop.a"], scope);
  const dict = {
    target_relation: { relation: { schema: "s", name: "t" } },
    temp_relation: { plain: "batch" },
    dest_columns: { columns: [{ name: "id", type: "integer" }] },
  };
  expect(await call("snapshot_get_time")).toBe("then");
  expect(await call("get_incremental_mine_sql", { dict })).toBe(
    'insert into "db"."s"."t" ("id") select "id" from batch!',
  );
  expect(await call("get_merge_sql")).toBeUndefined();
  expect(await call("get_incremental_other_sql")).toBeUndefined();
});

test("a macro that does not exist fails when it runs", async () => {
  const { compile } = await open({ "models/a.sql": "\n{{ cents('x') }}" });
  expect(await failure(compile())).toMatchObject({ message: expect.stringContaining("'cents' is undefined"), line: 2 });
});

test("the database's error passes through unchanged", async () => {
  const error = new ProjectError("refused");
  const files = { "macros/m.sql": macro("m()", "{% do run_query('x') %}") };
  await expect(compile("{{ m() }}", files, { database: { run: () => Promise.reject(error) } })).rejects.toBe(error);
});

test("the scope stands in for the run", async () => {
  const sql = "{{ invocation_id[:3] }} {{ run_started_at }} {{ should_full_refresh() }}";
  expect(await compile(sql)).toBe("111 2030-03-09 14:05:06.250000+00:00 False");
  const other = { ...invocation, id: "other", startedAt: new Date(0) };
  expect(await compile(sql, {}, { invocation: other, fullRefresh: true })).toBe("oth 1970-01-01 00:00:00+00:00 True");
});

test("a change to a var's list lasts for one rendering", async () => {
  const { compile } = await open({
    "dbt_project.yml": `${PROJECT}vars: {list: [1]}`,
    "models/a.sql": "{% do var('list').append(2) %}{{ var('list') }}",
  });
  expect([await compile(), await compile()]).toEqual(["[1, 2]", "[1, 2]"]);
});

test("only what dbt would show is logged", async () => {
  const sql = "{% if execute %}{{ log('debug') }}{{ log('info', info=true) }}{{ exceptions.warn('care') }}{% endif %}";
  const { compile, logged } = await open({ "models/a.sql": sql });
  expect([await compile(), logged]).toEqual(["", ["info", "Warning: care"]]);
});

test("text is rendered for its source, and its errors are placed there", async () => {
  const { compiler, manifest } = await open(SOURCES);
  const render = (text) => compiler.render(manifest.sources["source.shop.raw.t"], text, scope);
  expect(await render("table {{ this }}")).toBe('table "db"."branch"."a"');
  expect(await failure(render("{{ nope() }}"))).toMatchObject({ file: "models/s.yml", node: "source.shop.raw.t" });
});

test("an on-run-end hook sees the schemas and results", async () => {
  const hook =
    "{{ database_schemas }}{% for r in results %} {{ r.node.name }} {{ r.status }} {{ r.execution_time }} {{ r.adapter_response.rows_affected }}{% endfor %}";
  const { compiler, manifest } = await open({
    "dbt_project.yml": `${PROJECT}on-run-end: "${hook}"`,
    "models/a.sql": "",
  });
  const results = [
    { id: "model.shop.a", status: "success", message: "SELECT 3", seconds: 2, response: { rows_affected: 3 } },
  ];
  const node = manifest.nodes["operation.shop.shop-on-run-end-0"];
  expect(await compiler.renderRunHook(node, scope, { schemas: ["s"], results })).toBe("[('db', 's')] a success 2.0 3");
});
