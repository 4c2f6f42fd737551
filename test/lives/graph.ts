import type { Node, Project } from "./life.ts";

export const nodeOf = ({ nodes }: Project, key: string | undefined): Node | undefined =>
  nodes.find((node) => node.key === key);

/** Sources too. */
export const inputsOf = ({ from, joins }: Node): string[] => [from, joins].filter((key) => key !== undefined);

/** These keys, and those of all nodes that read them, however indirectly. */
export function atOrBelow({ nodes }: Project, keys: Iterable<string>): Set<string> {
  const found = new Set(keys);
  for (const node of nodes) if (inputsOf(node).some((key) => found.has(key))) found.add(node.key);
  return found;
}

export function atOrAbove({ nodes }: Project, keys: Iterable<string>): Set<string> {
  const found = new Set(keys);
  for (const node of nodes.toReversed()) if (found.has(node.key)) for (const key of inputsOf(node)) found.add(key);
  return found;
}

/** The nodes that a query of these keys touches: they, and what is behind the views and ephemeral models among them. */
export function readThrough(project: Project, keys: readonly string[]): Node[] {
  return keys.flatMap((key) => {
    const node = nodeOf(project, key);
    if (!node) return [];
    return node.kind === "view" || node.kind === "ephemeral" ? [node, ...readThrough(project, inputsOf(node))] : node;
  });
}
