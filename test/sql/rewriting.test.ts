import { expect, test } from "vitest";
import { replaceClocks } from "../../src/sql/clocks.ts";
import { keyColumns, sameKey } from "../../src/sql/keys.ts";
import { listItems, redirect } from "../../src/sql/tokens.ts";

const moves = {
  "prod.orders": { schema: "ci", name: "orders" },
  "prod.old": { schema: "ci", name: "new" },
  "Größe.Bücher": { schema: 'c"i', name: "Bücher" },
};

test.each([
  ["select * from prod.orders", 'select * from "ci".orders'],
  ['select * from "db"."prod"."orders" o', 'select * from "db"."ci"."orders" o'],
  ["select PROD.Orders.id from prod /* x */ . orders", 'select "ci".Orders.id from "ci" /* x */ . orders'],
  ["select * from prod.old, prod.other", 'select * from "ci"."new", prod.other'],
  ["select '😀é' from prod.old -- ü", 'select \'😀é\' from "ci"."new" -- ü'],
  ['table "Größe"."Bücher"', 'table "c""i"."Bücher"'],
  ["selct from prod.orders", 'selct from "ci".orders'],
])("redirect rewrites %s", (sql, expected) => {
  expect(redirect(sql, ({ schema, name }) => moves[`${schema}.${name}`])).toBe(expected);
});

test.each([
  "",
  'select * from "PROD".orders, prod.orders_2, orders',
  "select 'prod.orders', $$prod.orders$$, \"prod.orders\" -- prod.orders",
  "select * from prod.orders where a = 'é",
])("redirect leaves %j as it is", (sql) => {
  expect(redirect(sql, ({ schema, name }) => moves[`${schema}.${name}`])).toBe(sql);
});

test.each([
  ["", []],
  [" id ", ["id"]],
  ["a, b,", ["a", "b"]],
  ["coalesce(a, f(b, c)), d", ["coalesce(a, f(b, c))", "d"]],
  ["array[a, b], c", ["array[a, b]", "c"]],
  ["\"größe, cm\", 'é,😀' || 名前, z", ['"größe, cm"', "'é,😀' || 名前", "z"]],
  ["a /* , */, b", ["a /* , */", "b"]],
  ["`a`, `b`", ["`a`", "`b`"]],
  ["f(a, b", ["f(a, b"]],
  ["a, 'b", ["a, 'b"]],
])("the items of %j are %j", (list, items) => {
  expect(listItems(list)).toEqual(items);
});

test.each([
  ["select now()", 'select (select <now()> as "now")'],
  ["select NOW ( ) - interval '1 day'", "select (select <NOW()> as \"now\") - interval '1 day'"],
  ["select transaction_timestamp()", 'select (select <transaction_timestamp()> as "transaction_timestamp")'],
  ["select pg_catalog.now()", 'select (select <pg_catalog.now()> as "now")'],
  ["select current_timestamp(3), 1", 'select (select <current_timestamp(3)> as "current_timestamp"), 1'],
  [
    "select '😀é', current_date, 'ü', localtimestamp",
    "select '😀é', (select <current_date> as \"current_date\"), 'ü', (select <localtimestamp> as \"localtimestamp\")",
  ],
])("replaceClocks rewrites %s", (sql, expected) => {
  expect(replaceClocks(sql, (clock) => `<${clock}>`)).toBe(expected);
});

test.each([
  "",
  "select 'now()', now, \"current_date\", t.current_date from t -- now()",
  "select mine.now(), current_user",
  "selct now()",
  "select now(), 'é",
])("replaceClocks leaves %j as it is", (sql) => {
  expect(replaceClocks(sql, (clock) => `<${clock}>`)).toBe(sql);
});

const keyed = (unique_key) => ({ config: { unique_key } });

test.each([
  ["a, b", ['"b"', "A"], true],
  ["lower( a )", "LOWER(a)", true],
  ["a", '"A"', false],
  ["a", "a, b", false],
  // Another warehouse's SQL, which Postgres cannot scan.
  ["a || 'it\\'s'", "b || 'it\\'s'", false],
])("whether the keys %j and %j are the same: %s", (left, right, expected) => {
  expect(sameKey(keyed(left), keyed(right))).toBe(expected);
});

test.each([
  ['ID, "Größe"', ["id", "Größe"]],
  ["id, lower(name)", undefined],
  [undefined, undefined],
])("the columns of the key %j are %j", (key, columns) => {
  expect(keyColumns(keyed(key))).toEqual(columns);
});
