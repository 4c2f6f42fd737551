import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  keeping,
  withSelection
} from "./shared-commands-selection.js";
import "./shared-commands-planning.js";
import {
  noteInputLimit
} from "./shared-commands-engine.js";
import "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import {
  announce
} from "./shared-plan-announce.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import {
  refreshing
} from "./shared-plan-plan.js";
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
  buildableTypes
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

// src/commands/build.ts
var typesOf = {
  run: ["model"],
  test: ["test", "unit_test"],
  seed: ["seed"],
  snapshot: ["snapshot"]
};
async function build(context) {
  const { state, clone, fullRefresh } = context.options;
  if (clone && (state === void 0 || fullRefresh)) {
    throw new SetupError("--clone needs --state, and does not go with --full-refresh.", {
      hint: "It starts incremental models from a copy of production's tables, which the state names."
    });
  }
  await withSelection(context, async ({ resolution, plan: selected, deferral }) => {
    context.emit({ kind: "facts", schema: resolution.schema });
    const plan = refreshing(keeping(context, selected, typesOf[context.command] ?? buildableTypes), () => fullRefresh);
    const warehouse = await resolution.open();
    noteInputLimit(context);
    announce(context.emit, plan, { runs: true });
    if (plan.steps.length > 0 || context.command === "build") await warehouse.buildInPlace(plan, { clone, deferral });
  });
}
export {
  build
};
