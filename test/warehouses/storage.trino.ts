import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { notChecked } from "../dbt/engine.ts";
import { tempDir } from "../support/files.ts";
import { kinds } from "../support/shop.ts";
import { createLake } from "./lake.ts";

const setup = ["create table raw.orders as select * from (values 1, 2, 3) t(id)"];
const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).sort();
const visits = (config: string) => `
  {{ config(materialized='incremental', ${config}) }}
  select id from {{ source('raw', 'orders') }} {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`;

test.each([
  { from: "its properties", config: (root: string) => `properties={'location': "'file://${root}/{name}'"}` },
  { from: "catalogs.yml", config: () => "catalog_name='volume'" },
])("a renamed model whose location is in $from is checked apart from it, and keeps its history", async ({ config }) => {
  const root = tempDir();
  const integration = { name: "own", catalog_type: "trino", external_volume: `file://${root}` };
  const catalogs = [{ name: "volume", active_write_integration: "own", write_integrations: [integration] }];
  const model = visits(config(root));
  const lake = await createLake(
    { "models/visits.sql": model.replace("{name}", "visits"), "catalogs.yml": JSON.stringify({ catalogs }) },
    { setup },
  );
  const folderOf = async (name: string) =>
    /file:\/*(\/.*)\/data\//.exec(await lake.value(`select file_path from analytics."${name}$files"`))?.[1] as string;
  await lake.must("publish", { target: "prod" });
  await lake.sql("insert into analytics.visits values -1");
  const folder = await folderOf("visits");
  const before = filesIn(folder);

  lake.write({ "models/visits.sql": null, "models/sessions.sql": model.replace("{name}", "sessions") });
  const { schema, notes } = await lake.must("check");
  expect(await lake.value(`select count(*) from ${schema}.sessions`)).toBe(4);
  expect(notes.filter(({ kind, node }) => kind === "not-checked" && node)).toEqual([]);
  await lake.must("cleanup");
  expect(filesIn(folder)).toEqual(before);

  await lake.must("publish", { target: "prod" });
  await lake.sql("drop table if exists analytics.visits");
  expect(await lake.value("select sum(id) from analytics.sessions")).toBe(5);
  expect(await folderOf("sessions")).toBe(folder.replace(/visits$/, "sessions"));
});

test("cleanup finds the schemas that generate_database_name has sent to another catalog", async () => {
  const lake = await createLake({
    "models/one.sql": "select 1 as id",
    "macros/names.sql": "{% macro generate_database_name(name, node) %}sandbox{% endmacro %}",
  });
  await lake.must("check");
  const { schema } = await lake.must("check");
  expect(await lake.sql(`show schemas from sandbox like '${schema}%'`)).toEqual([[schema]]);
  expect((await lake.must("cleanup")).dropped).toEqual([schema]);
  for (const catalog of ["lake", "sandbox"])
    expect(await lake.sql(`show schemas from ${catalog} like '${schema}%'`)).toEqual([]);
});

test("a location that a macro adds, or that another table has, fails the check", async () => {
  const root = tempDir();
  const at = (folder: string) =>
    `{{ config(materialized='table', properties={'location': "'file://${root}/${folder}'"}) }} select 1 as id`;
  const lake = await createLake({ "models/stays.sql": at("stays"), "models/before.sql": at("before") });
  await lake.must("publish", { target: "prod" });
  const before = filesIn(root);
  lake.write({
    "models/before.sql": null,
    "models/after.sql": at("before"),
    "models/pasted.sql": at("stays"),
    "models/stays.sql": `${at("stays")}, 2 as more`,
    "models/free.sql": at("free"),
    "models/by_macro.sql": "{{ config(materialized='table') }} select 1 as id",
    "macros/properties.sql": `{% macro trino__create_table_as(temporary, relation, sql, on_exists=none) %}
      create table {{ relation }} {% if model.name == 'by_macro' %} with (location = 'file://${root}/t') {% endif %} as {{ sql }}
      {% endmacro %}`,
  });
  const report = await lake.run("check");
  expect(kinds(report).sort()).toEqual([
    "model.shop.after build-error",
    "model.shop.by_macro writes-outside-ci",
    "model.shop.pasted build-error",
    "model.shop.stays build-error",
  ]);
  expect(notChecked(report).join()).toMatch(/free.* apart from/);
  expect(filesIn(root)).toEqual(before);

  lake.write({ "macros/properties.sql": null });
  await lake.run("run", { target: "prod", select: ["after", "pasted", "stays"] });
  expect(lake.log.filter((line) => /ERROR creating/.test(line) && line.includes(lake.production))).toHaveLength(3);
});
