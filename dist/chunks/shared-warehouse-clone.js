import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  repeats
} from "./shared-warehouse-evidence.js";
import {
  sameKey
} from "./shared-warehouse-results.js";
import {
  placedNodes
} from "./shared-plan-plan.js";
import {
  sameRelation
} from "./shared-postgres-names.js";
import {
  declarationsOf,
  hasRelation,
  isIncremental,
  relationOf,
  strategyOf
} from "./shared-manifest-node.js";

// src/warehouse/keys.ts
function keyMayRepeat(node, deployed, inProduction, isKeyOfTimes = false) {
  if (node.resource_type !== "model" || strategyOf(node) !== "delete+insert") return false;
  if (declarationsOf(node).key_repeats === true) return true;
  if (deployed && sameKey(deployed, node) && inProduction) return repeats(inProduction);
  return isKeyOfTimes && node.config.incremental_strategy === "delete+insert";
}

// src/warehouse/clone.ts
function cloneable(plan) {
  return placedNodes(plan).filter(isIncremental).flatMap((node) => {
    const deployed = plan.deployed?.nodes[node.unique_id];
    const isElsewhere = deployed && (deployed.database !== node.database || !sameRelation(relationOf(deployed), relationOf(node)));
    return isElsewhere && hasRelation(deployed) ? [{ node, deployed }] : [];
  });
}

export {
  keyMayRepeat,
  cloneable
};
