/** Python's values: None, bool, int (`bigint`), float (`number`), str, list, and objects of every other kind. */
export type Value = null | boolean | bigint | number | string | Value[] | HostObject;

/** Work that may wait for promises. Compose with `yield*`; finish with `runSync` or `runAsync`. */
export type Task<T = Value> = Generator<Promise<unknown>, T, unknown>;

/** A result at once, or the task that computes it. Most of a template never waits, and so needs no generator. */
export type Outcome<T = Value> = T | Task<T>;

export type Kwargs = ReadonlyMap<string, Value>;
export const noKwargs: Kwargs = new Map();

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "//" | "%" | "**";

const identities = new WeakMap<HostObject, string>();
let nextIdentity = 0;

/**
 * An object as templates see it. They reach it through these methods alone, never through its JavaScript properties.
 * Override what the object supports. Where a method may give `undefined`, that means "not for this argument".
 * To fail, throw a ProjectError with no file: the interpreter adds the place.
 */
export abstract class HostObject {
  /** Python's name for the type, for messages. */
  abstract readonly typeName: string;
  /** Makes the object a subclass of `str`, which stands wherever this text could. */
  declare readonly asText?: string;

  /** `x.name`, and `x["name"]` when there is no such item. */
  attribute?(name: string): Value | undefined;
  /** `x[key]`, and `x.key` when there is no such attribute. */
  item?(key: Value): Value | undefined;
  /** `x[a:b:c]`, given the positions that it selects out of `length()`. */
  slice?(positions: readonly number[]): Value;
  call?(args: readonly Value[], kwargs: Kwargs): Outcome;
  iterate?(): Iterable<Value>;
  length?(): number;
  /** `item in x`. Without this, the object is iterated. */
  contains?(item: Value): boolean;
  /** Negative, zero or positive as this is less than, equal to or more than the other. */
  compare?(other: Value): number | undefined;
  /** `this op other`, or `other op this` when reflected. */
  operate?(operator: ArithmeticOperator, other: Value, reflected: boolean): Value | undefined;
  negate?(): Value;
  /** Makes the object a number for `is number`, `| int`, `| float` and numeric formats. */
  toNumber?(): bigint | number;
  /** `x | round(digits)` */
  round?(digits: number): Value;
  /** `"{:spec}".format(x)`, for a spec that is not empty. */
  format?(spec: string): string;
  /** Makes the object a mapping for `is mapping`, `**x`, `dict(x)` and JSON. */
  entries?(): Iterable<readonly [Value, Value]>;

  repr(): string {
    return `<${this.typeName} object>`;
  }

  str(): string {
    return this.repr();
  }

  truthy(): boolean {
    return this.length?.() !== 0;
  }

  /** An object that has an order equals what comes neither before nor after it. */
  equals(other: Value): boolean {
    return this.compare ? this.compare(other) === 0 : this === other;
  }

  /** The object as a dict key: the same text exactly when `equals` holds, or undefined if it cannot be a key. */
  hash(): string | undefined {
    const identity = identities.get(this) ?? `object ${nextIdentity++}`;
    identities.set(this, identity);
    return identity;
  }
}

/** The plain string, for an object that is one. */
export function unboxed(value: Value): Value {
  return value instanceof HostObject ? (value.asText ?? value) : value;
}

export function typeName(value: Value): string {
  switch (typeof value) {
    case "string":
      return "str";
    case "bigint":
      return "int";
    case "number":
      return "float";
    case "boolean":
      return "bool";
    default:
      if (value === null) return "NoneType";
      return Array.isArray(value) ? "list" : value.typeName;
  }
}

export function truthy(value: Value): boolean {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? value.length > 0 : value.truthy();
  return Boolean(value) || Number.isNaN(value);
}

/** The value as an int or a float, if it is one. A bool is an int. */
export function numeric(value: Value): bigint | number | undefined {
  if (typeof value === "bigint" || typeof value === "number") return value;
  return typeof value === "boolean" ? BigInt(value) : undefined;
}
