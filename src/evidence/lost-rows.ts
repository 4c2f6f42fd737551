// Which of a table's rows its successor lacks.
import { keyColumns } from "../sql/keys.ts";
import { type ComparableColumn, commonColumns, named, sameKeyIn, without } from "./compare/columns.ts";
import { flag } from "./dialect.ts";
import { candidateKeys } from "./keys.ts";
import { type Built, count, hasRows, type Table, type Workbench } from "./workbench.ts";

export type Identity = {
  readonly columns: readonly ComparableColumn[];
  readonly isKey: boolean;
  /** SQL that is true if the rows called `kept` and `former` are the same one. */
  readonly isSameRow: string;
};

/**
 * What tells that a row of `old` and one of the built table are the same row: a key, or else all the columns that
 * they have in common. A key counts if the two share any of its values, and another column if they mostly do, which
 * rules out a run's stamp, and whatever the change computes in another way.
 */
export async function identityColumns(built: Built, old: Table, like?: Identity): Promise<Identity> {
  const { version, table } = built;
  const { bench } = version;
  const common = commonColumns(bench, [table, old]);
  for (const names of candidateKeys(version, like?.isKey ? like.columns.map(({ name }) => name) : [])) {
    const columns = named(common, names);
    if (!columns || columns.some(({ tolerance }) => tolerance !== undefined)) continue;
    const isSameRow = sameKeyIn(columns, "kept", "former");
    const isShared = await hasRows(bench, `${table.sql} kept join ${old.sql} former on ${isSameRow}`);
    if (isShared || !(await hasRows(bench, `${table.sql} t`))) return { columns, isKey: true, isSameRow };
  }
  const columns = await stableColumns(built, old, common);
  return { columns, isKey: false, isSameRow: `${rowOf(bench, columns, "kept")} = ${rowOf(bench, columns, "former")}` };
}

/** Those of `columns` whose values in the built table are mostly values that `old` has too. */
export async function stableColumns(
  { version: { bench }, table }: Built,
  old: Table,
  columns: readonly ComparableColumn[],
): Promise<ComparableColumn[]> {
  const isStable = async (column: ComparableColumn): Promise<boolean> => {
    const value = column.sql("t");
    const [all = 0, found = 0] = await bench.numbers(
      `select (select count(${value}) from ${table.sql} t),
         (select count(*) from ${table.sql} t where ${value} in (select ${column.sql("former")} from ${old.sql} former))`,
    );
    return all <= 2 * found;
  };
  const exact = columns.filter(({ tolerance }) => tolerance === undefined);
  const answers = await Promise.all(exact.map(isStable));
  return exact.filter((_, at) => answers[at]);
}

/** SQL that is true of a row called `former` if `table` has none like it. */
export function isLackedBy(table: Table, { columns, isKey, isSameRow }: Identity): string {
  const hasKey = isKey ? columns.map(({ sql }) => `${sql("former")} is not null and `).join("") : "";
  return `${hasKey}not exists (select 1 from ${table.sql} kept where ${isSameRow})`;
}

/** How many rows of `old` the built table has under another value of the key. */
export async function countRekeyed(built: Built, old: Table, where = "1 = 1"): Promise<number> {
  const { bench, node } = built.version;
  const names = keyColumns(node) ?? [];
  const common = commonColumns(bench, [built.table, old]);
  const key = named(common, names);
  const rest = await stableColumns(built, old, without(common, names));
  if (!key || rest.length === 0) return 0;
  const side = ({ sql }: Table, isOld: number): string =>
    `select ${rowOf(bench, rest, "t")} as rest, ${rowOf(bench, key, "t")} as whole_key, ${isOld} as is_old from ${sql} t`;
  const isRekeyed = "count(*) = 2 and sum(is_old) = 1 and min(whole_key) <> max(whole_key)";
  return count(
    bench,
    `select coalesce(sum(is_rekeyed), 0) from (select ${flag(isRekeyed)} as is_rekeyed
       from (${side(old, 1)} where ${where} union all ${side(built.table, 0)}) sides group by rest) each_row`,
  );
}

/** As text, NULLs are equal and the two sides of a join can still be hashed. */
export function rowOf(
  { dialect }: Workbench,
  columns: readonly Pick<ComparableColumn, "sql">[],
  alias: string,
): string {
  return dialect.rowOf(columns.map(({ sql }) => sql(alias)));
}

/** SQL to follow `from`, for the rows called `former` that only production has. Undefined if there are none. */
export async function onlyInProduction(
  production: Table,
  builds: readonly [Built, ...Built[]],
): Promise<string | undefined> {
  const conditions: string[] = [];
  for (const built of builds) conditions.push(isLackedBy(built.table, await identityColumns(built, production)));
  const rows = `${production.sql} former where ${conditions.join(" and ")}`;
  return (await hasRows(builds[0].version.bench, rows)) ? rows : undefined;
}
