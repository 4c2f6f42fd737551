// The one check recipe, for either engine.
import { findOrphans, newlyLeftBehind } from "../deploy/orphaned-relations.ts";
import { reconcile } from "../deploy/reconcile.ts";
import type { DiffEvidence, Evidence, RowsCompared } from "../evidence/types.ts";
import { hasRelation } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import { announce } from "../plan/announce.ts";
import { dbtDeploys } from "../plan/dbt-deploys.ts";
import { describeReach } from "../plan/lineage.ts";
import { hasWork, type Plan } from "../plan/plan.ts";
import type { Branch } from "../postgres/marks.ts";
import { type Emit, finding } from "../report/events.ts";
import type { RowDiff, TableDiff } from "../report/types.ts";
import { claimBranch } from "../warehouse/claim-branch.ts";
import { report } from "../warehouse/results.ts";
import type { Rehearsal, Warehouse } from "../warehouse/warehouse.ts";
import { asDbtDeploys } from "./as-dbt-deploys.ts";
import { tryFreshness, withNewFreshness } from "./freshness.ts";
import { judge, notesOn } from "./rules/index.ts";

type CheckRequest = Omit<Rehearsal, "mark" | "orphans"> & { readonly branch: Branch };

export async function checkBranch(
  warehouse: Warehouse,
  plan: Plan,
  { branch, ...options }: CheckRequest,
  emit: Emit,
): Promise<void> {
  const reporter = { emit, placeOf: (id: string) => warehouse.placeOf(id) };
  announce(emit, plan, { runs: true });
  emit({ kind: "facts", ...describeReach(plan) });
  const left = notSelected(plan);
  if (left.length > 0) emit({ kind: "note", reason: { kind: "not-selected", names: left } });
  const orphans = await findOrphans(warehouse, plan.proposedForProduction, plan.deployed);
  emit({ kind: "facts", leftBehind: await newlyLeftBehind(warehouse, plan, orphans) });
  if (await isOutdated(warehouse, plan)) emit({ kind: "note", reason: { kind: "state-outdated" } });

  const { schemas, strays } = warehouse.layOut(plan, branch);
  for (const { id, reason } of strays) report(reporter, finding(id, "writes-outside-ci", reason));
  if (strays.length > 0) return;
  const isIdle = !hasWork(plan) && withNewFreshness(plan).length === 0;
  const mark = await claimBranch(warehouse.schemas, branch, isIdle ? [] : schemas, options);
  if (isIdle) return;
  const rehearse = async (): Promise<Evidence[]> => {
    await tryFreshness(warehouse, plan, reporter);
    return hasWork(plan) ? warehouse.rehearse(plan, { ...options, mark, orphans }) : [];
  };
  const evidence = await rehearse().catch(async (error) => {
    await warehouse.schemas.release(mark, schemas, plan).catch(() => {});
    throw error;
  });
  await warehouse.schemas.release(mark, schemas, plan);

  for (const each of evidence) {
    const { node, diff, queries } = each;
    for (const found of judge(each))
      report(reporter, dbtDeploys(plan) ? await asDbtDeploys(found, each, { ...options, plan }) : found);
    for (const reason of notesOn(each)) emit({ kind: "note", node: node.unique_id, reason });
    if (diff) emit({ kind: "diff", diff: forReport(node.unique_id, diff, queries?.diff) });
  }
}

function forReport(node: string, { columns, rows, deployed }: DiffEvidence, query: string | undefined): TableDiff {
  const counts = ({ reprinted: _, ...rest }: RowsCompared): RowDiff => rest;
  const renamedFrom = deployed.unique_id === node ? undefined : deployed.unique_id;
  return { node, columns, rows: rows && "value" in rows ? counts(rows.value) : undefined, renamedFrom, query };
}

async function isOutdated(warehouse: Warehouse, { deployed }: Plan): Promise<boolean> {
  const last = await warehouse.lastRelease();
  return warehouse.recordsReleases && reconcile(deployed, last).mismatch !== undefined;
}

/** A check speaks for the merge only as far as it runs what the merge will run. Names what it leaves out. */
function notSelected({ steps, affected, proposedForProduction }: Plan): string[] {
  const selected = new Set(steps.map(({ id }) => id));
  return [...affected]
    .flatMap((id): Node | [] => (selected.has(id) ? [] : (proposedForProduction.nodes[id] ?? [])))
    .filter((node) => (hasRelation(node) && node.raw_code.trim() !== "") || node.resource_type === "seed")
    .map(({ name }) => name);
}
