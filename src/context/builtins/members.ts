// The names that dbt gives to the templates of nodes and macros, beside the macros themselves.
import { ProjectError } from "../../errors.ts";
import { call, Dict, defineFunction, fromPlain, Methods, str, toPlain, truthy, type Value } from "../../jinja/index.ts";
import type { RefArguments } from "../../manifest/types.ts";
import { DateTime } from "../../python/datetime/datetime.ts";
import { lazyDict } from "../../python/namespace.ts";
import type { Rendering } from "../rendering.ts";
import { nodeAsDict } from "../values/record.ts";
import { adapterObject, apiObject } from "./adapter.ts";
import { basicGlobal, varFunction } from "./basics.ts";
import { configObject } from "./config.ts";
import { resultFunctions } from "./statements.ts";

const exceptionFunctions = new Methods<Rendering>()
  .add("warn", ["msg", "node?"], ({ environment }, message) => {
    environment.log(`Warning: ${str(message)}`);
    return "";
  })
  .add(
    [
      "raise_compiler_error",
      "raise_database_error",
      "raise_fail_fast_error",
      "raise_not_implemented",
      "raise_dependency_error",
    ],
    ["msg", "node?"],
    (_, message) => {
      throw new ProjectError(str(message).trim());
    },
  );

function refFunction({ phase }: Rendering): Value {
  // dbt ignores other named arguments, which projects' own `ref` macros pass on.
  return defineFunction("ref", ["*names", "version?", "v?", "**others"], (names, version = null, v = null) => {
    const [name, packageName = null] = names.toReversed();
    if (names.length > 2 || typeof name !== "string" || (packageName !== null && typeof packageName !== "string")) {
      throw new ProjectError("ref() takes the name of a model as text, with or without a package's name before it.", {
        hint: "Write ref('orders') or ref('shop', 'orders'), with the quotes.",
      });
    }
    const given = truthy(version) ? version : v;
    const reference: RefArguments = { name, package: packageName, version: truthy(given) ? versionOf(given) : null };
    return phase.ref(reference);
  });
}

/** A version as the manifest holds it. `2.0` stays text, since it is `v2.0` in ids and JSON would make it `2`. */
export function versionOf(value: Value): string | number {
  const plain = toPlain(value);
  return typeof plain === "number" && String(plain) === str(value) ? plain : str(value);
}

function modelDict({ node, phase }: Rendering): Value | undefined {
  const model = node && nodeAsDict(node);
  const batch = phase.scope?.batch;
  if (batch) {
    const [start, end] = [DateTime.inUtc(batch.start), DateTime.inUtc(batch.end)];
    model?.set("batch", Dict.of({ id: batch.id, event_time_start: start, event_time_end: end }));
  }
  return model;
}

const members = new Map<string, (rendering: Rendering) => Value | undefined>(
  Object.entries<(rendering: Rendering) => Value | undefined>({
    ref: refFunction,
    source: ({ phase }) => defineFunction("source", ["source_name: str", "table_name: str"], phase.source),
    config: configObject,
    var: (rendering) => varFunction(rendering.vars, (name, value) => rendering.readVar(name, value)),
    execute: ({ phase }) => phase.scope !== undefined,
    this: (rendering) => rendering.self,
    model: modelDict,
    // While parsing, dbt has neither a graph nor a selection yet.
    graph: ({ phase }) => phase.graph?.() ?? new Dict(),
    selected_resources: (rendering) => {
      const { scope } = rendering.phase;
      return scope ? (scope.selected?.() ?? rendering.unsupported("selected_resources")) : [];
    },
    dbt_metadata_envs: ({ environment }) => {
      const prefix = "DBT_ENV_CUSTOM_ENV_";
      const custom = Object.entries(environment.env).filter(([name]) => name.startsWith(prefix));
      return new Dict(custom.map(([name, value]) => [name.slice(prefix.length), value ?? null]));
    },
    sql_now: () => "now()",
    try_or_compiler_error: () =>
      defineFunction("try_or_compiler_error", ["message", "func", "*args"], function* (message, callee, args) {
        try {
          return yield* call(callee, args);
        } catch (error) {
          throw error instanceof ProjectError ? new ProjectError(str(message)) : error;
        }
      }),
    target: ({ target }) => fromPlain(target),
    database: ({ node, target }) => fromPlain(node?.database ?? target.database),
    schema: ({ self, target }) => self?.shape.path.schema ?? fromPlain(target.schema),
    project_name: ({ environment }) => environment.projectName,
    adapter: adapterObject,
    api: apiObject,
    exceptions: (rendering) => rendering.partial("exceptions", (name) => exceptionFunctions.bind(rendering, name)),
    render: (rendering) => defineFunction("render", ["string: str"], (text) => rendering.renderText(text)),
    builtins: (rendering) => lazyDict("builtins", (name) => member(rendering, name)),
    context: (rendering) => lazyDict("context", (name) => rendering.lookUp(name)),
  }),
);

const missing = new Set(
  `compiled_code context_macro_stack defer_relation function load_agate_table metric post_hooks pre_hooks
  submit_python_job validation write`.split(/\s+/),
);

export function member(rendering: Rendering, name: string): Value | undefined {
  const make = members.get(name);
  if (make) return make(rendering);
  if (missing.has(name)) return rendering.unsupported(name);
  return resultFunctions.bind(rendering, name) ?? basicGlobal(rendering.environment, name);
}
