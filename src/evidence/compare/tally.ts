// Compares tables as multisets of rows, in the database.
import { countWhere, groupBy } from "../dialect.ts";
import type { Table, Workbench } from "../workbench.ts";
import { type ComparableColumn, isClose } from "./columns.ts";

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
  const floats = columns.flatMap(({ tolerance }, at) =>
    tolerance === undefined ? [] : { value: `c${at}`, tolerance },
  );
  const perSide = Object.keys(tables).flatMap((side, at) => [
    `${countWhere(`side = ${at}`)} as in_${side}`,
    ...floats.map(({ value }) => `sum(case when side = ${at} then ${value} end) as ${side}_${value}`),
  ]);
  // Floats are grouped coarsely at most, and then compared by their sums within the group.
  const groups = columns.flatMap(({ tolerance }, at) =>
    tolerance === undefined ? `c${at}` : (bench.dialect.coarse?.(`c${at}`) ?? []),
  );
  const wanted = Object.entries<string>(
    measures({
      count: (side) => `in_${side}`,
      lacking(side, other) {
        const close = floats.map(({ value, tolerance }) => isClose(`${side}_${value}`, `${other}_${value}`, tolerance));
        return close.length === 0
          ? surplus(side, other)
          : `case when in_${side} = in_${other} and not (${close.join(" and ")}) then in_${side} else ${surplus(side, other)} end`;
      },
    }),
  );
  const rows = everyRow(
    Object.values(tables),
    columns.map(({ sql }) => sql("t")),
  );
  const sums = await bench.numbers(
    `select ${wanted.map(([, sql]) => `coalesce(sum(${sql}), 0)`).join(", ")}
     from (select ${perSide.join(", ")} from ${rows} ${groupBy(groups)}) distinct_rows`,
  );
  return Object.fromEntries(wanted.map(([name], at) => [name, sums[at]])) as Record<Measure, number>;
}
