// The scenarios in which rows that are already loaded get updated.
import { isMicrobatch, uniqueKey } from "../../manifest/node.ts";
import type { Arrival } from "../../report/explain-replay.ts";
import type { Lineage } from "../../sql/lineage.ts";
import { tokenize } from "../../sql/tokens.ts";
import { extreme, flag, isTime, listOf, textOf } from "../dialect.ts";
import { candidateKeys } from "../keys.ts";
import { reads } from "../lineages.ts";
import { chooseCuts, inOrder } from "./cuts.ts";
import { shorterDelays } from "./delays.ts";
import { anyOtherValues, findUpdates, type Updates } from "./find-updates.ts";
import { day, isWithinBatches, moments, type Replaying, type Scenario } from "./scenario.ts";
import { atOnce, edited, type Slice, timesAt, type Values, withRows } from "./slices.ts";

export async function planUpdates(replaying: Replaying, input: Slice): Promise<Scenario[]> {
  const { version, filter, hasBase } = replaying;
  const updates = input.isTimed || hasBase ? await findUpdates(replaying, input) : undefined;
  if (!updates || keepsVersions(replaying, updates)) return [];
  const { isFollowed, basis, origin, stamp } = updates;
  const isDoubtful = !input.roles.updated;
  const scenarios = [
    ...(input.isTimed && !isDoubtful && !(isFollowed && basis === "made-up")
      ? await realUpdates(replaying, updates)
      : []),
    ...(await madeUpUpdates(replaying, updates)),
  ];
  // A table with no key of any kind may be meant to hold each version that it meets.
  const mayKeepVersions = candidateKeys(version).length === 0 && version.node.resource_type === "model";
  // Unless the filter takes it for a change, a later time may be a due date, or the same time in another zone.
  const mayBePlanned = !isFollowed && (origin === "planned" || (origin === "unknown" && !stamp.isFine));
  const isAllOptional =
    isDoubtful || mayBePlanned || (isFollowed && (mayKeepVersions || (!filter.lineages && basis !== "known")));
  return scenarios
    .map((each) => ({ ...each, isOptional: each.isOptional || isAllOptional, isDoubtful }))
    .filter(({ isOptional }) => !isOptional || hasBase);
}

/** Where each name in the `unique_key` comes from, if that is known. */
function keyLineage({ version, filter }: Replaying): (Lineage | undefined)[] {
  const names = tokenize(uniqueKey(version.node).join(", ")).flatMap(({ name }) => name ?? []);
  return names.map((name) => filter.lineages?.first.output(name));
}

/** A model whose key tells the versions of a row apart keeps them on purpose, and no rebuild has them. */
function keepsVersions(replaying: Replaying, { input, stamps }: Updates): boolean {
  const { version, filter } = replaying;
  if (version.node.resource_type === "snapshot" || isMicrobatch(version.node)) return false;
  const key = keyLineage(replaying);
  if (key.length === 0) return filter.isUnordered || filter.bound === "clock";
  return key.some((part) =>
    part ? part.readsClock || stamps.some(({ column }) => reads(part, input, column)) : key.length > 1,
  );
}

const takenFor = ({ stamp }: Updates, changing: Values): Scenario["taken"] => ({
  stamp: stamp.column.name,
  changing: [...changing.keys()].map(({ name }) => name),
});

/** Each row comes when it was created, and again when it was changed. */
async function realUpdates(replaying: Replaying, updates: Updates): Promise<Scenario[]> {
  const { filter, slices, isTime: isInTime } = replaying;
  const { input, created, stamp, stamps, wasUpdated, isFollowed, earlier, basis } = updates;
  // A filter on another time has been shown to take rows in that time's order.
  const [born, changed] = [isFollowed || !isInTime ? created.seconds : "slim_ci_from", stamp.seconds];
  const hasTwo = `${wasUpdated} and ${changed} > ${born}`;
  const isRecent = isWithinBatches(replaying, changed, `(select max(${changed}) from ${input.rows} t where ${hasTwo})`);
  const delays = `select ${changed} - ${born} as delay, ${changed} - ${filter.bound === "clock" ? day : 1} as previous, ${changed} as moment
    from ${input.rows} t where ${hasTwo} and ${isRecent}`;
  const worst = await moments(
    replaying,
    `select previous, moment from (${delays}) delays order by delay desc, moment desc limit 1`,
  );
  if (!worst) return [];
  const from = extreme("greatest", [changed, born]);
  const last = edited(input, { values: new Map(timesAt(stamps.slice(1), from)), from });
  const first = edited(input, { values: new Map([...timesAt(stamps, born), ...earlier]), from: born, until: changed });
  const versions = `${last} union all ${first} where ${hasTwo}`;
  const timed = slices.filter((slice) => slice.isTimed && slice !== input);
  // A key with a changing part may be meant to keep a row for each state.
  const isInKey = keyLineage(replaying).some(
    (part) => part && [...earlier.keys()].some((column) => reads(part, input, column)),
  );
  const isReal = basis === "known" && updates.origin === "observed" && !isInKey;
  // A table that does not go by the stamps is not blamed for an old stamp alone.
  const harmless = isFollowed || earlier.size === 0 ? [] : stamps.filter(({ column }) => !earlier.has(column));
  const about = {
    ...({ arrival: "update", input, harmless, isReal, taken: takenFor(updates, earlier) } as const),
    // Only times can be on one clock with these.
    changed: new Map([...(isInTime ? [] : atOnce(slices)), [input, versions]]),
  };
  if (isFollowed && filter.bound === "table")
    return [{ ...about, cuts: await chooseCuts(replaying, [withRows(input, versions), ...timed]) }];
  const longest = { ...about, cuts: worst, shorter: () => shorterDelays(replaying, delays) };
  if (filter.bound !== "table") return [longest];
  // The slowest update may be one that the model has no use for.
  const spread = await beforeEachOutcome(replaying, updates, born, hasTwo);
  return spread.join() === worst.join() ? [longest] : [longest, { ...about, delay: 0, cuts: spread }];
}

/** Just before the slowest update to each of a few states, and after the last. A run also meets all that are under way. */
async function beforeEachOutcome(
  { version, unit }: Replaying,
  { input, stamp, earlier }: Updates,
  born: string,
  hasTwo: string,
): Promise<number[]> {
  const states = [...earlier.keys()].filter(({ family }) => family === "text" || family === "boolean");
  const each = states.length > 0 ? `partition by ${listOf(states)}` : "";
  const { dialect } = version.bench;
  // New rows come between these runs, so they must not split a period that the filter goes by.
  const before = unit ? `${dialect.seconds(dialect.truncate(unit, dialect.timeAt("moment")))} - 0.001` : "moment - 1";
  const cuts = await version.bench.numbers(
    `select ${[1, 2, 3].map((place) => `max(case when place = ${place} then ${before} end)`).join(", ")}, max(last_change)
     from (select moment, last_change, row_number() over (order by delay desc, moment desc) as place
           from (select ${stamp.seconds} as moment, ${stamp.seconds} - ${born} as delay, max(${stamp.seconds}) over () as last_change,
                        row_number() over (${each} order by ${stamp.seconds} - ${born} desc, ${stamp.seconds} desc) as in_state
                 from ${input.rows} t where ${hasTwo}) updates
           where in_state = 1) slowest`,
  );
  return inOrder(cuts.filter(Number.isFinite));
}

/** Some rows get their present values only a day after all else has come. */
async function madeUpUpdates(replaying: Replaying, updates: Updates): Promise<Scenario[]> {
  const { slices, filter, isTime: isInTime } = replaying;
  const { input, created, stamps, wasUpdated, isFollowed, earlier, basis, states } = updates;
  const newest = slices.flatMap(({ rows, timedBy, roles }) =>
    [...timedBy, roles.updated, roles.loaded, roles.doubtful].flatMap((time) =>
      time ? `select max(${time.seconds}) as moment from ${rows} t` : [],
    ),
  );
  const [now] = (await moments(replaying, `select max(moment) from (${newest.join(" union all ")}) newest`)) ?? [];
  if (now === undefined) return [];
  const whole = withRows(input, edited(input, { from: "null" }));
  /** SQL that is true of the first rows in an order, or of the first in each of their groups. */
  const isAmong = ({ rows }: Slice, window: string, first: number): string =>
    `slim_ci_id in (select slim_ci_id from (select slim_ci_id, row_number() over (${window}) as place from ${rows} t) ranked
       where place <= ${first})`;
  const change = (arrival: Arrival, slice: Slice, which: string, values: Values, last = now): Scenario => {
    const next = last + day;
    const updated = edited(slice, { values: new Map(timesAt(stamps, next)), from: String(next) });
    const both = `${edited(slice, { values, until: String(next) }, which)} union all ${updated} where ${which}`;
    const about = { arrival, input, isOptional: !isFollowed, taken: takenFor(updates, values) };
    return { ...about, changed: new Map([...atOnce(slices), [input, both]]), cuts: [last, next] };
  };

  const isOld = (slice: Slice): string =>
    isAmong(
      slice,
      `order by ${basis !== "made-up" || earlier.has(updates.stamp.column) ? `${flag(wasUpdated)} desc, ` : ""}${created.value} nulls last, slim_ci_id`,
      10,
    );
  const scenarios = [change("old-update", whole, isOld(whole), earlier)];
  // Any other column may be one that never changes, so a fault counts only if production's code does not have it.
  if (earlier.size === 0 && replaying.hasBase)
    scenarios.push({ ...change("any-update", whole, isOld(whole), anyOtherValues(input)), isOptional: true });
  if (!isFollowed && input.isTimed && isInTime && filter.bound === "table") {
    // In busy data every group has a recent row, which brings its old ones along. One much later row ends that.
    const later = now + 365 * day;
    const isNewest = isAmong(whole, `order by ${created.value} desc nulls last, slim_ci_id`, 1);
    const values = new Map(timesAt([...input.timedBy, ...stamps], later));
    const quiet = withRows(input, edited(whole, { values }, isNewest));
    scenarios.push(change("quiet-update", quiet, isOld(quiet), earlier, later));
  }
  for (const state of input.isTimed ? states : []) {
    // The newest row in each state was in the next state that there is.
    const { dialect } = replaying.version.bench;
    const kind = isTime(state) ? flag(`${state.sql} is null`) : `coalesce(${textOf(dialect, state)}, '')`;
    const window = `partition by ${kind} order by ${updates.stamp.value} desc, slim_ci_id`;
    const each = `select slim_ci_id as id, ${state.sql} as state, ${kind} as kind, row_number() over (${window}) as place from ${input.rows} t`;
    const following = `select id, case when lead(kind) over (order by kind) is null then first_value(state) over (order by kind rows between unbounded preceding and current row)
      else lead(state) over (order by kind) end as next_state from (${each}) states where place = 1`;
    // Snowflake runs a correlated subquery only if it aggregates, and Postgres has no `max` of booleans.
    const ofRow = (value: string): string =>
      `(select max(${value}) from (${following}) following_states where id = t.slim_ci_id)`;
    const before =
      state.family === "boolean"
        ? `(${ofRow("case when next_state then 1 when not next_state then 0 end")} = 1)`
        : ofRow("next_state");
    scenarios.push(change("state-change", whole, isAmong(whole, window, 1), new Map([[state, before]])));
  }
  return scenarios;
}
