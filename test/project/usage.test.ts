import { describe, expect, test } from "vitest";
import { PROJECT, resolve } from "./scratch.ts";

const macro = (name, body = "") => `{% macro ${name}(a=1, b=2) %}${body}{% endmacro %}\n`;
const never = (body) => `{% if false %}${body}{% endif %}`;
const ownMacros = ({ depends_on }) => depends_on.macros.filter((id) => !id.startsWith("macro.dbt.")).sort();

describe("a node depends on a macro", () => {
  const files = {
    "macros/m.sql": ["m", "unused", "default__d", "postgres__d"].map((name) => macro(name)).join(""),
    "dbt_packages/kit/dbt_project.yml": "name: kit",
    "dbt_packages/kit/macros/k.sql": macro("k"),
    "dbt_project.yml": `${PROJECT}vars: {calls: "{{ m() }}"}`,
  };

  test.each([
    ["in a branch that parsing does not take", never("{{ m() }}"), ["shop.m"]],
    ["passed as a value", never("{{ [m] }}"), ["shop.m"]],
    ["of a package", never("{{ kit.k() }}"), ["kit.k"]],
    ["in a hook", `{{ config(post_hook="${never("{{ m() }}")}") }}`, ["shop.m"]],
    ["that wins a dispatch", never("{{ adapter.dispatch('d')() }}"), ["shop.postgres__d"]],
    ["that could win a dispatch", never("{{ adapter.dispatch(x)() }}"), ["shop.default__d", "shop.postgres__d"]],
    ["in a var", never("{{ var('calls') }}"), ["shop.m"]],
    ["whose name is computed", "{{ context['M' | lower]() }}", ["shop.m"]],
    ["but not on a local name that hides one", "{% for m in [1] %}{{ m }}{% endfor %}", []],
  ])("%s", async (_, sql, expected) => {
    const { manifest } = await resolve({ ...files, "models/a.sql": sql });
    expect(ownMacros(manifest.nodes["model.shop.a"])).toEqual(expected.map((name) => `macro.${name}`));
  });

  test("that replaces a built-in one", async () => {
    const replaced = ["default__get_where_subquery", "postgres__test_not_null"];
    const { manifest } = await resolve({
      "macros/m.sql": replaced.map((name) => macro(name)).join(""),
      "models/a.sql": "",
      "models/p.yml": "models: [{name: a, columns: [{name: id, data_tests: [not_null]}]}]",
    });
    const node = Object.values(manifest.nodes).find(({ test_metadata }) => test_metadata);
    expect(ownMacros(node)).toEqual(replaced.map((name) => `macro.shop.${name}`));
  });
});

describe("var_hashes", () => {
  const base = {
    "dbt_project.yml": `${PROJECT}vars: {x: 1, y: "{{ var('x') }}", z: 3, broken: "{{"}`,
    "macros/m.sql": macro("outer", "{{ inner() }}") + macro("inner", never("{{ outer() }}{{ var('x') }}")),
  };
  const hashesOf = async (sql, options) =>
    (await resolve({ ...base, "models/a.sql": sql }, options)).manifest.slim_ci.var_hashes["model.shop.a"];

  test.each([
    ["code", never("{{ var('x') }}"), ["x"]],
    ["a hook", `{{ config(pre_hook="{{ var('z') }}") }}`, ["z"]],
    ["macros that call each other", never("{{ outer() }}"), ["x"]],
    ["another var", never("{{ var('y') }}"), ["x", "y"]],
    ["a default", "{{ var('unset', 1) }}", ["unset"]],
    ["a computed name", never("{{ var(name) }}"), ["broken", "x", "y", "z"]],
    ["nothing", "select 1", []],
  ])("holds what is read through %s", async (_, sql, names) => {
    expect(Object.keys((await hashesOf(sql)) ?? {})).toEqual(names);
  });

  test("holds what a test's arguments read", async () => {
    const { manifest } = await resolve({
      ...base,
      "models/a.sql": "",
      "models/p.yml": "models: [{name: a, columns: [{name: c, tests: [accepted_values: {values: [\"var('z')\"]}]}]}]",
    });
    expect(Object.values(manifest.slim_ci.var_hashes).map(Object.keys)).toEqual([["z"]]);
  });

  test("follows the value and its type", async () => {
    const hashes = [];
    for (const vars of [undefined, "x: 1", "x: 1.0", "x: '1'"])
      hashes.push((await hashesOf("{{ var('x') }}", { vars })).x);
    expect(hashes[0]).toBe(hashes[1]);
    expect(new Set(hashes).size).toBe(3);
  });

  test("--vars is not stored", async () => {
    const { manifest } = await resolve({ ...base, "models/a.sql": "{{ var('z') }}" }, { vars: "z: hunter2" });
    expect(manifest.slim_ci.project_vars.shop.z).toBe(3);
    expect(JSON.stringify(manifest)).not.toContain("hunter2");
  });
});
