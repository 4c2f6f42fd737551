import type { Graph } from "../graph.ts";
import { labelOf, type Member } from "../members.ts";
import type { Comparison } from "./compare.ts";

/** A function is part of its callers' code, though their SQL shows only its name. */
export function withCallers(comparison: Comparison, graph: Graph): Comparison {
  const modified = new Map(comparison.modified);
  for (const id of new Set([...modified.keys(), ...graph.descendants(modified.keys())])) {
    if (graph.members.get(id)?.resource_type !== "function") continue;
    const name = labelOf(graph.members.get(id) as Member);
    const reason = comparison.modified.has(id) ? `function ${name} changed` : `the change reaches function ${name}`;
    for (const caller of graph.childrenOf(id)) modified.set(caller, [...(modified.get(caller) ?? []), { reason }]);
  }
  return { ...comparison, modified };
}
