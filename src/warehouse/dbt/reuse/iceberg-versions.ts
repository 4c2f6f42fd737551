// On Trino, an Iceberg table's snapshot is a version of its rows, and costs no scan.
import { findAll, parse } from "../../../sql/parser.ts";
import { tokenize } from "../../../sql/tokens.ts";
import type { Adapter } from "../adapter.ts";
import { dialectFrom } from "../dialects/spelling.ts";
import { trino } from "../dialects/trino.ts";

/** In lower case, as Trino has all names. */
export type TableName = readonly [catalog: string, schema: string, name: string];

/** By `keyOf` each relation. */
export type Versions = Readonly<Record<string, string>>;

const { quote, literal, clock } = dialectFrom(trino);
const keyOf = (name: readonly string[]): string => name.map(quote).join(".");
const readsClock = (sql: string): boolean => clock?.later(sql, 1) !== sql;

export const hasDataVersions = ({ type, dbt }: Adapter): boolean => type === "trino" && dbt.hasWorker;

/** Trino plans each table's snapshot as a stage, and takes only so many. */
const tablesPerQuery = 40;

/** Of these relations, and of all that the views among them read. Undefined, or a failed query, if one has none. */
export async function readVersions(adapter: Adapter, names: readonly TableName[]): Promise<Versions | undefined> {
  const versions: Record<string, string> = {};
  const tables: TableName[] = [];
  for (let due = names; due.length > 0; ) {
    const asked = [...new Map(due.map((name) => [keyOf(name), name])).values()];
    const found = await describeAll(adapter, asked);
    const read: TableName[] = [];
    for (const name of asked) {
      const [columns, query] = found.get(keyOf(name)) ?? [];
      versions[keyOf(name)] = JSON.stringify([columns, query]);
      const behind = query ? tablesIn(query) : [];
      if (!behind) return undefined;
      if (columns && !query) tables.push(name);
      read.push(...behind);
    }
    due = read.filter((name) => !(keyOf(name) in versions));
  }
  for (let at = 0; at < tables.length; at += tablesPerQuery) {
    const some = tables.slice(at, at + tablesPerQuery);
    const snapshots = some.map(
      ([catalog, schema, name]) =>
        `(select 'at ' || cast(snapshot_id as varchar) from ${keyOf([catalog, schema, `${name}$refs`])} where name = 'main')`,
    );
    const ids = await adapter.firstRow(`select ${snapshots.join(", ")}`);
    if (ids.includes(null)) return undefined;
    for (const [place, name] of some.entries()) versions[keyOf(name)] += String(ids[place]);
  }
  return versions;
}

/** The columns of each that exists, and a view's query. One statement for each catalog. */
async function describeAll(
  adapter: Adapter,
  names: readonly TableName[],
): Promise<Map<string, [string, string | null]>> {
  const found = new Map<string, [string, string | null]>();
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
      found.set(keyOf([catalog, schema, name]), [columns, query]);
  }
  return found;
}

/** Undefined unless a view's query shows all that decides its rows. */
function tablesIn(query: string): TableName[] | undefined {
  const tree = parse(query);
  const ctes = findAll(tree, "CommonTableExpr").map(({ ctename }) => ctename);
  const named = findAll(tree, "RangeVar").filter(({ schemaname, relname }) => schemaname || !ctes.includes(relname));
  // A shorter name means what it did to the view's maker, and a catalog's function may be replaced.
  const isWhole =
    named.every(({ catalogname }) => catalogname) &&
    findAll(tree, "FuncCall").every(({ funcname = [] }) => funcname.length < 3);
  if (!tree || !isWhole || readsClock(query)) return undefined;
  return named.map(({ catalogname = "", schemaname = "", relname = "" }) =>
    inLowerCase([catalogname, schemaname, relname]),
  );
}

export function inLowerCase([catalog, schema, name]: TableName): TableName {
  return [catalog.toLowerCase(), schema.toLowerCase(), name.toLowerCase()];
}

/** Whether these statements read no clock, and outside the schemas that begin with `branch` only what has a version. */
export async function readNoMore(
  adapter: Adapter,
  statements: readonly string[],
  { versions, branch }: { versions: Versions; branch: string },
): Promise<boolean> {
  const [session = "", ...lists] = await adapter.firstRow(
    `select current_catalog, (select json_format(cast(array_agg(catalog_name) as json)) from system.metadata.catalogs),
       (select json_format(cast(array_agg(schema_name) as json)) from information_schema.schemata)`,
  );
  const [catalogs = [], schemas = []] = lists.map((list): string[] => JSON.parse(list ?? "[]"));
  const isKnown = ([catalog = "", schema = "", name = ""]: readonly string[]): boolean =>
    schema.startsWith(branch) ||
    schema === "information_schema" ||
    (catalog === "system" && schema === "metadata") ||
    keyOf([catalog, schema, name]) in versions;
  // A column of an alias looks the same, but then no catalog or schema has its first name.
  const isCovered = (parts: readonly string[]): boolean =>
    (parts.length < 3 || !catalogs.includes(parts[0] ?? "") || isKnown(parts)) &&
    (!schemas.includes(parts[0] ?? "") || isKnown([String(session), ...parts]));
  return statements.every((sql) => !readsClock(sql) && dottedNames(sql)?.every(isCovered));
}

/** Undefined if the statement cannot be split into words. */
function dottedNames(sql: string): string[][] | undefined {
  const tokens = tokenize(sql);
  const names: string[][] = [];
  for (const [at, { name }] of tokens.entries()) {
    if (name === undefined) continue;
    if (tokens[at - 1]?.text === "." && tokens[at - 2]?.name !== undefined) names.at(-1)?.push(name.toLowerCase());
    else names.push([name.toLowerCase()]);
  }
  return tokens.length > 0 ? names.filter(({ length }) => length > 1) : undefined;
}
