// Matches the rows of two versions of a table that declares no key, or whose key is now computed in another way.
import type { Table, Version, Workbench } from "../workbench.ts";
import { type Comparing, type Counts, compareRows, diffByKey, type Pair } from "./by-key.ts";
import { type ComparableColumn, named, without } from "./columns.ts";
import { differingAmong } from "./fingerprint.ts";

type Key = readonly ComparableColumn[];

/** So many rows, of so many columns, are enough to guess a key. The comparison proves it. */
const sample = { rows: 5000, columns: 20 };
const mostSingleColumns = 2;

/** By the first of the declared keys that tells the rows apart, unless other columns match more of them. */
export async function matchRows(
  version: Version,
  pair: Pair,
  columns: readonly ComparableColumn[],
  comparing: Comparing,
): Promise<Counts> {
  const { bench } = version;
  const first = await compareRows(bench, pair, columns, comparing);
  const { key: matched = [], changedByColumn = [], changed = 0 } = first;
  const tried = comparing.keys.find((names) => matched.toSorted().join() === names.toSorted().join()) ?? [];
  const rest = without(columns, tried);
  const fewer = Math.min(first.before, first.after);
  // Rows that are numbered anew still match, but each with another.
  const mayBeRenumbered = rest.length > 1 && changedByColumn.length === rest.length && changed > fewer / 2;
  if (unmatched(first) === 0 && !mayBeRenumbered) return first;

  // A row that goes and one that comes may share a value by chance, so a declared key that mostly holds is kept.
  const isBetter = (counts: Counts, best: Counts): boolean =>
    tried.length > 0 && unmatched(first) <= fewer / 2
      ? unmatched(counts) <= unmatched(best) &&
        counts.changedByColumn?.every(({ name }) => tried.includes(name)) === true
      : unmatched(counts) < unmatched(best);
  const declared = comparing.keys.map((names) => named(rest, names) ?? []);
  const keys = [...declared, ...(await likelyKeys(version, pair, columns, { ...first, key: tried }))];
  let best = first;
  for (const key of new Map(keys.map((each) => [JSON.stringify(each.map(({ name }) => name)), each])).values()) {
    const others = columns.filter((column) => !key.includes(column));
    const isNew = key.length !== tried.length || key.some(({ name }) => !tried.includes(name));
    const counts = isNew && key.length > 0 && others.length > 0 ? await diffByKey(bench, pair, key, others) : undefined;
    if (!counts || !isBetter(counts, best)) continue;
    best = counts;
    if (unmatched(best) === 0) break;
  }
  return best;
}

/** How many more rows could find a partner. */
const unmatched = ({ added, removed }: Counts): number => Math.min(added, removed);

/** The likeliest first. They go by the columns' types, places and values. */
async function likelyKeys(
  version: Version,
  pair: Pair,
  columns: Key,
  { before, after, key: tried = [] }: Counts,
): Promise<Key[]> {
  const exact = columns.filter(({ tolerance }) => tolerance === undefined);
  if (exact.length === 0) return [];
  const changed = before === after ? await differingAmong(version, [pair.before, pair.after], exact) : undefined;
  const unchanged = changed ? without(exact, changed) : [];
  const labels = (among: Key): Key => among.filter(({ isNumber, isWhole }) => isWhole || !isNumber);
  const leading = labels(without(exact, tried)).slice(0, sample.columns);
  const unique = (keys: readonly Key[]): Promise<Key[]> => uniqueInSample(version.bench, pair.after, keys);
  const prefixes = await unique(leading.map((_, at) => leading.slice(0, at + 1)));
  const singles = await unique(leading.map((column) => [column]));
  return [
    ...prefixes.slice(0, 1).filter((key) => !changed || key.every((column) => unchanged.includes(column))),
    labels(unchanged),
    unchanged,
    without(unchanged, tried),
    ...prefixes.slice(0, 1),
    ...singles.slice(0, mostSingleColumns),
    exact.filter(({ isNumber }) => !isNumber),
    without(exact, tried),
  ];
}

async function uniqueInSample(bench: Workbench, table: Table, keys: readonly Key[]): Promise<Key[]> {
  if (keys.length === 0) return [];
  const counts = keys.map((key) => `count(distinct ${bench.dialect.rowOf(key.map(({ sql }) => sql("t")))})`);
  const [rows, ...distinct] = await bench.numbers(
    `select count(*), ${counts.join(", ")} from (select * from ${table.sql} t limit ${sample.rows}) t`,
  );
  return keys.filter((_, at) => distinct[at] === rows);
}
