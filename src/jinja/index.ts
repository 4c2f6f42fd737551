// The template language: Jinja2's sandboxed semantics over Python's values.
export * from "./pending.ts";
export { type Outcome, runAsync, runSync, type Task, wait } from "./task.ts";
export { Dict, Tuple, ValueSet } from "./values/collections.ts";
export { compare, equals } from "./values/compare.ts";
export { call, defineFunction, HostFunction, Methods } from "./values/function.ts";
export { isIterable, itemAt, iterate, length, toList } from "./values/iterate.ts";
export { fromJson, toJson } from "./values/json.ts";
export { fromPlain, toPlain } from "./values/plain.ts";
export { repr, str, strip } from "./values/text.ts";
export { Undefined } from "./values/undefined.ts";
export {
  type ArithmeticOperator,
  HostObject,
  type Kwargs,
  NO_KWARGS,
  truthy,
  typeName,
  type Value,
} from "./values/value.ts";
