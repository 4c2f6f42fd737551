import { expect, test } from "vitest";
import { Dict, Template } from "../../src/jinja/index.ts";

test.each([
  ["{{ a.b['c'].d() }} {{ e[f].g }} {{ h().i }}", "a a.b a.b.c a.b.c.d e f h"],
  ["{% if false %}{{ a | default(b) is eq c }}{% endif %}", "a b c"],
  ["{% set a = a %}{% set b = 1 %}{{ b.x }}", "a"],
  ["{% if x %}{% set a = 1 %}{% set b = 1 %}{% else %}{% set a = 2 %}{% endif %}{{ a }}{{ b }}", "b x"],
  ["{% for a, b in c if a %}{% set d = loop.index %}{{ b }}{% else %}{{ a }}{% endfor %}{{ d }}", "a c d"],
  ["{% macro m(a, b=c) %}{{ a }}{{ m(d) }}{% endmacro %}{% call(e) f() %}{{ e }}{{ g }}{% endcall %}", "c d f g"],
  ["{% with a = b %}{{ a }}{% endwith %}{% set s | trim(c) %}{{ d }}{% endset %}{{ s }}", "b c d"],
  ["{# {{ a }} #}{% raw %}{{ b }}{% endraw %}{{ 'c' }}", ""],
])("the free names of %s", (source, names) => {
  expect([...new Template(source).analyze().names].sort().join(" ")).toBe(names);
});

test("calls come with their literal arguments", () => {
  const source = `{% if false %}{{ pkg.f(var('a', -1), [none], x, key={'k': 1.5}, other=[y]) }}{% endif %}
    {{ adapter.dispatch('g')(1) }}{% set local = 1 %}{{ local() }}`;
  const { calls } = new Template(source, { line: 5 }).analyze();
  expect(calls.map(({ name, args, line }) => [name, args, line])).toEqual([
    ["var", ["a", -1n], 5],
    ["pkg.f", [undefined, [null], undefined], 5],
    ["adapter.dispatch", ["g"], 6],
  ]);
  const kwargs = calls[1]?.kwargs;
  expect(Dict.of({ k: 1.5 }).equals(kwargs?.get("key") ?? null)).toBe(true);
  expect([...(kwargs ?? [])][1]).toEqual(["other", undefined]);
});

test("the same text is read by each template's own first line and dialect", () => {
  const lineOfCall = (line: number): unknown => new Template("{{ f() }}", { line }).analyze().calls[0]?.line;
  expect([1, 7, 1].map(lineOfCall)).toEqual([1, 7, 1]);

  const source = "{% macro f() %}{% endmacro %}{{ f() }}";
  const isFree = (macroPrefix: string): boolean => new Template(source, {}, { macroPrefix }).analyze().names.has("f");
  expect(["", "long_"].map(isFree)).toEqual([false, true]);
});
