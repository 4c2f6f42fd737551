// How a model's table may differ from a rebuild on purpose.
import { textList } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import type { Column } from "../../postgres/catalog.ts";
import { type RelationName, sameRelation } from "../../postgres/names.ts";
import { columnNamed, keyColumns } from "../../sql/keys.ts";
import { snapshotMetaColumns } from "../snapshots.ts";
import { isTime, isUpdateStamp, type Lineages } from "./lineages.ts";

/** `table` is what the node's queries call its own. */
type Owner = { readonly node: Node; readonly table: RelationName };

/**
 * `kept` are the columns that follow the clock, or keep their first value. `numbered` may number the rows in the order
 * in which they came.
 */
export function designOf(
  { node, table }: Owner,
  lineages: Lineages,
  { columns, deployed, isUpdated }: { columns: readonly Column[]; deployed: Node | undefined; isUpdated: boolean },
): Record<"kept" | "numbered", string[]> {
  const kept = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  const numbered: string[] = [];
  for (const column of columns) {
    const { name, type } = column;
    const [first, incremental] = [lineages.first.output(name), lineages.incremental.output(name)];
    const readsOwn = incremental.columns.some(({ relation }) => sameRelation(relation, table));
    const isKept = !isOverwritten(node, name) && (isTime(column) || !deployed || !isOverwritten(deployed, name));
    if (incremental.readsClock || first.readsClock || isKept || (readsOwn && isUpdated && isTime(column)))
      kept.push(name);
    else if (readsOwn && first.numbersRows && /^(smallint|integer|bigint)$/.test(type)) numbered.push(name);
  }
  return { kept, numbered };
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
export function keepsPastRows({ node, table }: Owner, { first, incremental, columnsIn }: Lineages): boolean {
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
