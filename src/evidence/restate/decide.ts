// Whether a deploy restates a table, and whether it may. Checks and deploys of both engines ask this.
import type { RefreshApproval } from "../../github/approval.ts";
import { hooksOf, isIncremental } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { dbtDeploys } from "../../plan/dbt-deploys.ts";
import type { Plan } from "../../plan/plan.ts";
import type { NoteReason } from "../../report/explain-notes.ts";
import type { Fit } from "../table-fit/decide.ts";
import type { Restatement } from "./restatement.ts";

/** The label reaches every incremental model that the change does. */
export function mayBeLabelled(plan: Plan, node: Node): boolean {
  return isIncremental(node) && plan.affected.has(node.unique_id) && !dbtDeploys(plan);
}

/** By name, or by the label. */
export async function isToBeRestated(plan: Plan, node: Node, approval: RefreshApproval): Promise<boolean> {
  if (isIncremental(node) && plan.restating?.ids.has(node.unique_id)) return true;
  return mayBeLabelled(plan, node) && approval.restates();
}

/** Undefined if the label asks for it and an ordinary run does as well. */
export async function decideRestatement(
  { plan, node }: { plan: Plan; node: Node },
  { select, loss, keepsInDoubt, hasUncounted, ...restated }: Restatement,
  approval: RefreshApproval,
): Promise<Fit | undefined> {
  const { replaced, removed, added, filled } = restated;
  if (!plan.restating && !loss && !hasUncounted && !keepsInDoubt && replaced + removed + added + filled.length === 0)
    return undefined;
  const notes: NoteReason[] = [{ kind: "restated", ...restated, hasHooks: hooksOf(node, "post-hook").length > 0 }];
  if (keepsInDoubt) notes.push({ kind: "kept-unproven" });
  const overwrites = loss && { loss, isApproved: await approval.isGiven() };
  return overwrites && !overwrites.isApproved
    ? { kind: "stop", conflicts: [], notes: [], overwrites }
    : { kind: "restate", conflicts: [], notes, select, overwrites };
}

/** The arguments of an error. */
export function cannotRestate({ name, unique_id }: Node, why: string): [string, { node: string; hint: string }] {
  const hint = "Repair it with backfill, or with refresh if its sources still hold all of its history.";
  return [`${name} cannot be restated, since ${why}.`, { node: unique_id, hint }];
}
