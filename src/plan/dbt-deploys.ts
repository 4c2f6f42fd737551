// Where the team's own dbt job deploys, a check has to judge what that will do.
import { keepsHistory, shouldRefresh } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import type { Plan } from "./plan.ts";

/** dbt moves no history, renames no column, and knows no approval. A manifest without `slim_ci` was written by dbt. */
export function dbtDeploys({ deployed }: Plan): boolean {
  return deployed !== undefined && (!deployed.slim_ci || deployed.slim_ci.deployed_by === "dbt");
}

/** Whether each run of dbt drops the node's relation, and with it all views on that. */
export function dbtReplaces(node: Node): boolean {
  if (["table", "view"].includes(node.config.materialized)) return true;
  const isKept = keepsHistory(node) || ["seed", "materialized_view"].includes(node.config.materialized);
  return isKept && shouldRefresh(node, false);
}

/** The nodes whose next run makes dbt build this materialized view anew. Until then, it keeps its old query. */
export function remadeWith({ graph, proposedForProduction: { nodes } }: Plan, id: string): string[] {
  return [id, ...graph.parentsOf(id)].filter((each) => nodes[each] && dbtReplaces(nodes[each]));
}
