import type { Extras, Manifest } from "../manifest/types.ts";
import { findRelations } from "../postgres/catalog.ts";
import type { Connection } from "../postgres/connection.ts";
import { qualified } from "../postgres/names.ts";
import { hasRelation } from "../warehouse/native/job.ts";
import { relationOf } from "../warehouse/native/relations.ts";

export type LeftBehind = NonNullable<Extras["left_behind"]>[number];

/** What the state's nodes built, and `manifest` has no use for. It may no longer exist. */
export function abandonedRelations(
  manifest: Manifest,
  state: Manifest | undefined,
): (Omit<LeftBehind, "oid"> & { oid?: string })[] {
  // A model that was turned into a source is still in use.
  const inUse = new Set(
    [...Object.values(manifest.nodes).filter(hasRelation), ...Object.values(manifest.sources)]
      .map(relationOf)
      .map(qualified),
  );
  const built = Object.values(state?.nodes ?? {})
    .filter(hasRelation)
    .map((node) => ({ ...relationOf(node), node: node.unique_id }));
  return [...(state?.slim_ci?.left_behind ?? []), ...built].filter((relation) => !inUse.has(qualified(relation)));
}

/** What nodes that were deleted, disabled or moved have left in production, now or at an earlier deploy. */
export async function findLeftBehind(
  connection: Connection,
  manifest: Manifest,
  state: Manifest | undefined,
): Promise<LeftBehind[]> {
  const candidates = abandonedRelations(manifest, state);
  const byName = new Map(candidates.map((relation) => [qualified(relation), relation]));
  const existing = candidates.length === 0 ? [] : await findRelations(connection, [...byName.values()]);
  return existing.flatMap(({ schema, name, oid }) => {
    const { node = "", oid: recorded = oid } = byName.get(qualified({ schema, name })) ?? {};
    return recorded === oid ? [{ node, schema, name, oid }] : [];
  });
}
