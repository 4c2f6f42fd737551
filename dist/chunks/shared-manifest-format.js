import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/manifest/format.ts
var stateFormat = 2;
var manifestSchemaUrl = "https://schemas.getdbt.com/dbt/manifest/v12.json";
var sourcesSchemaUrl = "https://schemas.getdbt.com/dbt/sources/v3.json";
var runResultsSchemaUrl = "https://schemas.getdbt.com/dbt/run-results/v6.json";

export {
  stateFormat,
  manifestSchemaUrl,
  sourcesSchemaUrl,
  runResultsSchemaUrl
};
