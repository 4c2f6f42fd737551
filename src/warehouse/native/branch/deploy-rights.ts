// A check connects as another role than the deploy, so what it can read and make says nothing about that role.
import { relationOf } from "../../../manifest/node.ts";
import { type Plan, placedNodes } from "../../../plan/plan.ts";
import { selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { type ProductionName, recordSchema } from "../deploy/lock.ts";
import type { Blocked } from "../staging/obstacles.ts";

/** The role that made the record of production's deploys. Undefined before the first. */
export async function deployingRole(connection: Connection, production: ProductionName): Promise<string | undefined> {
  const { rows } = await connection.query("select pg_get_userbyid(nspowner) from pg_namespace where nspname = $1", [
    recordSchema(production),
  ]);
  return rows[0]?.[0] ?? undefined;
}

/** The sources that the deploying role cannot read, and the schemas in which it cannot build. */
export async function missingRights(connection: Connection, plan: Plan, role: string): Promise<Blocked[]> {
  const { nodes, sources } = plan.proposedForProduction;
  const needs = placedNodes(plan).flatMap(({ unique_id: node }) => {
    const own = plan.changed.has(node) ? nodes[node] : undefined;
    const read = own?.depends_on.nodes.flatMap((id) => (plan.graph.nodeBehind(id) ? [] : (sources[id] ?? []))) ?? [];
    return own
      ? [{ node, schema: relationOf(own).schema }, ...read.map((source) => ({ node, ...relationOf(source) }))]
      : [];
  });
  if (needs.length === 0) return [];
  const missing = await selectAll<{ node: string; grant: string | null }>(
    connection,
    `select node, case
       when name is null and n.oid is null then case when not has_database_privilege($2, current_database(), 'create') then format('create on database %I', current_database()) end
       when name is null then case when not has_schema_privilege($2, n.oid, 'create') then format('create on schema %I', schema) end
       when not has_schema_privilege($2, n.oid, 'usage') then format('usage on schema %I', schema)
       when not has_any_column_privilege($2, c.oid, 'select') then format('select on %I.%I', schema, name) end as grant
     from json_to_recordset($1) needed(node text, schema text, name text)
     left join pg_namespace n on nspname = schema left join pg_class c on relnamespace = n.oid and relname = name`,
    [JSON.stringify(needs), role],
  );
  return missing.flatMap(({ node, grant }): Blocked | [] =>
    grant ? { node, obstacle: { kind: "right-missing", role, grant } } : [],
  );
}
