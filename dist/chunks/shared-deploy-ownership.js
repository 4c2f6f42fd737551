import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  atFailures,
  codeSteps,
  deploysCode,
  exactState,
  formerPivots,
  heldBack,
  isBuildable,
  liveDespiteFailure,
  nextManifest,
  nextRecords,
  nextSources,
  planDeploy,
  planWithoutChange,
  promotable,
  promoteInRounds,
  unblocked,
  withUnknownValues
} from "./shared-deploy-rounds.js";
import {
  currentCommit,
  refuseOlderCommit
} from "./shared-git-commit-order.js";
import {
  findOrphans,
  orphanOf,
  reconcile,
  refreshApproval,
  reportOrphans,
  withPending
} from "./shared-deploy-reconcile.js";
import {
  readState,
  writeState
} from "./shared-commands-store.js";
import {
  sourceAges
} from "./shared-manifest-freshness.js";
import {
  catalogName
} from "./shared-manifest-catalog.js";
import {
  addressOf,
  changedRunHooks,
  placedNodes
} from "./shared-plan-plan.js";
import {
  display
} from "./shared-postgres-names.js";
import {
  stateFormat
} from "./shared-manifest-exact-values.js";
import {
  hasRelation,
  isPlaced,
  keepsHistory,
  onRunHooks,
  relationOf,
  selectorOf
} from "./shared-manifest-macros.js";
import {
  KnownError,
  SetupError
} from "./shared-errors.js";

// src/deploy/deploy.ts
import { randomUUID } from "node:crypto";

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
function planDeployedLoad(tried, heldBack2, { failed, live }, selection, freshness) {
  if (changesHooks(tried, "on-run-start") || !endingWithoutChange(tried)) return void 0;
  const plan = planWithoutChange(tried, selection, freshness);
  if (!plan) return void 0;
  const { graph, proposed: deployed } = plan;
  const code = codeSteps(tried);
  const unknown = [
    ...plan.affected,
    ...withUnknownValues(deployed, tried.proposed),
    ...heldBack2.unknownIn?.(deployed) ?? []
  ];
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
function dueWithoutChange(tried, selection, freshness) {
  const plan = planWithoutChange(tried, selection, freshness);
  return (plan ? placedNodes(plan) : []).flatMap(
    (node) => hasRelation(node) && node.resource_type !== "seed" ? node.unique_id : []
  );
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

// src/deploy/docs.ts
async function nextCompiled(docs, next, plan, built) {
  const { deployed, changed, affected, proposedForProduction } = plan;
  const earlier = deployed?.slim_ci?.deploy_id && deployed.compiled || {};
  const sqlOf = async (id, node) => {
    if (node !== proposedForProduction.nodes[id]) return earlier[id];
    const kept = changed.has(id) ? void 0 : earlier[id];
    const known = (built.has(id) ? docs.builtWith(id) : void 0) ?? (affected.has(id) ? void 0 : kept);
    return known ?? await docs.render(node) ?? kept;
  };
  const compiled = {};
  for (const [id, node] of Object.entries(next.nodes)) {
    const sql = ["seed", "operation"].includes(node.resource_type) ? void 0 : await sqlOf(id, node);
    if (sql !== void 0) compiled[id] = sql;
  }
  return compiled;
}
async function publishCatalog(docs, store, manifest, plan, emit) {
  try {
    const isSameCode = plan.deployed !== void 0 && plan.affected.size === 0 && plan.deleted.length === 0;
    if (docs.isCostly && isSameCode && await store.get(catalogName).catch(() => void 0)) return;
    const text = await docs.catalog(manifest, plan.deployed);
    if (text !== void 0) await store.overwrite(catalogName, text);
  } catch (error) {
    const cause = error instanceof KnownError ? ` ${error.message}` : "";
    const message = `The deploy is complete, but ${catalogName} was not renewed.${cause}`;
    emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
  }
}

// src/deploy/handovers.ts
function afterHandovers(state, handovers) {
  const nodes = { ...state.nodes };
  const moves = handovers.filter(({ kind }) => kind !== "replaced");
  const carried = moves.filter(({ kind }) => kind === "carried");
  for (const { deployed } of handovers.filter(({ kind }) => kind === "replaced")) {
    const held = nodes[deployed.unique_id];
    if (held && addressOf(state, held) === addressOf(state, deployed))
      nodes[held.unique_id] = { ...held, config: { ...held.config, materialized: "table" } };
  }
  const taken = new Set(moves.map(({ node }) => addressOf(state, node)));
  for (const node of Object.values(nodes))
    if (hasRelation(node) && taken.has(addressOf(state, node))) delete nodes[node.unique_id];
  for (const { deployed } of carried) delete nodes[deployed.unique_id];
  const heirs = new Map(carried.map(({ deployed, node }) => [deployed.unique_id, node.unique_id]));
  const heirOf = (id) => heirs.get(id) ?? id;
  const readingHeirs = (node) => node.depends_on.nodes?.some((id) => heirs.has(id)) ? { ...node, depends_on: { ...node.depends_on, nodes: node.depends_on.nodes.map(heirOf) } } : node;
  for (const node of Object.values(nodes)) nodes[node.unique_id] = readingHeirs(node);
  for (const { kind, deployed, node } of moves) {
    const { unique_id, database, schema, alias, relation_name } = node;
    const moved = { ...readingHeirs(deployed), unique_id, database, schema, alias, relation_name };
    nodes[unique_id] = kind === "carried" ? moved : node;
  }
  const rekeyed = (byId) => byId && {
    ...byId,
    ...Object.fromEntries([...heirs].flatMap(([id, heir]) => byId[id] ? [[heir, byId[id]]] : []))
  };
  const { var_hashes, written_hashes, varying_configs, left_behind = [] } = state.slim_ci;
  const slim_ci = {
    ...state.slim_ci,
    var_hashes: rekeyed(var_hashes),
    written_hashes: rekeyed(written_hashes),
    varying_configs: rekeyed(varying_configs),
    left_behind: [...left_behind, ...moves.map(({ deployed }) => orphanOf(deployed))]
  };
  return { ...state, nodes, slim_ci };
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
  if (deployed) request.onDeployed(deployed);
  if (mismatch) emit({ kind: "note", reason: { kind: mismatch } });
  if (!deployed) emit({ kind: "note", reason: { kind: "first-run", location: store.location } });
  const measured = await production.measureFreshness();
  emit({ kind: "production", facts: { sources: measured && sourceAges(measured) } });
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
    unpublished: [.../* @__PURE__ */ new Set([...earlier.unpublished, ...displaced(plan)])],
    rebuilt: earlier.rebuilt
  };
  const approval = refreshApproval(request.approval, { mergedSince: extras?.commit });
  const code = codeSteps(plan);
  emit({ kind: "production", facts: { undeployed: [...plan.changed.keys(), ...plan.deleted], reached: [...code] } });
  const recordHandovers = async (handovers) => {
    published = await publishIntent(store, published, plan, production, handovers);
  };
  const staging = { approval, code, release, orphans, dropsOrphans: dropDeleted, recordHandovers };
  const staged = await production.stage(plan, staging);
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
  const load = isHeldBack ? planDeployedLoad(plan, staged, attempt, request.selection, freshness) : void 0;
  const loaded = load && await runDeployedLoad(load, staged, prepare, emit);
  const promotion = loaded ? { ...promoted ?? loaded, built: attempt.live, release: loaded.release } : promoted;
  const due = isHeldBack ? dueWithoutChange(plan, request.selection, freshness) : [];
  emit({ kind: "production", facts: { live: [...attempt.live, ...loaded?.built ?? []], due } });
  const isWhole = promotion?.includesCode === true && deploysCode(plan, staged.failed);
  const left = dropDeleted && isWhole ? await findOrphans(production, nextManifest(plan, steps, {}), deployed) : orphans;
  if (promotion?.includesCode) reportOrphans(emit, plan, { found: orphans, left });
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
  const identity = { ...production.deployer, deploy_id: release.id, built_from: nextRecords(plan, promotion) };
  const doubtful = atFailures(plan, staged.failed);
  const settled = new Set([...built].filter((id) => !doubtful.has(id)));
  const isAtCommit = !deployed || isWhole && !mayPredate;
  const next = includesCode || !deployed ? nextManifest(plan, built, {
    ...identity,
    commit: isAtCommit ? commit.sha : extras?.commit,
    commit_time: isAtCommit ? commit.time : extras?.commit_time,
    left_behind: left,
    former_pivots: formerPivots(plan)
  }) : { ...deployed, slim_ci: { format: stateFormat, ...deployed.slim_ci, ...identity } };
  const unsettled = includesCode ? [...code].filter((id) => !settled.has(id)) : [];
  const manifest = withPending(next, isWhole ? [] : [...changedRunHooks(plan), ...unsettled]);
  manifest.compiled = await nextCompiled(production.docs, manifest, plan, built);
  const advanced = { ...promotion, built: settled, includesCode: isWhole };
  await writeState(
    store,
    { manifest, sources: measured && nextSources(measured, published.sources, plan, advanced) },
    published
  ).catch(explaining(notPublished));
  const rebuilt = isWhole ? {} : promotion.release.rebuilt;
  await production.record({ ...promotion.release, published: true, unpublished: [], rebuilt });
  emit({ kind: "facts", published: true });
  const members = Object.keys({ ...manifest.nodes, ...manifest.unit_tests });
  const isLoaded = (id) => settled.has(id) && !(code.has(id) && promotion.skipped?.has(id));
  const hasLoadedAll = Object.values(manifest.nodes).every((node) => !isBuildable(node) || isLoaded(node.unique_id));
  emit({
    kind: "production",
    facts: { isWhole, members, hasLoadedAll, ...isWhole && { undeployed: manifest.slim_ci.pending ?? [] } }
  });
  await publishCatalog(production.docs, store, manifest, plan, emit);
  const count = manifest.slim_ci.pending?.length ?? 0;
  if (count > 0 && isWhole) emit({ kind: "note", reason: { kind: "left-pending", count } });
}
function displaced({ deployed, proposed }) {
  const placed = (manifest) => Object.values(manifest?.nodes ?? {}).filter(isPlaced).map((node) => [addressOf(proposed, node), node.unique_id]);
  const owners = new Map(placed(proposed));
  return placed(deployed).flatMap(([relation, id]) => (owners.get(relation) ?? id) === id ? [] : id);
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
async function publishIntent(store, published, plan, { deployer }, handovers = []) {
  const pending = withPending(published.manifest ?? nextManifest(plan, /* @__PURE__ */ new Set(), {}), [...codeSteps(plan)]);
  const intent = handovers.length > 0 ? afterHandovers(pending, handovers) : pending;
  const slim_ci = { ...intent.slim_ci, ...deployer, deploy_id: randomUUID() };
  await writeState(store, { manifest: { ...intent, slim_ci } }, published);
  const stored = await readState(store);
  if (stored.manifest?.slim_ci?.deploy_id === slim_ci.deploy_id) return stored;
  throw new SetupError("Another deploy began at the same time. Nothing was built.", {
    hint: "Let only one deploy run at a time."
  });
}

export {
  deploy,
  commitToDeploy
};
