// A table that is replaced by a copy keeps only the rows that the deploying role can see.
import type { Connection } from "../../../postgres/connection.ts";
import { display, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { FindingError } from "../execution.ts";

/** Throws if row security hides any. `effect` ends the message. */
export async function requireAllRows(connection: Connection, table: RelationName, effect: string): Promise<void> {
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
    message: `Row security hides rows of ${display(table)} from the deploy, ${effect}.`,
    hint: "Add a policy that lets the deploying role read every row.",
  });
}
