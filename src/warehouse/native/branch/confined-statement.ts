import { findRelations, kindKeyword } from "../../../postgres/catalog.ts";
import type { Connection, QueryResult } from "../../../postgres/connection.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { display, type RelationName } from "../../../postgres/names.ts";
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
  // To run it would hold up the relation's readers, or draw on sequences that no rollback puts back.
  const isPlainWrite = ["rows", "alter"].includes(statement.effect) && !("LockStmt" in (statement.tree ?? {}));
  const named = isPlainWrite
    ? namedWrites(statement).filter((write) => !allows(write) && write.schema !== "pg_temp")
    : [];
  const found = named.length > 0 ? await findRelations(connection, named) : [];
  if (found.length > 0) throw elsewhere(found.map((each) => `${kindKeyword[each.kind]} ${display(each)}`).join(", "));
  if (["query", "rows", "analyze"].includes(statement.effect)) return queryWithin(connection, statement.sql, allows);
  try {
    return await withSavepoint(connection, async () => {
      await connection.defer([`set local lock_timeout = '${lockWait}'`]);
      const result = await queryWithin(connection, statement.sql, allows);
      await connection.defer(["set local lock_timeout to default"]);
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

function namedWrites({ targets }: Statement): (Write & RelationName)[] {
  return targets.flatMap(({ schema, name }) =>
    schema === undefined ? [] : { schema, name, relation: name, description: display({ schema, name }) },
  );
}
