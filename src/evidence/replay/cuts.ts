// The moments at which a replay builds and runs its model.
import { extreme } from "../dialect.ts";
import { mayName } from "./profile.ts";
import { day, hour, type Replaying } from "./scenario.ts";
import { arrivalsIn, type Slice } from "./slices.ts";
import { needsSchedule } from "./timing.ts";

/** Between distinct times, and between whole periods where the filter goes by those. `isClose` for the last few alone. */
export async function chooseCuts(
  { version, filter, unit }: Replaying,
  timed: readonly Slice[],
  isClose = false,
): Promise<number[]> {
  const { bench } = version;
  const { dialect } = bench;
  // How often such a model is run is unknown, so it gets a run for each new time.
  const isEachRun = needsSchedule(filter);
  const period = unit && !isEachRun ? dialect.truncate(unit, dialect.timeAt("moment")) : "moment";
  const isLastFew = isEachRun || isClose;
  const places = isLastFew
    ? [3, 2, 1, 0].map((back) => `total - ${back}`)
    : [0.5, 0.7, 0.85, 1].map((share) => `greatest(1, floor(total * ${share}))`);
  // A run in the middle of a burst splits a session or an order, which evenly spread runs may all miss.
  const busiest =
    "(select moment from periods where place > floor(total / 2) order by spread nulls last, place desc limit 1)";
  // Each input has rows from the start, or a watermark of its own would be NULL.
  const start = extreme(
    "greatest",
    timed.map(({ rows }) => `(select min(slim_ci_from) from ${rows} t)`),
  );
  const cuts = await bench.numbers(
    `with periods as (
       select moment, row_number() over (order by moment) as place, count(*) over () as total,
              lead(moment, 2) over (order by moment) - lag(moment, 2) over (order by moment) as spread
       from (select max(moment) as moment from ${arrivalsIn(timed)} where moment >= ${start} group by ${period}) ends)
     select ${[...places.map((place) => `(select moment from periods where place = ${place})`), ...(isLastFew ? [] : [busiest, ...beforeLastOfLongest(timed)])].join(", ")}`,
  );
  return inOrder(cuts.filter(Number.isFinite));
}

/** Just before the last row of the longest session, order or the like, which a lookback has to reach across. */
function beforeLastOfLongest([slice]: readonly Slice[]): string[] {
  const { distinct, rows, times } = slice?.profile ?? {};
  const [entity] = [...(distinct ?? [])]
    .filter(([column, values]) => mayName(column) && values !== rows && !times?.some((time) => time.column === column))
    .toSorted(([, left], [, right]) => right - left)
    .map(([column]) => column);
  if (!slice || !entity) return [];
  const last = `select max(slim_ci_from) from ${slice.rows} t group by ${entity.sql}
    having max(slim_ci_from) is not null order by max(slim_ci_from) - min(slim_ci_from) desc, 1 desc limit 1`;
  return [`(select max(moment) from periods where moment < (${last}))`];
}

/** A model that goes by the clock may wait for the hour or the day to end. */
export function withScheduledRuns(cuts: readonly number[]): number[] {
  return inOrder(cuts.flatMap((cut) => [cut, ...[hour, day].map((period) => (Math.floor(cut / period) + 1) * period)]));
}

export const inOrder = (cuts: readonly number[]): number[] => [...new Set(cuts)].sort((left, right) => left - right);
