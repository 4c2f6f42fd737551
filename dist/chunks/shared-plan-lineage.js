import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  reach
} from "./shared-plan-plan.js";

// src/plan/lineage.ts
function describeReach(plan) {
  const { proposed: manifest, graph, changed } = plan;
  const downstream = graph.descendants(changed.keys());
  const exposures = Object.values(manifest.exposures).filter(({ unique_id }) => downstream.has(unique_id)).map(describeExposure).sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return { lineage: lineageOf(plan), exposures };
}
function lineageOf({ proposed: manifest, steps, graph, changed }) {
  const selected = new Set(steps.map(({ id }) => id).filter((id) => /^(model|seed|snapshot)\./.test(id)));
  const isAlias = (id) => !selected.has(id) && (manifest.nodes[id]?.config.materialized === "ephemeral" || graph.nodeBehind(id) !== void 0);
  const edges = [...selected].flatMap(
    (child) => [...reach([child], (id) => id === child || isAlias(id) ? graph.parentsOf(id) : []).keys()].filter((parent) => !isAlias(parent)).map((parent) => [parent, child])
  );
  const deferred = new Set(edges.map(([parent]) => parent).filter((id) => !selected.has(id)));
  return {
    nodes: [
      ...Array.from(deferred, (id) => ({ id, role: "deferred" })),
      ...Array.from(selected, (id) => ({ id, role: changed.has(id) ? "changed" : "rebuilt" }))
    ],
    edges
  };
}
function describeExposure({ label, name, type, owner }) {
  return { name: label || name, type, owner: typeof owner.name === "string" ? owner.name : void 0 };
}

export {
  describeReach
};
