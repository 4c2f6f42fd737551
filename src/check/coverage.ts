// A check speaks for the merge only as far as it runs what the merge will run.

import type { Manifest, Node } from "../manifest/types.ts";
import type { Note } from "../report/types.ts";
import { hasRelation, type Job } from "../warehouse/native/job.ts";
import { isIncremental } from "../warehouse/native/materializations/incremental.ts";

/** Sources are production's, and a model that is incremental there is checked with production's config. */
export function asProductionRuns(manifest: Manifest, production: Manifest): Manifest {
  const nodes = { ...manifest.nodes };
  for (const [id, node] of Object.entries(nodes)) {
    const deployed = production.nodes[id];
    if (deployed && isIncremental(deployed) && hasRelation(node)) nodes[id] = { ...node, config: deployed.config };
  }
  return { ...manifest, nodes, sources: { ...manifest.sources, ...production.sources } };
}

const namesShown = 5;

/** Names what a deploy will rebuild, and this check leaves out. */
export function notSelected(production: Manifest, { nodes, changed, graph }: Job["plan"]): Note[] {
  const selected = new Set(nodes.map(({ id }) => id));
  const left = [...new Set([...changed.keys(), ...graph.descendants(changed.keys())])]
    .flatMap((id): Node | [] => (selected.has(id) ? [] : (production.nodes[id] ?? [])))
    .filter((node) => (hasRelation(node) && node.raw_code.trim() !== "") || node.resource_type === "seed")
    .map(({ name }) => name);
  if (left.length === 0) return [];
  const names =
    left.slice(0, namesShown).join(", ") + (left.length > namesShown ? ` and ${left.length - namesShown} more` : "");
  return [{ kind: "not-checked", message: `The merge also affects ${names}, which this check did not build.` }];
}
