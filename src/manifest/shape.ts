// Checks parsed JSON and fills its gaps in place. A schema library would copy each entry, and a manifest can be 50 MB.
import { isJsonObject } from "./json.ts";
import type { Json, JsonObject } from "./types.ts";

/** Returns the value, or what stands in for it if it is missing. */
export type Shape = (value: Json | undefined) => Json | undefined;

export class ShapeError extends Error {
  /** The keys that lead to the value at fault. */
  readonly path: (string | number)[] = [];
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

export const text: Shape = (value) => (typeof value === "string" ? value : expected("text", value));
export const number: Shape = (value) => (typeof value === "number" ? value : expected("a number", value));
export const boolean: Shape = (value) => (typeof value === "boolean" ? value : expected("true or false", value));
export const nullable: Shape = (value) => value ?? null;

export function withDefault(fallback: string | number | boolean | null, shape: Shape): Shape {
  return (value) => (value === undefined || value === null ? fallback : shape(value));
}

export function optional(shape: Shape): Shape {
  return (value) => (value === undefined || value === null ? value : shape(value));
}

export function required(shape: Shape): Shape {
  return (value) => (value === undefined || value === null ? expected("set", undefined) : shape(value));
}

/** Empty if missing. */
export function listOf(item: Shape): Shape {
  return (value) => {
    const list = value ?? [];
    if (!Array.isArray(list)) return expected("a list", value);
    for (let index = 0; index < list.length; index++) list[index] = checkAt(index, item, list[index]) ?? null;
    return list;
  };
}

/** Empty if missing. */
export function mapOf(entry: Shape): Shape {
  return (value) => {
    const map = asObject(value);
    for (const key of Object.keys(map)) map[key] = checkAt(key, entry, map[key]);
    return map;
  };
}

/** Made of its fields' defaults if missing. Other keys are kept. */
export function object(fields: Readonly<Record<string, Shape>> = {}): Shape {
  const entries = Object.entries(fields);
  return (value) => {
    const target = asObject(value);
    for (const [key, shape] of entries) {
      const found = target[key];
      const filled = checkAt(key, shape, found);
      if (filled !== found) target[key] = filled;
    }
    return target;
  };
}

function asObject(value: Json | undefined): JsonObject {
  const found = value ?? {};
  return isJsonObject(found) ? found : expected("an object", value);
}
