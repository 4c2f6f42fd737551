// What an input's rows show of their updates. A table holds only each row's last version, so the one before is put together.
import { type Column, isTime } from "../dialect.ts";
import { reads } from "../lineages.ts";
import { type Changing, findChanging } from "./changing-columns.ts";
import { type Origin, originOf } from "./planned.ts";
import type { Time, TimeCounts } from "./profile.ts";
import type { Replaying } from "./scenario.ts";
import type { Slice, Values } from "./slices.ts";

export type Updates = {
  readonly input: Slice;
  readonly created: Time;
  readonly stamp: Time;
  /** All the times that an update moves. */
  readonly stamps: readonly Time[];
  /** SQL that is true of a row that was updated. */
  readonly wasUpdated: string;
  /** Whether the filter goes by one of those times. */
  readonly isFollowed: boolean;
  /** A row's values before its update: as all untouched rows have them, as some do, or made up. */
  readonly earlier: Values;
  readonly basis: "known" | "likely" | "made-up";
  /** What the rows show of the stamp itself. */
  readonly origin: Origin;
  /** Where nothing shows what changes: the columns by which an update may take a row out of the model. */
  readonly states: readonly Column[];
};

/** A column with more values than this is no state. */
const mostStates = 20;

/** Undefined if nothing suggests that its rows are updated. */
export async function findUpdates(replaying: Replaying, input: Slice): Promise<Updates | undefined> {
  const { version, filter } = replaying;
  const { roles, profile, timedBy, declared } = input;
  const { created, updated, doubtful } = roles;
  const stamp = updated ?? doubtful;
  if (!created || !stamp) return undefined;
  // A loader's stamp comes soon after each change, and a time that the filter follows may come at any distance.
  const movesToo = (time: TimeCounts): boolean => {
    const { earlier, withinDay } = profile.lag(time, stamp);
    const isSoon = withinDay >= stamp.filled / 2 && time.filled >= created.filled;
    return time !== stamp && time !== created && earlier === 0 && (isSoon || timedBy.includes(time));
  };
  const stamps = [stamp, ...profile.times.filter(movesToo)];
  const isFollowed = !filter.isUnordered && stamps.some((time) => timedBy.includes(time));
  const wasUpdated = `coalesce(${stamp.seconds} >= ${created.seconds} + 1, false)`;

  const changing = updated ? await findChanging(version.bench, input, wasUpdated, created) : [];
  const known = changing.filter(({ isKnown }) => isKnown);
  const isSetLater = stamp.filled < created.filled;
  // A time that is set later is itself what changes.
  const isShown = known.length > 0 || declared.changing !== undefined || (isSetLater && !isFollowed);
  const earlier = new Map([
    ...(isShown ? [] : halvedAmounts(input)),
    ...firstValues(known.length > 0 ? known : changing),
    ...(isSetLater ? [[stamp.column, "null"] as const] : []),
  ]);
  const basis = known.length > 0 ? "known" : changing.length > 0 ? "likely" : "made-up";
  const states = updated && !isShown ? statesOf(replaying, input) : [];
  const origin = declared.updated
    ? "observed"
    : await originOf(version.bench, input.rows, stamp.seconds, created.seconds);
  return { origin, input, created, stamp, stamps, wasUpdated, isFollowed, earlier, basis, states };
}

const firstValues = (changing: readonly Changing[]): Values =>
  new Map(changing.map(({ column, first }) => [column, first]));

/** They go towards zero, so that they still fit their types. */
function halvedAmounts({ columns, profile }: Slice): Values {
  const isAmount = (column: Column): boolean =>
    (column.family === "decimal" || column.family === "float") && !profile.times.some((time) => time.column === column);
  return new Map(columns.filter(isAmount).map((column) => [column, `cast(${column.sql} / 2 as ${column.type})`]));
}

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

/** For each column that is neither the key nor a time, the value of the table's last row. */
export function anyOtherValues({ columns, profile, rows }: Slice): Values {
  const others = columns.filter(
    (column) => column !== profile.key && !profile.times.some((time) => time.column === column),
  );
  return new Map(
    others.map((column) => [column, `(select ${column.sql} from ${rows} t order by slim_ci_id desc limit 1)`]),
  );
}
