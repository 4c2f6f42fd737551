// A manifest as a file holds it, which has to pass dbt's published schema, and as the rest of the program sees it.
import { isJsonObject, mapValues } from "../shape.ts";
import { exactValuesIn } from "./exact-values.ts";
import { stateFormat } from "./format.ts";
import type { Doc, JsonObject, Manifest, Node } from "./types.ts";

/** dbt's docs page opens on this block, unless the project has its own, and stays blank with neither. */
const overview: Doc = {
  unique_id: "doc.dbt.__overview__",
  resource_type: "doc",
  name: "__overview__",
  package_name: "dbt",
  path: "overview.md",
  original_file_path: "docs/overview.md",
  block_contents:
    "Choose a model or a source on the left. To replace this text, write a docs block named `__overview__`.",
};

/** The schema refuses unknown keys everywhere but in a few maps. dbt's `env` is the one meant for a user's own facts. */
export function storedManifest({ slim_ci, compiled, ...manifest }: Manifest): object {
  const { metadata, nodes, disabled } = manifest;
  const exact = exactValuesIn(manifest);
  const extras =
    slim_ci && JSON.stringify({ ...slim_ci, format: stateFormat, exact_numbers: exact.length > 0 ? exact : undefined });
  const functions: Record<string, object> = {};
  const others: Record<string, object> = {};
  for (const [id, node] of Object.entries(nodes)) {
    const sql = node.resource_type === "seed" ? undefined : compiled?.[id];
    const entry = sql === undefined ? storedEntry(node) : { ...node, compiled: true, compiled_code: sql };
    (node.resource_type === "function" ? functions : others)[id] = entry;
  }
  return {
    ...manifest,
    metadata: extras ? { ...metadata, env: { ...(metadata.env as JsonObject), slim_ci: extras } } : metadata,
    nodes: others,
    ...(compiled && { docs: { [overview.unique_id]: overview, ...manifest.docs } }),
    // A dbt before 1.11 does not know the key.
    ...(Object.keys(functions).length > 0 && { functions }),
    disabled: mapValues(disabled, (entries) => entries.map(storedEntry)),
  };
}

/** Takes our extras out of a file's `metadata.env`. Format 1 has none there. */
export function takeExtras({ metadata }: JsonObject): string | undefined {
  if (!isJsonObject(metadata) || !isJsonObject(metadata.env)) return undefined;
  const { slim_ci, ...env } = metadata.env;
  metadata.env = env;
  return typeof slim_ci === "string" ? slim_ci : undefined;
}

/** Moves compiled SQL out of a file's nodes, where it would count as their code. */
export function takeCompiled(manifest: Manifest): void {
  for (const [id, node] of Object.entries(manifest.nodes)) {
    if (!("compiled_code" in node)) continue;
    const { compiled, compiled_code, extra_ctes, extra_ctes_injected, ...rest } = node as Node & JsonObject;
    manifest.nodes[id] = rest;
    if (typeof compiled_code !== "string") continue;
    manifest.compiled ??= {};
    manifest.compiled[id] = compiled_code;
  }
}

/** In memory every node has the same fields. dbt gives a seed none of those that describe code. */
export function storedEntry(entry: { readonly resource_type: string }): object {
  if (entry.resource_type !== "seed") return entry;
  const { language, refs, sources, contract, depends_on, ...seed } = entry as Node;
  return { ...seed, depends_on: { macros: depends_on?.macros ?? [] } };
}
