// Updates to rows that are already loaded. A table holds only each row's last version, so the one before is put together.
import { isMicrobatch, keepsHistory, uniqueKey } from "../../manifest/node.ts";
import { deployedVersion } from "../../plan/plan.ts";
import type { Arrival } from "../../report/explain-replay.ts";
import { tokenize } from "../../sql/tokens.ts";
import { type Column, flag, isTime } from "../dialect.ts";
import { candidateKeys } from "../keys.ts";
import { reads } from "../lineages.ts";
import { type Changing, findChanging } from "./changing-columns.ts";
import { chooseCuts, inOrder } from "./cuts.ts";
import type { Time } from "./profile.ts";
import { day, moments, type Replaying, type Scenario } from "./scenario.ts";
import { edited, type Slice, timesAt, type Values, withRows } from "./slices.ts";

/** What is known of an input's updates. */
type Updates = {
  readonly input: Slice;
  readonly created: Time;
  readonly stamp: Time;
  /** All the times that an update moves. */
  readonly stamps: readonly Time[];
  /** SQL that is true of a row that was updated. */
  readonly wasUpdated: string;
  /** Whether the filter goes by one of those times. */
  readonly isFollowed: boolean;
  /** A row's values before its update, and whether the real rows show them. */
  readonly earlier: Values;
  readonly isKnown: boolean;
};

/** A column with more values than this is no state. */
const mostStates = 20;

export async function planUpdates(replaying: Replaying, input: Slice): Promise<Scenario[]> {
  const { version, filter } = replaying;
  const { created, updated, doubtful, loaded } = input.roles;
  const stamp = updated ?? doubtful;
  if (!created || !stamp) return [];
  const stamps = [stamp, ...(loaded ? [loaded] : [])];
  if (keepsVersions(replaying, input, stamps)) return [];
  const wasUpdated = `${stamp.seconds} >= ${created.seconds} + 1`;
  const changing = updated ? await findChanging(version.bench, input, wasUpdated, created) : [];
  const known = changing.filter(({ isKnown }) => isKnown);
  const isKnown = known.length > 0;
  const isFollowed = !filter.isUnordered && stamps.some((time) => input.timedBy.includes(time));
  const earlier = isKnown ? firstValues(known) : new Map([...guessedValues(input), ...firstValues(changing)]);
  const updates = { input, created, stamp, stamps, wasUpdated, isFollowed, earlier, isKnown };

  const isSure = isKnown || input.declared.changing !== undefined;
  const scenarios = [
    ...(updated && input.isTimed && (!isFollowed || changing.length > 0) ? await realUpdates(replaying, updates) : []),
    ...(await madeUpUpdates(replaying, updates, updated && !isSure ? statesOf(replaying, input) : [])),
  ];
  // A table with no key of any kind may be meant to hold each version that it meets.
  const mayKeepVersions = candidateKeys(version).length === 0 && version.node.resource_type === "model";
  const isAllOptional = !updated || (isFollowed && mayKeepVersions) || (isFollowed && !filter.lineages && !isKnown);
  const deployed = deployedVersion(version.plan, version.node);
  return scenarios
    .map((each) => ({ ...each, isOptional: each.isOptional || isAllOptional, isDoubtful: !updated }))
    .filter(({ isOptional }) => !isOptional || (deployed && keepsHistory(deployed)));
}

const firstValues = (changing: readonly Changing[]): Values =>
  new Map(changing.map(({ column, first }) => [column, first]));

/** Where the rows do not show what changes, amounts do. They go towards zero, so that they still fit their types. */
function guessedValues({ columns, profile, declared }: Slice): Values {
  const isAmount = (column: Column): boolean =>
    (column.family === "decimal" || column.family === "float") && !profile.times.some((time) => time.column === column);
  const amounts = declared.changing ? [] : columns.filter(isAmount);
  return new Map(amounts.map((column) => [column, `cast(${column.sql} / 2 as ${column.type})`]));
}

/** The columns that the model filters on, and that an update may so take a row out of it by. */
function statesOf({ filter }: Replaying, input: Slice): Column[] {
  const { distinct, times, rows } = input.profile;
  const isState = (column: Column): boolean =>
    isTime(column)
      ? times.some((time) => time.column === column && time.filled < rows)
      : ["text", "boolean"].includes(column.family) && (distinct.get(column) ?? rows) <= mostStates;
  const filters = filter.lineages?.first.filters ?? [];
  return input.columns
    .filter((column) => isState(column) && filters.some((each) => reads(each, input, column)))
    .slice(0, 2);
}

/** A model whose key tells the versions of a row apart keeps them on purpose, and no rebuild has them. */
function keepsVersions({ version: { node }, filter }: Replaying, input: Slice, stamps: readonly Time[]): boolean {
  if (node.resource_type === "snapshot" || isMicrobatch(node)) return false;
  const names = tokenize(uniqueKey(node).join(", ")).flatMap(({ name }) => name ?? []);
  if (names.length === 0) return filter.isUnordered || filter.bound === "clock";
  const key = names.map((name) => filter.lineages?.first.output(name));
  return key.some((part) =>
    part ? part.readsClock || stamps.some(({ column }) => reads(part, input, column)) : names.length > 1,
  );
}

const takenFor = ({ stamp }: Updates, changing: Values): Scenario["taken"] => ({
  stamp: stamp.column.name,
  changing: [...changing.keys()].map(({ name }) => name),
});

/** Each row comes when it was created, and again when it was changed. */
async function realUpdates(replaying: Replaying, updates: Updates): Promise<Scenario[]> {
  const { input, created, stamp, stamps, wasUpdated, isFollowed, earlier, isKnown } = updates;
  const [born, changed] = [created.seconds, stamp.seconds];
  // A microbatch model has only its last batches in a replay.
  const isRecent = `${changed} > (select max(${changed}) from ${input.rows} t where ${wasUpdated}) - ${7 * day}`;
  const [worst] =
    (await moments(
      replaying,
      `select ${changed} from ${input.rows} t where ${wasUpdated}${isMicrobatch(replaying.version.node) ? ` and ${isRecent}` : ""}
       order by ${changed} - ${born} desc, 1 desc limit 1`,
    )) ?? [];
  if (worst === undefined || (earlier.size === 0 && isFollowed)) return [];
  // Stamps that no filter reads stay as they are, so that a table is not blamed for an old stamp alone.
  const isRestamped = isFollowed || earlier.size === 0;
  const values = new Map([...(isRestamped ? timesAt(stamps, born) : []), ...earlier]);
  const lastValues = new Map(isRestamped ? timesAt(stamps, changed) : []);
  const versions = `${edited(input, { values: lastValues, from: `coalesce(${changed}, ${born})` })} union all
    ${edited(input, { values, from: born, until: changed })} where ${wasUpdated}`;
  // Only times can be on one clock with these.
  const others = replaying.isTime ? [] : atOnce(replaying);
  const timed = replaying.slices.filter((slice) => slice.isTimed && slice !== input && replaying.isTime);
  const spread = isFollowed && replaying.filter.bound === "table";
  const cuts = spread
    ? await chooseCuts(replaying, [withRows(input, versions), ...timed])
    : [worst - (replaying.filter.bound === "clock" ? day : 1), worst];
  const about = { input, isReal: isKnown, taken: takenFor(updates, earlier) };
  return [{ arrival: "update", ...about, changed: new Map([...others, [input, versions]]), cuts: inOrder(cuts) }];
}

const atOnce = ({ slices }: Replaying): [Slice, string][] =>
  slices.map((slice) => [slice, edited(slice, { from: "null" })]);

/** Some rows get their present values only a day after all else has come. */
async function madeUpUpdates(replaying: Replaying, updates: Updates, states: readonly Column[]): Promise<Scenario[]> {
  const { slices, filter, isTime: isInTime } = replaying;
  const { input, created, stamps, wasUpdated, isFollowed, earlier } = updates;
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
    return { ...about, changed: new Map([...atOnce(replaying), [input, both]]), cuts: [last, next] };
  };

  const isOld = (slice: Slice): string =>
    isAmong(
      slice,
      `order by ${updates.isKnown ? `${flag(wasUpdated)} desc, ` : ""}${created.value} nulls last, slim_ci_id`,
      10,
    );
  const scenarios = [change("old-update", whole, isOld(whole), earlier)];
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
    const kind = isTime(state) ? flag(`${state.sql} is null`) : `coalesce(${dialect.asText(state.sql)}, '')`;
    const window = `partition by ${kind} order by ${updates.stamp.value} desc, slim_ci_id`;
    const each = `select slim_ci_id as id, ${state.sql} as state, ${kind} as kind, row_number() over (${window}) as place from ${input.rows} t`;
    const following = `select id, case when lead(kind) over (order by kind) is null then first_value(state) over (order by kind)
      else lead(state) over (order by kind) end as next_state from (${each}) states where place = 1`;
    const before = `(select next_state from (${following}) following_states where id = t.slim_ci_id)`;
    scenarios.push(change("state-change", whole, isAmong(whole, window, 1), new Map([[state, before]])));
  }
  return scenarios;
}
