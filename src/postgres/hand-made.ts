// The indexes and statistics objects that somebody put on a table, which its replacement has to get too.
import { selectQualified } from "./attributes.ts";
import type { Connection } from "./connection.ts";
import { identifier, qualified, type RelationName } from "./names.ts";

export type IndexOrKey = {
  readonly kind: "index" | "constraint" | "statistics";
  readonly schema: string;
  readonly name: string;
  /** The oid of its table. */
  readonly table: string;
  readonly isUnique: boolean;
  /** What follows its table's name in SQL. Two with the same do the same. */
  readonly definition: string;
  readonly columns: readonly string[];
};

export function indexesAndKeysOf(connection: Connection, oids: readonly string[]): Promise<IndexOrKey[]> {
  return selectQualified(
    connection,
    `select case when con.oid is null then 'index' else 'constraint' end as kind, nspname as schema, relname as name, indrelid::text as table,
       indisunique or indisexclusion as "isUnique",
       coalesce(pg_get_constraintdef(con.oid), substring(printed from strpos(printed, own || 'USING ') + length(own))) as definition,
       array(select attname from pg_attribute where attrelid = indrelid and attnum = any(indkey)) as columns
     from pg_index join pg_class c on c.oid = indexrelid join pg_namespace n on n.oid = relnamespace
     cross join lateral (select pg_get_indexdef(indexrelid), format('.%I ', t.relname) from pg_class t where t.oid = indrelid) text(printed, own)
     left join pg_constraint con on conindid = indexrelid and conrelid = indrelid and contype in ('p', 'u', 'x')
     where indrelid = any($1::oid[]) and indisvalid
     union all
     select 'statistics', nspname, stxname, stxrelid::text, false,
       regexp_replace(substring(pg_get_statisticsobjdef(s.oid) from length(format('CREATE STATISTICS %I.%I ', nspname, stxname)) + 1), ' FROM \\S+$', ''),
       array(select attname from pg_attribute where attrelid = stxrelid and attnum = any(stxkeys))
     from pg_statistic_ext s join pg_namespace n on n.oid = stxnamespace where stxrelid = any($1::oid[])
     order by name`,
    oids,
  );
}

/** Those of `old` that `next` has neither by name nor in effect. */
export function lackedBy(next: readonly IndexOrKey[], old: readonly IndexOrKey[]): IndexOrKey[] {
  const isPrimary = ({ definition }: IndexOrKey): boolean => definition.startsWith("PRIMARY KEY");
  return old.filter(
    (each) =>
      !next.some((other) => other.name === each.name || isTwin(each, other) || (isPrimary(each) && isPrimary(other))),
  );
}

export function isTwin(one: IndexOrKey, other: IndexOrKey): boolean {
  return one.kind === other.kind && one.isUnique === other.isUnique && one.definition === other.definition;
}

/** In the table's own schema. */
export function createSql({ kind, name, isUnique, definition }: IndexOrKey, table: RelationName): string {
  if (kind === "constraint") return `alter table ${qualified(table)} add constraint ${identifier(name)} ${definition}`;
  if (kind === "index")
    return `create ${isUnique ? "unique " : ""}index ${identifier(name)} on ${qualified(table)} ${definition}`;
  return `create statistics ${qualified({ schema: table.schema, name })} ${definition} from ${qualified(table)}`;
}

/** A hook may have dropped it already. */
export function dropSql({ kind, schema, name }: IndexOrKey, table: RelationName): string {
  return kind === "constraint"
    ? `alter table ${qualified(table)} drop constraint if exists ${identifier(name)}`
    : `drop ${kind} if exists ${qualified({ schema, name })}`;
}
