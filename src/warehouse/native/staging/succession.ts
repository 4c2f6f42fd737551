// Weighs the history of a node that is renamed or moved, or that stops keeping it.
import type { RefreshApproval } from "../../../github/approval.ts";
import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { columnsOf, findRelation, type Relation } from "../../../postgres/catalog.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Loss } from "../../../report/reason.ts";
import type { Succession } from "../../evidence.ts";
import { type Legacy, legacyOf, sharesMostColumns, successionOf } from "../../succession.ts";
import type { Rebuilt } from "../evidence/built-node.ts";
import { countLoss, type History } from "../evidence/loss.ts";
import type { NodeBuild } from "../node-build.ts";
import { buildAside, underDeployedCode } from "./aside.ts";

export type Inheritance = Legacy & { readonly table: Relation };

/** The node's legacy, if production has that table. */
export async function findInheritance(
  { connection, execution: { plan } }: NodeBuild,
  node: Node,
): Promise<Inheritance | undefined> {
  const legacy = legacyOf(plan, node);
  const table = legacy && (await findRelation(connection, relationOf(legacy.node)));
  return legacy && table?.kind === "table" ? { ...legacy, table } : undefined;
}

/** Undefined if a build from nothing, which `rebuilt` is, loses nothing. */
export async function decideSuccession(
  rebuilt: Rebuilt,
  inheritance: Inheritance,
  approval: RefreshApproval,
): Promise<Succession | undefined> {
  const { connection } = rebuilt.build;
  const isHeir =
    inheritance.how !== "rewritten" ||
    sharesMostColumns(await columnsOf(connection, inheritance.table), await columnsOf(connection, rebuilt.table));
  return isHeir ? successionOf(inheritance, await weighRebuild(inheritance, rebuilt), approval) : undefined;
}

function weighRebuild(history: History, rebuilt: Rebuilt): Promise<Loss> {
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
