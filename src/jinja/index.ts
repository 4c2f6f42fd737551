// The template language: Jinja2's sandboxed semantics over Python's values.
export type { Context, Filter } from "./context.ts";
export { returnFunction } from "./interpreter/macro.ts";
export { enforce, limitError, spend, spendOnItems, spendOnText } from "./limits.ts";
export { update as updateDict } from "./methods/dict.ts";
export { type Analysis, blockEdge, gap } from "./syntax/analysis.ts";
export { type Block, scanBlocks } from "./syntax/blocks.ts";
export { controlEscapes } from "./syntax/escapes.ts";
export { literalEval } from "./syntax/literal.ts";
export type { Dialect } from "./syntax/parser.ts";
export { type Outcome, runAsync, runSync, type Task, wait } from "./task.ts";
export { Template } from "./template.ts";
export { getAttribute } from "./values/access.ts";
export { Dict, Tuple, ValueSet } from "./values/collections.ts";
export { compare, equals } from "./values/compare.ts";
export { StrEnum } from "./values/enum.ts";
export { call, defineFunction, HostFunction, Methods, toKwargs } from "./values/function.ts";
export { isIterable, iterate, length, toList } from "./values/iterate.ts";
export { Lazy } from "./values/iterators.ts";
export { fromJson, toJson } from "./values/json.ts";
export { floorDivide, ratio, roundDivide } from "./values/numbers.ts";
export { arithmetic } from "./values/operators.ts";
export { fromPlain, toExact, toPlain } from "./values/plain.ts";
export { codePoints, repr, spaceCharacters, str, strip } from "./values/text.ts";
export { Undefined } from "./values/undefined.ts";
export {
  type ArithmeticOperator,
  HostObject,
  type Kwargs,
  numeric,
  truthy,
  typeName,
  type Value,
} from "./values/value.ts";
