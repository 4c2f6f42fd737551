import { expect, test } from "vitest";
import { compareRows } from "../../src/evidence/compare/by-key.ts";
import { commonColumns } from "../../src/evidence/compare/columns.ts";
import { everything } from "../../src/evidence/compare/delta.ts";
import { notChecked } from "../dbt/engine.ts";
import { benchThroughDbt, keepsContract } from "../evidence/contract.ts";
import { uniqueSuffix } from "../support/run.ts";
import { incremental, kinds, orders, statuses } from "../support/shop.ts";
import { createLake, login, query, warehouse } from "./lake.ts";

const isTrino = warehouse === "trino";

async function openBench() {
  const schema = `bench_${uniqueSuffix()}`;
  await query(`create schema ${schema}`);
  return benchThroughDbt(login, isTrino ? "lake" : null, schema, `${isTrino ? "lake." : ""}${schema}.t`);
}

test("the workbench keeps its contract", async () => keepsContract(await openBench()));

test("values of every type are compared, to the last digit, and a map in any order", async () => {
  const bench = await openBench();
  const time = (digit: string) => `timestamp '2024-03-01 23:59:59.99999${digit}'`;
  // The first two of each are equal, and the third is not.
  const values = isTrino
    ? {
        list: ["array['a,b', null]", "array['a,b', null]", "array['a', 'b', null]"],
        pairs: [
          "map(array['a', 'b'], array[1, 2])",
          "map(array['b', 'a'], array[2, 1])",
          "map(array['a', 'b'], array[2, 1])",
        ],
        nested: ["8", "8", "9"].map(
          (digit) =>
            `cast(row(array[row(${time(digit)} at time zone 'UTC', x'00')], null) as row("My list" array(row(seen timestamp(6) with time zone, bytes varbinary)), n decimal(4,1)))`,
        ),
      }
    : {
        list: ["array('a, b', null)", "array('a, b', null)", "array('a', 'b', null)"],
        pairs: ["map('a', 1, 'b', 2)", "map('b', 2, 'a', 1)", "map('a', 2, 'b', 1)"],
        inner: ["'a', 1, 'b', 2", "'b', 2, 'a', 1", "'a', 2, 'b', 1"].map(
          (pairs) => `array(named_struct('m', map('k', map(${pairs}))))`,
        ),
        nested: ["8", "8", "9"].map(
          (digit) => `named_struct('list', array(named_struct('seen', ${time(digit)}, 'bytes', x'00')))`,
        ),
      };
  const all = {
    ...values,
    endless: ["", "", "-"].map((sign) => `cast('${sign}Infinity' as double)`),
    undefined_sum: ["NaN", "NaN", "1"].map((text) => `cast('${text}' as double)`),
    retyped: [
      ["bigint", 1],
      ["integer", 1],
      ["integer", 2],
    ].map(([type, item]) => (isTrino ? `array[cast(${item} as ${type})]` : `array(cast(${item} as ${type}))`)),
    bytes: ["x'ff'", "x'ff'", "x'fe'"],
    seen: ["8", "8", "9"].map(time),
    money: ["1", "1", "2"].map((digit) => `cast('1234567890123456789012345678.000000000${digit}' as decimal(38,10))`),
  };
  const tableOf = async (at: number) => {
    const place = bench.newPlace();
    const list = Object.entries(all).map(([name, each]) => `${each[at]} as ${name}`);
    await query(`create table ${place.sql} ${isTrino ? "" : "using parquet"} as select 1 as id, ${list}`);
    return bench.tableAt(place);
  };
  const before = await tableOf(0);
  const changedIn = async (at: number) => {
    const after = await tableOf(at);
    const counts = await compareRows(bench, { before, after }, commonColumns(bench, [before, after]), {
      keys: [["id"]],
      within: everything,
    });
    return counts.changedByColumn?.map(({ name }) => name);
  };
  expect(before.columns.filter(({ isOpaque }) => isOpaque)).toEqual([]);
  expect(await changedIn(1)).toEqual([]);
  expect(await changedIn(2)).toEqual(Object.keys(all));
});

test("rows that repeat are found beside an array, in a partitioned table with capitals in its names", async () => {
  const [list, quoted] = isTrino ? ["array[id]", '"Order Id"'] : ["array(id)", "`Order_Id`"];
  const layout = isTrino
    ? `properties={'partitioning': "array['day']"}`
    : "file_format='parquet', partition_by=['day']";
  const visits = (sign: string) => ({
    "models/Visits.sql": incremental(
      layout,
      `select id as ${quoted}, ${list} as tags, day from ${orders} {% if is_incremental() %} where day ${sign} (select max(day) from {{ this }}) {% endif %}`,
    ),
  });
  const rows = [1, 2, 3, 4].map((id) => `(${id}, date '2024-12-0${id}', 'unread')`);
  const lake = await createLake(visits(">"), {
    setup: [`create table raw.orders as select * from (values ${rows}) t(id, day, note)`],
  });
  await lake.must("publish");
  lake.write(visits(">="));

  const report = await lake.run("check");
  expect(kinds(report)).toContain("model.shop.Visits duplicates");
  expect(notChecked(report).slice(1)).toEqual([]);
  expect(report.statements).toBeGreaterThan(10);
  if (!isTrino) return;
  const sent = await query(
    `select query from system.runtime.queries where query like '%${report.schema}%' and query not like '%system.runtime%'`,
  );
  expect(sent.flat().filter((sql: string) => /\bnote\b/.test(sql))).toEqual([]);
  // dbt itself lists the catalog's schemas, in statements that do not name the branch's.
  expect(report.statements).toBeGreaterThanOrEqual(sent.length);
});

test.runIf(isTrino)("a change of time zone reaches what is below it, and a microbatch model is replayed", async () => {
  const batches = "incremental_strategy='microbatch', event_time='ts', batch_size='day', begin='BEGIN'";
  const day = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10);
  const lake = await createLake(
    {
      "models/zoned.sql": `{{ config(event_time='ts') }} select id, ts from ${orders}`,
      "models/daily.sql": "select id, cast(ts as date) as day from {{ ref('zoned') }}",
    },
    {
      setup: [
        `create table raw.orders as select id, timestamp '${day} 20:00:00.000000 UTC' + (id - 1) * interval '1' day as ts from (values 1, 2) t(id)`,
      ],
    },
  );
  await lake.must("publish");
  lake.write({
    "models/zoned.sql": `{{ config(event_time='ts') }} select id, ts at time zone 'Asia/Tokyo' as ts from ${orders}`,
    "models/batched.sql": incremental(batches.replace("BEGIN", day), "select id, ts from {{ ref('zoned') }}"),
  });
  const report = await lake.must("check");
  expect(statuses(report).daily).toBe("success");
  expect(notChecked(report).slice(1)).toEqual([]);
});
