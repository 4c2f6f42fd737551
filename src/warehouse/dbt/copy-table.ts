// Templates that copy and rename tables, where dbt's own macros do not serve on every adapter.
import type { JsonObject } from "../../manifest/types.ts";
import { isJsonObject } from "../../shape.ts";
import { executing, relationAt } from "./adapter.ts";

/** Makes a table at `item.to` with the rows at `item.from`. `dbt clone` would make a view, which no run can write to. */
export function copying({ partition_by: by, require_partition_filter: isRequired }: JsonObject): string {
  // dbt makes such a table empty, and no `select *` gives the times by which it is partitioned.
  if (isJsonObject(by) && by.time_ingestion_partitioning)
    return executing(
      `'create table ' ~ item.to.sql ~ ' copy ' ~ item.from.sql ~ ' options (require_partition_filter = ${Boolean(isRequired)})'`,
    );
  return executing(`create_table_as(false, ${relationAt("item.to")}, 'select * from ' ~ item.from.rows ~ ' t')`);
}

/** Gives a relation the name of `item.to`, in the same schema. */
export function renaming(adapter: string, relation = relationAt("item.from")): string {
  // BigQuery's adapter starts a copy, and deletes the table without waiting for that.
  return adapter === "bigquery"
    ? executing(`'alter table ' ~ ${relation} ~ ' rename to ' ~ adapter.quote(item.to.name)`)
    : `{% do adapter.rename_relation(${relation}, ${relationAt("item.to")}.incorporate(type=${relation}.type)) %}`;
}
