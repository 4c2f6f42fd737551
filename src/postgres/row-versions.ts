import { literal, qualified, type RelationName } from "./names.ts";

/**
 * SQL for a text that changes with every write to the table. An insert or update gives a row another transaction id,
 * and a delete lowers the count. Unlike Postgres's statistics, these are exact at once, and survive a vacuum, a crash
 * or a copy of the database.
 */
export function rowVersionsSql(table: RelationName): string {
  return versionOfRowsSql(qualified(table));
}

/** The same for some of a table's rows. `rows` is what follows `from`. */
export function versionOfRowsSql(rows: string): string {
  return `(select count(*) || ' ' || coalesce(sum(hashtextextended(xmin::text, 0)), 0) from ${rows})`;
}

/** SQL for a value that changes with the relation's columns. */
export function columnsSql(relation: RelationName): string {
  return `(select array_agg(row(attname, atttypid, atttypmod, attcollation) order by attnum) from pg_attribute
    where attrelid = ${literal(qualified(relation))}::regclass)`;
}
