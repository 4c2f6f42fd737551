// Under dbt, what somebody changes in a table after its node has run stays changed. A staged node goes live later, and
// would undo that: an erased row would come back. So it notes what it takes the place of, and is staged again if that
// has changed by the promotion.
import type { Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { literal, qualified, type RelationName } from "../../../postgres/names.ts";
import { rowVersionsSql, versionOfRowsSql } from "../../../postgres/row-versions.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";

/** A query that fingerprints a table's rows, and the `version` that it gave. `table` is absent for a materialized view, which `lock table` refuses. */
export type Watched = { readonly sql: string; readonly version: string; readonly table: RelationName | undefined };

/** Rolls a promotion back, because somebody wrote to the tables of these nodes after they were staged. */
export class Overtaken extends Error {
  readonly ids: readonly string[];

  constructor(ids: readonly string[]) {
    super("Production changed while these nodes were staged.");
    this.ids = ids;
  }
}

/** Its rows and its indexes. Undefined if it cannot be read. */
export function watchRelation(
  connection: Connection,
  relation: RelationName & Partial<Relation>,
): Promise<Watched | undefined> {
  const oid = `${literal(qualified(relation))}::regclass`;
  const made = `select indexrelid from pg_index where indrelid = ${oid} union all select oid from pg_statistic_ext where stxrelid = ${oid}`;
  const table = relation.kind === "materialized_view" ? undefined : relation;
  return watch(connection, `${rowVersionsSql(relation)} || array(${made} order by 1)::text`, table);
}

/** `rows` is SQL for what follows `from`, and has the column `xmin`. */
export function watchRows(connection: Connection, rows: string, table: RelationName): Promise<Watched | undefined> {
  return watch(connection, versionOfRowsSql(rows), table);
}

async function watch(connection: Connection, sql: string, table: Watched["table"]): Promise<Watched | undefined> {
  const found = await withSavepoint(connection, () => connection.query(`select ${sql}`)).catch(ignoreFault);
  return found && { sql, table, version: String(found.rows[0]?.[0]) };
}

/** With `stopsWriters`, whoever writes next waits for the commit, and then finds the new rows. Readers go on. */
export async function refuseOvertaken(
  connection: Connection,
  nodes: readonly { node: { unique_id: string }; watched?: Watched | undefined }[],
  { stopsWriters }: { stopsWriters: boolean },
): Promise<void> {
  const all = nodes.flatMap(({ node, watched }) => (watched ? { ...watched, id: node.unique_id } : []));
  if (all.length === 0) return;
  const tables = all.flatMap(({ table }) => (table && stopsWriters ? qualified(table) : []));
  if (tables.length > 0) await connection.query(`lock table ${tables.join(", ")} in share mode`);
  const { rows } = await connection.query(`values ${all.map(({ sql }) => `(${sql})`).join(", ")}`);
  const overtaken = all.filter(({ version }, index) => rows[index]?.[0] !== version);
  if (overtaken.length > 0) throw new Overtaken(overtaken.map(({ id }) => id));
}
