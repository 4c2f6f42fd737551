// The relations behind a query on Trino, through any views between.
import { findAll, parse } from "../../sql/parser.ts";
import type { Adapter } from "./adapter.ts";
import { dialectFrom } from "./dialects/spelling.ts";
import { trino } from "./dialects/trino.ts";

/** In lower case, as Trino has all names. */
export type TableName = readonly [catalog: string, schema: string, name: string];

/** One that does not exist has no `columns`, and only a view has a `query`. */
export type Listed = { readonly name: TableName; readonly columns?: string; readonly query?: string | null };

const { quote, literal } = dialectFrom(trino);

export const keyOf = (name: readonly string[]): string => name.map(quote).join(".");

export function inLowerCase([catalog, schema, name]: TableName): TableName {
  return [catalog.toLowerCase(), schema.toLowerCase(), name.toLowerCase()];
}

/** These relations, and all that the views among them read. Undefined if a view does not show that. */
export async function relationsBehind(adapter: Adapter, names: readonly TableName[]): Promise<Listed[] | undefined> {
  const all = new Map<string, Listed>();
  for (let due = names; due.length > 0; ) {
    const read: TableName[] = [];
    for (const each of await describeAll(adapter, due)) {
      all.set(keyOf(each.name), each);
      const behind = each.query ? tablesIn(each.query) : [];
      if (!behind) return undefined;
      read.push(...behind);
    }
    due = read.filter((name) => !all.has(keyOf(name)));
  }
  return [...all.values()];
}

/** One statement for each catalog. */
async function describeAll(adapter: Adapter, names: readonly TableName[]): Promise<Listed[]> {
  const found = new Map<string, Omit<Listed, "name">>();
  for (const catalog of new Set(names.map(([each]) => each))) {
    const own = names.filter(([each]) => each === catalog);
    const among = (at: 1 | 2): string => [...new Set(own.map((name) => literal(name[at])))].join(", ");
    const rowsOf = (table: string): string =>
      `(select * from ${quote(catalog)}.information_schema.${table} where table_schema in (${among(1)}) and table_name in (${among(2)}))`;
    const [json] = await adapter.firstRow(
      `select json_format(cast(array_agg(array[table_schema, table_name, list, view_definition]) as json))
       from (select table_schema, table_name, array_join(array_agg(column_name || ' ' || data_type order by ordinal_position), ', ') as list
             from ${rowsOf("columns")} group by 1, 2) left join ${rowsOf("views")} using (table_schema, table_name)`,
    );
    for (const [schema, name, columns, query] of JSON.parse(json ?? "[]"))
      found.set(keyOf([catalog, schema, name]), { columns, query });
  }
  return names.map((name) => ({ name, ...found.get(keyOf(name)) }));
}

/** Undefined unless the query shows all that it reads. */
export function tablesIn(query: string): TableName[] | undefined {
  const tree = parse(query);
  const ctes = findAll(tree, "CommonTableExpr").map(({ ctename }) => ctename);
  const named = findAll(tree, "RangeVar").filter(({ schemaname, relname }) => schemaname || !ctes.includes(relname));
  // A shorter name means what it did to a view's maker, and a catalog's function may be replaced.
  const isWhole =
    named.every(({ catalogname }) => catalogname) &&
    findAll(tree, "FuncCall").every(({ funcname = [] }) => funcname.length < 3);
  if (!tree || !isWhole) return undefined;
  return named.map(({ catalogname = "", schemaname = "", relname = "" }) =>
    inLowerCase([catalogname, schemaname, relname]),
  );
}
