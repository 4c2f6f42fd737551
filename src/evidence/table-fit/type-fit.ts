// Whether a column of one type can hold the values of another. Both go by Postgres's names, on every warehouse.
import { nestedIn } from "../nested-type.ts";

const wholeDigits: Readonly<Record<string, number>> = { smallint: 5, integer: 10, bigint: 19 };
const unsignedDigits: Readonly<Record<string, number>> = { utinyint: 3, usmallint: 5, uinteger: 10, ubigint: 20 };

/** Whether every value fits, and still means the same. */
export function typeFits(column: string, value: string): boolean {
  if (column === value) return true;
  // An array of a fixed length is also one of any.
  if (nestedIn(column) || nestedIn(value)) return partsFit(column, value.replace(/\[\d+\]$/, "[]"));
  if (column === "text") return /^(character varying|enum\()/.test(value);
  if (column in unsignedDigits && !(value in unsignedDigits)) return false;
  const [room, needed] = [digitsOf(column), digitsOf(value)];
  if (column === "numeric") return needed !== undefined;
  if (column === "double precision") return value === "real" || (needed?.fraction === 0 && needed.whole <= 15);
  if (column.startsWith("timestamp")) {
    const [stored, given] = [timeOf(column), timeOf(value)];
    return value === "date" || (stored.kind === given.kind && stored.places >= given.places);
  }
  if (!room || !needed) return false;
  const wholeFits =
    column in wholeDigits && !(value in wholeDigits) ? room.whole > needed.whole : room.whole >= needed.whole;
  return wholeFits && room.fraction >= needed.fraction;
}

/** A type in angle brackets is of a warehouse that converts no parts. */
function partsFit(column: string, value: string): boolean {
  const [room, needed] = [nestedIn(column), nestedIn(value)];
  if (!room || room.kind !== needed?.kind || room.parts.length !== needed.parts.length || column.endsWith(">"))
    return false;
  return needed.parts.every(
    ({ name, type }, at) => room.parts[at]?.name === name && typeFits(room.parts[at]?.type ?? "", type),
  );
}

export function rounds(column: string, value: string): boolean {
  const [room, needed] = [digitsOf(column), digitsOf(value)];
  if (!room || nestedIn(value)) return false;
  return needed ? needed.fraction > room.fraction : /^(numeric|real|double)/.test(value);
}

/** Where only the values can tell: the condition that `sql` has one which does not fit. */
export function misfitOf(column: string, value: string, sql: string): string | undefined {
  if (typeFits(column, value)) return undefined;
  const [room, needed] = [digitsOf(column), digitsOf(value)];
  if (column === "double precision" && needed?.fraction === 0) return `abs(${sql}) > ${2 ** 53}`;
  if (
    !room ||
    column in wholeDigits ||
    column in unsignedDigits ||
    !(value === "numeric" || needed?.fraction === room.fraction)
  )
    return undefined;
  return `${sql} <> round(${sql}, ${room.fraction}) or abs(${sql}) >= 1e${room.whole}`;
}

function digitsOf(type: string): { whole: number; fraction: number } | undefined {
  const whole = wholeDigits[type] ?? unsignedDigits[type];
  if (whole !== undefined) return { whole, fraction: 0 };
  const [, precision, scale] = /^numeric\((\d+), ?(-?\d+)\)$/.exec(type) ?? [];
  return precision === undefined ? undefined : { whole: Number(precision) - Number(scale), fraction: Number(scale) };
}

function timeOf(type: string): { kind: string; places: number } {
  return { kind: type.replace(/\(\d+\)/, ""), places: Number(/\((\d+)\)/.exec(type)?.[1] ?? 6) };
}
