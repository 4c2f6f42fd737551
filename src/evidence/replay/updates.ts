// Updates to rows that are already loaded. A table holds only each row's last version, so the others are made up.
import type { Arrival } from "../../report/explain-replay.ts";
import { type Column, countWhere, flag, isTime } from "../dialect.ts";
import { isStamp, isUpdateStamp } from "../lineages.ts";
import { count } from "../workbench.ts";
import { hidesUpdates } from "./hidden-updates.ts";
import { day, moments, type Replaying, type Scenario } from "./scenario.ts";
import { edited, type Slice, timeFor, withRows } from "./slices.ts";
import { creationOf, followsUpdates, idsOf, keepsVersions, stateOf } from "./update-clues.ts";

type Values = readonly (readonly [Column, string])[];

export async function planUpdates(replaying: Replaying, input: Slice): Promise<Scenario[]> {
  const { version, timing } = replaying;
  if (keepsVersions(version.node, timing, input)) return [];
  const table = timing.tableOf(input.relation);
  if (table && (await hidesUpdates(version.bench, table))) return updates(replaying, input, []);
  return (await showsUpdates(replaying, input)) ? updates(replaying, input, input.columns.filter(isStamp)) : [];
}

/** One row for each id, with a time of its last change. A log, where a change is a new row, is replayed as it is. */
async function showsUpdates({ version: { bench } }: Replaying, slice: Slice): Promise<boolean> {
  const [stamp, created] = [slice.columns.find(isUpdateStamp), creationOf(slice)];
  if (!stamp) return false;
  const isUnique = idsOf(slice).map(({ sql }) => `count(distinct ${bench.dialect.asText(sql)}) = count(*)`);
  const isLater = created ? `${countWhere(`${stamp.sql} > ${created.sql}`)} > 0` : "1 = 1";
  return (await count(bench, `select ${flag(`(${isUnique.join(" or ")}) and ${isLater}`)} from ${slice.rows} t`)) === 1;
}

/** `stamps` are the columns that an update moves. */
async function updates(replaying: Replaying, input: Slice, stamps: readonly Column[]): Promise<Scenario[]> {
  const { version, timing, slices } = replaying;
  const { dialect } = version.bench;
  const { columns, timedBy } = input;
  const [stamp, created] = [stamps.find(isUpdateStamp)?.sql ?? "", creationOf(input)];
  const timesAt = (times: readonly Column[], seconds: string | number): Values =>
    times.map((column) => [column, timeFor(dialect, column, seconds)]);
  // Towards zero, so that it still fits its type.
  const amounts: Values = columns
    .filter(({ family }) => family === "decimal" || family === "float")
    .map((column) => [column, `cast(${column.sql} / 2 as ${column.type})`]);
  const isFollowed = followsUpdates(timing, input, stamps);
  const atOnce = new Map(slices.map((slice) => [slice, edited(slice, { from: "null" })]));
  const newest = slices.flatMap((slice) =>
    slice.columns
      .filter((column) => isUpdateStamp(column) || (slice.timedBy.includes(column) && isTime(column)))
      .map(({ sql }) => `select max(${dialect.seconds(sql)}) as moment from ${slice.rows} t`),
  );
  if (newest.length === 0 || !(created || stamps.length > 0)) return [];
  const [now] = (await moments(replaying, `select max(moment) from (${newest.join(" union all ")}) newest`)) ?? [];
  if (now === undefined) return [];
  const whole = withRows(input, atOnce.get(input) ?? "");
  /** SQL that is true of the first rows in an order, or of so many of the first in their groups. */
  const isAmong = ({ rows }: Slice, window: string, first: number, groups = first): string =>
    `slim_ci_id in (select slim_ci_id from (select slim_ci_id, row_number() over (${window}) as place from ${rows} t) ranked
       where place <= ${first} order by slim_ci_id limit ${groups})`;
  const change = (arrival: Arrival, before: Slice, which: string, values: Values, last = now): Scenario => {
    const next = last + day;
    const updated = edited(before, { values: new Map([...timesAt(stamps, next), ...values]), from: String(next) });
    const both = `${edited(before, { until: String(next) }, which)} union all ${updated} where ${which}`;
    return {
      arrival,
      input,
      isOptional: !isFollowed,
      changed: new Map([...atOnce, [input, both]]),
      cuts: [last, next],
    };
  };

  const age = created?.sql ?? stamp;
  const isOld = (slice: Slice): string => isAmong(slice, `order by ${age} nulls last, slim_ci_id`, 10);
  const scenarios = [change("old-update", whole, isOld(whole), amounts)];
  const moved = [...new Set([...timedBy.filter(isTime), ...stamps])];
  if (!isFollowed && input.arrival && timing.isTime && timing.bound === "table" && moved.length > 0) {
    // In busy data every group has a recent row, which brings its old ones along. One much later row ends that.
    const later = now + 365 * day;
    const isNewest = isAmong(whole, `order by ${age} desc nulls last, slim_ci_id`, 1);
    const quiet = withRows(input, edited(whole, { values: new Map(timesAt(moved, later)) }, isNewest));
    scenarios.push(change("quiet-update", quiet, isOld(quiet), amounts, later));
  }
  if (!input.arrival || stamps.length === 0) return scenarios;

  const state = stateOf(timing, input);
  if (state) {
    // The newest row in each state moves on to the next state that there is.
    const kind = isTime(state) ? flag(`${state.sql} is null`) : `coalesce(${dialect.asText(state.sql)}, '')`;
    const states = `select slim_ci_id as id, ${state.sql} as state, ${kind} as kind,
      row_number() over (partition by ${kind} order by ${stamp} desc, slim_ci_id) as place from ${input.rows} t`;
    const following = `select id, case when lead(kind) over (order by kind) is null then first_value(state) over (order by kind)
      else lead(state) over (order by kind) end as next_state from (${states}) states where place = 1`;
    const next = `(select next_state from (${following}) following_states where id = t.slim_ci_id)`;
    const which = isAmong(whole, `partition by ${kind} order by ${stamp} desc, slim_ci_id`, 1, 20);
    scenarios.push(change("state-change", whole, which, [[state, next]]));
  }
  if (!created || isFollowed) return scenarios;

  // The filter does not go by the stamp, so it has to look back as far as real updates have come after their rows.
  const [born, changed] = [dialect.seconds(created.sql), dialect.seconds(stamp)];
  const wasUpdated = `${changed} > ${born}`;
  const [at] =
    (await moments(
      replaying,
      `select ${changed} from ${input.rows} t where ${wasUpdated} order by ${changed} - ${born} desc, 1 desc limit 1`,
    )) ?? [];
  if (at === undefined) return scenarios;
  const asCreated = edited(input, {
    values: new Map([...timesAt(stamps, born), ...amounts]),
    from: born,
    until: changed,
  });
  const last = edited(input, {
    from: `case when ${wasUpdated} then ${changed} else coalesce(${born}, ${changed}) end`,
  });
  const versions = new Map([
    ...(timing.isTime ? [] : atOnce),
    [input, `${last} union all ${asCreated} where ${wasUpdated}`],
  ]);
  return [...scenarios, { arrival: "update", input, changed: versions, cuts: [at - 1, at] }];
}
