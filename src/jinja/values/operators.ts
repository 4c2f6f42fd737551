import { ProjectError } from "../../errors.ts";
import { percentFormat } from "../format/percent.ts";
import { enforce, spendOnItems } from "../limits.ts";
import { Tuple } from "./collections.ts";
import { compare, equals } from "./compare.ts";
import { contains } from "./iterate.ts";
import { calculate } from "./numbers.ts";
import { repeatText } from "./text.ts";
import { type ArithmeticOperator, HostObject, numeric, typeName, unboxed, type Value } from "./value.ts";

export const comparisons = {
  "==": equals,
  "!=": (left, right) => !equals(left, right),
  "<": (left, right) => compare(left, right) < 0,
  "<=": (left, right) => compare(left, right) <= 0,
  ">": (left, right) => compare(left, right) > 0,
  ">=": (left, right) => compare(left, right) >= 0,
  in: (left, right) => contains(right, left),
  "not in": (left, right) => !contains(right, left),
} as const satisfies Record<string, (left: Value, right: Value) => boolean>;

export function arithmetic(operator: ArithmeticOperator, first: Value, second: Value): Value {
  const left = unboxed(first);
  const right = unboxed(second);
  const a = numeric(left);
  const b = numeric(right);
  if (a !== undefined && b !== undefined) return calculate(operator, a, b);
  let result: Value | undefined;
  if (left instanceof HostObject) result = left.operate?.(operator, right, false);
  if (result !== undefined) return result;
  if (operator === "%" && typeof left === "string") return percentFormat(left, right);
  if (operator === "+") result = join(left, right);
  else if (operator === "*" && typeof b === "bigint") result = repeat(left, Number(b));
  else if (operator === "*" && typeof a === "bigint") result = repeat(right, Number(a));
  if (result === undefined && right instanceof HostObject) result = right.operate?.(operator, left, true);
  if (result !== undefined) return result;
  const withText = operator === "+" && (typeof left === "string" || typeof right === "string");
  throw new ProjectError(`Cannot apply ${operator} to '${typeName(left)}' and '${typeName(right)}'.`, {
    hint: withText ? "Join text with ~, or convert it with | int." : undefined,
  });
}

function join(left: Value, right: Value): Value | undefined {
  if (typeof left === "string" && typeof right === "string") {
    enforce("text size", left.length + right.length);
    return left + right;
  }
  if (Array.isArray(left) && Array.isArray(right)) return joinItems(left, right);
  return left instanceof Tuple && right instanceof Tuple ? new Tuple(joinItems(left.items, right.items)) : undefined;
}

function joinItems(left: readonly Value[], right: readonly Value[]): Value[] {
  spendOnItems(left.length + right.length);
  return left.concat(right);
}

function repeat(sequence: Value, times: number): Value | undefined {
  if (typeof sequence === "string") return repeatText(sequence, times);
  if (Array.isArray(sequence)) return repeatItems(sequence, times);
  return sequence instanceof Tuple ? new Tuple(repeatItems(sequence.items, times)) : undefined;
}

function repeatItems(items: readonly Value[], times: number): Value[] {
  const length = items.length === 0 ? 0 : items.length * Math.max(times, 0);
  spendOnItems(length);
  return Array.from({ length }, (_, index) => items[index % items.length] ?? null);
}

export function unary(operator: "+" | "-", value: Value): Value {
  const number = numeric(value);
  if (number !== undefined) return operator === "-" ? -number : number;
  if (value instanceof HostObject && value.negate)
    return operator === "-" ? value.negate() : unary("-", value.negate());
  throw new ProjectError(`Cannot apply unary ${operator} to '${typeName(value)}'.`);
}
