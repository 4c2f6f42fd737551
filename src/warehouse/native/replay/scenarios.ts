// The ways in which rows are made to arrive. Only `new-rows` uses the real rows alone, in their real order.
import type { Connection } from "../../../postgres/connection.ts";
import { identifier, literal } from "../../../postgres/names.ts";
import { isLoadStamp, isStamp, isTime, isUpdateStamp, reads } from "../../loading/lineages.ts";
import { hasWatermark, needsSchedule, type Timing } from "../../loading/timing.ts";
import { day, firstRow, hour, type Scenario, type Setting } from "./scenario.ts";
import { type Slice, seconds } from "./slices.ts";
import { planUpdates } from "./updates.ts";

/** The first loads of a table bring its past all at once, in any order. */
const fewestLoads = 4;

export async function planScenarios(setting: Setting, willBeEmpty: boolean): Promise<Scenario[]> {
  const { built, timing, slices } = setting;
  const { connection } = built.build;
  const timed = slices.filter(({ arrival }) => arrival);
  if (willBeEmpty) return timing.isTime && timed[0] ? [emptyStart(timed[0], timing)] : [];
  const cuts = await chooseCuts(connection, timed, timing);
  if (cuts.length < 2) return [];
  const scenarios: Scenario[] = [{ arrival: "new-rows", setup: [], cuts }];
  if (hasWatermark(timing)) scenarios.push(...(await momentLater(connection, timed, timing)));
  for (const slice of slices) {
    if (timing.isTime && !slice.arrival) scenarios.push(...(await lateJoin(connection, slice, cuts)));
    if (hasWatermark(timing) && slice.arrival)
      scenarios.push(...(await restOfDay(connection, slice)), ...(await lateLoad(connection, slice)));
    scenarios.push(...(await planUpdates(setting, slice)));
  }
  return scenarios;
}

const arrivals = (timed: readonly Slice[]): string =>
  `(${timed.map(({ rows }) => `select slim_ci_from as at from ${rows}`).join(" union all ")}) arrivals`;

/** Between distinct times, and between whole periods where the filter goes by those. */
async function chooseCuts(connection: Connection, timed: readonly Slice[], timing: Timing): Promise<string[]> {
  const { unit } = timing;
  // How often such a model is run is unknown, so it gets a run for each new time.
  const isEachRun = needsSchedule(timing);
  const period = unit && !isEachRun ? `date_trunc(${literal(unit)}, to_timestamp(at))` : "at";
  // A run in the middle of a burst splits a session or an order, which evenly spread runs may all miss.
  const busiest = "select place from periods where place > total / 2 order by spread, place desc limit 1";
  const picked = isEachRun
    ? "place > total - 4"
    : `place in (select greatest(1, floor(total * share)) from unnest('{0.5,0.7,0.85,1}'::numeric[]) share) or place = (${busiest})`;
  // Each input has rows from the start, or a watermark of its own would be NULL.
  const start = `greatest(${timed.map(({ rows }) => `(select min(slim_ci_from) from ${rows})`).join(", ")})`;
  const { rows } = await connection.query(
    `with periods as (
       select max(at) as at, row_number() over by_time as place, count(*) over () as total,
              lead(max(at), 2) over by_time - lag(max(at), 2) over by_time as spread
       from ${arrivals(timed)} where at >= ${start} group by ${period} window by_time as (order by max(at)))
     select at from periods where ${picked} order by 1`,
  );
  return rows.map(([at]) => at ?? "");
}

/** Real rows may be too far apart to show that a filter skips the hours, or the rest of the day, after its watermark. */
async function momentLater(connection: Connection, timed: readonly Slice[], { unit }: Timing): Promise<Scenario[]> {
  const columns = timed.flatMap(({ timedBy }) => timedBy);
  if (columns.length === 0 || !columns.every(({ type }) => type.startsWith("timestamp"))) return [];
  const [cut] = await firstRow(
    connection,
    `select at from ${arrivals(timed)} where at is not null group by 1 order by 1 desc offset 3`,
  );
  if (!cut) return [];
  const later = `(${cut} + (select count(distinct at) from ${arrivals(timed)} where at > ${cut} and at <= slim_ci_row.slim_ci_from))`;
  const setup = timed.map(
    ({ rows, timedBy }) =>
      `update ${rows} slim_ci_row set ${timedBy.map(({ name }) => `${identifier(name)} = least(${identifier(name)}, to_timestamp(${later}))`).join(", ")} where slim_ci_from > ${cut}`,
  );
  const [last] = await firstRow(connection, `select max(at) from ${arrivals(timed)}`);
  return [{ arrival: unit ? "same-period" : "moment-later", setup, cuts: [cut, last ?? cut] }];
}

/** The filter goes by a date, and a time beside it shows that a day's rows do not come at once. */
async function restOfDay(connection: Connection, { rows, columns, timedBy }: Slice): Promise<Scenario[]> {
  const [date, another] = timedBy;
  if (date?.type !== "date" || another) return [];
  for (const { name } of columns.filter(({ type }) => type.startsWith("timestamp"))) {
    const [time, at] = [identifier(name), seconds(identifier(name))];
    const [cut, last] = await firstRow(
      connection,
      `select min(${at}), max(${at}) from ${rows}
       where (select bool_and(${time}::date is not distinct from ${identifier(date.name)}) from ${rows})
       group by ${identifier(date.name)} having min(${time}) < max(${time}) order by 1 desc limit 1`,
    );
    if (cut && last)
      return [{ arrival: "same-period", setup: [`update ${rows} set slim_ci_from = ${at}`], cuts: [cut, last] }];
  }
  return [];
}

/** The loader's own stamp shows how far behind newer rows a row has come. A run is made just before the worst. */
async function lateLoad(connection: Connection, input: Slice): Promise<Scenario[]> {
  const { rows, columns, timedBy } = input;
  const stamp = columns.find(isLoadStamp);
  // Where rows are updated, the stamp may be that of the last change.
  if (!stamp || timedBy.some(isLoadStamp) || columns.some((each) => isUpdateStamp(each) && !timedBy.includes(each)))
    return [];
  const loaded = `ceil(${seconds(identifier(stamp.name))} / ${hour}) * ${hour}`;
  const [cut, at] = await firstRow(
    connection,
    `select previous, at from (
       select at, lag(at) over loads as previous, max(newest) over loads - oldest as behind,
              row_number() over loads as place, count(*) over () as total
       from (select ${loaded} as at, min(slim_ci_from) as oldest, max(slim_ci_from) as newest from ${rows} group by 1) each_load
       where at is not null window loads as (order by at rows between unbounded preceding and 1 preceding)) late
     where behind > 0 and total >= ${fewestLoads} and place > total / 2 order by behind desc, at desc limit 1`,
  );
  if (!cut || !at) return [];
  return [{ arrival: "late-load", input, setup: [`update ${rows} set slim_ci_from = ${loaded}`], cuts: [cut, at] }];
}

/** An input that the filter does not look at gets its rows when their own time says. */
async function lateJoin(connection: Connection, input: Slice, cuts: readonly string[]): Promise<Scenario[]> {
  const times = input.columns.filter((column) => column.type.startsWith("timestamp") && !isStamp(column));
  if (times.length === 0) return [];
  const at = seconds(`least(${times.map(({ name }) => identifier(name)).join(", ")})`);
  const isLate = `${at} > ${cuts[0]} and ${at} <= ${cuts.at(-1)}`;
  if ((await connection.query(`select from ${input.rows} where ${isLate} limit 1`)).rows.length === 0) return [];
  return [
    { arrival: "late-join", input, setup: [`update ${input.rows} set slim_ci_from = ${at} where ${isLate}`], cuts },
  ];
}

/** The first row that the model's filters let through, in a table that has none. */
function emptyStart(input: Slice, { first }: Timing): Scenario {
  const at = Math.floor(Date.now() / 1000);
  const values = input.columns.map((column) => {
    const wanted = first.comparisons.find(
      ({ isEquality, sides, constant }) => isEquality && constant !== undefined && reads(sides[0], input, column),
    );
    if (input.timedBy.includes(column) && isTime(column)) return `to_timestamp(${at})`;
    return wanted?.constant === undefined ? identifier(column.name) : `${literal(wanted.constant)}::${column.type}`;
  });
  const setup = [
    `with gone as (delete from ${input.rows} returning *) insert into ${input.rows} select ${values.join(", ")}, ${at}, null from (values (1)) one left join gone on true limit 1`,
  ];
  return { arrival: "empty-start", setup, cuts: [`${at - day}`, `${at}`] };
}
