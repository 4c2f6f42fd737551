// Functions and methods written in TypeScript, called as Python calls them.
import { ProjectError } from "../../errors.ts";
import { isTask, type Outcome, type Task } from "../task.ts";
import { Dict } from "./collections.ts";
import { str } from "./text.ts";
import { Undefined } from "./undefined.ts";
import { HostObject, type Kwargs, noKwargs, truthy, typeName, unboxed, type Value } from "./value.ts";

type Kinds = { str: string; int: number; bool: boolean };

/**
 * What the body receives for a parameter:
 * - `"x"` is any value; `"x?"` is `undefined` when left out, so a JavaScript default applies.
 * - `"x: str"` and `"x: int"` are checked, and `"x: bool"` is the truth of any value.
 * - `"x?: str"` and `"x?: int"` take None for left out.
 * - `"*rest"` is an array, and the parameters after it are by keyword only; `"**options"` is a Dict.
 */
type Argument<P> = P extends `**${string}`
  ? Dict
  : P extends `*${string}`
    ? Value[]
    : P extends `${string}?: ${infer Kind extends keyof Kinds}`
      ? Kinds[Kind] | undefined
      : P extends `${string}: ${infer Kind extends keyof Kinds}`
        ? Kinds[Kind]
        : P extends `${string}?`
          ? Value | undefined
          : Value;

type Arguments<P extends readonly string[]> = { -readonly [Index in keyof P]: Argument<P[Index]> };

/** A callable that takes its arguments as they come. `defineFunction` binds them to parameters. */
export class HostFunction extends HostObject {
  readonly typeName: string = "function";
  readonly name: string;
  readonly #body: (args: readonly Value[], kwargs: Kwargs) => Outcome;

  constructor(name: string, body: (args: readonly Value[], kwargs: Kwargs) => Outcome) {
    super();
    this.name = name;
    this.#body = body;
  }

  override call(args: readonly Value[], kwargs: Kwargs): Outcome {
    return this.#body(args, kwargs);
  }

  override repr(): string {
    return `<function ${this.name}>`;
  }
}

/** `defineFunction("var", ["name: str", "default?"], (name, fallback) => ...)`. The body may be a generator. */
export function defineFunction<const P extends readonly string[]>(
  name: string,
  parameters: P,
  body: (...args: Arguments<P>) => Outcome,
): HostFunction {
  return new HostFunction(name, (args, kwargs) => body(...bind(name, parameters, args, kwargs)));
}

export type Method<Self, Result> = (self: Self, args: readonly Value[], kwargs: Kwargs) => Result;

/** The methods of a type, defined once: `new Methods<Date>().add("isoformat", ["sep?: str"], (self, sep) => ...)`. */
export class Methods<Self, Result extends Outcome = Outcome> {
  readonly #methods = new Map<string, Method<Self, Result>>();
  readonly #properties = new Map<string, (self: Self) => Value | undefined>();

  /** Several names are aliases. */
  add<const P extends readonly string[]>(
    names: string | readonly string[],
    parameters: P,
    body: (self: Self, ...args: Arguments<P>) => Result,
  ): this {
    for (const name of [names].flat()) {
      this.#methods.set(name, (self, args, kwargs) => body(self, ...bind(name, parameters, args, kwargs)));
    }
    return this;
  }

  /** An attribute that is a value, and is computed each time that it is read. */
  property<const Name extends string>(
    names: Name | readonly Name[],
    read: (self: Self, name: Name) => Value | undefined,
  ): this {
    for (const name of typeof names === "string" ? [names] : names)
      this.#properties.set(name, (self) => read(self, name));
    return this;
  }

  get(name: string): Method<Self, Result> | undefined {
    return this.#methods.get(name);
  }

  /** What `self.name` is, for `HostObject.attribute`. */
  bind(self: Self, name: string): Value | undefined {
    const method = this.#methods.get(name);
    if (!method) return this.#properties.get(name)?.(self);
    return new HostFunction(name, (args, kwargs) => method(self, args, kwargs));
  }
}

/** Calls any value, from inside a task: `yield* call(macro, ["a"])`. */
export function* call(callee: Value, args: readonly Value[] = [], kwargs: Kwargs = noKwargs): Task {
  const outcome = invoke(callee, args, kwargs);
  return isTask(outcome) ? yield* outcome : outcome;
}

/** What a `**` parameter received, to pass on in another call. */
export function toKwargs(keywords: Dict): Kwargs {
  return new Map(Array.from(keywords.entries(), ([key, value]) => [str(key), value]));
}

export function invoke(callee: Value, args: readonly Value[], kwargs: Kwargs): Outcome {
  if (callee instanceof HostObject && callee.call) return callee.call(args, kwargs);
  throw new ProjectError(`'${typeName(callee)}' object is not callable.`);
}

type Parameter = { readonly name: string; readonly stars: number; readonly optional: boolean; readonly kind: string };

// Hosts define functions afresh for each template that they render, so the notation is read once per spelling.
const parsedParameters = new Map<string, Parameter>();

function parseParameter(notation: string): Parameter {
  let parameter = parsedParameters.get(notation);
  if (!parameter) {
    const [, stars = "", name = "", optional, kind = ""] = /^(\**)(\w*)(\?)?(?:: (\w+))?$/.exec(notation) ?? [];
    parameter = { name, stars: stars.length, optional: optional !== undefined, kind };
    parsedParameters.set(notation, parameter);
  }
  return parameter;
}

function bind<P extends readonly string[]>(
  callee: string,
  parameters: P,
  args: readonly Value[],
  kwargs: Kwargs,
): Arguments<P> {
  const bound: (Value | undefined)[] = [];
  const unclaimed = kwargs.size > 0 ? new Map(kwargs) : undefined;
  let position = 0;
  for (const notation of parameters) {
    const parameter = parseParameter(notation);
    if (parameter.stars === 2) {
      bound.push(new Dict(unclaimed));
      unclaimed?.clear();
    } else if (parameter.stars === 1) {
      bound.push(args.slice(position));
      position = args.length;
    } else if (position < args.length) {
      if (unclaimed?.has(parameter.name)) throw new ProjectError(`${callee}() got two values for '${parameter.name}'.`);
      bound.push(convert(callee, parameter, args[position++]));
    } else {
      bound.push(convert(callee, parameter, unclaimed?.get(parameter.name)));
      unclaimed?.delete(parameter.name);
    }
  }
  if (position < args.length) {
    throw new ProjectError(`${callee}() takes at most ${position} argument(s), but got ${args.length}.`);
  }
  for (const name of unclaimed?.keys() ?? []) throw new ProjectError(`${callee}() has no argument '${name}'.`);
  return bound as Arguments<P>;
}

function convert(callee: string, { name, optional, kind }: Parameter, value: Value | undefined): Value | undefined {
  if (value === undefined) {
    if (optional) return undefined;
    throw new ProjectError(`${callee}() needs the argument '${name}'.`);
  }
  if (kind === "") return value;
  if (kind === "str" && typeof unboxed(value) === "string") return unboxed(value);
  if (kind === "bool") return truthy(value);
  if (kind === "int" && (typeof value === "bigint" || typeof value === "boolean")) return Number(value);
  if (value === null && optional) return undefined;
  const why = value instanceof Undefined ? ` ${value.reason}` : "";
  throw new ProjectError(`The argument '${name}' of ${callee}() must be ${kind}, not ${typeName(value)}.${why}`);
}
