// A moved model goes on from a copy of its predecessor's table.

import type { Node } from "../../../manifest/types.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { copyRows, createLike } from "../../../postgres/copy-table.ts";
import { display, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { FindingError } from "../execution.ts";

/** The table stays as it is, for whoever still reads it. */
export async function copyHistory(
  connection: Connection,
  node: Node,
  table: RelationName,
  to: RelationName,
): Promise<void> {
  await createLike(connection, table, to, { constrained: true, ownSequences: true });
  await connection.query(`alter table ${qualified(to)} set ${node.config.unlogged ? "unlogged" : "logged"}`);
  await copyRows(connection, qualified(table), to);
  await connection.query(`analyze ${qualified(to)}`);
}

/** Throws if row security hid rows from the copy of a table that is about to be dropped or replaced. */
export async function requireWholeCopy(connection: Connection, table: RelationName): Promise<void> {
  const { rows } = await connection.query("select where row_security_active($1::text)", [qualified(table)]);
  if (rows.length === 0) return;
  const count = async (): Promise<unknown> =>
    (await connection.query(`select count(*) from ${qualified(table)}`)).rows[0]?.[0];
  const all = await withRollback(connection, async () => {
    await connection.query(`alter table ${qualified(table)} no force row level security`);
    return count();
  });
  if (all === (await count())) return;
  throw new FindingError("deploy-blocked", {
    kind: "error",
    during: "node",
    message: `Row security hides rows of ${display(table)} from the deploy, so its copy of the table lacks them.`,
    hint: "Add a policy that lets the deploying role read every row.",
  });
}
