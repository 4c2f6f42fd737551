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
  clockReaders
} from "./shared-plan-clock-readers.js";
import {
  Graph,
  accumulates,
  changedRunHooks,
  makePlan,
  placedNodes,
  whatChanged
} from "./shared-plan-plan.js";
import {
  display
} from "./shared-postgres-names.js";
import {
  repositoryName
} from "./shared-git-checkout.js";
import {
  finding
} from "./shared-report-events.js";
import {
  stateFormat
} from "./shared-manifest-format.js";
import {
  hasRelation,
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
function promotable(plan, failed) {
  const { steps, graph } = plan;
  if (failed.size === 0) return { ids: new Set(steps.map(({ id }) => id)), includesCode: true };
  const tests = steps.filter(({ id, action }) => action === "test" && failed.has(id)).map(({ id }) => id);
  const belowFailures = graph.descendants(failed);
  const untested = tests.filter((id) => !belowFailures.has(id)).flatMap(graph.parentsOf).filter((id) => !id.startsWith("source."));
  const atFailures = [...failed, ...untested];
  const held = /* @__PURE__ */ new Set([...atFailures, ...graph.descendants(atFailures)]);
  const code = codeSteps(plan);
  const includesCode = ![...code].some((id) => held.has(id));
  const promoted = steps.filter(({ id }) => !held.has(id) && (includesCode || !code.has(id)));
  return promoted.some(({ action }) => action !== "test") ? { ids: new Set(promoted.map(({ id }) => id)), includesCode } : void 0;
}
function heldBack(plan, { built, includesCode }) {
  const held = placedNodes(plan).filter((node) => hasRelation(node) && !built.has(node.unique_id));
  return { kind: "held-back", names: held.map(selectorOf), includesCode };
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
  const plan = selection.refreshes ? planRefresh(input, emit) : makePlan(input);
  const isScheduled = selection.event === void 0 ? asksForNewData : selection.event === "schedule";
  for (const { unique_id: node, status } of measured?.results.filter((result) => result.status !== "pass") ?? []) {
    const file = proposed.sources[node]?.original_file_path;
    if (status === "error" && isScheduled)
      emit({ kind: "finding", finding: { ...finding(node, "stale-source", { kind: "source-stale" }), file } });
    else emit({ kind: "note", node, reason: { kind: "source-stale", limit: status } });
  }
  return plan;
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

// src/deploy/deploy.ts
var notPromoted = "This run has changed no model in production, and not the state.";
var notPublished = "Production has this deploy, but its state was not published in full. Run publish again to bring the two together.";
async function deploy(production, request, emit) {
  const { store, checkout, versions, dropDeleted } = request;
  let published = await readState(store);
  const extras = published.manifest?.slim_ci;
  const last = await production.lastRelease();
  if (!request.adopt) await refuseToTakeOver(production, versions.proposed, published.manifest);
  const commit = await commitToDeploy(checkout, published, last);
  const { deployed, unpublished: earlier, mismatch } = reconcile(published.manifest, last, production.recordsReleases);
  if (mismatch) emit({ kind: "note", reason: { kind: mismatch } });
  if (!deployed) emit({ kind: "note", reason: { kind: "first-run", location: store.location } });
  const measured = await production.measureFreshness();
  const plan = planDeploy(
    { ...versions, deployed },
    request.selection,
    { previous: published.sources, measured },
    emit
  );
  const steps = new Set(plan.steps.map(({ id }) => id));
  const orphans = await findOrphans(production, nextManifest(plan, steps, {}), deployed);
  const release = {
    kind: "deploy",
    id: randomUUID(),
    after: extras?.deploy_id,
    commit,
    time: (/* @__PURE__ */ new Date()).toISOString(),
    published: false,
    unpublished: earlier.unpublished,
    rebuilt: earlier.rebuilt
  };
  const approval = refreshApproval(request.approval, { mergedSince: extras?.commit });
  const code = codeSteps(plan);
  const staged = await production.stage(plan, { approval, code, release, orphans, dropsOrphans: dropDeleted });
  let promotion;
  let isPartlyDone = false;
  for (let failures = -1; !promotion && staged.failed.size > failures; ) {
    failures = staged.failed.size;
    const next = promotable(plan, staged.failed);
    if (!next) break;
    if (!isPartlyDone) await store.probe().catch(explaining(notPromoted));
    isPartlyDone = production.promotesNodeByNode;
    if (isPartlyDone && next.includesCode && code.size > 0)
      published = await publishIntent(store, published, plan, production);
    promotion = await staged.promote(next);
  }
  if (promotion?.includesCode) reportOrphans(emit, dropDeleted ? [] : orphans);
  if (promotion?.includesCode) reportLeftFunctions(emit, plan);
  for (const orphan of promotion?.includesCode && dropDeleted ? orphans : []) {
    emit({ kind: "note", node: orphan.node, reason: { kind: "dropped", relation: display(orphan) } });
  }
  if (promotion && staged.failed.size > 0) emit({ kind: "note", reason: heldBack(plan, promotion) });
  const hooksRan = await staged.finish(promotion);
  if (!promotion)
    return emit({ kind: "note", reason: { kind: isPartlyDone ? "partly-deployed" : "nothing-deployed" } });
  if (!hooksRan) return emit({ kind: "note", reason: { kind: "hook-failed-late" } });
  const { built, includesCode } = promotion;
  const prints = Object.entries({ ...deployed?.slim_ci?.built_from, ...promotion.builtFrom });
  const built_from = Object.fromEntries(prints.filter(([id]) => id in plan.proposed.nodes));
  const identity = { ...production.deployer, deploy_id: release.id, ...prints.length > 0 && { built_from } };
  const manifest = includesCode || !deployed ? nextManifest(plan, built, {
    ...identity,
    commit: commit.sha,
    commit_time: commit.time,
    left_behind: dropDeleted ? [] : orphans
  }) : withPending(
    { ...deployed, slim_ci: { format: stateFormat, ...deployed.slim_ci, ...identity } },
    changedRunHooks(plan)
  );
  await writeState(
    store,
    { manifest, sources: measured && nextSources(measured, published.sources, plan, promotion) },
    published
  ).catch(explaining(notPublished));
  await production.record({ ...promotion.release, published: true, unpublished: [], rebuilt: {} });
  emit({ kind: "facts", published: true });
  const count = manifest.slim_ci.pending?.length ?? 0;
  if (count > 0 && includesCode) emit({ kind: "note", reason: { kind: "left-pending", count } });
}
function explaining(outcome) {
  return (error) => {
    throw error instanceof KnownError ? new SetupError(`${error.message} ${outcome}`, error.details) : error;
  };
}
async function commitToDeploy(checkout, { manifest }, last) {
  const extras = manifest?.slim_ci;
  const commit = await currentCommit(checkout);
  await refuseOlderCommit(checkout, commit, { sha: extras?.commit, time: extras?.commit_time });
  if (last && last.commit.sha !== extras?.commit) await refuseOlderCommit(checkout, commit, last.commit);
  return commit;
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
async function withProduction(context, { workspace, checkout, byDefault }, work) {
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    context.emit({ kind: "facts", schema: resolution.schema, published: false });
    const selection = selectionOf(context, resolution, byDefault);
    const production = await (await resolution.open()).lockProduction(await repositoryName(checkout));
    try {
      await work(production, { versions: resolution.versions, selection });
    } finally {
      await production.unlock();
    }
  });
}

export {
  onlyExcluding,
  deploy,
  commitToDeploy,
  withProduction
};
