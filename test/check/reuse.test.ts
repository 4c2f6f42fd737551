// A later check of a branch takes over what the last one built, and reports just what a new branch's would.
import { describe, expect, test, vi } from "vitest";
import type { Options } from "../../src/commands/options.ts";
import { comparable } from "../support/reports.ts";
import { createShop, incremental, lookback, orders, type Shop, table } from "../support/shop.ts";

const staged = (amount: string) =>
  `select order_id, customer_id, status, ${amount} as amount, updated_at from ${orders}`;
const totals = (more = "") =>
  table(`select customer_id, sum(amount) as amount ${more} from {{ ref('facts') }} group by 1`);
const files = {
  "models/staged.sql": staged("amount"),
  "models/facts.sql": incremental("unique_key='order_id'", `select * from {{ ref('staged') }} ${lookback}`),
  "models/totals.sql": totals(),
  "models/top.sql": "select * from {{ ref('totals') }} where amount > 50",
  "models/tests.yml": `models:
    - {name: facts, columns: [{name: amount, data_tests: [unique]}]}
    - {name: totals, columns: [{name: amount, data_tests: [not_null]}]}`,
};
const everything = ["facts", "not_null_totals_amount", "staged", "top", "totals", "unique_facts_amount"];

async function pushed(base = {}, change = {}) {
  const shop = await createShop({ ...files, ...base }, { readOnlyCi: true });
  await shop.must("publish");
  shop.write({ "models/staged.sql": staged("(amount * 2)::numeric(10,2)"), ...change });
  const { schema } = await shop.run("check");
  return { shop, schema };
}

/** Checks the branch again, requires the report and the tables of a check that reuses nothing, and names what was reused. */
async function reusedIn(shop: Shop, options: Partial<Options> = {}) {
  const report = await shop.run("check", options);
  const control = await shop.run("check", { ...options, branch: "control", noReuse: true });
  expect(report.error).toBeUndefined();
  expect(comparable(report)).toEqual(comparable(control));
  const rowsIn = async (schema?: string) => {
    const names = await shop.relations(schema);
    const counts = names.map((name) => `select count(*) from ${schema}."${name}"`);
    return [names, ...(await Promise.all(counts.map((sql) => shop.db.value(sql))))];
  };
  expect(await rowsIn(report.schema)).toEqual(await rowsIn(control.schema));
  expect(await rowsIn(`${report.schema}__rows`)).toEqual(await rowsIn(`${control.schema}__rows`));
  return report.nodes.flatMap(({ id, reused }) => (reused ? id.split(".")[2] : [])).sort();
}

test("a push that changes nothing builds nothing, again and again", async () => {
  const { shop, schema } = await pushed();
  const oid = () => shop.db.value(`select '${schema}.facts'::regclass::oid`);
  const before = await oid();
  expect(await reusedIn(shop)).toEqual(everything);
  expect(await reusedIn(shop)).toEqual(everything);
  expect(await oid()).toBe(before);
  expect(await shop.schemas("ci\\_was%")).toEqual([]);
  expect(
    await shop.db.value(
      "select count(*)::int from pg_views where schemaname like 'ci%' and definition ~ 'raw|analytics'",
    ),
  ).toBe(0);

  expect(await reusedIn(shop, { noReuse: true })).toEqual([]);
  expect(await shop.schemas("%\\_base")).toEqual([]);
  await shop.must("check");
  await shop.must("cleanup");
  expect(await shop.schemas("ci\\_feature%")).toEqual([]);
});

test("a later edit builds only from there down, on all that the last check built above it", async () => {
  const { shop } = await pushed();
  shop.write({ "models/totals.sql": totals(", count(*) as orders") });
  expect(await reusedIn(shop)).toEqual(["facts", "staged", "unique_facts_amount"]);
  shop.write({
    "models/tests.yml": files["models/tests.yml"].replace("name: facts,", "name: facts, description: new,"),
  });
  expect(await reusedIn(shop)).toEqual(everything);
});

test("a label builds again only what asked for it", async () => {
  const { shop } = await pushed();
  expect(await reusedIn(shop, { fullRefresh: true })).toEqual(["staged"]);
});

describe("what happens between two pushes", () => {
  test.for([
    ["update raw.orders set amount = 1 where order_id = 1", []],
    ["delete from raw.orders where order_id = 2", []],
    [
      "create table raw.next as table raw.orders; alter table raw.orders rename to old; alter table raw.next rename to orders",
      [],
    ],
    ["delete from analytics.facts where order_id = 1", ["staged"]],
    ["create unique index on analytics.facts (customer_id, order_id)", ["staged"]],
    ["update BRANCH.facts set amount = null", ["staged"]],
    ["truncate BRANCH.totals", ["facts", "staged", "unique_facts_amount"]],
    ["alter table BRANCH.totals rename amount to other", ["facts", "staged", "unique_facts_amount"]],
    ["alter table BRANCH.totals add primary key (customer_id)", ["facts", "staged", "unique_facts_amount"]],
    ["grant select on BRANCH.facts to public", ["staged"]],
    ["drop table BRANCH.facts cascade", ["staged"]],
    ["create table BRANCH.stray (); create view BRANCH.staged as select 1", everything],
    ["update BRANCH__base.slim_ci_builds set record = overlay(record placing 'AAAA' from 60)", []],
    ["drop schema BRANCH__base cascade", []],
  ] as const)("%s", async ([sql, reused]) => {
    const { shop, schema = "" } = await pushed();
    await shop.db.run(sql.replaceAll("BRANCH", schema));
    expect(await reusedIn(shop)).toEqual(reused);
  });

  test("a deploy of other code", async () => {
    const { shop } = await pushed();
    shop.write({ ...files, "models/totals.sql": totals(", 1 as one") });
    await shop.must("publish");
    shop.write({ "models/staged.sql": staged("(amount * 2)::numeric(10,2)") });
    expect(await reusedIn(shop)).toEqual(["facts", "staged", "unique_facts_amount"]);
  });

  test("another version of slim-ci", async () => {
    const { shop } = await pushed();
    vi.stubGlobal("bundledRelease", "another");
    expect(await reusedIn(shop).finally(vi.unstubAllGlobals)).toEqual([]);
  });

  test("a role that a hook grants to is dropped", async () => {
    const shop = await createShop(files);
    const role = await shop.db.createRole("reader");
    await shop.must("publish");
    shop.write({
      "models/new.sql": table("select 1 as one", `post_hook='grant select on {{ this }} to ${role.name}'`),
    });
    await shop.must("check");
    expect(await reusedIn(shop)).toEqual(["new"]);
    await shop.db.run(`alter role ${role.name} rename to ${role.name}_gone`);
    expect(await reusedIn(shop)).toEqual([]);
    await shop.db.run(`alter role ${role.name}_gone rename to ${role.name}`);
  });
});

test.for([
  "now()::date",
  "random() < 2",
  "'today'::date",
  "'{{ env_var('X', 'a') }}'::text",
  "(select count(*) from pg_class) > 0",
])("%s has no key, and nor has what is below it", async (value) => {
  const { shop } = await pushed({}, { "models/totals.sql": totals(`, ${value} as other`) });
  expect(await reusedIn(shop)).toEqual(["facts", "staged", "unique_facts_amount"]);
});

test("a hook that writes to a reused table ends the reuse", async () => {
  const shop = await createShop({ "models/one.sql": "select 1 as one" });
  await shop.must("publish");
  shop.write({
    "models/parent.sql": table(`select amount from ${orders}`),
    "models/reader.sql": table("select * from {{ ref('parent') }}"),
  });
  await shop.must("check");
  shop.write({ "models/hooked.sql": table("select 1 as one", `post_hook="delete from {{ ref('parent') }}"`) });
  expect(await reusedIn(shop, { threads: 1 })).toEqual(["parent"]);
});

test("a seed is reused until its file changes, and a failing test always runs", async () => {
  const seed = (rate: string) => ({ "seeds/rates.csv": `id,rate\n1,${rate}\n2,\n` });
  const tests = { "seeds/tests.yml": "seeds: [{name: rates, columns: [{name: rate, data_tests: [not_null]}]}]" };
  const { shop } = await pushed(seed("1"), { ...seed("2"), ...tests });
  expect(await reusedIn(shop)).toEqual([...everything, "rates"].sort());
  shop.write({ "seeds/rates.csv": "id,rate\n1,2\n2,\n " });
  expect(await reusedIn(shop)).toEqual(everything);
  shop.write(seed("3"));
  expect(await reusedIn(shop)).toEqual(everything);
});

test("a table is built again if a type that it names has changed, or is the branch's own", async () => {
  const shop = await createShop({ "models/one.sql": "select 1 as one" });
  await shop.db.run("create type raw.status as enum ('open')");
  await shop.must("publish");
  shop.write({
    "seeds/states.csv": "status\nopen\n",
    "seeds/states.yml": "seeds: [{name: states, config: {column_types: {status: raw.status}}}]",
    "models/two.sql": "select 2 as two",
    "models/nested.sql": table("select array_agg(t) as rows from {{ ref('two') }} t"),
  });
  const grantTo = (await shop.db.createRole("reviewer")).name;
  await shop.must("check", { grantTo });
  expect(await reusedIn(shop, { grantTo })).toEqual(["states", "two"]);
  await shop.db.run("alter type raw.status rename value 'open' to 'new'");
  expect(await reusedIn(shop, { grantTo })).toEqual(["two"]);
});

test("an incremental model that asks about its own table has no key", async () => {
  const asking = `select * from {{ ref('staged') }} ${lookback} {% if adapter.get_columns_in_relation(this) %} {% endif %}`;
  const { shop } = await pushed({}, { "models/facts.sql": incremental("unique_key='order_id'", asking) });
  expect(await reusedIn(shop)).toEqual(["staged"]);
});

test.for(["now()", "'{{ run_started_at }}'::text"])("%s in an ephemeral parent is never reused", async (clock) => {
  const shop = await createShop({
    "models/inlined.sql": `{{ config(materialized='ephemeral') }} select ${clock} as at`,
    "models/reader.sql": table("select * from {{ ref('inlined') }}"),
  });
  await shop.must("check");
  expect((await shop.must("check")).nodes.filter(({ reused }) => reused)).toEqual([]);
});
