// Says what to grant when Postgres refuses to let a node read its inputs.
import { ProjectError } from "../../errors.ts";
import { relationOf } from "../../manifest/node.ts";
import { passingThrough } from "../../plan/inputs.ts";
import { arrayOf, selectAll } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";
import { failureOf, hasSqlState, ignoreFault, sqlState } from "../../postgres/errors.ts";
import { inTransaction } from "../../postgres/transaction.ts";
import type { Execution } from "./execution.ts";

type Lack = {
  readonly at: number;
  readonly role: string;
  readonly onSchema: string | null;
  readonly onTable: string | null;
};

/** Gives the error to report. `connection` has to be outside the transaction that failed. */
export async function withMissingGrants(
  { plan }: Execution,
  connection: Connection,
  id: string,
  error: unknown,
): Promise<unknown> {
  if (!hasSqlState(error, sqlState.insufficientPrivilege)) return error;
  const { graph, proposed, proposedForProduction, deployed, steps } = plan;
  const isSeenThrough = (each: string): boolean => {
    const materialized = proposed.nodes[each]?.config.materialized;
    return materialized === "ephemeral" || (materialized === "view" && steps.some((step) => step.id === each));
  };
  const above = Object.values(passingThrough(id, graph.parentsOf, isSeenThrough)).flat();
  const inputs = above.flatMap((each) => (each !== id && (proposed.sources[each] ?? deployed?.nodes[each])) || []);
  const relations = inputs.map(relationOf);
  const lacking = await inTransaction(connection, () =>
    selectAll<Lack>(
      connection,
      `select at - 1 as at, quote_ident(current_user) as role,
         case when not has_schema_privilege(n.oid, 'usage') then quote_ident(nspname) end as "onSchema",
         case when not has_table_privilege(c.oid, 'select') then format('%I.%I', nspname, relname) end as "onTable"
       from unnest($1::name[], $2::name[]) with ordinality wanted(schema, name, at)
       join pg_namespace n on nspname = schema join pg_class c on relnamespace = n.oid and relname = name
       where not (has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select')) order by at`,
      [arrayOf(relations.map(({ schema }) => schema)), arrayOf(relations.map(({ name }) => name))],
    ),
  ).catch(ignoreFault);
  if (!lacking?.length) return error;

  const grants = lacking.flatMap(({ role, onSchema, onTable }) => [
    ...(onSchema ? [`grant usage on schema ${onSchema} to ${role};`] : []),
    ...(onTable ? [`grant select on ${onTable} to ${role};`] : []),
  ]);
  const models = lacking.flatMap(
    ({ at, onTable }) => (onTable && proposedForProduction.nodes[inputs[at]?.unique_id ?? ""]) || [],
  );
  const revoked = `dbt's grants config may have revoked it: a run can take select from each role that the config of ${models.map(({ name }) => name).join(", ")} does not list.`;
  const hint = `${models.length > 0 ? `${revoked} ` : ""}Have the owner run:\n${[...new Set(grants)].join("\n")}`;
  return new ProjectError(failureOf(error).message, { hint, cause: error });
}
