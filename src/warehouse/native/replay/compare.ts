// Counts how a table differs from a rebuild: by key where there is one, and otherwise by whole rows.
import type { RelationName } from "../../../postgres/names.ts";
import type { Difference } from "../../../report/explain-replay.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { isFaulty } from "../../evidence.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import { diffByKey } from "../evidence/compare-rows.ts";
import { sharedColumns, tallyRows, without } from "../evidence/rows.ts";

/** `start` is `replayed` as it was before any row arrived. */
export type Tables = Readonly<Record<"start" | "replayed" | "rebuilt", RelationName>>;

export const isSame = (difference: Difference): boolean => !isFaulty({ difference });

export async function compare(
  built: BuiltNode,
  { start, replayed, rebuilt }: Tables,
  ignored: readonly string[],
): Promise<Difference> {
  const { connection } = built.build;
  const columns = without(await sharedColumns(connection, [rebuilt, replayed, start]), ignored);
  const tally = (by: typeof columns): Promise<Omit<Difference, "wrong" | "columns">> =>
    tallyRows(connection, { start, replayed, rebuilt }, by, ({ count, lacking }) => ({
      rows: count("rebuilt"),
      arrived: lacking("rebuilt", "start"),
      missing: lacking("rebuilt", "replayed"),
      extra: `case when ${count("rebuilt")} = 0 then ${lacking("replayed", "rebuilt")} else 0 end`,
      repeated: `case when ${count("rebuilt")} > 0 then ${lacking("replayed", "rebuilt")} else 0 end`,
    }));
  const whole = { ...(await tally(columns)), wrong: 0, columns: [] };
  const names = keyColumns(built.node) ?? [];
  const key = columns.filter(({ name }) => names.includes(name));
  if (isSame(whole) || key.length === 0 || key.length < names.length) return whole;
  const byKey = await diffByKey(connection, { before: rebuilt, after: replayed }, key, without(columns, names));
  const keys = await tally(key);
  if (!byKey) return isSame({ ...whole, ...keys }) ? whole : { ...whole, ...keys, arrived: whole.arrived };
  return { ...keys, arrived: whole.arrived, wrong: byKey.changed ?? 0, columns: byKey.changedByColumn ?? [] };
}
