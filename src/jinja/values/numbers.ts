// Python's arithmetic and number parsing. Where JavaScript would round differently, the work is done on integers.
import { ProjectError } from "../../errors.ts";
import { enforce } from "../limits.ts";
import { strip } from "./text.ts";
import type { ArithmeticOperator } from "./value.ts";

export type Numeric = bigint | number;

export function calculate(operator: ArithmeticOperator, left: Numeric, right: Numeric): Numeric {
  const divides = operator === "/" || operator === "//" || operator === "%";
  if (divides ? Number(right) === 0 : operator === "**" && Number(left) === 0 && right < 0) {
    throw new ProjectError("Division by zero.");
  }
  if (typeof left === "bigint" && typeof right === "bigint") return onIntegers(operator, left, right);
  return onFloats(operator, toFloat(left), toFloat(right));
}

function onIntegers(operator: ArithmeticOperator, left: bigint, right: bigint): Numeric {
  switch (operator) {
    case "+":
      return bounded(left + right);
    case "-":
      return bounded(left - right);
    case "*":
      return bounded(left * right);
    case "/":
      return finite(divide(left, right));
    case "//":
      return floorDivide(left, right);
    case "%":
      return ((left % right) + right) % right;
    case "**":
      if (right < 0n) return power(toFloat(left), toFloat(right));
      if (abs(left) <= 1n) return right === 0n ? 1n : left ** (2n - (right % 2n));
      enforce("integer size", Number(right) * (bitLength(left) - 1) * Math.log10(2));
      return bounded(left ** right);
  }
}

function onFloats(operator: ArithmeticOperator, left: number, right: number): number {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      return left / right;
    case "//": {
      const rest = left % right;
      const quotient = (left - rest) / right - (rest !== 0 && rest < 0 !== right < 0 ? 1 : 0);
      return quotient === 0 ? 0 * (left / right) : Math.round(quotient);
    }
    case "%": {
      const rest = left % right;
      if (rest === 0) return right < 0 ? -0 : 0;
      return rest < 0 !== right < 0 ? rest + right : rest;
    }
    case "**":
      return power(left, right);
  }
}

/** `Math.pow` can be off in the last digit, as for `10 ** -5`, so whole powers are worked out exactly. */
function power(base: number, exponent: number): number {
  if (base === 1) return 1;
  if (!Number.isFinite(base) || !Number.isFinite(exponent)) return base ** exponent;
  if (base < 0 && !Number.isInteger(exponent)) throw new ProjectError("Complex numbers are not supported.");
  if (base === 0 || !Number.isInteger(exponent) || Math.abs(exponent) > 1100) return finite(base ** exponent);
  const [top = 1n, bottom = 1n] = ratio(base).map((part) => part ** BigInt(Math.abs(exponent)));
  return finite(exponent < 0 ? divide(bottom, top) : divide(top, bottom));
}

/** The float nearest to a quotient of integers of any size. */
function divide(top: bigint, bottom: bigint): number {
  if (bitLength(top) <= 53 && bitLength(bottom) <= 53) return Number(top) / Number(bottom);
  const shift = 64 - bitLength(top) + bitLength(bottom);
  const [a, b] = shift > 0 ? [abs(top) << BigInt(shift), abs(bottom)] : [abs(top), abs(bottom) << BigInt(-shift)];
  // The lowest bit stands for any remainder, so that what is not a tie is not rounded as one.
  const scaled = Number((a / b) | BigInt(a % b !== 0n));
  const half = Math.trunc(shift / 2);
  return (top < 0n !== bottom < 0n ? -scaled : scaled) * 2 ** -half * 2 ** (half - shift);
}

/** A finite number as an exact fraction in lowest terms. */
export function ratio(value: Numeric): [bigint, bigint] {
  if (typeof value === "bigint") return [value, 1n];
  let top = value;
  let bottom = 1n;
  while (!Number.isInteger(top)) {
    top *= 2;
    bottom *= 2n;
  }
  return [BigInt(top), bottom];
}

/** `abs(value) * 10 ** places`, rounded exactly, with ties to even. */
export function scaleAndRound(value: Numeric, places: number): bigint {
  enforce("integer size", Math.abs(places));
  const [numerator, denominator] = ratio(value);
  const top = abs(numerator) * 10n ** BigInt(Math.max(places, 0));
  const bottom = denominator * 10n ** BigInt(Math.max(-places, 0));
  return roundDivide(top, bottom);
}

export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  if (divisor === 0n) throw new ProjectError("Division by zero.");
  return dividend / divisor - ((dividend % divisor) * divisor < 0n ? 1n : 0n);
}

/** Halves go to the even neighbour. */
export function roundDivide(dividend: bigint, divisor: bigint): bigint {
  if (divisor < 0n) return roundDivide(-dividend, -divisor);
  const quotient = floorDivide(dividend, divisor);
  const excess = 2n * (dividend - quotient * divisor) - divisor;
  return excess > 0n || (excess === 0n && quotient % 2n !== 0n) ? quotient + 1n : quotient;
}

export function round(value: Numeric, places: number): Numeric {
  if (typeof value === "bigint" ? places >= 0 : !Number.isFinite(value)) return value;
  const digits = scaleAndRound(value, places);
  const size = typeof value === "bigint" ? digits * 10n ** BigInt(-places) : Number(`${digits}e${-places}`);
  return isNegative(value) ? -size : size;
}

export function isNegative(value: Numeric): boolean {
  return value < 0 || Object.is(value, -0);
}

export function toFloat(value: Numeric): number {
  return typeof value === "number" ? value : finite(Number(value));
}

/** Drops the fraction. */
export function toInteger(value: Numeric): bigint {
  if (typeof value === "bigint") return value;
  if (!Number.isFinite(value)) throw new ProjectError("Infinity and NaN cannot be turned into an integer.");
  return BigInt(Math.trunc(value));
}

function finite(value: number): number {
  if (!Number.isFinite(value)) throw new ProjectError("The number is too large for a float.");
  return value;
}

const surelySmall = 10n ** 100n;

function bounded(value: bigint): bigint {
  if (abs(value) > surelySmall) enforce("integer size", abs(value).toString().length);
  return value;
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function bitLength(value: bigint): number {
  return value === 0n ? 0 : abs(value).toString(2).length;
}

/** Python reads the digits of every script. Unicode keeps each script's ten together and in order. */
function asciiDigits(text: string): string {
  return text.replace(/(?!\d)\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}

const prefixes: Readonly<Record<string, number>> = { "0b": 2, "0o": 8, "0x": 16 };

/** Python's `int(text, base)`; undefined when the text is not one. */
export function parseInteger(text: string, base: number): bigint | undefined {
  const [, sign, body = ""] = /^([+-]?)(.*)$/s.exec(asciiDigits(strip(text)).toLowerCase()) ?? [];
  const prefixed = prefixes[body.slice(0, 2)];
  const radix = base === 0 ? (prefixed ?? 10) : base;
  const digits = prefixed === radix ? body.slice(2).replace(/^_/, "") : body;
  if (radix < 2 || radix > 36 || !/^[\da-z]+(?:_[\da-z]+)*$/.test(digits)) return undefined;
  let value = 0n;
  for (const character of digits.replaceAll("_", "")) {
    const digit = Number.parseInt(character, radix);
    if (Number.isNaN(digit)) return undefined;
    enforce("integer size", digits.length);
    value = value * BigInt(radix) + BigInt(digit);
  }
  return sign === "-" ? -value : value;
}

/** Python's `float(text)`; undefined when the text is not one. */
export function parseDecimal(text: string): number | undefined {
  const plain = asciiDigits(strip(text)).replace(/(?<=\d)_(?=\d)/g, "");
  if (/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(plain)) return Number(plain);
  if (/^[+-]?inf(?:inity)?$/i.test(plain)) return plain.startsWith("-") ? -Infinity : Infinity;
  return /^[+-]?nan$/i.test(plain) ? Number.NaN : undefined;
}
