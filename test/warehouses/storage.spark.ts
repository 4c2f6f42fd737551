import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { tempDir } from "../support/files.ts";
import { kinds } from "../support/shop.ts";
import { createLake, query } from "./lake.ts";

const setup = ["create table raw.orders using parquet as select id, id % 2 as day from range(6)"];
const orders = "{{ source('raw', 'orders') }}";
const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).sort();

test("the check of a view passes, and cleanup drops its schema", async () => {
  const lake = await createLake({ "models/one.sql": "select 1 as id" });
  const { schema } = await lake.must("check");
  expect((await lake.must("cleanup")).dropped).toEqual([schema]);
  expect(await lake.sql(`show schemas like '${schema}*'`)).toEqual([]);
});

test("a check writes to no folder that a model, a seed or a test names, and its second push passes", async () => {
  const root = tempDir();
  // With this setting Spark replaces the files that it finds.
  const replacing = "pre_hook='set spark.sql.legacy.allowNonEmptyLocationInCTAS = true'";
  const totals = (sum: string) =>
    `{{ config(materialized='table', location_root='${root}', ${replacing}) }} select ${sum} as total from ${orders}`;
  const lake = await createLake({ "models/totals.sql": totals("sum(id)") }, { setup });
  await lake.must("publish", { target: "prod" });
  const before = filesIn(root);

  lake.write({
    "models/totals.sql": totals("sum(id) * 100"),
    "models/inside.sql": `{{ config(materialized='table', options={'path': '${root}/totals/inside'}) }} select 1 as id`,
    "models/own.sql": `{{ config(materialized='table', location_root='${root}/' ~ target.name) }} select 1 as id`,
    "seeds/codes.csv": "id\n1\n",
    "seeds/codes.yml": `seeds: [{name: codes, config: {location_root: '${root}'}}]`,
    "tests/stored.sql": `{{ config(store_failures=true, location_root='${root}') }} select 1 as id where false`,
  });
  const { schema } = await lake.must("check");
  expect(await lake.value(`select total from ${schema}.totals`)).toBe(1500);
  await lake.must("check", { select: ["own"] });
  expect(filesIn(root)).toEqual(before);

  await lake.must("build", { select: ["own"] });
  expect(existsSync(`${root}/ci/own`)).toBe(true);
});

test("a seed that dbt would load on top of its old files fails the check", async () => {
  const settings = `seeds: [{name: codes, config: {location_root: '${tempDir()}', file_format: parquet}}]`;
  const lake = await createLake({ "seeds/codes.csv": "id\n1\n", "seeds/codes.yml": settings });
  await lake.must("publish", { target: "prod" });
  lake.write({ "seeds/codes.csv": "id\n1\n2\n" });
  expect(kinds(await lake.run("check"))).toEqual(["seed.shop.codes duplicates"]);
});

const visits = (config: string) => `
  {{ config(materialized='incremental', file_format='parquet', partition_by='day', ${config}) }}
  select id, day from ${orders} {% if is_incremental() %} where id not in (select id from {{ this }}) {% endif %}`;

test.each([
  { what: "renamed", name: "sessions", moved: "" },
  { what: "moved to another schema", name: "trips", moved: ", schema='web'" },
])("a Parquet model that is $what keeps its history and partitions, in its location", async (change) => {
  const root = tempDir();
  const lake = await createLake({ "models/visits.sql": visits(`location_root='${root}'`) }, { setup });
  await lake.must("publish", { target: "prod" });
  await lake.sql("insert into analytics.visits values (-1, 7)");
  const before = filesIn(root);

  const { name, moved } = change;
  lake.write({ "models/visits.sql": null, [`models/${name}.sql`]: visits(`location_root='${root}'${moved}`) });
  const { schema } = await lake.must("check");
  const suffix = moved && "_web";
  expect(await lake.sql(`show partitions ${schema}${suffix}.${name}`)).toEqual([["day=0"], ["day=1"], ["day=7"]]);
  expect(filesIn(root)).toEqual(before);

  await lake.must("publish", { target: "prod" });
  await lake.sql("drop table analytics.visits");
  expect(await query(`select count(*) from ${lake.production}${suffix}.${name}`)).toEqual([[7]]);
  expect(readdirSync(`${root}/${name}`)).toEqual(expect.arrayContaining(["day=0", "day=1", "day=7"]));
});

test("a model cannot move to a folder that its table is in, though production's config names another", async () => {
  const [root, other] = [tempDir(), tempDir()];
  const lake = await createLake({ "models/visits.sql": visits(`location_root='${root}'`) }, { setup });
  await lake.must("publish", { target: "prod" });
  // dbt leaves the table where it is.
  lake.write({ "models/visits.sql": visits(`location_root='${other}'`) });
  await lake.must("publish", { target: "prod" });
  const before = filesIn(root);

  lake.write({ "models/visits.sql": visits(`location_root='${root}', schema='web'`) });
  for (const report of [await lake.run("check"), await lake.run("publish", { target: "prod" })])
    expect(report.findings).toMatchObject([{ kind: "deploy-blocked", message: expect.stringContaining(root) }]);
  expect(filesIn(root)).toEqual(before);
});
