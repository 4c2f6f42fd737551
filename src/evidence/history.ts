// What production's table will hold after the merge's run, against what a fresh build holds. A difference alone
// means nothing, since sources get pruned: it counts only where the pull request or a late row explains it.
import type { RowDiff } from "../report/types.ts";
import { dayMs } from "../sql/clocks.ts";
import { keyColumns } from "../sql/keys.ts";
import { differsIn, surplusByKey } from "./compare/by-key.ts";
import { type ComparableColumn, commonColumns, isDifferent, matchingIn, without } from "./compare/columns.ts";
import { differingAmong } from "./compare/fingerprint.ts";
import { rowsByKey, unmatchedRows } from "./compare/sample-rows.ts";
import { type Tally, tallyRows } from "./compare/tally.ts";
import { candidateKeys } from "./keys.ts";
import { countLateRows, type HistoryTables, labels } from "./late-rows.ts";
import { withLists } from "./lists.ts";
import { countRekeyed } from "./lost-rows.ts";
import { countReloaded } from "./reloaded-rows.ts";
import { isOverwritten } from "./replay/by-design.ts";
import type { HistoryCounts } from "./types.ts";
import { stampColumns, type Volatility } from "./volatile.ts";
import { lacksWatermark } from "./watermarks.ts";
import type { WithoutChange } from "./without-change.ts";
import { type Built, count, type Table, type Version } from "./workbench.ts";

/** `diff` is of the fresh build against the baseline, and `batch` has the rows of the deploy's run. */
type Known = {
  readonly volatility: Volatility;
  readonly diff: RowDiff | undefined;
  readonly batch: Table | undefined;
  /** Production's code, if the change reaches the node. */
  readonly deployed: Version | undefined;
  readonly withoutChange: WithoutChange;
};
type Counts = Record<"rows" | "changed" | "outdated" | "lingering" | "missing", number>;
type Side = "fresh" | "baseline" | "stored";

/** Of `stored`, which is production's table: the change's rows that it lacks, and those that it keeps. */
export function staleMeasures({ lacking }: Tally<Side>): Record<"changed" | "outdated" | "lingering", string> {
  return {
    changed: `${lacking("fresh", "baseline")} + ${lacking("baseline", "fresh")}`,
    outdated: `least(${lacking("fresh", "baseline")}, ${lacking("fresh", "stored")})`,
    lingering: `least(${lacking("baseline", "fresh")}, ${lacking("stored", "fresh")})`,
  };
}

export async function countHistory(built: Built, tables: HistoryTables, known: Known): Promise<HistoryCounts> {
  const { plan, node } = built.version;
  return {
    ...(await countOutdated(built, tables, known)),
    reloaded: await countReloaded(built, tables, known.withoutChange),
    isStalled: plan.changed.has(node.unique_id) && (await lacksWatermark(built, tables.stored)),
  };
}

async function countOutdated(built: Built, tables: HistoryTables, known: Known): Promise<HistoryCounts> {
  const { version, table: fresh } = built;
  const { bench, node } = version;
  const { stored, baseline } = tables;
  const { volatility } = known;
  const sides = { fresh, baseline, stored };
  const compare = (columns: readonly ComparableColumn[]): Promise<Counts> =>
    tallyRows(bench, sides, columns, (tally) => ({
      rows: tally.count("fresh"),
      ...staleMeasures(tally),
      missing: tally.lacking("fresh", "stored"),
    }));
  const keep = (
    columns: readonly ComparableColumn[],
    copies: (tally: Tally<Side>) => Record<string, string>,
  ): Promise<void> => version.keepRows("history", unmatchedRows(version, sides, columns, copies));

  const common = commonColumns(bench, [fresh, baseline, stored]);
  const staleByKey = await countStaleByKey(built, tables, common, known);
  if (staleByKey !== undefined) return { rows: built.rows ?? 0, stale: staleByKey, rekeyed: 0, late: 0 };
  let counts = await compare(common);
  const none = { rows: counts.rows, stale: 0, rekeyed: 0, late: 0 };
  if (counts.changed + counts.missing === 0) return none;
  const names = common.map(({ name }) => name);
  const mayVary = await version.mayVary(names, { ties: true });
  // Noise in some cells is no excuse for a column that the data diff has shown to change.
  const noisy = [...(await (mayVary ? volatility.overTime() : volatility.known()))].filter(
    (name) => !known.diff?.changedByColumn?.some((each) => each.name === name),
  );
  if (counts.changed > 0) noisy.push(...(await unchangedYetDiffering(version, sides, without(common, noisy), known)));
  const byClock = without(common, noisy);
  const columns = without(byClock, await stampColumns(built, byClock, tables));
  if (columns.length < common.length) counts = await compare(columns);

  const keyNames = keyColumns(node) ?? [];
  const key = columns.filter(({ name }) => keyNames.includes(name));
  const hasKey = key.length > 0 && key.length === keyNames.length;
  if (counts.changed > 0) {
    const stale = Math.max(counts.outdated, counts.lingering);
    if (stale > 0)
      await keep(columns, (tally) => {
        const { lingering, outdated } = staleMeasures(tally);
        return { [labels.before]: lingering, [labels.after]: outdated };
      });
    if (stale === 0 || !hasKey) return { ...none, stale };
    const onlyKeyDiffers = key.length < columns.length && (await compare(without(columns, keyNames))).changed === 0;
    const keysGo = onlyKeyDiffers || (await compare(key)).lingering > 0;
    return { ...none, stale, rekeyed: onlyKeyDiffers ? stale : keysGo ? await countRekeyed(built, baseline) : 0 };
  }
  const varying = common.filter(({ name }) => noisy.includes(name));
  const compared = await withLists(built, { volatility, steady: columns, varying, laterMs: dayMs + 1 });
  if (compared.some((column) => !columns.includes(column))) counts = await compare(compared);
  if (counts.missing === 0) return none;
  return {
    ...none,
    ...(await countLateRows(built, tables, compared, { ...known, missing: counts.missing })),
  };
}

/**
 * A data diff does not compare a column that both versions are shown to compute alike. If their builds differ in it all
 * the same, that is by a clock or by chance, here or in a parent.
 */
async function unchangedYetDiffering(
  version: Version,
  { fresh, baseline }: Readonly<Record<Side, Table>>,
  columns: readonly ComparableColumn[],
  { diff }: Known,
): Promise<readonly string[]> {
  if (!diff || diff.added + diff.removed > 0) return [];
  const alike = without(columns, [...diff.ignored, ...(diff.changedByColumn ?? []).map(({ name }) => name)]);
  return (alike.length > 0 && (await differingAmong(version, [fresh, baseline], alike, diff.key))) || [];
}

/** Where the data diff has matched all rows by a key, only the columns that it found changed can keep the old logic. */
async function countStaleByKey(
  { version, table: fresh }: Built,
  { production, baseline, stored }: HistoryTables,
  common: readonly ComparableColumn[],
  { diff, batch }: Known,
): Promise<number | undefined> {
  const { bench, node } = version;
  const isBaseline = production.sql === baseline.sql;
  if (isBaseline && diff && differsIn(diff) === 0) return 0;
  if (baseline.sql === fresh.sql || (diff && differsIn(diff) + diff.ignored.length === 0))
    return (await surplusByKey(bench, { before: stored, after: fresh }, common, candidateKeys(version)[0])) ===
      undefined
      ? undefined
      : 0;
  const changed = diff?.changedByColumn?.map(({ name }) => name) ?? [];
  if (!diff?.key || diff.added + diff.removed > 0 || changed.length === 0) return undefined;
  if (changed.some((name) => keyColumns(node)?.includes(name)) || (await version.mayVary(changed, { ties: true })))
    return undefined;
  const among = (names: readonly string[]): ComparableColumn[] => common.filter(({ name }) => names.includes(name));
  const [key, columns, all] = [among(diff.key), among(changed), diff.changed ?? 0];
  const differ = `on ${matchingIn(bench.dialect, key, ["a", "b"], diff.keyHasNull)} where ${columns.map(isDifferent).join(" or ")}`;
  const differing = (after: Table, before: Table): Promise<number> =>
    count(bench, `select count(*) from ${after.sql} a join ${before.sql} b ${differ}`);
  // A row that the change leaves alone may differ from production's too, since its source has moved on.
  // They are stored, since a join under a sample's `limit` may be planned as one that takes hours.
  const touched = isBaseline
    ? fresh
    : await bench.create(`select a.* from ${fresh.sql} a join ${baseline.sql} b ${differ}`);
  // Where production's table is the baseline, all that changes stays as it is, but for what the batch overwrites.
  const stale =
    isBaseline && batch && changed.every((name) => isOverwritten(node, name))
      ? all - (await differing(batch, baseline))
      : Math.min(all, await differing(touched, stored));
  const rows = rowsByKey(bench, { before: stored, after: touched }, common, { ...diff, changed: stale }, labels);
  if (stale > 0) await version.keepRows("history", rows);
  return stale;
}
