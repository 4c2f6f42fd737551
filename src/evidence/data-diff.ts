// What a change does to a node's rows, against production's code on the same inputs.
import type { Node } from "../manifest/types.ts";
import { diffColumns } from "../plan/column-changes.ts";
import { isEphemeral, passingThrough } from "../plan/inputs.ts";
import type { Plan } from "../plan/plan.ts";
import { type Comparing, differsIn, type Pair } from "./compare/by-key.ts";
import { type ComparableColumn, commonColumns, named, without } from "./compare/columns.ts";
import type { Comparison } from "./compare/even-out.ts";
import { matchRows } from "./compare/find-key.ts";
import { withoutNoise } from "./compare/noise.ts";
import { rowsByKey, unmatchedRows } from "./compare/sample-rows.ts";
import { measureTotals } from "./compare/totals.ts";
import type { DiffEvidence, Measured, RowsCompared } from "./types.ts";
import type { Volatility } from "./volatile.ts";
import {
  type Built,
  measured,
  NotChecked,
  type Table,
  unlessFailed,
  unlessSkipped,
  type Version,
} from "./workbench.ts";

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
  const base = baseline.value.version;
  return { ...diff, rows: await measured(bench, () => diffRows(fresh, before, comparing, varying, base)) };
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

/** With `base`, which built `before`, a value is noise only if it varies in production's code too. */
export async function diffRows(
  built: Built,
  before: Table,
  comparing: Comparing,
  volatility: Volatility | undefined,
  base?: Version,
): Promise<RowsCompared> {
  const { version, table: after, rows = 0 } = built;
  const { bench, plan, node } = version;
  const { within } = comparing;
  const common = commonColumns(bench, [after, before]);
  const shared = after.columns
    .map(({ name }) => name)
    .filter((name) => before.columns.some((each) => each.name === name));
  // How a value prints matters only to what reads it.
  const isRead = plan.graph.childrenOf(node.unique_id).length > 0;
  const compare = async (pair: Pair, columns: readonly ComparableColumn[]): Promise<Comparison> => ({
    ...{ pair, columns },
    counts: await matchRows(version, pair, columns, comparing),
  });
  const whole = { before, after };
  const first =
    within.rows || shared.some((name) => within.columns.has(name))
      ? await compare(whole, isRead ? common : common.map((column) => ({ ...column, exact: undefined })))
      : { pair: whole, columns: common, counts: { before: rows, after: rows, added: 0, removed: 0 } };
  if (first.counts.before + first.counts.after === 0) throw new NotChecked({ kind: "both-empty" });

  const { pair, columns, counts, noisy } = volatility
    ? await withoutNoise(first, { built, base, volatility, compare })
    : { ...first, noisy: [] };
  volatility?.record(noisy, counts.changedByColumn?.map(({ name }) => name) ?? []);
  const ignored = shared.filter((name) => noisy.includes(name) || !named(common, [name]));
  if (differsIn(counts) === 0)
    return { before: counts.before, after: counts.after, added: 0, removed: 0, reprinted: counts.reprinted, ignored };
  const shown = counts.key
    ? rowsByKey(bench, pair, columns, counts, { before: "before", after: "after" })
    : unmatchedRows(version, pair, columns, ({ lacking }) => ({
        before: lacking("before", "after"),
        after: lacking("after", "before"),
      }));
  await version.keepRows("diff", shown);
  // Where noise was evened out, a sum is no longer the table's.
  const totals = await unlessFailed(bench, () => measureTotals(bench, pair, without(columns, noisy), counts));
  return { ...counts, ignored, totals };
}
