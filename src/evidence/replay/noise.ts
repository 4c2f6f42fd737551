// Two rebuilds may differ from each other as well. That much of a replay's difference is no fault.
import type { Difference } from "../../report/explain-replay.ts";
import { differingColumns, fingerprint } from "../compare/fingerprint.ts";
import type { Table, Version } from "../workbench.ts";
import { compare, isSame, type Tables } from "./difference.ts";
import { day } from "./scenario.ts";
import { arrivalOrder } from "./slices.ts";

/** Builds the rebuild again, reading its inputs in `order`, so many milliseconds later. */
type Rebuild = (order: string, laterMs: number) => Promise<Table>;

/**
 * The difference, less the columns that change as much with the run, its time, or the order of its inputs.
 * `isSteady` says that all of those were tried, and none changed anything.
 */
export async function withoutNoise(
  version: Version,
  tables: Tables,
  byDesign: readonly string[],
  rebuild: Rebuild,
): Promise<{ difference: Difference; ignored: ReadonlySet<string>; isSteady: boolean }> {
  const { bench } = version;
  const ignored = new Set(byDesign);
  let difference = await compare(version, tables, byDesign);
  if (isSame(difference)) return { difference, ignored, isSteady: false };
  const ignore = async (names: readonly string[]): Promise<void> => {
    const before = ignored.size;
    for (const name of names) ignored.add(name);
    if (ignored.size > before) difference = await compare(version, tables, [...ignored]);
  };

  const first = tables.rebuilt;
  const before = await fingerprint(version, first);
  let unchanged = 0;
  const changedIn = async (again: Table): Promise<string[] | undefined> => {
    const after = await fingerprint(version, again);
    const names = after.rows === before.rows ? differingColumns(before, after) : undefined;
    if (names?.every((name) => byDesign.includes(name))) unchanged += 1;
    return names;
  };
  const changedAfter = (laterMs: number): Promise<string[] | undefined> =>
    bench.scoped(async () => changedIn(await rebuild(arrivalOrder, laterMs)));
  // If the clock also decides which rows there are, a day later says nothing about columns.
  await ignore((await changedAfter(day * 1000)) ?? (await changedAfter(1)) ?? []);

  // A sort is not stable, so any one order leaves about half of the ties as they were.
  const shuffled = [1, 2, 3, 4].map((seed) => bench.dialect.hash(bench.dialect.asText(`slim_ci_id * 5 + ${seed}`)));
  const orders = ["slim_ci_from desc, slim_ci_id desc", ...shuffled];
  // One tie must not excuse a column that is wrong in every row, so where there is a key the rows are counted.
  const tied = new Map<string, number>();
  for (const order of orders) {
    if (isSame(difference) || !mayBeTies(difference)) break;
    const changed = await bench.scoped(async () => {
      const rebuilt = await rebuild(order, 0);
      const names = (await changedIn(rebuilt))?.filter((name) => !ignored.has(name)) ?? [];
      if (names.length === 0) return names;
      const counts = await compare(version, { start: first, replayed: first, rebuilt }, [...ignored]);
      for (const { name, rows } of counts.columns) tied.set(name, (tied.get(name) ?? 0) + rows);
      return names;
    });
    const wrongIn = (name: string): number => difference.columns.find((each) => each.name === name)?.rows ?? 0;
    await ignore(changed.filter((name) => wrongIn(name) <= 2 * (tied.get(name) ?? Number.POSITIVE_INFINITY)));
  }
  return { difference, ignored, isSteady: unchanged > orders.length };
}

/** A tie changes values, or puts one row in the place of another. */
const mayBeTies = ({ wrong, missing, extra, repeated }: Difference): boolean =>
  wrong > 0 || extra > 0 || (missing > 0 && repeated > 0);
