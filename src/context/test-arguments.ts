import { Dict, type Task, type Value } from "../jinja/index.ts";
import type { Rendering } from "./rendering.ts";
import { withoutFinalNewline } from "./settings.ts";
import { hasJinja } from "./templates.ts";

/** The name under which a generic test's code finds its arguments. */
export const testArguments = "_dbt_generic_test_kwargs";

/** An argument such as `to: ref('orders')` needs no braces. */
const bareCall = /^\s*(?:env_var|ref|var|source|doc)\s*\(.+\)\s*$/;

/** Renders a generic test's arguments, and offers them to its code. */
export function* defineTestArguments(rendering: Rendering, written: Dict): Task<void> {
  function* render(value: Value): Task {
    if (typeof value === "string") {
      const source = bareCall.test(value) ? `{{ ${value} }}` : value;
      if (!hasJinja(source)) return withoutFinalNewline(source);
      return yield* rendering.renderNative(rendering.environment.templates.get(source));
    }
    if (Array.isArray(value)) {
      const list: Value[] = [];
      for (const item of value) list.push(yield* render(item));
      return list;
    }
    if (!(value instanceof Dict)) return value;
    const dict = new Dict();
    for (const [key, item] of value.entries()) {
      dict.set(key, value === written && key === "column_name" ? item : yield* render(item));
    }
    return dict;
  }
  rendering.define(testArguments, yield* render(written));
}
