import { hasRelation } from "../manifest/node.ts";
import type { Manifest, Node, Source } from "../manifest/types.ts";
import { declaredParents, type Member, membersOf } from "./members.ts";
import { cycleLabels, type Neighbours, neighboursFirst, reach } from "./walk.ts";

/** Who reads whom. A source that names a node's own relation is that node's child. */
export class Graph {
  readonly members: ReadonlyMap<string, Member>;
  readonly #parents = new Map<string, string[]>();
  readonly #children = new Map<string, string[]>();
  #ranks: ReadonlyMap<string, number> | undefined;

  /** Sources are matched to nodes as the production target names them. */
  constructor(manifest: Manifest, forProduction: Manifest = manifest) {
    this.members = membersOf(manifest);
    for (const id of this.members.keys()) {
      this.#parents.set(id, []);
      this.#children.set(id, []);
    }
    for (const [id, member] of this.members) {
      for (const parent of new Set(declaredParents(member))) if (this.members.has(parent)) this.#link(parent, id);
    }
    this.#linkSources(sourcesOnNodes(forProduction).filter((pair) => pair.every((id) => this.members.has(id))));
  }

  readonly parentsOf: Neighbours = (id) => this.#parents.get(id) ?? [];
  readonly childrenOf: Neighbours = (id) => this.#children.get(id) ?? [];

  /** Holds one of `ids` only if it is an ancestor of another. */
  ancestors(ids: Iterable<string>, depth?: number): Set<string> {
    return new Set(reach(ids, this.parentsOf, depth).keys());
  }

  /** Holds one of `ids` only if it is a descendant of another. */
  descendants(ids: Iterable<string>, depth?: number): Set<string> {
    return new Set(reach(ids, this.childrenOf, depth).keys());
  }

  /** What a failed test holds back in dbt: all that is below everything that it reads. */
  guardedBy(testId: string): string[] {
    const [first = [], ...others] = this.parentsOf(testId).map((parent) => this.descendants([parent]));
    return [...first].filter((id) => others.every((below) => below.has(id)));
  }

  /** Each id after its ancestors, however distant. The order does not depend on that of the input or the manifest. */
  parentsFirst(ids: Iterable<string>): string[] {
    this.#ranks ??= new Map(neighboursFirst([...this.members.keys()].sort(), this.parentsOf).map((id, at) => [id, at]));
    const ranks = this.#ranks;
    return [...ids].sort((left, right) => (ranks.get(left) ?? -1) - (ranks.get(right) ?? -1));
  }

  /** The model, seed or snapshot whose relation this source names. */
  nodeBehind(sourceId: string): string | undefined {
    return this.members.get(sourceId)?.resource_type === "source" ? this.parentsOf(sourceId)[0] : undefined;
  }

  #link(parent: string, child: string): void {
    this.#parents.get(child)?.push(parent);
    this.#children.get(parent)?.push(child);
  }

  /** Leaves out a link that would close a cycle, as when a model reads its own last build through a source. */
  #linkSources(pairs: readonly (readonly [source: string, node: string])[]): void {
    if (pairs.length === 0) return;
    const parents = new Map(this.#parents);
    const children = new Map(this.#children);
    for (const [, node] of pairs) children.set(node, [...this.childrenOf(node)]);
    for (const [source, node] of pairs) {
      parents.set(source, [node]);
      children.get(node)?.push(source);
    }
    // Only a path within one would-be cycle can lead from a source back to its node, which keeps each search small.
    const labels = cycleLabels(
      this.members.keys(),
      (id) => parents.get(id) ?? [],
      (id) => children.get(id) ?? [],
    );
    const withinCycle: Neighbours = (id) => this.childrenOf(id).filter((child) => labels.get(child) === labels.get(id));
    for (const [source, node] of pairs) if (!reach([source], withinCycle).has(node)) this.#link(node, source);
  }
}

export function sourcesOnNodes({ nodes, sources }: Manifest): [source: string, node: string][] {
  const owners = new Map<string, string>();
  for (const [id, node] of Object.entries(nodes)) if (hasRelation(node)) owners.set(relationKey(node, node.alias), id);
  return Object.entries(sources).flatMap(([id, source]) => {
    const owner = owners.get(relationKey(source, source.identifier));
    return owner === undefined ? [] : [[id, owner]];
  });
}

/** The database ignores the case of a name that is not quoted. */
function relationKey({ database, schema, relation_name }: Node | Source, name: string): string {
  const isQuoted = (part: string): boolean => relation_name?.includes(`"${part}"`) ?? true;
  return [database ?? "", schema, name].map((part) => (isQuoted(part) ? part : part.toLowerCase())).join("\0");
}
