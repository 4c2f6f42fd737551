import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  isEphemeral,
  passingThrough
} from "./shared-plan-inputs.js";
import {
  hasRelation
} from "./shared-manifest-macros.js";

// src/plan/lineage.ts
function describeReach(plan, followed) {
  const { proposed: manifest, graph, changed, affected } = plan;
  const downstream = graph.descendants(changed.keys());
  const reached = new Map(followed?.reaches.map((each) => [each.node, each]));
  const isLayer = (id) => id in manifest.metrics || id in manifest.semantic_models;
  const exposures = Object.values(manifest.exposures).filter(({ unique_id }) => downstream.has(unique_id)).flatMap((exposure) => {
    const parents = passingThrough(exposure.unique_id, graph.parentsOf, isLayer).ends.filter(
      (id) => affected.has(id)
    );
    const through = parents.flatMap((id) => reached.get(id) ?? []);
    const isKnown = (id) => followed?.known.has(id) === true && hasRelation(manifest.nodes[id]);
    if (through.length === 0) return parents.every(isKnown) ? [] : { ...describeExposure(exposure), below: parents };
    return { ...describeExposure(exposure), through };
  }).sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return { lineage: lineageOf(plan, followed?.skipped), exposures, reaches: followed?.reaches };
}
function lineageOf({ proposed: manifest, steps, graph, changed }, skipped) {
  const selected = new Set(steps.map(({ id }) => id).filter((id) => /^(model|seed|snapshot|function)\./.test(id)));
  const isAlias = (id) => !selected.has(id) && (isEphemeral(manifest, id) || graph.nodeBehind(id) !== void 0);
  const edges = [...selected].flatMap(
    (child) => passingThrough(child, graph.parentsOf, isAlias).ends.map((parent) => [parent, child])
  );
  const deferred = new Set(edges.map(([parent]) => parent).filter((id) => !selected.has(id)));
  const roleOf = (id) => {
    if (deferred.has(id)) return "deferred";
    if (changed.has(id)) return "changed";
    return skipped?.has(id) ? "unaffected" : "rebuilt";
  };
  return { nodes: [...deferred, ...selected].map((id) => ({ id, role: roleOf(id) })), edges };
}
function describeExposure({ label, name, type, owner }) {
  return { name: label || name, type, owner: typeof owner.name === "string" ? owner.name : void 0 };
}

export {
  describeReach
};
