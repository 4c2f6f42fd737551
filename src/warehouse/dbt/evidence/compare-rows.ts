// How two versions of a table differ: by key, by whole rows, and column by column.

import { type Counts, countsByColumn, differsIn, wholeRowMeasures } from "../../comparing.ts";
import type { Scratch } from "../lab/scratch.ts";
import type { Table } from "../lab/tables.ts";
import { countOf, everyRow, groupBy, isClose, type Shared, tallyRows } from "./rows.ts";

export type Pair = { readonly before: Table; readonly after: Table };

export function diffWholeRows(scratch: Scratch, pair: Pair, columns: readonly Shared[]): Promise<Counts> {
  return tallyRows(scratch, pair, columns, wholeRowMeasures);
}

/** Undefined if the key repeats in either. */
export async function diffByKey(
  scratch: Scratch,
  { before, after }: Pair,
  key: readonly Shared[],
  columns: readonly Shared[],
): Promise<Counts | undefined> {
  const others = columns.filter((column) => !key.includes(column));
  const differs = others.map(({ isFloat }, at) => {
    const [least, most] = [`min(c${at})`, `max(c${at})`];
    const isSame = `count(c${at}) = 0 or count(c${at}) = 2 and ${isFloat ? isClose(least, most) : `${least} = ${most}`}`;
    return `, case when count(*) = 1 or ${isSame} then 0 else 1 end as d${at}`;
  });
  const flags = others.map((_, at) => `d${at} = 1`);
  const conditions = [
    "olds > 1 or news > 1",
    "olds = 1",
    "news = 1",
    "olds = 0",
    "news = 0",
    flags.join(" or ") || "1 = 0",
  ];
  const [repeated, olds = 0, news = 0, added = 0, removed = 0, changed = 0, ...byColumn] = await scratch.numbers(
    `select ${[...conditions, ...flags].map(countOf).join(", ")}
     from (select sum(1 - side) as olds, sum(side) as news${differs.join("")} from ${everyRow([before, after], [...others, ...key])}
           ${groupBy(key.map((_, at) => `c${others.length + at}`))}) each_key`,
    [before, after],
  );
  if (repeated !== 0) return undefined;
  const changedByColumn = countsByColumn(others, byColumn);
  return { before: olds, after: news, added, removed, changed, key: key.map(({ name }) => name), changedByColumn };
}

/** For each column by itself, how many of the values in `after` are not there as often in `before`. */
export async function differingValues(
  scratch: Scratch,
  pair: Pair,
  columns: readonly Shared[],
): Promise<{ name: string; rows: number }[]> {
  const all = [pair.before, pair.after];
  const counts = columns.map((column) =>
    column.isFloat
      ? `select case when ${isClose("sum(case when side = 0 then abs(c0) end)", "sum(case when side = 1 then abs(c0) end)")} then 0 else sum(side) end from ${everyRow(all, [column])}`
      : `select coalesce(sum(greatest(surplus, 0)), 0) from (select sum(2 * side - 1) as surplus from ${everyRow(all, [column])} group by c0) each_value`,
  );
  const row =
    columns.length > 0 ? await scratch.numbers(`select ${counts.map((sql) => `(${sql})`).join(", ")}`, all) : [];
  return countsByColumn(columns, row);
}

/** Whether no query can tell the two apart by their values. */
export async function areIdentical(scratch: Scratch, pair: Pair, columns: readonly Shared[]): Promise<boolean> {
  const exact = columns.map((column) => ({ ...column, sql: column.exactly, isFloat: false }));
  return differsIn(await diffWholeRows(scratch, pair, exact)) === 0;
}
