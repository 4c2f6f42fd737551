import { hasRelation } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import type { Plan } from "../plan/plan.ts";

/** A check speaks for the merge only as far as it runs what the merge will run. Names what it leaves out. */
export function notSelected({ steps, affected, proposedForProduction }: Plan): string[] {
  const selected = new Set(steps.map(({ id }) => id));
  return [...affected]
    .flatMap((id): Node | [] => (selected.has(id) ? [] : (proposedForProduction.nodes[id] ?? [])))
    .filter((node) => (hasRelation(node) && node.raw_code.trim() !== "") || node.resource_type === "seed")
    .map(({ name }) => name);
}
