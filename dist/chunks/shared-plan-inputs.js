import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  reach
} from "./shared-plan-walk.js";

// src/plan/inputs.ts
function isEphemeral({ nodes }, id) {
  return nodes[id]?.config.materialized === "ephemeral";
}
function passingThrough(id, neighbours, isPassed) {
  const found = [...reach([id], (each) => each === id || isPassed(each) ? neighbours(each) : []).keys()];
  return { ends: found.filter((each) => !isPassed(each)), passed: found.filter(isPassed) };
}
function declared(manifest, { unique_id: id, depends_on }) {
  const parentsOf = (each) => (each === id ? depends_on : manifest.nodes[each]?.depends_on)?.nodes ?? [];
  return passingThrough(id, parentsOf, (each) => isEphemeral(manifest, each));
}
function inputsOf(manifest, node) {
  return declared(manifest, node).ends.filter((id) => manifest.nodes[id]?.resource_type !== "function");
}
function inlinedIn(manifest, node) {
  return declared(manifest, node).passed.flatMap((id) => manifest.nodes[id] ?? []);
}
function nodesRead({ graph, proposed }, id) {
  return passingThrough(id, graph.parentsOf, (each) => isEphemeral(proposed, each) || each in proposed.sources);
}
function templateOf(manifest, ...ids) {
  return ids.flatMap((id) => manifest.nodes[id] ?? []).flatMap((node) => [node, ...inlinedIn(manifest, node)]).map(({ raw_code, test_metadata = "" }) => `${raw_code} ${JSON.stringify(test_metadata)}`).join("\n");
}

export {
  isEphemeral,
  passingThrough,
  inputsOf,
  inlinedIn,
  nodesRead,
  templateOf
};
