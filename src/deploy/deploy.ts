// The one deploy protocol: `publish`, `refresh` and `publish --artifacts` all follow it, with either engine.

import { randomUUID } from "node:crypto";
import { KnownError, SetupError } from "../errors.ts";
import type { Checkout } from "../git/checkout.ts";
import { currentCommit, refuseOlderCommit } from "../git/commit-order.ts";
import { type ApprovalSource, refreshApproval } from "../github/approval.ts";
import { addressOf } from "../manifest/address.ts";
import { stateFormat } from "../manifest/format.ts";
import { sourceAges } from "../manifest/freshness.ts";
import { isPlaced } from "../manifest/node.ts";
import type { Manifest } from "../manifest/types.ts";
import { changedRunHooks, type Plan, type Versions } from "../plan/plan.ts";
import type { Commit, Release } from "../postgres/marks.ts";
import type { Emit } from "../report/events.ts";
import { readState, type State, type StateStore, writeState } from "../state/index.ts";
import type { Handover, Production, Promotable, Promotion } from "../warehouse/warehouse.ts";
import { dueWithoutChange, planDeployedLoad, runDeployedLoad } from "./deployed-load.ts";
import { type Docs, nextCompiled, publishCatalog } from "./docs.ts";
import { afterHandovers } from "./handovers.ts";
import { atFailures, codeSteps, deploysCode, heldBack, liveDespiteFailure, promotable } from "./held-back.ts";
import { formerPivots, isBuildable, nextManifest, nextRecords, nextSources } from "./next-state.ts";
import { findOrphans, reportOrphans } from "./orphaned-relations.ts";
import { refuseToTakeOver } from "./ownership.ts";
import { type DeploySelection, planDeploy } from "./plan-deploy.ts";
import { reconcile, withPending } from "./reconcile.ts";
import { promoteInRounds } from "./rounds.ts";
import { endingWithoutChange } from "./run-hooks.ts";

export type DeployRequest = {
  readonly versions: Omit<Versions, "deployed">;
  readonly selection: DeploySelection;
  readonly store: StateStore;
  readonly checkout: Checkout;
  readonly approval: ApprovalSource;
  readonly adopt: boolean;
  readonly dropDeleted: boolean;
  /** Is given production's code, before anything is said of its tables. */
  onDeployed(manifest: Manifest): void;
};

const notPromoted = "This run has changed no model in production, and not the state.";
const notPublished =
  "Production has this deploy, but its state was not published in full. Run publish again to bring the two together.";

export async function deploy(
  production: Production & { readonly docs: Docs },
  request: DeployRequest,
  emit: Emit,
): Promise<void> {
  const { store, checkout, versions, dropDeleted } = request;
  let published = await readState(store);
  const extras = published.manifest?.slim_ci;
  const last = await production.lastRelease();
  if (!request.adopt) await refuseToTakeOver(production, versions.proposed, published.manifest);
  const { commit, mayPredate: uncompared } = await commitToDeploy(checkout, published, last);
  const mayPredate = request.adopt ? undefined : uncompared;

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
  const release: Release = {
    kind: "deploy",
    id: randomUUID(),
    after: extras?.deploy_id,
    commit: (mayPredate && last?.commit) || commit,
    time: new Date().toISOString(),
    published: false,
    unpublished: [...new Set([...earlier.unpublished, ...displaced(plan)])],
    rebuilt: earlier.rebuilt,
  };
  const approval = refreshApproval(request.approval, { mergedSince: extras?.commit });
  const code = codeSteps(plan);
  emit({ kind: "production", facts: { undeployed: [...plan.changed.keys(), ...plan.deleted], reached: [...code] } });
  const recordHandovers = async (handovers: readonly Handover[]): Promise<void> => {
    published = await publishIntent(store, published, plan, production, handovers);
  };
  const staging = { approval, code, release, orphans, dropsOrphans: dropDeleted, recordHandovers };
  const staged = await production.stage(plan, staging);

  let isPartlyDone = false;
  const prepare = async (next: Promotable): Promise<void> => {
    // Staging can outlast the credentials, and production must not get ahead of a state that cannot follow.
    if (!isPartlyDone) await store.probe().catch(explaining(notPromoted));
    isPartlyDone = production.promotesNodeByNode;
    if (isPartlyDone && next.includesCode && code.size > 0)
      published = await publishIntent(store, published, plan, production);
  };
  // dbt runs the hooks at hand, whatever it builds.
  const ending = production.deployer.engine ? plan.proposed : endingWithoutChange(plan);
  const choose = (live?: Promotion): Promotable | undefined =>
    ending || live || deploysCode(plan, staged.failed) ? promotable(plan, staged, live) : undefined;
  const promoted = await promoteInRounds(staged, choose, prepare);
  const attempt = { failed: staged.failed, live: promoted?.built ?? new Set<string>() };
  const isHeldBack = !promoted?.includesCode && !deploysCode(plan, staged.failed);
  const load = isHeldBack ? planDeployedLoad(plan, staged, attempt, request.selection, freshness) : undefined;
  const loaded = load && (await runDeployedLoad(load, staged, prepare, emit));
  // The load changes no code, and leaves its sources due for the tables that still wait.
  const promotion = loaded ? { ...(promoted ?? loaded), built: attempt.live, release: loaded.release } : promoted;
  const due = isHeldBack ? dueWithoutChange(plan, request.selection, freshness) : [];
  emit({ kind: "production", facts: { live: [...attempt.live, ...(loaded?.built ?? [])], due } });
  const isWhole = promotion?.includesCode === true && deploysCode(plan, staged.failed);
  const left =
    dropDeleted && isWhole ? await findOrphans(production, nextManifest(plan, steps, {}), deployed) : orphans;
  if (promotion?.includesCode) reportOrphans(emit, plan, { found: orphans, left });
  const endsAs = promotion && (promotion.includesCode || !ending) ? plan.proposed : ending;
  const held =
    promotion && staged.failed.size > 0 && heldBack(plan, promotion, { isWhole, loaded: loaded?.built, endsAs });
  if (held) emit({ kind: "note", reason: held });
  const kept = promotion ? liveDespiteFailure(plan, staged.failed, promotion) : [];
  if (kept.length > 0) emit({ kind: "note", reason: { kind: "live-despite-failure", names: kept } });

  const hooksRan = await staged.finish(endsAs);
  if (!promotion)
    return emit({ kind: "note", reason: { kind: isPartlyDone ? "partly-deployed" : "nothing-deployed" } });
  if (!hooksRan) return emit({ kind: "note", reason: { kind: "hook-failed-late" } });

  const { built, includesCode } = promotion;
  const identity = { ...production.deployer, deploy_id: release.id, built_from: nextRecords(plan, promotion) };
  // What is live with a failure at or above it stays due, so that the next run meets that failure again.
  const doubtful = atFailures(plan, staged.failed);
  const settled = new Set([...built].filter((id) => !doubtful.has(id)));
  // Approval labels count from the published commit on, so that commit moves only once the whole change is live.
  const isAtCommit = !deployed || (isWhole && !mayPredate);
  const next =
    includesCode || !deployed
      ? nextManifest(plan, built, {
          ...identity,
          commit: isAtCommit ? commit.sha : extras?.commit,
          commit_time: isAtCommit ? commit.time : extras?.commit_time,
          left_behind: left,
          former_pivots: formerPivots(plan),
        })
      : { ...deployed, slim_ci: { format: stateFormat, ...deployed.slim_ci, ...identity } };
  const unsettled = includesCode ? [...code].filter((id) => !settled.has(id)) : [];
  const manifest = withPending(next, isWhole ? [] : [...changedRunHooks(plan), ...unsettled]);
  manifest.compiled = await nextCompiled(production.docs, manifest, plan, built);
  const advanced = { ...promotion, built: settled, includesCode: isWhole };
  await writeState(
    store,
    { manifest, sources: measured && nextSources(measured, published.sources, plan, advanced) },
    published,
  ).catch(explaining(notPublished));
  // Until the whole change is live, the next deploy has to know which tables this one has already refreshed.
  const rebuilt = isWhole ? {} : promotion.release.rebuilt;
  await production.record({ ...promotion.release, published: true, unpublished: [], rebuilt });
  emit({ kind: "facts", published: true });
  const members = Object.keys({ ...manifest.nodes, ...manifest.unit_tests });
  const isLoaded = (id: string): boolean => settled.has(id) && !(code.has(id) && promotion.skipped?.has(id));
  const hasLoadedAll = Object.values(manifest.nodes).every((node) => !isBuildable(node) || isLoaded(node.unique_id));
  emit({
    kind: "production",
    facts: { isWhole, members, hasLoadedAll, ...(isWhole && { undeployed: manifest.slim_ci.pending ?? [] }) },
  });
  await publishCatalog(production.docs, store, manifest, plan, emit);
  const count = manifest.slim_ci.pending?.length ?? 0;
  if (count > 0 && isWhole) emit({ kind: "note", reason: { kind: "left-pending", count } });
}

/** The deployed nodes whose relations other nodes take over. Should the state not follow, their code must not run there. */
function displaced({ deployed, proposed }: Plan): string[] {
  const placed = (manifest: Manifest | undefined): [string, string][] =>
    Object.values(manifest?.nodes ?? {})
      .filter(isPlaced)
      .map((node) => [addressOf(proposed, node), node.unique_id]);
  const owners = new Map(placed(proposed));
  return placed(deployed).flatMap(([relation, id]) => ((owners.get(relation) ?? id) === id ? [] : id));
}

/** Adds to a failure of the store what it means for production. */
function explaining(outcome: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof KnownError ? new SetupError(`${error.message} ${outcome}`, error.details) : error;
  };
}

/** The commit at hand. Throws if production has a later one. `mayPredate` is a deployed commit that git cannot compare it with. */
export async function commitToDeploy(
  checkout: Checkout,
  { manifest }: State,
  last: Release | undefined,
): Promise<{ commit: Commit; mayPredate: string | undefined }> {
  const extras = manifest?.slim_ci;
  const commit = await currentCommit(checkout);
  const others = [{ sha: extras?.commit, time: extras?.commit_time }];
  if (last && last.commit.sha !== extras?.commit) others.push({ sha: last.commit.sha, time: last.commit.time });
  let mayPredate: string | undefined;
  for (const other of others) if (!(await refuseOlderCommit(checkout, commit, other))) mayPredate = other.sha;
  return { commit, mayPredate };
}

/** Marks the change as pending before dbt runs it. If dbt stops halfway, the next deploy builds it again, even after a revert. */
async function publishIntent(
  store: StateStore,
  published: State,
  plan: Plan,
  { deployer }: Production,
  handovers: readonly Handover[] = [],
): Promise<State> {
  const pending = withPending(published.manifest ?? nextManifest(plan, new Set(), {}), [...codeSteps(plan)]);
  const intent = handovers.length > 0 ? afterHandovers(pending, handovers) : pending;
  const slim_ci = { ...intent.slim_ci, ...deployer, deploy_id: randomUUID() };
  await writeState(store, { manifest: { ...intent, slim_ci } }, published);
  const stored = await readState(store);
  if (stored.manifest?.slim_ci?.deploy_id === slim_ci.deploy_id) return stored;
  throw new SetupError("Another deploy began at the same time. Nothing was built.", {
    hint: "Let only one deploy run at a time.",
  });
}
