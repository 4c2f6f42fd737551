// How much a change moves a table's columns. Only ratios leave the database, never a sum.
import { selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { ColumnTotal } from "../../../report/types.ts";
import { isMeasure, mayMove, totalsOf } from "../../column-totals.ts";
import type { Counts, Pair } from "./compare-rows.ts";
import type { Shared } from "./rows.ts";

/** Only for the columns whose sum or share of NULLs differs. */
export async function measureTotals(
  connection: Connection,
  pair: Pair,
  shared: readonly Shared[],
  counts: Counts,
): Promise<ColumnTotal[]> {
  const columns = shared.filter(({ name }) => mayMove(counts, name));
  if (columns.length === 0) return [];
  const sums = columns.map((column) => (isMeasure(column) ? `sum(${column.sql("t")})::numeric` : "null::numeric"));
  const nulls = columns.map(({ sql }) => `count(*) - count(${sql("t")})`);
  const summed = (table: RelationName): string =>
    `(select array[${sums.join(", ")}] as sums, array[${nulls.join(", ")}] as nulls from ${qualified(table)} t)`;
  const found = await selectOne<{ ratios: (number | string | null)[] } & Record<keyof Pair, number[]>>(
    connection,
    `select array(select (coalesce(now, 0) - was) / nullif(abs(was), 0) from unnest(b.sums, a.sums) each_sum(was, now)) as ratios,
       b.nulls as before, a.nulls as after from ${summed(pair.before)} b, ${summed(pair.after)} a`,
  );
  return totalsOf(
    counts,
    columns.map(({ name, tolerance = 0 }, at) => ({
      ...{ name, tolerance, ratio: Number(found.ratios[at]) },
      nulls: { before: found.before[at] ?? 0, after: found.after[at] ?? 0 },
    })),
  );
}
