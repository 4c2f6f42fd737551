import { describe, expect, test } from "vitest";
import { createShop, incremental, kinds, lookback, orders, projectFile, statuses, table } from "../support/shop.ts";

const staging = (amount = "amount", rest = "") =>
  `select order_id, customer_id, status, ${amount} as amount, updated_at from ${orders} ${rest}`;
const tested = `models: [{name: facts, columns: [{name: order_id, data_tests: [unique]}, {name: amount, data_tests: [not_null]}]}]
exposures: [{name: money, type: dashboard, owner: {name: finance}, depends_on: ["ref('revenue')"]},
            {name: people, type: dashboard, owner: {name: sales}, depends_on: ["ref('buyers')"]}]`;
const project = {
  "models/stg.sql": staging(),
  "models/facts.sql": incremental("unique_key='order_id'", `select * from {{ ref('stg') }} ${lookback}`),
  "models/revenue.sql": table("select status, sum(amount) as revenue from {{ ref('facts') }} group by 1"),
  "models/buyers.sql": table("with f as (select * from {{ ref('facts') }}) select distinct customer_id from f"),
  "models/p.yml": tested,
};
const built = (report) =>
  Object.entries(statuses(report)).flatMap(([name, status]) => (status === "no-op" ? [] : name));

async function changing(files: Record<string, string>, change: Record<string, string>, setup?: string) {
  const shop = await createShop(files, { readOnlyCi: true, setup });
  await shop.must("publish");
  shop.write(change);
  return shop;
}

test("a comment builds nothing, and the deploy counts it as deployed", async () => {
  const shop = await changing(project, { "models/stg.sql": `-- In euros.\n${staging().replace("select", "SELECT")}` });
  const check = await shop.must("check");
  expect([check.nodes.length, built(check), check.exposures]).toEqual([6, [], []]);
  expect(check.nodes[0].reason).toBe("its SQL means the same");
  expect(built(await shop.must("check", { select: ["stg+"] }))).toHaveLength(6);
  expect(built(await shop.must("publish"))).toEqual([]);
  expect((await shop.must("check")).nodes).toEqual([]);
});

test("a changed column builds and tests what reads it", async () => {
  const shop = await changing(project, { "models/stg.sql": staging("(amount * 2)::numeric(10,2)") });
  const check = await shop.must("check");
  expect(built(check).sort()).toEqual(["facts", "not_null_facts_amount", "revenue", "stg"]);
  expect(check.nodes.find(({ id }) => id.endsWith("buyers"))?.reason).toBe("reads none of `amount`");
  expect(check.exposures).toMatchObject([{ name: "money", through: [{ columns: ["revenue"] }] }]);
  expect(built(await shop.must("publish")).sort()).toEqual(built(check).sort());
});

test("a model whose output stays the same stops the change", async () => {
  const shop = await changing(project, { "models/stg.sql": staging("amount", "where order_id > 0") });
  for (const command of ["check", "publish"] as const)
    expect(built(await shop.must(command))).toEqual(["stg", "facts"]);
});

test("a deploy builds below a parent that has picked up new rows", async () => {
  const shop = await changing(project, { "models/stg.sql": staging("(amount * 2)::numeric(10,2)") });
  await shop.db.run("insert into raw.orders values (5, 99, 'paid', 1, '2024-03-11')");
  await shop.must("publish");
  expect(await shop.db.value("select max(customer_id) from analytics.buyers")).toBe(99);
});

test("a source does not count as loaded by a model that was left out", async () => {
  const sources = `sources: [{name: raw, loaded_at_field: updated_at, freshness: {warn_after: {count: 99999, period: day}}, tables: [{name: orders}]}]`;
  const shop = await changing(
    { ...project, "models/sources.yml": sources },
    { "models/stg.sql": `${staging()} -- Orders.` },
  );
  await shop.db.run("insert into raw.orders values (5, 99, 'paid', 1, '2024-03-11')");
  await shop.must("publish");
  await shop.must("publish", { select: ["source_status:fresher+"] });
  expect(await shop.db.value("select max(customer_id) from analytics.buyers")).toBe(99);
});

test("under persist_docs, a description writes only the comment", async () => {
  const described = (text: string) => ({ "models/d.yml": `models: [{name: revenue, description: ${text}}]` });
  const settings = { "dbt_project.yml": `${projectFile}models: {+persist_docs: {relation: true}}` };
  const shop = await changing({ ...project, ...settings, ...described("Old") }, described("New"));
  expect(statuses(await shop.must("publish"))).toEqual({ revenue: "no-op" });
  expect(await shop.db.value("select obj_description('analytics.revenue'::regclass)")).toBe("New");
});

describe("what a query does not show is built", () => {
  const parent = (value: string) => ({ "models/parent.sql": table(`select 1 as id, ${value} as value`) });
  test.for([
    ["a scale", table("select value::text from {{ ref('parent') }}"), "1.0", "1.00"],
    [
      "a template's query",
      table(
        "{% set from = ref('parent') %} select {{ run_query('select value from ' ~ from).rows[0][0] if execute }} as id",
      ),
      "1",
      "2",
    ],
    [
      "a hook",
      table(
        "select id from {{ ref('parent') }}",
        `post_hook="update {{ this }} set id = value from {{ ref('parent') }}"`,
      ),
      "1",
      "2",
    ],
    ["a function's body", table("select raw.peek() + id as id from {{ ref('parent') }}"), "1", "2"],
  ])("%s", async ([, child, before, after]) => {
    const setup = "create schema raw; create function raw.peek() returns int language plpgsql as 'begin return 1; end'";
    const shop = await changing({ ...parent(before), "models/child.sql": child }, parent(after), setup);
    for (const command of ["check", "publish"] as const)
      expect(built(await shop.must(command))).toEqual(["parent", "child"]);
  });

  test("another search order for a dispatch", async () => {
    const order = (names: string) => ({
      "dbt_project.yml": `${projectFile}dispatch: [{macro_namespace: kit, search_order: [${names}]}]`,
    });
    const shop = await createShop({
      ...order("kit, shop"),
      "packages.yml": "packages: [{local: kit}]",
      "kit/dbt_project.yml": "name: kit",
      "kit/macros/least.sql": `{% macro least() %}{{ adapter.dispatch('least', 'kit')() }}{% endmacro %}
        {% macro default__least() %}0{% endmacro %}`,
      "macros/least.sql": "{% macro default__least() %}3{% endmacro %}",
      "models/late.sql": table(`select order_id from ${orders} where order_id > {{ kit.least() }}`),
    });
    await shop.must("publish");
    shop.write(order("shop, kit"));
    expect((await shop.must("check")).diffs?.[0].rows).toMatchObject({ before: 4, after: 1 });
    await shop.must("publish");
    expect(await shop.db.value("select count(*) from analytics.late")).toBe(1);
  });

  test("a var whose old value the state lacks", async () => {
    const shop = await createShop({
      ...parent("{{ var('value', 1) }}"),
      "models/child.sql": table("select value from {{ ref('parent') }}"),
      "models/last.sql": table("select 1 / value as value from {{ ref('child') }}"),
    });
    await shop.must("publish");
    expect(kinds(await shop.run("check", { vars: "{value: 0}" }))).toEqual(["model.shop.last build-error"]);
  });
});

test("a new column that makes a child's name ambiguous fails", async () => {
  const shop = await changing(
    { ...project, "models/both.sql": table("select revenue from {{ ref('revenue') }}, {{ ref('buyers') }}") },
    { "models/buyers.sql": table("select distinct customer_id, 0 as revenue from {{ ref('facts') }}") },
  );
  expect(kinds(await shop.run("check"))).toEqual(["model.shop.both build-error"]);
});

test("a test does not fail for the age of a model that was left out", async () => {
  const shop = await changing(
    {
      "models/stg.sql": staging(),
      "models/buyers.sql": table("select distinct customer_id from {{ ref('stg') }}"),
      "models/facts.sql": table("select customer_id, amount from {{ ref('stg') }}"),
      "tests/known.sql":
        "select customer_id from {{ ref('facts') }} where amount > 0 except select * from {{ ref('buyers') }}",
    },
    { "models/stg.sql": staging("amount + 1") },
  );
  await shop.db.run("insert into raw.orders values (5, 99, 'paid', 1, '2024-03-11')");
  expect(built(await shop.must("check"))).toHaveLength(4);
  await shop.must("publish");
});

describe("production's table is the base of a costly model", () => {
  const setup =
    "create schema raw; create table raw.orders as select g as id, 1 as amount from generate_series(1, 200000) g";
  const model = (amount: string) => ({
    "models/facts.sql": table(`select id, ${amount} as amount from ${orders}`),
    "models/total.sql": table("select sum(amount) as total from {{ ref('facts') }}"),
  });
  test.for([
    ["while nothing has moved", "select", 0],
    ["but not after an update", "update raw.orders set amount = 7 where id = 50", 1],
    ["nor after a delete", "delete from raw.orders where id = 50", 1],
    ["nor after an edit by hand", "update analytics.facts set amount = 7 where id = 50", 1],
  ])("%s", async ([, between, bases]) => {
    const shop = await changing(model("amount"), model("amount + (id <= 3)::int"), setup);
    await shop.db.run(between);
    // Refusing to build the base shows whether a check tries to.
    await shop.db.run(`create function raw.note() returns event_trigger language plpgsql as $$ begin
      if current_query() like '%create unlogged table %__base"."facts"%' then raise exception 'base'; end if; end $$;
      create event trigger note on ddl_command_start execute function raw.note()`);
    const refused = await shop.must("check");
    expect(
      refused.notes.filter(({ node, kind }) => node === "model.shop.facts" && kind === "not-checked"),
    ).toHaveLength(bases);
    await shop.db.run("drop event trigger note");
    expect((await shop.must("check")).diffs?.[0].rows).toMatchObject({ added: 0, removed: 0, changed: 3 });
  });
});

test.each([
  ["amount::numeric", "round(amount, 3)"],
  ["amount::float8", "amount::float8 * (1 + 1e-14)"],
  ["interval '1 day'", "interval '24 hours'"],
])("a value that only prints in another way still reaches its readers: %s", async (before, after) => {
  const files = (value) => ({
    "models/a.sql": table(`select order_id, ${value} as value from ${orders}`),
    "models/b.sql": table("select order_id, value::text as text from {{ ref('a') }}"),
    "models/p.yml": "models: [{name: a, columns: [{name: order_id, data_tests: [unique]}]}]",
  });
  const shop = await changing(files(before), files(after));
  expect(built(await shop.must("check"))).toEqual(["a", "b"]);
});

test("a check runs the tests that the deploy will run on a table's new rows", async () => {
  const priced = (fee: number) => table(`select order_id, amount, ${fee} as fee from ${orders}`);
  const shop = await changing(
    { "models/priced.sql": priced(1), "tests/positive.sql": "select amount from {{ ref('priced') }} where amount < 0" },
    { "models/priced.sql": priced(2) },
  );
  expect(built(await shop.must("check"))).toEqual(["priced"]);
  await shop.db.run("insert into raw.orders (amount) values (-1)");
  for (const command of ["check", "publish"] as const)
    expect(kinds(await shop.run(command))).toEqual(["test.shop.positive test-failed"]);
});
