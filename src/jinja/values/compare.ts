// Python's equality, hashing and ordering.
import { ProjectError } from "../../errors.ts";
import { spend, spendOnItems } from "../limits.ts";
import { codePoints } from "./text.ts";
import { HostObject, numeric, typeName, unboxed, type Value } from "./value.ts";

export function equals(left: Value, right: Value): boolean {
  if (left === right) return true;
  if (left instanceof HostObject) return left.equals(right) || (right instanceof HostObject && right.equals(left));
  if (right instanceof HostObject) return right.equals(left);
  if (Array.isArray(left)) return Array.isArray(right) && sameItems(left, right);
  const a = numeric(left);
  const b = numeric(right);
  return a !== undefined && b !== undefined && a <= b && a >= b;
}

export function sameItems(left: readonly Value[], right: readonly Value[]): boolean {
  if (left.length !== right.length) return false;
  spendOnItems(left.length + 8);
  return left.every((item, index) => equals(item, right[index] ?? null));
}

/** Text that two values share exactly when they are the same dict key. An ordinary string is its own. */
export function hashKey(given: Value): string {
  const value = unboxed(given);
  if (typeof value === "string") return value.charCodeAt(0) === 0 ? `\0s${value}` : value;
  if (value === null) return "\0None";
  const number = numeric(value);
  if (number !== undefined) return `\0n${Number.isInteger(number) ? BigInt(number) : number}`;
  const hash = value instanceof HostObject ? value.hash() : undefined;
  if (hash === undefined) throw new ProjectError(`A ${typeName(value)} cannot be a dict key or a member of a set.`);
  return `\0o${hash}`;
}

/** Negative, zero or positive; NaN where neither value comes first, as for a float NaN. */
export function compare(first: Value, second: Value): number {
  const left = unboxed(first);
  const right = unboxed(second);
  if (typeof left === "string" && typeof right === "string") return compareText(left, right);
  const a = numeric(left);
  const b = numeric(right);
  if (a !== undefined && b !== undefined) return a < b ? -1 : a > b ? 1 : a <= b ? 0 : Number.NaN;
  if (Array.isArray(left) && Array.isArray(right)) return compareItems(left, right);
  const forward = left instanceof HostObject ? left.compare?.(right) : undefined;
  if (forward !== undefined) return forward;
  const backward = right instanceof HostObject ? right.compare?.(left) : undefined;
  if (backward !== undefined) return -backward;
  throw new ProjectError(`Cannot order '${typeName(left)}' and '${typeName(right)}'.`, {
    hint: "Convert one side first, for example with | int or | string.",
  });
}

export function compareItems(left: readonly Value[], right: readonly Value[]): number {
  const shared = Math.min(left.length, right.length);
  spendOnItems(shared);
  for (let index = 0; index < shared; index++) {
    const a = left[index] ?? null;
    const b = right[index] ?? null;
    if (!equals(a, b)) return compare(a, b);
  }
  return left.length - right.length;
}

function compareText(left: string, right: string): number {
  if (left === right) return 0;
  if (codePoints(left) === left && codePoints(right) === right) return left < right ? -1 : 1;
  // UTF-8 bytes sort as code points do; UTF-16 units do not.
  return Buffer.compare(Buffer.from(left), Buffer.from(right));
}

/** Python's `sorted`: stable in both directions, with each key computed once. */
export function sortBy<T>(items: readonly T[], keyOf: (item: T, index: number) => Value, reverse = false): T[] {
  spend(items.length);
  const direction = reverse ? -1 : 1;
  return items
    .map((item, index) => ({ item, key: keyOf(item, index) }))
    .sort((a, b) => direction * compare(a.key, b.key))
    .map(({ item }) => item);
}
