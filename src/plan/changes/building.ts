import type { Node } from "../../manifest/types.ts";

const table = ["get_create_table_as_sql", "create_table_as"];

const byMaterialization: Readonly<Record<string, readonly string[]>> = {
  view: ["get_create_view_as_sql", "create_view_as"],
  table,
  incremental: table,
  snapshot: [...table, "snapshot_get_time"],
  test: ["get_test_sql"],
};

const byStrategy: Readonly<Record<string, readonly string[]>> = {
  merge: ["get_merge_sql"],
  microbatch: ["get_incremental_merge_sql", "get_merge_sql"],
  delete_insert: ["get_delete_insert_merge_sql"],
  append: ["get_insert_into_sql"],
};

/** The names under which a project can define a materialization for these adapters. */
export function materializationMacros(name: string, adapters: readonly string[] = ["default", "postgres"]): string[] {
  return adapters.map((adapter) => `materialization_${name}_${adapter}`);
}

/** The macros that run to build a node without its naming them, and that a project can replace. */
export function macrosThatBuild({ config }: Node): string[] {
  const names = [...(byMaterialization[String(config.materialized)] ?? [])];
  if (config.materialized === "snapshot") names.push(`snapshot_${String(config.strategy).split(".").at(-1)}_strategy`);
  if (config.materialized !== "incremental") return names;
  const strategy = String(config.incremental_strategy ?? "default").replace("+", "_");
  const implied = config.unique_key ? "delete_insert" : "append";
  for (const each of strategy === "default" ? [strategy, implied] : [strategy]) {
    names.push(`get_incremental_${each}_sql`, ...(byStrategy[each] ?? []));
  }
  return names;
}
