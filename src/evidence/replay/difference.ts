// How a table that rows were replayed into differs from a rebuild: by key where there is one, and else by whole rows.
import type { Difference } from "../../report/explain-replay.ts";
import { keyColumns } from "../../sql/keys.ts";
import { diffByKey } from "../compare/by-key.ts";
import { type ComparableColumn, commonColumns, named, without } from "../compare/columns.ts";
import { tallyRows } from "../compare/tally.ts";
import { isFaulty } from "../types.ts";
import type { Table, Version } from "../workbench.ts";

/** `start` is `replayed` as it was before any row arrived. */
export type Tables = Readonly<Record<"start" | "replayed" | "rebuilt", Table>>;

export const isSame = (difference: Difference): boolean => !isFaulty({ difference });

export async function compare(
  { bench, node }: Version,
  tables: Tables,
  ignored: readonly string[],
): Promise<Difference> {
  const { start, replayed, rebuilt } = tables;
  const columns = without(commonColumns(bench, [rebuilt, replayed, start]), ignored);
  const tally = async (by: readonly ComparableColumn[]): Promise<Difference> => ({
    ...(await tallyRows(bench, tables, by, ({ count, lacking }) => ({
      rows: count("rebuilt"),
      arrived: lacking("rebuilt", "start"),
      missing: lacking("rebuilt", "replayed"),
      extra: `case when ${count("rebuilt")} = 0 then ${lacking("replayed", "rebuilt")} else 0 end`,
      repeated: `case when ${count("rebuilt")} > 0 then ${lacking("replayed", "rebuilt")} else 0 end`,
    }))),
    ...{ wrong: 0, columns: [] },
  });
  const whole = await tally(columns);
  const names = keyColumns(node) ?? [];
  const key = named(columns, names);
  if (isSame(whole) || !key) return whole;
  const keys = { ...(await tally(key)), arrived: whole.arrived };
  const byKey = await diffByKey(bench, { before: rebuilt, after: replayed }, key, without(columns, names));
  if (!byKey) return isSame(keys) ? whole : keys;
  return { ...keys, wrong: byKey.changed ?? 0, columns: byKey.changedByColumn ?? [] };
}
