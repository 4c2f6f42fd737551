// How much a change moves a table's columns. Only ratios leave the database, never a sum.
import { selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { ColumnTotal } from "../../../report/types.ts";
import type { Counts, Pair } from "./compare-rows.ts";
import { type Shared, without } from "./rows.ts";

/** Where rows come and go, the share of NULLs always moves a little. */
const notableShare = 0.005;

/** The sum of an id means nothing. */
export function isMeasure({ name, isNumber }: Shared): boolean {
  return isNumber && !/(^|_)(id|key|[ps]k|number|code)$/i.test(name);
}

/** Only for the columns whose sum or share of NULLs differs. */
export async function measureTotals(
  connection: Connection,
  pair: Pair,
  shared: readonly Shared[],
  { key = [], changedByColumn = [], added, removed, before, after }: Counts,
): Promise<ColumnTotal[]> {
  const isChanged = (name: string): boolean => changedByColumn.some((each) => each.name === name);
  const columns = without(shared, key).filter(({ name }) => added + removed > 0 || isChanged(name));
  if (columns.length === 0) return [];
  const sums = columns.map((column) => (isMeasure(column) ? `sum(${column.sql("t")})::numeric` : "null::numeric"));
  const nulls = columns.map(({ sql }) => `count(*) - count(${sql("t")})`);
  const totalsOf = (table: RelationName): string =>
    `(select array[${sums.join(", ")}] as sums, array[${nulls.join(", ")}] as nulls from ${qualified(table)} t)`;
  const found = await selectOne<{ ratios: (number | string | null)[] } & Record<keyof Pair, number[]>>(
    connection,
    `select array(select (coalesce(now, 0) - was) / nullif(abs(was), 0) from unnest(b.sums, a.sums) each_sum(was, now)) as ratios,
       b.nulls as before, a.nulls as after from ${totalsOf(pair.before)} b, ${totalsOf(pair.after)} a`,
  );
  return columns.flatMap(({ name, tolerance = 0 }, at) => {
    const ratio = Number(found.ratios[at]);
    const sumChange = Number.isFinite(ratio) && Math.abs(ratio) > tolerance ? rounded(ratio) : undefined;
    const [was, now] = [(found.before[at] ?? 0) / before, (found.after[at] ?? 0) / after];
    const isNews = isChanged(name) && found.before[at] !== found.after[at];
    const hasMoved = before * after > 0 && (isNews || Math.abs(now - was) >= notableShare);
    const nullShare = hasMoved ? { before: rounded(was), after: rounded(now) } : undefined;
    return sumChange === undefined && !nullShare ? [] : { name, sumChange, nullShare };
  });
}

const rounded = (ratio: number): number => Number(ratio.toPrecision(4));
