// What both engines count when they compare tables. Each has its own SQL for getting at the rows.
import type { RowDiff } from "../report/types.ts";
import type { Tally } from "./evidence.ts";

export type Counts = Omit<RowDiff, "ignored">;

export function differsIn({ added, removed, changed = 0 }: Counts): number {
  return added + removed + changed;
}

/** A volatile column leaves no row the same, so only then is one looked for. */
export function noRowIsSame({ after, added, changed = 0 }: Counts): boolean {
  return after > 0 && added + changed === after;
}

/** Those of the columns whose count is above 0, each with that count. */
export function countsByColumn(
  columns: readonly { readonly name: string }[],
  counts: readonly number[],
): { name: string; rows: number }[] {
  return columns.map(({ name }, at) => ({ name, rows: counts[at] ?? 0 })).filter(({ rows }) => rows > 0);
}

/** For a comparison by whole rows, in which a changed row is one removed and one added. */
export function wholeRowMeasures({
  count,
  lacking,
}: Tally<"before" | "after">): Record<"before" | "after" | "added" | "removed", string> {
  return {
    before: count("before"),
    after: count("after"),
    added: lacking("after", "before"),
    removed: lacking("before", "after"),
  };
}

/** Of `stored`, which is production's table after the deploy: the change's rows that it lacks, and those that it keeps. */
export function staleMeasures({
  lacking,
}: Tally<"fresh" | "base" | "stored">): Record<"outdated" | "lingering", string> {
  return {
    outdated: `least(${lacking("fresh", "base")}, ${lacking("fresh", "stored")})`,
    lingering: `least(${lacking("base", "fresh")}, ${lacking("stored", "fresh")})`,
  };
}

/** SQL for how many of the copies that `own` counts the `other` lacks. Where they are as many, all of `close` must hold. */
export function surplusOf(own: string, other: string, close: readonly string[] = []): string {
  const surplus = `greatest(${own} - ${other}, 0)`;
  return close.length === 0
    ? surplus
    : `case when ${own} = ${other} and not (${close.join(" and ")}) then ${own} else ${surplus} end`;
}
