import {
  type Context,
  call,
  Dict,
  fromPlain,
  type Kwargs,
  type Outcome,
  type Task,
  type Template,
  type Value,
  wait,
} from "../jinja/index.ts";
import type { JsonObject, Node, RefArguments, Source } from "../manifest/types.ts";
import { Namespace } from "../python/namespace.ts";
import { Postponed, Unsupported } from "../python/unsupported.ts";

import { renderNative, textFilters } from "./filters.ts";
import { hasJinja } from "./templates.ts";
import type { Environment, RunScope, TemplateDatabase } from "./types.ts";
import { withDefaults } from "./values/fields.ts";
import { nodeAsObject } from "./values/record.ts";
import type { Relation } from "./values/relation.ts";

/** What differs between parsing a node and running it. */
export type Phase = {
  /** The package whose macros and vars come first. */
  readonly packageName: string;
  readonly node?: Node | Source;
  /** Present only when running. */
  readonly scope?: RunScope;
  /** `this` */
  readonly self?: Relation | undefined;
  ref(reference: RefArguments): Value;
  source(sourceName: string, tableName: string): Value;
  function?(call: readonly string[]): Value;
  graph?(): Dict;
  described?(): JsonObject;
  configure?(values: JsonObject): void;
};

/** Carries a database's error past the interpreter, which would otherwise give it a place in a template. */
export class DatabaseFailure extends Error {}

/** The names that one node's templates see, each made when it is first read, and a record of what they used. */
export abstract class Rendering {
  readonly environment: Environment;
  readonly phase: Phase;
  /** What `statement` stored. */
  readonly results = new Map<string, Dict>();
  readonly usedMacros = new Set<string>();
  readonly usedVars = new Map<string, Value>();
  /** The templates rendered, macros aside. */
  readonly usedTemplates: Template[] = [];
  readsTarget = false;
  /** Whether parsing went past something unsupported. */
  postponed = false;
  hasReadRows = false;

  readonly #globals = new Map<string, Value | undefined>();
  protected readonly macroContext: Context = { globals: (name) => this.lookUp(name), filters: textFilters };

  constructor(environment: Environment, phase: Phase) {
    this.environment = { ...environment, log: (message) => environment.log(message, phase.node?.unique_id) };
    this.phase = phase;
  }

  /** The variant of a macro that `adapter.dispatch` picks. */
  abstract dispatch(name: string, namespace: string | undefined): Value;
  /** Left to a subclass, because the built-in macros import this file. */
  protected abstract find(name: string): Value | undefined;

  get target(): JsonObject {
    this.readsTarget = true;
    return this.environment.target;
  }

  /** A node's config and relation both follow the target. */
  get node(): Node | Source | undefined {
    this.readsTarget = true;
    return this.phase.node;
  }

  /** The node with every field that dbt gives it. */
  get described(): JsonObject | undefined {
    const { node } = this;
    return node && (this.phase.described?.() ?? withDefaults(node));
  }

  get nodeObject(): Value | undefined {
    const { described } = this;
    return described && nodeAsObject(described);
  }

  get self(): Relation | undefined {
    this.readsTarget = true;
    return this.phase.self;
  }

  get vars(): Dict {
    return this.environment.varsFor(this.phase.packageName);
  }

  /** One value of a running node's config; None while parsing. */
  setting(name: string): Value {
    return fromPlain(this.phase.scope && this.phase.node?.config[name]);
  }

  define(name: string, value: Value): void {
    this.#globals.set(name, value);
  }

  lookUp(name: string): Value | undefined {
    if (!this.#globals.has(name)) this.#globals.set(name, this.find(name));
    return this.#globals.get(name);
  }

  /** A built-in macro, or what the project has put in its place. */
  require(name: string): Value {
    return this.lookUp(name) ?? null;
  }

  call(name: string, args: readonly Value[] = [], kwargs?: Kwargs): Task {
    return call(this.require(name), args, kwargs);
  }

  /** Something of dbt's that we lack. A node that only prints it can still be parsed, and fails when it runs. */
  unsupported(name: string): Value {
    if (this.phase.scope || !this.phase.node) return new Unsupported(name);
    this.postponed = true;
    return new Postponed(name);
  }

  /** One of dbt's own objects, of which we may have only a part. */
  partial(
    name: string,
    dbtMembers: { has(member: string): boolean },
    find: (member: string) => Value | undefined,
  ): Namespace {
    return new Namespace(name, (member) => {
      const value = find(member);
      return value === undefined && dbtMembers.has(member) ? this.unsupported(`${name}.${member}`) : value;
    });
  }

  *render(template: Template): Task<string> {
    this.usedTemplates.push(template);
    // While parsing, dbt lets a node's own code use undefined names, but not a macro's code.
    return this.trackRowText(yield* template.render({ ...this.macroContext, lenient: !this.phase.scope }));
  }

  renderNative(template: Template): Task {
    this.usedTemplates.push(template);
    return renderNative(template, { ...this.macroContext, lenient: !this.phase.scope });
  }

  renderText(text: string): Outcome {
    return hasJinja(text) ? this.render(this.environment.templates.get(text)) : text;
  }

  readVar(name: string, value: Value): Outcome {
    // A template may change a list or dict, which no other node or target must see.
    const own = this.usedVars.get(name) ?? deepCopy(value);
    this.usedVars.set(name, own);
    return typeof own === "string" ? this.renderText(own) : own;
  }

  /** Gives the text back. If this rendering has read rows, the text may quote them, so `onRowText` is told of it. */
  trackRowText(text: string): string {
    if (this.hasReadRows) this.environment.onRowText?.(this.phase.node?.unique_id ?? "", text);
    return text;
  }

  /** Undefined while parsing, when there is no database. */
  *query<T>(ask: (database: TemplateDatabase) => Promise<T>): Task<T | undefined> {
    const { scope } = this.phase;
    if (!scope) return undefined;
    try {
      return yield* wait(ask(scope.database));
    } catch (cause) {
      throw new DatabaseFailure("A template's query failed.", { cause });
    }
  }
}

function deepCopy(value: Value): Value {
  if (Array.isArray(value)) return value.map(deepCopy);
  return value instanceof Dict ? new Dict(Array.from(value.entries(), ([key, item]) => [key, deepCopy(item)])) : value;
}
