import { ProjectError } from "../../errors.ts";
import { HostObject, typeName, type Value } from "../../jinja/index.ts";
import { offsetText } from "./strftime.ts";
import { oneSecond, TimeDelta } from "./timedelta.ts";

/** Python's `tzinfo`. As in pytz, each has one offset, and a place with summer time has several of them. */
export class Zone extends HostObject {
  readonly typeName: string = "tzinfo";
  /** Minutes east of UTC. */
  readonly offset: number;

  constructor(offset: number) {
    super();
    if (Math.abs(offset) >= 24 * 60) throw new ProjectError("An offset from UTC must be less than a day.");
    this.offset = offset;
  }

  /** The zone of the same place at an instant, given in milliseconds since 1970. */
  at(_instant: number): Zone {
    return this;
  }

  abbreviation(): string {
    return `UTC${this.offset ? offsetText(this.offset, ":") : ""}`;
  }

  utcoffset(): TimeDelta {
    return new TimeDelta(BigInt(this.offset) * 60n * oneSecond);
  }

  override str(): string {
    return this.abbreviation();
  }

  override repr(): string {
    return this.offset ? `datetime.timezone(${this.utcoffset().repr()})` : "datetime.timezone.utc";
  }

  override equals(other: Value): boolean {
    return other instanceof Zone && other.hash() === this.hash();
  }

  override hash(): string {
    return `${this.str()} ${this.offset}`;
  }
}

/** This machine's zone at an instant. */
export function localZone(instant: number): Zone {
  return new Zone(0 - Math.round(new Date(instant).getTimezoneOffset()));
}

/** A `tzinfo` argument, which may be None or left out. */
export function zoneArgument(value: Value | undefined): Zone | undefined {
  if (value instanceof Zone) return value;
  if (value === null || value === undefined) return undefined;
  throw new ProjectError(`A time zone must be a tzinfo, not ${typeName(value)}.`, {
    hint: "Use modules.pytz.timezone('Europe/Paris').",
  });
}
