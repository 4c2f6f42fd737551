// Calls a project's own materializations and snapshot strategies.
import { ProjectError } from "../errors.ts";
import { call, Dict, defineFunction, str, toList, truthy, type Value } from "../jinja/index.ts";
import type { Node } from "../manifest/types.ts";
import { field, texts } from "./builtins/build-sql.ts";
import { type Delegate, delegates } from "./builtins/materializations.ts";
import type { Compiler } from "./compiler.ts";
import type { RunScope } from "./types.ts";
import { Table } from "./values/table.ts";

type Call = { readonly macro: string; readonly sql: string; readonly delegate?: Delegate };

/** Gives the first row of the statement `main` as text, if the macro fetched one. */
export function callMaterialization(
  compiler: Compiler,
  node: Node,
  scope: RunScope,
  { macro, sql, delegate }: Call,
): Promise<(string | null)[] | undefined> {
  // Macros also put the relation together from `model`.
  const placed = delegate ? { ...node, schema: scope.self.schema, alias: scope.self.name } : node;
  return compiler.within(placed, scope, function* (rendering) {
    if (delegate) delegates.set(rendering, delegate);
    for (const name of ["sql", "compiled_code"]) rendering.define(name, sql);
    const model = rendering.lookUp("model");
    if (model instanceof Dict) model.set("compiled_code", sql);
    // The engine runs the node's hooks around the macro, each at the moment that is safe for it.
    for (const name of ["pre_hooks", "post_hooks"]) rendering.define(name, []);
    rendering.define(
      "write",
      defineFunction("write", ["payload"], () => ""),
    );
    yield* call(rendering.macro(macro));
    const table = rendering.results.get("main")?.get("table");
    const [row] = table instanceof Table ? table.matrix() : [];
    return row === undefined ? undefined : toList(row).map(cell);
  });
}

function cell(value: Value): string | null {
  if (typeof value === "boolean") return value ? "t" : "f";
  return value === null ? null : str(value);
}

/** All of it is SQL. `changed` compares the rows called `old` and `new`. */
export type SnapshotStrategy = {
  readonly key: readonly string[];
  readonly updatedAt: string;
  readonly changed: string;
  readonly id: string;
  readonly hardDeletes: string | undefined;
};

/** Undefined for one of dbt's own strategies. */
export async function callSnapshotStrategy(
  compiler: Compiler,
  node: Node,
  scope: RunScope,
  tableExists: boolean,
): Promise<SnapshotStrategy | undefined> {
  const strategy = String(node.config.strategy);
  const [name, owner] = strategy.split(".").reverse();
  const macro = `snapshot_${name}_strategy`;
  const id = owner ? compiler.macros.inPackage(owner, macro) : compiler.macros.find(macro, node.package_name);
  if (!id && (name === "check" || name === "timestamp")) return undefined;
  if (!id)
    throw new ProjectError(`No macro ${macro} defines the snapshot strategy '${strategy}'.`, {
      hint: "dbt's own are timestamp and check.",
    });
  return compiler.within(node, scope, function* (rendering) {
    const model = rendering.require("model");
    const config = field(model, "config");
    const given = yield* call(rendering.macro(id), [model, "old", "new", config, tableExists]);
    const part = (key: string): Value => field(given, key);
    const lacking = ["unique_key", "updated_at", "row_changed", "scd_id"].filter((key) => !truthy(part(key)));
    if (lacking.length > 0) throw new ProjectError(`${macro} has to return a dict with ${lacking.join(", ")}.`);
    const deletes = truthy(part("invalidate_hard_deletes")) ? "invalidate" : undefined;
    return {
      key: texts(part("unique_key")),
      updatedAt: str(part("updated_at")),
      changed: `(${str(part("row_changed"))})`,
      id: str(part("scd_id")),
      hardDeletes: truthy(part("hard_deletes")) ? str(part("hard_deletes")) : deletes,
    };
  });
}
