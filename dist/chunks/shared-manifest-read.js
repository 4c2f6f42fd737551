import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  takeCompiled,
  takeExtras
} from "./shared-manifest-stored.js";
import {
  catalogSchemaUrl,
  manifestSchemaUrl,
  restoreExactValues,
  runResultsSchemaUrl,
  sourcesSchemaUrl,
  stateFormat
} from "./shared-manifest-exact-values.js";
import {
  ShapeError,
  boolean,
  conform,
  isJsonObject,
  listOf,
  mapOf,
  nullable,
  number,
  object,
  optional,
  required,
  text,
  withDefault
} from "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";

// src/manifest/artifact-shapes.ts
var texts = listOf(text);
var textOrEmpty = withDefault("", text);
var textOrNull = withDefault(null, text);
var anyObject = object();
var dependsOn = object({ macros: listOf(textOrEmpty), nodes: texts });
var columns = mapOf(
  object({
    name: text,
    description: textOrEmpty,
    meta: anyObject,
    data_type: textOrNull,
    constraints: listOf(anyObject),
    quote: nullable,
    tags: texts
  })
);
var resource = { unique_id: text, name: text, package_name: text, path: text, original_file_path: text };
var graphMember = { ...resource, resource_type: text, fqn: required(texts), description: textOrEmpty };
var configured = { ...graphMember, tags: texts, config: anyObject, unrendered_config: anyObject };
function nodeMaterializedAs(materialized) {
  return object({
    ...configured,
    config: object({
      enabled: withDefault(true, boolean),
      materialized: withDefault(materialized, text),
      tags: (value) => typeof value === "string" ? [value] : texts(value),
      meta: anyObject
    }),
    database: textOrNull,
    schema: text,
    alias: text,
    relation_name: textOrNull,
    checksum: object({ name: withDefault("none", text), checksum: textOrEmpty }),
    meta: anyObject,
    group: textOrNull,
    columns,
    patch_path: textOrNull,
    raw_code: textOrEmpty,
    language: withDefault("sql", text),
    refs: listOf(anyObject),
    sources: listOf(texts),
    depends_on: dependsOn,
    constraints: optional(listOf(anyObject)),
    test_metadata: optional(object({ name: text, namespace: textOrNull, kwargs: anyObject }))
  });
}
var view = nodeMaterializedAs("view");
var nodeByType = new Map(
  ["seed", "snapshot", "function", "test"].map((type) => [type, nodeMaterializedAs(type)])
);
var node = (value) => (nodeByType.get(isJsonObject(value) && value.resource_type) ?? view)(value);
var source = object({
  ...configured,
  source_name: text,
  source_description: textOrEmpty,
  loader: textOrEmpty,
  database: textOrNull,
  schema: text,
  identifier: text,
  relation_name: textOrNull,
  quoting: anyObject,
  loaded_at_field: textOrNull,
  loaded_at_query: textOrNull,
  freshness: withDefault(null, object({ warn_after: nullable, error_after: nullable, filter: textOrNull })),
  external: withDefault(null, anyObject),
  columns,
  meta: anyObject
});
var exposure = object({
  ...configured,
  type: text,
  owner: anyObject,
  label: textOrNull,
  maturity: textOrNull,
  url: textOrNull,
  depends_on: dependsOn
});
var fixture = { rows: nullable, format: withDefault("dict", text), fixture: textOrNull };
var unitTest = object({
  ...graphMember,
  model: text,
  given: listOf(object({ ...fixture, input: text })),
  expect: object(fixture),
  overrides: withDefault(null, anyObject),
  config: anyObject,
  checksum: textOrNull,
  schema: textOrNull,
  versions: nullable,
  version: nullable,
  depends_on: dependsOn
});
var semanticEntries = mapOf(
  object({ ...resource, resource_type: text, fqn: texts, config: anyObject, depends_on: dependsOn })
);
var manifestShape = object({
  nodes: required(mapOf(node)),
  sources: mapOf(source),
  macros: mapOf(object({ ...resource, macro_sql: text, depends_on: object({ macros: texts }) })),
  docs: mapOf(anyObject),
  exposures: mapOf(exposure),
  unit_tests: mapOf(unitTest),
  selectors: mapOf(anyObject),
  disabled: mapOf(listOf(anyObject)),
  groups: mapOf(anyObject),
  metrics: semanticEntries,
  saved_queries: semanticEntries,
  semantic_models: semanticEntries,
  parent_map: anyObject,
  child_map: anyObject,
  group_map: anyObject,
  slim_ci: optional(
    object({
      format: number,
      deployed_by: optional(text),
      deploy_id: optional(text),
      commit: optional(text),
      pending: optional(texts),
      former_pivots: optional(texts),
      var_hashes: optional(mapOf(mapOf(text))),
      project_vars: optional(mapOf(anyObject)),
      dispatch: optional(mapOf(texts)),
      seed_hashes: optional(mapOf(text)),
      written_hashes: optional(mapOf(text)),
      varying_configs: optional(mapOf(object({ hash: text, set_in_code: optional(listOf(text)) }))),
      secret_hashes: optional(mapOf(text)),
      exact_numbers: optional(listOf(texts)),
      built_from: optional(mapOf(mapOf(text)))
    })
  )
});
var result = { unique_id: text, status: text };
var sourceFreshnessShape = object({
  results: required(listOf(object({ ...result, max_loaded_at: optional(text) }))),
  elapsed_time: withDefault(0, number)
});
var runResultsShape = object({
  metadata: object({ invocation_id: optional(text) }),
  args: object({ which: optional(text), slim_ci: optional(object({ command: text, status: text })) }),
  results: required(listOf(object(result)))
});

// src/manifest/read.ts
var replaceHint = "Replace it with a complete copy, as dbt or slim-ci wrote it.";
function parseManifest(text2, where) {
  const manifest = parseArtifact(text2, where, "manifest.json", manifestSchemaUrl);
  const extras = takeExtras(manifest);
  if (extras !== void 0) manifest.slim_ci = parseJson(extras, `metadata.env.slim_ci in ${where}`);
  if (isJsonObject(manifest.nodes) && isJsonObject(manifest.functions)) {
    Object.assign(manifest.nodes, manifest.functions);
    manifest.functions = {};
  }
  const format = isJsonObject(manifest.slim_ci) ? manifest.slim_ci.format : void 0;
  if (typeof format === "number" && format > stateFormat) {
    throw new SetupError(
      `${where} was written by a newer slim-ci: its state format is ${format}, and this version reads up to ${stateFormat}.`,
      { hint: "Upgrade slim-ci." }
    );
  }
  const read = conformed(manifest, manifestShape, where);
  restoreExactValues(manifest, read.slim_ci?.exact_numbers ?? []);
  delete read.slim_ci?.exact_numbers;
  takeCompiled(read);
  return read;
}
function parseCatalog(text2, where) {
  const artifact = parseArtifact(text2, where, "catalog.json", catalogSchemaUrl);
  const { nodes, sources, errors } = artifact;
  if (Array.isArray(errors) && errors.length > 0) {
    throw new SetupError(`${where} is not complete: dbt could not read all of the warehouse's catalog.`, {
      hint: "See dbt's log for the cause."
    });
  }
  return new Map(Object.entries({ ...nodes, ...sources }));
}
function parseSourceFreshness(text2, where) {
  return conformed(parseArtifact(text2, where, "sources.json", sourcesSchemaUrl), sourceFreshnessShape, where);
}
function parseRunResults(text2, where) {
  const artifact = parseArtifact(text2, where, "run_results.json", runResultsSchemaUrl);
  const { args, results } = conformed(artifact, runResultsShape, where);
  return {
    which: args.which ?? void 0,
    isSampled: Boolean(args.empty || args.sample),
    fullRefresh: args.full_refresh === true,
    slimCi: args.slim_ci ?? void 0,
    results: results.map(({ unique_id, status, message, failures, adapter_response, execution_time, ...rest }) => ({
      id: unique_id,
      status: plainStatus(status, args.which !== "compile" && /^(unit_)?test\./.test(unique_id)),
      message: textIn(message),
      failures: amount(failures),
      rows: amount(isJsonObject(adapter_response) ? adapter_response.rows_affected : void 0),
      seconds: amount(execution_time),
      relation: textIn(rest.relation_name),
      sql: textIn(rest.compiled_code)
    }))
  };
}
function plainStatus(status, isTested) {
  if (isTested) return status === "reused" ? "pass" : status;
  return status === "reused" || status === "warn" ? "success" : status;
}
function textIn(value) {
  return typeof value === "string" ? value : void 0;
}
function amount(value) {
  return typeof value === "number" && value >= 0 ? value : void 0;
}
function parseArtifact(text2, where, fileName, schemaUrl) {
  const artifact = parseJson(text2, where);
  const metadata = isJsonObject(artifact) ? artifact.metadata : void 0;
  const found = isJsonObject(metadata) ? metadata.dbt_schema_version : void 0;
  if (!isJsonObject(artifact) || typeof found !== "string") {
    throw new SetupError(`${where} is not a dbt ${fileName}: it has no metadata.dbt_schema_version.`, {
      hint: replaceHint
    });
  }
  if (found !== schemaUrl) {
    throw new SetupError(`${where} has the schema version ${found.slice(0, 100)}, but slim-ci reads ${schemaUrl}.`, {
      hint: `Use a ${fileName} from dbt 1.8 or later. If it is from a newer dbt, upgrade slim-ci.`
    });
  }
  return artifact;
}
function parseJson(text2, where) {
  try {
    return JSON.parse(text2.startsWith("\uFEFF") ? text2.slice(1) : text2);
  } catch {
    const fault = text2.trim() === "" ? "is empty" : "is not valid JSON: it is damaged or cut short";
    throw new SetupError(`${where} ${fault}.`, { hint: replaceHint });
  }
}
function conformed(artifact, shape, where) {
  try {
    return conform(shape, artifact);
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    throw new SetupError(`${where} is malformed: ${error.message}.`, { hint: replaceHint });
  }
}

export {
  parseManifest,
  parseCatalog,
  parseSourceFreshness,
  parseRunResults
};
