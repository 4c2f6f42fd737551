// The fields of semantic models, metrics and saved queries as dbt's manifest has them, whose schema allows no others.
import { Dict } from "../../jinja/index.ts";
import type { Json, JsonObject } from "../../manifest/types.ts";
import { tagsOf } from "../properties/columns.ts";
import type { Section } from "../section.ts";

const metricTypes = ["simple", "ratio", "cumulative", "derived", "conversion"];

/** These keys, each with its written value or else its default. */
function picked(entry: Section, defaults: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(defaults).map(([key, fallback]) => [key, entry.jsonAt(key) ?? fallback]));
}

function ifSet(entry: Section, key: string, read: (part: Section) => Json): Json {
  return entry.get(key) === null ? null : read(entry.section(key));
}

function word(entry: Section, key: string): string | null {
  return entry.text(key)?.toLowerCase() ?? null;
}

function exprOf(entry: Section): string | null {
  const expr = entry.jsonAt("expr");
  if (typeof expr === "boolean") return expr ? "True" : "False";
  return expr === null ? null : String(expr);
}

function filterOf(entry: Section, key: string): Json {
  if (entry.get(key) === null) return null;
  return { where_filters: entry.texts(key).map((where_sql_template) => ({ where_sql_template })) };
}

function windowOf(entry: Section, key: string): Json {
  const text = entry.text(key);
  if (text === undefined) return null;
  const [, count, granularity] = /^(\d+) (\w+?)s?$/.exec(text.trim().toLowerCase()) ?? [];
  if (granularity) return { count: Number(count), granularity };
  throw entry.error(key, `'${text}' is not a window.`, "Write a count and a unit, as in '7 days'.");
}

/** An input may be written as its name alone. */
function spelledOut(value: ReturnType<Section["get"]>, owner: Section): Section {
  return owner.with(value instanceof Dict ? value : new Dict().set("name", value));
}

function measureInput(params: Section, key: string): Json {
  if (params.get(key) === null) return null;
  const input = spelledOut(params.get(key), params);
  const rest = picked(input, { alias: null, join_to_timespine: false, fill_nulls_with: null });
  return { name: input.requiredText("name"), filter: filterOf(input, "filter"), ...rest };
}

function metricInput(value: ReturnType<Section["get"]>, params: Section): Json {
  if (value === null) return null;
  const input = spelledOut(value, params);
  return {
    name: input.requiredText("name"),
    filter: filterOf(input, "filter"),
    alias: input.text("alias") ?? null,
    offset_window: windowOf(input, "offset_window"),
    offset_to_grain: word(input, "offset_to_grain"),
  };
}

function element(entry: Section, own: JsonObject): JsonObject {
  return {
    name: entry.requiredText("name"),
    ...picked(entry, { description: null, label: null }),
    expr: exprOf(entry),
    config: { meta: entry.section("config").section("meta").exact() },
    ...own,
  };
}

export function semanticModelFields(entry: Section): JsonObject {
  const kindOf = (each: Section, key: string): string => each.requiredText(key).toLowerCase();
  return {
    model: entry.requiredText("model"),
    ...picked(entry, { description: null, label: null, primary_entity: null }),
    defaults: ifSet(entry, "defaults", (part) => picked(part, { agg_time_dimension: null })),
    entities: entry
      .sections("entities")
      .map((each) => element(each, { type: kindOf(each, "type"), role: each.jsonAt("role") })),
    measures: entry.sections("measures").map((each) =>
      element(each, {
        agg: kindOf(each, "agg"),
        create_metric: false,
        agg_params: ifSet(each, "agg_params", (part) =>
          picked(part, { percentile: null, use_discrete_percentile: false, use_approximate_percentile: false }),
        ),
        non_additive_dimension: ifSet(each, "non_additive_dimension", (part) => ({
          name: part.requiredText("name"),
          window_choice: kindOf(part, "window_choice"),
          window_groupings: part.texts("window_groupings"),
        })),
        agg_time_dimension: each.jsonAt("agg_time_dimension"),
      }),
    ),
    dimensions: entry.sections("dimensions").map((each) =>
      element(each, {
        type: kindOf(each, "type"),
        is_partition: each.flag("is_partition") ?? false,
        type_params: ifSet(each, "type_params", (part) => ({
          time_granularity: kindOf(part, "time_granularity"),
          validity_params: ifSet(part, "validity_params", (ends) => picked(ends, { is_start: false, is_end: false })),
        })),
        metadata: null,
      }),
    ),
  };
}

export function metricFields(entry: Section): JsonObject {
  const type = entry.requiredText("type").toLowerCase();
  if (!metricTypes.includes(type))
    throw entry.error("type", `'type' cannot be '${type}'.`, `Use one of: ${metricTypes.join(", ")}.`);
  const params = entry.section("type_params");
  const cumulative = params.section("cumulative_type_params");
  return {
    ...picked(entry, { description: "", label: entry.requiredText("name"), meta: {} }),
    type,
    type_params: {
      measure: measureInput(params, "measure"),
      input_measures: [],
      numerator: metricInput(params.get("numerator"), params),
      denominator: metricInput(params.get("denominator"), params),
      expr: exprOf(params),
      window: windowOf(params, "window"),
      grain_to_date: word(params, "grain_to_date"),
      metrics: params.items("metrics").map(({ value }) => metricInput(value, params)),
      conversion_type_params: ifSet(params, "conversion_type_params", (part) => ({
        base_measure: measureInput(part, "base_measure"),
        conversion_measure: measureInput(part, "conversion_measure"),
        entity: part.requiredText("entity"),
        calculation: word(part, "calculation") ?? "conversion_rate",
        window: windowOf(part, "window"),
        constant_properties: part.jsonAt("constant_properties"),
      })),
      cumulative_type_params:
        type === "cumulative"
          ? {
              window: windowOf(cumulative, "window") ?? windowOf(params, "window"),
              grain_to_date: word(cumulative, "grain_to_date") ?? word(params, "grain_to_date"),
              period_agg: word(cumulative, "period_agg") ?? "first",
              metric: null,
            }
          : null,
      metric_aggregation_params: null,
    },
    filter: filterOf(entry, "filter"),
    time_granularity: word(entry, "time_granularity"),
    tags: entry.texts("tags"),
    sources: [],
    metrics: [],
  };
}

/** The metric that a measure with `create_metric` stands for, as it would be written. */
export function impliedMetric(measure: Section): Section {
  const name = measure.requiredText("name");
  const params = new Dict().set("measure", name).set("expr", measure.get("expr") ?? name);
  return measure.with(
    new Dict()
      .set("name", name)
      .set("label", measure.get("label"))
      .set("description", measure.get("description") ?? `Metric created from measure ${name}`)
      .set("type", "simple")
      .set("type_params", params),
  );
}

export function savedQueryFields(entry: Section, config: JsonObject, target: JsonObject): JsonObject {
  const params = entry.section("query_params");
  return {
    ...picked(entry, { description: null, label: null }),
    query_params: {
      metrics: params.texts("metrics"),
      group_by: params.texts("group_by"),
      where: filterOf(params, "where"),
      order_by: params.texts("order_by"),
      limit: params.integer("limit") ?? null,
    },
    exports: entry.sections("exports").map((each) => {
      const [name, own] = [each.requiredText("name"), each.section("config")];
      return {
        name,
        config: {
          export_as: word(own, "export_as") ?? config.export_as ?? own.requiredText("export_as"),
          schema_name: own.text("schema") ?? config.schema ?? target.schema ?? null,
          alias: own.text("alias") ?? name,
          database: target.database ?? null,
        },
        unrendered_config: own.json(),
      };
    }),
    tags: tagsOf(entry).sort(),
  };
}
