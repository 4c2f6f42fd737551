// Which of a warehouse's types fit into which, by the names that dbt gives them.
import { expect, test } from "vitest";
import { familyOf } from "../../src/evidence/dialect.ts";
import { conflictsOf, narrowNumericTypes } from "../../src/evidence/table-fit/conflicts.ts";
import { connectPostgres } from "../../src/postgres/client.ts";
import { inTransaction } from "../../src/postgres/transaction.ts";
import { spellings } from "../../src/warehouse/dbt/dialects/index.ts";
import { dialectFrom } from "../../src/warehouse/dbt/dialects/spelling.ts";
import { workbenchOn } from "../../src/warehouse/native/workbench.ts";
import { createDatabase } from "../support/postgres.ts";

const nodeWith = (on_schema_change = "ignore") => ({ resource_type: "model", config: { on_schema_change } });

function columns(warehouse: string, type: string) {
  const standard = dialectFrom(spellings[warehouse]).standardType(type);
  return [{ name: "a", sql: "a", type, standard, family: familyOf(standard) }];
}

test.each([
  ["bigquery", "int64", "numeric", undefined],
  ["bigquery", "numeric", "bignumeric", undefined],
  ["bigquery", "bignumeric", "numeric", "values-rounded"],
  ["bigquery", "float64", "int64", "values-rounded"],
  ["bigquery", "timestamp", "datetime", "type-ignored"],
  ["databricks", "int", "bigint", undefined],
  ["databricks", "float", "double", undefined],
  ["databricks", "double", "float", "type-ignored"],
  ["databricks", "decimal(10,4)", "decimal(10,2)", "values-rounded"],
  ["snowflake", "number(2,0)", "float", undefined],
  ["snowflake", "number(2,0)", "number(38,0)", undefined],
  ["snowflake", "number(4,1)", "number(38,0)", "values-rounded"],
  ["snowflake", "character varying(16777216)", "character varying(4)", undefined],
  ["snowflake", "timestamp_ltz", "timestamp_tz", undefined],
  ["snowflake", "timestamp_ltz", "timestamp_ntz", "type-ignored"],
  ["redshift", "integer", "numeric(18,2)", undefined],
  ["trino", "varchar(4)", "varchar", undefined],
  ["trino", "timestamp(3)", "timestamp(6)", undefined],
  ["trino", "timestamp(6)", "timestamp(3)", "type-ignored"],
  ["trino", "array(bigint)", "array(integer)", "type-ignored"],
  ["duckdb", "bigint", "hugeint", undefined],
  ["duckdb", "timestamp_ns", "timestamp", "type-ignored"],
  ["duckdb", "decimal(4,2)[]", "decimal(10,2)", "type-ignored"],
])("on %s, %s into %s gives the conflict %s", (warehouse, to, from, kind) => {
  expect(conflictsOf(nodeWith(), undefined, columns(warehouse, from), columns(warehouse, to))).toEqual(
    kind ? [{ kind, name: "a", from, to }] : [],
  );
});

test("dbt goes by its own names for the types where no change is allowed", () => {
  const [table, model] = ["timestamp_ltz", "timestamp_tz"].map((type) => columns("snowflake", type));
  expect(conflictsOf(nodeWith("fail"), undefined, table, model)).toEqual([{ kind: "change-forbidden", names: ["a"] }]);
});

test("a long integer fits a float as long as the float holds its values", async () => {
  const connection = await connectPostgres((await createDatabase()).settings);
  const [table, model] = ["float64", "int64"].map((type) => columns("bigquery", type));
  const conflictsWith = async (value: string) => {
    const version = {
      bench: workbenchOn(connection),
      node: nodeWith(),
      rows: () => ({ sql: `(select ${value} as a)` }),
    };
    return conflictsOf(version.node, undefined, table, await narrowNumericTypes(version, table, model));
  };
  await inTransaction(connection, async () => {
    expect(await conflictsWith("-9007199254740992")).toEqual([]);
    expect(await conflictsWith("-9007199254740993")).toMatchObject([{ from: "float64", to: "int64" }]);
  }).finally(() => connection.close());
});
