import { ProjectError } from "../../errors.ts";
import {
  type ArithmeticOperator,
  floorDivide,
  HostObject,
  Methods,
  ratio,
  roundDivide,
  type Value,
} from "../../jinja/index.ts";
import { pad } from "./strftime.ts";

export const oneSecond = 1_000_000n;
export const oneDay = 86_400n * oneSecond;
const mostDays = 999_999_999n;

/** Python's `timedelta`. */
export class TimeDelta extends HostObject {
  readonly typeName: string = "timedelta";
  readonly microseconds: bigint;
  /** As Python holds it: only the days can be negative. */
  readonly #parts: { readonly days: bigint; readonly seconds: bigint; readonly microseconds: bigint };

  constructor(microseconds: bigint) {
    super();
    const days = floorDivide(microseconds, oneDay);
    if (days > mostDays || days < -mostDays) throw new ProjectError(`A timedelta cannot hold ${days} days.`);
    const rest = microseconds - days * oneDay;
    this.microseconds = microseconds;
    this.#parts = { days, seconds: rest / oneSecond, microseconds: rest % oneSecond };
  }

  /** The sum of amounts, each with the microseconds in its unit. It is rounded once. */
  static sum(terms: readonly (readonly [amount: bigint | number, unit: bigint])[]): TimeDelta {
    let [total, divisor] = [0n, 1n];
    for (const [amount, unit] of terms) {
      const [above, below] = fractionOf(amount);
      [total, divisor] = [total * below + above * unit * divisor, divisor * below];
    }
    return new TimeDelta(roundDivide(total, divisor));
  }

  override attribute(name: string): Value | undefined {
    const isPart = name === "days" || name === "seconds" || name === "microseconds";
    return isPart ? this.#parts[name] : methods.bind(this, name);
  }

  override operate(operator: ArithmeticOperator, other: Value, reflected: boolean): Value | undefined {
    const own = this.microseconds;
    if (other instanceof TimeDelta) return reflected ? undefined : combine(operator, own, other.microseconds);
    if (typeof other !== "bigint" && typeof other !== "number") return undefined;
    const [above, below] = fractionOf(other);
    if (operator === "*") return new TimeDelta(roundDivide(own * above, below));
    if (reflected) return undefined;
    if (operator === "/") return new TimeDelta(roundDivide(own * below, above));
    return operator === "//" && typeof other === "bigint" ? new TimeDelta(floorDivide(own, other)) : undefined;
  }

  override negate(): Value {
    return new TimeDelta(-this.microseconds);
  }

  override compare(other: Value): number | undefined {
    return other instanceof TimeDelta ? Number(this.microseconds - other.microseconds) : undefined;
  }

  override hash(): string {
    return `timedelta ${this.microseconds}`;
  }

  override truthy(): boolean {
    return this.microseconds !== 0n;
  }

  override str(): string {
    const { days, seconds, microseconds } = this.#parts;
    const wholeDays = days ? `${days} day${days * days === 1n ? "" : "s"}, ` : "";
    const fraction = microseconds ? `.${pad(microseconds, 6)}` : "";
    return `${wholeDays}${seconds / 3600n}:${pad((seconds / 60n) % 60n)}:${pad(seconds % 60n)}${fraction}`;
  }

  override repr(): string {
    const parts = Object.entries(this.#parts).filter(([, amount]) => amount !== 0n);
    return `datetime.timedelta(${parts.map((part) => part.join("=")).join(", ") || 0})`;
  }
}

const methods = new Methods<TimeDelta>().add("total_seconds", [], ({ microseconds }) => Number(microseconds) / 1e6);

function combine(operator: ArithmeticOperator, left: bigint, right: bigint): Value | undefined {
  if (operator === "+") return new TimeDelta(left + right);
  if (operator === "-") return new TimeDelta(left - right);
  if (operator === "*" || operator === "**") return undefined;
  const quotient = floorDivide(left, right);
  if (operator === "/") return Number(left) / Number(right);
  return operator === "//" ? quotient : new TimeDelta(left - quotient * right);
}

function fractionOf(amount: bigint | number): [above: bigint, below: bigint] {
  if (typeof amount === "bigint" || Number.isFinite(amount)) return ratio(amount);
  throw new ProjectError("A timedelta needs a finite number.");
}
