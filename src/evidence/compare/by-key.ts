// Compares two versions of a table, on no more columns than can differ.
import { countWhere, flag } from "../dialect.ts";
import type { RowsCompared } from "../types.ts";
import { count, type Table, type Workbench } from "../workbench.ts";
import { type ComparableColumn, commonColumns, isDifferent, matchingIn, named, sameKeyIn, without } from "./columns.ts";
import type { Delta } from "./delta.ts";
import { tallyRows } from "./tally.ts";

export type Pair = { readonly before: Table; readonly after: Table };
export type Counts = Omit<RowsCompared, "ignored">;

/** What to match rows by, and what can differ. */
export type Comparing = { readonly keys: readonly (readonly string[])[]; readonly within: Delta };

export function differsIn({ added, removed, changed = 0 }: Counts): number {
  return added + removed + changed;
}

/** The columns outside `within` are tried as a key, after `keys`. */
export async function compareRows(
  bench: Workbench,
  pair: Pair,
  columns: readonly ComparableColumn[],
  { keys, within }: Comparing,
): Promise<Counts> {
  const mayDiffer = within.rows ? columns : columns.filter(({ name }) => within.columns.has(name));
  const steady = columns.filter((column) => !mayDiffer.includes(column) && column.tolerance === undefined);
  for (const names of [...keys, steady.map(({ name }) => name)]) {
    const key = named(columns, names);
    if (!key) continue;
    // Rows that have swapped keys differ in all the other columns too.
    const others = without(key.some((column) => mayDiffer.includes(column)) ? columns : mayDiffer, names);
    const counts = await diffByKey(bench, pair, key, others);
    if (counts) return counts;
  }
  return diffWholeRows(bench, pair, columns);
}

/** A cheap way to learn that two tables are not the same. False proves nothing. */
export async function firstRowsDiffer(
  bench: Workbench,
  { before, after }: Pair,
  names?: readonly string[],
): Promise<boolean> {
  const columns = commonColumns(bench, [after, before]);
  const key = named(columns, names);
  if (!key) return false;
  const changed = await count(
    bench,
    `select count(*) from (select * from ${after.sql} t limit 1000) a join ${before.sql} b on ${sameKeyIn(key, "a", "b")}
     where ${columns.map(isDifferent).join(" or ")}`,
  );
  return changed > 0;
}

/** A changed row is one removed and one added. */
export function diffWholeRows(bench: Workbench, pair: Pair, columns: readonly ComparableColumn[]): Promise<Counts> {
  return tallyRows(bench, pair, columns, ({ count, lacking }) => ({
    before: count("before"),
    after: count("after"),
    added: lacking("after", "before"),
    removed: lacking("before", "after"),
  }));
}

/** Whether `before` holds every row of `after`, and how many more. Undefined unless the key shows that it does. */
export async function surplusByKey(
  bench: Workbench,
  pair: Pair,
  columns: readonly ComparableColumn[],
  names: readonly string[] | undefined,
): Promise<number | undefined> {
  const key = named(columns, names);
  const others = without(columns, names ?? []).map((column) => ({ ...column, exact: undefined }));
  // A join on a key costs a third of what grouping whole rows does.
  const counts = key && (await diffByKey(bench, pair, key, others));
  return counts && counts.added + (counts.changed ?? 0) === 0 ? counts.removed : undefined;
}

/** Undefined if the key matches a row with more than one other. */
export async function diffByKey(
  bench: Workbench,
  pair: Pair,
  key: readonly ComparableColumn[],
  others: readonly ComparableColumn[],
): Promise<Counts | undefined> {
  const [before = 0, after = 0] = await bench.numbers(
    `select (select count(*) from ${pair.before.sql} t), (select count(*) from ${pair.after.sql} t)`,
  );
  const loose = [...key, ...others].flatMap(({ name, exact }) => (exact ? { name, exact } : []));
  const differs = others.map(isDifferent);
  const tests = [
    differs.length > 1 ? differs.join(" or ") : "1 = 0",
    ...differs,
    ...loose.map(({ exact }) => bench.dialect.differ(exact("b"), exact("a"))),
  ];
  const conditions = [
    ...["is_new > is_old", "is_old > is_new", "is_old + is_new = 2"],
    ...tests.map((_, at) => `d${at} and is_old + is_new = 2`),
  ];
  const join = (hasNull: boolean): Promise<number[]> => {
    const rows = ({ sql }: Table): string => (hasNull ? `(select t.*, 1 as slim_ci_is_row from ${sql} t)` : sql);
    const has = (alias: string): string =>
      flag(hasNull ? `${alias}.slim_ci_is_row = 1` : key.map(({ sql }) => `${sql(alias)} is not null`).join(" and "));
    // A key that repeats would multiply the rows, so the join is cut off where that shows.
    return bench.numbers(
      `select count(*), ${["is_old + is_new = 0", ...conditions].map(countWhere).join(", ")}
       from (select ${has("b")} as is_old, ${has("a")} as is_new, ${tests.map((each, at) => `(${each}) as d${at}`).join(", ")}
             from ${rows(pair.before)} b full join ${rows(pair.after)} a on ${matchingIn(bench.dialect, key, ["b", "a"], hasNull)}
             limit ${before + after + 1}) compared`,
    );
  };
  const plain = await join(false);
  const keyHasNull = plain[1] !== 0;
  const [joined, , added = 0, removed = 0, pairs = 0, inAny = 0, ...byTest] = keyHasNull ? await join(true) : plain;
  const isOneToOne = pairs + removed === before && pairs + added === after && joined === pairs + added + removed;
  if (!isOneToOne) return undefined;
  const changedByColumn = others
    .map(({ name }, at) => ({ name, rows: byTest[at] ?? 0 }))
    .filter(({ rows }) => rows > 0);
  return {
    ...{ before, after, added, removed, changedByColumn },
    changed: Math.max(inAny, ...changedByColumn.map(({ rows }) => rows)),
    key: key.map(({ name }) => name),
    ...(keyHasNull && { keyHasNull }),
    reprinted: loose.filter((_, at) => byTest[others.length + at] !== 0).map(({ name }) => name),
  };
}
