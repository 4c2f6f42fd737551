// Stages a node that production has a table for. A check and a deploy both go through this, so they decide alike.
import type { RefreshApproval } from "../../../github/approval.ts";
import { keepsHistory, uniqueKey } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { compareColumns, namesChanged, schemaChangePolicy } from "../../../plan/column-changes.ts";
import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { DatabaseError, failureOf, ignoreFault } from "../../../postgres/errors.ts";
import { identifier, type RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import type { Conflict } from "../../../report/explain-findings.ts";
import type { KeyCount } from "../../../report/reason.ts";
import { repeats } from "../../evidence.ts";
import { keyMayRepeat } from "../../keys.ts";
import { canRefresh, conflictsOf, digitsOf, mustFit } from "../../table-fit.ts";
import { isContracted, tableDefinition } from "../contract.ts";
import { tryCountingKeys } from "../evidence/keys.ts";
import type { NodeBuild } from "../node-build.ts";

export type TableRun<Staged> =
  /** Any conflicts are waived, or older than this change. */
  | { readonly kind: "added"; readonly staged: Staged; readonly conflicts: readonly Conflict[] }
  /** `repeated` is set for a key that already repeats, which an approved refresh mends. */
  | { readonly kind: "refresh"; readonly conflicts: readonly Conflict[]; readonly repeated?: KeyCount }
  | { readonly kind: "stop"; readonly conflicts: readonly Conflict[] };

/** A table is never refreshed unasked, because its sources may no longer hold its history. `add` stages the run. */
export async function runOnTable<Staged>(
  build: NodeBuild,
  node: Node,
  { live, approval, add }: { live: RelationName; approval: RefreshApproval; add(): Promise<Staged> },
): Promise<TableRun<Staged>> {
  const { connection } = build;
  const { plan } = build.execution;
  if (!keepsHistory(node) || !plan.affected.has(node.unique_id))
    return { kind: "added", staged: await add(), conflicts: [] };
  const table = await columnsOf(connection, live);
  // A query that needs its pre-hook cannot be described. The run itself then shows whether it works.
  const model = await queryColumns(build, node, live).catch(ignoreFault);
  const deployed = plan.deployed?.nodes[node.unique_id];
  let conflicts = model
    ? conflictsOf(node, deployed, table, await narrowNumericTypes(build, node, live, { table, model }))
    : [];
  if (!mustFit(plan, node)) return { kind: "added", staged: await add(), conflicts };
  if (conflicts.length === 0) {
    const repeated = await repeatsToMend(build, node, live, approval);
    if (repeated) return { kind: "refresh", conflicts, repeated };
    try {
      return { kind: "added", staged: await withSavepoint(connection, add), conflicts };
    } catch (error) {
      if (!model || !isColumnFailure(error, table, model)) throw error;
      conflicts = [{ kind: "run-fails", message: failureOf(error).message }];
    }
  }
  return { kind: canRefresh(node) && (await approval.isGiven()) ? "refresh" : "stop", conflicts };
}

/** The columns that a node's own query gives on a first build. Reads no rows. */
function queryColumns(build: NodeBuild, node: Node, self: RelationName): Promise<Column[]> {
  return withRollback(build.connection, async () => {
    const shape = isContracted(node)
      ? `(${tableDefinition(node, { withConstraints: false })})`
      : `as (\n${await build.compile(node, self)}\n) with no data`;
    await build.runQuery(`create temporary table slim_ci_shape ${shape}`);
    return columnsOf(build.connection, { schema: "pg_temp", name: "slim_ci_shape" });
  });
}

/**
 * Arithmetic or a `coalesce` turns numeric(10,2) into plain numeric, whatever the values are. So there the values
 * decide: a column that would lose no digit counts as having the table's type.
 */
async function narrowNumericTypes(
  build: NodeBuild,
  node: Node,
  self: RelationName,
  { table, model }: Record<"table" | "model", readonly Column[]>,
): Promise<readonly Column[]> {
  const doubtful = compareColumns(table, model).retyped.filter(
    ({ from, to }) => to === "numeric" && from.startsWith("numeric("),
  );
  if (doubtful.length === 0 || ["fail", "sync_all_columns"].includes(schemaChangePolicy(node))) return model;
  const rounds = doubtful.map(
    ({ name, from }) => `bool_or(${identifier(name)} <> round(${identifier(name)}, ${digitsOf(from)?.fraction}))`,
  );
  const { rows } = await withRollback(build.connection, async () =>
    build.runQuery(`select ${rounds.join(", ")} from (\n${await build.compile(node, self)}\n) model`),
  );
  const fitting = new Map(
    doubtful.flatMap(({ name, from }, at) => (rows[0]?.[at] === "t" ? [] : [[name, from] as const])),
  );
  return model.map(({ name, type }) => ({ name, type: fitting.get(name) ?? type }));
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

async function repeatsToMend(
  build: NodeBuild,
  node: Node,
  live: RelationName,
  approval: RefreshApproval,
): Promise<KeyCount | undefined> {
  if (uniqueKey(node).length === 0 || !canRefresh(node) || !(await approval.isKnownToBeGiven())) return undefined;
  const count = await tryCountingKeys(build.connection, node, live);
  const deployed = build.execution.plan.deployed?.nodes[node.unique_id];
  return repeats(count) && !keyMayRepeat(node, deployed, count) ? count : undefined;
}
