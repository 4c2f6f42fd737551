import { ProjectError } from "../../../errors.ts";
import { identifier } from "../../../postgres/names.ts";
import type { SeedDifference, SeedOptions } from "./types.ts";

/** One name as SQL writes it, with or without quotes. */
const sqlName = /^\s*(?:[A-Za-z_\u0080-\uffff][\w$\u0080-\uffff]*|"(?:[^"]|"")+")\s*$/;

/** As in dbt, a blank header takes the letter of its position, and repeats get `_2`, `_3` and so on. */
export function columnNames(header: readonly string[]): string[] {
  const names = new Set<string>();
  header.forEach((cell, index) => {
    const base = cell || String.fromCharCode(97 + (index % 26)).repeat(Math.floor(index / 26) + 1);
    let name = base;
    for (let repeat = 2; names.has(name); repeat++) name = `${base}_${repeat}`;
    names.add(name);
  });
  return [...names];
}

export function nameForSql(name: string, line: number, { file, quoteColumns }: SeedOptions): string {
  if (quoteColumns ?? true) return identifier(name);
  if (sqlName.test(name)) return name.trim();
  throw needsQuotes(name, file, line);
}

export function needsQuotes(name: string, file: string, line: number | undefined): ProjectError {
  return new ProjectError(`The seed's column ${name} is not a name that SQL accepts without quotes.`, {
    file,
    line,
    hint: "Rename the column, or set quote_columns: true in the seed's config.",
  });
}

export function headerDifferences(names: readonly string[], line: number, areQuoted: boolean): SeedDifference[] {
  return names
    .filter((name) => name.includes("%") || (areQuoted && name.includes('"')))
    .map((name) => ({
      line,
      message: `dbt fails to load the column ${name}, because of the ${name.includes("%") ? "%" : "quote"} in its name.`,
      hint: "Rename the column.",
    }));
}

/** A spreadsheet pads a title with empty cells, so that most of the columns that hold values seem to have no name. */
export function looksLikeTitle(header: readonly string[], holdsValues: readonly boolean[]): boolean {
  const lastNamed = header.findLastIndex((cell) => cell !== "");
  const unnamed = holdsValues.slice(lastNamed + 1).filter(Boolean).length;
  return unnamed > lastNamed && unnamed > 0;
}
