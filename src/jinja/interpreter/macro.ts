import { ProjectError } from "../../errors.ts";
import { enforce, spend, usage } from "../limits.ts";
import { locate } from "../locate.ts";
import { analyze } from "../syntax/analysis.ts";
import type { MacroDefinition } from "../syntax/tree.ts";
import { andThen, attempt, type Outcome } from "../task.ts";
import { Dict, Tuple } from "../values/collections.ts";
import { call, defineFunction } from "../values/function.ts";
import { repr } from "../values/text.ts";
import { HostObject, type Kwargs, type Value } from "../values/value.ts";
import { type Execute, executeAll, Return, type Signal, type Surroundings, scoped } from "./code.ts";
import { compileExpression } from "./expressions.ts";
import { Frame, Output } from "./frame.ts";
import { compileBody } from "./statements.ts";

/** Offer it as a global: `return(value)` ends the nearest call of a `Template.macro` with that value. */
export const returnFunction = defineFunction("return", ["data"], (value) => {
  throw canReturn() ? new Return(value) : new ProjectError("return() can only be used inside a macro.");
});

export function canReturn(): boolean {
  return (usage()?.returnable ?? 0) > 0;
}

export type MacroCode = {
  readonly name: string;
  readonly line: number;
  readonly parameters: readonly { readonly name: string; readonly setDefault: Execute | undefined }[];
  readonly body: Execute;
  /** A macro takes each of these only if its body mentions it. */
  readonly takes: { readonly varargs: boolean; readonly kwargs: boolean; readonly caller: boolean };
};

export function compileMacro(definition: MacroDefinition, outside: Surroundings): MacroCode {
  const around = scoped(outside);
  const parameters = definition.parameters.map(({ name, fallback }) => {
    const evaluate = fallback && compileExpression(fallback, around);
    const setDefault: Execute | undefined =
      evaluate && ((frame) => andThen<Value, Signal>(evaluate(frame), (value) => frame.set(name, value)));
    return { name, setDefault };
  });
  const { names } = analyze(definition.body);
  const takes = (special: string): boolean => names.has(special) && parameters.every(({ name }) => name !== special);
  return {
    name: definition.name,
    line: definition.lineno,
    parameters,
    body: compileBody(definition.body, around),
    takes: { varargs: takes("varargs"), kwargs: takes("kwargs"), caller: takes("caller") },
  };
}

export class Macro extends HostObject {
  readonly typeName: string = "Macro";
  readonly #code: MacroCode;
  readonly #closure: Frame;
  /** A `return()` passes through a macro that a template made for itself, such as the body of `{% call %}`. */
  readonly #returnable: boolean;

  constructor(code: MacroCode, closure: Frame, returnable = false) {
    super();
    this.#code = code;
    this.#closure = closure;
    this.#returnable = returnable;
  }

  override call(args: readonly Value[], kwargs: Kwargs): Outcome {
    const account = usage();
    // Limits are kept for a run, so outside one the work waits in a task for its driver.
    if (!account) return call(this, args, kwargs);
    spend(1);
    enforce("recursion depth", account.depth + 1);
    const { context, file } = this.#closure.activation;
    const frame = new Frame({ context, file, line: this.#code.line }, new Output(), this.#closure);
    const steps = this.#bind(frame, args, kwargs);
    steps.push(this.#code.body);
    const returnable = Number(this.#returnable);
    account.depth++;
    account.returnable += returnable;
    return attempt(
      () =>
        andThen<Signal, Value>(executeAll(steps, frame), (signal) =>
          signal ? this.#unwind(signal) : frame.output.text,
        ),
      (error) => this.#unwind(locate(error, frame.activation, "recursion depth")),
      () => {
        account.depth--;
        account.returnable -= returnable;
      },
    );
  }

  #unwind(thrown: unknown): Value {
    if (thrown instanceof Return && this.#returnable) return thrown.value;
    throw thrown;
  }

  /** Sets the parameters, and gives the steps that evaluate the defaults still needed. */
  #bind(frame: Frame, args: readonly Value[], kwargs: Kwargs): Execute[] {
    const { name: macro, parameters, takes } = this.#code;
    const unclaimed = kwargs.size > 0 ? new Map(kwargs) : undefined;
    const claim = (name: string): Value | undefined => {
      const value = unclaimed?.get(name);
      unclaimed?.delete(name);
      return value;
    };
    const defaults: Execute[] = [];
    let position = 0;
    for (const { name, setDefault } of parameters) {
      const value = position < args.length ? args[position++] : claim(name);
      frame.set(
        name,
        value === undefined ? frame.undefined(`The argument '${name}' of ${macro}() is missing.`) : value,
      );
      if (value === undefined && setDefault) defaults.push(setDefault);
    }
    if (takes.caller) frame.set("caller", claim("caller") ?? frame.undefined(`${macro}() needs a {% call %} block.`));
    if (takes.kwargs) frame.set("kwargs", new Dict(unclaimed));
    else for (const name of unclaimed?.keys() ?? []) throw this.#refuse(name);
    if (takes.varargs) frame.set("varargs", new Tuple(args.slice(position)));
    else if (position < args.length) {
      throw new ProjectError(`The macro ${macro}() takes at most ${position} argument(s), but got ${args.length}.`);
    }
    return defaults;
  }

  #refuse(keyword: string): ProjectError {
    const names = this.#code.parameters.map(({ name }) => name);
    const fault = names.includes(keyword) ? "got two values for" : "has no argument";
    const hint = keyword === "caller" ? "Its body never uses caller()." : `Its signature is (${names.join(", ")}).`;
    return new ProjectError(`The macro ${this.#code.name}() ${fault} '${keyword}'.`, { hint });
  }

  override attribute(name: string): Value | undefined {
    const { parameters, takes } = this.#code;
    return Dict.of({
      name: this.#code.name,
      arguments: new Tuple(parameters.map((parameter) => parameter.name)),
      catch_varargs: takes.varargs,
      catch_kwargs: takes.kwargs,
      caller: takes.caller,
    }).get(name);
  }

  override repr(): string {
    return `<Macro ${repr(this.#code.name)}>`;
  }
}
