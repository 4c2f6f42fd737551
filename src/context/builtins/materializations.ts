// What a project's materialization leaves to dbt. The engine that runs it takes those parts over.
import { ProjectError } from "../../errors.ts";
import { call, Dict, defineFunction, str, type Task, toList, truthy, type Value } from "../../jinja/index.ts";
import type { Rendering } from "../rendering.ts";
import type { BuiltinMacros } from "./registry.ts";
import { execute } from "./statements.ts";

export type Delegate = {
  /** Runs one of dbt's own materializations. */
  builtIn(name: string, sql: string): Promise<void>;
  /** Gets what the engine is to do for the node's own relation, once it has its final name. */
  readonly wanted: Set<"grants" | "docs">;
};

export const delegates = new WeakMap<Rendering, Delegate>();

function* runTest(rendering: Rendering): Task {
  const setting = (name: string, otherwise: Value): Value => rendering.setting(name) ?? otherwise;
  const conditions = [setting("fail_calc", "count(*)"), setting("warn_if", "!= 0"), setting("error_if", "!= 0")];
  const sql = yield* rendering.call("get_test_sql", [rendering.require("sql"), ...conditions, null]);
  const options = { fetch_result: true, caller: defineFunction("caller", [], () => sql) };
  yield* rendering.call("statement", ["main"], new Map<string, Value>(Object.entries(options)));
  return Dict.of({ relations: [] });
}

export function addMaterializations(macros: BuiltinMacros): void {
  macros.add("materialization_test_default", [], runTest);
  macros.add("materialization_unit_default", [], () => {
    throw new ProjectError("slim-ci does not support calling dbt's materialization of unit tests.");
  });
  for (const name of ["view", "table", "incremental", "materialized_view", "seed", "snapshot"]) {
    macros.add(`materialization_${name}_default`, [], function* (rendering) {
      const delegate = delegates.get(rendering);
      if (!delegate) throw new ProjectError(`Only a materialization can call materialization_${name}_default.`);
      const sql = str(rendering.require("sql"));
      yield* rendering.query(() => delegate.builtIn(name, sql));
      return Dict.of({ relations: [rendering.self ?? null] });
    });
  }
  macros.add(
    "noop_statement",
    ["name?: str", "message?", "code?", "rows_affected?", "res?", "caller"],
    function* (rendering, name, message = null, code = null, rows = null, result = null, caller) {
      yield* call(caller);
      if (name !== undefined) yield* rendering.call("store_raw_result", [name, message, code, rows, result]);
      return "";
    },
  );
  macros.add("run_hooks", ["hooks", "inside_transaction?"], function* (rendering, hooks, inside = true) {
    for (const hook of toList(hooks)) {
      if (!(hook instanceof Dict) || truthy(hook.get("transaction") ?? true) !== truthy(inside)) continue;
      const sql = str(yield* rendering.call("render", [hook.get("sql") ?? ""]));
      if (sql.trim() !== "") yield* execute(rendering, sql, false);
    }
    return "";
  });
}
