import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  queriesOf
} from "./shared-commands-compile.js";
import "./shared-commands-write-artifacts.js";
import {
  withSelection
} from "./shared-commands-selection.js";
import {
  TargetFolder
} from "./shared-commands-target-folder.js";
import {
  shownCatalog
} from "./shared-commands-shown-catalog.js";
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
import {
  catalogName
} from "./shared-manifest-catalog.js";
import "./shared-manifest-stored.js";
import "./shared-plan-plan.js";
import "./shared-postgres-names.js";
import "./shared-commands-row-values.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-plan-row-readers.js";
import "./shared-plan-traits.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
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
import "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/generate-docs.ts
async function generateDocs(context) {
  const { options, emit, secrets } = context;
  await withSelection(context, async ({ workspace, resolution, plan, deferral }) => {
    const folder = new TargetFolder(context, workspace.project);
    folder.refuseState();
    const warehouse = await resolution.open();
    if (!options.noCompile) {
      const queries = queriesOf(context, plan);
      announce(emit, queries, { runs: true });
      await warehouse.compile(queries, { deferral, inline: void 0 });
    }
    const tables = [...await warehouse.describe(plan.proposed)].filter(([id]) => plan.selected.has(id));
    folder.replace(
      catalogName,
      shownCatalog(new Map(tables), secrets, plan.proposed, [plan.proposedForProduction, plan.deployed])
    );
    emit({ kind: "note", reason: { kind: "wrote", file: folder.nameOf(catalogName) } });
  });
}
export {
  generateDocs
};
