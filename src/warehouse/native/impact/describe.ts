// Has Postgres print queries in its own words, which also shows that they compile. No row is read.
import { arrayOf, type Column, columnListSql, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { functionsIn } from "../../../sql/meaning.ts";
import { hasBodySql } from "../../postgres-planner.ts";
import { temporary } from "../built-node.ts";
import { followedBy, type NodeBuild } from "../node-build.ts";

export type Described = { readonly oid: string; readonly sql: string; readonly columns: readonly Column[] };

export type Routine = {
  readonly name: string;
  readonly isAggregate: boolean;
  readonly returnsSet: boolean;
  /** Somebody's own, which may read any table. */
  readonly hasBody: boolean;
};

/**
 * After the queries comes `live`, if that is a view. Leaves temporary views and other settings, for the caller to roll back.
 */
export function describeQueries(
  queries: readonly { build: NodeBuild; sql: string }[],
  live: RelationName,
): Promise<Described[]> {
  const views = queries.map((_, at) => qualified(temporary(`meaning_${at}`)));
  const from = async (at: number): Promise<Described[]> => {
    const query = queries[at];
    if (!query) return describeViews(queries[0]?.build.connection as Connection, [...views, qualified(live)]);
    const create = `create view ${views[at]} as (\n${query.sql}\n)`;
    return (
      await followedBy(
        (onSent) => query.build.runQuery(create, onSent),
        () => from(at + 1),
      )
    )[1];
  };
  return from(0);
}

async function describeViews(connection: Connection, views: readonly string[]): Promise<Described[]> {
  const names = [arrayOf(views)];
  const found = `unnest($1::text[]) with ordinality given(name, place) join pg_class c on c.oid = to_regclass(name) and relkind = 'v'`;
  const [shapes, , { rows }] = await Promise.all([
    selectAll<Omit<Described, "sql">>(
      connection,
      `select c.oid, ${columnListSql("c.oid")} as columns from ${found} order by place`,
      names,
    ),
    // With these, every relation is printed with its schema, and every constant in full. `reachesBody` needs JIT off.
    connection.script(
      ["search_path = pg_catalog", "extra_float_digits = 3", "DateStyle = ISO", "jit = off"].map(
        (setting) => `set local ${setting}`,
      ),
    ),
    connection.query(`select pg_get_viewdef(c.oid) from ${found} order by place`, names),
  ]);
  return shapes.map((shape, at) => ({ ...shape, sql: rows[at]?.[0] ?? "" }));
}

/** What is known of each function by its name alone, so of any that has that name. */
export async function routinesIn(connection: Connection, described: readonly Described[]): Promise<Routine[]> {
  const names = described.flatMap(({ sql }) => functionsIn(sql));
  if (names.length === 0) return [];
  return selectAll(
    connection,
    `select proname as name, bool_or(prokind = 'a') as "isAggregate", bool_or(proretset) as "returnsSet",
       bool_or(${hasBodySql}) as "hasBody"
     from pg_proc join pg_language l on l.oid = prolang where proname = any($1::name[]) group by 1`,
    [arrayOf(names)],
  );
}
