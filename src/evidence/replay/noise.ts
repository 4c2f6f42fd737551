// Two rebuilds may differ from each other as well. The cells in which they do are no fault of the runs, and no others.
import type { Difference } from "../../report/explain-replay.ts";
import { dayMs } from "../../sql/clocks.ts";
import { keyColumns } from "../../sql/keys.ts";
import { diffByKey } from "../compare/by-key.ts";
import { type ComparableColumn, commonColumns, named, without } from "../compare/columns.ts";
import { differingColumns, fingerprint } from "../compare/fingerprint.ts";
import { tallyRows } from "../compare/tally.ts";
import { isTime } from "../dialect.ts";
import { candidateKeys } from "../keys.ts";
import { unorderedAmong } from "../lists.ts";
import { rowOf } from "../lost-rows.ts";
import type { Table, Version } from "../workbench.ts";
import { compare, isSame, type Tables } from "./difference.ts";

export type Rebuilds = {
  /** Builds the rebuild again, reading its inputs in `order`, so many milliseconds later. */
  build(order: string | undefined, laterMs: number): Promise<Table>;
  /** When the replay's own runs were. */
  readonly earlierMs: readonly number[];
};

/** What is left out by design: some columns, and with `keepsPast` the rows that no rebuild gives any more. */
type Excused = { readonly ignored: readonly string[]; readonly keepsPast: boolean };

/** `replayed` has the rebuild's value in each cell that is noise. `isSteady` says that no other rebuild differed. */
type Settled = { difference: Difference; ignored: string[]; replayed: Table; isSteady: boolean };

/** Any one order leaves about half of the ties as they were, so once there are ties, many orders are tried. */
const [fewestOrders, mostOrders] = [5, 16];

/** Without `rebuilds`, there is known to be no noise. */
export async function withoutNoise(
  version: Version,
  tables: Tables,
  excused: Excused,
  rebuilds: Rebuilds | undefined,
): Promise<Settled> {
  const { dialect } = version.bench;
  const { rebuilt } = tables;
  let { keepsPast } = excused;
  const state = { ignored: [...excused.ignored], replayed: tables.replayed, isSteady: true };
  const measure = async (): Promise<Difference> => {
    const found = await compare(version, { ...tables, replayed: state.replayed }, state.ignored);
    return keepsPast ? { ...found, extra: 0 } : found;
  };
  let difference = await measure();
  if (!rebuilds || isSame(difference)) return { ...state, difference, isSteady: false };

  const common = without(commonColumns(version.bench, [rebuilt, state.replayed]), state.ignored);
  const key = candidateKeys(version)
    .map((names) => named(common, names))
    .find(Boolean);
  const lists = key && dialect.inAnyOrder ? await unorderedAmong({ version, table: rebuilt }, common) : [];
  if (key && lists.length > 0 && (await diffByKey(version.bench, { before: rebuilt, after: rebuilt }, key, []))) {
    const noise = { columns: lists, key, losesRows: false };
    state.replayed = await mend(version, { replayed: state.replayed, rebuilt, again: rebuilt }, noise, "plan");
    difference = await measure();
  }

  let mayBeDrawn = false;
  /** False if the other rebuild is the same. */
  const excuse = async (again: Table, cause: Cause): Promise<boolean> => {
    const noise = await findNoise(version, rebuilt, again, state.ignored);
    if (!noise) return false;
    state.isSteady = false;
    keepsPast ||= cause === "later" && noise.losesRows;
    mayBeDrawn ||= cause === "later" && noise.columns.some((column) => !isTimeIn(rebuilt, column));
    if (noise.key) state.replayed = await mend(version, { replayed: state.replayed, rebuilt, again }, noise, cause);
    difference = await measure();
    // Where nothing tells the rows apart, a cell cannot be found again, and its whole column has to go.
    if (noise.key || cause === "earlier" || isSame(difference)) return true;
    state.ignored.push(...noise.columns.map(({ name }) => name));
    difference = await measure();
    return true;
  };
  let readsClock = false;
  // A moment later shows a run's stamp, a day later an age, and a year later all that the clock decides.
  for (const laterMs of [1, dayMs, 400 * dayMs]) {
    if (isSame(difference)) break;
    readsClock = (await excuse(await rebuilds.build(undefined, laterMs), "later")) || readsClock;
  }
  if (mayBeDrawn && !isSame(difference)) await excuse(await rebuilds.build(undefined, 0), "again");
  for (const earlierMs of new Set(rebuilds.earlierMs)) {
    if (!mayBeTies(difference) || earlierMs === 0) break;
    const differs = await excuse(await rebuilds.build(undefined, earlierMs), "earlier");
    if (!differs && !readsClock) break;
  }
  let [orders, hasTies] = [0, false];
  for (; orders < (hasTies ? mostOrders : fewestOrders) && mayBeTies(difference); orders++) {
    const shuffled = dialect.hash(dialect.asText(`slim_ci_id * ${mostOrders} + ${orders}`));
    const order = orders === 0 ? "slim_ci_from desc, slim_ci_id desc" : shuffled;
    hasTies = (await excuse(await rebuilds.build(order, 0), "order")) || hasTies;
  }
  return { ...state, difference, isSteady: state.isSteady && orders === fewestOrders };
}

const isTimeIn = ({ columns }: Table, { name }: ComparableColumn): boolean =>
  columns.some((each) => each.name === name && isTime(each));

/** A tie changes values, or puts one row in the place of another. */
const mayBeTies = ({ wrong, missing, extra, repeated }: Difference): boolean =>
  wrong > 0 || extra > 0 || (missing > 0 && repeated > 0);

/** How another rebuild was made: just as before, at another time, or from rows in another order. A list may follow the `plan`. */
type Cause = "again" | "later" | "earlier" | "order" | "plan";

/** The columns in which two rebuilds differ, what tells their rows apart if anything does, and whether rows go. */
type Noise = { columns: ComparableColumn[]; key: ComparableColumn[] | undefined; losesRows: boolean };

async function findNoise(
  version: Version,
  rebuilt: Table,
  again: Table,
  ignored: readonly string[],
): Promise<Noise | undefined> {
  const { bench, node } = version;
  const common = without(commonColumns(bench, [rebuilt, again]), ignored);
  const [before, after] = [await fingerprint(version, rebuilt), await fingerprint(version, again)];
  const names = differingColumns(before, after).filter((name) => !ignored.includes(name));
  if (names.length === 0 && before.rows === after.rows) return undefined;
  const hasSameRows = before.rows === after.rows;
  const steady = without(common, names).filter(({ tolerance }) => tolerance === undefined);
  for (const key of [...candidateKeys(version).map((each) => named(common, each)), steady]) {
    const others = common.filter((column) => !key?.includes(column));
    const counts = key?.length ? await diffByKey(bench, { before: rebuilt, after: again }, key, others) : undefined;
    // With as many rows under other keys, it is the key that varies.
    if (!counts || (hasSameRows && counts.removed > 0)) continue;
    const columns = others.filter(({ name }) => counts.changedByColumn?.some((each) => each.name === name));
    return { columns, key, losesRows: counts.removed > 0 };
  }
  const key = named(common, keyColumns(node));
  const lost =
    key && (await tallyRows(bench, { rebuilt, again }, key, ({ lacking }) => ({ rows: lacking("rebuilt", "again") })));
  // A date that is today's marks one set of rows for each day.
  const isDaily = rebuilt.columns.some(({ name, family }) => family === "date" && names.includes(name));
  const losesRows = lost ? lost.rows > 0 : after.rows < before.rows || (hasSameRows && isDaily);
  return { columns: hasSameRows ? common.filter(({ name }) => names.includes(name)) : [], key: undefined, losesRows };
}

/** The replayed table, with the rebuild's value in each cell that the other rebuild explains. */
async function mend(
  { bench }: Version,
  { replayed, rebuilt, again }: Record<"replayed" | "rebuilt" | "again", Table>,
  { columns, key = [] }: Noise,
  cause: Cause,
): Promise<Table> {
  if (columns.length === 0) return replayed;
  const { inAnyOrder, asText, differ } = bench.dialect;
  const isNoise = (column: ComparableColumn): string => {
    const { sql } = column;
    // A time that moves with the clock is a stamp. Any other value has to be what the clock gave at the time of a run.
    if (cause === "later" && !isTimeIn(rebuilt, column)) return "1 = 0";
    // A value that the clock gave at the time of a run has only aged. At that time newer rows had yet to count.
    if (cause === "earlier") return `not ${differ(sql("r"), sql("a"))}`;
    const varies = differ(sql("b"), sql("a"));
    if (cause === "later" || cause === "again" || !inAnyOrder) return varies;
    // A list that only changes its order still has to have the same items.
    const itemsDiffer = (alias: string): string => differ(inAnyOrder(asText(sql("b"))), inAnyOrder(asText(sql(alias))));
    if (cause === "plan") return `not ${itemsDiffer("r")}`;
    return `${varies} and (${itemsDiffer("a")} or not ${itemsDiffer("r")})`;
  };
  const list = replayed.columns.map(({ name, sql }) => {
    const column = columns.find((each) => each.name === name);
    const mended =
      column &&
      `case when a.slim_ci_found = 1 and b.slim_ci_found = 1 and ${isNoise(column)} then b.${sql} else r.${sql} end`;
    return mended ? `${mended} as ${sql}` : `r.${sql}`;
  });
  const join = ({ sql }: Table, alias: string): string =>
    `left join (select t.*, 1 as slim_ci_found from ${sql} t) ${alias} on ${rowOf(bench, key, alias)} = ${rowOf(bench, key, "r")}`;
  return bench.create(`select ${list.join(", ")} from ${replayed.sql} r ${join(rebuilt, "b")} ${join(again, "a")}`);
}
