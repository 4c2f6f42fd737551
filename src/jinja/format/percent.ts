// `"%s_%03d" % (name, number)`
import { ProjectError } from "../../errors.ts";
import { enforce, spendOnText } from "../limits.ts";
import { Tuple } from "../values/collections.ts";
import { isNegative, type Numeric, toFloat, toInteger } from "../values/numbers.ts";
import { asciiRepr, codePoints, repr, sliceText, str } from "../values/text.ts";
import { HostObject, numeric, typeName, type Value } from "../values/value.ts";
import { character, floatDigits, integerDigits } from "./digits.ts";
import { pad } from "./spec.ts";

const fieldPattern = /%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?(.?)/gsu;
export const conversions = new Map([
  ["s", str],
  ["r", repr],
  ["a", asciiRepr],
]);

type Field = { readonly flags: string; readonly width: number; readonly precision: number | undefined };

export function percentFormat(format: string, operand: Value): string {
  const values = operand instanceof Tuple ? operand.items : [operand];
  // Python lets anything with items go unused, as it might be a mapping for named fields.
  const hasItems = Array.isArray(operand) || (operand instanceof HostObject && !!operand.item && values[0] === operand);
  let used = 0;
  let size = 0;

  const next = (): Value => {
    const value = values[used++];
    if (value === undefined) throw new ProjectError("The % format has more fields than values.");
    return value;
  };
  const named = (key: string): Value => {
    const value = operand instanceof HostObject ? operand.item?.(key) : undefined;
    if (value === undefined) throw new ProjectError(`The % format needs a mapping with the key ${repr(key)}.`);
    used = values.length;
    return value;
  };
  const amount = (written: string): number => Number(written === "*" ? integer(next(), "*") : written);

  const text = format.replace(
    fieldPattern,
    (whole, key: string | undefined, flags: string, wide, precise, type: string) => {
      if (whole === "%%") return "%";
      const width = amount(wide);
      const precision = precise === undefined ? undefined : Math.max(amount(precise), 0);
      const field = { flags: width < 0 ? `${flags}-` : flags, width: Math.abs(width), precision };
      if (!/^[sracdiuoxXeEfFgG]$/.test(type)) {
        throw new ProjectError(`${repr(whole)} is not a valid % format.`, { hint: "For a plain %, write %%." });
      }
      const piece = formatField(key === undefined ? next() : named(key), type, field);
      size += piece.length;
      enforce("text size", size);
      return piece;
    },
  );
  if (used < values.length && !hasItems) throw new ProjectError("The % format has fewer fields than values.");
  spendOnText(text.length);
  return text;
}

function formatField(value: Value, type: string, field: Field): string {
  const { flags, width, precision } = field;
  const align = flags.includes("-") ? "<" : ">";
  const convert = conversions.get(type);
  if (convert) return pad(sliceText(convert(value), 0, precision), width, align);
  if (type === "c") {
    const single = typeof value === "string" && codePoints(value).length === 1;
    return pad(single ? value : character(integer(value, type)), width, align);
  }
  const { negative, prefix, digits } = numberParts(value, type, field);
  const head = (negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + prefix;
  if (flags.includes("0") && align === ">") return head + pad(digits, width - head.length, ">", "0");
  return pad(head + digits, width, align);
}

function numberParts(value: Value, type: string, field: Field): { negative: boolean; prefix: string; digits: string } {
  const alternate = field.flags.includes("#");
  if ("eEfFgG".includes(type)) {
    const float = toFloat(number(value, type));
    return {
      negative: isNegative(float),
      prefix: "",
      digits: floatDigits(float, type, field.precision ?? 6, alternate),
    };
  }
  const whole = "diu".includes(type) ? toInteger(number(value, type)) : integer(value, type);
  const { prefix, digits } = integerDigits(whole, type);
  return { negative: whole < 0n, prefix: alternate ? prefix : "", digits: pad(digits, field.precision ?? 0, ">", "0") };
}

function number(value: Value, type: string): Numeric {
  const result = value instanceof HostObject ? value.toNumber?.() : numeric(value);
  if (result === undefined) throw new ProjectError(`%${type} needs a number, not ${typeName(value)}.`);
  return result;
}

function integer(value: Value, type: string): bigint {
  const result = numeric(value);
  if (typeof result !== "bigint") throw new ProjectError(`%${type} needs an int, not ${typeName(value)}.`);
  return result;
}
