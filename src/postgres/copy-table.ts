import { type Column, selectAll } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { identifier, identifiers, literal, qualified, type RelationName, shortHash } from "./names.ts";
import { createDisposable } from "./unlogged.ts";

/**
 * Makes an empty table like another, with its defaults and row security. With `constrained`, it also refuses the rows
 * that the original would. With `ownSequences`, it draws on none of the original's, which no rollback would put back.
 * With `partitioned`, it has the original's partitions, in its own schema.
 */
export async function createLike(
  connection: Connection,
  from: RelationName,
  to: RelationName,
  options: { constrained: boolean; ownSequences: boolean; partitioned?: boolean; staysEmpty?: boolean },
): Promise<void> {
  const { constrained, ownSequences, partitioned, staysEmpty } = options;
  const [root, ...partitions] = partitioned ? await partitionTree(connection, from) : [];
  // Postgres 18 refuses an unlogged table that is partitioned.
  const create = (name: RelationName, shape: string, key?: string | null): string =>
    key
      ? `create table ${qualified(name)} ${shape} partition by ${key}`
      : `${createDisposable(connection, name)} ${shape}`;
  const table = qualified(to);
  const like = `like ${qualified(from)} including ${constrained ? "all excluding identity" : "defaults including generated"}`;
  const [, defaulted, hiding] = await Promise.all([
    connection.script([create(to, `(${like})`, root?.key)]),
    defaultedColumns(connection, from),
    hidingRows(connection, from, to),
  ]);
  if (constrained && from.name === to.name) await keepIndexNames(connection, from, to);
  const statements: string[] = [];
  for (const { name, sequence } of defaulted) {
    if (sequence === null) continue;
    const own = qualified({ schema: to.schema, name: `slim_ci_${shortHash(table + name, 12)}` });
    if (ownSequences) {
      const last = `select coalesce(max(substring(${identifier(name)}::text from '[0-9]{1,18}$')::bigint), 0) from ${qualified(from)}`;
      statements.push(`create sequence ${own} owned by ${table}.${identifier(name)}`);
      if (!staysEmpty) statements.push(`select setval(${literal(own)}, (${last}) + 1, false)`);
    }
    statements.push(
      `alter table ${table} alter ${identifier(name)} set default nextval(${literal(ownSequences ? own : sequence)})`,
    );
  }
  for (const { name, parent, bound, key } of partitions) {
    const [at, above] = [{ ...to, name }, parent === from.name ? to : { ...to, name: parent }];
    statements.push(create(at, `partition of ${qualified(above)} ${bound}`, key));
    if (hiding.length > 0) statements.push(enableRowSecurity(at));
  }
  await connection.script([...statements, ...hiding]);
}

/** `key` is set if it has partitions itself. `rows` is SQL that is true of its rows. */
type Partition = RelationName & Record<"parent" | "bound" | "rows", string> & { readonly key: string | null };

/** At any depth, each after its parent. */
export async function partitionsOf(connection: Connection, table: RelationName): Promise<Partition[]> {
  return (await partitionTree(connection, table)).slice(1);
}

function partitionTree(connection: Connection, table: RelationName): Promise<Partition[]> {
  return selectAll(
    connection,
    `select nspname as schema, c.relname as name, above.relname as parent, pg_get_partkeydef(relid) as key,
       pg_get_expr(c.relpartbound, relid) as bound, coalesce(pg_get_partition_constraintdef(relid), 'true') as rows
     from pg_partition_tree(to_regclass($1)) join pg_class c on c.oid = relid join pg_namespace n on n.oid = c.relnamespace
     left join pg_class above on above.oid = parentrelid order by level`,
    [qualified(table)],
  );
}

/** SQL that picks from `pg_trigger` those that run before a row is written, and so can change it. */
export const rowTriggers = "not tgisinternal and tgenabled <> 'D' and tgtype & 3 = 3";

/** The statements that make a copy treat new rows as the original does: its triggers and its partitions' bounds. */
export async function actingAsOriginal(
  connection: Connection,
  from: RelationName,
  to: RelationName,
): Promise<string[]> {
  const { rows } = await connection.query(
    `select replace(pg_get_triggerdef(t.oid), format(' ON %I.%I ', $3::text, $4::text), ' ON ' || $2 || ' ') from pg_trigger t
     where tgrelid = $1::regclass and ${rowTriggers} and has_function_privilege(tgfoid, 'execute')
     union all
     select format('alter table %s add constraint has_a_partition check (%s) not valid', $2::text,
       coalesce((select string_agg('(' || coalesce(pg_get_partition_constraintdef(relid), 'true') || ') is true', ' or ') from pg_partition_tree(c.oid) where isleaf), 'false'))
     from pg_class c where oid = $1::regclass and relkind = 'p' and pg_get_partkeydef($2::text::regclass) is null`,
    [qualified(from), qualified(to), from.schema, from.name],
  );
  return rows.map(([sql]) => sql ?? "");
}

/** A role that may read every schema must not find in `to` the rows that row security hides in `from`. */
export async function hidingRows(connection: Connection, from: RelationName, to: RelationName): Promise<string[]> {
  const { rows } = await connection.query("select from pg_class where oid = to_regclass($1) and relrowsecurity", [
    qualified(from),
  ]);
  return rows.map(() => enableRowSecurity(to));
}

const enableRowSecurity = (table: RelationName): string => `alter table ${qualified(table)} enable row level security`;

/** The columns that get a value when an insert leaves them out, with the sequence that it comes from. */
export function defaultedColumns(
  connection: Connection,
  table: RelationName,
): Promise<(Column & { sequence: string | null; value: string })[]> {
  return selectAll(
    connection,
    `select attname as name, format_type(atttypid, atttypmod) as type, drawn.sequence,
       coalesce(pg_get_expr(adbin, adrelid), format('nextval(%L)', drawn.sequence)) as value
     from pg_attribute left join pg_attrdef own on adrelid = attrelid and adnum = attnum,
       lateral (select coalesce(pg_get_serial_sequence(attrelid::regclass::text, attname),
         (select min(refobjid::regclass::text) from pg_depend join pg_sequence on seqrelid = refobjid
          where classid = 'pg_attrdef'::regclass and objid = own.oid)) as sequence) drawn
     where attrelid = $1::regclass and not attisdropped and attgenerated = '' and (atthasdef or attidentity <> '')`,
    [qualified(table)],
  );
}

/** `from` is SQL, for rows that have the table's columns. */
export async function copyRows(connection: Connection, from: string, to: RelationName): Promise<void> {
  const columns = await storedColumns(connection, to);
  await connection.query(`insert into ${qualified(to)} (${columns}) select ${columns} from ${from}`);
}

/** SQL for the columns that an insert can fill. */
async function storedColumns(connection: Connection, table: RelationName): Promise<string> {
  const stored = await selectAll<{ name: string }>(
    connection,
    `select attname as name from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = '' order by attnum`,
    [qualified(table)],
  );
  return identifiers(stored.map(({ name }) => name));
}

/** `like` makes up new names, and a hook's `create index if not exists` would then add each index a second time. */
async function keepIndexNames(connection: Connection, from: RelationName, to: RelationName): Promise<void> {
  const [originals, copies] = await Promise.all([indexesOf(connection, from), indexesOf(connection, to)]);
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
