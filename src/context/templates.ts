import { ProjectError } from "../errors.ts";
import { type Dialect, Template } from "../jinja/index.ts";
import type { Macro } from "../manifest/types.ts";
import { cached } from "../shape.ts";

/** The file is relative to the project folder. */
export type Place = { readonly file: string; readonly line: number };

/** dbt binds `{% macro f %}` under a longer name, so that calling `f` always goes through its search order. */
export const macroPrefix = "dbt_macro__";

const dialect: Dialect = {
  macroPrefix,
  macroTags: { test: `${macroPrefix}test_`, data_test: `${macroPrefix}test_` },
};

/** A materialization is a macro with no arguments. Its lines stay where they are. */
export function macroSource({ name, macro_sql }: Macro): string {
  const opening = /^(\s*\{%[-+]?)\s*materialization\b(.*?)(-?%\})/s;
  if (!opening.test(macro_sql)) return macro_sql;
  return macro_sql
    .replace(
      opening,
      (_, start, header: string, end) => `${start} macro ${name}()${header.replace(/[^\n]/g, "")} ${end}`,
    )
    .replace(/endmaterialization(?=\s*-?%\}\s*$)/, "endmacro");
}

export function hasJinja(text: string): boolean {
  return /\{[{%#]/.test(text);
}

/** Parses each template once, however many targets and runs use it. */
export class Templates {
  /** The nodes whose parsing stopped at something unsupported, so that their parents and config are not known. */
  readonly unfinished = new Map<string, ProjectError>();
  readonly #byPlace = new Map<string, Map<string, Template>>();

  /** Text with no place of its own, such as a hook that many models share, is placed by `blame`. */
  get(source: string, place?: Place): Template {
    const key = place ? `${place.file}:${place.line}` : "";
    const bySource = cached(this.#byPlace, key, () => new Map());
    return cached(bySource, source, () => new Template(source, place, dialect));
  }
}

/** Adds the file, the line and the node to a template's error, unless it has them. */
export function blame(error: unknown, place: Place, node?: string): unknown {
  if (!(error instanceof ProjectError)) return error;
  const { details } = error;
  return new ProjectError(error.message, {
    ...details,
    ...(details.file === undefined && place),
    node: details.node ?? node,
  });
}
