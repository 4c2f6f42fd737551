// Tells which columns differ between two builds, without keeping either.
import { keyColumns } from "../../sql/keys.ts";
import { type Column, textOf } from "../dialect.ts";
import type { Table, Version } from "../workbench.ts";

/** `keyed` also changes when values move between rows. Floats, whose last digits vary, get only a `total`. */
type Sums = { readonly plain: string; readonly keyed: string } | { readonly total: number };
export type Fingerprint = {
  readonly rows: number;
  readonly key: readonly string[];
  readonly columns: ReadonlyMap<string, Sums>;
};

export async function fingerprint(
  { bench, node }: Version,
  table: Table,
  keyNames = keyColumns(node),
): Promise<Fingerprint> {
  const { dialect } = bench;
  const columns = table.columns.filter(({ isOpaque }) => !isOpaque);
  const key = columns.filter(({ name }) => keyNames?.includes(name));
  const isFloat = ({ family }: Column): boolean => family === "float";
  const hashOf = (text: string): string => dialect.hash(dialect.byBytes(text));
  const hashes = columns.map((column, at) => {
    const text = textOf(dialect, column);
    return `${isFloat(column) ? dialect.asFloat(`abs(${column.sql})`) : hashOf(text)} as c${at}`;
  });
  // Two primes whose product fits in 32 bits.
  const ofKey =
    key.length > 0
      ? `mod(${hashOf(dialect.rowOf(key.map((column) => dialect.comparable(column.sql, column))))}, 32749)`
      : "1";
  const sums = columns.flatMap((column, at) => [`sum(c${at})`, isFloat(column) ? "0" : `sum(mod(c${at}, 65521) * k)`]);
  const [rows = 0, ...values] = await bench.numbers(
    `select ${["count(*)", ...sums].join(", ")}
     from (select ${[`${ofKey} as k`, ...hashes].join(", ")} from ${table.sql} t ${dialect.fence.subquery}) hashes`,
  );
  const sumsOf = (column: Column, at: number): Sums =>
    isFloat(column)
      ? { total: values[2 * at] || 0 }
      : { plain: String(values[2 * at]), keyed: String(values[2 * at + 1]) };
  return {
    rows,
    key: key.map(({ name }) => name),
    columns: new Map(columns.map((column, at) => [column.name, sumsOf(column, at)])),
  };
}

export function differingColumns(before: Fingerprint, after: Fingerprint): string[] {
  const differing = (by: "plain" | "keyed"): string[] =>
    [...before.columns].flatMap(([name, sums]) => {
      const other = after.columns.get(name) ?? sums;
      if ("total" in sums)
        return "total" in other && Math.abs(sums.total - other.total) > 1e-9 * sums.total ? name : [];
      return "plain" in other && sums[by] !== other[by] ? name : [];
    });
  const plain = differing("plain");
  return plain.some((name) => before.key.includes(name)) ? plain : differing("keyed");
}

/** Those of the columns in which two builds of a node differ. Undefined if they have not as many rows. */
export async function differingAmong(
  version: Version,
  tables: readonly [Table, Table],
  columns: readonly { readonly name: string }[],
  key: readonly string[] = [],
): Promise<string[] | undefined> {
  const names = columns.map(({ name }) => name);
  const read = [...names, ...key];
  const print = (table: Table): Promise<Fingerprint> =>
    fingerprint(version, { ...table, columns: table.columns.filter(({ name }) => read.includes(name)) }, [...key]);
  const [one, other] = [await print(tables[0]), await print(tables[1])];
  return one.rows === other.rows ? differingColumns(one, other).filter((name) => names.includes(name)) : undefined;
}
