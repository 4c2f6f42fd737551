import type { Json, JsonObject } from "../../manifest/types.ts";
import { ExactNumber, isJsonObject } from "../../shape.ts";

/** Equal but for line ends, key order, how a number is written, and whether an unset key is null or missing. */
export function same(left: Json | undefined, right: Json | undefined): boolean {
  if ((left ?? null) === (right ?? null)) return true;
  if (left instanceof ExactNumber) return same(right, left.toJSON());
  if (right instanceof ExactNumber) return left === right.toJSON();
  if (typeof left === "string" && typeof right === "string") return withLf(left) === withLf(right);
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, index) => same(item, right[index]));
  }
  return isJsonObject(left) && isJsonObject(right) && differingKeys(left, right).length === 0;
}

export function differingKeys(left: JsonObject, right: JsonObject): string[] {
  const keys: string[] = [];
  for (const key in left) if (!same(left[key], right[key])) keys.push(key);
  for (const key in right) if (!Object.hasOwn(left, key) && !same(right[key], null)) keys.push(key);
  return keys;
}

/** Drops nulls and empty containers, since versions of dbt spell "not set" in all these ways. */
export function pruned(value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return value.length === 0 ? undefined : value;
  if (!isJsonObject(value)) return value ?? undefined;
  const entries = Object.entries(value)
    .map(([key, item]) => [key, pruned(item)])
    .filter(([, item]) => item !== undefined);
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}

export function sameMembers(left: readonly string[], right: readonly string[]): boolean {
  const distinct = (ids: readonly string[]): string[] => [...new Set(ids)].sort();
  const isInOrder = left.length === right.length && left.every((id, index) => id === right[index]);
  return isInOrder || same(distinct(left), distinct(right));
}

function withLf(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
