import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/plan/order.ts
function buildOrder(graph, selected) {
  const ids = graph.parentsFirst(/* @__PURE__ */ new Set([...selected, ...graph.ancestors(selected)]));
  const typeOf = (id) => graph.members.get(id)?.resource_type;
  const prerequisites = new Map(ids.map((id) => [id, [...graph.parentsOf(id)]]));
  const isBuilt = (id) => prerequisites.has(id) && typeOf(id) !== "test" && typeOf(id) !== "unit_test";
  const builtChildren = (id) => graph.childrenOf(id).filter(isBuilt);
  const rank = new Map(ids.map((id, index) => [id, index]));
  const unitTests = /* @__PURE__ */ new Map();
  for (const id of selected) {
    const parents = graph.parentsOf(id);
    if (typeOf(id) === "unit_test" && parents[0] !== void 0) unitTests.set(id, parents[0]);
    if (typeOf(id) !== "test") continue;
    for (const blocked of firstBelowAll(parents, builtChildren, rank)) prerequisites.get(blocked)?.push(id);
  }
  for (const [id, model] of unitTests) prerequisites.set(id, [...prerequisites.get(model) ?? []]);
  for (const [id, model] of unitTests) prerequisites.get(model)?.push(id);
  return prerequisites;
}
function firstBelowAll(parents, childrenOf, rank) {
  if (parents.length <= 1) return parents.flatMap(childrenOf);
  const above = new Map(parents.map((id) => [id, /* @__PURE__ */ new Set()]));
  const byRankDescending = (left, right) => (rank.get(right) ?? 0) - (rank.get(left) ?? 0);
  const frontier = [...parents].sort(byRankDescending);
  const found = [];
  for (let id = frontier.pop(); id !== void 0; id = frontier.pop()) {
    const reached = above.get(id) ?? /* @__PURE__ */ new Set();
    if (reached.size === parents.length) {
      found.push(id);
      continue;
    }
    if (parents.includes(id)) reached.add(id);
    for (const child of childrenOf(id)) {
      if (!above.has(child)) frontier.push(child);
      above.set(child, /* @__PURE__ */ new Set([...above.get(child) ?? [], ...reached]));
    }
    frontier.sort(byRankDescending);
  }
  return found;
}

export {
  buildOrder
};
