// A CI job seldom has production's environment variables. What differs only through them is no part of the change.
import type { Manifest } from "../../manifest/types.ts";
import { labelOf, type Member } from "../members.ts";
import { listed } from "../phrases.ts";
import type { Comparison } from "./compare.ts";
import { differingKeys, same } from "./same.ts";

export function withoutEnvironment(comparison: Comparison, old: Manifest, current: Manifest): Comparison {
  const modified = new Map(comparison.modified);
  const names: string[] = [];
  for (const [id, differences] of comparison.modified) {
    const isRendered = differences.every(({ aspect }) => aspect === "configs" || aspect === "relation");
    if (!isRendered || !isWrittenAlike(id, old, current)) continue;
    modified.delete(id);
    names.push(labelOf((current.nodes[id] ?? current.sources[id]) as Member));
  }
  if (names.length === 0) return comparison;
  const note = `Not counted as changed, since only an environment variable differs from production's: ${listed(names)}.`;
  return { ...comparison, modified, notes: [...comparison.notes, note] };
}

function isWrittenAlike(id: string, old: Manifest, current: Manifest): boolean {
  const [oldHashes, hash] = [old.slim_ci?.written_hashes, current.slim_ci?.written_hashes?.[id]];
  if (oldHashes) return hash !== undefined && hash === oldHashes[id];
  // A state without the hashes shows only what dbt_project.yml says as it was written.
  const [before, now] = [old.nodes[id], current.nodes[id]];
  if (!before || !now || !same(before.unrendered_config, now.unrendered_config)) return false;
  const readsVariable = (key: string): boolean =>
    /\benv_var\s*\(/.test(JSON.stringify(now.unrendered_config[key] ?? null));
  const keys = differingKeys(before.config, now.config).filter((key) => key in before.config && key in now.config);
  const moved = (["schema", "alias"] as const).filter((key) => before[key] !== now[key]);
  return keys.length > 0 && [...keys, ...moved].every(readsVariable);
}
