import { type CatalogColumn, type CatalogTables, catalogued } from "../../manifest/catalog.ts";
import { relationOf } from "../../manifest/node.ts";
import type { Manifest } from "../../manifest/types.ts";
import { arrayOf, selectAll } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";

type Row = {
  id: string;
  type: string;
  schema: string;
  name: string;
  comment: string | null;
  owner: string;
  columns: CatalogColumn[] | null;
};

/** dbt has no statistics for Postgres, and says so in one that it does not show. */
const stats = {
  has_stats: {
    id: "has_stats",
    label: "Has Stats?",
    value: false,
    include: false,
    description: "Indicates whether there are statistics for this table",
  },
};

/** One query, which takes no lock on the relations. */
export async function describeTables(
  connection: Connection,
  manifest: Manifest,
  database: string,
): Promise<CatalogTables> {
  const members = catalogued(manifest).filter(
    (each) => (each.database ?? database).toLowerCase() === database.toLowerCase(),
  );
  const names = members.map(relationOf);
  const rows = await selectAll<Row>(
    connection,
    `select wanted.id, n.nspname as schema, c.relname as name, pg_get_userbyid(c.relowner) as owner,
       case c.relkind when 'v' then 'VIEW' when 'm' then 'MATERIALIZED VIEW' else 'BASE TABLE' end as type,
       obj_description(c.oid, 'pg_class') as comment,
       (select json_agg(json_build_object('type', format_type(atttypid, atttypmod), 'index', attnum, 'name', attname,
          'comment', col_description(attrelid, attnum)) order by attnum)
        from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns
     from unnest($1::text[], $2::name[], $3::name[]) wanted(id, schema, name)
     join pg_namespace n on n.nspname = wanted.schema
     join pg_class c on c.relnamespace = n.oid and c.relname = wanted.name and c.relkind in ('r', 'p', 'f', 'v', 'm')
     order by 1`,
    [members.map(({ unique_id }) => unique_id), names.map(({ schema }) => schema), names.map(({ name }) => name)].map(
      arrayOf,
    ),
  );
  return new Map(
    rows.map(({ id, columns, ...metadata }) => [
      id,
      {
        metadata: { ...metadata, database },
        columns: Object.fromEntries((columns ?? []).map((each) => [each.name, each])),
        stats,
      },
    ]),
  );
}
