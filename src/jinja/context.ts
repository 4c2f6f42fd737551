import type { Kwargs, Value } from "./values/value.ts";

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

/** What a built-in filter or test is applied to. */
export type Subject = { readonly value: Value; readonly context: Context };
