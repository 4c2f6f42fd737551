// Python's iteration, `len` and `in`.
import { ProjectError } from "../../errors.ts";
import { enforce, spendOnItems, spendOnText } from "../limits.ts";
import { equals } from "./compare.ts";
import { codePoints } from "./text.ts";
import { HostObject, typeName, unboxed, type Value } from "./value.ts";

export function isIterable(value: Value): boolean {
  return typeof value === "string" || Array.isArray(value) || (value instanceof HostObject && !!value.iterate);
}

export function iterate(value: Value): Iterable<Value> {
  if (typeof value === "string" || Array.isArray(value)) return value;
  if (value instanceof HostObject && value.iterate) return value.iterate();
  throw new ProjectError(`'${typeName(value)}' object is not iterable.`);
}

/** Python's `list`: always a new array. */
export function toList(value: Value): Value[] {
  const items = iterate(value);
  if (Array.isArray(items)) {
    spendOnItems(items.length);
    return items.slice();
  }
  const list: Value[] = [];
  for (const item of items) enforce("list size", list.push(item));
  spendOnItems(list.length);
  return list;
}

export function length(value: Value): number {
  if (typeof value === "string") return codePoints(value).length;
  if (Array.isArray(value)) return value.length;
  if (value instanceof HostObject && value.length) return value.length();
  throw new ProjectError(`'${typeName(value)}' object has no length.`, {
    hint: isIterable(value) ? "Put | list before | length." : undefined,
  });
}

export function contains(within: Value, sought: Value): boolean {
  const container = unboxed(within);
  const item = unboxed(sought);
  if (typeof container === "string") {
    if (typeof item !== "string") throw new ProjectError(`Only a string can be in a string, not '${typeName(item)}'.`);
    spendOnText(container.length);
    return container.includes(item);
  }
  if (container instanceof HostObject && container.contains) return container.contains(item);
  let read = 0;
  let found = false;
  for (const candidate of iterate(container)) {
    read++;
    found = equals(candidate, item);
    if (found) break;
  }
  spendOnItems(read);
  return found;
}

/** `items[key]`, counting from the end when the key is negative. */
export function itemAt<T>(items: ArrayLike<T>, key: Value): T | undefined {
  if (typeof key !== "bigint" && typeof key !== "boolean") return undefined;
  const index = Number(key);
  return items[index < 0 ? index + items.length : index];
}
