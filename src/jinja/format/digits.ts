// The digits of numbers, shared by `%` and `str.format`.
import { ProjectError } from "../../errors.ts";
import { abs, scaleAndRound } from "../values/numbers.ts";
import { repr } from "../values/text.ts";

const radixes: Readonly<Record<string, number>> = { b: 2, o: 8, x: 16, X: 16 };

/** Without the sign. `prefix` is what `#` asks for. */
export function integerDigits(value: bigint, type: string): { readonly prefix: string; readonly digits: string } {
  const radix = radixes[type];
  const digits = abs(value).toString(radix);
  return { prefix: radix ? `0${type}` : "", digits: type === "X" ? digits.toUpperCase() : digits };
}

export function character(code: bigint): string {
  if (code < 0n || code > 0x10ffffn) throw new ProjectError("The number is not the code of a character.");
  return String.fromCodePoint(Number(code));
}

/** Without the sign. `type` is one of `eEfFgG`, or empty for a format with a precision and no type. */
export function floatDigits(value: number, type: string, precision: number, alternate: boolean): string {
  const size = Math.abs(value);
  const kind = type.toLowerCase();
  let text: string;
  if (!Number.isFinite(size)) text = repr(size);
  else if (kind === "f") text = fixed(size, precision, alternate);
  else if (kind === "e") text = scientific(size, precision, alternate);
  else text = general(size, Math.max(precision, 1), alternate, kind === "");
  return kind === type ? text : text.toUpperCase();
}

function withPoint(digits: string, places: number, alwaysPoint: boolean): string {
  const padded = digits.padStart(places + 1, "0");
  const split = padded.length - places;
  return places > 0 || alwaysPoint ? `${padded.slice(0, split)}.${padded.slice(split)}` : padded;
}

function fixed(size: number, places: number, alwaysPoint: boolean): string {
  return withPoint(scaleAndRound(size, places).toString(), places, alwaysPoint);
}

/** The power of ten of the first digit, once the number is rounded to this many more. */
function exponentOf(size: number, places: number): number {
  const exponent = Number(size.toExponential(100).split("e")[1]);
  return scaleAndRound(size, places - exponent).toString().length > places + 1 ? exponent + 1 : exponent;
}

function scientific(size: number, places: number, alwaysPoint: boolean): string {
  const exponent = exponentOf(size, places);
  const mantissa = withPoint(scaleAndRound(size, places - exponent).toString(), places, alwaysPoint);
  return `${mantissa}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

function general(size: number, significant: number, keepZeros: boolean, likeRepr: boolean): string {
  const exponent = exponentOf(size, significant - 1);
  const plain = exponent >= -4 && exponent < (likeRepr ? significant - 1 : significant);
  const text = plain
    ? fixed(size, significant - 1 - exponent, keepZeros)
    : scientific(size, significant - 1, keepZeros);
  const trimmed = keepZeros || !text.includes(".") ? text : text.replace(/\.?0*(?=e|$)/, "");
  return likeRepr && /^\d+$/.test(trimmed) ? `${trimmed}.0` : trimmed;
}
