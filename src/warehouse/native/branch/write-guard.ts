import type { Connection, QueryResult } from "../../../postgres/connection.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { ForbiddenWrite, queryWithin, type Write } from "../../../postgres/writes.ts";
import { findAll, nameParts } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { FindingError } from "../execution.ts";
import { type Gate, plainGate } from "../node-build.ts";
import { runConfined } from "./confined-statement.ts";

export function outsideWrite(what: string, cause?: unknown): FindingError {
  return new FindingError("writes-outside-ci", { kind: "outside-write", what }, cause);
}

export function isOutsideWrite(error: unknown): boolean {
  return error instanceof FindingError && error.kind === "writes-outside-ci";
}

/** A gate that undoes any statement that writes outside `schemas`, and applies no grant. */
export function writeGuard(connection: Connection, schemas: readonly string[]): Gate {
  const isInside = ({ schema }: Write): boolean => schema !== null && schemas.includes(schema);
  const runScript = (statement: Statement): Promise<QueryResult> => {
    if (statement.effect !== "privileges") return runConfined(connection, statement, isInside);
    // A branch's tables lack production's row security, so nobody is given access to them.
    return withRollback(connection, () =>
      isLimitedTo(schemas, statement)
        ? connection.query(statement.sql)
        : queryWithin(connection, statement.sql, isInside),
    );
  };
  return async (statement, origin, onSent) => {
    try {
      if (origin === "query") return await plainGate(connection)(statement, origin, onSent);
      return await (origin === "script" ? runScript(statement) : queryWithin(connection, statement.sql, isInside));
    } catch (error) {
      if (error instanceof ForbiddenWrite) throw outsideWrite(error.message, error);
      const isDeniedWrite =
        origin === "script" && statement.effect !== "query" && hasSqlState(error, sqlState.insufficientPrivilege);
      throw isDeniedWrite ? outsideWrite(error.safeMessage, error) : error;
    }
  };
}

/** Default privileges belong to no schema in the catalog, so `in schema` is read from the statement. */
function isLimitedTo(schemas: readonly string[], { tree }: Statement): boolean {
  const options = findAll(findAll(tree, "AlterDefaultPrivilegesStmt")[0]?.options, "DefElem");
  const named = nameParts(options.filter(({ defname }) => defname === "schemas"));
  return named.length > 0 && named.every((schema) => schemas.includes(schema));
}
