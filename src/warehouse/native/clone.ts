import type { Manifest, Node } from "../../manifest/types.ts";
import { sameRelation } from "../../postgres/names.ts";
import { hasRelation, type Job, selectedRelations } from "./job.ts";
import { isIncremental } from "./materializations/incremental.ts";
import { relationOf } from "./relations.ts";

/** The selected incremental models that production has elsewhere. One that is built in production is never replaced by a copy. */
export function cloneable(job: Pick<Job, "manifest" | "plan">, state: Manifest): { node: Node; deployed: Node }[] {
  return selectedRelations(job)
    .filter(isIncremental)
    .flatMap((node) => {
      const deployed = state.nodes[node.unique_id];
      const isElsewhere =
        deployed && (deployed.database !== node.database || !sameRelation(relationOf(deployed), relationOf(node)));
      return isElsewhere && hasRelation(deployed) ? [{ node, deployed }] : [];
    });
}
