// A deploy through dbt changes production node by node. So the state first records all that is about to change, and
// whatever stops the deploy, the next one builds those nodes again, even if its commit is a revert.
import { randomUUID } from "node:crypto";
import { nextManifest, nextSources } from "../../deploy/next-state.ts";
import { refuseToTakeOver } from "../../deploy/ownership.ts";
import type { Publication } from "../../deploy/publication.ts";
import { withPending } from "../../deploy/reconcile.ts";
import { Refreshes, type RefreshSetting } from "../../deploy/refresh.ts";
import { SetupError } from "../../errors.ts";
import type { Manifest } from "../../manifest/types.ts";
import { compareColumns } from "../../plan/column-changes.ts";
import type { Column } from "../../postgres/catalog.ts";
import { readState, writeState } from "../../state/index.ts";
import { misfits, waives } from "../native/fit.ts";
import { hasFreshnessRule, noFreshness } from "../native/freshness.ts";
import { affectedByChange, hasRelation, selectedRelations } from "../native/job.ts";
import { isIncremental, shouldRefresh } from "../native/materializations/incremental.ts";
import { relationOf } from "../native/relations.ts";
import { describeRelations, firstExisting } from "./catalog.ts";
import type { Dbt } from "./dbt.ts";
import { buildWithDbt, type DbtJob } from "./job.ts";
import { wavesOf } from "./waves.ts";

export type DbtDeploy = {
  readonly dbt: Dbt;
  readonly manifest: Manifest;
  startJob(plan: DbtJob["plan"]): DbtJob;
  onDeployed(previous: Manifest | undefined): void;
  columnsAhead(plan: DbtJob["plan"], ids: readonly string[]): Promise<Map<string, readonly Column[]>>;
};

/** Tells whether it uploaded the new state. */
export async function deployWithDbt(publication: Publication, deploy: DbtDeploy): Promise<boolean> {
  const { store, commit } = publication;
  const { dbt, manifest } = deploy;
  if (publication.dropDeleted)
    throw new SetupError("--drop-deleted needs the native engine.", {
      hint: "Drop the relations that the report lists by hand.",
    });
  const published = await readState(store);
  const state = published.manifest;
  if (!publication.adopt) {
    await refuseToTakeOver(state, async () => {
      const node = await firstExisting(dbt, Object.values(manifest.nodes).filter(hasRelation));
      return node && relationOf(node);
    });
  }
  await publication.refuseIfOlderThan({ sha: state?.slim_ci?.commit, time: state?.slim_ci?.commit_time });

  const freshness = Object.values(manifest.sources).some(hasFreshnessRule) ? await dbt.freshness() : noFreshness();
  const { plan, refresh } = publication.plan(published, freshness);
  const job = deploy.startJob(plan);
  const refreshed = await chooseRefreshes(job, deploy, state, refresh);
  if (job.outcomes.failed) return false;

  const built = new Set(plan.nodes.map(({ id }) => id));
  const identity = (): { deployed_by: "slim-ci"; engine: "dbt"; deploy_id: string } => ({
    deployed_by: "slim-ci",
    engine: "dbt",
    deploy_id: randomUUID(),
  });
  let previous = published;
  if (built.size > 0) {
    const intent = withPending(state ?? nextManifest(manifest, undefined, { plan, built: new Set(), extras: {} }), [
      ...built,
    ]);
    const extras = { ...intent.slim_ci, ...identity() };
    await writeState(store, { manifest: { ...intent, slim_ci: extras } }, published);
    previous = await readState(store);
    if (previous.manifest?.slim_ci?.deploy_id !== extras.deploy_id) {
      throw new SetupError("Another deploy began at the same time. Nothing was built.", {
        hint: "Let only one deploy run at a time.",
      });
    }
    job.outcomes.note({
      kind: "not-checked",
      message:
        "dbt deploys node by node: the change is not atomic, and replaced tables keep neither hand-made grants, dependent views nor a previous version.",
    });
  }
  for (const { ids, fullRefresh } of wavesOf(job, refreshed)) {
    await buildWithDbt(job, { ids, flags: fullRefresh ? ["--full-refresh"] : [] });
    if (!job.outcomes.failed) continue;
    job.outcomes.note({
      kind: "warning",
      message:
        "Production may hold part of this change. The next publish builds all of these nodes again, even after a revert.",
    });
    return false;
  }
  deploy.onDeployed(state);
  const next = nextManifest(manifest, state, {
    plan,
    built,
    extras: { ...identity(), commit: commit.sha, commit_time: commit.time },
  });
  await writeState(
    store,
    { manifest: next, sources: nextSources(freshness, published.sources, { manifest, plan, built }) },
    previous,
  );
  return true;
}

/** What was asked for, what loses nothing by it, and what cannot take its change, if that is approved. */
async function chooseRefreshes(
  job: DbtJob,
  deploy: DbtDeploy,
  state: Manifest | undefined,
  setting: RefreshSetting,
): Promise<Set<string>> {
  const { plan, outcomes } = job;
  const changed = affectedByChange(plan);
  const nodes = selectedRelations(job).filter(
    (node) => changed.has(node.unique_id) && !shouldRefresh(node, setting.asked.has(node.unique_id)),
  );
  // dbt would keep a materialized view's old query.
  const requeried = nodes.filter(
    ({ unique_id, config }) => config.materialized === "materialized_view" && plan.changed.has(unique_id),
  );
  const refreshed = new Set([...setting.asked, ...requeried.map(({ unique_id }) => unique_id)]);

  const candidates = nodes.filter(
    (node) => (isIncremental(node) && !waives(node, "needs-full-refresh")) || node.resource_type === "seed",
  );
  const described = await describeRelations(job.dbt, candidates);
  const existing = candidates.flatMap((node, index) =>
    described[index]?.isTable ? [{ node, table: described[index].columns }] : [],
  );
  const ahead =
    existing.length === 0
      ? undefined
      : await deploy.columnsAhead(
          plan,
          existing.map(({ node }) => node.unique_id),
        );
  const refreshes = new Refreshes(setting, state);
  for (const { node, table } of existing) {
    const id = node.unique_id;
    const model = ahead?.get(id);
    if (!model)
      outcomes.note({
        kind: "not-checked",
        node: id,
        message: "Its new columns could not be found beforehand, so they were not compared with its table's.",
      });
    if (node.resource_type === "seed") {
      if (model && Object.values(compareColumns(table, model)).some((list) => list.length > 0)) refreshed.add(id);
      continue;
    }
    const problems = misfits(node, state?.nodes[id], table, model ?? table);
    if (problems.length === 0) continue;
    await refreshes.requireApproval(job.manifest, node, problems).then(
      () => refreshed.add(id),
      (error) => outcomes.blame(id, error),
    );
  }
  return refreshed;
}
