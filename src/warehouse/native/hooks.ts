import type { Hook, Manifest, Node } from "../../manifest/types.ts";
import { hasSqlState, sqlState } from "../../postgres/errors.ts";
import type { RelationName } from "../../postgres/names.ts";
import type { Mode, Session } from "./node-build.ts";
import { relationOf } from "./relations.ts";

export type HookPhase = "pre-hook" | "post-hook";
export type RunPhase = "on-run-start" | "on-run-end";

export function hooksOf(node: Node, phase: HookPhase): readonly Hook[] {
  return node.config[phase] ?? [];
}

/** In dbt's order: packages by name, then the root project. */
export function runHooksOf({ nodes, metadata }: Manifest, phase: RunPhase): Node[] {
  const isRoot = (node: Node): number => Number(node.package_name === metadata.project_name);
  return Object.values(nodes)
    .filter(({ resource_type, tags }) => resource_type === "operation" && tags.includes(phase))
    .sort(
      (left, right) =>
        isRoot(left) - isRoot(right) ||
        left.package_name.localeCompare(right.package_name, "en") ||
        (left.index ?? 0) - (right.index ?? 0),
    );
}

export function renderHook(session: Session, node: Node, hook: Hook, self: RelationName, mode?: Mode): Promise<string> {
  return session.job.compiler.render(node, hook.sql, session.scope(self, mode));
}

export async function runHook(
  session: Session,
  node: Node,
  hook: Hook,
  self: RelationName,
  mode?: Mode,
): Promise<void> {
  await session.runScript(await renderHook(session, node, hook, self, mode));
}

/** `schemas` are those that the run builds in. */
export async function runRunHook(session: Session, hook: Node, schemas: readonly string[]): Promise<void> {
  const { compiler, outcomes } = session.job;
  const results = hook.tags.includes("on-run-end")
    ? outcomes.nodes
        .filter(({ materialized }) => materialized !== "ephemeral")
        .map(({ id, status = "skipped", seconds = 0, rows }) => ({ id, status, seconds, rows }))
    : [];
  await session.runScript(await compiler.renderRunHook(hook, session.scope(relationOf(hook)), { schemas, results }));
}

/** Such as `vacuum`, `create index concurrently`, or a procedure that commits. */
export function needsNoTransaction(error: unknown): boolean {
  return hasSqlState(error, sqlState.activeTransaction, sqlState.invalidTransactionTermination);
}
