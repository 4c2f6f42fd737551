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
  const output = JSON.stringify({ type: "duckdb", path, attach: [{ path: join(shop.dir, "other.duckdb") }] });
  shop.write({ "profiles.yml": `shop:\n  target: ci\n  outputs:\n    ci: ${output}\n    prod: ${output}\n` });
  const sql = (script: string) => inDuckdb(path, script);
  sql("create schema raw; create table raw.orders as select id::int as id from range(1, 4) t(id)");
  sql("create table raw.prices as select 1 as id, 1 as price");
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
    sql("insert into visits values (-1); create table sessions as select 2 as id; create index own on sessions (id)");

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

test.skipIf(!hasDuckdb)(
  "history follows a move through a failure, a retry and a revert",
  { timeout: 300_000 },
  async () => {
    const snapshot = (name: string) =>
      `{% snapshot ${name} %}{{ config(unique_key='id', strategy='check', check_cols='all') }} select * from raw.prices {% endsnapshot %}`;
    const [visits, far] = [loading("tags='a'"), (config: string) => loading(config, "id, 1 as one")];
    const before = {
      "models/visits.sql": visits,
      "snapshots/s.sql": snapshot("prices"),
      "models/far.sql": far("tags='a'"),
    };
    const { shop, sql } = await onDuckdb(before);
    const prices = (table: string) => sql(`select list(price order by price)::text as seen from ${table}`);
    sql("insert into visits values (-1); insert into far values (-1, 1); update raw.prices set price = 2");

    shop.write({
      "models/sessions.sql": visits,
      "models/visits.sql": "{{ config(materialized='table') }} select * from {{ ref('sessions') }} where id = 3",
      "snapshots/s.sql": snapshot("costs"),
      "models/far.sql": far("database='other'"),
      "tests/fails.sql": "select 1 from {{ ref('visits') }}, {{ ref('costs') }}, {{ ref('far') }}",
    });
    expect(kinds(await throughDbt(shop, "publish"))).toEqual(["test.shop.fails test-failed"]);
    expect(inDuckdb(join(shop.dir, "other.duckdb"), "select sum(id)::int as sum from far")).toEqual([{ sum: 5 }]);
    sql("update raw.prices set price = 3");
    expect(kinds(await throughDbt(shop, "publish"))).toEqual(["test.shop.fails test-failed"]);
    expect(prices("costs")).toEqual([{ seen: "[1, 2, 3]" }]);

    shop.write({ ...before, "models/sessions.sql": null, "tests/fails.sql": null });
    await passing(shop, "publish");
    expect(prices("prices")).toEqual([{ seen: "[1, 2, 3]" }]);
    expect(sql("select sum(id)::int as sum from visits")).toEqual([{ sum: 5 }]);
  },
);

test.skipIf(!hasDuckdb)(
  "neither a name in another case nor a lookalike gets a copy",
  { timeout: 300_000 },
  async () => {
    const region = (code: number) => loading(`meta={'code': ${code}}`, "id, {{ config.get('meta').code }} as code");
    const { shop, sql } = await onDuckdb({
      "models/us.sql": region(0),
      "models/visits.sql": loading("alias='Visits'"),
    });
    sql("insert into us values (-1, 0)");
    shop.write({ "models/us.sql": null, "models/eu.sql": region(1), "models/visits.sql": loading("alias='visits'") });
    expect(kinds(await throughDbt(shop, "publish")).sort()).toEqual([
      "model.shop.eu loses-history",
      "model.shop.visits deploy-blocked",
    ]);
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

test.skipIf(!hasDuckdb)(
  "a deploy's trial lets no template write, and weighs no other target's rows",
  { timeout: 300_000 },
  async () => {
    const { shop, sql } = await onDuckdb({
      "models/visits.sql": loading("tags='a'"),
      "models/few.sql": loading("tags='b'", "id, 1 as one"),
    });
    const writing = "{% if execute %}{% do run_query('insert into raw.orders values (9)') %}{% endif %}";
    shop.write({
      "models/visits.sql": loading("tags='a'") + writing,
      "models/few.sql": `{{ config(materialized='table') }} select id, 1 as one from ${orders} {% if target.name != 'prod' %} limit 1 {% endif %}`,
    });
    const report = await throughDbt(shop, "publish");
    expect(report.findings.map(({ message }) => message)).toEqual([
      expect.stringContaining("any of its 3 rows may be lost"),
    ]);
    expect(sql("select id from raw.orders where id = 9")).toEqual([]);
  },
);

test("BigQuery renames a table, and copies one that is partitioned by ingestion time, with statements of its own", () => {
  expect(renaming("bigquery")).toContain("rename to");
  expect(renaming("bigquery")).not.toContain("rename_relation");
  expect(copying({ partition_by: { field: "day", time_ingestion_partitioning: true } })).not.toContain(
    "create_table_as",
  );
  expect(copying({ partition_by: { field: "day" } })).toContain("create_table_as");
});

test.skipIf(!hasDuckdb)("neither a swap of names nor a seed gives up history", { timeout: 300_000 }, async () => {
  const named = (x: string, y: string) => ({
    "models/x.sql": loading(`alias='${x}'`, "id, 1 as x"),
    "models/y.sql": loading(`alias='${y}'`, "id, 1 as y"),
  });
  const { shop, sql } = await onDuckdb({ ...named("blue", "green"), "models/visits.sql": loading("tags='a'") });
  sql("insert into visits values (-1)");
  shop.write({ ...named("green", "blue"), "models/visits.sql": null, "seeds/visits.csv": "id\n1\n" });
  expect(kinds(await throughDbt(shop, "publish")).sort()).toEqual([
    "model.shop.x loses-history",
    "model.shop.y loses-history",
    "seed.shop.visits loses-history",
  ]);
  expect(sql("select sum(id)::int as sum from visits")).toEqual([{ sum: 5 }]);
});

test.skipIf(!hasDuckdb)(
  "a table that a failed deploy left standing is weighed again",
  { timeout: 300_000 },
  async () => {
    const visits = (kind: string) => `{{ config(materialized='${kind}') }} select id from {{ ref('staged') }}`;
    const { shop, sql } = await onDuckdb({
      "models/staged.sql": `select id from ${orders}`,
      "models/visits.sql": visits("incremental"),
    });
    shop.write({
      "models/staged.sql": `select id from ${orders} where true`,
      "models/visits.sql": visits("table"),
      "tests/fails.sql": "select 1 from {{ ref('staged') }}",
    });
    expect(kinds(await throughDbt(shop, "publish"))).toEqual(["test.shop.fails test-failed"]);
    sql("delete from raw.orders where id = 1");
    shop.write({ "tests/fails.sql": null });
    expect(kinds(await throughDbt(shop, "publish"))).toEqual(["model.shop.visits loses-history"]);
  },
);
