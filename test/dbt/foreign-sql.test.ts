import { expect, test } from "vitest";
import { readsWholeRows } from "../../src/sql/whole-rows.ts";
import { dialectFrom } from "../../src/warehouse/dbt/dialects/spelling.ts";
import { trino } from "../../src/warehouse/dbt/dialects/trino.ts";
import { areSteady } from "../../src/warehouse/dbt/steady-query.ts";

test.for([
  ["select id, count(*) from s.t group by 1", false],
  ["with all_rows as (select * from s.t) select distinct id from all_rows", false],
  ["select t.*, u.n from s.t join s.u using (id)", false],
  ["select distinct * from s.t", true],
  ["select id from (select * from s.t union select * from s.u) both_tables", true],
  ["select id from s.t natural join s.u", true],
  ["select to_json(t) as line from s.t", true],
  ["select hash(x.*) as line from s.t x", true],
  ["select a from s.t x(a, b)", true],
  ["with named(a, b) as (select * from s.t) select b from named", true],
  ["select hash(*, 1) from s.t", true],
  ["select id from s.t where (id, kind) not in (select * from s.u)", true],
  ["select id from s.t where (id, kind) in (table s.u)", true],
  ["with top as (select * from s.t order by 3 limit 5) select id from top", true],
])("whether a column that is not named can matter to: %s", ([sql, expected]) => {
  expect(readsWholeRows(sql)).toBe(expected);
});

test.for([
  ["with a as (select * from c.s.t) select lower(trim(name)), sum(n) from a where n like '1%' group by 1", true],
  ["select cast(at as date) as on_day, date_diff('day', at, at) from c.s.t order by 1", true],
  ["select sum(cast(n as double)) from c.s.t", false],
  ["select sum(n * 1e0) from c.s.t", false],
  ["select avg(n) from c.s.t", false],
  ["select random() from c.s.t", false],
  ["select current_date from c.s.t", false],
  ["select arbitrary(n), array_agg(n) from c.s.t", false],
  ["select sum(n) over (order by at rows 1 preceding) from c.s.t", false],
  ["(select n from c.s.t limit 1) union all select 1", false],
  ["select n from c.s.t tablesample bernoulli (50)", false],
  ["select transform(list, each -> each + 1) from c.s.t", false],
  ["not a query", false],
])("whether Trino is sure to give the same rows for: %s", ([sql, expected]) => {
  expect(areSteady([sql])).toBe(expected);
});

test("a sum is steady only where no input has floats", () => {
  const given = ["n decimal(9, 2)", "n array(double)"].map((columns) =>
    areSteady(["select sum(n) from c.s.t"], columns),
  );
  expect(given).toEqual([true, false]);
});

test("another warehouse's clock is moved wherever it is read, and nowhere else", () => {
  const { clock } = dialectFrom(trino);
  const others = "'now()', \"current_date\", t.now, now -- current_date";
  expect(clock?.later(`select NOW(), current_timestamp(3), current_date, ${others}`, 86_401_500)).toBe(
    `select (NOW() + interval '86401.5' second), (current_timestamp(3) + interval '86401.5' second), cast(current_date + interval '1' day as date), ${others}`,
  );
  expect(clock?.at("select current_date", new Date(0))).toMatch(
    /^select cast\(.*'1970-01-01T00:00:00.000Z'.* as date\)$/,
  );
});
