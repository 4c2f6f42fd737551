// Applies what was staged, in the caller's transaction. What takes long comes first, while readers go on. Exclusive
// locks are taken last, and let go again whenever one cannot be had.
import { findRelation } from "../../../postgres/catalog.ts";
import { retryWhileBusy } from "../../../postgres/locks.ts";
import { type RelationName, sameRelation } from "../../../postgres/names.ts";
import {
  alterUnderViews,
  finishSwap,
  misfitError,
  type SwapOptions,
  type Swapped,
  settle,
  swapRelations,
} from "../../../postgres/swap.ts";
import { detachView, ignoredSchemas, repointViews, viewsOver } from "../../../postgres/views.ts";
import { redirect } from "../../../sql/tokens.ts";
import { alterStatements } from "../build-node.ts";
import { persistsDocs } from "../docs.ts";
import type { NodeBuild } from "../node-build.ts";
import { relationsOf } from "../relations.ts";
import type { PendingTable } from "../staging/pending-table.ts";
import type { Moment } from "./deferring-hooks.ts";
import { type Move, StagedNames, type StagingSchemas } from "./staged-names.ts";
import type { StagedNode } from "./stager.ts";
import { type Redefinition, redefineAll } from "./start-hooks.ts";
import { onBehalfOf } from "./step-failed.ts";

export type Promoted = {
  /** Parents first. */
  readonly nodes: readonly StagedNode[];
  readonly schemas: StagingSchemas;
  readonly redefinitions: readonly Redefinition[];
  /** What deleted nodes left. Such a view goes if it no longer fits. */
  readonly orphans: readonly RelationName[];
  readonly dropped: readonly RelationName[];
};

export async function promote(build: NodeBuild, promoted: Promoted): Promise<void> {
  const { connection, execution } = build;
  const { nodes, schemas, redefinitions, orphans, dropped } = promoted;
  const options = {
    staging: schemas.names,
    afterMove: schemas.definitionInProduction,
    dropped,
    ours: relationsOf(execution.manifest),
  };
  const swaps = nodes.flatMap(({ node, move, pending, kept }) =>
    move && !pending ? [{ ...move, keepAs: kept?.as, hasOwnComments: persistsDocs(node) }] : [],
  );
  const early = nodes.filter(({ pending }) => pending && !pending.locksReaders);
  const late = nodes.filter(({ pending }) => pending?.locksReaders);

  /** Reads from staging all but the tables that have had their changes. */
  const seeing = (applied: readonly StagedNode[]): NodeBuild => {
    const moves = nodes.flatMap((each): Move | [] => (applied.includes(each) ? [] : (each.move ?? [])));
    const names = new StagedNames(schemas, [...moves, ...redefinitions]);
    return build.with({ gate: (statement, origin) => connection.query(names.translate(statement, origin)) });
  };
  const apply = async (tables: readonly StagedNode[], before: readonly StagedNode[]): Promise<Swapped[]> => {
    const swapped: Swapped[] = [];
    for (const [index, { node, pending }] of tables.entries()) {
      const applying = seeing([...before, ...tables.slice(0, index + 1)]);
      if (pending)
        swapped.push(...(await onBehalfOf(node.unique_id, "node", () => applyChanges(applying, pending, options))));
    }
    return swapped;
  };
  const runSteps = async (using: NodeBuild, at: Moment): Promise<void> => {
    for (const { node, deferred } of nodes) {
      const steps = deferred.filter(({ moment }) => moment === at);
      await onBehalfOf(node.unique_id, "hook", () =>
        using.isolated(async () => {
          for (const { run } of steps) await run(using);
        }),
      );
    }
  };

  await apply(early, []);
  await runSteps(seeing(early), "before-locks");
  const exclusively = async (): Promise<void> => {
    await runSteps(build, "before-swap");
    const altered = await apply(late, early);
    await redefineAll(connection, redefinitions, schemas);
    const swapped = await swapRelations(connection, swaps, options);
    await runSteps(build, "after-swap");
    for (const each of [...altered, swapped]) {
      for (const misfit of await finishSwap(connection, each)) {
        if (![...orphans, ...dropped].some((orphan) => sameRelation(orphan, misfit.view))) throw misfitError(misfit);
      }
    }
  };
  await retryWhileBusy(connection, exclusively, () =>
    execution.emit({ kind: "step", message: "Waiting for readers of the relations to replace" }),
  );
}

/** Changes the table in place, as dbt does, and points what read its stand-in at it. */
async function applyChanges(build: NodeBuild, table: PendingTable, options: SwapOptions): Promise<Swapped[]> {
  const { connection } = build;
  const { live, staged } = table;
  const standIn = await findRelation(connection, staged);
  if (standIn?.kind === "view") await detachView(connection, standIn);
  const swapped: Swapped[] = [];
  await build.isolated(async () => {
    for (const change of table.changes) {
      if ("statement" in change) {
        await build.runStatement(change.statement);
        continue;
      }
      const columns = change.batch.alterations.flatMap(({ reshapes }) => reshapes ?? []);
      for (const alter of alterStatements(change.batch, live))
        swapped.push(await alterUnderViews(connection, live, { columns, alter }, options));
      await change.batch.apply(build, live, change.drawn);
    }
  });
  if (!standIn) return swapped;
  const toLive = (sql: string): string =>
    redirect(sql, (relation) => (sameRelation(relation, staged) ? live : undefined));
  const readers = await viewsOver(connection, [standIn.oid], await ignoredSchemas(connection, options.staging));
  const repointed = await repointViews(
    connection,
    readers.map((view) => ({ ...view, definition: toLive(view.definition) })),
    { replaced: [standIn.oid] },
  );
  const [misfit] = await finishSwap(connection, await settle(connection, repointed, []));
  if (misfit) throw misfitError(misfit);
  return swapped;
}
