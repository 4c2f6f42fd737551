// A moved model, and one with a materialization of the project's own, go on from a copy of production's table.
// The copy may take the table's place only if nobody has written to the table since.

import type { Node } from "../../../manifest/types.ts";
import { selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { copyRows, createLike } from "../../../postgres/copy-table.ts";
import { display, qualified, type RelationName } from "../../../postgres/names.ts";
import { columnsSql, rowVersionsSql } from "../../../postgres/row-versions.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { FindingError } from "../execution.ts";

/** The table that was copied, and how it was then. */
export type Original = { readonly table: RelationName; readonly print: string };

/** The table stays as it is, for whoever still reads it. */
export async function copyHistory(
  connection: Connection,
  node: Node,
  table: RelationName,
  to: RelationName,
): Promise<Original> {
  // Taken first, so that a write during the copy counts as one after it.
  const print = await printOf(connection, table);
  await createLike(connection, table, to, { constrained: true, ownSequences: true });
  if (!node.config.unlogged) await connection.query(`alter table ${qualified(to)} set logged`);
  await copyRows(connection, qualified(table), to);
  await connection.query(`analyze ${qualified(to)}`);
  return { table, print };
}

/** Readers go on meanwhile. Writers wait for the commit, and then find the copy under the table's name. */
export async function requireUnchanged(connection: Connection, { table, print }: Original): Promise<void> {
  await connection.query(`lock table ${qualified(table)} in share mode`);
  if ((await printOf(connection, table)) !== print) {
    throw blocked(
      `${display(table)} was written to while the deploy worked on a copy of it. It is left as it is, so that the write is not lost.`,
      "Run the deploy again, at a time when nothing else writes to the table.",
    );
  }
  const { rows } = await connection.query("select where row_security_active($1::text)", [qualified(table)]);
  if (rows.length === 0) return;
  const whole = await withRollback(connection, async () => {
    await connection.query(`alter table ${qualified(table)} no force row level security`);
    return printOf(connection, table);
  });
  if (whole === print) return;
  throw blocked(
    `Row security hides rows of ${display(table)} from the deploy, so its copy of the table lacks them.`,
    "Add a policy that lets the deploying role read every row.",
  );
}

function blocked(message: string, hint: string): FindingError {
  return new FindingError("deploy-blocked", { kind: "error", during: "node", message, hint });
}

async function printOf(connection: Connection, table: RelationName): Promise<string> {
  const sql = `select concat_ws('|', ${rowVersionsSql(table)}, ${columnsSql(table)}) as print`;
  return (await selectOne<{ print: string }>(connection, sql)).print;
}
