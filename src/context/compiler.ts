import { ProjectError } from "../errors.ts";
import { call, Dict, fromPlain, runAsync, str, type Task, Tuple, toKwargs } from "../jinja/index.ts";
import type { Manifest, Node, RefArguments, Source } from "../manifest/types.ts";
import type { QueryResult } from "../postgres/connection.ts";
import type { RelationName } from "../postgres/names.ts";
import { cteName, injectCtes } from "./ctes.ts";
import { MacroRendering } from "./macro-rendering.ts";
import { MacroIndex } from "./macros.ts";
import { argumentValue, environmentFor } from "./overrides.ts";
import { describeRef, References, relationOf } from "./references.ts";
import { DatabaseFailure } from "./rendering.ts";
import { blame, hasJinja } from "./templates.ts";
import { defineTestArguments } from "./test-arguments.ts";
import type { Environment, MacroArgument, RunOutcome, RunScope } from "./types.ts";
import { compiledFields, Fields } from "./values/fields.ts";
import { graphOf } from "./values/record.ts";
import { Relation } from "./values/relation.ts";
import { resultObject } from "./values/result.ts";

type Compiled = { readonly node: Node; readonly sql: string; readonly ephemeralParents: Iterator<Node> };

/** Turns the templates of a manifest into SQL. Errors of `scope.database` pass through unchanged. */
export class Compiler {
  readonly #environment: Environment;
  readonly #manifest: Manifest;
  readonly macros: MacroIndex;
  readonly #references: References;
  readonly #fields: Fields;
  /** The latest SQL of each node, for the hooks that follow it. */
  readonly #compiled = new Map<string, string>();
  #shownAt: ReadonlyMap<string, RelationName> = new Map();
  #graph: Dict | undefined;

  constructor(environment: Environment, manifest: Manifest) {
    this.#environment = environment;
    this.#manifest = manifest;
    this.#fields = new Fields(manifest, environment, environment.invocation.startedAt);
    this.macros = new MacroIndex(manifest.macros, environment);
    this.#references = new References([manifest.nodes, manifest.sources].flatMap(Object.values), environment);
  }

  /** The query of a model, snapshot or test, with the ephemeral models that it reads as CTEs, parents first. */
  async compile(node: Node, scope: RunScope): Promise<string> {
    this.#compiled.delete(node.unique_id);
    let hasReadRows = false;
    const run = async (query: string): Promise<QueryResult> => {
      const result = await scope.database.run(query);
      hasReadRows ||= result.rows.length > 0;
      return result;
    };
    const sql = await this.#compileWithCtes(node, { ...scope, database: { ...scope.database, run } });
    this.#compiled.set(node.unique_id, sql);
    scope.onCompiled?.(node, sql, hasReadRows);
    return sql;
  }

  /** Calls a macro from outside any node, for which `caller` stands in. */
  async callMacro(id: string, args: Dict, caller: Node, scope: RunScope): Promise<void> {
    const refuse = (): never => {
      throw new ProjectError("An operation cannot ref an ephemeral model.", { hint: "Make that model a view." });
    };
    function* work(rendering: MacroRendering): Task<string> {
      return str(yield* call(rendering.macro(id), [], toKwargs(args)));
    }
    await this.within(caller, scope, work, { add: refuse });
  }

  async #compileWithCtes(node: Node, scope: RunScope): Promise<string> {
    const root = await this.#compileAlone(node, scope);
    const ctes: [Node, string][] = [];
    const seen = new Set([node.unique_id]);
    const stack = [root];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { done, value: parent } = top.ephemeralParents.next();
      if (done) {
        stack.pop();
        if (top !== root) ctes.push([top.node, top.sql]);
      } else if (!seen.has(parent.unique_id)) {
        seen.add(parent.unique_id);
        const self = scope.locate(parent.unique_id) ?? { schema: parent.schema, name: parent.alias };
        // An ephemeral model has a `this` of its own, is never incremental, and reads its inputs outside any batch.
        stack.push(await this.#compileAlone(parent, { ...scope, self, incremental: false, batch: undefined }));
      }
    }
    return injectCtes(root.sql, ctes);
  }

  /** Text that belongs to a node or source: a hook, `loaded_at_query` or a filter. */
  async render(owner: Node | Source, text: string, scope: RunScope): Promise<string> {
    if (!hasJinja(text)) return text;
    return this.within(owner, scope, (rendering) => rendering.render(this.#environment.templates.get(text)));
  }

  async renderRunHook(node: Node, scope: RunScope, { schemas, results }: RunOutcome): Promise<string> {
    const database = fromPlain(this.#environment.target.database);
    const described = results.map((step) => {
      const ran = step.node ?? this.#manifest.nodes[step.id] ?? { unique_id: step.id };
      return resultObject(step, { ...this.#fields.of(ran), ...compiledFields(step.sql) });
    });
    const databaseSchemas = schemas.map((schema) => new Tuple([database, schema]));
    return this.within(node, scope, (rendering) => {
      rendering.define("schemas", [...schemas]);
      rendering.define("database_schemas", databaseSchemas);
      rendering.define("results", described);
      return rendering.render(this.#environment.templates.get(node.raw_code));
    });
  }

  /** Calls what the project has put in the place of one of dbt's macros. Undefined when it has put nothing there. */
  async callOverride(
    name: string,
    args: readonly MacroArgument[],
    node: Node,
    scope: RunScope,
  ): Promise<string | undefined> {
    const id = this.macros.replacementOf(name, node.package_name);
    if (!id) return undefined;
    const values = args.map((argument) => argumentValue(argument, node.database));
    return this.within(node, scope, function* (rendering) {
      return str(yield* call(rendering.macro(id), values));
    });
  }

  /** Makes `graph` show these nodes in other schemas. Call it before anything is rendered. */
  showInGraph(places: ReadonlyMap<string, RelationName>): void {
    this.#shownAt = places;
  }

  /** Runs code of ours among a node's templates. */
  async within<Result>(
    owner: Node | Source,
    scope: RunScope,
    work: (rendering: MacroRendering) => Task<Result>,
    ephemeralParents: { add(node: Node): void } = new Set(),
  ): Promise<Result> {
    const rendering = this.#begin(owner, scope, ephemeralParents);
    try {
      return await runAsync(work(rendering));
    } catch (error) {
      if (error instanceof DatabaseFailure) throw error.cause;
      // Our own errors quote the value that a function could not take, which may be any part of a row's.
      if (error instanceof ProjectError)
        for (const quoted of error.message.match(/(?<!\w)(['"]).*\1/gs) ?? []) rendering.trackRowText(quoted);
      throw blame(error, this.#environment.locate(owner.unique_id), owner.unique_id);
    }
  }

  async #compileAlone(node: Node, scope: RunScope): Promise<Compiled> {
    const { templates, locate, testArguments } = this.#environment;
    const ephemeralParents = new Set<Node>();
    function* work(rendering: MacroRendering): Task<string> {
      if (node.language === "python") throw new ProjectError(`slim-ci cannot run the Python model ${node.name}.`);
      if (!node.test_metadata) return yield* rendering.render(templates.get(node.raw_code, locate(node.unique_id)));
      const written = testArguments(node.unique_id) ?? fromPlain(node.test_metadata.kwargs);
      if (written instanceof Dict) yield* defineTestArguments(rendering, written);
      return yield* rendering.render(templates.get(node.raw_code));
    }
    const sql = await this.within(node, scope, work, ephemeralParents);
    return { node, sql, ephemeralParents: ephemeralParents.values() };
  }

  #begin(owner: Node | Source, scope: RunScope, ephemeralParents: { add(node: Node): void }): MacroRendering {
    this.#refuseUnfinished(owner);
    const { quoting } = this.#environment;
    const { filterInput } = scope;
    const input = (
      entry: Node | Source,
      relation = relationOf(entry, quoting, scope.locate(entry.unique_id)),
    ): Relation =>
      filterInput ? relation.with({ filter: (printed) => filterInput(entry, printed, scope.batch) }) : relation;
    return new MacroRendering(environmentFor(this.#environment, scope), this.macros, {
      packageName: owner.package_name,
      node: owner,
      scope,
      graph: () => {
        this.#graph ??= graphOf(this.#manifest, (entry) => {
          const schema = this.#shownAt.get(String(entry.unique_id))?.schema;
          return { ...this.#fields.of(entry), ...(schema && { schema }) };
        });
        return this.#graph;
      },
      described: () => ({ ...this.#fields.of(owner), ...compiledFields(this.#compiled.get(owner.unique_id)) }),
      self: owner.resource_type === "operation" ? undefined : relationOf(owner, quoting, scope.self),
      ref: (reference) => {
        const node = this.#parent(owner, reference);
        this.#refuseUnfinished(node);
        if (node.config.materialized !== "ephemeral" || scope.unitTest) return input(node);
        ephemeralParents.add(node);
        const { name, quoted } = cteName(node);
        const path = { database: null, schema: null, identifier: name };
        return input(node, new Relation({ path, type: "cte", quote: { identifier: quoted } }));
      },
      function: (call) => {
        const node = this.#references.function(call, owner.package_name);
        const isInGraph = node && owner.resource_type !== "source" && owner.depends_on.nodes.includes(node.unique_id);
        if (node && (isInGraph || owner.resource_type === "operation"))
          return relationOf(node, {}, scope.locate(node.unique_id)).with({ type: "function" });
        const written = `function('${call.join("', '")}')`;
        throw new ProjectError(`${written} names no function that parsing saw this node call.`, {
          hint: `Check the spelling, or add this line outside any condition: -- depends_on: {{ ${written} }}`,
        });
      },
      source: (sourceName, tableName) => {
        const source = this.#references.source(sourceName, tableName, owner.package_name);
        if (source) return input(source);
        throw new ProjectError(`No source is named '${sourceName}.${tableName}'.`, {
          hint: "Declare it under 'sources' in a properties file.",
        });
      },
    });
  }

  /** A `ref` that parsing did not see is not in the graph, so its node may not be built yet. */
  #parent(owner: Node | Source, reference: RefArguments): Node {
    const node = this.#references.node(reference, owner.package_name);
    if (node && owner.resource_type !== "source" && owner.depends_on.nodes.includes(node.unique_id)) return node;
    const written = describeRef(reference);
    if (!node) {
      throw new ProjectError(`${written} names no enabled model, seed or snapshot.`, { hint: "Check the spelling." });
    }
    throw new ProjectError(`${written} was not reached when the project was parsed, so it is not in the graph.`, {
      hint: `Add this line outside any condition: -- depends_on: {{ ${written} }}`,
    });
  }

  /** Not even the name of its relation is certain. */
  #refuseUnfinished({ unique_id: id }: Node | Source): void {
    const error = this.#environment.templates.unfinished.get(id);
    if (error) throw error;
  }
}
