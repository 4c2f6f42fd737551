// What a model's incremental filter goes by. A replay needs none of it: where the SQL does not parse, it tries more orders.
import { isIncremental, isMicrobatch } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { traitsOf } from "../../plan/traits.ts";
import { type RelationName, sameRelation } from "../../postgres/names.ts";
import { type Comparison, type Lineage, relationsIn, type TableColumn } from "../../sql/lineage.ts";
import type { Column } from "../dialect.ts";
import type { Lineages } from "../lineages.ts";

export type Filter = {
  /** Absent if the SQL does not parse. */
  readonly lineages: Lineages | undefined;
  /** The inputs' columns that it compares, and those whose values it finds in the model's own table. */
  readonly compared: readonly TableColumn[];
  readonly stored: readonly TableColumn[];
  /** The unit that it truncates times to, if it does. */
  readonly unit: string | undefined;
  /** What tells it where to start: the model's own table, the clock, its input's rows, or none of them. */
  readonly bound: "table" | "clock" | "input" | "other";
  /** Whether it is known to compare no time or number, so that rows can come in any order. */
  readonly isUnordered: boolean;
};

const units = ["year", "quarter", "month", "week", "day", "hour", "minute"];

/** Whether the filter's window moves on whether or not the model has run, so that runs must come often enough. */
export const needsSchedule = ({ bound }: Filter): boolean => bound === "clock" || bound === "input";

/** Nobody can add a filter to an installed package, whose hooks often fill such tables. */
export const canHaveFilter = ({ metadata }: Manifest, node: Node): boolean =>
  isIncremental(node) && !isMicrobatch(node) && node.package_name === metadata.project_name;

/** Those of an input's columns that are among `wanted`. */
export function columnsAmong(
  wanted: readonly TableColumn[],
  { relation, columns }: { readonly relation: RelationName; readonly columns: readonly Column[] },
): Column[] {
  return columns.filter(({ name }) =>
    wanted.some((each) => each.name === name && sameRelation(each.relation, relation)),
  );
}

export function readFilter(manifest: Manifest, node: Node, lineages: Lineages | undefined): Filter {
  const traits = traitsOf(manifest, node);
  if (!lineages) {
    const bound = isMicrobatch(node) || traits.readsClock ? "clock" : traits.readsThis ? "table" : "other";
    return { lineages, compared: [], stored: [], unit: undefined, bound, isUnordered: false };
  }
  const { queries, first, incremental, columnsIn, own } = lineages;
  const readFirst = relationsIn(queries[0]);
  const isOwn = ({ relation }: TableColumn): boolean => sameRelation(relation, own);
  const isData = (column: TableColumn): boolean =>
    !isOwn(column) && readFirst.some((each) => sameRelation(each, column.relation));
  const read = ({ sides }: Comparison): TableColumn[] => sides.flatMap((side) => side.columns);
  const readsClock = ({ sides }: Comparison): boolean => sides.some((side) => side.readsClock);
  const shapes = new Set(first.comparisons.map(({ shape }) => shape));
  const added = incremental.comparisons.filter(
    (each) => !shapes.has(each.shape) && (!each.isEquality || readsClock(each)),
  );
  const bounded = added.filter((each) => read(each).some(isOwn) || readsClock(each));
  const filters = bounded.some((each) => read(each).some(isData)) ? bounded : added;
  const stored = filters
    .flatMap(read)
    .filter(isOwn)
    .map(({ name }) => first.output(name));

  const isDate = ({ relation, name }: TableColumn): boolean =>
    columnsIn(relation).some((column) => column.name === name && column.family === "date");
  const truncated = (side: Lineage): string[] => [...side.units, ...(side.columns.some(isDate) ? ["day"] : [])];
  // The table's own column may have been truncated when it was stored.
  const found = [...filters.flatMap(({ sides }) => sides), ...stored].flatMap(truncated);
  const isAntiJoin = added.length === 0 && queries[0] !== queries[1];
  // A template that reads the table, for SQL that does not, has fetched its watermark.
  const isFetched = traits.readsThis && !lineages.relations.some((relation) => sameRelation(relation, own));
  const hasOwnBound = isAntiJoin || isFetched || filters.some((each) => read(each).some(isOwn));
  const hasInputBound = filters.some(({ sides }) => sides.every(({ columns }) => columns.some(isData)));
  const isClocked = isMicrobatch(node) || added.some(readsClock) || (!hasOwnBound && traits.readsClock);
  return {
    lineages,
    compared: filters.flatMap(read).filter(isData),
    stored: stored.flatMap(({ columns }) => columns),
    unit: units.find((unit) => found.includes(unit)),
    bound: isClocked ? "clock" : hasOwnBound ? "table" : hasInputBound ? "input" : "other",
    isUnordered: added.length === 0,
  };
}
