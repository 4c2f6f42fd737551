// DuckDB's models and sources that are files.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasDbtSince, hasDuckdb, inDuckdb } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createShop, incremental, kinds } from "../support/shop.ts";
import { notChecked, passing, throughDbt } from "./engine.ts";

test.skipIf(!hasDuckdb || !hasDbtSince(9))("a check goes through files of its own", { timeout: 300_000 }, async () => {
  const out = tempDir();
  const rows = [1, 2, 3, 4].map((id) => `${id},2024-01-0${id} 00:00:00`);
  writeFiles(out, { "events.csv": ["id,ts", ...rows].join("\n") });
  const external = (file: string, sql: string, more = "") =>
    `{{ config(materialized='external', location='${out}/${file}'${more}) }} ${sql}`;
  const shop = await createShop({
    "models/files.yml": `sources: [{name: files, meta: {external_location: '${out}/{name}.csv'}, tables: [{name: events}]}]`,
    "models/sums.sql": external("sums.parquet", "select 1 as id, sum(2) as total"),
    "models/below.sql": incremental("unique_key='id', on_schema_change='fail'", "from {{ ref('sums') }}"),
  });
  const path = join(shop.dir, "warehouse.duckdb");
  const output = JSON.stringify({ type: "duckdb", path, threads: 4 });
  shop.write({ "profiles.yml": `shop:\n  target: ci\n  outputs:\n    ci: ${output}\n    prod: ${output}\n` });
  await passing(shop, "publish");
  shop.write({
    "models/sums.sql": external("sums.parquet", "select 1 as id, sum(3) as total"),
    "models/parted.sql": external("parted", "select 1 as id, 2 as kind", ", options={'partition_by': 'code'}"),
    "models/late.sql": incremental(
      "unique_key='id'",
      `from {{ source('files', 'events') }}
      {% if is_incremental() %} where ts > (select max(ts) + interval 2 day from {{ this }}) {% endif %}`,
    ),
  });

  const report = await throughDbt(shop, "check");
  expect(kinds(report).sort()).toEqual([
    "model.shop.below no-incremental-filter",
    "model.shop.late differs-from-rebuild",
    "model.shop.parted build-error",
  ]);
  expect(notChecked(report)[0]).toContain("sums and parted");
  expect(readdirSync(out).sort()).toEqual(["events.csv", "sums.parquet"]);
  expect(inDuckdb(path, `select total from ${report.schema}.sums`)).toEqual([{ total: 3 }]);
});
