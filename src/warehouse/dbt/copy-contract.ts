// Most warehouses take constraints only as a table is made, and dbt writes them only for a contract. So a copy gets one.
import type { JsonObject, Node } from "../../manifest/types.ts";
import { identifier, literal } from "../../postgres/names.ts";
import { type Adapter, relationAt } from "./adapter.ts";
import { type Place, placeOf } from "./places.ts";

type Constraint = JsonObject;
type Contract = { readonly columns: JsonObject; readonly constraints: Constraint[] };
type Column = { name: string; data_type: string; constraints: Constraint[] };

/** Undefined if production's table has no constraints. Foreign keys are left out, since they bind another table. */
export async function contractOf(adapter: Adapter, deployed: Node): Promise<Contract | undefined> {
  const read = ["trino", "duckdb"].includes(adapter.type) ? inCatalog : asDeclared;
  const [columns, constraints] = await read(adapter, deployed);
  if (constraints.length === 0 && columns.every((column) => column.constraints.length === 0)) return undefined;
  // dbt-duckdb heeds `quote` in only one of its two lists of the columns.
  const quoted = (column: Column): JsonObject =>
    adapter.type === "duckdb" ? { ...column, name: identifier(column.name) } : { ...column, quote: true };
  return { constraints, columns: Object.fromEntries(columns.map((each) => [each.name, quoted(each)])) };
}

/** A table keeps the constraints of its first build, whatever its contract has said since. */
async function inCatalog(adapter: Adapter, deployed: Node): Promise<[Column[], Constraint[]]> {
  const place = placeOf(deployed);
  const isDuckdb = adapter.type === "duckdb";
  const catalog = isDuckdb ? "" : `"${place.database?.replaceAll('"', '""')}".`;
  const queries = [
    `select column_name, data_type, is_nullable = 'NO' from ${catalog}information_schema.columns
     where ${isAt(place, ["table_catalog", "table_schema", "table_name"], isDuckdb)} order by ordinal_position`,
    `select distinct constraint_text from duckdb_constraints() where constraint_type in ('PRIMARY KEY', 'UNIQUE', 'CHECK')
     and ${isAt(place, ["database_name", "schema_name", "table_name"], true)}`,
  ];
  const [columns = [], others = []] = await adapter.ask<[string, string, boolean][]>(
    "{% set answer = run_query(item).rows | map('list') | list %}",
    queries.slice(0, isDuckdb ? 2 : 1),
  );
  return [
    columns.map(([name, data_type, isSet]) => ({ name, data_type, constraints: isSet ? [{ type: "not_null" }] : [] })),
    others.map(([expression]) => ({ type: "custom", expression })),
  ];
}

/** Trino has all names in lower case, and lists every table if it has to fold them. */
function isAt({ database, schema, name }: Place, columns: readonly string[], folds: boolean): string {
  return [database ?? "", schema, name]
    .map((part, at) => `${folds ? `lower(${columns[at]})` : columns[at]} = ${literal(part.toLowerCase())}`)
    .join(" and ");
}

async function asDeclared(adapter: Adapter, deployed: Node): Promise<[Column[], Constraint[]]> {
  if (!deployed.contract?.enforced) return [[], []];
  // The old table still has each constraint's name.
  const kept = (constraints: readonly object[] = []): Constraint[] =>
    (constraints as Constraint[]).filter(({ type }) => type !== "foreign_key").map((each) => ({ ...each, name: null }));
  const declared = new Map(Object.values(deployed.columns).map((each) => [each.name.toLowerCase(), each.constraints]));
  const [columns = []] = await adapter.ask<Omit<Column, "constraints">[]>(
    `{% set answer = [] %}{% for column in adapter.get_columns_in_relation(${relationAt("item")}) %}
      {% do answer.append({'name': column.name, 'data_type': column.data_type}) %}{% endfor %}`,
    [placeOf(deployed)],
  );
  return [
    columns.map((column) => ({ ...column, constraints: kept(declared.get(column.name.toLowerCase())) })),
    kept(deployed.constraints),
  ];
}
