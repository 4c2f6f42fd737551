import type { Node } from "../../../manifest/types.ts";
import { columnsOf } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { Session } from "../node-build.ts";
import { loadSeed, readSeed } from "../seeds/index.ts";

/** Creates a seed's table and fills it. Gives its rows. */
export async function loadSeedOf({ job, connection }: Session, node: Node, at: RelationName): Promise<number> {
  const { column_types, delimiter, quote_columns } = node.config;
  const seed = await readSeed({
    path: job.pathOf(node),
    file: job.outcomes.placeOf(node.unique_id).file,
    columnTypes: (column_types ?? {}) as Record<string, string>,
    delimiter: typeof delimiter === "string" ? delimiter : ",",
    quoteColumns: quote_columns !== false,
  });
  await loadSeed(connection, qualified(at), seed);
  for (const difference of seed.differences) {
    job.outcomes.find({ ...difference, node: node.unique_id, kind: "seed-differs-from-dbt", fails: false });
  }
  return seed.rows;
}

/**
 * Moves freshly loaded rows into a seed's existing table, which so keeps its indexes, triggers and dependents.
 * False if the columns differ: old columns would round or drop what the file says, so the table has to be replaced.
 */
export async function refill({ connection }: Session, table: RelationName, loaded: RelationName): Promise<boolean> {
  const [present, wanted] = [await columnsOf(connection, table), await columnsOf(connection, loaded)];
  if (JSON.stringify(present) !== JSON.stringify(wanted)) return false;
  // Under forced row security, a delete would leave the rows that we cannot see.
  if ((await connection.query("select row_security_active($1)", [qualified(table)])).rows[0]?.[0] === "t") return false;
  await connection.script([
    // Unlike `truncate`, this lets readers see the old rows until the commit.
    `delete from ${qualified(table)}`,
    `insert into ${qualified(table)} select * from ${qualified(loaded)}`,
    `drop table ${qualified(loaded)}`,
  ]);
  return true;
}
