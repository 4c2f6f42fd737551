import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  ReportFold
} from "./shared-report-events.js";
import {
  failureReport
} from "./shared-report-failure.js";
import {
  DatabaseError
} from "./shared-postgres-errors.js";
import {
  ProjectError,
  SetupError
} from "./shared-errors.js";

// src/commands/index.ts
var recipes = {
  check: async () => (await import("./commands-check.js")).check,
  publish: async () => (await import("./commands-publish.js")).publish,
  refresh: async () => (await import("./commands-publish.js")).refresh,
  cleanup: async () => (await import("./commands-cleanup.js")).cleanup,
  plan: async () => (await import("./commands-plan.js")).plan,
  build: async () => (await import("./commands-build.js")).build,
  parse: async () => (await import("./commands-parse.js")).parse,
  pull: async () => (await import("./commands-pull.js")).pull,
  init: async () => (await import("./commands-init.js")).init
};
async function runCommand(command, options, host) {
  const started = performance.now();
  const fold = new ReportFold();
  const emit = (event) => {
    const progress = fold.add(event);
    if (progress) host.progress(progress);
  };
  const failure = await recipes[command]().then((recipe) => recipe({ command, options, host, emit })).then(
    () => void 0,
    (thrown) => describeFailure(command, thrown)
  );
  return { ...fold.report(command, failure), seconds: Math.round(performance.now() - started) / 1e3 };
}
function describeFailure(command, thrown) {
  const error = thrown instanceof DatabaseError ? new SetupError(`The database refused a step: ${thrown.safeMessage}.`) : thrown;
  const report = failureReport(command, error);
  const node = error instanceof ProjectError ? error.details.node : void 0;
  return node && report.error ? { ...report, findings: [{ node, kind: "build-error", ...report.error, fails: true }] } : report;
}

export {
  runCommand
};
