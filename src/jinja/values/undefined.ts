import { ProjectError } from "../../errors.ts";
import { HostObject, type Value } from "./value.ts";

/**
 * What a missing name, attribute or item gives. It prints as nothing, is false and is empty; any other use fails.
 * A lenient one can also be called and asked for attributes and items, and gives itself.
 */
export class Undefined extends HostObject {
  readonly typeName: string = "Undefined";
  /** The message to fail with, such as `'amount' is undefined.` */
  readonly reason: string;
  readonly lenient: boolean;

  constructor(reason: string, lenient = false) {
    super();
    this.reason = reason;
    this.lenient = lenient;
  }

  fail(): never {
    throw new ProjectError(this.reason, { hint: "Check the spelling, and that it is defined before it is used." });
  }

  #chain(): Value {
    return this.lenient ? this : this.fail();
  }

  override attribute(): Value {
    return this.#chain();
  }

  override item(): Value {
    return this.#chain();
  }

  override slice(): Value {
    return this.#chain();
  }

  override call(): Value {
    return this.#chain();
  }

  override iterate(): Iterable<Value> {
    return [];
  }

  override length(): number {
    return 0;
  }

  override compare(): never {
    return this.fail();
  }

  override operate(): never {
    return this.fail();
  }

  override negate(): never {
    return this.fail();
  }

  override equals(other: Value): boolean {
    return other instanceof Undefined && other.lenient === this.lenient;
  }

  override hash(): string {
    return `Undefined ${this.lenient}`;
  }

  override repr(): string {
    return "Undefined";
  }

  override str(): string {
    return "";
  }
}
