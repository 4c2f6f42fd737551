import type { Graph } from "./graph.ts";

/** For each id, what has to succeed first. Ids that are not selected are in it too, to pass the order on. */
export type Prerequisites = ReadonlyMap<string, readonly string[]>;

/**
 * The order of `dbt build`: parents first; a model after its unit tests; and a node after each selected test
 * whose parents are all among its ancestors, so that a failed test skips what would be built on bad data.
 */
export function buildOrder(graph: Graph, selected: readonly string[]): Prerequisites {
  const ids = graph.parentsFirst(new Set([...selected, ...graph.ancestors(selected)]));
  const typeOf = (id: string): string | undefined => graph.members.get(id)?.resource_type;
  const prerequisites = new Map(ids.map((id) => [id, [...graph.parentsOf(id)]]));
  const isBuilt = (id: string): boolean => prerequisites.has(id) && typeOf(id) !== "test" && typeOf(id) !== "unit_test";
  const builtChildren = (id: string): string[] => graph.childrenOf(id).filter(isBuilt);
  const rank = new Map(ids.map((id, index) => [id, index]));

  const unitTests = new Map<string, string>();
  for (const id of selected) {
    const parents = graph.parentsOf(id);
    if (typeOf(id) === "unit_test" && parents[0] !== undefined) unitTests.set(id, parents[0]);
    if (typeOf(id) !== "test") continue;
    for (const blocked of firstBelowAll(parents, builtChildren, rank)) prerequisites.get(blocked)?.push(id);
  }
  for (const [id, model] of unitTests) prerequisites.set(id, [...(prerequisites.get(model) ?? [])]);
  for (const [id, model] of unitTests) prerequisites.get(model)?.push(id);
  return prerequisites;
}

/** The highest nodes that descend from every one of `parents`. The search stops at each, since the rest follows. */
function firstBelowAll(
  parents: readonly string[],
  childrenOf: (id: string) => readonly string[],
  rank: ReadonlyMap<string, number>,
): readonly string[] {
  if (parents.length <= 1) return parents.flatMap(childrenOf);
  const above = new Map<string, Set<string>>(parents.map((id) => [id, new Set()]));
  const byRankDescending = (left: string, right: string): number => (rank.get(right) ?? 0) - (rank.get(left) ?? 0);
  const frontier = [...parents].sort(byRankDescending);
  const found: string[] = [];
  for (let id = frontier.pop(); id !== undefined; id = frontier.pop()) {
    const reached = above.get(id) ?? new Set();
    if (reached.size === parents.length) {
      found.push(id);
      continue;
    }
    if (parents.includes(id)) reached.add(id);
    for (const child of childrenOf(id)) {
      if (!above.has(child)) frontier.push(child);
      above.set(child, new Set([...(above.get(child) ?? []), ...reached]));
    }
    frontier.sort(byRankDescending);
  }
  return found;
}
