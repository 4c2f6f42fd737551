// dbt reads a simple model without rendering it, and then stores its grants in `unrendered_config` as lists.
// Without the same quirk, such a model would look changed against a manifest that dbt wrote.
import type { Inspection } from "../../context/index.ts";
import type { Json, JsonObject } from "../../manifest/types.ts";
import type { Draft } from "../files/code.ts";

/** The quick parser takes each key as a `config()` call of its own. */
export function callsAsDbtSeesThem(draft: Draft, inspection: Inspection): readonly JsonObject[] {
  const calls = inspection.configCalls;
  if (!calls.some((call) => "grants" in call) || !isStatic(draft, inspection)) return calls;
  return calls.flatMap((call) => Object.entries(call).map(([key, value]) => ({ [key]: value })));
}

/** Only `ref`, `source` and `config`, of literals, and no hook. */
function isStatic({ kind, code }: Draft, { configCalls, templates: [template], macros }: Inspection): boolean {
  if (kind !== "model" || !template || macros.length > 0 || code.includes("{%")) return false;
  const { names, calls } = template.analyze();
  return (
    [...names].every((name) => ["ref", "source", "config"].includes(name)) &&
    calls.every(({ args, kwargs }) => ![...args, ...kwargs.values()].includes(undefined)) &&
    configCalls.every((call) => !("pre_hook" in call || "post_hook" in call) && hasOnlyTextAndFlags(call))
  );
}

function hasOnlyTextAndFlags(value: Json | undefined): boolean {
  if (typeof value === "object" && value !== null) return Object.values(value).every(hasOnlyTextAndFlags);
  return typeof value === "string" || typeof value === "boolean";
}
