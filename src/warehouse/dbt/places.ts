// Where a relation is, on any warehouse.
import type { JsonObject, Node, Source } from "../../manifest/types.ts";
import { isJsonObject } from "../../shape.ts";

/** What a template needs to name a relation just as dbt does. */
export type Place = {
  readonly database: string | null;
  readonly schema: string;
  readonly name: string;
  readonly sql: string;
  readonly quoting: Readonly<Record<"database" | "schema" | "identifier", boolean>>;
  /** SQL for all of its rows, to follow `from`. */
  readonly rows: string;
};

export function placeOf(node: Node | Source): Place {
  const { database, schema } = node;
  const name = node.resource_type === "source" ? node.identifier : node.alias;
  const sql = node.relation_name ?? "";
  const isQuoted = (part: string | null): boolean =>
    ['"', "`"].some((mark) => folded(sql).includes(folded(`${mark}${part}${mark}`)));
  const quoting = { database: isQuoted(database), schema: isQuoted(schema), identifier: isQuoted(name) };
  const field = partitionOf(node.config);
  const rows = field ? `(select * from ${sql} where ${field} is null or ${field} is not null)` : sql;
  return { database, schema, name, sql, quoting, rows };
}

/** Databricks writes every name in lower case. Each character keeps its position. */
function folded(text: string): string {
  return text.replace(/[^İ]/gu, (character) => character.toLowerCase());
}

/** BigQuery can be told to refuse a query that has no filter on this. */
function partitionOf({ partition_by: by, require_partition_filter: isRequired }: JsonObject): string | undefined {
  if (!isRequired || !isJsonObject(by)) return undefined;
  return by.time_ingestion_partitioning ? "_PARTITIONTIME" : String(by.field);
}

/** A place in the same database, quoted in the same way, unless `spell` says how its name is. */
export function beside(like: Place, schema: string, name: string, spell?: (name: string) => string): Place {
  const nameAt = folded(like.sql).lastIndexOf(folded(like.name));
  const schemaAt = folded(like.sql).lastIndexOf(folded(like.schema), nameAt - like.schema.length);
  const dot = like.sql.lastIndexOf(".", nameAt - 1) + 1;
  const written = spell?.(name) ?? like.sql.slice(dot, nameAt) + name + like.sql.slice(nameAt + like.name.length);
  const sql = like.sql.slice(0, schemaAt) + schema + like.sql.slice(schemaAt + like.schema.length, dot) + written;
  return { ...like, schema, name, sql, rows: sql, quoting: { ...like.quoting, identifier: written !== name } };
}
