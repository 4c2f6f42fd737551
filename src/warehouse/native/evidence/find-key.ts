// Matches the rows of two versions of a table that declares no key.
import { columnsOf } from "../../../postgres/catalog.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { isMeasure } from "../../column-totals.ts";
import type { Rebuilt } from "./built-node.ts";
import { type Counts, diffByKey, type Pair } from "./compare-rows.ts";
import { differingColumns, type Fingerprint, fingerprint } from "./fingerprint.ts";
import { type Shared, without } from "./rows.ts";

/** Undefined unless some columns tell the rows apart, and match more of them than `whole`, which goes by whole rows. */
export async function diffByFoundKey(
  { build: { connection }, node }: Rebuilt,
  pair: Pair,
  columns: readonly Shared[],
  whole: Counts,
): Promise<Counts | undefined> {
  const exact = columns.filter(({ tolerance }) => tolerance === undefined);
  const dimensions = exact.filter((column) => !isMeasure(column));
  const print = async (table: RelationName): Promise<Fingerprint> => {
    const own = (await columnsOf(connection, table)).filter(({ name }) => exact.some((each) => each.name === name));
    return fingerprint(connection, table, own, node);
  };
  const changed =
    whole.before === whole.after ? differingColumns(await print(pair.before), await print(pair.after)) : undefined;
  const candidates = [
    ...(changed ? [without(dimensions, changed), without(exact, changed)] : []),
    dimensions,
    exact.slice(0, 1),
  ];
  const distinct = new Map(candidates.map((key) => [JSON.stringify(key.map(({ name }) => name)), key]));
  for (const key of distinct.values()) {
    const others = columns.filter((column) => !key.includes(column));
    const counts = key.length > 0 && others.length > 0 ? await diffByKey(connection, pair, key, others) : undefined;
    if (counts?.changed) return counts;
  }
  return undefined;
}
