// Python's strftime as it is on Linux, in the C locale.
import { ProjectError } from "../../errors.ts";

type Moment = {
  /** The wall clock to the second, held in the UTC fields. */
  readonly clock: Date;
  readonly microsecond: number | undefined;
  readonly zone: { readonly offset: number; abbreviation(): string } | undefined;
};

export const months = "January February March April May June July August September October November December".split(
  " ",
);
export const weekdays = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const dayMs = 86_400_000;

export function strftime(moment: Moment, format: string): string {
  return format.replace(/%([-^]?)(.)/gs, (directive, flag: string, letter: string) => {
    const shorthand = shorthands[letter];
    const text = shorthand === undefined ? directives[letter]?.(moment) : strftime(moment, shorthand);
    if (text === undefined) throw new ProjectError(`slim-ci does not support the date format '${directive}'.`);
    if (flag === "^") return text.toUpperCase();
    return flag && shorthand === undefined ? text.replace(/^[0 ]+(?=.)/, "") : text;
  });
}

/** The time of day in ISO 8601, with its offset. */
export function isoTime(moment: Moment, timespec = "auto"): string {
  const length = timespec === "auto" ? (moment.microsecond ? 15 : 8) : timespecs.get(timespec);
  if (length === undefined) throw new ProjectError(`Unknown timespec '${timespec}'.`);
  return strftime(moment, "%T.%f").slice(0, length) + (moment.zone ? offsetText(moment.zone.offset, ":") : "");
}

const timespecs = new Map(Object.entries({ hours: 2, minutes: 5, seconds: 8, milliseconds: 12, microseconds: 15 }));

export function pad(value: bigint | number | string, width = 2, filler = "0"): string {
  return String(value).padStart(width, filler);
}

export function offsetText(minutes: number, colon: string): string {
  return (minutes < 0 ? "-" : "+") + pad(Math.floor(Math.abs(minutes) / 60)) + colon + pad(Math.abs(minutes) % 60);
}

/** Monday is 0. */
export function weekday(clock: Date): number {
  return (clock.getUTCDay() + 6) % 7;
}

/** The first of January is 0. */
function dayOfYear(clock: Date): number {
  return Math.round((clock.getTime() - new Date(clock).setUTCMonth(0, 1)) / dayMs);
}

/** An ISO week belongs to the year that holds its Thursday. */
function thursday(clock: Date): Date {
  return new Date(clock.getTime() + (3 - weekday(clock)) * dayMs);
}

export const shorthands: Readonly<Record<string, string>> = {
  c: "%a %b %e %H:%M:%S %Y",
  D: "%m/%d/%y",
  F: "%Y-%m-%d",
  h: "%b",
  r: "%I:%M:%S %p",
  R: "%H:%M",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S",
};

const directives: Readonly<Record<string, (moment: Moment) => string | undefined>> = {
  Y: ({ clock }) => pad(clock.getUTCFullYear(), 4),
  y: ({ clock }) => pad(clock.getUTCFullYear() % 100),
  C: ({ clock }) => pad(Math.floor(clock.getUTCFullYear() / 100)),
  G: ({ clock }) => pad(thursday(clock).getUTCFullYear(), 4),
  g: ({ clock }) => pad(thursday(clock).getUTCFullYear() % 100),
  V: ({ clock }) => pad(Math.floor(dayOfYear(thursday(clock)) / 7) + 1),
  U: ({ clock }) => pad(Math.floor((dayOfYear(clock) + 7 - clock.getUTCDay()) / 7)),
  W: ({ clock }) => pad(Math.floor((dayOfYear(clock) + 7 - weekday(clock)) / 7)),
  m: ({ clock }) => pad(clock.getUTCMonth() + 1),
  d: ({ clock }) => pad(clock.getUTCDate()),
  e: ({ clock }) => pad(clock.getUTCDate(), 2, " "),
  j: ({ clock }) => pad(dayOfYear(clock) + 1, 3),
  w: ({ clock }) => String(clock.getUTCDay()),
  u: ({ clock }) => String(weekday(clock) + 1),
  H: ({ clock }) => pad(clock.getUTCHours()),
  k: ({ clock }) => pad(clock.getUTCHours(), 2, " "),
  I: ({ clock }) => pad(clock.getUTCHours() % 12 || 12),
  l: ({ clock }) => pad(clock.getUTCHours() % 12 || 12, 2, " "),
  p: ({ clock }) => (clock.getUTCHours() < 12 ? "AM" : "PM"),
  P: ({ clock }) => (clock.getUTCHours() < 12 ? "am" : "pm"),
  M: ({ clock }) => pad(clock.getUTCMinutes()),
  S: ({ clock }) => pad(clock.getUTCSeconds()),
  f: ({ microsecond }) => pad(microsecond ?? 0, 6),
  // The C library reads the wall clock as local time, whatever its zone.
  s: ({ clock }) => String(Date.parse(clock.toISOString().slice(0, -1)) / 1000),
  z: ({ zone }) => (zone ? offsetText(zone.offset, "") : ""),
  Z: ({ zone }) => zone?.abbreviation() ?? "",
  a: ({ clock }) => weekdays[weekday(clock)]?.slice(0, 3),
  A: ({ clock }) => weekdays[weekday(clock)],
  b: ({ clock }) => months[clock.getUTCMonth()]?.slice(0, 3),
  B: ({ clock }) => months[clock.getUTCMonth()],
  n: () => "\n",
  t: () => "\t",
  "%": () => "%",
};
