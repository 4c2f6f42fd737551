// A deploy makes a function in staging, where its callers find it. Production gets it in the promotion.
import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { display, qualified } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import type { StagedNode, Stager } from "../deploy/stager.ts";
import type { NodeBuild } from "../node-build.ts";
import { compileBody, createFunctionSql, parameterList } from "./definition.ts";

export async function stageFunction(reading: NodeBuild, node: Node, { schemas, names }: Stager): Promise<StagedNode> {
  const final = relationOf(node);
  const staged = schemas.nameFor(final);
  const body = await compileBody(reading, node, final);
  // The gate would take the body for a string, and leave its names as they are.
  await reading.connection.query(createFunctionSql(node, staged, names.translate(body)));
  const definition = {
    ...final,
    kind: "function",
    args: parameterList(node),
    sql: createFunctionSql(node, final, body),
  };
  const run = (build: NodeBuild): Promise<void> => dropOldOverload(build, node);
  return {
    ...{ node, rows: undefined, at: staged, deferred: [{ moment: "after-swap", run }] },
    redefinition: { id: node.unique_id, final, staged, definition, isChanged: true },
  };
}

/** With other argument types it is another function to Postgres, and later calls could still pick the old one. */
async function dropOldOverload({ connection, execution }: NodeBuild, node: Node): Promise<void> {
  const deployed = execution.plan.deployed?.nodes[node.unique_id];
  if (!deployed || qualified(relationOf(deployed)) !== qualified(relationOf(node))) return;
  const signatureOf = (each: Node): string =>
    `${qualified(relationOf(each))}(${(each.arguments ?? []).map(({ data_type }) => data_type).join(", ")})`;
  if (signatureOf(deployed) === signatureOf(node)) return;
  const drop = async (): Promise<boolean> => {
    const sql = "select nullif(to_regprocedure($1)::oid, to_regprocedure($2)::oid)::regprocedure";
    const old = (await connection.query(sql, [signatureOf(deployed), signatureOf(node)])).rows[0]?.[0];
    if (old) await connection.query(`drop function ${old}`);
    return true;
  };
  if (await withSavepoint(connection, drop).catch(ignoreFault)) return;
  const message = `${display(relationOf(node))} also remains with its old arguments, because it could not be dropped. Something may still depend on it.`;
  execution.emit({ kind: "note", node: node.unique_id, reason: { kind: "text", note: { kind: "warning", message } } });
}
