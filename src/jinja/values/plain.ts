// Between template values and ordinary JavaScript data.
import { ProjectError } from "../../errors.ts";
import { ExactNumber, type Json } from "../../shape.ts";
import { Dict } from "./collections.ts";
import { toList } from "./iterate.ts";
import { jsonKey } from "./json.ts";
import { repr } from "./text.ts";
import { Undefined } from "./undefined.ts";
import { HostObject, type Value } from "./value.ts";

/** A whole number becomes an int, an object a dict and `undefined` None. Template values pass through. */
export function fromPlain(data: unknown): Value {
  if (data === null || data === undefined) return null;
  if (typeof data === "number") return Number.isSafeInteger(data) ? BigInt(data) : data;
  if (typeof data === "string" || typeof data === "boolean" || typeof data === "bigint") return data;
  if (data instanceof HostObject) return data;
  if (data instanceof ExactNumber) return /^-?\d+$/.test(data.text) ? BigInt(data.text) : Number(data.text);
  if (Array.isArray(data)) return data.map(fromPlain);
  const dict = new Dict();
  for (const [key, member] of Object.entries(data)) if (member !== undefined) dict.set(key, fromPlain(member));
  return dict;
}

/** What `JSON.parse` would give for the value. Other iterables become arrays, and other objects their `str`. */
export function toPlain(value: Value): Json {
  return toData(value, Number);
}

/** The same for what templates will read again: `fromPlain` gives each number back as it was. */
export function toExact(value: Value): Json {
  return toData(value, (number) =>
    fromPlain(Number(number)) === number || Number.isNaN(number) ? Number(number) : new ExactNumber(repr(number)),
  );
}

function toData(value: Value, ofNumber: (number: number | bigint) => Json): Json {
  const open = new Set<Value>();
  const convert = (item: Value): Json => {
    if (typeof item === "bigint" || typeof item === "number") return ofNumber(item);
    if (typeof item !== "object" || item === null) return item;
    if (item instanceof Undefined) item.fail();
    if (item instanceof HostObject && !item.entries && !item.iterate) return item.str();
    if (open.has(item)) throw new ProjectError("A list or dict that holds itself cannot be stored.");
    open.add(item);
    const plain =
      item instanceof HostObject && item.entries
        ? Object.fromEntries(Array.from(item.entries(), ([key, member]) => [jsonKey(key), convert(member)]))
        : toList(item).map(convert);
    open.delete(item);
    return plain;
  };
  return convert(value);
}
