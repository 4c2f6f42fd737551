import { relationOf } from "../../manifest/node.ts";
import type { Connection, QueryResult } from "../../postgres/connection.ts";
import { outsideTransaction } from "../../postgres/transaction.ts";
import { splitStatements } from "../../sql/statements.ts";
import type { Operation } from "../warehouse.ts";
import { namesInPlace } from "./deferral.ts";
import type { Execution } from "./execution.ts";
import { NodeBuild, noResult, templateDatabase } from "./node-build.ts";
import { placeholderNode } from "./placeholder-node.ts";
import { attemptAlone } from "./queries.ts";

/** Unlike a hook, an operation owns its session: each query commits by itself, unless the macro says `begin`. */
export async function runOperation(execution: Execution, { deferral, macro, args }: Operation): Promise<void> {
  const { unique_id, package_name } = macro;
  const caller = placeholderNode(execution, { unique_id, package_name, resource_type: "operation" });
  const names = await namesInPlace(execution, new Map(), deferral);
  await execution.pool.use((connection) =>
    attemptAlone(execution, unique_id, () =>
      outsideTransaction(connection, async () => {
        const scope = new NodeBuild(execution, connection, names).scope(relationOf(caller));
        const database = templateDatabase(connection, scriptRunner(connection));
        try {
          await execution.compiler.callMacro(unique_id, args.values, caller, { ...scope, database });
        } finally {
          await connection.script(["rollback"]);
        }
      }),
    ),
  );
}

/** As when Postgres gets them in one message, the statements of one query succeed or fail together. */
function scriptRunner(connection: Connection): (script: string) => Promise<QueryResult> {
  let managesTransactions = false;
  return async (script) => {
    const statements = splitStatements(script);
    managesTransactions ||= statements.some(({ effect }) => effect === "begin-or-commit" || effect === "rollback");
    const isWrapped = statements.length > 1 && !managesTransactions;
    if (isWrapped) await connection.query("begin");
    let result = noResult;
    for (const { sql } of statements) result = await connection.query(sql);
    if (isWrapped) await connection.query("commit");
    return result;
  };
}
