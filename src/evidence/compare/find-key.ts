// Matches the rows of two versions of a table that declares no key.
import type { Table, Version } from "../workbench.ts";
import { type Counts, diffByKey, type Pair } from "./by-key.ts";
import { type ComparableColumn, without } from "./columns.ts";
import { differingColumns, type Fingerprint, fingerprint } from "./fingerprint.ts";
import { isMeasure } from "./totals.ts";

/** Undefined unless some columns tell the rows apart, and match more of them than `whole`, which goes by whole rows. */
export async function diffByFoundKey(
  version: Version,
  pair: Pair,
  columns: readonly ComparableColumn[],
  whole: Counts,
): Promise<Counts | undefined> {
  const exact = columns.filter(({ tolerance }) => tolerance === undefined);
  const dimensions = exact.filter((column) => !isMeasure(column));
  const print = (table: Table): Promise<Fingerprint> =>
    fingerprint(version, {
      ...table,
      columns: table.columns.filter(({ name }) => exact.some((each) => each.name === name)),
    });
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
    const counts = key.length > 0 && others.length > 0 ? await diffByKey(version.bench, pair, key, others) : undefined;
    if (counts?.changed) return counts;
  }
  return undefined;
}
