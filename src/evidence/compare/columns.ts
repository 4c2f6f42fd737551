// The columns that several tables have in common, each in one form that can be compared.
import { type Column, type Dialect, isNumber } from "../dialect.ts";
import { nestedIn } from "../nested-type.ts";
import type { Table, Workbench } from "../workbench.ts";

/** `sql` reads it from the given alias. */
export type ComparableColumn = {
  readonly name: string;
  /** Set for floats, whose sums depend on the order of adding: how far apart, relatively, counts as equal. */
  readonly tolerance: number | undefined;
  readonly isNumber: boolean;
  readonly isWhole: boolean;
  sql(alias: string): string;
  readonly differ: Dialect["differ"];
  /** Set if its equal values may still be told apart, as 1.0 and 1.00 can. */
  readonly exact: ((alias: string) => string) | undefined;
};

/** Below this a float is what is left of a sum that cancels out. */
const nearZero = 1e-9;

export function commonColumns({ dialect }: Workbench, tables: readonly Table[]): ComparableColumn[] {
  const lists = tables.map(({ columns }) => new Map(columns.map((column) => [column.name, column])));
  return (tables[0]?.columns ?? []).flatMap((column) => {
    const found = lists.flatMap((list) => list.get(column.name) ?? []).filter(({ isOpaque }) => !isOpaque);
    return found.length === lists.length ? comparable(dialect, column, found) : [];
  });
}

function comparable(dialect: Dialect, column: Column, all: readonly Column[]): ComparableColumn {
  const areNumbers = all.every(isNumber);
  const isFloat = areNumbers && all.some(({ family }) => family === "float");
  const isUniform = all.every(({ type }) => type === column.type);
  const inOneType = (value: string): string => {
    if (isFloat) return dialect.asFloat(value);
    if (isUniform) return dialect.comparable(value, column);
    // Not every warehouse casts these to text, and the form has to do for each of the types.
    if (all.some(({ type }) => nestedIn(type)))
      return dialect.asText(dialect.comparable(value, { ...column, family: "other", type: "" }));
    return areNumbers ? value : dialect.asText(value);
  };
  // A collation may call different texts equal, and two collations cannot be compared at all.
  const isCollated = all.some(({ collation }) => collation);
  const exact = (alias: string): string => dialect.exactly(`${alias}.${column.sql}`, column) ?? "";
  return {
    name: column.name,
    differ: dialect.differ,
    isNumber: areNumbers,
    isWhole: all.every(({ family }) => family === "integer"),
    tolerance: isFloat
      ? all.some(({ type, standard = type }) => ["real", "float4"].includes(standard))
        ? 1e-4
        : 1e-10
      : undefined,
    sql(alias) {
      const value = inOneType(`${alias}.${column.sql}`);
      return isCollated ? dialect.byBytes(value) : value;
    },
    exact: isUniform && exact("t") ? exact : undefined,
  };
}

export const namesOf = (columns: readonly { readonly name: string }[]): string[] => columns.map(({ name }) => name);

export function without(columns: readonly ComparableColumn[], names: Iterable<string>): ComparableColumn[] {
  const left = new Set(names);
  return columns.filter(({ name }) => !left.has(name));
}

/** Undefined unless all of the names are there. */
export function named(
  columns: readonly ComparableColumn[],
  names: readonly string[] = [],
): ComparableColumn[] | undefined {
  const found = columns.filter(({ name }) => names.includes(name));
  return found.length > 0 && found.length === names.length ? found : undefined;
}

export function exactly(column: ComparableColumn): ComparableColumn {
  return column.exact ? { ...column, exact: undefined, tolerance: undefined, sql: column.exact } : column;
}

/** SQL that is true if the column differs between the rows called `b` and `a`. */
export function isDifferent({ sql, differ, tolerance }: ComparableColumn): string {
  return tolerance === undefined
    ? differ(sql("b"), sql("a"))
    : `not ${isClose({ differ, tolerance }, sql("b"), sql("a"))}`;
}

export function areAlike({ sql, differ, tolerance }: ComparableColumn, left: string, right: string): string {
  return tolerance === undefined
    ? `not ${differ(sql(left), sql(right))}`
    : isClose({ differ, tolerance }, sql(left), sql(right));
}

export type Closeness = Pick<Dialect, "differ"> & { readonly tolerance: number };

export function isClose({ differ, tolerance }: Closeness, left: string, right: string): string {
  // Strictly less, or the two infinities would be close.
  const near = `abs(${left} - ${right}) < ${tolerance} * least(abs(${left}), abs(${right})) + ${nearZero}`;
  return `(not ${differ(left, right)} or coalesce(${near}, false))`;
}

export function sameKeyIn(key: readonly ComparableColumn[], left: string, right: string): string {
  return key.map(({ sql }) => `${sql(left)} = ${sql(right)}`).join(" and ");
}

/** As `sameKeyIn`, but a NULL may match a NULL. That is slower, so it is only for a key that has one. */
export function matchingIn(
  dialect: Dialect,
  key: readonly ComparableColumn[],
  [left, right]: readonly [string, string],
  hasNull = false,
): string {
  if (!hasNull) return sameKeyIn(key, left, right);
  // A join needs a plain equality to be fast.
  const text = (alias: string): string =>
    dialect.rowOf(key.map(({ sql, isNumber }) => (isNumber ? dialect.asFloat(sql(alias)) : sql(alias))));
  const parts = key.map(({ sql }) => `not ${dialect.differ(sql(left), sql(right))}`);
  return [`${text(left)} = ${text(right)}`, ...parts].join(" and ");
}
