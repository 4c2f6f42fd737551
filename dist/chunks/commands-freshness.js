import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  covering,
  withSelection
} from "./shared-commands-selection.js";
import {
  TargetFolder
} from "./shared-commands-target-folder.js";
import {
  sourcesJson
} from "./shared-commands-guarded-store.js";
import "./shared-commands-planning.js";
import "./shared-commands-engine.js";
import "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import {
  report
} from "./shared-warehouse-results.js";
import {
  announce
} from "./shared-plan-announce.js";
import "./shared-evidence-table-fit-type-fit.js";
import {
  hasFreshnessLimit
} from "./shared-manifest-freshness.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import "./shared-evidence-workbench.js";
import "./shared-plan-plan.js";
import "./shared-postgres-names.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import {
  finding
} from "./shared-report-events.js";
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
import "./shared-report-wording.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/freshness.ts
async function sourceFreshness(context) {
  const { emit, secrets } = context;
  await withSelection(context, async ({ workspace, resolution, plan: selected }) => {
    const folder = new TargetFolder(context, workspace.project);
    folder.refuseState();
    const plan = covering(selected, (member) => member.resource_type === "source" && hasFreshnessLimit(member));
    const warehouse = await resolution.open();
    announce(emit, plan, { runs: true });
    const measured = await warehouse.measureFreshness(plan);
    if (!measured) return;
    const reporter = { emit, placeOf: (id) => warehouse.placeOf(id) };
    const results = new Map(measured.results.map((result) => [result.unique_id, result]));
    for (const { id } of plan.steps) {
      const { status, execution_time } = results.get(id) ?? { status: "runtime error", execution_time: void 0 };
      if (status === "warn") emit({ kind: "note", node: id, reason: { kind: "source-stale", limit: status } });
      if (status === "error") report(reporter, finding(id, "stale-source", { kind: "source-stale" }));
      if (status === "runtime error") {
        const message = "Its freshness could not be measured.";
        const hint = "It needs a loaded_at_field or loaded_at_query that the database can run.";
        report(reporter, finding(id, "build-error", { kind: "error", during: "node", message, hint }));
      }
      const seconds = typeof execution_time === "number" ? execution_time : void 0;
      emit({ kind: "result", id, result: { status: status === "runtime error" ? "error" : status, seconds } });
    }
    folder.replace("sources.json", sourcesJson(measured, secrets));
  });
}
export {
  sourceFreshness
};
