// The rows of a fresh build that production's table will lack although the logic is the same, and whose fault that is.
import { dayMs } from "../sql/clocks.ts";
import { keyColumns } from "../sql/keys.ts";
import { differsIn, diffWholeRows } from "./compare/by-key.ts";
import { type ComparableColumn, named, without } from "./compare/columns.ts";
import { differingAmong } from "./compare/fingerprint.ts";
import { unmatchedRows } from "./compare/sample-rows.ts";
import { tallyRows } from "./compare/tally.ts";
import { filtersDiffer } from "./filters.ts";
import { readLineages } from "./lineages.ts";
import { stableColumns } from "./lost-rows.ts";
import { keepsOwnVersions, rememberedColumns } from "./replay/by-design.ts";
import type { HistoryCounts } from "./types.ts";
import type { WithoutChange } from "./without-change.ts";
import { type Built, type Table, unlessFailed, type Version, type Workbench } from "./workbench.ts";

export type HistoryTables = {
  /** Production's table as it is. */
  readonly production: Table;
  /** As it will be after the run. */
  readonly stored: Table;
  /** A fresh build of production's code: the node's own table, if the code is the same. */
  readonly baseline: Table;
};

type Known = {
  /** How many rows the table lacks if all the columns count. */
  readonly missing: number;
  /** Production's code, if the change reaches the node. */
  readonly deployed: Version | undefined;
  readonly withoutChange: WithoutChange;
};

export const labels = { before: "production after the deploy", after: "a rebuild" };

/** Ten years and half of one, so that the day, the month and the season are others too. */
const muchLaterMs = 3835.5 * dayMs;

export async function countLateRows(
  built: Built,
  tables: HistoryTables,
  columns: readonly ComparableColumn[],
  known: Known,
): Promise<Pick<HistoryCounts, "late" | "isLateAnyway" | "isFilterChanged">> {
  const { version, table: fresh } = built;
  const { bench, node } = version;
  const { stored } = tables;
  const missingBy = async (some: readonly ComparableColumn[]): Promise<number> =>
    (await diffWholeRows(bench, { before: stored, after: fresh }, some)).added;
  const loaded = await columnsLoaded(built, columns, tables);
  if (!loaded) return { late: 0 };
  const missing = loaded.length < columns.length ? await missingBy(loaded) : known.missing;
  if (missing === 0) return { late: 0 };
  const key = named(columns, keyColumns(node));
  // An aggregate over a pruned source is smaller than the one that production computed while the rows were there.
  const isPruned =
    (await version.aggregates()) && (await hasShrunk(bench, fresh, stored, without(loaded, keyColumns(node) ?? [])));
  // Without one snapshot, a row may have been updated between two builds.
  const isByKey = isPruned || (!bench.can.oneSnapshot && key !== undefined && (await haveInputsMoved(built, loaded)));
  const compared = isByKey ? key : loaded;
  const late = !compared ? 0 : isByKey ? await missingBy(compared) : missing;
  if (!compared || late === 0) return { late: 0 };
  const rows = unmatchedRows(version, { fresh, stored }, compared, ({ lacking }) => ({
    [labels.after]: lacking("fresh", "stored"),
  }));
  await version.keepRows("history", rows);
  return { late, ...(await blameLateRows(built, tables, compared, known)) };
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
  const isChanged = version.plan.changed.has(version.node.unique_id);
  return { isLateAnyway, isFilterChanged: isChanged && (await filtersDiffer(version, deployed, production)) };
}

/** Whether the node's query no longer gives the rows that it built. */
export function haveInputsMoved({ version, table }: Built, columns: readonly ComparableColumn[]): Promise<boolean> {
  return version.bench.scoped(async () => {
    const again = await version.query({});
    const present = columns.filter(({ name }) => again.columns.some((column) => column.name === name));
    return differsIn(await diffWholeRows(version.bench, { before: table, after: again }, present)) > 0;
  });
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
  if (keepsOwnVersions(version.node, lineages)) return undefined;
  const { first, incremental } = lineages;
  const byClock = columns.filter(({ name }) => first.output(name).readsClock || incremental.output(name).readsClock);
  const isWindow = first.filters.some(({ readsClock }) => readsClock);
  const moving = isWindow || byClock.length > 0 ? await movedByClock(built, columns) : [];
  if (isWindow && moving.length > 0) return undefined;
  const remembered = await rememberedColumns(version, lineages, { replayed: stored, rebuilt: table }, true);
  const loaded = without(columns, [
    ...remembered,
    ...moving.filter((name) => byClock.some((each) => each.name === name)),
  ]);
  // Values that are all new to production are a parent's stamps, as long as the key is not new too.
  const stable = await stableColumns(built, production, loaded);
  const key = keyColumns(version.node) ?? [];
  const isKeyStable = key.length > 0 && key.every((name) => stable.some((column) => column.name === name));
  return isKeyStable ? loaded.filter((column) => column.isNumber || stable.includes(column)) : loaded;
}

/** To mention the clock excuses nothing: these are the columns that a build much later shows it to decide. In doubt, all. */
async function movedByClock({ version, table }: Built, columns: readonly ComparableColumn[]): Promise<string[]> {
  const { bench } = version;
  const later = async (): Promise<string[] | undefined> =>
    differingAmong(version, [table, await version.query({ laterMs: muchLaterMs })], columns);
  return (bench.can.moveClock ? await unlessFailed(bench, later) : undefined) ?? columns.map(({ name }) => name);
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
  const [now, before] = await Promise.all([totalsOf(fresh), totalsOf(stored)]);
  return now.some((total, at) => total < (before[at] ?? 0) * (1 - 1e-9));
}
