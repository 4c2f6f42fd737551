// In what order a model's input rows arrive, as far as its incremental branch and the project's config tell.

import { isIncremental, isMicrobatch, relationOf } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { inputsOf } from "../../plan/inputs.ts";
import { traitsOf } from "../../plan/traits.ts";
import { qualified, type RelationName, sameRelation } from "../../postgres/names.ts";
import { type Comparison, type Lineage, relationsIn, type TableColumn } from "../../sql/lineage.ts";
import { type Column, type Dialect, extreme, isTime } from "../dialect.ts";
import { isLoadStamp, type Lineages, reads } from "../lineages.ts";

type Subject = { readonly manifest: Manifest; readonly node: Node; readonly bench: { readonly dialect: Dialect } };

export type Input = {
  readonly relation: RelationName;
  readonly columns: readonly Column[];
  /** SQL for when a row arrives. Absent for an input that is there whole from the start. */
  readonly arrival: string | undefined;
  /** The columns in that. */
  readonly timedBy: readonly Column[];
  /** Of an input with no arrival, the times that the table stores and the filter then starts from. */
  readonly watermarks: readonly Column[];
};

export type Timing = Lineages & {
  /** Those with an arrival come first. */
  readonly inputs: readonly Input[];
  /** False where rows arrive in the order of a number, such as an id. */
  readonly isTime: boolean;
  /** The unit that the filter truncates times to, if it does. */
  readonly unit: string | undefined;
  /** What tells the filter where to start: the model's own table, the clock, its input's rows, or none of them. */
  readonly bound: "table" | "clock" | "input" | "other";
  /** Whether the filter compares no time or number, and looks for rows that the table lacks. */
  readonly isAntiJoin: boolean;
};

const units = ["year", "quarter", "month", "week", "day", "hour", "minute"];

const isNumber = ({ family }: Column): boolean => family === "integer" || family === "decimal";
const isText = ({ family }: Column): boolean => family === "text";

/** Whether the filter's window moves on whether or not the model has run, so that runs must come often enough. */
export const needsSchedule = ({ bound }: Timing): boolean => bound === "clock" || bound === "input";

/** Whether the filter starts from the newest time that is loaded. */
export const hasWatermark = ({ isTime, bound, isAntiJoin }: Timing): boolean =>
  isTime && bound !== "clock" && !isAntiJoin;

/** Nobody can add a filter to an installed package, whose hooks often fill such tables. */
export const canHaveFilter = ({ metadata }: Manifest, node: Node): boolean =>
  isIncremental(node) && !isMicrobatch(node) && node.package_name === metadata.project_name;

/** Undefined if no input has a column to go by. */
export function findTiming(subject: Subject, lineages: Lineages): Timing | undefined {
  const { manifest, node, bench } = subject;
  const { queries, first, incremental, relations, columnsIn, own: table } = lineages;
  const typed = ({ relation, name }: TableColumn): Column | [] =>
    columnsIn(relation).find((column) => column.name === name) ?? [];

  const readFirst = relationsIn(queries[0] ?? "");
  const isData = ({ relation }: TableColumn): boolean =>
    readFirst.some((each) => sameRelation(each, relation)) && !sameRelation(relation, table);
  const isOwn = ({ relation }: TableColumn): boolean => sameRelation(relation, table);
  const read = ({ sides }: Comparison): TableColumn[] => sides.flatMap((side) => side.columns);
  const readsClock = ({ sides }: Comparison): boolean => sides.some((side) => side.readsClock);
  const shapes = new Set(first.comparisons.map(({ shape }) => shape));
  const added = incremental.comparisons.filter(
    (each) => !shapes.has(each.shape) && (!each.isEquality || readsClock(each)),
  );
  const bounded = added.filter((each) => read(each).some(isOwn) || readsClock(each));
  const filters = bounded.some((each) => read(each).some(isData)) ? bounded : added;
  const compared = filters.flatMap(read).filter(isData);

  const kind = [isTime, isNumber, isText].find((is) => compared.flatMap(typed).some(is));
  const isAntiJoin = !kind && added.length === 0 && queries[0] !== queries[1];
  const declared = declaredTimes(subject, lineages);
  const stored = filters
    .flatMap(read)
    .filter(isOwn)
    .map(({ name }) => first.output(name));
  const inputs = relations
    .filter((relation) => !sameRelation(relation, table))
    .map((relation, position): Input => {
      const all = columnsIn(relation);
      const written = kind ? undefined : declared.get(qualified(relation));
      const guessed = position === 0 && declared.size === 0 && (isAntiJoin || node.resource_type === "snapshot");
      const timedBy = kind
        ? all.filter(
            (column) =>
              kind(column) &&
              compared.some((each) => each.name === column.name && sameRelation(each.relation, relation)),
          )
        : written
          ? all.filter(({ name }) => name === written)
          : guessed
            ? [all.find(isLoadStamp) ?? all.find(isTime) ?? []].flat()
            : [];
      const times = timedBy.map(({ sql }) => (kind === isText ? bench.dialect.asTime(sql) : sql));
      return {
        relation,
        columns: all,
        timedBy,
        watermarks:
          kind === isTime && timedBy.length === 0
            ? all.filter((column) => isTime(column) && stored.some((each) => reads(each, { relation }, column)))
            : [],
        arrival: times.length > 0 ? extreme("greatest", times) : written,
      };
    });
  if (!inputs.some(({ arrival }) => arrival)) return undefined;

  const truncated = (side: Lineage): string[] => [
    ...side.units,
    ...(side.columns.flatMap(typed).some(({ family }) => family === "date") ? ["day"] : []),
  ];
  // The table's own column may have been truncated when it was stored.
  const found = [...filters.flatMap(({ sides }) => sides), ...stored].flatMap(truncated);
  const hasOwnBound = isAntiJoin || filters.some((each) => read(each).some(isOwn));
  const hasInputBound = filters.some(({ sides }) => sides.every(({ columns }) => columns.some(isData)));
  const isClocked =
    isMicrobatch(node) || added.some(readsClock) || (!hasOwnBound && traitsOf(manifest, node).readsClock);
  return {
    inputs: inputs.sort((left, right) => Number(!left.arrival) - Number(!right.arrival)),
    ...lineages,
    isTime: kind !== isNumber,
    unit: kind === isNumber ? undefined : units.find((unit) => found.includes(unit)),
    bound: isClocked ? "clock" : hasOwnBound ? "table" : hasInputBound ? "input" : "other",
    isAntiJoin,
  };
}

/** Each input's `event_time` or `loaded_at_field`, by its qualified name. */
function declaredTimes({ manifest, node }: Subject, { locate }: Lineages): Map<string, string> {
  const { nodes, sources } = manifest;
  const times = new Map<string, string>();
  for (const id of inputsOf(manifest, node)) {
    const input = nodes[id] ?? sources[id];
    const time = input?.config.event_time ?? (isMicrobatch(node) ? undefined : sources[id]?.loaded_at_field);
    if (input && typeof time === "string") times.set(qualified(locate(id) ?? relationOf(input)), time);
  }
  return times;
}
