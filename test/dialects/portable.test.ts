// The SQL that a check sends, in the dialects of the warehouses that the tests cannot start.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { installedTool } from "../../scripts/tools.mjs";
import { familyOf } from "../../src/evidence/dialect.ts";
import { spellings } from "../../src/warehouse/dbt/dialects/index.ts";
import { dialectFrom } from "../../src/warehouse/dbt/dialects/spelling.ts";
import arrivals from "../conformance/arrivals.json";
import everyday from "../conformance/everyday-merges.json";
import byData from "../conformance/evidence.json";
import merges from "../conformance/merges.json";
import { createShop } from "../support/shop.ts";
import { recordStatements, respell } from "./recording.ts";
import { warehouses } from "./warehouses.ts";

/** Between them, these reach most of the places where the evidence writes SQL. `ALL_DIALECT_CASES=1` plays all. */
const chosen = [
  "surrogate-key-changed-with-logic",
  "float-rows-without-key",
  "restatement-window-cut-to-one-day",
  "snapshot-open-end-removed",
  "list-gets-other-contents",
  "rate-by-lateral-join",
  "to-table-loses-minted-ids",
  "change-date-is-null-on-new-documents",
];

const cases = [...merges, ...everyday, ...byData, ...arrivals].filter(
  ({ name }) => process.env.ALL_DIALECT_CASES || chosen.includes(name),
);

/** For each kind of fault, the shortest statement that has it. */
async function faultsIn(dialect: string, statements: string[]) {
  const script = fileURLToPath(new URL("faults.py", import.meta.url));
  const running = promisify(execFile)(await installedTool("python"), [script], { maxBuffer: 1e8 });
  running.child.stdin.end(JSON.stringify({ dialect, reserved: warehouses[dialect].reserved, statements }));
  return JSON.parse((await running).stdout);
}

/** The cases have few types, so each of the warehouse's own is also put through the pieces that go by type. */
function forEachType(dialect, types: string[]) {
  return types.map((type) => {
    const column = {
      name: "a",
      sql: dialect.quote("Two words"),
      type,
      family: familyOf(dialect.standardType(type)),
    };
    const values = [dialect.comparable(column.sql, column), dialect.exactly(column.sql, column) ?? "null"];
    return `select ${dialect.rowOf([...values, dialect.literal("it's \\")])} from t`;
  });
}

test("what the evidence sends is fit for each warehouse", { timeout: 3_600_000 }, async () => {
  const recorded = recordStatements();
  for (const merge of cases) {
    const shop = await createShop(merge.base, { setup: merge.setup_sql });
    await shop.must("publish");
    if (merge.after_deploy_sql) await shop.db.run(merge.after_deploy_sql);
    shop.write(merge.pr);
    await shop.run("check");
  }
  // Statements that differ only in their tables and numbers are parsed once.
  const shapes = new Map([...recorded].map((sql) => [sql.replace(/"[^"]*"|[\d.]+/g, ""), sql]));
  expect(shapes.size).toBeGreaterThan(50);

  for (const [name, { types, otherTypes }] of Object.entries(warehouses)) {
    const dialect = dialectFrom(spellings[name]);
    const typeFor = (type: string) => (type === "date" ? type : types[familyOf(type)]);
    const statements = [
      ...respell(shapes.values(), dialect, typeFor),
      ...forEachType(dialect, [...Object.values(types), ...otherTypes]),
    ];
    expect.soft(await faultsIn(name, statements), name).toEqual({});
  }
});

test.each([
  ["snowflake", ["select 1 as start", "select row_number() over ()", "select (select a from u where a = t.a) from t"]],
  ["redshift", ["select a from t old", "select row_number() over (order by 1)", "select a is distinct from b"]],
  ["bigquery", ["select a from t new", "select a = null from t", "select 'it'' from t"]],
])("what %s refuses is found", async (name, statements) => {
  expect(Object.values(await faultsIn(name, statements))).toEqual(statements);
});
