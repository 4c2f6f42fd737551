import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  readRunLog
} from "./shared-state-runs.js";
import {
  manifestName,
  readState,
  requireStore
} from "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import {
  hasFreshnessLimit,
  sourceAges
} from "./shared-manifest-freshness.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import {
  display
} from "./shared-postgres-names.js";
import "./shared-git-checkout.js";
import "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-manifest-exact-values.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/status.ts
async function status(context) {
  const store = await requireStore(context);
  const reads = [readState(store), readRunLog(store)];
  await Promise.allSettled(reads);
  const [state, log] = [await reads[0], await reads[1]];
  const { manifest } = state;
  if (!manifest && log.runs.length === 0) {
    throw new SetupError(`There is no state to report on: ${store.location} has no ${manifestName}.`, {
      hint: "Check --state. The first publish from the default branch creates it."
    });
  }
  const extras = manifest?.slim_ci;
  const sources = sourcesOf(state, log);
  const production = {
    deployed: manifest && { commit: extras?.commit, commitTime: extras?.commit_time },
    problems: problemsOf(manifest, log, sources),
    runs: log.runs,
    sources,
    leftovers: (extras?.left_behind ?? []).map((left) => ({ node: left.node, relation: display(left) }))
  };
  context.emit({ kind: "facts", project: manifest?.metadata.project_name, production });
}
function problemsOf(manifest, log, sources) {
  const ofNodes = (kind, problems) => Object.entries(problems).map(([node, { since, message }]) => ({ kind, node, since, message }));
  const stopped = ["deploy", "load"].flatMap((job) => {
    const found = log.stopped[job];
    return found ? { kind: `${job}-failed`, since: found.since, message: found.message } : [];
  });
  const unrecorded = (manifest?.slim_ci?.pending ?? []).filter((id) => !(id in log.undeployed));
  return [
    ...stopped,
    ...ofNodes("failing", log.failing),
    ...ofNodes("change-failing", log.failingChange),
    ...ofNodes("undeployed", log.undeployed),
    ...unrecorded.map((node) => ({ kind: "undeployed", node })),
    ...ofNodes("held-back", log.heldBack),
    ...sources.flatMap(
      ({ node, status: status2, since }) => status2 === "error" ? { kind: "stale-source", node, since } : []
    )
  ];
}
function sourcesOf({ manifest, sources }, log) {
  const times = new Map(sources?.results.map(({ unique_id, snapshotted_at }) => [unique_id, snapshotted_at]));
  const published = (sources ? sourceAges(sources) : []).map(({ id, ...age }) => {
    const time = times.get(id);
    return [id, { ...age, measuredAt: typeof time === "string" ? time : void 0 }];
  });
  const measured = { ...Object.fromEntries(published), ...log.sources };
  const isLimited = (id) => !manifest?.sources[id] || hasFreshnessLimit(manifest.sources[id]);
  return Object.keys(manifest?.sources ?? measured).map((node) => ({
    node,
    status: "not measured",
    ...isLimited(node) && measured[node]
  }));
}
export {
  status
};
