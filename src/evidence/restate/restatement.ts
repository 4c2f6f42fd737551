// A table made equal to a rebuild wherever it can be rebuilt. The rows that no code gives any more are history, and stay.
import { isLoss, type Loss, type Restated } from "../../report/reason.ts";
import { namesOf } from "../compare/columns.ts";
import { count } from "../workbench.ts";
import { type Builds, type Comparison, compareWithRebuild } from "./comparison.ts";
import { sortOldRows } from "./history-rows.ts";
import { carriedStamps, weighOverwritten } from "./overwritten.ts";
import { hasMatches, isIn, isSameRow } from "./row-identity.ts";

export type Restatement = Omit<Restated, "hasHooks"> & {
  /** Gives the table's rows to be. It reads production's table and both builds. */
  readonly select: string;
  /** What it overwrites. */
  readonly loss: Loss | undefined;
  /** Whether a kept row may as well be a wrong one. */
  readonly keepsInDoubt: boolean;
  /** Whether a column varies with the run as well as the inputs, so that no count shows it to be right. */
  readonly hasUncounted: boolean;
};

export async function weighRestatement(builds: Builds): Promise<Restatement> {
  const { built, baseline } = builds;
  const { bench } = built.version;
  const comparison = await compareWithRebuild(builds);
  const { old, rebuilt, key, kinds, noisy } = comparison;
  const { total, rows, gone } = comparison.counts;
  const sorted = await sortOldRows(comparison, builds);
  const countOf = (some: string): Promise<number> => count(bench, `select count(*) from ${some}`);
  const kept = await countOf(sorted.history);
  const loss = await weighOverwritten(comparison, builds, sorted, kept);
  const known = key ? await countOf(`${rebuilt.table.sql} former where ${isIn(bench, old, key)}`) : rows;
  const removed = Math.max(0, total - kept - known);
  // Where production's code no longer runs, no row is known to be left out on purpose.
  const isInDoubt = async (): Promise<boolean> =>
    !baseline || (await Promise.all(sorted.doubtful.map((some) => hasMatches(bench, some)))).includes(true);
  return {
    ...{ kept, removed, replaced: Math.max(0, gone - kept - removed), added: rows + kept + removed - total },
    filled: namesOf(rebuilt.table.columns).filter((name) => !namesOf(old.columns).includes(name)),
    loss: isLoss(loss) ? loss : undefined,
    keepsInDoubt: comparison.sparesTotals || (kept > 0 && (await isInDoubt())),
    hasUncounted: noisy.some((name) => !kinds.stamps.includes(name)),
    select: selectOf(comparison, kept > 0 ? sorted.history : undefined),
  };
}

function selectOf(comparison: Comparison, kept: string | undefined): string {
  const { old, identity } = comparison;
  const { version, table: fresh } = comparison.rebuilt;
  const carried = carriedStamps(comparison);
  const former = ({ name, type }: (typeof fresh.columns)[number]): string => {
    const stored = old.columns.find((each) => each.name === name);
    const value = stored ? `former.${stored.sql}` : "null";
    return stored?.type === type ? value : `cast(${value} as ${type})`;
  };
  const values = fresh.columns.map((column) =>
    carried.includes(column.name)
      ? `coalesce(${former(column)}, fresh.${column.sql}) as ${column.sql}`
      : `fresh.${column.sql}`,
  );
  const first = `(select * from (select t.*, row_number() over (partition by ${identity.columns.map(({ sql }) => sql("t")).join(", ")} order by 1) as slim_ci_turn
    from ${old.sql} t) t where slim_ci_turn = 1)`;
  const join =
    carried.length > 0 ? ` left join ${first} former on ${isSameRow(version.bench, identity, "fresh", "former")}` : "";
  const rebuilt = `select ${values.join(", ")} from ${fresh.sql} fresh${join}`;
  return kept ? `${rebuilt} union all select ${fresh.columns.map(former).join(", ")} from ${kept}` : rebuilt;
}
