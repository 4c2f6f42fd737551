// JSON as JavaScript writes it loses `2.0` and very large integers, so a stored manifest lists them beside it.
import { ExactNumber, isJsonObject, type Json, type JsonObject } from "../shape.ts";

/** For each one, the keys that lead to it and then its text. */
export function exactNumbersIn(root: Json | undefined): string[][] {
  const found: string[][] = [];
  const path: string[] = [];
  const visit = (value: Json | undefined): void => {
    if (value instanceof ExactNumber) found.push([...path, value.text]);
    else if (typeof value === "object" && value !== null) {
      for (const key in value) {
        path.push(key);
        visit((value as JsonObject)[key]);
        path.pop();
      }
    }
  };
  visit(root);
  return found.sort();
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
