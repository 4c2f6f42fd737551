import { ProjectError } from "../../errors.ts";
import { Tuple } from "../values/collections.ts";
import { Methods } from "../values/function.ts";
import { abs, bitLength, type Numeric, ratio } from "../values/numbers.ts";
import type { Value } from "../values/value.ts";

const integerMethods = new Methods<bigint>()
  .add("conjugate", [], (value) => value)
  .add("as_integer_ratio", [], (value) => new Tuple([value, 1n]))
  .add("bit_length", [], (value) => BigInt(bitLength(value)))
  .add("bit_count", [], (value) => BigInt(abs(value).toString(2).replaceAll("0", "").length));

const floatMethods = new Methods<number>()
  .add("conjugate", [], (value) => value)
  .add("is_integer", [], (value) => Number.isInteger(value))
  .add("as_integer_ratio", [], (value) => {
    if (!Number.isFinite(value)) throw new ProjectError("Infinity and NaN have no integer ratio.");
    return new Tuple(ratio(value));
  });

export function numberAttribute(value: Numeric, name: string): Value | undefined {
  if (name === "real") return value;
  if (typeof value === "number") return name === "imag" ? 0 : floatMethods.bind(value, name);
  if (name === "imag") return 0n;
  if (name === "numerator") return value;
  return name === "denominator" ? 1n : integerMethods.bind(value, name);
}
