import { ProjectError } from "../errors.ts";
import {
  type ArithmeticOperator,
  defineFunction,
  equals,
  HostObject,
  roundDivide,
  Tuple,
  type Value,
} from "../jinja/index.ts";
import { lacking, words } from "./unsupported.ts";

/** Python's default number of significant digits. */
const precision = 28;

const otherMembers = words(`adjusted as_integer_ratio canonical compare compare_signal compare_total compare_total_mag
  conjugate copy_abs copy_negate copy_sign exp fma from_float imag is_canonical is_finite is_infinite is_nan is_normal
  is_qnan is_signed is_snan is_subnormal is_zero ln log10 logb logical_and logical_invert logical_or logical_xor max
  max_mag min min_mag next_minus next_plus next_toward number_class quantize radix real remainder_near rotate
  same_quantum scaleb shift sqrt to_eng_string to_integral to_integral_exact to_integral_value`);

class Parts extends Tuple {
  override attribute(name: string): Value | undefined {
    return this.items[["sign", "digits", "exponent"].indexOf(name)];
  }
}

/** Python's `Decimal`, which is how query results hold numbers that are not whole: `12.50` prints as it is stored. */
export class Decimal extends HostObject {
  readonly typeName: string = "Decimal";
  /** The value is `digits * 10 ** exponent`. */
  readonly #digits: bigint;
  readonly #exponent: number;

  private constructor(digits: bigint, exponent: number) {
    super();
    this.#digits = digits;
    this.#exponent = exponent;
  }

  /** Undefined for NaN and the infinities. */
  static parse(text: string): Decimal | undefined {
    const [, whole, fraction = "", exponent = 0] = /^(-?\d+)(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
    return whole === undefined ? undefined : new Decimal(BigInt(whole + fraction), Number(exponent) - fraction.length);
  }

  override attribute(name: string): Value | undefined {
    if (name === "normalize") return defineFunction(name, [], () => this.#fit().#withoutZeros());
    if (name !== "as_tuple") return lacking("Decimal", otherMembers, name);
    const digits = new Tuple(Array.from(digitsOf(this.#digits), BigInt));
    return defineFunction(name, [], () => new Parts([this.#digits < 0n ? 1n : 0n, digits, BigInt(this.#exponent)]));
  }

  #withoutZeros(): Decimal {
    if (this.#digits === 0n) return new Decimal(0n, 0);
    return this.#rescale(this.#exponent + (/0*$/.exec(digitsOf(this.#digits))?.[0].length ?? 0));
  }

  override toNumber(): number {
    return Number(`${this.#digits}e${this.#exponent}`);
  }

  override truthy(): boolean {
    return this.#digits !== 0n;
  }

  override negate(): Value {
    return new Decimal(-this.#digits, this.#exponent);
  }

  override compare(other: Value): number | undefined {
    if (typeof other === "number") return this.toNumber() - other;
    const difference = this.operate("-", other, false);
    return difference && Number(difference.#digits);
  }

  override equals(other: Value): boolean {
    return typeof other === "number" ? equals(this.toNumber(), other) : this.compare(other) === 0;
  }

  override hash(): string {
    return `Decimal ${this.toNumber()}`;
  }

  override round(places: number): Decimal {
    if (Math.abs(places) > precision) throw new ProjectError(`A Decimal holds at most ${precision} digits.`);
    return this.#rescale(-places);
  }

  override operate(operator: ArithmeticOperator, other: Value, reflected: boolean): Decimal | undefined {
    const operand = typeof other === "bigint" ? new Decimal(other, 0) : other;
    if (!(operand instanceof Decimal)) return undefined;
    const [left, right] = reflected ? [operand, this] : [this, operand];
    if (operator === "*") return new Decimal(left.#digits * right.#digits, left.#exponent + right.#exponent).#fit();
    const exponent = Math.min(left.#exponent, right.#exponent);
    const [a, b] = [left.#rescale(exponent).#digits, right.#rescale(exponent).#digits];
    if (operator === "+" || operator === "-") return new Decimal(operator === "+" ? a + b : a - b, exponent).#fit();
    if (operator === "**") return undefined;
    if (b === 0n) throw new ProjectError("Division by zero.");
    if (operator === "/") return left.#divide(right);
    return operator === "//" ? new Decimal(a / b, 0) : new Decimal(a % b, exponent);
  }

  /** Adds places until the quotient is exact or has more digits than can be kept. */
  #divide(divisor: Decimal): Decimal {
    let dividend = this.#digits;
    let exponent = this.#exponent - divisor.#exponent;
    while (dividend % divisor.#digits !== 0n) {
      const quotient = dividend / divisor.#digits;
      // The last 1 stands for the remainder, so that it is not rounded as an exact half.
      if (digitsOf(quotient).length > precision) return new Decimal(BigInt(`${quotient}1`), exponent - 1).#fit();
      dividend *= 10n;
      exponent--;
    }
    return new Decimal(dividend / divisor.#digits, exponent).#fit();
  }

  #fit(): Decimal {
    return this.#rescale(this.#exponent + Math.max(0, digitsOf(this.#digits).length - precision));
  }

  /** Rounds halves to even. */
  #rescale(exponent: number): Decimal {
    const factor = 10n ** BigInt(Math.abs(exponent - this.#exponent));
    if (exponent <= this.#exponent) return new Decimal(this.#digits * factor, exponent);
    return new Decimal(roundDivide(this.#digits, factor), exponent);
  }

  override str(): string {
    const sign = this.#digits < 0n ? "-" : "";
    const digits = digitsOf(this.#digits);
    const magnitude = this.#exponent + digits.length - 1;
    if (this.#exponent > 0 || magnitude < -6) {
      return `${sign}${digits.replace(/^(.)(?=.)/, "$1.")}E${magnitude < 0 ? "" : "+"}${magnitude}`;
    }
    if (this.#exponent === 0) return sign + digits;
    const padded = digits.padStart(1 - this.#exponent, "0");
    return `${sign}${padded.slice(0, this.#exponent)}.${padded.slice(this.#exponent)}`;
  }

  override repr(): string {
    return `Decimal('${this.str()}')`;
  }
}

function digitsOf(value: bigint): string {
  return String(value < 0n ? -value : value);
}
