import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  shownCatalog
} from "./shared-commands-shown-catalog.js";
import {
  selectionOf
} from "./shared-commands-planning.js";
import {
  engineName,
  withEngine
} from "./shared-commands-engine.js";
import {
  buildOrder
} from "./shared-plan-order.js";
import {
  accumulates,
  builtFunctions,
  changedRunHooks,
  changesRunHooks,
  defaultSelectorName,
  listed,
  makePlan,
  placedNodes,
  whatChanged
} from "./shared-plan-plan.js";
import {
  repositoryName
} from "./shared-git-checkout.js";
import {
  checkoutOf,
  openWorkspace
} from "./shared-commands-unused-options.js";
import {
  parseCliVars
} from "./shared-pg-connection-string-esm.js";
import {
  RowReaders
} from "./shared-plan-row-readers.js";
import {
  explainNote,
  finding
} from "./shared-report-events.js";
import {
  clockReaders
} from "./shared-plan-traits.js";
import {
  Graph,
  labelOf
} from "./shared-plan-graph.js";
import {
  stateFormat
} from "./shared-manifest-exact-values.js";
import {
  ReachableCode,
  neighboursFirst,
  templatesOf
} from "./shared-plan-inputs.js";
import {
  hasRelation,
  isIncremental,
  keepsHistory,
  selectorOf,
  shouldRefresh
} from "./shared-manifest-macros.js";
import {
  hidden
} from "./shared-report-secret-variables.js";
import {
  SetupError
} from "./shared-errors.js";

// src/deploy/deployed-code.ts
import { isDeepStrictEqual } from "node:util";
function exactState({ deployed }) {
  return deployed?.slim_ci?.deployed_by === "slim-ci" && !deployed.slim_ci.engine ? deployed : void 0;
}
function withUnknownValues(deployed, today) {
  const varsOf = (hashes = {}) => Object.entries(hashes).map(String);
  const known = new Set(Object.values(today.slim_ci?.var_hashes ?? {}).flatMap((hashes) => varsOf(hashes)));
  const withOtherVars = Object.keys(deployed.nodes).filter(
    (id) => varsOf(deployed.slim_ci?.var_hashes?.[id]).some((each) => !known.has(each))
  );
  return [...withOtherVars, ...withUnknownSecrets(deployed, today)];
}
function withUnknownSecrets(deployed, today) {
  return Object.values(deployed.nodes).filter(
    ({ unique_id: id, config }) => JSON.stringify(config).includes(hidden) && !isDeepStrictEqual(config, today.nodes[id]?.config)
  ).map(({ unique_id }) => unique_id);
}

// src/deploy/plan-restate.ts
function withRestating(plan, since, emit) {
  const { steps, graph, proposed } = plan;
  const asked = new Set(steps.flatMap(({ id, action }) => action === "full-refresh" ? id : []));
  const below = graph.descendants(asked);
  const nodes = steps.flatMap(({ id }) => (asked.has(id) || below.has(id)) && proposed.nodes[id] || []).filter(keepsHistory);
  const snapshots = nodes.filter(({ resource_type }) => resource_type === "snapshot");
  const named = snapshots.find(({ unique_id }) => asked.has(unique_id));
  if (named && !since)
    throw new SetupError(`${named.name} is a snapshot, so restate needs --since.`, {
      hint: "Give the time of its first wrong version. All versions from then on are taken out."
    });
  if (since && snapshots.length === 0)
    throw new SetupError("--since is for snapshots, and there is none at or below the selection.", {
      hint: "Leave it out: an incremental model is restated wherever its inputs still give its rows."
    });
  const restated = [...nodes.filter(isIncremental), ...since ? snapshots : []];
  if (restated.length === 0)
    throw new SetupError("There is no incremental model at or below the selection, so there is nothing to restate.", {
      hint: "To rebuild other models, use refresh."
    });
  const left = nodes.filter((node) => !restated.includes(node)).map(({ name }) => name);
  if (left.length > 0) emit({ kind: "note", reason: { kind: "not-restated", names: left } });
  return {
    ...plan,
    steps: steps.map((step) => asked.has(step.id) ? { ...step, action: "build", reason: "restated" } : step),
    restating: { selected: asked, ids: new Set(restated.map(({ unique_id }) => unique_id)), since }
  };
}

// src/deploy/next-state.ts
function nextManifest(plan, built, extras) {
  const { proposedForProduction: manifest, deployed: previous } = plan;
  const pending = undeployed(plan, built);
  const next = { ...manifest, nodes: { ...manifest.nodes }, unit_tests: { ...manifest.unit_tests } };
  for (const id of pending) {
    keepOldEntry(next.nodes, previous?.nodes, id);
    keepOldEntry(next.unit_tests, previous?.unit_tests, id);
    const old = plan.predecessors.get(id)?.node;
    if (old && accumulates(old)) next.nodes[old.unique_id] ??= old;
  }
  return { ...next, slim_ci: { format: stateFormat, ...manifest.slim_ci, ...extras, pending } };
}
function formerPivots({
  proposedForProduction: next,
  deployed,
  affected,
  predecessors
}) {
  if (!deployed) return void 0;
  const [before, now] = [new RowReaders([deployed]), new RowReaders([next])];
  const known = new Set(deployed.slim_ci?.former_pivots);
  const ids = [.../* @__PURE__ */ new Set([...known, ...affected])].filter((id) => {
    const node = next.nodes[id];
    if (!node || !keepsHistory(node)) return false;
    return before.hasPivotColumns(predecessors.get(id)?.node.unique_id ?? id) && !now.hasPivotColumns(id);
  });
  return ids.length > 0 ? ids.sort() : void 0;
}
function nextRecords({ proposed, deployed }, { builtFrom }) {
  const records = Object.entries({ ...deployed?.slim_ci?.built_from, ...builtFrom }).filter(
    ([id, record]) => id in proposed.nodes && Object.keys(record).length > 0
  );
  return records.length > 0 ? Object.fromEntries(records) : void 0;
}
function nextSources(measured, previous, plan, { built, skipped, includesCode }) {
  const unbuilt = ({ nodes }) => Object.values(nodes).flatMap(
    (node) => isBuildable(node) && (!built.has(node.unique_id) || skipped?.has(node.unique_id)) ? node.unique_id : []
  );
  const heldBack2 = /* @__PURE__ */ new Set([
    ...plan.graph.ancestors(unbuilt(plan.proposedForProduction)),
    ...plan.deployed && !includesCode ? new Graph(plan.deployed).ancestors(unbuilt(plan.deployed)) : []
  ]);
  return {
    ...measured,
    results: [
      ...measured.results.filter(({ unique_id }) => !heldBack2.has(unique_id)),
      ...previous?.results.filter(({ unique_id }) => heldBack2.has(unique_id)) ?? []
    ]
  };
}
function undeployed({ proposedForProduction: manifest, affected, changed }, built) {
  const hasTable = (id) => manifest.nodes[id] !== void 0 && isBuildable(manifest.nodes[id]);
  const isTest = (id) => manifest.nodes[id]?.resource_type === "test" || id in manifest.unit_tests;
  return [...affected].filter((id) => !built.has(id) && (hasTable(id) || changed.has(id) && isTest(id))).sort();
}
function isBuildable(node) {
  return (hasRelation(node) || node.resource_type === "function") && (node.resource_type === "seed" || node.raw_code.trim() !== "");
}
function keepOldEntry(entries, previous, id) {
  const old = previous?.[id];
  if (old) entries[id] = old;
  else delete entries[id];
}

// src/deploy/whole-change.ts
function withWholeChange(plan, input, emit) {
  const selected = new Set(plan.steps.map(({ id }) => id));
  const left = plan.deployed ? leftOut(plan, selected) : [];
  if (left.length === 0) return plan;
  const namesOf = (ids) => ids.map((id) => labelOf(plan.graph.members.get(id)));
  if (!changesRunHooks(plan) && !plan.steps.some(({ id, action }) => action !== "test" && plan.affected.has(id))) {
    emit({ kind: "note", reason: { kind: "change-not-selected", names: namesOf(left) } });
    return withoutChange(plan);
  }
  const exclude = input.selector === void 0 ? input.exclude : [];
  const added = makePlan({ ...input, select: whatChanged, exclude, selector: void 0 }).steps.filter(
    ({ id }) => !selected.has(id)
  );
  const steps = new Map([...plan.steps, ...added].map((step) => [step.id, step]));
  const excluded = leftOut(plan, new Set(steps.keys())).filter((id) => !mayStayBehind(plan, id, steps));
  if (excluded.length === 0) {
    const names = namesOf(left.filter((id) => steps.has(id)));
    if (names.length > 0) emit({ kind: "note", reason: { kind: "change-taken-whole", names } });
    return { ...plan, steps: plan.graph.parentsFirst(steps.keys()).flatMap((id) => steps.get(id) ?? []) };
  }
  const rest = holdingBack(plan);
  if (!rest) {
    throw new SetupError(`This run leaves out ${listed(namesOf(excluded))}, and would deploy only part of a change.`, {
      hint: "Nothing was changed. Publish the change once without --exclude and --resource-type."
    });
  }
  emit({ kind: "note", reason: { kind: "change-excluded", names: namesOf(excluded) } });
  return rest;
}
function holdingBack(plan) {
  const rest = withoutChange(plan);
  const refreshes = plan.steps.some(({ action }) => action === "full-refresh");
  return rest.steps.length === 0 || refreshes || changesRunHooks(plan) ? void 0 : rest;
}
function withoutChange(plan) {
  return { ...plan, steps: plan.steps.filter(({ id }) => !plan.affected.has(id)), holdsBackChange: true };
}
function leftOut({ affected, proposed }, steps) {
  return [...affected].filter((id) => !steps.has(id) && proposed.nodes[id] && isBuildable(proposed.nodes[id]));
}
function mayStayBehind({ changed, onlyPending, proposed, graph }, id, steps) {
  return (!changed.has(id) || onlyPending.has(id)) && proposed.nodes[id]?.config.materialized !== "view" && ![...graph.descendants([id])].some((below) => steps.has(below) && steps.get(below)?.action !== "test");
}

// src/deploy/plan-deploy.ts
function whatMayBeNew({ seesChanges }) {
  return seesChanges ? "package:*" : "source_status:fresher+";
}
function planDeploy(versions, selection, freshness, emit) {
  const { proposed } = versions;
  let asksForNewData = false;
  const input = {
    ...versions,
    ...selection,
    freshness: freshnessFor(proposed, freshness, () => asksForNewData = true)
  };
  const asked = selection.refreshes ? planRefresh(input, emit) : withinDefaultSelector(makePlan(input), input);
  const { mayPredate } = selection;
  const plan = mayPredate ? withoutOldCode(asked, mayPredate, emit) : withWholeChange(asked, input, emit);
  const isScheduled = selection.event === void 0 ? asksForNewData : selection.event === "schedule";
  reportStaleSources(proposed, freshness, isScheduled, emit);
  if (selection.restates) return withRestating(plan, selection.restates.since, emit);
  return { ...plan, skipsUnchanged: selection.skipsUnchanged === true };
}
function reportStaleSources({ sources }, { measured }, isScheduled, emit) {
  for (const { unique_id: node, status } of measured?.results.filter((result) => result.status !== "pass") ?? []) {
    const file = sources[node]?.original_file_path;
    if (status === "error" && isScheduled)
      emit({ kind: "finding", finding: { ...finding(node, "stale-source", { kind: "source-stale" }), file } });
    else emit({ kind: "note", node, reason: { kind: "source-stale", limit: status } });
  }
}
function withinDefaultSelector(plan, input) {
  if (!input.skipsUnchanged || defaultSelectorName(plan.proposed) === void 0) return plan;
  const { selected } = makePlan({ ...input, select: [], exclude: [] });
  return { ...plan, steps: plan.steps.filter(({ id }) => selected.has(id) || plan.affected.has(id)) };
}
function planWithoutChange(tried, selection, freshness) {
  const deployed = exactState(tried);
  if (!deployed || selection.refreshes) return void 0;
  return makePlan({
    ...selection,
    ...{ proposed: { ...deployed, selectors: tried.proposed.selectors }, proposedForProduction: deployed, deployed },
    freshness: freshnessFor(deployed, freshness),
    refuseUnknown: void 0
  });
}
function freshnessFor(manifest, { previous, measured }, onAsked) {
  return measured && {
    previous,
    current: assumingNewRows(measured, manifest),
    clockReaders() {
      onAsked?.();
      return clockReaders(manifest);
    }
  };
}
function withoutOldCode(plan, published, emit) {
  if (plan.changed.size + plan.deleted.length === 0) return plan;
  const rest = holdingBack(plan);
  if (!rest) {
    const { message } = explainNote({ kind: "code-may-be-older", sha: published });
    throw new SetupError(message, { hint: "Nothing was changed." });
  }
  emit({ kind: "note", reason: { kind: "code-may-be-older", sha: published } });
  return rest;
}
function planRefresh(input, emit) {
  const models = makePlan(input).steps.flatMap(
    ({ id, action }) => action === "build" ? input.proposed.nodes[id] ?? [] : []
  );
  if (models.length === 0)
    throw new SetupError(
      `--select matches no model or seed, so there is nothing to ${input.restates ? "restate" : "refresh"}.`
    );
  const refreshed = new Set(models.map(({ unique_id }) => unique_id));
  const rest = onlyExcluding(input);
  const undeployed2 = makePlan({ ...rest, select: whatChanged });
  const reasons = new Map([
    ...[...undeployed2.graph.descendants(refreshed)].map((id) => [id, "below a refreshed model"]),
    ...undeployed2.steps.map(({ id, reason }) => [id, reason])
  ]);
  const steps = makePlan(rest).steps.flatMap((step) => {
    if (refreshed.has(step.id)) return { ...step, action: "full-refresh", reason: "full refresh" };
    const reason = reasons.get(step.id);
    return reason === void 0 ? [] : { ...step, reason };
  });
  if (!input.restates) noteUnrefreshed(models, undeployed2, emit);
  return { ...undeployed2, steps, skipsUnaffected: false };
}
function noteUnrefreshed(asked, { graph, proposed }, emit) {
  for (const { unique_id: node } of asked.filter((model) => !shouldRefresh(model, true)))
    emit({ kind: "note", node, reason: { kind: "refresh-forbidden" } });
  const stale = [...graph.descendants(asked.map(({ unique_id }) => unique_id))].flatMap((id) => proposed.nodes[id] ?? []).filter((node) => isIncremental(node) && !shouldRefresh(node, false) && !asked.includes(node));
  if (stale.length > 0) emit({ kind: "note", reason: { kind: "stale-below", names: stale.map(selectorOf) } });
}
function onlyExcluding(input) {
  const exclude = input.selector === void 0 ? input.exclude : [];
  return { ...input, select: ["package:*"], selector: void 0, resourceTypes: void 0, exclude };
}
function assumingNewRows(measured, manifest) {
  const known = new Set(measured.results.map(({ unique_id }) => unique_id));
  const graph = new Graph(manifest);
  const unknown = Object.keys(manifest.sources).filter((id) => !known.has(id) && graph.nodeBehind(id) === void 0);
  const assumed = unknown.map(
    (unique_id) => ({ unique_id, status: "pass", max_loaded_at: "9999-12-31T00:00:00+00:00" })
  );
  return { ...measured, results: [...measured.results, ...assumed] };
}

// src/commands/published-docs.ts
var givenValues = ["var", "target"];
var storedValues = ["config.get", "config.require", "config.meta_get", "config.meta_require", "model", "graph"];
function publishedDocs({ secrets, options }, origin) {
  const { manifest, isForeign } = origin;
  const readers = new RowReaders([manifest]);
  const given = [...parseCliVars(options.vars).entries()].map(([name]) => String(name));
  const mayHoldSecret = (id) => {
    const node = manifest.nodes[id];
    const ways = [
      "env_var",
      ...isForeign || secrets.areInProject ? givenValues : [],
      ...given.length > 0 ? ["invocation_args_dict"] : [],
      ...secrets.areInManifest ? storedValues : []
    ];
    if (!node) return true;
    const code = new ReachableCode(manifest, templatesOf(manifest, node));
    return code.uses(...ways) || given.some((name) => code.some(({ vars }) => vars?.includes(name) ?? true));
  };
  const shown = (id, sql) => {
    if (sql === void 0 || mayHoldSecret(id)) return void 0;
    return isForeign && (readers.mayReadRows(id) || readers.listsPivotColumns(id)) ? void 0 : secrets.hideInCode(sql);
  };
  return {
    isCostly: origin.isCostly,
    builtWith: (id) => shown(id, origin.builtWith(id)),
    render: async (node) => shown(node.unique_id, await origin.render(node)),
    async catalog(published, earlier) {
      const tables = await origin.describe(published);
      return tables && shownCatalog(tables, secrets, published, [earlier]);
    }
  };
}

// src/commands/production.ts
async function withProduction(context, byDefault, work, opened) {
  context.emit({ kind: "step", message: "Reading the project" });
  const workspace = opened ?? await openWorkspace(context);
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    context.emit({ kind: "facts", schema: resolution.schema, published: false });
    const selection = selectionOf(context, resolution, byDefault);
    const warehouse = await resolution.open();
    const docs = publishedDocs(context, {
      manifest: resolution.versions.proposedForProduction,
      isCostly: engineName(context, workspace) === "dbt",
      builtWith: (id) => context.record?.compiled.get(id),
      render: resolution.renderer?.() ?? (async () => void 0),
      describe: (manifest) => warehouse.describe(manifest)
    });
    const production = await warehouse.lockProduction(await repositoryName(checkoutOf(context)));
    try {
      await work({ ...production, docs }, { workspace, versions: resolution.versions, selection });
    } finally {
      await production.unlock();
    }
  });
}

// src/deploy/held-back.ts
function codeSteps({ steps, affected, graph, restating }) {
  const refreshed = steps.filter(({ id, action }) => action === "full-refresh" || restating?.selected.has(id)).map(({ id }) => id);
  const reached = /* @__PURE__ */ new Set([...affected, ...refreshed, ...graph.descendants(refreshed)]);
  return new Set(steps.map(({ id }) => id).filter((id) => reached.has(id)));
}
function atFailures({ steps, graph }, failed) {
  const tests = steps.filter(({ id, action }) => action === "test" && failed.has(id)).map(({ id }) => id);
  const belowFailures = graph.descendants(failed);
  const untested = tests.filter((id) => !belowFailures.has(id)).flatMap(graph.parentsOf).filter((id) => !id.startsWith("source."));
  return /* @__PURE__ */ new Set([...failed, ...untested, ...graph.descendants([...failed, ...untested])]);
}
function deploysCode(plan, failed) {
  const held = atFailures(plan, failed);
  return !plan.holdsBackChange && ![...codeSteps(plan)].some((id) => held.has(id));
}
function promotable(plan, { failed, inPlace }, live) {
  const { steps } = plan;
  const includesCode = deploysCode(plan, failed);
  if (failed.size === 0) return { ids: new Set(steps.map(({ id }) => id)), includesCode };
  const [held, code] = [atFailures(plan, failed), codeSteps(plan)];
  const mayGo = (id) => includesCode || live?.includesCode === true || !code.has(id);
  const cannotWait = unblocked(plan, failed).filter((id) => {
    const node = plan.proposed.nodes[id];
    return node && node.resource_type !== "test" && (keepsHistory(node) || inPlace?.has(id)) && mayGo(id);
  });
  const urgent = /* @__PURE__ */ new Set([...cannotWait, ...plan.graph.ancestors(cannotWait)]);
  const promoted = steps.filter(({ id }) => urgent.has(id) || !held.has(id) && (includesCode || !code.has(id)));
  return promoted.some(({ action }) => action !== "test") ? { ids: new Set(promoted.map(({ id }) => id)), includesCode } : void 0;
}
function unblocked({ steps, graph }, failed) {
  const ids = steps.map(({ id }) => id);
  const order = buildOrder(graph, ids);
  const prerequisitesOf = (id) => order.get(id) ?? [];
  const blocked = new Set(failed);
  for (const id of neighboursFirst(ids, prerequisitesOf))
    if (prerequisitesOf(id).some((each) => blocked.has(each))) blocked.add(id);
  return ids.filter((id) => !blocked.has(id));
}
function liveDespiteFailure(plan, failed, { built }) {
  const doubtful = atFailures(plan, failed);
  return placedNodes(plan).filter((node) => hasRelation(node) && built.has(node.unique_id)).filter(({ unique_id: id }) => doubtful.has(id) && !failed.has(id)).map(selectorOf);
}
function heldBack(plan, { built, skipped, includesCode }, {
  isWhole,
  loaded,
  endsAs
}) {
  const nodes = [...placedNodes(plan).filter(hasRelation), ...builtFunctions(plan)];
  const changed = (phase) => changedRunHooks(plan).some((id) => plan.proposed.nodes[id]?.tags.includes(phase)) ? [phase] : [];
  const isHeld = (id) => !built.has(id) && (!loaded?.has(id) || plan.changed.has(id));
  const names = [
    ...nodes.filter(({ unique_id }) => isHeld(unique_id)).map(selectorOf),
    ...endsAs === plan.proposed ? [] : changed("on-run-end")
  ];
  if (isWhole && names.length === 0) return void 0;
  const code = codeSteps(plan);
  const live = [
    ...changed("on-run-start"),
    ...changed("on-run-end"),
    ...nodes.filter(({ unique_id: id }) => code.has(id) && built.has(id) && !skipped?.has(id)).map(selectorOf)
  ];
  return includesCode && !isWhole && live.length > 0 ? { kind: "partly-live", names, live } : { kind: "held-back", names, includesCode: isWhole };
}

// src/deploy/rounds.ts
async function promoteInRounds(staged, choose, beforeFirst) {
  let live;
  for (let next = choose(); next; next = choose(live)) {
    const failures = staged.failed.size;
    if (!live) await beforeFirst?.(next);
    const promoted = await staged.promote(next);
    if (promoted === "again") continue;
    const further = promoted && await staged.goOn?.();
    live = further ?? promoted ?? live;
    if (promoted ? !further : staged.failed.size === failures) break;
  }
  return live;
}

export {
  exactState,
  withUnknownValues,
  withUnknownSecrets,
  codeSteps,
  atFailures,
  deploysCode,
  promotable,
  unblocked,
  liveDespiteFailure,
  heldBack,
  nextManifest,
  formerPivots,
  nextRecords,
  nextSources,
  isBuildable,
  whatMayBeNew,
  planDeploy,
  reportStaleSources,
  planWithoutChange,
  freshnessFor,
  onlyExcluding,
  promoteInRounds,
  publishedDocs,
  withProduction
};
