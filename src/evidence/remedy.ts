import { selectorOf } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import type { Remedy } from "../report/explain-findings.ts";

/** How the node's table can be refreshed, for a check (`approve`) or after the merge (`refresh`). */
export function remedyFor(node: Node, way: "approved" | "approve" | "refresh"): Remedy {
  if (node.resource_type === "snapshot") return { kind: "snapshot" };
  if (node.config.full_refresh === false) return { kind: "refresh-forbidden" };
  return way === "refresh" ? { kind: way, select: [selectorOf(node)] } : { kind: way };
}
