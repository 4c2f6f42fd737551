import type { SecureVersion } from "node:tls";

/** Values arrive as Postgres prints them, so that nothing is rounded or shifted on the way. */
export type Cell = string | null;

export type QueryResult = {
  readonly columns: readonly { readonly name: string; readonly typeOid: number }[];
  readonly rows: readonly (readonly Cell[])[];
  /** The command tag's first word, such as `INSERT`. */
  readonly command: string;
  readonly rowCount: number;
};

/**
 * One database session. Failures that Postgres reports are thrown as `DatabaseError`. Statements that are started
 * together, as in `Promise.all`, run in that order and share a round trip. If one of them fails, treat all as failed.
 */
export type Connection = {
  /** Settings such as `role`, applied in each transaction so that they cannot leak through a pooler. */
  readonly settings?: Readonly<Record<string, string>>;
  /** Whether this server would lose an unlogged table without a crash. */
  readonly needsLogged?: boolean;
  /** Runs exactly one statement: Postgres refuses more, so a user's SQL cannot smuggle in a second. */
  query(sql: string, parameters?: readonly Cell[]): Promise<QueryResult>;
  /** Runs several statements of our own in one round trip. */
  script(statements: readonly string[]): Promise<void>;
  /**
   * As `script`, but they may wait to travel with the next statement, which then fails if they do. Only for what opens
   * a transaction or is inside one, and whose failure nobody has to tell from that statement's.
   */
  defer(statements: readonly string[]): Promise<void>;
  /** Feeds CSV text to `COPY <destination> FROM`, where the destination is a table and its columns. */
  load(destination: string, csv: AsyncIterable<string>): Promise<number>;
  /** Marks the session as idle with no state to lose: if the server closes it, the next statement reconnects. */
  rest?(): void;
  /** Stops the running query on the server. */
  cancel(): Promise<void>;
  close(): Promise<void>;
};

export type Connect = () => Promise<Connection>;

export type Server = {
  /** A name, an address, or the folder of a socket. */
  readonly host: string;
  readonly port: number;
  /** Where to connect in place of `host`, which then only names the server for TLS. */
  readonly address?: string | undefined;
};

/** How to reach a server, in the terms of dbt's Postgres profile. From `otherServers` on, only a URL can say it. */
export type ConnectionSettings = Server & {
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
  /** Tried in turn if the first cannot be reached, or is not of `sessionKind`. */
  readonly otherServers?: readonly Server[] | undefined;
  readonly sessionKind?: "any" | "read-write" | "read-only" | "primary" | "standby" | "prefer-standby" | undefined;
  /** The server's command-line options for this session. */
  readonly options?: string | undefined;
  readonly channelBinding?: "disable" | "prefer" | "require" | undefined;
  /** The ways to log in that are allowed or, each after a `!`, forbidden. */
  readonly requireAuth?: readonly string[] | undefined;
  readonly sslnegotiation?: "postgres" | "direct" | undefined;
  readonly sslpassword?: string | undefined;
  readonly sslcrl?: string | undefined;
  readonly minTlsVersion?: SecureVersion | undefined;
  readonly maxTlsVersion?: SecureVersion | undefined;
};
