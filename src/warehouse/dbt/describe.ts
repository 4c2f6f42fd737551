// What kind of relation is at a place, and its columns.
import { type Column, familyOf } from "../../evidence/dialect.ts";
import type { Table } from "../../evidence/workbench.ts";
import { columnListSql } from "../../postgres/catalog.ts";
import { identifier, literal } from "../../postgres/names.ts";
import { type Adapter, relationAt } from "./adapter.ts";
import type { DbtDialect } from "./dialects/spelling.ts";
import type { Place } from "./places.ts";

export type Described = Table & { readonly relation: Place; readonly isTable: boolean };

type Found = { readonly isTable: boolean; readonly columns: readonly Omit<Column, "family">[] };

/** Warehouses fold names in different ways, so here all are in lower case. */
const template = `
  {% set relation = adapter.get_relation(item.database, item.schema, item.name) if item.looksUp else ${relationAt("item")} %}
  {% set answer = {'isTable': relation.is_table, 'columns': []} if relation else none %}
  {% for column in (adapter.get_columns_in_relation(relation) if relation else []) %}
    {% do answer.columns.append({'name': column.name | lower, 'type': column.data_type | lower, 'sql': adapter.quote(column.name)}) %}
  {% endfor %}`;

/** dbt-duckdb gives every text a length, and finds no columns in a source that is a file. */
const duckdbTemplate = `
  {% set relation = item.looksUp and adapter.get_relation(item.database, item.schema, item.name) %}
  {% set answer = {'isTable': relation and relation.is_table, 'columns': []} if relation or not item.looksUp else none %}
  {% for row in (run_query('describe select * from ' ~ (relation or item.rows)).rows if answer else []) %}
    {% do answer.columns.append({'name': row[0] | lower, 'type': row[1] | lower, 'sql': adapter.quote(row[0])}) %}
  {% endfor %}`;

/** Without `looksUp`, which lists its schema, it is taken to be there, and `isTable` says nothing. */
export async function describe(
  adapter: Adapter,
  place: Place,
  dialect: DbtDialect,
  { looksUp = true } = {},
): Promise<Described | undefined> {
  const [found] = adapter.isPostgres
    ? await inCatalog(adapter, place)
    : await adapter.ask<Found | null>(adapter.type === "duckdb" ? duckdbTemplate : template, [{ ...place, looksUp }]);
  if (!found) return undefined;
  const columns = found.columns.map((column) => {
    const standard = dialect.standardType(column.type);
    return { ...column, ...(standard !== column.type && { standard }), family: familyOf(standard) };
  });
  return { sql: place.rows, relation: place, isTable: found.isTable, columns };
}

/** dbt-postgres gives no collation, and no array's or enum's own type. */
async function inCatalog(adapter: Adapter, { sql }: Place): Promise<Found[]> {
  const [kind, list] = await adapter.firstRow(
    `select relkind, (${columnListSql("c.oid")})::text from pg_class c where c.oid = to_regclass(${literal(sql)})`,
  );
  const columns: Pick<Column, "name" | "type">[] = JSON.parse(list ?? "[]");
  const isTable = kind === "r" || kind === "p";
  return kind ? [{ isTable, columns: columns.map((column) => ({ ...column, sql: identifier(column.name) })) }] : [];
}
