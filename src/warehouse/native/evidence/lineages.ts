import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { QueryLineage, relationsIn } from "../../../sql/lineage.ts";
import type { BuiltNode } from "./built-node.ts";

/** What a node's query reads on a first build, and on an incremental run. */
export type Lineages = {
  readonly queries: readonly [first: string, incremental: string];
  readonly first: QueryLineage;
  readonly incremental: QueryLineage;
  readonly relations: readonly RelationName[];
  columnsIn(relation: RelationName): Column[];
};

export const isTime = ({ type }: Column): boolean => /^(date|timestamp.*zone)$/.test(type);
/** Nothing but its name says that a column records a row's last change. */
export const isUpdateStamp = (column: Column): boolean => isTime(column) && /updat|modif|chang/i.test(column.name);

export async function readLineages({
  build,
  node,
  table,
}: Pick<BuiltNode, "build" | "node" | "table">): Promise<Lineages> {
  const queries = [await build.compile(node, table), await build.compile(node, table, { incremental: true })] as const;
  const columns = new Map<string, Column[]>();
  const relations = relationsIn(queries.map((query) => `(${query}\n)`).join(";"));
  for (const relation of relations) columns.set(qualified(relation), await columnsOf(build.connection, relation));
  const columnsIn = (relation: RelationName): Column[] => columns.get(qualified(relation)) ?? [];
  const lineageOf = (query: string): QueryLineage =>
    new QueryLineage(query, (relation) => columnsIn(relation).map(({ name }) => name));
  return { queries, first: lineageOf(queries[0]), incremental: lineageOf(queries[1]), relations, columnsIn };
}
