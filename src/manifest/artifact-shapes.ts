// What each of dbt's artifacts must hold, and what stands in for the rest.
import {
  boolean,
  isJsonObject,
  listOf,
  mapOf,
  nullable,
  number,
  object,
  optional,
  required,
  type Shape,
  text,
  withDefault,
} from "../shape.ts";

const texts = listOf(text);
const textOrEmpty = withDefault("", text);
const textOrNull = withDefault(null, text);
const anyObject = object();
const dependsOn = object({ macros: listOf(textOrEmpty), nodes: texts });

const columns = mapOf(
  object({
    name: text,
    description: textOrEmpty,
    meta: anyObject,
    data_type: textOrNull,
    constraints: listOf(anyObject),
    quote: nullable,
    tags: texts,
  }),
);

const resource = { unique_id: text, name: text, package_name: text, path: text, original_file_path: text };
const graphMember = { ...resource, resource_type: text, fqn: required(texts), description: textOrEmpty };
const configured = { ...graphMember, tags: texts, config: anyObject, unrendered_config: anyObject };

function nodeMaterializedAs(materialized: string): Shape {
  return object({
    ...configured,
    config: object({
      enabled: withDefault(true, boolean),
      materialized: withDefault(materialized, text),
      tags: (value) => (typeof value === "string" ? [value] : texts(value)),
      meta: anyObject,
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
    test_metadata: optional(object({ name: text, namespace: textOrNull, kwargs: anyObject })),
  });
}

const view = nodeMaterializedAs("view");
const nodeByType = new Map<unknown, Shape>(
  ["seed", "snapshot", "function", "test"].map((type) => [type, nodeMaterializedAs(type)]),
);
const node: Shape = (value) => (nodeByType.get(isJsonObject(value) && value.resource_type) ?? view)(value);

const source = object({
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
  meta: anyObject,
});

const exposure = object({
  ...configured,
  type: text,
  owner: anyObject,
  label: textOrNull,
  maturity: textOrNull,
  url: textOrNull,
  depends_on: dependsOn,
});

const fixture = { rows: nullable, format: withDefault("dict", text), fixture: textOrNull };

const unitTest = object({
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
  depends_on: dependsOn,
});

const semanticEntries = mapOf(
  object({ ...resource, resource_type: text, fqn: texts, config: anyObject, depends_on: dependsOn }),
);

export const manifestShape = object({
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
      built_from: optional(mapOf(mapOf(text))),
    }),
  ),
});

const result = { unique_id: text, status: text };

export const sourceFreshnessShape = object({
  results: required(listOf(object({ ...result, max_loaded_at: optional(text) }))),
  elapsed_time: withDefault(0, number),
});

export const runResultsShape = object({
  metadata: object({ invocation_id: optional(text) }),
  args: object({ which: optional(text), slim_ci: optional(object({ command: text, status: text })) }),
  results: required(listOf(object(result))),
});
