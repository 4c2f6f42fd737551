import { randomUUID } from "node:crypto";
import { ProjectError } from "../../errors.ts";
import { textList } from "../../manifest/node.ts";
import type { JsonObject, Node } from "../../manifest/types.ts";
import { identifier, qualified, type RelationName, shortHash } from "../../postgres/names.ts";
import type { NodeBuild } from "./node-build.ts";

export async function createIndexes(build: NodeBuild, node: Node, table: RelationName): Promise<void> {
  for (const index of [node.config.indexes ?? []].flat()) await build.runModel(indexSql(table, index as JsonObject));
}

/** The name is random, as in dbt, so that it never meets that of an index on the table being replaced. */
function indexSql(table: RelationName, index: JsonObject | null): string {
  const columns = textList(index?.columns);
  if (columns.length === 0) {
    throw new ProjectError("An entry of the indexes config has no columns.", { hint: "Write it as {columns: [id]}." });
  }
  const name = identifier(shortHash(randomUUID(), 32));
  const method = index?.type ? ` using ${index.type}` : "";
  return `create ${index?.unique ? "unique " : ""}index ${name} on ${qualified(table)}${method} (${columns.join(", ")})`;
}
