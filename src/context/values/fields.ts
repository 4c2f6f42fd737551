// The fields that dbt gives to each kind of resource and that our manifest leaves out, since they follow from the rest.
import type { Manifest, Node } from "../../manifest/types.ts";
import { append, isJsonObject, type Json, type JsonObject, mapValues } from "../../shape.ts";
import type { Packages } from "../types.ts";

const ofNodes = { build_path: null, config_call_dict: {}, unrendered_config_call_dict: {}, doc_blocks: [] };
const ofCode = { ...ofNodes, metrics: [], functions: [], compiled_path: null };

const constants: Readonly<Record<string, JsonObject>> = {
  model: { ...ofCode, defer_relation: null, primary_key: [], time_spine: null, batch: null },
  snapshot: { ...ofCode, defer_relation: null },
  seed: { ...ofNodes, defer_relation: null },
  test: ofCode,
  analysis: ofCode,
  operation: ofCode,
  function: ofCode,
  source: { source_meta: {}, patch_path: null, unrendered_database: null, unrendered_schema: null, doc_blocks: [] },
  group: { description: null, config: { meta: {} } },
};

/** What can be said of a resource without its project. What it holds already is kept. */
export function withDefaults(entry: JsonObject): JsonObject {
  const defaults = constants[String(entry.resource_type)];
  const filled = { ...entry };
  for (const [key, value] of Object.entries(defaults ?? {})) filled[key] ??= value;
  const config = isJsonObject(entry.config) ? entry.config : {};
  if (defaults && "build_path" in defaults) {
    filled.docs ??= { show: true, node_color: null, ...(isJsonObject(config.docs) && config.docs) };
  }
  if (entry.resource_type === "seed") {
    for (const key of ["language", "refs", "sources"]) delete filled[key];
    if (isJsonObject(entry.depends_on)) filled.depends_on = { macros: entry.depends_on.macros ?? [] };
  }
  if (entry.resource_type === "exposure") filled.meta ??= config.meta ?? {};
  if (isJsonObject(entry.columns)) {
    filled.columns = mapValues(entry.columns, (column) =>
      isJsonObject(column)
        ? { ...column, granularity: column.granularity ?? null, doc_blocks: column.doc_blocks ?? [] }
        : column,
    );
  }
  return filled;
}

/** Gives the resources of one manifest all their fields. */
export class Fields {
  readonly #manifest: Manifest;
  readonly #packages: Packages;
  readonly #createdAt: number;
  #tests: Map<string, Node[]> | undefined;

  constructor(manifest: Manifest, packages: Packages, parsedAt: Date) {
    this.#manifest = manifest;
    this.#packages = packages;
    this.#createdAt = parsedAt.getTime() / 1000;
  }

  of(entry: JsonObject): JsonObject {
    const filled = withDefaults(entry);
    const id = String(entry.unique_id);
    const node = this.#manifest.nodes[id];
    const exposure = this.#manifest.exposures[id];
    if (entry.resource_type !== "group") filled.created_at ??= this.#createdAt;
    if (node?.resource_type === "model") filled.primary_key = primaryKey(node, this.#testsOf(id));
    if (node?.resource_type === "seed")
      filled.root_path ??= this.#packages.projects?.get(node.package_name)?.dir ?? null;
    return exposure ? { ...this.#callsOf(exposure.depends_on.nodes), ...filled } : filled;
  }

  #callsOf(parents: readonly string[]): JsonObject {
    const { nodes, sources, metrics } = this.#manifest;
    return {
      refs: parents
        .flatMap((id) => nodes[id] ?? [])
        .map(({ name, version = null }) => ({ name, package: null, version })),
      sources: parents.flatMap((id) => sources[id] ?? []).map(({ source_name, name }) => [source_name, name]),
      metrics: parents.filter((id) => id in metrics).map((id) => [metrics[id]?.name ?? null]),
    };
  }

  #testsOf(id: string): readonly Node[] {
    if (!this.#tests) {
      this.#tests = new Map();
      const { nodes, disabled } = this.#manifest;
      for (const test of [...Object.values(nodes), ...Object.values(disabled).flat()]) {
        if (test.resource_type === "test" && test.attached_node) append(this.#tests, test.attached_node, test);
      }
    }
    return this.#tests.get(id) ?? [];
  }
}

/** dbt's guess: a declared key, or else the columns whose tests come closest to one. */
function primaryKey({ constraints = [], columns }: Node, tests: readonly Node[]): string[] {
  const isKey = ({ type }: JsonObject): boolean => type === "primary_key";
  const texts = (value: Json | undefined): string[] => [value].flat().filter((item) => typeof item === "string");
  const tested = (names: readonly string[], among = tests): string[] =>
    among.flatMap(({ test_metadata: test }) =>
      test && names.includes(test.name) ? texts(test.kwargs.column_name ?? test.kwargs.combination_of_columns) : [],
    );
  const uniqueTests = ["unique", "unique_combination_of_columns"];
  const guesses = [
    texts(constraints.find(isKey)?.columns),
    texts(Object.values(columns).find((column) => column.constraints.some(isKey))?.name),
    tested(uniqueTests).filter((name) => tested(["not_null"]).includes(name)),
    tested(
      uniqueTests,
      tests.filter(({ config }) => config.enabled),
    ),
    tested(uniqueTests),
  ];
  return [...new Set(guesses.find((guess) => guess.length > 0))].sort();
}

/** What a node gains when its template has been rendered. */
export function compiledFields(sql: string | undefined): JsonObject {
  return sql === undefined ? {} : { compiled: true, compiled_code: sql, extra_ctes_injected: true, extra_ctes: [] };
}
