// `config`, and the macros that read or make a part of it.
import { ProjectError } from "../../errors.ts";
import {
  call,
  Dict,
  fromPlain,
  HostFunction,
  Methods,
  toExact,
  toJson,
  truthy,
  type Value,
} from "../../jinja/index.ts";
import type { Json } from "../../manifest/types.ts";
import { Namespace } from "../../python/namespace.ts";
import { isJsonObject } from "../../shape.ts";
import type { Rendering } from "../rendering.ts";
import type { BuiltinMacros } from "./registry.ts";

function configure(rendering: Rendering, values: Value): string {
  const { phase } = rendering;
  // A running node's config is settled, so what it says again is not even looked at.
  if (phase.scope) return "";
  const plain = toExact(values);
  if (!isJsonObject(plain)) throw new ProjectError("config() takes named arguments, or one dict.");
  phase.configure?.(plain);
  return "";
}

/** While parsing, the config is not known yet, and dbt answers with empty text. */
function lookUp(rendering: Rendering, from: "config" | "meta", name: string, fallback: Value | undefined): Value {
  const { node, scope } = rendering.phase;
  if (!scope || !node) return "";
  const values: Json | undefined = from === "meta" ? node.config.meta : node.config;
  if (isJsonObject(values) && Object.hasOwn(values, name)) return fromPlain(values[name]);
  if (fallback !== undefined) return fallback;
  throw new ProjectError(`The required ${from} '${name}' is not set.`, { hint: `Set it for ${node.name}.` });
}

function persistsDocs({ phase }: Rendering, what: string): boolean {
  const persist: Json | undefined = phase.scope && phase.node?.config.persist_docs;
  return isJsonObject(persist) && Boolean(persist[what]);
}

const methods = new Methods<Rendering>()
  .add("get", ["name: str", "default?", "validator?"], (self, name, fallback = null) =>
    lookUp(self, "config", name, fallback),
  )
  .add("meta_get", ["name: str", "default?", "validator?"], (self, name, fallback = null) =>
    lookUp(self, "meta", name, fallback),
  )
  .add("require", ["name: str", "validator?"], (self, name) => lookUp(self, "config", name, undefined))
  .add("meta_require", ["name: str", "validator?"], (self, name) => lookUp(self, "meta", name, undefined))
  .add("set", ["name: str", "value"], (self, name, value) => configure(self, new Dict([[name, value]])))
  .add("persist_relation_docs", [], (self) => persistsDocs(self, "relation"))
  .add("persist_column_docs", [], (self) => persistsDocs(self, "columns"));

export function configObject(rendering: Rendering): Value {
  return new Namespace("config", (name) =>
    name === "model" ? rendering.nodeObject : methods.bind(rendering, name),
  ).calling(
    new HostFunction("config", (args, kwargs) => {
      if (args.length === 0) return configure(rendering, kwargs.size > 0 ? new Dict(kwargs) : null);
      return configure(rendering, args.length === 1 && kwargs.size === 0 ? (args[0] ?? null) : null);
    }),
  );
}

/** The padding is what dbt's own macros leave, and shows in `unrendered_config`. */
function hook(sql: Value, transaction: boolean): string {
  return `\n    \n    ${toJson(Dict.of({ sql, transaction }))}\n\n`;
}

export function addConfigMacros(macros: BuiltinMacros): void {
  macros
    .add("is_incremental", [], ({ phase }) => phase.scope?.incremental ?? false)
    .add("should_full_refresh", [], ({ phase }) => phase.scope?.fullRefresh ?? false)
    .add("should_store_failures", [], (rendering) =>
      truthy(rendering.setting("store_failures") ?? rendering.environment.invocation.storeFailures ?? false),
    )
    .add(["before_begin", "after_commit"], ["sql"], (_, sql) => hook(sql, false))
    .add("in_transaction", ["sql"], (_, sql) => hook(sql, true))
    .add("set_sql_header", ["config", "caller"], function* (rendering, _, caller) {
      return configure(rendering, Dict.of({ sql_header: yield* call(caller) }));
    });
}
