import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { inTransaction } from "../../../postgres/transaction.ts";
import type { Result } from "../../../report/events.ts";
import { redefine } from "../deploy/start-hooks.ts";
import type { NodeBuild } from "../node-build.ts";
import { compileBody, createFunctionSql, parameterList } from "./definition.ts";

export function buildFunctionInPlace(build: NodeBuild, node: Node): Promise<Result> {
  const at = relationOf(node);
  return inTransaction(build.connection, async () => {
    const sql = createFunctionSql(node, at, await compileBody(build, node, at));
    await redefine(build.connection, { ...at, kind: "function", args: parameterList(node), sql });
    return { status: "success" };
  });
}
