// Counts the history that a node would lose when it is renamed, moved or refreshed, or stops keeping history.
import { type History, weighRebuild } from "../../../evidence/loss.ts";
import { decideSuccession, type PreviousTable, previousTableOf } from "../../../evidence/table-fit/succession.ts";
import type { Succession } from "../../../evidence/types.ts";
import { rebuild } from "../../../evidence/workbench.ts";
import type { RefreshApproval } from "../../../github/approval.ts";
import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { deployedVersion } from "../../../plan/plan.ts";
import { findRelation, type Relation } from "../../../postgres/catalog.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Loss } from "../../../report/reason.ts";
import type { NodeBuild } from "../node-build.ts";
import { versionOf } from "../version.ts";
import { tableAt } from "../workbench.ts";
import { buildWholeAside, underDeployedCode } from "./aside.ts";

export type FoundTable = PreviousTable & { readonly table: Relation };

export async function findPreviousTable(
  { connection, execution: { plan } }: NodeBuild,
  node: Node,
  whereIs = (table: RelationName): RelationName => table,
): Promise<FoundTable | undefined> {
  const previous = previousTableOf(plan, node);
  const table = previous && (await findRelation(connection, whereIs(relationOf(previous.node))));
  return previous && table?.kind === "table" ? { ...previous, table } : undefined;
}

async function historyIn(build: NodeBuild, deployed: Node, table: RelationName): Promise<History> {
  return {
    version: versionOf(underDeployedCode(build), deployed, table),
    table: await tableAt(build.connection, table),
  };
}

export async function weighSuccession(
  build: NodeBuild,
  node: Node,
  previous: FoundTable,
  approval: RefreshApproval,
): Promise<Succession | undefined> {
  const history = await historyIn(build, previous.node, previous.table);
  return decideSuccession(previous, history, () => buildWholeAside(build, node), approval);
}

/** Undefined if the node's query does not run without its hooks. */
export function weighRefresh(build: NodeBuild, node: Node, live: RelationName): Promise<Loss | undefined> {
  return withRollback(build.connection, async () => {
    const rebuilt = await rebuild(versionOf(build, node, live));
    const deployed = deployedVersion(build.execution.plan, node) ?? node;
    return rebuilt && weighRebuild(await historyIn(build, deployed, live), rebuilt);
  });
}
