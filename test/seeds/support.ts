import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { connectPostgres } from "../../src/postgres/client.ts";
import type { Connection } from "../../src/postgres/connection.ts";
import { identifier } from "../../src/postgres/names.ts";
import { inTransaction, withRollback } from "../../src/postgres/transaction.ts";
import { loadSeed, readSeed } from "../../src/warehouse/native/seeds/index.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createDatabase } from "../support/postgres.ts";

export const file = "seeds/sample.csv";

export function read(csv: string | Uint8Array, options = {}) {
  const dir = tempDir();
  writeFiles(dir, { [file]: csv });
  return readSeed({ path: join(dir, file), file, ...options });
}

/** Gives a function that loads a CSV into Postgres, and returns its columns and its rows as text. */
export function useLoader() {
  let connection: Connection;
  beforeAll(async () => {
    connection = await connectPostgres((await createDatabase()).settings);
  });
  afterAll(() => connection.close());

  async function load(seed, timeZone) {
    await connection.query("select set_config('timezone', $1, true)", [timeZone]);
    await loadSeed(connection, "sample", seed);
    const { rows: columns } = await connection.query(
      `select attname, format_type(atttypid, atttypmod) from pg_attribute
       where attrelid = 'sample'::regclass and attnum > 0 order by attnum`,
    );
    const cells = columns.map(([name]) => `${identifier(name)}::text`);
    const { rows } = await connection.query(`select ${cells.join(", ")} from sample order by ctid`);
    return { seed, columns, rows };
  }

  return async (csv: string | Uint8Array, options = {}, timeZone = "UTC") => {
    const seed = await read(csv, options);
    return inTransaction(connection, () => withRollback(connection, () => load(seed, timeZone)));
  };
}
