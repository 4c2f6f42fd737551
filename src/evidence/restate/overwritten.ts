// What a restatement would overwrite that no code gives any more.
import { type ComparableColumn, commonColumns, named, without } from "../compare/columns.ts";
import { everyRow } from "../compare/tally.ts";
import { countWhere, groupBy } from "../dialect.ts";
import { typeFits } from "../table-fit/type-fit.ts";
import { type Built, count, type Table, type Workbench } from "../workbench.ts";
import { isSameRow, type RowIdentity } from "./row-identity.ts";

/** `baseline` is what production's code gives today. */
export type Versions = { readonly old: Table; readonly rebuilt: Built; readonly baseline: Table };

/** The different rows that a rebuilt key has in production, beyond as many as either code gives for it. */
export function countCrowdedOut(
  { old, rebuilt: { version, table }, baseline }: Versions,
  key: RowIdentity,
  steady: readonly ComparableColumn[],
): Promise<number> {
  const { bench } = version;
  const own = (columns: readonly ComparableColumn[]): string =>
    columns.map(({ name }) => `t.${old.columns.find((each) => each.name === name)?.sql}`).join(", ");
  const whole = bench.dialect.rowOf(steady.map(({ sql }) => sql("t")));
  const different = {
    ...old,
    sql: `(select ${own(key.columns)} from ${old.sql} t group by ${own(key.columns)}, ${whole})`,
  };
  const names = key.columns.map(({ name }) => name);
  const inBaseline = named(commonColumns(bench, [different, table, baseline]), names);
  const rows = everyRow(
    [different, table, ...(inBaseline ? [baseline] : [])],
    (inBaseline ?? key.columns).map(({ sql }) => sql("t")),
  );
  const [had, has, would] = [0, 1, 2].map((side) => countWhere(`side = ${side}`));
  return count(
    bench,
    `select coalesce(sum(had - given), 0) from (select ${had} as had, ${has} as has, greatest(${has}, ${would}) as given
       from ${rows} ${groupBy(names.map((_, at) => `c${at}`))}) each_key where has > 0 and had > given`,
  );
}

/** Where a row has a value and neither code gives one, or a total that is larger than both: its input has lost rows. */
export async function columnsFromRowsGone({ old, rebuilt, baseline }: Versions, key: RowIdentity): Promise<string[]> {
  const { version, table } = rebuilt;
  const { bench } = version;
  const names = key.columns.map(({ name }) => name);
  const inAll = commonColumns(bench, [table, old, baseline]);
  const shared = named(inAll, names);
  const columns = without(shared ? inAll : commonColumns(bench, [table, old]), names);
  if (columns.length === 0) return [];
  const sides = shared ? ["fresh", "base"] : ["fresh"];
  const hasTotals = await version.aggregates();
  const size = (value: string): string => `abs(${bench.dialect.asFloat(value)})`;
  const isLost = ({ sql, isNumber, tolerance = 0 }: ComparableColumn): string => {
    const isLess = (side: string): string =>
      hasTotals && isNumber ? ` or ${size(sql(side))} < ${size(sql("former"))} * (1 - ${tolerance}) - 1e-9` : "";
    return [`${sql("former")} is not null`, ...sides.map((side) => `(${sql(side)} is null${isLess(side)})`)].join(
      " and ",
    );
  };
  const base =
    shared && `left join ${baseline.sql} base on ${isSameRow(bench, { ...key, columns: shared }, "base", "former")}`;
  const counts = await bench.numbers(
    `select ${columns.map((column) => countWhere(isLost(column))).join(", ")}
     from ${old.sql} former join ${table.sql} fresh on ${isSameRow(bench, key, "fresh", "former")} ${base ?? ""}`,
  );
  return columns.filter((_, at) => counts[at] !== 0).map(({ name }) => name);
}

/** The columns that only production's table has, and those whose new type would alter a value of the `kept` rows. */
export async function columnsLeftOut(
  bench: Workbench,
  { old, rebuilt, baseline }: Versions,
  kept: string,
): Promise<string[]> {
  const tests = old.columns.flatMap(({ name, sql, type, standard = type }) => {
    const next = rebuilt.table.columns.find((each) => each.name === name);
    const value = `former.${sql}`;
    if (!next)
      return baseline.columns.some((each) => each.name === name)
        ? []
        : { name, rows: `${old.sql} former where ${value} is not null` };
    if (typeFits(next.standard ?? next.type, standard)) return [];
    const back = `cast(cast(${value} as ${next.type}) as ${type})`;
    return {
      name,
      rows: `(select * from ${kept}) former where ${bench.dialect.differ(bench.dialect.asText(value), bench.dialect.asText(back))}`,
    };
  });
  if (tests.length === 0) return [];
  const counts = await bench.numbers(`select ${tests.map(({ rows }) => `(select count(*) from ${rows})`).join(", ")}`);
  return tests.filter((_, at) => counts[at] !== 0).map(({ name }) => name);
}
