import { textList, uniqueKey } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { KeyCount } from "../../../report/reason.ts";
import { columnNamed, keyColumns } from "../../../sql/keys.ts";
import type { Execution } from "../execution.ts";
import { isCurrentVersion } from "../materializations/snapshot.ts";

/** Counts a model's rows, or a snapshot's current versions, against its `unique_key`. */
export function countKeys(connection: Connection, node: Node, table: RelationName): Promise<KeyCount> {
  const key = uniqueKey(node).join(", ");
  const rows = `${qualified(table)} where ${node.resource_type === "snapshot" ? isCurrentVersion(node) : "true"}`;
  if (key === "")
    return selectOne(connection, `select count(*) as rows, count(*) as "distinct", 0 as "withNull" from ${rows}`);
  // Sorting one column takes a third of the time that grouping does.
  if (keyColumns(node)?.length === 1) {
    return selectOne(
      connection,
      `select count(*) as rows, count(distinct ${key}) + (count(${key}) < count(*))::int as "distinct", count(*) - count(${key}) as "withNull" from ${rows}`,
    );
  }
  return selectOne(
    connection,
    `select coalesce(sum(copies), 0) as rows, count(*) as "distinct", coalesce(sum(copies) filter (where has_null), 0) as "withNull"
     from (select count(*) as copies, num_nulls(${key}) > 0 as has_null from ${rows} group by ${key}) keys`,
  );
}

/** The `unique_key`, a primary key, then each column with a `unique` test. */
export function candidateKeys({ plan, manifest }: Execution, node: Node): string[][] {
  const isPrimary = ({ type }: { type: string }): boolean => type === "primary_key";
  const tested = plan.graph
    .childrenOf(node.unique_id)
    .flatMap((id): Node | [] => manifest.nodes[id] ?? [])
    .filter(({ attached_node, test_metadata }) => attached_node === node.unique_id && test_metadata?.name === "unique");
  const declared = [
    ...(node.constraints ?? []).filter(isPrimary).map(({ columns }) => textList(columns)),
    ...Object.values(node.columns).flatMap(({ name, constraints }) => (constraints.some(isPrimary) ? [[name]] : [])),
    ...tested.map(({ column_name }) => textList(column_name)),
  ].map((names) => names.map((name) => columnNamed(name) ?? name));
  const keys = [keyColumns(node) ?? [], ...declared].filter((names) => names.length > 0);
  return [...new Map(keys.map((names) => [names.join(), names])).values()];
}

/** The declared keys, then the columns that the query groups by. */
export function keysToMatchBy(
  execution: Execution,
  node: Node,
  grain: readonly string[] | undefined,
): (readonly string[])[] {
  return [...candidateKeys(execution, node), ...(grain ? [grain] : [])];
}

/** Undefined if the key is made of columns that the table does not have. */
export function tryCountingKeys(
  connection: Connection,
  node: Node,
  table: RelationName,
): Promise<KeyCount | undefined> {
  if (uniqueKey(node).length === 0) return Promise.resolve(undefined);
  return withRollback(connection, () => countKeys(connection, node, table)).catch(ignoreFault);
}
