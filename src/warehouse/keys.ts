import { declarationsOf, strategyOf } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import type { KeyCount } from "../report/reason.ts";
import { sameKey } from "../sql/keys.ts";
import { repeats } from "./evidence.ts";

/**
 * A `delete+insert` key may stand for a group of rows, such as a day. The model says so, or production shows it.
 * Where production has no such key yet, a model that chooses that strategy for a key of times alone means periods.
 */
export function keyMayRepeat(
  node: Node,
  deployed: Node | undefined,
  inProduction: KeyCount | undefined,
  isKeyOfTimes = false,
): boolean {
  if (node.resource_type !== "model" || strategyOf(node) !== "delete+insert") return false;
  if (declarationsOf(node).key_repeats === true) return true;
  if (deployed && sameKey(deployed, node) && inProduction) return repeats(inProduction);
  return isKeyOfTimes && node.config.incremental_strategy === "delete+insert";
}
