// What a restatement would overwrite that no code gives any more.
import { type ComparableColumn, commonColumns, isDifferent, named, without } from "../compare/columns.ts";
import { everyRow } from "../compare/tally.ts";
import { countWhere, groupBy } from "../dialect.ts";
import { typeFits } from "../table-fit/type-fit.ts";
import { type Built, count, hasRows, type Table, unlessFailed, type Workbench } from "../workbench.ts";
import type { ColumnKinds } from "./column-kinds.ts";
import { isSameRow, type RowIdentity } from "./row-identity.ts";

/** `baseline` is what production's code gives today. */
export type Versions = { readonly old: Table; readonly rebuilt: Built; readonly baseline: Table };

/**
 * The rows that a rebuilt key has in production, beyond as many as either code gives for it. Under a unique key, those
 * that only repeat another do not count.
 */
export function countCrowdedOut(
  { old, rebuilt: { version, table }, baseline }: Versions,
  key: RowIdentity,
  steady: readonly ComparableColumn[],
): Promise<number> {
  const { bench } = version;
  const names = key.columns.map(({ name }) => name);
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
 * Where a rebuilt key has a stored value that neither code gives, and that need not be a wrong one: a total, or one that
 * is NULL today. A row that the next run overwrites anyway, since it is in the `batch`, does not count.
 */
export async function columnsUnexplained(
  { old, rebuilt, baseline }: Versions,
  key: RowIdentity,
  { totals, drawn }: ColumnKinds,
  batch: Table | undefined,
): Promise<string[]> {
  const { version, table } = rebuilt;
  const { bench } = version;
  const names = key.columns.map(({ name }) => name);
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
  const isSuspect = (column: ComparableColumn): string =>
    `${column.sql("b")} is not null and ${totals.includes(column.name) ? isDifferent(column) : `${column.sql("a")} is null`}`;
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
    if (await hasRows(bench, `${pairs} where ${conditions.join(" and ")}`)) lost.push(column.name);
  }
  return lost;
}

/** The columns that only production's table has, and those that the `kept` rows would lose, or have altered by a new type. */
export async function columnsLeftOut(
  bench: Workbench,
  { old, rebuilt, baseline }: Versions,
  kept: string,
): Promise<string[]> {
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
