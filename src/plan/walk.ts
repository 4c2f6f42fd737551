// Graph walks. None recurses, since a chain of models can be deeper than the stack.

export type Neighbours = (id: string) => readonly string[];

/** Each id within `depth` steps of a start, nearest first, with the start nearest to it. */
export function reach(starts: Iterable<string>, next: Neighbours, depth = Infinity): Map<string, string> {
  const origins = new Map<string, string>();
  let layer = Array.from(starts, (id): [string, string] => [id, id]);
  for (let step = 0; step < depth && layer.length > 0; step++) {
    const nextLayer: [string, string][] = [];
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

/** The starts and all that they reach, each after its neighbours unless a cycle prevents it. */
export function neighboursFirst(starts: Iterable<string>, next: Neighbours): string[] {
  const order: string[] = [];
  const seen = new Set<string>();
  for (const start of starts) {
    if (seen.has(start)) continue;
    seen.add(start);
    const path = [{ id: start, visited: 0 }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const neighbour = next(top.id)[top.visited++];
      if (neighbour === undefined) {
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

/** Gives ids the same label exactly when they share a cycle (Kosaraju's algorithm). */
export function cycleLabels(ids: Iterable<string>, parents: Neighbours, children: Neighbours): Map<string, string> {
  const labels = new Map<string, string>();
  const unlabelledChildren: Neighbours = (id) => children(id).filter((child) => !labels.has(child));
  for (const root of neighboursFirst(ids, parents).reverse()) {
    if (labels.has(root)) continue;
    labels.set(root, root);
    for (const id of reach([root], unlabelledChildren).keys()) labels.set(id, root);
  }
  return labels;
}
