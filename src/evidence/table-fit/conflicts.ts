// Whether production's table can take a changed model. A check and a deploy decide this in the same way.
import { isDeepStrictEqual } from "node:util";
import { uniqueKey, waives } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { compareColumns, namesChanged, type Retyped, schemaChangePolicy } from "../../plan/column-changes.ts";
import { dbtDeploys } from "../../plan/dbt-deploys.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Conflict } from "../../report/explain-findings.ts";
import { sameKey } from "../../sql/keys.ts";
import { type Column, countWhere } from "../dialect.ts";
import { remedyFor } from "../remedy.ts";
import { unlessFailed, type Version } from "../workbench.ts";

const wholeDigits: Readonly<Record<string, number>> = { smallint: 5, integer: 10, bigint: 19 };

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
  const lossy = retyped.filter(({ from, to }) => !typeFits(from, to)).map(storedAsBefore);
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
      return retyped
        .filter(({ from, to }) => !typeFits(to, from) && to !== "text")
        .map((column) => ({ kind: "history-converted", ...column }));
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
 * decide, as they do for more digits before the point: a column that would lose none counts as having the table's type.
 */
export async function narrowNumericTypes(
  version: Version,
  table: readonly Column[],
  model: readonly Column[],
): Promise<readonly Column[]> {
  const { bench, node } = version;
  const { retyped } = compareColumns(table, model);
  const doubtful = model.flatMap((column) => {
    const { from = "", to = "" } = retyped.find(({ name }) => name === column.name) ?? {};
    const room = from.startsWith("numeric(") && digitsOf(from);
    if (!room || !(to === "numeric" || digitsOf(to)?.fraction === room.fraction)) return [];
    const { sql } = column;
    return { column, from, misfit: `${sql} <> round(${sql}, ${room.fraction}) or abs(${sql}) >= 1e${room.whole}` };
  });
  if (doubtful.length === 0 || ["fail", "sync_all_columns"].includes(schemaChangePolicy(node))) return model;
  const misfits = await unlessFailed(bench, async () =>
    bench.numbers(
      `select ${doubtful.map(({ misfit }) => countWhere(misfit)).join(", ")} from ${(await version.rows()).sql} t`,
    ),
  );
  const types = new Map(
    doubtful.flatMap(({ column, from }, at) => (misfits?.[at] === 0 ? [[column, from] as const] : [])),
  );
  return model.map((column) => ({ ...column, type: types.get(column) ?? column.type }));
}

export function canRefresh(node: Node): boolean {
  return remedyFor(node, "approved").kind === "approved";
}

/** Whether an approval brings a refresh about. */
export function mayRefresh(plan: Plan, node: Node): boolean {
  return canRefresh(node) && !dbtDeploys(plan);
}

function storedAsBefore(column: Retyped): Conflict {
  const [room, needed] = [digitsOf(column.from), digitsOf(column.to)];
  const rounds = room && (needed ? needed.fraction > room.fraction : /^(numeric|real|double)/.test(column.to));
  return { kind: rounds ? "values-rounded" : "type-ignored", ...column };
}

/** Whether every value of one type fits a column of another, and still means the same. */
function typeFits(column: string, value: string): boolean {
  if (column === "numeric") return digitsOf(value) !== undefined;
  if (column === "double precision") return ["real", "smallint", "integer"].includes(value);
  if (column.startsWith("timestamp")) return value === "date" || value.replace(/\(\d\)/, "") === column;
  const [room, needed] = [digitsOf(column), digitsOf(value)];
  if (!room || !needed) return false;
  const wholeFits =
    column in wholeDigits && !(value in wholeDigits) ? room.whole > needed.whole : room.whole >= needed.whole;
  return wholeFits && room.fraction >= needed.fraction;
}

function digitsOf(type: string): { whole: number; fraction: number } | undefined {
  const whole = wholeDigits[type];
  if (whole !== undefined) return { whole, fraction: 0 };
  const [, precision, scale] = /^numeric\((\d+), ?(-?\d+)\)$/.exec(type) ?? [];
  return precision === undefined ? undefined : { whole: Number(precision) - Number(scale), fraction: Number(scale) };
}
