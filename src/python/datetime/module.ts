// `modules.datetime`. dbt offers these five classes and no others, not even `timezone`.
import { ProjectError } from "../../errors.ts";
import { call, defineFunction, HostFunction, numeric, typeName, type Value } from "../../jinja/index.ts";
import { Namespace } from "../namespace.ts";
import { Unsupported } from "../unsupported.ts";
import { DateTime, ordinalOf1970 } from "./datetime.ts";
import { fromIsoCalendar, fromIsoDate, fromIsoDateTime, fromIsoTime, strptime } from "./read-time.ts";
import { midnight, Time, timeParameters } from "./time.ts";
import { oneDay, oneSecond, TimeDelta } from "./timedelta.ts";
import { zoneArgument } from "./zone.ts";

/** A class: its constructor, its constants and its functions. Methods can be called on it too, `self` first. */
function defineClass(
  create: HostFunction,
  constants: { readonly min: DateTime | Time | TimeDelta; readonly max: Value; readonly resolution: Value },
  functions: readonly HostFunction[],
): Namespace {
  const members = new Map<string, Value>([...Object.entries(constants), ...functions.map((f) => [f.name, f] as const)]);
  const unbound = (name: string): Value | undefined =>
    constants.min.attribute(name) instanceof HostFunction
      ? new HostFunction(name, ([self = null, ...args], kwargs) => {
          const isInstance = self instanceof DateTime || self instanceof Time || self instanceof TimeDelta;
          const method = isInstance ? self.attribute(name) : undefined;
          if (!method) throw new ProjectError(`${name}() needs a ${create.name}, not ${typeName(self)}.`);
          return call(method, args, kwargs);
        })
      : undefined;
  return Namespace.partial(create.name, (name) => members.get(name) ?? unbound(name)).calling(create);
}

function amount(value: Value): bigint | number {
  const number = numeric(value);
  if (number !== undefined) return number;
  throw new ProjectError(`An amount of time must be a number, not ${typeName(value)}.`, {
    hint: "Convert it with | int.",
  });
}

const now = (): bigint => BigInt(Date.now()) * 1000n;
const fromSeconds = (seconds: Value): bigint => TimeDelta.sum([[amount(seconds), oneSecond]]).microseconds;
const fromOrdinal = (ordinal: number): DateTime => DateTime.ofWallClock((BigInt(ordinal) - ordinalOf1970) * oneDay);

/** With no zone given, Python gives this machine's wall clock, and no zone. */
function inZone(instant: bigint, tz?: Value): DateTime {
  const zone = zoneArgument(tz);
  const result = DateTime.ofInstant(instant, zone);
  return zone ? result : result.withZone(undefined);
}

const dayParameters = ["year: int", "month: int", "day: int"] as const;
const weekParameters = ["year: int", "week: int", "day: int"] as const;
const [firstDay, lastDay] = [DateTime.ofDay(1, 1, 1), DateTime.ofDay(9999, 12, 31)];
const lastTime = new Time([23, 59, 59, 999_999]);
const resolution = new TimeDelta(1n);

const date = defineClass(
  defineFunction("date", dayParameters, DateTime.ofDay),
  { min: firstDay, max: lastDay, resolution: new TimeDelta(oneDay) },
  [
    defineFunction("today", [], () => inZone(now()).date()),
    defineFunction("fromtimestamp", ["timestamp"], (seconds) => inZone(fromSeconds(seconds)).date()),
    defineFunction("fromordinal", ["ordinal: int"], (ordinal) => fromOrdinal(ordinal).date()),
    defineFunction("fromisoformat", ["date_string: str"], fromIsoDate),
    defineFunction("fromisocalendar", weekParameters, fromIsoCalendar),
  ],
);

const datetime = defineClass(
  defineFunction("datetime", [...dayParameters, ...timeParameters], (year, month, day, ...time) =>
    DateTime.ofDay(year, month, day).at(midnight.replace(...time)),
  ),
  { min: firstDay.at(midnight), max: lastDay.at(lastTime), resolution },
  [
    defineFunction("today", [], () => inZone(now())),
    defineFunction("now", ["tz?"], (tz) => inZone(now(), tz)),
    defineFunction("utcnow", [], () => DateTime.ofWallClock(now())),
    defineFunction("fromtimestamp", ["timestamp", "tz?"], (seconds, tz) => inZone(fromSeconds(seconds), tz)),
    defineFunction("utcfromtimestamp", ["timestamp"], (seconds) => DateTime.ofWallClock(fromSeconds(seconds))),
    defineFunction("fromordinal", ["ordinal: int"], fromOrdinal),
    defineFunction("fromisoformat", ["date_string: str"], fromIsoDateTime),
    defineFunction("fromisocalendar", weekParameters, (...week) => fromIsoCalendar(...week).at(midnight)),
    defineFunction("strptime", ["date_string: str", "format: str"], strptime),
    defineFunction("combine", ["date", "time", "tzinfo?"], (day, time, zone) => {
      if (day instanceof DateTime && time instanceof Time) return day.at(time.replace(...time.fields, zone));
      throw new ProjectError(`combine() needs a date and a time, not ${typeName(day)} and ${typeName(time)}.`);
    }),
  ],
);

const time = defineClass(
  defineFunction("time", timeParameters, (...fields) => midnight.replace(...fields)),
  { min: midnight, max: lastTime, resolution },
  [defineFunction("fromisoformat", ["time_string: str"], fromIsoTime)],
);

const units = [
  ["days?", oneDay],
  ["seconds?", oneSecond],
  ["microseconds?", 1n],
  ["milliseconds?", 1000n],
  ["minutes?", 60n * oneSecond],
  ["hours?", 3600n * oneSecond],
  ["weeks?", 7n * oneDay],
] as const;

const timedelta = defineClass(
  defineFunction(
    "timedelta",
    units.map(([parameter]) => parameter),
    (...amounts) =>
      TimeDelta.sum(units.map(([, unit], index) => [amounts[index] === undefined ? 0n : amount(amounts[index]), unit])),
  ),
  { min: new TimeDelta(-999_999_999n * oneDay), max: new TimeDelta(1_000_000_000n * oneDay - 1n), resolution },
  [],
);

// `tzinfo` is abstract, and a template cannot derive a class from it.
export const datetimeModule = { date, datetime, time, timedelta, tzinfo: new Unsupported("modules.datetime.tzinfo") };
