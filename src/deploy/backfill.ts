// A deploy of rows alone. It stages and promotes as any other does, and leaves the state as it found it.

import { SetupError } from "../errors.ts";
import { refreshApproval } from "../github/approval.ts";
import { isIncremental, relationOf } from "../manifest/node.ts";
import { type Plan, placedNodes } from "../plan/plan.ts";
import type { Release } from "../postgres/marks.ts";
import { display, sameRelation } from "../postgres/names.ts";
import type { Emit } from "../report/events.ts";
import { readState } from "../state/index.ts";
import type { Production } from "../warehouse/warehouse.ts";
import { commitToDeploy, type DeployRequest } from "./deploy.ts";
import { type BackfillMeans, planBackfill } from "./plan-backfill.ts";
import { reconcile } from "./reconcile.ts";
import { promoteInRounds } from "./rounds.ts";

type BackfillRequest = Pick<DeployRequest, "versions" | "selection" | "store" | "checkout"> & BackfillMeans;

export async function backfillProduction(production: Production, request: BackfillRequest, emit: Emit): Promise<void> {
  const { store, checkout, versions, selection } = request;
  const published = await readState(store);
  const last = await production.lastRelease();
  const { deployed, mismatch } = reconcile(published.manifest, last, production.recordsReleases);
  if (deployed?.slim_ci?.deployed_by !== "slim-ci") {
    throw new SetupError(`${store.location} holds no state of a slim-ci deploy, so there is nothing to backfill.`, {
      hint: "Publish first. If your own dbt job deploys production, backfill with that dbt.",
    });
  }
  const { commit } = await commitToDeploy(checkout, published, last);
  if (mismatch) emit({ kind: "note", reason: { kind: mismatch } });
  const plan = planBackfill({ ...versions, ...selection, deployed }, request, emit);
  await requireTables(production, plan);

  // The mark goes on naming the last deploy. Its new time tells a running check that rows have moved.
  const first = { kind: "deploy", id: deployed.slim_ci.deploy_id ?? "", commit, published: true } as const;
  const release: Release = { ...first, unpublished: [], rebuilt: {}, ...last, time: new Date().toISOString() };
  const approval = refreshApproval({ flag: false, github: undefined });
  const staged = await production.stage(plan, { approval, code: new Set(), release, orphans: [], dropsOrphans: false });
  const wasStaged = staged.failed.size === 0;
  const all = { ids: new Set(plan.steps.map(({ id }) => id)), includesCode: true };
  const promotion = await promoteInRounds(staged, () => (staged.failed.size === 0 ? all : undefined));
  emit({ kind: "production", facts: { live: [...(promotion?.built ?? [])] } });
  const hooksRan = await staged.finish(plan.proposed);
  if (!promotion || (hooksRan && staged.failed.size > 0)) {
    const isPartlyDone = promotion || (wasStaged && production.promotesNodeByNode);
    emit({ kind: "note", reason: { kind: isPartlyDone ? "partly-backfilled" : "nothing-deployed" } });
  } else if (!hooksRan) emit({ kind: "note", reason: { kind: "backfill-hook-failed" } });
}

/** A table that a backfill made would hold its window alone, and later runs would never load the rest. */
async function requireTables(production: Production, plan: Plan): Promise<void> {
  const wanted = placedNodes(plan)
    .filter(isIncremental)
    .map((node) => ({ ...relationOf(node), database: node.database }));
  const found = await production.findRelations(wanted);
  const missing = wanted.find((table) => !found.some((each) => sameRelation(each, table)));
  if (!missing) return;
  throw new SetupError(`Production has no table ${display(missing)} to backfill.`, {
    hint: "Build it whole, with refresh --select.",
  });
}
