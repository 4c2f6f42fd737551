import { requireFilter, requireTest } from "./builtins/registry.ts";
import type { Context } from "./context.ts";
import { type Execute, type Need, Return, type Surroundings } from "./interpreter/code.ts";
import { Frame, type Output } from "./interpreter/frame.ts";
import { compileMacro, Macro, type MacroCode } from "./interpreter/macro.ts";
import { compileBody } from "./interpreter/statements.ts";
import { enforce, usage } from "./limits.ts";
import { locate, type Place } from "./locate.ts";
import { type Analysis, analyze, outlines } from "./syntax/analysis.ts";
import { type Dialect, parse } from "./syntax/parser.ts";
import type { Body, MacroDefinition } from "./syntax/tree.ts";
import { isTask, type Outcome, type Task } from "./task.ts";
import type { HostObject } from "./values/value.ts";

/** Where source text comes from. `line` is its first line in the file, 1 by default. */
type Origin = { readonly file?: string | undefined; readonly line?: number | undefined };

type Compiled<Code> = { readonly code: Code; readonly needs: readonly Need[] };

type Parsed = { readonly line: number; readonly body: Body; analysis?: Analysis };

/** By source. Planning reads every model's code again, with no file and in a dialect of its own. */
const withoutMacros = new Map<string, Parsed>();

function parseOnce(source: string, place: Place, dialect: Dialect): Parsed {
  const known = withoutMacros.get(source);
  if (known?.line === place.line) return known;
  const { body, hasMacros } = parse(source, place, dialect);
  const parsed = { line: place.line, body };
  if (!hasMacros) withoutMacros.set(source, parsed);
  return parsed;
}

/** Parsed once, and compiled in parts as they are first used. */
export class Template {
  readonly #place: Place;
  readonly #parsed: Parsed;
  #main: Compiled<Execute> | undefined;
  #macros: Map<string, { readonly definition: MacroDefinition; compiled?: Compiled<MacroCode> }> | undefined;

  /** Throws a ProjectError on a syntax error. */
  constructor(source: string, { file, line = 1 }: Origin = {}, dialect: Dialect = {}) {
    this.#place = { file, line };
    this.#parsed = parseOnce(source, this.#place, dialect);
  }

  *render(context: Context): Task<string> {
    return (yield* this.#output(context)).text;
  }

  /** The value itself when the template prints exactly one, else the text. As in Jinja2, a constant prints as text. */
  *renderNative(context: Context): Task {
    return (yield* this.#output(context)).native();
  }

  *#output(context: Context): Task<Output> {
    this.#main ??= compile(this.#place, (around) => compileBody(this.#parsed.body, around));
    const frame = new Frame({ context, ...this.#place });
    yield* run(ready(this.#main, this.#place, context), frame);
    return frame.output;
  }

  /**
   * The top-level macro that binds this name (prefix included), running in a context. `return()` unwinds to its call.
   * It sees the template's other macros under the names that they bind; no other top-level code runs.
   */
  macro(name: string, context: Context): HostObject | undefined {
    const bind = (binding: string, returnable: boolean): Macro | undefined => {
      const code = this.#macroCode(binding, context);
      return code && new Macro(code, root, returnable);
    };
    const globals: Context["globals"] = (wanted) => bind(wanted, false) ?? context.globals(wanted);
    const root: Frame = new Frame({ context: { ...context, globals }, ...this.#place });
    return bind(name, true);
  }

  #macroCode(binding: string, context: Context): MacroCode | undefined {
    this.#macros ??= new Map(
      this.#parsed.body.flatMap((node) =>
        node.typename === "Macro" ? [[node.binding, { definition: node.definition }]] : [],
      ),
    );
    const macro = this.#macros.get(binding);
    if (!macro) return undefined;
    macro.compiled ??= compile(this.#place, (around) => compileMacro(macro.definition, around));
    return ready(macro.compiled, this.#place, context);
  }

  /** What the template mentions, in every branch. */
  analyze(): Analysis {
    this.#parsed.analysis ??= compile(this.#place, () => analyze(this.#parsed.body)).code;
    return this.#parsed.analysis;
  }

  outlines(fill: (printed: Analysis) => string): string[] | undefined {
    return outlines(this.#parsed.body, fill);
  }
}

function compile<Code>(place: Place, build: (around: Surroundings) => Code): Compiled<Code> {
  const needs: Need[] = [];
  try {
    return { code: build({ needs, allNeeds: needs, inFilteredLoop: false }), needs };
  } catch (error) {
    throw locate(error, place, "nesting");
  }
}

/** The code, once the context is known to have the filters and tests that it needs. */
function ready<Code>({ code, needs }: Compiled<Code>, { file }: Place, context: Context): Code {
  for (const { kind, name, line } of needs) {
    try {
      (kind === "Filter" ? requireFilter : requireTest)(name, context);
    } catch (error) {
      throw locate(error, { file, line }, "nesting");
    }
  }
  return code;
}

function* run<T>(code: (frame: Frame) => Outcome<T>, frame: Frame): Task<T> {
  // A host function may render another template, so renderings can recurse as macros do.
  const account = usage() ?? { depth: 0 };
  try {
    enforce("recursion depth", ++account.depth);
    const outcome = code(frame);
    const result = isTask(outcome) ? yield* outcome : outcome;
    if (result instanceof Return) throw result;
    return result;
  } catch (error) {
    throw locate(error, frame.activation, "recursion depth");
  } finally {
    account.depth--;
  }
}
