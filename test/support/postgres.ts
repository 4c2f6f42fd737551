import pg from "pg";
import type { ConnectionSettings } from "../../src/postgres/connection.ts";
import { afterTest, shared, uniqueSuffix } from "./run.ts";

export type TestDatabase = Awaited<ReturnType<typeof createDatabase>>;

/** An empty database, reached as a superuser, that is dropped with its roles when the test finishes. */
export async function createDatabase() {
  const server = await shared("postgres");
  const name = `test_${uniqueSuffix()}`;
  const roles: string[] = [];
  await execute(server, `create database ${name}`);
  afterTest(async () => {
    await execute(server, `drop database if exists ${name} with (force)`);
    if (roles.length > 0) await execute(server, `drop role if exists ${roles.map(pg.escapeIdentifier).join(", ")}`);
  });

  const superuser = login({ ...server, database: name });
  return {
    name,
    ...superuser,
    /** A login role with no privileges. Roles are shared by all databases, so its `name` gets a unique suffix. */
    async createRole(prefix = "role") {
      const user = `${prefix}_${uniqueSuffix()}`;
      const password = `secret-${uniqueSuffix()}`;
      await superuser.run(`create role ${pg.escapeIdentifier(user)} login password '${password}'`);
      roles.push(user);
      return { name: user, ...login({ ...superuser.settings, user, password }) };
    },
  };
}

function login(settings: ConnectionSettings & { password: string }) {
  const { host, port, user, password, database } = settings;
  return {
    settings,
    url: `postgres://${encodeURIComponent(user)}:${password}@${host}:${port}/${database}`,
    env: { PGHOST: host, PGPORT: String(port), PGUSER: user, PGPASSWORD: password, PGDATABASE: database },
    /** Runs any number of statements. Each call has a session of its own. */
    async run(sql: string) {
      await execute(settings, sql);
    },
    /** Rows as objects. Integers (`count(*)` too), floats and booleans are converted; the rest is Postgres's text. */
    rows: async (sql: string) => (await execute(settings, sql)).rows,
    /** The first column of the first row, converted as by `rows`. */
    value: async (sql: string) => Object.values((await execute(settings, sql)).rows[0] ?? {})[0],
  };
}

const { BOOL, INT2, INT4, INT8, FLOAT4, FLOAT8 } = pg.types.builtins;

function getTypeParser(oid: number) {
  if (oid === BOOL) return (text: string) => text === "t";
  return [INT2, INT4, INT8, FLOAT4, FLOAT8].includes(oid) ? Number : String;
}

async function execute({ host, port, user, password, database }: ConnectionSettings, sql: string) {
  const client = new pg.Client({ host, port, user, password, database, ssl: false, types: { getTypeParser } });
  // A test may end sessions on purpose; the query that is running still fails.
  client.on("error", () => {});
  await client.connect();
  try {
    return [await client.query(sql)].flat().at(-1) as pg.QueryResult<Record<string, string | number | boolean | null>>;
  } finally {
    await client.end();
  }
}
