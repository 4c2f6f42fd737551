// Sorts the rows of production's table that a rebuild lacks: those that are meant to go, history, and the rest.
import { keyColumns } from "../../sql/keys.ts";
import { areAlike, type ComparableColumn, commonColumns, named, namesOf, without } from "../compare/columns.ts";
import { tallyRows } from "../compare/tally.ts";
import { isTime } from "../dialect.ts";
import type { Built } from "../workbench.ts";
import type { Builds, Comparison } from "./comparison.ts";
import { byValues, findKey, isIn, type RowIdentity } from "./row-identity.ts";

/** Each is SQL about a row called `former`. */
export type OldRows = {
  /** No code gives it any more. */
  readonly isLacked: string;
  /** Of those, the ones that no rebuilt row may have succeeded. To remove any other is a loss. */
  readonly isHistory: string;
  /** Signs that such a row may yet be a wrong one. */
  readonly doubts: readonly string[];
};

const never = "1 = 0";

export async function sortOldRows(comparison: Comparison, { built, baseline = built }: Builds): Promise<OldRows> {
  const { old, rebuilt, key, identity, kinds, overwritten, counts } = comparison;
  const { bench, plan, node } = rebuilt.version;
  const inBaseline = await isInBaseline(comparison, baseline);
  const isOlder = isOlderThanRebuild(comparison);
  const byRun = overwritten && named(commonColumns(bench, [overwritten, old]), keyColumns(node));
  const isAccountedFor = [
    isIn(bench, rebuilt.table, identity),
    inBaseline.whole,
    // The source may have updated a wrong row since. But an older one, or another total, may be history with that key.
    ...(key && (isOlder || kinds.totals.length === 0) ? [`(${inBaseline.key} and not (${isOlder ?? never}))`] : []),
    ...(overwritten && byRun ? [isIn(bench, overwritten, { ...identity, columns: byRun, hasNull: false })] : []),
  ];
  const isLacked = isAccountedFor.map((each) => `not ${each}`).join(" and ");
  // What a row held may now be in a row that is new to the table, and would count twice.
  const mayHaveMoved = counts.come > 0 && (!key || kinds.totals.length > 0 || (await isRekeyed(comparison, key)));
  // If no row is as it was, the times may be what has changed.
  const areTimesKnown = key || counts.gone < counts.total;
  return {
    isLacked,
    isHistory: mayHaveMoved ? `${isLacked} and ${(areTimesKnown && isOlder) || never}` : isLacked,
    doubts: [
      ...(baseline === built ? [] : [inBaseline.key]),
      // Its source may have deleted it as a wrong one, since pruning takes the oldest.
      ...(plan.restating && isOlder ? [`not (${isOlder})`] : []),
    ],
  };
}

/** SQL for whether it has the `key` of a row called `former`, and the `whole` row. It may have another key than the rebuild. */
async function isInBaseline(
  { old, identity, kinds }: Comparison,
  baseline: Built,
): Promise<Record<"key" | "whole", string>> {
  const { bench } = baseline.version;
  const common = commonColumns(bench, [baseline.table, old]);
  const steady = without(common, kinds.drawn);
  const same = named(common, namesOf(identity.columns));
  const own =
    (identity.isKey && same && { ...identity, columns: same }) ||
    (await findKey(baseline, old, kinds)) ||
    byValues(steady);
  // A few of a row's values may as well be another's.
  if (!own.isKey && !same) return { key: never, whole: never };
  const alike = steady.map((column) => areAlike(column, "given", "former"));
  return { key: isIn(bench, baseline.table, own), whole: isIn(bench, baseline.table, own, alike) };
}

/** Whether each code gives keys that the other lacks, so that a row may be in production under a key that is gone. */
async function isRekeyed({ rebuilt: { version, table }, baseline }: Comparison, key: RowIdentity): Promise<boolean> {
  const { bench } = version;
  const columns = named(commonColumns(bench, [table, baseline]), namesOf(key.columns));
  if (!columns || baseline.sql === table.sql) return false;
  const { added, removed } = await tallyRows(bench, { table, baseline }, columns, ({ lacking }) => ({
    added: lacking("table", "baseline"),
    removed: lacking("baseline", "table"),
  }));
  return added > 0 && removed > 0;
}

/**
 * SQL for whether a row is from before every rebuilt one, as what a source has pruned is. A period in the key says so.
 * Any other time may itself be the wrong value, so all of those have to. Undefined if the rows have no time.
 */
function isOlderThanRebuild({ rebuilt: { table }, key, kinds, steady }: Comparison): string | undefined {
  const compared = (columns: readonly ComparableColumn[], sign: string): string =>
    columns
      .map(({ sql }) => `coalesce(${sql("former")} ${sign} (select min(${sql("t")}) from ${table.sql} t), false)`)
      .join(" or ");
  const periods = key?.columns.filter(({ name }) => kinds.periods.includes(name)) ?? [];
  if (periods.length > 0) return `(${compared(periods, "<")})`;
  const times = steady.filter(({ name }) => table.columns.some((each) => each.name === name && isTime(each)));
  return times.length > 0 ? `(${compared(times, "<")}) and not (${compared(times, ">=")})` : undefined;
}
