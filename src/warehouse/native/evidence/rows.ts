// Compares tables as multisets of rows, in the database.
import { type Column, columnsOf, selectOne } from "../../../postgres/catalog.ts";
import { comparable } from "../../../postgres/comparable.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { surplusOf } from "../../comparing.ts";
import type { Tally } from "../../evidence.ts";

/** A column that all the tables have. `sql` reads it from the given alias, in one type for all of them. */
export type Shared = {
  readonly name: string;
  /** Set for floats, whose sums depend on the order of adding: how far apart, relatively, counts as equal. */
  readonly tolerance: number | undefined;
  readonly isNumber: boolean;
  /** Whether it has one type, whose equal values may still be told apart, as 1.0 and 1.00 can. */
  readonly isLoose: boolean;
  sql(alias: string): string;
};

const numbers = /^(smallint|integer|bigint|numeric(\(.*\))?|real|double precision)$/;
/** The types whose equal values have the same bytes. */
const tight =
  /^(smallint|integer|bigint|boolean|date|uuid|bytea|text|character varying|(numeric|character( varying)?)\([\d,]+\)|timestamp(\(\d\))? with(out)? time zone)$/;
/** Below this a float is what is left of a sum that cancels out. */
const nearZero = 1e-9;

export async function sharedColumns(connection: Connection, tables: readonly RelationName[]): Promise<Shared[]> {
  const lists: Column[][] = [];
  for (const table of tables) lists.push(await columnsOf(connection, table));
  return (lists[0] ?? []).flatMap(({ name }) => {
    const found = lists.flatMap((list) => list.find((column) => column.name === name) ?? []);
    return found.length === lists.length ? [share(name, found)] : [];
  });
}

export function without(columns: readonly Shared[], names: Iterable<string>): Shared[] {
  const left = new Set(names);
  return columns.filter(({ name }) => !left.has(name));
}

/** Undefined unless all of the names are there. */
export function named(columns: readonly Shared[], names: readonly string[] = []): Shared[] | undefined {
  const found = columns.filter(({ name }) => names.includes(name));
  return found.length > 0 && found.length === names.length ? found : undefined;
}

/** The rows of all the tables, each with its table's position as `side`, and these values as `c0`, `c1` and so on. */
export function everyRow(tables: Readonly<Record<string, RelationName>>, values: readonly string[]): string {
  const list = values.map((sql, at) => `, ${sql} as c${at}`).join("");
  const all = Object.values(tables).map((table, side) => `select ${side} as side${list} from ${qualified(table)} t`);
  return `(${all.join(" union all ")}) every_row`;
}

/** The column as its bytes, which no setting rounds. */
export function exactly(column: Shared): Shared {
  if (!column.isLoose) return column;
  const sql = (alias: string): string => `record_send(row(${alias}.${identifier(column.name)}))`;
  return { ...column, isLoose: false, tolerance: undefined, sql };
}

/** SQL that is true if the column differs between the rows called `b` and `a`. */
export function isDifferent({ sql, tolerance }: Shared): string {
  return tolerance === undefined
    ? `${sql("b")} is distinct from ${sql("a")}`
    : `not ${isClose(sql("b"), sql("a"), tolerance)}`;
}

/** The same for the bytes of a loose column. */
export function isReprinted({ name }: Shared): string {
  return `record_image_ne(row(b.${identifier(name)}), row(a.${identifier(name)}))`;
}

function isClose(left: string, right: string, tolerance: number): string {
  const near = `abs(${left} - ${right}) <= ${tolerance} * least(abs(${left}), abs(${right})) + ${nearZero}`;
  return `(${left} is not distinct from ${right} or coalesce(${near}, false))`;
}

export function tallyRows<Side extends string, Measure extends string>(
  connection: Connection,
  tables: Readonly<Record<Side, RelationName>>,
  columns: readonly Shared[],
  measures: (tally: Tally<Side>) => Record<Measure, string>,
): Promise<Record<Measure, number>> {
  const sides = Object.keys(tables) as Side[];
  const floats = columns.flatMap(({ tolerance }, index) =>
    tolerance === undefined ? [] : [{ column: `c${index}`, tolerance }],
  );
  const values = columns.map(({ sql }) => sql("t"));
  const perSide = sides.flatMap((side, index) => [
    `count(*) filter (where side = ${index}) as ${side}`,
    ...floats.map(({ column }) => `sum(${column}) filter (where side = ${index}) as ${side}_${column}`),
  ]);
  // Floats are grouped coarsely, then compared within the group. Dividing by pi keeps round numbers off the groups' edges.
  const groups = columns.map(({ tolerance }, at) =>
    tolerance === undefined
      ? `c${at}`
      : `case when abs(c${at}) < 1e-6 then '0' else to_char(c${at} / pi(), '9.9EEEE') end`,
  );
  const wanted = measures({
    count: (side) => side,
    lacking(side, other) {
      const close = floats.map(({ column, tolerance }) =>
        isClose(`${side}_${column}`, `${other}_${column}`, tolerance),
      );
      return surplusOf(side, other, close);
    },
  });
  return selectOne(
    connection,
    `select ${Object.entries(wanted)
      .map(([name, sql]) => `coalesce(sum(${sql}), 0) as ${identifier(name)}`)
      .join(", ")}
     from (select ${perSide.join(", ")} from ${everyRow(tables, values)} group by (${groups.join(", ")})) distinct_rows`,
  );
}

function share(name: string, columns: readonly Column[]): Shared {
  const types = columns.map(({ type }) => type);
  const [type = ""] = types;
  const isNumber = types.every((each) => numbers.test(each));
  const isFloat = isNumber && types.some((each) => each === "real" || each === "double precision");
  const common = isFloat ? "float8" : isNumber ? "numeric" : "text";
  const isUniform = types.every((each) => each === type);
  // A collation may call different texts equal, and two collations cannot be compared at all.
  const byBytes = columns.some(({ collation }) => collation) ? ' collate "C"' : "";
  return {
    name,
    isNumber,
    isLoose: isUniform && !tight.test(type),
    tolerance: isFloat ? (types.includes("real") ? 1e-4 : 1e-10) : undefined,
    sql: (alias) =>
      (isUniform && !isFloat ? comparable({ name, type }, alias) : `${alias}.${identifier(name)}::${common}`) + byBytes,
  };
}
