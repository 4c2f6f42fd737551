// One way for rows to arrive, and what the planners of those share.
import type { Arrival } from "../../report/explain-replay.ts";
import type { Version } from "../workbench.ts";
import type { Slice } from "./slices.ts";
import type { Timing } from "./timing.ts";

export type Scenario = {
  readonly arrival: Arrival;
  readonly input?: Slice;
  /** Whether the model never set out to handle this, so that it counts only if production's code does. */
  readonly isOptional?: boolean;
  /** A query for each slice that has other rows here. */
  readonly changed: ReadonlyMap<Slice, string>;
  /** The moment of the first build, and then of each run. */
  readonly cuts: readonly number[];
};

export type Replaying = { readonly version: Version; readonly timing: Timing; readonly slices: readonly Slice[] };

export const [hour, day] = [3600, 86_400];

/** Undefined unless the query gives a row with no NULL in it. */
export async function moments({ version }: Replaying, select: string): Promise<number[] | undefined> {
  const row = await version.bench.numbers(select);
  return row.length > 0 && row.every(Number.isFinite) ? row : undefined;
}
