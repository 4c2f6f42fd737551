import { type Finding, finding } from "../../report/events.ts";
import type { FindingReason } from "../../report/explain-findings.ts";
import type { Evidence } from "../../warehouse/evidence.ts";
import { remedyFor } from "../../warehouse/remedy.ts";

export function needsFullRefresh({ node, table, diff }: Evidence): Finding[] {
  const found = (reason: FindingReason, fails = false): Finding =>
    finding(node.unique_id, "needs-full-refresh", reason, fails);
  if (table && table.conflicts.length > 0) {
    const { conflicts, mustFit, isRefreshApproved } = table;
    const remedy = remedyFor(node, isRefreshApproved ? "approved" : mustFit ? "approve" : "refresh");
    return [
      {
        ...found({ kind: "table-conflicts", conflicts, remedy }, mustFit && !isRefreshApproved),
        approved: isRefreshApproved || undefined,
      },
    ];
  }
  const { stale = 0, rows = 0 } = table?.history && "value" in table.history ? table.history.value : {};
  if (stale > 0)
    return [found({ kind: "keeps-old-logic", stale, rows: Math.max(rows, stale), remedy: remedyFor(node, "refresh") })];

  // Seeds and materialized views hold nothing that cannot be rebuilt, so a deploy recreates them unasked.
  const { added = [], removed = [], retyped = [] } = diff?.columns ?? {};
  const columns = [...added, ...removed, ...retyped.map(({ name }) => name)];
  if (node.resource_type === "seed" && columns.length > 0) return [found({ kind: "recreated", seedColumns: columns })];
  return diff?.queryChanged || (diff?.queryChanged === false && columns.length > 0)
    ? [found({ kind: "recreated" })]
    : [];
}
