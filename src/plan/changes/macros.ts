import { adaptersOf } from "../../manifest/macros.ts";
import type { Macro, Manifest, Node } from "../../manifest/types.ts";
import { append, cached } from "../../shape.ts";
import { stringsIn } from "../reachable-code.ts";
import { factsOf, hasTags } from "../template-facts.ts";
import { reach } from "../walk.ts";
import { macrosThatBuild, materializationMacros } from "./building.ts";
import { same } from "./same.ts";

type Caller = Node | Macro;

type Mention =
  /** `name` or `owner.name`, called or not. */
  | { readonly kind: "name"; readonly owner: string | undefined; readonly name: string }
  /** `adapter.dispatch("name")` */
  | { readonly kind: "dispatch"; readonly name: string };

/** Which macros of the project and its packages changed, and which nodes can reach them. */
export class MacroChanges {
  readonly #old: Manifest;
  readonly #current: Manifest;
  /** The macros of both sides, so that a call still leads to one that was removed. */
  readonly #macros = new Map<string, Macro>();
  /** From `f` to the ids of `postgres__f` and `default__f` in every package. */
  readonly #variants = new Map<string, string[]>();
  /** The variants that both sides have. */
  readonly #lastingVariants = new Set<string>();
  readonly #adapters: readonly string[];
  readonly #recordsAllCalls: boolean;
  readonly #changed: readonly string[];
  readonly #calls = new Map<string, string[]>();
  /** For each macro, the nearest changed one that it can reach. */
  readonly #causes: ReadonlyMap<string, string>;
  #mayBeReordered: boolean | undefined;

  constructor(old: Manifest, current: Manifest) {
    this.#old = old;
    this.#current = current;
    this.#recordsAllCalls = old.slim_ci?.deployed_by === "slim-ci" && !isParsedByDbt(old) && !isParsedByDbt(current);
    // An adapter falls back on the one that it extends, then on `default`.
    this.#adapters = [...adaptersOf(current), "default"];
    const builtIn = new Set(["dbt", ...this.#adapters.map((name) => `dbt_${name}`)]);
    for (const [id, macro] of Object.entries({ ...old.macros, ...current.macros })) {
      if (builtIn.has(macro.package_name)) continue;
      this.#macros.set(id, macro);
      const adapter = this.#adapters.find((name) => macro.name.startsWith(`${name}__`));
      if (adapter) append(this.#variants, macro.name.slice(adapter.length + 2), id);
      if (adapter && id in old.macros && id in current.macros) this.#lastingVariants.add(id);
    }
    this.#changed = [...this.#macros.keys()].filter((id) => this.#differs(old.macros[id], current.macros[id]));
    this.#causes = this.#changed.length === 0 ? new Map() : this.#spread();
  }

  /** Whether some call may go to another variant for no other reason than the project's search order. */
  get mayBeReordered(): boolean {
    const [old, current] = [this.#old, this.#current];
    const goesElsewhere = (before: Record<string, Caller>, now: Record<string, Caller>): boolean =>
      Object.entries(now).some(([id, caller]) => before[id] && this.#dispatchesElsewhere(before[id], caller));
    this.#mayBeReordered ??=
      !(old.slim_ci?.dispatch && same(old.slim_ci.dispatch, current.slim_ci?.dispatch)) &&
      (goesElsewhere(old.macros, current.macros) || goesElsewhere(old.nodes, current.nodes));
    return this.#mayBeReordered;
  }

  hasChanged(name: string): boolean {
    return this.#changed.some((id) => this.#macros.get(id)?.name === name);
  }

  reasonFor(node: Node): string | undefined {
    const calls = this.#changed.length === 0 ? [] : this.#callsOf(node);
    const [cause] = calls.flatMap((id) => this.#macros.get(this.#causes.get(id) ?? "") ?? []);
    if (cause) return `macro ${this.#label(cause)} ${cause.unique_id in this.#current.macros ? "changed" : "removed"}`;
    const old = this.#old.nodes[node.unique_id];
    return old && this.#dispatchesElsewhere(old, node) ? "dispatches to another macro" : undefined;
  }

  /** The project's own edited macros that no node is seen to use. What `generate_*_name` returns is compared instead. */
  unreached(): string[] {
    const edited = this.#changed.flatMap((id) => this.#current.macros[id] ?? []);
    const own = edited.filter(
      (macro) => this.#isRoot(macro) && !/generate_(schema|alias|database)_name/.test(macro.name),
    );
    if (own.length === 0) return [];
    const callers = new Map<string, Caller>([...Object.entries(this.#current.nodes), ...this.#macros]);
    // It is known why no node uses these, or what only they call.
    const passedOver = this.#forOtherAdapters();
    const used = reach([...Object.keys(this.#current.nodes), ...passedOver], (id) => {
      const caller = callers.get(id);
      return caller ? this.#callsOf(caller) : [];
    });
    return own.filter(({ unique_id: id }) => !used.has(id) && !passedOver.includes(id)).map(({ name }) => name);
  }

  /** The ids of macros such as `bigquery__f`, where dispatch finds an `f` for this adapter and so never picks them. */
  #forOtherAdapters(): string[] {
    const macros = Object.values(this.#current.macros);
    const names = new Set(macros.map(({ name }) => name));
    return macros.flatMap(({ name, unique_id }) => {
      const [prefix = "", ...rest] = name.split("__");
      const hasOwn = this.#adapters.some((adapter) => names.has([adapter, ...rest].join("__")));
      return rest.length > 0 && hasOwn && !this.#adapters.includes(prefix) ? unique_id : [];
    });
  }

  #differs(old: Macro | undefined, current: Macro | undefined): boolean {
    if (!old || !current) return true;
    // A block that starts with `{%-` takes in the white space around it.
    return !same(old.macro_sql.trim(), current.macro_sql.trim()) || this.#dispatchesElsewhere(old, current);
  }

  /** The same text runs another variant when the project's search order changes. */
  #dispatchesElsewhere(old: Caller, current: Caller): boolean {
    if (this.#lastingVariants.size === 0) return false;
    const hasOwnVariant = (one: Caller, other: Caller): boolean =>
      one.depends_on.macros.some((id) => this.#lastingVariants.has(id) && !other.depends_on.macros.includes(id));
    const [lost, gained] = [hasOwnVariant(old, current), hasOwnVariant(current, old)];
    // dbt records fewer calls than slim-ci does, so with its manifest on either side only a swap is evidence.
    return this.#recordsAllCalls ? lost || gained : lost && gained;
  }

  #spread(): Map<string, string> {
    const callers = new Map<string, string[]>();
    for (const [id, macro] of this.#macros) for (const callee of this.#callsOf(macro)) append(callers, callee, id);
    const causes = reach(this.#changed, (id) => callers.get(id) ?? []);
    for (const id of this.#changed) causes.set(id, id);
    return causes;
  }

  #callsOf(caller: Caller): string[] {
    const id = caller.unique_id;
    return cached(this.#calls, id, () => {
      const mentions = caller.resource_type === "macro" ? mentionsIn(caller.macro_sql) : this.#mentionsBy(caller);
      const before = (this.#old.nodes[id] ?? this.#old.macros[id])?.depends_on.macros ?? [];
      const found = new Set([
        ...caller.depends_on.macros,
        ...mentions.flatMap((mention) => this.#resolve(mention, caller)),
        ...before.filter((callee) => !(callee in this.#current.macros)),
      ]);
      return [...found].filter((callee) => this.#macros.has(callee));
    });
  }

  #mentionsBy(node: Node): Mention[] {
    const { raw_code, config, test_metadata } = node;
    const calledForIt = [...materializationMacros(config.materialized, this.#adapters), ...macrosThatBuild(node)];
    return [
      ...stringsIn([raw_code, config, test_metadata?.kwargs]).flatMap(mentionsIn),
      ...calledForIt.map((name): Mention => ({ kind: "name", owner: undefined, name })),
    ];
  }

  /** Every macro that a mention may mean. */
  #resolve(mention: Mention, caller: Caller): string[] {
    const variants = this.#variants.get(mention.name) ?? [];
    if (mention.kind === "dispatch") {
      // Only the parser knows the search order, so its choice stands where it recorded one.
      const isRecorded = variants.some((id) => caller.depends_on.macros.includes(id));
      return isRecorded ? variants.filter((id) => !(id in this.#current.macros)) : variants;
    }
    if (mention.owner !== undefined && mention.owner !== "dbt") return [`macro.${mention.owner}.${mention.name}`];
    const named = [caller.package_name, this.#current.metadata.project_name].map(
      (owner) => `macro.${owner}.${mention.name}`,
    );
    // A name that no package defines may be one of dbt's, which all dispatch.
    const isDefined = mention.owner === undefined && named.some((id) => id in this.#current.macros);
    return isDefined ? named : [...named, ...variants];
  }

  #isRoot(macro: Macro): boolean {
    return macro.package_name === this.#current.metadata.project_name;
  }

  #label(macro: Macro): string {
    return this.#isRoot(macro) ? macro.name : `${macro.package_name}.${macro.name}`;
  }
}

/** Only dbt lists its own macros. Who deployed a manifest does not say who parsed it. */
function isParsedByDbt({ macros }: Manifest): boolean {
  return Object.values(macros).some(({ package_name }) => package_name === "dbt");
}

/** With those in its strings, which may be rendered later, as hooks are. */
function mentionsIn(template: string): Mention[] {
  if (!hasTags(template)) return [];
  const { names, paths, strings } = factsOf(template);
  return [
    ...paths.flatMap((path): Mention[] => {
      const [first = "", second] = path.split(".");
      const own: Mention = { kind: "name", owner: undefined, name: first };
      return second === undefined ? [own] : [own, { kind: "name", owner: first, name: second }];
    }),
    ...(names.has("dispatch") ? strings : []).map((name): Mention => ({ kind: "dispatch", name })),
    ...strings.flatMap(mentionsIn),
  ];
}
