import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  findOrphans,
  lacksCommit,
  reconcile,
  refreshApproval,
  reportOrphans
} from "./shared-deploy-reconcile.js";
import {
  describeReach
} from "./shared-plan-lineage.js";
import {
  branchOf,
  planFromOptions
} from "./shared-commands-planning.js";
import {
  downloadState,
  requireStore
} from "./shared-commands-store.js";
import "./shared-manifest-secrets.js";
import "./shared-state-body.js";
import {
  checkoutOf,
  noteInputLimit,
  openWorkspace,
  withEngine
} from "./shared-commands-workspace.js";
import "./shared-git-checkout.js";
import {
  ProductionMoved
} from "./shared-warehouse-production-moved.js";
import "./shared-warehouse-input-limit.js";
import "./shared-project-profile-url.js";
import {
  claimBranch
} from "./shared-warehouse-claim-branch.js";
import {
  remedyFor,
  repeats,
  report
} from "./shared-warehouse-evidence.js";
import {
  announce
} from "./shared-plan-announce.js";
import "./shared-manifest-read.js";
import {
  hasWork,
  whatChanged
} from "./shared-plan-plan.js";
import "./shared-manifest-format.js";
import "./shared-http-download.js";
import "./shared-project-requirements.js";
import "./shared-project-files-ignore.js";
import {
  finding
} from "./shared-report-events.js";
import "./shared-report-wording.js";
import "./shared-limits.js";
import "./shared-http-retry.js";
import {
  branchSchema
} from "./shared-warehouse-branch-layout.js";
import "./shared-postgres-names.js";
import {
  hasRelation,
  keepsHistory,
  selectorOf,
  strategyOf,
  uniqueKey,
  waives
} from "./shared-manifest-node.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";

// src/check/coverage.ts
function notSelected({ steps, affected, proposedForProduction }) {
  const selected = new Set(steps.map(({ id }) => id));
  return [...affected].flatMap((id) => selected.has(id) ? [] : proposedForProduction.nodes[id] ?? []).filter((node) => hasRelation(node) && node.raw_code.trim() !== "" || node.resource_type === "seed").map(({ name }) => name);
}

// src/check/rules/deploy-blocked.ts
function deployBlocked({ node, obstacles = [] }) {
  return obstacles.map((obstacle) => finding(node.unique_id, "deploy-blocked", { kind: "blocked", obstacle }));
}

// src/check/rules/duplicates.ts
function duplicates({ node, runs, table }) {
  if (!runs) return [];
  const key = uniqueKey(node);
  const found = (reason, more = {}) => [
    { ...finding(node.unique_id, "duplicates", reason), ...more }
  ];
  const isRepeated = (count) => repeats(count) && !runs.keyMayRepeat;
  const byRun = (on, before2, after2) => found({ kind: "run-repeats", on, key, before: before2.rows, after: after2, cause: likelyCause(node, before2, after2) });
  const { first, second } = runs;
  if (isRepeated(first)) {
    const of = node.resource_type === "snapshot" ? "snapshot" : strategyOf(node) === "delete+insert" ? "delete+insert" : "model";
    return found({ kind: "key-repeats", count: first, key, of });
  }
  if (first && "value" in second && (isRepeated(second.value.keys) || second.value.repeated > 0))
    return byRun("fresh", first, second.value.keys);
  const { before, after } = table?.keys ?? {};
  if (isRepeated(after)) {
    if (!repeats(before)) return byRun("production", before ?? after, after);
    const approved = table?.isRefreshApproved || void 0;
    const remedy = remedyFor(node, approved ? "approved" : "approve");
    return found(
      { kind: "production-repeats", count: before, key, remedy },
      { approved, fails: !approved, isOld: false }
    );
  }
  const history = table?.history && "value" in table.history ? table.history.value : void 0;
  return history?.onlyKeyDiffers ? found({ kind: "key-recomputed", key, rows: history.stale }) : [];
}
function likelyCause(node, before, after) {
  if (uniqueKey(node).length === 0) return "no-key";
  if (strategyOf(node) === "append") return "append";
  if (after.withNull > Math.max(1, before.withNull)) return "null-key";
  return node.config.incremental_predicates || node.config.predicates ? "predicates" : "other-keys";
}

// src/check/rules/incremental-error.ts
function incrementalError({ node, runs, table }) {
  const second = runs && "failure" in runs.second ? runs.second.failure : void 0;
  const failure = second ?? table?.failure;
  if (!failure) return [];
  const { file, line, ...words } = failure;
  return [
    {
      ...finding(node.unique_id, "incremental-error", {
        kind: "error",
        during: second ? "second-run" : "rehearsal",
        ...words
      }),
      file,
      line
    }
  ];
}

// src/check/rules/misses-late-rows.ts
function missesLateRows({ node, table }) {
  if (!table?.history || "skipped" in table.history || table.history.value.late === 0) return [];
  const { late, rows } = table.history.value;
  return [
    {
      ...finding(node.unique_id, "misses-late-rows", { kind: "late-rows", late, rows, name: selectorOf(node) }, false),
      isOld: true
    }
  ];
}

// src/check/rules/needs-full-refresh.ts
function needsFullRefresh({ node, table, diff }) {
  const found = (reason, fails = false) => finding(node.unique_id, "needs-full-refresh", reason, fails);
  if (table && table.conflicts.length > 0) {
    const { conflicts, mustFit, isRefreshApproved } = table;
    const remedy = remedyFor(node, isRefreshApproved ? "approved" : mustFit ? "approve" : "refresh");
    return [
      {
        ...found({ kind: "table-conflicts", conflicts, remedy }, mustFit && !isRefreshApproved),
        approved: isRefreshApproved || void 0
      }
    ];
  }
  const { stale = 0, rows = 0 } = table?.history && "value" in table.history ? table.history.value : {};
  if (stale > 0)
    return [found({ kind: "keeps-old-logic", stale, rows: Math.max(rows, stale), remedy: remedyFor(node, "refresh") })];
  const { added = [], removed = [], retyped = [] } = diff?.columns ?? {};
  const columns = [...added, ...removed, ...retyped.map(({ name }) => name)];
  if (node.resource_type === "seed" && columns.length > 0) return [found({ kind: "recreated", seedColumns: columns })];
  return diff?.queryChanged || diff?.queryChanged === false && columns.length > 0 ? [found({ kind: "recreated" })] : [];
}

// src/check/rules/no-incremental-filter.ts
function noIncrementalFilter({ node, runs }) {
  return runs?.hasFilter === false ? [finding(node.unique_id, "no-incremental-filter", { kind: "no-filter" }, false)] : [];
}

// src/check/rules/not-idempotent.ts
function notIdempotent({ node, runs }) {
  if (!runs?.first || !("value" in runs.second)) return [];
  const { keys, gone, come, repeated } = runs.second.value;
  const isDuplicates = repeated > 0 || !runs.keyMayRepeat && (repeats(runs.first) || repeats(keys));
  if (isDuplicates || gone + come === 0) return [];
  const changed = Math.min(gone, come);
  const effects = { changed, added: come - changed, removed: gone - changed, rows: runs.first.rows };
  return [finding(node.unique_id, "not-idempotent", { kind: "second-run-changes", ...effects })];
}

// src/check/rules/index.ts
var onRuns = [incrementalError, duplicates, notIdempotent];
var onTables = [needsFullRefresh, missesLateRows, noIncrementalFilter, deployBlocked];
function judge(evidence) {
  const { node, isAffected, table, baseRuns } = evidence;
  const broken = onRuns.flatMap((rule) => rule(evidence));
  const rest = broken.length === 0 ? evidence : { ...evidence, table: table && { ...table, history: void 0 } };
  const before = baseRuns ? judge({ node, isAffected, runs: baseRuns }) : [];
  return [...broken, ...onTables.flatMap((rule) => rule(rest))].map((found) => ({
    isOld: found.kind !== "deploy-blocked" && (!isAffected || before.some(({ kind }) => kind === found.kind)),
    ...found
  }));
}
function notesOn({ node, runs, table, diff }) {
  const { second } = runs ?? {};
  const skips = {
    "second-run": second && "skipped" in second ? second.skipped : void 0,
    values: second && "value" in second ? second.value.valuesSkipped : void 0,
    history: table?.history && "skipped" in table.history ? table.history.skipped : void 0,
    diff: diff?.rows && "skipped" in diff.rows ? diff.rows.skipped : void 0
  };
  const unchecked = Object.entries(skips).flatMap(
    ([what, why]) => why ? [{ kind: "unchecked", what, why }] : []
  );
  return diff && keepsHistory(diff.deployed) && !keepsHistory(node) ? [{ kind: "stops-keeping-history" }, ...unchecked] : unchecked;
}

// src/check/check.ts
async function checkBranch(warehouse, plan, { branch, ...options }, emit) {
  const reporter = { emit, placeOf: (id) => warehouse.placeOf(id) };
  announce(emit, plan, { runs: true });
  emit({ kind: "facts", ...describeReach(plan) });
  const left = notSelected(plan);
  if (left.length > 0) emit({ kind: "note", reason: { kind: "not-selected", names: left } });
  const orphans = await findOrphans(warehouse, plan.proposedForProduction, plan.deployed);
  reportOrphans(emit, orphans);
  if (await isOutdated(warehouse, plan)) emit({ kind: "note", reason: { kind: "state-outdated" } });
  const { schemas, strays } = warehouse.layOut(plan, branch);
  for (const { unique_id, schema } of strays)
    report(reporter, finding(unique_id, "writes-outside-ci", { kind: "lands-outside", schema }));
  if (strays.length > 0) return;
  const mark = await claimBranch(warehouse.schemas, branch, hasWork(plan) ? schemas : []);
  if (!hasWork(plan)) return;
  const evidence = await warehouse.rehearse(plan, { ...options, mark, orphans }).catch(async (error) => {
    await warehouse.schemas.release(mark, schemas, plan).catch(() => {
    });
    throw error;
  });
  await warehouse.schemas.release(mark, schemas, plan);
  for (const each of evidence) {
    const { node, diff } = each;
    for (const found of judge(each)) report(reporter, found);
    for (const reason of notesOn(each)) emit({ kind: "note", node: node.unique_id, reason });
    if (diff)
      emit({
        kind: "diff",
        diff: {
          node: node.unique_id,
          columns: diff.columns,
          rows: diff.rows && "value" in diff.rows ? diff.rows.value : void 0
        }
      });
  }
}
async function isOutdated(warehouse, { deployed }) {
  const last = await warehouse.lastRelease();
  return warehouse.recordsReleases && reconcile(deployed, last).mismatch !== void 0;
}

// src/check/policy.ts
function applyPolicy(finding2, { nodes, unit_tests }, failOn) {
  const { node, kind, approved } = finding2;
  const owner = nodes[node] ?? unit_tests[node];
  if (owner && waives(owner, kind)) return { kind: "note", node, reason: { kind: "waived", finding: finding2 } };
  const fails = failOn === void 0 || approved ? finding2.fails : kind === "build-error" || failOn.includes(kind);
  return { kind: "finding", finding: { ...finding2, fails } };
}
var Policy = class {
  /** Known once the project is resolved, and so before any finding. */
  manifest;
  #next;
  #failOn;
  #statuses = /* @__PURE__ */ new Map();
  #hasFailed = false;
  constructor(next, failOn) {
    this.#next = next;
    this.#failOn = failOn;
  }
  emit = (given) => {
    const event = given.kind === "finding" && this.manifest ? applyPolicy(given.finding, this.manifest, this.#failOn) : given;
    if (event.kind === "restart") [this.#statuses, this.#hasFailed] = [/* @__PURE__ */ new Map(), false];
    if (event.kind === "result" && !event.id.startsWith("test.")) this.#statuses.set(event.id, event.result.status);
    this.#hasFailed ||= event.kind === "finding" && event.finding.fails;
    this.#next(event);
  };
  /** A check that passes has to say what a tolerated failure kept it from building. */
  conclude() {
    const count = [...this.#statuses.values()].filter((status) => status === "skipped").length;
    if (!this.#hasFailed && count > 0) this.#next({ kind: "note", reason: { kind: "skipped-below-failure", count } });
  }
};

// src/commands/check.ts
var attempts = 5;
async function check(given) {
  const policy = new Policy(given.emit, given.options.failOn);
  const context = { ...given, emit: policy.emit };
  const { options, host, emit } = context;
  const store = await requireStore(context);
  const workspace = await openWorkspace(context);
  const branch = await branchOf(context, workspace);
  const approval = refreshApproval({ flag: options.fullRefresh, github: host.github });
  await withEngine(context, workspace, async (engine) => {
    for (let attempt = 1; ; attempt++) {
      const state = await downloadState(context, store, engine);
      const deployed = state.manifest;
      const resolution = await engine.resolve({
        productionTarget: options.prodTarget,
        deployed,
        branchSchema: branchSchema(branch),
        connects: true
      });
      const plan = planFromOptions(context, resolution, state, whatChanged);
      policy.manifest = plan.proposed;
      emit({ kind: "facts", schema: resolution.schema });
      noteInputLimit(context);
      const { commit: sha, commit_time: time } = deployed?.slim_ci ?? {};
      if (sha && await lacksCommit(checkoutOf(context), { sha, time }))
        emit({ kind: "note", reason: { kind: "behind-production", sha } });
      try {
        await checkBranch(await resolution.open(), plan, { branch, approval, maxRows: options.maxRows }, emit);
        return policy.conclude();
      } catch (error) {
        if (!(error instanceof ProductionMoved) || attempt === attempts) throw error;
        emit({ kind: "restart" });
      }
    }
  });
}
export {
  check
};
