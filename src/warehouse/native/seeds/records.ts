// CSV as dbt reads it, which is more lenient than RFC 4180 and so than the CSV libraries.
import { ProjectError } from "../../../errors.ts";
import { longestRow, readLines, rowTooLong, type SeedFile } from "./lines.ts";

export type CsvRecord = {
  /** Where it starts. */
  readonly line: number;
  /** None for a blank line. */
  readonly cells: readonly string[];
  /** Whether it holds nothing but delimiters and spaces. */
  readonly isEmpty: boolean;
  /** A cell such as `"Big" Ben`, which keeps the quotes that dbt drops. */
  readonly strayQuoteCell?: number | undefined;
};

/** The records from `firstLine` on, in batches. */
export async function* readRecords(seed: SeedFile, delimiter: string, firstLine: number): AsyncGenerator<CsvRecord[]> {
  let line = 0;
  let open: QuotedRecord | undefined;
  for await (const lines of readLines(seed)) {
    const records: CsvRecord[] = [];
    for (const text of lines) {
      if (++line < firstLine) continue;
      if (open || text.includes('"')) {
        open ??= new QuotedRecord(seed.file, line, delimiter);
        if (!open.take(text, line)) continue;
        records.push(open);
        open = undefined;
      } else {
        const cells = text.split(delimiter);
        const isEmpty = cells.every((cell) => cell.trim() === "");
        records.push({ line, cells: isEmpty && cells.length === 1 ? [] : cells, isEmpty });
      }
    }
    yield records;
  }
  if (open) throw open.unclosed();
}

/** A record with quotes, which can run over several lines. A quote is special only at the start of a cell. */
class QuotedRecord implements CsvRecord {
  readonly cells: string[] = [];
  readonly isEmpty = false;
  strayQuoteCell: number | undefined;
  /** The quoted cell that is still open, and its first line. */
  #open: { text: string; readonly line: number } | undefined;

  constructor(
    private readonly file: string,
    readonly line: number,
    private readonly delimiter: string,
  ) {}

  /** Returns whether this line completes the record. */
  take(text: string, line: number): boolean {
    for (let start = 0; start <= text.length; ) {
      let position = start;
      if (!this.#open && text[start] === '"') {
        this.#open = { text: "", line };
        position++;
      }
      const open = this.#open;
      if (open) {
        const closing = closingQuote(text, position);
        open.text += text.slice(position, closing).replaceAll('""', '"');
        if (closing === text.length) {
          open.text += "\n";
          if (open.text.length > longestRow) throw rowTooLong(this.file, open.line);
          return false;
        }
        position = closing + 1;
      }
      const found = text.indexOf(this.delimiter, position);
      const end = found === -1 ? text.length : found;
      const unquoted = text.slice(position, end);
      if (open && unquoted.trim() !== "") {
        // What seemed to close the cell is the opening quote of a later row.
        if (open.line !== line) throw this.unclosed();
        this.strayQuoteCell ??= this.cells.length;
        this.cells.push(text.slice(start, end));
      } else {
        this.cells.push((open?.text ?? "") + unquoted);
      }
      this.#open = undefined;
      start = end + this.delimiter.length;
    }
    return true;
  }

  unclosed(): ProjectError {
    return new ProjectError(`Cell ${this.cells.length + 1} opens a quote that is not closed.`, {
      file: this.file,
      line: this.#open?.line,
      hint: 'End the cell with a quote, and write each quote inside it twice ("").',
    });
  }
}

/** The length of the text if there is none. */
function closingQuote(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote !== -1; quote = text.indexOf('"', quote + 2)) {
    if (text[quote + 1] !== '"') return quote;
  }
  return text.length;
}
