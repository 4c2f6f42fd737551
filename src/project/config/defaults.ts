// dbt's config for each kind of resource when nothing is set.
import type { JsonObject, Node, SemanticEntry } from "../../manifest/types.ts";

export type ConfigKind = Node["resource_type"] | SemanticEntry["resource_type"] | "source" | "exposure" | "unit_test";

const labels = { enabled: true, tags: [], meta: {} };
const semantic = { enabled: true, group: null, meta: {} };
const anyNode = { ...labels, alias: null, schema: null, database: null, group: null };

const built = {
  ...anyNode,
  materialized: "view",
  incremental_strategy: null,
  batch_size: null,
  lookback: 1,
  begin: null,
  persist_docs: {},
  "post-hook": [],
  "pre-hook": [],
  quoting: {},
  column_types: {},
  full_refresh: null,
  unique_key: null,
  on_schema_change: "ignore",
  on_configuration_change: "apply",
  grants: {},
  packages: [],
  docs: { show: true, node_color: null },
  contract: { enforced: false, alias_types: true },
  event_time: null,
  concurrent_batches: null,
};

export const noFreshness = {
  warn_after: { count: null, period: null },
  error_after: { count: null, period: null },
  filter: null,
};

export const defaultConfig: Readonly<Record<ConfigKind, JsonObject>> = {
  model: { ...built, access: "protected", freshness: null },
  analysis: built,
  operation: built,
  seed: { ...built, materialized: "seed", delimiter: ",", quote_columns: null },
  snapshot: {
    ...built,
    materialized: "snapshot",
    strategy: null,
    target_schema: null,
    target_database: null,
    updated_at: null,
    check_cols: null,
    snapshot_meta_column_names: {
      dbt_valid_to: null,
      dbt_valid_from: null,
      dbt_scd_id: null,
      dbt_updated_at: null,
      dbt_is_deleted: null,
    },
    dbt_valid_to_current: null,
  },
  function: {
    ...built,
    materialized: "function",
    type: "scalar",
    volatility: null,
    runtime_version: null,
    entry_point: null,
  },
  test: {
    ...anyNode,
    schema: "dbt_test__audit",
    materialized: "test",
    severity: "ERROR",
    store_failures: null,
    store_failures_as: null,
    where: null,
    limit: null,
    fail_calc: "count(*)",
    warn_if: "!= 0",
    error_if: "!= 0",
  },
  source: { ...labels, event_time: null, freshness: noFreshness, loaded_at_field: null, loaded_at_query: null },
  exposure: labels,
  unit_test: labels,
  semantic_model: semantic,
  metric: semantic,
  saved_query: { ...semantic, export_as: null, schema: null, cache: { enabled: false } },
};
