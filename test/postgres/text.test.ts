import fc from "fast-check";
import { expect, test } from "vitest";
import { connectPostgres } from "../../src/postgres/client.ts";
import { DatabaseError } from "../../src/postgres/errors.ts";
import { fitName, identifier, literal } from "../../src/postgres/names.ts";
import { splitStatements } from "../../src/sql/statements.ts";
import { createDatabase } from "../support/postgres.ts";

const seed = 20261231;
const awkward = fc.string({ unit: fc.constantFrom(..."ab;'\"\\$-/* \né😀()"), maxLength: 12 });

test.each([
  ["select 1; select 2;", ["select 1", "select 2"]],
  [" ; -- only a comment;\n/* and; /* nested; */ another; */", []],
  ["select ';' as \"a;b\"; commit", ["select ';' as \"a;b\"", "commit"]],
  ["select E'\\';'; select '\\'; select 3", ["select E'\\';'", "select '\\'", "select 3"]],
  [
    "do $x$ begin perform $$;$$; end $x$; select a$b$c; select $1",
    ["do $x$ begin perform $$;$$; end $x$", "select a$b$c", "select $1"],
  ],
  [
    "create function f() returns int begin atomic select case when true then 1 end; end; select 2",
    ["create function f() returns int begin atomic select case when true then 1 end; end", "select 2"],
  ],
  [
    "create rule r as on insert to t do (select 1; select 2); end",
    ["create rule r as on insert to t do (select 1; select 2)", "end"],
  ],
])("splits %j", (script, expected) => {
  expect(splitStatements(script).map(({ sql }) => sql)).toEqual(expected);
});

test("quoted text never ends a statement", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(awkward, awkward), { maxLength: 5 }), (pairs) => {
      const statements = pairs.map(([text, name]) => `select ${literal(text)} as ${identifier(`x${name}`)}`);
      expect(splitStatements(statements.join(";\n")).map(({ sql }) => sql)).toEqual(statements);
    }),
    { seed },
  );
});

test("Postgres reads quoted text back unchanged", async () => {
  const connection = await connectPostgres((await createDatabase()).settings);
  for (const text of fc.sample(awkward, { seed, numRuns: 100 })) {
    const { rows, columns } = await connection.query(`select ${literal(text)} as ${identifier(`x${text}`)}`);
    expect([rows[0][0], columns[0].name]).toEqual([text, `x${text}`]);
  }
  await connection.close();
});

test("long names fit and stay distinct", () => {
  fc.assert(
    fc.property(awkward, awkward, (left, right) => {
      const [one, other] = [left, right].map((ending) => fitName("é".repeat(27) + ending, "_tmp"));
      expect(Buffer.byteLength(one)).toBeLessThanOrEqual(63);
      expect(one === other).toBe(left === right);
    }),
    { seed },
  );
});

test.each([
  "select v::int from (values ('hunter2')) t(v)",
  "select v::date from (values ('2024-13-77')) t(v)",
  "select v::smallint from (values ('7777777')) t(v)",
  "select make_date(2024, 77, 1)",
  "select chr(v) from (values (777777777)) t(v)",
  "select v::json from (values ('{hunter2')) t(v)",
  "select reverse(v)::regclass from (values ('2retnuh')) t(v)",
  "do $$ begin raise exception 'bad row %', 'hunter2'; end $$",
])("the safe message of %s holds no value", async (sql) => {
  const connection = await connectPostgres((await createDatabase()).settings);
  const error = await connection.query(sql).catch((thrown) => thrown);
  await connection.close();
  expect(error).toBeInstanceOf(DatabaseError);
  expect(`${error.message} ${error.where}`).toMatch(/hunter2|77/);
  expect(error.safeMessage).not.toMatch(/hunter2|77/);
});
