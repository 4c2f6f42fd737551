// Between template values and ordinary JavaScript data.
import { ProjectError } from "../../errors.ts";
import { ExactNumber, exactKeys, type Json, type JsonObject, type Mapping, withKeys } from "../../shape.ts";
import { Dict } from "./collections.ts";
import { toList } from "./iterate.ts";
import { fromJson, jsonKey } from "./json.ts";
import { repr } from "./text.ts";
import { Undefined } from "./undefined.ts";
import { HostObject, unboxed, type Value } from "./value.ts";

/** A whole number becomes an int, an object a dict and `undefined` None. Template values pass through. */
export function fromPlain(data: unknown): Value {
  if (data === null || data === undefined) return null;
  if (typeof data === "number") return Number.isSafeInteger(data) ? BigInt(data) : data;
  if (typeof data === "string" || typeof data === "boolean" || typeof data === "bigint") return data;
  if (data instanceof HostObject) return data;
  if (data instanceof ExactNumber) return /^-?\d+$/.test(data.text) ? BigInt(data.text) : Number(data.text);
  if (Array.isArray(data)) return data.map(fromPlain);
  const dict = new Dict();
  const mapping = data as Mapping;
  const written = mapping[exactKeys]?.map((key) => fromJson(key) ?? null);
  const listed = written && new Set(written.map(jsonKey));
  const keys = listed ? [...written, ...Object.keys(mapping).filter((key) => !listed.has(key))] : Object.keys(mapping);
  for (const key of keys) {
    const member = mapping[jsonKey(key)];
    if (member !== undefined) dict.set(key, fromPlain(member));
  }
  return dict;
}

/** What `JSON.parse` would give for the value. Other iterables become arrays, and other objects their `str`. */
export function toPlain(value: Value): Json {
  return toData(value, false);
}

/** The same for what templates will read again: `fromPlain` gives each number and key back as it was. */
export function toExact(value: Value): Json {
  return toData(value, true);
}

function exactNumber(number: number | bigint): Json {
  return fromPlain(Number(number)) === number || Number.isNaN(number) ? Number(number) : new ExactNumber(repr(number));
}

function toData(value: Value, isExact: boolean): Json {
  const open = new Set<Value>();
  const ofEntries = (entries: (readonly [Value, Value])[]): JsonObject => {
    const mapping = Object.fromEntries(entries.map(([key, member]) => [jsonKey(key), convert(member)]));
    const asJson = ([key]: readonly [Value, Value]): string =>
      typeof unboxed(key) === "string" ? JSON.stringify(jsonKey(key)) : jsonKey(key);
    return isExact ? withKeys(mapping, entries.map(asJson)) : mapping;
  };
  const convert = (item: Value): Json => {
    if (typeof item === "bigint" || typeof item === "number") return isExact ? exactNumber(item) : Number(item);
    if (typeof item !== "object" || item === null) return item;
    if (item instanceof Undefined) item.fail();
    if (item instanceof HostObject && !item.entries && !item.iterate) return item.str();
    if (open.has(item)) throw new ProjectError("A list or dict that holds itself cannot be stored.");
    open.add(item);
    const plain =
      item instanceof HostObject && item.entries ? ofEntries([...item.entries()]) : toList(item).map(convert);
    open.delete(item);
    return plain;
  };
  return convert(value);
}
