import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  currentCommit,
  findOrphans,
  reconcile,
  refreshApproval,
  refuseOlderCommit,
  reportOrphans,
  withPending
} from "./shared-deploy-reconcile.js";
import {
  selectionOf
} from "./shared-commands-planning.js";
import {
  withEngine
} from "./shared-commands-engine.js";
import {
  readState,
  writeState
} from "./shared-commands-store.js";
import {
  buildOrder
} from "./shared-plan-order.js";
import {
  Graph,
  accumulates,
  builtFunctions,
  changedRunHooks,
  changesRunHooks,
  labelOf,
  listed,
  makePlan,
  placedNodes,
  whatChanged
} from "./shared-plan-plan.js";
import {
  display
} from "./shared-postgres-names.js";
import {
  checkoutOf,
  openWorkspace
} from "./shared-commands-event-time.js";
import {
  repositoryName
} from "./shared-git-checkout.js";
import {
  clockReaders
} from "./shared-plan-traits.js";
import {
  explainNote,
  finding
} from "./shared-report-events.js";
import {
  neighboursFirst
} from "./shared-plan-inputs.js";
import {
  stateFormat
} from "./shared-manifest-format.js";
import {
  hasRelation,
  keepsHistory,
  onRunHooks,
  relationOf,
  selectorOf,
  shouldRefresh
} from "./shared-manifest-macros.js";
import {
  hidden
} from "./shared-report-secret-variables.js";
import {
  KnownError,
  SetupError
} from "./shared-errors.js";

// src/deploy/deploy.ts
import { randomUUID } from "node:crypto";

// src/deploy/deployed-code.ts
import { isDeepStrictEqual } from "node:util";
function exactState({ deployed }) {
  return deployed?.slim_ci?.deployed_by === "slim-ci" && !deployed.slim_ci.engine ? deployed : void 0;
}
function withUnknownValues(deployed, today) {
  const varsOf = (hashes = {}) => Object.entries(hashes).map(String);
  const known = new Set(Object.values(today.slim_ci?.var_hashes ?? {}).flatMap((hashes) => varsOf(hashes)));
  return Object.values(deployed.nodes).filter(
    ({ unique_id: id, config }) => varsOf(deployed.slim_ci?.var_hashes?.[id]).some((each) => !known.has(each)) || JSON.stringify(config).includes(hidden) && !isDeepStrictEqual(config, today.nodes[id]?.config)
  ).map(({ unique_id }) => unique_id);
}

// src/deploy/held-back.ts
function codeSteps({ steps, affected, graph }) {
  const refreshed = steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id);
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
function planDeploy(versions, selection, freshness, emit) {
  const { proposed } = versions;
  let asksForNewData = false;
  const input = {
    ...versions,
    ...selection,
    freshness: freshnessFor(proposed, freshness, () => asksForNewData = true)
  };
  const asked = selection.refreshes ? planRefresh(input, emit) : makePlan(input);
  const { mayPredate } = selection;
  const plan = mayPredate ? withoutOldCode(asked, mayPredate, emit) : withWholeChange(asked, input, emit);
  const isScheduled = selection.event === void 0 ? asksForNewData : selection.event === "schedule";
  for (const { unique_id: node, status } of freshness.measured?.results.filter((result) => result.status !== "pass") ?? []) {
    const file = proposed.sources[node]?.original_file_path;
    if (status === "error" && isScheduled)
      emit({ kind: "finding", finding: { ...finding(node, "stale-source", { kind: "source-stale" }), file } });
    else emit({ kind: "note", node, reason: { kind: "source-stale", limit: status } });
  }
  return plan;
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
  if (models.length === 0) throw new SetupError("--select matches no model or seed, so there is nothing to refresh.");
  for (const { unique_id: node } of models.filter((model) => !shouldRefresh(model, true)))
    emit({ kind: "note", node, reason: { kind: "refresh-forbidden" } });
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
  return { ...undeployed2, steps, skipsUnaffected: false };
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

// src/deploy/run-hooks.ts
function changesHooks({ proposed, deployed, changed, deleted }, phase) {
  return [proposed, ...deployed ? [deployed] : []].flatMap((manifest) => onRunHooks(manifest, phase)).some(({ unique_id: id }) => changed.has(id) || deleted.includes(id));
}
function endingWithoutChange(plan) {
  if (!changesHooks(plan, "on-run-end")) return plan.proposed;
  const deployed = exactState(plan);
  if (!deployed || changesHooks(plan, "on-run-start")) return void 0;
  const unknown = withUnknownValues(deployed, plan.proposed);
  return onRunHooks(deployed, "on-run-end").some(({ unique_id }) => unknown.includes(unique_id)) ? void 0 : deployed;
}

// src/deploy/deployed-load.ts
function planDeployedLoad(tried, { failed, live }, selection, freshness) {
  if (changesHooks(tried, "on-run-start") || !endingWithoutChange(tried)) return void 0;
  const plan = planWithoutChange(tried, selection, freshness);
  if (!plan) return void 0;
  const { graph, proposed: deployed } = plan;
  const code = codeSteps(tried);
  const unknown = [...plan.affected, ...withUnknownValues(deployed, tried.proposed)];
  const stopped = /* @__PURE__ */ new Set([...unknown, ...[...failed].filter((id) => !code.has(id))]);
  const due = unblocked(plan, stopped).filter((id) => !live.has(id));
  const history = due.filter((id) => deployed.nodes[id] && keepsHistory(deployed.nodes[id]));
  if (history.length === 0) return void 0;
  const needed = /* @__PURE__ */ new Set([...history, ...graph.ancestors(history)]);
  const isNeeded = ({ id }) => {
    const node = deployed.nodes[id];
    if (node?.resource_type === "test")
      return graph.parentsOf(id).length > 0 && graph.parentsOf(id).every((parent) => needed.has(parent));
    return node !== void 0 && needed.has(id) && hasRelation(node) && node.resource_type !== "seed";
  };
  const isDue = new Set(due);
  return {
    ...plan,
    steps: plan.steps.filter((step) => isDue.has(step.id) && isNeeded(step)),
    affected: /* @__PURE__ */ new Set([...unknown, ...graph.descendants(unknown)]),
    holdsBackChange: true,
    skipsUnaffected: false
  };
}
async function runDeployedLoad(plan, heldBack2, prepare, emit) {
  const staged = await heldBack2.stageDeployed?.(plan);
  const promotion = staged && await promoteInRounds(staged, (live) => promotable(plan, staged, live), prepare);
  const nodes = placedNodes(plan).filter((node) => hasRelation(node) && promotion?.built.has(node.unique_id));
  if (nodes.length === 0) return promotion;
  emit({ kind: "facts", loadedAsDeployed: nodes.map(({ unique_id }) => unique_id) });
  emit({ kind: "note", reason: { kind: "loaded-as-deployed", names: nodes.map(selectorOf) } });
  return promotion;
}

// src/deploy/ownership.ts
async function refuseToTakeOver(production, proposed, published) {
  if (published && published.slim_ci?.deployed_by !== "slim-ci")
    throw notOurs("The published state did not come from a slim-ci deploy");
  if (published || await production.lastRelease()) return;
  const nodes = Object.values(proposed.nodes).filter(hasRelation);
  const [existing] = await production.findRelations(
    nodes.map((node) => ({ ...relationOf(node), database: node.database }))
  );
  if (existing) throw notOurs(`No state is published, but ${display(existing)} exists`);
}
function notOurs(evidence) {
  return new SetupError(`${evidence}, so something else deploys this project. Nothing was changed.`, {
    hint: "To keep deploying with your own dbt, run publish with --artifacts and dbt's target folder after each run. To let slim-ci take deploys over, stop the other job and run publish once with --adopt."
  });
}

// src/deploy/deploy.ts
var notPromoted = "This run has changed no model in production, and not the state.";
var notPublished = "Production has this deploy, but its state was not published in full. Run publish again to bring the two together.";
async function deploy(production, request, emit) {
  const { store, checkout, versions, dropDeleted } = request;
  let published = await readState(store);
  const extras = published.manifest?.slim_ci;
  const last = await production.lastRelease();
  if (!request.adopt) await refuseToTakeOver(production, versions.proposed, published.manifest);
  const { commit, mayPredate: uncompared } = await commitToDeploy(checkout, published, last);
  const mayPredate = request.adopt ? void 0 : uncompared;
  const { deployed, unpublished: earlier, mismatch } = reconcile(published.manifest, last, production.recordsReleases);
  if (mismatch) emit({ kind: "note", reason: { kind: mismatch } });
  if (!deployed) emit({ kind: "note", reason: { kind: "first-run", location: store.location } });
  const measured = await production.measureFreshness();
  const freshness = { previous: published.sources, measured };
  const plan = planDeploy({ ...versions, deployed }, { ...request.selection, mayPredate }, freshness, emit);
  const steps = new Set(plan.steps.map(({ id }) => id));
  const orphans = await findOrphans(production, nextManifest(plan, steps, {}), deployed);
  const release = {
    kind: "deploy",
    id: randomUUID(),
    after: extras?.deploy_id,
    commit: mayPredate && last?.commit || commit,
    time: (/* @__PURE__ */ new Date()).toISOString(),
    published: false,
    unpublished: earlier.unpublished,
    rebuilt: earlier.rebuilt
  };
  const approval = refreshApproval(request.approval, { mergedSince: extras?.commit });
  const code = codeSteps(plan);
  const staged = await production.stage(plan, { approval, code, release, orphans, dropsOrphans: dropDeleted });
  let isPartlyDone = false;
  const prepare = async (next2) => {
    if (!isPartlyDone) await store.probe().catch(explaining(notPromoted));
    isPartlyDone = production.promotesNodeByNode;
    if (isPartlyDone && next2.includesCode && code.size > 0)
      published = await publishIntent(store, published, plan, production);
  };
  const ending = production.deployer.engine ? plan.proposed : endingWithoutChange(plan);
  const choose = (live) => ending || live || deploysCode(plan, staged.failed) ? promotable(plan, staged, live) : void 0;
  const promoted = await promoteInRounds(staged, choose, prepare);
  const attempt = { failed: staged.failed, live: promoted?.built ?? /* @__PURE__ */ new Set() };
  const isHeldBack = !promoted?.includesCode && !deploysCode(plan, staged.failed);
  const load = isHeldBack ? planDeployedLoad(plan, attempt, request.selection, freshness) : void 0;
  const loaded = load && await runDeployedLoad(load, staged, prepare, emit);
  const promotion = loaded ? { ...promoted ?? loaded, built: attempt.live, release: loaded.release } : promoted;
  const isWhole = promotion?.includesCode === true && deploysCode(plan, staged.failed);
  if (isWhole) reportOrphans(emit, plan, orphans, { wereDropped: dropDeleted });
  const endsAs = promotion && (promotion.includesCode || !ending) ? plan.proposed : ending;
  const held = promotion && staged.failed.size > 0 && heldBack(plan, promotion, { isWhole, loaded: loaded?.built, endsAs });
  if (held) emit({ kind: "note", reason: held });
  const kept = promotion ? liveDespiteFailure(plan, staged.failed, promotion) : [];
  if (kept.length > 0) emit({ kind: "note", reason: { kind: "live-despite-failure", names: kept } });
  const hooksRan = await staged.finish(endsAs);
  if (!promotion)
    return emit({ kind: "note", reason: { kind: isPartlyDone ? "partly-deployed" : "nothing-deployed" } });
  if (!hooksRan) return emit({ kind: "note", reason: { kind: "hook-failed-late" } });
  const { built, includesCode } = promotion;
  const fingerprints = Object.entries({ ...deployed?.slim_ci?.built_from, ...promotion.builtFrom });
  const built_from = Object.fromEntries(fingerprints.filter(([id]) => id in plan.proposed.nodes));
  const identity = { ...production.deployer, deploy_id: release.id, ...fingerprints.length > 0 && { built_from } };
  const doubtful = atFailures(plan, staged.failed);
  const settled = new Set([...built].filter((id) => !doubtful.has(id)));
  const isAtCommit = !deployed || isWhole && !mayPredate;
  const next = includesCode || !deployed ? nextManifest(plan, built, {
    ...identity,
    commit: isAtCommit ? commit.sha : extras?.commit,
    commit_time: isAtCommit ? commit.time : extras?.commit_time,
    left_behind: dropDeleted && isWhole ? [] : orphans
  }) : { ...deployed, slim_ci: { format: stateFormat, ...deployed.slim_ci, ...identity } };
  const unsettled = includesCode ? [...code].filter((id) => !settled.has(id)) : [];
  const manifest = withPending(next, isWhole ? [] : [...changedRunHooks(plan), ...unsettled]);
  const advanced = { ...promotion, built: settled, includesCode: isWhole };
  await writeState(
    store,
    { manifest, sources: measured && nextSources(measured, published.sources, plan, advanced) },
    published
  ).catch(explaining(notPublished));
  const rebuilt = isWhole ? {} : promotion.release.rebuilt;
  await production.record({ ...promotion.release, published: true, unpublished: [], rebuilt });
  emit({ kind: "facts", published: true });
  const count = manifest.slim_ci.pending?.length ?? 0;
  if (count > 0 && isWhole) emit({ kind: "note", reason: { kind: "left-pending", count } });
}
function explaining(outcome) {
  return (error) => {
    throw error instanceof KnownError ? new SetupError(`${error.message} ${outcome}`, error.details) : error;
  };
}
async function commitToDeploy(checkout, { manifest }, last) {
  const extras = manifest?.slim_ci;
  const commit = await currentCommit(checkout);
  const others = [{ sha: extras?.commit, time: extras?.commit_time }];
  if (last && last.commit.sha !== extras?.commit) others.push({ sha: last.commit.sha, time: last.commit.time });
  let mayPredate;
  for (const other of others) if (!await refuseOlderCommit(checkout, commit, other)) mayPredate = other.sha;
  return { commit, mayPredate };
}
async function publishIntent(store, published, plan, { deployer }) {
  const intent = withPending(published.manifest ?? nextManifest(plan, /* @__PURE__ */ new Set(), {}), [...codeSteps(plan)]);
  const slim_ci = { ...intent.slim_ci, ...deployer, deploy_id: randomUUID() };
  await writeState(store, { manifest: { ...intent, slim_ci } }, published);
  const stored = await readState(store);
  if (stored.manifest?.slim_ci?.deploy_id === slim_ci.deploy_id) return stored;
  throw new SetupError("Another deploy began at the same time. Nothing was built.", {
    hint: "Let only one deploy run at a time."
  });
}

// src/commands/production.ts
async function withProduction(context, byDefault, work) {
  context.emit({ kind: "step", message: "Reading the project" });
  const workspace = await openWorkspace(context);
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    context.emit({ kind: "facts", schema: resolution.schema, published: false });
    const selection = selectionOf(context, resolution, byDefault);
    const production = await (await resolution.open()).lockProduction(await repositoryName(checkoutOf(context)));
    try {
      await work(production, { workspace, versions: resolution.versions, selection });
    } finally {
      await production.unlock();
    }
  });
}

export {
  onlyExcluding,
  promoteInRounds,
  deploy,
  commitToDeploy,
  withProduction
};
