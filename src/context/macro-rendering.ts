import { ProjectError } from "../errors.ts";
import type { Value } from "../jinja/index.ts";
import { lazyDict } from "../python/namespace.ts";
import { builtinMacro, isDbtMacro } from "./builtins/macros.ts";
import { member } from "./builtins/members.ts";
import { builtinName, type MacroIndex } from "./macros.ts";
import { overridden } from "./overrides.ts";
import { type Phase, Rendering } from "./rendering.ts";
import { macroPrefix, macroSource } from "./templates.ts";
import type { Environment } from "./types.ts";

/** A rendering that finds names as dbt does: among the project's macros, then among the built-ins. */
export class MacroRendering extends Rendering {
  readonly #macros: MacroIndex;

  constructor(environment: Environment, macros: MacroIndex, phase: Phase) {
    super(environment, phase);
    this.#macros = macros;
  }

  dispatch(name: string, namespace: string | undefined): Value {
    const id = this.#macros.dispatch(name, namespace, this.phase.packageName);
    if (id) return this.macro(id);
    throw new ProjectError(`adapter.dispatch found no macro named postgres__${name} or default__${name}.`, {
      hint: namespace ? `Define one in '${namespace}' or in your project.` : "Define one, or name its package.",
    });
  }

  macro(id: string): Value {
    this.usedMacros.add(id);
    const macro = this.#macros.macros[id];
    if (!macro) return builtinMacro(this, builtinName(id) ?? id);
    const template = this.environment.templates.get(macroSource(macro), this.environment.locate(id));
    return template.macro(macroPrefix + macro.name, this.macroContext) ?? null;
  }

  protected find(name: string): Value | undefined {
    const id = this.#macros.find(name, this.phase.packageName);
    const test = this.phase.scope?.unitTest;
    const override = test && overridden(test, [`dbt.${name}`, name], id !== undefined);
    if (override !== undefined) return override;
    if (id && builtinName(id) === undefined) return this.macro(id);
    const inPackage = (macroName: string): Value | undefined => {
      const found = this.#macros.inPackage(name, macroName);
      const names = [`${name}.${macroName}`, ...(name === "dbt" ? [macroName] : [])];
      return found && (overridden(test, names, true) ?? this.macro(found));
    };
    if (name === "dbt") return this.partial(name, { has: isDbtMacro }, inPackage);
    if (this.#macros.hasMacros(name)) return lazyDict(name, inPackage);
    if (id) return this.macro(id);
    const own = member(this, name);
    return own === undefined ? this.#ofUsedPackages(name) : own;
  }

  /** While dbt parses a generic test, the macros that it calls in any package go by their bare names. */
  #ofUsedPackages(name: string): Value | undefined {
    const { scope, node } = this.phase;
    if (scope || node?.resource_type !== "test" || !node.test_metadata) return undefined;
    const packages = [...this.usedMacros].flatMap((used) => this.#macros.macros[used]?.package_name ?? []);
    const id = packages.map((each) => this.#macros.inPackage(each, name)).findLast(Boolean);
    return id ? this.macro(id) : undefined;
  }
}
