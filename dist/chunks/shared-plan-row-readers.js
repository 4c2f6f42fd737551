import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  takesRows
} from "./shared-plan-traits.js";
import {
  sourcesOnNodes
} from "./shared-plan-graph.js";
import {
  ReachableCode,
  inlinedIn,
  neighboursFirst,
  stringsIn,
  templatesOf
} from "./shared-plan-inputs.js";
import {
  cached
} from "./shared-shape.js";

// src/plan/row-readers.ts
var listsColumns = ["get_columns_in_relation", "get_columns_in_query", "get_column_schema_from_query"];
var pastesName = /(?<!'|[<>=]\s*\(?\s*)\{\{(?!-?\s*(?:(?:ref|source|config)\s*\(|this\b))/;
function readsRows(manifest, templates) {
  return takesRows(new ReachableCode(manifest, templates));
}
var RowReaders = class {
  #versions;
  #code = /* @__PURE__ */ new Map();
  #hasPivotColumns = /* @__PURE__ */ new Map();
  #ownSources;
  constructor(versions) {
    this.#versions = versions;
  }
  /** The node, and all that it reads. */
  lineOf(id) {
    return neighboursFirst([id], this.#parentsOf);
  }
  /** All that the repository says of a node: its code, its settings and the macros that they can call. */
  codeOf(id) {
    const macros = this.#codeOf(id).flatMap((code) => [...code.macros].map(({ macro_sql }) => macro_sql));
    const entries = this.#versions.map(
      (manifest) => JSON.stringify(entryOf(manifest, id) ?? "").replace(/\\[nrt]/g, " ")
    );
    return [...entries, ...macros];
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
    return this.#codeOf(id).some(takesRows);
  }
  /** Whether it is a pivot or below one, so that its columns may be named after rows. */
  hasPivotColumns(id) {
    return cached(this.#hasPivotColumns, id, () => {
      const isOpen = (each) => this.#hasPivotColumns.get(each) !== false;
      const line = neighboursFirst([id], (each) => this.#parentsOf(each).filter(isOpen));
      if (line.some((each) => this.#hasPivotColumns.get(each) ?? this.#isPivot(each))) return true;
      for (const each of line) this.#hasPivotColumns.set(each, false);
      return false;
    });
  }
  /** Whether its SQL may spell out the columns of a pivot, which it asks the catalog for. */
  listsPivotColumns(id) {
    return this.hasPivotColumns(id) && this.#codeOf(id).some((code) => code.uses(...listsColumns));
  }
  #parentsOf = (id) => {
    this.#ownSources ??= this.#versions.map((manifest) => new Map(sourcesOnNodes(manifest)));
    return [
      ...this.#versions.flatMap(({ nodes, unit_tests }) => (nodes[id] ?? unit_tests[id])?.depends_on.nodes ?? []),
      ...this.#ownSources.flatMap((owners) => owners.get(id) ?? [])
    ];
  };
  #isPivot(id) {
    return this.#versions.some((manifest) => {
      if (manifest.slim_ci?.former_pivots?.includes(id)) return true;
      const template = manifest.nodes[id]?.raw_code ?? "";
      return pastesName.test(template) && readsRows(manifest, [template]);
    });
  }
  /** Any text in its settings counts as a template, and so does that of the models which it inlines. */
  #codeOf(id) {
    return cached(
      this.#code,
      id,
      () => this.#versions.map((manifest) => {
        const entry = entryOf(manifest, id);
        const reader = manifest.nodes[id] ?? manifest.unit_tests[id];
        const inlined = reader ? inlinedIn(manifest, reader) : [];
        const templates = manifest.nodes[id] ? templatesOf(manifest, manifest.nodes[id]) : [];
        return new ReachableCode(manifest, [...stringsIn([entry, inlined]), ...templates]);
      })
    );
  }
};
function entryOf({ nodes, sources, unit_tests, macros }, id) {
  return nodes[id] ?? sources[id] ?? unit_tests[id] ?? macros[id];
}

export {
  readsRows,
  RowReaders
};
