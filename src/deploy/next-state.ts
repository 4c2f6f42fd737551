// The state to publish after a deploy. It must never describe as deployed what production does not hold.

import { stateFormat } from "../manifest/format.ts";
import { hasRelation, keepsHistory } from "../manifest/node.ts";
import type { Extras, Manifest, Node, SourceFreshness } from "../manifest/types.ts";
import { Graph } from "../plan/graph.ts";
import type { Plan } from "../plan/plan.ts";
import { accumulates } from "../plan/predecessors.ts";
import { RowReaders } from "../plan/row-readers.ts";
import type { Promotion } from "../warehouse/warehouse.ts";

export function nextManifest(
  plan: Plan,
  built: ReadonlySet<string>,
  extras: Omit<Extras, "format">,
): Manifest & { slim_ci: Extras } {
  const { proposedForProduction: manifest, deployed: previous } = plan;
  const pending = undeployed(plan, built);
  const next = { ...manifest, nodes: { ...manifest.nodes }, unit_tests: { ...manifest.unit_tests } };
  // dbt's own --defer and state:modified know nothing of `pending`, so they get the entry that production matches.
  for (const id of pending) {
    keepOldEntry(next.nodes, previous?.nodes, id);
    keepOldEntry(next.unit_tests, previous?.unit_tests, id);
    // The deploy that builds a renamed node has to find the history of its old self.
    const old = plan.predecessors.get(id)?.node;
    if (old && accumulates(old)) next.nodes[old.unique_id] ??= old;
  }
  return { ...next, slim_ci: { format: stateFormat, ...manifest.slim_ci, ...extras, pending } };
}

/** A table with history keeps its columns when its code stops naming them, so the state has to remember. */
export function formerPivots({
  proposedForProduction: next,
  deployed,
  affected,
  predecessors,
}: Plan): Extras["former_pivots"] {
  if (!deployed) return undefined;
  const [before, now] = [new RowReaders([deployed]), new RowReaders([next])];
  const known = new Set(deployed.slim_ci?.former_pivots);
  const ids = [...new Set([...known, ...affected])].filter((id) => {
    const node = next.nodes[id];
    if (!node || !keepsHistory(node)) return false;
    return before.hasPivotColumns(predecessors.get(id)?.node.unique_id ?? id) && !now.hasPivotColumns(id);
  });
  return ids.length > 0 ? ids.sort() : undefined;
}

/** An old record is safe to keep: if a table has changed since, its fingerprint just no longer matches. */
export function nextRecords({ proposed, deployed }: Plan, { builtFrom }: Promotion): Extras["built_from"] {
  const records = Object.entries({ ...deployed?.slim_ci?.built_from, ...builtFrom }).filter(
    ([id, record]) => id in proposed.nodes && Object.keys(record).length > 0,
  );
  return records.length > 0 ? Object.fromEntries(records) : undefined;
}

/**
 * A source advances only if all that is built from it was rebuilt: otherwise its new rows would never count as new.
 * While a change is held back, that goes for production's code too, since the change may be reverted.
 */
export function nextSources(
  measured: SourceFreshness,
  previous: SourceFreshness | undefined,
  plan: Plan,
  { built, skipped, includesCode }: Pick<Promotion, "built" | "skipped" | "includesCode">,
): SourceFreshness {
  const unbuilt = ({ nodes }: Manifest): string[] =>
    Object.values(nodes).flatMap((node) =>
      isBuildable(node) && (!built.has(node.unique_id) || skipped?.has(node.unique_id)) ? node.unique_id : [],
    );
  const heldBack = new Set([
    ...plan.graph.ancestors(unbuilt(plan.proposedForProduction)),
    ...(plan.deployed && !includesCode ? new Graph(plan.deployed).ancestors(unbuilt(plan.deployed)) : []),
  ]);
  return {
    ...measured,
    results: [
      ...measured.results.filter(({ unique_id }) => !heldBack.has(unique_id)),
      ...(previous?.results.filter(({ unique_id }) => heldBack.has(unique_id)) ?? []),
    ],
  };
}

function undeployed(
  { proposedForProduction: manifest, affected, changed }: Plan,
  built: ReadonlySet<string>,
): string[] {
  const hasTable = (id: string): boolean => manifest.nodes[id] !== undefined && isBuildable(manifest.nodes[id]);
  const isTest = (id: string): boolean => manifest.nodes[id]?.resource_type === "test" || id in manifest.unit_tests;
  return [...affected].filter((id) => !built.has(id) && (hasTable(id) || (changed.has(id) && isTest(id)))).sort();
}

/** As in dbt, an empty file is never built. */
export function isBuildable(node: Node): boolean {
  return (
    (hasRelation(node) || node.resource_type === "function") &&
    (node.resource_type === "seed" || node.raw_code.trim() !== "")
  );
}

function keepOldEntry<Entry>(
  entries: Record<string, Entry>,
  previous: Record<string, Entry> | undefined,
  id: string,
): void {
  const old = previous?.[id];
  if (old) entries[id] = old;
  else delete entries[id];
}
