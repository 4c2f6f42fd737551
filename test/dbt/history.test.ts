// What a deploy through dbt does with the tables that hold history.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copying, renaming } from "../../src/warehouse/dbt/copy-table.ts";
import { hasDuckdb, inDuckdb } from "../support/dbt.ts";
import { createShop, incremental, kinds, orders, projectFile } from "../support/shop.ts";
import { passing, throughDbt } from "./engine.ts";

const loading = (config: string, columns = "id") =>
  incremental(
    config,
    `select ${columns} from ${orders} {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`,
  );

async function onDuckdb(files: Record<string, string>) {
  const shop = await createShop(files);
  const path = join(shop.dir, "warehouse.duckdb");
  const output = JSON.stringify({ type: "duckdb", path });
  shop.write({ "profiles.yml": `shop:\n  target: ci\n  outputs:\n    ci: ${output}\n    prod: ${output}\n` });
  const sql = (script: string) => inDuckdb(path, script);
  sql("create schema raw; create table raw.orders as select id::int as id from range(1, 4) t(id)");
  await passing(shop, "publish");
  return { shop, sql };
}

test.skipIf(!hasDuckdb)(
  "a rename keeps rows and constraints, and sets aside what had the name",
  { timeout: 300_000 },
  async () => {
    const contract = (name: string) =>
      `models: [{name: ${name}, columns: [{name: id, data_type: int, constraints: [{type: not_null}, {type: primary_key}]}]}]`;
    const model = loading("contract={'enforced': true}, on_schema_change='fail'");
    const { shop, sql } = await onDuckdb({ "models/visits.sql": model, "models/contract.yml": contract("visits") });
    sql("insert into visits values (-1); create table sessions as select 2 as id");

    shop.write({
      "models/visits.sql": null,
      "models/sessions.sql": model,
      "models/contract.yml": contract("sessions"),
    });
    shop.write({ "tests/fails.sql": "select 1 from {{ ref('sessions') }}" });
    expect(kinds(await throughDbt(shop, "publish"))).toEqual(["test.shop.fails test-failed"]);
    // The next try goes on from the first one's table.
    shop.write({ "tests/fails.sql": null });
    await passing(shop, "publish");
    expect(sql("select sum(id)::int as sum from sessions")).toEqual([{ sum: 5 }]);
    expect(
      sql("select constraint_type as type from duckdb_constraints() where table_name = 'sessions' order by 1"),
    ).toEqual([{ type: "NOT NULL" }, { type: "PRIMARY KEY" }]);
    const aside = sql("select table_name as name from duckdb_tables() where table_name like 'sessions_%'");
    expect(aside.map(({ name }) => sql(`from ${name}`))).toEqual([[{ id: 2 }]]);
  },
);

test.skipIf(!hasDuckdb)("a deploy that stops has run no hook that writes elsewhere", { timeout: 300_000 }, async () => {
  const { shop } = await onDuckdb({ "models/visits.sql": loading("tags='a'") });
  const file = join(shop.dir, "export.csv");
  shop.write({ "models/visits.sql": loading(`post_hook="copy {{ this }} to '${file}'"`, "id, 1 as more") });
  shop.write({ "dbt_project.yml": `${projectFile}\non-run-end: "copy (select 1) to '${file}'"` });
  expect(kinds(await throughDbt(shop, "publish"))).toEqual(["model.shop.visits needs-full-refresh"]);
  expect(existsSync(file)).toBe(false);
});

test("BigQuery renames a table, and copies one that is partitioned by ingestion time, with statements of its own", () => {
  expect(renaming("bigquery")).toContain("rename to");
  expect(renaming("bigquery")).not.toContain("rename_relation");
  expect(copying({ partition_by: { field: "day", time_ingestion_partitioning: true } })).not.toContain(
    "create_table_as",
  );
  expect(copying({ partition_by: { field: "day" } })).toContain("create_table_as");
});
