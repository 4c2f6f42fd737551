// A moved model goes on from a copy of its predecessor's table.

import type { Node } from "../../../manifest/types.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { copyRows, createLike } from "../../../postgres/copy-table.ts";
import { display, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { FindingError } from "../execution.ts";
import { isOvertaken, type Watched, watchRows } from "./other-writers.ts";

/** The table stays as it is, for whoever still reads it. */
export async function copyHistory(
  connection: Connection,
  node: Node,
  table: RelationName,
  to: RelationName,
): Promise<void> {
  await createLike(connection, table, to, { constrained: true, ownSequences: true });
  if (!node.config.unlogged) await connection.query(`alter table ${qualified(to)} set logged`);
  await copyRows(connection, qualified(table), to);
  await connection.query(`analyze ${qualified(to)}`);
}

/** For a table that goes once its copy is live. Readers go on meanwhile, and writers wait for the commit. */
export async function requireWholeCopy(connection: Connection, table: RelationName, copied?: Watched): Promise<void> {
  await connection.query(`lock table ${qualified(table)} in share mode`);
  if (copied && (await isOvertaken(connection, copied))) {
    throw blocked(
      `${display(table)} was written to while the deploy worked on a copy of it. It is left as it is, so that the write is not lost.`,
      "Run the deploy again, at a time when nothing else writes to the table.",
    );
  }
  const { rows } = await connection.query("select where row_security_active($1::text)", [qualified(table)]);
  if (rows.length === 0) return;
  const seen = await watchRows(connection, qualified(table));
  const hidesRows = await withRollback(connection, async () => {
    await connection.query(`alter table ${qualified(table)} no force row level security`);
    return isOvertaken(connection, seen);
  });
  if (!hidesRows) return;
  throw blocked(
    `Row security hides rows of ${display(table)} from the deploy, so its copy of the table lacks them.`,
    "Add a policy that lets the deploying role read every row.",
  );
}

function blocked(message: string, hint: string): FindingError {
  return new FindingError("deploy-blocked", { kind: "error", during: "node", message, hint });
}
