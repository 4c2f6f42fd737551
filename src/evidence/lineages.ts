import { qualified, type RelationName, sameRelation } from "../postgres/names.ts";
import { type Lineage, QueryLineage, relationsIn } from "../sql/lineage.ts";
import { parse } from "../sql/parser.ts";
import type { Column } from "./dialect.ts";
import { NotChecked, type Table, type Trace, type Version } from "./workbench.ts";

/** What a node's query reads on a first build, and on an incremental run. */
export type Lineages = Omit<Trace, "tables"> & {
  readonly first: QueryLineage;
  readonly incremental: QueryLineage;
  readonly relations: readonly RelationName[];
  /** Undefined for a relation that the engine cannot put another in the place of. */
  tableOf(relation: RelationName): Table | undefined;
  columnsIn(relation: RelationName): readonly Column[];
};

export const reads = ({ columns }: Lineage, input: { readonly relation: RelationName }, column: Column): boolean =>
  columns.some(({ relation, name }) => name === column.name && sameRelation(relation, input.relation));

export function relationsInBoth(queries: Trace["queries"]): RelationName[] {
  return relationsIn(queries.map((query) => `(${query}\n)`).join(";"));
}

/** `self` is what `this` means. */
export async function readLineages(version: Version, self: Table): Promise<Lineages> {
  const lineages = lineagesOf(await version.trace(self));
  if (!lineages) throw new NotChecked({ kind: "other-dialect" });
  return lineages;
}

/** Undefined if the SQL does not parse. */
export function lineagesOf({ tables, ...trace }: Trace): Lineages | undefined {
  const { queries } = trace;
  if (!queries.every((query) => parse(query))) return undefined;
  const byName = new Map(tables.map(({ relation, table }) => [qualified(relation), table]));
  const tableOf = (relation: RelationName): Table | undefined => byName.get(qualified(relation));
  const columnsIn = (relation: RelationName): readonly Column[] => tableOf(relation)?.columns ?? [];
  const [first, incremental] = queries.map(
    (query) => new QueryLineage(query, (relation) => columnsIn(relation).map(({ name }) => name)),
  ) as [QueryLineage, QueryLineage];
  return { ...trace, first, incremental, relations: relationsInBoth(queries), tableOf, columnsIn };
}
