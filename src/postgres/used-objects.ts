// All that a query's result can depend on in the catalog, through any views, partitions, types and operators.
import { arrayOf, selectAll, selectOne } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { qualified, type RelationName } from "./names.ts";

/** The oid of a catalog, and that of a row in it. */
export type Address = readonly [catalog: string, oid: string];

export type Used = {
  readonly address: Address;
  /** Changes with the definition. A relation's leaves out its schema, and its rows. */
  readonly definition: string;
  /** Whether more than definitions, rows and settings can decide what it gives. */
  readonly isOpaque: boolean;
  readonly relation: (RelationName & { readonly pages: number; readonly holdsRows: boolean }) | null;
};

/** Lower oids are Postgres's own. */
export const firstUserOid = 16384;

/** Those of Postgres's stable functions that read no more than settings for formats and the time zone. */
const steady = `^(timestamp|date|interval_|jsonb?_(build|agg|object_agg)|concat|quote_|enum_|(time|timezone|extract|format|overlaps\
|in_range|generate_series|make_timestamptz|anytextcat|textanycat|to_(char|date|timestamp|number|jsonb?)|(row|array)_to_(json|string))$)`;

/**
 * SQL for whether a parsed query or expression can vary by itself. `pg_depend` leaves out Postgres's own objects, so
 * they are read from the tree. Text that is cast to a time may say "now", and a time of day takes today's offset.
 */
const varies = (tree: string): string => `(${tree} ~ '[{](SQLVALUEFUNCTION|TABLESAMPLECLAUSE|TABLEFUNC|JSONEXPR) '
  or exists (select from regexp_matches(${tree}, ':relid ([0-9]+)', 'g') id where id[1]::bigint between 1 and ${firstUserOid - 1})
  or exists (select from regexp_matches(${tree}, ':(?:funcid|opfuncid|aggfnoid|winfnoid) ([0-9]+)', 'g') id
             where (select provolatile = 'v' or provolatile = 's' and (proname !~ '${steady}' or prorettype = 'timetz'::regtype)
                    from pg_proc where oid = id[1]::oid))
  or exists (select from regexp_matches(${tree}, ':resulttype ([0-9]+) :resultcollid [0-9]+ :coerceformat', 'g') id
             where (select typcategory in ('D', 'A', 'C', 'R') from pg_type where oid = id[1]::oid)))`;

/** SQL for whether a function of somebody's own may read any table, whatever it declares. */
const hasBody = "(prokind = 'a' or prolang not in (select oid from pg_language where lanname in ('c', 'internal')))";

const reachable = `with recursive used(catalog, id) as (
  select (root->>0)::oid, (root->>1)::oid from json_array_elements($1) root
  union select part.* from used, lateral (
    select refclassid, refobjid from pg_depend where classid = catalog and objid = id and deptype in ('n', 'i')
      and refclassid <> all('{pg_namespace,pg_language}'::regclass[])
    union all select tableoid, oid from pg_rewrite where catalog = 'pg_class'::regclass and ev_class = id and ev_type = '1'
      and (select relkind from pg_class where oid = id) = 'v'
    union all select catalog, inhrelid from pg_inherits where catalog = 'pg_class'::regclass and inhparent = id
    union all select 'pg_class'::regclass, typrelid from pg_type where catalog = tableoid and oid = id and typrelid <> 0
    union all select tableoid, oid from pg_constraint where catalog = 'pg_type'::regclass and contypid = id
    union all select tableoid, oid from pg_cast where catalog = 'pg_type'::regclass and castsource = id) part)`;

/** 1259 is the oid of `pg_class`. */
export function addressOf({ oid }: { readonly oid: string }): Address {
  return ["1259", oid];
}

/** JIT must be off: the planner overrates this query, and would compile it for a second. */
export async function reachesBody(connection: Connection, relations: readonly { oid: string }[]): Promise<boolean> {
  const { rows } = await connection.query(
    `${reachable} select from used where (select ${hasBody} from pg_proc where tableoid = catalog and oid = id)`,
    [JSON.stringify(relations.map(addressOf))],
  );
  return rows.length > 0;
}

/** What some views name themselves, and whether their own queries can vary. `relation` is set for a table or a view. */
export function namedBy(
  connection: Connection,
  views: readonly RelationName[],
): Promise<{ isOpaque: boolean; roots: { address: Address; relation: RelationName | null }[] }> {
  return selectOne(
    connection,
    `with rules as (select tableoid as catalog, oid, ev_action::text as tree from pg_rewrite where ev_class = any($1::regclass[]))
     select exists (select from rules where ${varies("tree")}) as "isOpaque", array(
       select json_build_object('address', array[refclassid, refobjid]::text[], 'relation', (
         select json_build_object('schema', nspname, 'name', relname) from pg_class c join pg_namespace n on n.oid = relnamespace
         where c.tableoid = refclassid and c.oid = refobjid))
       from rules join pg_depend on classid = catalog and objid = rules.oid where refobjid <> all($1::regclass[]::oid[])
       group by refclassid, refobjid order by refclassid, refobjid) as roots`,
    [arrayOf(views.map(qualified))],
  );
}

/** The settings that can change what a query gives. */
export const resultSettings = `{server_version_num,TimeZone,timezone_abbreviations,DateStyle,IntervalStyle,extra_float_digits,bytea_output,
  xmlbinary,xmloption,lc_monetary,lc_numeric,lc_time,array_nulls,standard_conforming_strings,transform_null_equals,quote_all_identifiers,track_counts}`;

/** The tables among them that hold rows, the smallest first, each with its oid. */
export function tablesAmong(used: readonly Used[]): { oid: string; relation: RelationName }[] {
  return used
    .flatMap(({ address, relation }) => (relation?.holdsRows ? { oid: address[1], relation } : []))
    .toSorted((a, b) => a.relation.pages - b.relation.pages);
}

/** The roots too. Leaves JIT off, for the caller to roll back. */
export async function usedBy(connection: Connection, roots: readonly Address[]): Promise<Used[]> {
  await connection.defer(["set local jit = off"]);
  // A row that came and went, while a build read it, shows only in the count of deletes or in a new file.
  return selectAll(
    connection,
    `${reachable}
     select array[catalog, id]::text[] as address, relation,
       coalesce(is_opaque, catalog <> all('{pg_type,pg_operator,pg_cast,pg_collation}'::regclass[])) as "isOpaque",
       md5(concat(catalog, ' ', id, ' ', definition,
         case when catalog <> all('{pg_class,pg_rewrite,pg_type}'::regclass[]) then (pg_identify_object(catalog, id, 0)).identity end)) as definition
     from used left join lateral (
       select row(relname, relrowsecurity, pg_relation_filenode(oid), pg_stat_get_tuples_deleted(oid), columns)::text,
         relrowsecurity or relkind not in ('r', 'p', 'm', 'v', 'c') or is_computed,
         json_build_object('schema', (select nspname from pg_namespace where oid = relnamespace), 'name', relname,
           'pages', pg_relation_size(oid) / 8192, 'holdsRows', relkind in ('r', 'p', 'm') and not exists (
             select from pg_inherits where inhrelid = c.oid and (c.tableoid, inhparent) in (table used)))
       from pg_class c, lateral (
         select array_agg(row(attname, atttypid, atttypmod, attcollation) order by attnum) as columns,
           coalesce(bool_or(attgenerated = 'v'), false) as is_computed from pg_attribute where attrelid = c.oid) a
       where c.tableoid = catalog and oid = id
       union all select ev_action::text, ${varies("ev_action::text")}, null from pg_rewrite where tableoid = catalog and oid = id
       union all select conbin::text, ${varies("coalesce(conbin::text, '')")}, null from pg_constraint where tableoid = catalog and oid = id
       union all select row(typname, typnotnull, case when typrelid = 0 and typelem = 0 then typnamespace::regnamespace end,
           array(select enumlabel from pg_enum where enumtypid = id order by enumsortorder))::text, false, null
         from pg_type where tableoid = catalog and oid = id
       union all select pg_collation_actual_version(oid), false, null from pg_collation where tableoid = catalog and oid = id
       union all select xmin::text, ${hasBody} or provolatile <> 'i' and not exists (
           select from pg_type t where t.oid in (prorettype, proargtypes[0]) and id in (typreceive, typsend)), null
         from pg_proc where tableoid = catalog and oid = id
     ) found(definition, is_opaque, relation) on true order by catalog, id`,
    [JSON.stringify(roots)],
  );
}
