import { indexSql } from "../../context/builtins/grants-indexes-comments.ts";
import { textList } from "../../manifest/node.ts";
import type { JsonObject, Node } from "../../manifest/types.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";
import type { NodeBuild } from "./node-build.ts";

export async function createIndexes(build: NodeBuild, node: Node, table: RelationName): Promise<void> {
  for (const index of [node.config.indexes ?? []].flat() as (JsonObject | null)[]) {
    const parts = { columns: textList(index?.columns), unique: Boolean(index?.unique), type: textList(index?.type)[0] };
    await build.runModel(indexSql(qualified(table), parts));
  }
}
