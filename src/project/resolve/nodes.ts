// From a draft to a node: render it without a database, settle its config, then ask where it lands.
import { type Environment, hasJinja, type Inspection, inspect, Namer, renderRelation } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import type { Dict, Template } from "../../jinja/index.ts";
import { allHooksOf, isPlaced } from "../../manifest/node.ts";
import type { Json, JsonObject, Node } from "../../manifest/types.ts";
import { cached } from "../../shape.ts";
import { checkLayer } from "../config/layer.ts";
import { hookKey, mergeCalls } from "../config/merge.ts";
import type { ProjectConfig } from "../config/project-config.ts";
import type { Draft } from "../files/code.ts";
import { pythonCallsAsTemplate } from "../files/python.ts";
import type { ParsedProject } from "../parsed.ts";
import type { GenericTest } from "../properties/generic-tests.ts";
import type { Patch } from "../properties/patches.ts";
import type { TargetMemo } from "./memo.ts";
import { applyPatch, provisionalNode, settleConfig } from "./node-fields.ts";
import { callsAsDbtSeesThem } from "./static-models.ts";

export type BuiltNode = {
  readonly node: Node;
  readonly draft: Draft;
  readonly test: GenericTest | undefined;
  readonly varHashes: Record<string, string> | undefined;
  /** The keys that its own `config()` calls set. */
  readonly called: readonly string[];
  /** What its config asks the naming macros for. */
  readonly custom: Record<keyof Namers, Json | undefined>;
};

export type Memos = {
  /** By draft for a node's code, and by text for its hooks. */
  readonly inspections: TargetMemo<Draft | string, Inspection>;
  /** A node as it was built for an earlier target, of which only the place depended on that target. */
  readonly nodes: Map<Draft, { readonly patch: Patch | undefined; readonly built: BuiltNode }>;
};

type Namers = Readonly<Record<"database" | "schema" | "alias", Namer>>;

const nothing: Inspection = {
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
  readonly #memos: Memos;
  readonly #namers = new Map<string, Namers>();

  constructor(project: ParsedProject, environment: Environment, config: ProjectConfig, memos: Memos) {
    this.#project = project;
    this.#environment = environment;
    this.#config = config;
    this.#memos = memos;
  }

  fromFile(draft: Draft, patch: Patch | undefined): BuiltNode {
    const earlier = this.#memos.nodes.get(draft);
    if (earlier && earlier.patch === patch) return this.#placeAgain(earlier.built);
    const node = this.#begin(draft, `${draft.kind}.${draft.owner.name}.${draft.name}`);
    const code = draft.kind === "seed" ? nothing : this.#memos.inspections.get(draft, () => this.#inspect(node, draft));
    if (patch) applyPatch(node, patch);
    const layers = [
      draft.language === "python" && draft.kind === "model" ? { materialized: "table" } : {},
      patch?.config ?? {},
      this.#callsLayer(draft, node, callsAsDbtSeesThem(draft, code)),
    ];
    return this.#finish(node, draft, layers, code, { patch });
  }

  fromTest(test: GenericTest): BuiltNode {
    const { draft } = test;
    const earlier = this.#memos.nodes.get(draft);
    if (earlier) return this.#placeAgain(earlier.built);
    const node = this.#begin(draft, test.id);
    node.test_metadata = test.metadata;
    node.column_name = test.columnName;
    node.file_key_name = test.tested.fileKey;
    node.attached_node = null;
    node.description = test.description;
    node.tags = [...test.tags];
    const code = this.#memos.inspections.get(draft, () => this.#inspectTest(node, test));
    return this.#finish(node, draft, [this.#callsLayer(draft, node, [test.config, ...code.configCalls])], code, {
      test,
    });
  }

  #placeAgain(built: BuiltNode): BuiltNode {
    const { target } = this.#environment;
    const { node: earlier } = built;
    const node: Node = {
      ...earlier,
      database: String(target.database),
      schema: String(target.schema),
      alias: built.draft.name,
      relation_name: null,
      depends_on: { macros: earlier.depends_on.macros, nodes: [] },
    };
    this.#place(node, built.custom);
    return { ...built, node };
  }

  #begin(draft: Draft, id: string): Node {
    const config = this.#config.inherited(draft.kind, draft.owner, draft.fqn);
    return provisionalNode(draft, id, this.#environment.target, config);
  }

  #inspect(node: Node, { code, place, language, embedded }: Draft, testArguments?: Dict): Inspection {
    const source = language === "python" ? pythonCallsAsTemplate(code) : code;
    const template = (): Template => this.#environment.templates.get(source, embedded ? undefined : place);
    return inspect(this.#environment, this.#project.macros, node, template, place, testArguments);
  }

  #inspectTest(node: Node, { draft, tested, metadata, args }: GenericTest): Inspection {
    const { macros } = this.#project;
    const [{ name, namespace }, from] = [metadata, draft.owner.name];
    const id = namespace ? macros.inPackage(namespace, `test_${name}`) : macros.find(`test_${name}`, from);
    if (id !== "macro.dbt.test_unique" && id !== "macro.dbt.test_not_null") {
      return this.#inspect(node, draft, args);
    }
    // Like dbt, we do not render the two commonest tests: they can only read what they are declared on.
    const [reads, parents] =
      "ref" in tested ? ["ref", { refs: [tested.ref] }] : ["source", { sources: [tested.source] }];
    const mentioned = this.#environment.templates.get(`{{ test_${name}(get_where_subquery(${reads}())) }}`);
    return { ...nothing, ...parents, templates: [mentioned] };
  }

  #callsLayer({ kind, place }: Draft, { unique_id }: Node, calls: readonly JsonObject[]): JsonObject {
    const details = { ...place, node: unique_id };
    const twice = calls.flatMap((call) =>
      Object.keys(call).filter((key) => hookKey(key) !== key && hookKey(key) in call),
    )[0];
    if (twice) {
      const hint = "Keep one of them, and give it a list.";
      throw new ProjectError(`config() sets both '${twice}' and '${hookKey(twice)}'.`, { ...details, hint });
    }
    return checkLayer(kind, mergeCalls(calls), () => details);
  }

  #finish(
    node: Node,
    draft: Draft,
    layers: readonly JsonObject[],
    code: Inspection,
    { test, patch }: { test?: GenericTest; patch?: Patch | undefined },
  ): BuiltNode {
    const { config, unrendered } = this.#config.configure(draft.kind, draft.owner, node.fqn, layers);
    const custom = { database: config.database, schema: config.schema, alias: config.alias };
    settleConfig(node, { config, unrendered });
    this.#place(node, custom);

    const inspections = [code];
    for (const { sql } of draft.kind === "test" ? [] : allHooksOf(node)) {
      if (hasJinja(sql))
        inspections.push(
          this.#memos.inspections.get(`${draft.place.file} ${node.unique_id} ${sql}`, () =>
            this.#inspectHook(node, draft, sql),
          ),
        );
    }
    for (const { refs, sources, functions = [] } of inspections) {
      node.refs.push(...refs);
      node.sources.push(...sources);
      if (functions.length > 0) node.functions = [...(node.functions ?? []), ...functions.map((call) => [...call])];
    }
    const { macros, varHashes } = this.#project.usage.ofNode(node.package_name, inspections);
    node.depends_on.macros = macros;
    const built = { node, draft, test, varHashes, custom, called: Object.keys(layers.at(-1) ?? {}) };
    const readsTarget = this.#config.readsTarget || inspections.some((inspection) => inspection.readsTarget);
    // A copy, as linking goes on to change the node.
    if (!readsTarget) this.#memos.nodes.set(draft, { patch, built: { ...built, node: { ...node } } });
    return built;
  }

  #inspectHook(node: Node, { place }: Draft, sql: string): Inspection {
    try {
      return inspect(this.#environment, this.#project.macros, node, () => this.#environment.templates.get(sql), place);
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      throw new ProjectError(`In the hook ${JSON.stringify(sql.trim())}: ${error.message}`, error.details);
    }
  }

  #place(node: Node, custom: Record<keyof Namers, Json | undefined>): void {
    const namers = this.#namersOf(node.package_name);
    node.database = namers.database.nameOf(node, textOrNull(custom.database)) || null;
    node.schema = namers.schema.nameOf(node, textOrNull(custom.schema));
    node.alias = namers.alias.nameOf(node, textOrNull(custom.alias));
    if (node.resource_type === "snapshot") {
      node.database = textOrNull(node.config.target_database) || node.database;
      node.schema = textOrNull(node.config.target_schema) || node.schema;
    }
    if (!isPlaced(node)) return;
    const path = { database: node.database, schema: node.schema, identifier: node.alias };
    node.relation_name = renderRelation({ path, quote: this.#environment.quoting });
  }

  #namersOf(packageName: string): Namers {
    const namer = (part: keyof Namers): Namer => new Namer(this.#environment, this.#project.macros, part, packageName);
    return cached(this.#namers, packageName, () => ({
      database: namer("database"),
      schema: namer("schema"),
      alias: namer("alias"),
    }));
  }
}

function textOrNull(value: Json | undefined): string | null {
  return typeof value === "string" ? value : null;
}
