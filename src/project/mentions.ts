import { builtinName, dispatchPrefixes, type MacroIndex } from "../context/index.ts";
import type { Analysis, Template } from "../jinja/index.ts";
import { dotEnvVar } from "../manifest/dot-env-vars.ts";

/** Stands for a var whose name is computed. */
export const anyVar = "\0";

/** `vars` has the environment variables too, each by `dotEnvVar`. */
export type Mentions = { readonly macros: Set<string>; readonly vars: Set<string> };

const readsVar = /^(?:builtins\.|context\.)?var(?:\.has_var)?$/;
const readsVariable = /^(?:builtins\.|context\.)?env_var$/;

/** The macros and vars that a template names in any branch, called or not, as a node of package `from` finds them. */
export function findMentions(template: Template, index: MacroIndex, from: string): Mentions {
  const { names, calls } = template.analyze();
  const macros = new Set<string>();
  const vars = new Set<string>();

  for (const dotted of names) {
    const [first = "", second] = dotted.replace(/^context\./, "").split(".");
    const id = second === undefined ? index.find(first, from) : index.inPackage(first, second);
    if (id) macros.add(id);
  }
  if (names.has("adapter.get_columns_in_relation")) macros.add(index.find("get_columns_in_relation", from) ?? "");
  for (const call of calls) {
    if (call.name === "adapter.dispatch") for (const id of dispatched(call, index, from)) macros.add(id);
    if (!readsVar.test(call.name)) continue;
    const name = call.args.length > 0 ? call.args[0] : call.kwargs.get("var_name");
    vars.add(typeof name === "string" ? name : anyVar);
  }
  // `var` passed on as a value could be asked for anything.
  if (names.has("var") && vars.size === 0) vars.add(anyVar);

  const variables = calls
    .filter(({ name }) => readsVariable.test(name))
    .map(({ args, kwargs }) => (args.length > 0 ? args[0] : kwargs.get("var")));
  for (const name of variables) vars.add(dotEnvVar(typeof name === "string" ? name : anyVar));
  if (names.has("env_var") && variables.length === 0) vars.add(dotEnvVar(anyVar));

  // Built-in macros are not in the manifest, so the project's macros behind them are listed here.
  const behindBuiltins = new Set(macros);
  for (const id of behindBuiltins) {
    const name = builtinName(id);
    if (name === undefined) macros.add(id);
    else for (const callee of index.calledByBuiltin(name, from)) behindBuiltins.add(callee);
  }
  return { macros, vars };
}

/** The variant that wins or, where an argument is computed, every variant that could. */
function dispatched({ args, kwargs }: Analysis["calls"][number], index: MacroIndex, from: string): string[] {
  const name = args.length > 0 ? args[0] : kwargs.get("macro_name");
  const namespace = args.length > 1 ? args[1] : kwargs.has("macro_namespace") ? kwargs.get("macro_namespace") : null;
  if (typeof name === "string" && namespace !== undefined) {
    const winner = index.dispatch(name, namespace === null ? undefined : String(namespace), from);
    return winner ? [winner] : [];
  }
  const couldWin = (macroName: string): boolean =>
    dispatchPrefixes.some((prefix) =>
      name === undefined ? macroName.startsWith(prefix) : macroName === prefix + name,
    );
  return Object.values(index.macros).flatMap((macro) => (couldWin(macro.name) ? [macro.unique_id] : []));
}
