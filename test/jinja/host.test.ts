import { describe, expect, test } from "vitest";
import { ProjectError } from "../../src/errors.ts";
import {
  type ArithmeticOperator,
  type Context,
  call,
  defineFunction,
  HostObject,
  Methods,
  repr,
  returnFunction,
  runAsync,
  runSync,
  Template,
  type Value,
  wait,
} from "../../src/jinja/index.ts";
import { contextOf, failure, render } from "./render.ts";

describe("a host function", () => {
  const f = defineFunction("f", ["a: str", "b?: int", "*rest", "c?", "**more"], (a, b, rest, c, more) =>
    repr([a, b === undefined ? "no b" : b, rest, c === undefined ? "no c" : c, more]),
  );
  const g = defineFunction("g", ["a"], (a) => a);

  test.each([
    ["f('x')", "['x', 'no b', [], 'no c', {}]"],
    ["f('x', 1, 2, 3, z=4, c=none)", "['x', 1.0, [2, 3], None, {'z': 4}]"],
    ["f(b=none, a='x')", "['x', 'no b', [], 'no c', {}]"],
  ])("binds %s", (source, bound) => {
    expect(render(`{{ ${source} }}`, { f })).toBe(bound);
  });

  test.each([
    ["f()", "f() needs the argument 'a'."],
    ["f(1)", "The argument 'a' of f() must be str, not int."],
    ["f(nope)", "The argument 'a' of f() must be str, not Undefined. 'nope' is undefined."],
    ["f('x', a='y')", "f() got two values for 'a'."],
    ["g(1, 2)", "g() takes at most 1 argument(s), but got 2."],
    ["g(1, b=2)", "g() has no argument 'b'."],
  ])("refuses %s", (source, message) => {
    expect(failure(() => render(`{{ ${source} }}`, { f, g })).message).toBe(message);
  });
});

test("a host object shows what it lists, and takes part in operators", () => {
  class Money extends HostObject {
    static methods = new Methods<Money>().add("times", ["n: int"], (self, n) => new Money(self.cents * n));
    readonly typeName = "Money";
    constructor(readonly cents: number) {
      super();
    }
    override attribute = (name: string) => Money.methods.bind(this, name);
    override str = () => `$${this.cents / 100}`;
    override hash = () => `Money ${this.cents}`;
    override equals = (other: Value) => this.compare(other) === 0;
    override toNumber = () => this.cents / 100;
    override compare = (other: Value) => (typeof other === "bigint" ? this.cents - Number(other) * 100 : undefined);
    override operate = (operator: ArithmeticOperator, other: Value, reflected: boolean) =>
      operator === "-" ? `${other} ${reflected}` : undefined;
  }
  const source = `{{ m }} {{ [m] }} {{ m.times(2) }} [{{ m.cents }}] {{ 2 == m }} {{ 1 < m }} {{ m - 1 }} {{ 1 - m }}
{{ {m: 'found'}[m.times(1)] }} {{ m is number }} {{ m | int }} {{ '%.1f' % m }} {{ m is iterable }}`;
  expect(render(source, { m: new Money(200) })).toBe(
    "$2 [<Money object>] $4 [] True True 1 false 1 true\nfound True 2 2.0 False",
  );
});

describe("a bound macro", () => {
  const library = new Template(
    `{% macro who() %}{{ name }}{% endmacro %}
    {% macro first_even(xs) %}text{% for x in xs %}{% if x is even %}{{ return([x]) }}{% endif %}{% endfor %}{% endmacro %}
    {% macro in_expression() %}{% set x = 1 + return(none) %}unreached{% endmacro %}
    {% macro in_capture() %}{% set x %}{% do return(1) %}{% endset %}unreached{% endmacro %}
    {% macro in_recursion() %}{% for x in [[2]] recursive %}{{ loop(x) if x != 2 }}{{ return(x) }}{% endfor %}{% endmacro %}
    {% macro wrap() %}<{{ caller() }}>{% endmacro %}
    {% macro in_caller() %}({% call wrap() %}{{ return(3) }}{% endcall %}){% endmacro %}
    {% macro with_local() %}{% macro local() %}{{ return(4) }}{% endmacro %}{{ p_local() }}unreached{% endmacro %}
    {% test positive(model, at_least=0) %}{{ model }} > {{ at_least }}{% endtest %}
    {% materialization table, adapter='postgres' %}{{ adapter }}{% endmaterialization %}`,
    { file: "macros.sql" },
    { macroPrefix: "p_", macroTags: { test: "p_test_", materialization: "p_make_" } },
  );
  const contextWith = (globals: Record<string, Value>): Context => {
    const own = contextOf({ ...globals, return: returnFunction });
    const context: Context = { globals: (name) => own.globals(name) ?? library.macro(`p_${name}`, context) };
    return context;
  };

  test("runs in the context that it is bound to", () => {
    expect(["a", "b"].map((name) => render("{{ who() }}", {}, contextWith({ name })))).toEqual(["a", "b"]);
    expect(library.macro("who", contextOf())).toBeUndefined();
  });

  test.each([
    ["first_even([1, 2, 4])[0] + 1", "3"],
    ["first_even([1])", "text"],
    ["in_expression()", "None"],
    ["in_capture() + 1", "2"],
    ["in_recursion()", "2"],
    ["in_caller()", "(3)"],
    ["with_local() + 1", "5"],
    ["test_positive('t')", "t > 0"],
    ["make_table()", "the adapter"],
  ])("%s gives %s", (source, output) => {
    expect(render(`{{ ${source} }}`, {}, contextWith({ adapter: "the adapter" }))).toBe(output);
  });

  test("can be called by the host", () => {
    const macro = library.macro("p_first_even", contextWith({})) ?? null;
    expect(runSync(call(macro, [], new Map([["xs", [8n]]])))).toEqual([8n]);
  });

  test("return() outside one is an error", () => {
    expect(failure(() => render("{{ who() }}\n{{ return(1) }}", {}, contextWith({})))).toMatchObject({
      message: "return() can only be used inside a macro.",
      line: 2,
    });
  });
});

describe("waiting", () => {
  const later = defineFunction("later", ["value"], (value) => wait(Promise.resolve(value)));
  const now = defineFunction("later", ["value"], (value) => value);
  const renderAsync = (source: string, globals: Record<string, Value> = { later }) =>
    runAsync(new Template(source, { file: "model.sql" }, { macroPrefix: "dbt_macro__" }).render(contextOf(globals)));

  test.each([
    "{{ [1, later(2), 3, later(4)] }} {{ {later('k'): later(1)}[later('k')] + 1 }} {{ later('ab')[later(1):] }}",
    "{{ later(0) or later(1) }} {{ 1 < later(2) < later(3) }} {{ later(1) if later(0) else later(2) }}",
    "{{ later('a') | replace(later('a'), later('b')) }} {{ later(later)(1) is eq(later(1)) }}",
    "{% if later(0) %}a{% elif later(1) %}{{ later('b') }}{% endif %}{% with a = later(1) %}{{ later(a) }}{% endwith %}",
    "{% for x in later([1, 2, 3, 4]) if later(x is odd) %}{{ x }}{{ loop.last }}{{ loop.length }}{% endfor %}",
    "{% for x in range(5) %}{% if later(x == 1) %}{% continue %}{% elif x == 3 %}{% break %}{% endif %}{{ x }}{% endfor %}",
    "{% for x in range(20000) %}{% do later(x) %}{% endfor %}done",
    "{% set s | replace('a', later('b')) | upper %}{{ later('a') }}{% endset %}{{ s }}",
    "{% macro m(a=later(1)) %}{{ caller(a) }}{% endmacro %}{% call(a) dbt_macro__m() %}{{ later(a) }}{% endcall %}",
    "{% set a = [2, 1] %}{% do a.sort(key=later) %}{{ a }}",
  ])("changes nothing in %s", async (source) => {
    expect(await renderAsync(source)).toBe(render(source, { later: now }));
  });

  test("a rejection is an error at the call", async () => {
    const query = defineFunction("query", [], () => wait(Promise.reject(new ProjectError("No such table."))));
    await expect(
      renderAsync("{% macro m() %}\n{{ query() }}{% endmacro %}\n{{ dbt_macro__m() }}", { query }),
    ).rejects.toMatchObject({
      details: { file: "model.sql", line: 2, hint: "Called from model.sql:3." },
    });
  });

  test("is refused by runSync", () => {
    expect(failure(() => render("{{ later(1) }}", { later })).message).toContain("has to wait");
  });
});

test("a lenient Undefined can be chained and called, but is no number", () => {
  const lenient = { lenient: true };
  expect(render("[{{ a.b['c'](1)[1:].d }}{{ {}.x.y }}{{ ([] | first).x }}] {{ a.b is defined }}", {}, lenient)).toBe(
    "[] False",
  );
  expect(failure(() => render("{{ a.b + 1 }}", {}, lenient)).message).toBe("'a' is undefined.");
});

test("a global that is None is defined, and hides a built-in one", () => {
  expect(render("{{ range }} {{ range is defined }}", { range: null })).toBe("None True");
});

test.each([
  ["{{ n }}", 1n],
  ["{{ n }}\n", 1n],
  ["{# note #}{% if n %}{{- [n] }}{% endif %}", [1n]],
  ["{{ '2' | as_number }}", 2n],
  [" {{ n }}", " 1"],
  ["{{ n }}{{ n }}", "11"],
  ["{{ 1 + 1 }}", "2"],
  ["{{ ['1'] | map('int') | list }}", [1n]],
  ["1", "1"],
  ["", ""],
])("native rendering of %j", (source, value) => {
  const context = contextOf({ n: 1n }, { filters: new Map([["as_number", (text) => BigInt(String(text))]]) });
  expect(runSync(new Template(source).renderNative(context))).toEqual(value);
});
