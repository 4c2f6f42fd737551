// What becomes of a table's history when its node is renamed or moved, or stops keeping it. A check and a deploy both
// go through this, so they decide alike.
import type { RefreshApproval } from "../../../github/approval.ts";
import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { accumulates } from "../../../plan/predecessors.ts";
import { columnsOf, findRelation, type Relation } from "../../../postgres/catalog.ts";
import { display, sameRelation } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { isLoss, type Loss } from "../../../report/reason.ts";
import type { Succession } from "../../evidence.ts";
import type { Rebuilt } from "../evidence/built-node.ts";
import { countLoss, type History } from "../evidence/loss.ts";
import type { NodeBuild } from "../node-build.ts";
import { buildAside, underDeployedCode } from "./aside.ts";

export type Inheritance = History & {
  readonly table: Relation;
  readonly how: "replaced" | "moved" | "rewritten";
  /** Whether the node can go on from the table's rows. */
  readonly canCarry: boolean;
};

/** Undefined unless production has history that the node's next run would not simply add to. */
export async function findInheritance(
  { connection, execution: { plan } }: NodeBuild,
  node: Node,
): Promise<Inheritance | undefined> {
  const predecessor = plan.predecessors.get(node.unique_id);
  if (!predecessor || !accumulates(predecessor.node)) return undefined;
  const table = await findRelation(connection, relationOf(predecessor.node));
  if (table?.kind !== "table") return undefined;
  const isInPlace = sameRelation(table, relationOf(plan.proposedForProduction.nodes[node.unique_id] ?? node));
  if (isInPlace && accumulates(node)) return undefined;
  const canCarry = predecessor.isCertain && accumulates(node) && predecessor.node.resource_type === node.resource_type;
  const how = isInPlace ? "replaced" : predecessor.isCertain ? "moved" : "rewritten";
  return { node: predecessor.node, table, how, canCarry };
}

/** Undefined if a build from nothing, which `rebuilt` is, loses nothing. */
export async function decideSuccession(
  rebuilt: Rebuilt,
  inheritance: Inheritance,
  approval: RefreshApproval,
): Promise<Succession | undefined> {
  const { table, how, canCarry } = inheritance;
  const { connection } = rebuilt.build;
  if (how === "rewritten") {
    const names = new Set((await columnsOf(connection, rebuilt.table)).map(({ name }) => name));
    const columns = (await columnsOf(connection, table)).filter(({ name }) => !name.startsWith("dbt_"));
    if (2 * columns.filter(({ name }) => names.has(name)).length < columns.length) return undefined;
  }
  const loss = await weighRebuild(inheritance, rebuilt);
  if (!isLoss(loss)) return undefined;
  const outcome = canCarry ? "carried" : (await approval.isGiven()) ? "approved" : "stopped";
  return { from: display(table), how, loss, outcome };
}

export function weighRebuild(history: History, rebuilt: Rebuilt): Promise<Loss> {
  const { build } = rebuilt;
  return withRollback(build.connection, async () => {
    const base =
      history.node.resource_type === "model"
        ? await buildAside(underDeployedCode(build), history.node, history.table, "base")
        : undefined;
    return countLoss(history, rebuilt, base);
  });
}

/** Undefined if the node's query does not run without its hooks. */
export function weighRefresh(build: NodeBuild, node: Node, history: History): Promise<Loss | undefined> {
  return withRollback(build.connection, async () => {
    const rebuilt = await buildAside(build, node, history.table, "rebuilt");
    return rebuilt && weighRebuild(history, rebuilt);
  });
}
