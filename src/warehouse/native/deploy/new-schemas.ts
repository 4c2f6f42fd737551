// Nobody can grant on a schema before the deploy that makes it, and the very next check may have to read it.
import { arrayOf, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { markedSchemas } from "../../../postgres/marks.ts";
import { identifiers } from "../../../postgres/names.ts";
import { createMissingSchemas } from "../../../postgres/schemas.ts";
import type { Emit } from "../../../report/events.ts";
import type { ProductionName } from "./lock.ts";

/** Makes those that are missing, and lets the role that runs checks read them. Other readers get nothing, as in dbt. */
export async function createProductionSchemas(
  connection: Connection,
  wanted: readonly string[],
  production: ProductionName,
  emit: Emit,
): Promise<void> {
  const schemas = await createMissingSchemas(connection, wanted);
  const roles = schemas.length === 0 ? [] : await checkRoles(connection, production);
  if (roles.length === 0) return;
  const [where, who] = [identifiers(schemas), identifiers(roles)];
  await connection.script([
    `grant usage on schema ${where} to ${who}`,
    `alter default privileges in schema ${where} grant select on tables to ${who}`,
  ]);
  emit({ kind: "note", reason: { kind: "schema-opened", schemas, roles } });
}

/**
 * A role that runs checks may create schemas, and either owns a branch schema of the project or has the deploying role
 * as a member. It counts only if it is already set to read every table that a deploy adds to the main schema.
 */
async function checkRoles(connection: Connection, { project, schema }: ProductionName): Promise<string[]> {
  const branches = (await markedSchemas(connection, ["branch"])).filter(({ mark }) => mark.project === project);
  const roles = await selectAll<{ name: string }>(
    connection,
    `select r.rolname as name from pg_roles r, pg_roles us, pg_namespace main
     where us.rolname = current_user and main.nspname = $1 and r.oid <> us.oid and not r.rolsuper
       and has_database_privilege(r.oid, current_database(), 'create') and has_schema_privilege(r.oid, main.oid, 'usage')
       and (r.oid in (select roleid from pg_auth_members where member = us.oid)
            or r.oid in (select nspowner from pg_namespace where nspname = any($2::name[])))
       and exists (
         select from pg_default_acl d, aclexplode(d.defaclacl) acl
         where d.defaclrole = us.oid and d.defaclnamespace in (0, main.oid) and d.defaclobjtype = 'r'
           and acl.privilege_type = 'SELECT' and (acl.grantee = 0 or pg_has_role(r.oid, acl.grantee, 'usage')))
     order by 1`,
    [schema, arrayOf(branches.map((each) => each.schema))],
  );
  return roles.map(({ name }) => name);
}
