import { selectQualified } from "./attributes.ts";
import { arrayOf, type Relation, relationFields, selectAll } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { qualified, type RelationName } from "./names.ts";

export type DependentView = Relation & {
  readonly definition: string;
  /** A select list of NULLs that gives its columns. */
  readonly nulls: string;
  /** The oids of the relations that it reads directly. */
  readonly reads: readonly string[];
};

/** Anything but a view that depends on a relation: a foreign key, a policy, a function, a column of its row type. */
export type OtherDependent = {
  readonly description: string;
  /** The oid of the relation that it depends on. */
  readonly on: string;
  /** The oid of the table that it is part of, if any. */
  readonly table: string | null;
  readonly schema: string | null;
  readonly isPolicy: boolean;
  readonly foreignKey: { readonly name: string; readonly definition: string } | null;
};

/** SQL for `DependentView.nulls`, given `pg_class c`. */
export const nullsSql = `select coalesce(string_agg(format('null::%s%s as %I', format_type(atttypid, atttypmod),
    ' collate ' || nullif(attcollation, 0)::regcollation, attname), ', ' order by attnum), '')
  from pg_attribute where attrelid = c.oid and attnum > 0`;

const viewFields = `${relationFields}, rtrim(pg_get_viewdef(c.oid), ';') as definition,
       (${nullsSql}) as nulls,
       array(select distinct d.refobjid::text from pg_rewrite r
             join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid
             where r.ev_class = c.oid and d.refclassid = 'pg_class'::regclass and d.refobjid <> c.oid) as reads`;

/** Every view outside Postgres's own schemas; each comes after those that it reads. */
export async function viewsIn(connection: Connection): Promise<DependentView[]> {
  const sql = `select ${viewFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where relkind in ('v', 'm') and nspname !~ '^(pg_|information_schema$)' and c.oid <> all($1::oid[]) order by 2, 3`;
  return readOrder(await selectQualified(connection, sql, []));
}

/** The oids of the views that read these columns of a table. */
export async function readersOfColumns(
  connection: Connection,
  oid: string,
  columns: readonly string[],
): Promise<string[]> {
  const { rows } = await connection.query(
    `select distinct r.ev_class from pg_attribute a
     join pg_depend d on d.refclassid = 'pg_class'::regclass and d.refobjid = a.attrelid and d.refobjsubid = a.attnum
     join pg_rewrite r on d.classid = 'pg_rewrite'::regclass and r.oid = d.objid
     where a.attrelid = $1 and a.attname = any($2::name[])`,
    [oid, arrayOf(columns)],
  );
  return rows.map(([reader]) => reader ?? "");
}

/** SQL for the table `above`: the oids that `start` selects, and those of the views over them. */
function withViewsAbove(start: string): string {
  return `with recursive above(oid) as (
    ${start}
    union
    select r.ev_class from above
    join pg_depend d on d.refclassid = 'pg_class'::regclass and d.refobjid = above.oid and d.classid = 'pg_rewrite'::regclass
    join pg_rewrite r on r.oid = d.objid and r.rulename = '_RETURN')`;
}

/** Every view and materialized view over these relations, however indirectly; each comes after those that it reads. */
export async function dependentViews(connection: Connection, oids: readonly string[]): Promise<DependentView[]> {
  const views = await selectQualified<DependentView>(
    connection,
    `${withViewsAbove("select unnest($1::oid[])")}
     select ${viewFields}
     from above join pg_class c using (oid) join pg_namespace n on n.oid = c.relnamespace
     where c.oid <> all($1::oid[])
     order by 2, 3`,
    oids,
  );
  return readOrder(views);
}

/** Those of the relations that have row security, or are views over a table that has. */
export function underRowSecurity(connection: Connection, relations: readonly Relation[]): Promise<Relation[]> {
  const below = `with recursive below(oid) as (
    select unnest($1::oid[])
    union
    select read.refobjid from below join pg_rewrite r on r.ev_class = below.oid and r.rulename = '_RETURN',
      lateral (select refobjid from pg_depend
               where classid = 'pg_rewrite'::regclass and objid = r.oid and refclassid = 'pg_class'::regclass offset 0) read)
    table below`;
  return selectAll(
    connection,
    `${withViewsAbove(`select oid from pg_class where oid = any(array(${below})) and relrowsecurity`)}
     select ${relationFields} from above join pg_class c using (oid) join pg_namespace n on n.oid = c.relnamespace
     where c.oid = any($1::oid[])`,
    [arrayOf(relations.map(({ oid }) => oid))],
  );
}

/** Whether another table's foreign key points at it. */
export async function isReferenced(connection: Connection, table: RelationName): Promise<boolean> {
  const sql = "select from pg_constraint where confrelid = $1::regclass and conrelid <> confrelid";
  return (await connection.query(sql, [qualified(table)])).rows.length > 0;
}

export function otherDependents(connection: Connection, oids: readonly string[]): Promise<OtherDependent[]> {
  return selectQualified(
    connection,
    `select distinct pg_describe_object(d.classid, d.objid, d.objsubid) as description, c.oid::text as "on",
       part.oid::text as "table", d.classid = 'pg_policy'::regclass as "isPolicy",
       (select jsonb_build_object('name', conname, 'definition', pg_get_constraintdef(oid)) from pg_constraint
        where d.classid = 'pg_constraint'::regclass and oid = d.objid and contype = 'f') as "foreignKey",
       (select n.nspname from pg_class t join pg_namespace n on n.oid = t.relnamespace where t.oid = part.oid) as schema
     from pg_class c
     cross join lateral (values ('pg_class'::regclass, c.oid), ('pg_type'::regclass, c.reltype),
                                ('pg_type'::regclass, (select typarray from pg_type where oid = c.reltype))) own(catalog, oid)
     join pg_depend d on d.refclassid = own.catalog and d.refobjid = own.oid and d.deptype = 'n'
     cross join lateral (select case d.classid
         when 'pg_class'::regclass then d.objid
         when 'pg_constraint'::regclass then (select conrelid from pg_constraint where oid = d.objid)
         when 'pg_policy'::regclass then (select polrelid from pg_policy where oid = d.objid)
         when 'pg_trigger'::regclass then (select tgrelid from pg_trigger where oid = d.objid)
         when 'pg_attrdef'::regclass then (select adrelid from pg_attrdef where oid = d.objid)
         when 'pg_rewrite'::regclass then (select ev_class from pg_rewrite where oid = d.objid) end as oid) part
     where c.oid = any($1::oid[]) and part.oid is distinct from c.oid
       and not (d.classid = 'pg_rewrite'::regclass and own.catalog = 'pg_class'::regclass
                and exists (select from pg_rewrite where oid = d.objid and rulename = '_RETURN'))
     order by description`,
    oids,
  );
}

function readOrder(views: readonly DependentView[]): DependentView[] {
  const readers = new Map<string, DependentView[]>(views.map(({ oid }) => [oid, []]));
  const waitingFor = new Map<DependentView, number>();
  for (const view of views) {
    const read = view.reads.flatMap((oid) => (readers.has(oid) ? [readers.get(oid)] : []));
    for (const list of read) list?.push(view);
    waitingFor.set(view, read.length);
  }
  const ordered = views.filter((view) => waitingFor.get(view) === 0);
  for (const view of ordered) {
    for (const reader of readers.get(view.oid) ?? []) {
      const left = (waitingFor.get(reader) ?? 0) - 1;
      waitingFor.set(reader, left);
      if (left === 0) ordered.push(reader);
    }
  }
  return ordered;
}
