import { declarationsOf, strategyOf } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import type { KeyCount } from "../report/reason.ts";
import { sameKey } from "../sql/keys.ts";
import { repeats } from "./evidence.ts";

/** A `delete+insert` key may stand for a group of rows, such as a day. The model says so, or production shows it. */
export function keyMayRepeat(node: Node, deployed: Node | undefined, inProduction: KeyCount | undefined): boolean {
  if (node.resource_type !== "model" || strategyOf(node) !== "delete+insert") return false;
  return (
    declarationsOf(node).key_repeats === true ||
    (deployed !== undefined && sameKey(deployed, node) && repeats(inProduction))
  );
}
