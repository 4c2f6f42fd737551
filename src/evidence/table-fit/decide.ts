// Whether a deploy adds to production's table, refreshes it, or stops. Checks and deploys of both engines ask this.
import { isDeepStrictEqual } from "node:util";
import type { RefreshApproval } from "../../github/approval.ts";
import { compareColumns, schemaChangePolicy } from "../../plan/column-changes.ts";
import { deployedVersion } from "../../plan/plan.ts";
import type { Conflict } from "../../report/explain-findings.ts";
import type { NoteReason } from "../../report/explain-notes.ts";
import { isLoss, type KeyCount } from "../../report/reason.ts";
import type { Column } from "../dialect.ts";
import { keyMayRepeat, tryCountingKeys } from "../keys.ts";
import type { History } from "../loss.ts";
import { repeats, type TableEvidence } from "../types.ts";
import type { Table, Version } from "../workbench.ts";
import { type ColumnHistory, followColumns, noColumnHistory, type Renamed } from "./column-history.ts";
import { conflictsOf, inheritedOf, mayRefresh, mustFit, narrowNumericTypes } from "./conflicts.ts";
import { findOldLogic, type OldLogic, type ParentsChange } from "./old-logic.ts";
import { snapshotConflicts } from "./snapshot-fit.ts";

export type Fit = { readonly conflicts: readonly Conflict[]; readonly notes: readonly NoteReason[] } & Pick<
  TableEvidence,
  "overwrites"
> &
  (
    | /** Any conflicts are waived, approved, or older than this change. */
    { readonly kind: "add"; readonly renamed: readonly Renamed[]; readonly isLossApproved: boolean }
    /** An approved refresh also mends a key that already repeats, and rows that would keep the old logic. */
    | { readonly kind: "refresh"; readonly repeated?: KeyCount; readonly oldLogic?: OldLogic }
    /** The table is rebuilt with the rows of `select`. */
    | { readonly kind: "restate"; readonly select: string }
    | { readonly kind: "stop" }
  );

export type FitOptions = {
  readonly approval: RefreshApproval;
  readonly live: Table;
  /** Production's code, if it keeps history too. */
  readonly deployed: Version | undefined;
  /** The columns that a run finds in the table, and those that the query gives. Without the latter, all fits. */
  readonly table: readonly Column[];
  readonly model: readonly Column[] | undefined;
  deployedColumns(history: History): Promise<readonly Column[] | undefined>;
  readonly parents?: ParentsChange | undefined;
  readonly canRename: boolean;
  /** Whether an earlier try of this deploy has refreshed the table. */
  readonly wasRefreshed?: boolean | undefined;
};

export const plainRun: Fit = { kind: "add", conflicts: [], notes: [], renamed: [], isLossApproved: false };

/** A table is never refreshed unasked, because its sources may no longer hold its history. */
export async function decideFit(version: Version, options: FitOptions): Promise<Fit> {
  const { plan, node } = version;
  const { approval, live, deployed, model } = options;
  const history = deployed && { version: deployed, table: live };
  const { unfit, inherited, kept, renamed, lost } = model
    ? await findConflicts(version, history, model, options)
    : { ...noColumnHistory, unfit: [], inherited: [], kept: [] };
  const notes: NoteReason[] = inherited.length > 0 ? [{ kind: "old-conflicts", conflicts: inherited }] : [];
  if (kept.length > 0) notes.push({ kind: "types-kept", conflicts: kept });
  const conflicts = [...unfit, ...lost];
  if (unfit.length > 0 && mustFit(plan, node)) return refreshOrStop(version, approval, conflicts);
  if (lost.length > 0 && !(await approval.isGiven())) return { kind: "stop", conflicts, notes };

  const mayMend = !options.wasRefreshed && mustFit(plan, node) && mayRefresh(plan, node);
  if (mayMend && (await approval.isKnownToBeGiven())) {
    const repeated = await tryCountingKeys(version, live);
    if (repeats(repeated) && !keyMayRepeat(version, repeated))
      return { kind: "refresh", conflicts, notes: [], repeated };
    const oldLogic = history && (await findOldLogic(version, history, options.parents));
    if (oldLogic && !isLoss(oldLogic.loss)) return { kind: "refresh", conflicts, notes: [], oldLogic };
    if (oldLogic) notes.push({ kind: "refresh-withheld", loss: oldLogic.loss });
  }
  notes.push(...renamed.map((column) => ({ kind: "column-renamed", ...column }) as const));
  return { kind: "add", conflicts, notes, renamed, isLossApproved: lost.length > 0 };
}

/** For a table that cannot take the change. */
export async function refreshOrStop(
  { plan, node }: Pick<Version, "plan" | "node">,
  approval: RefreshApproval,
  conflicts: readonly Conflict[],
): Promise<Fit> {
  return { kind: mayRefresh(plan, node) && (await approval.isGiven()) ? "refresh" : "stop", conflicts, notes: [] };
}

export function evidenceOf({ plan, node }: Pick<Version, "plan" | "node">, fit: Fit): TableEvidence {
  const known = { conflicts: fit.conflicts, mustFit: mustFit(plan, node), isRefreshApproved: fit.kind === "refresh" };
  if (fit.kind === "add") return { ...known, notes: fit.notes, isLossApproved: fit.isLossApproved };
  if (fit.kind === "stop") return { ...known, overwrites: fit.overwrites };
  if (fit.kind === "restate")
    return { ...known, isRefreshApproved: true, notes: fit.notes, overwrites: fit.overwrites };
  const keys = fit.repeated && { before: fit.repeated, after: fit.repeated };
  return { ...known, keys, refreshesStale: fit.oldLogic?.stale, loss: fit.oldLogic?.loss };
}

/** `inherited` are the conflicts that production's code has too, and that no run fails on. `kept` are narrower types that today's values fit. */
async function findConflicts(
  version: Version,
  history: History | undefined,
  model: readonly Column[],
  { table, canRename, deployedColumns }: FitOptions,
): Promise<ColumnHistory & Record<"unfit" | "inherited" | "kept", readonly Conflict[]>> {
  const { plan, node } = version;
  const all = conflictsOf(node, deployedVersion(plan, node), table, await narrowNumericTypes(version, table, model));
  if (!history) return { ...noColumnHistory, unfit: all, inherited: [], kept: [] };
  // No run fails on a number that is too long for a float.
  const isFloat = (name: string): boolean => table.some((column) => column.name === name && column.family === "float");
  const narrower = conflictsOf(node, undefined, table, model).filter(
    (conflict) =>
      conflict.kind === "type-ignored" &&
      !isFloat(conflict.name) &&
      !all.some((other) => isDeepStrictEqual(other, conflict)),
  );
  const isSnapshot = node.resource_type === "snapshot";
  const follows = !isSnapshot && mayLoseColumn(node, table, model);
  const before = all.length + narrower.length > 0 || follows ? await deployedColumns(history) : undefined;
  const old = before ? conflictsOf(history.version.node, undefined, table, before) : [];
  const inherited = inheritedOf(all, old);
  return {
    ...(follows
      ? await followColumns(version, history, { table, model, before: before ?? table, canRename })
      : noColumnHistory),
    unfit: [
      ...all.filter((conflict) => !inherited.includes(conflict)),
      ...(isSnapshot ? await snapshotConflicts(version, history) : []),
    ],
    inherited,
    kept: narrower.filter((conflict) => inheritedOf([conflict], old).length === 0),
  };
}

/** Whether a run may drop a column, or leave it behind for a new one that is NULL in older rows. */
export function mayLoseColumn(node: Version["node"], table: readonly Column[], model: readonly Column[]): boolean {
  const followsQuery = ["append_new_columns", "sync_all_columns"].includes(schemaChangePolicy(node));
  return followsQuery && compareColumns(table, model).removed.length > 0;
}
