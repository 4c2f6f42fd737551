import { type Finding, finding } from "../../report/events.ts";
import type { Evidence } from "../../warehouse/evidence.ts";

export function undeclaredDependency({ node, undeclared = [] }: Evidence): Finding[] {
  return undeclared.map((read) => ({
    ...finding(node.unique_id, "undeclared-dependency", { kind: "undeclared-read", ...read }, read.effect !== "none"),
    isOld: false,
  }));
}
