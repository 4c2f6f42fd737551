// Counts how a table differs from a rebuild: by key where there is one, and otherwise by whole rows.
import type { RelationName } from "../../../postgres/names.ts";
import type { Difference } from "../../../report/explain-replay.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { differenceOf, isSame, replayMeasures, type Tallied } from "../../loading/difference.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import { diffByKey } from "../evidence/compare-rows.ts";
import { named, sharedColumns, tallyRows, without } from "../evidence/rows.ts";

/** `start` is `replayed` as it was before any row arrived. */
export type Tables = Readonly<Record<"start" | "replayed" | "rebuilt", RelationName>>;

export async function compare(
  built: BuiltNode,
  { start, replayed, rebuilt }: Tables,
  ignored: readonly string[],
): Promise<Difference> {
  const { connection } = built.build;
  const columns = without(await sharedColumns(connection, [rebuilt, replayed, start]), ignored);
  const tally = (by: typeof columns): Promise<Tallied> =>
    tallyRows(connection, { start, replayed, rebuilt }, by, replayMeasures);
  const rows = await tally(columns);
  const names = keyColumns(built.node) ?? [];
  const key = named(columns, names);
  if (isSame(differenceOf(rows)) || !key) return differenceOf(rows);
  const byKey = await diffByKey(connection, { before: rebuilt, after: replayed }, key, without(columns, names));
  return differenceOf(rows, await tally(key), byKey);
}
