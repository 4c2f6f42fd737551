// Compares what YAML alone defines: sources, unit tests and exposures.
import type { Exposure, Fixture, Json, Source, UnitTest } from "../../manifest/types.ts";
import { listed } from "../phrases.ts";
import { type Difference, failed } from "./difference.ts";
import { differingKeys, pruned, same, sameMembers } from "./same.ts";
import type { Sides } from "./sides.ts";

const freshnessFields = ["freshness", "loaded_at_field", "loaded_at_query"] as const;

export function changesFreshness(old: Source, current: Source): boolean {
  return freshnessFields.some((field) => !same(pruned(old[field]), pruned(current[field])));
}

export function sourceDifferences(old: Source, current: Source, sides: Pick<Sides, "sameDatabase">): Difference[] {
  const sameRelation =
    sides.sameDatabase(old, current) && old.schema === current.schema && old.identifier === current.identifier;
  const sameField = (field: "quoting" | "external"): boolean => same(pruned(old[field]), pruned(current[field]));
  return failed([
    [!sameRelation && "points at another table", "relation"],
    [configChange(old, current, freshnessFields), "configs"],
    [changesFreshness(old, current) && "freshness rule changed", "configs"],
    [!sameField("quoting") && "quoting changed"],
    [!sameField("external") && "external table changed"],
    [!same(old.fqn, current.fqn) && "moved to another folder"],
  ]);
}

export function unitTestDifferences(old: UnitTest, current: UnitTest): Difference[] {
  return failed([[!same(casesOf(old), casesOf(current)) && "unit test changed"]]);
}

export function exposureDifferences(old: Exposure, current: Exposure): Difference[] {
  const fields = ["fqn", "type", "owner", "maturity", "url", "description", "label"] as const;
  return failed([
    [configChange(old, current, []), "configs"],
    [!sameMembers(old.depends_on.nodes, current.depends_on.nodes) && "parents changed"],
    [fields.some((field) => !same(old[field], current[field])) && "exposure changed"],
  ]);
}

/** By merged values, and on keys that both sides have: what dbt puts in these configs varies with its version. */
function configChange(old: Source | Exposure, current: Source | Exposure, skipped: readonly string[]): string | false {
  const keys = differingKeys(old.config, current.config).filter(
    (key) => key in old.config && key in current.config && key !== "tags" && !skipped.includes(key),
  );
  return keys.length > 0 && `config ${listed(keys)} changed`;
}

function casesOf({ model, versions, given, expect, overrides }: UnitTest): Json {
  const inputs = given.map((fixture) => [fixture.input, rowsOf(fixture)]);
  // An override to null is still an override.
  const overridden = [overrides?.macros, overrides?.vars, overrides?.env_vars].map((set) => Object.entries(set ?? {}));
  return [model, pruned(versions) ?? null, inputs, rowsOf(expect), overridden as Json];
}

/** In any order, since dbt moves a row without nulls to the top. */
function rowsOf({ rows }: Fixture): Json {
  return typeof rows === "string" ? rows.trim() : (rows ?? []).map((row) => JSON.stringify(row)).sort();
}
