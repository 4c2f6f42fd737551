import { type Finding, finding } from "../../report/events.ts";
import type { Evidence } from "../../warehouse/evidence.ts";

export function noIncrementalFilter({ node, runs }: Evidence): Finding[] {
  return runs?.hasFilter === false
    ? [finding(node.unique_id, "no-incremental-filter", { kind: "no-filter" }, false)]
    : [];
}
