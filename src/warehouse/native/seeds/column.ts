import { type Convention, NumberColumn, numberEncoder } from "./number-column.ts";
import { isDate, isRareIsoTimestamp, isSpacedTimestamp, readIsoTimestamp } from "./times.ts";
import type { SeedDifference } from "./types.ts";

export type ColumnFormat = {
  readonly type: string;
  readonly loadType?: string;
  /** Turns a cell that is not NULL into a field for COPY. */
  readonly encode: (cell: string) => string;
  readonly difference?: SeedDifference | undefined;
};

type Kind = "number" | "date" | "spaced" | "iso" | "boolean";

/** No cell fits two kinds, so a column's first value decides which one it can be. */
const kinds: readonly Kind[] = ["number", "date", "spaced", "iso", "boolean"];
const timestamp = "timestamp without time zone";

export function isNull(trimmed: string): boolean {
  return trimmed === "" || (trimmed.length === 4 && trimmed.toLowerCase() === "null");
}

/** Learns a column's type from its cells, as dbt does, unless `column_types` declares it. */
export class Column {
  holdsNulls = false;
  readonly #numbers = new NumberColumn();
  #kind: Kind | "text" | undefined;
  #hasZones = false;
  #rareIsoLine: number | undefined;

  constructor(
    readonly name: string,
    private readonly declaredType: string | undefined,
  ) {}

  get holdsValues(): boolean {
    return this.#kind !== undefined;
  }

  get hasDecimalCommas(): boolean {
    return this.#kind === "number" && this.#numbers.hasDecimalCommas;
  }

  add(cell: string, line: number): void {
    const trimmed = cell.trim();
    if (isNull(trimmed)) {
      this.holdsNulls = true;
    } else if (this.#kind === undefined) {
      const candidates = this.declaredType === undefined ? kinds : [];
      this.#kind = candidates.find((kind) => this.#fits(kind, trimmed, line)) ?? "text";
    } else if (this.#kind !== "text" && !this.#fits(this.#kind, trimmed, line)) {
      this.#kind = "text";
    }
  }

  format(convention: Convention): ColumnFormat {
    if (this.declaredType !== undefined) return { type: this.declaredType, encode: quoted };
    switch (this.#kind) {
      case undefined:
      case "number":
        return this.#numberFormat(convention);
      case "date":
        return { type: "date", encode: trim };
      case "spaced":
        return { type: timestamp, encode: (cell) => cell.trim().replace(/\s+/, " ") };
      case "iso":
        return this.#isoFormat();
      case "boolean":
        return { type: "boolean", encode: trim };
      case "text":
        return { type: "text", encode: quoted };
    }
  }

  #fits(kind: Kind, cell: string, line: number): boolean {
    if (kind === "number") return this.#numbers.add(cell, line);
    if (kind === "date") return isDate(cell);
    if (kind === "spaced") return isSpacedTimestamp(cell);
    if (kind === "boolean") return /^(?:true|false)$/i.test(cell);
    const time = readIsoTimestamp(cell);
    if (time) this.#hasZones ||= time.hasZone;
    else if (isRareIsoTimestamp(cell)) this.#rareIsoLine ??= line;
    else return false;
    return true;
  }

  #numberFormat(convention: Convention): ColumnFormat {
    const { type, loss, isDecorated } = this.#numbers.verdict(convention);
    const difference = loss && this.#difference(loss.line, loss.cause, type, isDecorated);
    const encode = numberEncoder(type);
    return { type, difference, encode: type === "text" ? quoted : (cell) => encode(cell.trim()) };
  }

  #isoFormat(): ColumnFormat {
    if (this.#rareIsoLine !== undefined) {
      const difference = this.#difference(this.#rareIsoLine, "makes a timestamp of text that may be a code", "text");
      return { type: "text", encode: quoted, difference };
    }
    const encode = (cell: string): string => readIsoTimestamp(cell.trim())?.text ?? quoted(cell);
    // The cast shifts each value to the session's time zone, as dbt's insert does.
    return this.#hasZones
      ? { type: timestamp, loadType: "timestamp with time zone", encode }
      : { type: timestamp, encode };
  }

  #difference(line: number, cause: string, type: string, isDecorated = false): SeedDifference {
    const key = /^[A-Za-z_]\w*$/.test(this.name) ? this.name : JSON.stringify(this.name);
    const plainly = isDecorated ? ", and write the column's numbers plainly" : "";
    return {
      line,
      message: `In column ${this.name}, dbt ${cause} (first on line ${line}). slim-ci loads the column as ${type}.`,
      hint: `Set column_types: {${key}: ${type}} in the seed's config${plainly}.`,
    };
  }
}

function trim(cell: string): string {
  return cell.trim();
}

/** Always, since COPY ends silently at a bare `\.`. */
function quoted(cell: string): string {
  return `"${cell.includes('"') ? cell.replaceAll('"', '""') : cell}"`;
}
