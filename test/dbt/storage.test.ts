import { expect, test } from "vitest";
import { typeFits } from "../../src/evidence/table-fit/type-fit.ts";
import { DbtBranchSchemas } from "../../src/warehouse/dbt/branch-schemas.ts";
import { cloneTable, inheritTable } from "../../src/warehouse/dbt/clone.ts";
import { spellings } from "../../src/warehouse/dbt/dialects/index.ts";
import { dialectFrom } from "../../src/warehouse/dbt/dialects/spelling.ts";
import { QueryFailed } from "../../src/warehouse/dbt/failures.ts";
import { keepOutOfStorage } from "../../src/warehouse/dbt/keep-out.ts";
import { beside, placeOf } from "../../src/warehouse/dbt/places.ts";
import { folderOutside } from "../../src/warehouse/dbt/sent-locations.ts";
import { foldersOf, outputForBranch, overlap } from "../../src/warehouse/dbt/storage.ts";
import { trialConfig } from "../../src/warehouse/dbt/trial-node.ts";
import { createDatabase } from "../support/postgres.ts";

const nodeIn = (schema: string, config: object, alias = "orders") => ({
  ...{ unique_id: alias, name: alias, alias, schema, database: "lake", relation_name: `lake.${schema}.${alias}` },
  config: { materialized: "table", ...config },
});

function keepOut(type: string, own: object, { production = [nodeIn("prod", own)], sources = {}, hasWorker = true }) {
  const plan = { proposedForProduction: { nodes: { ...production }, sources } };
  return keepOutOfStorage({ type, dbt: { hasWorker } }, plan, [nodeIn("ci", own)]);
}

test.each([
  ["spark", { location_root: "s3://a" }, "s3://a/orders"],
  ["spark", { options: { PATH: "s3://a", compression: "zstd" } }, "s3://a"],
  ["spark", { tblproperties: { "write.data.path": "s3://a" } }, "s3://a"],
  ["spark", { file_format: "jdbc", options: { dbtable: "orders" } }, undefined],
  ["databricks", { location_root: "s3://a", file_format: "parquet" }, "s3://a/orders"],
  ["databricks", { catalog_name: "unity" }, undefined],
  ["trino", { properties: { location: "'s3://a'" } }, "s3://a"],
  ["trino", { properties: { external_location: "'s3://' || 'a'" } }, undefined],
  ["trino", { storage_uri: "s3://a" }, "s3://a"],
  ["bigquery", { catalog_name: "biglake", storage_uri: "gs://a" }, "gs://a"],
  ["athena", { external_location: "s3://a" }, "s3://a"],
  ["athena", { s3_data_naming: "table", s3_data_dir: "s3://a" }, "s3://a/orders"],
  ["athena", { s3_data_naming: "table" }, undefined],
])("on %s, %j is moved, or refused where dbt cannot be told", (type, config, folder) => {
  const { changes, strays } = keepOut(type, config, {});
  expect(strays).toEqual([]);
  expect(foldersOf(type, nodeIn("ci", { ...config, ...changes.orders }))).toEqual([]);
  expect(keepOut(type, config, { hasWorker: false })).toEqual({
    changes: {},
    strays: [{ id: "orders", reason: { kind: "shares-storage", folder } }],
  });
});

test.each([
  [{}, ".parquet"],
  [{ format: "json" }, ".json"],
  [{ location: "out/orders.csv", plugin: "glue" }, ".csv"],
  [{ location: "out.d/orders", options: { partition_by: "day" } }, ""],
])("DuckDB's external model with %j is written to a file of the worker's that ends in '%s'", (settings, ending) => {
  const config = { materialized: "external", ...settings };
  const { location, ...rest } = keepOut("duckdb", config, {}).changes.orders;
  expect(location).toMatch(new RegExp(`^{{ env_var\\('SLIM_CI_FILES'\\) }}/[^./]+${ending}$`));
  expect(rest).toEqual({ plugin: null, glue_register: null });
  expect(keepOut("duckdb", config, { hasWorker: false }).strays).toHaveLength(1);
});

test.each([
  ["trino", `/* it's */ create table "lake"."ci_a"."t" with ("location" = 's3://a' || '/t') as select 1`, "s3://a/t"],
  ["trino", "create table ci_a.t with (location = 's3://a/ci_a/t') as select 1", undefined],
  ["trino", "create table ci_a.t with (location = 's3://a/ci_a/../t') as select 1", "s3://a/ci_a/../t"],
  ["trino", "create table ci_a.t comment 'c:\\' with (location = 's3://a') as select 1", "s3://a"],
  ["trino", "create table ci_a.t as select * from x where path = '/home'", undefined],
  ["spark", "set x = 1; create table `ci_a`.t comment 'it\\'s' stored as orc LOCATION '/a/t' as select 1", "/a/t"],
  ["spark", 'create or replace table ci_a.t using delta options (path "/a/t") as select 1', "/a/t"],
  ["spark", "create table ci_a.t (location string comment 'a/b', path string)", undefined],
  ["duckdb", "create table ci_a.t (path text, check (path = '/' or path like '/%'))", undefined],
  ["trino", "create table ci_a.t (path varchar) with (partitioning = array['day(at)'], location = '/a')", "/a"],
  ["spark", "alter table ci_a.t set location '/a/t'", "/a/t"],
  ["spark", "create table raw.t using parquet location '/raw/t'", undefined],
  ["bigquery", "create table `p`.`ci_a`.`t` options(storage_uri='gs://a/t') as (select 1)", "gs://a/t"],
])("on %s, %s writes outside the branch to %s", (type, sql, folder) => {
  expect(folderOutside("ci_a", type, sql)).toBe(folder);
});

test.each([
  ["trino", "array(bigint)", "array(integer)", true],
  ["trino", "array(integer)", "array(bigint)", false],
  ["trino", 'row("a, b" map(varchar, decimal(9, 2)))', 'row("a, b" map(varchar(3), decimal(4, 1)))', true],
  ["spark", "map<string,struct<a:bigint,b:array<double>>>", "map<string,struct<a:int,b:array<float>>>", true],
  ["spark", "struct<a:int,b:int>", "struct<b:int,a:int>", false],
  ["duckdb", "struct(a bigint)[]", "struct(a integer)[]", true],
  ["duckdb", "struct(a bigint, b date)", "struct(b date, a integer)", true],
  ["duckdb", "integer[]", "integer[2]", true],
  ["duckdb", "integer[2]", "integer[]", false],
  ["duckdb", "bigint[]", "bigint", false],
  ["duckdb", "bigint", "uinteger", true],
  ["duckdb", "bigint", "ubigint", false],
  ["duckdb", "ubigint", "uinteger", true],
  ["duckdb", "ubigint", "smallint", false],
  ["duckdb", "varchar", "enum('a', 'b')", true],
  ["duckdb", "enum('a', 'b')", "varchar", false],
  ["bigquery", "array<numeric(9,2)>", "array<numeric(4,2)>", false],
])("on %s, a column of %s holds %s: %s", (type, column, value, fits) => {
  const { standardType } = dialectFrom(spellings[type]);
  expect(typeFits(standardType(column), standardType(value))).toBe(fits);
});

test("a node that cannot be moved passes only if it is apart from every folder of production's", () => {
  const refused = (path: string, others: object) => keepOut("other", { custom_location: path }, others).strays.length;
  const production = [nodeIn("prod", { custom_location: "s3://a/prod/orders" }, "else")];
  expect(["s3://a/ci", "s3://a/prod", "s3a://a/prod/orders/ci"].map((path) => refused(path, { production }))).toEqual([
    0, 1, 1,
  ]);
  expect(refused("s3://a/raw", { production, sources: { raw: { external: { location: "s3://a/raw/" } } } })).toBe(1);
});

test.each([
  ["spark", { materialized: "view", location_root: "s3://a" }],
  ["snowflake", { table_format: "iceberg", external_volume: "lake", base_location_root: "a/b" }],
  ["postgres", { export_path: "/tmp/a" }],
  ["other", { location: "EU", security: "a/b" }],
])("on %s, %j writes nothing outside its schema", (type, config) => {
  expect(keepOut(type, config, { hasWorker: false })).toEqual({ changes: {}, strays: [] });
});

test.each([
  ["s3://a/orders", "s3://a/orders_old", false],
  ["file:///lake/orders/", "/lake//orders", true],
  ["s3://a/ci/../prod", "s3://a/prod", true],
])("%s overlaps %s: %s", (one, other, expected) => {
  expect([overlap(one, other), overlap(other, one)]).toEqual([expected, expected]);
});

test("Athena names a branch's folders for its schema, whatever the profile says", () => {
  const output = { type: "athena", s3_data_naming: "table" };
  expect(outputForBranch("athena", output)).toEqual({ ...output, s3_data_naming: "schema_table_unique" });
});

test("a trial keeps what only sounds like a place, and is left with no empty map", () => {
  const kept = { view_security: "invoker", external_volume: "lake" };
  expect(trialConfig({ config: { ...kept, properties: { location: "'s3://a'" } } }, "trino")).toEqual(kept);
});

test("a place beside a name that Databricks writes in lower case", () => {
  const node = { database: "Lake", schema: "Ci", alias: "Orders", relation_name: "`lake`.`ci`.`orders`", config: {} };
  expect(beside(placeOf(node), "trials", "copy")).toMatchObject({
    sql: "`lake`.`trials`.`copy`",
    quoting: { database: true, schema: true, identifier: true },
  });
});

test.each([
  ["databricks", cloneTable, false, ["clone"]],
  ["databricks", cloneTable, true, ["clone", "copy"]],
  ["databricks", inheritTable, false, ["copy"]],
  ["snowflake", inheritTable, false, ["clone"]],
  ["snowflake", inheritTable, true, ["clone", "copy"]],
])("on %s, %o, where a clone fails (%s), tries %j", async (type, give, cloneFails, expected) => {
  const tried: string[] = [];
  async function ask(template: string, _: unknown, config?: object) {
    if (!config) return [{ canClone: true }];
    expect(config).toMatchObject({ partition_by: "day" });
    tried.push(template.includes("create_or_replace_clone") ? "clone" : "copy");
    if (cloneFails && tried.at(-1) === "clone") throw new QueryFailed("It is external.");
  }
  const config = { partition_by: "day" };
  await give(
    { type, ask, firstRow: async () => ["3"], dbt: { hasWorker: true } },
    { deployed: nodeIn("prod", config), node: nodeIn("prod", config, "sales") },
  );
  expect(tried).toEqual(expected);
});

test("a copy that lacks rows stops the deploy", async () => {
  const firstRow = async (sql: string) => [sql.includes("sales") ? "0" : "3"];
  const adapter = { type: "spark", ask: async () => [{ canClone: false }], firstRow, dbt: { hasWorker: true } };
  await expect(
    inheritTable(adapter, { deployed: nodeIn("prod", {}), node: nodeIn("prod", {}, "sales") }),
  ).rejects.toThrow("has 0 rows in place of 3");
});

test("a renamed table is not copied by a dbt that would leave out its partitions", async () => {
  const adapter = { type: "spark", ask: async () => [{ canClone: false }], dbt: { hasWorker: false } };
  const config = { partition_by: "day" };
  await expect(
    inheritTable(adapter, { deployed: nodeIn("prod", config), node: nodeIn("prod", config, "sales") }),
  ).rejects.toThrow("cannot give sales a copy");
});

test("Redshift's query, run on Postgres, finds the views that a schema would take along", async () => {
  const db = await createDatabase();
  await db.run(`create schema ci_a; create schema theirs; create table ci_a.t (id int);
    create view ci_a.own as table ci_a.t; create view theirs.bound as table ci_a.t; create view theirs.free as select 1`);
  const ask = async (_: string, [sql]: string[]) => [(await db.rows(sql)).map((row) => row.description)];
  const store = new DbtBranchSchemas({ type: "redshift", ask });
  expect(await store.dependents([{ database: null, schema: "CI_A" }])).toEqual(["view theirs.bound"]);
});
