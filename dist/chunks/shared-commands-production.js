import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  currentCommit,
  findOrphans,
  reconcile,
  refreshApproval,
  refuseOlderCommit,
  reportLeftFunctions,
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
  clockReaders
} from "./shared-plan-traits.js";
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
  reach
} from "./shared-plan-walk.js";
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
  explainNote,
  finding
} from "./shared-report-events.js";
import {
  stateFormat
} from "./shared-manifest-format.js";
import {
  hasRelation,
  isMicrobatch,
  keepsHistory,
  relationOf,
  selectorOf,
  shouldRefresh
} from "./shared-manifest-node.js";
import {
  KnownError,
  SetupError
} from "./shared-errors.js";

// src/deploy/deploy.ts
import { randomUUID } from "node:crypto";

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
  const urgent = new Set(cannotWait(plan, failed, inPlace ?? /* @__PURE__ */ new Set(), mayGo));
  const promoted = steps.filter(({ id }) => urgent.has(id) || !held.has(id) && (includesCode || !code.has(id)));
  return promoted.some(({ action }) => action !== "test") ? { ids: new Set(promoted.map(({ id }) => id)), includesCode } : void 0;
}
function cannotWait({ steps, graph, proposed }, failed, inPlace, mayGo) {
  const ids = steps.map(({ id }) => id);
  const [order, below] = [buildOrder(graph, ids), graph.descendants(inPlace)];
  const readers = clockReaders(proposed);
  const clocked = /* @__PURE__ */ new Set([...readers, ...graph.descendants(readers)]);
  const urgent = ids.filter((id) => {
    const node = proposed.nodes[id];
    const isTimed = node && (node.resource_type === "snapshot" || isMicrobatch(node) || clocked.has(id));
    const isAtStake = below.has(id) && inPlace.has(id) || node && keepsHistory(node) && (isTimed || below.has(id));
    return isAtStake && mayGo(id) && ![id, ...reach([id], (each) => order.get(each) ?? []).keys()].some((each) => failed.has(each));
  });
  return [...urgent, ...graph.ancestors(urgent)];
}
function heldBack(plan, { built, skipped, includesCode }, isWhole) {
  const nodes = [...placedNodes(plan).filter(hasRelation), ...builtFunctions(plan)];
  const changed = (phase) => changedRunHooks(plan).some((id) => plan.proposed.nodes[id]?.tags.includes(phase)) ? [phase] : [];
  const names = [
    ...nodes.filter(({ unique_id }) => !built.has(unique_id)).map(selectorOf),
    ...isWhole ? [] : changed("on-run-end")
  ];
  if (isWhole && names.length === 0) return void 0;
  const code = codeSteps(plan);
  const live = [
    ...changed("on-run-start"),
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
function planDeploy(versions, selection, { previous, measured }, emit) {
  const { proposed } = versions;
  let asksForNewData = false;
  const freshness = measured && {
    previous,
    current: assumingNewRows(measured, proposed),
    clockReaders() {
      asksForNewData = true;
      return clockReaders(proposed);
    }
  };
  const input = { ...versions, ...selection, freshness };
  const asked = selection.refreshes ? planRefresh(input, emit) : makePlan(input);
  const { mayPredate } = selection;
  const plan = mayPredate ? withoutOldCode(asked, mayPredate, emit) : withWholeChange(asked, input, emit);
  const isScheduled = selection.event === void 0 ? asksForNewData : selection.event === "schedule";
  for (const { unique_id: node, status } of measured?.results.filter((result) => result.status !== "pass") ?? []) {
    const file = proposed.sources[node]?.original_file_path;
    if (status === "error" && isScheduled)
      emit({ kind: "finding", finding: { ...finding(node, "stale-source", { kind: "source-stale" }), file } });
    else emit({ kind: "note", node, reason: { kind: "source-stale", limit: status } });
  }
  return plan;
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

// src/deploy/deploy.ts
var notPromoted = "This run has changed no model in production, and not the state.";
var notPublished = "Production has this deploy, but its state was not published in full. Run publish again to bring the two together.";
async function deploy(production, request, emit) {
  const { store, checkout, versions, dropDeleted } = request;
  let published = await readState(store);
  const extras = published.manifest?.slim_ci;
  const last = await production.lastRelease();
  if (!request.adopt) await refuseToTakeOver(production, versions.proposed, published.manifest);
  const { commit, mayPredate } = await commitToDeploy(checkout, published, last);
  const { deployed, unpublished: earlier, mismatch } = reconcile(published.manifest, last, production.recordsReleases);
  if (mismatch) emit({ kind: "note", reason: { kind: mismatch } });
  if (!deployed) emit({ kind: "note", reason: { kind: "first-run", location: store.location } });
  const measured = await production.measureFreshness();
  const plan = planDeploy(
    { ...versions, deployed },
    { ...request.selection, mayPredate: request.adopt ? void 0 : mayPredate },
    { previous: published.sources, measured },
    emit
  );
  const steps = new Set(plan.steps.map(({ id }) => id));
  const orphans = await findOrphans(production, nextManifest(plan, steps, {}), deployed);
  const release = {
    kind: "deploy",
    id: randomUUID(),
    after: extras?.deploy_id,
    commit: mayPredate && !request.adopt && last?.commit || commit,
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
  const promotion = await promoteInRounds(staged, (live) => promotable(plan, staged, live), prepare);
  const isWhole = promotion?.includesCode === true && deploysCode(plan, staged.failed);
  if (isWhole) reportOrphans(emit, dropDeleted ? [] : orphans);
  if (isWhole) reportLeftFunctions(emit, plan);
  for (const orphan of isWhole && dropDeleted ? orphans : []) {
    emit({ kind: "note", node: orphan.node, reason: { kind: "dropped", relation: display(orphan) } });
  }
  const held = promotion && staged.failed.size > 0 && heldBack(plan, promotion, isWhole);
  if (held) emit({ kind: "note", reason: held });
  const hooksRan = await staged.finish(isWhole);
  if (!promotion)
    return emit({ kind: "note", reason: { kind: isPartlyDone ? "partly-deployed" : "nothing-deployed" } });
  if (!hooksRan) return emit({ kind: "note", reason: { kind: "hook-failed-late" } });
  const { built, includesCode } = promotion;
  const fingerprints = Object.entries({ ...deployed?.slim_ci?.built_from, ...promotion.builtFrom });
  const built_from = Object.fromEntries(fingerprints.filter(([id]) => id in plan.proposed.nodes));
  const identity = { ...production.deployer, deploy_id: release.id, ...fingerprints.length > 0 && { built_from } };
  const doubtful = atFailures(plan, staged.failed);
  const settled = new Set([...built].filter((id) => !doubtful.has(id)));
  const isAtCommit = isWhole && (request.adopt || !mayPredate);
  const next = includesCode || !deployed ? nextManifest(plan, built, {
    ...identity,
    commit: isAtCommit || !deployed ? commit.sha : extras?.commit,
    commit_time: isAtCommit || !deployed ? commit.time : extras?.commit_time,
    left_behind: dropDeleted && isWhole ? [] : orphans
  }) : { ...deployed, slim_ci: { format: stateFormat, ...deployed.slim_ci, ...identity } };
  const unsettled = includesCode ? [...code].filter((id) => !settled.has(id)) : [];
  const manifest = withPending(next, isWhole ? [] : [...changedRunHooks(plan), ...unsettled]);
  const loaded = { ...promotion, built: settled, includesCode: isWhole };
  await writeState(
    store,
    { manifest, sources: measured && nextSources(measured, published.sources, plan, loaded) },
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
