import { randomUUID } from "node:crypto";
import type { Node } from "../../../manifest/types.ts";
import type { RelationName } from "../../../postgres/names.ts";
import type { GuardedHooks } from "../branch/guarded-hooks.ts";
import { runIncrement } from "../materializations/incremental.ts";
import type { Mode, Session } from "../node-build.ts";

/** A node as the pull request has it, or as production does, with the table that it built in this transaction. */
export type Version = {
  readonly session: Session;
  readonly node: Node;
  readonly table: RelationName;
  readonly hooks: GuardedHooks;
};

export const temporary = (name: string): RelationName => ({ schema: "pg_temp", name: `slim_ci_${name}` });

export const number = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** An incremental run against `table`, hooks and all. */
export async function runOn(
  { session, node, hooks }: Omit<Version, "table">,
  table: RelationName,
  mode: Mode = {},
): Promise<number> {
  const hookMode = { ...mode, incremental: node.resource_type === "model" };
  await hooks.runAll(session, node, "pre-hook", table, hookMode);
  const rows = await runIncrement(session, node, { table, mode });
  await hooks.runAll(session, node, "post-hook", table, hookMode);
  return rows;
}

/** Another `invocation_id`, and a later `run_started_at`. */
export function anotherRun({ job: { invocation } }: Session, laterMs = 1): Mode {
  return {
    invocation: { ...invocation, id: randomUUID(), startedAt: new Date(invocation.startedAt.getTime() + laterMs) },
  };
}
