import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  branchOf,
  planFromOptions
} from "./shared-commands-planning.js";
import {
  withEngine
} from "./shared-commands-engine.js";
import {
  downloadState,
  requireStore
} from "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import {
  describeReach
} from "./shared-plan-lineage.js";
import {
  announce
} from "./shared-plan-announce.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import {
  whatChanged
} from "./shared-plan-plan.js";
import {
  branchSchema
} from "./shared-warehouse-branch-layout.js";
import "./shared-postgres-names.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import {
  openWorkspace
} from "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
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
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/plan.ts
async function plan(context) {
  const { options, emit } = context;
  const store = await requireStore(context);
  const workspace = await openWorkspace(context);
  const schema = await branchOf(context, workspace).then(branchSchema, (error) => {
    if (!(error instanceof SetupError)) throw error;
    return void 0;
  });
  await withEngine(context, workspace, async (engine) => {
    const state = await downloadState(context, store, engine);
    const request = {
      productionTarget: options.prodTarget,
      deployed: state.manifest,
      branchSchema: schema ?? "ci",
      connects: false
    };
    const selected = planFromOptions(context, await engine.resolve(request), state, whatChanged);
    announce(emit, selected, { runs: false });
    emit({ kind: "facts", schema, ...describeReach(selected) });
  });
}
export {
  plan
};
