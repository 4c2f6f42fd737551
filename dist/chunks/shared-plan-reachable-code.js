import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/plan/reachable-code.ts
var indexes = /* @__PURE__ */ new WeakMap();
function reachableCode(manifest, text) {
  const macros = indexes.get(manifest.macros) ?? indexMacros(manifest);
  const code = [text];
  const words = new Set(text.match(/\w+/g));
  for (const word of words) {
    for (const { macro_sql } of macros.get(word) ?? []) {
      code.push(macro_sql);
      for (const inner of macro_sql.match(/\w+/g) ?? []) words.add(inner);
    }
  }
  return code;
}
function wordsOf(code) {
  const text = code.join(" ");
  return new Set(`${text} ${text.toLowerCase()}`.match(/\w+/g));
}
function indexMacros({ macros, metadata }) {
  const builtIn = ["dbt", `dbt_${metadata.adapter_type ?? "postgres"}`];
  const byName = /* @__PURE__ */ new Map();
  for (const macro of Object.values(macros).filter(({ package_name }) => !builtIn.includes(package_name))) {
    const dispatched = macro.name.replace(/^(default|postgres)__/, "");
    for (const name of /* @__PURE__ */ new Set([macro.name, dispatched])) byName.set(name, [...byName.get(name) ?? [], macro]);
  }
  indexes.set(macros, byName);
  return byName;
}

export {
  reachableCode,
  wordsOf
};
