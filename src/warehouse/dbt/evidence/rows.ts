// Compares tables in SQL that any warehouse takes: `union all`, `group by` and `case`, and no join.

import { surplusOf } from "../../comparing.ts";
import type { Tally } from "../../evidence.ts";
import type { Scratch } from "../lab/scratch.ts";
import type { DbtColumn, Table } from "../lab/tables.ts";

/** A column that all the tables have. `sql` reads it in a type that can be grouped and ordered. */
export type Shared = {
  readonly name: string;
  readonly sql: string;
  readonly isNumber: boolean;
  /** A float's last digits depend on the order of adding. */
  readonly isFloat: boolean;
  /** As text, where values that are equal can still be told apart, as 1.0 and 1.00 can. */
  readonly exactly: string;
};

export const floats = /^(real|double( precision)?|float\d*)$/;
export const wholeNumbers = /^(u?(tiny|small|big|huge)?int(eger|\d+)?|long|numeric\(\d+, ?0\))$/;
export const decimals = /^(big)?(numeric|decimal)(\(.*\))?$/;
export const times = /^(date$|datetime|timestamp)(?!.*\[)/;
export const texts = /^(text|string|n?(var)?char(acter)?( varying)?)(\(\w+\))?$/;

export async function sharedColumns(scratch: Scratch, tables: readonly Table[]): Promise<Shared[]> {
  const [first = [], ...others] = await Promise.all(tables.map((table) => scratch.columnsOf(table)));
  return first.flatMap((column) => {
    const types = others.flatMap((list) => list.find(({ name }) => name === column.name)?.type ?? []);
    return types.length === others.length ? [share(column, [column.type, ...types])] : [];
  });
}

function share({ name, sql, text, type }: DbtColumn, types: readonly string[]): Shared {
  const are = (...kinds: RegExp[]): boolean => types.every((each) => kinds.some((kind) => kind.test(each)));
  const isNumber = are(floats, wholeNumbers, decimals);
  const isPlain = isNumber || are(texts) || (are(times) && types.every((each) => each === type));
  const value = isPlain ? sql : are(/^bool(ean)?$/) ? `case when ${sql} then 1 when not ${sql} then 0 end` : text;
  const isFloat = isNumber && types.some((each) => floats.test(each));
  return { name, sql: value, isNumber, isFloat, exactly: type === "numeric" ? text : value };
}

/** Names are matched in any case, since warehouses fold them in different ways. */
export function without(columns: readonly Shared[], names: Iterable<string>): Shared[] {
  const left = new Set([...names].map((name) => name.toLowerCase()));
  return columns.filter(({ name }) => !left.has(name.toLowerCase()));
}

/** Undefined unless all of the names are there. */
export function named(columns: readonly Shared[], names: readonly string[] | undefined): Shared[] | undefined {
  const others = without(columns, names ?? []);
  const found = columns.filter((column) => !others.includes(column));
  return names?.length && found.length === names.length ? found : undefined;
}

export function everyRow(tables: readonly Table[], columns: readonly Shared[]): string {
  const values = columns.map(({ sql }, at) => `, ${sql} as c${at}`).join("");
  return `(${tables.map(({ rows }, side) => `select ${side} as side${values} from ${rows} t`).join(" union all ")}) every_row`;
}

export const countOf = (condition: string): string => `coalesce(sum(case when ${condition} then 1 else 0 end), 0)`;

/** Not NULL. */
export function isClose(left: string, right: string): string {
  const isNear = `${left} = ${right} or abs(${left} - ${right}) <= 1e-6 * abs(${left}) + 1e-9`;
  return `coalesce(${isNear}, ${left} is null and ${right} is null)`;
}

export async function tallyRows<Side extends string, Measure extends string>(
  scratch: Scratch,
  tables: Readonly<Record<Side, Table>>,
  columns: readonly Shared[],
  measures: (tally: Tally<Side>) => Record<Measure, string>,
): Promise<Record<Measure, number>> {
  const sides = Object.keys(tables) as Side[];
  const places = (isFloat: boolean): string[] =>
    columns.flatMap((each, at) => (each.isFloat === isFloat ? `c${at}` : []));
  const perSide = sides.flatMap((side, at) => [
    `${countOf(`side = ${at}`)} as in_${side}`,
    ...places(true).map((column) => `sum(case when side = ${at} then ${column} end) as ${side}_${column}`),
  ]);
  const wanted = Object.entries<string>(
    measures({
      count: (side) => `in_${side}`,
      // Floats are compared by their sums, among the rows that are the same in all else.
      lacking(side, other) {
        const close = places(true).map((column) => isClose(`${side}_${column}`, `${other}_${column}`));
        return surplusOf(`in_${side}`, `in_${other}`, close);
      },
    }),
  );
  const all = Object.values<Table>(tables);
  const row = await scratch.numbers(
    `select ${wanted.map(([, sql]) => `coalesce(sum(${sql}), 0)`).join(", ")}
     from (select ${perSide.join(", ")} from ${everyRow(all, columns)} ${groupBy(places(false))}) distinct_rows`,
    all,
  );
  return Object.fromEntries(wanted.map(([name], at) => [name, row[at]])) as Record<Measure, number>;
}

export const groupBy = (parts: readonly string[]): string => (parts.length > 0 ? `group by ${parts.join(", ")}` : "");
