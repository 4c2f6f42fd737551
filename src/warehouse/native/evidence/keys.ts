import { uniqueKey } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { KeyCount } from "../../../report/reason.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { candidateKeys } from "../../keys.ts";
import { isCurrentVersion } from "../../snapshots.ts";
import type { Execution } from "../execution.ts";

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

/** The declared keys, then the columns that the query groups by. */
export function keysToMatchBy(
  execution: Execution,
  node: Node,
  grain: readonly string[] | undefined,
): (readonly string[])[] {
  return [...candidateKeys(execution.plan.graph, execution.manifest, node), ...(grain ? [grain] : [])];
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
