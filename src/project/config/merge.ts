// How a later config combines with an earlier one. Most keys are replaced; these are not.

import type { Hook, Json, JsonObject } from "../../manifest/types.ts";
import { isJsonObject, mapValues, updatedWith } from "../../shape.ts";

const hooks = new Set(["pre-hook", "post-hook"]);
const appended = new Set([...hooks, "tags", "packages"]);
const updated = new Set(["meta", "quoting", "column_types", "docs", "contract", "snapshot_meta_column_names"]);
const pointer = "latest_version_pointer";

/** With the hooks, these decide what one run does. Another value of any other, such as `materialized`, takes a deploy. */
export const settingsOfOneRun = ["where", "sql_header", "incremental_predicates", "predicates", "meta"];
export const keysOfOneRun = [...hooks, ...settingsOfOneRun];

export function hookKey(key: string): string {
  return key === "pre_hook" || key === "post_hook" ? key.replace("_", "-") : key;
}

export function asList(value: Json | undefined): Json[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

export function asObject(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

/** Applies a layer of checked values to a config, in place. A key that its kind of resource lacks is only replaced. */
export function applyLayer(config: JsonObject, defaults: JsonObject, values: JsonObject): void {
  for (const [written, value] of Object.entries(values)) {
    const key = hookKey(written);
    const earlier = config[key];
    // In YAML that has both spellings, dbt runs only the one with an underscore.
    if (hooks.has(written) && written.replace("-", "_") in values) continue;
    if (key === pointer) config[key] = joinPointers(earlier, value);
    else if (!Object.hasOwn(defaults, key)) config[key] = value;
    else if (hooks.has(key)) config[key] = [...asList(earlier), ...asList(value).map(toHook)];
    else if (appended.has(key)) config[key] = [...asList(earlier), ...asList(value)];
    else if (updated.has(key)) config[key] = updatedWith(asObject(earlier), asObject(value));
    else if (key === "grants") config[key] = mergeGrants(asObject(earlier), asObject(value));
    else config[key] = value;
  }
}

/** A bare `true` or `false` is short for its `enabled`. */
function joinPointers(...layers: (Json | undefined)[]): JsonObject {
  return Object.assign(
    {},
    ...layers.map((layer) => (typeof layer === "boolean" ? { enabled: layer } : asObject(layer))),
  );
}

/** `+select` adds to the earlier grantees, and `select` replaces them. */
function mergeGrants(earlier: JsonObject, later: JsonObject): JsonObject {
  const grants = { ...earlier };
  for (const [key, grantees] of Object.entries(later)) {
    const privilege = key.replace(/^\++/, "");
    grants[privilege] = [...(key === privilege ? [] : asList(grants[privilege])), ...asList(grantees)];
  }
  return grants;
}

/** A hook is SQL, a mapping, or a mapping as JSON text, which is what `before_begin` gives. */
function toHook(written: Json): Hook {
  const hook = typeof written === "string" ? (parseObject(written) ?? { sql: written }) : asObject(written);
  const index = typeof hook.index === "number" ? hook.index : null;
  return { sql: String(hook.sql), transaction: hook.transaction !== false, index };
}

function parseObject(text: string): JsonObject | undefined {
  if (!/^\s*\{\s*"/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Joins the `config()` calls of one template into one layer. The first is kept as written, as in dbt. */
export function mergeCalls(calls: readonly JsonObject[]): JsonObject {
  const merged: JsonObject = {};
  calls.forEach((call, index) => {
    for (const [written, value] of Object.entries(call)) {
      const key = hookKey(written);
      const earlier = merged[key];
      if (index === 0) merged[key] = value;
      else if (key === pointer) merged[key] = joinPointers(earlier, value);
      else if (appended.has(key)) merged[key] = [...asList(earlier), ...asList(value)];
      else if (!isJsonObject(value)) merged[key] = value;
      else if (key === "grants") merged[key] = joinGrantCalls(asObject(earlier), value);
      else merged[key] = updated.has(key) ? updatedWith(asObject(earlier), value) : value;
    }
  });
  return merged;
}

/** Keeps each `+`, which is yet to meet the grants of dbt_project.yml. */
function joinGrantCalls(earlier: JsonObject, later: JsonObject): JsonObject {
  const grants = mapValues(earlier, asList);
  for (const [key, grantees] of Object.entries(later)) {
    grants[key] = [...(key.startsWith("+") ? asList(grants[key]) : []), ...asList(grantees)];
  }
  return grants;
}
