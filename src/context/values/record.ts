import { Dict, fromPlain, type Value } from "../../jinja/index.ts";
import type { JsonObject, Manifest } from "../../manifest/types.ts";
import { lazyDict } from "../../python/namespace.ts";
import { isJsonObject } from "../../shape.ts";

/** `model`: a node as a dict. dbt leaves out what is null, here and in its config. */
export function nodeAsDict(node: JsonObject): Dict {
  const dict = new Dict();
  for (const [key, value] of Object.entries(node)) {
    if (value === null || value === undefined) continue;
    dict.set(key, key === "config" && isJsonObject(value) ? nodeAsDict(value) : fromPlain(value));
  }
  return dict;
}

const graphParts = ["exposures", "groups", "metrics", "nodes", "sources", "semantic_models", "saved_queries"] as const;

/** `graph`, in which nulls stay. */
export function graphOf(manifest: Manifest): Dict {
  return new Dict(graphParts.map((part) => [part, fromPlain(manifest[part])]));
}

/** A node as an object, for macros that are called with every node and read a field or two of each. */
export function nodeAsObject(node: JsonObject, onRead?: () => void): Value {
  return lazyDict("Node", (name) => {
    onRead?.();
    return Object.hasOwn(node, name) ? fromPlain(node[name]) : undefined;
  });
}
