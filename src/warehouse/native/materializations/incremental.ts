import type { Node } from "../../../manifest/types.ts";
import { planColumns } from "../../../plan/column-changes.ts";
import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { assertContract, columnList, isContracted, tableDefinition } from "../contract.ts";
import type { Mode, Session } from "../node-build.ts";
import { prepareQuery } from "../query.ts";
import { type Batch, batchesOf, isMicrobatch } from "./microbatch.ts";
import { updateSnapshot } from "./snapshot.ts";
import { mergeBatch } from "./strategies.ts";

export type Increment = {
  readonly table: RelationName;
  readonly mode?: Mode | undefined;
  /** Called before columns are altered, to put a copy in the table's place. By default it is altered where it is. */
  readonly beforeAltering?: (() => Promise<RelationName>) | undefined;
};

const batchTable: RelationName = { schema: "pg_temp", name: "slim_ci_batch" };

export function isIncremental(node: Node): boolean {
  return node.resource_type === "model" && node.config.materialized === "incremental";
}

/** Whether each run adds to the node's table, which so holds history that its inputs may have lost. */
export function accumulates(node: Node): boolean {
  return isIncremental(node) || node.resource_type === "snapshot";
}

/** A model's own `full_refresh` overrules the command's, either way. A snapshot is never refreshed. */
export function shouldRefresh(node: Node, requested: boolean): boolean {
  return node.resource_type !== "snapshot" && (node.config.full_refresh ?? requested);
}

/** Runs an incremental model or a snapshot against its table. Gives the rows written. */
export function runIncrement(session: Session, node: Node, increment: Increment): Promise<number> {
  if (node.resource_type === "snapshot") return updateSnapshot(session, node, increment);
  const now = (increment.mode?.invocation ?? session.job.invocation).startedAt;
  return runBatches(session, node, increment, isMicrobatch(node) ? batchesOf(node, now, false) : [undefined]);
}

/** All batches share one temporary table, since a transaction holds a lock for each table that it ever made. */
export async function runBatches(
  session: Session,
  node: Node,
  { mode, ...increment }: Increment,
  batches: readonly (Batch | undefined)[],
): Promise<number> {
  const { connection } = session;
  let { table } = increment;
  let filled: readonly Column[] | undefined;
  let rows = 0;
  for (const batch of batches) {
    const query = await prepareQuery(session, node, table, { ...mode, incremental: true, batch });
    // Not analyzed: told that a batch has many keys, Postgres scans the whole table instead of using the key's index.
    rows += await loadBatch(session, node, query, filled === undefined);
    if (!filled) {
      const plan = planColumns(node, await columnsOf(connection, table), await columnsOf(connection, batchTable));
      table = await alterColumns(session, increment, plan.alterations);
      filled = plan.filled;
    }
    await mergeBatch(session, node, { table, batch: batchTable, columns: filled });
  }
  if (filled) await connection.script([`drop table ${qualified(batchTable)}`]);
  return rows;
}

/** Gives the table to write to from now on. */
export async function alterColumns(
  { connection }: Session,
  { table, beforeAltering }: Increment,
  alterations: readonly string[],
): Promise<RelationName> {
  if (alterations.length === 0) return table;
  const altered = (await beforeAltering?.()) ?? table;
  await connection.query(`alter table ${qualified(altered)} ${alterations.join(", ")}`);
  return altered;
}

async function loadBatch(session: Session, node: Node, query: string, isFirst: boolean): Promise<number> {
  const create = `create temporary table ${batchTable.name}`;
  if (isFirst && !isContracted(node)) return (await session.runModel(`${create} as (\n${query}\n)`)).rowCount;
  if (isFirst) {
    await assertContract(session, node, `\n${query}\n`);
    await session.runModel(`${create} (${tableDefinition(node, { withConstraints: false })})`);
  } else {
    await session.connection.script([`truncate ${qualified(batchTable)}`]);
  }
  const columns = isContracted(node) ? columnList(node) : "*";
  return (await session.runModel(`insert into ${qualified(batchTable)} select ${columns} from (\n${query}\n) model`))
    .rowCount;
}
