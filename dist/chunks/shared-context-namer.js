import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  DateTime,
  Postponed,
  Time,
  TimeDelta,
  Unsupported,
  Zone,
  formatYaml,
  lacking,
  midnight,
  months,
  offsetText,
  oneDay,
  oneSecond,
  ordinalOf1970,
  parseYaml,
  postponedIn,
  refusePostponed,
  shorthands,
  strftime,
  timeParameters,
  weekday,
  weekdays,
  words,
  zoneArgument
} from "./shared-context-yaml.js";
import {
  Dict,
  HostFunction,
  HostObject,
  Lazy,
  Methods,
  StrEnum,
  Template,
  Tuple,
  Undefined,
  ValueSet,
  arithmetic,
  call,
  compare,
  controlEscapes,
  defineFunction,
  enforce,
  equals,
  fromJson,
  fromPlain,
  getAttribute,
  isIterable,
  iterate,
  length,
  limitError,
  literalEval,
  numeric,
  repr,
  returnFunction,
  roundDivide,
  runAsync,
  runSync,
  spaceCharacters,
  spend,
  spendOnItems,
  spendOnText,
  str,
  strip,
  toExact,
  toJson,
  toKwargs,
  toList,
  toPlain,
  truthy,
  typeName,
  update,
  wait
} from "./shared-jinja-values-plain.js";
import {
  limits
} from "./shared-limits.js";
import {
  append,
  cached,
  isJsonObject,
  mapValues
} from "./shared-shape.js";
import {
  ProjectError,
  attempt
} from "./shared-errors.js";

// src/context/builtins/basics.ts
import { hash } from "node:crypto";

// src/python/namespace.ts
var Namespace = class _Namespace extends HostObject {
  typeName;
  #find;
  constructor(name, find) {
    super();
    this.typeName = name;
    this.#find = find;
  }
  /** One of dbt's own objects, of which we may have only a part. */
  static partial(name, find) {
    return new _Namespace(name, (member2) => {
      const value = find(member2);
      return value === void 0 ? new Unsupported(`${name}.${member2}`) : value;
    });
  }
  /** Makes the object callable too, as `config` and `var` are. */
  calling(callee) {
    this.call = (args, kwargs) => callee.call(args, kwargs);
    return this;
  }
  attribute(name) {
    return this.#find(name);
  }
  contains(name) {
    return typeof name === "string" && this.#find(name) !== void 0;
  }
};
function lazyDict(name, find) {
  const get = defineFunction("get", ["key: str", "default?"], (key, fallback = null) => find(key) ?? fallback);
  return new Namespace(name, (member2) => member2 === "get" ? get : find(member2));
}

// src/python/datetime/read-time.ts
var offsetPattern = "Z|[-+]\\d\\d:?[0-5]\\d";
var isoTime = new RegExp(`^(\\d\\d)(?::?(\\d\\d)(?::?(\\d\\d)(?:[.,](\\d+))?)?)?(${offsetPattern}|[-+]\\d\\d)?$`);
function notIso(text2) {
  return new ProjectError(`${repr(text2)} is not in ISO format.`, { hint: "Write it as 2024-01-31 or 13:45:00." });
}
function fromIsoDate(text2) {
  const [, year, , month, day] = /^(\d{4})(-?)(\d\d)\2(\d\d)$/.exec(text2) ?? [];
  if (year === void 0) throw notIso(text2);
  return DateTime.ofDay(Number(year), Number(month), Number(day));
}
function fromIsoTime(text2) {
  const [, hour, minute = 0, second = 0, fraction, offset] = isoTime.exec(text2) ?? [];
  if (hour === void 0) throw notIso(text2);
  return new Time([Number(hour), Number(minute), Number(second), microseconds(fraction)], zoneOf(offset));
}
function fromIsoDateTime(text2) {
  const length2 = text2[4] === "-" ? 10 : 8;
  return fromIsoDate(text2.slice(0, length2)).at(text2.length > length2 ? fromIsoTime(text2.slice(length2 + 1)) : midnight);
}
function fromIsoCalendar(year, week, day) {
  const fourthOfJanuary = DateTime.ofDay(year, 1, 4);
  const date2 = dayOfYear(year, 3 - weekday(fourthOfJanuary.clock) + (week - 1) * 7 + day);
  if (strftime(date2, "%-V %u") !== `${week} ${day}`)
    throw new ProjectError(`${year} has no day ${day} in week ${week}.`);
  return date2;
}
function dayOfYear(year, count2) {
  return DateTime.inUtc(new Date((/* @__PURE__ */ new Date(0)).setUTCFullYear(year, 0, count2))).date();
}
function microseconds(fraction = "") {
  return Number(fraction.padEnd(6, "0").slice(0, 6));
}
function zoneOf(offset) {
  if (offset === void 0) return void 0;
  const minutes = Number(offset.slice(1, 3)) * 60 + Number(offset.slice(3).replace(":", ""));
  return new Zone(offset.startsWith("-") ? 0 - minutes : minutes);
}
var short = (names) => names.map((name) => name.slice(0, 3)).join("|");
var weekPattern = "5[0-3]|[0-4]?\\d";
var fieldPatterns = {
  Y: "\\d{4}",
  G: "\\d{4}",
  y: "\\d\\d",
  m: "1[0-2]|0?[1-9]",
  d: "3[01]|[12]\\d|[0 ]?[1-9]",
  j: "36[0-6]|3[0-5]\\d|[12]\\d\\d|0?[1-9]\\d|0{0,2}[1-9]",
  H: "2[0-3]|[01]?\\d",
  I: "1[0-2]|0?[1-9]",
  M: "[0-5]?\\d",
  S: "6[01]|[0-5]?\\d",
  f: "\\d{1,6}",
  p: "am|pm",
  U: weekPattern,
  W: weekPattern,
  V: weekPattern,
  w: "[0-6]",
  u: "[1-7]",
  a: short(weekdays),
  A: weekdays.join("|"),
  b: short(months),
  B: months.join("|"),
  z: offsetPattern,
  Z: "utc|gmt"
};
function strptime(text2, format) {
  const seen = /* @__PURE__ */ new Set();
  const pattern = format.replace(
    /%(.)/gs,
    (directive, letter) => "cxX".includes(letter) ? (shorthands[letter] ?? "").replace("%e", "%d") : directive
  ).replace(/%(.?)|(\s+)|[^\w]/gs, (token, letter, space) => {
    if (letter === void 0) return space ? "\\s+" : `\\${token}`;
    if (letter === "%") return "%";
    if (!fieldPatterns[letter] || seen.has(letter))
      throw new ProjectError(`strptime() cannot read '${token}' in '${format}'.`);
    seen.add(letter);
    return `(?<${letter}>${fieldPatterns[letter]})`;
  });
  const match = new RegExp(`^${pattern}`, "i").exec(text2);
  if (match?.[0] !== text2) throw new ProjectError(`${repr(text2)} does not match the date format ${repr(format)}.`);
  const fields = match.groups ?? {};
  const { H = 0, I, p, M = 0, S = 0, f, z } = fields;
  const hour = I === void 0 ? Number(H) : Number(I) % 12 + (p?.toLowerCase() === "pm" ? 12 : 0);
  return dateOf(fields).at(new Time([hour, Number(M), Number(S), microseconds(f)], zoneOf(z)));
}
function dateOf({ Y, y, G, m, b, B = b, d, j, U, W, V, w, u, a, A = a }) {
  const position = (names, start) => names.findIndex((name) => name.toLowerCase().startsWith(start.toLowerCase()));
  const year = y === void 0 ? Number(Y ?? 1900) : Number(y) + (Number(y) < 69 ? 2e3 : 1900);
  const number = w ?? u;
  const day = A === void 0 ? number && (Number(number) + 6) % 7 : position(weekdays, A);
  if (G !== void 0 || V !== void 0) {
    if (G && V && typeof day === "number") return fromIsoCalendar(Number(G), Number(V), day + 1);
    throw new ProjectError("strptime() needs %G, %V and a weekday together.");
  }
  if (j !== void 0) return dayOfYear(year, Number(j));
  if ((U ?? W) !== void 0 && typeof day === "number") {
    const shift = U === void 0 ? 0 : 1;
    const first = (weekday(DateTime.ofDay(year, 1, 1).clock) + shift) % 7;
    const week = Number(U ?? W);
    const start = week === 0 ? -first : (7 - first) % 7 + (week - 1) * 7;
    return dayOfYear(year, 1 + start + (day + shift) % 7);
  }
  return DateTime.ofDay(year, B === void 0 ? Number(m ?? 1) : position(months, B) + 1, Number(d ?? 1));
}

// src/python/datetime/module.ts
function defineClass(create, constants3, functions4) {
  const members2 = new Map([...Object.entries(constants3), ...functions4.map((f) => [f.name, f])]);
  const unbound = (name) => constants3.min.attribute(name) instanceof HostFunction ? new HostFunction(name, ([self = null, ...args], kwargs) => {
    const isInstance = self instanceof DateTime || self instanceof Time || self instanceof TimeDelta;
    const method = isInstance ? self.attribute(name) : void 0;
    if (!method) throw new ProjectError(`${name}() needs a ${create.name}, not ${typeName(self)}.`);
    return call(method, args, kwargs);
  }) : void 0;
  return Namespace.partial(create.name, (name) => members2.get(name) ?? unbound(name)).calling(create);
}
function amount(value) {
  const number = numeric(value);
  if (number !== void 0) return number;
  throw new ProjectError(`An amount of time must be a number, not ${typeName(value)}.`, {
    hint: "Convert it with | int."
  });
}
var now = () => BigInt(Date.now()) * 1000n;
var fromSeconds = (seconds) => TimeDelta.sum([[amount(seconds), oneSecond]]).microseconds;
var fromOrdinal = (ordinal) => DateTime.ofWallClock((BigInt(ordinal) - ordinalOf1970) * oneDay);
function inZone(instant, tz) {
  const zone = zoneArgument(tz);
  const result = DateTime.ofInstant(instant, zone);
  return zone ? result : result.withZone(void 0);
}
var dayParameters = ["year: int", "month: int", "day: int"];
var weekParameters = ["year: int", "week: int", "day: int"];
var [firstDay, lastDay] = [DateTime.ofDay(1, 1, 1), DateTime.ofDay(9999, 12, 31)];
var lastTime = new Time([23, 59, 59, 999999]);
var resolution = new TimeDelta(1n);
var date = defineClass(
  defineFunction("date", dayParameters, DateTime.ofDay),
  { min: firstDay, max: lastDay, resolution: new TimeDelta(oneDay) },
  [
    defineFunction("today", [], () => inZone(now()).date()),
    defineFunction("fromtimestamp", ["timestamp"], (seconds) => inZone(fromSeconds(seconds)).date()),
    defineFunction("fromordinal", ["ordinal: int"], (ordinal) => fromOrdinal(ordinal).date()),
    defineFunction("fromisoformat", ["date_string: str"], fromIsoDate),
    defineFunction("fromisocalendar", weekParameters, fromIsoCalendar)
  ]
);
var datetime = defineClass(
  defineFunction(
    "datetime",
    [...dayParameters, ...timeParameters],
    (year, month, day, ...time2) => DateTime.ofDay(year, month, day).at(midnight.replace(...time2))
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
    defineFunction("combine", ["date", "time", "tzinfo?"], (day, time2, zone) => {
      if (day instanceof DateTime && time2 instanceof Time) return day.at(time2.replace(...time2.fields, zone));
      throw new ProjectError(`combine() needs a date and a time, not ${typeName(day)} and ${typeName(time2)}.`);
    })
  ]
);
var time = defineClass(
  defineFunction("time", timeParameters, (...fields) => midnight.replace(...fields)),
  { min: midnight, max: lastTime, resolution },
  [defineFunction("fromisoformat", ["time_string: str"], fromIsoTime)]
);
var units = [
  ["days?", oneDay],
  ["seconds?", oneSecond],
  ["microseconds?", 1n],
  ["milliseconds?", 1000n],
  ["minutes?", 60n * oneSecond],
  ["hours?", 3600n * oneSecond],
  ["weeks?", 7n * oneDay]
];
var timedelta = defineClass(
  defineFunction(
    "timedelta",
    units.map(([parameter]) => parameter),
    (...amounts) => TimeDelta.sum(units.map(([, unit], index) => [amounts[index] === void 0 ? 0n : amount(amounts[index]), unit]))
  ),
  { min: new TimeDelta(-999999999n * oneDay), max: new TimeDelta(1000000000n * oneDay - 1n), resolution },
  []
);
var datetimeModule = { date, datetime, time, timedelta, tzinfo: new Unsupported("modules.datetime.tzinfo") };

// src/python/itertools.ts
function lazy(items) {
  function* counted() {
    for (const item of items) {
      spend(1);
      yield item;
    }
  }
  return new Lazy(counted());
}
var iterator = (value) => iterate(value)[Symbol.iterator]();
function natural(count2) {
  if (count2 < 0) throw new ProjectError(`itertools needs a count of 0 or more, not ${count2}.`);
  spendOnItems(count2);
  return count2;
}
function* count(start = 0n, step = 1n) {
  for (let value = start; ; value = arithmetic("+", value, step)) yield value;
}
function* cycle(source) {
  const seen = [];
  for (const item of iterate(source)) {
    seen.push(item);
    yield item;
  }
  while (seen.length > 0) yield* seen;
}
function* repeat(item, times = Number.POSITIVE_INFINITY) {
  for (let done = 0; done < times; done++) yield item;
}
function* chain(sources) {
  for (const source of sources) yield* iterate(source);
}
function* compress(data, selectors) {
  const choices = iterator(selectors);
  for (const item of iterate(data)) {
    const choice = choices.next();
    if (choice.done) return;
    if (truthy(choice.value)) yield item;
  }
}
function* islice(source, bounds) {
  const numbers = bounds.map((bound) => bound === null ? void 0 : typeof bound === "bigint" ? Number(bound) : -1);
  const [start = 0, stop = Number.POSITIVE_INFINITY, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  if (bounds.length < 1 || bounds.length > 3 || start < 0 || stop < 0 || step < 1) {
    throw new ProjectError(
      "islice() takes a stop, or a start, a stop and a step: whole numbers that are not negative."
    );
  }
  const items = iterator(source);
  for (let index = 0; index < stop; index++) {
    const item = items.next();
    if (item.done) return;
    if (index >= start && (index - start) % step === 0) yield item.value;
  }
}
function tee(source, copies = 2) {
  const items = iterator(source);
  const read = [];
  function* copy() {
    for (let index = 0; ; index++) {
      const item = read[index] ?? items.next();
      read[index] = item;
      if (item.done) return;
      yield item.value;
    }
  }
  return new Tuple(Array.from({ length: natural(copies) }, () => lazy(copy())));
}
function* zipLongest(sources, filler = null) {
  const columns = sources.map(iterator);
  for (; ; ) {
    const row = columns.map((column) => column.next());
    if (row.every(({ done }) => done)) return;
    yield new Tuple(row.map(({ done, value }) => done ? filler : value));
  }
}
function* choose(pools, allows) {
  const chosen = [];
  for (let position = 0; ; position++) {
    spendOnItems(1);
    const pool = pools[chosen.length];
    if (!pool) yield new Tuple(chosen.map((at, index) => pools[index]?.[at] ?? null));
    if (!pool || position >= pool.length) {
      const last = chosen.pop();
      if (last === void 0) return;
      position = last;
    } else if (allows(position, chosen)) {
      chosen.push(position);
      position = -1;
    }
  }
}
function pick(source, size, allows) {
  const pool = toList(source);
  return lazy(choose(Array(natural(size ?? pool.length)).fill(pool), allows));
}
function* accumulate(source, combine = null, _, initial = null) {
  const totals = initial === null ? [] : [initial];
  for (const item of toList(source)) {
    const total = totals.at(-1);
    if (total === void 0) totals.push(item);
    else totals.push(combine === null ? arithmetic("+", total, item) : yield* call(combine, [total, item]));
  }
  return lazy(totals);
}
function* starmap(callee, source) {
  const results = [];
  for (const args of toList(source)) results.push(yield* call(callee, toList(args)));
  return lazy(results);
}
var functions = [
  defineFunction("count", ["start?", "step?"], (start, step) => lazy(count(start, step))),
  defineFunction("cycle", ["iterable"], (source) => lazy(cycle(source))),
  defineFunction("repeat", ["object", "times?: int"], (item, times) => lazy(repeat(item, times))),
  defineFunction("accumulate", ["iterable", "func?", "*", "initial?"], accumulate),
  defineFunction("chain", ["*iterables"], (sources) => lazy(chain(sources))),
  defineFunction("compress", ["data", "selectors"], (data, selectors) => lazy(compress(data, selectors))),
  defineFunction("islice", ["iterable", "*bounds"], (source, bounds) => lazy(islice(source, bounds))),
  defineFunction("starmap", ["function", "iterable"], starmap),
  defineFunction("tee", ["iterable", "n?: int"], tee),
  defineFunction("zip_longest", ["*iterables", "fillvalue?"], (sources, filler) => lazy(zipLongest(sources, filler))),
  defineFunction(
    "product",
    ["*iterables", "repeat?: int"],
    (sources, times = 1) => lazy(choose(Array(natural(times)).fill(sources.map(toList)).flat(), () => true))
  ),
  defineFunction(
    "permutations",
    ["iterable", "r?: int"],
    (source, size) => pick(source, size, (position, chosen) => !chosen.includes(position))
  ),
  defineFunction(
    "combinations",
    ["iterable", "r: int"],
    (source, size) => pick(source, size, (position, chosen) => position > (chosen.at(-1) ?? -1))
  ),
  defineFunction(
    "combinations_with_replacement",
    ["iterable", "r: int"],
    (source, size) => pick(source, size, (position, chosen) => position >= (chosen.at(-1) ?? 0))
  )
];
var itertoolsModule = Object.fromEntries(functions.map((member2) => [member2.name, member2]));

// src/python/pytz.ts
var dayMs = 864e5;
var firstChange = -(2 ** 31) * 1e3;
var lastChange = Date.UTC(2037, 11, 31);
var beforeAnyChange = Date.UTC(1800, 0, 1);
var locales = ["en-US", "en-GB", "en-CA", "en-AU", "en-NZ", "en-IN", "ja-JP"];
var knownAbbreviation = /^(([ECMPANH]|AK|A[ECW]|NZ)[SD]T|[WCE]ES?T|GMT|UTC|BST|IST|JST)$/;
var borrowsAName = /^Antarctica\/|^Asia\/Colombo$/;
var formats = /* @__PURE__ */ new Map();
function zoneName(timeZone, instant, locale, timeZoneName) {
  const key = `${timeZone} ${locale} ${timeZoneName}`;
  const format = cached(formats, key, () => new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }));
  return format.formatToParts(instant).find(({ type }) => type === "timeZoneName")?.value ?? "";
}
var Place = class _Place extends Zone {
  #name;
  #instant;
  constructor(name, instant) {
    const known = instant < firstChange ? beforeAnyChange : Math.min(instant, lastChange);
    const text2 = name === "UTC" ? "" : zoneName(name, known, "en-US", "longOffset");
    const [hours = 0, minutes = 0, seconds = 0] = (text2.match(/\d+/g) ?? []).map(Number);
    const size = hours * 60 + minutes + seconds / 60;
    super(Math.round(/[-−]/.test(text2) ? 0 - size : size) + 0);
    this.#name = name;
    this.#instant = known;
  }
  at(instant) {
    return new _Place(this.#name, instant);
  }
  abbreviation() {
    if (/^Etc\/GMT[-+][1-9]/.test(this.#name)) return offsetText(this.offset, "").slice(0, 3);
    if (this.#instant === beforeAnyChange && this.offset !== this.at(lastChange).offset) return "LMT";
    if (/^(Etc\/)?(GMT[-+]?0?|Greenwich)$/.test(this.#name)) return "GMT";
    for (const locale of borrowsAName.test(this.#name) ? [] : locales) {
      const name = zoneName(this.#name, this.#instant, locale, "short");
      if (knownAbbreviation.test(name)) return name;
    }
    throw new ProjectError(`slim-ci does not know the abbreviation of the time zone '${this.#name}'.`, {
      hint: "Write its offset instead, with %z."
    });
  }
  attribute(name) {
    return name === "zone" ? this.#name : methods.bind(this, name) ?? lacking("tzinfo", otherMembers, name);
  }
  str() {
    return this.#name;
  }
  repr() {
    return this.#name === "UTC" ? "<UTC>" : `<DstTzInfo ${repr(this.#name)}>`;
  }
};
function datetimeArgument(value, hasZone) {
  if (!(value instanceof DateTime) || value.typeName !== "datetime") {
    throw new ProjectError(`A time zone applies to a datetime, not to a ${typeName(value)}.`);
  }
  if (!value.zone === hasZone)
    throw new ProjectError(`The datetime ${hasZone ? "has no" : "already has a"} time zone.`);
  return value;
}
function zoneOfWallClock(place, time2, isDst = false) {
  const wall = time2.clock.getTime();
  const [before, after] = [place.at(wall - dayMs), place.at(wall + dayMs)];
  const fits = ({ offset }) => place.at(wall - offset * 6e4).offset === offset;
  if (before.offset === after.offset) return before;
  if (fits(before) !== fits(after)) return fits(before) ? before : after;
  if (isDst === null)
    throw new ProjectError(`${time2.str()} ${fits(before) ? "comes twice" : "never comes"} in ${place.str()}.`);
  return truthy(isDst) === before.offset > after.offset ? before : after;
}
var otherMembers = words("dst fromutc tzname utcoffset");
var methods = new Methods().add("localize", ["dt", "is_dst?"], (place, value, isDst) => {
  const time2 = datetimeArgument(value, false);
  return time2.withZone(zoneOfWallClock(place, time2, isDst));
}).add("normalize", ["dt"], (place, value) => DateTime.ofInstant(datetimeArgument(value, true).instant(), place)).add(
  "utcoffset",
  ["dt", "is_dst?"],
  (place, value, isDst = null) => zoneOfWallClock(place, datetimeArgument(value, false), isDst).utcoffset()
).add(
  "tzname",
  ["dt", "is_dst?"],
  (place, value, isDst = null) => zoneOfWallClock(place, datetimeArgument(value, false), isDst).abbreviation()
);
function timezone(name) {
  try {
    const isAbbreviation = /^[a-z]{3}$/i.test(name) && !/^(UTC|UCT|GMT|[CEMW]ET|[EMH]ST|PRC|RO[CK])$/i.test(name);
    if (!isAbbreviation && /^[a-z]/i.test(name)) return new Place(/^utc$/i.test(name) ? "UTC" : name, beforeAnyChange);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new ProjectError(`There is no time zone named ${repr(name)}.`, { hint: "Use a name such as 'Europe/Paris'." });
}
var utc = timezone("UTC");
var missing = words(`all_timezones all_timezones_set common_timezones common_timezones_set country_timezones
  country_names FixedOffset`);
var pytzModule = {
  timezone: defineFunction("timezone", ["zone: str"], timezone),
  utc,
  ...Object.fromEntries(Array.from(missing, (name) => [name, new Unsupported(`modules.pytz.${name}`)]))
};

// src/python/re/guard.ts
import { createContext, Script } from "node:vm";
var harmlessTries = 1e7;
var sandbox;
function guardFor(source) {
  const count2 = (token) => source.match(token)?.length ?? 0;
  const repeats = count2(/\)[*+{]/g) > 0 ? Infinity : count2(/[*+]|\{\d*,/g);
  const choices = 2 ** count2(/\||(?<!\()\?/g);
  return (text2, search) => {
    const tries = choices * (text2.length + 2) ** (repeats + 1);
    return tries <= harmlessTries ? search() : withTimeout(search);
  };
}
function withTimeout(search) {
  sandbox ??= { script: new Script("search()"), context: createContext() };
  const timeout = limits["regular expression time"].most * 1e3;
  try {
    return sandbox.script.runInContext(Object.assign(sandbox.context, { search }), { timeout });
  } catch (error) {
    const timedOut = error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw timedOut ? limitError("regular expression time") : error;
  }
}

// src/python/re/match.ts
var Match = class extends HostObject {
  typeName = "re.Match";
  pattern;
  #found;
  /** Where it starts and ends, in UTF-16 units. */
  from;
  to;
  constructor(pattern, found) {
    super();
    this.pattern = pattern;
    this.#found = found;
    this.from = found.index;
    this.to = found.index + found[0].length;
  }
  #bounds(key) {
    const number = groupNumber(this.pattern, key);
    if (this.pattern.unreliable.has(number)) {
      throw new ProjectError(
        `slim-ci does not support reading group ${number}, which a repeat can skip or leave empty.`,
        {
          hint: "Put the group around the repeat, or write it as (?:...)."
        }
      );
    }
    return number === 0 ? [this.from, this.to] : this.#found.indices?.groups?.[`g${number}`];
  }
  group(key) {
    const bounds = this.#bounds(key);
    return bounds ? this.#found.input.slice(...bounds) : null;
  }
  groups(fallback = null) {
    return Array.from({ length: this.pattern.groupCount }, (_, index) => this.group(BigInt(index + 1)) ?? fallback);
  }
  /** In characters, as Python counts. */
  span(key = 0n) {
    const bounds = this.#bounds(key);
    const count2 = (units2) => BigInt(length(this.#found.input.slice(0, units2)));
    return bounds ? [count2(bounds[0]), count2(bounds[1])] : [-1n, -1n];
  }
  attribute(name) {
    return name === "string" ? this.#found.input : methods2.bind(this, name) ?? lacking("re.Match", otherMembers2, name);
  }
  item(key) {
    return this.group(key);
  }
  repr() {
    return `<re.Match object; span=(${this.span().join(", ")}), match=${repr(this.#found[0]).slice(0, 50)}>`;
  }
};
function groupNumber({ names, groupCount }, key) {
  const number = typeof key === "string" ? names.get(key) : typeof key === "bigint" ? Number(key) : void 0;
  if (number !== void 0 && number >= 0 && number <= groupCount) return number;
  throw new ProjectError(`The regular expression has no group ${repr(key)}.`);
}
function expander(pattern, template) {
  const tokens = template.matchAll(/\\(?:g<([^>]*)>|([0-3][0-7]{2}|0[0-7]?)|(\d\d?)|(.?))|[^\\]+/gs);
  const parts = Array.from(tokens, ([token, name, octal, digits, letter]) => {
    const group = name ?? digits;
    if (group !== void 0) return BigInt(groupNumber(pattern, /^\d+$/.test(group) ? BigInt(group) : group));
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
    if (letter === void 0) return token;
    const control = letter === "\\" ? letter : controlEscapes[letter];
    if (!control && /^[a-z]?$/i.test(letter)) throw new ProjectError(`${token} is no escape, in ${repr(template)}.`);
    return control ?? token;
  });
  return (match) => parts.map((part) => typeof part === "string" ? part : match.group(part) ?? "").join("");
}
var otherMembers2 = words("endpos expand lastgroup lastindex pos re regs");
var methods2 = new Methods().add(
  "group",
  ["*groups"],
  (match, keys) => keys.length > 1 ? new Tuple(keys.map((key) => match.group(key))) : match.group(keys[0] ?? 0n)
).add("groups", ["default?"], (match, fallback) => new Tuple(match.groups(fallback))).add(
  "groupdict",
  ["default?"],
  (match, fallback = null) => new Dict([...match.pattern.names.keys()].map((name) => [name, match.group(name) ?? fallback]))
).add("span", ["group?"], (match, key) => new Tuple(match.span(key))).add("start", ["group?"], (match, key) => match.span(key)[0]).add("end", ["group?"], (match, key) => match.span(key)[1]).add("expand", ["template: str"], (match, template) => expander(match.pattern, template)(match));

// src/python/re/syntax.ts
var flagBits = { i: 2, m: 8, s: 16, u: 32, x: 64, a: 256 };
var unicodeSets = { d: "\\p{Nd}", w: "\\p{L}\\p{N}_", s: spaceCharacters };
var asciiSets = { d: "0-9", w: "a-zA-Z0-9_", s: "\\t-\\r " };
var repeat2 = /[*+?]|\{(?!\})\d*,?\d*\}/y;
var unsupported = [
  [/\(\?\(/y, "a conditional group"],
  [/\(\?>/y, "an atomic group"],
  [/\(\?[-aiLmsux]+[:)]/y, "flags for a part of the pattern"],
  [/\\N/y, "a character given by name"]
];
var atom = (source, matchesEmpty = false) => ({ source, matchesEmpty, groups: [], skippable: [] });
var literal = (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`;
function translate(pattern, flags) {
  return new Translator(pattern, flags).translate();
}
var Translator = class {
  #pattern;
  #flags;
  #position = 0;
  #groupCount = 0;
  #names = /* @__PURE__ */ new Map();
  #unreliable = /* @__PURE__ */ new Set();
  /** The groups that are sure to have matched at this point. */
  #certain = /* @__PURE__ */ new Set();
  constructor(pattern, flags) {
    this.#pattern = pattern;
    this.#flags = flags;
  }
  translate() {
    for (let set = this.#take(/\(\?([aimsux]+)\)/y); set; set = this.#take(/\(\?([aimsux]+)\)/y)) {
      for (const [letter, bit] of Object.entries(flagBits)) if (set[1]?.includes(letter)) this.#flags |= bit;
    }
    const { source } = this.#alternatives(0);
    if (this.#position < this.#pattern.length) this.#invalid("a ) closes nothing");
    return {
      source,
      flags: this.#flags,
      groupCount: this.#groupCount,
      names: this.#names,
      unreliable: this.#unreliable
    };
  }
  #take(token) {
    token.lastIndex = this.#position;
    const match = token.exec(this.#pattern);
    if (match) this.#position = token.lastIndex;
    return match;
  }
  #invalid(cause) {
    throw new ProjectError(`The regular expression ${repr(this.#pattern)} is invalid: ${cause}.`);
  }
  #refuse(feature) {
    throw new ProjectError(`slim-ci does not support ${feature} in the regular expression ${repr(this.#pattern)}.`, {
      hint: "Write the pattern without it."
    });
  }
  #skipComments() {
    this.#take(this.#flags & flagBits.x ? /(?:[ \t-\r]|#[^\n]*|\(\?#[^)]*\))*/y : /(?:\(\?#[^)]*\))*/y);
  }
  #alternatives(depth) {
    if (depth > 100) this.#refuse("more than 100 levels of groups");
    const branches = [];
    do {
      for (const { groups: groups2 } of branches.at(-1) ?? []) for (const group of groups2) this.#certain.delete(group);
      const parts = [];
      for (this.#skipComments(); !this.#take(/(?=[|)]|$)/y); this.#skipComments()) {
        parts.push(this.#repeated(this.#atom(depth)));
      }
      branches.push(parts);
    } while (this.#take(/\|/y));
    const groups = branches.flat().flatMap((part) => part.groups);
    const skippable = branches.length > 1 ? groups : branches.flat().flatMap((part) => part.skippable);
    for (const group of skippable) this.#certain.delete(group);
    return {
      source: branches.map((parts) => parts.map((part) => part.source).join("")).join("|"),
      matchesEmpty: branches.some((parts) => parts.every((part) => part.matchesEmpty)),
      groups,
      skippable
    };
  }
  #repeated(part) {
    this.#skipComments();
    const [, sign, low, high = low, mode] = this.#take(/(?:([*+?])|\{(?!\})(\d*)(?:,(\d*))?\})([?+]?)/y) ?? [];
    if (mode === void 0) return part;
    if (mode === "+") this.#refuse("a possessive repeat");
    const least = sign ? Number(sign === "+") : Number(low);
    const most = sign === "?" ? 1 : high ? Number(high) : Number.POSITIVE_INFINITY;
    if (least > most) this.#invalid("a repeat's minimum is above its maximum");
    const unreliable = part.matchesEmpty && least < most ? part.groups : most > 1 ? part.skippable : [];
    for (const group of unreliable) this.#unreliable.add(group);
    if (least === 0) for (const group of part.groups) this.#certain.delete(group);
    return {
      source: `(?:${part.source}){${least},${Number.isFinite(most) ? most : ""}}${mode}`,
      matchesEmpty: part.matchesEmpty || least === 0,
      groups: part.groups,
      skippable: least === 0 ? part.groups : part.skippable
    };
  }
  #atom(depth) {
    for (const [syntax, feature] of unsupported) if (this.#take(syntax)) this.#refuse(feature);
    if (this.#take(repeat2)) this.#invalid("there is nothing to repeat");
    const reference = this.#take(/\(\?P=(\w+)\)|\\(?![0-7]{3})([1-9]\d?)/y);
    if (reference) return this.#reference(this.#names.get(reference[1] ?? "") ?? Number(reference[2]));
    if (this.#take(/\(/y)) return this.#group(depth);
    if (this.#take(/\[/y)) return atom(this.#characterClass());
    if (this.#take(/\./y)) return atom(this.#flags & flagBits.s ? "[^]" : "[^\\n]");
    const anchor = this.#take(/[$^]|\\[AZbB]/y);
    if (!anchor) return atom(this.#namedSet() ?? literal(this.#character()));
    if (this.#take(repeat2)) this.#invalid("there is nothing to repeat");
    return atom(this.#anchor(anchor[0]), true);
  }
  #reference(group) {
    if (!(group <= this.#groupCount)) this.#invalid("it refers to a group that it does not have");
    if (!this.#certain.has(group) || this.#unreliable.has(group)) this.#refuse("a reference to an optional group");
    return atom(`\\k<g${group}>`);
  }
  #group(depth) {
    const [, kind, name] = this.#take(/(\?(?::|<?[=!]))|\?P<([\p{L}_][\p{L}\p{N}_]*)>|(?!\?)/uy) ?? this.#invalid("unknown (?");
    const own = kind ? [] : [++this.#groupCount];
    if (name && this.#names.has(name)) this.#invalid(`two groups are named '${name}'`);
    if (name) this.#names.set(name, this.#groupCount);
    const inner = this.#alternatives(depth + 1);
    if (!this.#take(/\)/y)) this.#invalid("a ( is never closed");
    for (const group of own) this.#certain.add(group);
    return {
      source: `(${kind ?? `?<g${own[0]}>`}${inner.source})`,
      matchesEmpty: inner.matchesEmpty || kind !== void 0 && kind !== "?:",
      groups: [...own, ...inner.groups],
      skippable: inner.skippable
    };
  }
  #anchor(token) {
    const word = `[${this.#sets().w}]`;
    if (token === "\\b") return `(?:(?<=${word})(?!${word})|(?<!${word})(?=${word}))`;
    if (token === "\\B") return `(?!^$)(?:(?<=${word})(?=${word})|(?<!${word})(?!${word}))`;
    if (token === "^") return this.#flags & flagBits.m ? "(?<=^|\\n)" : "^";
    if (token === "$") return this.#flags & flagBits.m ? "(?=\\n|$)" : "(?=\\n?$)";
    return token === "\\A" ? "^" : "$";
  }
  #sets() {
    return this.#flags & flagBits.a ? asciiSets : unicodeSets;
  }
  #namedSet() {
    const letter = this.#take(/\\([dws])/iy)?.[1];
    return letter && `[${letter < "a" ? "^" : ""}${this.#sets()[letter.toLowerCase()]}]`;
  }
  /** JavaScript's classes cannot hold `\W` as Python means it, so each such set is an alternative of its own. */
  #characterClass() {
    const negated = this.#take(/\^/y);
    const complements = [];
    let members2 = "";
    do {
      const set = this.#namedSet();
      const first = set ?? this.#character();
      if (this.#take(/-(?!\])/y)) {
        const last = set || this.#namedSet() ? "" : this.#character();
        if ((first.codePointAt(0) ?? 0) > (last.codePointAt(0) ?? -1)) this.#invalid("a range of characters is wrong");
        members2 += `${literal(first)}-${literal(last)}`;
      } else if (set?.startsWith("[^")) complements.push(set);
      else members2 += set ? set.slice(1, -1) : literal(first);
    } while (!this.#take(/\]/y));
    if (complements.length === 0) return `[${negated ? "^" : ""}${members2}]`;
    return `(?${negated ? "!" : "="}[${members2}]|${complements.join("|")})[^]`;
  }
  #character() {
    const code = this.#take(/\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|([0-7]{1,3}))/y);
    if (code) return String.fromCodePoint(Number.parseInt(code[0].replace(/^\\[xuU]?/, ""), code[4] ? 8 : 16));
    const [, escaped, plain] = this.#take(/\\(.)|([^\\])/suy) ?? this.#invalid("it ends too soon");
    if (escaped === void 0) return plain ?? "";
    return controlEscapes[escaped] ?? (/[a-z\d]/i.test(escaped) ? this.#invalid(`\\${escaped} is no escape`) : escaped);
  }
};

// src/python/re/module.ts
var searches = ["search", "match", "fullmatch"];
var Pattern = class extends HostObject {
  typeName = "re.Pattern";
  #text;
  #translation;
  #guard;
  #searches;
  constructor(text2, flags) {
    super();
    this.#text = text2;
    this.#translation = translate(text2, flags);
    const { source, flags: all } = this.#translation;
    if (all & flagBits.i && all & flagBits.a)
      throw new ProjectError("slim-ci does not support re.ASCII with re.IGNORECASE.");
    const mode = all & flagBits.i ? "dui" : "du";
    this.#guard = guardFor(source);
    this.#searches = {
      search: new RegExp(source, `${mode}g`),
      match: new RegExp(source, `${mode}y`),
      fullmatch: new RegExp(`(?:${source})$`, `${mode}y`),
      // Forces a match that is not empty, by requiring the rest of the text to have changed.
      advance: new RegExp(`(?=(?<rest>[^]*))(?:${source})(?!\\k<rest>)`, `${mode}y`)
    };
  }
  find(how, text2, from = 0) {
    spendOnText(text2.length);
    return this.#guard(text2, () => this.#next(how, text2, from));
  }
  #next(how, text2, from = 0) {
    const search = this.#searches[how];
    search.lastIndex = from;
    const found = search.exec(text2);
    return found && new Match(this.#translation, found);
  }
  /** The first `most` matches, or with 0 all of them. */
  findAll(text2, most = 0) {
    spendOnText(text2.length);
    const matches = this.#guard(text2, () => this.#all(text2, most));
    spend(matches.length);
    return matches;
  }
  #all(text2, most) {
    const matches = [];
    const prefersEmpty = /\||[*+?}]\?/.test(this.#text);
    let match = this.#next("search", text2);
    while (match && (most === 0 || matches.length < most)) {
      enforce("regular expression matches", matches.push(match));
      const { from, to } = match;
      const step = from < to ? 0 : (text2.codePointAt(to) ?? 0) > 65535 ? 2 : 1;
      match = (step > 0 && prefersEmpty ? this.#next("advance", text2, to) : null) ?? this.#next("search", text2, to + step);
    }
    return matches;
  }
  texts(text2) {
    return this.findAll(text2).map((match) => {
      const groups = match.groups("");
      return groups.length > 1 ? new Tuple(groups) : groups[0] ?? match.group(0n);
    });
  }
  split(text2, most) {
    const parts = [];
    let end = 0;
    for (const match of this.findAll(text2, most)) {
      parts.push(text2.slice(end, match.from), ...match.groups());
      end = match.to;
    }
    return [...parts, text2.slice(end)];
  }
  *subn(replacement, text2, most) {
    const expand = typeof replacement === "string" ? expander(this.#translation, replacement) : void 0;
    const matches = this.findAll(text2, most);
    let [result, end] = ["", 0];
    for (const match of matches) {
      const part = expand ? expand(match) : (yield* call(replacement, [match])) ?? "";
      if (typeof part !== "string") throw new ProjectError(`A replacement must be text, not ${typeName(part)}.`);
      spendOnText(part.length);
      result += text2.slice(end, match.from) + part;
      end = match.to;
    }
    return [result + text2.slice(end), BigInt(matches.length)];
  }
  attribute(name) {
    const { flags, groupCount, names } = this.#translation;
    if (name === "pattern") return this.#text;
    if (name === "flags") return BigInt(flags & flagBits.a ? flags : flags | flagBits.u);
    if (name === "groups") return BigInt(groupCount);
    if (name === "groupindex") return new Dict(Array.from(names, ([group, number]) => [group, BigInt(number)]));
    return methods3.bind(this, name);
  }
  repr() {
    const flags = flagNames.filter(([letter]) => letter !== "u" && this.#translation.flags & flagBits[letter]);
    const suffix = flags.map(([, name]) => `re.${name}`).join("|");
    return `re.compile(${repr(this.#text)}${suffix && `, ${suffix}`})`;
  }
};
var flagNames = [
  ["i", "IGNORECASE"],
  ["m", "MULTILINE"],
  ["s", "DOTALL"],
  ["u", "UNICODE"],
  ["x", "VERBOSE"],
  ["a", "ASCII"]
];
function* sub(pattern, replacement, text2, most) {
  return (yield* pattern.subn(replacement, text2, most))[0];
}
function* subn(pattern, replacement, text2, most) {
  return new Tuple(yield* pattern.subn(replacement, text2, most));
}
var methods3 = new Methods().add("findall", ["string: str"], (pattern, text2) => pattern.texts(text2)).add("finditer", ["string: str"], (pattern, text2) => new Lazy(pattern.findAll(text2))).add("split", ["string: str", "maxsplit?: int"], (pattern, text2, most) => pattern.split(text2, most)).add("sub", ["repl", "string: str", "count?: int"], sub).add("subn", ["repl", "string: str", "count?: int"], subn);
for (const how of searches) {
  methods3.add(how, ["string: str", "pos?: int", "endpos?: int"], (pattern, text2, from = 0, to = text2.length) => {
    const prefix = (count2) => [...text2].slice(0, Math.max(count2, 0)).join("");
    return pattern.find(how, prefix(to), prefix(from).length);
  });
}
var compiled = /* @__PURE__ */ new Map();
function compile(text2, flags = 0) {
  if (text2 instanceof Pattern && flags === 0) return text2;
  if (typeof text2 !== "string") throw new ProjectError(`A regular expression must be text, not ${typeName(text2)}.`);
  const key = `${flags} ${text2}`;
  const pattern = compiled.get(key) ?? new Pattern(text2, flags);
  if (compiled.size >= 512) compiled.clear();
  compiled.set(key, pattern);
  return pattern;
}
var searchParameters = ["pattern", "string: str", "flags?: int"];
var replaceParameters = ["pattern", "repl", "string: str", "count?: int", "flags?: int"];
var functions2 = [
  ...searches.map(
    (how) => defineFunction(how, searchParameters, (pattern, text2, flags) => compile(pattern, flags).find(how, text2))
  ),
  defineFunction("compile", ["pattern", "flags?: int"], compile),
  defineFunction("findall", searchParameters, (pattern, text2, flags) => compile(pattern, flags).texts(text2)),
  defineFunction(
    "finditer",
    searchParameters,
    (pattern, text2, flags) => new Lazy(compile(pattern, flags).findAll(text2))
  ),
  defineFunction(
    "split",
    ["pattern", "string: str", "maxsplit?: int", "flags?: int"],
    (pattern, text2, most, flags) => compile(pattern, flags).split(text2, most)
  ),
  defineFunction(
    "sub",
    replaceParameters,
    (pattern, by, text2, most, flags) => sub(compile(pattern, flags), by, text2, most)
  ),
  defineFunction(
    "subn",
    replaceParameters,
    (pattern, by, text2, most, flags) => subn(compile(pattern, flags), by, text2, most)
  ),
  defineFunction("escape", ["pattern: str"], (text2) => text2.replace(/[()[\]{}?*+\-|^$\\.&~# \t-\r]/g, "\\$&")),
  defineFunction("purge", [], () => null)
];
var reModule = Object.fromEntries([
  ...functions2.map((member2) => [member2.name, member2]),
  ...flagNames.flatMap(([letter, name]) => [letter.toUpperCase(), name].map((key) => [key, BigInt(flagBits[letter])])),
  ["NOFLAG", 0n],
  ...["L", "LOCALE", "template"].map((name) => [name, new Unsupported(`modules.re.${name}`)])
]);

// src/python/modules.ts
function modules() {
  return Dict.of({
    pytz: Dict.of(pytzModule),
    datetime: Dict.of(datetimeModule),
    re: Dict.of(reModule),
    itertools: Dict.of(itertoolsModule)
  });
}

// src/context/builtins/run-settings.ts
var defaults = {
  cache_selected_only: false,
  defer: false,
  exclude: [],
  favor_state: false,
  indirect_selection: "eager",
  introspect: true,
  log_format: "default",
  log_level: "info",
  log_path: "logs",
  partial_parse: true,
  populate_cache: true,
  print: true,
  printer_width: 80,
  quiet: false,
  require_explicit_package_overrides_for_builtin_materializations: true,
  require_generic_test_arguments_property: true,
  require_resource_names_without_spaces: true,
  resource_types: [],
  select: [],
  source_freshness_run_project_hooks: true,
  send_anonymous_usage_stats: false,
  static_parser: true,
  use_colors: true,
  vars: {},
  version_check: true,
  warn_error_options: { error: [], warn: [], silence: [] },
  write_json: true
};
function invocationArguments({ invocation, projectFlags }) {
  const { which, fullRefresh, storeFailures, empty = false, args } = invocation;
  const switches = { full_refresh: fullRefresh || void 0, store_failures: storeFailures || void 0 };
  return fromPlain({ ...defaults, ...projectFlags, which, empty, ...switches, ...args });
}
var unsetFlags = {
  ...{ DEBUG: false, FAIL_FAST: false, FULL_REFRESH: false, LOG_CACHE_EVENTS: false, STORE_FAILURES: false },
  ...{ USE_EXPERIMENTAL_PARSER: false, NO_PRINT: null, PROFILES_DIR: null, TARGET_PATH: null, WARN_ERROR: null }
};
var flagNames2 = /* @__PURE__ */ new Set([
  ...Object.keys(unsetFlags),
  ...`CACHE_SELECTED_ONLY EMPTY INDIRECT_SELECTION INTROSPECT INVOCATION_COMMAND LOG_FORMAT LOG_PATH PARTIAL_PARSE
  PRINTER_WIDTH QUIET SEND_ANONYMOUS_USAGE_STATS STATIC_PARSER USE_COLORS VERSION_CHECK WARN_ERROR_OPTIONS WHICH
  WRITE_JSON`.split(/\s+/)
]);
function flagsObject(settings) {
  const given = invocationArguments(settings);
  const unset = Dict.of(unsetFlags);
  return new Namespace(
    "flags",
    (name) => flagNames2.has(name) ? given.get(name.toLowerCase()) ?? unset.get(name) ?? null : void 0
  );
}
function runtimeConfig(rendering) {
  const { environment } = rendering;
  const given = invocationArguments(environment);
  const project = (name, others = {}) => {
    const known = environment.projects?.get(name);
    const members2 = new Map(
      Object.entries({
        project_name: () => name,
        version: () => known?.version,
        project_root: () => known?.dir,
        vars: () => varsObject(environment.varsFor(name)),
        ...others
      })
    );
    return Namespace.partial("config", (member2) => members2.get(member2)?.());
  };
  const ofTarget = (key) => () => fromPlain(rendering.target[key]);
  return project(environment.projectName, {
    target_name: ofTarget("name"),
    profile_name: ofTarget("profile_name"),
    threads: ofTarget("threads"),
    quoting: () => fromPlain(environment.quoting),
    cli_vars: () => given.get("vars") ?? null,
    args: () => new Namespace("args", (name) => given.get(name.toLowerCase())),
    dependencies: () => new Dict(Array.from(environment.packageNames, (name) => [name, project(name)]))
  });
}
function varsObject(vars) {
  const toDict2 = defineFunction("to_dict", [], () => new Dict(vars.entries()));
  return new Namespace("vars", (name) => name === "to_dict" ? toDict2 : new Unsupported(`config.vars.${name}`));
}

// src/context/builtins/basics.ts
var dbtVersion = "1.11.7";
var secretPrefix = "DBT_ENV_SECRET_";
function readVariable(env, name, fallback = null) {
  const value = (Object.hasOwn(env, name) ? env[name] : void 0) ?? fallback;
  if (value !== null) return value;
  throw new ProjectError(`The environment variable ${name} is not set.`, {
    hint: `Set it, or give a default: env_var('${name}', '...').`,
    unsetVariable: name
  });
}
function zip(iterables) {
  const lists = iterables.map(toList);
  const length2 = lists.length === 0 ? 0 : Math.min(...lists.map((list) => list.length));
  return Array.from({ length: length2 }, (_, index) => new Tuple(lists.map((list) => list[index] ?? null)));
}
var basicGlobals = new Methods().property("return", () => returnFunction).property("dbt_version", () => dbtVersion).property("invocation_id", ({ invocation }) => invocation.id).property("run_started_at", ({ invocation }) => DateTime.inUtc(invocation.startedAt)).property("thread_id", () => "MainThread").property("flags", flagsObject).property("invocation_args_dict", invocationArguments).property("modules", modules).property("diff_of_two_dicts", () => new Unsupported("diff_of_two_dicts")).add("env_var", ["var: str", "default?"], ({ env, onVariable }, name, fallback) => {
  if (!name.startsWith(secretPrefix)) {
    onVariable?.(name);
    return readVariable(env, name, fallback);
  }
  throw new ProjectError(`The secret ${name} can be read only in profiles.yml and packages.yml.`, {
    hint: `If it is not a secret, name it without ${secretPrefix}.`
  });
}).add("log", ["msg", "info?: bool"], (surroundings, message, info) => {
  if (info) surroundings.log(str(message));
  return "";
}).add("print", ["msg"], (surroundings, message) => {
  (surroundings.print ?? surroundings.log)(str(message));
  return "";
}).add(
  "tojson",
  ["value", "default?", "sort_keys?: bool"],
  (_, value, _default, sortKeys) => toJson(value, { sortKeys })
).add("fromjson", ["string: str", "default?"], (_, text2, fallback = null) => {
  const value = fromJson(text2);
  return value === void 0 ? fallback : value;
}).add(
  "toyaml",
  ["value", "default?", "sort_keys?: bool"],
  (_, value, fallback = null, sortKeys = false) => attempt(() => formatYaml(value, sortKeys)) ?? fallback
).add("fromyaml", ["value", "default?"], (_, text2, fallback = null) => {
  const value = typeof text2 === "string" ? attempt(() => parseYaml(text2)) : void 0;
  return value === void 0 ? fallback : value;
}).add(
  "set",
  ["value", "default?"],
  (_, value, fallback = null) => attempt(() => new ValueSet(toList(value))) ?? fallback
).add("set_strict", ["value"], (_, value) => new ValueSet(toList(value))).add(
  "zip",
  ["*args", "default?"],
  (_, iterables, fallback = null) => iterables.every(isIterable) ? zip(iterables) : fallback
).add("zip_strict", ["*args"], (_, iterables) => zip(iterables)).add("local_md5", ["value: str"], (_, text2) => hash("md5", text2));
function varFunction(vars, read) {
  const hasVar = defineFunction("has_var", ["var_name: str"], (name) => vars.has(name));
  return new Namespace("var", (name) => name === "has_var" ? hasVar : void 0).calling(
    defineFunction("var", ["var_name: str", "default?"], (name, fallback) => {
      const value = vars.get(name);
      if (value !== void 0) return read(name, value);
      if (fallback !== void 0) return fallback;
      throw new ProjectError(`The var '${name}' is not set.`, {
        hint: `Pass it in --vars, give a default with var('${name}', ...), or for use outside dbt_project.yml and profiles.yml add it to 'vars' in dbt_project.yml.`
      });
    })
  );
}

// src/context/dbt-members.ts
var otherAdapterMembers = words(`already_exists assert_valid_snapshot_target_given_strategy behavior
  build_catalog_relation connections get_catalog_integration get_columns_in_table get_hard_deletes_behavior
  get_partitions_metadata parse_index render_raw_columns_constraints render_raw_model_constraints run_sql_for_tests
  valid_snapshot_target get_compiler nice_connection_name`);
var otherExceptions = words(`column_type_missing missing_config missing_materialization missing_relation
  raise_ambiguous_alias raise_ambiguous_catalog_match raise_cache_inconsistent raise_contract_error
  raise_dataclass_not_dict raise_dep_not_found raise_duplicate_patch_name raise_duplicate_resource_name
  raise_invalid_property_yml_version relation_wrong_type warn_snapshot_timestamp_data_types`);
var otherMacros = words(`_split_part_negative assert_columns_equivalent build_config_dict
  build_ref_function build_snapshot_staging_table build_snapshot_table build_source_function can_clone_table
  check_for_schema_changes check_schema_exists check_time_data_types collect_freshness collect_freshness_custom_sql
  convert_datetime create_columns create_or_replace_clone create_or_replace_view dates_in_range
  describe_materialized_view diff_column_data_types diff_columns drop_materialized_view drop_table drop_view
  format_column format_columns format_row formatted_scalar_function_args_sql function_execute_build_sql
  get_aggregate_function_create_replace_signature get_aggregate_function_volatility_specifier
  get_alter_materialized_view_as_sql get_assert_columns_equivalent get_batch_size get_binding_char get_catalog
  get_catalog_for_single_relation get_catalog_relations get_column_names get_create_backup_sql
  get_create_intermediate_sql get_create_sql get_csv_sql get_dbt_valid_to_current get_drop_backup_sql
  get_empty_schema_sql get_empty_subquery_sql get_expected_sql get_fixture_sql get_formatted_aggregate_function_args
  get_function_language_specifier get_function_python_options get_incremental_insert_overwrite_sql
  get_insert_overwrite_merge_sql get_limit_sql get_limit_subquery_sql get_list_of_column_names
  get_materialized_view_configuration_changes get_merge_update_columns get_relation_last_modified get_relations
  get_rename_intermediate_sql get_rename_materialized_view_sql get_rename_table_sql get_rename_view_sql
  get_replace_materialized_view_sql get_replace_sql get_replace_table_sql get_replace_view_sql get_select_subquery
  get_show_sql get_snapshot_get_time_data_type get_snapshot_table_column_names get_true_sql get_unit_test_sql
  get_updated_at_column_data_type handle_existing_table information_schema_name make_hook_config
  make_relation_with_suffix materialization_clone_default materialization_function_default
  materialized_view_execute_build_sql materialized_view_execute_no_op materialized_view_get_build_sql
  materialized_view_setup materialized_view_teardown partition_range post_snapshot postgres_get_relations
  py_current_timestring py_script_comment py_script_postfix reset_csv_table resolve_model_name
  scalar_function_body_sql scalar_function_create_replace_signature_sql scalar_function_sql
  scalar_function_volatility_sql snapshot_check_all_get_existing_columns snapshot_check_strategy snapshot_merge_sql
  snapshot_staging_table snapshot_string_as_time snapshot_timestamp_strategy sql_convert_columns_in_relation
  strategy_dispatch sync_column_schemas table_columns_and_constraints unique_key_fields unique_key_is_not_null
  unique_key_is_null unique_key_join_on unsupported_volatility_warning update_indexes_on_materialized_view
  validate_fixture_rows validate_sql`);

// src/context/values/relation.ts
var pathParts = ["database", "schema", "identifier"];
function quoteName(name) {
  return `"${name.includes('"') ? name.replaceAll('"', '""') : name}"`;
}
function renderRelation({ path, quote, include }) {
  let text2 = "";
  for (const part of pathParts) {
    const name = path[part];
    if (name === null || include?.[part] === false) continue;
    text2 += (text2 && ".") + (quote?.[part] === false ? name : quoteName(name));
  }
  return text2;
}
var Relation = class _Relation extends HostObject {
  typeName = "PostgresRelation";
  shape;
  constructor(shape) {
    super();
    this.shape = shape;
  }
  with(changes) {
    return new _Relation({ ...this.shape, ...changes });
  }
  attribute(name) {
    const own = methods4.bind(this, name);
    return own === void 0 ? classMethods.bind({}, name) : own;
  }
  /** In dbt a relation is a mapping, which packages test for. */
  entries() {
    return ["path", "type", "include_policy", "quote_policy"].map((name) => [name, this.attribute(name) ?? null]);
  }
  equals(other) {
    return other instanceof _Relation && other.hash() === this.hash();
  }
  hash() {
    return `relation ${this.shape.type ?? ""} ${renderRelation(this.shape)}`;
  }
  str() {
    const name = renderRelation(this.shape);
    return this.shape.filter?.(name) ?? name;
  }
  repr() {
    return `<${this.typeName} ${renderRelation(this.shape)}>`;
  }
};
function asRelation(value) {
  if (value instanceof Relation) return value;
  throw new ProjectError(`Expected a relation, but got a ${typeName(value)}.`, {
    hint: "Pass the result of ref(), source() or api.Relation.create()."
  });
}
function nameOf(relation) {
  return renderRelation(asRelation(relation).shape);
}
function optionalText(value) {
  return value === void 0 || value === null ? null : str(value);
}
function relationPath(database, schema, identifier) {
  return { database: optionalText(database), schema: optionalText(schema), identifier: optionalText(identifier) };
}
function withPolicy(policy, values) {
  const changed = { ...policy };
  pathParts.forEach((part, index) => {
    const value = values[index] ?? null;
    if (value !== null) changed[part] = truthy(value);
  });
  return changed;
}
function partsOf(dict) {
  return pathParts.map((part) => dict instanceof Dict ? dict.get(part) : void 0);
}
function withPath(path, values) {
  const changed = { ...path };
  pathParts.forEach((part, index) => {
    if (values[index] !== void 0) changed[part] = optionalText(values[index]);
  });
  return changed;
}
var eachPart = ["database?", "schema?", "identifier?"];
var policyDict = (policy) => new Dict(pathParts.map((part) => [part, policy?.[part] !== false]));
var methods4 = new Methods().property(["database", "schema"], ({ shape }, part) => shape.path[part]).property(["identifier", "name", "table"], ({ shape }) => shape.path.identifier).property("type", ({ shape }) => shape.type ?? null).property(["is_table", "is_view", "is_materialized_view", "is_cte"], ({ shape }, name) => name === `is_${shape.type}`).property(["can_be_renamed", "can_be_replaced"], ({ shape }) => shape.type === "table" || shape.type === "view").property("path", ({ shape }) => Dict.of(shape.path)).property("quote_policy", ({ shape }) => policyDict(shape.quote)).property("include_policy", ({ shape }) => policyDict(shape.include)).property("metadata", ({ typeName: typeName2 }) => Dict.of({ type: typeName2 })).property(["replace", "to_dict"], (_, name) => new Unsupported(`Relation.${name}`)).add("render", [], ({ shape }) => renderRelation(shape)).add(
  ["information_schema", "information_schema_only"],
  ["view_name?"],
  ({ shape }, view) => new Relation({
    path: relationPath(shape.path.database, "INFORMATION_SCHEMA", view),
    type: "view",
    quote: { ...shape.quote, schema: false, identifier: false }
  })
).add(
  "matches",
  eachPart,
  ({ shape }, ...wanted) => pathParts.every((part, index) => {
    const [own, other] = [shape.path[part], optionalText(wanted[index])];
    return other === null || (shape.quote?.[part] === false ? own?.toLowerCase() === other.toLowerCase() : own === other);
  })
).add("get", ["key: str", "default?"], (relation, key, fallback = null) => relation.attribute(key) ?? fallback).add("quote", eachPart, (relation, ...parts) => relation.with({ quote: withPolicy(relation.shape.quote, parts) })).add(
  "include",
  eachPart,
  (relation, ...parts) => relation.with({ include: withPolicy(relation.shape.include, parts) })
).add("replace_path", eachPart, (relation, ...parts) => relation.with({ path: withPath(relation.shape.path, parts) })).add(
  "without_identifier",
  [],
  (relation) => relation.with({ path: { ...relation.shape.path, identifier: null }, filter: void 0 })
).add(
  "incorporate",
  ["path?", "type?", "quote_policy?", "include_policy?"],
  (relation, path, type, quote, include) => relation.with({
    path: withPath(relation.shape.path, partsOf(path)),
    type: type === void 0 ? relation.shape.type : optionalText(type),
    quote: withPolicy(relation.shape.quote, partsOf(quote)),
    include: withPolicy(relation.shape.include, partsOf(include))
  })
);
var ctePrefix = "__dbt__cte__";
var classMethods = new Methods().add("add_ephemeral_prefix", ["name: str"], (_, name) => ctePrefix + name).add(
  "create",
  [...eachPart, "type?", "quote_policy?", "include_policy?"],
  (quoting, database, schema, identifier, type, policy, include) => new Relation({
    path: relationPath(database, schema, identifier),
    type: optionalText(type),
    quote: withPolicy(quoting, partsOf(policy)),
    include: withPolicy(void 0, partsOf(include))
  })
);
function relationClass(quoting) {
  return Namespace.partial("Relation", (name) => classMethods.bind(quoting, name));
}

// src/context/values/column.ts
var stringPattern = /^(?:text|character varying|character|varchar)$/i;
var numericPattern = /^(?:numeric|decimal)$/i;
var floatPattern = /^(?:real|float[48]?|double|double precision)$/i;
var integerPattern = /^(?:(?:small|big)(?:int|serial)|integer|serial[248]?|int[248])$/i;
var binaryPrecision = /* @__PURE__ */ new Map([
  ["smallint", 16],
  ["integer", 32],
  ["bigint", 64],
  ["real", 24],
  ["double precision", 53]
]);
var driverTypes = new Map(
  Object.entries({
    LONGINTEGER: [20],
    INTEGER: [21, 23],
    FLOAT: [700, 701],
    DECIMAL: [1700],
    TEXT: [18, 19, 25, 1042, 1043],
    BOOLEAN: [16],
    DATETIME: [1114],
    DATETIMETZ: [1184],
    TIME: [1083, 1266],
    DATE: [1082],
    INTERVAL: [1186],
    BINARY: [17],
    ROWID: [26],
    JSON: [114],
    JSONB: [3802],
    LONGINTEGERARRAY: [1016],
    INTEGERARRAY: [1005, 1007],
    FLOATARRAY: [1021, 1022],
    DECIMALARRAY: [1231],
    STRINGARRAY: [1002, 1003, 1009, 1014, 1015],
    BOOLEANARRAY: [1e3],
    DATETIMEARRAY: [1115],
    DATETIMETZARRAY: [1185],
    DATEARRAY: [1182],
    TIMEARRAY: [1183, 1270],
    INTERVALARRAY: [1187],
    JSONARRAY: [199],
    JSONBARRAY: [3807]
  }).flatMap(([name, oids]) => oids.map((oid) => [oid, name]))
);
var Column = class _Column extends HostObject {
  typeName = "PostgresColumn";
  name;
  dtype;
  sizes;
  constructor(name, dtype, sizes = {}) {
    super();
    this.name = name;
    this.dtype = dtype;
    this.sizes = sizes;
  }
  /** From `format_type`'s text to what dbt reads in `information_schema.columns`. */
  static fromCatalog(name, type) {
    if (type.endsWith("[]")) return new _Column(name, "ARRAY");
    const [modifier = "", first, second] = /\((\d+)(?:,(-?\d+))?\)/.exec(type) ?? [];
    const dtype = type.replace(modifier, "");
    const size = first === void 0 ? void 0 : Number(first);
    if (stringPattern.test(dtype)) return new _Column(name, dtype, { length: size });
    if (numericPattern.test(dtype)) return new _Column(name, dtype, { precision: size, scale: size && Number(second) });
    return new _Column(name, dtype, {
      precision: binaryPrecision.get(dtype),
      scale: integerPattern.test(dtype) ? 0 : void 0
    });
  }
  /** A column of a query's result, as dbt-postgres describes it. */
  static fromDriver(name, typeOid) {
    return new _Column(name, driverTypes.get(typeOid) ?? `unknown type_code ${typeOid}`);
  }
  stringSize() {
    if (!stringPattern.test(this.dtype))
      throw new ProjectError(`The column '${this.name}' is not text, so it has no size.`);
    return this.sizes.length ?? 256;
  }
  canExpandTo(other) {
    return [this, other].every(({ dtype }) => stringPattern.test(dtype)) && other.stringSize() > this.stringSize();
  }
  dataType() {
    const { dtype, sizes } = this;
    if (numericPattern.test(dtype)) return numericType(dtype, sizes.precision, sizes.scale);
    const unsized = /^text$/i.test(dtype) || /^character varying$/i.test(dtype) && sizes.length === void 0;
    return stringPattern.test(dtype) && !unsized ? stringType(this.stringSize()) : dtype;
  }
  attribute(name) {
    const own = methods5.bind(this, name);
    return own === void 0 ? classMethods2.bind(null, name) : own;
  }
  equals(other) {
    return other instanceof _Column && other.repr() === this.repr();
  }
  hash() {
    return void 0;
  }
  repr() {
    return `<${this.typeName} ${this.name} (${this.dataType()})>`;
  }
};
function stringType(size) {
  return `character varying(${size})`;
}
function numericType(dtype, precision2, scale) {
  return precision2 === void 0 || scale === void 0 ? dtype : `${dtype}(${precision2},${scale})`;
}
function translateType(dtype) {
  return /^string$/i.test(dtype) ? "TEXT" : dtype;
}
var methods5 = new Methods().property(["name", "column"], ({ name }) => name).property("quoted", ({ name }) => quoteName(name)).property("dtype", ({ dtype }) => dtype).property(["data_type", "expanded_data_type"], (column) => column.dataType()).property("char_size", ({ sizes }) => fromPlain(sizes.length)).property("numeric_precision", ({ sizes }) => fromPlain(sizes.precision)).property("numeric_scale", ({ sizes }) => fromPlain(sizes.scale)).add("is_string", [], ({ dtype }) => stringPattern.test(dtype)).add("is_numeric", [], ({ dtype }) => numericPattern.test(dtype)).add("is_float", [], ({ dtype }) => floatPattern.test(dtype)).add("is_integer", [], ({ dtype }) => integerPattern.test(dtype)).add("is_number", [], ({ dtype }) => [numericPattern, floatPattern, integerPattern].some((kind) => kind.test(dtype))).add("string_size", [], (column) => BigInt(column.stringSize())).add("literal", ["value"], (column, value) => `${str(value)}::${column.dataType()}`).add("can_expand_to", ["other_column"], (column, other) => other instanceof Column && column.canExpandTo(other));
var classMethods2 = new Methods().add(
  "from_description",
  ["name: str", "raw_data_type: str"],
  (_, name, type) => Column.fromCatalog(name, type.replace(/,\s+/, ","))
).add("create", ["name: str", "label_or_dtype: str"], (_, name, dtype) => new Column(name, translateType(dtype))).add("translate_type", ["dtype: str"], (_, dtype) => translateType(dtype)).add("string_type", ["size: int"], (_, size) => stringType(size)).add("numeric_type", ["dtype: str", "precision?: int", "scale?: int"], (_, ...parts) => numericType(...parts));
var columnConstructor = defineFunction(
  "Column",
  ["column: str", "dtype: str", "char_size?: int", "numeric_precision?: int", "numeric_scale?: int"],
  (name, dtype, length2, precision2, scale) => new Column(name, dtype, { length: length2, precision: precision2, scale })
);
var columnClass = Namespace.partial("Column", (name) => classMethods2.bind(null, name)).calling(
  columnConstructor
);

// src/python/decimal.ts
var precision = 28;
var otherMembers3 = words(`adjusted as_integer_ratio canonical compare compare_signal compare_total compare_total_mag
  conjugate copy_abs copy_negate copy_sign exp fma from_float imag is_canonical is_finite is_infinite is_nan is_normal
  is_qnan is_signed is_snan is_subnormal is_zero ln log10 logb logical_and logical_invert logical_or logical_xor max
  max_mag min min_mag next_minus next_plus next_toward number_class quantize radix real remainder_near rotate
  same_quantum scaleb shift sqrt to_eng_string to_integral to_integral_exact to_integral_value`);
var Parts = class extends Tuple {
  attribute(name) {
    return this.items[["sign", "digits", "exponent"].indexOf(name)];
  }
};
var Decimal = class _Decimal extends HostObject {
  typeName = "Decimal";
  /** The value is `digits * 10 ** exponent`. */
  #digits;
  #exponent;
  constructor(digits, exponent) {
    super();
    this.#digits = digits;
    this.#exponent = exponent;
  }
  /** Undefined for NaN and the infinities. */
  static parse(text2) {
    const [, whole, fraction = "", exponent = 0] = /^(-?\d+)(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(text2) ?? [];
    return whole === void 0 ? void 0 : new _Decimal(BigInt(whole + fraction), Number(exponent) - fraction.length);
  }
  attribute(name) {
    if (name === "normalize") return defineFunction(name, [], () => this.#fit().#withoutZeros());
    if (name !== "as_tuple") return lacking("Decimal", otherMembers3, name);
    const digits = new Tuple(Array.from(digitsOf(this.#digits), BigInt));
    return defineFunction(name, [], () => new Parts([this.#digits < 0n ? 1n : 0n, digits, BigInt(this.#exponent)]));
  }
  #withoutZeros() {
    if (this.#digits === 0n) return new _Decimal(0n, 0);
    return this.#rescale(this.#exponent + (/0*$/.exec(digitsOf(this.#digits))?.[0].length ?? 0));
  }
  toNumber() {
    return Number(`${this.#digits}e${this.#exponent}`);
  }
  truthy() {
    return this.#digits !== 0n;
  }
  negate() {
    return new _Decimal(-this.#digits, this.#exponent);
  }
  compare(other) {
    if (typeof other === "number") return this.toNumber() - other;
    const difference = this.operate("-", other, false);
    return difference && Number(difference.#digits);
  }
  equals(other) {
    return typeof other === "number" ? equals(this.toNumber(), other) : this.compare(other) === 0;
  }
  hash() {
    return `Decimal ${this.toNumber()}`;
  }
  round(places) {
    if (Math.abs(places) > precision) throw new ProjectError(`A Decimal holds at most ${precision} digits.`);
    return this.#rescale(-places);
  }
  operate(operator, other, reflected) {
    const operand = typeof other === "bigint" ? new _Decimal(other, 0) : other;
    if (!(operand instanceof _Decimal)) return void 0;
    const [left, right] = reflected ? [operand, this] : [this, operand];
    if (operator === "*") return new _Decimal(left.#digits * right.#digits, left.#exponent + right.#exponent).#fit();
    const exponent = Math.min(left.#exponent, right.#exponent);
    const [a, b] = [left.#rescale(exponent).#digits, right.#rescale(exponent).#digits];
    if (operator === "+" || operator === "-") return new _Decimal(operator === "+" ? a + b : a - b, exponent).#fit();
    if (operator === "**") return void 0;
    if (b === 0n) throw new ProjectError("Division by zero.");
    if (operator === "/") return left.#divide(right);
    return operator === "//" ? new _Decimal(a / b, 0) : new _Decimal(a % b, exponent);
  }
  /** Adds places until the quotient is exact or has more digits than can be kept. */
  #divide(divisor) {
    let dividend = this.#digits;
    let exponent = this.#exponent - divisor.#exponent;
    while (dividend % divisor.#digits !== 0n) {
      const quotient = dividend / divisor.#digits;
      if (digitsOf(quotient).length > precision) return new _Decimal(BigInt(`${quotient}1`), exponent - 1).#fit();
      dividend *= 10n;
      exponent--;
    }
    return new _Decimal(dividend / divisor.#digits, exponent).#fit();
  }
  #fit() {
    return this.#rescale(this.#exponent + Math.max(0, digitsOf(this.#digits).length - precision));
  }
  /** Rounds halves to even. */
  #rescale(exponent) {
    const factor = 10n ** BigInt(Math.abs(exponent - this.#exponent));
    if (exponent <= this.#exponent) return new _Decimal(this.#digits * factor, exponent);
    return new _Decimal(roundDivide(this.#digits, factor), exponent);
  }
  str() {
    const sign = this.#digits < 0n ? "-" : "";
    const digits = digitsOf(this.#digits);
    const magnitude = this.#exponent + digits.length - 1;
    if (this.#exponent > 0 || magnitude < -6) {
      return `${sign}${digits.replace(/^(.)(?=.)/, "$1.")}E${magnitude < 0 ? "" : "+"}${magnitude}`;
    }
    if (this.#exponent === 0) return sign + digits;
    const padded = digits.padStart(1 - this.#exponent, "0");
    return `${sign}${padded.slice(0, this.#exponent)}.${padded.slice(this.#exponent)}`;
  }
  repr() {
    return `Decimal('${this.str()}')`;
  }
};
function digitsOf(value) {
  return String(value < 0n ? -value : value);
}

// src/context/values/table.ts
var Sequence = class extends Tuple {
  typeName = "MappedSequence";
  keys;
  #members;
  constructor(items, keys = [], members2) {
    super(items);
    this.keys = keys;
    this.#members = members2;
  }
  pairs() {
    return this.keys.map((key, index) => [key, this.items[index] ?? null]);
  }
  item(key) {
    return typeof key === "string" ? this.items[this.keys.indexOf(key)] : super.item(key);
  }
  attribute(name) {
    return this.#members?.get(name) ?? sequenceMethods.bind(this, name);
  }
};
var sequenceMethods = new Methods().add("values_distinct", [], ({ items }) => new Tuple(toList(new ValueSet(items)))).add("values_without_nulls", [], ({ items }) => new Tuple(items.filter((item) => item !== null))).add("values_sorted", [], ({ items }) => items.toSorted(nullsLast)).add("values_without_nulls_sorted", [], ({ items }) => items.filter((item) => item !== null).sort(nullsLast)).add("values", [], ({ items }) => new Tuple(items)).add("keys", [], ({ keys }) => new Tuple(keys)).add("items", [], (sequence) => new Tuple(sequence.pairs().map((pair) => new Tuple(pair)))).add("dict", [], (sequence) => new Dict(sequence.pairs())).add("get", ["key", "default?"], (sequence, key, fallback = null) => {
  const value = sequence.item(key);
  return value === void 0 ? fallback : value;
});
function nullsLast(left, right) {
  return left === null || right === null ? Number(left === null) - Number(right === null) : compare(left, right);
}
var DataType = class extends HostObject {
  typeName;
  sql;
  constructor(cells) {
    super();
    const value = cells.find((cell) => cell !== null) ?? 0n;
    const isWhole = (cell) => cell === null || !/\.\d*[1-9]/.test(str(cell));
    if (typeof value === "boolean") [this.typeName, this.sql] = ["Boolean", "boolean"];
    else if (typeof value === "bigint") [this.typeName, this.sql] = ["Integer", "integer"];
    else if (typeof value === "string") [this.typeName, this.sql] = ["Text", "text"];
    else if (!(value instanceof DateTime))
      [this.typeName, this.sql] = ["Number", cells.every(isWhole) ? "integer" : "float8"];
    else if (value.microsecond === void 0) [this.typeName, this.sql] = ["Date", "date"];
    else [this.typeName, this.sql] = ["DateTime", "timestamp without time zone"];
  }
  attribute(name) {
    return dataTypeMethods.bind(this, name);
  }
};
var asText = (value) => value === null ? null : value instanceof DateTime ? str(value).replace(" ", "T") : str(value);
var dataTypeMethods = new Methods().add("csvify", ["d"], (_, value) => asText(value)).add("jsonify", ["d"], ({ typeName: typeName2 }, value) => {
  if (value === null || typeName2 === "Boolean" || typeName2 === "Integer") return value;
  return typeName2 === "Number" ? Number(str(value)) : asText(value);
});
var otherMembers4 = words(`aggregate bar_chart bins column_chart compute denormalize find from_csv from_fixed from_json
  from_object homogenize join line_chart merge normalize pivot scatterplot to_csv to_json where`);
var Table = class _Table extends Tuple {
  typeName = "Table";
  #names;
  #rows;
  result;
  log;
  #columns;
  constructor({ columns, rows }, log) {
    const names = distinctNames(columns.map(({ name }) => name));
    const cell = (text2, index) => text2 === null ? null : readCell(text2, columns[index]?.typeOid ?? 0);
    const sequences = rows.map((row) => new Sequence(row.map(cell), names));
    super(sequences);
    this.result = { columns, rows };
    this.log = log;
    this.#names = names;
    this.#rows = sequences;
  }
  matrix() {
    return this.#rows.map(({ items }) => new Tuple(items));
  }
  attribute(name) {
    if (name === "rows") return new Sequence(this.#rows);
    if (name === "row_names") return null;
    if (name === "column_names") return new Tuple(this.#names);
    if (name === "column_types") return new Tuple(this.#names.map((_, index) => new DataType(this.#cells(index))));
    if (name !== "columns") return tableMethods.bind(this, name) ?? lacking("Table", otherMembers4, name);
    this.#columns ??= new Sequence(
      this.#names.map((column, index) => {
        const cells = this.#cells(index);
        return new Sequence(cells, [], Dict.of({ name: column, index: BigInt(index), data_type: new DataType(cells) }));
      }),
      this.#names
    );
    return this.#columns;
  }
  #cells(index) {
    return this.#rows.map(({ items }) => items[index] ?? null);
  }
  sqlType(index) {
    return new DataType(this.#cells(index)).sql;
  }
  /** The positions of one named column, of several, or of all. */
  positions(key = null) {
    if (key === null) return [...this.#names.keys()];
    return (typeof key === "string" ? [key] : toList(key)).map((name) => {
      const position = this.#names.indexOf(str(name));
      if (position < 0) throw new ProjectError(`The query's result has no column ${repr(name)}.`);
      return position;
    });
  }
  /** Each row's position, with its values in the named columns. */
  keyed(key = null) {
    const positions = this.positions(key);
    return this.#rows.map(({ items }, row) => ({ row, values: positions.map((position) => items[position] ?? null) }));
  }
  /** The positions of the rows that have each value, in the order in which the values first appear. */
  groups(key = null) {
    const indexes = new Dict();
    const groups = [];
    for (const { row, values } of this.keyed(key)) {
      const value = typeof key === "string" ? values[0] ?? null : new Tuple(values);
      if (!indexes.has(value)) indexes.set(value, groups.push([value, []]) - 1);
      groups[Number(indexes.get(value))]?.[1].push(row);
    }
    return groups;
  }
  part(rows = [...this.#rows.keys()], columns = this.positions()) {
    const { result } = this;
    return new _Table(
      {
        columns: columns.flatMap((position) => result.columns[position] ?? []),
        rows: rows.map((row) => columns.map((position) => result.rows[row]?.[position] ?? null))
      },
      this.log
    );
  }
  repr() {
    return `<Table of ${this.#rows.length} rows>`;
  }
};
var tableMethods = new Methods().add(
  ["print_table", "print_csv", "print_json", "print_html", "print_bars", "print_structure"],
  ["*args", "**options"],
  ({ result, log }) => {
    const names = result.columns.map(({ name }) => name).join(", ");
    log?.(`A template printed ${result.rows.length} row(s) of ${names}. Their values are not shown.`);
    return null;
  }
).add("select", ["key"], (table, key) => table.part(void 0, table.positions(key))).add("exclude", ["key"], (table, key) => {
  const left = table.positions(key);
  return table.part(
    void 0,
    table.positions().filter((position) => !left.includes(position))
  );
}).add(
  "limit",
  ["start_or_stop?: int", "stop?: int"],
  (table, first, stop) => table.part([...table.items.keys()].slice(...stop === void 0 ? [0, first] : [first, stop]))
).add("order_by", ["key", "reverse?: bool"], (table, key, reverse) => {
  const sorted = table.keyed(key).sort((left, right) => {
    const at = left.values.findIndex((value, index) => !equals(value, right.values[index] ?? null));
    return nullsLast(left.values[at] ?? null, right.values[at] ?? null) * (reverse ? -1 : 1);
  });
  return table.part(sorted.map(({ row }) => row));
}).add("distinct", ["key?"], (table, key) => table.part(table.groups(key).flatMap(([, rows]) => rows.slice(0, 1)))).add("group_by", ["key: str"], (table, key) => {
  const groups = table.groups(key);
  return new Sequence(
    groups.map(([, rows]) => table.part(rows)),
    groups.map(([value]) => value)
  );
}).add("rename", ["column_names"], ({ result, log }, names) => {
  const columns = result.columns.map(({ name, typeOid }, index) => ({
    name: str((names instanceof Dict ? names.get(name) : toList(names)[index]) ?? name),
    typeOid
  }));
  return new Table({ ...result, columns }, log);
});
function distinctNames(names) {
  const counts = /* @__PURE__ */ new Map();
  return names.map((name) => {
    const count2 = (counts.get(name) ?? 0) + 1;
    counts.set(name, count2);
    return count2 === 1 ? name : `${name}_${count2}`;
  });
}
function readJson(text2) {
  const value = fromJson(text2) ?? null;
  return Array.isArray(value) || value instanceof Dict ? toJson(value) : value;
}
function readArray(text2, elementsAreText) {
  const json = text2.replace(/[{}]|"((?:[^"\\]|\\.)*)"|[^{},]+/gs, (token, quoted) => {
    if (token === "{" || token === "}") return token === "{" ? "[" : "]";
    if (token === "NULL") return "null";
    return elementsAreText ? JSON.stringify(quoted?.replace(/\\(.)/gs, "$1") ?? token) : token;
  });
  return readJson(json) ?? text2;
}
var typeReaders = [
  [[16], (text2) => text2 === "t"],
  [[20, 21, 23, 26], BigInt],
  [[700, 701], (text2) => Decimal.parse(repr(Number(text2))) ?? Number(text2)],
  [[1700], (text2) => Decimal.parse(text2) ?? Number(text2)],
  [[1082, 1114, 1184], (text2) => DateTime.parse(text2) ?? text2],
  [[114, 3802], readJson],
  [[1005, 1007, 1016], (text2) => readArray(text2, false)],
  [[1003, 1009, 1014, 1015], (text2) => readArray(text2, true)]
];
var readers = new Map(typeReaders.flatMap(([oids, read]) => oids.map((oid) => [oid, read])));
function readCell(text2, typeOid) {
  const read = readers.get(typeOid);
  return read ? read(text2) : text2;
}

// src/context/builtins/statements.ts
var noResult = "run_query() gives no result while the project is parsed. Use the result inside {% if execute %}.";
var emptyTable = new Table({ columns: [], rows: [] });
var countedCommands = /* @__PURE__ */ new Set(["SELECT", "INSERT", "UPDATE", "DELETE", "MERGE", "COPY"]);
var Response = class extends Namespace {
  #message;
  constructor(command, rowCount) {
    const counted = countedCommands.has(command);
    const message = counted ? `${command === "INSERT" ? "INSERT 0" : command} ${rowCount}` : command;
    const fields = Dict.of({ _message: message, code: command, rows_affected: counted ? BigInt(rowCount) : -1n });
    super("AdapterResponse", (name) => fields.get(name));
    this.#message = message;
  }
  str() {
    return this.#message;
  }
};
function givesNoValues(sql) {
  if (/^\s*select\s+count\s*\([^()]*\)(\s+(as\s+)?\w+)?\s+from\b/i.test(sql) && !/\bunion\b/i.test(sql)) return true;
  const read = Array.from(sql.matchAll(/\b(?:from|join)\s+([^\s;]+)(\s*(?:\w+\s*)?,)?/gi));
  const isCatalog = /^("?\w+"?\.)?(information_schema\.|pg_catalog\.)|^pg_/i;
  return read.length > 0 && read.every(([, name = "", more]) => isCatalog.test(name) && !more && !/pg_stat/i.test(name));
}
function* execute(rendering, sql, fetch) {
  const result = yield* rendering.query((database) => database.run(rendering.trackRowText(sql)));
  if (!result) return ["", emptyTable];
  if (fetch && result.rows.length > 0 && !givesNoValues(sql)) {
    rendering.hasReadRows = true;
    for (const row of result.rows) rendering.trackRowText(row.join(" ").replace(/-(\d\d) (\d\d):/g, "-$1 $1T$2 $2:"));
  }
  return [
    new Response(result.command, result.rowCount),
    fetch ? new Table(result, rendering.environment.log) : emptyTable
  ];
}
function storeResult(rendering, name, response, table) {
  const data = table instanceof Table ? table.matrix() : [];
  rendering.results.set(name, Dict.of({ response, data, table }));
  return "";
}
var resultFunctions = new Methods().add("load_result", ["name: str"], ({ results }, name) => results.get(name) ?? null).add(
  "store_raw_result",
  ["name: str", "message?", "code?", "rows_affected?", "agate_table?"],
  (rendering, name, message = "", code = null, rows = null, table = null) => storeResult(rendering, name, Dict.of({ _message: message, code, rows_affected: rows }), table ?? emptyTable)
).add(
  "store_result",
  ["name: str", "response", "agate_table?"],
  (rendering, name, response, table = null) => storeResult(rendering, name, response, table ?? emptyTable)
);
function addStatementMacros(macros2) {
  macros2.add(
    "statement",
    ["name?: str", "fetch_result?: bool", "auto_begin?", "language?: str", "caller"],
    function* (rendering, name, fetch = false, _autoBegin, language = "sql", caller) {
      if (!rendering.phase.scope) return "";
      if (language !== "sql") throw new ProjectError(`slim-ci does not support statements in '${language}'.`);
      const [response, table] = yield* execute(rendering, str(yield* call(caller)), fetch);
      return name === void 0 ? "" : storeResult(rendering, name, response, table);
    }
  );
  macros2.add("run_query", ["sql"], function* (rendering, sql) {
    const name = "run_query_statement";
    const caller = defineFunction("caller", [], () => str(sql));
    const options = new Map(Object.entries({ fetch_result: true, auto_begin: false, caller }));
    yield* rendering.call("statement", [name], options);
    return rendering.results.get(name)?.get("table") ?? new Undefined(noResult);
  });
}

// src/context/builtins/adapter.ts
function pathOf(relation) {
  return asRelation(relation).shape.path;
}
function stored({ environment }, part, name) {
  return environment.quoting[part] === false ? name.toLowerCase() : name;
}
function checkDatabase({ target }, database) {
  if (database === null || database.replaceAll('"', "").toLowerCase() === String(target.database).toLowerCase()) return;
  throw new ProjectError(`Postgres cannot read the database '${database}' from '${target.database}'.`, {
    hint: "Pass target.database."
  });
}
function* findRelation(rendering, relation) {
  if (!rendering.phase.scope) return null;
  const { database, schema, identifier } = pathOf(relation);
  if (schema === null || identifier === null) return null;
  checkDatabase(rendering, database);
  const name = { schema: stored(rendering, "schema", schema), name: stored(rendering, "identifier", identifier) };
  const type = yield* rendering.query(async (catalog) => {
    if (name.schema !== "pg_temp") return catalog.kindOf(name);
    return (await catalog.columnsOf(name)).length > 0 ? "table" : void 0;
  });
  return type ? new Relation({ path: { database, schema: name.schema, identifier: name.name }, type }) : null;
}
function* columnsOf(rendering, relation) {
  if (!rendering.phase.scope) return [];
  const { schema, identifier } = pathOf(relation);
  if (identifier === null) return [];
  const columns = yield* rendering.query(
    (catalog) => catalog.columnsOf({ schema: schema ?? "pg_temp", name: identifier })
  );
  const described = [];
  for (const { name, type } of columns ?? [])
    described.push(Column.fromCatalog(name, yield* reportedType(rendering, type)));
  return described;
}
var plainType = /^(?:(?:small|big)int|integer|real|double precision|boolean|text|date|uuid|jsonb?)$|^(?:numeric|character|time|timestamp)(?:$|[ (])|\[\]$/;
function* reportedType(rendering, type) {
  if (plainType.test(type)) return type;
  const sql = `select base.typnamespace = 'pg_catalog'::regnamespace or base.typcategory = 'A',
      case when own.typtype = 'd' then format_type(base.oid, own.typtypmod) end
    from pg_type own join pg_type base on base.oid = coalesce(nullif(own.typbasetype, 0), own.oid)
    where format_type(own.oid, null) = E'${type.replace(/\([^()"]*\)$/, "").replace(/['\\]/g, "$&$&")}'`;
  const [builtIn, base] = (yield* rendering.query((database) => database.run(sql)))?.rows[0] ?? [];
  return builtIn === "f" ? "USER-DEFINED" : base ?? type;
}
function* columnList(rendering, relation) {
  if (!rendering.phase.scope) return [];
  const columns = yield* rendering.call("get_columns_in_relation", [relation]);
  return toList(columns).filter((column) => column instanceof Column);
}
function* relationsIn(rendering, database, schema) {
  const found = yield* rendering.query((catalog) => catalog.relationsIn(schema ?? ""));
  return (found ?? []).map(
    ({ name, kind }) => new Relation({ path: { database, schema, identifier: name }, type: kind })
  );
}
function* columnsOfQuery(rendering, sql) {
  const result = yield* rendering.query((database) => database.run(sql));
  return result?.columns.map(({ name, typeOid }) => Column.fromDriver(name, typeOid)) ?? [];
}
function withoutRows(sql) {
  return `select * from (
${str(sql)}
) q limit 0`;
}
var schemasQuery = "select nspname from pg_namespace";
var methods6 = new Methods().add("type", [], () => "postgres").add("quote", ["identifier"], (_, name) => quoteName(str(name))).add(
  "dispatch",
  ["macro_name: str", "macro_namespace?: str"],
  (rendering, name, namespace) => rendering.dispatch(name, namespace)
).add("execute", ["sql: str", "auto_begin?", "fetch?: bool"], function* (rendering, sql, _, fetch = false) {
  return new Tuple(yield* execute(rendering, sql, fetch));
}).add(
  "get_relation",
  ["database", "schema", "identifier"],
  (rendering, database, schema, identifier) => findRelation(rendering, new Relation({ path: relationPath(database, schema, identifier) }))
).add(
  "get_columns_in_relation",
  ["relation"],
  (rendering, relation) => rendering.phase.scope ? rendering.call("get_columns_in_relation", [relation]) : []
).add("get_column_schema_from_query", ["sql: str"], columnsOfQuery).add(
  "convert_type",
  ["agate_table", "col_idx: int"],
  (_, table, index) => table instanceof Table ? table.sqlType(index) : null
).add("get_incremental_strategy_macro", ["model_context", "strategy: str"], (rendering, _, strategy) => {
  const name = `get_incremental_${strategy.replaceAll("+", "_")}_sql`;
  const macro = rendering.lookUp(name);
  if (macro !== void 0) return macro;
  throw new ProjectError(`There is no incremental strategy '${strategy}'.`, {
    hint: `Check the spelling, or define the macro ${name}.`
  });
}).add("standardize_grants_dict", ["grants_table"], (_, table) => {
  const grants = new Dict();
  for (const row of toList(table)) {
    const [privilege = null, grantee = null] = ["privilege_type", "grantee"].map((name) => getAttribute(row, name));
    grants.set(privilege, [...toList(grants.get(privilege) ?? []), grantee]);
  }
  return grants;
}).add("get_missing_columns", ["from_relation", "to_relation"], function* (rendering, from, to) {
  const present = new Set((yield* columnList(rendering, to)).map(({ name }) => name));
  return (yield* columnList(rendering, from)).filter(({ name }) => !present.has(name));
}).add("expand_target_column_types", ["from_relation", "to_relation"], function* (rendering, from, to) {
  const wanted = new Map((yield* columnList(rendering, from)).map((column) => [column.name, column]));
  for (const column of yield* columnList(rendering, to)) {
    const wider = wanted.get(column.name);
    if (!wider || !column.canExpandTo(wider)) continue;
    yield* rendering.call("alter_column_type", [to, column.name, wider.dataType()]);
  }
  return null;
}).add(
  "list_relations",
  ["database?: str", "schema: str"],
  (rendering, database, schema) => relationsIn(rendering, database ?? null, stored(rendering, "schema", schema))
).add(
  "list_relations_without_caching",
  ["schema_relation"],
  (rendering, relation) => relationsIn(rendering, pathOf(relation).database, pathOf(relation).schema)
).add("list_schemas", ["database"], function* (rendering) {
  return (yield* rendering.query((database) => database.run(schemasQuery)))?.rows.flat() ?? [];
}).add("add_query", ["sql: str", "auto_begin?"], function* (rendering, sql) {
  yield* execute(rendering, sql, false);
  return new Tuple([null, null]);
}).add("verify_database", ["database: str"], (rendering, database) => {
  checkDatabase(rendering, database);
  return "";
}).add(
  "quote_as_configured",
  ["identifier: str", "quote_key: str"],
  ({ environment }, name, key) => (key === "database" || key === "schema" || key === "identifier") && environment.quoting[key] !== false ? quoteName(name) : name
).add(
  "quote_seed_column",
  ["column: str", "quote_config"],
  (_, name, quoted) => quoted === false ? name : quoteName(name)
).add("date_function", [], () => "now()").add("valid_incremental_strategies", [], () => ["append", "delete+insert", "merge", "microbatch"]).add(["commit", "commit_if_has_connection", "cache_added", "cache_dropped", "cache_renamed"], ["*args"], () => "").add("check_schema_exists", ["database", "schema: str"], function* (rendering, _, schema) {
  return (yield* rendering.query((catalog) => catalog.schemaExists(schema))) ?? false;
});
for (const name of ["create_schema", "drop_schema", "drop_relation", "truncate_relation", "rename_relation"]) {
  methods6.add(name, ["*args", "**named"], function* (rendering, args, named) {
    if (rendering.phase.scope) yield* rendering.call(name, args, toKwargs(named));
    return null;
  });
}
function apiObject({ environment }) {
  const classes = Dict.of({ Relation: relationClass(environment.quoting), Column: columnClass });
  return Namespace.partial("api", (name) => classes.get(name));
}
function adapterObject(rendering) {
  return rendering.partial("adapter", otherAdapterMembers, (name) => {
    if (name === "config") return runtimeConfig(rendering);
    return name === "Relation" || name === "Column" ? apiObject(rendering).attribute(name) : methods6.bind(rendering, name);
  });
}
function addAdapterMacros(macros2) {
  macros2.add(["load_relation", "load_cached_relation"], ["relation"], findRelation);
  macros2.addDispatched("get_columns_in_relation", ["relation"], columnsOf);
  macros2.addDispatched("list_schemas", ["database"], function* (rendering) {
    return (yield* execute(rendering, schemasQuery, true))[1];
  });
  macros2.addDispatched("get_columns_in_query", ["select_sql"], function* (rendering, sql) {
    return (yield* columnsOfQuery(rendering, withoutRows(sql))).map(({ name }) => name);
  });
  macros2.add(
    "get_column_schema_from_query",
    ["select_sql", "select_sql_header?: str"],
    (rendering, sql, header = "") => columnsOfQuery(rendering, `${header}
${withoutRows(sql)}`)
  );
  macros2.addDispatched("list_relations_without_caching", ["schema_relation"], function* (rendering, schemaRelation) {
    const { database, schema } = pathOf(schemaRelation);
    const found = yield* rendering.query((catalog) => catalog.relationsIn(schema ?? ""));
    return new Table({
      columns: ["database", "name", "schema", "type"].map((name) => ({ name, typeOid: 0 })),
      rows: (found ?? []).map(({ name, kind }) => [database, name, schema, kind])
    });
  });
}

// src/context/builtins/build-sql.ts
var [targetAlias, sourceAlias] = ["dbt_internal_dest", "dbt_internal_source"];
var mergeParameters = ["target", "source", "unique_key", "dest_columns", "incremental_predicates?"];
var mergeKeys = ["target_relation", "temp_relation", "unique_key", "dest_columns", "incremental_predicates"];
var strategies = [
  ["append", "get_insert_into_sql", ["target_relation", "temp_relation", "dest_columns"]],
  ["delete_insert", "get_delete_insert_merge_sql", mergeKeys],
  ["merge", "get_merge_sql", mergeKeys],
  ["microbatch", "get_merge_sql", mergeKeys]
];
function texts(value = null) {
  if (!truthy(value)) return [];
  return typeof value === "string" ? [value] : toList(value).map(str);
}
function namesOf(columns) {
  return toList(columns).map((column) => str(getAttribute(column, "name") ?? null));
}
function insert(target, source, columns) {
  const list = namesOf(columns).map(quoteName).join(", ");
  return `insert into ${str(target)} (${list}) select ${list} from ${str(source)}`;
}
function field(options, key) {
  return (options instanceof Dict ? options.get(key) : void 0) ?? null;
}
function createTable(rendering, temporary, relation, sql) {
  if (!truthy(temporary) && truthy(field(rendering.setting("contract"), "enforced"))) {
    throw new ProjectError("slim-ci does not support calling dbt's create_table_as for a model with a contract.");
  }
  const kind = truthy(temporary) ? "temporary " : truthy(rendering.setting("unlogged")) ? "unlogged " : "";
  return `create ${kind}table ${str(relation)} as (
${str(sql)}
);`;
}
function versionId(parts) {
  return `md5(array_to_string(array[${parts.map((part) => `(${part})::varchar`).join(", ")}], '|', ''))`;
}
function addBuildSql(macros2) {
  macros2.addDispatched("create_table_as", ["temporary", "relation", "compiled_code", "language?"], createTable);
  macros2.addDispatched(
    "get_create_table_as_sql",
    ["temporary", "relation", "sql"],
    (rendering, ...args) => rendering.call("create_table_as", args)
  );
  macros2.addDispatched("create_view_as", ["relation", "sql"], (_, relation, sql) => {
    return `create view ${str(relation)} as (
${str(sql)}
);`;
  });
  macros2.addDispatched(
    "get_create_view_as_sql",
    ["relation", "sql"],
    (rendering, ...args) => rendering.call("create_view_as", args)
  );
  macros2.addDispatched(
    "get_create_materialized_view_as_sql",
    ["relation", "sql"],
    (_, relation, sql) => `create materialized view ${str(relation)} as (
${str(sql)}
);`
  );
  macros2.addDispatched(
    "refresh_materialized_view",
    ["relation"],
    (_, relation) => `refresh materialized view ${str(relation)}`
  );
  macros2.addDispatched("snapshot_hash_arguments", ["args"], (_, parts) => versionId(texts(parts)));
  macros2.addDispatched(
    "get_test_sql",
    ["main_sql", "fail_calc", "warn_if", "error_if", "limit"],
    (_, sql, count2, warnIf, errorIf, limit) => `select ${str(count2)} as failures, ${str(count2)} ${str(warnIf)} as should_warn,
       ${str(count2)} ${str(errorIf)} as should_error
       from (
${str(sql)}
${limit === null ? "" : `limit ${str(limit)}`}) dbt_internal_test`
  );
  macros2.add("get_quoted_csv", ["column_names"], (_, names) => texts(names).map(quoteName).join(", "));
  macros2.add(
    "get_insert_into_sql",
    ["target_relation", "temp_relation", "dest_columns"],
    (_, ...args) => insert(...args)
  );
  macros2.addDispatched(
    "get_delete_insert_merge_sql",
    mergeParameters,
    (_, target, source, uniqueKey, columns, predicates) => {
      const key = texts(uniqueKey).join(", ");
      if (key === "") return insert(target, source, columns);
      const conditions = [`(${key}) in (select ${key} from ${str(source)} as ${sourceAlias})`, ...texts(predicates)];
      return `delete from ${str(target)} as ${targetAlias} where ${conditions.join("\nand ")};
      ${insert(target, source, columns)}`;
    }
  );
  macros2.addDispatched(
    "get_merge_sql",
    mergeParameters,
    (rendering, target, source, uniqueKey, columns, predicates) => {
      const keys = texts(uniqueKey).map((key) => `${sourceAlias}.${key} = ${targetAlias}.${key}`);
      if (keys.length === 0) return insert(target, source, columns);
      const names = namesOf(columns);
      const chosen = texts(rendering.setting("merge_update_columns"));
      const excluded = texts(rendering.setting("merge_exclude_columns")).map((name) => name.toLowerCase());
      const others = names.filter((name) => !excluded.includes(name.toLowerCase())).map(quoteName);
      const updates = (chosen.length > 0 ? chosen : others).map((name) => `${name} = ${sourceAlias}.${name}`);
      const list = names.map(quoteName).join(", ");
      return `merge into ${str(target)} as ${targetAlias} using ${str(source)} as ${sourceAlias}
      on (${[...texts(predicates), ...keys].join(") and (")})
      when matched then update set ${updates.join(", ")}
      when not matched then insert (${list}) values (${list})`;
    }
  );
  for (const [strategy, macro, keys] of strategies) {
    macros2.addDispatched(`get_incremental_${strategy}_sql`, ["arg_dict"], (rendering, options) => {
      const args = keys.map((key) => field(options, key));
      return rendering.call(macro, args);
    });
  }
  macros2.addDispatched("get_incremental_default_sql", ["arg_dict"], (rendering, options) => {
    const strategy = truthy(field(options, "unique_key")) ? "delete_insert" : "append";
    return rendering.call(`get_incremental_${strategy}_sql`, [options]);
  });
}

// src/context/builtins/config.ts
function configure(rendering, values) {
  const { phase } = rendering;
  if (phase.scope) return "";
  const plain = toExact(values);
  if (!isJsonObject(plain)) throw new ProjectError("config() takes named arguments, or one dict.");
  phase.configure?.(plain);
  return "";
}
function lookUp(rendering, from, name, fallback) {
  const { node, scope } = rendering.phase;
  if (!scope || !node) return "";
  const values = from === "meta" ? node.config.meta : node.config;
  if (isJsonObject(values) && Object.hasOwn(values, name)) return fromPlain(values[name]);
  if (fallback !== void 0) return fallback;
  throw new ProjectError(`The required ${from} '${name}' is not set.`, { hint: `Set it for ${node.name}.` });
}
function persistsDocs({ phase }, what) {
  const persist = phase.scope && phase.node?.config.persist_docs;
  return isJsonObject(persist) && Boolean(persist[what]);
}
var methods7 = new Methods().add(
  "get",
  ["name: str", "default?", "validator?"],
  (self, name, fallback = null) => lookUp(self, "config", name, fallback)
).add(
  "meta_get",
  ["name: str", "default?", "validator?"],
  (self, name, fallback = null) => lookUp(self, "meta", name, fallback)
).add("require", ["name: str", "validator?"], (self, name) => lookUp(self, "config", name, void 0)).add("meta_require", ["name: str", "validator?"], (self, name) => lookUp(self, "meta", name, void 0)).add("set", ["name: str", "value"], (self, name, value) => configure(self, new Dict([[name, value]]))).add("persist_relation_docs", [], (self) => persistsDocs(self, "relation")).add("persist_column_docs", [], (self) => persistsDocs(self, "columns"));
function configObject(rendering) {
  return new Namespace(
    "config",
    (name) => name === "model" ? rendering.nodeObject : methods7.bind(rendering, name)
  ).calling(
    new HostFunction("config", (args, kwargs) => {
      if (args.length === 0) return configure(rendering, kwargs.size > 0 ? new Dict(kwargs) : null);
      return configure(rendering, args.length === 1 && kwargs.size === 0 ? args[0] ?? null : null);
    })
  );
}
function hook(sql, transaction) {
  return `
    
    ${toJson(Dict.of({ sql, transaction }))}

`;
}
function addConfigMacros(macros2) {
  macros2.add("is_incremental", [], ({ phase }) => phase.scope?.incremental ?? false).add("should_full_refresh", [], ({ phase }) => phase.scope?.fullRefresh ?? false).add(
    "should_store_failures",
    [],
    (rendering) => truthy(rendering.setting("store_failures") ?? rendering.environment.invocation.storeFailures ?? false)
  ).add(["before_begin", "after_commit"], ["sql"], (_, sql) => hook(sql, false)).add("in_transaction", ["sql"], (_, sql) => hook(sql, true)).add("set_sql_header", ["config", "caller"], function* (rendering, _, caller) {
    return configure(rendering, Dict.of({ sql_header: yield* call(caller) }));
  });
}

// src/context/builtins/ddl.ts
function* run(rendering, statement) {
  if (rendering.phase.scope) yield* execute(rendering, statement(), false);
  return "";
}
function schemaOf(relation) {
  return renderRelation({ ...asRelation(relation).shape, include: { database: false, identifier: false } });
}
function dropStatement(relation) {
  const { type } = asRelation(relation).shape;
  if (type) return `drop ${type.replace("_", " ")} if exists ${nameOf(relation)} cascade`;
  throw new ProjectError(`${nameOf(relation)} cannot be dropped, since its type is not known.`, {
    hint: "Find it with adapter.get_relation(), or say what it is with .incorporate(type='table')."
  });
}
function columnList2(columns) {
  return toList(columns ?? []).filter((column) => column instanceof Column);
}
function suffixed({ shape: { path } }, suffix) {
  return { ...path, identifier: (path.identifier ?? "").slice(0, 63 - suffix.length) + suffix };
}
function addDdlMacros(macros2) {
  macros2.addDispatched(
    "create_schema",
    ["relation"],
    (rendering, relation) => run(rendering, () => `create schema if not exists ${schemaOf(relation)}`)
  );
  macros2.addDispatched(
    "drop_schema",
    ["relation"],
    (rendering, relation) => run(rendering, () => `drop schema if exists ${schemaOf(relation)} cascade`)
  );
  macros2.addDispatched(
    "drop_schema_named",
    ["schema_name: str"],
    (rendering, name) => run(rendering, () => `drop schema if exists ${quoteName(name)} cascade`)
  );
  macros2.addDispatched(
    "drop_relation",
    ["relation"],
    (rendering, relation) => run(rendering, () => dropStatement(relation))
  );
  macros2.add(
    "drop_relation_if_exists",
    ["relation"],
    (rendering, relation) => relation === null ? "" : rendering.call("drop_relation", [relation])
  );
  macros2.addDispatched(
    "truncate_relation",
    ["relation"],
    (rendering, relation) => run(rendering, () => `truncate table ${nameOf(relation)}`)
  );
  macros2.addDispatched(
    "rename_relation",
    ["from_relation", "to_relation"],
    (rendering, from, to) => run(rendering, () => {
      const name = renderRelation({ ...asRelation(to).shape, include: { database: false, schema: false } });
      return `alter table ${nameOf(from)} rename to ${name}`;
    })
  );
  macros2.addDispatched(
    "alter_column_type",
    ["relation", "column_name: str", "new_column_type: str"],
    (rendering, relation, name, type) => run(rendering, () => `alter table ${nameOf(relation)} alter column ${quoteName(name)} type ${type}`)
  );
  macros2.addDispatched(
    "alter_relation_add_remove_columns",
    ["relation", "add_columns?", "remove_columns?"],
    (rendering, relation, added, removed) => {
      const changes = [
        ...columnList2(added).map((column) => `add column ${quoteName(column.name)} ${column.dataType()}`),
        ...columnList2(removed).map((column) => `drop column ${quoteName(column.name)}`)
      ];
      return changes.length === 0 ? "" : run(rendering, () => `alter table ${nameOf(relation)} ${changes.join(", ")}`);
    },
    [null, null, null]
  );
  let temporaries = 0;
  macros2.addDispatched(
    "make_temp_relation",
    ["base_relation", "suffix?: str"],
    (_, base, suffix = "__dbt_tmp") => {
      const relation = asRelation(base);
      const path = { ...suffixed(relation, `${suffix}${++temporaries}`), database: null, schema: null };
      return relation.with({ path, filter: void 0 });
    },
    [null, "__dbt_tmp"]
  );
  macros2.addDispatched(
    "make_intermediate_relation",
    ["base_relation", "suffix?: str"],
    (_, base, suffix = "__dbt_tmp") => asRelation(base).with({ path: suffixed(asRelation(base), suffix) }),
    [null, "__dbt_tmp"]
  );
  macros2.addDispatched(
    "make_backup_relation",
    ["base_relation", "backup_relation_type", "suffix?: str"],
    (_, base, type, suffix = "__dbt_backup") => {
      const relation = asRelation(base);
      return relation.with({ path: suffixed(relation, suffix), type: type === null ? void 0 : str(type) });
    },
    [null, null, "__dbt_backup"]
  );
  macros2.addDispatched("get_drop_sql", ["relation"], (_, relation) => dropStatement(relation));
  macros2.addDispatched(
    "get_rename_sql",
    ["relation", "new_name"],
    (_, relation, name) => `alter table ${nameOf(relation)} rename to ${str(name)}`
  );
  macros2.add(
    "incremental_validate_on_schema_change",
    ["on_schema_change", "default?"],
    (_, policy, otherwise = "ignore") => ["sync_all_columns", "append_new_columns", "fail", "ignore"].includes(str(policy)) ? policy : otherwise
  );
  macros2.add(
    "process_schema_changes",
    ["on_schema_change: str", "source_relation", "target_relation"],
    function* (rendering, policy, source, target) {
      if (policy === "ignore") return new Dict();
      const wanted = columnList2(yield* rendering.call("get_columns_in_relation", [source]));
      const present = columnList2(yield* rendering.call("get_columns_in_relation", [target]));
      const among = (columns, { name }) => columns.find((each) => each.name === name);
      const added = wanted.filter((column) => !among(present, column));
      const removed = present.filter((column) => !among(wanted, column));
      const retyped = wanted.filter((column) => {
        const old = among(present, column);
        return old && old.dataType() !== column.dataType() && !column.canExpandTo(old);
      });
      const names = [...added, ...removed, ...retyped].map(({ name }) => name);
      if (policy === "fail" && names.length > 0)
        throw new ProjectError(
          `on_schema_change is 'fail', and these columns differ from the table's: ${names.join(", ")}.`
        );
      const syncs = policy === "sync_all_columns";
      yield* rendering.call("alter_relation_add_remove_columns", [target, added, syncs ? removed : null]);
      for (const column of syncs ? retyped : [])
        yield* rendering.call("alter_column_type", [target, column.name, column.dataType()]);
      return wanted;
    }
  );
  macros2.addDispatched(
    "get_or_create_relation",
    ["database", "schema", "identifier", "type"],
    function* (rendering, database, schema, identifier, type) {
      const path = relationPath(database, schema, identifier);
      const wanted = new Relation({ path, type: str(type), quote: rendering.environment.quoting });
      const found = yield* rendering.call("load_relation", [wanted]);
      return new Tuple([found !== null, found ?? wanted]);
    }
  );
  macros2.add("get_seed_column_quoted_csv", ["model", "column_names"], (_, model, names) => {
    const quoted = field(field(model, "config"), "quote_columns") !== false;
    return toList(names).map((name) => quoted ? quoteName(str(name)) : str(name)).join(", ");
  });
}

// src/context/builtins/generic-tests.ts
function addGenericTests(macros2) {
  macros2.addDispatched("get_where_subquery", ["relation"], (rendering, relation) => {
    const condition = rendering.setting("where");
    return truthy(condition) ? `(select * from ${str(relation)} where ${str(condition)}
) dbt_subquery` : relation;
  });
  macros2.addDispatched("test_not_null", ["model", "column_name"], function* (rendering, model, column) {
    const wholeRows = truthy(yield* rendering.call("should_store_failures"));
    return `select ${wholeRows ? "*" : str(column)}
from ${str(model)}
where ${str(column)} is null`;
  });
  macros2.addDispatched(
    "test_unique",
    ["model", "column_name"],
    (_, model, column) => [
      `select ${str(column)} as unique_field, count(*) as n_records`,
      `from ${str(model)}`,
      `where ${str(column)} is not null`,
      "group by 1",
      "having count(*) > 1"
    ].join("\n")
  );
  macros2.addDispatched(
    "test_accepted_values",
    ["model", "column_name", "values", "quote?"],
    (_, model, column, values, quote = true) => {
      const accepted = toList(values).map((value) => truthy(quote) ? quoteValue(str(value)) : str(value));
      return [
        `select ${str(column)} as value_field, count(*) as n_records`,
        `from ${str(model)}`,
        `where (${str(column)}) not in (${accepted.join(", ")})`,
        "group by 1"
      ].join("\n");
    }
  );
  macros2.addDispatched(
    "test_relationships",
    ["model", "column_name", "to", "field"],
    (_, model, column, to, field3) => [
      "select child.from_field",
      `from (select ${str(column)} as from_field from ${str(model)}) child`,
      "where child.from_field is not null and not exists (",
      `  select from (select ${str(field3)} as to_field from ${str(to)}) parent`,
      "  where parent.to_field = child.from_field",
      ")"
    ].join("\n")
  );
}
function quoteValue(text2) {
  return `'${text2.replace(/''?/g, "''")}'`;
}

// src/context/builtins/grants-indexes-comments.ts
import { randomUUID } from "node:crypto";

// src/context/builtins/materializations.ts
var delegates = /* @__PURE__ */ new WeakMap();
function* runTest(rendering) {
  const setting = (name, otherwise) => rendering.setting(name) ?? otherwise;
  const conditions = [setting("fail_calc", "count(*)"), setting("warn_if", "!= 0"), setting("error_if", "!= 0")];
  const sql = yield* rendering.call("get_test_sql", [rendering.require("sql"), ...conditions, null]);
  const options = { fetch_result: true, caller: defineFunction("caller", [], () => sql) };
  yield* rendering.call("statement", ["main"], new Map(Object.entries(options)));
  return Dict.of({ relations: [] });
}
function addMaterializations(macros2) {
  macros2.add("materialization_test_default", [], runTest);
  macros2.add("materialization_unit_default", [], () => {
    throw new ProjectError("slim-ci does not support calling dbt's materialization of unit tests.");
  });
  for (const name of ["view", "table", "incremental", "materialized_view", "seed", "snapshot"]) {
    macros2.add(`materialization_${name}_default`, [], function* (rendering) {
      const delegate = delegates.get(rendering);
      if (!delegate) throw new ProjectError(`Only a materialization can call materialization_${name}_default.`);
      const sql = str(rendering.require("sql"));
      yield* rendering.query(() => delegate.builtIn(name, sql));
      return Dict.of({ relations: [rendering.self ?? null] });
    });
  }
  macros2.add(
    "noop_statement",
    ["name?: str", "message?", "code?", "rows_affected?", "res?", "caller"],
    function* (rendering, name, message = null, code = null, rows = null, result = null, caller) {
      yield* call(caller);
      if (name !== void 0) yield* rendering.call("store_raw_result", [name, message, code, rows, result]);
      return "";
    }
  );
  macros2.add("run_hooks", ["hooks", "inside_transaction?"], function* (rendering, hooks, inside = true) {
    for (const hook2 of toList(hooks)) {
      if (!(hook2 instanceof Dict) || truthy(hook2.get("transaction") ?? true) !== truthy(inside)) continue;
      const sql = str(yield* rendering.call("render", [hook2.get("sql") ?? ""]));
      if (sql.trim() !== "") yield* execute(rendering, sql, false);
    }
    return "";
  });
}

// src/context/builtins/grants-indexes-comments.ts
function indexSql(table, { columns, unique, type }) {
  if (columns.length === 0)
    throw new ProjectError("An entry of the indexes config has no columns.", { hint: "Write it as {columns: [id]}." });
  const name = quoteName(randomUUID().replaceAll("-", ""));
  return `create ${unique ? "unique " : ""}index ${name} on ${table}${type ? ` using ${type}` : ""} (${columns.join(", ")})`;
}
var field2 = (from, name) => (from instanceof Dict ? from.get(name) : getAttribute(from, name)) ?? null;
var entriesOf = (value) => value instanceof Dict ? [...value.entries()] : [];
var text = (value) => `E'${str(value).replace(/['\\]/g, "$&$&")}'`;
var oidOf = (relation) => `to_regclass(${text(nameOf(relation))})`;
function* runMacro(rendering, name, args) {
  const sql = str(yield* rendering.call(name, [...args]));
  if (sql.trim() !== "") yield* execute(rendering, sql, false);
  return "";
}
function isLeftToEngine(rendering, what, relation) {
  const { self } = rendering;
  const wanted = self && nameOf(self) === nameOf(relation) ? delegates.get(rendering)?.wanted : void 0;
  return wanted?.add(what) !== void 0;
}
function addGrants(macros2) {
  const privilege = ["relation", "privilege", "grantees"];
  macros2.addDispatched(
    "get_grant_sql",
    privilege,
    (_, relation, name, to) => `grant ${str(name)} on ${nameOf(relation)} to ${texts(to).join(", ")}`
  );
  macros2.addDispatched(
    "get_revoke_sql",
    privilege,
    (_, relation, name, from) => `revoke ${str(name)} on ${nameOf(relation)} from ${texts(from).join(", ")}`
  );
  macros2.addDispatched("copy_grants", [], () => false);
  macros2.addDispatched("support_multiple_grantees_per_dcl_statement", [], () => true);
  macros2.add(
    "should_revoke",
    ["existing_relation", "full_refresh_mode?"],
    (_, existing, isRefresh = true) => truthy(existing) && !truthy(isRefresh)
  );
  macros2.addDispatched(
    "get_show_grant_sql",
    ["relation"],
    (_, relation) => `select pg_get_userbyid(grantee)::text as grantee, privilege_type from pg_class, aclexplode(relacl)
     where oid = ${oidOf(relation)} and grantee not in (0, relowner)`
  );
  macros2.addDispatched(
    "get_dcl_statement_list",
    ["relation", "grant_config", "get_dcl_macro"],
    function* (_, relation, config, macro) {
      const statements = [];
      for (const [name, grantees] of entriesOf(config))
        if (truthy(grantees)) statements.push(yield* call(macro, [relation, name, grantees]));
      return statements;
    }
  );
  macros2.addDispatched("call_dcl_statements", ["dcl_statement_list"], function* (rendering, statements) {
    for (const sql of texts(statements)) yield* execute(rendering, sql, false);
    return "";
  });
  macros2.addDispatched(
    "apply_grants",
    ["relation", "grant_config", "should_revoke?"],
    function* (rendering, relation, config, revokes = true) {
      const isOwnConfig = str(config) === str(rendering.setting("grants"));
      if (!truthy(config) || !rendering.phase.scope || isOwnConfig && isLeftToEngine(rendering, "grants", relation))
        return "";
      const shown = truthy(revokes) ? str(yield* rendering.call("get_show_grant_sql", [relation])) : void 0;
      const held = shown === void 0 ? void 0 : yield* rendering.query((database) => database.run(shown));
      for (const [grantee = "", name = ""] of held?.rows ?? []) {
        const listed = entriesOf(config).flatMap(
          ([key, to]) => str(key).toLowerCase() === name?.toLowerCase() ? texts(to) : []
        );
        if (!listed.some((each) => each.replaceAll('"', "").toLowerCase() === grantee?.toLowerCase()))
          yield* runMacro(rendering, "get_revoke_sql", [relation, name, [quoteName(grantee ?? "")]]);
      }
      for (const [name, to] of entriesOf(config))
        if (truthy(to)) yield* runMacro(rendering, "get_grant_sql", [relation, name, to]);
      return "";
    },
    [null, null, true]
  );
}
function addIndexes(macros2) {
  macros2.addDispatched(
    "get_create_index_sql",
    ["relation", "index_dict"],
    (_, relation, index) => indexSql(nameOf(relation), {
      columns: texts(field2(index, "columns")),
      unique: truthy(field2(index, "unique")),
      type: texts(field2(index, "type"))[0]
    })
  );
  macros2.addDispatched("create_indexes", ["relation"], function* (rendering, relation) {
    for (const index of toList(rendering.setting("indexes") ?? []))
      yield* runMacro(rendering, "get_create_index_sql", [relation, index]);
    return "";
  });
  macros2.addDispatched(
    "get_drop_index_sql",
    ["relation", "index_name: str"],
    (_, relation, name) => `drop index if exists ${quoteName(asRelation(relation).shape.path.schema ?? "pg_temp")}.${quoteName(name)}`
  );
  macros2.addDispatched(
    "get_show_indexes_sql",
    ["relation"],
    (_, relation) => `select relname::text as name, amname::text as method, indisunique as "unique",
       (select string_agg(attname, ',' order by attnum) from pg_attribute where attrelid = indrelid and attnum = any(indkey)) as column_names
     from pg_index join pg_class c on c.oid = indexrelid join pg_am am on am.oid = relam where indrelid = ${oidOf(relation)} order by 1`
  );
}
function addComments(macros2) {
  macros2.add("postgres_escape_comment", ["comment"], (_, comment) => text(comment));
  macros2.addDispatched(
    "alter_relation_comment",
    ["relation", "relation_comment"],
    (_, relation, comment) => `comment on ${(asRelation(relation).shape.type ?? "table").replace("_", " ")} ${nameOf(relation)} is ${text(comment)};`
  );
  macros2.addDispatched("alter_column_comment", ["relation", "column_dict"], function* (rendering, relation, columns) {
    const present = toList(yield* rendering.call("get_columns_in_relation", [relation])).map(
      (column) => str(field2(column, "name"))
    );
    return entriesOf(columns).filter(([name]) => present.includes(str(name))).map(
      ([name, column]) => `comment on column ${nameOf(relation)}.${quoteName(str(name))} is ${text(field2(column, "description") ?? "")};`
    ).join("\n");
  });
  macros2.addDispatched(
    "persist_docs",
    ["relation", "model", "for_relation?", "for_columns?"],
    function* (rendering, relation, model, whole = true, columns = true) {
      const asked = (part) => truthy(field2(rendering.setting("persist_docs"), part));
      if (!rendering.phase.scope || truthy(whole) && truthy(columns) && isLeftToEngine(rendering, "docs", relation))
        return "";
      if (truthy(whole) && asked("relation") && truthy(field2(model, "description")))
        yield* runMacro(rendering, "alter_relation_comment", [relation, field2(model, "description")]);
      if (truthy(columns) && asked("columns"))
        yield* runMacro(rendering, "alter_column_comment", [relation, field2(model, "columns")]);
      return "";
    },
    [null, null, true, true]
  );
}
function addGrantIndexAndCommentMacros(macros2) {
  for (const add of [addGrants, addIndexes, addComments]) add(macros2);
}

// src/context/builtins/names.ts
function addNameMacros(macros2) {
  macros2.addDispatched(
    "generate_database_name",
    ["custom_database_name?", "node?"],
    (rendering, custom = null) => custom === null ? String(rendering.target.database) : str(custom)
  );
  macros2.addDispatched(
    "generate_schema_name",
    ["custom_schema_name?", "node?"],
    (rendering, custom = null) => custom === null ? String(rendering.target.schema) : `${rendering.target.schema}_${strip(str(custom))}`
  );
  macros2.add(
    "generate_schema_name_for_env",
    ["custom_schema_name", "node?"],
    ({ target }, custom) => target.name === "prod" && custom !== null ? strip(str(custom)) : String(target.schema)
  );
  macros2.addDispatched("generate_alias_name", ["custom_alias_name?", "node?"], (_, custom = null, node = null) => {
    const text2 = (value = null) => truthy(value) ? str(value) : null;
    return defaultAlias(text2(custom), str(getAttribute(node, "name") ?? ""), text2(getAttribute(node, "version")));
  });
}
function defaultAlias(custom, name, version) {
  if (custom) return strip(custom);
  return version ? `${name}_v${String(version).replaceAll(".", "_")}` : name;
}

// src/context/builtins/portable-dates.ts
var largerUnits = /* @__PURE__ */ new Map([
  ["quarter", ["year", 4]],
  ["month", ["year", 12]],
  ["hour", ["day", 24]],
  ["minute", ["hour", 60]],
  ["second", ["minute", 60]],
  ["millisecond", ["minute", 6e4]],
  ["microsecond", ["minute", 6e7]]
]);
function boundariesBetween(from, to, unit) {
  const type = ["year", "quarter", "month"].includes(unit) ? "date" : "timestamp";
  const field3 = (name, time2) => `floor(date_part('${name}', (${time2})::${type}))`;
  const difference = (name) => `${field3(name, to)} - ${field3(name, from)}`;
  if (unit === "year") return `(${difference(unit)})`;
  if (unit === "day") return `((${to})::date - (${from})::date)`;
  if (unit === "week") {
    const extra = `(${difference("dow")} < 0)::int - (${from} > ${to})::int`;
    return `(${boundariesBetween(from, to, "day")} / 7 + ${extra})`;
  }
  const larger = largerUnits.get(unit);
  if (larger) return `(${boundariesBetween(from, to, larger[0])} * ${larger[1]} + ${difference(unit)})`;
  throw new ProjectError(`datediff cannot count in ${repr(unit)}.`, {
    hint: `Use year, week, day, ${[...largerUnits.keys()].join(", ")}.`
  });
}
function* sqlOf(rendering, name, ...args) {
  return str(yield* call(rendering.dispatch(name, "dbt"), args));
}
function* lastDay2(rendering, date2, unit) {
  const start = yield* sqlOf(rendering, "date_trunc", unit, date2);
  const next = yield* sqlOf(rendering, "dateadd", ...unit === "quarter" ? ["month", "3"] : [unit, "1"], start);
  return `cast(${yield* sqlOf(rendering, "dateadd", "day", "-1", next)} as date)`;
}
function checkPositive(bound) {
  if (compare(bound, 0n) <= 0) throw new ProjectError(`A series needs a positive upper bound, not ${str(bound)}.`);
}
function addPortableDates(macros2) {
  macros2.addDispatched("current_timestamp", [], () => "now()");
  macros2.addDispatched("current_timestamp_backcompat", [], () => "current_timestamp::timestamp");
  macros2.addDispatched("current_timestamp_in_utc_backcompat", [], () => {
    return "(current_timestamp at time zone 'utc')::timestamp";
  });
  macros2.addDispatched("snapshot_get_time", [], function* (rendering) {
    return `${str(yield* rendering.call("current_timestamp"))}::timestamp without time zone`;
  });
  macros2.addDispatched("date", ["year", "month", "day"], (_, ...parts) => {
    const text2 = parts.map((part, index) => str(part).padStart(index === 0 ? 4 : 2, "0")).join("-");
    return `to_date('${text2}', 'YYYY-MM-DD')`;
  });
  macros2.addDispatched("date_trunc", ["datepart", "date"], (_, unit, date2) => {
    return `date_trunc('${str(unit)}', ${str(date2)})`;
  });
  macros2.addDispatched("dateadd", ["datepart", "interval", "from_date_or_timestamp"], (_, unit, count2, from) => {
    return ` ${str(from)} + (interval '1 ${str(unit)}' * (${str(count2)})) `;
  });
  macros2.addDispatched("datediff", ["first_date", "second_date", "datepart"], (_, from, to, unit) => {
    return ` ${boundariesBetween(str(from), str(to), str(unit))} `;
  });
  macros2.addDispatched("last_day", ["date", "datepart"], lastDay2);
  macros2.add("default_last_day", ["date", "datepart"], lastDay2);
  macros2.addDispatched("get_powers_of_two", ["upper_bound"], (_, bound) => {
    checkPositive(bound);
    let power = 1n;
    while (compare(bound, 2n ** power) > 0 && power < 99n) power++;
    return power;
  });
  macros2.addDispatched("generate_series", ["upper_bound"], (_, bound) => {
    checkPositive(bound);
    return `select n::float8 as generated_number from generate_series(1, ${str(bound)}) as n order by 1`;
  });
  macros2.addDispatched("get_intervals_between", ["start_date", "end_date", "datepart"], function* (rendering, ...args) {
    const query = `select ${yield* sqlOf(rendering, "datediff", ...args)}`;
    const table = yield* rendering.call("run_query", [query]);
    return table instanceof Table ? table.matrix().flatMap(toList)[0] ?? null : 1n;
  });
  macros2.addDispatched("date_spine", ["datepart", "start_date", "end_date"], function* (rendering, unit, start, end) {
    const count2 = yield* call(rendering.dispatch("get_intervals_between", "dbt"), [start, end, unit]);
    const series = yield* sqlOf(rendering, "generate_series", count2);
    const period = yield* sqlOf(rendering, "dateadd", unit, "generated_number - 1", start);
    const column = `date_${str(unit)}`;
    return `select * from (select ${period} as ${column} from (${series}) steps) spine where ${column} <= ${str(end)}`;
  });
}

// src/context/builtins/portable-sql.ts
var constants = {
  type_bigint: "bigint",
  type_boolean: "boolean",
  type_float: "float",
  type_int: "integer",
  type_numeric: "numeric(28,6)",
  type_string: "TEXT",
  type_timestamp: "timestamp",
  except: "\nexcept\n",
  intersect: "\nintersect\n"
};
var functions3 = {
  any_value: ["min", "expression"],
  array_append: ["array_append", "array", "new_element"],
  array_concat: ["array_cat", "array_1", "array_2"],
  bool_or: ["bool_or", "expression"],
  length: ["length", "expression"],
  replace: ["replace", "field", "old_chars", "new_chars"],
  right: ["right", "string_text", "length_expression"]
};
var joined = (items, separator) => toList(items).map(str).join(separator);
function addPortableSql(macros2) {
  for (const [name, sql] of Object.entries(constants)) macros2.addDispatched(name, [], () => sql);
  for (const [name, [callee, ...parameters]] of Object.entries(functions3)) {
    macros2.addDispatched(name, parameters, (_, ...args) => ` ${callee}(${joined(args, ", ")}) `);
  }
  macros2.addDispatched(["cast", "safe_cast"], ["field", "type"], (_, field3, type) => {
    return ` cast(${str(field3)} as ${str(type)}) `;
  });
  macros2.addDispatched("cast_bool_to_text", ["field"], (_, field3) => ` cast(${str(field3)} as text) `);
  macros2.addDispatched("concat", ["fields"], (_, fields) => joined(fields, " || "));
  macros2.addDispatched("equals", ["expr1", "expr2"], (_, left, right) => `(${str(left)} = ${str(right)})`);
  macros2.addDispatched("escape_single_quotes", ["expression"], (_, text2) => str(text2).replaceAll("'", "''"));
  macros2.addDispatched("hash", ["field"], (_, field3) => `md5(cast(${str(field3)} as text))`);
  macros2.addDispatched("string_literal", ["value"], (_, value) => `'${str(value)}'`);
  macros2.addDispatched("position", ["substring_text", "string_text"], (_, part, text2) => {
    return ` position(${str(part)} in ${str(text2)}) `;
  });
  macros2.addDispatched("split_part", ["string_text", "delimiter_text", "part_number"], (_, ...args) => {
    const [text2, delimiter, part] = [str(args[0]), str(args[1]), str(args[2])];
    const delimiters = `length(${text2}) - length(replace(${text2}, ${delimiter}, ''))`;
    return ` split_part(${text2}, ${delimiter}, ${Number(part) < 0 ? `${delimiters} + ${Number(part) + 2}` : part}) `;
  });
  macros2.addDispatched(
    "array_construct",
    ["inputs?", "data_type?"],
    (_, inputs, type) => {
      const items = joined(inputs ?? [], ", ");
      return items === "" ? `array[]::${str(type ?? "integer")}[]` : `array[${items}]`;
    },
    [[], "integer"]
  );
  macros2.addDispatched(
    "listagg",
    ["measure", "delimiter_text?", "order_by_clause?", "limit_num?"],
    (_, measure, delimiter, order = null, limit = null) => {
      const [separator, ordering] = [str(delimiter ?? "','"), truthy(order) ? ` ${str(order)}` : ""];
      if (!truthy(limit)) return `string_agg(${str(measure)}, ${separator}${ordering})`;
      return `array_to_string((array_agg(${str(measure)}${ordering}))[1:${str(limit)}], ${separator})`;
    },
    [null, "','", null, null]
  );
}

// src/context/builtins/registry.ts
var BuiltinMacros = class extends Methods {
  /**
   * Also lets a project replace it with `postgres__<name>` or `default__<name>`.
   * Such a variant is handed `defaults`, by position, for the arguments that were left out.
   */
  addDispatched(names, parameters, body, defaults2 = []) {
    for (const name of [names].flat()) {
      this.add(`default__${name}`, parameters, body);
      this.add(name, parameters, (rendering, ...args) => {
        const given = args.map(
          (value, index) => value === void 0 ? defaults2[index] : value
        );
        const count2 = given.findLastIndex((value) => value !== void 0) + 1;
        const positional = given.slice(0, count2).map((value) => value ?? null);
        return call(rendering.dispatch(name, "dbt"), positional);
      });
    }
  }
};

// src/context/builtins/macros.ts
var macros = new BuiltinMacros();
for (const add of [
  addGrantIndexAndCommentMacros,
  addAdapterMacros,
  addBuildSql,
  addMaterializations,
  addConfigMacros,
  addDdlMacros,
  addGenericTests,
  addNameMacros,
  addPortableDates,
  addPortableSql,
  addStatementMacros
])
  add(macros);
var calls = /* @__PURE__ */ new Map([
  ["run_query", ["statement"]],
  ["default__test_not_null", ["should_store_failures"]],
  ["default__snapshot_get_time", ["current_timestamp"]],
  ["default__last_day", ["dateadd", "date_trunc"]],
  ["default_last_day", ["dateadd", "date_trunc"]],
  ["default__get_intervals_between", ["datediff", "run_query"]],
  ["default__date_spine", ["get_intervals_between", "generate_series", "dateadd"]],
  ["drop_relation_if_exists", ["drop_relation"]],
  ["default__get_or_create_relation", ["load_relation"]],
  ["default__get_create_table_as_sql", ["create_table_as"]],
  ["default__get_create_view_as_sql", ["create_view_as"]],
  ["default__get_incremental_append_sql", ["get_insert_into_sql"]],
  ["default__get_incremental_delete_insert_sql", ["get_delete_insert_merge_sql"]],
  ["default__get_incremental_merge_sql", ["get_merge_sql"]],
  ["default__get_incremental_microbatch_sql", ["get_merge_sql"]],
  ["default__get_incremental_default_sql", ["get_incremental_append_sql", "get_incremental_delete_insert_sql"]]
]);
var postgresVariants = words(`alter_column_comment alter_relation_comment copy_grants get_create_index_sql get_drop_index_sql get_show_grant_sql
  get_show_indexes_sql make_backup_relation snapshot_hash_arguments any_value create_schema create_table_as current_timestamp current_timestamp_backcompat
  current_timestamp_in_utc_backcompat dateadd datediff drop_schema get_columns_in_relation get_incremental_default_sql
  get_incremental_microbatch_sql last_day list_relations_without_caching list_schemas listagg make_intermediate_relation
  make_temp_relation snapshot_get_time split_part`);
var missing2 = words("get_table_columns_and_constraints load_csv_rows create_csv_table");
function implementationOf(name) {
  const base = name.startsWith("postgres__") ? name.slice("postgres__".length) : "";
  return postgresVariants.has(base) ? `default__${base}` : name;
}
function isBuiltinMacro(name) {
  return macros.get(implementationOf(name)) !== void 0 || missing2.has(name);
}
function isDbtMacro(name) {
  const base = name.replace(/^(?:default|postgres)__/, "");
  return isBuiltinMacro(base) || otherMacros.has(base);
}
function builtinMacro(rendering, name) {
  return macros.bind(rendering, implementationOf(name)) ?? rendering.unsupported(name);
}
function builtinCalls(name) {
  return calls.get(implementationOf(name)) ?? [];
}

// src/context/ctes.ts
function cteName(node) {
  return { name: ctePrefix + node.alias, quoted: !/^[\w$\P{ASCII}]*$/u.test(node.alias) };
}
function injectCtes(sql, ctes) {
  if (ctes.length === 0) return sql;
  const definitions = ctes.map(([node, body]) => {
    const { name, quoted } = cteName(node);
    return `${quoted ? quoteName(name) : name} as (
${body}
)`;
  });
  const list = definitions.join(", ");
  const afterWith = afterKeyword(sql, 0, "with");
  if (afterWith === void 0) return `with ${list} ${sql}`;
  const position = afterKeyword(sql, afterWith, "recursive") ?? afterWith;
  return `${sql.slice(0, position)} ${list},${sql.slice(position)}`;
}
function afterKeyword(sql, from, keyword) {
  const gap = /\s+|--[^\r\n]*|\/\*/y;
  let position = from;
  for (gap.lastIndex = position; gap.test(sql); gap.lastIndex = position) {
    position = sql.startsWith("/*", position) ? afterComment(sql, gap.lastIndex) : gap.lastIndex;
  }
  const word = /[\w$\P{ASCII}]+/uy;
  word.lastIndex = position;
  return word.exec(sql)?.[0].toLowerCase() === keyword ? word.lastIndex : void 0;
}
function afterComment(sql, from) {
  const mark = /\/\*|\*\//g;
  mark.lastIndex = from;
  for (let depth = 1; depth > 0; ) {
    const found = mark.exec(sql);
    if (!found) return sql.length;
    depth += found[0] === "/*" ? 1 : -1;
  }
  return mark.lastIndex;
}

// src/context/values/record.ts
var structured = words(`checksum columns config constraints contract depends_on docs error_after external freshness node post-hook pre-hook
  quoting refs test_metadata timing warn_after`);
function withoutNulls(value, field3 = "") {
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item));
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).flatMap(
    ([key, item = null]) => item === null ? [] : [[key, field3 === "columns" || structured.has(key) ? withoutNulls(item, field3 === "columns" ? "" : key) : item]]
  );
  return Object.fromEntries(entries);
}
function nodeAsDict(node) {
  return fromPlain(withoutNulls(node));
}
var graphParts = [
  "exposures",
  "functions",
  "groups",
  "metrics",
  "nodes",
  "sources",
  "semantic_models",
  "saved_queries"
];
function graphOf(manifest, describe) {
  const nodes = (areFunctions) => Object.fromEntries(Object.entries(manifest.nodes).filter(([id]) => id.startsWith("function.") === areFunctions));
  const parts = { ...manifest, nodes: nodes(false), functions: nodes(true) };
  const described = (entries) => new Dict(Object.entries(entries).map(([id, entry]) => [id, fromPlain(describe(entry))]));
  return new Dict(graphParts.map((part) => [part, described(parts[part])]));
}
function toDict(data) {
  return defineFunction("to_dict", ["omit_none?: bool"], (omitNone) => omitNone ? nodeAsDict(data) : fromPlain(data));
}
function dataObject(type, data, members2) {
  return new Namespace(type, (name) => {
    const member2 = members2?.(name);
    if (member2 !== void 0) return member2;
    if (name === "to_dict") return toDict(data);
    return Object.hasOwn(data, name) ? fromPlain(data[name]) : void 0;
  });
}
var Config = class extends Dict {
  #data;
  constructor(data) {
    super(Object.entries(data).map(([key, value]) => [key, fromPlain(value)]));
    this.#data = data;
  }
  item(key) {
    return super.item(key) ?? null;
  }
  attribute(name) {
    if (name === "to_dict") return toDict(this.#data);
    return name === "pre_hook" || name === "post_hook" ? this.get(name.replace("_", "-")) : void 0;
  }
};
function enumMember(type, value) {
  const name = value === "unit_test" ? "Unit" : value.replace(/(?:^|[-_ ])(.)/g, (_, first) => first.toUpperCase());
  return new StrEnum(type, name, value);
}
function nodeAsObject(node, onRead) {
  return dataObject("Node", node, (name) => {
    onRead?.();
    const { config, depends_on: parents, alias, resource_type: type } = node;
    if (name === "config" && isJsonObject(config)) return new Config(config);
    if (name === "resource_type" && typeof type === "string") return enumMember("NodeType", type);
    if (name === "identifier") return fromPlain(node.identifier ?? alias);
    if (name === "compiled_code" && type !== "seed") return fromPlain(node.compiled_code);
    if (name === "is_ephemeral" && isJsonObject(config)) return config.materialized === "ephemeral";
    const kind = /^depends_on_(nodes|macros)$/.exec(name)?.[1];
    return kind && isJsonObject(parents) ? fromPlain(parents[kind] ?? []) : void 0;
  });
}

// src/context/builtins/members.ts
var exceptionFunctions = new Methods().add("warn", ["msg", "node?"], (rendering, given) => {
  const { environment } = rendering;
  const message = str(given);
  if (environment.invocation.failsOn?.("JinjaLogWarning"))
    throw new ProjectError(rendering.trackRowText(message), {
      hint: "warn_error or warn_error_options makes this warning an error."
    });
  environment.log(`Warning: ${message}`);
  return "";
}).add(
  [
    "raise_compiler_error",
    "raise_database_error",
    "raise_fail_fast_error",
    "raise_not_implemented",
    "raise_dependency_error"
  ],
  ["msg", "node?"],
  (rendering, message) => {
    throw new ProjectError(rendering.trackRowText(str(message).trim()));
  }
);
function refObject(rendering) {
  return new Namespace("ref", (name) => {
    if (name === "config") return runtimeConfig(rendering);
    return name === "model" ? rendering.nodeObject : void 0;
  }).calling(refFunction(rendering));
}
function refFunction({ phase }) {
  return defineFunction("ref", ["*names", "version?", "v?", "**others"], (names, version = null, v = null) => {
    const [name, packageName = null] = names.toReversed();
    if (names.length > 2 || typeof name !== "string" || packageName !== null && typeof packageName !== "string") {
      throw new ProjectError("ref() takes the name of a model as text, with or without a package's name before it.", {
        hint: "Write ref('orders') or ref('shop', 'orders'), with the quotes."
      });
    }
    const given = truthy(version) ? version : v;
    const reference = { name, package: packageName, version: truthy(given) ? versionOf(given) : null };
    return phase.ref(reference);
  });
}
function versionOf(value) {
  const plain = toPlain(value);
  return typeof plain === "number" && String(plain) === str(value) ? plain : str(value);
}
function contextDict(rendering) {
  const update2 = defineFunction("update", ["other?", "**named"], (other, named) => {
    for (const [key, value] of update(new Dict(), other === void 0 ? [] : [other], named).entries())
      rendering.define(str(key), value);
    return null;
  });
  return lazyDict("context", (name) => name === "update" ? update2 : rendering.lookUp(name));
}
function modelDict(rendering) {
  const { described, phase } = rendering;
  const model = described && nodeAsDict(described);
  const sql = model?.get("compiled_code");
  if (sql !== void 0) model?.set("compiled_sql", sql);
  const batch = phase.scope?.batch;
  if (batch) {
    const [start, end] = [DateTime.inUtc(batch.start), DateTime.inUtc(batch.end)];
    model?.set("batch", Dict.of({ id: batch.id, event_time_start: start, event_time_end: end }));
  }
  return model;
}
var members = new Map(
  Object.entries({
    ref: refObject,
    source: ({ phase }) => defineFunction("source", ["source_name: str", "table_name: str"], phase.source),
    function: ({ phase }) => defineFunction("function", ["first: str", "second?: str"], (first, second) => {
      if (phase.function) return phase.function(second === void 0 ? [first] : [first, second]);
      throw new ProjectError("function() cannot be called here.", { hint: "Call it in a model, a test or a hook." });
    }),
    config: configObject,
    var: (rendering) => varFunction(rendering.vars, (name, value) => rendering.readVar(name, value)),
    execute: ({ phase }) => phase.scope !== void 0,
    this: (rendering) => rendering.self,
    model: modelDict,
    // While parsing, dbt has neither a graph nor a selection yet.
    graph: ({ phase }) => phase.graph?.() ?? new Dict(),
    selected_resources: (rendering) => {
      const { scope } = rendering.phase;
      return scope ? scope.selected?.() ?? rendering.unsupported("selected_resources") : [];
    },
    dbt_metadata_envs: ({ environment }) => {
      const prefix = "DBT_ENV_CUSTOM_ENV_";
      const custom = Object.entries(environment.env).filter(([name]) => name.startsWith(prefix));
      for (const [name] of custom) environment.onVariable?.(name);
      return new Dict(custom.map(([name, value]) => [name.slice(prefix.length), value ?? null]));
    },
    sql_now: () => "now()",
    try_or_compiler_error: (rendering) => defineFunction("try_or_compiler_error", ["message", "func", "*args"], function* (message, callee, args) {
      try {
        return yield* call(callee, args);
      } catch (error) {
        throw error instanceof ProjectError ? new ProjectError(rendering.trackRowText(str(message))) : error;
      }
    }),
    target: ({ target }) => fromPlain(target),
    database: ({ node, target }) => fromPlain(node?.database ?? target.database),
    schema: ({ self, target }) => self?.shape.path.schema ?? fromPlain(target.schema),
    project_name: ({ environment }) => environment.projectName,
    adapter: adapterObject,
    api: apiObject,
    exceptions: (rendering) => rendering.partial("exceptions", otherExceptions, (name) => exceptionFunctions.bind(rendering, name)),
    render: (rendering) => defineFunction("render", ["string: str"], (text2) => rendering.renderText(text2)),
    builtins: (rendering) => lazyDict("builtins", (name) => member(rendering, name)),
    context: contextDict,
    thread_id: ({ phase }) => phase.scope?.thread ?? "MainThread",
    compiled_code: ({ phase }) => fromPlain(phase.described?.().compiled_code),
    sql: ({ phase }) => fromPlain(phase.described?.().compiled_code)
  })
);
var missing3 = words(`context_macro_stack defer_relation load_agate_table metric post_hooks pre_hooks
  submit_python_job validation write`);
function member(rendering, name) {
  const make = members.get(name);
  if (make) return make(rendering);
  if (missing3.has(name)) return rendering.unsupported(name);
  return resultFunctions.bind(rendering, name) ?? basicGlobals.bind(rendering.environment, name);
}

// src/context/macros.ts
var builtinPrefix = "macro.dbt.";
var dispatchPrefixes = ["postgres__", "default__"];
function builtinName(id) {
  return id.startsWith(builtinPrefix) ? id.slice(builtinPrefix.length) : void 0;
}
var MacroIndex = class {
  macros;
  #packages;
  #owners;
  /** By package and name. Each name in each template is looked up, and nearly all are the same few. */
  #found = /* @__PURE__ */ new Map();
  constructor(macros2, packages) {
    this.macros = macros2;
    this.#packages = packages;
    this.#owners = /* @__PURE__ */ new Set(["dbt", ...Object.values(macros2).map((macro) => macro.package_name)]);
  }
  /** Whether templates see a package of this name. */
  hasMacros(packageName) {
    return this.#owners.has(packageName);
  }
  inPackage(packageName, name) {
    const id = `macro.${packageName}.${name}`;
    return (packageName === "dbt" ? isBuiltinMacro(name) : id in this.macros) ? id : void 0;
  }
  find(name, from) {
    const search = () => this.inPackage(from, name) ?? this.inPackage(this.#packages.projectName, name) ?? this.inPackage("dbt", name) ?? null;
    const known = cached(this.#found, from, () => /* @__PURE__ */ new Map());
    return cached(known, name, search) ?? void 0;
  }
  /** The variant that `adapter.dispatch` picks. */
  dispatch(name, namespace, from) {
    for (const packageName of this.#searchOrder(namespace)) {
      for (const prefix of dispatchPrefixes) {
        const id = packageName === void 0 ? this.find(prefix + name, from) : this.inPackage(packageName, prefix + name);
        if (id) return id;
      }
    }
    return void 0;
  }
  /** The project's macro that dbt would call for this name, in place of a built-in one. */
  replacementOf(name, from) {
    const named = this.find(name, from);
    const id = named && builtinName(named) !== void 0 ? this.dispatch(name, "dbt", from) : named;
    return id && builtinName(id) === void 0 ? id : void 0;
  }
  /** The project's own macro for a materialization. A package replaces one of dbt's only if the project lets it. */
  materialization(name) {
    const { projectName, packageNames, packagesReplaceBuiltins } = this.#packages;
    const others = isBuiltinMacro(`materialization_${name}_default`) && !packagesReplaceBuiltins ? [] : packageNames;
    return ["postgres", "default"].flatMap(
      (adapter) => [projectName, ...others].map((owner) => this.inPackage(owner, `materialization_${name}_${adapter}`))
    ).find(Boolean);
  }
  /** The macros that a built-in one goes on to call. The project may have replaced any of them. */
  calledByBuiltin(name, from) {
    const variant = isBuiltinMacro(`default__${name}`) ? this.dispatch(name, "dbt", from) : void 0;
    return [variant, ...builtinCalls(name).map((callee) => this.find(callee, from))].filter((id) => id !== void 0);
  }
  #searchOrder(namespace) {
    if (namespace === void 0) return [void 0];
    const configured = this.#packages.dispatch.get(namespace);
    if (configured?.length) return configured;
    const isPackage = namespace === "dbt" || this.#packages.packageNames.has(namespace);
    return isPackage ? [this.#packages.projectName, namespace] : [void 0];
  }
};

// src/context/overrides.ts
function environmentFor(environment, { invocation, unitTest }) {
  const current = { ...environment, invocation: invocation ?? environment.invocation };
  if (!unitTest?.overrides) return current;
  const entries = (kind) => Object.entries(unitTest.overrides?.[kind] ?? {}).map(([name, value]) => [name, fromPlain(value)]);
  return {
    ...current,
    env: { ...environment.env, ...Object.fromEntries(entries("env_vars").map(([name, value]) => [name, str(value)])) },
    varsFor: (packageName) => new Dict([...environment.varsFor(packageName).entries(), ...entries("vars")])
  };
}
function overridden(test, names, isMacro) {
  const macros2 = test?.overrides?.macros;
  const name = macros2 && names.find((each) => Object.hasOwn(macros2, each));
  if (!macros2 || !name) return void 0;
  return isMacro ? new HostFunction(name, () => fromPlain(macros2[name])) : fromPlain(macros2[name]);
}
function argumentValue(argument, database) {
  if ("plain" in argument) return fromPlain(argument.plain);
  if ("columns" in argument) return argument.columns.map(({ name: name2, type }) => Column.fromCatalog(name2, type));
  if ("dict" in argument) {
    return new Dict(Object.entries(argument.dict).map(([key, item]) => [key, argumentValue(item, database)]));
  }
  const { schema, name } = argument.relation;
  return new Relation({ path: { database, schema, identifier: name } });
}

// src/context/filters.ts
function asNative(value) {
  const literal2 = literalEval(str(value));
  return literal2 === void 0 ? str(value) : literal2;
}
function converter(what, types, hint) {
  return (value) => {
    const converted = asNative(value);
    if (types.includes(typeof converted)) return converted;
    throw new ProjectError(`${repr(str(value))} is not ${what}.`, { hint });
  };
}
var conversions = /* @__PURE__ */ new Map([
  ["as_text", str],
  ["as_native", asNative],
  ["as_bool", converter("a boolean", ["boolean"], "as_bool takes True or False, with a capital.")],
  ["as_number", converter("a number", ["bigint", "number"], "as_number takes digits, such as 5432 or 0.5.")]
]);
function* renderNative(template, context) {
  const marked = /* @__PURE__ */ new Map();
  const filters = /* @__PURE__ */ new Map();
  for (const [name, convert2] of conversions) {
    filters.set(name, (value) => {
      marked.set(str(value), convert2);
      return str(value);
    });
  }
  const result = yield* template.renderNative({ ...context, filters });
  const convert = marked.get(result);
  return convert ? convert(result) : result;
}
var textFilters = new Map(
  Array.from(conversions.keys(), (name) => [name, (value) => value])
);

// src/context/templates.ts
var macroPrefix = "dbt_macro__";
var dialect = {
  macroPrefix,
  macroTags: { test: `${macroPrefix}test_`, data_test: `${macroPrefix}test_` }
};
function macroSource({ name, macro_sql }) {
  const opening = /^(\s*\{%[-+]?)\s*materialization\b(.*?)(-?%\})/s;
  if (!opening.test(macro_sql)) return macro_sql;
  return macro_sql.replace(
    opening,
    (_, start, header, end) => `${start} macro ${name}()${header.replace(/[^\n]/g, "")} ${end}`
  ).replace(/endmaterialization(?=\s*-?%\}\s*$)/, "endmacro");
}
function hasJinja(text2) {
  return /\{[{%#]/.test(text2);
}
var Templates = class {
  /** The nodes whose parsing stopped at something unsupported, so that their parents and config are not known. */
  unfinished = /* @__PURE__ */ new Map();
  #byPlace = /* @__PURE__ */ new Map();
  /** Text with no place of its own, such as a hook that many models share, is placed by `blame`. */
  get(source, place) {
    const key = place ? `${place.file}:${place.line}` : "";
    const bySource = cached(this.#byPlace, key, () => /* @__PURE__ */ new Map());
    return cached(bySource, source, () => new Template(source, place, dialect));
  }
};
function blame(error, place, node) {
  if (!(error instanceof ProjectError)) return error;
  const { details } = error;
  return new ProjectError(error.message, {
    ...details,
    ...details.file === void 0 && place,
    node: details.node ?? node
  });
}

// src/context/values/fields.ts
var ofNodes = { build_path: null, config_call_dict: {}, unrendered_config_call_dict: {}, doc_blocks: [] };
var ofCode = { ...ofNodes, metrics: [], functions: [], compiled_path: null };
var constants2 = {
  model: { ...ofCode, defer_relation: null, primary_key: [], time_spine: null, batch: null },
  snapshot: { ...ofCode, defer_relation: null },
  seed: { ...ofNodes, defer_relation: null },
  test: ofCode,
  analysis: ofCode,
  operation: ofCode,
  function: ofCode,
  source: { source_meta: {}, patch_path: null, unrendered_database: null, unrendered_schema: null, doc_blocks: [] },
  group: { description: null, config: { meta: {} } }
};
function withDefaults(entry) {
  const defaults2 = constants2[String(entry.resource_type)];
  const filled = { ...entry };
  for (const [key, value] of Object.entries(defaults2 ?? {})) filled[key] ??= value;
  const config = isJsonObject(entry.config) ? entry.config : {};
  if (defaults2 && "build_path" in defaults2) {
    filled.docs ??= { show: true, node_color: null, ...isJsonObject(config.docs) && config.docs };
  }
  if (entry.resource_type === "seed") {
    for (const key of ["language", "refs", "sources"]) delete filled[key];
    if (isJsonObject(entry.depends_on)) filled.depends_on = { macros: entry.depends_on.macros ?? [] };
  }
  if (entry.resource_type === "exposure") filled.meta ??= config.meta ?? {};
  if (isJsonObject(entry.columns)) {
    filled.columns = mapValues(
      entry.columns,
      (column) => isJsonObject(column) ? { ...column, granularity: column.granularity ?? null, doc_blocks: column.doc_blocks ?? [] } : column
    );
  }
  return filled;
}
var Fields = class {
  #manifest;
  #packages;
  #createdAt;
  #tests;
  constructor(manifest, packages, parsedAt) {
    this.#manifest = manifest;
    this.#packages = packages;
    this.#createdAt = parsedAt.getTime() / 1e3;
  }
  of(entry) {
    const filled = withDefaults(entry);
    const id = String(entry.unique_id);
    const node = this.#manifest.nodes[id];
    const exposure = this.#manifest.exposures[id];
    if (entry.resource_type !== "group") filled.created_at ??= this.#createdAt;
    if (node?.resource_type === "model") filled.primary_key = primaryKey(node, this.#testsOf(id));
    if (node?.resource_type === "seed")
      filled.root_path ??= this.#packages.projects?.get(node.package_name)?.dir ?? null;
    return exposure ? { ...this.#callsOf(exposure.depends_on.nodes), ...filled } : filled;
  }
  #callsOf(parents) {
    const { nodes, sources, metrics } = this.#manifest;
    return {
      refs: parents.flatMap((id) => nodes[id] ?? []).map(({ name, version = null }) => ({ name, package: null, version })),
      sources: parents.flatMap((id) => sources[id] ?? []).map(({ source_name, name }) => [source_name, name]),
      metrics: parents.filter((id) => id in metrics).map((id) => [metrics[id]?.name ?? null])
    };
  }
  #testsOf(id) {
    if (!this.#tests) {
      this.#tests = /* @__PURE__ */ new Map();
      const { nodes, disabled } = this.#manifest;
      for (const test of [...Object.values(nodes), ...Object.values(disabled).flat()]) {
        if (test.resource_type === "test" && test.attached_node) append(this.#tests, test.attached_node, test);
      }
    }
    return this.#tests.get(id) ?? [];
  }
};
function primaryKey({ constraints = [], columns }, tests) {
  const isKey = ({ type }) => type === "primary_key";
  const texts2 = (value) => [value].flat().filter((item) => typeof item === "string");
  const tested = (names, among = tests) => among.flatMap(
    ({ test_metadata: test }) => test && names.includes(test.name) ? texts2(test.kwargs.column_name ?? test.kwargs.combination_of_columns) : []
  );
  const uniqueTests = ["unique", "unique_combination_of_columns"];
  const guesses = [
    texts2(constraints.find(isKey)?.columns),
    texts2(Object.values(columns).find((column) => column.constraints.some(isKey))?.name),
    tested(uniqueTests).filter((name) => tested(["not_null"]).includes(name)),
    tested(
      uniqueTests,
      tests.filter(({ config }) => config.enabled)
    ),
    tested(uniqueTests)
  ];
  return [...new Set(guesses.find((guess) => guess.length > 0))].sort();
}
function compiledFields(sql) {
  return sql === void 0 ? {} : { compiled: true, compiled_code: sql, extra_ctes_injected: true, extra_ctes: [] };
}

// src/context/rendering.ts
var DatabaseFailure = class extends Error {
};
var Rendering = class {
  environment;
  phase;
  /** What `statement` stored. */
  results = /* @__PURE__ */ new Map();
  usedMacros = /* @__PURE__ */ new Set();
  usedVars = /* @__PURE__ */ new Map();
  /** The templates rendered, macros aside. */
  usedTemplates = [];
  readsTarget = false;
  /** Whether parsing went past something unsupported. */
  postponed = false;
  hasReadRows = false;
  #globals = /* @__PURE__ */ new Map();
  macroContext = { globals: (name) => this.lookUp(name), filters: textFilters };
  constructor(environment, phase) {
    this.environment = { ...environment, log: (message) => environment.log(message, phase.node?.unique_id) };
    this.phase = phase;
  }
  get target() {
    this.readsTarget = true;
    return this.environment.target;
  }
  /** A node's config and relation both follow the target. */
  get node() {
    this.readsTarget = true;
    return this.phase.node;
  }
  /** The node with every field that dbt gives it. */
  get described() {
    const { node } = this;
    return node && (this.phase.described?.() ?? withDefaults(node));
  }
  get nodeObject() {
    const { described } = this;
    return described && nodeAsObject(described);
  }
  get self() {
    this.readsTarget = true;
    return this.phase.self;
  }
  get vars() {
    return this.environment.varsFor(this.phase.packageName);
  }
  /** One value of a running node's config; None while parsing. */
  setting(name) {
    return fromPlain(this.phase.scope && this.phase.node?.config[name]);
  }
  define(name, value) {
    this.#globals.set(name, value);
  }
  lookUp(name) {
    if (!this.#globals.has(name)) this.#globals.set(name, this.find(name));
    return this.#globals.get(name);
  }
  /** A built-in macro, or what the project has put in its place. */
  require(name) {
    return this.lookUp(name) ?? null;
  }
  call(name, args = [], kwargs) {
    return call(this.require(name), args, kwargs);
  }
  /** Something of dbt's that we lack. A node that only prints it can still be parsed, and fails when it runs. */
  unsupported(name) {
    if (this.phase.scope || !this.phase.node) return new Unsupported(name);
    this.postponed = true;
    return new Postponed(name);
  }
  /** One of dbt's own objects, of which we may have only a part. */
  partial(name, dbtMembers, find) {
    return new Namespace(name, (member2) => {
      const value = find(member2);
      return value === void 0 && dbtMembers.has(member2) ? this.unsupported(`${name}.${member2}`) : value;
    });
  }
  *render(template) {
    this.usedTemplates.push(template);
    return this.trackRowText(yield* template.render({ ...this.macroContext, lenient: !this.phase.scope }));
  }
  renderNative(template) {
    this.usedTemplates.push(template);
    return renderNative(template, { ...this.macroContext, lenient: !this.phase.scope });
  }
  renderText(text2) {
    return hasJinja(text2) ? this.render(this.environment.templates.get(text2)) : text2;
  }
  readVar(name, value) {
    const own = this.usedVars.get(name) ?? deepCopy(value);
    this.usedVars.set(name, own);
    return typeof own === "string" ? this.renderText(own) : own;
  }
  /** Gives the text back. If this rendering has read rows, the text may quote them, so `onRowText` is told of it. */
  trackRowText(text2) {
    if (this.hasReadRows) this.environment.onRowText?.(this.phase.node?.unique_id ?? "", text2);
    return text2;
  }
  /** Undefined while parsing, when there is no database. */
  *query(ask) {
    const { scope } = this.phase;
    if (!scope) return void 0;
    try {
      return yield* wait(ask(scope.database));
    } catch (cause) {
      throw new DatabaseFailure("A template's query failed.", { cause });
    }
  }
};
function deepCopy(value) {
  if (Array.isArray(value)) return value.map(deepCopy);
  return value instanceof Dict ? new Dict(Array.from(value.entries(), ([key, item]) => [key, deepCopy(item)])) : value;
}

// src/context/macro-rendering.ts
var MacroRendering = class extends Rendering {
  #macros;
  constructor(environment, macros2, phase) {
    super(environment, phase);
    this.#macros = macros2;
  }
  dispatch(name, namespace) {
    const id = this.#macros.dispatch(name, namespace, this.phase.packageName);
    if (id) return this.macro(id);
    throw new ProjectError(`adapter.dispatch found no macro named postgres__${name} or default__${name}.`, {
      hint: namespace ? `Define one in '${namespace}' or in your project.` : "Define one, or name its package."
    });
  }
  macro(id) {
    this.usedMacros.add(id);
    const macro = this.#macros.macros[id];
    if (!macro) return builtinMacro(this, builtinName(id) ?? id);
    const template = this.environment.templates.get(macroSource(macro), this.environment.locate(id));
    return template.macro(macroPrefix + macro.name, this.macroContext) ?? null;
  }
  find(name) {
    const id = this.#macros.find(name, this.phase.packageName);
    const test = this.phase.scope?.unitTest;
    const override = test && overridden(test, [`dbt.${name}`, name], id !== void 0);
    if (override !== void 0) return override;
    if (id && builtinName(id) === void 0) return this.macro(id);
    const inPackage = (macroName) => {
      const found = this.#macros.inPackage(name, macroName);
      const names = [`${name}.${macroName}`, ...name === "dbt" ? [macroName] : []];
      return found && (overridden(test, names, true) ?? this.macro(found));
    };
    if (name === "dbt") return this.partial(name, { has: isDbtMacro }, inPackage);
    if (this.#macros.hasMacros(name)) return lazyDict(name, inPackage);
    if (id) return this.macro(id);
    const own = member(this, name);
    return own === void 0 ? this.#ofUsedPackages(name) : own;
  }
  /** While dbt parses a generic test, the macros that it calls in any package go by their bare names. */
  #ofUsedPackages(name) {
    const { scope, node } = this.phase;
    if (scope || node?.resource_type !== "test" || !node.test_metadata) return void 0;
    const packages = [...this.usedMacros].flatMap((used) => this.#macros.macros[used]?.package_name ?? []);
    const id = packages.map((each) => this.#macros.inPackage(each, name)).findLast(Boolean);
    return id ? this.macro(id) : void 0;
  }
};

// src/context/references.ts
function relationOf(entry, quoting, at) {
  const isSource = entry.resource_type === "source";
  const identifier = at?.name ?? (isSource ? entry.identifier : entry.alias);
  return new Relation({
    path: { database: entry.database, schema: at?.schema ?? entry.schema, identifier },
    quote: isSource ? entry.quoting : quoting
  });
}
function describeRef({ name, package: packageName, version }) {
  const names = packageName === null ? `'${name}'` : `'${packageName}', '${name}'`;
  return `ref(${names}${version === null ? "" : `, v=${version}`})`;
}
var References = class {
  #packages;
  #nodes = /* @__PURE__ */ new Map();
  #versions = /* @__PURE__ */ new Map();
  #functions = /* @__PURE__ */ new Map();
  #sources = /* @__PURE__ */ new Map();
  constructor(entries, packages) {
    this.#packages = packages;
    for (const entry of entries) {
      if (entry.resource_type === "source") {
        append(this.#sources, `${entry.source_name}.${entry.name}`, entry);
      } else if (entry.resource_type === "function") {
        append(this.#functions, entry.name, entry);
      } else if (["model", "seed", "snapshot"].includes(entry.resource_type)) {
        const version = entry.version ?? null;
        if (version !== null) {
          append(this.#nodes, `${entry.name}.v${version}`, entry);
          append(this.#versions, `${entry.package_name}.${entry.name}`, entry);
        }
        if (String(version) === String(entry.latest_version ?? null)) append(this.#nodes, entry.name, entry);
      }
    }
  }
  nodeNames() {
    return this.#nodes.keys();
  }
  /** As `source.table`. */
  sourceNames() {
    return this.#sources.keys();
  }
  /** Empty for a model that has no versions. */
  versionsOf(name, packageName) {
    return this.#versions.get(`${packageName}.${name}`) ?? [];
  }
  node(reference, from) {
    const { name, package: packageName, version } = reference;
    const candidates = this.#nodes.get(version === null ? name : `${name}.v${version}`) ?? [];
    if (packageName !== null) return candidates.find((node) => node.package_name === packageName);
    const nearest = this.#nearest(candidates, from);
    if (nearest || candidates.length < 2) return nearest ?? candidates[0];
    throw new ProjectError(
      `${describeRef(reference)} could be ${candidates.map((node) => node.unique_id).join(" or ")}.`,
      {
        hint: `Name the package: ${describeRef({ ...reference, package: candidates[0]?.package_name ?? null })}.`
      }
    );
  }
  source(sourceName, tableName, from) {
    const candidates = this.#sources.get(`${sourceName}.${tableName}`) ?? [];
    return this.#nearest(candidates, from) ?? candidates[0];
  }
  /** `call` is the name, after the package if that is given. */
  function(call2, from) {
    const candidates = this.#functions.get(call2.at(-1) ?? "") ?? [];
    if (call2.length > 1) return candidates.find((node) => node.package_name === call2[0]);
    return this.#nearest(candidates, from) ?? candidates[0];
  }
  #nearest(candidates, from) {
    const own = candidates.find((entry) => entry.package_name === from);
    const root = candidates.find((entry) => entry.package_name === this.#packages.projectName);
    return this.#packages.ownPackageFirst ? own ?? root : root ?? own;
  }
};

// src/context/settings.ts
var SettingsRenderer = class {
  /** Whether anything rendered so far could differ for another target. */
  readsTarget = false;
  #surroundings;
  #options;
  #context = { globals: (name) => this.#global(name), filters: textFilters };
  constructor(surroundings, options) {
    this.#surroundings = surroundings;
    this.#options = options;
  }
  /** A template that prints exactly one value keeps that value's type. */
  value(value, place) {
    if (value instanceof DateTime) return value.isoformat();
    if (typeof value !== "string") return value;
    if (!hasJinja(value)) return withoutFinalNewline(value);
    try {
      const result = runSync(renderNative(this.#surroundings.templates.get(value), this.#context));
      return result instanceof Undefined ? result.fail() : result;
    } catch (error) {
      throw blame(error, place);
    }
  }
  text(source, place) {
    if (!hasJinja(source)) return source;
    try {
      return runSync(this.#surroundings.templates.get(source).render(this.#context));
    } catch (error) {
      throw blame(error, place);
    }
  }
  #global(name) {
    const { vars, target, projectName, doc, onSecret } = this.#options;
    if (name === "var") return varFunction(vars, (_, value) => value);
    if (name === "project_name") return projectName;
    if (name === "target" && target) {
      this.readsTarget = true;
      return fromPlain(target);
    }
    if (name === "doc" && doc) {
      return defineFunction(
        name,
        ["first: str", "second?: str"],
        (first, second) => second === void 0 ? doc(first, void 0) : doc(second, first)
      );
    }
    if (name === "env_var" && onSecret) {
      return defineFunction(name, ["var: str", "default?"], (variable, fallback) => {
        const { env } = this.#surroundings;
        if (variable.startsWith(secretPrefix) && env[variable]) onSecret(env[variable]);
        return readVariable(env, variable, fallback);
      });
    }
    return basicGlobals.bind(this.#surroundings, name);
  }
};
function withoutFinalNewline(text2) {
  return text2.endsWith("\n") ? text2.slice(0, -1) : text2;
}

// src/context/test-arguments.ts
var testArguments = "_dbt_generic_test_kwargs";
var bareCall = /^\s*(?:env_var|ref|var|source|doc)\s*\(.+\)\s*$/;
function* defineTestArguments(rendering, written) {
  function* render(value) {
    if (typeof value === "string") {
      const source = bareCall.test(value) ? `{{ ${value} }}` : value;
      if (!hasJinja(source)) return withoutFinalNewline(source);
      return yield* rendering.renderNative(rendering.environment.templates.get(source));
    }
    if (Array.isArray(value)) {
      const list = [];
      for (const item of value) list.push(yield* render(item));
      return list;
    }
    if (!(value instanceof Dict)) return value;
    const dict = new Dict();
    for (const [key, item] of value.entries()) {
      dict.set(key, value === written && key === "column_name" ? item : yield* render(item));
    }
    return dict;
  }
  rendering.define(testArguments, yield* render(written));
}

// src/context/values/result.ts
function resultObject(step, node) {
  const { status, message = null, seconds, failures = null, response = {}, thread = "MainThread", timing = [] } = step;
  const timings = timing.map(({ name, start, end }) => {
    const data2 = { name, started_at: isoTime2(start), completed_at: isoTime2(end) };
    const naive = (time2) => DateTime.inUtc(time2).withZone(void 0);
    const times = Dict.of({ started_at: naive(start), completed_at: naive(end) });
    const object = dataObject("TimingInfo", data2, (field3) => times.get(field3));
    return { data: data2, object };
  });
  const data = {
    status,
    timing: timings.map((each) => each.data),
    thread_id: thread,
    execution_time: seconds,
    adapter_response: response,
    message,
    failures,
    node,
    agate_table: null,
    batch_results: null
  };
  return dataObject("RunResult", data, (name) => {
    if (name === "node") return nodeAsObject(node);
    if (name === "status") return enumMember(/^(unit_)?test\./.test(step.id) ? "TestStatus" : "RunStatus", status);
    if (name === "skipped") return status === "skipped";
    if (name === "execution_time") return seconds;
    return name === "timing" ? timings.map(({ object }) => object) : void 0;
  });
}
function isoTime2(time2) {
  return time2.toISOString().replace("Z", "000Z");
}

// src/context/compiler.ts
var Compiler = class {
  #environment;
  #manifest;
  macros;
  #references;
  #fields;
  /** The latest SQL of each node, for the hooks that follow it. */
  #compiled = /* @__PURE__ */ new Map();
  #shownAt = /* @__PURE__ */ new Map();
  #graph;
  constructor(environment, manifest) {
    this.#environment = environment;
    this.#manifest = manifest;
    this.#fields = new Fields(manifest, environment, environment.invocation.startedAt);
    this.macros = new MacroIndex(manifest.macros, environment);
    this.#references = new References([manifest.nodes, manifest.sources].flatMap(Object.values), environment);
  }
  /** The query of a model, snapshot or test, with the ephemeral models that it reads as CTEs, parents first. */
  async compile(node, scope) {
    this.#compiled.delete(node.unique_id);
    let hasReadRows = false;
    const run2 = async (query) => {
      const result = await scope.database.run(query);
      hasReadRows ||= result.rows.length > 0;
      return result;
    };
    const sql = await this.#compileWithCtes(node, { ...scope, database: { ...scope.database, run: run2 } });
    this.#compiled.set(node.unique_id, sql);
    scope.onCompiled?.(node, sql, hasReadRows);
    return sql;
  }
  /** Calls a macro from outside any node, for which `caller` stands in. */
  async callMacro(id, args, caller, scope) {
    const refuse = () => {
      throw new ProjectError("An operation cannot ref an ephemeral model.", { hint: "Make that model a view." });
    };
    function* work(rendering) {
      return str(yield* call(rendering.macro(id), [], toKwargs(args)));
    }
    await this.within(caller, scope, work, { add: refuse });
  }
  async #compileWithCtes(node, scope) {
    const root = await this.#compileAlone(node, scope);
    const ctes = [];
    const seen = /* @__PURE__ */ new Set([node.unique_id]);
    const stack = [root];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { done, value: parent } = top.ephemeralParents.next();
      if (done) {
        stack.pop();
        if (top !== root) ctes.push([top.node, top.sql]);
      } else if (!seen.has(parent.unique_id)) {
        seen.add(parent.unique_id);
        const self = scope.locate(parent.unique_id) ?? { schema: parent.schema, name: parent.alias };
        stack.push(await this.#compileAlone(parent, { ...scope, self, incremental: false, batch: void 0 }));
      }
    }
    return injectCtes(root.sql, ctes);
  }
  /** Text that belongs to a node or source: a hook, `loaded_at_query` or a filter. */
  async render(owner, text2, scope) {
    if (!hasJinja(text2)) return text2;
    return this.within(owner, scope, (rendering) => rendering.render(this.#environment.templates.get(text2)));
  }
  async renderRunHook(node, scope, { schemas, results }) {
    const database = fromPlain(this.#environment.target.database);
    const described = results.map((step) => {
      const ran = step.node ?? this.#manifest.nodes[step.id] ?? { unique_id: step.id };
      return resultObject(step, { ...this.#fields.of(ran), ...compiledFields(step.sql) });
    });
    const databaseSchemas = schemas.map((schema) => new Tuple([database, schema]));
    return this.within(node, scope, (rendering) => {
      rendering.define("schemas", [...schemas]);
      rendering.define("database_schemas", databaseSchemas);
      rendering.define("results", described);
      return rendering.render(this.#environment.templates.get(node.raw_code));
    });
  }
  /** Calls what the project has put in the place of one of dbt's macros. Undefined when it has put nothing there. */
  async callOverride(name, args, node, scope) {
    const id = this.macros.replacementOf(name, node.package_name);
    if (!id) return void 0;
    const values = args.map((argument) => argumentValue(argument, node.database));
    return this.within(node, scope, function* (rendering) {
      return str(yield* call(rendering.macro(id), values));
    });
  }
  /** Makes `graph` show these nodes in other schemas. Call it before anything is rendered. */
  showInGraph(places) {
    this.#shownAt = places;
  }
  /** Runs code of ours among a node's templates. */
  async within(owner, scope, work, ephemeralParents = /* @__PURE__ */ new Set()) {
    const rendering = this.#begin(owner, scope, ephemeralParents);
    try {
      return await runAsync(work(rendering));
    } catch (error) {
      if (error instanceof DatabaseFailure) throw error.cause;
      if (error instanceof ProjectError)
        for (const quoted of error.message.match(/(?<!\w)(['"]).*\1/gs) ?? []) rendering.trackRowText(quoted);
      throw blame(error, this.#environment.locate(owner.unique_id), owner.unique_id);
    }
  }
  async #compileAlone(node, scope) {
    const { templates, locate, testArguments: testArguments2 } = this.#environment;
    const ephemeralParents = /* @__PURE__ */ new Set();
    function* work(rendering) {
      if (node.language === "python") throw new ProjectError(`slim-ci cannot run the Python model ${node.name}.`);
      if (!node.test_metadata) return yield* rendering.render(templates.get(node.raw_code, locate(node.unique_id)));
      const written = testArguments2(node.unique_id) ?? fromPlain(node.test_metadata.kwargs);
      if (written instanceof Dict) yield* defineTestArguments(rendering, written);
      return yield* rendering.render(templates.get(node.raw_code));
    }
    const sql = await this.within(node, scope, work, ephemeralParents);
    return { node, sql, ephemeralParents: ephemeralParents.values() };
  }
  #begin(owner, scope, ephemeralParents) {
    this.#refuseUnfinished(owner);
    const { quoting } = this.#environment;
    const { filterInput } = scope;
    const input = (entry, relation = relationOf(entry, quoting, scope.locate(entry.unique_id))) => filterInput ? relation.with({ filter: (printed) => filterInput(entry, printed, scope.batch) }) : relation;
    return new MacroRendering(environmentFor(this.#environment, scope), this.macros, {
      packageName: owner.package_name,
      node: owner,
      scope,
      graph: () => {
        this.#graph ??= graphOf(this.#manifest, (entry) => {
          const schema = this.#shownAt.get(String(entry.unique_id))?.schema;
          return { ...this.#fields.of(entry), ...schema && { schema } };
        });
        return this.#graph;
      },
      described: () => ({ ...this.#fields.of(owner), ...compiledFields(this.#compiled.get(owner.unique_id)) }),
      self: owner.resource_type === "operation" ? void 0 : relationOf(owner, quoting, scope.self),
      ref: (reference) => {
        const node = this.#parent(owner, reference);
        this.#refuseUnfinished(node);
        if (node.config.materialized !== "ephemeral" || scope.unitTest) return input(node);
        ephemeralParents.add(node);
        const { name, quoted } = cteName(node);
        const path = { database: null, schema: null, identifier: name };
        return input(node, new Relation({ path, type: "cte", quote: { identifier: quoted } }));
      },
      function: (call2) => {
        const node = this.#references.function(call2, owner.package_name);
        const isInGraph = node && owner.resource_type !== "source" && owner.depends_on.nodes.includes(node.unique_id);
        if (node && (isInGraph || owner.resource_type === "operation"))
          return relationOf(node, {}, scope.locate(node.unique_id)).with({ type: "function" });
        const written = `function('${call2.join("', '")}')`;
        throw new ProjectError(`${written} names no function that parsing saw this node call.`, {
          hint: `Check the spelling, or add this line outside any condition: -- depends_on: {{ ${written} }}`
        });
      },
      source: (sourceName, tableName) => {
        const source = this.#references.source(sourceName, tableName, owner.package_name);
        if (source) return input(source);
        throw new ProjectError(`No source is named '${sourceName}.${tableName}'.`, {
          hint: "Declare it under 'sources' in a properties file."
        });
      }
    });
  }
  /** A `ref` that parsing did not see is not in the graph, so its node may not be built yet. */
  #parent(owner, reference) {
    const node = this.#references.node(reference, owner.package_name);
    if (node && owner.resource_type !== "source" && owner.depends_on.nodes.includes(node.unique_id)) return node;
    const written = describeRef(reference);
    if (!node) {
      throw new ProjectError(`${written} names no enabled model, seed or snapshot.`, { hint: "Check the spelling." });
    }
    throw new ProjectError(`${written} was not reached when the project was parsed, so it is not in the graph.`, {
      hint: `Add this line outside any condition: -- depends_on: {{ ${written} }}`
    });
  }
  /** Not even the name of its relation is certain. */
  #refuseUnfinished({ unique_id: id }) {
    const error = this.#environment.templates.unfinished.get(id);
    if (error) throw error;
  }
};

// src/context/inspector.ts
var UnresolvedRelation = class extends Relation {
  #onRead;
  constructor(own, onRead) {
    super(own.shape);
    this.#onRead = onRead;
  }
  attribute(name) {
    this.#onRead();
    return super.attribute(name);
  }
};
function inspect(environment, macros2, node, template, place, testArguments2) {
  let refs = [];
  let sources = [];
  let configCalls = [];
  const functions4 = [];
  const own = relationOf(node, environment.quoting);
  const unresolved = new UnresolvedRelation(own, () => {
    rendering.readsTarget = true;
  });
  const rendering = new MacroRendering(environment, macros2, {
    packageName: node.package_name,
    node,
    self: node.resource_type === "operation" ? void 0 : own,
    ref: (reference) => {
      refs.push(reference);
      return unresolved;
    },
    source: (source, table) => {
      sources.push([source, table]);
      return unresolved;
    },
    function: (call2) => {
      functions4.push(call2);
      return unresolved;
    },
    configure: (values) => configCalls.push(values)
  });
  try {
    if (testArguments2) runSync(defineTestArguments(rendering, testArguments2));
    runSync(rendering.render(template()));
    if (rendering.postponed) refusePostponed(JSON.stringify([refs, sources, configCalls]));
  } catch (error) {
    const blamed = blame(error, place, node.unique_id);
    if (!(blamed instanceof ProjectError) || blamed.details.unsupported === void 0) throw blamed;
    markUnfinished(environment, node, blamed);
    const isSound = (given) => postponedIn(JSON.stringify(given)) === void 0;
    [refs, sources, configCalls] = [refs.filter(isSound), sources.filter(isSound), configCalls.filter(isSound)];
  }
  const keptRelation = configCalls.length > 0 && JSON.stringify(configCalls).includes(JSON.stringify(own.str()).slice(1, -1));
  return {
    refs,
    sources,
    functions: functions4,
    configCalls,
    macros: [...rendering.usedMacros],
    vars: [...rendering.usedVars.keys()],
    templates: rendering.usedTemplates,
    readsTarget: rendering.readsTarget || keptRelation
  };
}
function markUnfinished({ templates, log }, { unique_id: id }, error) {
  if (templates.unfinished.has(id)) return;
  templates.unfinished.set(id, error);
  log(`Warning: ${error.message} ${id} and whatever refs it fail if they run, and selectors may miss them.`);
}

// src/context/namer.ts
var Namer = class {
  #environment;
  #part;
  /** The project's macro that decides; undefined if the built-in one does. */
  #overrideId;
  #macro;
  /** Answers that were given without a look at the node, and so hold for every node. */
  #answers = /* @__PURE__ */ new Map();
  constructor(environment, macros2, part, nodePackage) {
    const name = `generate_${part}_name`;
    const id = macros2.find(name, nodePackage) ?? name;
    const packageName = macros2.macros[id]?.package_name ?? environment.projectName;
    const refuse = () => {
      throw new ProjectError(`${name} cannot use ref() or source(), since they need its answer.`);
    };
    this.#environment = environment;
    this.#part = part;
    this.#overrideId = [id, ...macros2.calledByBuiltin(name, packageName)].find(
      (each) => builtinName(each) === void 0
    );
    this.#macro = new MacroRendering(environment, macros2, { packageName, ref: refuse, source: refuse }).macro(id);
  }
  /** Only a database may be empty. */
  nameOf(node, custom) {
    if (this.#part === "alias" && !this.#overrideId) return defaultAlias(custom, node.name, node.version ?? null);
    return this.#answers.get(custom) ?? this.#ask(node, custom);
  }
  #ask(node, custom) {
    let readsNode = false;
    const argument = nodeAsObject(withDefaults(node), () => {
      readsNode = true;
    });
    try {
      const result = runSync(call(this.#macro, [custom, argument]));
      const name = result === null ? "" : strip(str(result));
      if (name === "" && this.#part !== "database") {
        throw new ProjectError(`generate_${this.#part}_name gives '${node.name}' an empty ${this.#part}.`, {
          hint: "Make every branch of the macro give a name."
        });
      }
      if (!readsNode) this.#answers.set(custom, name);
      return name;
    } catch (error) {
      throw blame(error, this.#environment.locate(this.#overrideId ?? node.unique_id), node.unique_id);
    }
  }
};

export {
  dbtVersion,
  quoteName,
  renderRelation,
  Table,
  texts,
  field,
  versionId,
  delegates,
  indexSql,
  isBuiltinMacro,
  versionOf,
  dispatchPrefixes,
  builtinName,
  MacroIndex,
  macroSource,
  hasJinja,
  Templates,
  blame,
  describeRef,
  References,
  SettingsRenderer,
  testArguments,
  Compiler,
  inspect,
  Namer
};
