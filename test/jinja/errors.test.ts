import { describe, expect, test } from "vitest";
import { ProjectError, SetupError } from "../../src/errors.ts";
import { type Context, Dict, defineFunction, runSync, Template } from "../../src/jinja/index.ts";
import { failure, render } from "./render.ts";

describe("an error has its line and its cause", () => {
  test.each([
    ["a\n{% if x %}\nb\n", 2, "{% if %} is never closed"],
    ["{% for x in y %}\n{% if x %}\n{% endfor %}", 3, "Unexpected tag {% endfor %}"],
    ["a\n{{ f(1,\n2", 2, "tag is never closed"],
    ["a\n\n{# note\nb", 3, "comment is never closed"],
    ["\n{{ 'a }}\nb", 2, "string is never closed"],
    ["\n{% raw %}\n", 2, "{% raw %} is never closed"],
    ["{{ config(\n  a=1\n  b=2\n) }}", 3, "Expected ',' or ')', but found 'b'"],
    ["{{ ref({{ x }}) }}", 1, "Expected ':'"],
    ["{{ ref(‘a’) }}", 1, 'Unexpected character "‘"'],
    ["{#\n\n-#}\n{% raw %}\n{% endraw -%}\n{{ 'a\nb' }}{{ 1 / 0 }}", 7, "Division by zero"],
    ["a\r\nb\r\n{{ nope() }}", 3, "'nope' is undefined"],
    ["{{ [\n1,\nnope.x,\n] }}", 3, "'nope' is undefined"],
    ["\n{% for a, b in [(1, 2), 3] %}\n{{ a }}\n{% endfor %}", 2, "'int' object is not iterable"],
    ["{% if false %}\n{% elif 1 < 'a' %}{% endif %}", 2, "Cannot order 'int' and 'str'"],
    ["{% for x in [] %}\n{{ x | uper }}{% endfor %}", 2, "No filter is named 'uper'"],
    ["{{ {'a': 1}.b.c }}", 1, "'dict object' has no attribute 'b'"],
    ["\n{% import 'a.sql' as a %}", 2, "{% import %} is not supported"],
    ["{{ 'a' | urlize }}", 1, "'urlize' is not supported"],
    ["{{ 'a'.encode() }}", 1, "encode() is not supported"],
  ])("%j", (source, line, cause) => {
    expect(failure(() => render(source))).toMatchObject({
      file: "model.sql",
      line,
      message: expect.stringContaining(cause),
    });
  });
});

test("lines count from where the source starts in its file", () => {
  const origin = { file: "macros.sql", line: 40 };
  expect(failure(() => new Template("\n{{ 1 + }}", origin)).line).toBe(41);
  expect(failure(() => runSync(new Template("\n{{ 1 + '' }}", origin).render({ globals: () => undefined }))).line).toBe(
    41,
  );
});

describe("inside a macro", () => {
  const templates = [
    new Template("{% macro inner(x) %}\n{{ x.missing.more }}{% endmacro %}", { file: "inner.sql", line: 10 }),
    new Template("{% macro outer() %}\n\n{{ inner({}) }}{% endmacro %}", { file: "outer.sql" }),
  ];
  const context: Context = { globals: (name) => templates.map((one) => one.macro(name, context)).find(Boolean) };

  test("the place is in the macro's file, and the callers are in the hint", () => {
    expect(failure(() => render("\n{{ outer() }}", {}, context))).toMatchObject({
      file: "inner.sql",
      line: 11,
      hint: expect.stringMatching(/ Called from outer\.sql:3, from model\.sql:2\.$/),
    });
  });

  test("wrong arguments are the caller's fault", () => {
    expect(failure(() => render("\n{{ inner(y=1) }}", {}, context))).toEqual({
      message: "The macro inner() has no argument 'y'.",
      hint: "Its signature is (x).",
      file: "model.sql",
      line: 2,
    });
  });

  test("a long chain of callers is cut short", () => {
    const macros = Array.from(
      { length: 20 },
      (_, n) => `{% macro m${n}() %}{{ dbt_macro__m${n + 1}() }}{% endmacro %}`,
    );
    const { hint } = failure(() => render(`${macros.join("\n")}\n{{ dbt_macro__m0() }}`));
    expect(hint).toMatch(/from model\.sql:16, from \.\.\., from model\.sql:21\.$/);
  });
});

describe("a host's error", () => {
  const thrownBy = (error: Error) => {
    const fail = defineFunction("fail", [], () => {
      throw error;
    });
    expect(() => render("\n{{ fail() }}", { fail })).toThrow(error);
    return error;
  };

  test("keeps its class and details, and gains the place", () => {
    class RefError extends ProjectError {}
    expect(thrownBy(new RefError("No model.", { node: "model.a" }))).toMatchObject({
      details: { node: "model.a", file: "model.sql", line: 2 },
    });
  });

  test("is untouched when the project is not at fault", () => {
    expect(thrownBy(new SetupError("No connection."))).toHaveProperty("details", {});
  });
});

test.each([
  "{{ {}[secret].x }}",
  "{{ {}.pop(secret) }}",
  "{{ [].index(secret) }}",
  "{{ secret + 1 }}",
  "{{ secret() }}",
])("%s fails without quoting the value", (source) => {
  expect(JSON.stringify(failure(() => render(source, { secret: "hunter2" })))).not.toContain("hunter2");
});

test("no JavaScript property is a member of any value", () => {
  const names = ["constructor", "__proto__", "prototype", "toString", "valueOf", "call", "apply", "typeName", "repr"];
  const values = "['a', 1, 1.5, true, none, [], (), {}, range, range(1), ''.upper, {}.keys(), [] | select, host]";
  const source = `{% macro m() %}{% endmacro %}
    {%- for value in ${values} + [namespace(), cycler(1), dbt_macro__m] %}{% for name in names %}
      {%- if value[name] is defined or value | attr(name) is defined or loop[name] is defined %}{{ name }}{% endif %}
      {{- ('{0.' ~ name ~ '}').format(value) }}
    {%- endfor %}{% endfor %}`;
  expect(render(source, { names, host: new Dict() })).toBe("");
  for (const name of names) {
    expect(render(`{{ ${name} is defined }}`)).toBe("False");
    expect(failure(() => render(`{{ 1 | ${name} }}`)).message).toContain("No filter");
    expect(failure(() => render(`{{ 1 is ${name} }}`)).message).toContain("No test");
  }
});
