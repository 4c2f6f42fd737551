import { expect, test } from "vitest";
import { comparable } from "../support/reports.ts";
import { orders, table } from "../support/shop.ts";
import { createLake } from "./lake.ts";

const setup = [
  "create table raw.stored as select * from (values (1, 10), (2, 20)) t(id, amount)",
  "create view raw.orders as select * from lake.raw.stored",
];
const isReused = ({ nodes }) => nodes.some(({ reused }) => reused);

test("a check is reused until anything that it read or built has changed", async () => {
  const total = (sum: string) => ({ "models/total.sql": table(`select ${sum} as total from {{ ref('staged') }}`) });
  const lake = await createLake({ "models/staged.sql": `select * from ${orders}`, ...total("sum(amount)") }, { setup });
  await lake.must("publish");
  lake.write(total("2 * sum(amount)"));
  const first = await lake.must("check");
  const second = await lake.must("check");
  expect([first, second].map(isReused)).toEqual([false, true]);
  expect(comparable({ ...second, statements: 0 })).toEqual(comparable({ ...first, statements: 0 }));
  expect(second.statements).toBeLessThan(Number(first.statements));

  const changes = {
    "insert into raw.stored values (3, 5)": 70,
    "create or replace view raw.orders as select * from lake.raw.stored where id > 1": 50,
    [`delete from ${first.schema}.total`]: 50,
    "alter table raw.stored drop column amount; alter table raw.stored add column amount integer": null,
  };
  for (const [change, expected] of Object.entries(changes)) {
    await lake.sql(...change.split("; "));
    expect(isReused(await lake.must("check")), change).toBe(false);
    expect(await lake.value(`select total from ${first.schema}.total`)).toBe(expected);
  }
  lake.write(total("3 * sum(amount)"));
  expect(isReused(await lake.must("check"))).toBe(false);
});

test.for([
  ["a table without ref", "select count(*) as n from raw.stored"],
  ["the catalog", "select count(*) as n from lake.information_schema.schemata"],
  ["the clock", `select count(*) as n from ${orders} where year(current_date) > 2000`],
])("a check that reads %s is not reused", async ([, select]) => {
  const lake = await createLake({ "models/counted.sql": table(select) }, { setup });
  await lake.must("check");
  expect(isReused(await lake.must("check"))).toBe(false);
});

test("a check is not reused once a number in YAML becomes a float, or with a clock in a test's arguments", async () => {
  const properties = (by: string, tests = "") => ({
    "models/half.yml": `models: [{name: half, config: {meta: {by: ${by}}}, columns: [{name: n, data_tests: [${tests}]}]}]`,
  });
  const model = table("select 7 / {{ config.get('meta', {}).get('by') }} as n");
  const lake = await createLake({ "models/half.sql": model, ...properties("2") }, { setup });
  await lake.must("check");
  lake.write(properties("2.0"));
  expect(isReused(await lake.must("check"))).toBe(false);
  const values = `["3.5", "{{ run_started_at.year }}"]`;
  lake.write(properties("2.0", `{accepted_values: {arguments: {values: ${values}, quote: false}}}`));
  await lake.must("check");
  expect(isReused(await lake.must("check"))).toBe(false);
});
