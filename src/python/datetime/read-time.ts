// Text to dates and times: `fromisoformat`, as lenient as in Python 3.11, and `strptime`.
import { ProjectError } from "../../errors.ts";
import { repr } from "../../jinja/index.ts";
import { DateTime } from "./datetime.ts";
import { months, shorthands, strftime, weekday, weekdays } from "./strftime.ts";
import { midnight, Time } from "./time.ts";
import { Zone } from "./zone.ts";

const offsetPattern = "Z|[-+]\\d\\d:?[0-5]\\d";
const isoTime = new RegExp(`^(\\d\\d)(?::?(\\d\\d)(?::?(\\d\\d)(?:[.,](\\d+))?)?)?(${offsetPattern}|[-+]\\d\\d)?$`);

function notIso(text: string): ProjectError {
  return new ProjectError(`${repr(text)} is not in ISO format.`, { hint: "Write it as 2024-01-31 or 13:45:00." });
}

export function fromIsoDate(text: string): DateTime {
  const [, year, , month, day] = /^(\d{4})(-?)(\d\d)\2(\d\d)$/.exec(text) ?? [];
  if (year === undefined) throw notIso(text);
  return DateTime.ofDay(Number(year), Number(month), Number(day));
}

export function fromIsoTime(text: string): Time {
  const [, hour, minute = 0, second = 0, fraction, offset] = isoTime.exec(text) ?? [];
  if (hour === undefined) throw notIso(text);
  return new Time([Number(hour), Number(minute), Number(second), microseconds(fraction)], zoneOf(offset));
}

export function fromIsoDateTime(text: string): DateTime {
  const length = text[4] === "-" ? 10 : 8;
  return fromIsoDate(text.slice(0, length)).at(text.length > length ? fromIsoTime(text.slice(length + 1)) : midnight);
}

export function fromIsoCalendar(year: number, week: number, day: number): DateTime {
  const fourthOfJanuary = DateTime.ofDay(year, 1, 4);
  const date = dayOfYear(year, 3 - weekday(fourthOfJanuary.clock) + (week - 1) * 7 + day);
  if (strftime(date, "%-V %u") !== `${week} ${day}`)
    throw new ProjectError(`${year} has no day ${day} in week ${week}.`);
  return date;
}

/** The first of January is 1. The count may run into a neighbouring year. */
function dayOfYear(year: number, count: number): DateTime {
  return DateTime.inUtc(new Date(new Date(0).setUTCFullYear(year, 0, count))).date();
}

function microseconds(fraction = ""): number {
  return Number(fraction.padEnd(6, "0").slice(0, 6));
}

function zoneOf(offset: string | undefined): Zone | undefined {
  if (offset === undefined) return undefined;
  const minutes = Number(offset.slice(1, 3)) * 60 + Number(offset.slice(3).replace(":", ""));
  return new Zone(offset.startsWith("-") ? 0 - minutes : minutes);
}

const short = (names: readonly string[]): string => names.map((name) => name.slice(0, 3)).join("|");
const weekPattern = "5[0-3]|[0-4]?\\d";

const fieldPatterns: Readonly<Record<string, string>> = {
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
  Z: "utc|gmt",
};

type Fields = Readonly<Record<string, string | undefined>>;

export function strptime(text: string, format: string): DateTime {
  const seen = new Set<string>();
  const pattern = format
    .replace(/%(.)/gs, (directive, letter: string) =>
      "cxX".includes(letter) ? (shorthands[letter] ?? "").replace("%e", "%d") : directive,
    )
    .replace(/%(.?)|(\s+)|[^\w]/gs, (token, letter?: string, space?: string) => {
      if (letter === undefined) return space ? "\\s+" : `\\${token}`;
      if (letter === "%") return "%";
      if (!fieldPatterns[letter] || seen.has(letter))
        throw new ProjectError(`strptime() cannot read '${token}' in '${format}'.`);
      seen.add(letter);
      return `(?<${letter}>${fieldPatterns[letter]})`;
    });
  // As in Python, the first match must reach the end: no shorter reading of a field is tried for that.
  const match = new RegExp(`^${pattern}`, "i").exec(text);
  if (match?.[0] !== text) throw new ProjectError(`${repr(text)} does not match the date format ${repr(format)}.`);
  const fields: Fields = match.groups ?? {};
  const { H = 0, I, p, M = 0, S = 0, f, z } = fields;
  const hour = I === undefined ? Number(H) : (Number(I) % 12) + (p?.toLowerCase() === "pm" ? 12 : 0);
  return dateOf(fields).at(new Time([hour, Number(M), Number(S), microseconds(f)], zoneOf(z)));
}

function dateOf({ Y, y, G, m, b, B = b, d, j, U, W, V, w, u, a, A = a }: Fields): DateTime {
  const position = (names: readonly string[], start: string): number =>
    names.findIndex((name) => name.toLowerCase().startsWith(start.toLowerCase()));
  const year = y === undefined ? Number(Y ?? 1900) : Number(y) + (Number(y) < 69 ? 2000 : 1900);
  const number = w ?? u;
  const day = A === undefined ? number && (Number(number) + 6) % 7 : position(weekdays, A);
  if (G !== undefined || V !== undefined) {
    if (G && V && typeof day === "number") return fromIsoCalendar(Number(G), Number(V), day + 1);
    throw new ProjectError("strptime() needs %G, %V and a weekday together.");
  }
  if (j !== undefined) return dayOfYear(year, Number(j));
  if ((U ?? W) !== undefined && typeof day === "number") {
    const shift = U === undefined ? 0 : 1;
    const first = (weekday(DateTime.ofDay(year, 1, 1).clock) + shift) % 7;
    const week = Number(U ?? W);
    const start = week === 0 ? -first : ((7 - first) % 7) + (week - 1) * 7;
    return dayOfYear(year, 1 + start + ((day + shift) % 7));
  }
  return DateTime.ofDay(year, B === undefined ? Number(m ?? 1) : position(months, B) + 1, Number(d ?? 1));
}
