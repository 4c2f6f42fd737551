import { ProjectError } from "../../errors.ts";
import type { Context, Subject } from "../context.ts";
import { spend, spendOnItems } from "../limits.ts";
import { reverse } from "../methods/string.ts";
import { itemOrUndefined, missing, ownAttribute } from "../values/access.ts";
import { type Dict, Tuple, ValueSet } from "../values/collections.ts";
import { compare, equals, sortBy } from "../values/compare.ts";
import { Methods, toKwargs } from "../values/function.ts";
import { iterate, length, toList } from "../values/iterate.ts";
import { Lazy, pairs } from "../values/iterators.ts";
import { arithmetic } from "../values/operators.ts";
import { joinText, str } from "../values/text.ts";
import { Undefined } from "../values/undefined.ts";
import { HostObject, truthy, typeName, type Value } from "../values/value.ts";
import { requireFilter, requireTest } from "./registry.ts";

const byKey = ["case_sensitive?: bool", "attribute?"] as const;

export const sequenceFilters = new Methods<Subject, Value>()
  .add(["default", "d"], ["default_value?", "boolean?: bool"], ({ value }, fallback = "", ifFalse) => {
    return value instanceof Undefined || (ifFalse && !truthy(value)) ? fallback : value;
  })
  .add("attr", ["name: str"], ({ value, context }, name) => {
    const found = ownAttribute(value, name);
    return found === undefined ? missing(value, name, context.lenient) : found;
  })
  .add(["length", "count"], [], ({ value }) => BigInt(length(value)))
  .add("list", [], ({ value }) => toList(value))
  .add("first", [], ({ value, context }) => {
    const [first = none("first", context)] = iterate(value);
    return first;
  })
  .add("last", [], ({ value, context }) => {
    if (value instanceof Lazy || value instanceof ValueSet) {
      throw new ProjectError(`A ${value.typeName} has no last item.`, { hint: "Put | list before | last." });
    }
    const [last = none("last", context)] = (Array.isArray(value) ? value : toList(value)).slice(-1);
    return last;
  })
  .add("random", [], ({ value, context }) => {
    const index = BigInt(Math.floor(Math.random() * length(value)));
    return length(value) === 0 ? none("random", context) : itemOrUndefined(value, index, context.lenient);
  })
  .add("reverse", [], ({ value }) => {
    if (typeof value === "string") return reverse(value);
    const items = toList(value).reverse();
    return value instanceof Lazy || value instanceof ValueSet ? items : new Lazy(items);
  })
  .add("join", ["d?", "attribute?"], ({ value, context }, separator = "", attribute) => {
    const get = getter(context, attribute);
    return joinText(toList(value), str(separator), (item) => str(get(item)));
  })
  .add("sum", ["attribute?", "start?"], ({ value, context }, attribute, start = 0n) => {
    if (typeof start === "string") throw new ProjectError("sum cannot add strings.", { hint: "Use | join." });
    const terms = toList(value).map(getter(context, attribute));
    return terms.reduce((total: Value, term) => arithmetic("+", total, term), start);
  })
  .add("min", byKey, (subject, exactCase, attribute) => extreme(subject, -1, exactCase, attribute))
  .add("max", byKey, (subject, exactCase, attribute) => extreme(subject, 1, exactCase, attribute))
  .add("sort", ["reverse?: bool", ...byKey], ({ value, context }, descending, exactCase, attribute) => {
    const paths = typeof attribute === "string" ? attribute.split(",") : [attribute];
    const keys = paths.map((path) => keyOf(context, exactCase, path));
    return sortBy(toList(value), (item) => keys.map((key) => key(item)), descending);
  })
  .add(
    "dictsort",
    ["case_sensitive?: bool", "by?: str", "reverse?: bool"],
    (subject, exactCase, by = "key", descending) => {
      if (by !== "key" && by !== "value") throw new ProjectError("dictsort sorts by 'key' or by 'value'.");
      const key = keyOf(subject.context, exactCase, by === "key" ? 0n : 1n);
      return sortBy([...pairs(entriesOf(subject.value, "dictsort"))], key, descending);
    },
  )
  .add("groupby", ["attribute", "default?", "case_sensitive?: bool"], groupBy)
  .add("items", [], ({ value }) => new Lazy(items(value)))
  .add("unique", byKey, ({ value, context }, exactCase, attribute) => {
    return new Lazy(unique(value, keyOf(context, exactCase, attribute)));
  })
  .add("batch", ["linecount", "fill_with?"], ({ value }, size, fill = null) => new Lazy(batch(value, size, fill)))
  .add("slice", ["slices: int", "fill_with?"], ({ value }, count, fill = null) => new Lazy(slice(value, count, fill)))
  .add("map", ["*args", "**kwargs"], (subject, args, kwargs) => new Lazy(map(subject, args, kwargs)));

for (const [name, wanted] of Object.entries({ select: true, reject: false })) {
  sequenceFilters.add(name, ["*args", "**kwargs"], (subject, args, kwargs) => {
    return new Lazy(select(subject, wanted, null, args, kwargs));
  });
  sequenceFilters.add(`${name}attr`, ["attribute", "*args", "**kwargs"], (subject, attribute, args, kwargs) => {
    return new Lazy(select(subject, wanted, attribute, args, kwargs));
  });
}

type Getter = (item: Value) => Value;

/** Follows a path such as `config.tags.0`. No path gives the item itself. */
function getter({ lenient }: Context, path: Value = null, fallback: Value = null): Getter {
  if (path === null) return (item) => item;
  const keys =
    typeof path === "string" ? path.split(".").map((key) => (/^\d+$/.test(key) ? BigInt(key) : key)) : [path];
  return (item) => {
    let value = item;
    for (const key of keys) {
      value = itemOrUndefined(value, key, lenient);
      if (fallback !== null && value instanceof Undefined) value = fallback;
    }
    return value;
  };
}

/** What to compare items by. Case is ignored unless asked for. */
function keyOf(context: Context, exactCase?: boolean, path?: Value, fallback?: Value): Getter {
  const get = getter(context, path, fallback);
  return (item) => {
    const key = get(item);
    return !exactCase && typeof key === "string" ? key.toLowerCase() : key;
  };
}

function none(which: string, { lenient }: Context): Undefined {
  return new Undefined(`There is no ${which} item, because the sequence is empty.`, lenient);
}

function entriesOf(value: Value, filter: string): Iterable<readonly [Value, Value]> {
  if (value instanceof HostObject && value.entries) return value.entries();
  if (value instanceof Undefined) return value.lenient ? [] : value.fail();
  throw new ProjectError(`The filter ${filter} needs a mapping, not ${typeName(value)}.`);
}

function extreme({ value, context }: Subject, direction: 1 | -1, exactCase?: boolean, path?: Value): Value {
  const key = keyOf(context, exactCase, path);
  const candidates = toList(value).map((item) => ({ item, key: key(item) }));
  if (candidates.length === 0) return none(direction > 0 ? "largest" : "smallest", context);
  return candidates.reduce((best, next) => (direction * compare(next.key, best.key) > 0 ? next : best)).item;
}

class Group extends Tuple {
  override attribute(name: string): Value | undefined {
    return this.items[["grouper", "list"].indexOf(name)];
  }
}

function groupBy({ value, context }: Subject, path: Value, fallback?: Value, exactCase?: boolean): Value {
  const key = keyOf(context, exactCase, path, fallback);
  const label = getter(context, path, fallback);
  const groups: Group[] = [];
  let open: { readonly key: Value; readonly members: Value[] } | undefined;
  for (const item of sortBy(toList(value), key)) {
    if (!open || !equals(open.key, key(item))) {
      open = { key: key(item), members: [] };
      groups.push(new Group([label(item), open.members]));
    }
    open.members.push(item);
  }
  return groups;
}

/** Counts each item as it is read, since a lazy filter can feed on the list that it fills. */
function* read(value: Value): Iterable<Value> {
  for (const item of iterate(value)) {
    spend(0.25);
    yield item;
  }
}

function* items(value: Value): Iterable<Value> {
  if (!(value instanceof Undefined)) yield* pairs(entriesOf(value, "items"));
}

function* unique(value: Value, keyOfItem: Getter): Iterable<Value> {
  const seen = new ValueSet();
  for (const item of read(value)) {
    const key = keyOfItem(item);
    if (seen.contains(key)) continue;
    seen.add(key);
    yield item;
  }
}

function* batch(value: Value, size: Value, fill: Value): Iterable<Value> {
  let row: Value[] = [];
  for (const item of read(value)) {
    if (equals(BigInt(row.length), size)) {
      yield row;
      row = [];
    }
    row.push(item);
  }
  if (row.length === 0) return;
  const short = fill === null ? 0n : arithmetic("-", size, BigInt(row.length));
  yield compare(short, 0n) > 0 ? arithmetic("+", row, arithmetic("*", [fill], short)) : row;
}

function* slice(value: Value, count: number, fill: Value): Iterable<Value> {
  if (count === 0) throw new ProjectError("slice needs at least one slice.");
  spendOnItems(Math.max(count, 0));
  const all = toList(value);
  const size = Math.floor(all.length / count);
  const longer = all.length % count;
  for (let index = 0; index < count; index++) {
    const start = index * size + Math.min(index, longer);
    const column = all.slice(start, start + size + Number(index < longer));
    yield fill !== null && index >= longer ? [...column, fill] : column;
  }
}

function* map({ value, context }: Subject, [name, ...args]: readonly Value[], keywords: Dict): Iterable<Value> {
  if (!truthy(value)) return;
  const kwargs = toKwargs(keywords);
  let convert: Getter;
  if (name !== undefined) convert = (item) => requireFilter(str(name), context)(item, args, kwargs);
  else if (kwargs.size === 1 + Number(kwargs.has("default")) && kwargs.has("attribute")) {
    convert = getter(context, kwargs.get("attribute"), kwargs.get("default"));
  } else throw new ProjectError("map needs the name of a filter, or attribute= and perhaps default=.");
  for (const item of read(value)) yield convert(item);
}

function* select(
  subject: Subject,
  wanted: boolean,
  path: Value,
  test: readonly Value[],
  keywords: Dict,
): Iterable<Value> {
  const { value, context } = subject;
  if (!truthy(value)) return;
  const [name, ...args] = test;
  const kwargs = toKwargs(keywords);
  const get = getter(context, path);
  for (const item of read(value)) {
    const verdict = name === undefined ? get(item) : requireTest(str(name), context)(get(item), args, kwargs);
    if (truthy(verdict) === wanted) yield item;
  }
}
