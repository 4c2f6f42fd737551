import { selectAll } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { identifier, identifiers, qualified, type RelationName } from "./names.ts";

/** Copies a table with its rows, constraints and indexes, to be altered and then take the original's place. */
export async function copyTable(connection: Connection, from: RelationName, to: RelationName): Promise<void> {
  const columns = await storedColumns(connection, from);
  await connection.script([
    // Readers go on; a row that someone wrote from now on would be lost with the original.
    `lock table ${qualified(from)} in exclusive mode`,
    `create table ${qualified(to)} (like ${qualified(from)} including all)`,
    // Fails rather than copy only the rows that a policy shows us.
    "set local row_security = off",
    `insert into ${qualified(to)} (${columns}) overriding system value select ${columns} from ${qualified(from)}`,
    "set local row_security to default",
    `analyze ${qualified(to)}`,
  ]);
  if (from.schema !== to.schema) await keepIndexNames(connection, from, to);
}

/** SQL for the columns that an insert can fill. */
export async function storedColumns(connection: Connection, table: RelationName): Promise<string> {
  const stored = await selectAll<{ name: string }>(
    connection,
    `select attname as name from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = '' order by attnum`,
    [qualified(table)],
  );
  return identifiers(stored.map(({ name }) => name));
}

/** `like` makes up new names, and a hook's `create index if not exists` would then add each index a second time. */
export async function keepIndexNames(connection: Connection, from: RelationName, to: RelationName): Promise<void> {
  const [originals, copies] = [await indexesOf(connection, from), await indexesOf(connection, to)];
  const rename = (name: string, next: string): string =>
    `alter index ${qualified({ schema: to.schema, name })} rename to ${identifier(next)}`;
  await connection.script([
    ...copies.map(({ name, oid }) => rename(name, `slim_ci_index_${oid}`)),
    ...copies.map(({ name, oid }, position) => rename(`slim_ci_index_${oid}`, originals[position]?.name ?? name)),
  ]);
}

/** `like` creates the copies in the order of the originals' oids. */
function indexesOf(connection: Connection, table: RelationName): Promise<{ name: string; oid: string }[]> {
  return selectAll(
    connection,
    `select relname as name, c.oid::text from pg_index i join pg_class c on c.oid = i.indexrelid
     where i.indrelid = $1::regclass order by c.oid`,
    [qualified(table)],
  );
}
