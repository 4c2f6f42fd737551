// The demo is only honest if its embedded database answers as a server does.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { connectPostgres } from "../../src/postgres/client.ts";
import type { Connection } from "../../src/postgres/connection.ts";
import { type EmbeddedPostgres, startEmbeddedPostgres } from "../../src/postgres/pglite.ts";
import { createDatabase } from "../support/postgres.ts";

let embedded: EmbeddedPostgres;
let server: Connection;

beforeAll(async () => {
  [embedded, server] = await Promise.all([
    startEmbeddedPostgres(),
    createDatabase().then(({ settings }) => connectPostgres(settings)),
  ]);
});
afterAll(() => Promise.all([embedded.stop(), server.close()]));

describe.each([
  ["embedded", () => embedded.connection],
  ["server", () => server],
])("%s", (_, connection) => {
  test("takes and gives values as text", async () => {
    const sql = "select $1::bool as a, $2::int[] as a, $3::jsonb, $4::bytea, $5::int, date '2024-03-01', 1.50";
    const result = await connection().query(sql, ["true", "{1,2}", '{"a":1}', "\\x01", null]);
    expect(result.rows).toEqual([["t", "{1,2}", '{"a": 1}', "\\x01", null, "2024-03-01", "1.50"]]);
    expect(result.columns.slice(0, 2)).toEqual([
      { name: "a", typeOid: 16 },
      { name: "a", typeOid: 1007 },
    ]);
    expect(result).toMatchObject({ command: "SELECT", rowCount: 1 });
  });

  test("loads CSV", async () => {
    await connection().script(["create table loaded (a int, b text)", "insert into loaded values (0, 'é')"]);
    async function* csv() {
      yield* ['"1",""\n"2', '",\n'];
    }
    expect(await connection().load("loaded (a, b)", csv())).toBe(2);
    expect((await connection().query("table loaded")).rows).toEqual([
      ["0", "é"],
      ["1", ""],
      ["2", null],
    ]);
    expect(await connection().query("delete from loaded")).toMatchObject({ command: "DELETE", rowCount: 3 });
  });

  test("throws DatabaseError, and carries on", async () => {
    await expect(connection().query("select\nnope")).rejects.toMatchObject({
      name: "DatabaseError",
      code: "42703",
      sqlLine: "nope",
    });
    await expect(connection().query("select 1; select 2")).rejects.toMatchObject({ code: "42601" });
    await expect(connection().script(["select 1 / 0"])).rejects.toMatchObject({ name: "DatabaseError", code: "22012" });
    expect((await connection().query("select 1")).rows).toEqual([["1"]]);
  });
});

test("closing the embedded connection ends its transaction, but not the session", async () => {
  const { connection } = embedded;
  await connection.script(["begin", "create table abandoned ()"]);
  await connection.close();
  expect((await connection.query("select to_regclass('abandoned')")).rows).toEqual([[null]]);
});
