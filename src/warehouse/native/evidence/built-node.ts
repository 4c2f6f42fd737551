import { randomUUID } from "node:crypto";
import type { Node } from "../../../manifest/types.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { buildNode, writtenAtOnce } from "../build-node.ts";
import type { HookPolicy } from "../hooks.ts";
import type { Mode, NodeBuild } from "../node-build.ts";

/** A node as the pull request has it, or as production does, with the relation that it built in this transaction. */
export type BuiltNode = {
  readonly build: NodeBuild;
  readonly node: Node;
  readonly table: RelationName;
  readonly hooks: HookPolicy;
  /** Absent for a view. */
  readonly rows: number | undefined;
};

/** A node's rows on a first build, wherever they are. */
export type Rebuilt = Pick<BuiltNode, "build" | "node" | "table">;

export const temporary = (name: string): RelationName => ({ schema: "pg_temp", name: `slim_ci_${name}` });

/** An incremental run against the node's table, hooks and all. */
export async function runAgain({ build, node, table, hooks }: BuiltNode, mode: Mode): Promise<void> {
  await buildNode(build, node, { at: table, table: writtenAtOnce(table), hooks }, mode);
}

/** Another `invocation_id`, and a later `run_started_at`. */
export function anotherRun({ execution: { invocation } }: NodeBuild, laterMs = 1): Mode {
  return {
    invocation: { ...invocation, id: randomUUID(), startedAt: new Date(invocation.startedAt.getTime() + laterMs) },
  };
}
