import { grantFields } from "./attributes.ts";
import {
  arrayOf,
  existingSchemas,
  heldBySql,
  isInSchemasSql,
  kindKeyword,
  type Relation,
  relationFields,
  selectAll,
} from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { identifier, identifiers, literal, qualified } from "./names.ts";

const relationsPerTransaction = 200;

/**
 * Gives those that it made. Asks first, since `create schema if not exists` needs the right to create schemas even when
 * it has nothing to do.
 */
export async function createMissingSchemas(connection: Connection, schemas: readonly string[]): Promise<string[]> {
  const existing = await existingSchemas(connection, schemas);
  const missing = [...new Set(schemas)].filter((schema) => !existing.has(schema));
  await connection.script(missing.map((schema) => `create schema ${identifier(schema)}`));
  return missing;
}

/** Leaves the schemas to their owner alone. */
export async function closeSchemas(connection: Connection, schemas: readonly string[]): Promise<void> {
  const grants = await selectAll<{ schema: string; grantee: string }>(
    connection,
    `select nspname as schema, ${grantFields} from pg_namespace, aclexplode(nspacl) acl
     where nspname = any($1::name[]) and acl.grantee <> nspowner`,
    [arrayOf(schemas)],
  );
  await connection.script(
    grants.map(({ schema, grantee }) => `revoke all on schema ${identifier(schema)} from ${grantee}`),
  );
}

/** SQL for a `description` of each object elsewhere that dropping these schemas would take along. */
export function outsideDependentsSql(schemas: readonly string[]): string {
  const names = literal(arrayOf(schemas));
  // `offset 0` keeps Postgres to the index, where it would rather read what depends on anybody's tables.
  const dependents = (condition: string): string =>
    `lateral (select * from pg_depend where refclassid = held.classid and refobjid = held.objid and ${condition} offset 0) d`;
  return `with recursive held as (
       ${heldBySql(names)}
       union select d.classid, d.objid from held, ${dependents("deptype = 'i' and classid = 'pg_type'::regclass")})
     select distinct coalesce('view ' || r.ev_class::regclass, pg_describe_object(d.classid, d.objid, d.objsubid)) as description
     from held cross join ${dependents("deptype = 'n'")}
     left join pg_rewrite r on d.classid = 'pg_rewrite'::regclass and r.oid = d.objid and r.rulename = '_RETURN'
     where (pg_identify_object_as_address(d.classid, d.objid, d.objsubid)).object_names[1] <> all(${names}::text[])
     order by 1`;
}

/**
 * One transaction has no room for the locks on thousands of relations. Drops the schemas if they are small, and else
 * only their newest relations, on which least depends. If it says that some remain, commit and call it again.
 */
export async function dropSchemasInPart(connection: Connection, schemas: readonly string[]): Promise<"gone" | "more"> {
  const batch = await selectAll<Relation>(
    connection,
    `select ${relationFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
     where ${isInSchemasSql("$1")} and c.relkind in ('r', 'p', 'v', 'm')
     order by c.oid desc limit ${relationsPerTransaction}`,
    [arrayOf(schemas)],
  );
  if (batch.length < relationsPerTransaction) {
    if (schemas.length > 0) await connection.script([`drop schema if exists ${identifiers(schemas)} cascade`]);
    return "gone";
  }
  await connection.script(batch.map((each) => `drop ${kindKeyword[each.kind]} if exists ${qualified(each)} cascade`));
  return "more";
}
