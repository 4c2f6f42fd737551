import { addressOf } from "../manifest/address.ts";
import { isPlaced, relationOf } from "../manifest/node.ts";
import type { Extras, Manifest, Node } from "../manifest/types.ts";
import type { Plan } from "../plan/plan.ts";
import { display, qualified } from "../postgres/names.ts";
import type { Emit } from "../report/events.ts";
import type { LeftBehind } from "../report/types.ts";
import type { Catalog, Warehouse } from "../warehouse/warehouse.ts";

type Orphan = NonNullable<Extras["left_behind"]>[number];

export function orphanOf(node: Node): Orphan {
  return { ...relationOf(node), node: node.unique_id, database: node.database, oid: "" };
}

/** What nodes that were deleted, disabled or moved have left in production, now or at an earlier deploy. */
export async function findOrphans(catalog: Catalog, next: Manifest, deployed: Manifest | undefined): Promise<Orphan[]> {
  // A model that was turned into a source is still in use.
  const used = [...Object.values(next.nodes).filter(isPlaced), ...Object.values(next.sources)];
  // An older state names no database, so its orphan may be in any.
  const inUse = new Set(used.flatMap((each) => [addressOf(next, each), addressOf(next, relationOf(each))]));
  const built = Object.values(deployed?.nodes ?? {})
    .filter(isPlaced)
    .map(orphanOf);
  const known = new Map(
    [...(deployed?.slim_ci?.left_behind ?? []), ...built].map((each) => [addressOf(next, each), each]),
  );
  const candidates = [...known].flatMap(([address, each]) => (inUse.has(address) ? [] : each));
  const orphans: Orphan[] = [];
  for (const database of new Set(candidates.map((each) => each.database))) {
    const byName = new Map(
      candidates.filter((each) => each.database === database).map((each) => [qualified(each), each]),
    );
    for (const found of await catalog.findRelations([...byName.values()])) {
      const recorded = byName.get(qualified(found));
      if (recorded && (!recorded.oid || !found.oid || recorded.oid === found.oid))
        orphans.push({ ...recorded, oid: found.oid || recorded.oid });
    }
  }
  return orphans;
}

/** With its database, if it could be taken for a relation that is in use in another. */
function nameOf({ proposedForProduction: { nodes, sources } }: Plan, orphan: Orphan): string {
  const name = display(orphan);
  const used = [...Object.values(nodes).filter(isPlaced), ...Object.values(sources)];
  const hasNamesake = used.some((each) => display(relationOf(each)).toLowerCase() === name.toLowerCase());
  return hasNamesake && orphan.database ? `${orphan.database}.${name}` : name;
}

/** Of the orphans that a deploy `found`, names those that it dropped, and lists those `left` if the state lists others. */
export function reportOrphans(
  emit: Emit,
  plan: Plan,
  { found, left }: { found: readonly Orphan[]; left: readonly Orphan[] },
): void {
  const { deployed, proposedForProduction: next } = plan;
  const addresses = (orphans: readonly Orphan[]): Set<string> => new Set(orphans.map((each) => addressOf(next, each)));
  const [earlier, now] = [addresses(deployed?.slim_ci?.left_behind ?? []), addresses(left)];
  const isSame = now.size === earlier.size && [...now].every((address) => earlier.has(address));
  if (!isSame || left.length === 0)
    emit({ kind: "facts", leftBehind: left.map((each) => ({ node: each.node, relation: nameOf(plan, each) })) });
  reportLeftFunctions(emit, plan);
  for (const orphan of found.filter((each) => !now.has(addressOf(next, each))))
    emit({ kind: "note", node: orphan.node, reason: { kind: "dropped", relation: nameOf(plan, orphan) } });
}

/** The state does not remember a function that is gone from the project, so it is named only once. */
function reportLeftFunctions(emit: Emit, { proposed, deployed }: Plan): void {
  const functionsOf = (manifest: Manifest | undefined): string[] =>
    Object.values(manifest?.nodes ?? {}).flatMap((node) =>
      node.resource_type === "function" ? display(relationOf(node)) : [],
    );
  const kept = new Set(functionsOf(proposed));
  for (const name of functionsOf(deployed).filter((each) => !kept.has(each))) {
    emit({ kind: "note", reason: { kind: "function-left", name } });
  }
}

/** The orphans that this pull request makes, each with the views outside the project that will go on reading it. */
export async function newlyLeftBehind(
  warehouse: Warehouse,
  plan: Plan,
  orphans: readonly Orphan[],
): Promise<LeftBehind[]> {
  const { deployed, proposedForProduction: next } = plan;
  const earlier = new Set(deployed?.slim_ci?.left_behind?.map((each) => addressOf(next, each)));
  const fresh = orphans.filter((each) => !earlier.has(addressOf(next, each)));
  const nodes = fresh.length > 0 ? Object.values(deployed?.nodes ?? {}) : [];
  const own = new Set(nodes.filter(isPlaced).map(relationOf).map(qualified));
  const left: LeftBehind[] = [];
  for (const orphan of fresh) {
    const frozen = new Set([orphan.oid]);
    const readers: string[] = [];
    for (const view of (await warehouse.viewsOn?.(orphan)) ?? []) {
      if (own.has(qualified(view)) || !view.reads.some((oid) => frozen.has(oid))) continue;
      frozen.add(view.oid);
      readers.push(display(view));
    }
    left.push({ node: orphan.node, relation: nameOf(plan, orphan), readers: readers.length > 0 ? readers : undefined });
  }
  return left;
}
