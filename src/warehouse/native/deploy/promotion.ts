// Applies what was staged, in the caller's transaction. What takes long comes first, while readers go on. Exclusive
// locks are taken last, and let go again whenever one cannot be had.

import { ProjectError } from "../../../errors.ts";
import { readAttributes } from "../../../postgres/attributes.ts";
import { findRelation, findRelations, kindKeyword } from "../../../postgres/catalog.ts";
import { exclusively, type Lock } from "../../../postgres/exclusive.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { outsideDependentsSql } from "../../../postgres/schemas.ts";
import {
  alterUnderViews,
  finishSwap,
  misfitError,
  type Swap,
  type SwapOptions,
  type Swapped,
  settle,
  swapRelations,
} from "../../../postgres/swap.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { detachView, type IsDue, ignoredSchemas, repointViews, viewsOver } from "../../../postgres/views.ts";
import { redirect } from "../../../sql/tokens.ts";
import { alterStatements } from "../build-node.ts";
import { persistsDocs } from "../docs.ts";
import { type NodeBuild, plainGate } from "../node-build.ts";
import { relationsOf } from "../relations.ts";
import type { Change, PendingTable } from "../staging/pending-table.ts";
import { requireAllRows } from "../staging/visible-rows.ts";
import { replacedBy, yieldingAccessories } from "./after-hooks.ts";
import { restoreCascadedViews } from "./cascade-watch.ts";
import { stageMaterializedViews } from "./materialized-views.ts";
import { refuseOvertaken } from "./other-writers.ts";
import type { Moment } from "./staged-hooks.ts";
import { type Move, StagedNames, type StagingSchemas } from "./staged-names.ts";
import type { StagedNode } from "./stager.ts";
import { emptyCallers, type Redefinition, redefineAll } from "./start-hooks.ts";
import { onBehalfOf } from "./step-failed.ts";
import { sortByReaders } from "./unread-relations.ts";

type Promoted = {
  /** Parents first. */
  readonly nodes: readonly StagedNode[];
  /** What was staged and is not promoted. */
  readonly heldBack: readonly StagedNode[];
  readonly schemas: StagingSchemas;
  readonly redefinitions: readonly Redefinition[];
  /** Leftovers, to drop if nothing reads them. */
  readonly dropped: readonly RelationName[];
  /** Whether a view that no longer fits is the project's to drop. */
  mayDrop(view: RelationName): boolean;
  readonly isDue: IsDue;
};

export async function promote(build: NodeBuild, promoted: Promoted): Promise<void> {
  const { connection, execution } = build;
  const { nodes, heldBack, schemas, redefinitions, mayDrop, isDue } = promoted;
  const held = await findRelations(
    connection,
    heldBack.flatMap(({ move }) => move?.staged ?? []),
  );
  await connection.script(
    held
      .filter(({ kind }) => kind !== "table")
      .map((view) => `drop ${kindKeyword[view.kind]} if exists ${qualified(view)} cascade`),
  );
  const swaps: Swap[] = nodes.flatMap(({ node, move, pending, kept }) =>
    move && !pending ? [{ ...move, keepAs: kept?.as, hasOwnComments: persistsDocs(node) }] : [],
  );
  const leftovers = await sortByReaders(connection, promoted.dropped, {
    replaced: swaps.map(({ final }) => final),
    staging: schemas,
    manifest: execution.manifest,
  });
  const dropped = leftovers.unread;
  const ours = relationsOf(execution.manifest);
  const optionsWith = (lock: Lock): SwapOptions => ({
    lock,
    ours,
    dropped,
    isDue,
    staging: schemas.names,
    afterMove: schemas.definitionInProduction,
  });

  /** Reads from staging all but the tables that have had their new rows. */
  const seeing = (applied: ReadonlySet<StagedNode>): NodeBuild => {
    const moves = nodes.flatMap((each): Move | [] => (applied.has(each) ? [] : (each.move ?? [])));
    const names = new StagedNames(schemas, [...moves, ...redefinitions]);
    const send = plainGate(connection);
    return build.with({ gate: (given, ...rest) => send({ ...given, sql: names.translate(given.sql) }, ...rest) });
  };
  const apply = async (part: "open" | "exclusive", applied: Set<StagedNode>, lock: Lock): Promise<Swapped[]> => {
    const swapped: Swapped[] = [];
    for (const each of nodes) {
      const { node, pending } = each;
      const changes = pending?.changes[part] ?? [];
      if (!pending || changes.length === 0) continue;
      const applying = seeing(applied.add(each));
      swapped.push(
        ...(await onBehalfOf(node.unique_id, "node", () =>
          applyChanges(applying, pending, changes, optionsWith(lock), part === "exclusive"),
        )),
      );
    }
    return swapped;
  };
  const runSteps = async (using: NodeBuild, at: Moment): Promise<void> => {
    const replaced = new Set(at === "after-swap" ? [] : swaps.map(({ final }) => qualified(final)));
    for (const { node, deferred } of nodes) {
      const steps = deferred.filter(({ moment }) => moment === at);
      const run = (watched: NodeBuild): Promise<void> =>
        watched.isolated(async () => {
          for (const step of steps) await step.run(watched);
        });
      if (steps.length > 0)
        await onBehalfOf(node.unique_id, "hook", () =>
          restoreCascadedViews(using, { replaced, isDue, staging: schemas.names }, run),
        );
    }
  };

  /** A table that stays under its old name keeps whatever was written to it. */
  const requireOriginals = async (): Promise<void> => {
    const going = [...swaps.map(({ final }) => final), ...dropped];
    for (const { node, original } of nodes) {
      if (original && going.some((relation) => sameRelation(relation, original)))
        await onBehalfOf(node.unique_id, "node", () =>
          requireAllRows(connection, original, "so its copy of the table lacks them"),
        );
    }
  };

  const applied = new Set<StagedNode>();
  const loadsFirst = ({ pending }: StagedNode): boolean =>
    pending?.changes.open.some((each) => "batch" in each) ?? false;
  await refuseOvertaken(connection, nodes.filter(loadsFirst), { stopsWriters: false });
  await apply("open", applied, async () => {});
  await runSteps(seeing(applied), "before-locks");
  swaps.push(...(await stageMaterializedViews(connection, swaps, schemas)));

  const onFirstWait = (): void =>
    execution.emit({ kind: "step", message: "Waiting for readers of the relations to replace" });
  const lostKeys = await exclusively(connection, { pool: execution.pool, onFirstWait }, async (lock) => {
    await refuseOvertaken(
      connection,
      nodes.filter((each) => !loadsFirst(each)),
      { stopsWriters: true },
    );
    await runSteps(build, "before-swap");
    const altered = await apply("exclusive", new Set(applied), lock);
    const emptied = redefinitions.length > 0 ? await emptyCallers(connection, schemas) : [];
    await redefineAll(connection, redefinitions, schemas);
    await requireOriginals();
    const swapped = await swapRelations(connection, swaps, optionsWith(lock));
    await connection.script(emptied.map((view) => `refresh materialized view ${qualified(view)}`));
    await runSteps(yieldingAccessories(build, replacedBy(nodes)), "after-swap");
    for (const each of [...altered, swapped]) {
      const misfit = (await finishSwap(connection, each)).find(({ view }) => !mayDrop(view));
      if (misfit) throw misfitError(misfit);
    }
    return swapped.lostKeys ?? [];
  });
  // Staging is dropped after the commit, with all that depends on it.
  const [dependent] = (await connection.query(outsideDependentsSql(schemas.names))).rows.flat();
  if (dependent) {
    throw new ProjectError(`${dependent} reads a relation that is not promoted with it.`, {
      hint: "Read other models through ref().",
    });
  }
  for (const kept of leftovers.read) execution.emit({ kind: "note", reason: { kind: "not-dropped", ...kept } });
  for (const key of lostKeys) execution.emit({ kind: "note", reason: { kind: "key-dropped", key } });
}

/** Changes the table in place, as dbt does, and points what read its preview at it. */
async function applyChanges(
  build: NodeBuild,
  table: PendingTable,
  changes: readonly Change[],
  options: SwapOptions,
  isExclusive: boolean,
): Promise<Swapped[]> {
  const { connection } = build;
  const { live, staged } = table;
  const [preview, target, ignored] = await Promise.all([
    findRelation(connection, staged),
    findRelation(connection, live),
    ignoredSchemas(connection, options.staging),
  ]);
  if (preview?.kind === "view") await detachView(connection, preview);
  if (isExclusive) await options.lock([...(await readAttributes(connection, [target?.oid ?? "0"])).values()]);
  const swapped: Swapped[] = [];
  await build.isolated(async () => {
    for (const change of changes) {
      if ("statement" in change) {
        await build.runStatement(change.statement);
        continue;
      }
      const columns = change.batch.alterations.flatMap(({ reshapes }) => reshapes ?? []);
      for (const alter of alterStatements(change.batch, live))
        swapped.push(await alterUnderViews(connection, live, { columns, alter }, options));
      await change.batch.apply(build, live, change.drawn);
    }
    // A deferred constraint would fail at the commit, where nothing says whose rows broke it.
    await withRollback(connection, () => connection.query("set constraints all immediate"));
  });
  if (!preview) return swapped;
  const toLive = (sql: string): string =>
    redirect(sql, (relation) => (sameRelation(relation, staged) ? live : undefined));
  const readers = await viewsOver(connection, [preview.oid], ignored);
  const repointed = await repointViews(
    connection,
    readers.map((view) => ({ ...view, definition: toLive(view.definition) })),
    { replaced: [preview.oid] },
  );
  const [misfit] = await finishSwap(connection, await settle(connection, repointed, []));
  if (misfit) throw misfitError(misfit);
  return swapped;
}
