// The three forms of date and time that dbt recognises. Each takes a trimmed cell.

const date = /^(\d{4})-(\d\d?)-(\d\d?)$/;
const spaced = /^(\d{4})-(\d\d?)-(\d\d?)\s+(?:[01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d$/;
const isoTime = /([01]\d|2[0-3])(?:(?<colon>:?)([0-5]\d)(?:\k<colon>([0-5]\d)(?:[.,](\d+))?)?)?/.source;
const isoZone = /(Z|[-+]\d\d(?::?\d\d)?)?/.source;
const iso = new RegExp(`^(\\d{4})(?<dash>-?)(\\d\\d)\\k<dash>(\\d\\d)T${isoTime}${isoZone}$`);
const anyIsoDate = /(?:\d\d|\d{4}(?:-?\d{2,3}|-?W\d\d(?:-?\d)?)?)/.source;
const rareIso = new RegExp(`^(?:${anyIsoDate}|(?<day>\\d{4}-?\\d\\d-?\\d\\d))T${isoTime}(?:[.,]\\d+)?${isoZone}$`);

export function isDate(cell: string): boolean {
  const match = date.exec(cell);
  return match !== null && exists(match[1], match[2], match[3]);
}

export function isSpacedTimestamp(cell: string): boolean {
  const match = spaced.exec(cell);
  return match !== null && exists(match[1], match[2], match[3]);
}

/** ISO 8601 with a `T`, as Postgres should read it. dbt cuts a fraction at six digits, where Postgres would round. */
export function readIsoTimestamp(cell: string): { readonly text: string; readonly hasZone: boolean } | undefined {
  const [, year, , month, day, hour, , minute = "00", second = "00", fraction = "0", zone = ""] = iso.exec(cell) ?? [];
  if (!exists(year, month, day)) return undefined;
  return {
    text: `${year}-${month}-${day} ${hour}:${minute}:${second}.${fraction.slice(0, 6)}${zone}`,
    hasZone: zone !== "",
  };
}

/** dbt also accepts fractions of an hour, and a century, year, month or week for the day, as in the code `12T05`. */
export function isRareIsoTimestamp(cell: string): boolean {
  const match = rareIso.exec(cell);
  const day = match?.groups?.day;
  return match !== null && (day === undefined || readIsoTimestamp(`${day}T00`) !== undefined);
}

function exists(yearText = "0", monthText = "0", dayText = "0"): boolean {
  const [year, month, day] = [Number(yearText), Number(monthText), Number(dayText)];
  if (year < 1 || month < 1 || month > 12 || day < 1) return false;
  // Leap years repeat every 400 years, and Date gives years below 100 another meaning.
  return day <= 28 || day <= new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
}
