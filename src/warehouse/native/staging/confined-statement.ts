import type { Connection, QueryResult } from "../../../postgres/connection.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { display } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { ForbiddenWrite, queryWithin, type Write } from "../../../postgres/writes.ts";
import { irreversibleCall, type Statement } from "../../../sql/statements.ts";

/** A lock that someone else holds is not on our staged relation, and waiting for it would hold up its readers. */
const lockWait = "200ms";

/** Runs a hook's or a macro's statement only if all that it changes is allowed. Otherwise throws `ForbiddenWrite`. */
export async function runConfined(
  connection: Connection,
  statement: Statement,
  allows: (write: Write) => boolean,
): Promise<QueryResult> {
  const elsewhere = (description: string): ForbiddenWrite =>
    new ForbiddenWrite([{ schema: null, relation: null, description }]);
  const call = irreversibleCall(statement);
  if (call) throw elsewhere(`${call} cannot be undone`);
  if (["query", "rows", "analyze"].includes(statement.effect)) return queryWithin(connection, statement.sql, allows);
  try {
    return await withSavepoint(connection, async () => {
      await connection.script([`set local lock_timeout = '${lockWait}'`]);
      const result = await queryWithin(connection, statement.sql, allows);
      await connection.script(["set local lock_timeout to default"]);
      return result;
    });
  } catch (error) {
    // The name may be taken only because the statement that drops it was kept from running.
    const taken = hasSqlState(error, sqlState.duplicateTable) ? namedWrites(statement) : [];
    if (taken.length > 0 && !taken.some(allows)) throw new ForbiddenWrite(taken);
    throw hasSqlState(error, sqlState.lockNotAvailable)
      ? elsewhere("it waited to lock a relation that others use")
      : error;
  }
}

function namedWrites({ targets }: Statement): Write[] {
  return targets.flatMap(({ schema, name }) =>
    schema === undefined ? [] : { schema, relation: name, description: display({ schema, name }) },
  );
}
