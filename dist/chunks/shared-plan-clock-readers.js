import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  reachableCode
} from "./shared-plan-reachable-code.js";
import {
  withoutHooks
} from "./shared-manifest-node.js";

// src/plan/clock-readers.ts
var clock = /\b(current_(date|time|timestamp)\w*|localtime(stamp)?|run_started_at|sysdate)\b|\b((utc)?now|today|getdate|(clock|statement|transaction)_timestamp)\s*\(|'(now|today|yesterday|tomorrow)'|\bage\s*\([^(),]*\)/i;
function clockReaders(manifest) {
  const vars = Object.values(manifest.slim_ci?.project_vars ?? {}).flatMap(Object.entries);
  const clockVars = vars.filter(([, value]) => clock.test(JSON.stringify(value))).map(([name]) => name);
  const readsClock = (code) => clock.test(code) || clockVars.some((name) => code.includes(name));
  const models = Object.values(manifest.nodes).filter(
    ({ resource_type }) => resource_type === "model" || resource_type === "snapshot"
  );
  return new Set(
    models.filter((model) => reachableCode(manifest, withoutHooks(model, model.raw_code)).some(readsClock)).map(({ unique_id }) => unique_id)
  );
}

export {
  clockReaders
};
