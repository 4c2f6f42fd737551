// The ways in which rows are made to arrive, beside that of the real rows in their real order.
import { isMicrobatch } from "../../manifest/node.ts";
import { type Column, countWhere } from "../dialect.ts";
import { reads } from "../lineages.ts";
import { hasRows } from "../workbench.ts";
import { chooseCuts } from "./cuts.ts";
import { shorterDelays } from "./delays.ts";
import { runsAhead } from "./planned.ts";
import type { Time } from "./profile.ts";
import { day, hour, isWithinBatches, moments, type Replaying, type Scenario } from "./scenario.ts";
import { arrivalsIn, atOnce, edited, type Slice, timesAt, withRows } from "./slices.ts";
import { columnsAmong } from "./timing.ts";
import { planUpdates } from "./updates.ts";

/** The first loads of a table bring its past all at once, in any order. */
const fewestLoads = 4;

/** `cuts` are those of the real rows. */
export async function planScenarios(replaying: Replaying, cuts: readonly number[]): Promise<Scenario[]> {
  const { filter, slices, isTime } = replaying;
  const timed = slices.filter(({ isTimed }) => isTimed);
  // Whether the filter starts from the newest time that is loaded.
  const hasWatermark = isTime && filter.bound !== "clock" && !filter.isUnordered;
  const scenarios = hasWatermark ? await momentLater(replaying, timed) : isTime ? [] : await byTime(replaying, timed);
  if (isTime && filter.bound === "clock") scenarios.push(...(await dayEnd(replaying, timed)));
  for (const slice of slices) {
    if (isTime && !slice.isTimed) scenarios.push(...(await lateJoin(replaying, slice, timed, cuts)));
    if (hasWatermark && slice.isTimed) scenarios.push(...(await restOfDay(replaying, slice)));
    if (isTime && slice.isTimed)
      scenarios.push(...(await lateLoad(replaying, slice, timed)), ...(await overtaken(replaying, slice)));
    scenarios.push(...(await planUpdates(replaying, slice)));
  }
  return scenarios;
}

/** The filter goes by an id. The rows' times may show that ids come out of order, and put all inputs on one clock. */
async function byTime(replaying: Replaying, timed: readonly Slice[]): Promise<Scenario[]> {
  const changed = new Map<Slice, string>();
  let isOtherOrder = timed.length > 1;
  for (const slice of timed) {
    const { loaded, isLoadShown, created } = slice.roles;
    const time = isLoadShown ? loaded : created;
    // The rows of one batch share its number, and come at once.
    if (!time || time.falls.asStored > 0.005 || slice.arrivesBy[0] !== slice.profile.key) return [];
    isOtherOrder ||= time.falls.byKey > 0;
    changed.set(slice, edited(slice, { from: time.seconds }));
  }
  const joined = replaying.slices.filter(({ isTimed }) => !isTimed);
  const inTime = [...changed].map(([slice, rows]) => withRows(slice, rows));
  const cuts = isOtherOrder || joined.length > 0 ? await chooseCuts(replaying, inTime) : [];
  if (cuts.length < 2) return [];
  const scenarios: Scenario[] = isOtherOrder ? [{ arrival: "by-time", isReal: true, changed, cuts }] : [];
  for (const slice of joined)
    for (const late of await lateJoin(replaying, slice, inTime, cuts))
      scenarios.push({ ...late, changed: new Map([...changed, ...late.changed]) });
  return scenarios;
}

/** Real rows may be too far apart to show that a filter skips the hours, or the rest of the day, after its watermark. */
async function momentLater(replaying: Replaying, timed: readonly Slice[]): Promise<Scenario[]> {
  if (!timed.every(({ timedBy }) => timedBy.every((time) => time.at && time.isFine))) return [];
  const [cut, ...later] =
    (await moments(
      replaying,
      `select ${[4, 3, 2, 1].map((place) => `max(case when place = ${place} then moment end)`).join(", ")}
       from (select moment, dense_rank() over (order by moment desc) as place from ${arrivalsIn(timed)} where moment is not null) ranked`,
    )) ?? [];
  if (cut === undefined) return [];
  const moved = `${cut} + case ${later.map((moment, at) => `when slim_ci_from <= ${moment} then ${at + 1}`).join(" ")} end`;
  const sooner = ({ column, seconds, at }: Time): [Column, string] => [
    column,
    `case when ${seconds} > ${moved} then ${at?.(moved)} else ${column.sql} end`,
  ];
  const changed = new Map(
    timed.map((slice) => [
      slice,
      edited(slice, { values: new Map(slice.timedBy.map(sooner)) }, `slim_ci_from > ${cut}`),
    ]),
  );
  return [{ arrival: replaying.unit ? "same-period" : "moment-later", changed, cuts: [cut, ...later.slice(-1)] }];
}

/** However often a model runs, a row can come between a day's last run and midnight. */
async function dayEnd(replaying: Replaying, timed: readonly Slice[]): Promise<Scenario[]> {
  const isMovable = ({ timedBy, roles }: Slice): boolean =>
    roles.followed.length > 0 && timedBy.every((time) => time.at && time.isFine);
  if (isMicrobatch(replaying.version.node) || !timed.every(isMovable)) return [];
  const [previous, newest] =
    (await moments(
      replaying,
      `select min(moment), max(moment)
       from (select distinct moment from ${arrivalsIn(timed)} where moment is not null order by moment desc limit 2) newest`,
    )) ?? [];
  if (previous === undefined || newest === undefined) return [];
  const midnight = (Math.floor(newest / day) + 1) * day;
  const moved = (slice: Slice): string =>
    edited(
      slice,
      { values: new Map(timesAt(slice.timedBy, midnight - 1)), from: String(midnight - 1) },
      `slim_ci_from > ${(previous + newest) / 2}`,
    );
  return [
    {
      arrival: "day-end",
      changed: new Map(timed.map((slice) => [slice, moved(slice)])),
      cuts: [midnight - 2, midnight],
    },
  ];
}

/** The filter goes by a date, and a time beside it shows that a day's rows do not come at once. */
async function restOfDay(replaying: Replaying, slice: Slice): Promise<Scenario[]> {
  const { rows, profile, timedBy } = slice;
  const [date, another] = timedBy;
  if (!date || date.isFine || another) return [];
  for (const { value, seconds: from, column } of profile.times.filter(({ column }) => column.family === "timestamp")) {
    const cuts = await moments(
      replaying,
      `select min(${from}), max(${from}) from ${rows} t
       where (select ${countWhere(replaying.version.bench.dialect.differ(`cast(${value} as date)`, date.value))} from ${rows} t) = 0
       group by ${date.value} having min(${value}) < max(${value}) order by 1 desc limit 1`,
    );
    const changed = new Map([[slice, edited(slice, { from })]]);
    if (cuts) return [{ arrival: "same-period", taken: { arrival: [column.name] }, changed, cuts }];
  }
  return [];
}

/** The loader's stamp, unless the filter goes by it, or it may be that of a change which the filter does not look for. */
function loadStampOf({ roles: { loaded, updated }, timedBy }: Slice): Time | undefined {
  return loaded && !timedBy.includes(loaded) && (!updated || timedBy.includes(updated)) ? loaded : undefined;
}

/**
 * The loaders' own stamps show how far a row has come behind newer ones, of its own input or of any. A run is made just
 * before the worst.
 */
async function lateLoad(replaying: Replaying, input: Slice, timed: readonly Slice[]): Promise<Scenario[]> {
  const stamp = loadStampOf(input);
  if (!stamp) return [];
  const loadOf = (slice: Slice): string =>
    `ceil(${loadStampOf(slice)?.seconds ?? "slim_ci_from"} / ${hour}.0) * ${hour}`;
  const changed = new Map(timed.map((slice) => [slice, edited(slice, { from: loadOf(slice) })]));
  const scenarios: Scenario[] = [];
  for (const ahead of timed.length > 1 ? [[input], timed] : [timed]) {
    const rows = ahead.map(
      (slice) =>
        `select ${loadOf(slice)} as moment, slim_ci_from, ${slice === input ? 1 : 0} as is_own from ${slice.rows} t`,
    );
    const delays = `select behind as delay, previous, moment from (
         select moment, lag(moment) over (order by moment) as previous, row_number() over (order by moment) as place,
                max(newest) over (order by moment rows between unbounded preceding and 1 preceding) - oldest as behind,
                count(*) over () as total, max(moment) over () as last_load
         from (select moment, min(case when is_own = 1 then slim_ci_from end) as oldest, max(slim_ci_from) as newest
               from (${rows.join(" union all ")}) each_row group by moment) loads
         where moment is not null) late
       where behind > 0 and total >= ${fewestLoads} and place > floor(total / 2) and ${isWithinBatches(replaying, "moment", "last_load")}`;
    const cuts = await moments(
      replaying,
      `select previous, moment from (${delays}) delays order by delay desc, moment desc limit 1`,
    );
    const isReal = input.roles.isLoadShown || (ahead.length > 1 && timed.every(loadStampOf));
    const about = {
      input,
      taken: { arrival: [stamp.column.name] },
      isReal,
      shorter: () => shorterDelays(replaying, delays),
    };
    if (cuts && cuts[0] !== scenarios[0]?.cuts[0]) scenarios.push({ arrival: "late-load", ...about, changed, cuts });
  }
  return scenarios;
}

/** Where no row has come late yet: one is loaded a moment after a newer one. Production's filter may allow for that. */
async function overtaken(replaying: Replaying, input: Slice): Promise<Scenario[]> {
  const { created, loaded, updated } = input.roles;
  if (!replaying.hasBase || !loaded || updated || !created?.at || !created.isFine) return [];
  const [own, load] = [created, loaded].map(({ seconds }) => `(select max(${seconds}) from ${input.rows} t)`);
  const [newest, last] = (await moments(replaying, `select ${own}, ${load}`)) ?? [];
  if (newest === undefined || last === undefined) return [];
  const values = new Map([...timesAt([created], newest - 1), ...timesAt([loaded], last + 1)]);
  // A few, in case the model leaves some out.
  const isLate = `slim_ci_id in (select slim_ci_id from (select slim_ci_id, dense_rank() over (order by ${created.value} desc) as place
    from ${input.rows} t) ranked where place between 6 and 10)`;
  const changed = new Map(atOnce(replaying.slices));
  changed.set(input, edited(withRows(input, changed.get(input) ?? ""), { values, from: String(last + 1) }, isLate));
  const about = { input, isOptional: true, isDoubtful: true, taken: { arrival: [loaded.column.name] } };
  return [{ arrival: "overtaken", ...about, changed, cuts: [last, last + 1] }];
}

/** An input that the filter does not look at gets its rows when their own time says. */
async function lateJoin(
  replaying: Replaying,
  input: Slice,
  timed: readonly Slice[],
  cuts: readonly number[],
): Promise<Scenario[]> {
  const { created, isInOrder, updated } = input.roles;
  const joins = replaying.filter.lineages?.first.comparisons.filter(({ isEquality }) => isEquality);
  const joining = joins
    ?.map(({ sides }) => sides.flatMap(({ columns }) => columns))
    .filter((each) => columnsAmong(each, input)[0]);
  const isByKeyOf = (slice: Slice): boolean | undefined =>
    joining?.some((each) => columnsAmong(each, slice).some((column) => column === slice.profile.key));
  // The only time of a row that others refer to may as well be that of its last change.
  if (!created?.isFine || !(isInOrder || updated || isByKeyOf(input) === false)) return [];
  // A row that belongs to one row of a watched input, as a payment does to its order, cannot have been there before it.
  const isReal = isInOrder && replaying.slices.some((slice) => slice.isTimed && isByKeyOf(slice));
  const from = created.seconds;
  const isLate = `${from} > ${cuts[0]} and ${from} <= ${cuts.at(-1)}`;
  if (!(await hasRows(replaying.version.bench, `${input.rows} t where ${isLate}`))) return [];
  const changed = new Map([[input, edited(input, { from }, isLate)]]);
  // A time that untouched rows also have as their last change was written when it came.
  const isWritten =
    input.declared.created || (updated && input.profile.lag(updated, created).equal >= input.profile.rows / 10);
  const isDoubtful = !isWritten && (await runsAhead(replaying.version.bench, input.rows, from, arrivalsIn(timed)));
  return [
    { arrival: "late-join", input, isReal, isDoubtful, taken: { arrival: [created.column.name] }, changed, cuts },
  ];
}

/** The first row that the model's filters let through, in a table that has none. */
export function emptyStart({ version, filter }: Replaying, input: Slice): Scenario {
  const { dialect } = version.bench;
  const at = Math.floor(Date.now() / 1000);
  const wanted = input.columns.flatMap((column): [Column, string][] => {
    const constant = filter.lineages?.first.comparisons.find(
      ({ isEquality, sides, constant }) => isEquality && constant !== undefined && reads(sides[0], input, column),
    )?.constant;
    return constant === undefined ? [] : [[column, `cast(${dialect.literal(constant)} as ${column.type})`]];
  });
  const rows = `(select t.* from (select 1 as one) one left join ${input.rows} t on 1 = 1 limit 1)`;
  const values = new Map([...wanted, ...timesAt(input.timedBy, at)]);
  const first = edited({ ...input, rows }, { values, from: String(at) });
  return { arrival: "empty-start", changed: new Map([[input, first]]), cuts: [at - day, at] };
}
