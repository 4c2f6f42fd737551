// How much a change moves a column's sum, and its share of NULLs. Only ratios reach a report, never a sum.
import type { ColumnTotal } from "../../report/types.ts";
import type { Table, Workbench } from "../workbench.ts";
import type { Counts, Pair } from "./by-key.ts";
import type { ComparableColumn } from "./columns.ts";

/** Where rows come and go, the share of NULLs always moves a little. */
const notableShare = 0.005;
/** A select list has a limit too. */
const columnsPerQuery = 500;

/** Only for the columns whose sum or share of NULLs differs. */
export async function measureTotals(
  bench: Workbench,
  pair: Pair,
  common: readonly ComparableColumn[],
  { key, before, after, added, removed, changedByColumn = [] }: Counts,
): Promise<ColumnTotal[]> {
  const isChanged = (name: string): boolean => changedByColumn.some((each) => each.name === name);
  const columns = common.filter(({ name }) => !key?.includes(name) && (added + removed > 0 || isChanged(name)));
  // A whole number that only comes and goes with its row may be an id, whose sum means nothing.
  const isSummed = ({ name, isNumber, isWhole }: ComparableColumn): boolean =>
    isNumber && (!isWhole || isChanged(name) || (!key && added > 0 && removed > 0));
  const totalsIn = async ({ sql }: Table): Promise<number[]> => {
    const totals: number[] = [];
    for (let at = 0; at < columns.length; at += columnsPerQuery) {
      const list = columns
        .slice(at, at + columnsPerQuery)
        .map(
          (column) =>
            `${isSummed(column) ? `coalesce(sum(${column.sql("t")}), 0)` : 0}, count(*) - count(${column.sql("t")})`,
        );
      totals.push(...(await bench.numbers(`select ${list.join(", ")} from ${sql} t`)));
    }
    return totals;
  };
  const [old, now] = await Promise.all([totalsIn(pair.before), totalsIn(pair.after)]);
  return columns.flatMap(({ name, tolerance = 0 }, at) => {
    const [[oldSum = 0, oldNulls = 0], [sum = 0, nulls = 0]] = [old.slice(2 * at), now.slice(2 * at)];
    const ratio = (sum - oldSum) / Math.abs(oldSum);
    const sumChange = Number.isFinite(ratio) && Math.abs(ratio) > tolerance ? rounded(ratio) : undefined;
    const [oldShare, share] = [oldNulls / before, nulls / after];
    const isNews = (isChanged(name) && oldNulls !== nulls) || Math.abs(share - oldShare) >= notableShare;
    const nullShare = before * after > 0 && isNews ? { before: rounded(oldShare), after: rounded(share) } : undefined;
    return sumChange === undefined && !nullShare ? [] : { name, sumChange, nullShare };
  });
}

const rounded = (ratio: number): number => Number(ratio.toPrecision(4));
