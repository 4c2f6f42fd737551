import { ProjectError } from "../../../errors.ts";
import { Column } from "./column.ts";
import { columnNames, headerDifferences, looksLikeTitle } from "./header.ts";
import type { CsvRecord } from "./records.ts";
import type { SeedDifference, SeedOptions } from "./types.ts";

/** Postgres's limit for a table. */
const mostColumns = 1600;
const longestCellForDbt = 131_072;
const titleHint = "If a title stands above the header, delete it.";

type Tally = { count: number; line: number };

/** What one pass over a seed learns. */
export class Survey {
  readonly columns: readonly Column[];
  readonly #header: CsvRecord;
  readonly #file: string;
  readonly #quotesColumns: boolean;
  #filledRows = 0;
  readonly #blankLines: Tally = { count: 0, line: 0 };
  readonly #emptyRows: Tally = { count: 0, line: 0 };
  #strayQuote: SeedDifference | undefined;
  #longCell: SeedDifference | undefined;

  constructor(header: CsvRecord, { file, columnTypes = {}, quoteColumns }: SeedOptions) {
    this.#quotesColumns = quoteColumns ?? true;
    if (header.cells.length > mostColumns) {
      throw new ProjectError(`The seed has ${header.cells.length} columns, and Postgres allows ${mostColumns}.`, {
        file,
        line: header.line,
        hint: "Split it into several seeds.",
      });
    }
    const declared = new Map(Object.entries(columnTypes));
    this.columns = columnNames(header.cells).map((name) => new Column(name, declared.get(name)));
    this.#header = header;
    this.#file = file;
  }

  add({ line, cells, isEmpty, strayQuoteCell }: CsvRecord): void {
    if (cells.length > this.columns.length) throw this.#tooManyCells(cells.length, line);
    if (isEmpty) {
      const tally = cells.length === 0 ? this.#blankLines : this.#emptyRows;
      if (tally.count++ === 0) tally.line = line;
      return;
    }
    this.#filledRows++;
    let index = 0;
    for (const column of this.columns) {
      const cell = cells[index] ?? "";
      column.add(cell, line);
      if (index++ === strayQuoteCell) this.#strayQuote ??= strayQuote(column, line);
      if (cell.length > longestCellForDbt) this.#longCell ??= longCell(column, line);
    }
  }

  /** A row of bare delimiters is a spreadsheet's padding, unless other rows show that the first column can be NULL. */
  get keepsEmptyRows(): boolean {
    return this.#filledRows === 0 || (this.columns[0]?.holdsNulls ?? false);
  }

  get rows(): number {
    return this.#filledRows + (this.keepsEmptyRows ? this.#emptyRows.count : 0);
  }

  refuseTitle(): void {
    const holdValues = this.columns.map(({ holdsValues }) => holdsValues);
    if (!looksLikeTitle(this.#header.cells, holdValues)) return;
    throw new ProjectError("The seed's first row looks like a title, not a header: it leaves most columns unnamed.", {
      file: this.#file,
      line: this.#header.line,
      hint: `${titleHint} Otherwise, name each column.`,
    });
  }

  differences(): SeedDifference[] {
    const names = this.columns.map(({ name }) => name);
    return [
      ...headerDifferences(names, this.#header.line, this.#quotesColumns),
      skipped(this.#blankLines, "blank line"),
      this.keepsEmptyRows ? undefined : skipped(this.#emptyRows, "empty row"),
      this.#strayQuote,
      this.#longCell,
    ].filter((difference) => difference !== undefined);
  }

  #tooManyCells(cells: number, line: number): ProjectError {
    const quoteHint = "Put quotes around a cell that holds the delimiter.";
    return new ProjectError(`This row of the seed has ${cells} cells, but the header has ${this.columns.length}.`, {
      file: this.#file,
      line,
      hint: this.#filledRows < 3 ? `${quoteHint} ${titleHint}` : quoteHint,
    });
  }
}

function skipped({ count, line }: Tally, what: string): SeedDifference | undefined {
  if (count === 0) return undefined;
  const which = count === 1 ? `the ${what} (line ${line})` : `each of ${count} ${what}s (first on line ${line})`;
  return {
    line,
    message: `dbt loads ${which} as a row of NULLs, and slim-ci does not.`,
    hint: "Delete such lines. To keep a row of NULLs, write null in its first cell.",
  };
}

function strayQuote({ name }: Column, line: number): SeedDifference {
  return {
    line,
    message: `In column ${name}, dbt drops the quotes around the start of a cell (first on line ${line}).`,
    hint: 'Put quotes around the whole cell, and write each quote inside it twice ("").',
  };
}

function longCell({ name }: Column, line: number): SeedDifference {
  return {
    line,
    message: `In column ${name}, dbt fails on a cell of more than ${longestCellForDbt} characters (first on line ${line}).`,
    hint: "Shorten the cell.",
  };
}
