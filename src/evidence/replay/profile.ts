// Counts on a sample of an input: which columns hold times, and how those lie to each other and to the rows' order.
import { dayMs } from "../../sql/clocks.ts";
import { type Column, countWhere, type Dialect, isNumber, isTime } from "../dialect.ts";
import { unlessFailed, type Workbench } from "../workbench.ts";

/** `value` sorts as the time does. `at` gives the column's value for so many seconds, where that can be written. */
export type Time = {
  readonly column: Column;
  readonly value: string;
  readonly seconds: string;
  readonly at?: (seconds: string | number) => string;
};

export type TimeCounts = Time & {
  readonly filled: number;
  readonly distinct: number;
  /** The rows in which it has yet to come. */
  readonly future: number;
  /** The rows in which it is earlier than in the row before, by the key or as the rows are stored. */
  readonly falls: number;
};

/** The rows in which one time is before, at or after another, soon after it, and out of its order. */
export type Lag = Readonly<Record<"earlier" | "equal" | "later" | "withinDay" | "falls", number>>;

export type Profile = {
  readonly rows: number;
  readonly distinct: ReadonlyMap<Column, number>;
  /** The first column that tells the rows apart. */
  readonly key: Column | undefined;
  readonly times: readonly TimeCounts[];
  lag(time: Time, since: Time): Lag;
};

/** `rows` has the input's columns, and numbers them in `slim_ci_id`. */
export type Sample = { readonly rows: string; readonly columns: readonly Column[] };

const day = dayMs / 1000;
const [mostColumns, mostTimes] = [200, 8];
/** A number counts as seconds, milliseconds or microseconds since 1970 if all its values are of these years. */
const epochs = [Date.UTC(2001, 0), Date.UTC(2050, 0)].map((ms) => ms / 1000) as [number, number];

/** The columns in `wanted` are never left out for the limits. */
export async function profile(bench: Workbench, sample: Sample, wanted: readonly Column[]): Promise<Profile> {
  const { dialect } = bench;
  const rank = (column: Column): number => (wanted.includes(column) ? 0 : isTime(column) ? 1 : 2);
  const columns = sample.columns
    .filter(({ isOpaque }) => !isOpaque)
    .toSorted((left, right) => rank(left) - rank(right))
    .slice(0, mostColumns);
  const measures = columns.flatMap((column) => {
    const { sql, family } = column;
    const number = isNumber(column) ? dialect.asFloat(sql) : undefined;
    const isoDates = countWhere(
      ["19", "20"].map((century) => `${dialect.byBytes(sql)} like '${century}__-__-__%'`).join(" or "),
    );
    return [
      `count(${sql})`,
      `count(distinct ${dialect.comparable(sql, column)})`,
      number ? `min(${number})` : family === "text" ? isoDates : "0",
      number ? `max(${number})` : "0",
    ];
  });
  const [rows = 0, ...counts] = await bench.numbers(
    `select ${["count(*)", ...measures].join(", ")} from ${sample.rows} t`,
  );
  const distinct = new Map(columns.map((column, at) => [column, counts[4 * at + 1] ?? 0]));
  const times = columns.flatMap((column, at) => {
    const [filled = 0, , least = 0, most = 0] = counts.slice(4 * at);
    return timesIn(dialect, column, { filled, least, most });
  });
  const key = sample.columns.find(
    (column) =>
      distinct.get(column) === rows && column.family !== "float" && !times.some((each) => each.column === column),
  );
  const count = (among: readonly Time[]): ReturnType<typeof countTimes> =>
    countTimes(bench, sample, among.slice(0, mostTimes), key);
  const typed = times.filter(({ at }) => at);
  // A text may only look like a time.
  const counted = typed.length < times.length ? await unlessFailed(bench, () => count(times)) : undefined;
  return { rows, distinct, key, ...(counted ?? (await count(typed))) };
}

function timesIn(dialect: Dialect, column: Column, counts: Record<"filled" | "least" | "most", number>): Time[] {
  const { sql, type, family } = column;
  const { filled, least, most } = counts;
  const read = (value: string): Time => ({ column, value, seconds: dialect.seconds(value) });
  if (isTime(column)) return [{ ...read(sql), at: (seconds) => `cast(${dialect.timeAt(String(seconds))} as ${type})` }];
  if (family === "text") return filled > 0 && least === filled ? [read(dialect.asTime(sql))] : [];
  const scale = [1, 1e3, 1e6].find((each) => least >= epochs[0] * each && most <= epochs[1] * each);
  if (scale) {
    const at: Time["at"] = (seconds) => `cast(${dialect.asDecimal(String(seconds))} * ${scale} as ${type})`;
    return [{ column, value: sql, seconds: `(${dialect.asDecimal(sql)} / ${scale})`, at }];
  }
  return (["min", "max"] as const).flatMap((which) => dialect.timeInJson?.(column, which) ?? []).map(read);
}

async function countTimes(
  bench: Workbench,
  { rows }: Sample,
  times: readonly Time[],
  key: Column | undefined,
): Promise<Pick<Profile, "times" | "lag">> {
  const { dialect } = bench;
  const places = times.map((_, at) => at);
  const pairs = places.flatMap((at) => places.filter((other) => other !== at).map((other) => [at, other] as const));
  const falls = (at: number, order: string): string => `t${at} < lag(t${at}) over (order by ${order})`;
  const windows = [
    ...places.flatMap((at) => [`${falls(at, "by_key")} as k${at}`, `${falls(at, "slim_ci_id")} as r${at}`]),
    ...pairs.map(([at, since]) => `${falls(at, `t${since}, slim_ci_id`)} as f${at}_${since}`),
  ];
  const ofEach = places.flatMap((at) => [
    `count(t${at})`,
    `count(distinct t${at})`,
    countWhere(`t${at} > ${Math.floor(Date.now() / 1000) + day}`),
    `least(${countWhere(`k${at}`)}, ${countWhere(`r${at}`)})`,
  ]);
  // Two stamps of one insert may be a moment apart.
  const ofPairs = pairs.flatMap(([at, since]) =>
    ["<= -1", "between -0.999 and 0.999", ">= 1", `< ${day}`]
      .map((test) => `t${at} - t${since} ${test}`)
      .concat(`f${at}_${since}`)
      .map(countWhere),
  );
  const values = times.map(({ seconds }, at) => `${dialect.asFloat(seconds)} as t${at}`);
  const byKey = key?.family === "integer" || key?.family === "text" ? key.sql : "slim_ci_id";
  const counts =
    times.length === 0
      ? []
      : await bench.numbers(
          `select ${[...ofEach, ...ofPairs].join(", ")} from (select seconds.*, ${windows.join(", ")}
           from (select slim_ci_id, ${byKey} as by_key, ${values.join(", ")} from ${rows} t ${dialect.fence.subquery}) seconds) ordered`,
        );
  const counted = times.map((time, at) => {
    const [filled = 0, distinct = 0, future = 0, falls = 0] = counts.slice(4 * at);
    return { ...time, filled, distinct, future, falls };
  });
  const lag: Profile["lag"] = (time, since) => {
    const place = pairs.findIndex(([at, other]) => counted[at] === time && counted[other] === since);
    const [earlier = 0, equal = 0, later = 0, withinDay = 0, falls = 0] =
      place < 0 ? [] : counts.slice(ofEach.length + 5 * place);
    return { earlier, equal, later, withinDay, falls };
  };
  return { times: counted, lag };
}
