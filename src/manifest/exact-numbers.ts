// JSON as JavaScript writes it loses `2.0` and very large integers, so a stored manifest lists them beside it.
import { ExactNumber, isJsonObject, type Json, type JsonObject } from "../shape.ts";

/** For each one, the keys that lead to it and then its text. */
export function exactNumbersIn(root: Json | undefined): string[][] {
  return pathsIn(root)?.sort() ?? [];
}

/** A manifest has a million values and hardly any such number, so nothing is allocated until one is found. */
function pathsIn(value: Json | undefined): string[][] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (value instanceof ExactNumber) return [[value.text]];
  let found: string[][] | undefined;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) found = withMember(found, index, value[index]);
  } else {
    for (const key in value) found = withMember(found, key, value[key]);
  }
  return found;
}

function withMember(found: string[][] | undefined, key: string | number, member: Json | undefined): typeof found {
  const paths = pathsIn(member);
  if (!paths) return found;
  const all = found ?? [];
  for (const path of paths) all.push([String(key), ...path]);
  return all;
}

/** In place, and only where the number is still the one that was listed. */
export function restoreExactNumbers(root: JsonObject, listed: readonly (readonly string[])[]): void {
  for (const entry of listed) {
    const [key = "", text = ""] = entry.slice(-2);
    const holder = entry.slice(0, -2).reduce(memberOf, root);
    if (memberOf(holder, key) === Number(text)) (holder as JsonObject)[key] = new ExactNumber(text);
  }
}

export function memberOf(value: Json | undefined, key: string): Json | undefined {
  return (Array.isArray(value) || isJsonObject(value)) && Object.hasOwn(value, key)
    ? (value as JsonObject)[key]
    : undefined;
}
