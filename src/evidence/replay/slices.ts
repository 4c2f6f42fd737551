// An input's sample, with the moments between which each of its rows is there.

import type { RelationName } from "../../postgres/names.ts";
import { sameRelation } from "../../postgres/names.ts";
import { type Column, extreme } from "../dialect.ts";
import type { Time } from "./profile.ts";
import type { Input } from "./take-samples.ts";

/** How many seconds one input may be ahead of another because it was loaded later. */
const loadersApart = 3600;

/**
 * `rows` has every version of each row, numbered in `slim_ci_id`. A version is in the input from `slim_ci_from` until
 * `slim_ci_until`. Those are seconds, or the values of a numeric watermark, and NULL means always.
 */
export type Slice = Input & {
  /** False for an input that is there whole from the start. */
  readonly isTimed: boolean;
  /** The times by which its rows arrive. A number that they arrive by is in `arrivesBy` alone. */
  readonly timedBy: readonly Time[];
  readonly arrivesBy: readonly Column[];
  /** Of an input that is there whole, the times that the table stores and the filter then starts from. */
  readonly watermarks: readonly Time[];
};

export type Values = ReadonlyMap<Column, string>;
type Changes = { readonly values?: Values; readonly from?: string; readonly until?: string };

/** A query for the rows of a slice, called `t`, with other values in those that meet a condition. */
export function edited({ rows, columns }: Slice, { values, from, until }: Changes, where = "1 = 1"): string {
  const value = (name: string, changed: string | undefined): string =>
    changed === undefined ? name : `case when ${where} then ${changed} else ${name} end as ${name}`;
  const own = [value("slim_ci_from", from), value("slim_ci_until", until), "slim_ci_id"];
  return `select ${[...columns.map((column) => value(column.sql, values?.get(column))), ...own].join(", ")} from ${rows} t`;
}

/** The slice with the rows of such a query. */
export const withRows = (slice: Slice, select: string): Slice => ({ ...slice, rows: `(${select})` });

/** Queries by which each slice is there whole from the start. */
export const atOnce = (slices: readonly Slice[]): [Slice, string][] =>
  slices.map((slice) => [slice, edited(slice, { from: "null" })]);

/** The values that put these times at so many seconds. */
export function timesAt(times: readonly Time[], seconds: string | number): [Column, string][] {
  return times.flatMap(({ column, at }): [Column, string][] => (at ? [[column, at(seconds)]] : []));
}

export function arrivalsIn(slices: readonly Slice[]): string {
  return `(${slices.map(({ rows }) => `select slim_ci_from as moment from ${rows} t`).join(" union all ")}) arrivals`;
}

const arrivalOrder = "slim_ci_from nulls first, slim_ci_id";

/** A query for each input as it is at a moment. */
export function slicesAt(
  slices: readonly Slice[],
  moment: number,
  order = arrivalOrder,
): (relation: RelationName) => string | undefined {
  const newest = extreme(
    "greatest",
    slices.flatMap(({ rows }) => `(select max(slim_ci_from) from ${rows} t)`),
  );
  // An input that is there whole must not carry the watermark into what is still to come. A time that is ahead of
  // all the real rows is so in production too.
  const shown = ({ watermarks }: Slice, column: Column): string => {
    const { seconds, at } = watermarks.find((time) => time.column === column) ?? {};
    return at
      ? `case when ${seconds} > ${moment} and ${seconds} <= ${newest} + ${loadersApart} then ${at(moment)} else ${column.sql} end as ${column.sql}`
      : column.sql;
  };
  return (relation) => {
    const slice = slices.find((each) => sameRelation(each.relation, relation));
    return (
      slice &&
      `select ${slice.columns.map((column) => shown(slice, column)).join(", ")} from ${slice.rows} t
       where coalesce(slim_ci_from <= ${moment}, true) and coalesce(slim_ci_until > ${moment}, true) order by ${order}`
    );
  };
}
