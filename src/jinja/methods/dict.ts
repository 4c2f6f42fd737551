import { ProjectError } from "../../errors.ts";
import { spendOnItems } from "../limits.ts";
import { Dict, Tuple } from "../values/collections.ts";
import { Methods } from "../values/function.ts";
import { toList } from "../values/iterate.ts";
import { DictView } from "../values/iterators.ts";
import { Undefined } from "../values/undefined.ts";
import { HostObject, type Value } from "../values/value.ts";

export const dictMethods = new Methods<Dict>()
  .add("get", ["key", "default?"], (dict, key, fallback = null) => {
    const value = dict.get(key);
    return value === undefined ? fallback : value;
  })
  .add("keys", [], (dict) => new DictView(dict, "keys"))
  .add("values", [], (dict) => new DictView(dict, "values"))
  .add("items", [], (dict) => new DictView(dict, "items"))
  .add("copy", [], (dict) => update(new Dict(), [dict]))
  .add("update", ["*others", "**keywords"], (dict, others, keywords) => {
    update(dict, others, keywords);
    return null;
  })
  .add("setdefault", ["key", "default?"], (dict, key, fallback = null) => {
    if (!dict.has(key)) dict.set(key, fallback);
    return dict.get(key) ?? null;
  })
  .add("pop", ["key", "default?"], (dict, key, fallback) => {
    const value = dict.has(key) ? dict.get(key) : fallback;
    if (value === undefined) throw new ProjectError("pop() did not find the key.");
    dict.delete(key);
    return value;
  })
  .add("popitem", [], (dict) => {
    spendOnItems(dict.size);
    const last = [...dict.entries()].at(-1);
    if (!last) throw new ProjectError("popitem() needs a dict that is not empty.");
    dict.delete(last[0]);
    return new Tuple(last);
  })
  .add("clear", [], (dict) => {
    dict.clear();
    return null;
  })
  .add("fromkeys", ["keys", "value?"], (_, keys, value = null) => new Dict(toList(keys).map((key) => [key, value])));

/** Takes arguments as Python's `dict` does: at most one mapping or list of pairs, then keywords. */
export function update(dict: Dict, positional: readonly Value[], keywords?: Dict): Dict {
  if (positional.length > 1) throw new ProjectError("A dict is filled from at most one positional argument.");
  for (const source of keywords ? [...positional, keywords] : positional) {
    if (source instanceof Undefined && !source.lenient) source.fail();
    const entries = source instanceof HostObject && source.entries ? [...source.entries()] : toList(source).map(toList);
    spendOnItems(entries.length);
    for (const entry of entries) {
      if (entry.length !== 2) throw new ProjectError(`A dict is filled from pairs, not from ${entry.length} item(s).`);
      dict.set(entry[0] ?? null, entry[1] ?? null);
    }
  }
  return dict;
}
