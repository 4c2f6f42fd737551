import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  sourcesSchemaUrl
} from "./shared-manifest-exact-values.js";

// src/manifest/freshness.ts
var secondsPer = { minute: 60, hour: 3600, day: 86400 };
function noFreshness() {
  const metadata = { dbt_schema_version: sourcesSchemaUrl, generated_at: (/* @__PURE__ */ new Date()).toISOString(), env: {} };
  return { metadata, results: [], elapsed_time: 0 };
}
function hasFreshnessLimit({ freshness }) {
  return [freshness?.warn_after, freshness?.error_after].some((limit) => secondsOf(limit) !== void 0);
}
function hasFreshnessRule(source) {
  return hasFreshnessLimit(source) && Boolean(source.loaded_at_field || source.loaded_at_query);
}
function secondsOf(limit) {
  return limit?.period && limit.count !== null ? limit.count * secondsPer[limit.period] : void 0;
}
function sourceAges({ results }) {
  return results.map(({ unique_id: id, status, max_loaded_at_time_ago_in_s: seconds }) => ({
    id,
    status,
    ...typeof seconds === "number" && { ageMinutes: Math.round(seconds / 60) }
  }));
}

export {
  noFreshness,
  hasFreshnessLimit,
  hasFreshnessRule,
  secondsOf,
  sourceAges
};
