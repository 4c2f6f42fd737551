// Sorts the rows of production's table that a rebuild lacks: those that are meant to go, history, and the rest.
import { keyColumns } from "../../sql/keys.ts";
import { areAlike, type ComparableColumn, commonColumns, named, namesOf, without } from "../compare/columns.ts";
import { tallyRows } from "../compare/tally.ts";
import { isTime } from "../dialect.ts";
import type { Built, Table } from "../workbench.ts";
import type { Builds, Comparison } from "./comparison.ts";
import { byValues, findKey, isIn, type RowIdentity } from "./row-identity.ts";

/** Each can follow `from`, takes further conditions, and calls its rows `former`. */
export type OldRows = {
  /** Those that no code gives any more. */
  readonly lacked: string;
  /** Of those, the ones that no rebuilt row may have succeeded. To remove any other is a loss. */
  readonly history: string;
  /** History that may yet be wrong rows. */
  readonly doubtful: readonly string[];
};

const never = "1 = 0";

/** Every `exists` here stands alone in a list of `and`s. Anywhere else, Postgres may run it once for each row. */
export async function sortOldRows(comparison: Comparison, { built, baseline = built }: Builds): Promise<OldRows> {
  const { old, rebuilt, key, identity, kinds, counts } = comparison;
  const { bench, plan } = rebuilt.version;
  const isOlder = isOlderThanRebuild(comparison);
  const inBaseline = baseline === built ? undefined : await matchInBaseline(comparison, baseline);
  const isUnmatched = [isIn(bench, rebuilt.table, identity), inBaseline?.whole, isReplacedByRun(comparison)].flatMap(
    (each) => (each ? `not ${each}` : []),
  );
  const unmatched = await bench.create(`select * from ${old.sql} former where ${isUnmatched.join(" and ")}`);
  const where = (...conditions: string[]): string =>
    `select * from ${unmatched.sql} former where ${conditions.join(" and ")}`;
  // The source may have updated a wrong row since. But an older one, or another total, may be history with that key.
  const mayBeUpdated = inBaseline && key && (isOlder || kinds.totals.length === 0);
  const rest = mayBeUpdated
    ? `(${where(isOlder ?? never)} union all ${where(`not (${isOlder ?? never})`, `not ${inBaseline.key}`)})`
    : unmatched.sql;
  // What a row held may now be in a row that is new to the table, and would count twice.
  const mayHaveMoved = counts.come > 0 && (!key || kinds.totals.length > 0 || (await isRekeyed(comparison, key)));
  // If no row is as it was, the times may be what has changed.
  const areTimesKnown = key || counts.gone < counts.total;
  const lacked = `${rest} former where 1 = 1`;
  const history =
    mayHaveMoved || comparison.hasNewFilter ? `${lacked} and ${(areTimesKnown && isOlder) || never}` : lacked;
  // Pruning takes the oldest rows, so the source may have deleted a newer one as wrong.
  const doubts = [inBaseline?.key, plan.restating && isOlder && `not (${isOlder})`];
  return { lacked, history, doubtful: doubts.flatMap((each) => (each ? `${history} and ${each}` : [])) };
}

/** SQL for whether a row has a `unique_key` whose rows the next run replaces anyway, and which the rebuild has too. */
function isReplacedByRun({ old, rebuilt: { version, table }, identity, overwritten }: Comparison): string | undefined {
  const { bench, node } = version;
  const columns = overwritten && named(commonColumns(bench, [overwritten, old, table]), keyColumns(node));
  if (!columns) return undefined;
  const key = { ...identity, columns, hasNull: false };
  const sql = `(select * from ${overwritten.sql} former where ${isIn(bench, table, key)})`;
  return isIn(bench, { ...overwritten, sql }, key);
}

/** SQL for whether it has the `key` of a row called `former`, and the `whole` row. It may have another key than the rebuild. */
async function matchInBaseline(
  { old, identity, kinds }: Comparison,
  baseline: Built,
): Promise<Record<"key" | "whole", string> | undefined> {
  const { bench } = baseline.version;
  const common = commonColumns(bench, [baseline.table, old]);
  const steady = without(common, kinds.drawn);
  const same = named(common, namesOf(identity.columns));
  const own =
    (identity.isKey && same && { ...identity, columns: same }) ||
    (await findKey(baseline, old, kinds)) ||
    byValues(steady);
  // A few of a row's values may as well be another's.
  if (!own.isKey && !same) return undefined;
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
  const periods = key?.columns.filter(({ name }) => kinds.periods.includes(name)) ?? [];
  if (periods.length > 0) return anyBefore(table, periods, "former");
  const times = timesAmong(table, steady);
  if (times.length === 0) return undefined;
  return `${anyBefore(table, times, "former")} and not ${anyBefore(table, times, "former", ">=")}`;
}

export function timesAmong({ columns }: Table, some: readonly ComparableColumn[]): ComparableColumn[] {
  return some.filter(({ name }) => columns.some((each) => each.name === name && isTime(each)));
}

/** SQL for whether any of these values of a row is less than all that the table has, or compares so by `sign`. */
export function anyBefore(table: Table, columns: readonly ComparableColumn[], row: string, sign = "<"): string {
  const each = columns.map(
    ({ sql }) => `coalesce(${sql(row)} ${sign} (select min(${sql("t")}) from ${table.sql} t), false)`,
  );
  return `(${each.join(" or ")})`;
}
