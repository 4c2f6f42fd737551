import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  catalogSchemaUrl
} from "./shared-manifest-exact-values.js";
import {
  isPlaced
} from "./shared-manifest-macros.js";

// src/manifest/catalog.ts
var catalogName = "catalog.json";
function catalogued({ nodes, sources }) {
  return [...Object.values(nodes).filter(isPlaced), ...Object.values(sources)];
}
function catalogJson({ metadata, nodes, sources }, tables) {
  const among = (section) => Object.fromEntries(
    [...tables].flatMap(([id, table]) => id in section ? [[id, { ...table, unique_id: id }]] : [])
  );
  return JSON.stringify({
    metadata: {
      dbt_schema_version: catalogSchemaUrl,
      dbt_version: metadata.dbt_version,
      generated_at: (/* @__PURE__ */ new Date()).toISOString(),
      invocation_id: metadata.invocation_id,
      env: {}
    },
    nodes: among(nodes),
    sources: among(sources),
    errors: null
  });
}

export {
  catalogName,
  catalogued,
  catalogJson
};
