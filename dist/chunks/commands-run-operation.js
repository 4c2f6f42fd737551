import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  withSelection
} from "./shared-commands-selection.js";
import "./shared-commands-planning.js";
import "./shared-commands-engine.js";
import "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import "./shared-plan-plan.js";
import "./shared-postgres-names.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import "./shared-commands-unused-options.js";
import {
  parseCliVars
} from "./shared-pg-connection-string-esm.js";
import {
  didYouMean
} from "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import {
  isBuiltinMacro
} from "./shared-context-namer.js";
import "./shared-plan-graph.js";
import "./shared-manifest-exact-values.js";
import "./shared-plan-inputs.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-report-secret-variables.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/run-operation.ts
async function runOperation(context) {
  const { macro: name, args } = context.options;
  if (name === void 0) throw new SetupError("run-operation needs a macro.", { hint: "Set the input `macro`." });
  const values = parseCliVars(args, "--args");
  await withSelection(context, async ({ resolution, plan, deferral }) => {
    const macro = findMacro(plan.proposed, name);
    const warehouse = await resolution.open();
    context.emit({ kind: "facts", nodes: [{ id: macro.unique_id, reason: "named", status: "skipped" }] });
    await warehouse.runOperation({ ...plan, steps: [] }, { deferral, macro, args: { text: args, values } });
  });
}
function findMacro({ macros, metadata }, written) {
  const all = Object.values(macros);
  const found = written.includes(".") ? macros[`macro.${written}`] : macros[`macro.${metadata.project_name}.${written}`] ?? all.findLast(({ name: name2 }) => name2 === written);
  if (found) return found;
  const name = written.replace(/^dbt\./, "");
  if (isBuiltinMacro(name)) {
    const source = { path: "", original_file_path: "", macro_sql: "", depends_on: { macros: [] } };
    return { ...source, unique_id: `macro.dbt.${name}`, resource_type: "macro", package_name: "dbt", name };
  }
  const names = all.map(({ name: name2, package_name }) => written.includes(".") ? `${package_name}.${name2}` : name2);
  throw new SetupError(`Neither the project nor its packages have a macro named '${written}'.`, {
    hint: didYouMean(written, names)
  });
}
export {
  runOperation
};
