// Plain data: JSON, maps, and shapes.
// A shape checks parsed JSON and fills its gaps in place. A schema library would copy each entry, and a manifest
// can be 50 MB.

export type Json = null | boolean | number | ExactNumber | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json | undefined };
export type Mapping = JsonObject & { [exactKeys]?: readonly string[] };

/**
 * An object's keys are all text, and those like `10` come first, in rising order. A mapping that this would change lists
 * its keys as they were written, each as JSON.
 */
export const exactKeys = Symbol("exactKeys");

function keysAsJson(mapping: Mapping): readonly string[] {
  return mapping[exactKeys] ?? Object.keys(mapping).map((key) => JSON.stringify(key));
}

export function withKeys(mapping: Mapping, keys: readonly string[]): JsonObject {
  delete mapping[exactKeys];
  if (keysAsJson(mapping).join() !== keys.join()) mapping[exactKeys] = keys;
  return mapping;
}

/** As Python's `{**earlier, **later}`. */
export function updatedWith(earlier: JsonObject, later: JsonObject): JsonObject {
  return withKeys({ ...earlier, ...later }, [...new Set([...keysAsJson(earlier), ...keysAsJson(later)])]);
}

/** A number of the project's config that `number` would change: a whole float such as `2.0`, or an integer past 2^53. */
export class ExactNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  toJSON(): number {
    return Number(this.text);
  }

  toString(): string {
    return this.text;
  }
}

export function isJsonObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber);
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** What the map holds under this key, which is computed and put there the first time. */
export function cached<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  compute: () => NoInfer<Value>,
): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = compute();
    map.set(key, value);
  }
  return value;
}

export function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  cached(lists, key, () => []).push(item);
}

/** Returns the value, or what stands in for it if it is missing. */
export type Shape<Value extends Json | undefined = Json | undefined> = (value: Json | undefined) => Value;

export class ShapeError extends Error {
  /** The keys that lead to the value at fault. */
  readonly path: (string | number)[] = [];
}

/** Checks a whole document. The error's message says where the fault is, and never quotes a value. */
export function conform<Value extends Json | undefined>(shape: Shape<Value>, document: unknown): Value {
  try {
    return shape(document as Json);
  } catch (error) {
    if (error instanceof ShapeError) error.message = `${error.path.join(" > ") || "it"} ${error.message}`;
    throw error;
  }
}

function expected(kind: string, value: Json | undefined): never {
  throw new ShapeError(value === undefined ? "is missing" : `is not ${kind}`);
}

function checkAt(key: string | number, shape: Shape, value: Json | undefined): Json | undefined {
  try {
    return shape(value);
  } catch (error) {
    if (error instanceof ShapeError) error.path.unshift(key);
    throw error;
  }
}

export const text: Shape<string> = (value) => (typeof value === "string" ? value : expected("text", value));
export const number: Shape<number> = (value) => (typeof value === "number" ? value : expected("a number", value));
export const boolean: Shape<boolean> = (value) =>
  typeof value === "boolean" ? value : expected("true or false", value);
export const nullable: Shape = (value) => value ?? null;

export function withDefault<Fallback extends string | number | boolean | null, Value extends Json | undefined>(
  fallback: Fallback,
  shape: Shape<Value>,
): Shape<Fallback | Value> {
  return (value) => (value === undefined || value === null ? fallback : shape(value));
}

export function optional<Value extends Json | undefined>(shape: Shape<Value>): Shape<Value | null | undefined> {
  return (value) => (value === undefined || value === null ? value : shape(value));
}

export function required<Value extends Json | undefined>(shape: Shape<Value>): Shape<Value> {
  return (value) => (value === undefined || value === null ? expected("set", undefined) : shape(value));
}

/** Empty if missing. */
export function listOf<Item extends Json | undefined>(item: Shape<Item>): Shape<Exclude<Item, undefined>[]> {
  return (value) => {
    const list = value ?? [];
    if (!Array.isArray(list)) return expected("a list", value);
    for (let index = 0; index < list.length; index++) list[index] = checkAt(index, item, list[index]) ?? null;
    return list as Exclude<Item, undefined>[];
  };
}

/** Empty if missing. */
export function mapOf<Entry extends Json | undefined>(entry: Shape<Entry>): Shape<Record<string, Entry>> {
  return (value) => {
    const map = asObject(value);
    for (const key of Object.keys(map)) map[key] = checkAt(key, entry, map[key]);
    return map as Record<string, Entry>;
  };
}

type Checked<Fields extends Record<string, Shape>> = { [Key in keyof Fields]: ReturnType<Fields[Key]> };

/** Made of its fields' defaults if missing. Other keys are kept. */
export function object<Fields extends Record<string, Shape>>(fields?: Fields): Shape<Checked<Fields>> {
  const entries = Object.entries(fields ?? {});
  return (value) => {
    const target = asObject(value);
    for (const [key, shape] of entries) {
      const found = target[key];
      const filled = checkAt(key, shape, found);
      if (filled !== found) target[key] = filled;
    }
    return target as Checked<Fields>;
  };
}

function asObject(value: Json | undefined): JsonObject {
  const found = value ?? {};
  return isJsonObject(found) ? found : expected("an object", value);
}
