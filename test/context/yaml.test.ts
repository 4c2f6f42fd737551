import fc from "fast-check";
import { expect, test } from "vitest";
import { formatYaml, lineOf, parseYaml } from "../../src/context/yaml.ts";
import { fromPlain, repr, toPlain } from "../../src/jinja/index.ts";
import { failure } from "../project/scratch.ts";

// Each with Python's repr of what PyYAML reads.
test.each([
  ["[yes, No, ON, off, y, n, tRUE]", "[True, False, True, False, 'y', 'n', 'tRUE']"],
  ["[010, -0_7, 08, 0o7, 0x1F, 0b11, 1_000, +5, 1:30, 0, -0]", "[8, -7, '08', '0o7', 31, 3, 1000, 5, 90, 0, 0]"],
  [
    "[1.0, 2., .5, -.5, 1e3, 1.0e+3, 1.0e3, 1:30.5, -.inf, .nan, .]",
    "[1.0, 2.0, 0.5, '-.5', '1e3', 1000.0, '1.0e3', 90.5, -inf, nan, '.']",
  ],
  ["12345678901234567890123", "12345678901234567890123"],
  ["[~, null, NULL, nil, '', '~']", "[None, None, None, 'nil', '', '~']"],
  [
    "[2024-01-31, 2024-1-1, 2024-1-1 3:04:00]",
    "[datetime.date(2024, 1, 31), '2024-1-1', datetime.datetime(2024, 1, 1, 3, 4)]",
  ],
  ["{b: 1, 10: 2, '2': 3, no: 4, ~: 5, __proto__: 6}", "{'b': 1, 10: 2, '2': 3, False: 4, None: 5, '__proto__': 6}"],
  ["a: 1\na: 2", "{'a': 2}"],
  ["a: &x {b: 1, c: &n 2}\nd: {<<: *x, b: 3}\ne: *n", "{'a': {'b': 1, 'c': 2}, 'd': {'b': 3, 'c': 2}, 'e': 2}"],
  ["a:\n  yes\nb:\n  - !!str 1\n  - !!int '2'\nc:", "{'a': True, 'b': ['1', 2], 'c': None}"],
  ["a: |\n  x\nb: |\n  y", "{'a': 'x\\n', 'b': 'y'}"],
  ['a: "x\\n"', "{'a': 'x\\n'}"],
  ["# nothing", "None"],
])("reads %j", (text, expected) => {
  expect(repr(parseYaml(text))).toBe(expected);
});

test("knows the line of each key and item", () => {
  const root = parseYaml("# note\n\na: 1\nb:\n  # note\n  - x\n\n  - c: |\n      text\n    d: [1,\n      2]");
  const list = root.get("b");
  const lines = [lineOf(root, "a"), lineOf(root, "b"), lineOf(list, 0), lineOf(list, 1), lineOf(list[1], "d")];
  expect([...lines, lineOf(list[1].get("d"), 1)]).toEqual([3, 4, 6, 8, 10, 11]);
});

const nested = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);

test.each([
  ["aliases of aliases", `a0: &a0 x\n${nested.join("\n")}`, "past the limit of 500,000 values"],
  ["an alias inside its anchor", "a: &a [*a]", "past the limit of 100 levels"],
  ["a second document", "a: 1\n---\nb: 2", "Invalid YAML"],
  ["a tab as indentation", "a:\n\t- b", "Invalid YAML"],
])("refuses %s", async (_, text, message) => {
  expect(await failure(() => parseYaml(text, "f.yml"))).toMatchObject({
    file: "f.yml",
    message: expect.stringContaining(message),
  });
});

test("reads back what it writes", () => {
  const word = fc.oneof(fc.string(), fc.constantFrom("yes", "010", "1.0", "~", "2024-01-31", "1:30", "<<"));
  const scalar = fc.oneof(
    word,
    fc.integer(),
    fc.boolean(),
    fc.constant(null),
    fc.double({ min: 1e-9, max: 1e20, noNaN: true }),
  );
  const property = fc.property(fc.array(fc.dictionary(word, scalar, { noNullPrototype: true })), (data) => {
    expect(toPlain(parseYaml(formatYaml(fromPlain(data), false)))).toEqual(data);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
