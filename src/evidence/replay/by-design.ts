// How a model's table may differ from a rebuild on purpose.
import { textList } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { sameRelation } from "../../postgres/names.ts";
import { columnNamed, keyColumns } from "../../sql/keys.ts";
import { flag, isTime } from "../dialect.ts";
import { isUpdateStamp, type Lineages } from "../lineages.ts";
import { snapshotMetaColumns } from "../snapshots.ts";
import { count, type Table, type Version } from "../workbench.ts";

/** The columns that follow the clock, keep their first value, or number the rows in the order in which they came. */
export async function columnsByDesign(
  { bench, plan, node }: Version,
  lineages: Lineages,
  tables: readonly [loaded: Table, rebuilt: Table],
  isUpdated: boolean,
): Promise<string[]> {
  const deployed = plan.deployed?.nodes[node.unique_id];
  const names = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  for (const column of tables[1].columns) {
    const { name, family, sql } = column;
    const [first, incremental] = [lineages.first.output(name), lineages.incremental.output(name)];
    const readsOwn = incremental.columns.some(({ relation }) => sameRelation(relation, lineages.own));
    const isKept = !isOverwritten(node, name) && (isTime(column) || !deployed || !isOverwritten(deployed, name));
    const isUnique = tables.map((table) => `(select count(distinct ${sql}) - count(*) from ${table.sql} t) = 0`);
    const numbersRows = async (): Promise<boolean> =>
      first.numbersRows && family === "integer" && (await count(bench, `select ${flag(isUnique.join(" and "))}`)) === 1;
    if (incremental.readsClock || first.readsClock || isKept) names.push(name);
    else if (readsOwn && ((isUpdated && isTime(column)) || (await numbersRows()))) names.push(name);
  }
  return names;
}

/** Whether a run that meets a row's key again takes this column's new value. */
export function isOverwritten(node: Node, name: string): boolean {
  const { config } = node;
  const listed = (value: Parameters<typeof textList>[0]): (string | undefined)[] => textList(value).map(columnNamed);
  if (keyColumns(node)?.includes(name)) return true;
  if (config.strategy === "check") return config.check_cols === "all" || listed(config.check_cols).includes(name);
  if (config.incremental_strategy !== "merge") return true;
  const updated = listed(config.merge_update_columns);
  return updated.length > 0 ? updated.includes(name) : !listed(config.merge_exclude_columns).includes(name);
}

/** Whether the table keeps rows that a rebuild no longer gives: earlier days' snapshots, earlier versions, a moving window's past. */
export function keepsPastRows(node: Node, { own: table, first, incremental, columnsIn }: Lineages): boolean {
  const key = keyColumns(node) ?? [];
  const isVersion = (name: string): boolean => {
    const { readsClock, columns } = incremental.output(name);
    const isStamp = columns.some(({ relation, name }) =>
      columnsIn(relation).some((each) => each.name === name && isUpdateStamp(each)),
    );
    return readsClock || (isStamp && columns.some(({ relation }) => sameRelation(relation, table)));
  };
  const goesByClockAlone = incremental.comparisons.some(
    ({ sides }) =>
      sides.some(({ readsClock }) => readsClock) &&
      sides.every(({ columns }) => columns.every(({ relation }) => sameRelation(relation, table))),
  );
  return key.some(isVersion) || goesByClockAlone || first.filters.some(({ readsClock }) => readsClock);
}
