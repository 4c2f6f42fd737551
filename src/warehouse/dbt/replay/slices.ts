// The newest rows of a model's inputs, as they would have been at earlier moments.
import type { Column } from "../../../postgres/catalog.ts";
import { type Input, needsSchedule, type Timing } from "../../loading/timing.ts";
import { groupBy } from "../evidence/rows.ts";
import type { Scratch } from "../lab/scratch.ts";
import type { DbtColumn, Table } from "../lab/tables.ts";

/** An input of the timing, with what the warehouse calls it and its columns. */
export type Source = {
  readonly id: string;
  readonly input: Input;
  readonly table: Table;
  readonly columns: readonly DbtColumn[];
};

/** `rows` also has the moment at which each row arrives. */
export type Slice = Source & { readonly rows: Table };

/** What some of the inputs hold, by id. */
export type Shown = ReadonlyMap<string, Table>;

const sliceRows = 5000;
/** How many days, or other periods that the filter goes by, share those rows. */
const periodsInSlice = 30;
const shares = [0.5, 0.7, 0.85, 1];

const parts: Readonly<Record<string, readonly string[]>> = {
  year: ["year"],
  quarter: ["year", "quarter"],
  month: ["year", "month"],
  week: ["year", "week"],
  day: ["year", "month", "day"],
  hour: ["year", "month", "day", "hour"],
  minute: ["year", "month", "day", "hour", "minute"],
};

export const arrives = "slim_ci_arrives";

/** A model whose window moves on by itself may run at any time, so it gets a run for each new one. */
function periodOf(timing: Timing): string[] {
  const unit = needsSchedule(timing) ? undefined : parts[timing.unit ?? ""];
  return unit?.map((part) => `extract(${part} from ${arrives})`) ?? [arrives];
}

export function actual({ input, columns }: Source, column: Column): DbtColumn {
  return columns[input.columns.indexOf(column)] as DbtColumn;
}

export const listOf = ({ columns }: Source): string => columns.map(({ sql }) => sql).join(", ");

export function arrivalsIn(slices: readonly Slice[]): string {
  return `(${slices.map(({ rows }) => `select ${arrives} from ${rows.rows}`).join(" union all ")}) arrivals`;
}

export function takeSlice(scratch: Scratch, source: Source, timing: Timing): Slice {
  const { input, table } = source;
  const written =
    input.timedBy.length > 0 ? input.timedBy.map((column) => actual(source, column).sql) : [input.arrival];
  const moments = written.map((sql) => (timing.isTime ? `cast(${sql} as timestamp)` : sql));
  // Some warehouses' `greatest` is NULL if any of its values is.
  const moment =
    moments.length > 1
      ? `greatest(${moments.map((sql) => `coalesce(${[sql, ...moments].join(", ")})`).join(", ")})`
      : moments[0];
  const period = periodOf(timing);
  const timed = `(select ${listOf(source)}, ${moment} as ${arrives} from ${table.rows} t) timed`;
  const newest = `select min(${arrives}) as start from ${timed} where ${arrives} is not null ${groupBy(period)}
    order by 1 desc limit ${period.includes(arrives) ? sliceRows : periodsInSlice}`;
  const rows = scratch.create(
    `select ${listOf(source)}, ${arrives} from (
       select timed.*, row_number() over (partition by ${period.join(", ")} order by ${arrives} desc) as slim_ci_turn
       from ${timed} where ${arrives} >= (select min(start) from (${newest}) periods)) in_turns
     order by slim_ci_turn, ${arrives} desc limit ${sliceRows}`,
    [table],
  );
  return { ...source, rows };
}

/** For the first build, and then for each run: what each input holds. Cuts fall between whole periods. */
export function cutSlices(scratch: Scratch, slices: readonly Slice[], timing: Timing): Shown[] {
  const all = slices.map(({ rows }) => rows);
  // Each input has rows from the start, or a watermark of its own would be NULL.
  const started = all.map(({ rows }) => `${arrives} >= (select min(${arrives}) from ${rows})`).join(" and ");
  const lastPlaces = shares.map((share, at) =>
    needsSchedule(timing) ? `total - ${shares.length - 1 - at}` : `total * ${share}`,
  );
  const cuts = scratch.create(
    `select ${lastPlaces.map((last, at) => `max(case when place = 1 or place <= ${last} then moment end) as cut${at}`).join(", ")}
     from (select moment, row_number() over (order by moment) as place, count(*) over () as total
           from (select max(${arrives}) as moment from ${arrivalsIn(slices)} where ${started} ${groupBy(periodOf(timing))}) periods) ranked`,
    all,
  );
  const until = (slice: Slice, at: number): Table =>
    scratch.create(
      `select ${listOf(slice)} from ${slice.rows.rows} where ${arrives} <= (select cut${at} from ${cuts.rows})`,
      [cuts],
    );
  return shares.map((_, at) => new Map(slices.map((slice) => [slice.id, until(slice, at)])));
}
