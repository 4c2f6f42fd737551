// The orders in which the real rows may have arrived, the likeliest first. A model is at fault only if it fails in all.
import { sameRelation } from "../../postgres/names.ts";
import { relationsIn } from "../../sql/lineage.ts";
import { type Column, type Dialect, extreme, isNumber } from "../dialect.ts";
import type { Time, TimeCounts } from "./profile.ts";
import { edited, type Slice, timesAt, withRows } from "./slices.ts";
import type { Input } from "./take-samples.ts";
import { columnsAmong, type Filter } from "./timing.ts";

export type Order = {
  readonly slices: readonly Slice[];
  /** False where rows arrive in the order of a number, such as an id. */
  readonly isTime: boolean;
  /** Runs come only between whole periods of this length. */
  readonly unit: string | undefined;
  /** Whether neither the filter nor the rows show that this is their order. */
  readonly isBlind: boolean;
  /** Whether a row comes again with each of its times. No other scenario can then be made of it. */
  readonly isInStages?: boolean;
};

/** By what an input's rows arrive: the latest of some times, or a number. With neither it is there whole. */
type Clock = { readonly times?: readonly TimeCounts[]; readonly number?: Column | "position" };

const mostOrders = 6;

export function ordersToTry(dialect: Dialect, inputs: readonly Input[], filter: Filter): Order[] {
  const { lineages, isUnordered } = filter;
  const order = (clockOf: (input: Input) => Clock, isBlind = false, unit = filter.unit): Order => {
    const isTime = inputs.every((input) => !clockOf(input).number);
    const slices = inputs.map((input) => sliceOf(dialect, input, clockOf(input), isTime ? filter : undefined));
    return { slices, isTime, unit: isTime ? unit : undefined, isBlind };
  };
  const upTo = (most: (input: Input) => number): number[] =>
    Array.from({ length: Math.max(0, ...inputs.map(most)) }, (_, at) => at);
  const nth = <Item>(items: readonly Item[], at: number): Item[] => items.slice(0, at + 1).slice(-1);

  // Of two times that a filter compares, one may only narrow the search, and lie far ahead.
  const byFilter = [
    order(({ roles }) => ({ times: roles.followed })),
    ...upTo(({ roles }) => roles.followed.length).map((at) =>
      order(({ roles }) => ({ times: nth(roles.followed, at) })),
    ),
  ];
  const [together] = byFilter;
  if (together?.slices.some(({ timedBy }) => timedBy.length > 1))
    byFilter.push({ ...together, slices: together.slices.map((slice) => inStages(dialect, slice)), isInStages: true });
  const numbers = (input: Input): Column[] => input.compared.filter(isNumber);
  const byNumber = upTo((input) => numbers(input).length).map((at) =>
    order((input) => ({ number: nth(numbers(input), at)[0] })),
  );

  // A table that only an incremental run reads holds a watermark, and no data.
  const readFirst = lineages && relationsIn(lineages.queries[0]);
  const data = inputs.filter(({ relation }) => readFirst?.some((each) => sameRelation(each, relation)) ?? true);
  const created = ({ roles }: Input): Clock => ({ times: roles.created ? [roles.created] : [] });
  const latest = (input: Input): Clock => {
    const stamp = input.roles.loaded ?? input.roles.updated;
    return stamp ? { times: [stamp] } : created(input);
  };
  const isBlind = (!lineages || filter.compared.length > 0) && !data[0]?.roles.isInOrder;
  const among = (timed: readonly Input[], clockOf: (input: Input) => Clock, unit?: string): Order =>
    order((input) => (timed.includes(input) ? clockOf(input) : {}), isBlind, unit);
  const byPosition = ({ profile: { key } }: Input): Clock => ({ number: key && isNumber(key) ? key : "position" });
  const byData = [
    among(data, created),
    among(data, latest),
    ...data.map((input) => among([input], created)),
    ...(isUnordered
      ? []
      : [
          among(data.slice(0, 1), created, "day"),
          ...(data[0]?.roles.candidates ?? []).map((time) => among(data.slice(0, 1), () => ({ times: [time] }))),
        ]),
    ...(filter.bound === "clock" ? [] : [among(data.slice(0, 1), byPosition)]),
  ];
  const distinct = (orders: readonly Order[]): Order[] => {
    const timed = orders.filter(({ slices }) => slices.some(({ isTimed }) => isTimed));
    return [
      ...new Map(timed.map((each) => [[each.unit, ...each.slices.map(({ rows }) => rows)].join(), each])).values(),
    ];
  };
  return ([byFilter, byNumber, byData].map(distinct).find((orders) => orders.length > 0) ?? []).slice(0, mostOrders);
}

/** Each row comes at the first of its times, as an order does, and gets the others when they come. */
function inStages({ differ }: Dialect, slice: Slice): Slice {
  const { timedBy } = slice;
  if (timedBy.length < 2) return slice;
  const stages = timedBy.map(({ seconds: from }, at) => {
    const ifLater = ({ seconds }: Time, value: string): string => `case when ${seconds} > ${from} then ${value} end`;
    const values = new Map(
      timedBy.map(({ column, seconds }) => [column, `case when ${seconds} <= ${from} then ${column.sql} end`]),
    );
    const until = extreme(
      "least",
      timedBy.map((time) => ifLater(time, time.seconds)),
    );
    const isNew = timedBy.slice(0, at).map(({ seconds }) => ` and ${differ(seconds, from)}`);
    return `${edited(slice, { values, from, until })} where ${from} is not null${isNew.join("")}`;
  });
  return withRows(slice, stages.join(" union all "));
}

function sliceOf(dialect: Dialect, input: Input, { times = [], number }: Clock, filter: Filter | undefined): Slice {
  const { columns, rows, roles, profile } = input;
  const { runStamp, created } = roles;
  // Had the parent run after each new row, its stamp would tell when the row came.
  const isRestamped = runStamp !== undefined && times.includes(runStamp);
  const came = created?.seconds ?? `(${Math.floor(Date.now() / 1000)} - 60 * (${profile.rows} - slim_ci_id))`;
  const values = new Map(isRestamped ? timesAt([runStamp], came) : []);
  const latest = extreme(
    "greatest",
    times.map((time) => (time === runStamp ? came : time.seconds)),
  );
  // A row that has no such time yet still comes, and the filter has to find it.
  const isGap = created && times.length > 0 && times.every((time) => time.filled < created.filled);
  const from =
    number === "position" ? "slim_ci_id" : (number?.sql ?? (isGap ? `coalesce(${latest}, ${came})` : latest));
  const list = columns.map((column) => (values.has(column) ? `${values.get(column)} as ${column.sql}` : column.sql));
  const isTimed = number !== undefined || times.length > 0;
  const stored = isTimed || !filter ? [] : columnsAmong(filter.stored, input);
  return {
    ...input,
    rows: `(select ${list.join(", ")}, ${dialect.asDecimal(from)} as slim_ci_from, ${dialect.asDecimal("null")} as slim_ci_until, slim_ci_id from ${rows} t)`,
    isTimed,
    timedBy: times,
    arrivesBy: typeof number === "object" ? [number] : times.map(({ column }) => column),
    watermarks: profile.times.filter(({ column }) => stored.includes(column)),
  };
}
