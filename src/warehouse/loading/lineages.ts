import type { Column } from "../../postgres/catalog.ts";
import { qualified, type RelationName, sameRelation } from "../../postgres/names.ts";
import { type Lineage, QueryLineage, relationsIn } from "../../sql/lineage.ts";

export type Queries = readonly [first: string, incremental: string];

/** What a node's query reads on a first build, and on an incremental run. */
export type Lineages = {
  readonly queries: Queries;
  readonly first: QueryLineage;
  readonly incremental: QueryLineage;
  readonly relations: readonly RelationName[];
  columnsIn(relation: RelationName): readonly Column[];
};

export const isTime = ({ type }: Column): boolean => /^(date|timestamp.*zone)$/.test(type);
/** Nothing but its name says that a column records a row's last change. */
export const isUpdateStamp = (column: Column): boolean => isTime(column) && /updat|modif|chang/i.test(column.name);
export const isLoadStamp = (column: Column): boolean =>
  isTime(column) && /load|sync|ingest|extract|emit|receiv/i.test(column.name);
/** An update may move either. */
export const isStamp = (column: Column): boolean => isUpdateStamp(column) || isLoadStamp(column);

export const reads = ({ columns }: Lineage, input: { readonly relation: RelationName }, column: Column): boolean =>
  columns.some(({ relation, name }) => name === column.name && sameRelation(relation, input.relation));

export function relationsInBoth(queries: Queries): RelationName[] {
  return relationsIn(queries.map((query) => `(${query}\n)`).join(";"));
}

/** `columns` has those of each relation, by its qualified name. */
export function lineagesOf(queries: Queries, columns: ReadonlyMap<string, readonly Column[]>): Lineages {
  const columnsIn = (relation: RelationName): readonly Column[] => columns.get(qualified(relation)) ?? [];
  const [first, incremental] = queries.map(
    (query) => new QueryLineage(query, (relation) => columnsIn(relation).map(({ name }) => name)),
  ) as [QueryLineage, QueryLineage];
  return { queries, first, incremental, relations: relationsInBoth(queries), columnsIn };
}
