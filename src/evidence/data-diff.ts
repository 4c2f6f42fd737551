// What a change does to a node's rows, against production's code on the same inputs.
import type { Node } from "../manifest/types.ts";
import { diffColumns } from "../plan/column-changes.ts";
import { isEphemeral, passingThrough } from "../plan/inputs.ts";
import type { Plan } from "../plan/plan.ts";
import { type Comparing, type Counts, compareRows, differsIn } from "./compare/by-key.ts";
import { type ComparableColumn, commonColumns, without } from "./compare/columns.ts";
import { diffByFoundKey } from "./compare/find-key.ts";
import { rowsByKey, unmatchedRows } from "./compare/sample-rows.ts";
import { measureTotals } from "./compare/totals.ts";
import type { DiffEvidence, Measured, RowsCompared } from "./types.ts";
import type { Volatility } from "./volatile.ts";
import { type Built, measured, type Table, unlessFailed, unlessSkipped } from "./workbench.ts";

type DiffOptions = Comparing & {
  readonly deployed: Node;
  /** Production's relation, whose columns are compared where the baseline is not built. */
  readonly live: Table | undefined;
  readonly volatility: Volatility;
};

/** A view's rows are left for later: see `viewsToDiff`. */
export async function dataDiff(
  fresh: Built,
  baseline: Measured<Built>,
  { deployed, live, volatility, ...comparing }: DiffOptions,
): Promise<DiffEvidence | undefined> {
  const { bench, node } = fresh.version;
  const before = unlessSkipped(baseline)?.table ?? live;
  if (!before) return undefined;
  const diff = { deployed, columns: diffColumns(before.columns, fresh.table.columns) };
  if (fresh.rows === undefined || node.resource_type === "snapshot") return diff;
  if ("skipped" in baseline) return { ...diff, rows: baseline };
  // A seed has no query to differ between runs.
  const varying = node.resource_type === "seed" ? undefined : volatility;
  return { ...diff, rows: await measured(bench, () => diffRows(fresh, before, comparing, varying)) };
}

export function isSame({ columns, rows }: DiffEvidence): boolean {
  const counts = unlessSkipped(rows);
  return counts !== undefined && differsIn(counts) + Object.values(columns).flat().length === 0;
}

/** The views whose effect no model below them has shown, and those that an exposure reads. */
export function viewsToDiff(
  { graph, proposed }: Plan,
  views: readonly string[],
  hasDiff: (id: string) => boolean,
): string[] {
  const readersOf = (id: string): string[] =>
    passingThrough(id, graph.childrenOf, (each) => isEphemeral(proposed, each)).ends;
  return views.filter(
    (id) =>
      !readersOf(id).some((reader) => reader.startsWith("model.") && hasDiff(reader)) ||
      graph.childrenOf(id).some((each) => each in proposed.exposures),
  );
}

export async function diffRows(
  built: Built,
  before: Table,
  comparing: Comparing,
  volatility: Volatility | undefined,
): Promise<RowsCompared> {
  const { version } = built;
  const { bench, plan, node } = version;
  const pair = { before, after: built.table };
  const common = commonColumns(bench, [pair.after, before]);
  // How a value prints matters only to what reads it.
  const isRead = plan.graph.childrenOf(node.unique_id).length > 0;
  const compared = isRead ? common : common.map((column) => ({ ...column, exact: undefined }));
  const first = await countDifferences(built, before, compared, comparing, volatility);
  if (differsIn(first) === 0) return first;
  const columns = without(common, first.ignored);
  const mayMatch = !first.key && first.added > 0 && first.removed > 0;
  const diff = { ...first, ...(mayMatch && (await diffByFoundKey(version, pair, columns, first))) };
  const rows = diff.key
    ? rowsByKey(bench, pair, columns, diff, { before: "before", after: "after" })
    : unmatchedRows(version, pair, columns, ({ lacking }) => ({
        before: lacking("before", "after"),
        after: lacking("after", "before"),
      }));
  await version.keepRows("diff", rows);
  return { ...diff, totals: await unlessFailed(bench, () => measureTotals(bench, pair, columns, diff)) };
}

async function countDifferences(
  built: Built,
  before: Table,
  common: readonly ComparableColumn[],
  { keys, within }: Comparing,
  volatility: Volatility | undefined,
): Promise<RowsCompared> {
  const pair = { before, after: built.table };
  const mayDiffer = common.map(({ name }) => name).filter((name) => within.rows || within.columns.has(name));
  const same = { before: built.rows ?? 0, after: built.rows ?? 0, added: 0, removed: 0 };
  const compare = async (ignored: ReadonlySet<string>): Promise<RowsCompared> => {
    const isSettled = !within.rows && mayDiffer.every((name) => ignored.has(name));
    const counts: Counts = isSettled
      ? same
      : await compareRows(built.version.bench, pair, without(common, ignored), { keys, within });
    const rows =
      differsIn(counts) === 0
        ? { ...same, before: counts.before, after: counts.after, reprinted: counts.reprinted }
        : counts;
    return { ...rows, ignored: mayDiffer.filter((name) => ignored.has(name)) };
  };

  const diff = await compare((await volatility?.known()) ?? new Set());
  const differing = diff.added === 0 ? (diff.changedByColumn ?? []).map(({ name }) => name) : mayDiffer;
  // A volatile column leaves no row the same, so only then is one looked for.
  const isNoRowTheSame = diff.after > 0 && diff.added + (diff.changed ?? 0) === diff.after;
  if (!volatility || !isNoRowTheSame || !(await built.version.mayVary(differing, { ties: false }))) return diff;
  const volatile = await volatility.perRun();
  return mayDiffer.some((name) => volatile.has(name) && !diff.ignored.includes(name)) ? compare(volatile) : diff;
}
