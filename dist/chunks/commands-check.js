import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  lacksCommit
} from "./shared-git-commit-order.js";
import {
  findOrphans,
  newlyLeftBehind,
  reconcile,
  refreshApproval
} from "./shared-deploy-reconcile.js";
import {
  branchOf,
  planFromOptions
} from "./shared-commands-planning.js";
import {
  noteInputLimit,
  withEngine
} from "./shared-commands-engine.js";
import {
  downloadState,
  requireStore
} from "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import {
  ProductionMoved
} from "./shared-warehouse-restarts.js";
import {
  describeReach
} from "./shared-plan-lineage.js";
import {
  claimBranch
} from "./shared-warehouse-claim-branch.js";
import {
  isFaulty,
  losesValues,
  repeats,
  replayTopic
} from "./shared-evidence-types.js";
import {
  report
} from "./shared-warehouse-results.js";
import {
  announce
} from "./shared-plan-announce.js";
import {
  dbtDeploys,
  remadeWith,
  remedyFor
} from "./shared-evidence-table-fit-type-fit.js";
import {
  hasFreshnessLimit,
  secondsOf
} from "./shared-manifest-freshness.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import "./shared-evidence-workbench.js";
import {
  changesFreshness,
  hasWork,
  whatChanged
} from "./shared-plan-plan.js";
import {
  branchSchema
} from "./shared-warehouse-branch-layout.js";
import "./shared-postgres-names.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import {
  checkoutOf,
  openWorkspace
} from "./shared-commands-unused-options.js";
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
import {
  binding,
  foldCase,
  hasRelation,
  recordsDeletions,
  selectorOf,
  shouldRefresh,
  textList,
  uniqueKey,
  waives
} from "./shared-manifest-macros.js";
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

// src/check/as-dbt-deploys.ts
async function asDbtDeploys(found, { node, diff }, { plan, approval }) {
  const { reason } = found;
  if (reason.kind === "blocked" && reason.obstacle.kind === "view-dropped") {
    const approved = await approval.isGiven() || void 0;
    return { ...found, kind: "loses-history", approved, fails: !approved };
  }
  if (reason.kind === "history-left") return { ...found, reason: { ...reason, byDbt: true } };
  if ("remedy" in reason && ["approve", "refresh"].includes(reason.remedy.kind))
    return { ...found, reason: { ...reason, remedy: remedyOf(node) } };
  if (reason.kind !== "recreated" || shouldRefresh(node, false)) return found;
  const { added = [], removed = [], retyped = [] } = diff?.columns ?? {};
  const conflicts = reason.seedColumns ? [
    ...added.map((name) => ({ kind: "column-lacking", name })),
    ...removed.map((name) => ({ kind: "column-kept", name })),
    ...retyped.map((column) => ({ kind: "type-ignored", ...column }))
  ] : [{ kind: "query-kept" }];
  const loss = { total: 0, rows: 0, columns: [] };
  const fails = remadeWith(plan, node.unique_id).length === 0;
  return { ...found, fails, reason: { kind: "table-conflicts", conflicts, remedy: remedyOf(node), loss } };
}
function remedyOf(node) {
  return node.config.full_refresh === false ? { kind: "refresh-forbidden" } : { kind: "dbt-refresh", select: selectorOf(node) };
}

// src/check/freshness.ts
function withNewFreshness(plan) {
  const { proposed, proposedForProduction, deployed } = plan;
  return Object.values(deployed ? proposed.sources : {}).filter((source) => {
    const [before, after] = [deployedSource(plan, source.unique_id), proposedForProduction?.sources[source.unique_id]];
    return after && hasFreshnessLimit(source) && (!before || changesFreshness(before, after));
  });
}
async function tryFreshness(warehouse, plan, reporter) {
  const changed = withNewFreshness(plan);
  const sources = changed.filter((source) => !warehouse.freshnessMayWrite?.(source));
  for (const { unique_id: node } of changed.filter((source) => !sources.includes(source)))
    reporter.emit({ kind: "note", node, reason: { kind: "freshness-not-tried" } });
  if (sources.length === 0) return;
  const steps = sources.map(({ unique_id: id }) => ({ id, reason: "", action: "test" }));
  const measured = await warehouse.measureFreshness({ ...plan, steps }, { isTrial: true });
  for (const source of sources) {
    const id = source.unique_id;
    const result = measured?.results.find(({ unique_id }) => unique_id === id);
    if (!result) report(reporter, finding(id, "stale-source", { kind: "freshness-fails" }, false));
    if (result?.status === "warn")
      reporter.emit({ kind: "note", node: id, reason: { kind: "source-stale", limit: "warn" } });
    if (result?.status !== "error") continue;
    const before = deployedSource(plan, id);
    const oldLimit = before && measuresAlike(before, source) ? secondsOf(before.freshness?.error_after) : void 0;
    const noWorseThanProduction = oldLimit !== void 0 && Number(result.max_loaded_at_time_ago_in_s) > oldLimit;
    report(reporter, { ...finding(id, "stale-source", { kind: "limit-broken" }, false), noWorseThanProduction });
  }
}
function deployedSource({ deployed, proposedForProduction }, id) {
  const [before, now] = [deployed?.sources ?? {}, proposedForProduction?.sources ?? {}];
  const isReplaced = (old) => !now[old.unique_id] && old.relation_name === now[id]?.relation_name;
  return before[id] ?? Object.values(before).filter(hasFreshnessLimit).find(isReplaced);
}
function measuresAlike(one, other) {
  const way = ({ relation_name, loaded_at_field, loaded_at_query, freshness }) => JSON.stringify([relation_name, loaded_at_field, loaded_at_query, freshness?.filter]);
  return way(one) === way(other);
}

// src/check/rules/differs-from-rebuild.ts
var handful = 5;
function differsFromRebuild({ node, replay, baseReplay, table }) {
  const played = replay && "value" in replay ? replay.value : [];
  const faults = played.filter(isFaulty).flatMap((fault2) => {
    const inBase = (arrival2, delay) => {
      const alike = baseReplay?.filter(
        (each) => each.arrival === arrival2 && each.input === fault2.input && each.delay === delay
      );
      return alike?.find(isFaulty) ?? alike?.[0];
    };
    const usual = inBase(fault2.arrival) ?? (fault2.arrival === "quiet-update" ? inBase("old-update") : void 0);
    const same = fault2.delay === void 0 ? usual : inBase(fault2.arrival, fault2.delay);
    if (fault2.delay !== void 0 && usual && isFaulty(usual) && !(same && meetsRows(same))) return [];
    const before = same ?? usual;
    const wasHandled = before && meetsRows(before) && !isFaulty(before);
    const [{ stamp, arrival = [] } = {}] = fault2.taken ?? [];
    return fault2.isOptional && !wasHandled || fault2.isDoubtful && !wasFollowed(fault2, baseReplay, stamp ?? arrival[0]) ? [] : {
      fault: fault2,
      wasHandled,
      noWorseThanProduction: isWithin(1, fault2, before),
      // Which rows an old fault hits depends on where the runs fall, so somewhat more of them proves nothing.
      alsoInProduction: isWithin(2, fault2, before)
    };
  });
  const history = table?.history && "value" in table.history ? table.history.value : void 0;
  const missesChanges = history !== void 0 && history.late > 0 && history.isLateAnyway === false;
  const fails = ({ fault: fault2, wasHandled, alsoInProduction: alsoInProduction2 }) => {
    const isConfirmed = fault2.arrival === "late-load" ? wasHandled : missesChanges && fault2.taken?.[0]?.stamp !== void 0;
    return !alsoInProduction2 && isCertain({ ...fault2, isReal: fault2.isReal || isConfirmed }, baseReplay);
  };
  const first = faults.find(fails) ?? faults.find(({ noWorseThanProduction: noWorseThanProduction2 }) => !noWorseThanProduction2) ?? faults[0];
  if (!first) return [];
  const { fault, alsoInProduction, noWorseThanProduction } = first;
  const isLate = ["same-period", "day-end", "late-load", "overtaken"].includes(fault.arrival);
  const kind = isLate && !repeatsRows(fault) ? "misses-late-rows" : "differs-from-rebuild";
  return [
    {
      ...finding(node.unique_id, kind, { kind: "replay-differs", ...fault }, fails(first)),
      alsoInProduction,
      noWorseThanProduction
    }
  ];
}
function meetsRows(played) {
  return isFaulty(played) || "difference" in played && played.difference.arrived > 0;
}
function repeatsRows(fault) {
  return !("difference" in fault) || fault.difference.repeated + fault.difference.extra > 0;
}
function wasFollowed({ input }, baseReplay = [], column) {
  const real = baseReplay.find((before) => before.arrival === "new-rows" && !isFaulty(before));
  const taken = real?.taken?.find((each) => each.input === input);
  return taken !== void 0 && (column === void 0 || Boolean(taken.arrival?.includes(column)));
}
function isCertain(fault, baseReplay = []) {
  const isShown = fault.isReal || fault.arrival === "late-join" && wasFollowed(fault, baseReplay) || fault.arrival === "late-load" && wasFollowed(fault, baseReplay, fault.taken?.[0]?.arrival?.[0]);
  if (!isShown) return false;
  if (fault.arrival === "late-load" || !fault.needsSchedule || !("difference" in fault)) return true;
  return repeatsRows(fault) || fault.difference.wrong > 0 || fault.difference.missing >= fault.difference.arrived;
}
function isWithin(times, fault, before) {
  if (!before) return false;
  if (!("difference" in fault && "difference" in before)) return "failure" in fault && "failure" in before;
  const [now, then] = [fault.difference, before.difference];
  if (now.missing >= now.arrived && now.missing > then.missing) return false;
  const rowsIn = (name) => then.columns.find((column) => column.name === name)?.rows ?? 0;
  const isLuck = times > 1 && then.wrong <= handful && now.columns.some(({ name }) => rowsIn(name) > 0);
  return ["missing", "extra", "repeated"].every((count) => now[count] <= times * then[count]) && now.columns.every(({ name, rows }) => rows <= times * (isLuck ? then.wrong : rowsIn(name)));
}

// src/check/rules/on-production.ts
function losesHistory({ node, succession, table }) {
  const found = (reason, isApproved2) => [
    {
      ...finding(node.unique_id, "loses-history", reason, !isApproved2),
      approved: isApproved2 || void 0,
      alsoInProduction: false
    }
  ];
  if (succession && succession.outcome !== "carried") {
    const isApproved2 = succession.outcome === "approved";
    return found({ kind: "history-left", ...succession, isApproved: isApproved2 }, isApproved2);
  }
  if (table?.overwrites) return found({ kind: "restate-overwrites", ...table.overwrites }, table.overwrites.isApproved);
  const conflicts = table?.conflicts.filter(losesValues) ?? [];
  if (!table || conflicts.length === 0) return [];
  const { loss, isRefreshApproved, isLossApproved = false } = table;
  const isApproved = isRefreshApproved || isLossApproved;
  const remedy = remedyFor(node, isRefreshApproved ? "approved" : "approve");
  return found({ kind: "columns-lose", conflicts, remedy, loss, isApproved }, isApproved);
}
function deletesHistory({ node, table }) {
  if (!table?.deleted) return [];
  const { isApproved } = table.deleted;
  const found = finding(node.unique_id, "loses-history", { kind: "rows-deleted", ...table.deleted }, !isApproved);
  return [{ ...found, approved: isApproved || void 0 }];
}
function needsFullRefresh({ node, table, diff, spoils, succession }) {
  const found = (reason, fails = false) => finding(node.unique_id, "needs-full-refresh", reason, fails);
  const conflicts = table?.conflicts.filter((conflict) => !losesValues(conflict)) ?? [];
  const { loss, refreshesStale } = table ?? {};
  if (table && conflicts.length > 0) {
    const { mustFit, isRefreshApproved } = table;
    const remedy = remedyFor(node, isRefreshApproved ? "approved" : mustFit ? "approve" : "refresh");
    const unfit = found({ kind: "table-conflicts", conflicts, remedy, loss }, mustFit && !isRefreshApproved);
    return [{ ...unfit, approved: isRefreshApproved || void 0 }];
  }
  if (refreshesStale && table?.conflicts.length === 0) {
    const counts = { stale: refreshesStale, rows: Math.max(loss?.total ?? 0, refreshesStale) };
    return [{ ...found({ kind: "keeps-old-logic", ...counts, remedy: { kind: "approved" }, loss }), approved: true }];
  }
  if (spoils) {
    const remedy = remedyFor(node, table?.mustFit ? "approve" : "refresh");
    return [found({ kind: "spoils-readers", spoils, remedy, loss }, true)];
  }
  if (table?.miscounted?.length) {
    const remedy = remedyFor(node, table.mustFit ? "approve" : "refresh");
    return [found({ kind: "run-miscounts", columns: table.miscounted, remedy, loss }, true)];
  }
  const { stale = 0, rows = 0, isStalled } = table?.history && "value" in table.history ? table.history.value : {};
  if (isStalled) return [found({ kind: "watermark-null", remedy: remedyFor(node, "approve"), loss }, true)];
  if (stale > 0) {
    const remedy = remedyFor(node, table?.mustFit ? "approve" : "refresh");
    return [found({ kind: "keeps-old-logic", stale, rows: Math.max(rows, stale), remedy, loss })];
  }
  if (succession) return [];
  const { added = [], removed = [], retyped = [] } = diff?.columns ?? {};
  const columns = [...added, ...removed, ...retyped.map(({ name }) => name)];
  if (node.resource_type === "seed" && columns.length > 0) return [found({ kind: "recreated", seedColumns: columns })];
  return diff?.queryChanged || diff?.queryChanged === false && columns.length > 0 ? [found({ kind: "recreated" })] : [];
}
function missesLateRows({ node, table }) {
  if (!table?.history || "skipped" in table.history || table.history.value.late === 0) return [];
  const { late, rows, isLateAnyway, isFilterChanged } = table.history.value;
  const byFilter = uniqueKey(node).length > 0 ? "filter" : "filter-without-key";
  const cause = isLateAnyway === false ? "change" : isFilterChanged ? "old-filter" : byFilter;
  const remedy = remedyFor(node, "refresh");
  const reason = { kind: "late-rows", late, rows, cause, remedy, loss: table.loss };
  return [{ ...finding(node.unique_id, "misses-late-rows", reason, false), alsoInProduction: isLateAnyway === true }];
}
function deployBlocked({ node, obstacles = [] }) {
  return obstacles.map((obstacle) => finding(node.unique_id, "deploy-blocked", { kind: "blocked", obstacle }));
}
function undeclaredDependency({ node, undeclared = [] }) {
  return undeclared.map((read) => ({
    ...finding(node.unique_id, "undeclared-dependency", { kind: "undeclared-read", ...read }, read.effect !== "none"),
    alsoInProduction: false
  }));
}

// src/check/rules/on-runs.ts
function unreadableView({ node, unreadable }) {
  if (!unreadable || "skipped" in unreadable || !unreadable.value) return [];
  const { failure, columns, isInherited } = unreadable.value;
  const found = finding(node.unique_id, "build-error", { kind: "view-unreadable", message: failure.message, columns });
  return [{ ...found, noWorseThanProduction: isInherited || void 0 }];
}
function incrementalError({ node, runs, table }) {
  const second = runs && "failure" in runs.second ? runs.second.failure : void 0;
  const failure = second ?? table?.failure;
  if (!failure) return [];
  const { file, line, ...words } = failure;
  const reason = { kind: "error", during: second ? "second-run" : "rehearsal", ...words };
  return [{ ...finding(node.unique_id, "incremental-error", reason), file, line }];
}
function duplicates({ node, runs, table }) {
  if (!runs) return [];
  const key = uniqueKey(node);
  const found = (reason, more = {}) => [
    { ...finding(node.unique_id, "duplicates", reason), ...more }
  ];
  const isRepeated = (count) => repeats(count) && !runs.keyMayRepeat;
  const byRun = (on, before2, after2) => found({
    kind: "run-repeats",
    on,
    key,
    before: before2.rows,
    after: after2,
    cause: likelyCause(node, runs.strategy, before2, after2)
  });
  const { first, second } = runs;
  if (isRepeated(first)) {
    const of = node.resource_type === "snapshot" ? "snapshot" : runs.strategy === "delete+insert" ? "delete+insert" : "model";
    return found({ kind: "key-repeats", count: first, key, of });
  }
  if (first && "value" in second && (isRepeated(second.value.keys) || second.value.repeated > 0))
    return byRun("fresh", first, second.value.keys);
  const { before, after } = table?.keys ?? {};
  if (isRepeated(after)) {
    if (!repeats(before)) return byRun("production", before ?? after, after);
    const approved = table?.isRefreshApproved || void 0;
    const remedy2 = remedyFor(node, approved ? "approved" : "approve");
    return found(
      { kind: "production-repeats", count: before, key, remedy: remedy2, loss: table?.loss },
      { approved, fails: !approved, alsoInProduction: false }
    );
  }
  const history = table?.history && "value" in table.history ? table.history.value : void 0;
  const remedy = remedyFor(node, "approve");
  if (history?.reloaded) return found({ kind: "rows-reloaded", rows: history.reloaded }, { alsoInProduction: false });
  if (!history?.rekeyed) return [];
  return found({ kind: "key-recomputed", key, rows: history.rekeyed, remedy, loss: table?.loss });
}
function likelyCause(node, strategy, before, after) {
  if (uniqueKey(node).length === 0) return "no-key";
  if (strategy === "append") return "append";
  if (after.withNull > Math.max(1, before.withNull)) return "null-key";
  return node.config.incremental_predicates || node.config.predicates ? "predicates" : "other-keys";
}
function notIdempotent({ node, runs }) {
  if (!runs?.first || !("value" in runs.second)) return [];
  const { keys, removed, added, repeated, columns } = runs.second.value;
  const isDuplicates = repeated > 0 || !runs.keyMayRepeat && (repeats(runs.first) || repeats(keys));
  if (isDuplicates || removed + added === 0) return [];
  const changed = Math.min(removed, added);
  const effects = { changed, added: added - changed, removed: removed - changed, rows: runs.first.rows };
  return [finding(node.unique_id, "not-idempotent", { kind: "second-run-changes", ...effects, columns })];
}
function noIncrementalFilter({ node, runs }) {
  return runs?.hasFilter === false ? [finding(node.unique_id, "no-incremental-filter", { kind: "no-filter" }, false)] : [];
}

// src/check/rules/records-less.ts
function recordsLess({ node, diff, table }) {
  if (node.resource_type !== "snapshot" || diff?.deployed.resource_type !== "snapshot") return [];
  const checked = ({ config }) => config.strategy === "check" && config.check_cols !== "all" ? textList(config.check_cols).map((name) => /^"(.*)"$/.exec(name)?.[1] ?? foldCase(name)) : void 0;
  const [before = [], now] = [checked(diff.deployed), checked(node)];
  const columns = before.filter((name) => now && !now.includes(name) && !diff.columns.removed.includes(name));
  const deletions = recordsDeletions(diff.deployed) && !recordsDeletions(node);
  const known = uniqueKey(diff.deployed).map(foldCase);
  const isKeyNew = table?.conflicts.length === 0 && uniqueKey(node).every((part) => !known.includes(foldCase(part)));
  const key = isKeyNew ? uniqueKey(node) : [];
  return deletions || columns.length + key.length > 0 ? [finding(node.unique_id, "differs-from-rebuild", { kind: "records-less", columns, deletions, key }, false)] : [];
}

// src/check/rules/rows-behind.ts
function queryFor(reason, { queries = {} }) {
  return topicsOf(reason).map((topic) => queries[topic]).find(Boolean);
}
function topicsOf(reason) {
  switch (reason.kind) {
    case "key-repeats":
      return ["repeated"];
    case "run-repeats":
      return reason.on === "fresh" ? ["repeated_by_run", "second_run"] : ["repeated_in_production"];
    case "production-repeats":
      return ["repeated_in_production"];
    case "second-run-changes":
      return ["second_run"];
    case "replay-differs":
      return [replayTopic(reason)];
    case "late-rows":
      return ["history"];
    case "key-recomputed":
    case "keeps-old-logic":
    case "spoils-readers":
      return ["history", "diff"];
    case "rows-deleted":
      return ["deleted"];
    case "columns-lose":
      return ["lost_values"];
    case "history-left":
    case "table-conflicts":
      return ["lost"];
    default:
      return [];
  }
}

// src/check/rules/index.ts
var onRuns = [incrementalError, duplicates, notIdempotent];
var onTables = [
  unreadableView,
  differsFromRebuild,
  recordsLess,
  losesHistory,
  deletesHistory,
  needsFullRefresh,
  missesLateRows,
  noIncrementalFilter,
  deployBlocked,
  undeclaredDependency
];
function judge(evidence) {
  const { node, isAffected, table, baseRuns } = evidence;
  const broken = onRuns.flatMap((rule) => rule(evidence));
  const before = baseRuns ? judge({ node, isAffected, runs: baseRuns }) : [];
  const isInherited = (found) => found.fails && before.some(({ kind, reason }) => kind === found.kind && reason.kind === found.reason.kind) && isNoWorse(evidence.runs, baseRuns);
  const rest = broken.every((found) => !found.fails || isInherited(found)) ? { ...evidence, table: broken.length > 0 ? withoutLateRows(table) : table } : {
    ...evidence,
    replay: void 0,
    spoils: void 0,
    table: table && { ...table, history: void 0, miscounted: void 0 }
  };
  const all = [...broken, ...onTables.flatMap((rule) => rule(rest))];
  const allLate = all.filter(({ kind }) => kind === "misses-late-rows");
  const late = allLate.find(({ fails }) => fails) ?? allLate.at(-1);
  return all.filter((found) => found.kind !== "misses-late-rows" || found === late).map((found) => ({
    alsoInProduction: found.kind !== "deploy-blocked" && (!isAffected || before.some(({ kind }) => kind === found.kind)),
    noWorseThanProduction: isInherited(found) || void 0,
    query: queryFor(found.reason, evidence),
    ...found
  }));
}
function withoutLateRows(table) {
  if (!table?.history || "skipped" in table.history) return table;
  return { ...table, history: { value: { ...table.history.value, late: 0 } } };
}
function isNoWorse(runs, before) {
  if (!(runs?.first && before?.first && "value" in runs.second && "value" in before.second)) return false;
  const [now, then] = [runs.second.value, before.second.value];
  const surplus = ({ rows, distinct }) => rows - distinct;
  return now.repeated === 0 && surplus(now.keys) <= Math.min(surplus(runs.first), surplus(before.first)) && now.removed <= then.removed && now.added <= then.added;
}
function notesOn({ runs, replay, table, diff, succession, unreadable, mixSkipped }) {
  const { second, hasFilter } = runs ?? {};
  const hasBranchToReplay = hasFilter !== false && !(second && "failure" in second);
  const skips = {
    "second-run": second && "skipped" in second ? second.skipped : void 0,
    values: second && "value" in second ? second.value.valuesSkipped : void 0,
    replay: replay && "skipped" in replay && hasBranchToReplay ? replay.skipped : void 0,
    history: table?.history && "skipped" in table.history ? table.history.skipped : void 0,
    diff: diff?.rows && "skipped" in diff.rows ? diff.rows.skipped : void 0,
    "view-read": unreadable && "skipped" in unreadable ? unreadable.skipped : void 0,
    "after-deploy": mixSkipped
  };
  const unchecked = Object.entries(skips).flatMap(
    ([what, why]) => why ? [{ kind: "unchecked", what, why }] : []
  );
  const carried = succession?.outcome === "carried" ? [{ kind: "history-carried", ...succession }] : [];
  return [...carried, ...table?.notes ?? [], ...unchecked];
}

// src/check/check.ts
async function checkBranch(warehouse, plan, { branch, ...options }, emit) {
  const reporter = { emit, placeOf: (id) => warehouse.placeOf(id) };
  announce(emit, plan, { runs: true });
  emit({ kind: "facts", ...describeReach(plan) });
  const left = notSelected(plan);
  if (left.length > 0) emit({ kind: "note", reason: { kind: "not-selected", names: left } });
  const orphans = await findOrphans(warehouse, plan.proposedForProduction, plan.deployed);
  emit({ kind: "facts", leftBehind: await newlyLeftBehind(warehouse, plan, orphans) });
  if (await isOutdated(warehouse, plan)) emit({ kind: "note", reason: { kind: "state-outdated" } });
  const { schemas, strays } = warehouse.layOut(plan, branch);
  for (const { id, reason } of strays) report(reporter, finding(id, "writes-outside-ci", reason));
  if (strays.length > 0) return;
  const isIdle = !hasWork(plan) && withNewFreshness(plan).length === 0;
  const mark = await claimBranch(warehouse.schemas, branch, isIdle ? [] : schemas, options);
  if (isIdle) return;
  const rehearse = async () => {
    await tryFreshness(warehouse, plan, reporter);
    return hasWork(plan) ? warehouse.rehearse(plan, { ...options, mark, orphans }) : [];
  };
  const evidence = await rehearse().catch(async (error) => {
    await warehouse.schemas.release(mark, schemas, plan).catch(() => {
    });
    throw error;
  });
  await warehouse.schemas.release(mark, schemas, plan);
  for (const each of evidence) {
    const { node, diff, queries } = each;
    for (const found of judge(each))
      report(reporter, dbtDeploys(plan) ? await asDbtDeploys(found, each, { ...options, plan }) : found);
    for (const reason of notesOn(each)) emit({ kind: "note", node: node.unique_id, reason });
    if (diff) emit({ kind: "diff", diff: forReport(node.unique_id, diff, queries?.diff) });
  }
}
function forReport(node, { columns, rows, deployed }, query) {
  const counts = ({ reprinted: _, ...rest }) => rest;
  const renamedFrom = deployed.unique_id === node ? void 0 : deployed.unique_id;
  return { node, columns, rows: rows && "value" in rows ? counts(rows.value) : void 0, renamedFrom, query };
}
async function isOutdated(warehouse, { deployed }) {
  const last = await warehouse.lastRelease();
  return warehouse.recordsReleases && reconcile(deployed, last).mismatch !== void 0;
}
function notSelected({ steps, affected, proposedForProduction }) {
  const selected = new Set(steps.map(({ id }) => id));
  return [...affected].flatMap((id) => selected.has(id) ? [] : proposedForProduction.nodes[id] ?? []).filter((node) => hasRelation(node) && node.raw_code.trim() !== "" || node.resource_type === "seed").map(({ name }) => name);
}

// src/check/policy.ts
function applyPolicy(finding2, { nodes, unit_tests }, failOn) {
  const { node, kind, approved } = finding2;
  const owner = nodes[node] ?? unit_tests[node];
  if (owner && waives(owner, kind)) return { kind: "note", node, reason: { kind: "waived", finding: finding2 } };
  if (finding2.noWorseThanProduction) return { kind: "note", node, reason: { kind: "inherited", finding: finding2 } };
  const fails = failOn === void 0 || approved ? finding2.fails : binding.includes(kind) || failOn.includes(kind);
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
  const approval = refreshApproval({ flag: options.fullRefresh, restates: options.restate, github: host.github });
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
        const { maxRows, grantTo, noReuse } = options;
        await checkBranch(
          await resolution.open(),
          plan,
          { branch, approval, maxRows, grantTo, reuses: !noReuse },
          emit
        );
        return policy.conclude();
      } catch (error) {
        if (!(error instanceof ProductionMoved) || attempt >= attempts) throw error;
        emit({ kind: "restart" });
      }
    }
  });
}
export {
  check
};
