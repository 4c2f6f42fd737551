import { ProjectError } from "../../errors.ts";
import { enforce, spendOnItems } from "../limits.ts";
import type { Task } from "../task.ts";
import { equals, sortBy } from "../values/compare.ts";
import { call, Methods } from "../values/function.ts";
import { toList } from "../values/iterate.ts";
import type { Value } from "../values/value.ts";

function sequenceMethods<Items extends readonly Value[]>(): Methods<Items> {
  return new Methods<Items>()
    .add("count", ["value"], (items, value) => {
      spendOnItems(items.length);
      return BigInt(items.filter((item) => equals(item, value)).length);
    })
    .add("index", ["value", "start?: int", "stop?: int"], (items, value, start = 0, stop = items.length) => {
      return BigInt(items.slice(0, start).length + position(items.slice(start, stop), value, "index"));
    });
}

export const tupleMethods = sequenceMethods<readonly Value[]>();

export const listMethods = sequenceMethods<Value[]>()
  .add("append", ["item"], (list, item) => {
    enforce("list size", list.push(item));
    return null;
  })
  .add("extend", ["iterable"], (list, items) => {
    for (const item of toList(items)) enforce("list size", list.push(item));
    return null;
  })
  .add("insert", ["index: int", "item"], (list, index, item) => {
    spendOnItems(list.length + 1);
    list.splice(index, 0, item);
    return null;
  })
  .add("pop", ["index?: int"], (list, index = -1) => {
    if (list.at(index) === undefined)
      throw new ProjectError(`pop() found no item ${index} in a list of ${list.length}.`);
    return list.splice(index, 1)[0] ?? null;
  })
  .add("remove", ["value"], (list, value) => {
    list.splice(position(list, value, "remove"), 1);
    return null;
  })
  .add("clear", [], (list) => {
    list.length = 0;
    return null;
  })
  .add("reverse", [], (list) => {
    spendOnItems(list.reverse().length);
    return null;
  })
  .add("copy", [], toList)
  .add("sort", ["*positional", "key?", "reverse?: bool"], function* (list, positional, key = null, reverse): Task {
    if (positional.length > 0) throw new ProjectError("sort() takes only the keywords key and reverse.");
    const items = toList(list);
    const keys: Value[] = [];
    for (const item of items) keys.push(key === null ? item : yield* call(key, [item]));
    list.length = 0;
    for (const item of sortBy(items, (_, index) => keys[index] ?? null, reverse)) list.push(item);
    return null;
  });

function position(items: readonly Value[], value: Value, method: string): number {
  spendOnItems(items.length);
  const index = items.findIndex((item) => equals(item, value));
  if (index < 0) throw new ProjectError(`${method}() did not find the value.`);
  return index;
}
