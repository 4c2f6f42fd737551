import { type ColumnFormat, isNull } from "./column.ts";
import { nameForSql } from "./header.ts";
import { readLayout } from "./layout.ts";
import { type CsvRecord, readRecords } from "./records.ts";
import { Survey } from "./survey.ts";
import type { Seed, SeedOptions } from "./types.ts";

/** Reads the file once to learn its columns. No row stays in memory: `csv` reads it again. */
export async function readSeed(options: SeedOptions): Promise<Seed> {
  const { delimiter, headerLine, differences } = await readLayout(options);
  const records = (): AsyncGenerator<CsvRecord[]> => readRecords(options, delimiter, headerLine);
  const survey = await surveyOf(records(), options);
  const convention = {
    isSemicolonSeparated: delimiter === ";",
    hasDecimalCommas: survey.columns.some((column) => column.hasDecimalCommas),
  };
  const formats = survey.columns.map((column) => ({ name: column.name, ...column.format(convention) }));
  const { keepsEmptyRows } = survey;
  const isRow = ({ line, cells, isEmpty }: CsvRecord): boolean =>
    line > headerLine && (!isEmpty || (keepsEmptyRows && cells.length > 0));

  return {
    file: options.file,
    columns: formats.map(({ name, type, loadType }) => ({
      name,
      sql: nameForSql(name, headerLine, options),
      type,
      loadType,
    })),
    rows: survey.rows,
    differences: [...differences, ...survey.differences(), ...formats.flatMap(({ difference }) => difference ?? [])],

    async *csv() {
      for await (const batch of records()) {
        const rows = batch.filter(isRow).map((record) => encodeRow(record, formats));
        if (rows.length > 0) yield `${rows.join("\n")}\n`;
      }
    },

    async lineOf(copyLine) {
      let counted = 0;
      for await (const batch of records()) {
        for (const record of batch.filter(isRow)) {
          // COPY counts the line ends inside cells too, once its first row has shown what a line end is.
          counted += counted === 0 ? 1 : encodeRow(record, formats).split("\n").length;
          if (counted >= copyLine) return record.line;
        }
      }
      return undefined;
    },
  };
}

async function surveyOf(batches: AsyncIterable<CsvRecord[]>, options: SeedOptions): Promise<Survey> {
  let survey: Survey | undefined;
  for await (const batch of batches) {
    for (const record of batch) {
      if (survey) survey.add(record);
      else survey = new Survey(record, options);
    }
  }
  if (!survey) throw new Error(`${options.file} changed while it was being read.`);
  survey.refuseTitle();
  return survey;
}

function encodeRow({ cells }: CsvRecord, formats: readonly ColumnFormat[]): string {
  return formats
    .map(({ encode }, index) => {
      const cell = cells[index] ?? "";
      return isNull(cell.trim()) ? "" : encode(cell);
    })
    .join(",");
}
