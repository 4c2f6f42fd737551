// Python's format specification: the part after the colon in `"{:>10,.2f}"`.
import { ProjectError } from "../../errors.ts";
import { enforce } from "../limits.ts";
import { isNegative, type Numeric, toFloat } from "../values/numbers.ts";
import { codePoints, repeatText, repr, sliceText, str } from "../values/text.ts";
import { HostObject, numeric, typeName, unboxed, type Value } from "../values/value.ts";
import { character, floatDigits, integerDigits } from "./digits.ts";

const specPattern =
  /^(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<alternate>#)?(?<zero>0)?(?<width>\d+)?(?<grouping>[,_])?(?:\.(?<precision>\d+))?(?<type>[a-zA-Z%])?$/su;

type Spec = Readonly<Record<string, string | undefined>>;

/** Python's `format(value, spec)`. */
export function formatValue(given: Value, spec: string): string {
  const value = unboxed(given);
  if (spec === "") return str(value);
  if (value instanceof HostObject && value.format) return value.format(spec);
  const parts = specPattern.exec(spec)?.groups;
  const number = value instanceof HostObject ? value.toNumber?.() : numeric(value);
  let text: string | undefined;
  if (parts && typeof value === "string") text = formatText(value, parts);
  else if (parts && number !== undefined) text = formatNumber(number, parts);
  if (text === undefined) throw new ProjectError(`'${spec}' is not a format for ${typeName(value)}.`);
  return text;
}

export function pad(text: string, width: number, align: string, fill = " "): string {
  const missing = width - codePoints(text).length;
  const before = align === "<" ? 0 : align === "^" ? Math.floor(missing / 2) : missing;
  return repeatText(fill, before) + text + repeatText(fill, missing - before);
}

function formatText(text: string, spec: Spec): string | undefined {
  const { align = "<", type = "s", precision } = spec;
  if (type !== "s" || align === "=" || spec.sign || spec.alternate || spec.grouping) return undefined;
  const cut = precision === undefined ? text : sliceText(text, 0, Number(precision));
  return pad(cut, Number(spec.width ?? 0), align, spec.fill ?? spec.zero);
}

function formatNumber(value: Numeric, spec: Spec): string | undefined {
  const { grouping, zero, fill = zero ?? " ", align = zero ? "=" : ">", type = "" } = spec;
  const width = Number(spec.width ?? 0);
  enforce("text size", width);
  const inRadix = /[boxX]/.test(type);
  if (grouping && (type === "n" || type === "c" || (inRadix && grouping === ","))) return undefined;
  const body =
    typeof value === "bigint" && /^[bcdnoxX]?$/.test(type) ? integerBody(value, spec) : floatBody(value, spec);
  if (body === undefined) return undefined;
  const sign = isNegative(value) ? "-" : spec.sign === "-" ? "" : (spec.sign ?? "");
  const head = sign + (inRadix && spec.alternate ? `0${type}` : "");
  let digits = body;
  if (grouping) {
    const whole = (inRadix ? body : /^\d*/.exec(body)?.[0]) ?? "";
    const rest = body.slice(whole.length);
    const zeroFillTo = fill === "0" && align === "=" ? width - head.length - rest.length : 0;
    if (whole !== "") digits = group(whole, grouping, inRadix ? 4 : 3, zeroFillTo) + rest;
  }
  return align === "=" ? head + pad(digits, width - head.length, ">", fill) : pad(head + digits, width, align, fill);
}

function integerBody(value: bigint, { type = "d", precision, sign, alternate }: Spec): string | undefined {
  if (precision !== undefined) return undefined;
  if (type === "c") return sign || alternate ? undefined : character(value);
  return integerDigits(value, type).digits;
}

function floatBody(value: Numeric, { type = "", precision, alternate }: Spec): string | undefined {
  if (!/^[eEfFgGn%]?$/.test(type)) return undefined;
  const float = toFloat(value);
  if (type === "" && precision === undefined) return repr(Math.abs(float));
  const places = Number(precision ?? 6);
  if (type === "%") return `${floatDigits(float * 100, "f", places, !!alternate)}%`;
  return floatDigits(float, type === "n" ? "g" : type, places, !!alternate);
}

/** Zeros that fill the width are grouped too, and no separator comes first. */
function group(digits: string, separator: string, size: number, width: number): string {
  const padded = digits.padStart(width - Math.floor((width - 1) / (size + 1)), "0");
  const first = padded.length % size || size;
  return padded.slice(0, first) + padded.slice(first).replace(new RegExp(`.{${size}}`, "g"), `${separator}$&`);
}
