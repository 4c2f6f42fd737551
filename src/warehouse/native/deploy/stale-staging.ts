import type { Connection } from "../../../postgres/connection.ts";
import { DatabaseError } from "../../../postgres/errors.ts";
import { markedSchemas } from "../../../postgres/marks.ts";
import { dropSchemasInPart } from "../../../postgres/schemas.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import type { DeployLock } from "./lock.ts";

/**
 * Under the deploy lock, any staging schema of this production was left by a deploy that was killed. Each part is
 * committed, which lets go of the lock for an instant, so call this before reading anything that the lock protects.
 */
export async function removeLeftovers(lock: DeployLock): Promise<void> {
  const { connection, production } = lock;
  const stuck = new Set<string>();
  for (;;) {
    const leftover = (await markedSchemas(connection, "staging")).find(
      ({ schema, mark }) =>
        mark.project === production.project && mark.production === production.schema && !stuck.has(schema),
    );
    if (!leftover) return;
    if (!(await dropPart(connection, leftover.schema))) stuck.add(leftover.schema);
    await connection.script(["commit"]);
    await lock.acquire();
  }
}

/** False if it could not: the killed deploy's query may still be running there. Then the next deploy gets it. */
async function dropPart(connection: Connection, schema: string): Promise<boolean> {
  try {
    await connection.script(["set local lock_timeout = '2s'"]);
    await withSavepoint(connection, () => dropSchemasInPart(connection, [schema]));
    return true;
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    return false;
  }
}
