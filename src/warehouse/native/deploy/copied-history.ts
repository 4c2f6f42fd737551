// A moved model goes on from a copy of its predecessor's table.

import { rewinding } from "../../../evidence/restate/rewind.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { copyRows, createLike } from "../../../postgres/copy-table.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { postgresDialect } from "../../postgres-dialect.ts";

/** The table stays as it is, for whoever still reads it. With `since`, a snapshot's copy is taken back to that time. */
export async function copyHistory(
  connection: Connection,
  node: Node,
  table: RelationName,
  to: RelationName,
  since?: Date,
): Promise<void> {
  await createLike(connection, table, to, { constrained: true, ownSequences: true });
  await connection.query(`alter table ${qualified(to)} set ${node.config.unlogged ? "unlogged" : "logged"}`);
  await copyRows(connection, qualified(table), to);
  if (since) await connection.script(rewinding(postgresDialect, node, qualified(to), since).statements);
  await connection.query(`analyze ${qualified(to)}`);
}
