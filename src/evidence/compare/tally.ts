// Compares tables as multisets of rows, in the database.
import { countWhere, flag, groupBy } from "../dialect.ts";
import type { Table, Workbench } from "../workbench.ts";
import { type Closeness, type ComparableColumn, isClose } from "./columns.ts";

/** SQL over one distinct row, to be summed over all of them. */
export type Tally<Side extends string> = {
  count(side: Side): string;
  /** How many copies `side` has that `other` lacks. */
  lacking(side: Side, other: Side): string;
};

/** The rows of all the tables, each with its table's position as `side`, and these values as `c0`, `c1` and so on. */
export function everyRow(tables: readonly Table[], values: readonly string[]): string {
  const list = values.map((sql, at) => `, ${sql} as c${at}`).join("");
  return `(${tables.map(({ sql }, side) => `select ${side} as side${list} from ${sql} t`).join(" union all ")}) every_row`;
}

export const surplus = (side: string, other: string): string => `greatest(in_${side} - in_${other}, 0)`;

export async function tallyRows<Side extends string, Measure extends string>(
  bench: Workbench,
  tables: Readonly<Record<Side, Table>>,
  columns: readonly ComparableColumn[],
  measures: (tally: Tally<Side>) => Record<Measure, string>,
): Promise<Record<Measure, number>> {
  const sides = Object.keys(tables);
  const values = columns.map((_, at) => `c${at}`);
  const floats = columns.flatMap(({ differ, tolerance }, at) =>
    tolerance === undefined ? [] : { value: `c${at}`, differ, tolerance },
  );
  const rows = everyRow(
    Object.values(tables),
    columns.map(({ sql }) => sql("t")),
  );
  const counts = sides.map((side, at) => `${countWhere(`side = ${at}`)} as in_${side}`);
  const distinct = `select ${[...values, ...counts].join(", ")} from ${rows} ${groupBy(values)}`;
  const wanted = Object.entries<string>(
    measures({
      count: (side) => `in_${side}`,
      lacking(side, other) {
        // Many small steps can put floats that are far apart in one group, which their sums then show.
        const close = floats.map((float) => isClose(float, `${side}_${float.value}`, `${other}_${float.value}`));
        return close.length === 0
          ? surplus(side, other)
          : `case when in_${side} = in_${other} and not (${close.join(" and ")}) then in_${side} else ${surplus(side, other)} end`;
      },
    }),
  );
  const totals = `select ${wanted.map(([, sql]) => `coalesce(sum(${sql}), 0)`).join(", ")}`;
  const sums = await bench.numbers(
    floats.length === 0
      ? `${totals} from (${distinct}) distinct_rows`
      : `with distinct_rows as (${distinct}) ${totals} from (${mergeClose(sides, values, floats)}) merged`,
  );
  return Object.fromEntries(wanted.map(([name], at) => [name, sums[at]])) as Record<Measure, number>;
}

type Float = Closeness & { readonly value: string };

/**
 * Makes one of the `distinct_rows` that differ only in floats which are close. Rounding would part some of those, so
 * each float is sorted, and a group ends at a gap. Rows that all sides have equally often need no sorting.
 */
function mergeClose(sides: readonly string[], values: readonly string[], floats: readonly Float[]): string {
  const exact = values.filter((value) => !floats.some((float) => float.value === value));
  const alike = exact.length > 0 ? `partition by ${exact.join(", ")}` : "";
  const isEven = sides.map((side) => `in_${side} = in_${sides[0]}`).join(" and ");
  const gaps = floats.map(
    ({ value, ...closeness }) =>
      `${flag(`not ${isClose(closeness, `lag(${value}) over (${alike} order by ${value})`, value)}`)} as gap_${value}`,
  );
  const groups = floats.map(
    ({ value }) =>
      `sum(gap_${value}) over (${alike} order by ${value}, gap_${value} desc rows unbounded preceding) as group_${value}`,
  );
  const list = (total: (sql: string) => string, ofFloat: (side: string, value: string) => string): string =>
    sides
      .flatMap((side) => [
        `${total(`in_${side}`)} as in_${side}`,
        ...floats.map(({ value }) => `${ofFloat(side, value)} as ${side}_${value}`),
      ])
      .join(", ");
  const summed = list(
    (count) => `sum(${count})`,
    (side, value) => `sum(case when in_${side} > 0 then ${value} * in_${side} end)`,
  );
  return `select ${list(String, () => "0")} from distinct_rows where ${isEven}
    union all select ${summed}
    from (select gaps.*, ${groups.join(", ")}
          from (select d.*, ${gaps.join(", ")} from distinct_rows d where not (${isEven})) gaps) grouped
    ${groupBy([...exact, ...floats.map(({ value }) => `group_${value}`)])}`;
}
