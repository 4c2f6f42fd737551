import type { Node, UnitTest } from "../../../manifest/types.ts";
import { DatabaseError, hasSqlState, ignoreFault, sqlState } from "../../../postgres/errors.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { NodeBuild } from "../node-build.ts";
import { VariantBuilder } from "./variant-builder.ts";
import { type Building, deployedNode } from "./without-change.ts";

/** What the check's role may not do says nothing of production, and nor does a query that was stopped. */
export function mayFailAnyway(node: Node | UnitTest, error: unknown): error is DatabaseError {
  const ofCheck: readonly string[] = [sqlState.insufficientPrivilege, sqlState.queryCanceled];
  return (
    ["model", "snapshot"].includes(node.resource_type) &&
    error instanceof DatabaseError &&
    !ofCheck.includes(error.code)
  );
}

/** Whether the database refuses production's code for the node in the same way, as after a bad load. */
export async function failsAnyway(
  build: NodeBuild,
  node: Node,
  { code }: DatabaseError,
  setting: Building,
): Promise<boolean> {
  const deployed = deployedNode(build.execution, node);
  if (!deployed || !setting.variants.placed.has(node.unique_id)) return false;
  const builder = new VariantBuilder(build, node, setting);
  if (!builder.canRender(deployed)) return false;
  return withRollback(build.connection, () => builder.asDeployed(deployed)).then(
    () => false,
    (error) => ignoreFault(error) ?? hasSqlState(error, code),
  );
}
