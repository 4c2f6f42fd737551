import type { Node } from "../manifest/types.ts";
import { columnsOf } from "../postgres/catalog.ts";
import { qualified, type RelationName } from "../postgres/names.ts";
import { planColumns } from "./column-changes.ts";
import { analyzeIfLarge, prepareQuery } from "./create.ts";
import type { Mode, Session } from "./session.ts";
import { strategyStatements } from "./strategies.ts";

export type Increment = {
  readonly table: RelationName;
  readonly mode?: Mode;
  /** Called before columns are altered, to put a copy in the table's place. By default it is altered where it is. */
  readonly beforeAltering?: () => Promise<RelationName>;
};

const batch: RelationName = { schema: "pg_temp", name: "slim_ci_batch" };

export function isIncremental(node: Node): boolean {
  return node.resource_type === "model" && node.config.materialized === "incremental";
}

/** A model's own `full_refresh` overrules the command's, either way. */
export function shouldRefresh(node: Node, requested: boolean): boolean {
  return node.config.full_refresh ?? requested;
}

/** Runs a model's incremental branch against its table. Gives the rows written. */
export async function runIncrement(
  session: Session,
  node: Node,
  { table, mode, beforeAltering }: Increment,
): Promise<number> {
  const { connection } = session;
  const query = await prepareQuery(session, node, table, { ...mode, incremental: true });
  const { rowCount } = await session.runModel(`create temporary table ${batch.name} as ${query}`);
  await analyzeIfLarge(session, batch, rowCount);

  const { alterations, filled } = planColumns(
    node,
    await columnsOf(connection, table),
    await columnsOf(connection, batch),
  );
  const destination = qualified(alterations.length > 0 && beforeAltering ? await beforeAltering() : table);
  if (alterations.length > 0) await connection.query(`alter table ${destination} ${alterations.join(", ")}`);
  for (const sql of strategyStatements(node, { table: destination, batch: qualified(batch), columns: filled })) {
    await session.runModel(sql);
  }
  await connection.script([`drop table ${qualified(batch)}`]);
  return rowCount;
}
