import { hasRelation } from "../engine/job.ts";
import { relationOf } from "../engine/relations.ts";
import type { Extras, Manifest } from "../manifest/types.ts";
import { findRelations } from "../postgres/catalog.ts";
import type { Connection } from "../postgres/connection.ts";
import { qualified } from "../postgres/names.ts";

export type LeftBehind = NonNullable<Extras["left_behind"]>[number];

/** What nodes that were deleted, disabled or moved have left in production, now or at an earlier deploy. */
export async function findLeftBehind(
  connection: Connection,
  manifest: Manifest,
  state: Manifest | undefined,
): Promise<LeftBehind[]> {
  // A model that was turned into a source is still in use.
  const inUse = new Set(
    [...Object.values(manifest.nodes).filter(hasRelation), ...Object.values(manifest.sources)]
      .map(relationOf)
      .map(qualified),
  );
  const candidates = [
    ...(state?.slim_ci?.left_behind ?? []),
    ...Object.values(state?.nodes ?? {})
      .filter(hasRelation)
      .map((node) => ({ ...relationOf(node), node: node.unique_id, oid: undefined })),
  ].filter((relation) => !inUse.has(qualified(relation)));
  const byName = new Map(candidates.map((relation) => [qualified(relation), relation]));
  const existing = candidates.length === 0 ? [] : await findRelations(connection, [...byName.values()]);
  return existing.flatMap(({ schema, name, oid }) => {
    const { node = "", oid: recorded = oid } = byName.get(qualified({ schema, name })) ?? {};
    return recorded === oid ? [{ node, schema, name, oid }] : [];
  });
}
