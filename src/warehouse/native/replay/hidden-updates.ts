// A staging view may drop the time of a row's last change, or put another time under its name.
import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { literal, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { QueryLineage, relationsIn } from "../../../sql/lineage.ts";
import { isStamp, isUpdateStamp } from "../../loading/lineages.ts";

const mostViews = 5;

/** Whether this is a view of one table whose rows get updated, and none of its columns tells when. */
export async function hidesUpdates(connection: Connection, relation: RelationName): Promise<boolean> {
  return (await movingColumns(connection, relation, mostViews))?.length === 0;
}

/** The columns that move when a row is updated. Undefined where nothing says that rows are. */
async function movingColumns(
  connection: Connection,
  relation: RelationName,
  depth: number,
): Promise<Column[] | undefined> {
  const columns = await columnsOf(connection, relation);
  const query = depth > 0 ? await definitionOf(connection, relation) : undefined;
  const [source, another] = query ? relationsIn(query) : [];
  const above = source && !another ? await movingColumns(connection, source, depth - 1) : undefined;
  if (!query || !source || !above) return columns.some(isUpdateStamp) ? columns.filter(isStamp) : undefined;
  const names = (await columnsOf(connection, source)).map(({ name }) => name);
  const lineage = new QueryLineage(query, () => names);
  return columns.filter(({ name }) =>
    lineage.output(name).columns.some((read) => above.some((stamp) => stamp.name === read.name)),
  );
}

function definitionOf(connection: Connection, view: RelationName): Promise<string | undefined> {
  return withRollback(connection, async () => {
    // So that every table in it is named with its schema.
    await connection.script(["set local search_path = ''"]);
    const { rows } = await connection.query(`select pg_get_viewdef(${literal(qualified(view))}::regclass)`);
    return rows[0]?.[0] ?? undefined;
  });
}
