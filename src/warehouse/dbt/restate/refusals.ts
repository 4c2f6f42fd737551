// What dbt cannot restate, since a trial would not give production's rows or dbt could not be handed them.
import { SetupError } from "../../../errors.ts";
import { cannotRestate } from "../../../evidence/restate/decide.ts";
import { hooksOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Plan } from "../../../plan/plan.ts";
import { isJsonObject } from "../../../shape.ts";
import { mayFeedQuery } from "../../writing-hooks.ts";
import { whyNotBuilt, whyNotRun } from "../trial-node.ts";

export const refusal = (node: Node, why: string): SetupError => new SetupError(...cannotRestate(node, why));

/** Goes by the code of the node, and of what the plan builds above it. */
export function requireRestatable({ proposed, graph, steps }: Plan, node: Node): void {
  const unbuilt = whyNotBuilt(proposed, node);
  if (unbuilt?.kind === "not-redirected") throw refusal(node, `it is ${unbuilt.what}`);
  const { partition_by: by } = node.config;
  if (isJsonObject(by) && by.time_ingestion_partitioning) throw refusal(node, "it is partitioned by ingestion time");
  const ancestors = graph.ancestors([node.unique_id]);
  const above = steps.flatMap(({ id }) => (ancestors.has(id) && proposed.nodes[id]) || []);
  const hooked =
    [node, ...above].find((each) => hooksOf(each, "pre-hook").some(mayFeedQuery)) ??
    above.find((each) => whyNotRun(proposed, each)?.kind === "hook-elsewhere");
  if (hooked) throw refusal(node, `a hook of ${hooked.name} may write what its query reads`);
}
