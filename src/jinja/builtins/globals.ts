import { ProjectError } from "../../errors.ts";
import { dictMethods, update } from "../methods/dict.ts";
import { Dict, Tuple } from "../values/collections.ts";
import { defineFunction, HostFunction, Methods } from "../values/function.ts";
import { Range } from "../values/iterators.ts";
import { HostObject, numeric, typeName, type Value } from "../values/value.ts";

/** The one kind of object whose attributes a template can set, and so carry out of a loop. */
export class Namespace extends HostObject {
  readonly typeName: string = "Namespace";
  readonly members = new Dict();

  override attribute(name: string): Value | undefined {
    // The sandbox hides names that start with an underscore.
    return name.startsWith("_") ? undefined : this.members.get(name);
  }

  override repr(): string {
    return `<Namespace ${this.members.repr()}>`;
  }
}

class Cycler extends HostObject {
  static readonly #methods = new Methods<Cycler>()
    .add("next", [], (cycler) => {
      const item = cycler.#items[cycler.#position] ?? null;
      cycler.#position = (cycler.#position + 1) % cycler.#items.length;
      return item;
    })
    .add("reset", [], (cycler) => {
      cycler.#position = 0;
      return null;
    });

  readonly typeName: string = "Cycler";
  readonly #items: readonly Value[];
  #position = 0;

  constructor(items: readonly Value[]) {
    super();
    if (items.length === 0) throw new ProjectError("cycler() needs at least one item.");
    this.#items = items;
  }

  override attribute(name: string): Value | undefined {
    if (name === "current") return this.#items[this.#position];
    if (name === "pos") return BigInt(this.#position);
    return name === "items" ? new Tuple(this.#items) : Cycler.#methods.bind(this, name);
  }
}

class DictType extends HostFunction {
  constructor() {
    super("dict", (args, kwargs) => update(new Dict(), args, new Dict(kwargs)));
  }

  override attribute(name: string): Value | undefined {
    return name === "fromkeys" ? dictMethods.bind(new Dict(), name) : undefined;
  }
}

function range(bounds: readonly Value[]): Range {
  const [first, second, step = 1n] = bounds.map((bound) => {
    const number = numeric(bound);
    if (typeof number === "bigint") return number;
    throw new ProjectError(`range() needs integers, not ${typeName(bound)}.`, { hint: "Convert it with | int." });
  });
  if (first === undefined || bounds.length > 3) throw new ProjectError("range() takes one to three arguments.");
  if (step === 0n) throw new ProjectError("The step of range() cannot be zero.");
  return second === undefined ? new Range(0n, first, 1n) : new Range(first, second, step);
}

const functions = [
  new DictType(),
  defineFunction("range", ["*bounds"], range),
  defineFunction("cycler", ["*items"], (items) => new Cycler(items)),
  defineFunction("namespace", ["*sources", "**members"], (sources, members) => {
    const namespace = new Namespace();
    update(namespace.members, sources, members);
    return namespace;
  }),
  defineFunction("joiner", ["sep?"], (separator = ", ") => {
    let calls = 0;
    return defineFunction("joiner", [], () => (calls++ === 0 ? "" : separator));
  }),
  new HostFunction("lipsum", () => {
    throw new ProjectError("lipsum() is not supported.");
  }),
];

export const globals: ReadonlyMap<string, Value> = new Map(functions.map((global) => [global.name, global]));
