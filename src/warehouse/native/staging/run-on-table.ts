// Stages a node that production has a table for. A check and a deploy both go through this, so they decide alike.

import { ProjectError } from "../../../errors.ts";
import type { RefreshApproval } from "../../../github/approval.ts";
import { isCustom, keepsHistory } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { compareColumns, namesChanged, schemaChangePolicy } from "../../../plan/column-changes.ts";
import { deployedVersion } from "../../../plan/plan.ts";
import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { DatabaseError, failureOf } from "../../../postgres/errors.ts";
import { identifier, type RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import type { Conflict } from "../../../report/explain-findings.ts";
import type { NoteReason } from "../../../report/explain-notes.ts";
import { isLoss, type KeyCount } from "../../../report/reason.ts";
import { repeats } from "../../evidence.ts";
import { keyMayRepeat } from "../../keys.ts";
import { conflictsOf, inheritedOf, mayRefresh, mustFit, narrowNumericTypes } from "../../table-fit.ts";
import { tryCountingKeys } from "../evidence/keys.ts";
import type { History } from "../evidence/loss.ts";
import type { Mode, NodeBuild } from "../node-build.ts";
import { columnsAfterPreHooks, deployedColumns, queryColumns } from "./aside.ts";
import { type ColumnHistory, followColumns, noColumnHistory } from "./column-history.ts";
import { findOldLogic, type OldLogic } from "./old-logic.ts";
import { snapshotConflicts } from "./snapshot-fit.ts";

export type TableRun<Staged> = { readonly conflicts: readonly Conflict[]; readonly notes: readonly NoteReason[] } & (
  | /** Any conflicts are waived, approved, or older than this change. */
  { readonly kind: "added"; readonly staged: Staged; readonly isApproved?: boolean }
  /** An approved refresh also mends a key that already repeats, and rows that would keep the old logic. */
  | { readonly kind: "refresh"; readonly repeated?: KeyCount; readonly oldLogic?: OldLogic }
  | { readonly kind: "stop" }
);

type Setting<Staged> = {
  readonly live: RelationName;
  readonly approval: RefreshApproval;
  /** Whether an earlier try of this deploy has refreshed the table. */
  readonly wasRefreshed?: boolean;
  /** Stages the run. */
  add(mode: Mode): Promise<Staged>;
  /** Where a run on a copy has left it. */
  builtAt(staged: Staged): RelationName;
};

/** A table is never refreshed unasked, because its sources may no longer hold its history. */
export async function runOnTable<Staged>(
  build: NodeBuild,
  node: Node,
  setting: Setting<Staged>,
): Promise<TableRun<Staged>> {
  const { live, approval, add } = setting;
  const { connection } = build;
  const { plan } = build.execution;
  if (!keepsHistory(node) || !plan.affected.has(node.unique_id))
    return { kind: "added", staged: await add({}), conflicts: [], notes: [] };
  if (isCustom(node)) return runOwnOnTable(build, node, setting);
  const deployed = deployedVersion(plan, node);
  const history = deployed && keepsHistory(deployed) ? { node: deployed, table: live } : undefined;
  const table = await columnsAfterPreHooks(build, node, live);
  // A query that needs its pre-hook cannot be described. The run itself then shows whether it works.
  const model = await queryColumns(build, node, live);
  const fit = model ? await findFit(build, node, { live, history, table, model }) : perfectFit;
  const { renamed, lost } = fit;
  const notes: NoteReason[] = fit.inherited.length > 0 ? [{ kind: "old-conflicts", conflicts: fit.inherited }] : [];
  let conflicts = [...fit.conflicts, ...lost];
  const blocks = fit.conflicts.length > 0 && mustFit(plan, node);
  if (!blocks && lost.length > 0 && !(await approval.isGiven())) return { kind: "stop", conflicts, notes };

  const mayMend = !blocks && !setting.wasRefreshed && mustFit(plan, node) && mayRefresh(plan, node);
  if (mayMend && (await approval.isKnownToBeGiven())) {
    const repeated = await repeatsToMend(build, node, live);
    if (repeated) return { kind: "refresh", conflicts, notes: [], repeated };
    const oldLogic = history && (await findOldLogic(build, node, history));
    if (oldLogic && !isLoss(oldLogic.loss)) return { kind: "refresh", conflicts, notes: [], oldLogic };
    if (oldLogic) notes.push({ kind: "refresh-withheld", loss: oldLogic.loss });
  }
  if (!blocks) {
    try {
      const staged = await withSavepoint(connection, () => add({ renamed }));
      notes.push(...renamed.map((column) => ({ kind: "column-renamed", ...column }) as const));
      return { kind: "added", staged, conflicts, notes, isApproved: lost.length > 0 };
    } catch (error) {
      if (!model || !mustFit(plan, node) || !isColumnFailure(error, table, model)) throw error;
      conflicts = [{ kind: "run-fails", message: failureOf(error).message }];
    }
  }
  return { kind: mayRefresh(plan, node) && (await approval.isGiven()) ? "refresh" : "stop", conflicts, notes: [] };
}

/** Only its run tells whether a project's own materialization can take a change of columns. */
async function runOwnOnTable<Staged>(
  build: NodeBuild,
  node: Node,
  { live, approval, add, builtAt }: Setting<Staged>,
): Promise<TableRun<Staged>> {
  const { connection } = build;
  const { plan } = build.execution;
  const [table, model] = [await columnsOf(connection, live), await queryColumns(build, node, live)];
  const deployed = deployedVersion(plan, node);
  let conflicts: Conflict[] = [];
  try {
    const staged = await withSavepoint(connection, async () => {
      const added = await add({});
      const lacking = compareColumns(await columnsOf(connection, builtAt(added)), model ?? []).added;
      const before = deployed && lacking.length > 0 ? await deployedColumns(build, node, deployed, live) : [];
      const isNew = ({ name }: Column): boolean => !before?.some((column) => column.name === name);
      conflicts = lacking.filter(isNew).map(({ name }) => ({ kind: "column-ignored", name }));
      if (conflicts.length > 0 && mustFit(plan, node)) throw new ProjectError("The table cannot take the change.");
      return added;
    });
    return { kind: "added", staged, conflicts, notes: [] };
  } catch (error) {
    const isOfColumns =
      model && namesChanged(compareColumns(table, model)).length > 0 && error instanceof DatabaseError;
    if (conflicts.length === 0 && !(isOfColumns && mustFit(plan, node))) throw error;
    if (conflicts.length === 0) conflicts = [{ kind: "run-fails", message: failureOf(error).message }];
  }
  return { kind: mayRefresh(plan, node) && (await approval.isGiven()) ? "refresh" : "stop", conflicts, notes: [] };
}

/** `inherited` are the conflicts that production's code has too, and that no run fails on. */
type Fit = ColumnHistory & Record<"conflicts" | "inherited", readonly Conflict[]>;

const perfectFit: Fit = { ...noColumnHistory, conflicts: [], inherited: [] };

async function findFit(
  build: NodeBuild,
  node: Node,
  shapes: Record<"table" | "model", readonly Column[]> & { live: RelationName; history: History | undefined },
): Promise<Fit> {
  const { live, history, table, model } = shapes;
  const deployed = deployedVersion(build.execution.plan, node);
  const neverHold = async (misfits: readonly string[]): Promise<boolean[]> => {
    const { rows } = await withRollback(build.connection, async () =>
      build.runQuery(
        `select ${misfits.map((sql) => `bool_or(${sql})`).join(", ")} from (\n${await build.compile(node, live)}\n) model`,
      ),
    );
    return misfits.map((_, at) => rows[0]?.[at] !== "t");
  };
  const narrowed = await narrowNumericTypes(node, shapes, { sqlOf: ({ name }) => identifier(name), neverHold });
  const all = conflictsOf(node, deployed, table, narrowed);
  if (!history) return { ...perfectFit, conflicts: all };
  const isSnapshot = node.resource_type === "snapshot";
  const followsColumns =
    !isSnapshot &&
    ["append_new_columns", "sync_all_columns"].includes(schemaChangePolicy(node)) &&
    compareColumns(table, model).removed.length > 0;
  const before = all.length > 0 || followsColumns ? await deployedColumns(build, node, history.node, live) : undefined;
  const old = before ? conflictsOf(history.node, undefined, table, before) : [];
  const inherited = inheritedOf(all, old);
  return {
    ...(followsColumns
      ? await followColumns(build, node, history, { table, model, before: before ?? table })
      : noColumnHistory),
    conflicts: [
      ...all.filter((conflict) => !inherited.includes(conflict)),
      ...(isSnapshot ? await snapshotConflicts(build, node, history) : []),
    ],
    inherited,
  };
}

/** Whether a failed run is the fault of the table's columns, so that a refresh would mend it. */
function isColumnFailure(error: unknown, table: readonly Column[], model: readonly Column[]): boolean {
  const columnErrors = /^(42703|42804|42846|42883|22003|22P02|23502)$/;
  return (
    namesChanged(compareColumns(table, model)).length > 0 &&
    error instanceof DatabaseError &&
    columnErrors.test(error.code)
  );
}

async function repeatsToMend(build: NodeBuild, node: Node, live: RelationName): Promise<KeyCount | undefined> {
  const count = await tryCountingKeys(build.connection, node, live);
  return repeats(count) && !keyMayRepeat(node, deployedVersion(build.execution.plan, node), count) ? count : undefined;
}
