import fc from "fast-check";
import { expect, test } from "vitest";
import { ProjectError } from "../../src/errors.ts";
import {
  Dict,
  fromJson,
  literalEval,
  repr,
  scanBlocks,
  Template,
  Tuple,
  toJson,
  type Value,
} from "../../src/jinja/index.ts";
import { render } from "./render.ts";

const options = { seed: 20_240_229, numRuns: 400 };

const soup = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(" "));
const code = soup(
  `a 1 0 2.5 's' none [1] {'k':1} ( ) [ ] { } , : . | = + - * ** / // % ~ == < ' " \\ \n é # is not in if else and or
  upper join sort int default defined range loop`.split(" "),
  7,
);
const tags = "if elif else endif for endfor set endset macro endmacro call endcall with filter do raw endraw break";
const piece = fc.oneof(
  code.map((text) => `{{ ${text} }}`),
  fc.tuple(fc.constantFrom(...tags.split(" ")), code).map(([tag, text]) => `{% ${tag} ${text} %}`),
  fc.constantFrom(
    "{% if a %}",
    "{% endif %}",
    "{% for a in [1] %}",
    "{% endfor -%}",
    "{% macro m() %}",
    "{% endmacro %}",
  ),
  soup(["{{", "}}", "{%", "%}", "{#", "#}", "-", "\n", "text"], 3),
);
const anySource = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));

test.each([
  ["rendering", render],
  ["analysis", (source: string) => new Template(source, { file: "model.sql" }).analyze()],
  ["the block scanner", (source: string) => scanBlocks(source, ["macro"], "model.sql")],
])("%s either succeeds or points at a line of the file", (_, use) => {
  const property = fc.property(anySource, (source) => {
    try {
      use(source);
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      expect(error.details.file).toBe("model.sql");
      expect(error.details.line).toBeGreaterThanOrEqual(1);
      expect(error.details.line).toBeLessThanOrEqual(source.split("\n").length);
    }
  });
  fc.assert(property, { ...options, numRuns: 4000 });
});

const anyText = fc.oneof(fc.string({ unit: "binary" }), soup(["{{", "{%", "#}", "'", '"', "\\", "\n", "if", "%}"], 8));

test("a raw block gives back its text", () => {
  const text = anyText.filter((body) => !body.includes("\r"));
  fc.assert(
    fc.property(text, (body) => render(`{% raw %}${body}{% endraw %}`) === body),
    options,
  );
});

const scalar = fc.oneof(
  fc.constant(null),
  fc.boolean(),
  fc.bigInt(),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  anyText,
);
const values = (withTuples: boolean) =>
  fc.letrec<{ value: Value }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.array(tie("value"), { maxLength: 3 }).map((items) => (withTuples ? new Tuple(items) : items)),
      fc.array(fc.tuple(withTuples ? scalar : anyText, tie("value")), { maxLength: 3 }).map((pairs) => new Dict(pairs)),
    ),
  })).value;

test("a value's repr reads back as that value, in a template and as a Python literal", () => {
  const property = fc.property(values(true), (value) => {
    expect(render(`{{ [${repr(value)}] }}`)).toBe(repr([value]));
    expect(repr([literalEval(repr(value)) ?? null])).toBe(repr([value]));
  });
  fc.assert(property, options);
});

test("JSON reads back as the value written", () => {
  fc.assert(
    fc.property(values(false), (value) => repr(fromJson(toJson(value)) ?? null) === repr(value)),
    options,
  );
});

test("operators bind as their full bracketing says", () => {
  const levels = [["or"], ["and"], ["+", "-"], ["*", "//", "%"]];
  type Written = { bare: string; bracketed: string; level: number };
  const operator = fc.constantFrom(...levels.flatMap((symbols, level) => symbols.map((symbol) => ({ symbol, level }))));
  const { tree } = fc.letrec<{ tree: Written }>((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.integer({ min: -9, max: 9 }).map((n) => ({ bare: `${n}`, bracketed: `(${n})`, level: levels.length })),
      fc.tuple(tie("tree"), operator, tie("tree")).map(([left, { symbol, level }, right]) => ({
        bare: `${left.level < level ? `(${left.bare})` : left.bare} ${symbol} ${right.level <= level ? `(${right.bare})` : right.bare}`,
        bracketed: `(${left.bracketed} ${symbol} ${right.bracketed})`,
        level,
      })),
    ),
  }));
  const outcome = (expression: string) => {
    try {
      return render(`{{ ${expression} }}`);
    } catch (error) {
      expect(error).toHaveProperty("message", "Division by zero.");
      return "no value";
    }
  };
  fc.assert(
    fc.property(tree, ({ bare, bracketed }) => outcome(bare) === outcome(bracketed)),
    options,
  );
});

test("the scanner finds every macro, at the line where it stands", () => {
  const filler = soup(["\n", "\r\n", "it's", "{# {% macro no() %} #}", "{{ '{% endmacro %}' }}"], 5);
  const property = fc.property(fc.array(fc.tuple(filler, filler), { maxLength: 5 }), (parts) => {
    let source = "";
    const expected = parts.map(([before, body], index) => {
      const text = `{% macro m${index}() %}${body}{% endmacro %}`;
      const line = (source + before).split("\n").length;
      source += before + text;
      return { name: `m${index}`, text, body, line };
    });
    expect(scanBlocks(source, ["macro"], "macros.sql")).toMatchObject(expected);
  });
  fc.assert(property, options);
});
