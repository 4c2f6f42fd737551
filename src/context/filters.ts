// dbt's filters for YAML values, which are otherwise text.
import { ProjectError } from "../errors.ts";
import {
  type Context,
  type Filter,
  literalEval,
  repr,
  str,
  type Task,
  type Template,
  type Value,
} from "../jinja/index.ts";

type Conversion = (value: Value) => Value;

function asNative(value: Value): Value {
  const literal = literalEval(str(value));
  return literal === undefined ? str(value) : literal;
}

function converter(what: string, types: readonly string[], hint: string): Conversion {
  return (value) => {
    const converted = asNative(value);
    if (types.includes(typeof converted)) return converted;
    throw new ProjectError(`${repr(str(value))} is not ${what}.`, { hint });
  };
}

const conversions = new Map<string, Conversion>([
  ["as_text", str],
  ["as_native", asNative],
  ["as_bool", converter("a boolean", ["boolean"], "as_bool takes True or False, with a capital.")],
  ["as_number", converter("a number", ["bigint", "number"], "as_number takes digits, such as 5432 or 0.5.")],
]);

/** As in dbt, each filter only marks its operand's text, which is converted if it is all that the template prints. */
export function* renderNative(template: Template, context: Context): Task {
  const marked = new Map<Value, Conversion>();
  const filters = new Map<string, Filter>();
  for (const [name, convert] of conversions) {
    filters.set(name, (value) => {
      marked.set(str(value), convert);
      return str(value);
    });
  }
  const result = yield* template.renderNative({ ...context, filters });
  const convert = marked.get(result);
  return convert ? convert(result) : result;
}

/** In SQL, they change nothing. */
export const textFilters: ReadonlyMap<string, Filter> = new Map(
  Array.from(conversions.keys(), (name) => [name, (value) => value]),
);
