// The shapes in which dbt hands its resources to templates.
import { Dict, defineFunction, fromPlain, StrEnum, type Value } from "../../jinja/index.ts";
import type { Json, JsonObject, Manifest } from "../../manifest/types.ts";
import { Namespace } from "../../python/namespace.ts";
import { words } from "../../python/unsupported.ts";
import { isJsonObject } from "../../shape.ts";

/** The fields whose values are objects of dbt's, or lists of them. Any other holds the user's own data. */
const structured =
  words(`checksum columns config constraints contract depends_on docs error_after external freshness node post-hook pre-hook
  quoting refs test_metadata timing warn_after`);

function withoutNulls(value: Json, field = ""): Json {
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item));
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, item = null]) =>
    item === null
      ? []
      : [[key, field === "columns" || structured.has(key) ? withoutNulls(item, field === "columns" ? "" : key) : item]],
  );
  return Object.fromEntries(entries);
}

/** `model`: a node as a dict, from which dbt leaves out what is null. */
export function nodeAsDict(node: JsonObject): Dict {
  return fromPlain(withoutNulls(node)) as Dict;
}

const graphParts = [
  "exposures",
  "functions",
  "groups",
  "metrics",
  "nodes",
  "sources",
  "semantic_models",
  "saved_queries",
] as const;

/** `graph`, in which nulls stay. */
export function graphOf(manifest: Manifest, describe: (entry: JsonObject) => JsonObject): Dict {
  // dbt keeps SQL functions apart from its nodes.
  const nodes = (areFunctions: boolean): Record<string, JsonObject> =>
    Object.fromEntries(Object.entries(manifest.nodes).filter(([id]) => id.startsWith("function.") === areFunctions));
  const parts = { ...manifest, nodes: nodes(false), functions: nodes(true) };
  const described = (entries: Record<string, JsonObject>): Dict =>
    new Dict(Object.entries(entries).map(([id, entry]) => [id, fromPlain(describe(entry))]));
  return new Dict(graphParts.map((part) => [part, described(parts[part])]));
}

function toDict(data: JsonObject): Value {
  return defineFunction("to_dict", ["omit_none?: bool"], (omitNone) => (omitNone ? nodeAsDict(data) : fromPlain(data)));
}

/** One of dbt's data classes. `members` gives those that differ from what `to_dict()` holds. */
export function dataObject(type: string, data: JsonObject, members?: (name: string) => Value | undefined): Namespace {
  return new Namespace(type, (name) => {
    const member = members?.(name);
    if (member !== undefined) return member;
    if (name === "to_dict") return toDict(data);
    return Object.hasOwn(data, name) ? fromPlain(data[name]) : undefined;
  });
}

/** A config is a mapping and an object at once, and gives None for what it lacks. */
class Config extends Dict {
  readonly #data: JsonObject;

  constructor(data: JsonObject) {
    super(Object.entries(data).map(([key, value]) => [key, fromPlain(value)]));
    this.#data = data;
  }

  override item(key: Value): Value {
    return super.item(key) ?? null;
  }

  override attribute(name: string): Value | undefined {
    if (name === "to_dict") return toDict(this.#data);
    return name === "pre_hook" || name === "post_hook" ? this.get(name.replace("_", "-")) : undefined;
  }
}

/** dbt names most members of its enums after their values: `no-op` is `NoOp`. */
export function enumMember(type: string, value: string): Value {
  const name = value === "unit_test" ? "Unit" : value.replace(/(?:^|[-_ ])(.)/g, (_, first) => first.toUpperCase());
  return new StrEnum(type, name, value);
}

/** A node as an object, for macros that are called with every node and read a field or two of each. */
export function nodeAsObject(node: JsonObject, onRead?: () => void): Value {
  return dataObject("Node", node, (name) => {
    onRead?.();
    const { config, depends_on: parents, alias, resource_type: type } = node;
    if (name === "config" && isJsonObject(config)) return new Config(config);
    if (name === "resource_type" && typeof type === "string") return enumMember("NodeType", type);
    if (name === "identifier") return fromPlain(node.identifier ?? alias);
    if (name === "compiled_code" && type !== "seed") return fromPlain(node.compiled_code);
    if (name === "is_ephemeral" && isJsonObject(config)) return config.materialized === "ephemeral";
    const kind = /^depends_on_(nodes|macros)$/.exec(name)?.[1];
    return kind && isJsonObject(parents) ? fromPlain(parents[kind] ?? []) : undefined;
  });
}
