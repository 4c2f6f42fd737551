import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  exactValuesIn,
  stateFormat
} from "./shared-manifest-exact-values.js";
import {
  isJsonObject,
  mapValues
} from "./shared-shape.js";

// src/manifest/stored.ts
var overview = {
  unique_id: "doc.dbt.__overview__",
  resource_type: "doc",
  name: "__overview__",
  package_name: "dbt",
  path: "overview.md",
  original_file_path: "docs/overview.md",
  block_contents: "Choose a model or a source on the left. To replace this text, write a docs block named `__overview__`."
};
function storedManifest({ slim_ci, compiled, ...manifest }) {
  const { metadata, nodes, disabled } = manifest;
  const exact = exactValuesIn(manifest);
  const extras = slim_ci && JSON.stringify({ ...slim_ci, format: stateFormat, exact_numbers: exact.length > 0 ? exact : void 0 });
  const functions = {};
  const others = {};
  for (const [id, node] of Object.entries(nodes)) {
    const sql = node.resource_type === "seed" ? void 0 : compiled?.[id];
    const entry = sql === void 0 ? storedEntry(node) : { ...node, compiled: true, compiled_code: sql };
    (node.resource_type === "function" ? functions : others)[id] = entry;
  }
  return {
    ...manifest,
    metadata: extras ? { ...metadata, env: { ...metadata.env, slim_ci: extras } } : metadata,
    nodes: others,
    ...compiled && { docs: { [overview.unique_id]: overview, ...manifest.docs } },
    // A dbt before 1.11 does not know the key.
    ...Object.keys(functions).length > 0 && { functions },
    disabled: mapValues(disabled, (entries) => entries.map(storedEntry))
  };
}
function takeExtras({ metadata }) {
  if (!isJsonObject(metadata) || !isJsonObject(metadata.env)) return void 0;
  const { slim_ci, ...env } = metadata.env;
  metadata.env = env;
  return typeof slim_ci === "string" ? slim_ci : void 0;
}
function takeCompiled(manifest) {
  for (const [id, node] of Object.entries(manifest.nodes)) {
    if (!("compiled_code" in node)) continue;
    const { compiled, compiled_code, extra_ctes, extra_ctes_injected, ...rest } = node;
    manifest.nodes[id] = rest;
    if (typeof compiled_code !== "string") continue;
    manifest.compiled ??= {};
    manifest.compiled[id] = compiled_code;
  }
}
function storedEntry(entry) {
  if (entry.resource_type !== "seed") return entry;
  const { language, refs, sources, contract, depends_on, ...seed } = entry;
  return { ...seed, depends_on: { macros: depends_on?.macros ?? [] } };
}

export {
  storedManifest,
  takeExtras,
  takeCompiled,
  storedEntry
};
