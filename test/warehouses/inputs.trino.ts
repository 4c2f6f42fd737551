import { expect, test } from "vitest";
import { notChecked } from "../dbt/engine.ts";
import { orders } from "../support/shop.ts";
import { createLake } from "./lake.ts";

test("a replay reads a view's types that Iceberg lacks, and a column that only the template names", async () => {
  const lake = await createLake(
    {
      "models/staged.sql": `select id, json_parse('{"a": 1}') as body, cast(id as smallint) as small, id as batch, at from ${orders}`,
      "models/loaded.sql": `{{ config(materialized='incremental') }}
        {% if execute %}{% do run_query('select max(batch) from ' ~ ref('staged')) %}{% endif %}
        select id, json_extract_scalar(body, '$.a') as a, small + 1 as next, at from {{ ref('staged') }}
        {% if is_incremental() %} where at > (select max(at) + interval '3' day from {{ this }}) {% endif %}`,
    },
    {
      setup: [
        `create table raw.orders as select id, date_add('hour', 7 * id, timestamp '2024-01-01 00:00:00.000000') as at
         from unnest(sequence(1, 60)) t(id)`,
      ],
    },
  );
  const report = await lake.run("check");
  expect(notChecked(report).join()).not.toMatch(/replayed/);
  expect(report.findings.map(({ kind }) => kind)).toContain("differs-from-rebuild");
});
