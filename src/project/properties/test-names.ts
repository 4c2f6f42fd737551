// dbt's names and ids for generic tests. They must be equal to dbt's, or every test would look new.
import { codePoints, Dict, repr, str, type Value } from "../../jinja/index.ts";
import { md5 } from "../hash.ts";

/** Postgres cuts longer names. */
const maxNameLength = 63;

function sortedEntries(dict: Dict): (readonly [Value, Value])[] {
  return [...dict.entries()].sort((left, right) => (comesFirst(left[0], right[0]) ? -1 : 1));
}

function comesFirst(left: Value, right: Value): boolean {
  return typeof left !== "string" && typeof right !== "string" ? Number(left) < Number(right) : str(left) < str(right);
}

/** `short` names the table for stored failures, and differs only if `full` is too long for one. */
export function synthesizeName(stem: string, args: Dict): { readonly full: string; readonly short: string } {
  const words = sortedEntries(args)
    .filter(([key]) => key !== "model")
    .flatMap(([, value]) => (value instanceof Dict ? [...value.values()] : value))
    .map((value) => str(value).replace(/\W+/g, "_"));
  const full = `${stem}_${words.join("__")}`;
  if (codePoints(full).length <= maxNameLength) return { full, short: full };
  return { full, short: `${[...stem].slice(0, 30).join("")}_${md5(full)}` };
}

/** The last part of a test's id. */
export function testHash(fullName: string, name: string, namespace: string | null, args: Dict): string {
  const metadata = `{'kwargs': ${canonical(args)}, 'name': ${canonical(name)}, 'namespace': ${canonical(namespace)}}`;
  return md5(fullName + metadata).slice(-10);
}

/** Python's repr, with keys sorted and each leaf turned into text. */
function canonical(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(", ")}]`;
  if (!(value instanceof Dict)) return repr(str(value));
  const members = sortedEntries(value).map(([key, member]) => `${repr(key)}: ${canonical(member)}`);
  return `{${members.join(", ")}}`;
}
