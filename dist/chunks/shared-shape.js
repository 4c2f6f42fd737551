import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/shape.ts
var exactKeys = /* @__PURE__ */ Symbol("exactKeys");
function keysAsJson(mapping) {
  return mapping[exactKeys] ?? Object.keys(mapping).map((key) => JSON.stringify(key));
}
function withKeys(mapping, keys) {
  delete mapping[exactKeys];
  if (keysAsJson(mapping).join() !== keys.join()) mapping[exactKeys] = keys;
  return mapping;
}
function updatedWith(earlier, later) {
  return withKeys({ ...earlier, ...later }, [.../* @__PURE__ */ new Set([...keysAsJson(earlier), ...keysAsJson(later)])]);
}
var ExactNumber = class {
  text;
  constructor(text2) {
    this.text = text2;
  }
  toJSON() {
    return Number(this.text);
  }
  toString() {
    return this.text;
  }
};
function isJsonObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber);
}
function mapValues(record, change) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
function cached(map, key, compute) {
  let value = map.get(key);
  if (value === void 0) {
    value = compute();
    map.set(key, value);
  }
  return value;
}
function append(lists, key, item) {
  cached(lists, key, () => []).push(item);
}
var ShapeError = class extends Error {
  /** The keys that lead to the value at fault. */
  path = [];
};
function conform(shape, document) {
  try {
    return shape(document);
  } catch (error) {
    if (error instanceof ShapeError) error.message = `${error.path.join(" > ") || "it"} ${error.message}`;
    throw error;
  }
}
function expected(kind, value) {
  throw new ShapeError(value === void 0 ? "is missing" : `is not ${kind}`);
}
function checkAt(key, shape, value) {
  try {
    return shape(value);
  } catch (error) {
    if (error instanceof ShapeError) error.path.unshift(key);
    throw error;
  }
}
var text = (value) => typeof value === "string" ? value : expected("text", value);
var number = (value) => typeof value === "number" ? value : expected("a number", value);
var boolean = (value) => typeof value === "boolean" ? value : expected("true or false", value);
var nullable = (value) => value ?? null;
function withDefault(fallback, shape) {
  return (value) => value === void 0 || value === null ? fallback : shape(value);
}
function optional(shape) {
  return (value) => value === void 0 || value === null ? value : shape(value);
}
function required(shape) {
  return (value) => value === void 0 || value === null ? expected("set", void 0) : shape(value);
}
function listOf(item) {
  return (value) => {
    const list = value ?? [];
    if (!Array.isArray(list)) return expected("a list", value);
    for (let index = 0; index < list.length; index++) list[index] = checkAt(index, item, list[index]) ?? null;
    return list;
  };
}
function mapOf(entry) {
  return (value) => {
    const map = asObject(value);
    for (const key of Object.keys(map)) map[key] = checkAt(key, entry, map[key]);
    return map;
  };
}
function object(fields) {
  const entries = Object.entries(fields ?? {});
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
function asObject(value) {
  const found = value ?? {};
  return isJsonObject(found) ? found : expected("an object", value);
}

export {
  exactKeys,
  withKeys,
  updatedWith,
  ExactNumber,
  isJsonObject,
  mapValues,
  cached,
  append,
  ShapeError,
  conform,
  text,
  number,
  boolean,
  nullable,
  withDefault,
  optional,
  required,
  listOf,
  mapOf,
  object
};
