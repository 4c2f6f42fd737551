import type { Manifest, Node, Source } from "../../manifest/types.ts";
import type { Graph } from "../../plan/graph.ts";
import type { RelationName } from "../../postgres/names.ts";
import { foldCase } from "../../sql/tokens.ts";

/** Where a `ref` or `source` finds an id. Undefined means where the manifest says. */
export type Locate = (id: string) => RelationName | undefined;

/** The name that the catalog stores, which for a part that the project does not quote is in lower case. */
export function relationOf(node: Node | Source): RelationName {
  const name = node.resource_type === "source" ? node.identifier : node.alias;
  const written = node.relation_name;
  if (written === null) return { schema: node.schema, name };
  const quotesName = written.endsWith('"');
  const quotesSchema = quotesName
    ? written.includes('"."') && !written.includes(`.${node.schema}."`)
    : written.includes(`${node.schema}".`);
  return { schema: quotesSchema ? node.schema : foldCase(node.schema), name: quotesName ? name : foldCase(name) };
}

/** A source that names a node's own relation is found wherever that node is. */
export function followingSources(graph: Graph, placed: ReadonlyMap<string, RelationName>, otherwise?: Locate): Locate {
  return (id) => placed.get(graph.nodeBehind(id) ?? id) ?? otherwise?.(id);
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
