import type { Node } from "../../../manifest/types.ts";
import type { KeyCount } from "../../../report/reason.ts";
import { keyParts } from "../../../sql/keys.ts";
import { isCurrentVersion } from "../../snapshots.ts";
import type { Scratch } from "../lab/scratch.ts";
import type { Table } from "../lab/tables.ts";

/** Counts a model's rows, or a snapshot's current versions, against its `unique_key`. */
export async function countKeys(scratch: Scratch, node: Node, table: Table): Promise<KeyCount> {
  const key = keyParts(node);
  const from = `${table.rows} t${node.resource_type === "snapshot" ? ` where ${isCurrentVersion(node)}` : ""}`;
  const hasNull = key.map((part) => `${part} is null`).join(" or ");
  const [rows = 0, distinct = rows, withNull = 0] = await scratch.numbers(
    key.length === 0
      ? `select count(*) from ${from}`
      : `select coalesce(sum(copies), 0), count(*), coalesce(sum(copies * has_null), 0)
         from (select count(*) as copies, max(case when ${hasNull} then 1 else 0 end) as has_null from ${from} group by ${key.join(", ")}) each_key`,
    [table],
  );
  return { rows, distinct, withNull };
}
