// dbt's cross-database macros for dates and series. Results have the types that dbt's have, odd ones included.
import { ProjectError } from "../../errors.ts";
import { call, compare, repr, str, type Task, toList, type Value } from "../../jinja/index.ts";
import type { Rendering } from "../rendering.ts";
import { Table } from "../values/table.ts";
import type { BuiltinMacros } from "./registry.ts";

/** A unit's boundaries are counted as those of a larger unit, times a factor, plus the difference in its own field. */
const largerUnits = new Map<string, readonly [unit: string, factor: number]>([
  ["quarter", ["year", 4]],
  ["month", ["year", 12]],
  ["hour", ["day", 24]],
  ["minute", ["hour", 60]],
  ["second", ["minute", 60]],
  ["millisecond", ["minute", 60_000]],
  ["microsecond", ["minute", 60_000_000]],
]);

function boundariesBetween(from: string, to: string, unit: string): string {
  const type = ["year", "quarter", "month"].includes(unit) ? "date" : "timestamp";
  const field = (name: string, time: string): string => `floor(date_part('${name}', (${time})::${type}))`;
  const difference = (name: string): string => `${field(name, to)} - ${field(name, from)}`;
  if (unit === "year") return `(${difference(unit)})`;
  if (unit === "day") return `((${to})::date - (${from})::date)`;
  if (unit === "week") {
    const extra = `(${difference("dow")} < 0)::int - (${from} > ${to})::int`;
    return `(${boundariesBetween(from, to, "day")} / 7 + ${extra})`;
  }
  const larger = largerUnits.get(unit);
  if (larger) return `(${boundariesBetween(from, to, larger[0])} * ${larger[1]} + ${difference(unit)})`;
  throw new ProjectError(`datediff cannot count in ${repr(unit)}.`, {
    hint: `Use year, week, day, ${[...largerUnits.keys()].join(", ")}.`,
  });
}

/** Goes through dispatch, so that a project's variant of one macro shows in those built on it. */
function* sqlOf(rendering: Rendering, name: string, ...args: Value[]): Task<string> {
  return str(yield* call(rendering.dispatch(name, "dbt"), args));
}

function* lastDay(rendering: Rendering, date: Value, unit: Value): Task {
  const start = yield* sqlOf(rendering, "date_trunc", unit, date);
  const next = yield* sqlOf(rendering, "dateadd", ...(unit === "quarter" ? ["month", "3"] : [unit, "1"]), start);
  return `cast(${yield* sqlOf(rendering, "dateadd", "day", "-1", next)} as date)`;
}

function checkPositive(bound: Value): void {
  if (compare(bound, 0n) <= 0) throw new ProjectError(`A series needs a positive upper bound, not ${str(bound)}.`);
}

export function addPortableDates(macros: BuiltinMacros): void {
  macros.addDispatched("current_timestamp", [], () => "now()");
  macros.addDispatched("current_timestamp_backcompat", [], () => "current_timestamp::timestamp");
  macros.addDispatched("current_timestamp_in_utc_backcompat", [], () => {
    return "(current_timestamp at time zone 'utc')::timestamp";
  });
  macros.addDispatched("snapshot_get_time", [], function* (rendering) {
    return `${str(yield* rendering.call("current_timestamp"))}::timestamp without time zone`;
  });
  macros.addDispatched("date", ["year", "month", "day"], (_, ...parts) => {
    const text = parts.map((part, index) => str(part).padStart(index === 0 ? 4 : 2, "0")).join("-");
    return `to_date('${text}', 'YYYY-MM-DD')`;
  });
  macros.addDispatched("date_trunc", ["datepart", "date"], (_, unit, date) => {
    return `date_trunc('${str(unit)}', ${str(date)})`;
  });
  macros.addDispatched("dateadd", ["datepart", "interval", "from_date_or_timestamp"], (_, unit, count, from) => {
    return ` ${str(from)} + (interval '1 ${str(unit)}' * (${str(count)})) `;
  });
  macros.addDispatched("datediff", ["first_date", "second_date", "datepart"], (_, from, to, unit) => {
    return ` ${boundariesBetween(str(from), str(to), str(unit))} `;
  });
  macros.addDispatched("last_day", ["date", "datepart"], lastDay);
  macros.add("default_last_day", ["date", "datepart"], lastDay);

  macros.addDispatched("get_powers_of_two", ["upper_bound"], (_, bound) => {
    checkPositive(bound);
    let power = 1n;
    while (compare(bound, 2n ** power) > 0 && power < 99n) power++;
    return power;
  });
  macros.addDispatched("generate_series", ["upper_bound"], (_, bound) => {
    checkPositive(bound);
    return `select n::float8 as generated_number from generate_series(1, ${str(bound)}) as n order by 1`;
  });
  macros.addDispatched("get_intervals_between", ["start_date", "end_date", "datepart"], function* (rendering, ...args) {
    const query = `select ${yield* sqlOf(rendering, "datediff", ...args)}`;
    const table = yield* rendering.call("run_query", [query]);
    return table instanceof Table ? (table.matrix().flatMap(toList)[0] ?? null) : 1n;
  });
  macros.addDispatched("date_spine", ["datepart", "start_date", "end_date"], function* (rendering, unit, start, end) {
    const count = yield* call(rendering.dispatch("get_intervals_between", "dbt"), [start, end, unit]);
    const series = yield* sqlOf(rendering, "generate_series", count);
    const period = yield* sqlOf(rendering, "dateadd", unit, "generated_number - 1", start);
    const column = `date_${str(unit)}`;
    return `select * from (select ${period} as ${column} from (${series}) steps) spine where ${column} <= ${str(end)}`;
  });
}
