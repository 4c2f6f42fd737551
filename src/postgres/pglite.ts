import { messages, PGlite } from "@electric-sql/pglite";
import type { Cell, Connection, QueryResult } from "./connection.ts";
import { DatabaseError } from "./errors.ts";

/** Postgres inside this process, in memory. Its database and superuser are both `postgres`. */
export type EmbeddedPostgres = {
  /** The only session there is, for every caller to share. */
  readonly connection: Connection;
  stop(): Promise<void>;
};

export async function startEmbeddedPostgres(): Promise<EmbeddedPostgres> {
  const database = await PGlite.create();
  // Values cross as text in both directions, as they do with a server.
  const asText = Object.fromEntries(Object.keys(database.parsers).map((oid) => [oid, (text: string) => text]));
  database.parsers = asText;
  database.serializers = {};

  async function query(sql: string, parameters: readonly Cell[] = [], blob?: Blob): Promise<QueryResult> {
    const result = await database
      .query<Cell[]>(sql, [...parameters], { rowMode: "array", blob })
      .catch((error) => fail(error, sql));
    return {
      columns: result.fields.map(({ name, dataTypeID }) => ({ name, typeOid: dataTypeID })),
      rows: result.rows,
      command: result.command ?? "",
      rowCount: result.rowCount ?? 0,
    };
  }

  async function script(statements: readonly string[]): Promise<void> {
    if (statements.length === 0) return;
    const sql = statements.join(";\n");
    await database.exec(sql).catch((error) => fail(error, sql));
  }

  const connection: Connection = {
    query: (sql, parameters) => query(sql, parameters),
    script,
    defer: script,
    async load(destination, csv) {
      const chunks: string[] = [];
      for await (const chunk of csv) chunks.push(chunk);
      // PGlite has no standard input; it shows the blob as this file.
      return (await query(`copy ${destination} from '/dev/blob' (format csv)`, [], new Blob(chunks))).rowCount;
    },
    // A query runs on this thread, so none is under way whenever this can be called.
    cancel: async () => {},
    // The session lives on for the next caller, but its transaction ends as on any closed connection.
    close: () => script(["rollback"]),
  };
  return { connection, stop: () => database.close() };
}

function fail(error: unknown, sql: string): never {
  throw error instanceof messages.DatabaseError ? new DatabaseError(error, sql) : error;
}
