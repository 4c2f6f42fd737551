// What a relation has beside its rows, and has to keep when it is replaced.
import { arrayOf, type Relation, relationFields, selectAll } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { hasSqlState, sqlState } from "./errors.ts";
import { withRollback } from "./transaction.ts";

/** `grantee` is ready for SQL: a quoted role, or `public`. */
export type Grant = {
  readonly grantee: string;
  readonly privilege: string;
  readonly grantable: boolean;
  readonly column: string | null;
};

type Policy = {
  readonly name: string;
  /** From `as permissive` to the roles. */
  readonly scope: string;
  /** The `using` and `with check` clauses. */
  readonly conditions: string;
  /** The oids of the relations that the conditions read. */
  readonly reads: readonly string[];
};

export type Attributes = Relation & {
  /** Quoted. */
  readonly owner: string;
  readonly ownedByUs: boolean;
  readonly columns: readonly string[];
  readonly options: readonly string[];
  readonly grants: readonly Grant[];
  readonly rowSecurity: boolean;
  readonly forcedRowSecurity: boolean;
  readonly policies: readonly Policy[];
  readonly comments: readonly { readonly column: string | null; readonly text: string }[];
  /** The statements that create its indexes. */
  readonly indexes: readonly string[];
  /** Its indexes and sequences, which take up names in its schema. */
  readonly parts: readonly { readonly oid: string; readonly name: string }[];
  readonly foreignKeys: readonly string[];
  readonly populated: boolean;
  /** Triggers, rules, publications and inheritance, described: we cannot move these to another relation. */
  readonly attachments: readonly string[];
};

/** SQL for the fields of a `Grant` but its column, given a row `acl` of `aclexplode`. */
export const grantFields = `case acl.grantee when 0 then 'public' else quote_ident(pg_get_userbyid(acl.grantee)) end as grantee,
  acl.privilege_type as privilege, acl.is_grantable as grantable`;

/** SQL for `Policy.conditions`, given `pg_policy p`. */
const policyConditions = `concat(' using (' || pg_get_expr(p.polqual, p.polrelid) || ')',
  ' with check (' || pg_get_expr(p.polwithcheck, p.polrelid) || ')')`;

const list = (query: string): string => `(select coalesce(json_agg(item), '[]') from (${query}) item)`;

const attributesSql = `
  select ${relationFields}, quote_ident(pg_get_userbyid(c.relowner)) as owner,
    pg_get_userbyid(c.relowner) = current_user as "ownedByUs",
    array(select attname from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns,
    coalesce(c.reloptions, '{}') as options,
    c.relrowsecurity as "rowSecurity", c.relforcerowsecurity as "forcedRowSecurity", c.relispopulated as populated,
    ${list(`select ${grantFields}, granted.column
            from (select null::name as column, c.relacl as entries
                  union all select attname, attacl from pg_attribute where attrelid = c.oid and not attisdropped) granted,
                 aclexplode(granted.entries) acl
            where acl.grantee <> c.relowner`)} as grants,
    ${list(`select p.polname as name, ${policyConditions} as conditions,
              concat('as ', case when p.polpermissive then 'permissive' else 'restrictive' end, ' for ',
                case p.polcmd when 'r' then 'select' when 'a' then 'insert' when 'w' then 'update'
                              when 'd' then 'delete' else 'all' end, ' to ',
                (select string_agg(case r when 0 then 'public' else quote_ident(pg_get_userbyid(r)) end, ', ')
                 from unnest(p.polroles) r)) as scope,
              array(select distinct refobjid::text from pg_depend
                    where classid = 'pg_policy'::regclass and objid = p.oid and refclassid = 'pg_class'::regclass) as reads
            from pg_policy p where p.polrelid = c.oid`)} as policies,
    ${list(`select a.attname as column, d.description as text
            from pg_description d left join pg_attribute a on a.attrelid = d.objoid and a.attnum = d.objsubid
            where d.objoid = c.oid and d.classoid = 'pg_class'::regclass`)} as comments,
    array(select pg_get_indexdef(indexrelid) from pg_index where indrelid = c.oid) as indexes,
    array(select conname from pg_constraint where conrelid = c.oid and contype = 'f') as "foreignKeys",
    ${list(`select oid::text, relname as name from pg_class where oid in (
              select indexrelid from pg_index where indrelid = c.oid
              union all select objid from pg_depend
              where refobjid = c.oid and refclassid = 'pg_class'::regclass and classid = refclassid and deptype in ('a', 'i'))
            and relkind in ('i', 'I', 'S')`)} as parts,
    array(select 'trigger ' || tgname from pg_trigger where tgrelid = c.oid and not tgisinternal
          union all select 'rule ' || rulename from pg_rewrite where ev_class = c.oid and rulename <> '_RETURN'
          union all select 'publication ' || pubname
                    from pg_publication_rel r join pg_publication p on p.oid = r.prpubid where r.prrelid = c.oid
          union all select 'parent table ' || inhparent::regclass from pg_inherits where inhrelid = c.oid
          union all select 'child table ' || k.relname from pg_inherits join pg_class k on k.oid = inhrelid where inhparent = c.oid) as attachments
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.oid = any($1::oid[])
  order by n.nspname, c.relname`;

/** In order of name, so that the same deploy always sends the same statements. */
export async function readAttributes(
  connection: Connection,
  oids: readonly string[],
): Promise<Map<string, Attributes>> {
  if (oids.length === 0) return new Map();
  const found = await selectQualified<Attributes>(connection, attributesSql, oids);
  return new Map(found.map((attributes) => [attributes.oid, attributes]));
}

/** With nothing on the search path, the SQL that Postgres prints names every relation in full. */
export async function selectQualified<Row>(
  connection: Connection,
  sql: string,
  oids: readonly string[],
): Promise<Row[]> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await withRollback(connection, async () => {
        await connection.defer(["set local search_path = pg_catalog", "set local jit = off"]);
        return selectAll<Row>(connection, sql, [arrayOf(oids)]);
      });
    } catch (error) {
      // Printing a view waits for its locks, and fails if their holder drops a table that the view read until then.
      if (!hasSqlState(error, sqlState.internalError) || attempt === 20) throw error;
    }
  }
}
