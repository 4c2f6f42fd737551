import type { Connection, QueryResult } from "../../../postgres/connection.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { ForbiddenWrite, queryWithin } from "../../../postgres/writes.ts";
import { changesPrivileges, irreversibleCall, type Statement } from "../../../sql/statements.ts";

/** A lock that someone else holds is not on our staged relation, and waiting for it would hold up its readers. */
const lockWait = "50ms";

/** Runs a hook's or a macro's statement only if it changes nothing but `own`. Otherwise throws `ForbiddenWrite`. */
export async function runIfConfinedTo(
  own: RelationName | undefined,
  connection: Connection,
  statement: Statement,
): Promise<QueryResult> {
  const elsewhere = (description: string): ForbiddenWrite =>
    new ForbiddenWrite([{ schema: null, relation: null, description }]);
  if (changesPrivileges(statement)) throw elsewhere("privileges");
  if (irreversibleCall(statement)) throw elsewhere("what cannot be undone");
  try {
    return await withSavepoint(connection, async () => {
      await connection.script([`set local lock_timeout = '${lockWait}'`]);
      const result = await queryConfinedTo(own, connection, statement.sql);
      await connection.script(["set local lock_timeout to default"]);
      return result;
    });
  } catch (error) {
    throw hasSqlState(error, sqlState.lockNotAvailable) ? elsewhere("a relation that is in use") : error;
  }
}

export function queryConfinedTo(
  own: RelationName | undefined,
  connection: Connection,
  sql: string,
): Promise<QueryResult> {
  return queryWithin(connection, sql, ({ schema, relation }) => schema === own?.schema && relation === own.name);
}
