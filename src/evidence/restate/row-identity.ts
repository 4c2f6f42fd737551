// What tells that a row of production's table and a rebuilt one are the same row, though their values differ.
import { groupedBy } from "../../sql/grain.ts";
import { type ComparableColumn, commonColumns, matchingIn, named } from "../compare/columns.ts";
import { isTime } from "../dialect.ts";
import { candidateKeys } from "../keys.ts";
import { type Built, count, hasRows, type Table, unlessFailed, type Workbench } from "../workbench.ts";
import type { ColumnKinds } from "./column-kinds.ts";

export type RowIdentity = {
  readonly columns: readonly ComparableColumn[];
  /** Without a key, a row is only the same as one with all of its values. */
  readonly isKey: boolean;
  /** Whether no two rebuilt rows share it. A key may also stand for a group, such as a day. */
  readonly isUnique: boolean;
  readonly hasNull: boolean;
};

/**
 * A key counts if the two tables share a value of it, which rules out one that is drawn anew in each run. One with the
 * time of the run in it need not: it tells that run's rows from those of all others.
 */
export async function findKey(
  { version, table }: Built,
  old: Table,
  { stamps, serial }: ColumnKinds,
): Promise<RowIdentity | undefined> {
  const { bench } = version;
  const common = commonColumns(bench, [table, old]);
  const trace = await unlessFailed(bench, () => version.trace(table));
  let ofGroups: RowIdentity | undefined;
  for (const names of candidateKeys(version, (trace && groupedBy(trace.queries[0])) ?? [])) {
    const columns = named(common, names);
    if (!columns || columns.some(({ tolerance }) => tolerance !== undefined)) continue;
    if (names.some((name) => serial.includes(name))) continue;
    const isDated = table.columns.some(
      (each) => isTime(each) && names.includes(each.name) && stamps.includes(each.name),
    );
    const values = columns.map(({ sql }) => sql("t"));
    const hasNull = await hasRows(
      bench,
      `${old.sql} t where ${values.map((value) => `${value} is null`).join(" or ")}`,
    );
    const isUnique = await areUnique(bench, table, columns);
    const key = { columns, isKey: true, isUnique, hasNull };
    if (!isDated && !(await hasMatches(bench, `${old.sql} former where ${isIn(bench, table, key)}`))) continue;
    if (isUnique) return key;
    ofGroups ??= key;
  }
  return ofGroups;
}

export function byValues(columns: readonly ComparableColumn[], isUnique = false): RowIdentity {
  return { columns: columns.filter(({ tolerance }) => tolerance === undefined), isKey: false, isUnique, hasNull: true };
}

export async function areUnique(
  bench: Workbench,
  { sql }: Table,
  columns: readonly ComparableColumn[],
): Promise<boolean> {
  const values = columns.map((column) => column.sql("t")).join(", ");
  return columns.length > 0 && !(await hasRows(bench, `${sql} t group by ${values} having count(*) > 1`));
}

export function isSameRow(
  { dialect }: Workbench,
  { columns, hasNull }: RowIdentity,
  left: string,
  right: string,
): string {
  return columns.length === 0 ? "1 = 0" : matchingIn(dialect, columns, [left, right], hasNull);
}

/** SQL that is true of a row called `former` if the table has it, in a row called `given` that meets the conditions. */
export function isIn(
  bench: Workbench,
  table: Table,
  identity: RowIdentity,
  conditions: readonly string[] = [],
): string {
  const all = [isSameRow(bench, identity, "given", "former"), ...conditions];
  return `exists (select 1 from ${table.sql} given where ${all.join(" and ")})`;
}

/** As `hasRows`, for a join. Told to find one row, Postgres expects it soon, and may scan one table for each row of the other. */
export async function hasMatches(bench: Workbench, rows: string): Promise<boolean> {
  return (await count(bench, `select count(*) from ${rows}`)) > 0;
}
