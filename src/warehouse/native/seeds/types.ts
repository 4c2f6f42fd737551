export type SeedOptions = {
  readonly path: string;
  /** The path as messages show it. */
  readonly file: string;
  /** The seed's `column_types`, `delimiter` and `quote_columns` configs. */
  readonly columnTypes?: Readonly<Record<string, string>> | undefined;
  readonly delimiter?: string | undefined;
  readonly quoteColumns?: boolean | null | undefined;
};

export type SeedColumn = {
  /** As the header gives it, after dbt's naming of blank and repeated headers. */
  readonly name: string;
  /** The name, ready for SQL. */
  readonly sql: string;
  /** For CREATE TABLE. */
  readonly type: string;
  /** Set where the text must be loaded as this type, and then cast. */
  readonly loadType?: string | undefined;
};

/** Something that dbt would load differently. It quotes no cell. */
export type SeedDifference = {
  readonly message: string;
  /** What makes both agree. */
  readonly hint: string;
  /** Where it first occurs. */
  readonly line: number;
};

export type Seed = {
  readonly file: string;
  readonly columns: readonly SeedColumn[];
  readonly rows: number;
  readonly differences: readonly SeedDifference[];
  /** Reads the file again, giving its rows in big chunks for `COPY ... (format csv)`. */
  csv(): AsyncIterable<string>;
  /** The file's line for the line that COPY names in an error. */
  lineOf(copyLine: number): Promise<number | undefined>;
};
