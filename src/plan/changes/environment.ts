// A CI job seldom has production's environment variables. What differs only through them is no part of the change.
import type { Json, Manifest, Node, Source } from "../../manifest/types.ts";
import { labelOf, type Member } from "../members.ts";
import { listed } from "../phrases.ts";
import type { Comparison } from "./compare.ts";
import { sourceDifferences } from "./declarations.ts";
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
  // Without the hashes, as in dbt's own state, only some of what was written can be seen.
  const [before, now] = [old.nodes[id], current.nodes[id]];
  if (before && now) return isNodeWrittenAlike(before, now);
  const [oldSource, source] = [old.sources[id], current.sources[id]];
  return oldSource !== undefined && source !== undefined && isSourceWrittenAlike(oldSource, source);
}

function readsVariable(written: Json | undefined): boolean {
  return /\benv_var\s*\(/.test(JSON.stringify(written ?? null));
}

/** Their code is known to be the same. */
function isNodeWrittenAlike(before: Node, now: Node): boolean {
  const isFromVariable = (key: string): boolean =>
    same(before.unrendered_config[key], now.unrendered_config[key])
      ? readsVariable(now.unrendered_config[key])
      : /^\w+$/.test(key) && new RegExp(`[(,]\\s*${key}\\s*=\\s*env_var\\s*\\(`).test(now.raw_code);
  const keys = [
    ...differingKeys(before.config, now.config).filter((key) => key in before.config && key in now.config),
    ...differingKeys(before.unrendered_config, now.unrendered_config),
  ];
  const moved = (["schema", "alias"] as const).filter((key) => before[key] !== now[key]);
  return keys.length > 0 && [...keys, ...moved].every(isFromVariable);
}

function isSourceWrittenAlike(before: Source, now: Source): boolean {
  const isFromVariable = (part: "database" | "schema"): boolean =>
    same(before[`unrendered_${part}`], now[`unrendered_${part}`]) && readsVariable(now[`unrendered_${part}`]);
  const moved = (["database", "schema"] as const).filter((part) => before[part] !== now[part]);
  return (
    moved.length > 0 &&
    moved.every(isFromVariable) &&
    before.identifier === now.identifier &&
    sourceDifferences({ ...before, database: now.database, schema: now.schema }, now, { sameDatabase: () => true })
      .length === 0
  );
}
