// The parts of dbt's manifest v12 that slim-ci reads and writes. Field names are dbt's.

import type { Json, JsonObject } from "../shape.ts";

export type { Json, JsonObject };

export type Hook = { sql: string; transaction: boolean; index: number | null };

/** A node's merged, rendered config. Keys that only one feature reads stay untyped. */
export type NodeConfig = JsonObject & {
  enabled: boolean;
  materialized: string;
  tags: string[];
  meta: JsonObject;
  "pre-hook"?: Hook[];
  "post-hook"?: Hook[];
  unique_key?: string | string[] | null;
  incremental_strategy?: string | null;
  on_schema_change?: string | null;
  full_refresh?: boolean | null;
};

export type Constraint = JsonObject & { type: string };

export type ColumnInfo = {
  name: string;
  description: string;
  meta: JsonObject;
  data_type: string | null;
  constraints: Constraint[];
  quote: boolean | null;
  granularity?: string | null;
  tags: string[];
  config?: JsonObject;
};

export type RefArguments = { name: string; package: string | null; version: string | number | null };

export type Resource = {
  unique_id: string;
  name: string;
  package_name: string;
  path: string;
  /** Relative to the folder of the package that owns the resource. */
  original_file_path: string;
};

type DependsOn = { macros: string[]; nodes: string[] };

type Configured = Resource & { fqn: string[]; description: string; tags: string[]; unrendered_config: JsonObject };

type Located = Configured & {
  database: string | null;
  schema: string;
  relation_name: string | null;
  columns: Record<string, ColumnInfo>;
  meta: JsonObject;
};

/** A model, seed, snapshot, function, data test, analysis or on-run hook. A file keeps functions apart from `nodes`. */
export type Node = Located & {
  resource_type: "model" | "seed" | "snapshot" | "function" | "test" | "analysis" | "operation";
  alias: string;
  checksum: { name: string; checksum: string };
  config: NodeConfig;
  group: string | null;
  patch_path: string | null;
  raw_code: string;
  language: "sql" | "python";
  refs: RefArguments[];
  sources: string[][];
  /** Each call of `function()`: the name, after the package if that is given. */
  functions?: string[][];
  depends_on: DependsOn;
  contract?: { enforced: boolean; alias_types: boolean; checksum: string | null };
  // Models
  access?: string;
  constraints?: Constraint[];
  version?: string | number | null;
  latest_version?: string | number | null;
  deprecation_date?: string | null;
  time_spine?: JsonObject | null;
  // Generic tests
  test_metadata?: { name: string; namespace: string | null; kwargs: JsonObject };
  column_name?: string | null;
  attached_node?: string | null;
  file_key_name?: string | null;
  // Functions
  arguments?: (JsonObject & { name: string; data_type: string })[];
  returns?: JsonObject & { data_type: string };
  // On-run hooks
  index?: number;
};

export type FreshnessLimit = { count: number | null; period: "minute" | "hour" | "day" | null };
export type FreshnessRule = {
  warn_after: FreshnessLimit | null;
  error_after: FreshnessLimit | null;
  filter: string | null;
};

export type Quoting = { database?: boolean | null; schema?: boolean | null; identifier?: boolean | null };

export type Source = Located & {
  resource_type: "source";
  source_name: string;
  source_description: string;
  source_meta?: JsonObject;
  loader: string;
  unrendered_database?: string | null;
  unrendered_schema?: string | null;
  identifier: string;
  quoting: Quoting & { column?: boolean | null };
  loaded_at_field: string | null;
  loaded_at_query: string | null;
  freshness: FreshnessRule | null;
  external: JsonObject | null;
  config: JsonObject;
};

export type Macro = Resource & {
  resource_type: "macro";
  macro_sql: string;
  depends_on: { macros: string[] };
};

export type Exposure = Configured & {
  resource_type: "exposure";
  type: string;
  owner: JsonObject;
  label: string | null;
  maturity: string | null;
  url: string | null;
  config: JsonObject;
  depends_on: DependsOn;
};

export type Fixture = { rows: string | JsonObject[] | null; format: "dict" | "csv" | "sql"; fixture: string | null };

export type UnitTest = Resource & {
  resource_type: "unit_test";
  fqn: string[];
  model: string;
  given: (Fixture & { input: string })[];
  expect: Fixture;
  overrides: { macros?: JsonObject; vars?: JsonObject; env_vars?: JsonObject } | null;
  description: string;
  config: JsonObject;
  checksum: string | null;
  schema: string | null;
  versions: JsonObject | null;
  version: string | number | null;
  /** The first node is the model under test. */
  depends_on: DependsOn;
};

/** A semantic model, a metric or a saved query. Only the fields that place it in the graph are typed. */
export type SemanticEntry = JsonObject &
  Resource & {
    resource_type: "semantic_model" | "metric" | "saved_query";
    fqn: string[];
    tags?: string[];
    config: JsonObject;
    depends_on: DependsOn;
  };

/** Anything that has a place in the graph. */
export type Member = Node | Source | UnitTest | Exposure | SemanticEntry;

export type Group = Resource & { resource_type: "group"; owner: JsonObject };

export type Doc = Resource & { resource_type: "doc"; block_contents: string };

/** What dbt does not record. In a file it is JSON text in `metadata.env.slim_ci`. */
export type Extras = {
  format: number;
  /** Who builds production. Absent in a manifest that was only parsed. */
  deployed_by?: "slim-ci" | "dbt";
  /** Set when slim-ci deployed through the user's dbt. */
  engine?: "dbt";
  /** Unique to one publish, so that a writer can recognise its own upload. */
  deploy_id?: string;
  commit?: string;
  /** When that commit was made, in ISO 8601. */
  commit_time?: string;
  /** Counts the states published to this store. */
  sequence?: number;
  /** Relations that deleted or moved nodes left in production. The oid tells one from a later relation of its name, and is empty where unknown. */
  left_behind?: { node: string; database?: string | null; schema: string; name: string; oid: string }[];
  /** Nodes that production does not yet hold as this manifest's project describes them. */
  pending?: string[];
  /** Tables with history that may still have columns which earlier code named after rows. */
  former_pivots?: string[] | undefined;
  /** For each node that can read vars: the name of each, and a hash of its value. */
  var_hashes?: Record<string, Record<string, string>>;
  /** The `vars` block of each package's dbt_project.yml. `--vars` is never stored. */
  project_vars?: Record<string, JsonObject>;
  /** The root project's `dispatch` config: each namespace's search order. */
  dispatch?: Record<string, string[]>;
  /** The `flags` of the root dbt_project.yml. */
  flags?: JsonObject;
  /** A hash of each seed's text with line ends normalised, whatever its size. */
  seed_hashes?: Record<string, string>;
  /** For each node or source that can read an environment variable: a hash of its code and config as written. */
  written_hashes?: Record<string, string>;
  /** For each node whose hooks, filters or `meta` may come out otherwise in another run. */
  varying_configs?: Record<string, VaryingConfig>;
  /** For each value that is stored without a long secret, by its path: a hash of that secret. */
  secret_hashes?: Record<string, string>;
  /** Only in a file: the path and the text of each `ExactNumber` and list of `exactKeys`. */
  exact_numbers?: string[][];
  /** For a costly table or test: a fingerprint of it and of each relation that it was built from, by oid. */
  built_from?: Record<string, Record<string, string>>;
};

export type Manifest = {
  metadata: JsonObject & { dbt_schema_version: string; project_name?: string; adapter_type?: string };
  nodes: Record<string, Node>;
  sources: Record<string, Source>;
  macros: Record<string, Macro>;
  docs: Record<string, Doc>;
  exposures: Record<string, Exposure>;
  unit_tests: Record<string, UnitTest>;
  selectors: Record<string, JsonObject>;
  disabled: Record<string, Member[]>;
  groups: Record<string, Group>;
  metrics: Record<string, SemanticEntry>;
  saved_queries: Record<string, SemanticEntry>;
  semantic_models: Record<string, SemanticEntry>;
  parent_map: Record<string, string[]>;
  child_map: Record<string, string[]>;
  group_map: Record<string, string[]>;
  /** Compiled SQL by id, for docs only. A file has it in each node. */
  compiled?: Record<string, string>;
  slim_ci?: Extras;
};

/** One entry of dbt's sources.json (v3). */
export type FreshnessResult = JsonObject & {
  unique_id: string;
  status: "pass" | "warn" | "error" | "runtime error";
  max_loaded_at?: string;
};

/** One entry of dbt's run_results.json (v6). */
export type RunResult = {
  unique_id: string;
  status: string;
  message: string | null;
  failures: number | null;
  execution_time: number;
  timing: { name: "compile" | "execute"; started_at: string; completed_at: string }[];
  thread_id: string;
  adapter_response: JsonObject;
  compiled: boolean | null;
  compiled_code: string | null;
  relation_name: string | null;
};

export type SourceFreshness = { metadata: JsonObject; results: FreshnessResult[]; elapsed_time: number };

export type VaryingConfig = {
  /** Of all that its config is rendered from, but for the vars of its code. */
  hash: string;
  /** Which of those configs its code set. Absent if the state lacks what they are rendered from, as with YAML. */
  set_in_code?: string[];
};
