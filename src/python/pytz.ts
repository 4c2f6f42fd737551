// `modules.pytz`, on the time zone data that comes with Node.
import { ProjectError } from "../errors.ts";
import { defineFunction, Methods, repr, truthy, typeName, type Value } from "../jinja/index.ts";
import { cached } from "../shape.ts";
import { DateTime } from "./datetime/datetime.ts";
import { offsetText } from "./datetime/strftime.ts";
import { Zone } from "./datetime/zone.ts";
import { lacking, Unsupported, words } from "./unsupported.ts";

const dayMs = 86_400_000;
// pytz knows the changes that fit 32 bits of seconds. Before them a place keeps its local mean time.
const firstChange = -(2 ** 31) * 1000;
const lastChange = Date.UTC(2037, 11, 31);
const beforeAnyChange = Date.UTC(1800, 0, 1);

// A locale has abbreviations for the zones near it. Only these are also the ones that pytz gives.
const locales = ["en-US", "en-GB", "en-CA", "en-AU", "en-NZ", "en-IN", "ja-JP"];
const knownAbbreviation = /^(([ECMPANH]|AK|A[ECW]|NZ)[SD]T|[WCE]ES?T|GMT|UTC|BST|IST|JST)$/;
const borrowsAName = /^Antarctica\/|^Asia\/Colombo$/;

const formats = new Map<string, Intl.DateTimeFormat>();

function zoneName(timeZone: string, instant: number, locale: string, timeZoneName: "short" | "longOffset"): string {
  const key = `${timeZone} ${locale} ${timeZoneName}`;
  const format = cached(formats, key, () => new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }));
  return format.formatToParts(instant).find(({ type }) => type === "timeZoneName")?.value ?? "";
}

/** A place, with the offset that it has at one instant. */
class Place extends Zone {
  readonly #name: string;
  readonly #instant: number;

  constructor(name: string, instant: number) {
    const known = instant < firstChange ? beforeAnyChange : Math.min(instant, lastChange);
    const text = name === "UTC" ? "" : zoneName(name, known, "en-US", "longOffset");
    const [hours = 0, minutes = 0, seconds = 0] = (text.match(/\d+/g) ?? []).map(Number);
    const size = hours * 60 + minutes + seconds / 60;
    super(Math.round(/[-−]/.test(text) ? 0 - size : size) + 0);
    this.#name = name;
    this.#instant = known;
  }

  override at(instant: number): Zone {
    return new Place(this.#name, instant);
  }

  override abbreviation(): string {
    if (/^Etc\/GMT[-+][1-9]/.test(this.#name)) return offsetText(this.offset, "").slice(0, 3);
    if (this.#instant === beforeAnyChange && this.offset !== this.at(lastChange).offset) return "LMT";
    if (/^(Etc\/)?(GMT[-+]?0?|Greenwich)$/.test(this.#name)) return "GMT";
    for (const locale of borrowsAName.test(this.#name) ? [] : locales) {
      const name = zoneName(this.#name, this.#instant, locale, "short");
      if (knownAbbreviation.test(name)) return name;
    }
    throw new ProjectError(`slim-ci does not know the abbreviation of the time zone '${this.#name}'.`, {
      hint: "Write its offset instead, with %z.",
    });
  }

  override attribute(name: string): Value | undefined {
    return name === "zone" ? this.#name : (methods.bind(this, name) ?? lacking("tzinfo", otherMembers, name));
  }

  override str(): string {
    return this.#name;
  }

  override repr(): string {
    return this.#name === "UTC" ? "<UTC>" : `<DstTzInfo ${repr(this.#name)}>`;
  }
}

function datetimeArgument(value: Value, hasZone: boolean): DateTime {
  if (!(value instanceof DateTime) || value.typeName !== "datetime") {
    throw new ProjectError(`A time zone applies to a datetime, not to a ${typeName(value)}.`);
  }
  if (!value.zone === hasZone)
    throw new ProjectError(`The datetime ${hasZone ? "has no" : "already has a"} time zone.`);
  return value;
}

/** The zone in which a place's clocks show this time. Near a change of the clocks there may be two, or none. */
function zoneOfWallClock(place: Zone, time: DateTime, isDst: Value = false): Zone {
  const wall = time.clock.getTime();
  const [before, after] = [place.at(wall - dayMs), place.at(wall + dayMs)];
  const fits = ({ offset }: Zone): boolean => place.at(wall - offset * 60_000).offset === offset;
  if (before.offset === after.offset) return before;
  if (fits(before) !== fits(after)) return fits(before) ? before : after;
  if (isDst === null)
    throw new ProjectError(`${time.str()} ${fits(before) ? "comes twice" : "never comes"} in ${place.str()}.`);
  return truthy(isDst) === before.offset > after.offset ? before : after;
}

const otherMembers = words("dst fromutc tzname utcoffset");

const methods = new Methods<Zone>()
  .add("localize", ["dt", "is_dst?"], (place, value, isDst) => {
    const time = datetimeArgument(value, false);
    return time.withZone(zoneOfWallClock(place, time, isDst));
  })
  .add("normalize", ["dt"], (place, value) => DateTime.ofInstant(datetimeArgument(value, true).instant(), place))
  .add("utcoffset", ["dt", "is_dst?"], (place, value, isDst = null) =>
    zoneOfWallClock(place, datetimeArgument(value, false), isDst).utcoffset(),
  )
  .add("tzname", ["dt", "is_dst?"], (place, value, isDst = null) =>
    zoneOfWallClock(place, datetimeArgument(value, false), isDst).abbreviation(),
  );

function timezone(name: string): Zone {
  try {
    // Node also takes offsets, and abbreviations such as PST, which are no zones to pytz.
    const isAbbreviation = /^[a-z]{3}$/i.test(name) && !/^(UTC|UCT|GMT|[CEMW]ET|[EMH]ST|PRC|RO[CK])$/i.test(name);
    if (!isAbbreviation && /^[a-z]/i.test(name)) return new Place(/^utc$/i.test(name) ? "UTC" : name, beforeAnyChange);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new ProjectError(`There is no time zone named ${repr(name)}.`, { hint: "Use a name such as 'Europe/Paris'." });
}

const utc = timezone("UTC");
const missing = words(`all_timezones all_timezones_set common_timezones common_timezones_set country_timezones
  country_names FixedOffset`);

export const pytzModule = {
  timezone: defineFunction("timezone", ["zone: str"], timezone),
  utc,
  ...Object.fromEntries(Array.from(missing, (name) => [name, new Unsupported(`modules.pytz.${name}`)])),
};
