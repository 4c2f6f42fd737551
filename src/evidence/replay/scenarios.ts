// The ways in which rows are made to arrive. Only `new-rows` uses the real rows alone, in their real order.
import { type Column, countWhere, extreme, isTime } from "../dialect.ts";
import { isLoadStamp, isStamp, isUpdateStamp, reads } from "../lineages.ts";
import { hasRows } from "../workbench.ts";
import { day, hour, moments, type Replaying, type Scenario } from "./scenario.ts";
import { arrivalsIn, edited, type Slice, timeFor } from "./slices.ts";
import { hasWatermark, needsSchedule } from "./timing.ts";
import { planUpdates } from "./updates.ts";

/** The first loads of a table bring its past all at once, in any order. */
const fewestLoads = 4;

const isTimestamp = ({ family }: Column): boolean => family === "timestamp";

export async function planScenarios(replaying: Replaying, willBeEmpty: boolean): Promise<Scenario[]> {
  const { timing, slices } = replaying;
  const timed = slices.filter(({ arrival }) => arrival);
  if (willBeEmpty) return timing.isTime && timed[0] ? [emptyStart(replaying, timed[0])] : [];
  const cuts = await chooseCuts(replaying, timed);
  if (cuts.length < 2) return [];
  const scenarios: Scenario[] = [{ arrival: "new-rows", changed: new Map(), cuts }];
  if (hasWatermark(timing)) scenarios.push(...(await momentLater(replaying, timed)));
  for (const slice of slices) {
    if (timing.isTime && !slice.arrival) scenarios.push(...(await lateJoin(replaying, slice, cuts)));
    if (hasWatermark(timing) && slice.arrival)
      scenarios.push(...(await restOfDay(replaying, slice)), ...(await lateLoad(replaying, slice)));
    scenarios.push(...(await planUpdates(replaying, slice)));
  }
  return scenarios;
}

/** Between distinct times, and between whole periods where the filter goes by those. */
async function chooseCuts({ version: { bench }, timing }: Replaying, timed: readonly Slice[]): Promise<number[]> {
  const { dialect } = bench;
  // How often such a model is run is unknown, so it gets a run for each new time.
  const isEachRun = needsSchedule(timing);
  const period = timing.unit && !isEachRun ? dialect.truncate(timing.unit, dialect.timeAt("moment")) : "moment";
  const places = isEachRun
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
     select ${[...places.map((place) => `(select moment from periods where place = ${place})`), ...(isEachRun ? [] : [busiest])].join(", ")}`,
  );
  return [...new Set(cuts.filter(Number.isFinite))].sort((left, right) => left - right);
}

/** Real rows may be too far apart to show that a filter skips the hours, or the rest of the day, after its watermark. */
async function momentLater(replaying: Replaying, timed: readonly Slice[]): Promise<Scenario[]> {
  const { dialect } = replaying.version.bench;
  const columns = timed.flatMap(({ timedBy }) => timedBy);
  if (columns.length === 0 || !columns.every(isTimestamp)) return [];
  const [cut, ...later] =
    (await moments(
      replaying,
      `select ${[4, 3, 2, 1].map((place) => `max(case when place = ${place} then moment end)`).join(", ")}
       from (select moment, dense_rank() over (order by moment desc) as place from ${arrivalsIn(timed)} where moment is not null) ranked`,
    )) ?? [];
  if (cut === undefined) return [];
  const moved = `${cut} + case ${later.map((moment, at) => `when slim_ci_from <= ${moment} then ${at + 1}`).join(" ")} end`;
  const sooner = (column: Column): [Column, string] => [
    column,
    `case when ${dialect.seconds(column.sql)} > ${moved} then ${timeFor(dialect, column, moved)} else ${column.sql} end`,
  ];
  const changed = new Map(
    timed.map((slice) => [
      slice,
      edited(slice, { values: new Map(slice.timedBy.map(sooner)) }, `slim_ci_from > ${cut}`),
    ]),
  );
  return [
    { arrival: replaying.timing.unit ? "same-period" : "moment-later", changed, cuts: [cut, ...later.slice(-1)] },
  ];
}

/** The filter goes by a date, and a time beside it shows that a day's rows do not come at once. */
async function restOfDay(replaying: Replaying, slice: Slice): Promise<Scenario[]> {
  const { rows, columns, timedBy } = slice;
  const [date, another] = timedBy;
  if (date?.family !== "date" || another) return [];
  for (const { sql: time } of columns.filter(isTimestamp)) {
    const from = replaying.version.bench.dialect.seconds(time);
    const cuts = await moments(
      replaying,
      `select min(${from}), max(${from}) from ${rows} t
       where (select ${countWhere(`cast(${time} as date) is distinct from ${date.sql}`)} from ${rows} t) = 0
       group by ${date.sql} having min(${time}) < max(${time}) order by 1 desc limit 1`,
    );
    if (cuts) return [{ arrival: "same-period", changed: new Map([[slice, edited(slice, { from })]]), cuts }];
  }
  return [];
}

/** The loader's own stamp shows how far behind newer rows a row has come. A run is made just before the worst. */
async function lateLoad(replaying: Replaying, input: Slice): Promise<Scenario[]> {
  const { rows, columns, timedBy } = input;
  const stamp = columns.find(isLoadStamp);
  // Where rows are updated, the stamp may be that of the last change.
  if (!stamp || timedBy.some(isLoadStamp) || columns.some((each) => isUpdateStamp(each) && !timedBy.includes(each)))
    return [];
  const from = `ceil(${replaying.version.bench.dialect.seconds(stamp.sql)} / ${hour}.0) * ${hour}`;
  const cuts = await moments(
    replaying,
    `select previous, moment from (
       select moment, lag(moment) over (order by moment) as previous, row_number() over (order by moment) as place,
              max(newest) over (order by moment rows between unbounded preceding and 1 preceding) - oldest as behind,
              count(*) over () as total
       from (select ${from} as moment, min(slim_ci_from) as oldest, max(slim_ci_from) as newest from ${rows} t group by 1) loads
       where moment is not null) late
     where behind > 0 and total >= ${fewestLoads} and place > floor(total / 2) order by behind desc, moment desc limit 1`,
  );
  return cuts ? [{ arrival: "late-load", input, changed: new Map([[input, edited(input, { from })]]), cuts }] : [];
}

/** An input that the filter does not look at gets its rows when their own time says. */
async function lateJoin({ version: { bench } }: Replaying, input: Slice, cuts: readonly number[]): Promise<Scenario[]> {
  const times = input.columns.filter((column) => isTimestamp(column) && !isStamp(column)).map(({ sql }) => sql);
  if (times.length === 0) return [];
  const from = bench.dialect.seconds(extreme("least", times));
  const isLate = `${from} > ${cuts[0]} and ${from} <= ${cuts.at(-1)}`;
  if (!(await hasRows(bench, `${input.rows} t where ${isLate}`))) return [];
  return [{ arrival: "late-join", input, changed: new Map([[input, edited(input, { from }, isLate)]]), cuts }];
}

/** The first row that the model's filters let through, in a table that has none. */
function emptyStart({ version, timing }: Replaying, input: Slice): Scenario {
  const { dialect } = version.bench;
  const at = Math.floor(Date.now() / 1000);
  const values = input.columns.flatMap((column): [Column, string][] => {
    const wanted = timing.first.comparisons.find(
      ({ isEquality, sides, constant }) => isEquality && constant !== undefined && reads(sides[0], input, column),
    )?.constant;
    if (input.timedBy.includes(column) && isTime(column)) return [[column, timeFor(dialect, column, at)]];
    return wanted === undefined ? [] : [[column, `cast(${dialect.literal(wanted)} as ${column.type})`]];
  });
  const rows = `(select t.* from (select 1 as one) one left join ${input.rows} t on 1 = 1 limit 1)`;
  const first = edited({ ...input, rows }, { values: new Map(values), from: String(at) });
  return { arrival: "empty-start", changed: new Map([[input, first]]), cuts: [at - day, at] };
}
