// Which macros and vars a node can reach. It reads the templates, so it sees branches that parsing does not take.
import {
  builtinName,
  hasJinja,
  type Inspection,
  type MacroIndex,
  macroSource,
  type Place,
  type Surroundings,
  type Templates,
} from "../context/index.ts";
import { attempt } from "../errors.ts";
import type { Dict, Template } from "../jinja/index.ts";
import { dotEnvVar, variableBehind } from "../manifest/dot-env-vars.ts";
import { cached } from "../shape.ts";
import { anyVar, findMentions, type Mentions } from "./mentions.ts";
import { varHash } from "./vars.ts";

type NodeUsage = {
  readonly macros: string[];
  /** Undefined when the node reads no var. */
  readonly varHashes: Record<string, string> | undefined;
};

type Inputs = {
  readonly index: MacroIndex;
  readonly templates: Templates;
  readonly projectName: string;
  readonly dotEnvHashes: Surroundings["dotEnvHashes"];
  placeOf(macroId: string): Place;
  varsFor(packageName: string): Dict;
};

export class Usage {
  readonly #inputs: Inputs;
  readonly #macroMentions = new Map<string, Mentions>();
  readonly #templateMentions = new Map<string, Map<Template, Mentions>>();

  /** Many nodes mention the same few things. */
  readonly #byMentions = new Map<string, NodeUsage>();

  constructor(inputs: Inputs) {
    this.#inputs = inputs;
  }

  /** The macros that a macro mentions. Parses it, so a syntax error shows here. */
  ofMacro(id: string): string[] {
    return [...this.#mentionsOfMacro(id).macros];
  }

  /** `inspections` are of the node's code and of its hooks. */
  ofNode(packageName: string, inspections: readonly Inspection[]): NodeUsage {
    const direct: Mentions = { macros: new Set(), vars: new Set() };
    const called: string[] = [];
    for (const { templates, macros, vars } of inspections) {
      for (const template of templates) include(direct, this.#mentionsOf(template, packageName));
      for (const name of vars) direct.vars.add(name);
      called.push(...macros);
    }
    const key = JSON.stringify([packageName, ...direct.macros, 0, ...direct.vars, 0, ...called]);
    return cached(this.#byMentions, key, () => this.#follow(packageName, direct, called));
  }

  /** Walks through macros, and through vars whose values are templates. `called` is what parsing saw run. */
  #follow(packageName: string, direct: Mentions, called: readonly string[]): NodeUsage {
    const values = this.#inputs.varsFor(packageName);
    const reached: Mentions = { macros: new Set(direct.macros), vars: new Set(direct.vars) };
    const listed = new Set(direct.macros);
    for (let size = -1; size < reached.macros.size + reached.vars.size; ) {
      size = reached.macros.size + reached.vars.size;
      // Iterating a set also visits what is added on the way.
      for (const id of reached.macros) include(reached, this.#mentionsOfMacro(id));
      if (reached.vars.has(anyVar)) for (const name of values.keys()) reached.vars.add(String(name));
      const inValues = [...reached.vars].flatMap((name) => this.#mentionsOfVar(values, name, packageName));
      for (const { vars } of inValues) for (const name of vars) reached.vars.add(name);
      // What no macro's text leads to has to be listed on the node itself.
      for (const id of [...inValues.flatMap(({ macros }) => [...macros]), ...called]) {
        if (reached.macros.has(id) || builtinName(id) !== undefined) continue;
        reached.macros.add(id);
        listed.add(id);
      }
    }
    reached.vars.delete(anyVar);
    const { dotEnvHashes = {} } = this.#inputs;
    if (reached.vars.has(dotEnvVar(anyVar))) for (const name of Object.keys(dotEnvHashes)) reached.vars.add(name);
    const hashes = [...reached.vars].sort().flatMap((name) => {
      const value = values.get(name);
      if (variableBehind(name) === undefined) return [[name, value === undefined ? "unset" : varHash(value)]];
      return name in dotEnvHashes ? [[name, dotEnvHashes[name]]] : [];
    });
    return { macros: [...listed], varHashes: hashes.length === 0 ? undefined : Object.fromEntries(hashes) };
  }

  #mentionsOfVar(values: Dict, name: string, packageName: string): Mentions[] {
    const value = values.get(name);
    if (typeof value !== "string" || !hasJinja(value)) return [];
    // Text that is not a template mentions nothing, and fails only if the var is really read.
    return attempt(() => [this.#mentionsOf(this.#inputs.templates.get(value), packageName)]) ?? [];
  }

  #mentionsOfMacro(id: string): Mentions {
    return cached(this.#macroMentions, id, () => {
      const { index, templates, placeOf, projectName } = this.#inputs;
      const macro = index.macros[id];
      const mentions: Mentions = { macros: new Set(), vars: new Set() };
      if (!macro) return mentions;
      const template = templates.get(macroSource(macro), placeOf(id));
      // A macro looks names up as the node that calls it does, which is in its package or in the root project.
      for (const from of new Set([macro.package_name, projectName]))
        include(mentions, this.#mentionsOf(template, from));
      return mentions;
    });
  }

  #mentionsOf(template: Template, from: string): Mentions {
    const known = cached(this.#templateMentions, from, () => new Map());
    return cached(known, template, () => findMentions(template, this.#inputs.index, from));
  }
}

function include(into: Mentions, { macros, vars }: Mentions): void {
  for (const id of macros) into.macros.add(id);
  for (const name of vars) into.vars.add(name);
}
