import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  repeats,
  sameKey
} from "./shared-warehouse-evidence.js";
import {
  placedNodes
} from "./shared-plan-plan.js";
import {
  sourcesSchemaUrl
} from "./shared-manifest-format.js";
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

// src/manifest/freshness.ts
var secondsPer = { minute: 60, hour: 3600, day: 86400 };
function noFreshness() {
  const metadata = { dbt_schema_version: sourcesSchemaUrl, generated_at: (/* @__PURE__ */ new Date()).toISOString(), env: {} };
  return { metadata, results: [], elapsed_time: 0 };
}
function hasFreshnessRule({ freshness, loaded_at_field, loaded_at_query }) {
  const limited = [freshness?.warn_after, freshness?.error_after].some((limit) => secondsOf(limit) !== void 0);
  return limited && Boolean(loaded_at_field || loaded_at_query);
}
function secondsOf(limit) {
  return limit?.period && limit.count !== null ? limit.count * secondsPer[limit.period] : void 0;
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
  noFreshness,
  hasFreshnessRule,
  secondsOf,
  cloneable
};
