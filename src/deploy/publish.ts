import { randomUUID } from "node:crypto";
import type { Manifest } from "../manifest/types.ts";
import { findLeftBehind, type LeftBehind } from "../plan/orphaned-relations.ts";
import { findRelations } from "../postgres/catalog.ts";
import type { Connection } from "../postgres/connection.ts";
import type { DeployMark } from "../postgres/marks.ts";
import type { Pool } from "../postgres/pool.ts";
import { readState, writeState } from "../state/index.ts";
import { DeployLock, lastDeploy, type Production } from "../warehouse/native/deploy/lock.ts";
import { removeLeftovers } from "../warehouse/native/deploy/stale-staging.ts";
import type { Freshness } from "../warehouse/native/freshness.ts";
import { hasRelation, type Job } from "../warehouse/native/job.ts";
import { uniqueKey } from "../warehouse/native/materializations/strategies.ts";
import { relationOf } from "../warehouse/native/relations.ts";
import { Deployment } from "./deployment.ts";
import { nextManifest, nextSources } from "./next-state.ts";
import { refuseToTakeOver } from "./ownership.ts";
import type { Publication } from "./publication.ts";
import { standingOf } from "./reconcile.ts";

export type NativeDeploy = {
  readonly pool: Pool;
  readonly production: Production;
  readonly manifest: Manifest;
  measureFreshness(connection: Connection): Promise<Freshness>;
  startJob(plan: Job["plan"]): Job;
  onWait(): void;
  /** Called once production has changed, whatever happens after. */
  onPromoted(facts: { readonly refreshed: Deployment["refreshed"]; readonly leftBehind: readonly LeftBehind[] }): void;
};

/** Deploys, then uploads the state. Tells whether it uploaded. */
export async function deployAndPublish(request: Publication, native: NativeDeploy): Promise<boolean> {
  const publication = { ...request, ...native };
  let uncommitted: Deployment | undefined;
  try {
    return await DeployLock.hold(publication.pool, publication.production, publication.onWait, (lock) =>
      publish(publication, lock, (deployment) => {
        uncommitted = deployment;
      }),
    );
  } finally {
    // If this fails too, the next deploy removes what is left.
    await uncommitted?.discard().catch(() => {});
  }
}

async function publish(
  publication: Publication & NativeDeploy,
  lock: DeployLock,
  setUncommitted: (deployment: Deployment | undefined) => void,
): Promise<boolean> {
  const { store, production, manifest, commit } = publication;
  const { connection } = lock;
  await removeLeftovers(lock);
  const [published, last] = [await readState(store), await lastDeploy(connection, production)];
  const extras = published.manifest?.slim_ci;
  if (!publication.adopt) {
    const relations = Object.values(manifest.nodes).filter(hasRelation).map(relationOf);
    await refuseToTakeOver(published.manifest, async () =>
      last ? undefined : (await findRelations(connection, relations))[0],
    );
  }
  await publication.refuseIfOlderThan({ sha: extras?.commit, time: extras?.commit_time });
  if (last && last.commit.sha !== extras?.commit) await publication.refuseIfOlderThan(last.commit);

  const { state, unpublished: earlier, warning } = standingOf(published.manifest, last);
  const { artifact: freshness, warnings } = await publication.measureFreshness(connection);
  const { plan, refresh } = publication.plan({ manifest: state, sources: published.sources }, freshness);
  const job = publication.startJob(plan);
  const { outcomes } = job;
  for (const unmeasured of warnings) outcomes.note({ kind: "warning", ...unmeasured });
  if (warning) outcomes.note({ kind: "warning", message: warning });
  const built = new Set(plan.nodes.map(({ id }) => id));
  const id = randomUUID();
  const next = nextManifest(manifest, state, {
    plan,
    built,
    extras: { deployed_by: "slim-ci", deploy_id: id, commit: commit.sha, commit_time: commit.time },
  });
  const abandoned = await findLeftBehind(connection, next, state);
  const [dropped, leftBehind] = publication.dropDeleted ? [abandoned, []] : [[], abandoned];

  const deployment = new Deployment(job, lock, {
    state,
    refresh,
    dropped,
    alreadyKept: new Set(Object.keys(earlier.rebuilt)),
  });
  setUncommitted(deployment);
  if (!(await deployment.prepare())) {
    outcomes.note({ kind: "info", message: "Production and the published state are as they were." });
    return false;
  }
  const changedHooks = [...plan.changed.keys()].filter(
    (changed) => manifest.nodes[changed]?.resource_type === "operation",
  );
  const rebuilt = [...deployment.rebuilt].map(
    (node) => [node.unique_id, { key: uniqueKey(node), materialized: node.config.materialized }] as const,
  );
  const mark: DeployMark = {
    kind: "deploy",
    id,
    after: extras?.deploy_id,
    commit,
    time: new Date().toISOString(),
    published: false,
    unpublished: [...new Set([...earlier.unpublished, ...built, ...changedHooks, ...dropped.map(({ node }) => node)])],
    rebuilt: { ...earlier.rebuilt, ...Object.fromEntries(rebuilt) },
  };
  await lock.commit(mark);
  setUncommitted(undefined);
  publication.onPromoted({ refreshed: deployment.refreshed, leftBehind });
  for (const { node, schema, name } of dropped)
    outcomes.note({ kind: "info", node, message: `Dropped ${schema}.${name}.` });

  await deployment.runAfterHooks();
  if (outcomes.failed) {
    const message =
      "Production has the new code, but a hook failed afterwards. The state was not published, so the next publish repeats this one.";
    outcomes.note({ kind: "warning", message });
    return false;
  }
  await lock.acquire();
  if ((await lastDeploy(connection, production))?.id !== id) {
    outcomes.note({ kind: "info", message: "A later deploy followed at once, and publishes the state for both." });
    return false;
  }
  const sources = nextSources(freshness, published.sources, { manifest, plan, built });
  await writeState(
    store,
    { manifest: { ...next, slim_ci: { ...next.slim_ci, left_behind: leftBehind } }, sources },
    published,
  );
  await lock.commit({ ...mark, published: true, unpublished: [], rebuilt: {} });
  return true;
}
