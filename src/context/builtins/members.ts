// The names that dbt gives to the templates of nodes and macros, beside the macros themselves.
import { ProjectError } from "../../errors.ts";
import {
  call,
  Dict,
  defineFunction,
  fromPlain,
  type HostFunction,
  Methods,
  str,
  toPlain,
  truthy,
  updateDict,
  type Value,
} from "../../jinja/index.ts";
import type { RefArguments } from "../../manifest/types.ts";
import { DateTime } from "../../python/datetime/datetime.ts";
import { lazyDict, Namespace } from "../../python/namespace.ts";
import { words } from "../../python/unsupported.ts";
import { otherExceptions } from "../dbt-members.ts";
import type { Rendering } from "../rendering.ts";
import { nodeAsDict } from "../values/record.ts";
import { adapterObject, apiObject } from "./adapter.ts";
import { basicGlobals, varFunction } from "./basics.ts";
import { configObject } from "./config.ts";
import { runtimeConfig } from "./run-settings.ts";
import { resultFunctions } from "./statements.ts";

const exceptionFunctions = new Methods<Rendering>()
  .add("warn", ["msg", "node?"], (rendering, given) => {
    const { environment } = rendering;
    const message = str(given);
    if (environment.invocation.failsOn?.("JinjaLogWarning"))
      throw new ProjectError(rendering.trackRowText(message), {
        hint: "warn_error or warn_error_options makes this warning an error.",
      });
    environment.log(`Warning: ${message}`);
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
    (rendering, message) => {
      throw new ProjectError(rendering.trackRowText(str(message).trim()));
    },
  );

function refObject(rendering: Rendering): Value {
  return new Namespace("ref", (name) => {
    if (name === "config") return runtimeConfig(rendering);
    return name === "model" ? rendering.nodeObject : undefined;
  }).calling(refFunction(rendering));
}

function refFunction({ phase }: Rendering): HostFunction {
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

/** What is set here is seen by every macro that the node goes on to call. */
function contextDict(rendering: Rendering): Value {
  const update = defineFunction("update", ["other?", "**named"], (other, named) => {
    for (const [key, value] of updateDict(new Dict(), other === undefined ? [] : [other], named).entries())
      rendering.define(str(key), value);
    return null;
  });
  return lazyDict("context", (name) => (name === "update" ? update : rendering.lookUp(name)));
}

function modelDict(rendering: Rendering): Value | undefined {
  const { described, phase } = rendering;
  const model = described && nodeAsDict(described);
  const sql = model?.get("compiled_code");
  if (sql !== undefined) model?.set("compiled_sql", sql);
  const batch = phase.scope?.batch;
  if (batch) {
    const [start, end] = [DateTime.inUtc(batch.start), DateTime.inUtc(batch.end)];
    model?.set("batch", Dict.of({ id: batch.id, event_time_start: start, event_time_end: end }));
  }
  return model;
}

const members = new Map(
  Object.entries<(rendering: Rendering) => Value | undefined>({
    ref: refObject,
    source: ({ phase }) => defineFunction("source", ["source_name: str", "table_name: str"], phase.source),
    function: ({ phase }) =>
      defineFunction("function", ["first: str", "second?: str"], (first, second) => {
        if (phase.function) return phase.function(second === undefined ? [first] : [first, second]);
        throw new ProjectError("function() cannot be called here.", { hint: "Call it in a model, a test or a hook." });
      }),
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
      for (const [name] of custom) environment.onVariable?.(name);
      return new Dict(custom.map(([name, value]) => [name.slice(prefix.length), value ?? null]));
    },
    sql_now: () => "now()",
    try_or_compiler_error: (rendering) =>
      defineFunction("try_or_compiler_error", ["message", "func", "*args"], function* (message, callee, args) {
        try {
          return yield* call(callee, args);
        } catch (error) {
          throw error instanceof ProjectError ? new ProjectError(rendering.trackRowText(str(message))) : error;
        }
      }),
    target: ({ target }) => fromPlain(target),
    database: ({ node, target }) => fromPlain(node?.database ?? target.database),
    schema: ({ self, target }) => self?.shape.path.schema ?? fromPlain(target.schema),
    project_name: ({ environment }) => environment.projectName,
    adapter: adapterObject,
    api: apiObject,
    exceptions: (rendering) =>
      rendering.partial("exceptions", otherExceptions, (name) => exceptionFunctions.bind(rendering, name)),
    render: (rendering) => defineFunction("render", ["string: str"], (text) => rendering.renderText(text)),
    builtins: (rendering) => lazyDict("builtins", (name) => member(rendering, name)),
    context: contextDict,
    thread_id: ({ phase }) => phase.scope?.thread ?? "MainThread",
    compiled_code: ({ phase }) => fromPlain(phase.described?.().compiled_code),
    sql: ({ phase }) => fromPlain(phase.described?.().compiled_code),
  }),
);

const missing = words(`context_macro_stack defer_relation load_agate_table metric post_hooks pre_hooks
  submit_python_job validation write`);

export function member(rendering: Rendering, name: string): Value | undefined {
  const make = members.get(name);
  if (make) return make(rendering);
  if (missing.has(name)) return rendering.unsupported(name);
  return resultFunctions.bind(rendering, name) ?? basicGlobals.bind(rendering.environment, name);
}
