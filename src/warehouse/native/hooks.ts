import { type HookPhase, onRunHooks, type RunPhase, relationOf } from "../../manifest/node.ts";
import type { Hook, Node } from "../../manifest/types.ts";
import { hasSqlState, sqlState } from "../../postgres/errors.ts";
import type { RelationName } from "../../postgres/names.ts";
import { outsideTransaction } from "../../postgres/transaction.ts";
import type { Result } from "../../report/events.ts";
import type { ForeignKey } from "./contract.ts";
import { reportFault } from "./execution.ts";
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
export type RunSummary = { readonly schemas: readonly string[]; readonly results?: ReadonlyMap<string, Result> };

export async function runOnRunHook(build: NodeBuild, hook: Node, { schemas, results }: RunSummary): Promise<void> {
  const { compiler, manifest, journal } = build.execution;
  const shown = [...(results ?? [])]
    .filter(([id]) => manifest.nodes[id]?.config.materialized !== "ephemeral")
    .map(([id, result]) => journal.outcomeOf(id, manifest.nodes[id], result));
  await build.runScript(await compiler.renderRunHook(hook, build.scope(relationOf(hook)), { schemas, results: shown }));
}

/** Runs on-run hooks as dbt does, each statement committing by itself, up to the first that fails. False if one did. */
export async function runOnRunHooks(
  build: NodeBuild,
  phase: RunPhase,
  summary: RunSummary,
  except: readonly string[] = [],
): Promise<boolean> {
  for (const hook of onRunHooks(build.execution.manifest, phase).filter(
    ({ unique_id }) => !except.includes(unique_id),
  )) {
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
