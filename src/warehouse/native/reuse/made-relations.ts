// The relations that a step made in the branch's schemas, noted so that the next check can take them over.
import { arrayOf, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { identifier, literal, qualified, type RelationName } from "../../../postgres/names.ts";
import { rowVersionsSql } from "../../../postgres/row-versions.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { setAside } from "./earlier-schemas.ts";

/** A view does not outlast its check, so it is made again from its `definition`. */
export type Made = {
  readonly tables: readonly (RelationName & { readonly oid: string })[];
  readonly views: readonly (RelationName & { readonly definition: string })[];
  /** Changes when anybody alters one of the tables, or writes to it. */
  readonly version: string;
};

/** The role that a check grants its tables to when it ends. */
type Reviewer = string | undefined;

type Written = RelationName & {
  readonly oid: string;
  readonly kind: string;
  readonly definition: string;
  /** Whether a column's type is of the branch, and so goes with its schema. */
  readonly hasOwnType: boolean;
};

/** What this transaction has made, altered or written to. It holds a lock on each until it ends. */
export function writtenIn(connection: Connection, schemas: readonly string[]): Promise<Written[]> {
  return withRollback(connection, async () => {
    // So that a definition names all with its schema, and prints each constant in full.
    await connection.defer([
      "set local search_path = ''",
      "set local extra_float_digits = 3",
      "set local DateStyle = 'ISO'",
    ]);
    return selectAll(
      connection,
      `select c.oid::text, nspname as schema, relname as name, relkind as kind, case when relkind = 'v'
         then concat('with (' || array_to_string(reloptions, ', ') || ')', ' as ', pg_get_viewdef(c.oid)) end as definition,
         exists (select from pg_attribute join pg_type t on t.oid = atttypid join pg_namespace tn on tn.oid = typnamespace
                 where attrelid = c.oid and tn.nspname = any($1::name[])) as "hasOwnType"
       from pg_class c join pg_namespace n on n.oid = relnamespace
       where nspname = any($1::name[]) and relkind in ('r', 'p', 'v', 'm') and c.oid = any(array(
         select relation from pg_locks where pid = pg_backend_pid() and mode not in ('AccessShareLock', 'RowShareLock')))
       order by c.oid`,
      [arrayOf(schemas)],
    );
  });
}

/** Undefined if there is more than plain tables and views. */
export async function noteMade(
  connection: Connection,
  written: readonly Written[],
  reviewer: Reviewer,
): Promise<Made | undefined> {
  const [tables = [], views = []] = ["r", "v"].map((kind) => written.filter((each) => each.kind === kind));
  if (tables.length + views.length < written.length || tables.some(({ hasOwnType }) => hasOwnType)) return undefined;
  return { tables, views, version: await versionOf(connection, tables, reviewer) };
}

/** Moves them from the last check's schemas into this one's. If it gives false, the caller has to undo that. */
export async function takeOver(
  connection: Connection,
  { tables, views, version }: Made,
  reviewer: Reviewer,
): Promise<boolean> {
  const moves = tables.map(
    ({ schema, name }) =>
      `alter table ${qualified({ schema: setAside(schema), name })} set schema ${identifier(schema)}`,
  );
  const [, found] = await Promise.all([connection.script(moves), versionOf(connection, tables, reviewer)]);
  if (found !== version) return false;
  await Promise.all(views.map((view) => connection.query(`create view ${qualified(view)} ${view.definition}`)));
  return true;
}

async function versionOf(connection: Connection, tables: readonly RelationName[], reviewer: Reviewer): Promise<string> {
  if (tables.length === 0) return "";
  const parts = tables.flatMap((table) => [rowVersionsSql(table), definitionSql(table, reviewer)]);
  return JSON.stringify((await connection.query(`select ${parts.join(", ")}`)).rows);
}

/** All that a later hook or a person can add to a table, in terms that do not change when it moves to another schema. */
function definitionSql(table: RelationName, reviewer: Reviewer): string {
  return `(select row(relpersistence, relrowsecurity, reloptions, relowner, relreplident,
      array(select row(attnum, xmin) from pg_attribute where attrelid = c.oid order by attnum),
      array(select pg_describe_object(classid, objid, 0) || objid from pg_depend where refclassid = c.tableoid and refobjid = c.oid
              and deptype in ('a', 'i') order by objid),
      array(select row(objsubid, description) from pg_description where classoid = c.tableoid and objoid = c.oid order by objsubid),
      array(select acl::text from aclexplode(relacl) acl
            where grantee <> relowner and pg_get_userbyid(grantee) <> ${literal(reviewer ?? "")} order by 1))::text
    from pg_class c where oid = ${literal(qualified(table))}::regclass)`;
}
