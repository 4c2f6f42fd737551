// How a table that rows were replayed into differs from a rebuild: by key where there is one, and else by whole rows.
import type { Difference } from "../../report/explain-replay.ts";
import type { RowDiff } from "../../report/types.ts";
import { isFaulty, type Tally } from "../evidence.ts";

export type Tallied = Omit<Difference, "wrong" | "columns">;

/** `start` is `replayed` as it was before any row arrived. */
export function replayMeasures({
  count,
  lacking,
}: Tally<"start" | "replayed" | "rebuilt">): Record<keyof Tallied, string> {
  return {
    rows: count("rebuilt"),
    arrived: lacking("rebuilt", "start"),
    missing: lacking("rebuilt", "replayed"),
    extra: `case when ${count("rebuilt")} = 0 then ${lacking("replayed", "rebuilt")} else 0 end`,
    repeated: `case when ${count("rebuilt")} > 0 then ${lacking("replayed", "rebuilt")} else 0 end`,
  };
}

export const isSame = (difference: Difference): boolean => !isFaulty({ difference });

/** From the tallies of whole rows and of keys. `byKey` is absent if the key repeats. */
export function differenceOf(
  rows: Tallied,
  keys?: Tallied,
  byKey?: Pick<RowDiff, "changed" | "changedByColumn">,
): Difference {
  const of = ({ rows: count, missing, extra, repeated }: Tallied): Difference => ({
    ...{ rows: count, arrived: rows.arrived, missing, extra, repeated },
    ...{ wrong: 0, columns: [] },
  });
  if (!keys || isSame(of(rows))) return of(rows);
  if (!byKey) return of(isSame(of(keys)) ? rows : keys);
  return { ...of(keys), wrong: byKey.changed ?? 0, columns: byKey.changedByColumn ?? [] };
}
