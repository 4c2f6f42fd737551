// Which of a table's rows its successor lacks.
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { candidateKeys } from "../../keys.ts";
import type { Rebuilt } from "./built-node.ts";
import { named, type Shared, sharedColumns, without } from "./rows.ts";

export type Identity = { readonly columns: readonly Shared[]; readonly isKey: boolean };

/**
 * What tells that a row of `old` and one of the built table are the same row: a key, or else all the columns that
 * they have in common. A key counts if the two share any of its values, and another column if they mostly do, which
 * rules out a run's stamp, and whatever the change computes in another way.
 */
export async function identityColumns(built: Rebuilt, old: RelationName, like?: Identity): Promise<Identity> {
  const { build, node, table } = built;
  const shared = await sharedColumns(build.connection, [table, old]);
  const declared = candidateKeys(build.execution.plan.graph, build.execution.manifest, node);
  for (const names of like?.isKey ? [...declared, like.columns.map(({ name }) => name)] : declared) {
    const columns = named(shared, names);
    if (!columns || columns.some(({ tolerance }) => tolerance !== undefined)) continue;
    const key = { columns, isKey: true };
    const { rows } = await build.connection.query(
      `select where exists (select from ${qualified(table)} kept join ${qualified(old)} old on ${sameRow(key)})
         or not exists (select from ${qualified(table)})`,
    );
    if (rows.length > 0) return key;
  }
  return { columns: await stableColumns(built, old, shared), isKey: false };
}

/** Those of `columns` whose values in the built table are mostly values that `old` has too. */
export async function stableColumns(
  { build, table }: Rebuilt,
  old: RelationName,
  columns: readonly Shared[],
): Promise<Shared[]> {
  const stable: Shared[] = [];
  for (const column of columns.filter(({ tolerance }) => tolerance === undefined)) {
    const { rows } = await build.connection.query(
      `select from ${qualified(table)} t having count(${column.sql("t")}) > 2 * (select count(*) from ${qualified(table)} t
         where ${column.sql("t")} in (select ${column.sql("old")} from ${qualified(old)} old))`,
    );
    if (rows.length === 0) stable.push(column);
  }
  return stable;
}

/** SQL that is true if the rows called `kept` and `old` are the same one. */
export function sameRow({ columns, isKey }: Identity): string {
  // As text, NULLs are equal and the two sides can still be hashed.
  return ["kept", "old"].map((alias) => rowOf(columns, alias) + (isKey ? "" : "::text")).join(" = ");
}

/** SQL that is true of a row called `old` if `table` has none like it. */
export function isLackedBy(table: RelationName, identity: Identity): string {
  const hasKey = identity.isKey ? `${rowOf(identity.columns, "old")} is not null and ` : "";
  return `${hasKey}not exists (select from ${qualified(table)} kept where ${sameRow(identity)})`;
}

/** How many rows of `old` the built table has under another value of the key. */
export async function countRekeyed(built: Rebuilt, old: RelationName, where = "true"): Promise<number> {
  const { connection } = built.build;
  const names = keyColumns(built.node) ?? [];
  const shared = await sharedColumns(connection, [built.table, old]);
  const key = named(shared, names);
  const rest = await stableColumns(built, old, without(shared, names));
  if (!key || rest.length === 0) return 0;
  const side = (table: RelationName, isOld: boolean): string =>
    `select ${rowOf(rest, "t")}::text as rest, ${rowOf(key, "t")}::text as key, ${isOld} as is_old from ${qualified(table)} t`;
  const { rows } = await connection.query(
    `select count(*) from (select from (${side(old, true)} where ${where} union all ${side(built.table, false)}) sides
       group by rest having count(*) = 2 and bool_or(is_old) and not bool_and(is_old) and min(key) <> max(key)) rekeyed`,
  );
  return Number(rows[0]?.[0]);
}

function rowOf(columns: readonly Shared[], alias: string): string {
  return `row(${columns.map((column) => column.sql(alias)).join(", ")})`;
}
