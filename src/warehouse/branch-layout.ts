import { relationOf } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import type { Branch } from "../postgres/marks.ts";
import { fitName, type RelationName, shortHash } from "../postgres/names.ts";

const longestSlug = 28;

/** The hash keeps `fix/tax` and `Fix-Tax` apart, and the branches of two projects that share a database. */
export function branchSchema(branch: Branch): string {
  return `${branchPrefix(branch.branch)}${shortHash(branchKey(branch))}`;
}

/** How the name of each schema of this branch starts, whoever checked it. */
export function branchPrefix(branch: string): string {
  const slug = branch
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .slice(0, longestSlug)
    .replace(/^_|_$/g, "");
  return `ci_${slug || "branch"}_`;
}

export function branchKey({ repository, project, branch, user }: Branch): string {
  return JSON.stringify([repository, project, branch, ...(user === undefined ? [] : [user])]);
}

export function isSameBranch(one: Branch, other: Branch): boolean {
  return branchKey(one) === branchKey(other);
}

/**
 * Gives each node a place under the branch's schema, whatever the project's own naming says. The layout mirrors
 * production's, one schema for each, so two nodes never collide here unless they would there.
 */
export function placeInBranch(
  nodes: readonly Node[],
  names: { readonly branch: string; readonly production: string },
  forProduction: Manifest,
): Map<string, RelationName> {
  const homeOf = (node: Node): RelationName => relationOf(forProduction.nodes[node.unique_id] ?? node);
  const schemas = new Map([
    [names.production, names.branch],
    [names.branch, names.branch],
  ]);
  for (const home of [...new Set(nodes.map((node) => homeOf(node).schema))].sort()) {
    if (schemas.has(home)) continue;
    const base = [names.production, names.branch].find((schema) => home.startsWith(`${schema}_`));
    const plain = fitName(`${names.branch}_${base === undefined ? home : home.slice(base.length + 1)}`);
    const taken = [...schemas.values()].includes(plain);
    schemas.set(home, taken ? fitName(plain, `_${shortHash(home)}`) : plain);
  }
  return new Map(
    nodes.map((node) => {
      const { schema, name } = homeOf(node);
      return [node.unique_id, { schema: schemas.get(schema) ?? names.branch, name }];
    }),
  );
}
