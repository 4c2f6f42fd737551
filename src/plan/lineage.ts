import { hasRelation } from "../manifest/node.ts";
import type { Exposure, Node } from "../manifest/types.ts";
import type { AffectedExposure, Lineage, Reached, Report } from "../report/types.ts";
import { isEphemeral, passingThrough } from "./inputs.ts";
import type { Plan } from "./plan.ts";

/** What a check learned: the nodes that the change `reaches`, of those whose outcome is `known`, and what it `skipped`. */
export type Followed = { readonly reaches: readonly Reached[] } & Readonly<
  Record<"skipped" | "known", ReadonlySet<string>>
>;

/** Where a change sits in the project, and who will notice it. */
export function describeReach(plan: Plan, followed?: Followed): Pick<Report, "lineage" | "exposures" | "reaches"> {
  const { proposed: manifest, graph, changed, affected } = plan;
  const downstream = graph.descendants(changed.keys());
  const reached = new Map(followed?.reaches.map((each) => [each.node, each]));
  const isLayer = (id: string): boolean => id in manifest.metrics || id in manifest.semantic_models;
  const exposures = Object.values(manifest.exposures)
    .filter(({ unique_id }) => downstream.has(unique_id))
    .flatMap((exposure) => {
      const parents = passingThrough(exposure.unique_id, graph.parentsOf, isLayer).ends.filter((id) =>
        affected.has(id),
      );
      const through = parents.flatMap((id) => reached.get(id) ?? []);
      const isKnown = (id: string): boolean =>
        followed?.known.has(id) === true && hasRelation(manifest.nodes[id] as Node);
      if (through.length === 0) return parents.every(isKnown) ? [] : { ...describeExposure(exposure), below: parents };
      return { ...describeExposure(exposure), through };
    })
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return { lineage: lineageOf(plan, followed?.skipped), exposures, reaches: followed?.reaches };
}

function lineageOf({ proposed: manifest, steps, graph, changed }: Plan, skipped?: ReadonlySet<string>): Lineage {
  const selected = new Set(steps.map(({ id }) => id).filter((id) => /^(model|seed|snapshot|function)\./.test(id)));
  // These only stand for their parents: production has no relation of their own to read.
  const isAlias = (id: string): boolean =>
    !selected.has(id) && (isEphemeral(manifest, id) || graph.nodeBehind(id) !== undefined);
  const edges = [...selected].flatMap((child) =>
    passingThrough(child, graph.parentsOf, isAlias).ends.map((parent) => [parent, child] as const),
  );
  const deferred = new Set(edges.map(([parent]) => parent).filter((id) => !selected.has(id)));
  const roleOf = (id: string): Lineage["nodes"][number]["role"] => {
    if (deferred.has(id)) return "deferred";
    if (changed.has(id)) return "changed";
    return skipped?.has(id) ? "unaffected" : "rebuilt";
  };
  return { nodes: [...deferred, ...selected].map((id) => ({ id, role: roleOf(id) })), edges };
}

/** An owner's email is left out, since a comment may be public. */
function describeExposure({ label, name, type, owner }: Exposure): AffectedExposure {
  return { name: label || name, type, owner: typeof owner.name === "string" ? owner.name : undefined };
}
