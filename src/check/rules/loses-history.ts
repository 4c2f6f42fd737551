import { type Finding, finding } from "../../report/events.ts";
import { type Evidence, losesValues } from "../../warehouse/evidence.ts";
import { remedyFor } from "../../warehouse/remedy.ts";

export function losesHistory({ node, succession, table }: Evidence): Finding[] {
  const found = (reason: Finding["reason"], isApproved: boolean): Finding[] => [
    {
      ...finding(node.unique_id, "loses-history", reason, !isApproved),
      approved: isApproved || undefined,
      isOld: false,
    },
  ];
  if (succession && succession.outcome !== "carried") {
    const isApproved = succession.outcome === "approved";
    return found({ kind: "history-left", ...succession, isApproved }, isApproved);
  }
  const conflicts = table?.conflicts.filter(losesValues) ?? [];
  if (!table || conflicts.length === 0) return [];
  const { loss, isRefreshApproved, isLossApproved = false } = table;
  const isApproved = isRefreshApproved || isLossApproved;
  const remedy = remedyFor(node, isRefreshApproved ? "approved" : "approve");
  return found({ kind: "columns-lose", conflicts, remedy, loss, isApproved }, isApproved);
}
