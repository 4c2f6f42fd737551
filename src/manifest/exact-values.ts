// JSON as JavaScript writes it loses `2.0`, very large integers, and the type and order of keys such as `10`. So a stored
// manifest lists them beside it.
import { ExactNumber, exactKeys, isJsonObject, type Json, type JsonObject, type Mapping } from "../shape.ts";

/** For each one, the keys that lead to it and then its text: a number, or a JSON list of a mapping's keys. */
export function exactValuesIn(root: Json | undefined): string[][] {
  return pathsIn(root)?.sort() ?? [];
}

/** A manifest has a million values and hardly any such, so nothing is allocated until one is found. */
function pathsIn(value: Json | undefined): string[][] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (value instanceof ExactNumber) return [[value.text]];
  let found: string[][] | undefined;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) found = withMember(found, index, value[index]);
  } else {
    const keys = (value as Mapping)[exactKeys];
    if (keys) found = [[JSON.stringify(keys)]];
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

/** In place, and only where a number is still the one that was listed. */
export function restoreExactValues(root: JsonObject, listed: readonly (readonly string[])[]): void {
  for (const entry of listed) {
    const [key = "", text = ""] = entry.slice(-2);
    const holder = entry.slice(0, -2).reduce(memberOf, root);
    const value = memberOf(holder, key);
    if (isJsonObject(value) && text.startsWith("[")) (value as Mapping)[exactKeys] = JSON.parse(text);
    else if (value === Number(text)) (holder as JsonObject)[key] = new ExactNumber(text);
  }
}

export function memberOf(value: Json | undefined, key: string): Json | undefined {
  return (Array.isArray(value) || isJsonObject(value)) && Object.hasOwn(value, key)
    ? (value as JsonObject)[key]
    : undefined;
}
