import { type HookPhase, onRunHooks, type RunPhase, relationOf } from "../../manifest/node.ts";
import type { Hook, Node } from "../../manifest/types.ts";
import { hasSqlState, sqlState } from "../../postgres/errors.ts";
import type { RelationName } from "../../postgres/names.ts";
import { outsideTransaction } from "../../postgres/transaction.ts";
import type { Result } from "../../report/events.ts";
import type { ForeignKey } from "./contract.ts";
import { type Execution, reportFault } from "./execution.ts";
import type { Mode, NodeBuild } from "./node-build.ts";

/** Work on a relation that has its final name. */
export type Finishing = (build: NodeBuild, relation: RelationName) => Promise<unknown>;

/** When a node's hooks run, and all else that reaches beyond its relation: at once, under a guard, or at promotion. */
export interface HookPolicy {
  runHooks(build: NodeBuild, node: Node, phase: HookPhase, self: RelationName, mode: Mode): Promise<void>;
  finish(build: NodeBuild, at: RelationName, work: Finishing): Promise<unknown>;
  /** A foreign key also changes the table that it references. */
  addForeignKey(build: NodeBuild, at: RelationName, key: ForeignKey): Promise<unknown>;
}

export async function runHook(
  build: NodeBuild,
  node: Node,
  hook: Hook,
  self: RelationName,
  mode?: Mode,
): Promise<void> {
  await build.runScript(await build.execution.compiler.render(node, hook.sql, build.scope(self, mode)));
}

/** What on-run hooks are told: the schemas that the run builds in, and what became of its steps. */
export type RunSummary = {
  readonly schemas: readonly string[];
  readonly results?: ReadonlyMap<string, Result>;
  /** Where a result comes from, if that may be another version of the project than the hook's. */
  readonly ranIn?: (id: string) => Execution;
};

export async function runOnRunHook(
  build: NodeBuild,
  hook: Node,
  { schemas, results, ranIn }: RunSummary,
): Promise<void> {
  const { compiler } = build.execution;
  const shown = [...(results ?? [])].flatMap(([id, result]) => {
    const { manifest, journal } = ranIn?.(id) ?? build.execution;
    const node = manifest.nodes[id];
    if (node?.config.materialized === "ephemeral") return [];
    return { ...journal.outcomeOf(id, node, result), node: node ?? manifest.unit_tests[id] };
  });
  await build.runScript(await compiler.renderRunHook(hook, build.scope(relationOf(hook)), { schemas, results: shown }));
}

/** Runs on-run hooks as dbt does, each statement committing by itself, up to the first that fails. False if one did. */
export async function runOnRunHooks(build: NodeBuild, phase: RunPhase, summary: RunSummary): Promise<boolean> {
  for (const hook of onRunHooks(build.execution.manifest, phase)) {
    const started = performance.now();
    try {
      await outsideTransaction(build.connection, () => runOnRunHook(build, hook, summary));
      const seconds = (performance.now() - started) / 1000;
      build.execution.emit({ kind: "result", id: hook.unique_id, result: { status: "success", seconds } });
    } catch (error) {
      reportFault(build.execution, hook.unique_id, error);
      return false;
    }
  }
  return true;
}

/** Such as `vacuum`, `create index concurrently`, or a procedure that commits. */
export function needsNoTransaction(error: unknown): boolean {
  return hasSqlState(error, sqlState.activeTransaction, sqlState.invalidTransactionTermination);
}
