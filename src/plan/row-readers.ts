// What a project's code shows of the ways by which a row's value can get into its SQL.
import type { Manifest } from "../manifest/types.ts";
import { cached } from "../shape.ts";
import { sourcesOnNodes } from "./graph.ts";
import { inlinedIn, templatesOf } from "./inputs.ts";
import { ReachableCode, stringsIn } from "./reachable-code.ts";
import { takesRows } from "./traits.ts";
import { type Neighbours, neighboursFirst } from "./walk.ts";

const listsColumns = ["get_columns_in_relation", "get_columns_in_query", "get_column_schema_from_query"];
/** An expression that stands where a column's name can: not a relation, not in quotes, and not after a comparison. */
const pastesName = /(?<!'|[<>=]\s*\(?\s*)\{\{(?!-?\s*(?:(?:ref|source|config)\s*\(|this\b))/;

/** Whether a template, or a macro that it can call, takes the result of a query. */
export function readsRows(manifest: Manifest, templates: readonly string[]): boolean {
  return takesRows(new ReachableCode(manifest, templates));
}

/** Judges a node by all of the versions: production's columns come from production's code. */
export class RowReaders {
  readonly #versions: readonly Manifest[];
  readonly #code = new Map<string, ReachableCode[]>();
  readonly #hasPivotColumns = new Map<string, boolean>();
  #ownSources: Map<string, string>[] | undefined;

  constructor(versions: readonly Manifest[]) {
    this.#versions = versions;
  }

  /** The node, and all that it reads. */
  lineOf(id: string): string[] {
    return neighboursFirst([id], this.#parentsOf);
  }

  /** All that the repository says of a node: its code, its settings and the macros that they can call. */
  codeOf(id: string): readonly string[] {
    const macros = this.#codeOf(id).flatMap((code) => [...code.macros].map(({ macro_sql }) => macro_sql));
    // JSON's `\n` would join the word after it.
    const entries = this.#versions.map((manifest) =>
      JSON.stringify(entryOf(manifest, id) ?? "").replace(/\\[nrt]/g, " "),
    );
    return [...entries, ...macros];
  }

  /** The names and vars of the whole project. */
  names(): string[] {
    return this.#versions.flatMap(({ nodes, sources, macros, slim_ci }) => [
      ...Object.values(macros).map((macro) => macro.original_file_path),
      JSON.stringify(slim_ci?.project_vars ?? {}),
      ...[...Object.values(nodes), ...Object.values(sources)].map((each) => `${each.unique_id} ${each.relation_name}`),
    ]);
  }

  /** Whether its hooks, its own code or that of a model which it inlines can read rows. */
  mayReadRows(id: string): boolean {
    return this.#codeOf(id).some(takesRows);
  }

  /** Whether it is a pivot or below one, so that its columns may be named after rows. */
  hasPivotColumns(id: string): boolean {
    return cached(this.#hasPivotColumns, id, () => {
      const isOpen = (each: string): boolean => this.#hasPivotColumns.get(each) !== false;
      const line = neighboursFirst([id], (each) => this.#parentsOf(each).filter(isOpen));
      if (line.some((each) => this.#hasPivotColumns.get(each) ?? this.#isPivot(each))) return true;
      for (const each of line) this.#hasPivotColumns.set(each, false);
      return false;
    });
  }

  /** Whether its SQL may spell out the columns of a pivot, which it asks the catalog for. */
  listsPivotColumns(id: string): boolean {
    return this.hasPivotColumns(id) && this.#codeOf(id).some((code) => code.uses(...listsColumns));
  }

  readonly #parentsOf: Neighbours = (id) => {
    this.#ownSources ??= this.#versions.map((manifest) => new Map(sourcesOnNodes(manifest)));
    return [
      ...this.#versions.flatMap(({ nodes, unit_tests }) => (nodes[id] ?? unit_tests[id])?.depends_on.nodes ?? []),
      ...this.#ownSources.flatMap((owners) => owners.get(id) ?? []),
    ];
  };

  #isPivot(id: string): boolean {
    return this.#versions.some((manifest) => {
      if (manifest.slim_ci?.former_pivots?.includes(id)) return true;
      const template = manifest.nodes[id]?.raw_code ?? "";
      return pastesName.test(template) && readsRows(manifest, [template]);
    });
  }

  /** Any text in its settings counts as a template, and so does that of the models which it inlines. */
  #codeOf(id: string): ReachableCode[] {
    return cached(this.#code, id, () =>
      this.#versions.map((manifest) => {
        const entry = entryOf(manifest, id);
        const reader = manifest.nodes[id] ?? manifest.unit_tests[id];
        const inlined = reader ? inlinedIn(manifest, reader) : [];
        const templates = manifest.nodes[id] ? templatesOf(manifest, manifest.nodes[id]) : [];
        return new ReachableCode(manifest, [...stringsIn([entry, inlined]), ...templates]);
      }),
    );
  }
}

function entryOf({ nodes, sources, unit_tests, macros }: Manifest, id: string): object | undefined {
  return nodes[id] ?? sources[id] ?? unit_tests[id] ?? macros[id];
}
