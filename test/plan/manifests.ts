import { manifestSchemaUrl } from "../../src/manifest/format.ts";
import { parseManifest } from "../../src/manifest/read.ts";
import { makePlan } from "../../src/plan/plan.ts";

function resource(resource_type: string, name: string, package_name = "shop") {
  const path = `${name}.sql`;
  const original_file_path = `${resource_type}s/${path}`;
  const unique_id = `${resource_type}.${package_name}.${name}`;
  return { unique_id, resource_type, name, package_name, path, original_file_path, fqn: [package_name, name] };
}

/** A parent is an id, or a model's name. */
export function node(type: string, name: string, parents: string[] = [], more = {}) {
  const nodes = parents.map((parent) => (parent.includes(".") ? parent : `model.shop.${parent}`));
  const relation = { database: "db", schema: "analytics", alias: name };
  return { ...resource(type, name), ...relation, raw_code: "select 1", depends_on: { nodes }, ...more };
}

export const model = (name: string, parents: string[] = [], more = {}) => node("model", name, parents, more);

export function source(name: string, more = {}) {
  const relation = { database: "db", schema: "analytics", identifier: name };
  return { ...resource("source", name), source_name: "raw", ...relation, ...more };
}

export function macro(dotted: string, body: string, macros: string[] = []) {
  const [name, owner] = dotted.split(".").reverse();
  const macro_sql = `{% macro ${name}() %}${body}{% endmacro %}`;
  return { ...resource("macro", name, owner), macro_sql, depends_on: { macros } };
}

export function manifestOf(entries, more = {}) {
  const sections = { nodes: {}, sources: {}, macros: {} };
  for (const entry of entries) (sections[`${entry.resource_type}s`] ?? sections.nodes)[entry.unique_id] = entry;
  const metadata = { dbt_schema_version: manifestSchemaUrl, project_name: "shop", adapter_type: "postgres" };
  return parseManifest(JSON.stringify({ metadata, ...sections, ...more }), "test");
}

export function plan(proposed, { production = proposed, state, ...options } = {}) {
  const made = makePlan({
    proposed,
    proposedForProduction: production,
    deployed: state,
    select: ["state:modified+"],
    exclude: [],
    ...options,
  });
  return { ...made, nodes: made.steps, notes: made.notes.map(({ message }) => message) };
}

/** From each selected node's name to its reason. */
export function reasons({ nodes }) {
  return Object.fromEntries(nodes.map(({ id, reason }) => [id.split(".")[2], reason]));
}
