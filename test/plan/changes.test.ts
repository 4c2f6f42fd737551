import { describe, expect, test } from "vitest";
import { ProjectError } from "../../src/errors.ts";
import { macro, manifestOf, model, node, plan, reasons, source } from "./manifests.ts";

const between = (before, after, options = {}) => plan(manifestOf(after), { state: manifestOf(before), ...options });
const extras = (more) => ({ slim_ci: { format: 1, ...more } });

test("on a first run everything is new", () => {
  expect(reasons(plan(manifestOf([model("a"), node("test", "t", ["a"])])))).toEqual({ a: "new", t: "new" });
});

test.each([
  [{ raw_code: "select 2" }, "SQL changed"],
  [{ config: { materialized: "table" } }, "config materialized changed"],
  [{ unrendered_config: { a: 1, b: 2 } }, "config a and b changed"],
  [{ schema: "other" }, "moved to another schema"],
  [{ alias: "other" }, "relation renamed"],
  [{ database: "other", config: { database: "other" } }, "moved to another database"],
  [{ depends_on: { nodes: ["model.shop.z"] } }, "parents changed"],
  [{ access: "private" }, "access changed"],
  [{ raw_code: "select 1\r\n" }, undefined],
  [{ raw_code: "\uFEFFselect 1" }, "SQL changed"],
  [{ config: { a_default_of_a_later_dbt: 1 } }, undefined],
])("with %j the reason is %s", (edit, reason) => {
  const project = (more) => [model("a", [], more), model("b", ["a"]), model("z")];
  const expected = reason ? { a: reason, b: "downstream of a" } : {};
  expect(reasons(between(project({}), project(edit)))).toEqual(expected);
});

test("a change to a seed reaches what reads it as a source", () => {
  const project = (checksum) => [
    node("seed", "plans", [], { checksum: { name: "sha256", checksum } }),
    source("plans"),
    model("a", ["source.shop.plans"]),
  ];
  expect(reasons(between(project("1"), project("2")))).toEqual({ plans: "CSV changed", a: "downstream of plans" });
});

test("changes are listed whether selected or not, hooks included", () => {
  const before = [model("a"), model("gone"), node("operation", "end")];
  const after = [model("a", [], { raw_code: "x" }), node("operation", "end", [], { raw_code: "y" })];
  const { nodes, changed, deleted } = between(before, after, { exclude: ["a"] });
  expect([nodes, [...changed.keys()], deleted]).toEqual([
    [],
    ["model.shop.a", "operation.shop.end"],
    ["model.shop.gone"],
  ]);
});

test("a disabled test that dbt left among the nodes is neither selected nor deleted", () => {
  const orphan = node("test", "orphan", ["a"], { config: { enabled: false } });
  expect(reasons(between([], [model("a"), orphan]))).toEqual({ a: "new" });
  expect(between([model("a"), orphan], [model("a")]).deleted).toEqual([]);
});

test("what a deploy left pending is modified", () => {
  const state = manifestOf([model("a"), model("b")], extras({ pending: ["model.shop.a", "model.shop.gone"] }));
  expect(reasons(plan(manifestOf([model("a"), model("b")]), { state }))).toEqual({ a: "not yet deployed" });
});

test("a change that this target cannot build gets a note", () => {
  const production = manifestOf([model("a"), model("blank", [], { raw_code: "" })]);
  const manifest = manifestOf([model("blank", [], { raw_code: "" })]);
  const { nodes, notes } = plan(manifest, { production, state: manifestOf([]) });
  expect(nodes).toEqual([]);
  expect(notes).toEqual([expect.stringMatching(/empty file.*blank/), expect.stringMatching(/disabled.*: a\.$/)]);
});

describe("vars and large seeds", () => {
  const entries = [model("a"), node("seed", "big", [], { checksum: { name: "path", checksum: "seeds/big.csv" } })];
  const hashed = (hash) =>
    manifestOf(
      entries,
      extras({ var_hashes: { "model.shop.a": { rebate: hash } }, seed_hashes: { "seed.shop.big": hash } }),
    );

  test("are compared by their hashes", () => {
    const selection = plan(hashed("2"), { state: hashed("1") });
    expect([reasons(selection), selection.notes]).toEqual([{ a: "var rebate changed", big: "CSV changed" }, []]);
  });

  test("get a note where dbt wrote the state", () => {
    const { nodes, notes } = plan(hashed("2"), { state: manifestOf(entries) });
    expect([nodes, notes]).toEqual([[], [expect.stringContaining("(rebate)"), expect.stringContaining("(big)")]]);
  });
});

describe("macros", () => {
  const editing = (name, more, others = []) => {
    const project = (body) => [model("a", [], more), macro(name, body), ...others];
    return between(project("1"), project("2"));
  };

  test.each([
    ["cents", "{% if false %}{{ cents() }}{% endif %}"],
    ["cents", "{{ apply({'a': {'b': '}}'}}, cents) }}"],
    ["cents", "{{ context['cents']() }}"],
    ["cents", "{{ render('{{ cents() }}') }}"],
    ["cents", "{{ shop.cents() }}"],
    ["kit.cents", "{{- kit.cents() -}}"],
    ["ref", "{{ ref('b') }}"],
    ["postgres__dateadd", "{{ dbt.dateadd() }}"],
    ["default__cents", "{{ adapter.dispatch('cents')() }}"],
    ["materialization_view_default", "select 1"],
  ])("%s is reached by %s", (name, raw_code) => {
    expect(reasons(editing(name, { raw_code }))).toEqual({ a: `macro ${name} changed` });
  });

  test.each([
    "select cents",
    "{# {{ cents() }} #}",
    "{% raw %}{{ cents() }}{% endraw %}",
    "{{ f('cents', row.cents) }}",
  ])("%s does not reach it", (raw_code) => {
    const { nodes, notes } = editing("cents", { raw_code });
    expect([nodes, notes]).toEqual([[], [expect.stringContaining("no node names: cents")]]);
  });

  test("a variant for another adapter needs no note, nor does what only it calls", () => {
    const own = macro("default__cents", "1");
    expect(editing("bigquery__cents", {}, [own]).notes).toEqual([]);
    expect(editing("helper", {}, [own, macro("bigquery__cents", "{{ helper() }}")]).notes).toEqual([]);
    expect(editing("money__cents", {}).notes).toEqual([expect.stringContaining("no node names: money__cents")]);
  });

  test("are followed through hooks and through each other, in circles too", () => {
    const hooked = { config: { "post-hook": [{ sql: "{{ outer() }}" }] } };
    const others = [macro("outer", "{{ inner() }}"), macro("inner", "{{ outer(cents) }}")];
    expect(reasons(editing("cents", hooked, others))).toEqual({ a: "macro cents changed" });
  });

  test("are the same whatever white space surrounds their blocks", () => {
    const [caller, cents] = [model("a", [], { raw_code: "{{ cents() }}" }), macro("cents", "1")];
    expect(between([caller, cents], [caller, { ...cents, macro_sql: `\n\n${cents.macro_sql}\n` }]).nodes).toEqual([]);
  });

  test("of dbt and its adapter are ignored", () => {
    const caller = model("a", [], { depends_on: { macros: ["macro.dbt.f", "macro.dbt_postgres.g"] } });
    expect(between([caller, macro("dbt.f", ""), macro("dbt_postgres.g", "")], [caller]).nodes).toEqual([]);
  });

  test("count as changed when the search order sends them elsewhere", () => {
    const project = (chosen) => [
      model("a", [], { raw_code: "{{ kit.f() }}" }),
      macro("kit.f", "{{ adapter.dispatch('f', 'kit')() }}", [`macro.${chosen}.default__f`]),
      macro("kit.default__f", "1"),
      macro("default__f", "2"),
    ];
    expect(reasons(between(project("kit"), project("shop")))).toEqual({ a: "macro kit.f changed" });
  });

  test("of dbt count when the search order hands them to a package", () => {
    const project = (macros) => [model("a", [], { depends_on: { macros } }), macro("kit.default__dateadd", "")];
    const manifest = manifestOf(project(["macro.kit.default__dateadd"]));
    const state = manifestOf(project([]), extras({ deployed_by: "slim-ci" }));
    expect(reasons(plan(manifest, { state }))).toEqual({ a: "dispatches to another macro" });
    expect(plan(manifest, { state: manifestOf(project([])) }).nodes).toEqual([]);
  });

  test("that only our parser records are no change when the engine is switched, either way", () => {
    const project = (macros) => [model("a", [], { depends_on: { macros } }), macro("kit.default__dateadd", "")];
    const ours = manifestOf(project(["macro.kit.default__dateadd"]), extras({ deployed_by: "slim-ci" }));
    const dbts = (more) => manifestOf([...project([]), macro("dbt.dateadd", "")], extras(more));
    expect(plan(ours, { state: dbts({ deployed_by: "slim-ci", engine: "dbt" }) }).nodes).toEqual([]);
    expect(plan(dbts({}), { state: ours }).nodes).toEqual([]);
    // A run that only loads data keeps the manifest that it adopted from dbt.
    expect(plan(ours, { state: dbts({ deployed_by: "slim-ci" }) }).nodes).toEqual([]);
  });
});

describe("a contract", () => {
  const contracted = (more, column = {}) =>
    model("a", [], {
      contract: { enforced: true },
      config: { materialized: "table" },
      columns: { id: { name: "id", data_type: "varchar(10)", constraints: [{ type: "not_null" }], ...column } },
      ...more,
    });

  test.each([
    [{ columns: {} }, {}, "column id was removed"],
    [{}, { data_type: "integer" }, "column id changed its type"],
    [{}, { constraints: [] }, "a not_null constraint on id was removed"],
    [{ config: { materialized: "view" } }, {}, "a not_null constraint on id was removed"],
    [{ contract: { enforced: false } }, {}, "no longer enforced"],
  ])("broken by %j %j gets a note, or an error if versioned", (more, column, cause) => {
    expect(between([contracted({})], [contracted(more, column)]).notes).toEqual([expect.stringContaining(cause)]);
    const versioned = (options) =>
      between([contracted({ version: 1 })], [contracted({ ...more, version: 1 }, column)], options);
    expect(versioned).toThrow(ProjectError);
    expect(versioned({ select: ["*"] }).nodes).toHaveLength(1);
  });

  test("is not broken by a longer type, or by deleting a retired model", () => {
    const longer = between([contracted({})], [contracted({}, { data_type: "VARCHAR(20)" })]);
    expect([reasons(longer), longer.notes]).toEqual([{ a: "contract changed" }, []]);
    expect(between([contracted({ version: 1, deprecation_date: "2001-01-01T00:00:00Z" })], []).notes).toEqual([]);
    expect(() => between([contracted({ version: 1 })], [])).toThrow("deleted or disabled");
  });
});

test.each([
  ["2024-03-01", {}],
  ["2024-03-01 00:00", {}],
  ["2024-03-01 06:00", { batches: "config begin changed" }],
])("a begin of %s is compared as a time with the one that dbt stored", (begin, expected) => {
  const project = (value: string) => manifestOf([model("batches", [], { config: { begin: value } })]);
  expect(reasons(plan(project(begin), { state: project("2024-03-01T00:00:00") }))).toEqual(expected);
});
