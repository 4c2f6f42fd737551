import { describe, expect, test } from "vitest";
import { type Lineage, QueryLineage, relationsIn } from "../../src/sql/lineage.ts";

const tables = { orders: ["id", "amount", "at"], refunds: ["id", "order_id", "sent_at"] };
const lineageOf = (sql: string) => new QueryLineage(sql, ({ name }) => tables[name] ?? []);
const names = ({ columns }: Lineage) => columns.map(({ relation, name }) => `${relation.name}.${name}`).sort();

describe("the column x comes from", () => {
  test.for([
    ["select amount * id as x from raw.orders", "orders.amount orders.id"],
    ["with a as (select at as x from raw.orders), b as (select * from a) select b.* from b", "orders.at"],
    ["with a (x) as (select at from raw.orders) select x from a", "orders.at"],
    ["with orders as (select sent_at as at from raw.refunds) select at as x from orders", "refunds.sent_at"],
    ["select r.id as x from raw.orders o join raw.refunds r on r.order_id = o.id", "refunds.id"],
    ["select at as x from raw.orders union all select sent_at from raw.refunds", "orders.at refunds.sent_at"],
    ["select (select max(sent_at) from raw.refunds where order_id = o.id) as x from raw.orders o", "refunds.sent_at"],
    ["select x from raw.orders o, lateral (select o.amount as x) l", "orders.amount"],
    ["select x::date from (select at from raw.orders) s (x)", "orders.at"],
    ["select 1 as x from raw.orders", ""],
    ["with recursive n as (select id as x from raw.orders union select x + 1 from n) select x from n", "orders.id"],
  ])("%s", ([sql, expected]) => {
    expect(names(lineageOf(sql).output("x")).join(" ")).toBe(expected);
  });
});

test.for([
  ["current_date - at::date", { readsClock: true, units: ["day"] }],
  ["age(at)", { readsClock: true }],
  ["age(at, at)", { readsClock: false }],
  ["date_trunc('WEEK', at)", { units: ["week"] }],
  ["row_number() over (order by at)", { numbersRows: true }],
  ["string_agg(status, ',')", { listsUnordered: true }],
  ["string_agg(status, ',' order by at)", { listsUnordered: false }],
])("what %s does is seen through a CTE", ([expression, expected]) => {
  const query = lineageOf(`with a as (select ${expression} as x from raw.orders) select * from a`);
  expect(query.output("x")).toMatchObject(expected);
});

test("comparisons are found in CTEs, joins and subqueries", () => {
  const { comparisons } = lineageOf(
    `with o as (select * from raw.orders where at > (select max(sent_at) from raw.refunds))
     select * from o join raw.refunds using (id) where amount in (select order_id from raw.refunds)`,
  );
  expect(comparisons.map(({ isEquality, sides }) => sides.map(names).join(isEquality ? " = " : " > "))).toEqual([
    "orders.at > refunds.sent_at",
    "orders.id = refunds.id",
    "orders.amount = refunds.order_id",
  ]);
});

test("a comparison keeps its shape wherever it stands, and changes it with its meaning", () => {
  const shape = (sql: string) => lineageOf(sql).comparisons[0].shape;
  const plain = shape("select id from raw.orders where amount > 1");
  expect(shape("select at, id\nfrom raw.orders   where amount>1")).toBe(plain);
  expect(shape("select id from raw.orders where amount > 2")).not.toBe(plain);
});

test("a long chain of CTEs that each read the last one twice is followed", () => {
  const steps = Array.from({ length: 60 }, (_, at) => `c${at + 1} as (select a.x + b.x as x from c${at} a, c${at} b)`);
  const query = lineageOf(`with c0 as (select id as x from raw.orders), ${steps.join(", ")} select x from c60`);
  expect(names(query.output("x"))).toEqual(["orders.id"]);
});

test("relations are listed once each, without CTEs", () => {
  const found = relationsIn('with a as (table raw.orders) select from a, raw.orders, "Raw"."A b"');
  expect(found.map(({ schema, name }) => `${schema}.${name}`).sort()).toEqual(["Raw.A b", "raw.orders"]);
});
