import { randomUUID } from "node:crypto";
import type { Node } from "../../manifest/types.ts";
import type { RelationName } from "../../postgres/names.ts";
import type { HookPolicy } from "./hooks.ts";
import type { Mode, NodeBuild } from "./node-build.ts";

/** A node as the pull request has it, or as production does, with the relation that it built in this transaction. */
export type BuiltNode = {
  readonly build: NodeBuild;
  readonly node: Node;
  readonly table: RelationName;
  readonly hooks: HookPolicy;
  /** Absent for a view. */
  readonly rows: number | undefined;
};

export const temporary = (name: string): RelationName => ({ schema: "pg_temp", name: `slim_ci_${name}` });

/** Another `invocation_id`, and a later `run_started_at`. */
export function anotherRun({ execution: { invocation } }: NodeBuild, laterMs = 1): Mode {
  return {
    invocation: { ...invocation, id: randomUUID(), startedAt: new Date(invocation.startedAt.getTime() + laterMs) },
  };
}
