import { ProjectError } from "../../errors.ts";
import type { Subject } from "../context.ts";
import { formatValue } from "../format/spec.ts";
import { compare } from "../values/compare.ts";
import { Methods } from "../values/function.ts";
import {
  calculate,
  isNegative,
  type Numeric,
  parseDecimal,
  parseInteger,
  round,
  toFloat,
  toInteger,
} from "../values/numbers.ts";
import { unary } from "../values/operators.ts";
import { Undefined } from "../values/undefined.ts";
import { HostObject, numeric, typeName, type Value } from "../values/value.ts";

export const numberFilters = new Methods<Subject, Value>()
  .add("int", ["default?", "base?: int"], ({ value }, fallback = 0n, base = 10) => {
    const number = (typeof value === "string" ? parseInteger(value, base) : undefined) ?? convert(value);
    if (number === undefined || Number.isNaN(number)) return fallback;
    const infinite = typeof number === "number" && !Number.isFinite(number);
    return infinite && typeof value === "string" ? fallback : toInteger(number);
  })
  .add("float", ["default?"], ({ value }, fallback = 0) => {
    const number = convert(value);
    return number === undefined ? fallback : toFloat(number);
  })
  .add("abs", [], ({ value }) => {
    const opposite = value instanceof HostObject ? value.negate?.() : undefined;
    if (opposite !== undefined) return compare(value, opposite) >= 0 ? value : opposite;
    return unary(isNegative(requireNumber(value, "abs")) ? "-" : "+", value);
  })
  .add("round", ["precision?", "method?: str"], ({ value }, precision = 0n, method = "common") => {
    const places = precision === null ? 0n : numeric(precision);
    if (typeof places !== "bigint") throw new ProjectError("The precision of round must be an int.");
    if (method === "common") {
      if (value instanceof HostObject && value.round) return value.round(Number(places));
      const rounded = round(requireNumber(value, "round"), Number(places));
      return precision === null ? toInteger(rounded) : rounded;
    }
    if (method !== "ceil" && method !== "floor") throw new ProjectError("round's method is common, ceil or floor.");
    const scale = calculate("**", 10n, places);
    const scaled = calculate("*", requireNumber(value, "round"), scale);
    return calculate("/", toInteger(typeof scaled === "number" ? Math[method](scaled) : scaled), scale);
  })
  .add("filesizeformat", ["binary?: bool"], ({ value }, binary) => {
    const bytes = toFloat(convert(value) ?? requireNumber(value, "filesizeformat"));
    const base = binary ? 1024 : 1000;
    if (bytes < base) return bytes === 1 ? "1 Byte" : `${toInteger(bytes)} Bytes`;
    const prefixes = binary ? "KMGTPEZY" : "kMGTPEZY";
    let power = 1;
    while (power < prefixes.length && bytes >= base ** (power + 1)) power++;
    return `${formatValue((base * bytes) / base ** (power + 1), ".1f")} ${prefixes[power - 1]}${binary ? "i" : ""}B`;
  });

function convert(value: Value): Numeric | undefined {
  if (value instanceof Undefined) value.fail();
  if (typeof value === "string") return parseDecimal(value);
  return value instanceof HostObject ? value.toNumber?.() : numeric(value);
}

function requireNumber(value: Value, filter: string): Numeric {
  const number = typeof value === "string" ? undefined : convert(value);
  if (number === undefined) throw new ProjectError(`The filter ${filter} needs a number, not ${typeName(value)}.`);
  return number;
}
