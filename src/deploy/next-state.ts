// The state to publish after a deploy. It must never describe as deployed what production does not hold.

import { stateFormat } from "../manifest/format.ts";
import type { Extras, Manifest, Node, SourceFreshness } from "../manifest/types.ts";
import { hasRelation, type Job } from "../warehouse/native/job.ts";

type Plan = Pick<Job["plan"], "graph" | "changed">;

export function nextManifest(
  manifest: Manifest,
  previous: Manifest | undefined,
  {
    plan,
    built,
    extras,
  }: {
    plan: Plan;
    built: ReadonlySet<string>;
    extras: Pick<Extras, "deployed_by" | "engine" | "deploy_id" | "commit" | "commit_time">;
  },
): Manifest & { slim_ci: Extras } {
  const pending = undeployed(manifest, plan, built);
  const next = { ...manifest, nodes: { ...manifest.nodes }, unit_tests: { ...manifest.unit_tests } };
  // dbt's own --defer and state:modified know nothing of `pending`, so they get the entry that production matches.
  for (const id of pending) {
    keepOldEntry(next.nodes, previous?.nodes, id);
    keepOldEntry(next.unit_tests, previous?.unit_tests, id);
  }
  return { ...next, slim_ci: { format: stateFormat, ...manifest.slim_ci, ...extras, pending } };
}

/** A source advances only if all that is built from it was rebuilt: otherwise its new rows would never count as new. */
export function nextSources(
  measured: SourceFreshness,
  previous: SourceFreshness | undefined,
  { manifest, plan, built }: { manifest: Manifest; plan: Plan; built: ReadonlySet<string> },
): SourceFreshness {
  const unbuilt = Object.values(manifest.nodes).filter((node) => isBuildable(node) && !built.has(node.unique_id));
  const heldBack = plan.graph.ancestors(unbuilt.map(({ unique_id }) => unique_id));
  return {
    ...measured,
    results: [
      ...measured.results.filter(({ unique_id }) => !heldBack.has(unique_id)),
      ...(previous?.results.filter(({ unique_id }) => heldBack.has(unique_id)) ?? []),
    ],
  };
}

function undeployed(manifest: Manifest, { graph, changed }: Plan, built: ReadonlySet<string>): string[] {
  const hasTable = (id: string): boolean => manifest.nodes[id] !== undefined && isBuildable(manifest.nodes[id]);
  const isTest = (id: string): boolean => manifest.nodes[id]?.resource_type === "test" || id in manifest.unit_tests;
  const outdated = [
    ...[...changed.keys()].filter((id) => hasTable(id) || isTest(id)),
    ...[...graph.descendants(changed.keys())].filter(hasTable),
  ];
  return [...new Set(outdated)].filter((id) => !built.has(id)).sort();
}

/** As in dbt, an empty file is never built. */
function isBuildable(node: Node): boolean {
  return hasRelation(node) && (node.resource_type === "seed" || node.raw_code.trim() !== "");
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
