import { hasRelation } from "../engine/job.ts";
import { relationOf } from "../engine/relations.ts";
import type { Manifest } from "../manifest/types.ts";
import { findRelations, type Relation } from "../postgres/catalog.ts";
import type { Connection } from "../postgres/connection.ts";
import { qualified, type RelationName } from "../postgres/names.ts";

export type LeftBehind = Relation & { readonly node: string };

/** The relations that the state's nodes have in production, and that no node of `manifest` builds any more. */
export async function findLeftBehind(
  connection: Connection,
  manifest: Manifest,
  state: Manifest | undefined,
): Promise<LeftBehind[]> {
  const owned = (from: Manifest | undefined): Map<string, RelationName & { node: string }> =>
    new Map(
      Object.values(from?.nodes ?? {})
        .filter(hasRelation)
        .map((node) => [qualified(relationOf(node)), { ...relationOf(node), node: node.unique_id }]),
    );
  const [current, earlier] = [owned(manifest), owned(state)];
  const abandoned = [...earlier].flatMap(([name, relation]) => (current.has(name) ? [] : [relation]));
  const existing = abandoned.length === 0 ? [] : await findRelations(connection, abandoned);
  return existing.map((relation) => ({ ...relation, node: earlier.get(qualified(relation))?.node ?? "" }));
}
