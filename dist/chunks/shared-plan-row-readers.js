import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  reachableCode
} from "./shared-plan-reachable-code.js";
import {
  cached
} from "./shared-shape.js";

// src/plan/row-readers.ts
var queries = /\b(run_query|load_result|fetch_result|adapter\s*\.\s*execute)\b/;
var listsColumns = /\b(get_columns_in_(relation|query)|get_column_schema_from_query)\b/;
var pastesName = /(?<!'|[<>=]\s*\(?\s*)\{\{(?!-?\s*(?:(?:ref|source|config)\s*\(|this\b))/;
function readsRows(manifest, template) {
  return reachableCode(manifest, template).some((code) => queries.test(code));
}
var RowReaders = class {
  #versions;
  #written = /* @__PURE__ */ new Map();
  #isPivot = /* @__PURE__ */ new Map();
  #hasPivots;
  constructor(versions) {
    this.#versions = versions;
    this.#hasPivots = versions.some(({ nodes }) => Object.keys(nodes).some((id) => this.#pivots(id)));
  }
  /** The node, and all that it reads. */
  lineOf(id) {
    const ids = /* @__PURE__ */ new Set([id]);
    for (const each of ids) for (const parent of this.#of(each).parents) ids.add(parent);
    return [...ids];
  }
  /** All that the repository says of a node: its code, its settings and the macros that they can call. */
  codeOf(id) {
    return this.#of(id).code;
  }
  /** The names and vars of the whole project. */
  names() {
    return this.#versions.flatMap(({ nodes, sources, macros, slim_ci }) => [
      ...Object.values(macros).map((macro) => macro.original_file_path),
      JSON.stringify(slim_ci?.project_vars ?? {}),
      ...[...Object.values(nodes), ...Object.values(sources)].map((each) => `${each.unique_id} ${each.relation_name}`)
    ]);
  }
  /** Whether its hooks, its own code or that of a model which it inlines can read rows. */
  mayReadRows(id) {
    const isInlined = (parent) => this.#versions.some(({ nodes }) => nodes[parent]?.config.materialized === "ephemeral");
    const { code, parents } = this.#of(id);
    return code.some((each) => queries.test(each)) || parents.some((each) => isInlined(each) && this.mayReadRows(each));
  }
  /** Whether it is a pivot or below one, so that its columns may be named after rows. */
  hasPivotColumns(id) {
    return this.#hasPivots && this.lineOf(id).some((each) => this.#pivots(each));
  }
  /** Whether its SQL may spell out the columns of a pivot, which it asks the catalog for. */
  listsPivotColumns(id) {
    const lists = (each) => this.codeOf(each).some((code) => listsColumns.test(code));
    const isInlined = (each) => this.#versions[0]?.nodes[each]?.config.materialized === "ephemeral";
    return this.hasPivotColumns(id) && this.lineOf(id).some((each) => (each === id || isInlined(each)) && lists(each));
  }
  #pivots(id) {
    return cached(
      this.#isPivot,
      id,
      () => this.#versions.some((manifest) => {
        const template = manifest.nodes[id]?.raw_code ?? "";
        return pastesName.test(template) && readsRows(manifest, template);
      })
    );
  }
  #of(id) {
    return cached(this.#written, id, () => {
      const [code, parents] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
      for (const manifest of this.#versions) {
        const entry = manifest.nodes[id] ?? manifest.sources[id] ?? manifest.unit_tests[id] ?? manifest.macros[id];
        if (!entry) continue;
        const text = JSON.stringify(entry).replace(/\\[nrt]/g, " ");
        for (const each of reachableCode(manifest, text)) code.add(each);
        if ("depends_on" in entry && "nodes" in entry.depends_on)
          for (const each of entry.depends_on.nodes) parents.add(each);
      }
      return { code: [...code], parents: [...parents] };
    });
  }
};

export {
  readsRows,
  RowReaders
};
