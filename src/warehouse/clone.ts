import { hasRelation, isIncremental, relationOf } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import { type Plan, placedNodes } from "../plan/plan.ts";
import { sameRelation } from "../postgres/names.ts";

/** The selected incremental models that production has elsewhere. One that is built in production is never replaced by a copy. */
export function cloneable(plan: Plan): { node: Node; deployed: Node }[] {
  return placedNodes(plan)
    .filter(isIncremental)
    .flatMap((node) => {
      const deployed = plan.deployed?.nodes[node.unique_id];
      const isElsewhere =
        deployed && (deployed.database !== node.database || !sameRelation(relationOf(deployed), relationOf(node)));
      return isElsewhere && hasRelation(deployed) ? [{ node, deployed }] : [];
    });
}
