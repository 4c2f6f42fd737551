// What would stop a promotion: things in production that the project does not know of. Each is tried against the
// staged relations, and undone.
import type { Node } from "../../../manifest/types.ts";
import { compareColumns, namesChanged } from "../../../plan/column-changes.ts";
import type { Plan } from "../../../plan/plan.ts";
import { readAttributes } from "../../../postgres/attributes.ts";
import { carrySettings } from "../../../postgres/carry.ts";
import { columnsOf, findRelations, kindKeyword, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { dependentViews, otherDependents } from "../../../postgres/dependents.ts";
import { failureOf, hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { display, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import { disposableSchemas } from "../../../postgres/views.ts";
import type { Obstacle } from "../../../report/explain-findings.ts";
import type { Failure } from "../../../report/reason.ts";
import { redirect } from "../../../sql/tokens.ts";
import { relationsOf } from "../relations.ts";

/** `next` is what `old` will be. A table that `isKept` is only altered. */
export type Replacement = {
  readonly node: Node;
  readonly old: Relation;
  readonly next: RelationName;
  readonly isKept: boolean;
};

/** `unknown` is for what fails only because of this role. */
type Trial = { readonly kind: "fits" | "unknown" } | ({ readonly kind: "breaks" } & Failure);

/** By node. Needs a transaction, in which it changes nothing. */
export async function findObstacles(
  connection: Connection,
  plan: Plan,
  all: readonly Replacement[],
): Promise<Map<string, Obstacle[]>> {
  const found = new Map<string, Obstacle[]>();
  if (all.length === 0) return found;
  const nodeOf = new Map(all.map(({ old, node }) => [old.oid, node.unique_id]));
  const add = (oid: string, obstacle: Obstacle): void => {
    const id = nodeOf.get(oid) ?? "";
    found.set(id, [...(found.get(id) ?? []), obstacle]);
  };
  const replaced: Replacement[] = [];
  for (const each of all) if (!each.isKept && !(await isRefilled(connection, each))) replaced.push(each);
  const oldOids = replaced.map(({ old }) => old.oid);
  const disposable = await disposableSchemas(connection);
  const ours = relationsOf(plan.proposedForProduction);

  const others = await otherDependents(connection, oldOids);
  const nexts = new Map(
    (
      await findRelations(
        connection,
        replaced.map(({ next }) => next),
      )
    ).map((next) => [qualified(next), next.oid]),
  );
  const attributes = await readAttributes(connection, [
    ...oldOids,
    ...nexts.values(),
    ...others.flatMap(({ table }) => table ?? []),
  ]);
  for (const { description, on, table, schema, isPolicy, foreignKey } of others) {
    const owner = attributes.get(table ?? "");
    const isCarried = isPolicy || (foreignKey && owner && ours.has(qualified(owner))) || oldOids.includes(table ?? "");
    if (!isCarried && !disposable.has(schema ?? "")) add(on, { kind: "has-dependent", object: description });
  }
  for (const { old, next } of replaced) {
    const [before, after] = [attributes.get(old.oid), attributes.get(nexts.get(qualified(next)) ?? "")];
    if (!before || !after || before.policies.length + before.attachments.length === 0) continue;
    const trial = await attempt(() =>
      withRollback(connection, () => connection.script(carrySettings({ ...before, ownedByUs: true }, after))),
    );
    if (trial.kind === "breaks")
      add(old.oid, { kind: "settings-lost", relation: display(old), message: trial.message });
  }

  const standIns = new Map<string, RelationName>(all.map(({ old, next }) => [qualified(old), next]));
  const views = (await dependentViews(connection, [...nodeOf.keys()])).filter(({ schema }) => !disposable.has(schema));
  await withRollback(connection, async () => {
    for (const view of views) {
      const cause = view.reads.find((oid) => nodeOf.has(oid));
      if (cause === undefined) continue;
      const standIn = { schema: "pg_temp", name: `slim_ci_view_${view.oid}` };
      // A schema of its own would be simpler, but Postgres prints a column with its table's name.
      const named = [...standIns.values()].some(({ schema, name }) => schema === "pg_temp" && name === view.name)
        ? standIn
        : { ...standIn, name: view.name };
      const query = redirect(view.definition, (relation) => standIns.get(qualified(relation)));
      const trial = await attempt(() =>
        withSavepoint(connection, () => connection.query(`create view ${qualified(named)} as ${query}`)),
      );
      if (trial.kind === "breaks")
        add(cause, { kind: "view-breaks", view: `${kindKeyword[view.kind]} ${display(view)}`, message: trial.message });
      if (trial.kind !== "fits" || named === standIn) continue;
      standIns.set(qualified(view), named);
      nodeOf.set(view.oid, nodeOf.get(cause) ?? "");
    }
  });
  return found;
}

/** A seed keeps its table, and so all that hangs on it, unless its columns change. */
async function isRefilled(connection: Connection, { node, old, next }: Replacement): Promise<boolean> {
  if (node.resource_type !== "seed" || old.kind !== "table") return false;
  return namesChanged(compareColumns(await columnsOf(connection, old), await columnsOf(connection, next))).length === 0;
}

function attempt(work: () => Promise<unknown>): Promise<Trial> {
  return work().then(
    () => ({ kind: "fits" }),
    (error) =>
      hasSqlState(error, sqlState.insufficientPrivilege)
        ? { kind: "unknown" }
        : { kind: "breaks", ...failureOf(error) },
  );
}
