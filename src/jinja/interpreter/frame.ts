// The state of a running template: its variables, its output and its place.
import { ProjectError } from "../../errors.ts";
import { globals, Namespace } from "../builtins/globals.ts";
import type { Context } from "../context.ts";
import { enforce } from "../limits.ts";
import type { Target } from "../syntax/tree.ts";
import { toList } from "../values/iterate.ts";
import { str } from "../values/text.ts";
import { Undefined } from "../values/undefined.ts";
import type { Value } from "../values/value.ts";

const writesPerBatch = 1024;

export class Output {
  #text = "";
  /** Past the first writes, pieces are joined in batches: millions of them in one rope keep the collector busy. */
  #pieces: string[] | undefined;
  #length = 0;
  #writes = 0;
  #last: Value = "";

  write(value: Value): undefined {
    const piece = str(value);
    this.#length += piece.length;
    enforce("text size", this.#length);
    this.#last = value;
    if (this.#pieces) this.#pieces.push(piece);
    else this.#text += piece;
    if (++this.#writes % writesPerBatch !== 0) return;
    this.#text = this.text;
    this.#pieces = [];
  }

  get text(): string {
    return this.#pieces ? this.#text + this.#pieces.join("") : this.#text;
  }

  /** The one value written, or else the text. */
  native(): Value {
    return this.#writes === 1 ? this.#last : this.text;
  }
}

/** One rendering or one macro call. Code that can fail sets `line` first, so errors need no handler of their own. */
type Activation = { readonly context: Context; readonly file: string | undefined; line: number };

/** A scope. Loops, macros and `with`, `set` and `filter` blocks have their own; `if` has none. */
export class Frame {
  readonly activation: Activation;
  readonly output: Output;
  readonly #parent: Frame | undefined;
  #variables: Map<string, Value> | undefined;

  constructor(activation: Activation, output = new Output(), parent?: Frame) {
    this.activation = activation;
    this.output = output;
    this.#parent = parent;
  }

  child(output = this.output): Frame {
    return new Frame(this.activation, output, this);
  }

  get(name: string): Value {
    for (let frame: Frame | undefined = this; frame; frame = frame.#parent) {
      const value = frame.#variables?.get(name);
      if (value !== undefined) return value;
    }
    const value = this.activation.context.globals(name);
    return value === undefined ? (globals.get(name) ?? this.undefined(`'${name}' is undefined.`)) : value;
  }

  set(name: string, value: Value): undefined {
    this.#variables ??= new Map();
    this.#variables.set(name, value);
  }

  assign(target: Target, value: Value): undefined {
    if (target.kind === "name") return this.set(target.name, value);
    if (target.kind === "attribute") {
      const namespace = this.get(target.namespace);
      if (!(namespace instanceof Namespace)) {
        throw new ProjectError(`Cannot set '${target.name}' on '${target.namespace}', which is not a namespace.`, {
          hint: `Make it with {% set ${target.namespace} = namespace() %}.`,
        });
      }
      namespace.members.set(target.name, value);
      return;
    }
    const items = toList(value);
    if (items.length !== target.items.length) {
      throw new ProjectError(`Cannot unpack ${items.length} value(s) into ${target.items.length} variable(s).`);
    }
    for (const [index, item] of target.items.entries()) this.assign(item, items[index] ?? null);
  }

  undefined(reason: string): Undefined {
    return new Undefined(reason, this.activation.context.lenient);
  }
}
