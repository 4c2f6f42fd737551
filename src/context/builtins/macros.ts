import type { Value } from "../../jinja/index.ts";
import { words } from "../../python/unsupported.ts";
import { otherMacros } from "../dbt-members.ts";
import type { Rendering } from "../rendering.ts";
import { addAdapterMacros } from "./adapter.ts";
import { addBuildSql } from "./build-sql.ts";
import { addConfigMacros } from "./config.ts";
import { addDdlMacros } from "./ddl.ts";
import { addGenericTests } from "./generic-tests.ts";
import { addGrantIndexAndCommentMacros } from "./grants-indexes-comments.ts";
import { addMaterializations } from "./materializations.ts";
import { addNameMacros } from "./names.ts";
import { addPortableDates } from "./portable-dates.ts";
import { addPortableSql } from "./portable-sql.ts";
import { BuiltinMacros } from "./registry.ts";
import { addStatementMacros } from "./statements.ts";

const macros = new BuiltinMacros();
for (const add of [
  addGrantIndexAndCommentMacros,
  addAdapterMacros,
  addBuildSql,
  addMaterializations,
  addConfigMacros,
  addDdlMacros,
  addGenericTests,
  addNameMacros,
  addPortableDates,
  addPortableSql,
  addStatementMacros,
])
  add(macros);

/** Which built-in macros call others by name, so that a change to a project's replacement is traced to its users. */
const calls = new Map([
  ["run_query", ["statement"]],
  ["default__test_not_null", ["should_store_failures"]],
  ["default__snapshot_get_time", ["current_timestamp"]],
  ["default__last_day", ["dateadd", "date_trunc"]],
  ["default_last_day", ["dateadd", "date_trunc"]],
  ["default__get_intervals_between", ["datediff", "run_query"]],
  ["default__date_spine", ["get_intervals_between", "generate_series", "dateadd"]],
  ["drop_relation_if_exists", ["drop_relation"]],
  ["default__get_or_create_relation", ["load_relation"]],
  ["default__get_create_table_as_sql", ["create_table_as"]],
  ["default__get_create_view_as_sql", ["create_view_as"]],
  ["default__get_incremental_append_sql", ["get_insert_into_sql"]],
  ["default__get_incremental_delete_insert_sql", ["get_delete_insert_merge_sql"]],
  ["default__get_incremental_merge_sql", ["get_merge_sql"]],
  ["default__get_incremental_microbatch_sql", ["get_merge_sql"]],
  ["default__get_incremental_default_sql", ["get_incremental_append_sql", "get_incremental_delete_insert_sql"]],
]);

/** The macros of which dbt has a `postgres__` variant. Here it is the same function as the `default__` one. */
const postgresVariants =
  words(`alter_column_comment alter_relation_comment copy_grants get_create_index_sql get_drop_index_sql get_show_grant_sql
  get_show_indexes_sql make_backup_relation snapshot_hash_arguments any_value create_schema create_table_as current_timestamp current_timestamp_backcompat
  current_timestamp_in_utc_backcompat dateadd datediff drop_schema get_columns_in_relation get_incremental_default_sql
  get_incremental_microbatch_sql last_day list_relations_without_caching list_schemas listagg make_intermediate_relation
  make_temp_relation snapshot_get_time split_part`);

/** Macros that projects call by their bare name and that we lack. Any other is refused as undefined when it runs. */
const missing = words("get_table_columns_and_constraints load_csv_rows create_csv_table");

function implementationOf(name: string): string {
  const base = name.startsWith("postgres__") ? name.slice("postgres__".length) : "";
  return postgresVariants.has(base) ? `default__${base}` : name;
}

export function isBuiltinMacro(name: string): boolean {
  return macros.get(implementationOf(name)) !== undefined || missing.has(name);
}

/** Whether dbt has this macro, or the one that it is a variant of, whether or not we do. */
export function isDbtMacro(name: string): boolean {
  const base = name.replace(/^(?:default|postgres)__/, "");
  return isBuiltinMacro(base) || otherMacros.has(base);
}

export function builtinMacro(rendering: Rendering, name: string): Value {
  return macros.bind(rendering, implementationOf(name)) ?? rendering.unsupported(name);
}

export function builtinCalls(name: string): readonly string[] {
  return calls.get(implementationOf(name)) ?? [];
}
