import { expect, test } from "vitest";
import { type Context, defineFunction, runAsync, runSync, Template, wait } from "../../src/jinja/index.ts";
import { contextOf, failure, render } from "./render.ts";

const grow = (first: string, next: string, times = 99) =>
  `{% set n = namespace(a=${first}) %}{% for i in range(${times}) %}{% set n.a = ${next} %}{% endfor %}`;

test.each([
  ["source size", " ".repeat(10_000_001)],
  ["nesting", `{{ ${"(".repeat(101)}1${")".repeat(101)} }}`],
  ["nesting", "{% if 1 %}".repeat(101)],
  ["nesting", `{{ ${"not ".repeat(50_000)}1 }}`],
  ["nesting", `{{ 1${" + 1".repeat(50_000)} }}`],
  ["recursion depth", "{% macro m() %}{{ dbt_macro__m() }}{% endmacro %}{{ dbt_macro__m() }}"],
  ["recursion depth", "{% for x in [1] recursive %}{{ loop([1]) }}{% endfor %}"],
  ["recursion depth", `${grow("[]", "[n.a]", 20_000)}{{ n.a }}`],
  ["loop steps", "{% for a in range(99999) %}{% for b in range(99999) if false %}{% endfor %}{% endfor %}"],
  ["loop steps", "{% set a = 'x' * 10 ** 7 %}{% for i in range(999) %}{{ 'y' in a }}{% endfor %}"],
  ["text size", "{{ 'x' * 10 ** 9 }}"],
  ["text size", grow("'x'", "n.a ~ n.a")],
  ["text size", grow("'x'", "n.a + n.a")],
  ["text size", "{% set a = 'x' * 10 ** 6 %}{% for i in range(99) %}{{ a }}{% endfor %}"],
  ["text size", "{{ ['x' * 10 ** 6] * 99 }}"],
  ["text size", "{{ ('x' * 10 ** 4).replace('x', 'y' * 10 ** 5) }}"],
  ["text size", "{{ '{:999999999}'.format(1) }}"],
  ["text size", "{{ '%999999999s' % 1 }}"],
  ["list size", "{{ [1] * 10 ** 9 }}"],
  ["list size", grow("[1]", "n.a + n.a")],
  [
    "list size",
    "{% set a = [1] %}{% do a.extend(a | map('int')) %}{% for i in range(99) %}{% do a.extend(a) %}{% endfor %}",
  ],
  ["range size", "{{ range(10 ** 30) }}"],
  ["integer size", "{{ 9 ** (9 ** 9) }}"],
  ["integer size", grow("3", "n.a * n.a")],
  ["integer size", "{{ '%.999999999f' % 1 }}"],
])(
  "refuses by name: %s, case %#",
  (limit, source) => {
    expect(failure(() => render(source))).toMatchObject({
      message: expect.stringContaining(`the limit on ${limit}`),
      file: "model.sql",
      line: 1,
    });
  },
  60_000,
);

test("large but ordinary templates are within the limits", () => {
  const down = "{% macro m(n) %}{% if n %}{{ dbt_macro__m(n - 1) | trim }}{% else %}end{% endif %}{% endmacro %}";
  expect(render(`${down}{{ dbt_macro__m(150) }}`)).toBe("end");
  expect(render(`{% if false %}${"{% elif false %}".repeat(500)}{% else %}last{% endif %}`)).toBe("last");
  expect(render(`{{ (''${" ~ 'a'".repeat(5000)}) | length }}`)).toBe("5000");
  expect(render(`${grow("[]", "n.a + [i]", 5000)}{{ n.a | length }}`)).toBe("5000");
});

test("a host function that renders itself again is stopped", () => {
  const template = new Template("{{ again() }}", { file: "model.sql" });
  const context: Context = contextOf({ again: defineFunction("again", [], () => runSync(template.render(context))) });
  expect(failure(() => runSync(template.render(context))).message).toContain("recursion depth");
});

test("runs that interleave are counted apart", async () => {
  const pause = defineFunction("pause", [], () => wait(Promise.resolve("end")));
  const template = new Template(
    "{% macro m(n) %}{{ pause()[:0] }}{{ m(n - 1) if n else pause() }}{% endmacro %}{{ m(150) }}",
  );
  const runs = [1, 2, 3].map(() => runAsync(template.render(contextOf({ pause }))));
  expect(await Promise.all(runs)).toEqual(["end", "end", "end"]);
});
