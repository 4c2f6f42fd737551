// What can follow `is`.

import type { Subject } from "../context.ts";
import { isLower, isUpper } from "../methods/string.ts";
import { equals } from "../values/compare.ts";
import { Methods } from "../values/function.ts";
import { isIterable } from "../values/iterate.ts";
import { arithmetic, comparisons } from "../values/operators.ts";
import { str } from "../values/text.ts";
import { Undefined } from "../values/undefined.ts";
import { HostObject, numeric, type Value } from "../values/value.ts";
import { isBuiltIn } from "./registry.ts";

export const tests = new Methods<Subject, Value>()
  .add("defined", [], ({ value }) => !(value instanceof Undefined))
  .add("undefined", [], ({ value }) => value instanceof Undefined)
  .add("none", [], ({ value }) => value === null)
  .add("true", [], ({ value }) => value === true)
  .add("false", [], ({ value }) => value === false)
  .add("boolean", [], ({ value }) => typeof value === "boolean")
  .add("integer", [], ({ value }) => typeof value === "bigint")
  .add("float", [], ({ value }) => typeof value === "number")
  .add("string", [], ({ value }) => typeof value === "string")
  .add("number", [], ({ value }) => numeric(value) !== undefined || supports(value, "toNumber"))
  .add("mapping", [], ({ value }) => supports(value, "entries"))
  .add("iterable", [], ({ value }) => isIterable(value))
  .add("sequence", [], ({ value }) => {
    return value instanceof HostObject ? supports(value, "length") && supports(value, "item") : isIterable(value);
  })
  .add("callable", [], ({ value }) => supports(value, "call"))
  .add("lower", [], ({ value }) => isLower(str(value)))
  .add("upper", [], ({ value }) => isUpper(str(value)))
  .add("odd", [], ({ value }) => equals(arithmetic("%", value, 2n), 1n))
  .add("even", [], ({ value }) => equals(arithmetic("%", value, 2n), 0n))
  .add("divisibleby", ["num"], ({ value }, divisor) => equals(arithmetic("%", value, divisor), 0n))
  .add("sameas", ["other"], ({ value }, other) => value === other)
  .add("in", ["seq"], ({ value }, container) => comparisons.in(value, container))
  .add("filter", [], ({ value, context }) => {
    return typeof value === "string" && (isBuiltIn("Filter", value) || !!context.filters?.has(value));
  })
  .add("test", [], ({ value }) => typeof value === "string" && isBuiltIn("Test", value));

for (const [operator, ...aliases] of [
  ["==", "eq", "equalto"],
  ["!=", "ne"],
  ["<", "lt", "lessthan"],
  ["<=", "le"],
  [">", "gt", "greaterthan"],
  [">=", "ge"],
] as const) {
  tests.add([operator, ...aliases], ["other"], ({ value }, other) => comparisons[operator](value, other));
}

function supports(value: Value, method: keyof HostObject): boolean {
  return value instanceof HostObject && value[method] !== undefined;
}
