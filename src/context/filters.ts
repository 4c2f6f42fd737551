// dbt's filters for YAML values, which are otherwise text.
import { ProjectError } from "../errors.ts";
import { type Filter, literalEval, repr, str, type Value } from "../jinja/index.ts";

function asNative(value: Value): Value {
  const literal = literalEval(str(value));
  return literal === undefined ? str(value) : literal;
}

function converter(what: string, types: readonly string[], hint: string): Filter {
  return (value) => {
    const converted = asNative(value);
    if (types.includes(typeof converted)) return converted;
    throw new ProjectError(`${repr(str(value))} is not ${what}.`, { hint });
  };
}

export const nativeFilters: ReadonlyMap<string, Filter> = new Map<string, Filter>([
  ["as_text", str],
  ["as_native", asNative],
  ["as_bool", converter("a boolean", ["boolean"], "as_bool takes True or False, with a capital.")],
  ["as_number", converter("a number", ["bigint", "number"], "as_number takes digits, such as 5432 or 0.5.")],
]);

/** In SQL, they change nothing. */
export const textFilters: ReadonlyMap<string, Filter> = new Map(
  Array.from(nativeFilters.keys(), (name) => [name, (value) => value]),
);
