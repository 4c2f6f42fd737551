import { expect, test } from "vitest";
import { createLake } from "./lake.ts";

const setup = ["create table raw.orders as select * from (values 1, 2, 3) t(id)"];
const orders = "{{ source('raw', 'orders') }}";
const failing = ({ findings }) => findings.flatMap(({ node, kind, fails }) => (fails ? `${node} ${kind}` : [])).sort();

test("a check finds a NULL that production's table refuses, and a change that dbt would skip", async () => {
  const files = (value: string, constraints: string) => ({
    "models/strict.sql": `{{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', on_schema_change='fail', contract={'enforced': true}) }}
      select id, ${value} as v, 'a' || cast(id as varchar) as code from ${orders}`,
    "models/strict.yml": `models: [{name: strict, columns: [{name: id, data_type: integer}, {name: v, data_type: integer, constraints: [${constraints}]}, {name: code, data_type: varchar}]}]`,
    "models/once.sql": `{{ config(materialized='table', on_table_exists='skip') }} select ${value} as v from ${orders}`,
  });
  const lake = await createLake(files("id", "{type: not_null}"), { setup });
  await lake.must("publish", { target: "prod" });
  lake.write(files("nullif(id, 2)", ""));
  expect(failing(await lake.run("check"))).toEqual([
    "model.shop.once deploy-blocked",
    "model.shop.strict incremental-error",
  ]);
  expect(failing(await lake.run("publish", { target: "prod" }))).toEqual(["model.shop.once deploy-blocked"]);
});
