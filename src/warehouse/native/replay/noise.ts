// Two rebuilds may differ from each other as well. That much of a replay's difference is no fault.
import { columnsOf } from "../../../postgres/catalog.ts";
import { qualified } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Difference } from "../../../report/explain-replay.ts";
import { isSame } from "../../loading/difference.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import { differingColumns, type Fingerprint, fingerprint } from "../evidence/fingerprint.ts";
import { compare, type Tables } from "./compare.ts";
import { day } from "./scenario.ts";
import { arrivalOrder } from "./slices.ts";

/** Builds the rebuild again, reading its inputs in `order`, so many milliseconds later. */
type Rebuild = (order: string, laterMs: number) => Promise<unknown>;

/** A sort is not stable, so any one order leaves about half of the ties as they were. */
const otherOrders = [
  "slim_ci_from desc, ctid desc",
  ...[1, 2, 3, 4].map((seed) => `hashtextextended(ctid::text, ${seed})`),
];

/**
 * The difference, less the columns that change as much with the run, its time, or the order of its inputs.
 * `isSteady` says that all of those were tried, and none changed anything.
 */
export async function withoutNoise(
  built: BuiltNode,
  tables: Tables,
  byDesign: readonly string[],
  rebuild: Rebuild,
): Promise<{ difference: Difference; ignored: ReadonlySet<string>; isSteady: boolean }> {
  const { connection } = built.build;
  const ignored = new Set(byDesign);
  let difference = await compare(built, tables, byDesign);
  if (isSame(difference)) return { difference, ignored, isSteady: false };
  const ignore = async (names: readonly string[]): Promise<void> => {
    const before = ignored.size;
    for (const name of names) ignored.add(name);
    if (ignored.size > before) difference = await compare(built, tables, [...ignored]);
  };

  const first = { ...tables.rebuilt, name: "slim_ci_first" };
  await connection.script([`create unlogged table ${qualified(first)} as table ${qualified(tables.rebuilt)}`]);
  const columns = await columnsOf(connection, first);
  const print = (): Promise<Fingerprint> => fingerprint(connection, tables.rebuilt, columns, built.node);
  const before = await print();
  let unchanged = 0;
  const changedBy = async (order: string, laterMs: number): Promise<string[] | undefined> => {
    await rebuild(order, laterMs);
    const after = await print();
    const names = after.rows === before.rows ? differingColumns(before, after) : undefined;
    if (names?.every((name) => byDesign.includes(name))) unchanged += 1;
    return names;
  };

  // If the clock also decides which rows there are, a day later says nothing about columns.
  await ignore(
    (await withRollback(
      connection,
      async () => (await changedBy(arrivalOrder, day * 1000)) ?? (await changedBy(arrivalOrder, 1)),
    )) ?? [],
  );

  // One tie must not excuse a column that is wrong in every row, so where there is a key the rows are counted.
  const tied = new Map<string, number>();
  for (const order of otherOrders) {
    if (isSame(difference) || !mayBeTies(difference)) break;
    const changed = await withRollback(connection, async () => {
      const names = (await changedBy(order, 0))?.filter((name) => !ignored.has(name)) ?? [];
      if (names.length === 0) return names;
      const counts = await compare(built, { start: first, replayed: first, rebuilt: tables.rebuilt }, [...ignored]);
      for (const { name, rows } of counts.columns) tied.set(name, (tied.get(name) ?? 0) + rows);
      return names;
    });
    const wrongIn = (name: string): number => difference.columns.find((each) => each.name === name)?.rows ?? 0;
    await ignore(changed.filter((name) => wrongIn(name) <= 2 * (tied.get(name) ?? Number.POSITIVE_INFINITY)));
  }
  return { difference, ignored, isSteady: unchanged > otherOrders.length };
}

/** A tie changes values, or puts one row in the place of another. */
const mayBeTies = ({ wrong, missing, extra, repeated }: Difference): boolean =>
  wrong > 0 || extra > 0 || (missing > 0 && repeated > 0);
