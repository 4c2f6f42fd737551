// `create or replace` refuses another return type, or other names for the arguments. dbt then fails, and our deploy
// makes the function anew, along with the views that call it.
import type { Node } from "../../../manifest/types.ts";
import { dbtDeploys } from "../../../plan/dbt-deploys.ts";
import { selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { viewsIn } from "../../../postgres/dependents.ts";
import { display, qualified, type RelationName } from "../../../postgres/names.ts";
import { disposableSchemas } from "../../../postgres/views.ts";
import { relationsOf } from "../relations.ts";
import { type Blocked, type Search, unfitViews } from "../staging/obstacles.ts";

/** `final` is the function's name in production, and `next` that of its new version. */
export async function functionObstacles(
  connection: Connection,
  { node, final, next }: { node: Node; final: RelationName; next: RelationName },
  search: Search,
): Promise<Blocked[]> {
  const [old] = await selectAll<{ oid: string; callers: string[] }>(
    connection,
    `select old.oid::text, array(select ev_class::text from pg_depend join pg_rewrite r on r.oid = objid
         where classid = 'pg_rewrite'::regclass and refclassid = 'pg_proc'::regclass and refobjid = old.oid) as callers
     from pg_proc old join pg_namespace home on home.oid = old.pronamespace
     join pg_proc new using (proargtypes) join pg_namespace branch on branch.oid = new.pronamespace
     where (home.nspname, old.proname, branch.nspname, new.proname) = ($1, $2, $3, $4)
       and (old.prorettype <> new.prorettype or old.proargnames <> new.proargnames)`,
    [final.schema, final.name, next.schema, next.name],
  );
  if (!old) return [];
  if (dbtDeploys(search.plan))
    return [{ node: node.unique_id, obstacle: { kind: "function-differs", name: display(final) } }];
  const [ours, disposable] = [relationsOf(search.plan.proposedForProduction), await disposableSchemas(connection)];
  const views = (await viewsIn(connection))
    .filter((view) => !ours.has(qualified(view)) && !disposable.has(view.schema))
    .map((view) => (old.callers.includes(view.oid) ? { ...view, reads: [...view.reads, old.oid] } : view));
  return unfitViews(connection, [{ node, old: { ...final, oid: old.oid }, next }], views, search);
}
