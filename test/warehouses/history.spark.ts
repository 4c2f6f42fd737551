import { expect, test } from "vitest";
import { createLake } from "./lake.ts";

test("an overwrite that gets other partitions wipes no history without an approval", async () => {
  const visits = (config: string) => ({
    "models/visits.sql": `{{ config(materialized='incremental', file_format='parquet', incremental_strategy='insert_overwrite'${config}) }}
      select id, day from {{ source('raw', 'orders') }}`,
  });
  const setup = ["create table raw.orders using parquet as select id, id % 2 as day from range(6)"];
  const lake = await createLake(visits(", partition_by='day'"), { setup });
  await lake.must("publish", { target: "prod" });
  await lake.sql("insert into analytics.visits values (-1, 7)");

  const [file, code] = Object.entries(visits(", partition_by='day'"))[0];
  lake.write({ [file]: code.replace("id, day", "id, day + 7 as day") });
  const reports = [await lake.run("publish", { target: "prod" })];
  lake.write(visits(""));
  for (const report of [...reports, await lake.run("check"), await lake.run("publish", { target: "prod" })])
    expect(report.findings.filter(({ fails }) => fails)).toMatchObject([
      { kind: "loses-history", message: expect.stringContaining("1 of its 7 rows") },
    ]);
  expect(await lake.value("select count(*) from analytics.visits")).toBe(7);
});
