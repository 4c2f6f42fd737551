// What a restatement would overwrite that no code gives any more.
import type { Loss } from "../../report/reason.ts";
import { type ComparableColumn, commonColumns, isDifferent, named, namesOf, without } from "../compare/columns.ts";
import { everyRow, tallyRows } from "../compare/tally.ts";
import { countWhere, groupBy } from "../dialect.ts";
import { rememberedLost } from "../loss.ts";
import { typeFits } from "../table-fit/type-fit.ts";
import { count, hasRows, type Table, unlessFailed } from "../workbench.ts";
import type { Builds, Comparison } from "./comparison.ts";
import { anyBefore, type OldRows, timesAmong } from "./history-rows.ts";
import { hasMatches, isIn, isSameRow, type RowIdentity } from "./row-identity.ts";

/** `kept` counts the history. */
export async function weighOverwritten(
  comparison: Comparison,
  { history, built, baseline = built }: Builds,
  sorted: OldRows,
  kept: number,
): Promise<Loss> {
  const { rebuilt, key, counts, replacesByKey } = comparison;
  const isUntouched = counts.gone === kept;
  const carried = carriedStamps(comparison);
  const remembered = key && !isUntouched ? await rememberedLost(history, rebuilt, baseline) : [];
  const columns = [
    ...[...remembered, ...(replacesByKey ? [] : storedStamps(comparison))].filter((name) => !carried.includes(name)),
    ...(key && !isUntouched ? await (key.isUnique ? columnsUnexplained : unexplainedInGroups)(comparison, key) : []),
    ...(await columnsLeftOut(comparison, sorted.history)),
  ];
  const unexplained = async (): Promise<number> =>
    key
      ? (await count(built.version.bench, `select count(*) from ${sorted.lacked}`)) +
        (await countCrowdedOut(comparison, key))
      : countUnexplained(comparison);
  const rows = isUntouched ? 0 : Math.max(0, (await unexplained()) - kept);
  return { total: counts.total, rows, columns: [...new Set(columns)] };
}

function storedStamps({ old, kinds, noisy }: Comparison): string[] {
  return namesOf(old.columns).filter((name) => kinds.stamps.includes(name) && noisy.includes(name));
}

/** A stamp or a drawn id stays with its row, where one can tell which row that is. */
export function carriedStamps(comparison: Comparison): string[] {
  return comparison.identity.isUnique ? storedStamps(comparison) : [];
}

/** With no key: the copies of each row that production has, beyond as many as either code gives. */
async function countUnexplained({ old, rebuilt, baseline, noisy }: Comparison): Promise<number> {
  const { bench } = rebuilt.version;
  const tables = { old, fresh: rebuilt.table, baseline };
  const columns = without(commonColumns(bench, Object.values(tables)), noisy);
  const measured = await tallyRows(bench, tables, columns, ({ lacking }) => ({
    rows: `least(${lacking("old", "fresh")}, ${lacking("old", "baseline")})`,
  }));
  return measured.rows;
}

/**
 * The rows that a rebuilt key has in production, beyond as many as either code gives for it. Under a unique key, those
 * that only repeat another do not count.
 */
function countCrowdedOut(
  { old, rebuilt: { version, table }, baseline, steady }: Comparison,
  key: RowIdentity,
): Promise<number> {
  const { bench } = version;
  const names = namesOf(key.columns);
  const own = old.columns.flatMap(({ name, sql }) => (names.includes(name) ? `t.${sql}` : [])).join(", ");
  const whole = bench.dialect.rowOf(steady.map(({ sql }) => sql("t")));
  const stored = key.isUnique ? { ...old, sql: `(select ${own} from ${old.sql} t group by ${own}, ${whole})` } : old;
  const inBaseline = named(commonColumns(bench, [old, table, baseline]), names);
  const rows = everyRow(
    [stored, table, ...(inBaseline ? [baseline] : [])],
    (inBaseline ?? key.columns).map(({ sql }) => sql("t")),
  );
  const [had, has, would] = [0, 1, 2].map((side) => countWhere(`side = ${side}`));
  return count(
    bench,
    `select coalesce(sum(had - given), 0) from (select ${had} as had, ${has} as has, greatest(${has}, ${would}) as given
       from ${rows} ${groupBy(names.map((_, at) => `c${at}`))}) each_key where has > 0 and had > given`,
  );
}

/**
 * Where a rebuilt key has a stored value that neither code gives, and that need not be a wrong one: a total, a pick among
 * rows that may be gone, or one that is NULL today. A row that the next run overwrites anyway, since it is in the `batch`, does not count.
 */
async function columnsUnexplained(
  { old, rebuilt, baseline, kinds: { totals, picked, drawn, origins }, overwritten: batch }: Comparison,
  key: RowIdentity,
): Promise<string[]> {
  const { version, table } = rebuilt;
  const { bench } = version;
  const names = namesOf(key.columns);
  const columns = without(commonColumns(bench, [table, old]), [
    ...names,
    ...drawn.filter((name) => !totals.includes(name)),
  ]);
  const gives = (other: Table, name?: string): string[] => {
    const common = commonColumns(bench, [other, old]);
    const [same, column] = [named(common, names), common.find((each) => each.name === name)];
    if (!same || (name !== undefined && !column)) return [];
    const conditions = [
      isSameRow(bench, { ...key, columns: same }, "a", "b"),
      ...(column ? [`not ${isDifferent(column)}`] : []),
    ];
    return [`not exists (select 1 from ${other.sql} a where ${conditions.join(" and ")})`];
  };
  const pairs = `${old.sql} b join ${table.sql} a on ${isSameRow(bench, key, "a", "b")}`;
  // A value was picked from a row that the source still has, if that row's time is one that the rebuild still covers.
  const mayBePruned = (name: string): string => {
    const origin = String(origins.get(name));
    const times = timesAmong(table, columns).filter((time) => String(origins.get(time.name)) === origin);
    return times.length > 0 ? anyBefore(table, times, "b") : "1 = 1";
  };
  const isSuspect = (column: ComparableColumn): string => {
    const signs = [
      `${column.sql("a")} is null`,
      ...(totals.includes(column.name) ? [isDifferent(column)] : []),
      ...(picked.includes(column.name) ? [`${isDifferent(column)} and ${mayBePruned(column.name)}`] : []),
    ];
    return `${column.sql("b")} is not null and (${signs.join(" or ")})`;
  };
  if (columns.length === 0) return [];
  const suspects = await bench.numbers(
    `select ${columns.map((column) => countWhere(isSuspect(column))).join(", ")} from ${pairs}`,
  );
  const lost: string[] = [];
  for (const column of columns.filter((_, at) => suspects[at] !== 0)) {
    const conditions = [
      isSuspect(column),
      ...[table, baseline].flatMap((each) => gives(each, column.name)),
      ...(batch ? gives(batch) : []),
    ];
    if (await hasMatches(bench, `${pairs} where ${conditions.join(" and ")}`)) lost.push(column.name);
  }
  return lost;
}

/** The same under a key that stands for a group. No row in it has a counterpart, so each total or pick has to be given. */
async function unexplainedInGroups(
  { old, rebuilt: { version, table }, baseline, kinds, overwritten, noisy }: Comparison,
  key: RowIdentity,
): Promise<string[]> {
  const { bench } = version;
  const keyNames = namesOf(key.columns);
  const isDue =
    overwritten && named(commonColumns(bench, [overwritten, old]), keyNames) && isIn(bench, overwritten, key);
  const conditions = [isIn(bench, table, key), ...(isDue ? [`not ${isDue}`] : [])];
  const stored = { ...old, sql: `(select * from ${old.sql} former where ${conditions.join(" and ")})` };
  const isLacked = async (names: readonly string[]): Promise<boolean> => {
    const all = [...keyNames, ...names];
    const before = named(commonColumns(bench, [old, table, baseline]), all) ? baseline : table;
    const columns = named(commonColumns(bench, [old, table, before]), all) ?? [];
    const { rows } = await tallyRows(bench, { stored, table, before }, columns, ({ lacking }) => ({
      rows: `least(${lacking("stored", "table")}, ${lacking("stored", "before")})`,
    }));
    return rows > 0;
  };
  const compared = namesOf(without(commonColumns(bench, [old, table]), [...keyNames, ...noisy]));
  const lost: string[] = [];
  for (const name of compared.filter((each) => kinds.totals.includes(each) || kinds.picked.includes(each)))
    if (await isLacked([name])) lost.push(name);
  return lost;
}

/** The columns that only production's table has, and those that the `kept` rows would lose, or have altered by a new type. */
async function columnsLeftOut({ old, rebuilt, baseline }: Comparison, kept: string): Promise<string[]> {
  const { bench } = rebuilt.version;
  const tests = old.columns.flatMap(({ name, sql, type, standard = type }) => {
    const next = rebuilt.table.columns.find((each) => each.name === name);
    const value = `former.${sql}`;
    const isDropped = baseline.columns.some((each) => each.name === name);
    if (!next)
      return { name, rows: `${isDropped ? `(select * from ${kept})` : old.sql} former where ${value} is not null` };
    if (typeFits(next.standard ?? next.type, standard)) return [];
    const back = `cast(cast(${value} as ${next.type}) as ${type})`;
    return {
      name,
      rows: `(select * from ${kept}) former where ${bench.dialect.differ(bench.dialect.asText(value), bench.dialect.asText(back))}`,
    };
  });
  const lost: string[] = [];
  // A cast that fails keeps no value either.
  for (const { name, rows } of tests)
    if ((await unlessFailed(bench, () => hasRows(bench, rows))) !== false) lost.push(name);
  return lost;
}
