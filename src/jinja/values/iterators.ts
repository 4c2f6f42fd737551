// Iterables that hold no items of their own.
import { enforce } from "../limits.ts";
import { type Dict, Tuple, ValueSet } from "./collections.ts";
import { contains, toList } from "./iterate.ts";
import { repr, reprItems } from "./text.ts";
import { type ArithmeticOperator, HostObject, type Value } from "./value.ts";

/** Python's generator: always true, of unknown length, and used up by being read. */
export class Lazy extends HostObject {
  readonly typeName: string = "generator";
  readonly #source: Iterator<Value>;

  constructor(source: Iterable<Value>) {
    super();
    this.#source = source[Symbol.iterator]();
  }

  override iterate(): Iterable<Value> {
    // Without `return`, so that a reader that stops early leaves the rest for the next.
    return { [Symbol.iterator]: () => ({ next: () => this.#source.next() }) };
  }
}

export class Range extends HostObject {
  readonly typeName: string = "range";
  readonly #bounds: { readonly start: bigint; readonly stop: bigint; readonly step: bigint };
  readonly #length: number;

  constructor(start: bigint, stop: bigint, step: bigint) {
    super();
    this.#bounds = { start, stop, step };
    this.#length = Math.max(0, Number((stop - start + step - (step > 0n ? 1n : -1n)) / step));
    enforce("range size", this.#length);
  }

  #at(index: number): bigint {
    return this.#bounds.start + BigInt(index) * this.#bounds.step;
  }

  override attribute(name: string): Value | undefined {
    return name === "start" || name === "stop" || name === "step" ? this.#bounds[name] : undefined;
  }

  override item(key: Value): Value | undefined {
    if (typeof key !== "bigint" && typeof key !== "boolean") return undefined;
    const index = Number(key) < 0 ? Number(key) + this.#length : Number(key);
    return index >= 0 && index < this.#length ? this.#at(index) : undefined;
  }

  override slice(positions: readonly number[]): Value {
    const [first = 0, second = first + 1] = positions;
    const last = positions.at(-1) ?? first - 1;
    const step = BigInt(second - first) * this.#bounds.step;
    return new Range(this.#at(first), this.#at(last + Math.sign(second - first)), step);
  }

  override *iterate(): Iterable<Value> {
    for (let index = 0; index < this.#length; index++) yield this.#at(index);
  }

  override length(): number {
    return this.#length;
  }

  override equals(other: Value): boolean {
    return other instanceof Range && other.hash() === this.hash();
  }

  override hash(): string {
    return this.#length === 0 ? "range" : `range ${this.#length} ${this.#at(0)} ${this.#at(this.#length - 1)}`;
  }

  override repr(): string {
    const { start, stop, step } = this.#bounds;
    return `range(${start}, ${stop}${step === 1n ? "" : `, ${step}`})`;
  }
}

/** What `keys()`, `values()` and `items()` give: it follows later changes to the dict. */
export class DictView extends HostObject {
  readonly typeName: string;
  readonly #dict: Dict;
  readonly #part: "keys" | "values" | "items";

  constructor(dict: Dict, part: "keys" | "values" | "items") {
    super();
    this.typeName = `dict_${part}`;
    this.#dict = dict;
    this.#part = part;
  }

  override iterate(): Iterable<Value> {
    return this.#part === "items" ? pairs(this.#dict.entries()) : this.#dict[this.#part]();
  }

  override length(): number {
    return this.#dict.size;
  }

  override contains(item: Value): boolean {
    return this.#part === "keys" ? this.#dict.has(item) : contains(new Lazy(this.iterate()), item);
  }

  override operate(operator: ArithmeticOperator, other: Value, reflected: boolean): Value | undefined {
    if (operator !== "-" || this.#part === "values") return undefined;
    const [left, right] = reflected ? [other, this] : [this, other];
    return new ValueSet(toList(left)).operate("-", new ValueSet(toList(right)));
  }

  override equals(other: Value): boolean {
    const setLike = other instanceof ValueSet || (other instanceof DictView && other.#part !== "values");
    if (!setLike || this.#part === "values") return this === other;
    return other.length() === this.length() && toList(this).every((item) => other.contains(item));
  }

  override repr(): string {
    return `${this.typeName}([${reprItems(this, this.iterate(), repr)}])`;
  }
}

export function* pairs(entries: Iterable<readonly [Value, Value]>): Iterable<Value> {
  for (const entry of entries) yield new Tuple(entry);
}
