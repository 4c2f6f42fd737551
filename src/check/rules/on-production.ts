// The rules on what production holds, and what a deploy does to it.

import { remedyFor } from "../../evidence/remedy.ts";
import { type Evidence, losesValues } from "../../evidence/types.ts";
import { uniqueKey } from "../../manifest/node.ts";
import { type Finding, finding } from "../../report/events.ts";
import type { FindingReason } from "../../report/explain-findings.ts";

export function losesHistory({ node, succession, table }: Evidence): Finding[] {
  const found = (reason: Finding["reason"], isApproved: boolean): Finding[] => [
    {
      ...finding(node.unique_id, "loses-history", reason, !isApproved),
      approved: isApproved || undefined,
      alsoInProduction: false,
    },
  ];
  if (succession && succession.outcome !== "carried") {
    const isApproved = succession.outcome === "approved";
    return found({ kind: "history-left", ...succession, isApproved }, isApproved);
  }
  if (table?.overwrites) return found({ kind: "restate-overwrites", ...table.overwrites }, table.overwrites.isApproved);
  const conflicts = table?.conflicts.filter(losesValues) ?? [];
  if (!table || conflicts.length === 0) return [];
  const { loss, isRefreshApproved, isLossApproved = false } = table;
  const isApproved = isRefreshApproved || isLossApproved;
  const remedy = remedyFor(node, isRefreshApproved ? "approved" : "approve");
  return found({ kind: "columns-lose", conflicts, remedy, loss, isApproved }, isApproved);
}

export function deletesHistory({ node, table }: Evidence): Finding[] {
  if (!table?.deleted) return [];
  const { isApproved } = table.deleted;
  const found = finding(node.unique_id, "loses-history", { kind: "rows-deleted", ...table.deleted }, !isApproved);
  return [{ ...found, approved: isApproved || undefined }];
}

export function needsFullRefresh({ node, table, diff, spoils, succession }: Evidence): Finding[] {
  const found = (reason: FindingReason, fails = false): Finding =>
    finding(node.unique_id, "needs-full-refresh", reason, fails);
  const conflicts = table?.conflicts.filter((conflict) => !losesValues(conflict)) ?? [];
  const { loss, refreshesStale } = table ?? {};
  if (table && conflicts.length > 0) {
    const { mustFit, isRefreshApproved } = table;
    const remedy = remedyFor(node, isRefreshApproved ? "approved" : mustFit ? "approve" : "refresh");
    const unfit = found({ kind: "table-conflicts", conflicts, remedy, loss }, mustFit && !isRefreshApproved);
    return [{ ...unfit, approved: isRefreshApproved || undefined }];
  }
  if (refreshesStale && table?.conflicts.length === 0) {
    const counts = { stale: refreshesStale, rows: Math.max(loss?.total ?? 0, refreshesStale) };
    return [{ ...found({ kind: "keeps-old-logic", ...counts, remedy: { kind: "approved" }, loss }), approved: true }];
  }
  if (spoils) {
    const remedy = remedyFor(node, table?.mustFit ? "approve" : "refresh");
    return [found({ kind: "spoils-readers", spoils, remedy, loss }, true)];
  }
  if (table?.miscounted?.length) {
    const remedy = remedyFor(node, table.mustFit ? "approve" : "refresh");
    return [found({ kind: "run-miscounts", columns: table.miscounted, remedy, loss }, true)];
  }
  const { stale = 0, rows = 0, isStalled } = table?.history && "value" in table.history ? table.history.value : {};
  if (isStalled) return [found({ kind: "watermark-null", remedy: remedyFor(node, "approve"), loss }, true)];
  if (stale > 0) {
    const remedy = remedyFor(node, table?.mustFit ? "approve" : "refresh");
    return [found({ kind: "keeps-old-logic", stale, rows: Math.max(rows, stale), remedy, loss })];
  }

  if (succession) return [];
  // Seeds and materialized views hold nothing that cannot be rebuilt, so a deploy recreates them unasked.
  const { added = [], removed = [], retyped = [] } = diff?.columns ?? {};
  const columns = [...added, ...removed, ...retyped.map(({ name }) => name)];
  if (node.resource_type === "seed" && columns.length > 0) return [found({ kind: "recreated", seedColumns: columns })];
  return diff?.queryChanged || (diff?.queryChanged === false && columns.length > 0)
    ? [found({ kind: "recreated" })]
    : [];
}

export function missesLateRows({ node, table }: Evidence): Finding[] {
  if (!table?.history || "skipped" in table.history || table.history.value.late === 0) return [];
  const { late, rows, isLateAnyway, isFilterChanged } = table.history.value;
  const byFilter = uniqueKey(node).length > 0 ? "filter" : "filter-without-key";
  const cause = isLateAnyway === false ? "change" : isFilterChanged ? "old-filter" : byFilter;
  const remedy = remedyFor(node, "refresh");
  const reason = { kind: "late-rows", late, rows, cause, remedy, loss: table.loss } as const;
  return [{ ...finding(node.unique_id, "misses-late-rows", reason, false), alsoInProduction: isLateAnyway === true }];
}

export function deployBlocked({ node, obstacles = [] }: Evidence): Finding[] {
  return obstacles.map((obstacle) => finding(node.unique_id, "deploy-blocked", { kind: "blocked", obstacle }));
}

export function undeclaredDependency({ node, undeclared = [] }: Evidence): Finding[] {
  return undeclared.map((read) => ({
    ...finding(node.unique_id, "undeclared-dependency", { kind: "undeclared-read", ...read }, read.effect !== "none"),
    alsoInProduction: false,
  }));
}
