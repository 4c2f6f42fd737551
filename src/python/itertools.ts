// `modules.itertools`: the fourteen functions that dbt offers.
import { ProjectError } from "../errors.ts";
import {
  arithmetic,
  call,
  defineFunction,
  iterate,
  Lazy,
  spend,
  spendOnItems,
  type Task,
  Tuple,
  toList,
  truthy,
  type Value,
} from "../jinja/index.ts";

/** Each item costs a step, so that an endless iterator meets the template's limit wherever it is read. */
function lazy(items: Iterable<Value>): Lazy {
  function* counted(): Iterable<Value> {
    for (const item of items) {
      spend(1);
      yield item;
    }
  }
  return new Lazy(counted());
}

const iterator = (value: Value): Iterator<Value> => iterate(value)[Symbol.iterator]();

function natural(count: number): number {
  if (count < 0) throw new ProjectError(`itertools needs a count of 0 or more, not ${count}.`);
  spendOnItems(count);
  return count;
}

function* count(start: Value = 0n, step: Value = 1n): Iterable<Value> {
  for (let value = start; ; value = arithmetic("+", value, step)) yield value;
}

function* cycle(source: Value): Iterable<Value> {
  const seen: Value[] = [];
  for (const item of iterate(source)) {
    seen.push(item);
    yield item;
  }
  while (seen.length > 0) yield* seen;
}

function* repeat(item: Value, times = Number.POSITIVE_INFINITY): Iterable<Value> {
  for (let done = 0; done < times; done++) yield item;
}

function* chain(sources: readonly Value[]): Iterable<Value> {
  for (const source of sources) yield* iterate(source);
}

function* compress(data: Value, selectors: Value): Iterable<Value> {
  const choices = iterator(selectors);
  for (const item of iterate(data)) {
    const choice = choices.next();
    if (choice.done) return;
    if (truthy(choice.value)) yield item;
  }
}

function* islice(source: Value, bounds: readonly Value[]): Iterable<Value> {
  const numbers = bounds.map((bound) => (bound === null ? undefined : typeof bound === "bigint" ? Number(bound) : -1));
  const [start = 0, stop = Number.POSITIVE_INFINITY, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  if (bounds.length < 1 || bounds.length > 3 || start < 0 || stop < 0 || step < 1) {
    throw new ProjectError(
      "islice() takes a stop, or a start, a stop and a step: whole numbers that are not negative.",
    );
  }
  const items = iterator(source);
  for (let index = 0; index < stop; index++) {
    const item = items.next();
    if (item.done) return;
    if (index >= start && (index - start) % step === 0) yield item.value;
  }
}

function tee(source: Value, copies = 2): Tuple {
  const items = iterator(source);
  const read: IteratorResult<Value>[] = [];
  function* copy(): Iterable<Value> {
    for (let index = 0; ; index++) {
      const item = read[index] ?? items.next();
      read[index] = item;
      if (item.done) return;
      yield item.value;
    }
  }
  return new Tuple(Array.from({ length: natural(copies) }, () => lazy(copy())));
}

function* zipLongest(sources: readonly Value[], filler: Value = null): Iterable<Value> {
  const columns = sources.map(iterator);
  for (;;) {
    const row = columns.map((column) => column.next());
    if (row.every(({ done }) => done)) return;
    yield new Tuple(row.map(({ done, value }) => (done ? filler : value)));
  }
}

/** Tuples with an item from each pool, in order, where `allows` accepts each position after those chosen before it. */
function* choose(pools: readonly Value[][], allows: (position: number, chosen: number[]) => boolean): Iterable<Value> {
  const chosen: number[] = [];
  for (let position = 0; ; position++) {
    spendOnItems(1);
    const pool = pools[chosen.length];
    if (!pool) yield new Tuple(chosen.map((at, index) => pools[index]?.[at] ?? null));
    if (!pool || position >= pool.length) {
      const last = chosen.pop();
      if (last === undefined) return;
      position = last;
    } else if (allows(position, chosen)) {
      chosen.push(position);
      position = -1;
    }
  }
}

function pick(source: Value, size: number | undefined, allows: (position: number, chosen: number[]) => boolean): Lazy {
  const pool = toList(source);
  return lazy(choose(Array(natural(size ?? pool.length)).fill(pool), allows));
}

// These two call macros, which may wait for the database, so they read their input at once.
function* accumulate(source: Value, combine: Value = null, _?: Value[], initial: Value = null): Task {
  const totals: Value[] = initial === null ? [] : [initial];
  for (const item of toList(source)) {
    const total = totals.at(-1);
    if (total === undefined) totals.push(item);
    else totals.push(combine === null ? arithmetic("+", total, item) : yield* call(combine, [total, item]));
  }
  return lazy(totals);
}

function* starmap(callee: Value, source: Value): Task {
  const results: Value[] = [];
  for (const args of toList(source)) results.push(yield* call(callee, toList(args)));
  return lazy(results);
}

const functions = [
  defineFunction("count", ["start?", "step?"], (start, step) => lazy(count(start, step))),
  defineFunction("cycle", ["iterable"], (source) => lazy(cycle(source))),
  defineFunction("repeat", ["object", "times?: int"], (item, times) => lazy(repeat(item, times))),
  defineFunction("accumulate", ["iterable", "func?", "*", "initial?"], accumulate),
  defineFunction("chain", ["*iterables"], (sources) => lazy(chain(sources))),
  defineFunction("compress", ["data", "selectors"], (data, selectors) => lazy(compress(data, selectors))),
  defineFunction("islice", ["iterable", "*bounds"], (source, bounds) => lazy(islice(source, bounds))),
  defineFunction("starmap", ["function", "iterable"], starmap),
  defineFunction("tee", ["iterable", "n?: int"], tee),
  defineFunction("zip_longest", ["*iterables", "fillvalue?"], (sources, filler) => lazy(zipLongest(sources, filler))),
  defineFunction("product", ["*iterables", "repeat?: int"], (sources, times = 1) =>
    lazy(choose(Array(natural(times)).fill(sources.map(toList)).flat(), () => true)),
  ),
  defineFunction("permutations", ["iterable", "r?: int"], (source, size) =>
    pick(source, size, (position, chosen) => !chosen.includes(position)),
  ),
  defineFunction("combinations", ["iterable", "r: int"], (source, size) =>
    pick(source, size, (position, chosen) => position > (chosen.at(-1) ?? -1)),
  ),
  defineFunction("combinations_with_replacement", ["iterable", "r: int"], (source, size) =>
    pick(source, size, (position, chosen) => position >= (chosen.at(-1) ?? 0)),
  ),
];

export const itertoolsModule = Object.fromEntries(functions.map((member) => [member.name, member]));
