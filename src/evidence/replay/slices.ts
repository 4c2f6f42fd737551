// A bounded copy of each input. A replay and its rebuild read the same one, so any slice gives a fair comparison.
import { sameRelation } from "../../postgres/names.ts";
import { type Column, type Dialect, extreme, listOf } from "../dialect.ts";
import { count, type InputOverride, type Table, type Workbench } from "../workbench.ts";
import type { Input, Timing } from "./timing.ts";

const sliceRows = 5000;
/** With fewer distinct times than this, too little can be held back. */
const fewestTimes = 4;
/** How many seconds one input may be ahead of another because it was loaded later. */
const loadersApart = 3600;

/**
 * `rows` has every version of each row, numbered in `slim_ci_id`. A version is in the input from `slim_ci_from` until
 * `slim_ci_until`. Those are seconds, or the values of a numeric watermark, and NULL means always.
 */
export type Slice = Input & { readonly rows: string };

type Changes = { readonly values?: ReadonlyMap<Column, string>; readonly from?: string; readonly until?: string };

/** A query for the rows of a slice, called `t`, with other values in those that meet a condition. */
export function edited({ rows, columns }: Slice, { values, from, until }: Changes, where = "1 = 1"): string {
  const value = (name: string, changed: string | undefined): string =>
    changed === undefined ? name : `case when ${where} then ${changed} else ${name} end as ${name}`;
  const own = [value("slim_ci_from", from), value("slim_ci_until", until), "slim_ci_id"];
  return `select ${[...columns.map((column) => value(column.sql, values?.get(column))), ...own].join(", ")} from ${rows} t`;
}

/** The slice with the rows of such a query. */
export const withRows = (slice: Slice, select: string): Slice => ({ ...slice, rows: `(${select})` });

/** The value that a column of times takes for so many seconds. */
export function timeFor(dialect: Dialect, { type }: Column, seconds: string | number): string {
  return `cast(${dialect.timeAt(String(seconds))} as ${type})`;
}

export function arrivalsIn(slices: readonly Slice[]): string {
  return `(${slices.map(({ rows }) => `select slim_ci_from as moment from ${rows} t`).join(" union all ")}) arrivals`;
}

export async function takeSlices(bench: Workbench, timing: Timing): Promise<Slice[]> {
  const { dialect } = bench;
  const slices: Slice[] = [];
  for (const input of timing.inputs) {
    const { relation, arrival, columns } = input;
    const table = timing.tableOf(relation);
    if (!table) continue;
    const from = arrival === undefined ? "null" : timing.isTime ? dialect.seconds(arrival) : arrival;
    const take = (rows: string): Promise<Table> =>
      bench.create(
        `select ${listOf(columns)}, ${dialect.asDecimal(from)} as slim_ci_from, ${dialect.asDecimal("null")} as slim_ci_until,
           row_number() over (order by 1) as slim_ci_id from (select * from ${rows} limit ${sliceRows}) some_rows`,
      );
    const all = `${table.sql} t${arrival ? ` where ${arrival} is not null` : ""}`;
    const newest = await take(arrival ? `${all} order by ${arrival} desc` : all);
    const period = timing.unit ? dialect.truncate(timing.unit, dialect.timeAt("slim_ci_from")) : "slim_ci_from";
    const [rows = 0, times = 0] = await bench.numbers(
      `select count(*), count(distinct ${period}) from ${newest.sql} t`,
    );
    const isCut = rows === sliceRows;
    // The newest rows of a busy table may all be of one day. A sample of the whole is then the better slice.
    const sample = isCut && arrival && times < fewestTimes ? await spreadOut(bench, all) : undefined;
    const joined = isCut && !arrival ? joinedTo(bench, input, slices, timing) : undefined;
    const better = sample ?? (joined && `${all} where ${joined}`);
    slices.push({ ...input, rows: (better ? await take(better) : newest).sql });
  }
  return slices;
}

export const arrivalOrder = "slim_ci_from nulls first, slim_ci_id";

/** The inputs as they are at a moment. */
export function slicesAt(
  { dialect }: Workbench,
  slices: readonly Slice[],
  at: number,
  order = arrivalOrder,
): InputOverride[] {
  const newest = extreme(
    "greatest",
    slices.flatMap(({ rows }) => `(select max(slim_ci_from) from ${rows} t)`),
  );
  // An input that is there whole must not carry the watermark into what is still to come. A time that is ahead of
  // all the real rows is so in production too.
  const shown = ({ watermarks }: Slice, column: Column): string => {
    const [{ sql }, seconds] = [column, dialect.seconds(column.sql)];
    return watermarks.includes(column)
      ? `case when ${seconds} > ${at} and ${seconds} <= ${newest} + ${loadersApart} then ${timeFor(dialect, column, at)} else ${sql} end as ${sql}`
      : sql;
  };
  return slices.map((slice) => ({
    relation: slice.relation,
    select: `select ${slice.columns.map((column) => shown(slice, column)).join(", ")} from ${slice.rows} t
      where coalesce(slim_ci_from <= ${at}, true) and coalesce(slim_ci_until > ${at}, true) order by ${order}`,
  }));
}

async function spreadOut(bench: Workbench, all: string): Promise<string> {
  const { dialect } = bench;
  const every = Math.ceil((await count(bench, `select count(*) from ${all}`)) / (0.8 * sliceRows));
  const draw = dialect.hash(dialect.asText("row_number() over (order by 1)"));
  return `(select t.*, ${draw} as slim_ci_draw from ${all}) t where mod(slim_ci_draw, ${every}) = 0`;
}

/** Of a large input, the rows that the slices so far are joined to. */
function joinedTo(
  { dialect }: Workbench,
  { relation, columns }: Input,
  slices: readonly Slice[],
  { first }: Timing,
): string | undefined {
  for (const { sides } of first.comparisons.filter(({ isEquality }) => isEquality)) {
    const among = (of: Pick<Input, "relation" | "columns">): Column | undefined =>
      of.columns.find(({ name }) =>
        sides.some((side) =>
          side.columns.some((column) => column.name === name && sameRelation(column.relation, of.relation)),
        ),
      );
    const own = among({ relation, columns });
    for (const slice of own ? slices : []) {
      const other = among(slice);
      const value = ({ sql }: Column): string => (other?.type === own?.type ? sql : dialect.asText(sql));
      if (own && other) return `${value(own)} in (select ${value(other)} from ${slice.rows} joined)`;
    }
  }
  return undefined;
}
