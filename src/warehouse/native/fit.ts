// Whether production's table can take a changed model. A check and a deploy decide this in the same way.
import type { Node } from "../../manifest/types.ts";
import { compareColumns, type Retyped, schemaChangePolicy } from "../../plan/column-changes.ts";
import { type Column, columnsOf } from "../../postgres/catalog.ts";
import { DatabaseError } from "../../postgres/errors.ts";
import { identifier, qualified, type RelationName } from "../../postgres/names.ts";
import { withRollback } from "../../postgres/transaction.ts";
import type { FindingKind } from "../../report/types.ts";
import { isContracted, tableDefinition } from "./contract.ts";
import { declarationsOf, sameKey } from "./keys.ts";
import { textList, uniqueKey } from "./materializations/strategies.ts";
import type { Session } from "./node-build.ts";
import { prepareQuery } from "./query.ts";
import { relationOf } from "./relations.ts";

const wholeDigits: Readonly<Record<string, number>> = { smallint: 5, integer: 10, bigint: 19 };

export function waives(node: Pick<Node, "config">, kind: FindingKind): boolean {
  return kind !== "build-error" && textList(declarationsOf(node).waive).includes(kind);
}

/** The columns that a node's own query gives on a first build. Reads no rows. */
export function queryColumns(session: Session, node: Node, self: RelationName): Promise<Column[]> {
  return withRollback(session.connection, async () => {
    const shape = isContracted(node)
      ? `(${tableDefinition(node, { withConstraints: false })})`
      : `as (\n${await prepareQuery(session, node, self)}\n) with no data`;
    await session.runQuery(`create temporary table slim_ci_shape ${shape}`);
    return columnsOf(session.connection, { schema: "pg_temp", name: "slim_ci_shape" });
  });
}

/**
 * Arithmetic or a `coalesce` turns numeric(10,2) into plain numeric, whatever the values are. So there the values
 * decide: a column that would lose no digit counts as having the table's type. `built` saves running the query.
 */
export async function goingByValues(
  session: Session,
  node: Node,
  { table, model, built }: { table: readonly Column[]; model: readonly Column[]; built?: RelationName },
): Promise<readonly Column[]> {
  const doubtful = compareColumns(table, model).retyped.filter(
    ({ from, to }) => to === "numeric" && from.startsWith("numeric("),
  );
  if (doubtful.length === 0 || ["fail", "sync_all_columns"].includes(schemaChangePolicy(node))) return model;
  const rounds = doubtful.map(
    ({ name, from }) => `bool_or(${identifier(name)} <> round(${identifier(name)}, ${digitsOf(from)?.fraction}))`,
  );
  const { rows } = await withRollback(session.connection, async () => {
    const values = built ? qualified(built) : `(\n${await prepareQuery(session, node, relationOf(node))}\n)`;
    return session.runQuery(`select ${rounds.join(", ")} from ${values} model`);
  });
  const fitting = new Map(
    doubtful.flatMap(({ name, from }, at) => (rows[0]?.[at] === "t" ? [] : [[name, from] as const])),
  );
  return model.map(({ name, type }) => ({ name, type: fitting.get(name) ?? type }));
}

/** One sentence for each way in which the next run would fail, round values, omit a column or mix keys. */
export function misfits(
  node: Node,
  deployed: Node | undefined,
  table: readonly Column[],
  model: readonly Column[],
): string[] {
  const { added, removed, retyped } = compareColumns(table, model);
  const lossy = retyped.filter(({ from, to }) => !holds(from, to)).map(storedAsBefore);
  if (node.resource_type === "snapshot") return lossy;

  const rekeyed =
    deployed?.config.materialized === "incremental" &&
    [deployed, node].every((each) => uniqueKey(each).length > 0) &&
    !sameKey(deployed, node)
      ? [
          `The key changes from (${uniqueKey(deployed).join(", ")}) to (${uniqueKey(node).join(", ")}), so rows that were written under the old one will no longer be replaced.`,
        ]
      : [];
  switch (schemaChangePolicy(node)) {
    case "ignore":
      return [
        ...added.map(({ name }) => `The new column \`${name}\` will silently never appear.`),
        ...removed.map(({ name }) => `The column \`${name}\` is gone from the model, so the run will fail.`),
        ...lossy,
        ...rekeyed,
      ];
    case "fail": {
      const names = [...added, ...removed, ...retyped].map(({ name }) => name).join(", ");
      return [
        ...(names ? [`The run will fail, since on_schema_change is 'fail' and these columns change: ${names}.`] : []),
        ...rekeyed,
      ];
    }
    case "append_new_columns":
      return [...lossy, ...rekeyed];
    case "sync_all_columns":
      return [
        ...retyped
          .filter(({ from, to }) => !holds(to, from) && to !== "text")
          .map(
            ({ name, from, to }) =>
              `The column \`${name}\` goes from ${from} to ${to}, so its history will be rounded or fail to convert.`,
          ),
        ...rekeyed,
      ];
  }
}

/** Whether a failed incremental run is the fault of the table's columns, so that a refresh would mend it. */
export function isColumnFailure(
  error: unknown,
  table: readonly Column[],
  model: readonly Column[],
): error is DatabaseError {
  const { added, removed, retyped } = compareColumns(table, model);
  const columnErrors = /^(42703|42804|42846|42883|22003|22P02|23502)$/;
  return (
    added.length + removed.length + retyped.length > 0 &&
    error instanceof DatabaseError &&
    columnErrors.test(error.code)
  );
}

export function failsOnOldColumns({ safeMessage }: DatabaseError): string {
  return `The run will fail on the table's present columns: ${safeMessage}.`;
}

/** Undefined for a node that can be refreshed. */
export function whyNotRefreshable(node: Node): string | undefined {
  if (node.resource_type === "snapshot")
    return "A snapshot is never rebuilt. Alter its table by hand, or cast the column back in the query.";
  return node.config.full_refresh === false
    ? "The model sets full_refresh: false. Alter its table by hand, or remove that config."
    : undefined;
}

function storedAsBefore({ name, from, to }: Retyped): string {
  const rounds = digitsOf(from) !== undefined && /^(numeric|real|double)/.test(to);
  const effect = rounds ? "so decimals will be rounded" : `and will stay so although the model now gives ${to}`;
  return `The column \`${name}\` is ${from} in production, ${effect}.`;
}

/** Whether every value of one type fits a column of another, and still means the same. */
function holds(column: string, value: string): boolean {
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
  const [, precision, scale] = /^numeric\((\d+),(-?\d+)\)$/.exec(type) ?? [];
  return precision === undefined ? undefined : { whole: Number(precision) - Number(scale), fraction: Number(scale) };
}
