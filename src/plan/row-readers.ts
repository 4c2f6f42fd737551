// What a project's code shows of the ways by which a row's value can get into its SQL.
import type { Manifest } from "../manifest/types.ts";
import { cached } from "../shape.ts";
import { reachableCode } from "./reachable-code.ts";

const queries = /\b(run_query|load_result|fetch_result|adapter\s*\.\s*execute)\b/;
const listsColumns = /\b(get_columns_in_(relation|query)|get_column_schema_from_query)\b/;
/** An expression that stands where a column's name can: not a relation, not in quotes, and not after a comparison. */
const pastesName = /(?<!'|[<>=]\s*\(?\s*)\{\{(?!-?\s*(?:(?:ref|source|config)\s*\(|this\b))/;

/** Whether a template, or a macro that it can call, takes the result of a query. */
export function readsRows(manifest: Manifest, template: string): boolean {
  return reachableCode(manifest, template).some((code) => queries.test(code));
}

type Written = { readonly code: readonly string[]; readonly parents: readonly string[] };

/** Judges a node by all of the versions: production's columns come from production's code. */
export class RowReaders {
  readonly #versions: readonly Manifest[];
  readonly #written = new Map<string, Written>();
  readonly #isPivot = new Map<string, boolean>();
  readonly #hasPivots: boolean;

  constructor(versions: readonly Manifest[]) {
    this.#versions = versions;
    this.#hasPivots = versions.some(({ nodes }) => Object.keys(nodes).some((id) => this.#pivots(id)));
  }

  /** The node, and all that it reads. */
  lineOf(id: string): string[] {
    const ids = new Set([id]);
    for (const each of ids) for (const parent of this.#of(each).parents) ids.add(parent);
    return [...ids];
  }

  /** All that the repository says of a node: its code, its settings and the macros that they can call. */
  codeOf(id: string): readonly string[] {
    return this.#of(id).code;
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
    const isInlined = (parent: string): boolean =>
      this.#versions.some(({ nodes }) => nodes[parent]?.config.materialized === "ephemeral");
    const { code, parents } = this.#of(id);
    return code.some((each) => queries.test(each)) || parents.some((each) => isInlined(each) && this.mayReadRows(each));
  }

  /** Whether it is a pivot or below one, so that its columns may be named after rows. */
  hasPivotColumns(id: string): boolean {
    return this.#hasPivots && this.lineOf(id).some((each) => this.#pivots(each));
  }

  /** Whether its SQL may spell out the columns of a pivot, which it asks the catalog for. */
  listsPivotColumns(id: string): boolean {
    const lists = (each: string): boolean => this.codeOf(each).some((code) => listsColumns.test(code));
    const isInlined = (each: string): boolean => this.#versions[0]?.nodes[each]?.config.materialized === "ephemeral";
    return this.hasPivotColumns(id) && this.lineOf(id).some((each) => (each === id || isInlined(each)) && lists(each));
  }

  #pivots(id: string): boolean {
    return cached(this.#isPivot, id, () =>
      this.#versions.some((manifest) => {
        const template = manifest.nodes[id]?.raw_code ?? "";
        return pastesName.test(template) && readsRows(manifest, template);
      }),
    );
  }

  #of(id: string): Written {
    return cached(this.#written, id, () => {
      const [code, parents] = [new Set<string>(), new Set<string>()];
      for (const manifest of this.#versions) {
        const entry = manifest.nodes[id] ?? manifest.sources[id] ?? manifest.unit_tests[id] ?? manifest.macros[id];
        if (!entry) continue;
        // JSON's `\n` would join the word after it.
        const text = JSON.stringify(entry).replace(/\\[nrt]/g, " ");
        for (const each of reachableCode(manifest, text)) code.add(each);
        if ("depends_on" in entry && "nodes" in entry.depends_on)
          for (const each of entry.depends_on.nodes) parents.add(each);
      }
      return { code: [...code], parents: [...parents] };
    });
  }
}
