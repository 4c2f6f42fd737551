// The one way to build a node. A build in place, a check and a deploy differ only in the destination.

import { isIncremental } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { qualified, type RelationName, shortHash } from "../../postgres/names.ts";
import { foreignKeysOf } from "./contract.ts";
import { persistDocs, persistsDocs } from "./docs.ts";
import { applyGrants, hasGrants } from "./grants.ts";
import type { HookPolicy } from "./hooks.ts";
import { createIndexes } from "./indexes.ts";
import { materializationOf } from "./materializations/index.ts";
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

export type Destination = {
  /** A free name, for a relation that is made anew. */
  readonly at: RelationName;
  /** What the model's `this` means: the relation that it has been so far, if that is not `at`. */
  readonly self?: RelationName | undefined;
  readonly table?: KeptTable | undefined;
  readonly hooks: HookPolicy;
  /** For tables that nobody would miss after a crash, which saves writing them twice. */
  readonly disposable?: boolean | undefined;
  /** Moves a new relation to `self` before its post-hooks. */
  readonly putInPlace?: (() => Promise<void>) | undefined;
};

/** `rows` is absent for a view. */
export type Built = { readonly rows: number | undefined; readonly isNew: boolean };

export function buildNode(build: NodeBuild, node: Node, destination: Destination, given: Mode = {}): Promise<Built> {
  const { at, self = at, table, hooks, disposable, putInPlace } = destination;
  const materialization = materializationOf(node);
  const mode = { ...given, isBuild: true, incremental: table !== undefined && isIncremental(node) };
  return build.isolated(async () => {
    await hooks.runHooks(build, node, "pre-hook", self, mode);

    const batch =
      table && (await materialization.prepare?.(build, node, { self, table: table.relation, at: table.batchAt, mode }));
    const rows = batch ? batch.rows : await materialization.create(build, node, { at, self, mode, disposable });
    if (table && batch) await addTo(build, node, { ...destination, table, self }, batch);
    else if (rows !== undefined) await completeTable(build, node, destination, rows);
    if (!batch) await putInPlace?.();

    const built = batch || putInPlace ? self : at;
    const describe = ({ connection }: NodeBuild, relation: RelationName): Promise<void> =>
      persistDocs(connection, node, relation);
    if (hasGrants(node)) await hooks.finish(build, built, (final, relation) => applyGrants(final, node, relation));
    if (persistsDocs(node)) await (batch ? hooks.finish(build, built, describe) : describe(build, built));
    await hooks.runHooks(build, node, "post-hook", built, mode);
    return { rows, isNew: !batch };
  });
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
      await build.connection.script([`drop table ${qualified(batchAt)}`]);
    },
  };
}

/** Postgres takes a rename only as a statement of its own. */
export function alterStatements({ alterations }: Batch, table: RelationName): string[] {
  const renames = alterations.filter(({ renamesTo }) => renamesTo).map(({ sql }) => sql);
  const others = alterations.filter(({ renamesTo }) => !renamesTo).map(({ sql }) => sql);
  return [...renames, others.join(", ")].filter(Boolean).map((actions) => `alter table ${qualified(table)} ${actions}`);
}
