// What a table would lose if it were built again from nothing.
import { isCustom, strategyOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { columnsOf, selectOne } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Loss } from "../../../report/reason.ts";
import { isOverwritten } from "../../loading/by-design.ts";
import { isTime } from "../../loading/lineages.ts";
import { isCurrentVersion } from "../../snapshots.ts";
import type { Rebuilt } from "./built-node.ts";
import { keepRows } from "./differing-rows.ts";
import { readLineages } from "./lineages.ts";
import { type Identity, identityColumns, isLackedBy, sameRow } from "./lost-rows.ts";
import { explainQuery } from "./query-plan.ts";
import { type Shared, sharedColumns, without } from "./rows.ts";

/** Production's table, and the node that built it. */
export type History = { readonly table: RelationName; readonly node: Node };

/** A row that the change leaves out on purpose is not lost: `base`, which is production's code, still gives it. */
export async function countLoss(history: History, rebuilt: Rebuilt, base: Rebuilt | undefined): Promise<Loss> {
  const { connection } = rebuilt.build;
  const old = qualified(history.table);
  const isSnapshot = history.node.resource_type === "snapshot";
  const nearest = base ?? rebuilt;
  const identity = await identityColumns(nearest, history.table);
  const conditions = [isLackedBy(nearest.table, identity)];
  const own = base && (await identityColumns(rebuilt, history.table, identity));
  if (own && (own.isKey || (!identity.isKey && own.columns.length >= identity.columns.length)))
    conditions.push(isLackedBy(rebuilt.table, own));
  const rowsOf = ({ table }: Rebuilt): string => `(select count(*) from ${qualified(table)})`;
  const bounds = [
    `(select count(*) from ${old} old where ${conditions.join(" and ")})`,
    // Rows that no key tells apart can still outnumber all that a rebuild gives.
    ...(identity.isKey && !isSnapshot ? [] : [`count(*) - greatest(${rowsOf(rebuilt)}, ${rowsOf(nearest)})`]),
    ...(isSnapshot ? [`count(*) filter (where ${isCurrentVersion(history.node)} is not true)`] : []),
  ];
  const counts = await selectOne<{ of: number; rows: number }>(
    connection,
    `select count(*) as "of", greatest(${bounds.join(", ")}) as rows from ${old}`,
  );
  const lostValues = (): Promise<string[]> => columnsLost(history, nearest, identity);
  const columns = isSnapshot ? [] : await withRollback(connection, lostValues).catch(ignoreFault);
  const isClosed = isSnapshot ? `${isCurrentVersion(history.node)} is not true` : "false";
  const lost = `select * from ${old} old where ${conditions.join(" and ")}`;
  const closed = `select * from ${old} old where ${isClosed} and not (${conditions.join(" and ")})`;
  const ofValues = `select old.* from ${old} old join ${qualified(nearest.table)} kept on ${sameRow(identity)}
    where ${(columns ?? []).map((name) => `old.${identifier(name)}::text is distinct from kept.${identifier(name)}::text`).join(" or ")}`;
  const shown = [counts.rows > 0 && lost, isSnapshot && closed, columns?.length && ofValues].filter(Boolean);
  if (shown.length > 0) await keepRows(rebuilt, "lost", shown.join(" union all "));
  return { ...counts, columns: columns ?? [] };
}

/** In the rows that stay: values that the table remembers from earlier runs, and totals over rows that are gone. */
async function columnsLost(history: History, built: Rebuilt, identity: Identity): Promise<string[]> {
  const { connection } = built.build;
  if (identity.columns.length === 0) return [];
  const others = without(
    await sharedColumns(connection, [built.table, history.table]),
    identity.columns.map(({ name }) => name),
  );
  const remembered = await rememberedColumns({ ...built, table: history.table });
  const totals = others.some(({ isNumber }) => isNumber) && (await aggregates(built));
  const total = (column: Shared, alias: string): string => `sum(abs(${column.sql(alias)}::float8))`;
  const tests = others.flatMap((column) => {
    if (remembered.includes(column.name))
      return { column, sql: `bool_or(${column.sql("kept")} is distinct from ${column.sql("old")})` };
    return totals && column.isNumber
      ? { column, sql: `${total(column, "kept")} < ${total(column, "old")} * (1 - 1e-9)` }
      : [];
  });
  if (tests.length === 0) return [];
  const { rows } = await connection.query(
    `select ${tests.map(({ sql }) => sql).join(", ")}
     from ${qualified(history.table)} old join ${qualified(built.table)} kept on ${sameRow(identity)}`,
  );
  return tests.filter((_, at) => rows[0]?.[at] === "t").map(({ column }) => column.name);
}

/** The columns that a run never overwrites, or computes from the table's own rows. */
async function rememberedColumns(built: Rebuilt): Promise<string[]> {
  const { build, node, table } = built;
  if (node.config.materialized !== "incremental") return [];
  const { incremental } = await readLineages(built);
  return (await columnsOf(build.connection, table))
    .filter((column) => {
      const { columns, readsClock } = incremental.output(column.name);
      const isFirstSeen = readsClock && isTime(column) && strategyOf(node) === "append";
      return (
        isFirstSeen ||
        !isOverwritten(node, column.name) ||
        columns.some(({ relation }) => sameRelation(relation, table))
      );
    })
    .map(({ name }) => name);
}

/** The planner sees through views and macros. */
export function aggregates({ build, node, table }: Rebuilt): Promise<boolean> {
  return withRollback(build.connection, async () => {
    const { steps } = await explainQuery((sql) => build.runQuery(sql), await build.compile(node, table));
    return steps.some((step) => ["Aggregate", "WindowAgg"].includes(step));
  }).catch((error) => (isCustom(node) ? (ignoreFault(error) ?? false) : Promise.reject(error)));
}
