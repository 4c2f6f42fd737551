// Runs the published code on new data. Whatever the checkout holds, the state's code and commit stay as they are.

import { isDeepStrictEqual } from "node:util";
import { SetupError } from "../errors.ts";
import { refreshApproval } from "../github/approval.ts";
import { stateFormat } from "../manifest/format.ts";
import { sourceAges } from "../manifest/freshness.ts";
import type { Manifest } from "../manifest/types.ts";
import type { Release } from "../postgres/marks.ts";
import type { Emit } from "../report/events.ts";
import { readState, type StateStore, writeState } from "../state/index.ts";
import type { Production } from "../warehouse/warehouse.ts";
import { atFailures, heldBack, liveDespiteFailure, promotable } from "./held-back.ts";
import { nextRecords, nextSources } from "./next-state.ts";
import { findOrphans } from "./orphaned-relations.ts";
import { reportStaleSources } from "./plan-deploy.ts";
import { type Checkout, codeToLoad, type LoadSelection, planLoad } from "./plan-load.ts";
import { reconcile } from "./reconcile.ts";
import { promoteInRounds } from "./rounds.ts";

type LoadRequest = {
  readonly checkout: Checkout;
  readonly selection: LoadSelection;
  readonly store: StateStore;
  /** Is told which code runs, before any of it does. */
  onCode(manifest: Manifest): void;
};

export async function loadProduction(production: Production, request: LoadRequest, emit: Emit): Promise<void> {
  const { store, checkout, selection } = request;
  const published = await readState(store);
  const state = published.manifest;
  const last = await production.lastRelease();
  const { deployed, mismatch, unpublished: lost } = reconcile(state, last, production.recordsReleases);
  if (!state || deployed?.slim_ci?.deployed_by !== "slim-ci") {
    throw new SetupError(`${store.location} holds no state of a slim-ci deploy, so there is nothing to load.`, {
      hint: "Publish first. If your own dbt job deploys production, load with that dbt.",
    });
  }
  if (mismatch) emit({ kind: "note", reason: { kind: mismatch } });
  const code = codeToLoad(production, deployed, lost.unpublished, checkout);
  request.onCode(code.manifest);
  const freshness = { previous: published.sources, measured: await production.measureFreshness() };
  const ages = freshness.measured && sourceAges(freshness.measured);
  emit({ kind: "production", facts: { sources: ages, commit: deployed.slim_ci.commit } });
  const plan = planLoad(production, { ...code, selection, freshness }, emit);
  reportStaleSources(plan.proposed, freshness, true, emit);

  // The mark goes on naming the last deploy. Its new time tells a running check that rows have moved.
  const { deploy_id: id = "", commit: sha, commit_time } = deployed.slim_ci;
  const first = { kind: "deploy", id, commit: { sha, time: commit_time }, published: true } as const;
  const release: Release = { ...first, unpublished: [], rebuilt: {}, ...last, time: new Date().toISOString() };
  const approval = refreshApproval({ flag: false, github: undefined });
  const orphans = await findOrphans(production, state, state);
  const staged = await production.stage(plan, { approval, code: new Set(), release, orphans, dropsOrphans: false });
  const promotion = await promoteInRounds(staged, (live) => promotable(plan, staged, live));
  emit({ kind: "production", facts: { live: [...(promotion?.built ?? [])] } });
  if (promotion && staged.failed.size > 0) {
    const held = heldBack(plan, promotion, { isWhole: true, loaded: undefined, endsAs: plan.proposed });
    if (held) emit({ kind: "note", reason: held });
    const names = liveDespiteFailure(plan, staged.failed, promotion);
    if (names.length > 0) emit({ kind: "note", reason: { kind: "live-despite-failure", names } });
  }
  const hooksRan = await staged.finish(plan.proposed);
  if (!promotion)
    return emit({
      kind: "note",
      reason: { kind: production.promotesNodeByNode ? "partly-loaded" : "nothing-deployed" },
    });
  // A model that is rebuilt at every run must not count as refreshed for the next change.
  if (!isDeepStrictEqual(promotion.release.rebuilt, release.rebuilt)) await production.record(release);
  if (!hooksRan) return emit({ kind: "note", reason: { kind: "load-hook-failed" } });

  // What is live with a failure at or above it stays due, so that the next run meets that failure again.
  const doubtful = atFailures(plan, staged.failed);
  const built = new Set([...promotion.built].filter((id) => !doubtful.has(id)));
  const { measured, previous } = freshness;
  const built_from = nextRecords({ ...plan, proposed: state }, promotion);
  const manifest = { ...state, slim_ci: { format: stateFormat, ...state.slim_ci, built_from } };
  const sources = measured && nextSources(measured, previous, plan, { built, includesCode: false });
  await writeState(store, { manifest, sources }, published);
}
