import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  templateOf
} from "./shared-plan-inputs.js";
import {
  reachableCode
} from "./shared-plan-reachable-code.js";
import {
  allHooksOf,
  withoutHooks
} from "./shared-manifest-node.js";
import {
  cached
} from "./shared-shape.js";

// src/manifest/clocks.ts
var clockFunctions = ["now", "transaction_timestamp", "statement_timestamp", "clock_timestamp"];
var clockKeywords = ["current_date", "current_timestamp", "localtimestamp", "current_time", "localtime"];
var foreignClocks = ["sysdate", "getdate", "today", "current_datetime", "get_current_timestamp"];
var clockTexts = ["now", "today", "yesterday", "tomorrow"];

// src/plan/traits.ts
var oneOf = (words) => `(${words.join("|")})`;
var clock = new RegExp(
  [
    `\\b(${oneOf(clockKeywords)}\\w*|run_started_at|sysdate)\\b`,
    `\\b${oneOf([...clockFunctions, ...foreignClocks, "utcnow"])}\\s*\\(`,
    `'${oneOf(clockTexts)}'`,
    "\\bage\\s*\\([^(),]*\\)"
  ].join("|"),
  "i"
);
var known = /* @__PURE__ */ new WeakMap();
var clockVars = /* @__PURE__ */ new WeakMap();
function traitsOf(manifest, node) {
  return cached(
    cached(known, manifest, () => /* @__PURE__ */ new Map()),
    node,
    () => {
      const query = reachableCode(manifest, withoutHooks(node, node.raw_code));
      const hooks = allHooksOf(node).map(({ sql }) => sql);
      const all = reachableCode(manifest, [node.raw_code, templateOf(manifest, node.unique_id), ...hooks].join("\n"));
      const vars = cached(clockVars, manifest, () => varsOnClock(manifest));
      return {
        readsClock: query.some((code) => clock.test(code) || vars.some((name) => code.includes(name))),
        readsThis: query.some((code) => /\bthis\b/.test(code)),
        readsEnvironment: all.some((code) => /\benv_var\s*\(/.test(code)),
        readsTargetName: all.some((code) => /\btarget\s*(\.\s*|\[\s*['"])(target_)?name\b/.test(code))
      };
    }
  );
}
function varsOnClock({ slim_ci }) {
  const vars = Object.values(slim_ci?.project_vars ?? {}).flatMap(Object.entries);
  return vars.filter(([, value]) => clock.test(JSON.stringify(value))).map(([name]) => name);
}
function clockReaders(manifest) {
  const readers = Object.values(manifest.nodes).filter(
    (node) => ["model", "snapshot"].includes(node.resource_type) && traitsOf(manifest, node).readsClock
  );
  return new Set(readers.map(({ unique_id }) => unique_id));
}

export {
  clockFunctions,
  clockKeywords,
  foreignClocks,
  clockTexts,
  traitsOf,
  clockReaders
};
