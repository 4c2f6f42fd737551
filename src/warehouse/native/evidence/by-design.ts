// How a model's table may differ from a rebuild on purpose.
import { textList } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { columnsOf } from "../../../postgres/catalog.ts";
import { identifier, qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { columnNamed, keyColumns } from "../../../sql/keys.ts";
import { snapshotMetaColumns } from "../materializations/snapshot.ts";
import type { BuiltNode } from "./built-node.ts";
import { isTime, isUpdateStamp, type Lineages } from "./lineages.ts";

/** The columns that follow the clock, keep their first value, or number the rows in the order in which they came. */
export async function columnsByDesign(
  { build, node, table }: BuiltNode,
  lineages: Lineages,
  tables: readonly [replayed: RelationName, rebuilt: RelationName],
  isUpdated: boolean,
): Promise<string[]> {
  const deployed = build.execution.plan.deployed?.nodes[node.unique_id];
  const names: string[] = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  for (const column of await columnsOf(build.connection, tables[1])) {
    const { name, type } = column;
    const { readsClock, columns } = lineages.incremental.output(name);
    const readsOwn = columns.some(({ relation }) => sameRelation(relation, table));
    const isKept = !isOverwritten(node, name) && (isTime(column) || !deployed || !isOverwritten(deployed, name));
    if (readsClock || lineages.first.output(name).readsClock || isKept || (readsOwn && isUpdated && isTime(column)))
      names.push(name);
    else if (readsOwn && /^(smallint|integer|bigint)$/.test(type)) {
      const isUnique = tables.map(
        (each) => `(select count(distinct ${identifier(name)}) = count(*) from ${qualified(each)})`,
      );
      const isNumbered = lineages.first.output(name).numbersRows;
      if (isNumbered && (await build.connection.query(`select ${isUnique.join(" and ")}`)).rows[0]?.[0] === "t")
        names.push(name);
    }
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
export function keepsPastRows({ node, table }: BuiltNode, { first, incremental, columnsIn }: Lineages): boolean {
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
