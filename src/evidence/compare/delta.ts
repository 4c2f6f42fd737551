import type { Column as StoredColumn } from "../../postgres/catalog.ts";

type Column = StoredColumn & { readonly sql?: string };

/** How a node's relation differs from what production's code gives. */
export type Delta = {
  /** Whether it may have other rows. If not, each row is the same but in `columns`. */
  readonly rows: boolean;
  /** Those that are new, gone, moved or of another type or collation too. */
  readonly columns: ReadonlySet<string>;
  /** Whether a view on the old relation may not fit the new one. */
  readonly narrows: boolean;
};

export const nothing: Delta = { rows: false, columns: new Set(), narrows: false };
export const everything: Delta = { rows: true, columns: new Set(), narrows: true };

export function isNothing({ rows, columns }: Delta): boolean {
  return !rows && columns.size === 0;
}

export function union(left: Delta, right: Delta): Delta {
  return {
    rows: left.rows || right.rows,
    columns: new Set([...left.columns, ...right.columns]),
    narrows: left.narrows || right.narrows,
  };
}

/** Outside Postgres a `name` is in lower case, and only `sql` has it as it is written. */
const sameness = ["name", "sql", "type", "collation"] as const;

/** What differs between two lists of columns, whatever their values. */
export function reshaping(before: readonly Column[], after: readonly Column[]): Delta {
  const sharedOf = (columns: readonly Column[], others: readonly Column[]): Column[] =>
    columns.filter((column) => others.some((other) => sameness.every((part) => other[part] === column[part])));
  const [old, now] = [sharedOf(before, after), sharedOf(after, before)];
  const inPlace = new Set(now.filter(({ name }, at) => old[at]?.name === name).map(({ name }) => name));
  const columns = [...before, ...after].map(({ name }) => name).filter((name) => !inPlace.has(name));
  return { rows: false, columns: new Set(columns), narrows: old.length < before.length };
}
