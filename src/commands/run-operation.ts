import { SetupError } from "../errors.ts";
import type { Macro, Manifest } from "../manifest/types.ts";
import { isBuiltinMacro } from "../project/index.ts";
import { didYouMean } from "../project/suggest.ts";
import { parseCliVars } from "../project/vars.ts";
import type { CommandContext } from "./context.ts";
import { withSelection } from "./selection.ts";

export async function runOperation(context: CommandContext): Promise<void> {
  const { macro: name, args } = context.options;
  if (name === undefined) throw new SetupError("run-operation needs a macro.", { hint: "Set the input `macro`." });
  const values = parseCliVars(args, "--args");
  await withSelection(context, async ({ resolution, plan, deferral }) => {
    const macro = findMacro(plan.proposed, name);
    const warehouse = await resolution.open();
    context.emit({ kind: "facts", nodes: [{ id: macro.unique_id, reason: "named", status: "skipped" }] });
    await warehouse.runOperation({ ...plan, steps: [] }, { deferral, macro, args: { text: args, values } });
  });
}

/** Without a package, the root project's macro comes first, then that of any package, then dbt's own. */
function findMacro({ macros, metadata }: Manifest, written: string): Macro {
  const all = Object.values(macros);
  const found = written.includes(".")
    ? macros[`macro.${written}`]
    : (macros[`macro.${metadata.project_name}.${written}`] ?? all.findLast(({ name }) => name === written));
  if (found) return found;
  const name = written.replace(/^dbt\./, "");
  if (isBuiltinMacro(name)) {
    const source = { path: "", original_file_path: "", macro_sql: "", depends_on: { macros: [] } };
    return { ...source, unique_id: `macro.dbt.${name}`, resource_type: "macro", package_name: "dbt", name };
  }
  const names = all.map(({ name, package_name }) => (written.includes(".") ? `${package_name}.${name}` : name));
  throw new SetupError(`Neither the project nor its packages have a macro named '${written}'.`, {
    hint: didYouMean(written, names),
  });
}
