// How a model's table may differ from a rebuild on purpose.
import { textList } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { sameRelation } from "../../postgres/names.ts";
import { dayMs } from "../../sql/clocks.ts";
import { columnNamed, keyColumns } from "../../sql/keys.ts";
import { diffByKey } from "../compare/by-key.ts";
import { commonColumns, named } from "../compare/columns.ts";
import { tallyRows } from "../compare/tally.ts";
import { flag, isTime, textOf } from "../dialect.ts";
import type { Lineages } from "../lineages.ts";
import { snapshotMetaColumns } from "../snapshots.ts";
import { count, type Table, type Version } from "../workbench.ts";

/** `start` is `replayed` as it was before some rows came, if that is known. */
type Tables = { readonly replayed: Table; readonly rebuilt: Table; readonly start?: Table };

/** The columns that keep their first value, tell of the run, or number the rows in the order in which they came. */
export async function rememberedColumns(
  { bench, plan, node }: Version,
  lineages: Lineages | undefined,
  { replayed, rebuilt, start }: Tables,
  isUpdated: boolean,
): Promise<string[]> {
  const deployed = plan.deployed?.nodes[node.unique_id];
  const names = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  const neverChanges = async (name: string): Promise<boolean> => {
    const common = start ? commonColumns(bench, [replayed, start]) : [];
    const [key, column] = [named(common, keyColumns(node)), named(common, [name])];
    if (!start || !key || !column) return false;
    return (await diffByKey(bench, { before: start, after: replayed }, key, column))?.changed === 0;
  };
  for (const column of rebuilt.columns) {
    const { name, family, sql } = column;
    const isKept = !isOverwritten(node, name) && (isTime(column) || !deployed || !isOverwritten(deployed, name));
    const readsOwn = lineages?.incremental
      .output(name)
      .columns.some(({ relation }) => sameRelation(relation, lineages.own));
    const isUnique = [replayed, rebuilt].map(
      (table) => `(select count(distinct ${sql}) - count(*) from ${table.sql} t) = 0`,
    );
    const numbersRows = async (): Promise<boolean> =>
      Boolean(lineages?.first.output(name).numbersRows) &&
      family === "integer" &&
      (await count(bench, `select ${flag(isUnique.join(" and "))}`)) === 1;
    const isFirstValue = async (): Promise<boolean> => isUpdated && (isTime(column) || (await neverChanges(name)));
    // What a first build writes as a constant, and a run takes from no input, tells of the run: its number or its kind.
    const [first, later] = [lineages?.first.output(name), lineages?.incremental.output(name)];
    const isOfRun =
      first?.columns.length === 0 &&
      !first.calls &&
      !first.readsClock &&
      later?.columns.every(({ relation }) => lineages && sameRelation(relation, lineages.own)) &&
      (await count(bench, `select count(distinct ${textOf(bench.dialect, column)}) from ${rebuilt.sql} t`)) === 1;
    if (isKept || isOfRun || (readsOwn && ((await isFirstValue()) || (await numbersRows())))) names.push(name);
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

/** Whether it adds a set of rows for each day of running, or dates each version of a row by what it has stored. */
export function keepsOwnVersions(node: Node, { own, incremental, columnsIn }: Lineages): boolean {
  const isVersion = (name: string): boolean => {
    const { readsClock, columns } = incremental.output(name);
    const isOwn = columns.map(({ relation }) => sameRelation(relation, own));
    const isDated = columns.some(
      ({ relation, name }, at) => !isOwn[at] && columnsIn(relation).some((each) => each.name === name && isTime(each)),
    );
    return readsClock || (isDated && isOwn.includes(true));
  };
  const goesByClockAlone = incremental.comparisons.some(
    ({ sides }) =>
      sides.some(({ readsClock }) => readsClock) &&
      sides.every(({ columns }) => columns.every(({ relation }) => sameRelation(relation, own))),
  );
  return (keyColumns(node) ?? []).some(isVersion) || goesByClockAlone;
}

/** Whether the time of a run decides its keys, as builds show. The SQL does not, where a template has printed the date. */
export async function isKeyedByClock(
  version: Version,
  rebuilt: Table,
  rebuild: (laterMs: number) => Promise<Table>,
): Promise<boolean> {
  const key = named(commonColumns(version.bench, [rebuilt]), keyColumns(version.node));
  if (!key?.length) return false;
  const losesKeys = async (laterMs: number): Promise<boolean> => {
    const tables = { rebuilt, again: await rebuild(laterMs) };
    const { lost } = await tallyRows(version.bench, tables, key, ({ count, lacking }) => ({
      lost: `case when ${count("again")} = 0 then ${lacking("rebuilt", "again")} else 0 end`,
    }));
    return lost > 0;
  };
  // A random key is another at the same time too.
  return (await losesKeys(400 * dayMs)) && !(await losesKeys(0));
}
