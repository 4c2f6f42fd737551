import type { Node } from "../../manifest/types.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";
import type { Mode, Session } from "./node-build.ts";

/** Below this the planner's guesses do no harm, and `analyze` costs more than it saves. */
const rowsWorthAnalyzing = 10_000;

/** Compiles a node, and runs its `sql_header`. The query may end in a comment. */
export async function prepareQuery(session: Session, node: Node, self: RelationName, mode?: Mode): Promise<string> {
  const sql = await session.job.compiler.compile(node, session.scope(self, { ...mode, limit: session.job.inputLimit }));
  if (typeof node.config.sql_header === "string") await session.runScript(node.config.sql_header);
  return sql;
}

export async function analyzeIfLarge(session: Session, table: RelationName, rows: number): Promise<void> {
  if (rows >= rowsWorthAnalyzing) await session.connection.script([`analyze ${qualified(table)}`]);
}
