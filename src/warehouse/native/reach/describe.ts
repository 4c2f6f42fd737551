// Has Postgres print queries in its own words, which also shows that they compile. No row is read.
import { arrayOf, type Column, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified } from "../../../postgres/names.ts";
import { functionsIn } from "../../../sql/meaning.ts";
import { temporary } from "../evidence/built-node.ts";
import type { NodeBuild } from "../node-build.ts";

export type Described = { readonly sql: string; readonly columns: readonly Column[] };

export type Routine = {
  readonly name: string;
  readonly isAggregate: boolean;
  readonly returnsSet: boolean;
  /** Somebody's own, which may read any table. */
  readonly hasBody: boolean;
  readonly isVolatile: boolean;
};

/** Leaves temporary views and another search path, for the caller to roll back. */
export async function describeQueries(queries: readonly { build: NodeBuild; sql: string }[]): Promise<Described[]> {
  const views = queries.map((_, at) => qualified(temporary(`meaning_${at}`)));
  for (const [at, { build, sql }] of queries.entries())
    await build.runQuery(`create view ${views[at]} as (\n${sql}\n)`);
  const connection = queries[0]?.build.connection as Connection;
  const shapes = await selectAll<Pick<Described, "columns">>(
    connection,
    `select coalesce((select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum)
                      from pg_attribute where attrelid = view), '[]') as columns
     from unnest($1::regclass[]) view`,
    [arrayOf(views)],
  );
  // With nothing else on the path, every relation is printed with its schema.
  const { rows } = await connection.query(
    "select pg_get_viewdef(view) from unnest($1::regclass[]) view where (select set_config('search_path', 'pg_catalog', true)) <> ''",
    [arrayOf(views)],
  );
  return shapes.map(({ columns }, at) => ({ columns, sql: rows[at]?.[0] ?? "" }));
}

/** What is known of each function by its name alone, so of any that has that name. */
export function findRoutines(connection: Connection, names: readonly string[]): Promise<Routine[]> {
  if (names.length === 0) return Promise.resolve([]);
  return selectAll(
    connection,
    `select proname as name, bool_or(prokind = 'a') as "isAggregate", bool_or(proretset) as "returnsSet",
       bool_or(provolatile = 'v') as "isVolatile",
       bool_or(proname ~ '_to_xml' or pronamespace <> 'pg_catalog'::regnamespace
               and (lanname not in ('c', 'internal') or provolatile <> 'i' or prokind = 'a')) as "hasBody"
     from pg_proc join pg_language l on l.oid = prolang where proname = any($1::name[]) group by 1`,
    [arrayOf(names)],
  );
}

export function routinesIn(connection: Connection, described: readonly Described[]): Promise<Routine[]> {
  return findRoutines(connection, [...new Set(described.flatMap(({ sql }) => functionsIn(sql)))]);
}
