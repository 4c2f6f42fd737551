// Tables that nobody would miss after a crash are unlogged, which saves Postgres writing them twice.
import type { Connection } from "./connection.ts";
import { qualified, type RelationName } from "./names.ts";

/**
 * True on Neon's storage, which keeps unlogged tables on a small local disk, and empties them whenever the server idles.
 * But a logged table would join a publication of all tables, and stop the subscribers, which lack it.
 */
export const needsLoggedSql = `coalesce(current_setting('neon.timeline_id', true), '') <> ''
  and not exists (select from pg_catalog.pg_publication where puballtables)`;

/** How the statement starts that creates a table which could be built again. */
export function createDisposable(connection: Connection, table: RelationName): string {
  return `create ${connection.needsLogged || table.schema === "pg_temp" ? "" : "unlogged "}table ${qualified(table)}`;
}
