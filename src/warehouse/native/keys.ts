import type { JsonObject, Node } from "../../manifest/types.ts";
import { selectOne } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";
import { nameOf, tokenize } from "../../sql/tokens.ts";
import { isCurrentVersion } from "./materializations/snapshot.ts";
import { strategyOf, uniqueKey } from "./materializations/strategies.ts";

export type KeyCount = {
  readonly rows: number;
  /** NULLs count as equal to each other. Without a key, the same as `rows`. */
  readonly distinct: number;
  /** The rows whose key has a NULL in it. */
  readonly withNull: number;
};

/** Counts a model's rows, or a snapshot's current versions, against its `unique_key`. */
export function countKeys(connection: Connection, node: Node, table: RelationName): Promise<KeyCount> {
  const key = uniqueKey(node).join(", ");
  const rows = `${qualified(table)} where ${node.resource_type === "snapshot" ? isCurrentVersion(node) : "true"}`;
  if (key === "")
    return selectOne(connection, `select count(*) as rows, count(*) as "distinct", 0 as "withNull" from ${rows}`);
  return selectOne(
    connection,
    `select coalesce(sum(copies), 0) as rows, count(*) as "distinct", coalesce(sum(copies) filter (where has_null), 0) as "withNull"
     from (select count(*) as copies, num_nulls(${key}) > 0 as has_null from ${rows} group by ${key}) keys`,
  );
}

/** Whatever their order, case or spelling as a list or as text. */
export function sameKey(left: Node, right: Node): boolean {
  const parts = (node: Node): string =>
    tokenize(uniqueKey(node).join(","))
      .map((token) => nameOf(token) ?? token.text)
      .join(" ")
      .split(" , ")
      .sort()
      .join();
  return parts(left) === parts(right);
}

/** The key's columns, if it is made of plain columns. */
export function keyColumns(node: Node): string[] | undefined {
  const tokens = tokenize(uniqueKey(node).join(",")).filter(({ text }) => text !== ",");
  const names = tokens.flatMap((token) => nameOf(token) ?? []);
  return names.length > 0 && names.length === tokens.length ? names : undefined;
}

/** What a node's `meta` tells slim-ci. */
export function declarationsOf({ config }: Pick<Node, "config">): JsonObject {
  const declared = config.meta?.slim_ci;
  return declared && typeof declared === "object" && !Array.isArray(declared) ? declared : {};
}

/**
 * A `delete+insert` key may stand for a group of rows, such as a day. The model says so, or production shows it:
 * `repeatsInProduction` is asked only if production has the same key.
 */
export async function keyMayRepeat(
  node: Node,
  deployed: Node | undefined,
  repeatsInProduction: () => Promise<boolean>,
): Promise<boolean> {
  if (node.resource_type !== "model" || strategyOf(node) !== "delete+insert") return false;
  if (declarationsOf(node).key_repeats === true) return true;
  return deployed !== undefined && sameKey(deployed, node) && repeatsInProduction();
}
