// Tells which columns differ between two builds, without keeping either.
import type { Node } from "../../../manifest/types.ts";
import type { Column } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { keyColumns } from "../../../sql/keys.ts";

/** `keyed` also changes when values move between rows. Floats, whose last digits vary, get only a `total`. */
type Sums = { readonly plain: string; readonly keyed: string } | { readonly total: number };
export type Fingerprint = {
  readonly rows: string;
  readonly key: readonly string[];
  readonly columns: ReadonlyMap<string, Sums>;
};

export async function fingerprint(
  connection: Connection,
  table: RelationName,
  columns: readonly Column[],
  node: Node,
): Promise<Fingerprint> {
  const key = (keyColumns(node) ?? []).filter((name) => columns.some((column) => column.name === name));
  const ofKey = ["0", ...key.map((name) => `coalesce(hashtext(${identifier(name)}::text collate "C"), 0)`)].join(" # ");
  const isFloat = ({ type }: Column): boolean => type === "real" || type === "double precision";
  const hashes = columns.map(
    (column, at) =>
      `${isFloat(column) ? `abs(${identifier(column.name)})::float8` : `hashtext(${identifier(column.name)}::text collate "C")`} as c${at}`,
  );
  const sums = columns.flatMap((column, at) => [`sum(c${at})`, isFloat(column) ? "0" : `sum(c${at} # k)`]);
  const { rows } = await connection.query(
    `select ${["count(*)", ...sums].join(", ")} from (select ${[`${ofKey} as k`, ...hashes].join(", ")} from ${qualified(table)} offset 0) hashes`,
  );
  const [count = "", ...values] = (rows[0] ?? []).map((value) => value ?? "");
  const sumsOf = (column: Column, at: number): Sums =>
    isFloat(column)
      ? { total: Number(values[2 * at]) }
      : { plain: values[2 * at] ?? "", keyed: values[2 * at + 1] ?? "" };
  return { rows: count, key, columns: new Map(columns.map((column, at) => [column.name, sumsOf(column, at)])) };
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
