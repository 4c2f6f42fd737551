// A materialized view cannot be pointed at another table, only made anew. Filling it can take long, so somebody's view
// over a table that is about to be replaced gets a successor before any reader has to wait.
import { readAttributes } from "../../../postgres/attributes.ts";
import { findRelations } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified } from "../../../postgres/names.ts";
import { finishSwap, type Swap, settle } from "../../../postgres/swap.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { createView, disposableSchemas, viewsOver } from "../../../postgres/views.ts";
import { redirect } from "../../../sql/tokens.ts";
import type { StagingSchemas } from "./staged-names.ts";

/** Gives the further swaps. A view that no longer fits is left for the swap to deal with. */
export async function stageMaterializedViews(
  connection: Connection,
  swaps: readonly Swap[],
  schemas: StagingSchemas,
): Promise<Swap[]> {
  const olds = await findRelations(
    connection,
    swaps.map(({ final }) => final),
  );
  const replaced = new Set(olds.map(({ oid }) => oid));
  const over = await viewsOver(connection, [...replaced], await disposableSchemas(connection));
  const views = over.filter(
    (view) =>
      view.kind === "materialized_view" &&
      view.populated &&
      view.reads.some((oid) => replaced.has(oid)) &&
      replaced.add(view.oid),
  );
  if (views.length === 0) return [];

  await schemas.create(
    connection,
    views.map(({ schema }) => schema),
  );
  const stagedAt = new Map(swaps.map(({ final, staged }) => [qualified(final), staged]));
  const toStaged = (sql: string): string => redirect(sql, (relation) => stagedAt.get(qualified(relation)));
  const successors = async (predecessors: Parameters<typeof settle>[2]): Promise<unknown> => {
    const owners = new Set(predecessors.flatMap(({ old }) => (old && !old.ownedByUs ? old.owner : [])));
    await connection.script(
      [...owners].map((owner) => `grant create on schema ${schemas.names.map(identifier).join(", ")} to ${owner}`),
    );
    return finishSwap(connection, await settle(connection, { retired: [], misfits: [] }, predecessors));
  };
  const added: Swap[] = [];
  await withSavepoint(connection, async () => {
    // A refresh runs as the view's owner, who has to meet the same grants and policies as before.
    const read = await readAttributes(
      connection,
      olds.map(({ oid }) => oid),
    );
    await successors(
      [...read.values()].map((old) => ({
        old: {
          ...old,
          comments: [],
          attachments: [],
          policies: old.policies.map((policy) => ({ ...policy, conditions: toStaged(policy.conditions) })),
        },
        name: stagedAt.get(qualified(old)) ?? old,
      })),
    );
    for (const view of views) {
      const staged = schemas.nameFor(view);
      const moved = (sql: string): string =>
        redirect(sql, (relation) => (qualified(relation) === qualified(view) ? staged : undefined));
      await withSavepoint(connection, async () => {
        await connection.script([
          createView({ ...view, ...staged, definition: toStaged(view.definition) }, "create"),
          ...view.indexes.map(moved),
        ]);
        await successors([{ old: view, name: staged }]);
        stagedAt.set(qualified(view), staged);
        added.push({ staged, final: { schema: view.schema, name: view.name } });
      }).catch(ignoreFault);
    }
  }).catch(ignoreFault);
  return added;
}
