// What production's table will hold after the merge's run, against what a fresh build holds. A difference alone
// means nothing, since sources get pruned: it counts only where the pull request or a late row explains it.
import type { RowDiff } from "../report/types.ts";
import { keyColumns } from "../sql/keys.ts";
import { tokenize } from "../sql/tokens.ts";
import { differsIn, diffWholeRows, surplusByKey } from "./compare/by-key.ts";
import { type ComparableColumn, commonColumns, isDifferent, sameKeyIn, without } from "./compare/columns.ts";
import { rowsByKey, unmatchedRows } from "./compare/sample-rows.ts";
import { type Tally, tallyRows } from "./compare/tally.ts";
import { candidateKeys } from "./keys.ts";
import { readLineages } from "./lineages.ts";
import { countRekeyed, stableColumns } from "./lost-rows.ts";
import { columnsByDesign, isOverwritten, keepsPastRows } from "./replay/by-design.ts";
import type { HistoryCounts } from "./types.ts";
import { stampColumns, type Volatility } from "./volatile.ts";
import type { WithoutChange } from "./without-change.ts";
import { type Built, count, type Table, unlessFailed, type Version, type Workbench } from "./workbench.ts";

type HistoryTables = {
  /** Production's table as it is. */
  readonly production: Table;
  /** As it will be after the run. */
  readonly stored: Table;
  /** A fresh build of production's code: the node's own table, if the code is the same. */
  readonly baseline: Table;
};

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

const labels = { before: "production after the deploy", after: "a rebuild" };

/** Of `stored`, which is production's table: the change's rows that it lacks, and those that it keeps. */
export function staleMeasures({ lacking }: Tally<Side>): Record<"changed" | "outdated" | "lingering", string> {
  return {
    changed: `${lacking("fresh", "baseline")} + ${lacking("baseline", "fresh")}`,
    outdated: `least(${lacking("fresh", "baseline")}, ${lacking("fresh", "stored")})`,
    lingering: `least(${lacking("baseline", "fresh")}, ${lacking("stored", "fresh")})`,
  };
}

export async function countHistory(built: Built, tables: HistoryTables, known: Known): Promise<HistoryCounts> {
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
  const byClock = without(common, await (mayVary ? volatility.overTime() : volatility.known()));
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
  if (counts.missing === 0) return none;
  const loaded = await columnsLoaded(built, columns, tables);
  if (!loaded) return none;
  if (loaded.length < columns.length) counts = await compare(loaded);
  // An aggregate over a pruned source is smaller than the one that production computed while the rows were there.
  const isPruned =
    counts.missing > 0 &&
    (await version.aggregates()) &&
    (await hasShrunk(bench, fresh, stored, without(loaded, keyNames)));
  // Without one snapshot, a row may have been updated between two builds.
  const isByKey =
    isPruned || (!bench.can.oneSnapshot && hasKey && counts.missing > 0 && (await haveInputsMoved(built, loaded)));
  const late = !isByKey ? counts.missing : hasKey ? (await compare(key)).missing : 0;
  if (late === 0) return none;
  await keep(isByKey ? key : loaded, ({ lacking }) => ({ [labels.after]: lacking("fresh", "stored") }));
  return { ...none, late, ...(await blameLateRows(built, tables, isByKey ? key : loaded, known)) };
}

async function blameLateRows(
  { version, table: fresh }: Built,
  { production, stored }: HistoryTables,
  columns: readonly ComparableColumn[],
  { deployed, withoutChange }: Known,
): Promise<Pick<HistoryCounts, "isLateAnyway" | "isFilterChanged">> {
  const { bench } = version;
  if (!deployed) return { isLateAnyway: true };
  const isLateAnyway = await unlessFailed(bench, async () => {
    const otherwise = await withoutChange();
    if (!otherwise) return undefined;
    const { newly } = await tallyRows(bench, { fresh, stored, otherwise }, columns, ({ lacking }) => ({
      newly: `least(${lacking("fresh", "stored")}, ${lacking("otherwise", "stored")})`,
    }));
    return newly === 0;
  });
  const filterOf = async (code: Version): Promise<string> => {
    const [first = [], run = []] = (await code.trace(production)).queries.map((sql) =>
      tokenize(sql).map(({ name, text }) => name ?? text),
    );
    for (const word of first) if (run.includes(word)) run.splice(run.indexOf(word), 1);
    return run.toSorted().join(" ");
  };
  const isFilterChanged =
    version.plan.changed.has(version.node.unique_id) &&
    (await unlessFailed(bench, async () => (await filterOf(version)) !== (await filterOf(deployed))));
  return { isLateAnyway, isFilterChanged };
}

/** Whether the node's query no longer gives the rows that it built. */
export function haveInputsMoved({ version, table }: Built, columns: readonly ComparableColumn[]): Promise<boolean> {
  return version.bench.scoped(async () => {
    const again = await version.query({});
    const present = columns.filter(({ name }) => again.columns.some((column) => column.name === name));
    return differsIn(await diffWholeRows(version.bench, { before: table, after: again }, present)) > 0;
  });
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
  const differ = `on ${sameKeyIn(key, "a", "b")} where ${columns.map(isDifferent).join(" or ")}`;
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

/** The columns in which the table is meant to equal a rebuild. Undefined if not even its rows are. */
async function columnsLoaded(
  built: Built,
  columns: readonly ComparableColumn[],
  { stored, production }: HistoryTables,
): Promise<ComparableColumn[] | undefined> {
  const { version, table } = built;
  const lineages = await unlessFailed(version.bench, () => readLineages(version, table));
  if (!lineages) return [...columns];
  if (keepsPastRows(version.node, lineages)) return undefined;
  const loaded = without(columns, await columnsByDesign(version, lineages, [stored, table], true));
  // Values that are all new to production are a parent's stamps, as long as the key is not new too.
  const stable = await stableColumns(built, production, loaded);
  const key = keyColumns(version.node) ?? [];
  const isKeyStable = key.length > 0 && key.every((name) => stable.some((column) => column.name === name));
  return isKeyStable ? loaded.filter((column) => column.isNumber || stable.includes(column)) : loaded;
}

async function hasShrunk(
  bench: Workbench,
  fresh: Table,
  stored: Table,
  columns: readonly ComparableColumn[],
): Promise<boolean> {
  const sums = columns
    .filter(({ isNumber }) => isNumber)
    .map(({ sql }) => `, sum(abs(${bench.dialect.asFloat(sql("t"))}))`);
  const totalsOf = ({ sql }: Table): Promise<number[]> =>
    bench.numbers(`select count(*)${sums.join("")} from ${sql} t`);
  const [now, before] = [await totalsOf(fresh), await totalsOf(stored)];
  return now.some((total, at) => total < (before[at] ?? 0) * (1 - 1e-9));
}
