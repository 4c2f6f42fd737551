import { hasRelation } from "../manifest/node.ts";
import type { Exposure, Node } from "../manifest/types.ts";
import type { AffectedExposure, Lineage, Reached, Report } from "../report/types.ts";
import type { Plan } from "./plan.ts";
import { reach } from "./walk.ts";

/** What a check found the change to reach among the steps that are `known`, and the steps that it left out. */
export type Followed = { readonly reaches: readonly Reached[] } & Readonly<
  Record<"skipped" | "known", ReadonlySet<string>>
>;

/** Where a change sits in the project, and who will notice it. */
export function describeReach(plan: Plan, followed?: Followed): Pick<Report, "lineage" | "exposures" | "reaches"> {
  const { proposed: manifest, graph, changed, affected } = plan;
  const downstream = graph.descendants(changed.keys());
  const reached = new Map(followed?.reaches.map((each) => [each.node, each]));
  const exposures = Object.values(manifest.exposures)
    .filter(({ unique_id }) => downstream.has(unique_id))
    .flatMap((exposure) => {
      const parents = readThroughLayer(plan, exposure.unique_id).filter((id) => affected.has(id));
      const through = parents.flatMap((id) => reached.get(id) ?? []);
      const isKnown = (id: string): boolean =>
        followed?.known.has(id) === true && hasRelation(manifest.nodes[id] as Node);
      if (through.length === 0) return parents.every(isKnown) ? [] : describeExposure(exposure);
      return { ...describeExposure(exposure), through };
    })
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return { lineage: lineageOf(plan, followed?.skipped), exposures, reaches: followed?.reaches };
}

/** A member's parents, with the models behind a metric in the metric's place. */
function readThroughLayer({ proposed, graph }: Plan, reader: string): string[] {
  const isLayer = (id: string): boolean => id in proposed.metrics || id in proposed.semantic_models;
  return [...reach([reader], (id) => (id === reader || isLayer(id) ? graph.parentsOf(id) : [])).keys()].filter(
    (id) => !isLayer(id),
  );
}

function lineageOf({ proposed: manifest, steps, graph, changed }: Plan, skipped?: ReadonlySet<string>): Lineage {
  const selected = new Set(steps.map(({ id }) => id).filter((id) => /^(model|seed|snapshot|function)\./.test(id)));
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
      ...Array.from(selected, (id) => ({
        id,
        role: changed.has(id)
          ? ("changed" as const)
          : skipped?.has(id)
            ? ("unaffected" as const)
            : ("rebuilt" as const),
      })),
    ],
    edges,
  };
}

/** An owner's email is left out, since a comment may be public. */
function describeExposure({ label, name, type, owner }: Exposure): AffectedExposure {
  return { name: label || name, type, owner: typeof owner.name === "string" ? owner.name : undefined };
}
