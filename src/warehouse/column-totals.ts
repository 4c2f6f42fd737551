// Which moves in a column's sum, or in its share of NULLs, a data diff shows.
import type { ColumnTotal } from "../report/types.ts";
import type { Counts } from "./comparing.ts";

/** `ratio` is the change of the sum, as a fraction. Within `tolerance`, that is rounding. */
type Move = {
  readonly name: string;
  readonly ratio: number;
  readonly tolerance: number;
  readonly nulls: Readonly<Record<"before" | "after", number>>;
};

/** Where rows come and go, the share of NULLs always moves a little. */
const notableShare = 0.005;

/** The sum of an id means nothing. */
export function isMeasure({ name, isNumber }: { name: string; isNumber: boolean }): boolean {
  return isNumber && !/(^|_)(id|key|[ps]k|number|code)$/i.test(name);
}

const isChanged = ({ changedByColumn = [] }: Counts, name: string): boolean =>
  changedByColumn.some((each) => each.name === name);

export function mayMove(counts: Counts, name: string): boolean {
  return !counts.key?.includes(name) && (counts.added + counts.removed > 0 || isChanged(counts, name));
}

export function totalsOf(counts: Counts, moves: readonly Move[]): ColumnTotal[] {
  const { before, after } = counts;
  return moves
    .filter(({ name }) => mayMove(counts, name))
    .flatMap(({ name, ratio, tolerance, nulls }) => {
      const sumChange = Number.isFinite(ratio) && Math.abs(ratio) > tolerance ? rounded(ratio) : undefined;
      const [was, now] = [nulls.before / before, nulls.after / after];
      const isNews = isChanged(counts, name) && nulls.before !== nulls.after;
      const hasMoved = before * after > 0 && (isNews || Math.abs(now - was) >= notableShare);
      const nullShare = hasMoved ? { before: rounded(was), after: rounded(now) } : undefined;
      return sumChange === undefined && !nullShare ? [] : { name, sumChange, nullShare };
    });
}

const rounded = (ratio: number): number => Number(ratio.toPrecision(4));
