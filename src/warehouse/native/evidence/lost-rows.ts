// Which of a table's rows its successor lacks.
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { BuiltNode } from "./built-node.ts";
import { candidateKeys } from "./keys.ts";
import { type Shared, sharedColumns } from "./rows.ts";

const sampleRows = 1000;

export type Identity = { readonly columns: readonly Shared[]; readonly isKey: boolean };

/**
 * What tells that a row of `old` and one of the built table are the same row: a key, or else all the columns that
 * they have in common. A column counts only if the two mostly share its values, which rules out a run's stamp, and
 * whatever the change computes in another way.
 */
export async function identityColumns(
  { build, node, table }: Pick<BuiltNode, "build" | "node" | "table">,
  old: RelationName,
): Promise<Identity> {
  const shared = await sharedColumns(build.connection, [table, old]);
  const isStable = async (column: Shared): Promise<boolean> => {
    const { rows } = await build.connection.query(
      `select from (select ${column.sql("t")} as value from ${qualified(table)} t limit ${sampleRows}) sample having count(value) > 2 * (
         select count(*) from (select ${column.sql("t")} as value from ${qualified(table)} t limit ${sampleRows}) again
         where value in (select ${column.sql("old")} from ${qualified(old)} old))`,
    );
    return rows.length === 0;
  };
  for (const names of candidateKeys(build.execution, node)) {
    const columns = shared.filter(({ name }) => names.includes(name));
    let isUsable = columns.length === names.length;
    for (const column of columns) isUsable &&= await isStable(column);
    if (isUsable) return { columns, isKey: true };
  }
  const columns: Shared[] = [];
  for (const column of shared) if (column.tolerance === undefined && (await isStable(column))) columns.push(column);
  return { columns, isKey: false };
}

/** SQL that is true of a row called `old` if `table` has none like it. */
export function isLackedBy(table: RelationName, { columns, isKey }: Identity): string {
  const [theirs, ours] = ["kept", "old"].map(
    (alias) => `row(${columns.map((column) => column.sql(alias)).join(", ")})`,
  );
  // As text, NULLs are equal and the two sides can still be hashed.
  const isSame = isKey ? `${theirs} = ${ours}` : `${theirs}::text = ${ours}::text`;
  return `${isKey ? `${ours} is not null and ` : ""}not exists (select from ${qualified(table)} kept where ${isSame})`;
}
