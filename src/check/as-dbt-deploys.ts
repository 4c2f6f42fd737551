// What a finding means where the team's own dbt deploys. An approval can accept a loss there, and bring about nothing.

import type { Evidence } from "../evidence/types.ts";
import { selectorOf, shouldRefresh } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import { remadeWith } from "../plan/dbt-deploys.ts";
import type { Plan } from "../plan/plan.ts";
import type { Finding } from "../report/events.ts";
import type { Conflict, Remedy } from "../report/explain-findings.ts";
import type { Rehearsal } from "../warehouse/warehouse.ts";

export async function asDbtDeploys(
  found: Finding,
  { node, diff }: Evidence,
  { plan, approval }: Pick<Rehearsal, "approval"> & { plan: Plan },
): Promise<Finding> {
  const { reason } = found;
  if (reason.kind === "blocked" && reason.obstacle.kind === "view-dropped") {
    const approved = (await approval.isGiven()) || undefined;
    return { ...found, kind: "loses-history", approved, fails: !approved };
  }
  if (reason.kind === "history-left") return { ...found, reason: { ...reason, byDbt: true } };
  if ("remedy" in reason && ["approve", "refresh"].includes(reason.remedy.kind))
    return { ...found, reason: { ...reason, remedy: remedyOf(node) } };
  if (reason.kind !== "recreated" || shouldRefresh(node, false)) return found;

  const { added = [], removed = [], retyped = [] } = diff?.columns ?? {};
  const conflicts: Conflict[] = reason.seedColumns
    ? [
        ...added.map((name) => ({ kind: "column-lacking", name }) as const),
        ...removed.map((name) => ({ kind: "column-kept", name }) as const),
        ...retyped.map((column) => ({ kind: "type-ignored", ...column }) as const),
      ]
    : [{ kind: "query-kept" }];
  const loss = { total: 0, rows: 0, columns: [] };
  const fails = remadeWith(plan, node.unique_id).length === 0;
  return { ...found, fails, reason: { kind: "table-conflicts", conflicts, remedy: remedyOf(node), loss } };
}

function remedyOf(node: Node): Remedy {
  return node.config.full_refresh === false
    ? { kind: "refresh-forbidden" }
    : { kind: "dbt-refresh", select: selectorOf(node) };
}
