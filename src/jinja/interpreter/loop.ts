import { ProjectError } from "../../errors.ts";
import { enforce, spend } from "../limits.ts";
import { andThen, isTask, type Outcome, repeat, runSync } from "../task.ts";
import { Dict, Tuple, ValueSet } from "../values/collections.ts";
import { equals } from "../values/compare.ts";
import { Methods } from "../values/function.ts";
import { iterate } from "../values/iterate.ts";
import { DictView } from "../values/iterators.ts";
import { Undefined } from "../values/undefined.ts";
import { HostObject, type Kwargs, truthy, type Value } from "../values/value.ts";

type Options = {
  readonly depth: number;
  readonly lenient: boolean | undefined;
  /** The loop's `if`. */
  readonly accepts: ((item: Value) => Outcome) | undefined;
  /** Renders the loop again, one level deeper. */
  readonly recurse: ((source: Value) => Outcome) | undefined;
};

/** How many items past the current one an attribute has to see. */
const lookAhead = new Map([
  ["last", 1],
  ["nextitem", 1],
  ["length", Number.POSITIVE_INFINITY],
  ["revindex", Number.POSITIVE_INFINITY],
  ["revindex0", Number.POSITIVE_INFINITY],
]);

/** The `loop` variable. It reads no further than it is asked to, because the body may change what the `if` says. */
export class Loop extends HostObject {
  static readonly #methods = new Methods<Loop>()
    .add("cycle", ["*items"], (loop, items) => {
      if (items.length === 0) throw new ProjectError("loop.cycle() needs at least one item.");
      return items[loop.#index % items.length] ?? null;
    })
    .add("changed", ["*values"], (loop, values) => {
      const previous = loop.#remembered;
      loop.#remembered = new Tuple(values);
      return !equals(previous, loop.#remembered);
    });

  readonly typeName: string = "LoopContext";
  readonly #options: Options;
  readonly #whole: Value;
  readonly #source: Iterator<Value>;
  readonly #checkSize: (() => void) | undefined;
  #length: number | undefined;
  readonly #items: Value[] = [];
  #index = -1;
  #remembered: Value = null;

  constructor(source: Value, options: Options) {
    super();
    this.#options = options;
    this.#whole = source;
    this.#source = iterate(source)[Symbol.iterator]();
    if (source instanceof Dict || source instanceof DictView || source instanceof ValueSet) {
      const size = source.length();
      this.#checkSize = () => {
        if (source.length() === size) return;
        throw new ProjectError("A dict or set changed size during a loop over it.", { hint: "Loop over it | list." });
      };
    }
  }

  /** Moves to the next item, if there is one. */
  advance(): Outcome<boolean> {
    this.#index++;
    return this.#readAhead(0);
  }

  current(): Value {
    return this.#items[this.#index] ?? null;
  }

  /** Whether there is an item this far past the current one. */
  #readAhead(distance: number): Outcome<boolean> {
    const { accepts } = this.#options;
    return repeat<boolean>(() => {
      if (this.#index + distance < this.#items.length) return true;
      this.#checkSize?.();
      const next = this.#source.next();
      if (next.done) return false;
      spend(1);
      return andThen<Value, undefined>(accepts ? accepts(next.value) : true, (accepted) => {
        if (truthy(accepted)) enforce("list size", this.#items.push(next.value));
      });
    });
  }

  looksAhead(name: string): boolean {
    return lookAhead.has(name);
  }

  /** An attribute that looks ahead, where the loop's `if` may have to wait. */
  attributeLater(name: string): Outcome {
    return andThen<boolean, Value>(this.#readAhead(lookAhead.get(name) ?? 0), () => this.attribute(name) ?? null);
  }

  #has(distance: number): boolean {
    const outcome = this.#readAhead(distance);
    return isTask(outcome) ? runSync(outcome) : outcome;
  }

  override attribute(name: string): Value | undefined {
    const index = this.#index;
    const { depth, lenient } = this.#options;
    switch (name) {
      case "index":
        return BigInt(index + 1);
      case "index0":
        return BigInt(index);
      case "first":
        return index === 0;
      case "last":
        return !this.#has(1);
      case "length":
        return BigInt(this.length());
      case "revindex":
        return BigInt(this.length() - index);
      case "revindex0":
        return BigInt(this.length() - index - 1);
      case "depth":
        return BigInt(depth + 1);
      case "depth0":
        return BigInt(depth);
      case "previtem":
        return index > 0 ? this.#items[index - 1] : new Undefined("There is no previous item.", lenient);
      case "nextitem":
        return this.#has(1) ? this.#items[index + 1] : new Undefined("There is no next item.", lenient);
      default:
        return Loop.#methods.bind(this, name);
    }
  }

  override call(args: readonly Value[], kwargs: Kwargs): Outcome {
    const { recurse } = this.#options;
    if (!recurse) throw new ProjectError("Only a loop marked 'recursive' can be called.");
    if (args.length !== 1 || kwargs.size > 0) throw new ProjectError("loop() takes the items to loop over.");
    return recurse(args[0] ?? null);
  }

  override length(): number {
    // Reading a list to its end would miss what the body appends later.
    if (Array.isArray(this.#whole) && !this.#options.accepts) this.#length ??= this.#whole.length;
    else this.#has(Number.POSITIVE_INFINITY);
    return this.#length ?? this.#items.length;
  }

  override repr(): string {
    return `<LoopContext ${this.#index + 1}/${this.length()}>`;
  }
}
