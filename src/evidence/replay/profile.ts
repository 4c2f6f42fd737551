// Counts on a sample of an input: which columns hold times, and how those lie to each other and to the rows' order.
import { dayMs } from "../../sql/clocks.ts";
import { type Column, countWhere, type Dialect, isNumber, isTime } from "../dialect.ts";
import { unlessFailed, type Workbench } from "../workbench.ts";

/** `value` sorts as the time does. `at` gives the column's value for so many seconds, where that can be written. */
export type Time = {
  readonly column: Column;
  readonly value: string;
  readonly seconds: string;
  /** Whether it has the time of day too. */
  readonly isFine: boolean;
  readonly at?: (seconds: string | number) => string;
};

export type TimeCounts = Time & {
  readonly filled: number;
  readonly distinct: number;
  /** The rows in which it has yet to come. */
  readonly future: number;
  /** The share of rows in which it is earlier than in the row before, by the key and as the rows are stored. */
  readonly falls: Readonly<Record<"byKey" | "asStored", number>>;
};

/**
 * The rows in which one time is before another, at it, after it, less than a day after it, within a day of the shortest
 * lag, and out of its order. `shortest` is in seconds.
 */
export type Lag = Readonly<Record<(typeof lagParts)[number], number>>;
const lagParts = ["earlier", "equal", "later", "withinDay", "prompt", "falls", "shortest"] as const;

export type Profile = {
  readonly rows: number;
  readonly columns: readonly Column[];
  readonly distinct: ReadonlyMap<Column, number>;
  /** The first column that tells the rows apart. */
  readonly key: Column | undefined;
  readonly times: readonly TimeCounts[];
  lag(time: Time, since: Time): Lag;
};

export type Sample = {
  /** The input's rows, numbered in `slim_ci_id`. */
  readonly rows: string;
  readonly columns: readonly Column[];
  /** Where these rows were chosen and sorted: the table's first rows, which show the order in which it is stored. */
  readonly head?: Profile | undefined;
};

const day = dayMs / 1000;
const [mostColumns, mostTimes] = [200, 8];
/** A number counts as seconds, milliseconds or microseconds since 1970 if all its values are of these years. */
const epochs = [Date.UTC(2001, 0), Date.UTC(2050, 0)].map((ms) => ms / 1000) as [number, number];

/** Whether a column's type is one that ids have. */
export const mayName = ({ family, type }: Column): boolean =>
  family === "integer" || family === "text" || type === "uuid";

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
    const like = (...shapes: string[]): string =>
      countWhere(
        shapes
          .flatMap((shape) => ["19", "20"].map((century) => `${dialect.byBytes(sql)} like '${century}${shape}'`))
          .join(" or "),
      );
    return [
      `count(${sql})`,
      `count(distinct ${dialect.comparable(sql, column)})`,
      number ? `min(${number})` : family === "text" ? like("__-__-__%", "__0___", "__1___") : "0",
      number ? `max(${number})` : family === "text" ? `max(length(${sql}))` : "0",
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
  return { rows, columns: sample.columns, distinct, key, ...(counted ?? (await count(typed))) };
}

function timesIn(dialect: Dialect, column: Column, counts: Record<"filled" | "least" | "most", number>): Time[] {
  const { sql, type, family } = column;
  const { filled, least, most } = counts;
  const read = (value: string, isFine: boolean): Time => ({ column, value, isFine, seconds: dialect.seconds(value) });
  if (isTime(column))
    return [
      { ...read(sql, family !== "date"), at: (seconds) => `cast(${dialect.timeAt(String(seconds))} as ${type})` },
    ];
  // Of a text, `least` counts those that look like 2024-03-01 or 20240301, and `most` is its length.
  const iso =
    most === 8 ? `substring(${sql}, 1, 4) || '-' || substring(${sql}, 5, 2) || '-' || substring(${sql}, 7, 2)` : sql;
  if (family === "text") return filled > 0 && least === filled ? [read(dialect.asTime(iso), most > 10)] : [];
  const scale = [1, 1e3, 1e6].find((each) => least >= epochs[0] * each && most <= epochs[1] * each);
  if (scale) {
    const at: Time["at"] = (seconds) => `cast(${dialect.asDecimal(String(seconds))} * ${scale} as ${type})`;
    return [{ column, value: sql, isFine: true, seconds: `(${dialect.asDecimal(sql)} / ${scale})`, at }];
  }
  return (["min", "max"] as const)
    .flatMap((which) => dialect.timeInJson?.(column, which) ?? [])
    .map((value) => read(value, true));
}

async function countTimes(
  bench: Workbench,
  { rows, head }: Sample,
  times: readonly Time[],
  key: Column | undefined,
): Promise<Pick<Profile, "times" | "lag">> {
  const { dialect } = bench;
  const places = times.map((_, at) => at);
  const pairs = places.flatMap((at) => places.filter((other) => other !== at).map((other) => [at, other] as const));
  const falls = (at: number, order: string): string => `t${at} < lag(t${at}) over (order by ${order})`;
  const windows = [
    ...places.flatMap((at) => [`${falls(at, "by_key")} as k${at}`, `${falls(at, "slim_ci_id")} as r${at}`]),
    ...pairs.flatMap(([at, since]) => [
      `${falls(at, `t${since}, slim_ci_id`)} as f${at}_${since}`,
      `min(t${at} - t${since}) over () as s${at}_${since}`,
    ]),
  ];
  const ofEach = places.flatMap((at) => [
    `count(t${at})`,
    `count(distinct t${at})`,
    countWhere(`t${at} > ${Math.floor(Date.now() / 1000) + day}`),
    ...[`k${at}`, `r${at}`].map((fell) => `${countWhere(fell)} * 1e0 / greatest(count(*), 1)`),
  ]);
  // Two stamps of one insert may be a moment apart.
  const ofPairs = pairs.flatMap(([at, since]) => {
    const tests = ["<= -1", "between -0.999 and 0.999", ">= 1", `< ${day}`, `< s${at}_${since} + ${day}`];
    const counts = [...tests.map((test) => `t${at} - t${since} ${test}`), `f${at}_${since}`].map(countWhere);
    return [...counts, `min(s${at}_${since})`];
  });
  const values = times.map(({ seconds }, at) => `${dialect.asFloat(seconds)} as t${at}`);
  const isKeyOrdered = key?.family === "integer" || key?.family === "text";
  const counts =
    times.length === 0
      ? []
      : await bench.numbers(
          `select ${[...ofEach, ...ofPairs].join(", ")} from (select seconds.*, ${windows.join(", ")}
           from (select slim_ci_id, ${isKeyOrdered ? key.sql : "slim_ci_id"} as by_key, ${values.join(", ")} from ${rows} t ${dialect.fence.subquery}) seconds) ordered`,
        );
  const counted = times.map((time, at) => {
    const [filled = 0, distinct = 0, future = 0, byKey = 0, own = 0] = counts.slice(5 * at);
    const asStored = head?.times.find(({ value }) => value === time.value)?.falls.asStored ?? own;
    return { ...time, filled, distinct, future, falls: { byKey: isKeyOrdered ? byKey : asStored, asStored } };
  });
  const lag: Profile["lag"] = (time, since) => {
    const place = pairs.findIndex(([at, other]) => counted[at] === time && counted[other] === since);
    const found = place < 0 ? [] : counts.slice(ofEach.length + lagParts.length * place);
    return Object.fromEntries(lagParts.map((part, at) => [part, found[at] ?? 0])) as Lag;
  };
  return { times: counted, lag };
}
