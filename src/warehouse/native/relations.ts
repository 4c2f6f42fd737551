import { isPlaced, relationOf } from "../../manifest/node.ts";
import type { Manifest } from "../../manifest/types.ts";
import type { Graph } from "../../plan/graph.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";

/** Where a `ref` or `source` finds an id. Undefined means where the manifest says. */
export type Locate = (id: string) => RelationName | undefined;

/** `current` says where a relation that a template names outright is, if it has been built elsewhere. */
export type Names = {
  readonly locate: Locate;
  readonly current?: ((relation: RelationName) => RelationName | Promise<RelationName>) | undefined;
};

export const asInManifest: Names = { locate: () => undefined };

/** A source that names a node's own relation is found wherever that node is. */
export function followingSources(graph: Graph, placed: Locate, otherwise?: Locate): Locate {
  return (id) => placed(graph.nodeBehind(id) ?? id) ?? otherwise?.(id);
}

/** Finds a node in the first of these manifests that gives it a relation. */
export function deferringTo(...manifests: readonly (Manifest | undefined)[]): Locate {
  return (id) => {
    const node = manifests
      .map((manifest) => manifest?.nodes[id])
      .find((found) => found && found.config.materialized !== "ephemeral");
    return node && relationOf(node);
  };
}

/** The qualified names of all that a manifest builds. */
export function relationsOf(manifest: Manifest | undefined): Set<string> {
  return new Set(
    Object.values(manifest?.nodes ?? {})
      .filter(isPlaced)
      .map(relationOf)
      .map(qualified),
  );
}
