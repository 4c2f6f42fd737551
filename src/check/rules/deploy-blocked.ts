import { type Finding, finding } from "../../report/events.ts";
import type { Evidence } from "../../warehouse/evidence.ts";

export function deployBlocked({ node, obstacles = [] }: Evidence): Finding[] {
  return obstacles.map((obstacle) => finding(node.unique_id, "deploy-blocked", { kind: "blocked", obstacle }));
}
