import { ProjectError } from "../../errors.ts";
import { HostObject, Methods, type Value } from "../../jinja/index.ts";
import { Unsupported } from "../unsupported.ts";
import { isoTime, strftime } from "./strftime.ts";
import { type Zone, zoneArgument } from "./zone.ts";

export type TimeFields = readonly [hour: number, minute: number, second: number, microsecond: number];

export const timeParameters = ["hour?: int", "minute?: int", "second?: int", "microsecond?: int", "tzinfo?"] as const;
const names = ["hour", "minute", "second", "microsecond"];
const fieldLimits = [24, 60, 60, 1_000_000];

/** Python's `time`. */
export class Time extends HostObject {
  readonly typeName: string = "time";
  readonly fields: TimeFields;
  readonly zone: Zone | undefined;
  /** The time on the first day of 1900, which is the date that Python formats it with. */
  readonly clock: Date;
  readonly microsecond: number;

  constructor(fields: TimeFields, zone?: Zone) {
    super();
    for (const [index, limit] of fieldLimits.entries()) {
      const field = fields[index] ?? 0;
      if (field < 0 || field >= limit) throw new ProjectError(`The ${names[index]} must be in 0..${limit - 1}.`);
    }
    this.fields = fields;
    this.zone = zone;
    this.clock = new Date(Date.UTC(1900, 0, 1, fields[0], fields[1], fields[2]));
    this.microsecond = fields[3];
  }

  /** Takes the values of timeParameters. */
  replace(
    hour = this.fields[0],
    minute = this.fields[1],
    second = this.fields[2],
    microsecond = this.fields[3],
    zone: Value = this.zone ?? null,
  ): Time {
    return new Time([hour, minute, second, microsecond], zoneArgument(zone));
  }

  /** Microseconds since midnight, on the wall clock. */
  sinceMidnight(): number {
    const [hour, minute, second, microsecond] = this.fields;
    return ((hour * 60 + minute) * 60 + second) * 1e6 + microsecond;
  }

  #inUtc(): number {
    return this.sinceMidnight() - (this.zone?.offset ?? 0) * 60e6;
  }

  /** What Python's repr has between the brackets. */
  argumentText(): string {
    const shown = this.fields.slice(0, Math.max(2, this.fields.findLastIndex(Boolean) + 1));
    return shown.join(", ") + (this.zone ? `, tzinfo=${this.zone.repr()}` : "");
  }

  override attribute(name: string): Value | undefined {
    const field = this.fields[names.indexOf(name)];
    if (field !== undefined) return BigInt(field);
    if (name === "tzinfo") return this.zone ?? null;
    return (
      methods.bind(this, name) ?? (/^(dst|fold|min|max)$/.test(name) ? new Unsupported(`time.${name}`) : undefined)
    );
  }

  override compare(other: Value): number | undefined {
    return other instanceof Time && !other.zone === !this.zone ? this.#inUtc() - other.#inUtc() : undefined;
  }

  override hash(): string {
    return `time ${!this.zone} ${this.#inUtc()}`;
  }

  override format(spec: string): string {
    return strftime(this, spec);
  }

  override str(): string {
    return isoTime(this);
  }

  override repr(): string {
    return `datetime.time(${this.argumentText()})`;
  }
}

export const midnight = new Time([0, 0, 0, 0]);

const methods = new Methods<Time>()
  .add("strftime", ["format: str"], strftime)
  .add("isoformat", ["timespec?: str"], isoTime)
  .add("replace", timeParameters, (time, ...fields) => time.replace(...fields))
  .add("utcoffset", [], ({ zone }) => zone?.utcoffset() ?? null)
  .add("tzname", [], ({ zone }) => zone?.abbreviation() ?? null);
