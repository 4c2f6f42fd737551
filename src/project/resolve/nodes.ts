// From a draft to a node: render it without a database, settle its config, then ask where it lands.
import { type Environment, hasJinja, type Inspection, Inspector, renderRelation } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import type { Template } from "../../jinja/index.ts";
import type { JsonObject, Node, NodeConfig } from "../../manifest/types.ts";
import { DEFAULT_CONFIG } from "../config/defaults.ts";
import { checkLayer } from "../config/layer.ts";
import { mergeCalls } from "../config/merge.ts";
import type { ProjectConfig } from "../config/project-config.ts";
import type { Draft } from "../files/code.ts";
import { pythonCallsAsTemplate } from "../files/python.ts";
import type { ParsedProject } from "../parsed.ts";
import type { GenericTest } from "../properties/generic-tests.ts";
import type { Patch } from "../properties/patches.ts";
import { readReference } from "../properties/references.ts";
import { contractOf } from "./contracts.ts";
import type { TargetMemo } from "./memo.ts";

export type BuiltNode = {
  readonly node: Node;
  readonly draft: Draft;
  readonly test: GenericTest | undefined;
  readonly varHashes: Record<string, string> | undefined;
};

export type InspectionMemo = TargetMemo<Draft, Inspection>;

const NOTHING: Inspection = {
  refs: [],
  sources: [],
  configCalls: [],
  macros: [],
  vars: [],
  templates: [],
  readsTarget: false,
};

export class NodeBuilder {
  readonly #project: ParsedProject;
  readonly #environment: Environment;
  readonly #config: ProjectConfig;
  readonly #memo: InspectionMemo;
  readonly #inspector: Inspector;

  constructor(project: ParsedProject, environment: Environment, config: ProjectConfig, memo: InspectionMemo) {
    this.#project = project;
    this.#environment = environment;
    this.#config = config;
    this.#memo = memo;
    this.#inspector = new Inspector(environment, project.macros);
  }

  fromFile(draft: Draft, patch: Patch | undefined): BuiltNode {
    const node = this.#begin(draft, `${draft.kind}.${draft.owner.name}.${draft.name}`);
    const inspect = (): Inspection => this.#inspector.inspect(node, () => this.#templateOf(draft), draft.place);
    const code = draft.kind === "seed" ? NOTHING : this.#memo.get(draft, "", inspect);
    if (patch) applyPatch(node, patch);
    const layers = [
      draft.language === "python" ? { materialized: "table" } : {},
      patch?.config ?? {},
      this.#callsLayer(draft, node, isStatic(draft, code) ? oneKeyPerCall(code.configCalls) : code.configCalls),
    ];
    return this.#finish(node, draft, layers, code, undefined);
  }

  fromTest(test: GenericTest): BuiltNode {
    const { draft } = test;
    const node = this.#begin(draft, test.id);
    node.test_metadata = test.metadata;
    node.column_name = test.columnName;
    node.file_key_name = test.tested.fileKey;
    node.attached_node = null;
    node.description = test.description;
    node.tags = [...test.tags];
    const code = this.#memo.get(draft, "", () => this.#inspectTest(node, test));
    return this.#finish(node, draft, [this.#callsLayer(draft, node, [test.config, ...code.configCalls])], code, test);
  }

  /** The node as its own code sees it while parsing: in the target's schema, with the config of dbt_project.yml. */
  #begin(draft: Draft, id: string): Node {
    const { kind, owner, name, fqn, runHook } = draft;
    const { target } = this.#environment;
    const node: Node = {
      unique_id: id,
      resource_type: kind,
      name,
      package_name: owner.name,
      path: draft.path,
      original_file_path: draft.originalPath,
      fqn: [...fqn],
      database: String(target.database),
      schema: String(target.schema),
      alias: name,
      relation_name: null,
      checksum: draft.checksum,
      config: this.#config.configure(kind, owner, fqn, []).config as NodeConfig,
      unrendered_config: {},
      tags: runHook ? [runHook.when] : [],
      meta: {},
      group: null,
      description: "",
      columns: {},
      patch_path: null,
      raw_code: draft.code,
      language: draft.language ?? "sql",
      refs: [],
      sources: [],
      depends_on: { macros: [], nodes: [] },
    };
    if (runHook) node.index = runHook.index;
    if (kind === "model")
      Object.assign(node, { constraints: [], version: null, latest_version: null, deprecation_date: null });
    return node;
  }

  #templateOf({ code, place, language, embedded }: Draft): Template {
    const { templates } = this.#environment;
    return templates.get(language === "python" ? pythonCallsAsTemplate(code) : code, embedded ? undefined : place);
  }

  #inspectTest(node: Node, { draft, tested, metadata, args }: GenericTest): Inspection {
    const { macros } = this.#project;
    const [{ name, namespace }, from] = [metadata, draft.owner.name];
    const id = namespace ? macros.inPackage(namespace, `test_${name}`) : macros.find(`test_${name}`, from);
    if (id !== "macro.dbt.test_unique" && id !== "macro.dbt.test_not_null") {
      return this.#inspector.inspect(node, () => this.#templateOf(draft), draft.place, args);
    }
    // Like dbt, we do not render the two commonest tests: they can only read what they are declared on.
    const [reads, parents] =
      "ref" in tested ? ["ref", { refs: [tested.ref] }] : ["source", { sources: [tested.source] }];
    const mentioned = this.#environment.templates.get(`{{ test_${name}(get_where_subquery(${reads}())) }}`);
    return { ...NOTHING, ...parents, templates: [mentioned] };
  }

  #callsLayer({ kind, place }: Draft, { unique_id }: Node, calls: readonly JsonObject[]): JsonObject {
    return checkLayer(kind, mergeCalls(calls), () => ({ ...place, node: unique_id }));
  }

  #finish(
    node: Node,
    draft: Draft,
    layers: readonly JsonObject[],
    code: Inspection,
    test: GenericTest | undefined,
  ): BuiltNode {
    const { config, unrendered } = this.#config.configure(draft.kind, draft.owner, node.fqn, layers);
    const custom = { ...config };
    settleConfig(node, config);
    node.unrendered_config = unrendered;
    this.#place(node, custom);

    const hooks = [...(node.config["pre-hook"] ?? []), ...(node.config["post-hook"] ?? [])];
    const inspections = [code];
    for (const { sql } of draft.kind === "test" ? [] : hooks) {
      if (hasJinja(sql)) inspections.push(this.#memo.get(draft, sql, () => this.#inspectHook(node, draft, sql)));
    }
    for (const { refs, sources } of inspections) {
      node.refs.push(...refs);
      node.sources.push(...sources);
    }
    const { macros, varHashes } = this.#project.usage.ofNode(node.package_name, inspections);
    node.depends_on.macros = macros;
    return { node, draft, test, varHashes };
  }

  #inspectHook(node: Node, { place }: Draft, sql: string): Inspection {
    try {
      return this.#inspector.inspect(node, () => this.#environment.templates.get(sql), place);
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      throw new ProjectError(`In the hook ${JSON.stringify(sql.trim())}: ${error.message}`, error.details);
    }
  }

  #place(node: Node, custom: JsonObject): void {
    const text = (key: string): string | null => (typeof custom[key] === "string" ? custom[key] : null);
    node.database = this.#inspector.generateName("database", text("database"), node) || null;
    node.schema = this.#inspector.generateName("schema", text("schema"), node);
    node.alias = this.#inspector.generateName("alias", text("alias"), node);
    if (node.resource_type === "snapshot") {
      node.database = text("target_database") || node.database;
      node.schema = text("target_schema") || node.schema;
    }
    if (!hasRelation(node)) return;
    const path = { database: node.database, schema: node.schema, identifier: node.alias };
    node.relation_name = renderRelation({ path, quote: this.#environment.quoting });
  }
}

function hasRelation({ resource_type, config }: Node): boolean {
  if (resource_type === "test") return config.store_failures === true;
  return resource_type !== "analysis" && resource_type !== "operation" && config.materialized !== "ephemeral";
}

function applyPatch(node: Node, patch: Patch): void {
  node.patch_path = `${patch.file.owner.name}://${patch.file.originalPath}`;
  node.description = patch.description;
  node.columns = patch.columns;
  if (node.resource_type !== "model") return;
  node.constraints = patch.constraints;
  node.deprecation_date = patch.deprecationDate;
  if (patch.version) {
    const { v, latest } = patch.version;
    node.unique_id = `model.${node.package_name}.${patch.name}.v${v}`;
    node.name = patch.name;
    node.fqn.splice(-1, 1, patch.name, `v${v}`);
    node.version = v;
    node.latest_version = latest;
  }
  for (const { type, to } of [
    ...patch.constraints,
    ...Object.values(patch.columns).flatMap((column) => column.constraints),
  ]) {
    if (type !== "foreign_key" || typeof to !== "string") continue;
    const parent = readReference(to, patch.place);
    if ("ref" in parent) node.refs.push(parent.ref);
    else node.sources.push([...parent.source]);
  }
}

/** Stores the merged config, and copies to the node what dbt keeps in both places. */
function settleConfig(node: Node, config: JsonObject): void {
  for (const key in config) {
    // In dbt, None does not undo what dbt_project.yml set.
    if (config[key] === null && key in DEFAULT_CONFIG[node.resource_type]) config[key] = node.config[key];
  }
  if (node.resource_type === "test") {
    const { store_failures: stores, store_failures_as: as } = config;
    if (as !== null) config.store_failures = as !== "ephemeral";
    else if (stores !== null) config.store_failures_as = stores ? "table" : "ephemeral";
  }
  node.config = config as NodeConfig;
  node.tags = [...new Set([...node.tags, ...node.config.tags])];
  node.meta = node.config.meta;
  node.group = typeof config.group === "string" ? config.group : null;
  if (node.resource_type === "model") node.access = String(config.access);
  if (node.resource_type !== "seed") node.contract = contractOf(node);
}

/** Whether dbt reads the model with its quick parser, which takes only `ref`, `source` and `config` of literals. */
function isStatic({ kind, code }: Draft, { configCalls, templates: [template], macros }: Inspection): boolean {
  // Of all that `state:modified` compares, only grants are stored differently by the two parsers.
  if (kind !== "model" || !configCalls.some((call) => "grants" in call) || !template) return false;
  const { names, calls } = template.analyze();
  return (
    macros.length === 0 &&
    !code.includes("{%") &&
    [...names].every((name) => ["ref", "source", "config"].includes(name)) &&
    calls.every(({ args, kwargs }) => ![...args, ...kwargs.values()].includes(undefined)) &&
    configCalls.every((call) => !("pre_hook" in call || "post_hook" in call))
  );
}

function oneKeyPerCall(calls: readonly JsonObject[]): JsonObject[] {
  return calls.flatMap((call) => Object.entries(call).map(([key, value]) => ({ [key]: value })));
}
