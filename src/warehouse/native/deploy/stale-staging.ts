import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { markedSchemas } from "../../../postgres/marks.ts";
import { dropSchemasInPart } from "../../../postgres/schemas.ts";
import { repeatUntilDone } from "../../../postgres/transaction.ts";
import type { ProductionName } from "./lock.ts";

/** Under the deploy's lock, any staging schema of this production was left by a deploy that was killed. */
export async function staleStaging(connection: Connection, { project, schema }: ProductionName): Promise<string[]> {
  const found = await markedSchemas(connection, ["staging"]);
  return found.filter(({ mark }) => mark.project === project && mark.production === schema).map((each) => each.schema);
}

export async function dropStaging(connection: Connection, schemas: readonly string[]): Promise<void> {
  for (const schema of schemas) {
    // The killed deploy's query may still be running there. Then the next deploy gets it.
    await repeatUntilDone(connection, async () => {
      await connection.script(["set local lock_timeout = '2s'"]);
      return dropSchemasInPart(connection, [schema]);
    }).catch(ignoreFault);
  }
}
