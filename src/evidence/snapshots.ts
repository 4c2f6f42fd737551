// The columns in which a snapshot keeps track of its versions.
import type { JsonObject, Node } from "../manifest/types.ts";
import { columnNamed } from "../sql/keys.ts";

/** As SQL. */
export type MetaColumns = Readonly<Record<"id" | "updatedAt" | "validFrom" | "validTo" | "isDeleted", string>>;

export function snapshotColumns({ config }: Node): MetaColumns {
  const name = (standard: string): string =>
    String((config.snapshot_meta_column_names as JsonObject | null)?.[standard] ?? standard);
  return {
    id: name("dbt_scd_id"),
    updatedAt: name("dbt_updated_at"),
    validFrom: name("dbt_valid_from"),
    validTo: name("dbt_valid_to"),
    isDeleted: name("dbt_is_deleted"),
  };
}

export function snapshotMetaColumns(node: Node): string[] {
  return Object.values(snapshotColumns(node)).flatMap((name) => columnNamed(name) ?? []);
}

/** SQL that is true of a snapshot's current versions. */
export function isCurrentVersion(node: Node): string {
  const { validTo } = snapshotColumns(node);
  const openEnd = node.config.dbt_valid_to_current;
  return openEnd ? `(${validTo} is null or ${validTo} = ${openEnd})` : `(${validTo} is null)`;
}
