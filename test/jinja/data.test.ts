import { expect, test } from "vitest";
import {
  Dict,
  fromJson,
  fromPlain,
  literalEval,
  repr,
  Tuple,
  toJson,
  toPlain,
  Undefined,
  type Value,
} from "../../src/jinja/index.ts";
import { failure } from "./render.ts";

const show = (value: Value | undefined) => (value === undefined ? undefined : repr(value));

test.each([
  [' {"2": 2.0, "1": [12345678901234567890, 1e2, null]} ', "{'2': 2.0, '1': [12345678901234567890, 100.0, None]}"],
  ['["\\ud83d\\ude00\\n", NaN, -Infinity, -0]', "['😀\\n', nan, -inf, 0]"],
  ...["", "[1,]", "{'a': 1}", "{1: 2}", '{"a" 1}', "01", "1 2", "True", '"\n"', "[", "]"].map((text) => [
    text,
    undefined,
  ]),
])("fromJson(%j)", (text = "", value) => {
  expect(show(fromJson(text))).toBe(value);
});

test("toJson writes what Python does", () => {
  const value = Dict.of({ b: new Tuple([1n, 2, "é<"]), a: new Dict([[null, []]]) });
  expect(toJson(value)).toBe('{"b": [1, 2.0, "\\u00e9<"], "a": {"null": []}}');
  expect(toJson(Dict.of({ b: 1n, a: [true] }), { sortKeys: true, indent: " " })).toBe(
    '{\n "a": [\n  true\n ],\n "b": 1\n}',
  );
  expect(failure(() => toJson([new Undefined("'x' is undefined.")])).message).toContain("'x' is undefined.");
});

test.each([
  ["True", "True"],
  [" -1_0 ", "-10"],
  [".5", "0.5"],
  ["1, 'a' \"b\",", "(1, 'ab')"],
  ["{'a': [None, (1,)], 2: {3}}", "{'a': [None, (1,)], 2: {3}}"],
  ["r'\\d' '''it's'''", '"\\\\dit\'s"'],
  ...["true", "007", "1 + 1", "a", "", "[1", "{[]: 1}", "2024-01-01", "1.2.3"].map((text) => [text, undefined]),
])("literalEval(%j)", (text = "", value) => {
  expect(show(literalEval(text))).toBe(value);
});

test("plain data goes in and comes out", () => {
  const data = JSON.parse('{"a": [1, 1.5, null], "__proto__": {"b": true}}');
  expect(repr(fromPlain(data))).toBe("{'a': [1, 1.5, None], '__proto__': {'b': True}}");
  expect(JSON.stringify(toPlain(fromPlain(data)))).toBe(JSON.stringify(data));
  const loop: Value[] = [];
  loop.push(loop);
  expect(failure(() => toPlain(loop)).message).toContain("holds itself");
});
