// `x.name`, `x[key]` and `x[a:b:c]`. Members come from our own tables, so no JavaScript property is within reach.
import { ProjectError } from "../../errors.ts";
import { spendOnItems, spendOnText } from "../limits.ts";
import { dictMethods } from "../methods/dict.ts";
import { listMethods, tupleMethods } from "../methods/list.ts";
import { numberAttribute } from "../methods/number.ts";
import { setMethods } from "../methods/set.ts";
import { stringMethods } from "../methods/string.ts";
import { Dict, Tuple, ValueSet } from "./collections.ts";
import { itemAt } from "./iterate.ts";
import { codePoints, repr } from "./text.ts";
import { Undefined } from "./undefined.ts";
import { HostObject, numeric, typeName, unboxed, type Value } from "./value.ts";

/** An attribute only, never an item. */
export function ownAttribute(value: Value, name: string): Value | undefined {
  if (typeof value === "string") return stringMethods.bind(value, name);
  if (Array.isArray(value)) return listMethods.bind(value, name);
  if (!(value instanceof HostObject)) {
    const number = numeric(value);
    return number === undefined ? undefined : numberAttribute(number, name);
  }
  const listed = value.attribute?.(name);
  if (listed !== undefined) return listed;
  if (value instanceof Dict) return dictMethods.bind(value, name);
  if (value instanceof Tuple) return tupleMethods.bind(value.items, name);
  return value instanceof ValueSet ? setMethods.bind(value, name) : undefined;
}

/** An item only, never an attribute. */
export function ownItem(value: Value, key: Value): Value | undefined {
  if (value instanceof HostObject) return value.item?.(key);
  if (typeof value === "string") return itemAt(codePoints(value), key);
  return Array.isArray(value) ? itemAt(value, key) : undefined;
}

/** `value.name` as a template reads it: the attribute, else the item. */
export function getAttribute(value: Value, name: string): Value | undefined {
  const attribute = ownAttribute(value, name);
  return attribute === undefined ? ownItem(value, name) : attribute;
}

/** `value[key]` as a template reads it: the item, else the attribute. */
export function getItem(value: Value, key: Value): Value | undefined {
  const item = ownItem(value, key);
  return item === undefined && typeof key === "string" ? ownAttribute(value, key) : item;
}

export function attributeOrUndefined(value: Value, name: string, lenient: boolean | undefined): Value {
  const found = getAttribute(value, name);
  return found === undefined ? missing(value, name, lenient) : found;
}

export function itemOrUndefined(value: Value, key: Value, lenient: boolean | undefined): Value {
  const found = getItem(value, key);
  return found === undefined ? missing(value, key, lenient) : found;
}

export function missing(value: Value, key: Value, lenient: boolean | undefined): Undefined {
  const owner = value === null ? "None" : `${typeName(value)} object`;
  return new Undefined(`'${owner}' has no ${typeof key === "string" ? "attribute" : "item"} ${repr(key)}.`, lenient);
}

export function getSlice(given: Value, bounds: readonly Value[]): Value {
  const value = unboxed(given);
  if (typeof value === "string") {
    const points = codePoints(value);
    const { start, stop, step } = resolve(bounds, points.length);
    spendOnText(Math.abs(stop - start));
    if (typeof points === "string" && step === 1) return points.slice(start, stop);
    return positions(bounds, points.length)
      .map((position) => points[position])
      .join("");
  }
  if (Array.isArray(value)) return positions(bounds, value.length).map((position) => value[position] ?? null);
  if (value instanceof Undefined) return value.slice();
  if (value instanceof HostObject && value.slice && value.length) return value.slice(positions(bounds, value.length()));
  throw new ProjectError(`'${typeName(value)}' object cannot be sliced.`);
}

function resolve(bounds: readonly Value[], length: number): { start: number; stop: number; step: number } {
  const [start, stop, step = 1] = bounds.map((bound) => {
    if (typeof bound === "bigint" || typeof bound === "boolean") return Number(bound);
    if (bound !== null) throw new ProjectError(`The bounds of a slice must be int or None, not ${typeName(bound)}.`);
    return undefined;
  });
  if (step === 0) throw new ProjectError("The step of a slice cannot be zero.");
  const [lowest, highest] = step > 0 ? [0, length] : [-1, length - 1];
  const clamp = (index: number): number => Math.min(Math.max(index < 0 ? index + length : index, lowest), highest);
  const [first, last] = step > 0 ? [lowest, highest] : [highest, lowest];
  return { start: start === undefined ? first : clamp(start), stop: stop === undefined ? last : clamp(stop), step };
}

function positions(bounds: readonly Value[], length: number): number[] {
  const { start, stop, step } = resolve(bounds, length);
  const count = Math.max(0, Math.ceil((stop - start) / step));
  spendOnItems(count);
  return Array.from({ length: count }, (_, index) => start + index * step);
}
