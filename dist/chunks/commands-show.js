import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  namedIn,
  queriesOf
} from "./shared-commands-compile.js";
import "./shared-commands-write-artifacts.js";
import {
  formatOf,
  withSelection
} from "./shared-commands-selection.js";
import "./shared-commands-target-folder.js";
import "./shared-commands-planning.js";
import "./shared-commands-engine.js";
import "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import "./shared-warehouse-inline.js";
import {
  announce
} from "./shared-plan-announce.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import "./shared-plan-plan.js";
import "./shared-postgres-names.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import {
  labelOf
} from "./shared-plan-graph.js";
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

// src/commands/show.ts
async function show(context) {
  const { options, host, emit, secrets } = context;
  const { inline, limit, quiet } = options;
  const format = formatOf(context, ["text", "json"]);
  const { print } = host;
  if (!print) throw new SetupError("show prints rows, so it runs only from the command line.");
  if (inline === void 0 && options.select.length + options.models.length === 0) {
    throw new SetupError("show needs --select or --inline.");
  }
  await withSelection(context, async ({ resolution, plan: selected, deferral }) => {
    const queries = queriesOf(context, selected);
    const named = new Set(namedIn(context, queries).map(({ id }) => id));
    const isShown = (id) => named.size > 0 ? named.has(id) : !id.startsWith("test.");
    const plan = { ...queries, steps: queries.steps.filter(({ id }) => isShown(id)) };
    const warehouse = await resolution.open();
    if (inline === void 0) announce(emit, plan, { runs: true });
    for (const [id, rows] of await warehouse.preview(plan, { deferral, inline, limit, format })) {
      const name = inline === void 0 ? labelOf(plan.graph.members.get(id)) : void 0;
      const heading = `Previewing ${name === void 0 ? "inline node" : `node '${name}'`}:
`;
      const fields = [...name ? [`"node": ${JSON.stringify(name)}`] : [], `"show": ${rows}`];
      const json = `{
${fields.join(",\n").replace(/^/gm, "  ")}
}`;
      print(secrets.hideInCode(format === "json" ? json : `${quiet ? "" : heading}${rows}
`));
    }
  });
}
export {
  show
};
