// What the team's own dbt does to the views on a relation. It drops them with a relation that it replaces, or a column
// that it retypes, and fails on a column that it has to drop from under them.
import { hasRelation, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { compareColumns } from "../../../plan/column-changes.ts";
import { dbtReplaces } from "../../../plan/dbt-deploys.ts";
import type { Plan } from "../../../plan/plan.ts";
import { columnsOf, findRelations, kindKeyword, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { type DependentView, dependentViews, otherDependents, readersOfColumns } from "../../../postgres/dependents.ts";
import { display, qualified, type RelationName } from "../../../postgres/names.ts";
import { disposableSchemas } from "../../../postgres/views.ts";
import type { Obstacle } from "../../../report/explain-findings.ts";
import { relationsOf } from "../relations.ts";

type Blocked = { readonly node: string; readonly obstacle: Obstacle };

/** `kept` are the tables that a run adds to, each with what it will be. */
export async function dbtObstacles(
  connection: Connection,
  kept: readonly { node: Node; old: Relation; next: RelationName }[],
  { plan, mayDrop }: { plan: Plan; mayDrop(view: RelationName): Promise<boolean> },
): Promise<Blocked[]> {
  // dbt also builds what the check skipped as unaffected.
  const nodes = [...plan.affected].flatMap((id) => plan.proposedForProduction.nodes[id] ?? []).filter(hasRelation);
  const builders = new Map(nodes.map((node) => [qualified(relationOf(node)), node]));
  const existing = await findRelations(connection, nodes.map(relationOf));
  const disposable = await disposableSchemas(connection);
  const over = async (oids: readonly string[]): Promise<DependentView[]> =>
    (await dependentViews(connection, oids)).filter(({ schema }) => !disposable.has(schema));
  const describe = (view: DependentView): string => `${kindKeyword[view.kind]} ${display(view)}`;

  const blocked: Blocked[] = [];
  /** For each relation that is dropped, the node that does it. */
  const droppedBy = new Map<string, string>();
  for (const old of existing) {
    const node = builders.get(qualified(old));
    const { materialized } = node?.config ?? {};
    const changesKind = (old.kind === "table") === (materialized === "materialized_view") || old.kind === "view";
    if (node && (dbtReplaces(node) || changesKind)) droppedBy.set(old.oid, node.unique_id);
    // dbt truncates a seed's table, which a foreign key forbids.
    else if (node?.resource_type === "seed")
      for (const { foreignKey, description: object } of await otherDependents(connection, [old.oid]))
        if (foreignKey) blocked.push({ node: node.unique_id, obstacle: { kind: "has-dependent", object } });
  }
  for (const { node, old, next } of kept) {
    const changes = compareColumns(await columnsOf(connection, old), await columnsOf(connection, next));
    const readersOf = (columns: readonly { name: string }[]): Promise<string[]> =>
      readersOfColumns(
        connection,
        old.oid,
        columns.map(({ name }) => name),
      );
    for (const oid of await readersOf([...changes.retyped, ...changes.widened])) droppedBy.set(oid, node.unique_id);
    const holders = await readersOf(changes.removed);
    for (const view of holders.length > 0 ? await over([old.oid]) : []) {
      if (holders.includes(view.oid) && !(await mayDrop(view)))
        blocked.push({ node: node.unique_id, obstacle: { kind: "has-dependent", object: describe(view) } });
    }
  }

  const ours = relationsOf(plan.proposedForProduction);
  for (const view of await over(existing.map(({ oid }) => oid))) {
    const node = [view.oid, ...view.reads].map((oid) => droppedBy.get(oid)).find(Boolean);
    if (node === undefined) continue;
    droppedBy.set(view.oid, node);
    if (!ours.has(qualified(view)) && !(await mayDrop(view)))
      blocked.push({ node, obstacle: { kind: "view-dropped", view: describe(view) } });
  }
  return blocked;
}
