import { ProjectError } from "../../errors.ts";
import { type ArithmeticOperator, floorDivide, HostObject, Methods, Tuple, type Value } from "../../jinja/index.ts";
import { Unsupported } from "../unsupported.ts";
import { isoTime, pad, strftime, weekday } from "./strftime.ts";
import { midnight, Time, timeParameters } from "./time.ts";
import { oneDay, oneSecond, TimeDelta } from "./timedelta.ts";
import { localZone, Zone, zoneArgument } from "./zone.ts";

const pattern =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|([-+])(\d\d?)(?::(\d\d))?))?)?$/;
const oneMinute = 60n * oneSecond;
/** Python counts days from the year 1. */
export const ordinalOf1970 = 719_163n;

/** Python's `date`, or with a time its `datetime`. */
export class DateTime extends HostObject {
  readonly typeName: string;
  /** The wall clock to the second, held in the UTC fields. */
  readonly clock: Date;
  /** Undefined for a date. */
  readonly microsecond: number | undefined;
  readonly zone: Zone | undefined;

  private constructor(clock: Date, microsecond?: number, zone?: Zone) {
    super();
    const year = clock.getUTCFullYear();
    if (!(year >= 1 && year <= 9999)) throw new ProjectError("The year of a date must be in 1..9999.");
    this.typeName = microsecond === undefined ? "date" : "datetime";
    this.clock = clock;
    this.microsecond = microsecond;
    this.zone = zone;
  }

  static ofDay(year: number, month: number, day: number): DateTime {
    const clock = new Date(new Date(0).setUTCFullYear(year, month - 1, day));
    if (clock.getUTCMonth() !== month - 1 || clock.getUTCDate() !== day) {
      throw new ProjectError(`There is no such date as ${year}-${pad(month)}-${pad(day)}.`);
    }
    return new DateTime(clock);
  }

  /** From the microseconds that a wall clock has counted since 1970. */
  static ofWallClock(microseconds: bigint, zone?: Zone): DateTime {
    const seconds = floorDivide(microseconds, oneSecond);
    return new DateTime(new Date(Number(seconds) * 1000), Number(microseconds - seconds * oneSecond), zone);
  }

  /** An instant, in microseconds since 1970, as it is in a zone or else on this machine. */
  static ofInstant(microseconds: bigint, zone?: Zone): DateTime {
    const instant = Number(floorDivide(microseconds, 1000n));
    const then = zone ? zone.at(instant) : localZone(instant);
    return DateTime.ofWallClock(microseconds + BigInt(then.offset) * oneMinute, then);
  }

  static inUtc(instant: Date): DateTime {
    return DateTime.ofInstant(BigInt(instant.getTime()) * 1000n, new Zone(0));
  }

  /** Reads what YAML and Postgres write. Undefined when the text is not a real date. */
  static parse(text: string): DateTime | undefined {
    const match = pattern.exec(text);
    if (!match) return undefined;
    const [, year, month = "", day = "", hour, minute = "00", second = "00", fraction = ""] = match;
    const [zone, sign, zoneHours = 0, zoneMinutes = 0] = match.slice(8);
    const clock = new Date(`${year}-${pad(month)}-${pad(day)}T${pad(hour ?? 0)}:${minute}:${second}Z`);
    const minutes = Number(zoneHours) * 60 + Number(zoneMinutes);
    if (clock.getUTCDate() !== Number(day) || year === "0000" || minutes >= 24 * 60) return undefined;
    if (hour === undefined) return text.length === 10 ? new DateTime(clock) : undefined;
    const microsecond = Number(fraction.padEnd(6, "0").slice(0, 6));
    return new DateTime(clock, microsecond, zone ? new Zone(sign === "-" ? 0 - minutes : minutes) : undefined);
  }

  /** Minutes east of UTC; undefined when there is no zone. */
  get offset(): number | undefined {
    return this.zone?.offset;
  }

  #wallClock(): bigint {
    return BigInt(this.clock.getTime()) * 1000n + BigInt(this.microsecond ?? 0);
  }

  /** Microseconds since 1970. A time with no zone counts as UTC. */
  #inUtc(): bigint {
    return this.#wallClock() - BigInt(this.offset ?? 0) * oneMinute;
  }

  /** Microseconds since 1970. A time with no zone is this machine's, as in Python. */
  instant(): bigint {
    if (this.zone) return this.#inUtc();
    return BigInt(Date.parse(this.clock.toISOString().slice(0, -1))) * 1000n + BigInt(this.microsecond ?? 0);
  }

  ordinal(): bigint {
    return floorDivide(this.#wallClock(), oneDay) + ordinalOf1970;
  }

  date(): DateTime {
    return new DateTime(new Date(new Date(this.clock).setUTCHours(0, 0, 0)));
  }

  time(): Time {
    const { clock, microsecond = 0, zone } = this;
    return new Time([clock.getUTCHours(), clock.getUTCMinutes(), clock.getUTCSeconds(), microsecond], zone);
  }

  /** This day at another time. */
  at(time: Time): DateTime {
    return DateTime.ofWallClock(this.date().#wallClock() + BigInt(time.sinceMidnight()), time.zone);
  }

  /** The same wall clock with another zone, or with none. */
  withZone(zone: Zone | undefined): DateTime {
    return new DateTime(this.clock, this.microsecond ?? 0, zone);
  }

  isoformat(separator = "T", timespec?: string): string {
    return strftime(this, "%F") + (this.microsecond === undefined ? "" : separator + isoTime(this, timespec));
  }

  override attribute(name: string): Value | undefined {
    const letter = dateFields.get(name);
    if (letter) return BigInt(strftime(this, `%${letter}`));
    if (/^(timetuple|utctimetuple|dst|fold|min|max|resolution|today|now|utcnow)$/.test(name)) {
      return new Unsupported(`${this.typeName}.${name}`);
    }
    if (this.microsecond === undefined) return dateMethods.bind(this, name);
    return datetimeMethods.bind(this, name) ?? dateMethods.bind(this, name) ?? this.time().attribute(name);
  }

  override operate(operator: ArithmeticOperator, other: Value, reflected: boolean): Value | undefined {
    const subtracts = operator === "-" && !reflected;
    if (subtracts && this.#isLike(other)) return new TimeDelta(this.#inUtc() - other.#inUtc());
    if (!(other instanceof TimeDelta) || (operator !== "+" && !subtracts)) return undefined;
    const isDate = this.microsecond === undefined;
    const amount = isDate ? floorDivide(other.microseconds, oneDay) * oneDay : other.microseconds;
    const result = DateTime.ofWallClock(this.#wallClock() + (subtracts ? -amount : amount), this.zone);
    return isDate ? result.date() : result;
  }

  /** Python relates no date to a datetime, and no time with a zone to one without. */
  #isLike(other: Value): other is DateTime {
    return other instanceof DateTime && other.typeName === this.typeName && !other.zone === !this.zone;
  }

  override compare(other: Value): number | undefined {
    return this.#isLike(other) ? Number(this.#inUtc() - other.#inUtc()) : undefined;
  }

  override hash(): string {
    return `${this.typeName} ${!this.zone} ${this.#inUtc()}`;
  }

  override format(spec: string): string {
    return strftime(this, spec);
  }

  override str(): string {
    return this.isoformat(" ");
  }

  override repr(): string {
    const time = this.microsecond === undefined ? "" : `, ${this.time().argumentText()}`;
    return `datetime.${this.typeName}(${strftime(this, "%-Y, %-m, %-d")}${time})`;
  }
}

/** What `isocalendar()` gives: a tuple whose items also have names. */
class IsoCalendarDate extends Tuple {
  override attribute(name: string): Value | undefined {
    return this.items[["year", "week", "weekday"].indexOf(name)];
  }

  override repr(): string {
    const [year, week, day] = this.items;
    return `datetime.IsoCalendarDate(year=${year}, week=${week}, weekday=${day})`;
  }
}

function replaceDay({ clock }: DateTime, year?: number, month?: number, day?: number): DateTime {
  return DateTime.ofDay(year ?? clock.getUTCFullYear(), month ?? clock.getUTCMonth() + 1, day ?? clock.getUTCDate());
}

const dateFields = new Map(Object.entries({ year: "Y", month: "m", day: "d" }));
const dateParameters = ["year?: int", "month?: int", "day?: int"] as const;

const dateMethods = new Methods<DateTime>()
  .add("strftime", ["format: str"], strftime)
  .add("ctime", [], (date) => strftime(date, "%c"))
  .add("isoformat", [], (date) => date.isoformat())
  .add("replace", dateParameters, replaceDay)
  .add("toordinal", [], (date) => date.ordinal())
  .add("weekday", [], ({ clock }) => BigInt(weekday(clock)))
  .add("isoweekday", [], ({ clock }) => BigInt(weekday(clock) + 1))
  .add("isocalendar", [], (date) => new IsoCalendarDate(strftime(date, "%G %V %u").split(" ").map(BigInt)));

const datetimeMethods = new Methods<DateTime>()
  .add("isoformat", ["sep?: str", "timespec?: str"], (self, separator, timespec) => self.isoformat(separator, timespec))
  .add("replace", [...dateParameters, ...timeParameters], (self, year, month, day, ...time) =>
    replaceDay(self, year, month, day).at(self.time().replace(...time)),
  )
  .add("date", [], (self) => self.date())
  .add("time", [], (self) => midnight.replace(...self.time().fields))
  .add("timetz", [], (self) => self.time())
  .add("timestamp", [], (self) => Number(self.instant()) / 1e6)
  .add("astimezone", ["tz?"], (self, zone) => DateTime.ofInstant(self.instant(), zoneArgument(zone)));
