// The relations that a step made in the branch's schemas, noted so that the next check can take them over.
import { arrayOf, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { columnsSql, rowVersionsSql } from "../../../postgres/row-versions.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { setAside } from "./earlier-schemas.ts";

/** A view does not outlast its check, so it is made again from its `definition`. */
export type Made = {
  readonly tables: readonly (RelationName & { readonly oid: string })[];
  readonly views: readonly (RelationName & { readonly definition: string })[];
  /** Changes when anybody alters one of the tables, or writes to it. */
  readonly version: string;
};

type Written = RelationName & { readonly oid: string; readonly kind: string; readonly definition: string };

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
         then concat('with (' || array_to_string(reloptions, ', ') || ')', ' as ', pg_get_viewdef(c.oid)) end as definition
       from pg_class c join pg_namespace n on n.oid = relnamespace
       where nspname = any($1::name[]) and relkind in ('r', 'p', 'v', 'm') and c.oid = any(array(
         select relation from pg_locks where pid = pg_backend_pid() and mode not in ('AccessShareLock', 'RowShareLock')))
       order by c.oid`,
      [arrayOf(schemas)],
    );
  });
}

/** Undefined if there is more than plain tables and views. */
export async function noteMade(connection: Connection, written: readonly Written[]): Promise<Made | undefined> {
  const [tables = [], views = []] = ["r", "v"].map((kind) => written.filter((each) => each.kind === kind));
  if (tables.length + views.length < written.length) return undefined;
  return { tables, views, version: await versionOf(connection, tables) };
}

/** Moves them from the last check's schemas into this one's. If it gives false, the caller has to undo that. */
export async function takeOver(connection: Connection, { tables, views, version }: Made): Promise<boolean> {
  const moves = tables.map(
    ({ schema, name }) =>
      `alter table ${qualified({ schema: setAside(schema), name })} set schema ${identifier(schema)}`,
  );
  const [, found] = await Promise.all([connection.script(moves), versionOf(connection, tables)]);
  if (found !== version) return false;
  await Promise.all(views.map((view) => connection.query(`create view ${qualified(view)} ${view.definition}`)));
  return true;
}

async function versionOf(connection: Connection, tables: readonly RelationName[]): Promise<string> {
  if (tables.length === 0) return "";
  const parts = tables.flatMap((table) => [rowVersionsSql(table), columnsSql(table)]);
  return JSON.stringify((await connection.query(`select ${parts.join(", ")}`)).rows);
}
