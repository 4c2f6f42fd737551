import type { Exposure } from "../manifest/types.ts";
import type { AffectedExposure, Lineage, Report } from "../report/types.ts";
import type { Plan } from "./plan.ts";
import { reach } from "./walk.ts";

/** Where a change sits in the project, and who will notice it. */
export function describeReach(plan: Plan): Pick<Report, "lineage" | "exposures"> {
  const { proposed: manifest, graph, changed } = plan;
  const downstream = graph.descendants(changed.keys());
  const exposures = Object.values(manifest.exposures)
    .filter(({ unique_id }) => downstream.has(unique_id))
    .map(describeExposure)
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return { lineage: lineageOf(plan), exposures };
}

function lineageOf({ proposed: manifest, steps, graph, changed }: Plan): Lineage {
  const selected = new Set(steps.map(({ id }) => id).filter((id) => /^(model|seed|snapshot)\./.test(id)));
  // These only stand for their parents: production has no relation of their own to read.
  const isAlias = (id: string): boolean =>
    !selected.has(id) &&
    (manifest.nodes[id]?.config.materialized === "ephemeral" || graph.nodeBehind(id) !== undefined);
  const edges = [...selected].flatMap((child) =>
    [...reach([child], (id) => (id === child || isAlias(id) ? graph.parentsOf(id) : [])).keys()]
      .filter((parent) => !isAlias(parent))
      .map((parent) => [parent, child] as const),
  );
  const deferred = new Set(edges.map(([parent]) => parent).filter((id) => !selected.has(id)));
  return {
    nodes: [
      ...Array.from(deferred, (id) => ({ id, role: "deferred" as const })),
      ...Array.from(selected, (id) => ({ id, role: changed.has(id) ? ("changed" as const) : ("rebuilt" as const) })),
    ],
    edges,
  };
}

/** An owner's email is left out, since a comment may be public. */
function describeExposure({ label, name, type, owner }: Exposure): AffectedExposure {
  return { name: label || name, type, owner: typeof owner.name === "string" ? owner.name : undefined };
}
