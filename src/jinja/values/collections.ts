import { spendOnItems, spendOnText } from "../limits.ts";
import { compareItems, equals, hashKey, sameItems } from "./compare.ts";
import { itemAt } from "./iterate.ts";
import { repr, reprItems } from "./text.ts";
import { type ArithmeticOperator, HostObject, type Value } from "./value.ts";

export class Tuple extends HostObject {
  readonly typeName: string = "tuple";
  readonly items: readonly Value[];

  constructor(items: readonly Value[]) {
    super();
    this.items = items;
  }

  override item(key: Value): Value | undefined {
    return itemAt(this.items, key);
  }

  override slice(positions: readonly number[]): Value {
    return new Tuple(positions.map((position) => this.items[position] ?? null));
  }

  override iterate(): Iterable<Value> {
    return this.items;
  }

  override length(): number {
    return this.items.length;
  }

  override compare(other: Value): number | undefined {
    return other instanceof Tuple ? compareItems(this.items, other.items) : undefined;
  }

  override equals(other: Value): boolean {
    return other instanceof Tuple && sameItems(this.items, other.items);
  }

  override hash(): string {
    let hash = "tuple";
    for (const key of this.items.map(hashKey)) hash += ` ${key.length}:${key}`;
    spendOnText(hash.length);
    return hash;
  }

  override repr(): string {
    return `(${reprItems(this, this.items, repr)}${this.items.length === 1 ? "," : ""})`;
  }
}

/** Keeps insertion order, and tells `1` from `"1"`. */
export class Dict extends HostObject {
  readonly typeName: string = "dict";
  readonly #values = new Map<string, Value>();
  /** Only the keys that are not their own hash, so a dict of strings is one plain Map. */
  #keys: Map<string, Value> | undefined;

  constructor(entries?: Iterable<readonly [Value, Value]>) {
    super();
    if (entries) for (const [key, value] of entries) this.set(key, value);
  }

  /** A dict with string keys, from an object literal. */
  static of(members: Readonly<Record<string, Value>>): Dict {
    return new Dict(Object.entries(members));
  }

  get size(): number {
    return this.#values.size;
  }

  get(key: Value): Value | undefined {
    return this.#values.get(hashKey(key));
  }

  has(key: Value): boolean {
    return this.#values.has(hashKey(key));
  }

  set(key: Value, value: Value): this {
    const hash = hashKey(key);
    if (hash !== key && !this.#values.has(hash)) {
      this.#keys ??= new Map();
      this.#keys.set(hash, key);
    }
    this.#values.set(hash, value);
    return this;
  }

  delete(key: Value): boolean {
    const hash = hashKey(key);
    this.#keys?.delete(hash);
    return this.#values.delete(hash);
  }

  clear(): void {
    this.#keys = undefined;
    this.#values.clear();
  }

  keys(): Iterable<Value> {
    return this.#keys ? Array.from(this.entries(), ([key]) => key) : this.#values.keys();
  }

  values(): Iterable<Value> {
    return this.#values.values();
  }

  override entries(): Iterable<readonly [Value, Value]> {
    return this.#keys ? this.#typedEntries(this.#keys) : this.#values.entries();
  }

  *#typedEntries(keys: ReadonlyMap<string, Value>): Iterable<readonly [Value, Value]> {
    for (const [hash, value] of this.#values) yield [keys.has(hash) ? (keys.get(hash) ?? null) : hash, value];
  }

  override item(key: Value): Value | undefined {
    const unhashable = Array.isArray(key) || (key instanceof HostObject && key.hash() === undefined);
    return unhashable ? undefined : this.get(key);
  }

  override iterate(): Iterable<Value> {
    return this.keys();
  }

  override length(): number {
    return this.size;
  }

  override contains(key: Value): boolean {
    return this.has(key);
  }

  override equals(other: Value): boolean {
    if (!(other instanceof Dict) || other.size !== this.size) return false;
    spendOnItems(this.size + 8);
    for (const [key, value] of this.entries()) {
      const theirs = other.get(key);
      if (theirs === undefined || !equals(value, theirs)) return false;
    }
    return true;
  }

  override hash(): undefined {
    return undefined;
  }

  override repr(): string {
    return `{${reprItems(this, this.entries(), ([key, value]) => `${repr(key)}: ${repr(value)}`)}}`;
  }
}

/** Python's `set`. Its order there changes from run to run; here it is the order of insertion. */
export class ValueSet extends HostObject {
  readonly typeName: string = "set";
  readonly #members = new Map<string, Value>();

  constructor(members: Iterable<Value> = []) {
    super();
    for (const member of members) this.add(member);
    spendOnItems(this.#members.size);
  }

  add(member: Value): void {
    const hash = hashKey(member);
    if (!this.#members.has(hash)) this.#members.set(hash, member);
  }

  delete(member: Value): boolean {
    return this.#members.delete(hashKey(member));
  }

  /** The members that pass a test, as a new set. */
  where(test: (member: Value) => boolean): ValueSet {
    return new ValueSet([...this.iterate()].filter(test));
  }

  isSubsetOf(other: ValueSet): boolean {
    return [...this.iterate()].every((member) => other.contains(member));
  }

  override iterate(): Iterable<Value> {
    return this.#members.values();
  }

  override length(): number {
    return this.#members.size;
  }

  override contains(member: Value): boolean {
    return this.#members.has(hashKey(member));
  }

  override compare(other: Value): number | undefined {
    if (!(other instanceof ValueSet)) return undefined;
    return this.isSubsetOf(other) || other.isSubsetOf(this) ? this.length() - other.length() : Number.NaN;
  }

  override operate(operator: ArithmeticOperator, other: Value): Value | undefined {
    return operator === "-" && other instanceof ValueSet ? this.where((member) => !other.contains(member)) : undefined;
  }

  override hash(): undefined {
    return undefined;
  }

  override repr(): string {
    return this.length() === 0 ? "set()" : `{${reprItems(this, this.iterate(), repr)}}`;
  }
}
