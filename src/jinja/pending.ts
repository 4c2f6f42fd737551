// Signatures whose bodies land in the next commits.
import type { Task } from "./task.ts";
import type { HostFunction } from "./values/function.ts";
import type { ArithmeticOperator, HostObject, Kwargs, Value } from "./values/value.ts";

/** Where source text comes from. `line` is its first line in the file, 1 by default. */
export type Origin = { readonly file?: string | undefined; readonly line?: number | undefined };

export type Dialect = {
  /** `{% macro f %}` binds `macroPrefix + "f"`. */
  readonly macroPrefix?: string;
  /** More tags that define a macro, each with its prefix: `{ test: "p_test_" }` allows `{% test x(a) %}...{% endtest %}`. */
  readonly macroTags?: Readonly<Record<string, string>>;
};

export type Filter = (value: Value, args: readonly Value[], kwargs: Kwargs) => Value;

/** What a template runs against. Cheap to make; nothing is copied. */
export type Context = {
  /** Asked before the built-in globals (`range`, `dict`, `namespace`...), each time that a name is read. */
  readonly globals: (name: string) => Value | undefined;
  /** More filters, by name. */
  readonly filters?: ReadonlyMap<string, Filter> | undefined;
  /** What is missing gives a lenient Undefined. */
  readonly lenient?: boolean | undefined;
};

export declare class Template {
  /** Throws a ProjectError on a syntax error. */
  constructor(source: string, origin?: Origin, dialect?: Dialect);
  render(context: Context): Task<string>;
  /** The value itself when the template prints exactly one, else the text. As in Jinja2, a constant prints as text. */
  renderNative(context: Context): Task;
  /** The top-level macro that binds this name (prefix included), running in a context. `RETURN` unwinds to its call. */
  macro(name: string, context: Context): HostObject | undefined;
  /** What the template mentions, in every branch. */
  analyze(): Analysis;
}

/** One expression, without braces. */
export declare class Expression {
  constructor(source: string, origin?: Origin);
  evaluate(context: Context): Task;
}

/** Offer it as a global: `return(value)` ends the nearest call of a `Template.macro` with that value. */
export declare const RETURN: HostFunction;

export type StaticCall = {
  /** The dotted name called, such as `var` or `adapter.dispatch`. Its first part is a free name. */
  readonly name: string;
  /** `undefined` stands for an argument that is not a literal. */
  readonly args: readonly (Value | undefined)[];
  readonly kwargs: ReadonlyMap<string, Value | undefined>;
  readonly line: number;
};

export type Analysis = {
  /** Each free name with the attributes that follow it: `a.b.c` gives `a`, `a.b` and `a.b.c`. */
  readonly names: ReadonlySet<string>;
  readonly calls: readonly StaticCall[];
};

export type Block = {
  readonly tag: string;
  readonly name: string;
  /** Both tags and the body, with the white space that a `{%-` before or a `-%}` after takes in. */
  readonly text: string;
  /** Where `text` starts. */
  readonly line: number;
  /** What is between the tags, less the white space that their `-` takes. */
  readonly body: string;
  readonly bodyLine: number;
};

/** Cuts the top-level blocks with these tags out of a file. */
export declare function scanBlocks(source: string, tags: readonly string[], file: string): Block[];

/** Python's `ast.literal_eval`; undefined when the text is not a literal. */
export declare function literalEval(text: string): Value | undefined;

/** `value.name` and `value[key]` as a template reads them; undefined when missing. */
export declare function getAttribute(value: Value, name: string): Value | undefined;
export declare function getItem(value: Value, key: Value): Value | undefined;
export declare function arithmetic(operator: ArithmeticOperator, left: Value, right: Value): Value;
/** Python's `format(value, spec)`. */
export declare function formatValue(value: Value, spec: string): string;
