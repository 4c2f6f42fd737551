import { declarationsOf, strategyOf, textList } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import { deployedVersion } from "../plan/plan.ts";
import type { KeyCount } from "../report/reason.ts";
import { groupedBy } from "../sql/grain.ts";
import { columnNamed, keyColumns, keyParts, sameKey } from "../sql/keys.ts";
import { type ComparableColumn, commonColumns, named } from "./compare/columns.ts";
import { flag, isTime } from "./dialect.ts";
import { isCurrentVersion } from "./snapshots.ts";
import { repeats } from "./types.ts";
import { type Built, count, type Table, unlessFailed, type Version } from "./workbench.ts";

/** The parts of the `unique_key`, and SQL to follow `from` for the rows that it tells apart. */
export function keyedRows(node: Node, table: Table): { key: string[]; rows: string } {
  const current = node.resource_type === "snapshot" ? ` where ${isCurrentVersion(node)}` : "";
  return { key: keyParts(node), rows: `${table.sql} t${current}` };
}

/** Counts a model's rows, or a snapshot's current versions, against its `unique_key`. */
export async function countKeys({ bench, node }: Version, table: Table): Promise<KeyCount> {
  const { key, rows: from } = keyedRows(node, table);
  const hasNull = flag(key.map((part) => `(${part}) is null`).join(" or "));
  // Sorting one column takes a third of the time that grouping does.
  const [rows = 0, distinct = rows, withNull = 0] = await bench.numbers(
    key.length === 0
      ? `select count(*) from ${from}`
      : key.length === 1
        ? `select count(*), count(distinct ${key}) + ${flag(`count(${key}) < count(*)`)}, count(*) - count(${key}) from ${from}`
        : `select coalesce(sum(copies), 0), count(*), coalesce(sum(copies * has_null), 0)
           from (select count(*) as copies, max(${hasNull}) as has_null from ${from} group by ${key.join(", ")}) each_key`,
  );
  return { rows, distinct, withNull };
}

/** Undefined if there is no key, or it is made of columns that the table does not have. */
export async function tryCountingKeys(version: Version, table: Table): Promise<KeyCount | undefined> {
  return keyParts(version.node).length === 0 ? undefined : unlessFailed(version.bench, () => countKeys(version, table));
}

/**
 * A `delete+insert` key may stand for a group of rows, such as a day. The model says so, or production shows it.
 * Where production does not, the model has to choose that strategy, and its rows have to come in groups.
 */
export function keyMayRepeat(
  { plan, manifest, node }: Pick<Version, "plan" | "manifest" | "node">,
  inProduction: KeyCount | undefined,
  hasGroups = false,
): boolean {
  if (node.resource_type !== "model" || strategyOf(node, manifest.metadata.adapter_type) !== "delete+insert")
    return false;
  const deployed = deployedVersion(plan, node);
  if (declarationsOf(node).key_repeats === true) return true;
  if (deployed && sameKey(deployed, node) && repeats(inProduction)) return true;
  return hasGroups && node.config.incremental_strategy === "delete+insert";
}

/**
 * Whether a key that repeats looks meant to: the query groups by more, it is a period, the table has a finer key, or most
 * of its rows share their key. A join that returns some rows twice is none of these, and neither are rows that nothing
 * tells apart. Where production has one row for each value of this key, only the `group by` shows that more are meant.
 */
export async function comesInGroups(
  { version, table }: Built,
  { rows }: KeyCount,
  inProduction: KeyCount | undefined,
): Promise<boolean> {
  const { bench, plan, node } = version;
  const key = keyColumns(node);
  const columns = commonColumns(bench, [table]);
  const alone = (parts: readonly string[]): Promise<number> =>
    count(
      bench,
      `select count(*) from (select 1 as one from ${table.sql} t group by ${parts.join(", ")} having count(*) = 1) alone`,
    );
  const tellsApart = async (some: readonly ComparableColumn[] | undefined): Promise<boolean> =>
    some !== undefined && (await alone(some.map(({ sql }) => sql("t")))) === rows;
  const trace = await unlessFailed(bench, () => version.trace(table));
  const grain = trace && groupedBy(trace.queries[0]);
  if (grain && key?.every((name) => grain.includes(name)) && (await tellsApart(named(columns, grain)))) return true;
  const deployed = deployedVersion(plan, node);
  if (deployed && sameKey(deployed, node) && inProduction) return false;
  if (key?.every((name) => table.columns.some((column) => column.name === name && isTime(column)))) return true;
  for (const names of candidateKeys(version)) if (await tellsApart(named(columns, names))) return true;
  return 2 * (await alone(keyParts(node))) < rows && tellsApart(columns);
}

/** The `unique_key`, a primary key, each column with a `unique` test, then `grain`: what the query groups by. */
export function candidateKeys(
  { plan: { graph }, manifest, node }: Pick<Version, "plan" | "manifest" | "node">,
  grain: readonly string[] = [],
): (readonly string[])[] {
  const isPrimary = ({ type }: { type: string }): boolean => type === "primary_key";
  const tested = graph
    .childrenOf(node.unique_id)
    .flatMap((id): Node | [] => manifest.nodes[id] ?? [])
    .filter(({ attached_node, test_metadata }) => attached_node === node.unique_id && test_metadata?.name === "unique");
  const declared = [
    ...(node.constraints ?? []).filter(isPrimary).map(({ columns }) => textList(columns)),
    ...Object.values(node.columns).flatMap(({ name, constraints }) => (constraints.some(isPrimary) ? [[name]] : [])),
    ...tested.map(({ column_name }) => textList(column_name)),
  ].map((names) => names.map((name) => columnNamed(name) ?? name));
  const keys = [keyColumns(node) ?? [], ...declared, grain].filter((names) => names.length > 0);
  return [...new Map(keys.map((names) => [names.join(), names])).values()];
}
