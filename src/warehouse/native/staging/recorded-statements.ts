// Finds out what a hook would do, without letting it.
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { findAll, nameParts } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { type Gate, type NodeBuild, noResult } from "../node-build.ts";

/** The statements that `run` sends. Only those that plainly read are run, for the template's sake. */
export async function recordStatements(
  build: NodeBuild,
  run: (build: NodeBuild) => Promise<unknown>,
): Promise<Statement[]> {
  const statements: Statement[] = [];
  const gate: Gate = async (statement, origin) => {
    statements.push(statement);
    const onlyReads = statement.effect === "query" && !(await mayActOutside(build.connection, statement));
    return onlyReads ? build.gate(statement, origin) : noResult;
  };
  await withRollback(build.connection, () => run(build.with({ gate }))).catch((error) => {
    if (statements.length === 0) throw error;
    ignoreFault(error);
  });
  return statements;
}

/** The names of the views that a statement drops or makes. */
export function viewsRemadeBy({ tree, targets }: Statement): string[] {
  const remakes =
    tree &&
    ("ViewStmt" in tree ||
      "CreateTableAsStmt" in tree ||
      ("DropStmt" in tree && /VIEW$/.test(tree.DropStmt.removeType ?? "")));
  return remakes ? targets.map(({ name }) => name) : [];
}

export function callsOf({ tree }: Statement): string[] {
  return findAll(tree, "FuncCall").flatMap(({ funcname }) => nameParts(funcname).slice(-1));
}

/** Whether it runs code that we cannot see into. What that does outside the database, no rollback undoes. */
export async function mayActOutside(connection: Connection, statement: Statement): Promise<boolean> {
  if (statement.effect === "opaque") return statement.tree !== undefined;
  const calls = statement.effect === "query" ? callsOf(statement) : [];
  if (calls.length === 0) return false;
  const { rows } = await connection.query(
    "select from pg_proc where proname in (select json_array_elements_text($1)) and provolatile = 'v' and pronamespace <> 'pg_catalog'::regnamespace",
    [JSON.stringify(calls)],
  );
  return rows.length > 0;
}
