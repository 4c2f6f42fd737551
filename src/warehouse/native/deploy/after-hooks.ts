// Hooks that run once a replacement has its name. Under dbt they would find a bare table, and here it already has the
// indexes and keys of its predecessor, some of which those very hooks had made.

import { buildOrder } from "../../../plan/order.ts";
import { findRelation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { dropSql, type IndexOrKey, indexesAndKeysOf, isTwin } from "../../../postgres/hand-made.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { inTransaction, outsideTransaction, withSavepoint } from "../../../postgres/transaction.ts";
import { findAll } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import type { Execution } from "../execution.ts";
import { type RunSummary, runOnRunHooks } from "../hooks.ts";
import { NodeBuild, noResult } from "../node-build.ts";
import { asInManifest } from "../relations.ts";
import { runSchedule } from "../schedule.ts";
import { restoreCascadedViews } from "./cascade-watch.ts";
import type { StagedNode } from "./stager.ts";

/** A table, and what it got from the one that it replaced. */
export type Replaced = { readonly final: RelationName; readonly indexesAndKeys: readonly IndexOrKey[] };

export function replacedBy(nodes: readonly StagedNode[]): Replaced[] {
  return nodes.flatMap(({ move, indexesAndKeys }) =>
    move && indexesAndKeys ? { final: move.final, indexesAndKeys } : [],
  );
}

/** Runs what could not be part of the promotion, such as a `vacuum`. */
export async function runAfterCommit(
  execution: Execution,
  nodes: readonly StagedNode[],
  onFailure: (id: string, error: unknown) => void,
): Promise<void> {
  const waiting = nodes.flatMap(({ node, deferred }) => {
    const steps = deferred.filter(({ moment }) => moment === "after-commit");
    return steps.length > 0 ? [[node.unique_id, steps] as const] : [];
  });
  const stepsOf = new Map(waiting);
  const run = async (id: string): Promise<boolean> => {
    await outsideOfNodes(execution, replacedBy(nodes), async (build) => {
      for (const step of stepsOf.get(id) ?? []) await outsideTransaction(build.connection, () => step.run(build));
    }).catch((error) => onFailure(id, error));
    return true;
  };
  const { plan, threads } = execution;
  const prerequisites = buildOrder(plan.graph, [...stepsOf.keys()]);
  await runSchedule({ prerequisites, tasks: new Set(stepsOf.keys()), threads, failFast: false, skip: () => {}, run });
}

/** False if one failed. */
export async function runEndHooks(
  execution: Execution,
  summary: RunSummary,
  replaced: readonly Replaced[],
): Promise<boolean> {
  const hasEnded = await outsideOfNodes(execution, replaced, (build) => runOnRunHooks(build, "on-run-end", summary));
  await execution.pool.use((connection) => dropDuplicateIndexes(connection, replaced));
  return hasEnded;
}

function outsideOfNodes<Value>(
  execution: Execution,
  replaced: readonly Replaced[],
  work: (build: NodeBuild) => Promise<Value>,
): Promise<Value> {
  return execution.pool.use((connection) =>
    restoreCascadedViews(
      yieldingAccessories(new NodeBuild(execution, connection, asInManifest), replaced, false),
      { isInTransaction: false },
      work,
    ),
  );
}

/**
 * Before a hook makes an index or a key, drops the one of that name that was carried over from the old table. If a
 * foreign key needs that one, it stays and the hook's statement is left out.
 */
export function yieldingAccessories(
  build: NodeBuild,
  replaced: readonly Replaced[],
  isInTransaction = true,
): NodeBuild {
  const { connection } = build;
  const yielded = new Set<IndexOrKey>();
  return build.with({
    async gate(statement, origin) {
      const made = origin === "script" ? namesMadeBy(statement) : [];
      const kept = replaced
        .filter(({ final }) => made.length > 0 && statement.targets.some(({ name }) => name === final.name))
        .flatMap(({ final, indexesAndKeys }) => indexesAndKeys.map((accessory) => ({ accessory, table: final })));
      for (const each of kept.filter(({ accessory }) => !yielded.has(accessory))) {
        const { accessory, table } = each;
        if (
          !made.includes(accessory.name) &&
          !(made.includes(primaryKey) && accessory.definition.startsWith(primaryKey))
        )
          continue;
        const drop = (): Promise<unknown> => connection.query(dropSql({ ...accessory, schema: table.schema }, table));
        if (!(await (isInTransaction ? withSavepoint(connection, drop) : drop()).catch(ignoreFault))) return noResult;
        yielded.add(accessory);
      }
      return build.gate(statement, origin);
    },
  });
}

/** An index that a hook makes under a new name each time would otherwise pile up. */
async function dropDuplicateIndexes(connection: Connection, replaced: readonly Replaced[]): Promise<void> {
  for (const { final, indexesAndKeys } of replaced) {
    const table = indexesAndKeys.length > 0 ? await findRelation(connection, final) : undefined;
    if (!table) continue;
    await inTransaction(connection, async () => {
      const present = await indexesAndKeysOf(connection, [table.oid]);
      const isKept = ({ name }: { name: string }): boolean => indexesAndKeys.some((each) => each.name === name);
      const twins = present.filter(
        (each) => isKept(each) && present.some((other) => !isKept(other) && isTwin(each, other)),
      );
      await connection.script(["set local lock_timeout = '250ms'", ...twins.map((twin) => dropSql(twin, table))]);
    }).catch(ignoreFault);
  }
}

const primaryKey = "PRIMARY KEY";

function namesMadeBy({ tree }: Statement): string[] {
  const indexes = findAll(tree, "IndexStmt").flatMap(({ idxname, if_not_exists }) =>
    if_not_exists ? [] : (idxname ?? []),
  );
  const constraints = findAll(tree, "Constraint").flatMap(({ conname, contype }) =>
    [conname ?? [], contype === "CONSTR_PRIMARY" ? primaryKey : []].flat(),
  );
  return [...indexes, ...constraints];
}
