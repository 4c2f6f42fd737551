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
function storedManifest({ slim_ci, ...manifest }) {
  const { metadata, nodes, disabled } = manifest;
  const exact = exactValuesIn(manifest);
  const extras = slim_ci && JSON.stringify({ ...slim_ci, format: stateFormat, exact_numbers: exact.length > 0 ? exact : void 0 });
  const functions = {};
  const others = {};
  for (const [id, node] of Object.entries(nodes))
    (node.resource_type === "function" ? functions : others)[id] = storedEntry(node);
  return {
    ...manifest,
    metadata: extras ? { ...metadata, env: { ...metadata.env, slim_ci: extras } } : metadata,
    nodes: others,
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
function storedEntry(entry) {
  if (entry.resource_type !== "seed") return entry;
  const { language, refs, sources, contract, depends_on, ...seed } = entry;
  return { ...seed, depends_on: { macros: depends_on?.macros ?? [] } };
}

export {
  storedManifest,
  takeExtras,
  storedEntry
};
