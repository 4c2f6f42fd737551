import { type Dict, fromPlain, toPlain, type Value } from "../jinja/index.ts";
import type { Json } from "../manifest/types.ts";

/** The state's JSON does not tell 100.0 from 100, so a var that is the same today is taken from today's file. */
export function storedEntries(stored: readonly (readonly [string, Json | undefined])[], today: Dict): [Value, Value][] {
  return stored.map(([name, value]) => {
    const now = today.get(name);
    return [name, now !== undefined && JSON.stringify(toPlain(now)) === JSON.stringify(value) ? now : fromPlain(value)];
  });
}
