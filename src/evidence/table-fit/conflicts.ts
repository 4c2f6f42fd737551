// Whether production's table can take a changed model. A check and a deploy decide this in the same way.
import { isDeepStrictEqual } from "node:util";
import { uniqueKey, waives } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import {
  compareColumns,
  namesChanged,
  schemaChangePolicy,
  standardOf,
  withOtherType,
} from "../../plan/column-changes.ts";
import { dbtDeploys } from "../../plan/dbt-deploys.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Conflict } from "../../report/explain-findings.ts";
import { sameKey } from "../../sql/keys.ts";
import { type Column, countWhere } from "../dialect.ts";
import { remedyFor } from "../remedy.ts";
import { unlessFailed, type Version } from "../workbench.ts";
import { misfitOf, rounds, typeFits } from "./type-fit.ts";

/** Only a change is held against its table: a table that takes today's code goes on as it does in dbt. */
export function mustFit({ affected }: Plan, node: Node): boolean {
  return affected.has(node.unique_id) && !waives(node, "needs-full-refresh");
}

/** Each way in which the next run would fail, round values, omit a column or mix keys. */
export function conflictsOf(
  node: Node,
  deployed: Node | undefined,
  table: readonly Column[],
  model: readonly Column[],
): Conflict[] {
  const isRekeyed =
    deployed?.config.materialized === "incremental" &&
    [deployed, node].every((each) => uniqueKey(each).length > 0) &&
    !sameKey(deployed, node);
  const rekeyed: Conflict[] = isRekeyed
    ? [{ kind: "key-changed", from: uniqueKey(deployed), to: uniqueKey(node) }]
    : [];
  return [...columnConflicts(node, table, model), ...rekeyed];
}

function columnConflicts(node: Node, table: readonly Column[], model: readonly Column[]): Conflict[] {
  const changes = compareColumns(table, model);
  const { added, removed, retyped } = changes;
  const typeIn = (columns: readonly Column[], name: string): string =>
    standardOf(columns.find((column) => column.name === name) as Column);
  const types = retyped.map((column) => ({
    column,
    stored: typeIn(table, column.name),
    given: typeIn(model, column.name),
  }));
  const lossy = types
    .filter(({ stored, given }) => !typeFits(stored, given))
    .map(
      ({ column, stored, given }): Conflict => ({
        kind: rounds(stored, given) ? "values-rounded" : "type-ignored",
        ...column,
      }),
    );
  switch (node.resource_type === "snapshot" ? "append_new_columns" : schemaChangePolicy(node)) {
    case "ignore":
      return [
        ...added.map(({ name }): Conflict => ({ kind: "column-ignored", name })),
        ...removed.map(({ name }): Conflict => ({ kind: "column-gone", name })),
        ...lossy,
      ];
    case "fail":
      return namesChanged(changes).length > 0 ? [{ kind: "change-forbidden", names: namesChanged(changes) }] : [];
    case "append_new_columns":
      return lossy;
    case "sync_all_columns":
      return types
        .filter(({ stored, given }) => !typeFits(given, stored) && given !== "text")
        .map(({ column }) => ({ kind: "history-converted", ...column }));
  }
}

/** Those of the conflicts that production's code has too, and that no run fails on. */
export function inheritedOf(conflicts: readonly Conflict[], old: readonly Conflict[]): Conflict[] {
  return conflicts.filter(
    (conflict) =>
      ["column-ignored", "values-rounded", "type-ignored"].includes(conflict.kind) &&
      old.some((other) => isDeepStrictEqual(other, conflict)),
  );
}

/**
 * Arithmetic or a `coalesce` turns numeric(10,2) into plain numeric, whatever the values are. So there the values
 * decide, as they do for more digits before the point, and for long integers in a float: a column that would lose none
 * counts as having the table's type.
 */
export async function narrowNumericTypes(
  version: Version,
  table: readonly Column[],
  model: readonly Column[],
): Promise<readonly Column[]> {
  const { bench, node } = version;
  const doubtful = withOtherType(table, model).flatMap(([stored, column]) => {
    const misfit = misfitOf(standardOf(stored), standardOf(column), column.sql);
    return misfit ? { column, stored, misfit } : [];
  });
  if (doubtful.length === 0 || ["fail", "sync_all_columns"].includes(schemaChangePolicy(node))) return model;
  const misfits = await unlessFailed(bench, async () =>
    bench.numbers(
      `select ${doubtful.map(({ misfit }) => countWhere(misfit)).join(", ")} from ${(await version.rows()).sql} t`,
    ),
  );
  const fitting = doubtful.filter((_, at) => misfits?.[at] === 0);
  return model.map((column) => fitting.find((each) => each.column === column)?.stored ?? column);
}

export function canRefresh(node: Node): boolean {
  return remedyFor(node, "approved").kind === "approved";
}

/** Whether an approval brings a refresh about. */
export function mayRefresh(plan: Plan, node: Node): boolean {
  return canRefresh(node) && !dbtDeploys(plan);
}
