// A label asks to repair what one change did. A row that it did nothing to keeps the values that it was loaded with.
import { areAlike, commonColumns, named, namesOf, without } from "../compare/columns.ts";
import type { Built, Table } from "../workbench.ts";
import { areUnique, isSameRow, type RowIdentity } from "./row-identity.ts";

/** `baseline` is what production's code gives today. */
export type Versions = { readonly old: Table; readonly rebuilt: Built; readonly baseline: Table };

/**
 * The rebuilt rows, with production's in the place of those that are right wherever the two codes differ. The rows of the
 * `batch` are due anyway. Undefined unless the key tells the rows of all these tables apart.
 */
export async function sparingRightRows(
  { old, rebuilt: { version, table: fresh }, baseline }: Versions,
  key: RowIdentity,
  batch: Table,
  stamps: readonly string[],
): Promise<Table | undefined> {
  const { bench } = version;
  const names = namesOf(key.columns);
  const columns = named(commonColumns(bench, [fresh, old, baseline, batch]), names);
  if (!columns || !(await areUnique(bench, old, columns)) || !(await areUnique(bench, baseline, columns)))
    return undefined;
  const isOf = (alias: string): string => isSameRow(bench, { ...key, columns }, alias, "fresh");
  const inBaseline = commonColumns(bench, [fresh, baseline]);
  const areRight = without(commonColumns(bench, [fresh, old]), stamps).map((column) => {
    const before = inBaseline.find(({ name }) => name === column.name);
    return `(${[areAlike(column, "former", "fresh"), ...(before ? [areAlike(before, "base", "fresh")] : [])].join(" or ")})`;
  });
  const isSpared = [
    "former.slim_ci_found = 1",
    "base.slim_ci_found = 1",
    "due.slim_ci_found is null",
    ...areRight,
  ].join(" and ");
  const values = fresh.columns.map(({ name, sql, type }) => {
    const stored = old.columns.find((each) => each.name === name && each.type === type);
    return stored
      ? `cast(case when ${isSpared} then former.${stored.sql} else fresh.${sql} end as ${type}) as ${sql}`
      : `fresh.${sql}`;
  });
  const keys = batch.columns.flatMap(({ name, sql }) => (names.includes(name) ? `t.${sql}` : [])).join(", ");
  const joined = (select: string, alias: string): string => `left join (${select}) ${alias} on ${isOf(alias)}`;
  return bench.create(
    `select ${values.join(", ")} from ${fresh.sql} fresh
     ${joined(`select t.*, 1 as slim_ci_found from ${old.sql} t`, "former")}
     ${joined(`select t.*, 1 as slim_ci_found from ${baseline.sql} t`, "base")}
     ${joined(`select distinct ${keys}, 1 as slim_ci_found from ${batch.sql} t`, "due")}`,
  );
}
