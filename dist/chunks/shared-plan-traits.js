import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  ReachableCode,
  argumentsOf,
  stringsIn,
  templatesOf,
  tokensOf
} from "./shared-plan-inputs.js";
import {
  allHooksOf
} from "./shared-manifest-macros.js";
import {
  cached
} from "./shared-shape.js";

// src/manifest/clocks.ts
var clockFunctions = ["now", "transaction_timestamp", "statement_timestamp", "clock_timestamp"];
var clockKeywords = ["current_date", "current_timestamp", "localtimestamp", "current_time", "localtime"];
var foreignClocks = [
  "sysdate",
  "getdate",
  "today",
  "current_datetime",
  "get_current_timestamp",
  "systimestamp",
  "current_localtimestamp"
];
var otherClocks = [...foreignClocks, "timeofday"];
var clockTexts = ["now", "today", "yesterday", "tomorrow"];
var templateClocks = [
  "run_started_at",
  "current_timestamp",
  "current_timestamp_backcompat",
  "current_timestamp_in_utc_backcompat",
  "snapshot_get_time",
  "now",
  "utcnow",
  "today"
];

// src/plan/traits.ts
var queries = ["run_query", "load_result", "adapter.execute"];
var ofTheRun = [
  ...["run_started_at", "invocation_id", "invocation_args_dict", "thread_id", "selected_resources", "graph"],
  ...["datetime", "random", "env_var", "statement", "get_missing_columns", "check_schema_exists", ...queries]
];
var ownWatermark = "_dbt_max_partition";
var asksCatalog = /^(get|load|list)_\w*relation/;
var known = /* @__PURE__ */ new WeakMap();
var clocksInSql = /* @__PURE__ */ new WeakMap();
function traitsOf(manifest, node) {
  const ofManifest = cached(known, manifest, () => /* @__PURE__ */ new Map());
  return cached(ofManifest, node, () => {
    const hooks = allHooksOf(node).map(({ sql }) => sql);
    const query = withSettings(manifest, node, [node.raw_code, ...argumentsOf(node)], hooks);
    const all = withSettings(manifest, node, [...templatesOf(manifest, node), ...hooks]);
    return {
      readsClock: query.uses(...templateClocks) || query.some(hasClockInSql),
      readsThis: query.uses("this") || query.some((facts) => tokensOf(facts).includes(ownWatermark)),
      readsEnvironment: all.uses("env_var"),
      readsTargetName: all.uses("target.name", "target.target_name"),
      variesByRun: query.uses(...ofTheRun) || query.some(({ names }) => [...names].some((name) => asksCatalog.test(name)))
    };
  });
}
function withSettings(manifest, node, templates, leftOut = []) {
  const code = new ReachableCode(manifest, templates, leftOut);
  if (!code.some(({ paths }) => paths.some((path) => /^(config\.|model$|model\.(config|meta|columns))/.test(path))))
    return code;
  const settings = stringsIn([node.config, node.meta, node.columns]).filter((text) => !leftOut.includes(text));
  return new ReachableCode(manifest, [...templates, ...settings], leftOut);
}
function clockReaders(manifest) {
  const readers = Object.values(manifest.nodes).filter(
    (node) => ["model", "snapshot"].includes(node.resource_type) && traitsOf(manifest, node).readsClock
  );
  return new Set(readers.map(({ unique_id }) => unique_id));
}
function takesRows(code) {
  return code.uses(...queries);
}
function hasClockInSql(facts) {
  return cached(clocksInSql, facts, () => tokensOf(facts).some(isClock));
}
function isClock(token, index, tokens) {
  const [before, after] = [tokens[index - 1], tokens[index + (tokens[index + 1] === '"' ? 2 : 1)]];
  if (clockKeywords.includes(token) || otherClocks.includes(token)) return true;
  if (after === "(") return clockFunctions.includes(token) || token === "age" && hasOneArgument(tokens, index + 1);
  return clockTexts.includes(token) && (before === "'" || tokens.length === 1);
}
function hasOneArgument(tokens, opening) {
  let depth = 0;
  for (const token of tokens.slice(opening)) {
    depth += Number(token === "(") - Number(token === ")");
    if (depth === 0 || depth === 1 && token === ",") return depth === 0;
  }
  return true;
}
function codeWithHooks(manifest, node) {
  return new ReachableCode(manifest, [...templatesOf(manifest, node), ...allHooksOf(node).map(({ sql }) => sql)]);
}
function seesRefresh(manifest, node) {
  return codeWithHooks(manifest, node).uses("should_full_refresh", "flags.FULL_REFRESH");
}

export {
  clockFunctions,
  clockKeywords,
  foreignClocks,
  clockTexts,
  traitsOf,
  clockReaders,
  takesRows,
  codeWithHooks,
  seesRefresh
};
