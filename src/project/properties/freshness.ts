import type { FreshnessLimit, FreshnessRule, JsonObject } from "../../manifest/types.ts";
import { noFreshness } from "../config/defaults.ts";
import type { Section } from "../section.ts";

/** Null turns freshness off. */
export function readFreshness(holder: Section): FreshnessRule | null {
  if (holder.has("freshness") && holder.get("freshness") === null) return null;
  const rule = holder.section("freshness");
  const limit = (key: string): FreshnessLimit | null => {
    if (rule.has(key) && rule.get(key) === null) return null;
    const written = rule.section(key);
    return {
      count: written.integer("count") ?? null,
      period: written.oneOf("period", ["minute", "hour", "day"]) ?? null,
    };
  };
  return { warn_after: limit("warn_after"), error_after: limit("error_after"), filter: rule.text("filter") ?? null };
}

function isSet(limit: FreshnessLimit | null): boolean {
  return limit !== null && limit.count !== null && limit.period !== null;
}

function hasLimit(rule: FreshnessRule): boolean {
  return isSet(rule.warn_after) || isSet(rule.error_after);
}

function inherit(outer: FreshnessRule | null, inner: FreshnessRule | null): FreshnessRule | null {
  if (inner === null) return null;
  if (outer === null) return hasLimit(inner) ? inner : null;
  const limit = (key: "warn_after" | "error_after"): FreshnessLimit | null =>
    inner[key] === null || isSet(inner[key]) ? inner[key] : outer[key];
  return { warn_after: limit("warn_after"), error_after: limit("error_after"), filter: inner.filter ?? outer.filter };
}

/** A table's own freshness config: nothing when neither it nor its source has a say, so that dbt_project.yml's holds. */
export function freshnessConfig(source: Section, table: Section): JsonObject {
  const holders = [source, source.section("config"), table, table.section("config")];
  const freshness = holders.map(readFreshness).reduce(inherit, noFreshness);
  return { ...((freshness === null || hasLimit(freshness)) && { freshness }), ...loadedAt(source, table) };
}

/** A table that names a field does not inherit its source's query. */
function loadedAt(source: Section, table: Section): JsonObject {
  const [inherited, own] = [source, table].map((entry) => {
    const read = (key: string): string | undefined => entry.text(key) ?? entry.section("config").text(key);
    const [field, query] = [read("loaded_at_field"), read("loaded_at_query")];
    if (!field || !query) return { field, query };
    throw entry.error("loaded_at_query", "'loaded_at_field' and 'loaded_at_query' cannot both be set.", "Keep one.");
  });
  const namesField = table.has("loaded_at_field") || own?.field !== undefined;
  return {
    loaded_at_field: (namesField ? own?.field : inherited?.field) ?? null,
    loaded_at_query: own?.query ?? (namesField ? null : (inherited?.query ?? null)),
  };
}
