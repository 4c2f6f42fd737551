// One place's config, checked there, so that a wrong value is reported where it was written.
import type { Place } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import type { Json, JsonObject } from "../../manifest/types.ts";
import { ExactNumber, isJsonObject } from "../../shape.ts";
import type { Section } from "../section.ts";
import { type ConfigKind, defaultConfig } from "./defaults.ts";
import { asList, hookKey } from "./merge.ts";

type Rule = { readonly expected: string; readonly holds: (value: Json) => boolean };

const isText = (value: Json | undefined): value is string => typeof value === "string";
const optional = ({ expected, holds }: Rule): Rule => ({ expected, holds: (value) => value === null || holds(value) });
const oneOf = (...choices: string[]): Rule => ({
  expected: `one of ${choices.join(", ")}`,
  holds: (value) => isText(value) && choices.includes(value),
});

const textRule: Rule = { expected: "text", holds: isText };
const flagRule: Rule = { expected: "true or false", holds: (value) => typeof value === "boolean" };
const mappingRule: Rule = { expected: "a mapping", holds: isJsonObject };
const textsRule: Rule = { expected: "text or a list of text", holds: (value) => asList(value).every(isText) };
const hooksRule: Rule = {
  expected: "SQL, a mapping with 'sql', or a list of these",
  holds: (value) => asList(value).every((hook) => isText(isJsonObject(hook) ? hook.sql : hook)),
};

const rules: readonly (readonly [keys: string, rule: Rule])[] = [
  ["enabled", flagRule],
  ["full_refresh store_failures quote_columns", optional(flagRule)],
  ["materialized delimiter fail_calc warn_if error_if", textRule],
  ["alias schema database group incremental_strategy on_schema_change where store_failures_as", optional(textRule)],
  ["strategy target_schema target_database updated_at loaded_at_field loaded_at_query", optional(textRule)],
  ["tags packages", textsRule],
  ["unique_key check_cols", optional(textsRule)],
  ["meta persist_docs quoting column_types grants docs snapshot_meta_column_names", mappingRule],
  ["pre-hook post-hook", hooksRule],
  ["access", oneOf("private", "protected", "public")],
  ["volatility", optional(oneOf("deterministic", "stable", "non-deterministic"))],
  ["on_configuration_change", oneOf("apply", "continue", "fail")],
  ["on_error", optional(oneOf("skip_children", "continue"))],
  ["severity", { expected: "warn or error", holds: (value) => isText(value) && /^(?:warn|error)$/i.test(value) }],
  [
    "limit",
    optional({ expected: "a whole number", holds: (value) => value instanceof ExactNumber || Number.isInteger(value) }),
  ],
  [
    "contract",
    {
      expected: "a mapping such as {enforced: true}",
      holds: (value) => isJsonObject(value) && typeof (value.enforced ?? false) === "boolean",
    },
  ],
];
const ruleOf = new Map(rules.flatMap(([keys, rule]) => keys.split(" ").map((key) => [key, rule] as const)));

export function checkLayer(kind: ConfigKind, values: JsonObject, placeOf: (key: string) => Place): JsonObject {
  for (const [written, value = null] of Object.entries(values)) {
    const key = hookKey(written);
    const isKnown = Object.hasOwn(defaultConfig[kind], key) || (kind === "model" && key === "on_error");
    const rule = isKnown ? ruleOf.get(key) : undefined;
    if (!rule || rule.holds(value)) continue;
    throw new ProjectError(`The config '${written}' must be ${rule.expected}, not ${JSON.stringify(value)}.`, {
      ...placeOf(written),
      hint:
        isText(value) && !rule.holds("")
          ? "Correct the value. A template in YAML gives text unless it ends in '| as_bool' or '| as_number'."
          : "Correct the value, or remove the key.",
    });
  }
  return values;
}

export function layerOf(kind: ConfigKind, section: Section): JsonObject {
  return checkLayer(kind, section.exact(), (key) => section.at(key));
}
