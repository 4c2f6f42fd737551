// Neon empties unlogged tables whenever it idles. Here a setting stands in for Neon, and `truncate` for idling.
import { expect, test } from "vitest";
import { comparable } from "../support/reports.ts";
import { createShop, incremental, lookback, orders, table } from "../support/shop.ts";

const facts = (amount: string) =>
  incremental("unique_key='order_id'", `select order_id, ${amount} as amount, updated_at from ${orders} ${lookback}`);
const totals = table("select sum(amount) as amount from {{ ref('facts') }}");
const onNeon = "do $$ begin execute format('alter database %I set neon.timeline_id = a1', current_database()); end $$";
const idle = `do $$ declare each regclass; begin
  for each in select oid from pg_class where relkind = 'r' and relpersistence = 'u' loop
    execute format('truncate %s', each);
  end loop; end $$`;
const reused = ({ nodes }) => nodes.filter((node) => node.reused).map(({ id }) => id.split(".")[2]);

async function checked(server: string) {
  const shop = await createShop({ "models/facts.sql": facts("amount"), "models/totals.sql": totals });
  await shop.db.run(server);
  await shop.must("publish");
  shop.write({ "models/facts.sql": facts("(amount * 2)::numeric(10,2)") });
  const report = await shop.must("check");
  const kinds = `select string_agg(distinct relpersistence::text, '') from pg_class
    where relkind = 'r' and relnamespace::regnamespace::text like '${report.schema}%'`;
  return { shop, report, persistence: await shop.db.value(kinds) };
}

test("on Neon, reviewers find their rows after idling, and the next check reuses them", async () => {
  const { shop, report, persistence } = await checked(onNeon);
  expect(persistence).toBe("p");
  await shop.db.run(idle);
  expect(Number(await shop.db.value(`select amount from ${report.schema}.totals`))).toBe(450);
  const [kept] = await shop.relations(`${report.schema}__rows`);
  expect(await shop.db.rows(`select * from ${report.schema}__rows.${kept}`)).not.toEqual([]);
  expect(reused(await shop.must("check"))).toEqual(["facts", "totals"]);
});

test("no table joins a publication of all tables", async () => {
  const { persistence } = await checked(
    `${onNeon}; create publication everything for all tables with (publish = 'insert')`,
  );
  expect(persistence).toBe("u");
});

test.each([
  ["all is emptied", idle],
  ["the records outlast the tables", `alter table {schema}__base.slim_ci_builds set logged; ${idle}`],
])("on another server, nothing is reused once %s", async (_, emptying) => {
  const { shop, report, persistence } = await checked("select");
  expect(persistence).toBe("u");
  await shop.db.run(emptying.replace("{schema}", report.schema));
  const again = await shop.must("check");
  expect([reused(again), comparable(again)]).toEqual([[], comparable(report)]);
  expect(Number(await shop.db.value(`select amount from ${report.schema}.totals`))).toBe(450);
});
