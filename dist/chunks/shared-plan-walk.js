import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/plan/walk.ts
function reach(starts, next, depth = Infinity) {
  const origins = /* @__PURE__ */ new Map();
  let layer = Array.from(starts, (id) => [id, id]);
  for (let step = 0; step < depth && layer.length > 0; step++) {
    const nextLayer = [];
    for (const [id, origin] of layer) {
      for (const neighbour of next(id)) {
        if (origins.has(neighbour)) continue;
        origins.set(neighbour, origin);
        nextLayer.push([neighbour, origin]);
      }
    }
    layer = nextLayer;
  }
  return origins;
}
function neighboursFirst(starts, next) {
  const order = [];
  const seen = /* @__PURE__ */ new Set();
  for (const start of starts) {
    if (seen.has(start)) continue;
    seen.add(start);
    const path = [{ id: start, visited: 0 }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const neighbour = next(top.id)[top.visited++];
      if (neighbour === void 0) {
        order.push(top.id);
        path.pop();
      } else if (!seen.has(neighbour)) {
        seen.add(neighbour);
        path.push({ id: neighbour, visited: 0 });
      }
    }
  }
  return order;
}
function cycleLabels(ids, parents, children) {
  const labels = /* @__PURE__ */ new Map();
  const unlabelledChildren = (id) => children(id).filter((child) => !labels.has(child));
  for (const root of neighboursFirst(ids, parents).reverse()) {
    if (labels.has(root)) continue;
    labels.set(root, root);
    for (const id of reach([root], unlabelledChildren).keys()) labels.set(id, root);
  }
  return labels;
}

export {
  reach,
  neighboursFirst,
  cycleLabels
};
