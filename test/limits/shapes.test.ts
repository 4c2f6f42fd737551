// Graphs deep and wide enough to overflow the stack of any code that recurses over them.
import { expect, test } from "vitest";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { createShop, table } from "../support/shop.ts";

const reading = (index: number) => `select id from {{ ref('m${index}') }}`;
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const models = (count: number, sql: (index: number) => string) =>
  Object.fromEntries(times(count, (index) => [`models/m${index}.sql`, index === 0 ? "select 1 as id" : sql(index)]));
const chain = (count: number) => models(count, (index) => table(reading(index - 1)));
const relationship = (index: number) => ({
  name: `m${index + 1}`,
  columns: [{ name: "id", data_tests: [{ relationships: { arguments: { to: `ref('m${index}')`, field: "id" } } }] }],
});

test.each([
  [
    "a chain of 5,000 tables, with relationships tests",
    9999,
    { ...chain(5000), "models/tests.yml": JSON.stringify({ models: times(4999, relationship) }) },
  ],
  ["one parent of 5,000", 5001, models(5001, () => reading(0))],
  [
    "one child of 1,000",
    1001,
    { ...models(1000, () => "select 1 as id"), "models/z.sql": times(1000, reading).join(" union all ") },
  ],
])("%s is planned, and fits in a comment", async (_, count, files) => {
  const report = await (await createShop(files)).must("plan");
  expect(report.nodes).toHaveLength(count);
  expect(renderMarkdown(report, {}).length).toBeLessThan(65_536);
});

test("a chain of 5,000 ephemeral models compiles into one query", async () => {
  const ephemeral = (index: number) =>
    `{{ config(materialized='ephemeral') }} select 1 as id -- {{ ref('m${index - 1}') }}`;
  const shop = await createShop({ ...models(5001, ephemeral), "models/z.sql": table(reading(5000)) });
  const report = await shop.must("check");
  expect(report.nodes).toHaveLength(5002);
  expect(await shop.db.rows(`select id from ${report.schema}.z`)).toEqual([{ id: 1 }]);
});
