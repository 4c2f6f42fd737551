// Compares two versions of a table, on no more columns than can differ.
import { selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { countsByColumn, wholeRowMeasures } from "../../comparing.ts";
import type { RowsCompared } from "../../evidence.ts";
import type { Delta } from "../reach/delta.ts";
import { isDifferent, isReprinted, named, type Shared, tallyRows, without } from "./rows.ts";

export type Pair = { readonly before: RelationName; readonly after: RelationName };
export type Counts = Omit<RowsCompared, "ignored">;

/** What to match rows by, and what can differ. */
export type Comparing = { readonly keys: readonly (readonly string[])[]; readonly within: Delta };

/** The columns outside `within` are tried as a key, after `keys`. */
export async function compareRows(
  connection: Connection,
  pair: Pair,
  columns: readonly Shared[],
  { keys, within }: Comparing,
): Promise<Counts> {
  const mayDiffer = within.rows ? columns : columns.filter(({ name }) => within.columns.has(name));
  const steady = columns.filter((column) => !mayDiffer.includes(column) && column.tolerance === undefined);
  for (const names of [...keys, steady.map(({ name }) => name)]) {
    const key = named(columns, names);
    if (!key) continue;
    // Rows that have swapped keys differ in all the other columns too.
    const others = without(key.some((column) => mayDiffer.includes(column)) ? columns : mayDiffer, names);
    const counts = await diffByKey(connection, pair, key, others);
    if (counts) return counts;
  }
  return tallyRows(connection, pair, columns, wholeRowMeasures);
}

/** Undefined if the key has a NULL, or matches a row with more than one other. */
export async function diffByKey(
  connection: Connection,
  pair: Pair,
  key: readonly Shared[],
  others: readonly Shared[],
): Promise<Counts | undefined> {
  const keyOf = (alias: string): string => key.map((column) => column.sql(alias)).join(", ");
  const [before, after] = [qualified(pair.before), qualified(pair.after)];
  const loose = [...key, ...others].filter(({ isLoose }) => isLoose);
  const differs = others.map(isDifferent);
  const tests = [differs.length > 1 ? differs.join(" or ") : "false", ...differs, ...loose.map(isReprinted)];
  const has = (alias: string): string => key.map((column) => `${column.sql(alias)} is not null`).join(" and ");
  // A key that repeats would multiply the rows, so the join is cut off where that shows.
  const { byColumn, joined, pairs, ...counts } = await selectOne<
    Record<"before" | "after" | "added" | "removed" | "joined" | "pairs", number> & { byColumn: number[] }
  >(
    connection,
    `with sizes as materialized (select (select count(*) from ${before}) as before, (select count(*) from ${after}) as after)
     select (select before from sizes), (select after from sizes), count(*) as joined,
       count(*) filter (where is_new and not is_old) as added, count(*) filter (where is_old and not is_new) as removed,
       count(*) filter (where is_old and is_new) as pairs,
       array[${tests.map((_, at) => `count(*) filter (where is_old and is_new and d${at})`).join(", ")}] as "byColumn"
     from (select ${has("b")} as is_old, ${has("a")} as is_new,
             ${tests.map((each, at) => `(${each}) as d${at}`).join(", ")}
           from ${before} b full join ${after} a on (${keyOf("b")}) = (${keyOf("a")})
           limit (select before + after + 1 from sizes)) compared`,
  );
  const isOneToOne = pairs + counts.removed === counts.before && pairs + counts.added === counts.after;
  if (!isOneToOne || joined !== pairs + counts.added + counts.removed) return undefined;
  const [inAny = 0, ...inEach] = byColumn.slice(0, 1 + others.length);
  const reprinted = loose.filter((_, at) => byColumn[1 + others.length + at] !== 0).map(({ name }) => name);
  return {
    ...counts,
    changed: Math.max(inAny, ...inEach),
    key: key.map(({ name }) => name),
    changedByColumn: countsByColumn(others, inEach),
    reprinted,
  };
}
