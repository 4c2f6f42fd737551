import { expect, test } from "vitest";
import { macro, manifestOf, model, node, plan, reasons } from "./manifests.ts";

const incremental = (name, config) => model(name, [], { config: { materialized: "incremental", ...config } });
const nodes = [
  model("view", [], { config: { materialized: "view" } }),
  model("table", [], { config: { materialized: "table" } }),
  incremental("appended", {}),
  incremental("keyed", { unique_key: "id" }),
  incremental("merged", { incremental_strategy: "merge" }),
  node("snapshot", "history", [], { config: { materialized: "snapshot" } }),
  node("test", "check", [], { config: { materialized: "test" } }),
];

test.each([
  ["create_view_as", ["view"]],
  ["postgres__create_table_as", ["appended", "history", "keyed", "merged", "table"]],
  ["get_incremental_default_sql", ["appended", "keyed"]],
  ["get_incremental_append_sql", ["appended"]],
  ["default__get_delete_insert_merge_sql", ["keyed"]],
  ["get_merge_sql", ["merged"]],
  ["snapshot_get_time", ["history"]],
  ["get_test_sql", ["check"]],
])("adding, editing or removing %s selects %j", (name, expected) => {
  const [none, one, two] = [[], [macro(name, "1")], [macro(name, "2")]].map((more) => manifestOf([...nodes, ...more]));
  for (const [state, current] of [
    [none, one],
    [one, two],
    [two, none],
  ]) {
    expect(Object.keys(reasons(plan(current, { state }))).sort()).toEqual(expected);
  }
});
