import type { Value } from "../../jinja/index.ts";
import type { Rendering } from "../rendering.ts";
import { Unsupported } from "../values/unsupported.ts";
import { addAdapterMacros } from "./adapter.ts";
import { addConfigMacros } from "./config.ts";
import { addGenericTests } from "./generic-tests.ts";
import { addNameMacros } from "./names.ts";
import { BuiltinMacros } from "./registry.ts";
import { addStatementMacros } from "./statements.ts";

const MACROS = new BuiltinMacros();
for (const add of [addAdapterMacros, addConfigMacros, addGenericTests, addNameMacros, addStatementMacros]) add(MACROS);

/** Which built-in macros call others by name, so that a change to a project's replacement is traced to its users. */
const CALLS = new Map([
  ["run_query", ["statement"]],
  ["default__test_not_null", ["should_store_failures"]],
]);

/** Macros that projects call by their bare name and that we lack. Any other is refused as undefined when it runs. */
const MISSING = new Set(
  `any_value array_append array_concat array_construct bool_or cast cast_bool_to_text concat create_schema
  create_table_as create_view_as current_timestamp date date_spine date_trunc dateadd datediff drop_relation
  drop_relation_if_exists drop_schema equals escape_single_quotes except generate_series get_columns_in_query
  get_quoted_csv hash intersect last_day length listagg make_temp_relation noop_statement position replace right
  safe_cast split_part string_literal truncate_relation type_bigint type_boolean type_float type_int type_numeric
  type_string type_timestamp`.split(/\s+/),
);

export function isBuiltinMacro(name: string): boolean {
  return MACROS.get(name) !== undefined || MISSING.has(name);
}

export function builtinMacro(rendering: Rendering, name: string): Value {
  return MACROS.bind(rendering, name) ?? new Unsupported(name);
}

export function builtinCalls(name: string): readonly string[] {
  return CALLS.get(name) ?? [];
}
