import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { qualified } from "../../../postgres/names.ts";
import { type Lineages, lineagesOf, relationsInBoth } from "../../loading/lineages.ts";
import type { Rebuilt } from "./built-node.ts";

export async function readLineages({ build, node, table }: Rebuilt): Promise<Lineages> {
  const queries = [await build.compile(node, table), await build.compile(node, table, { incremental: true })] as const;
  const columns = new Map<string, Column[]>();
  for (const relation of relationsInBoth(queries))
    columns.set(qualified(relation), await columnsOf(build.connection, relation));
  return lineagesOf(queries, columns);
}
