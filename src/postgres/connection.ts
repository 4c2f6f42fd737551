/** Values arrive as Postgres prints them, so that nothing is rounded or shifted on the way. */
export type Cell = string | null;

export type QueryResult = {
  readonly columns: readonly { readonly name: string; readonly typeOid: number }[];
  readonly rows: readonly (readonly Cell[])[];
  /** The command tag's first word, such as `INSERT`. */
  readonly command: string;
  readonly rowCount: number;
};

/** One database session. Failures that Postgres reports are thrown as `DatabaseError`. */
export type Connection = {
  /** Settings such as `role`, applied in each transaction so that they cannot leak through a pooler. */
  readonly settings?: Readonly<Record<string, string>>;
  /** Runs exactly one statement: Postgres refuses more, so a user's SQL cannot smuggle in a second. */
  query(sql: string, parameters?: readonly Cell[]): Promise<QueryResult>;
  /** Runs several statements of our own in one round trip. */
  script(statements: readonly string[]): Promise<void>;
  /** Feeds CSV text to `COPY <destination> FROM`, where the destination is a table and its columns. */
  load(destination: string, csv: AsyncIterable<string>): Promise<number>;
  /** Stops the running query on the server. */
  cancel(): Promise<void>;
  close(): Promise<void>;
};

export type Connect = () => Promise<Connection>;

/** How to reach a server, in the terms of dbt's Postgres profile. */
export type ConnectionSettings = {
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password?: string | undefined;
  readonly database: string;
  readonly sslmode?: string | undefined;
  readonly sslcert?: string | undefined;
  readonly sslkey?: string | undefined;
  readonly sslrootcert?: string | undefined;
  readonly role?: string | undefined;
  readonly searchPath?: string | undefined;
  readonly connectTimeoutSeconds?: number | undefined;
  readonly keepalivesIdleSeconds?: number | undefined;
  readonly retries?: number | undefined;
  readonly applicationName?: string | undefined;
};
