import type { Context } from "../context.ts";
import type { Value } from "../values/value.ts";

/** What a built-in filter or test is applied to. */
export type Subject = { readonly value: Value; readonly context: Context };
