// One way for rows to arrive, and what the planners of those share.
import { isMicrobatch } from "../../manifest/node.ts";
import type { Taken } from "../../report/explain-replay.ts";
import type { Replayed } from "../types.ts";
import type { Version } from "../workbench.ts";
import type { Order } from "./orders.ts";
import type { Time } from "./profile.ts";
import type { Slice } from "./slices.ts";
import type { Filter } from "./timing.ts";

/** How late a real row came or changed, and the cuts that put a run just before that. */
export type Delay = { readonly seconds: number; readonly cuts: readonly number[] };

export type Scenario = Pick<Replayed, "arrival" | "delay" | "isReal" | "isOptional" | "isDoubtful"> & {
  readonly input?: Slice;
  /** The times of `input` that the table may hold out of date. */
  readonly harmless?: readonly Time[];
  /** What it takes `input`'s columns for. */
  readonly taken?: Pick<Taken, "arrival" | "stamp" | "changing">;
  /** A query for each slice that has other rows here. */
  readonly changed: ReadonlyMap<Slice, string>;
  /** The moment of the first build, and then of each run. */
  readonly cuts: readonly number[];
  /** Where those show the longest delay in the rows: shorter ones, the longest first. */
  readonly shorter?: (() => Promise<Delay[]>) | undefined;
};

/** `hasBase` if production's code loads its table in runs too. */
export type Replaying = Order & { readonly version: Version; readonly filter: Filter; readonly hasBase: boolean };

export const [hour, day] = [3600, 86_400];

/** Undefined unless the query gives a row with no NULL in it. */
export async function moments({ version }: Replaying, select: string): Promise<number[] | undefined> {
  const row = await version.bench.numbers(select);
  return row.length > 0 && row.every(Number.isFinite) ? row : undefined;
}

/** SQL that is true of a moment that a replay can go back to. Of a microbatch model it builds only the last batches. */
export function isWithinBatches({ version }: Replaying, moment: string, last: string): string {
  return isMicrobatch(version.node) ? `${moment} > ${last} - ${7 * day}` : "1 = 1";
}
