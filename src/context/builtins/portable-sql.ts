// dbt's cross-database macros, for Postgres. Their arguments are pieces of SQL.
import { str, toList, truthy, type Value } from "../../jinja/index.ts";
import type { BuiltinMacros } from "./registry.ts";

const constants = {
  type_bigint: "bigint",
  type_boolean: "boolean",
  type_float: "float",
  type_int: "integer",
  type_numeric: "numeric(28,6)",
  type_string: "TEXT",
  type_timestamp: "timestamp",
  except: "\nexcept\n",
  intersect: "\nintersect\n",
};

/** The Postgres function that does a macro's job, and the macro's parameters. */
const functions: Readonly<Record<string, readonly [string, ...string[]]>> = {
  any_value: ["min", "expression"],
  array_append: ["array_append", "array", "new_element"],
  array_concat: ["array_cat", "array_1", "array_2"],
  bool_or: ["bool_or", "expression"],
  length: ["length", "expression"],
  replace: ["replace", "field", "old_chars", "new_chars"],
  right: ["right", "string_text", "length_expression"],
};

const joined = (items: Value, separator: string): string => toList(items).map(str).join(separator);

export function addPortableSql(macros: BuiltinMacros): void {
  for (const [name, sql] of Object.entries(constants)) macros.addDispatched(name, [], () => sql);
  for (const [name, [callee, ...parameters]] of Object.entries(functions)) {
    macros.addDispatched(name, parameters, (_, ...args) => ` ${callee}(${joined(args, ", ")}) `);
  }

  macros.addDispatched(["cast", "safe_cast"], ["field", "type"], (_, field, type) => {
    return ` cast(${str(field)} as ${str(type)}) `;
  });
  macros.addDispatched("cast_bool_to_text", ["field"], (_, field) => ` cast(${str(field)} as text) `);
  macros.addDispatched("concat", ["fields"], (_, fields) => joined(fields, " || "));
  macros.addDispatched("equals", ["expr1", "expr2"], (_, left, right) => `(${str(left)} = ${str(right)})`);
  macros.addDispatched("escape_single_quotes", ["expression"], (_, text) => str(text).replaceAll("'", "''"));
  macros.addDispatched("hash", ["field"], (_, field) => `md5(cast(${str(field)} as text))`);
  // It escapes nothing: projects pair it with escape_single_quotes.
  macros.addDispatched("string_literal", ["value"], (_, value) => `'${str(value)}'`);
  macros.addDispatched("position", ["substring_text", "string_text"], (_, part, text) => {
    return ` position(${str(part)} in ${str(text)}) `;
  });

  macros.addDispatched("split_part", ["string_text", "delimiter_text", "part_number"], (_, ...args) => {
    const [text, delimiter, part] = [str(args[0]), str(args[1]), str(args[2])];
    // From the end, dbt counts the delimiters' characters, which differs from Postgres's own negative positions.
    const delimiters = `length(${text}) - length(replace(${text}, ${delimiter}, ''))`;
    return ` split_part(${text}, ${delimiter}, ${Number(part) < 0 ? `${delimiters} + ${Number(part) + 2}` : part}) `;
  });

  macros.addDispatched(
    "array_construct",
    ["inputs?", "data_type?"],
    (_, inputs, type) => {
      const items = joined(inputs ?? [], ", ");
      return items === "" ? `array[]::${str(type ?? "integer")}[]` : `array[${items}]`;
    },
    [[], "integer"],
  );

  macros.addDispatched(
    "listagg",
    ["measure", "delimiter_text?", "order_by_clause?", "limit_num?"],
    (_, measure, delimiter, order = null, limit = null) => {
      const [separator, ordering] = [str(delimiter ?? "','"), truthy(order) ? ` ${str(order)}` : ""];
      if (!truthy(limit)) return `string_agg(${str(measure)}, ${separator}${ordering})`;
      return `array_to_string((array_agg(${str(measure)}${ordering}))[1:${str(limit)}], ${separator})`;
    },
    [null, "','", null, null],
  );
}
