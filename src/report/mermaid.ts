import type { Lineage } from "./types.ts";
import { nodeName, plural, withCommas } from "./wording.ts";

/** Mermaid refuses 500 edges or 50,000 characters, and a graph in a comment is unreadable long before that. */
const mostNodes = 24;
const mostEdges = 48;
const longestLabel = 40;
/** A longer chain would be shrunk to the width of the comment, so it runs downwards. */
const mostSideBySide = 6;
/** So that a change to many nodes still shows what some of them reach. */
const mostStarts = 8;

const roles = {
  changed: { legend: "🟧 changed", style: "fill:#ffd8a8,stroke:#bc4c00,stroke-width:2px,color:#1f2328" },
  rebuilt: { legend: "🟦 rebuilt", style: "fill:#cfe8ff,stroke:#0969da,color:#1f2328" },
  unaffected: { legend: "🟩 not affected", style: "fill:#dafbe1,stroke:#1a7f37,color:#1f2328" },
  deferred: {
    legend: "⬜ read from production",
    style: "fill:#f6f8fa,stroke:#818b98,stroke-dasharray:4,color:#59636e",
  },
} as const;

/** A Mermaid block and its legend. Empty where there is no edge to draw. */
export function renderGraph(lineage: Lineage): string {
  const kept = nearestToChanges(lineage);
  const nodes = lineage.nodes.filter(({ id }) => kept.has(id));
  const keys = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const edges = lineage.edges.filter((edge) => edge.every((id) => kept.has(id)));
  if (edges.length === 0) return "";

  const used = Object.entries(roles).filter(([name]) => nodes.some(({ role }) => role === name));
  const legend = [
    ...used.map(([, role]) => role.legend),
    nodes.length < lineage.nodes.length &&
      `the ${nodes.length} of ${withCommas(lineage.nodes.length)} nodes nearest to the change`,
    edges.length > mostEdges && `${plural(edges.length - mostEdges, "arrow")} left out`,
  ];
  return [
    "```mermaid",
    `flowchart ${depth(edges) > mostSideBySide ? "TD" : "LR"}`,
    ...nodes.map(({ id, role }) => `  ${keys.get(id)}["${label(id)}"]:::${role}`),
    ...edges.slice(0, mostEdges).map(([parent, child]) => `  ${keys.get(parent)} --> ${keys.get(child)}`),
    ...used.map(([name, { style }]) => `  classDef ${name} ${style}`),
    "```",
    "",
    `<sub>${legend.filter(Boolean).join(" · ")}</sub>`,
  ].join("\n");
}

/** Grows outwards from the first changed nodes, taking one neighbour of each in turn so that no hub fills the graph. */
function nearestToChanges({ nodes, edges }: Lineage): Set<string> {
  const neighbours = new Map(nodes.map(({ id }): [string, string[]] => [id, []]));
  for (const [parent, child] of edges) neighbours.get(parent)?.push(child);
  for (const [parent, child] of edges) neighbours.get(child)?.push(parent);
  const withRole = (wanted: string): string[] => nodes.filter(({ role }) => role === wanted).map(({ id }) => id);
  const changed = withRole("changed");
  const starts = [...changed, ...withRole("rebuilt"), ...withRole("unaffected")];

  const kept = new Set(changed.slice(0, mostStarts));
  const firstNew = (ids: readonly string[] = []): string[] => ids.filter((id) => !kept.has(id)).slice(0, 1);
  while (kept.size < mostNodes) {
    const around = [...kept].flatMap((id) => firstNew(neighbours.get(id)));
    const next = around.length > 0 ? around : firstNew(starts);
    if (next.length === 0) break;
    for (const id of next) if (kept.size < mostNodes) kept.add(id);
  }
  return kept;
}

/** The number of nodes in the longest chain. Edges come parents first. */
function depth(edges: Lineage["edges"]): number {
  const depths = new Map<string, number>();
  for (const [parent, child] of edges)
    depths.set(child, Math.max(depths.get(child) ?? 1, (depths.get(parent) ?? 1) + 1));
  return Math.max(...depths.values());
}

/** Anything but letters, digits and an underscore between them becomes Mermaid's entity code, which is only ever text. */
function label(id: string): string {
  const characters = [...nodeName(id)];
  const name = characters.length > longestLabel ? [...characters.slice(0, longestLabel - 1), "…"] : characters;
  return name
    .join("")
    .replace(/\p{C}/gu, "\ufffd")
    .replace(/[^\p{L}\p{N}_]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, (mark) => `#${mark.codePointAt(0)};`);
}
