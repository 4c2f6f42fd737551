import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  planFromOptions
} from "./shared-commands-planning.js";
import {
  downloadState,
  requireStore
} from "./shared-commands-store.js";
import "./shared-manifest-secrets.js";
import "./shared-state-body.js";
import {
  noteInputLimit,
  withEngine
} from "./shared-commands-engine.js";
import "./shared-warehouse-input-limit.js";
import {
  announce
} from "./shared-plan-announce.js";
import "./shared-manifest-read.js";
import {
  refreshing
} from "./shared-plan-plan.js";
import "./shared-http-download.js";
import {
  openWorkspace
} from "./shared-commands-workspace.js";
import "./shared-git-checkout.js";
import "./shared-project-profile-url.js";
import "./shared-manifest-format.js";
import "./shared-project-requirements.js";
import "./shared-project-files-ignore.js";
import "./shared-limits.js";
import "./shared-http-retry.js";
import "./shared-postgres-names.js";
import "./shared-manifest-node.js";
import "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/build.ts
async function build(context) {
  const { state: location, clone, fullRefresh, prodTarget } = context.options;
  if (clone && (location === void 0 || fullRefresh)) {
    throw new SetupError("--clone needs --state, and does not go with --full-refresh.", {
      hint: "It starts incremental models from a copy of production's tables, which the state names."
    });
  }
  const store = location === void 0 ? void 0 : await requireStore(context);
  const workspace = await openWorkspace(context);
  await withEngine(context, workspace, async (engine) => {
    const state = await (store ? downloadState(context, store, engine) : engine.prepare().then(() => void 0));
    const deployed = state?.manifest;
    const productionTarget = deployed && workspace.profile.targetNames.includes(prodTarget) ? prodTarget : void 0;
    const resolution = await engine.resolve({ productionTarget, deployed, connects: true });
    context.emit({ kind: "facts", schema: resolution.schema });
    const plan = refreshing(planFromOptions(context, resolution, state, []), () => fullRefresh);
    const warehouse = await resolution.open();
    noteInputLimit(context);
    announce(context.emit, plan, { runs: true });
    await warehouse.buildInPlace(plan, { clone });
  });
}
export {
  build
};
