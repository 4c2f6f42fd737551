// One way for rows to arrive, and what the planners of those share.
import type { Connection } from "../../../postgres/connection.ts";
import type { Arrival } from "../../../report/explain-replay.ts";
import type { Timing } from "../../loading/timing.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import type { Slice } from "./slices.ts";

export type Scenario = {
  readonly arrival: Arrival;
  readonly input?: Slice;
  /** Whether the model never set out to handle this, so that it counts only if production's code does. */
  readonly isOptional?: boolean;
  /** Statements that change the slices' rows. */
  readonly setup: readonly string[];
  /** The moment of the first build, and then of each run. */
  readonly cuts: readonly string[];
};

export type Setting = { readonly built: BuiltNode; readonly timing: Timing; readonly slices: readonly Slice[] };

export const [hour, day] = [3600, 86_400];

export async function firstRow(connection: Connection, sql: string): Promise<readonly (string | null)[]> {
  return (await connection.query(sql)).rows[0] ?? [];
}
