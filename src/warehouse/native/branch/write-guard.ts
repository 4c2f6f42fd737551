import type { Connection, QueryResult } from "../../../postgres/connection.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { ForbiddenWrite, queryWithin } from "../../../postgres/writes.ts";
import { changesPrivileges, irreversibleCall, isQuery, type Statement } from "../../../sql/statements.ts";
import { nameOf, tokenize } from "../../../sql/tokens.ts";
import type { Gate } from "../node-build.ts";
import { Fault } from "../outcomes.ts";

/** While one of these waits for its lock on a production table, all of that table's readers wait behind it. */
const lockingVerbs = ["alter", "drop", "truncate", "lock", "cluster", "reindex", "refresh"];
const lockWait = "500ms";

const hint =
  "A check may write only to its own schemas. Use {{ this }}, ref() or target.schema in place of a fixed name, " +
  "or run the statement only when target.name is the production target.";

export function outsideWrite(what: string, cause?: unknown): Fault {
  return new Fault(
    "writes-outside-ci",
    `A hook or macro tried to change something outside the branch's schemas: ${what}.`,
    hint,
    cause,
  );
}

/** A gate that undoes any statement that writes outside `schemas`, and applies no grant. */
export function writeGuard(connection: Connection, schemas: readonly string[]): Gate {
  const guarded = (sql: string): Promise<QueryResult> =>
    queryWithin(connection, sql, ({ schema }) => schema !== null && schemas.includes(schema));

  const runScript = async (statement: Statement): Promise<QueryResult> => {
    const { sql, words } = statement;
    if (changesPrivileges(statement)) {
      // A branch's tables lack production's row security, so nobody is given access to them.
      const run = (): Promise<QueryResult> => (limitedTo(schemas, statement) ? connection.query(sql) : guarded(sql));
      return withRollback(connection, run);
    }
    if (!lockingVerbs.includes(words[0] ?? "")) return guarded(sql);
    await connection.script([`set local lock_timeout = '${lockWait}'`]);
    const result = await guarded(sql).catch((error) => {
      throw hasSqlState(error, sqlState.lockNotAvailable)
        ? outsideWrite("it waited to lock a relation that others use", error)
        : error;
    });
    await connection.script(["set local lock_timeout to default"]);
    return result;
  };

  return async (statement, origin) => {
    const refused = origin === "script" ? irreversibleCall(statement) : undefined;
    if (refused) throw outsideWrite(`${refused} cannot be undone`);
    try {
      if (origin === "query") return await connection.query(statement.sql);
      return await (origin === "script" ? runScript(statement) : guarded(statement.sql));
    } catch (error) {
      if (error instanceof ForbiddenWrite) throw outsideWrite(error.message);
      const isDeniedWrite =
        origin === "script" && !isQuery(statement) && hasSqlState(error, sqlState.insufficientPrivilege);
      throw isDeniedWrite ? outsideWrite(error.safeMessage, error) : error;
    }
  };
}

/** Default privileges belong to no schema in the catalog, so `in schema` is read from the statement. */
function limitedTo(schemas: readonly string[], { sql, words }: Statement): boolean {
  const names = tokenize(sql).map(nameOf);
  const at = names.indexOf("schema");
  return words[0] === "alter" && at > 0 && schemas.includes(names[at + 1] ?? "");
}
