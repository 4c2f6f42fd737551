import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  withEngine
} from "./shared-commands-engine.js";
import "./shared-warehouse-input-limit.js";
import {
  branchKey,
  branchPrefix
} from "./shared-warehouse-branch-layout.js";
import "./shared-postgres-names.js";
import "./shared-manifest-secrets.js";
import {
  branchName,
  localUser,
  repositoryName
} from "./shared-git-checkout.js";
import {
  checkoutOf,
  openWorkspace
} from "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-manifest-exact-values.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import {
  failureOf,
  hasSqlState,
  sqlState
} from "./shared-postgres-errors.js";
import "./shared-limits.js";
import "./shared-report-secret-variables.js";
import "./shared-commands-options.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";

// src/check/sweep.ts
var longestCheckMs = 6 * 3600 * 1e3;
async function sweepBranches(store, sweep, emit) {
  const found = await store.list(sweep.branch === void 0 ? "ci_" : branchPrefix(sweep.branch));
  const due = found.flatMap(({ mark, ...schema }) => mark && isDue(mark, sweep) ? [{ mark, schema }] : []);
  const dropped = [];
  for (const [key, mark] of new Map(due.map((each) => [branchKey(each.mark), each.mark]))) {
    const { branch } = mark;
    const schemas = due.filter((each) => branchKey(each.mark) === key).map(({ schema }) => schema);
    try {
      const [dependent] = await store.dependents(schemas);
      if (dependent) emit({ kind: "note", reason: { kind: "schemas-kept", branch, dependent } });
      else if (await store.drop(mark, schemas)) dropped.push(...schemas.map(({ schema }) => schema));
    } catch (error) {
      const isOwn = sweep.branch !== void 0 && mark.user === sweep.user;
      if (isOwn || !hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
      emit({ kind: "note", reason: { kind: "schemas-kept", branch, failure: failureOf(error) } });
    }
  }
  return [...new Set(dropped)];
}
function isDue(mark, sweep) {
  if (mark.repository !== sweep.repository || mark.project !== sweep.project) return false;
  if (sweep.branch !== void 0 && mark.branch !== sweep.branch) return false;
  if (sweep.olderThanSeconds === void 0) return true;
  const ageMs = Date.now() - Date.parse(mark.time);
  return ageMs >= sweep.olderThanSeconds * 1e3 && (mark.run === void 0 || ageMs > longestCheckMs);
}

// src/commands/cleanup.ts
async function cleanup(context) {
  const { options, emit } = context;
  const workspace = await openWorkspace(context);
  const checkout = checkoutOf(context);
  const sweep = {
    repository: await repositoryName(checkout),
    project: workspace.project.name,
    branch: options.branch ?? (options.olderThan === void 0 ? await branchName(checkout) : void 0),
    user: localUser(checkout),
    olderThanSeconds: options.olderThan
  };
  await withEngine(context, workspace, async (engine) => {
    emit({ kind: "facts", dropped: await sweepBranches(await engine.branchSchemas(), sweep, emit) });
  });
}
export {
  cleanup
};
