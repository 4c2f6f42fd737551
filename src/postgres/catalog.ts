import type { Cell, Connection } from "./connection.ts";
import type { RelationName } from "./names.ts";

export type RelationKind = "table" | "view" | "materialized_view";
export type Relation = RelationName & { readonly oid: string; readonly kind: RelationKind };
/** `type` is as `format_type` prints it. `collation` is an oid, and absent for the database's own. */
export type Column = { readonly name: string; readonly type: string; readonly collation?: string };

/** Every table has these, and none can have its own of the same name. */
export const systemColumns = ["tableoid", "xmin", "cmin", "xmax", "cmax", "ctid"];

/** How DDL spells each kind. */
export const kindKeyword = { table: "table", view: "view", materialized_view: "materialized view" } as const;

/** SQL for the fields of a `Relation`, given `pg_class c` and `pg_namespace n`. */
export const relationFields = `c.oid::text as oid, n.nspname as schema, c.relname as name,
  case c.relkind when 'v' then 'view' when 'm' then 'materialized_view' else 'table' end as kind`;

const relations = `pg_class c join pg_namespace n on n.oid = c.relnamespace and c.relkind in ('r', 'p', 'f', 'v', 'm')`;

/** Runs one of our own queries and gives its rows as objects, with JSON's types. */
export async function selectAll<Row>(
  connection: Connection,
  sql: string,
  parameters: readonly Cell[] = [],
): Promise<Row[]> {
  const { rows } = await connection.query(`select coalesce(json_agg(found), '[]') from (${sql}) found`, parameters);
  return JSON.parse(rows[0]?.[0] ?? "[]") as Row[];
}

/** As `selectAll`, for a query that gives exactly one row. */
export async function selectOne<Row>(
  connection: Connection,
  sql: string,
  parameters: readonly Cell[] = [],
): Promise<Row> {
  const [row] = await selectAll<Row>(connection, sql, parameters);
  if (row === undefined) throw new Error(`No row came from: ${sql}`);
  return row;
}

/** A list as an array parameter. */
export function arrayOf(items: readonly string[]): string {
  return `{${items.map((item) => `"${item.replace(/["\\]/g, "\\$&")}"`).join(",")}}`;
}

/** Those of the relations that exist, in order of name, so that locks are always taken in one order. */
export function findRelations(connection: Connection, names: readonly RelationName[]): Promise<Relation[]> {
  return selectAll(
    connection,
    `select ${relationFields} from ${relations}
     join unnest($1::name[], $2::name[]) wanted(schema, name) on c.relname = wanted.name
       and (n.nspname = wanted.schema or wanted.schema = 'pg_temp' and n.oid = pg_my_temp_schema())
     order by 2, 3`,
    [arrayOf(names.map(({ schema }) => schema)), arrayOf(names.map(({ name }) => name))],
  );
}

export async function findRelation(connection: Connection, name: RelationName): Promise<Relation | undefined> {
  return (await findRelations(connection, [name]))[0];
}

/** SQL for the `classid` and `objid` of what these schemas hold. Only `pg_depend` has an index for that. */
export function heldBySql(schemas: string): string {
  return `select classid, objid from pg_depend where refclassid = 'pg_namespace'::regclass
    and refobjid = any(array(select oid from pg_namespace where nspname = any(${schemas}::name[])))`;
}

/** SQL that is true if `pg_class c` is in one of the schemas. Nothing is noted as depending on `pg_catalog`. */
export function isInSchemasSql(schemas: string): string {
  return `c.oid = any(array(select objid from (${heldBySql(schemas)}) held where classid = 'pg_class'::regclass
    union all select oid from pg_class where 'pg_catalog' = any(${schemas}::name[]) and relnamespace = 'pg_catalog'::regnamespace))`;
}

export function relationsIn(connection: Connection, schemas: readonly string[]): Promise<Relation[]> {
  return selectAll(
    connection,
    `select ${relationFields} from ${relations} where ${isInSchemasSql("$1")} order by 2, 3`,
    [arrayOf(schemas)],
  );
}

/** SQL for the `Column`s of the relation with this oid, as JSON. 100 is the default collation. */
export function columnListSql(oid: string): string {
  return `(select coalesce(json_agg(json_strip_nulls(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod),
      'collation', nullif(nullif(attcollation, 0), 100))) order by attnum), '[]')
    from pg_attribute where attnum > 0 and not attisdropped and attrelid = ${oid})`;
}

/** The schema `pg_temp` stands for this session's own. */
export async function columnsOf(connection: Connection, { schema, name }: RelationName): Promise<Column[]> {
  const oid = `(select oid from pg_class where relname = $2 and relnamespace =
    case when $1::name = 'pg_temp' then pg_my_temp_schema() else (select oid from pg_namespace where nspname = $1::name) end)`;
  const { rows } = await connection.query(`select ${columnListSql(oid)}`, [schema, name]);
  return JSON.parse(rows[0]?.[0] ?? "[]") as Column[];
}

export async function existingSchemas(connection: Connection, schemas: readonly string[]): Promise<Set<string>> {
  const { rows } = await connection.query("select nspname from pg_namespace where nspname = any($1::name[])", [
    arrayOf(schemas),
  ]);
  return new Set(rows.map(([name]) => name ?? ""));
}
