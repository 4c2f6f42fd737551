// Weighs the history of a node that is renamed or moved, or that stops keeping it.
import type { RefreshApproval } from "../../../github/approval.ts";
import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { columnsOf, findRelation, type Relation } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Loss } from "../../../report/reason.ts";
import type { Succession } from "../../evidence.ts";
import { type Legacy, legacyOf, sharesMostColumns, successionOf } from "../../succession.ts";
import type { Rebuilt } from "../evidence/built-node.ts";
import { countLoss, type History } from "../evidence/loss.ts";
import type { NodeBuild } from "../node-build.ts";
import { buildAside, buildWholeAside, underDeployedCode } from "./aside.ts";

export type Inheritance = Legacy & { readonly table: Relation };

/** The node's legacy, if production has that table. */
export async function findInheritance(
  { connection, execution: { plan } }: NodeBuild,
  node: Node,
  whereIs = (table: RelationName): RelationName => table,
): Promise<Inheritance | undefined> {
  const legacy = legacyOf(plan, node);
  const table = legacy && (await findRelation(connection, whereIs(relationOf(legacy.node))));
  return legacy && table?.kind === "table" ? { ...legacy, table } : undefined;
}

/** Undefined if a build from nothing loses nothing. One that cannot be tried aside is taken to lose all. */
export async function decideSuccession(
  build: NodeBuild,
  node: Node,
  inheritance: Inheritance,
  approval: RefreshApproval,
): Promise<Succession | undefined> {
  const { connection } = build;
  const loss = await withRollback(connection, async (): Promise<Loss | undefined> => {
    const rebuilt = await buildWholeAside(build, node);
    if (!rebuilt) {
      const rows = Number(
        (await connection.query(`select count(*) from ${qualified(inheritance.table)}`)).rows[0]?.[0],
      );
      return { of: rows, rows, columns: [] };
    }
    const isHeir =
      inheritance.how !== "rewritten" ||
      sharesMostColumns(await columnsOf(connection, inheritance.table), await columnsOf(connection, rebuilt.table));
    return isHeir ? weighRebuild(inheritance, rebuilt) : undefined;
  });
  return loss && successionOf(inheritance, loss, approval);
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
