// Finds the faults in a statement that a check must not run.
import type { Connection } from "../../../postgres/connection.ts";
import { hasSqlState, ignoreFault, sqlState } from "../../../postgres/errors.ts";
import { identifier, literal } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { findAll, nameParts } from "../../../sql/parser.ts";
import { type Statement, splitStatements } from "../../../sql/statements.ts";
import { rewrite } from "../../../sql/tokens.ts";

/** To SQL's parser the body of a `do` block is a string. Postgres parses it as a function's, and runs none of it. */
export async function parseBlock(connection: Connection, { tree }: Statement): Promise<void> {
  const options = findAll(findAll(tree, "DoStmt"), "DefElem");
  const option = (name: string): string | undefined => nameParts(options.filter(({ defname }) => defname === name))[0];
  const [body, language = "plpgsql"] = [option("as"), option("language")];
  if (body === undefined) return;
  const sql = `create procedure pg_temp.slim_ci_block() language ${identifier(language)} as ${literal(body)}`;
  await withRollback(connection, () => connection.query(sql)).catch((error) => {
    if (hasSqlState(error, sqlState.syntaxError)) throw error;
    ignoreFault(error);
  });
}

/** For an index on a table in these schemas, the same statement as a transaction can run it. */
export function plainIndex({ sql, tree, targets }: Statement, schemas: readonly string[]): Statement | undefined {
  if (!tree || !("IndexStmt" in tree) || !targets.every(({ schema = "" }) => schemas.includes(schema)))
    return undefined;
  const plain = rewrite(sql, (first) => (/^concurrently$/i.test(first.text) ? { first, text: "" } : undefined));
  return splitStatements(plain)[0];
}

/** Whether an index may work only once this statement has run. */
export function mayPrepareIndex({ tree, effect }: Statement): boolean {
  return effect !== "privileges" && !(tree && ("IndexStmt" in tree || "VacuumStmt" in tree));
}
