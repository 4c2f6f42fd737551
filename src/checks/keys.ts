import { selectOne } from "../postgres/catalog.ts";
import type { Connection } from "../postgres/connection.ts";
import { qualified, type RelationName } from "../postgres/names.ts";

export type KeyCount = {
  readonly rows: number;
  /** NULLs count as equal to each other. Without a key, the same as `rows`. */
  readonly distinct: number;
  /** The rows whose key has a NULL in it. */
  readonly withNull: number;
};

/** `key` is the project's own SQL, as in `unique_key`. */
export function countKeys(connection: Connection, table: RelationName, key: readonly string[]): Promise<KeyCount> {
  if (key.length === 0) {
    return selectOne(
      connection,
      `select count(*) as rows, count(*) as "distinct", 0 as "withNull" from ${qualified(table)}`,
    );
  }
  return selectOne(
    connection,
    `select coalesce(sum(copies), 0) as rows, count(*) as "distinct", coalesce(sum(copies) filter (where has_null), 0) as "withNull"
     from (select count(*) as copies, num_nulls(${key.join(", ")}) > 0 as has_null
           from ${qualified(table)} group by ${key.join(", ")}) keys`,
  );
}
