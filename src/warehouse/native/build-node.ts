// The one way to build a node. A build in place, a check and a deploy differ only in the destination.

import { type HookPhase, isIncremental } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { findRelation, kindKeyword, type Relation } from "../../postgres/catalog.ts";
import { qualified, type RelationName, shortHash } from "../../postgres/names.ts";
import { createDisposable } from "../../postgres/unlogged.ts";
import { foreignKeysOf } from "./contract.ts";
import { persistDocs, persistsDocs } from "./docs.ts";
import { applyGrants, hasGrants } from "./grants.ts";
import type { HookPolicy } from "./hooks.ts";
import { createIndexes } from "./indexes.ts";
import { type Materializing, ownMaterialization, runOwn, runsHooks } from "./materializations/custom.ts";
import { keepsTable, materializationOf } from "./materializations/index.ts";
import { batchesOf } from "./materializations/microbatch.ts";
import type { Batch } from "./materializations/types.ts";
import type { Mode, NodeBuild } from "./node-build.ts";
import { missingDeclarations, missingForeignKeys } from "./staging/declared-schema.ts";

/** A table that a node adds to. */
export interface KeptTable {
  /** Where its rows are to be read now. */
  readonly relation: RelationName;
  /** A free name, for the batch. */
  readonly batchAt: RelationName;
  apply(build: NodeBuild, batch: Batch): Promise<void>;
  /** Whether it also gets the indexes and constraints that were declared after it was made, which dbt leaves out. */
  readonly followsDeclarations?: boolean;
}

export type Place = {
  /** A free name, for a relation that is made anew. */
  readonly at: RelationName;
  /** What the model's `this` means: the relation that it has been so far, if that is not `at`. */
  readonly self?: RelationName | undefined;
  readonly table?: KeptTable | undefined;
  /** Moves a new relation to `self` before its post-hooks. */
  readonly putInPlace?: (() => Promise<void>) | undefined;
};

export type Destination = Place & {
  readonly hooks: HookPolicy & Partial<Materializing>;
  /** For tables that nobody would miss after a crash, which saves writing them twice. */
  readonly disposable?: boolean | undefined;
  /** Where one of dbt's materializations builds, when the project's own calls it. By default it drops what it finds. */
  readonly placeFor?: (node: Node, existing: Relation | undefined) => Place;
  /** Whether what hooks have set, and their temporary tables, are left for the caller to forget. */
  readonly keepsSession?: boolean;
};

/** `rows` is absent for a view. */
export type Built = { readonly rows: number | undefined; readonly isNew: boolean };

export function buildNode(build: NodeBuild, node: Node, destination: Destination, given: Mode = {}): Promise<Built> {
  const { at, self = at, table, hooks, putInPlace } = destination;
  const mode = { ...given, isBuild: true, incremental: table !== undefined && isIncremental(node) };
  const macro = ownMaterialization(build.execution, node);
  const runHooks = async (phase: HookPhase, relation: RelationName): Promise<void> => {
    if (macro && !runsHooks(build.execution, macro, phase)) return;
    // As in dbt, pre-hooks belong to the first batch, and post-hooks to the last.
    const batch = batchesOf(build.execution, node, mode, table === undefined).at(phase === "pre-hook" ? 0 : -1);
    await hooks.runHooks(build, node, phase, relation, { ...mode, batch });
  };
  const run = async (): Promise<Built> => {
    await runHooks("pre-hook", self);
    const { rows, isNew, wanted } = await (macro
      ? materializeOwn(build, node, destination, { macro, mode })
      : materialize(build, node, destination, mode));
    if (isNew || macro) await putInPlace?.();

    const built = !isNew || putInPlace ? self : at;
    const describe = ({ connection }: NodeBuild, relation: RelationName): Promise<void> =>
      persistDocs(connection, node, relation);
    if (hasGrants(node) && wanted?.has("grants") !== false)
      await hooks.finish(build, built, (final, relation) => applyGrants(final, node, relation));
    if (persistsDocs(node) && wanted?.has("docs") !== false)
      await (isNew ? describe(build, built) : hooks.finish(build, built, describe));
    await runHooks("post-hook", built);
    return { rows, isNew };
  };
  return destination.keepsSession ? run() : build.isolated(run);
}

/** `wanted` is set where a project's own materialization decides what else is done. */
type Materialized = Built & { readonly wanted?: ReadonlySet<string> };

async function materialize(build: NodeBuild, node: Node, destination: Destination, mode: Mode): Promise<Materialized> {
  const { at, self = at, table, disposable } = destination;
  const materialization = materializationOf(node);
  const batch =
    table && (await materialization.prepare?.(build, node, { self, table: table.relation, at: table.batchAt, mode }));
  const rows = batch ? batch.rows : await materialization.create(build, node, { at, self, mode, disposable });
  if (table && batch) await addTo(build, node, { ...destination, table, self }, batch);
  else if (rows !== undefined) await completeTable(build, node, destination, rows);
  return { rows, isNew: !batch };
}

/** On a kept table, the whole macro is one batch, which may do anything to it. */
async function materializeOwn(
  build: NodeBuild,
  node: Node,
  { at, table, hooks, placeFor }: Destination,
  { macro, mode }: { macro: string; mode: Mode },
): Promise<Materialized> {
  const { connection } = build;
  const runAt = (own: RelationName): ReturnType<typeof runOwn> => {
    const builtIn = async (using: NodeBuild, materialized: string): Promise<void> => {
      const plain = { ...node, config: { ...node.config, materialized } };
      const existing = await findRelation(connection, own);
      const isKept: boolean = keepsTable(plain, existing, mode.fullRefresh ?? false);
      if (existing && !isKept && !placeFor)
        await using.runScript(`drop ${kindKeyword[existing.kind]} ${qualified(own)} cascade`);
      const place = placeFor?.(plain, existing) ?? { at: own, table: isKept ? writtenAtOnce(own) : undefined };
      const incremental = isKept && isIncremental(plain);
      if ((await materialize(using, plain, { ...place, hooks }, { ...mode, incremental })).isNew)
        await place.putInPlace?.();
    };
    return runOwn(build, node, {
      macro,
      at: own,
      mode,
      builtIn,
      policy: hooks.materialize && (hooks as Materializing),
    });
  };
  if (!table) return { ...(await runAt(at)), isNew: true };
  if (table.batchAt.schema !== "pg_temp")
    await connection.query(`${createDisposable(connection, table.batchAt)} (like ${qualified(table.relation)})`);
  let done: Awaited<ReturnType<typeof runOwn>> | undefined;
  const apply: Batch["apply"] = async (_, into) => {
    done = await runAt(into);
  };
  await table.apply(build, { rows: 0, alterations: [], columns: [], touches: undefined, updates: true, apply });
  return { rows: done?.rows, wanted: done?.wanted ?? new Set(), isNew: false };
}

async function addTo(
  build: NodeBuild,
  node: Node,
  { table, self, hooks }: Destination & { table: KeptTable; self: RelationName },
  batch: Batch,
): Promise<void> {
  await table.apply(build, batch);
  if (!table.followsDeclarations) return;
  for (const sql of await missingDeclarations(build, node, self, [self, table.batchAt])) await build.runScript(sql);
  for (const key of await missingForeignKeys(build, node, self)) await hooks.addForeignKey(build, table.relation, key);
}

async function completeTable(
  build: NodeBuild,
  node: Node,
  { at, hooks, disposable = false }: Destination,
  rows: number,
): Promise<void> {
  await createIndexes(build, node, at);
  for (const key of await foreignKeysOf(build, node, at)) await hooks.addForeignKey(build, at, key);
  await build.analyzeIfLarge(at, rows, { isRough: disposable });
}

/** A table that takes its batch at once. `alter` is for one that views may read. */
export function writtenAtOnce(relation: RelationName, alter?: (batch: Batch, sql: string) => Promise<void>): KeptTable {
  const batchAt = { schema: "pg_temp", name: `slim_ci_batch_${shortHash(qualified(relation))}` };
  return {
    relation,
    batchAt,
    async apply(build, batch) {
      for (const sql of alterStatements(batch, relation))
        await (alter ? alter(batch, sql) : build.connection.query(sql));
      await batch.apply(build, relation);
      await build.connection.defer([`drop table if exists ${qualified(batchAt)}`]);
    },
  };
}

/** Postgres takes a rename only as a statement of its own. */
export function alterStatements({ alterations }: Batch, table: RelationName): string[] {
  const renames = alterations.filter(({ renamesTo }) => renamesTo).map(({ sql }) => sql);
  const others = alterations.filter(({ renamesTo }) => !renamesTo).map(({ sql }) => sql);
  return [...renames, others.join(", ")].filter(Boolean).map((actions) => `alter table ${qualified(table)} ${actions}`);
}
