import type { Macro } from "../manifest/types.ts";
import { cached } from "../shape.ts";
import { builtinCalls, isBuiltinMacro } from "./builtins/macros.ts";
import type { Packages } from "./types.ts";

const builtinPrefix = "macro.dbt.";
export const dispatchPrefixes = ["postgres__", "default__"] as const;

/** The name of a built-in macro, or undefined for one of the project's. */
export function builtinName(id: string): string | undefined {
  return id.startsWith(builtinPrefix) ? id.slice(builtinPrefix.length) : undefined;
}

/** Finds macros as dbt does, giving their ids. `from` is the package of the node being rendered. */
export class MacroIndex {
  readonly macros: Readonly<Record<string, Macro>>;
  readonly #packages: Packages;
  readonly #owners: ReadonlySet<string>;
  /** By package and name. Each name in each template is looked up, and nearly all are the same few. */
  readonly #found = new Map<string, Map<string, string | null>>();

  constructor(macros: Readonly<Record<string, Macro>>, packages: Packages) {
    this.macros = macros;
    this.#packages = packages;
    this.#owners = new Set(["dbt", ...Object.values(macros).map((macro) => macro.package_name)]);
  }

  /** Whether templates see a package of this name. */
  hasMacros(packageName: string): boolean {
    return this.#owners.has(packageName);
  }

  inPackage(packageName: string, name: string): string | undefined {
    const id = `macro.${packageName}.${name}`;
    return (packageName === "dbt" ? isBuiltinMacro(name) : id in this.macros) ? id : undefined;
  }

  find(name: string, from: string): string | undefined {
    const search = (): string | null =>
      this.inPackage(from, name) ??
      this.inPackage(this.#packages.projectName, name) ??
      this.inPackage("dbt", name) ??
      null;
    const known = cached(this.#found, from, () => new Map());
    return cached(known, name, search) ?? undefined;
  }

  /** The variant that `adapter.dispatch` picks. */
  dispatch(name: string, namespace: string | undefined, from: string): string | undefined {
    for (const packageName of this.#searchOrder(namespace)) {
      for (const prefix of dispatchPrefixes) {
        const id =
          packageName === undefined ? this.find(prefix + name, from) : this.inPackage(packageName, prefix + name);
        if (id) return id;
      }
    }
    return undefined;
  }

  /** The project's macro that dbt would call for this name, in place of a built-in one. */
  replacementOf(name: string, from: string): string | undefined {
    const named = this.find(name, from);
    const id = named && builtinName(named) !== undefined ? this.dispatch(name, "dbt", from) : named;
    return id && builtinName(id) === undefined ? id : undefined;
  }

  /** The project's own macro for a materialization. A package replaces one of dbt's only if the project lets it. */
  materialization(name: string): string | undefined {
    const { projectName, packageNames, packagesReplaceBuiltins } = this.#packages;
    const others = isBuiltinMacro(`materialization_${name}_default`) && !packagesReplaceBuiltins ? [] : packageNames;
    return ["postgres", "default"]
      .flatMap((adapter) =>
        [projectName, ...others].map((owner) => this.inPackage(owner, `materialization_${name}_${adapter}`)),
      )
      .find(Boolean);
  }

  /** The macros that a built-in one goes on to call. The project may have replaced any of them. */
  calledByBuiltin(name: string, from: string): string[] {
    const variant = isBuiltinMacro(`default__${name}`) ? this.dispatch(name, "dbt", from) : undefined;
    return [variant, ...builtinCalls(name).map((callee) => this.find(callee, from))].filter((id) => id !== undefined);
  }

  #searchOrder(namespace: string | undefined): readonly (string | undefined)[] {
    if (namespace === undefined) return [undefined];
    const configured = this.#packages.dispatch.get(namespace);
    if (configured?.length) return configured;
    const isPackage = namespace === "dbt" || this.#packages.packageNames.has(namespace);
    return isPackage ? [this.#packages.projectName, namespace] : [undefined];
  }
}
