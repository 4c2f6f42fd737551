// The SQL behind materializations, for a project's replacement of one of these macros to fall back on.
import { ProjectError } from "../../errors.ts";
import { Dict, getAttribute, str, toList, truthy, type Value } from "../../jinja/index.ts";
import type { Rendering } from "../rendering.ts";
import { quoteName } from "../values/relation.ts";
import type { BuiltinMacros } from "./registry.ts";

const [targetAlias, sourceAlias] = ["dbt_internal_dest", "dbt_internal_source"];
const mergeParameters = ["target", "source", "unique_key", "dest_columns", "incremental_predicates?"] as const;
const mergeKeys = ["target_relation", "temp_relation", "unique_key", "dest_columns", "incremental_predicates"];

/** The macro behind each strategy, and the keys of `arg_dict` that are its arguments. */
const strategies = [
  ["append", "get_insert_into_sql", ["target_relation", "temp_relation", "dest_columns"]],
  ["delete_insert", "get_delete_insert_merge_sql", mergeKeys],
  ["merge", "get_merge_sql", mergeKeys],
  ["microbatch", "get_merge_sql", mergeKeys],
] as const;

export function texts(value: Value = null): string[] {
  if (!truthy(value)) return [];
  return typeof value === "string" ? [value] : toList(value).map(str);
}

function namesOf(columns: Value): string[] {
  return toList(columns).map((column) => str(getAttribute(column, "name") ?? null));
}

function insert(target: Value, source: Value, columns: Value): string {
  const list = namesOf(columns).map(quoteName).join(", ");
  return `insert into ${str(target)} (${list}) select ${list} from ${str(source)}`;
}

export function field(options: Value, key: string): Value {
  return (options instanceof Dict ? options.get(key) : undefined) ?? null;
}

function createTable(rendering: Rendering, temporary: Value, relation: Value, sql: Value): string {
  if (!truthy(temporary) && truthy(field(rendering.setting("contract"), "enforced"))) {
    throw new ProjectError("slim-ci does not support calling dbt's create_table_as for a model with a contract.");
  }
  const kind = truthy(temporary) ? "temporary " : truthy(rendering.setting("unlogged")) ? "unlogged " : "";
  return `create ${kind}table ${str(relation)} as (\n${str(sql)}\n);`;
}

/** The same ids as dbt's, so that either can continue the other's snapshot. */
export function versionId(parts: readonly string[]): string {
  return `md5(array_to_string(array[${parts.map((part) => `(${part})::varchar`).join(", ")}], '|', ''))`;
}

export function addBuildSql(macros: BuiltinMacros): void {
  macros.addDispatched("create_table_as", ["temporary", "relation", "compiled_code", "language?"], createTable);
  macros.addDispatched("get_create_table_as_sql", ["temporary", "relation", "sql"], (rendering, ...args) =>
    rendering.call("create_table_as", args),
  );
  macros.addDispatched("create_view_as", ["relation", "sql"], (_, relation, sql) => {
    return `create view ${str(relation)} as (\n${str(sql)}\n);`;
  });
  macros.addDispatched("get_create_view_as_sql", ["relation", "sql"], (rendering, ...args) =>
    rendering.call("create_view_as", args),
  );

  macros.addDispatched(
    "get_create_materialized_view_as_sql",
    ["relation", "sql"],
    (_, relation, sql) => `create materialized view ${str(relation)} as (\n${str(sql)}\n);`,
  );
  macros.addDispatched(
    "refresh_materialized_view",
    ["relation"],
    (_, relation) => `refresh materialized view ${str(relation)}`,
  );
  macros.addDispatched("snapshot_hash_arguments", ["args"], (_, parts) => versionId(texts(parts)));

  macros.addDispatched(
    "get_test_sql",
    ["main_sql", "fail_calc", "warn_if", "error_if", "limit"],
    (_, sql, count, warnIf, errorIf, limit) =>
      `select ${str(count)} as failures, ${str(count)} ${str(warnIf)} as should_warn,
       ${str(count)} ${str(errorIf)} as should_error
       from (\n${str(sql)}\n${limit === null ? "" : `limit ${str(limit)}`}) dbt_internal_test`,
  );

  macros.add("get_quoted_csv", ["column_names"], (_, names) => texts(names).map(quoteName).join(", "));
  macros.add("get_insert_into_sql", ["target_relation", "temp_relation", "dest_columns"], (_, ...args) =>
    insert(...args),
  );

  macros.addDispatched(
    "get_delete_insert_merge_sql",
    mergeParameters,
    (_, target, source, uniqueKey, columns, predicates) => {
      const key = texts(uniqueKey).join(", ");
      if (key === "") return insert(target, source, columns);
      const conditions = [`(${key}) in (select ${key} from ${str(source)} as ${sourceAlias})`, ...texts(predicates)];
      return `delete from ${str(target)} as ${targetAlias} where ${conditions.join("\nand ")};
      ${insert(target, source, columns)}`;
    },
  );

  macros.addDispatched(
    "get_merge_sql",
    mergeParameters,
    (rendering, target, source, uniqueKey, columns, predicates) => {
      const keys = texts(uniqueKey).map((key) => `${sourceAlias}.${key} = ${targetAlias}.${key}`);
      if (keys.length === 0) return insert(target, source, columns);
      const names = namesOf(columns);
      const chosen = texts(rendering.setting("merge_update_columns"));
      const excluded = texts(rendering.setting("merge_exclude_columns")).map((name) => name.toLowerCase());
      const others = names.filter((name) => !excluded.includes(name.toLowerCase())).map(quoteName);
      const updates = (chosen.length > 0 ? chosen : others).map((name) => `${name} = ${sourceAlias}.${name}`);
      const list = names.map(quoteName).join(", ");
      return `merge into ${str(target)} as ${targetAlias} using ${str(source)} as ${sourceAlias}
      on (${[...texts(predicates), ...keys].join(") and (")})
      when matched then update set ${updates.join(", ")}
      when not matched then insert (${list}) values (${list})`;
    },
  );

  for (const [strategy, macro, keys] of strategies) {
    macros.addDispatched(`get_incremental_${strategy}_sql`, ["arg_dict"], (rendering, options) => {
      const args = keys.map((key) => field(options, key));
      return rendering.call(macro, args);
    });
  }
  macros.addDispatched("get_incremental_default_sql", ["arg_dict"], (rendering, options) => {
    const strategy = truthy(field(options, "unique_key")) ? "delete_insert" : "append";
    return rendering.call(`get_incremental_${strategy}_sql`, [options]);
  });
}
