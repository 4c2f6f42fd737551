import { ProjectError } from "../../errors.ts";
import { HostObject, Methods, type Value } from "../../jinja/index.ts";
import { Unsupported } from "./unsupported.ts";

const PATTERN =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|([-+])(\d\d?)(?::(\d\d))?))?)?$/;
const DAY = 86_400_000;

/** Python's `date`, or with a time its `datetime`. */
export class DateTime extends HostObject {
  readonly typeName: string;
  /** The wall clock to the second, held in the UTC fields. */
  readonly clock: Date;
  /** Undefined for a date. */
  readonly microsecond: number | undefined;
  /** Minutes east of UTC; undefined when there is no zone. */
  readonly offset: number | undefined;

  private constructor(clock: Date, microsecond?: number, offset?: number) {
    super();
    this.typeName = microsecond === undefined ? "date" : "datetime";
    this.clock = clock;
    this.microsecond = microsecond;
    this.offset = offset;
  }

  static inUtc(instant: Date): DateTime {
    const milliseconds = instant.getUTCMilliseconds();
    return new DateTime(new Date(instant.getTime() - milliseconds), milliseconds * 1000, 0);
  }

  /** Reads what YAML and Postgres write. Undefined when the text is not a real date. */
  static parse(text: string): DateTime | undefined {
    const match = PATTERN.exec(text);
    if (!match) return undefined;
    const [, year, month = "", day = "", hour, minute = "00", second = "00", fraction = ""] = match;
    const [zone, sign, zoneHours = 0, zoneMinutes = 0] = match.slice(8);
    const clock = new Date(`${year}-${pad(month)}-${pad(day)}T${pad(hour ?? 0)}:${minute}:${second}Z`);
    if (clock.getUTCDate() !== Number(day)) return undefined;
    if (hour === undefined) return text.length === 10 ? new DateTime(clock) : undefined;
    const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
    return new DateTime(clock, Number(fraction.padEnd(6, "0").slice(0, 6)), zone ? offset : undefined);
  }

  date(): DateTime {
    return new DateTime(new Date(Math.floor(this.clock.getTime() / DAY) * DAY));
  }

  /** Seconds since 1970. A time with no zone counts as UTC. */
  timestamp(): number {
    return this.clock.getTime() / 1000 - (this.offset ?? 0) * 60 + (this.microsecond ?? 0) / 1e6;
  }

  isoformat(separator = "T"): string {
    if (this.microsecond === undefined) return this.strftime("%F");
    return this.strftime("%F") + separator + this.strftime(this.microsecond ? "%T.%f" : "%T") + zoneText(this, ":");
  }

  strftime(format: string): string {
    return format.replace(/%(-?)(.)/gs, (directive, unpadded: string, letter: string) => {
      const text = DIRECTIVES[letter]?.(this);
      if (text === undefined) throw new ProjectError(`slim-ci does not support the date format '${directive}'.`);
      return unpadded ? text.replace(/^[0 ]+(?=.)/, "") : text;
    });
  }

  override attribute(name: string): Value | undefined {
    const letter = FIELDS.get(name);
    if (letter) return BigInt(this.strftime(`%${letter}`));
    return METHODS.bind(this, name) ?? new Unsupported(`${this.typeName}.${name}`);
  }

  override compare(other: Value): number | undefined {
    if (!(other instanceof DateTime) || other.typeName !== this.typeName) return undefined;
    if ((other.offset === undefined) !== (this.offset === undefined)) return undefined;
    return this.timestamp() - other.timestamp();
  }

  override equals(other: Value): boolean {
    return this.compare(other) === 0;
  }

  override hash(): string {
    return `${this.typeName} ${this.offset === undefined} ${this.timestamp()}`;
  }

  override format(spec: string): string {
    return this.strftime(spec);
  }

  override str(): string {
    return this.isoformat(" ");
  }

  override repr(): string {
    if (this.microsecond === undefined) return this.strftime("datetime.date(%Y, %-m, %-d)");
    const fields = this.strftime("%Y, %-m, %-d, %-H, %-M, %-S, %-f").replace(/(, 0){1,2}$/, "");
    return `datetime.datetime(${fields}${this.offset === undefined ? "" : this.strftime(", tzinfo=<%Z>")})`;
  }
}

function pad(value: number | string, width = 2): string {
  return String(value).padStart(width, "0");
}

function zoneText({ offset }: DateTime, colon: string): string {
  if (offset === undefined) return "";
  return (offset < 0 ? "-" : "+") + pad(Math.floor(Math.abs(offset) / 60)) + colon + pad(Math.abs(offset) % 60);
}

function english({ clock }: DateTime, part: Intl.DateTimeFormatOptions): string {
  return clock.toLocaleDateString("en-US", { ...part, timeZone: "UTC" });
}

const DIRECTIVES: Readonly<Record<string, (time: DateTime) => string>> = {
  Y: ({ clock }) => pad(clock.getUTCFullYear(), 4),
  y: ({ clock }) => pad(clock.getUTCFullYear() % 100),
  m: ({ clock }) => pad(clock.getUTCMonth() + 1),
  d: ({ clock }) => pad(clock.getUTCDate()),
  j: ({ clock }) => pad(Math.floor((clock.getTime() - Date.UTC(clock.getUTCFullYear(), 0, 0)) / DAY), 3),
  w: ({ clock }) => String(clock.getUTCDay()),
  u: ({ clock }) => String(clock.getUTCDay() || 7),
  H: ({ clock }) => pad(clock.getUTCHours()),
  I: ({ clock }) => pad(clock.getUTCHours() % 12 || 12),
  p: ({ clock }) => (clock.getUTCHours() < 12 ? "AM" : "PM"),
  M: ({ clock }) => pad(clock.getUTCMinutes()),
  S: ({ clock }) => pad(clock.getUTCSeconds()),
  f: ({ microsecond }) => pad(microsecond ?? 0, 6),
  s: (time) => String(Math.floor(time.timestamp())),
  z: (time) => zoneText(time, ""),
  Z: (time) => (time.offset === undefined ? "" : `UTC${time.offset ? zoneText(time, ":") : ""}`),
  a: (time) => english(time, { weekday: "short" }),
  A: (time) => english(time, { weekday: "long" }),
  b: (time) => english(time, { month: "short" }),
  B: (time) => english(time, { month: "long" }),
  F: (time) => time.strftime("%Y-%m-%d"),
  T: (time) => time.strftime("%H:%M:%S"),
  "%": () => "%",
};

const FIELDS = new Map(
  Object.entries({ year: "Y", month: "m", day: "d", hour: "H", minute: "M", second: "S", microsecond: "f" }),
);

const METHODS = new Methods<DateTime>()
  .add("strftime", ["format: str"], (time, format) => time.strftime(format))
  .add("isoformat", ["sep?: str"], (time, separator) => time.isoformat(separator))
  .add("date", [], (time) => time.date())
  .add("timestamp", [], (time) => time.timestamp())
  .add("weekday", [], ({ clock }) => BigInt((clock.getUTCDay() + 6) % 7))
  .add("isoweekday", [], ({ clock }) => BigInt(clock.getUTCDay() || 7));
