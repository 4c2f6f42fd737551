import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  adaptersOf,
  ownMacros
} from "./shared-manifest-macros.js";
import {
  append,
  cached,
  isJsonObject
} from "./shared-shape.js";

// src/plan/reachable-code.ts
var indexes = /* @__PURE__ */ new WeakMap();
var calls = /* @__PURE__ */ new WeakMap();
function reachableCode(manifest, text) {
  const macros = cached(indexes, manifest.macros, () => indexMacros(manifest));
  const code = [text];
  const words = new Set(text.match(/\w+/g));
  for (const word of words) {
    for (const macro of macros.get(word) ?? []) {
      code.push(macro.macro_sql);
      for (const inner of cached(calls, macro, () => [...new Set(macro.macro_sql.match(/\w+/g))])) words.add(inner);
    }
  }
  return code;
}
function wordsOf(code) {
  const text = code.join(" ");
  return new Set(`${text} ${text.toLowerCase()}`.match(/\w+/g));
}
function varScopes({ slim_ci }) {
  return Object.values(slim_ci?.project_vars ?? {}).flatMap((block) => [
    block,
    ...Object.values(block).filter(isJsonObject)
  ]);
}
function indexMacros(manifest) {
  const prefixes = ["default", ...adaptersOf(manifest)].map((adapter) => `${adapter}__`);
  const byName = /* @__PURE__ */ new Map();
  for (const macro of ownMacros(manifest)) {
    const dispatched = macro.name.slice(prefixes.find((prefix) => macro.name.startsWith(prefix))?.length);
    for (const name of /* @__PURE__ */ new Set([macro.name, dispatched])) append(byName, name, macro);
  }
  return byName;
}

export {
  reachableCode,
  wordsOf,
  varScopes
};
