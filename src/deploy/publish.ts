import { randomUUID } from "node:crypto";
import { measureFreshness } from "../engine/freshness.ts";
import type { Job } from "../engine/job.ts";
import { Session } from "../engine/session.ts";
import type { DeployMark } from "../postgres/marks.ts";
import type { Pool } from "../postgres/pool.ts";
import { readState, type State, type StateStore, writeState } from "../state/index.ts";
import { Deployment } from "./deployment.ts";
import { findLeftBehind, type LeftBehind } from "./left-behind.ts";
import { DeployLock, lastDeploy, type Production } from "./lock.ts";
import { nextManifest, nextSources, withPending } from "./next-state.ts";
import { refuseToTakeOver } from "./ownership.ts";
import type { RefreshSetting } from "./refresh.ts";

export type Publication = {
  readonly pool: Pool;
  readonly store: StateStore;
  readonly production: Production;
  readonly commit: string | undefined;
  readonly adopt: boolean;
  /** Plans against the state, which is read only once no other deploy can change it. */
  plan(state: State): { readonly job: Job; readonly refresh: RefreshSetting };
  onWait(): void;
  /** Called once production has changed, whatever happens after. */
  onPromoted(facts: { readonly refreshed: Deployment["refreshed"]; readonly leftBehind: readonly LeftBehind[] }): void;
};

/** Deploys, then uploads the state. Tells whether it uploaded. */
export async function deployAndPublish(publication: Publication): Promise<boolean> {
  const { pool, store, production, commit } = publication;
  let uncommitted: Deployment | undefined;

  const publish = async (lock: DeployLock): Promise<boolean> => {
    const [published, last] = [await readState(store), await lastDeploy(lock.connection, production)];
    // A deploy that was promoted but never uploaded left production ahead of the state.
    const ahead = last && last.id !== published.manifest?.slim_ci?.deploy_id ? last.unpublished : [];
    const { job, refresh } = publication.plan({ ...published, manifest: withPending(published.manifest, ahead) });
    const { manifest, plan, outcomes } = job;
    if (!publication.adopt) await refuseToTakeOver(lock, manifest, published.manifest, last);

    const freshness = await measureFreshness(new Session(job, lock.connection, () => undefined));
    for (const warning of freshness.warnings) outcomes.note({ kind: "warning", ...warning });

    const deployment = new Deployment(job, lock, published.manifest, refresh);
    const leftBehind = await findLeftBehind(lock.connection, manifest, published.manifest);
    uncommitted = deployment;
    if (!(await deployment.prepare())) {
      outcomes.note({ kind: "info", message: "Production and the published state are as they were." });
      return false;
    }
    const built = new Set(plan.nodes.map(({ id }) => id));
    const unpublished = [...new Set([...ahead, ...built])];
    const mark: DeployMark = { kind: "deploy", id: randomUUID(), commit, time: new Date().toISOString(), unpublished };
    await lock.commit(mark);
    uncommitted = undefined;
    publication.onPromoted({ refreshed: deployment.refreshed, leftBehind });

    await deployment.runAfterHooks();
    await lock.acquire();
    if (outcomes.failed) {
      const message =
        "Production has the new code, but a hook failed afterwards. The state was not published, so the next publish repeats this one.";
      outcomes.note({ kind: "warning", message });
      return false;
    }
    if ((await lastDeploy(lock.connection, production))?.id !== mark.id) {
      outcomes.note({ kind: "info", message: "A later deploy followed at once, and publishes the state for both." });
      return false;
    }
    const extras = { deployed_by: "slim-ci", deploy_id: mark.id, commit } as const;
    const next = {
      manifest: nextManifest(manifest, published.manifest, { plan, built, extras }),
      sources: nextSources(freshness.artifact, published.sources, { manifest, plan, built }),
    };
    await writeState(store, next, published);
    await lock.commit({ ...mark, unpublished: [] });
    return true;
  };

  try {
    return await DeployLock.hold(pool, production, publication.onWait, publish);
  } finally {
    // If this fails too, the next deploy removes what is left.
    await uncommitted?.discard().catch(() => {});
  }
}
