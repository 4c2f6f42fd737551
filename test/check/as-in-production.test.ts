// What a deploy meets in production, a check meets too: it is red exactly if the deploy fails.
import { describe, expect, test } from "vitest";
import { createShop, incremental, kinds, lookback, orders, projectFile, type Shop, table } from "../support/shop.ts";

type Files = Record<string, string | null>;

const schema = "{{ target.schema }}";
const atStart = (...statements: string[]): Files => ({
  "dbt_project.yml": `${projectFile}on-run-start: ['{{ prepare() }}']\n`,
  "macros/prepare.sql": `{% macro prepare() %}create schema if not exists ${schema};\n${statements.join(";\n")}{% endmacro %}`,
});
const define = (name: string, body: string) =>
  `create or replace function ${schema}.${name}(x int) returns int language sql as $$ select ${body} $$`;
const calling = (name: string) => table(`select order_id, ${schema}.${name}(order_id) as n from ${orders}`);
const hooked = (hook: string, options = "") =>
  table(`select * from ${orders}`, `post_hook={'sql': "${hook}", ${options}}`);
const plain = { "models/m.sql": table(`select * from ${orders}`) };
const later = "'transaction': false";
const inProduction = (sql: string) => `{% if target.name == 'prod' %}${sql}{% endif %}`;
const rates = `create table if not exists ${schema}.rates (id serial, rate int)`;
const keyed = (updatedAt: string) =>
  incremental("unique_key='order_id'", `select order_id, ${updatedAt} as updated_at from ${orders} ${lookback}`);
const partition = `alter table analytics.m rename to m0;
  create table analytics.m (like analytics.m0) partition by range (updated_at);
  create table analytics.m_2024 partition of analytics.m for values from ('2024-01-01') to ('2025-01-01');
  insert into analytics.m table analytics.m0; drop table analytics.m0`;

type Case = { before?: Files; sql?: string; change: Files; finding?: string };

const cases: Record<string, Case> = {
  "a model calls a function that an unselected model's hook made": {
    before: { "models/m.sql": hooked(define("bump", "x + 1")) },
    change: { "models/n.sql": calling("bump") },
  },
  "a model reads a table that an unselected model's hook made": {
    before: { "models/m.sql": hooked(`create table if not exists ${schema}.kept as select 1 as id`) },
    change: { "models/n.sql": `select id from ${schema}.kept` },
  },
  "a model uses a type in the target's schema": {
    sql: "create type analytics.state as enum ('paid', 'pending')",
    change: { "models/n.sql": table(`select status::${schema}.state from ${orders}`) },
  },
  "a model calls a function in a schema named after the target's": {
    sql: "create schema analytics_util; create function analytics_util.one() returns int language sql as 'select 1'",
    change: { "models/n.sql": `select ${schema}_util.one()` },
  },
  "a model calls a function that nothing made": { change: { "models/n.sql": calling("bump") }, finding: "build-error" },
  "a new function reads a table that production has": {
    sql: "create table analytics.rates as select 2 as rate",
    change: { ...atStart(define("bump", `x * rate from ${schema}.rates`)), "models/n.sql": calling("bump") },
  },
  "a function is replaced with another return type": {
    before: atStart(define("bump", "x + 1")),
    change: atStart(define("bump", "x + 1").replace("returns int", "returns bigint")),
    finding: "build-error",
  },
  "a function is dropped, then made with another return type": {
    before: atStart(define("bump", "x + 1")),
    change: atStart(
      `drop function if exists ${schema}.bump`,
      define("bump", "x").replace("returns int", "returns bigint"),
    ),
  },
  "a test needs the rows of a table that a start hook keeps": {
    before: atStart(rates),
    sql: "insert into analytics.rates (rate) values (2)",
    change: {
      "models/n.sql": table(`select max(rate) as rate from ${schema}.rates`),
      "models/n.yml": "models: [{name: n, columns: [{name: rate, data_tests: [not_null]}]}]",
    },
  },
  "a start hook writes a column that its table has only if made anew": {
    before: atStart(rates),
    change: atStart(
      rates.replace("rate int", "rate int, day date"),
      `insert into ${schema}.rates (day) values (now())`,
    ),
    finding: "build-error",
  },
  "a new hook writes to a table that production has": {
    sql: "create table analytics.audit (id serial, what text)",
    change: { "models/m.sql": hooked(`insert into ${schema}.audit (what) values ('m')`) },
  },
  "a new hook writes a column that the table lacks": {
    sql: "create table analytics.audit (what text)",
    change: { "models/m.sql": hooked(`insert into ${schema}.audit (who) values ('m')`) },
    finding: "build-error",
  },
  "a hook remakes its table with other columns": {
    before: {
      "models/m.sql": hooked(`drop table if exists ${schema}.kept; create table ${schema}.kept as select 1 as a`),
    },
    change: {
      "models/m.sql": hooked(
        `drop table if exists ${schema}.kept; create table if not exists ${schema}.kept (b int); insert into ${schema}.kept (b) values (1)`,
      ),
    },
  },
  "a model that only production enables, with its child": {
    change: {
      "models/a.sql": table("select * from {{ ref('m') }}", "enabled=target.name == 'prod'"),
      "models/b.sql": table("select amount from {{ ref('a') }}", "enabled=target.name == 'prod'"),
    },
  },
  "a change breaks a model that only production enables": {
    before: { "models/a.sql": table("select amount from {{ ref('m') }}", "enabled=target.name == 'prod'") },
    change: { "models/m.sql": table(`select order_id from ${orders}`) },
    finding: "build-error",
  },
  "new rows have a partition": {
    before: { "models/m.sql": keyed("updated_at") },
    sql: `${partition}; insert into raw.orders values (5, 1, 'paid', 1, '2024-12-31')`,
    change: { "models/m.sql": keyed("(updated_at + interval '0 days')") },
  },
  "new rows have no partition": {
    before: { "models/m.sql": keyed("updated_at") },
    sql: partition,
    change: { "models/m.sql": keyed("updated_at + interval '1 year'") },
    finding: "incremental-error",
  },
  "a hook after the commit makes an index": {
    change: { "models/m.sql": hooked("create index concurrently on {{ this }} (order_id)", later) },
  },
  "a hook after the commit indexes a column that it adds": {
    change: {
      "models/m.sql": hooked("alter table {{ this }} add extra int; create index on {{ this }} (extra)", later),
    },
  },
  "a hook after the commit indexes a misspelled column": {
    change: { "models/m.sql": hooked("create index concurrently on {{ this }} (ordr_id)", later) },
    finding: "build-error",
  },
  "a block after the commit does not parse": {
    change: { "models/m.sql": hooked("do $$ begin if true then perform 1; end $$", later) },
    finding: "build-error",
  },
  "a block that only production runs parses": {
    change: { "models/m.sql": hooked(inProduction("do $$ begin perform 1 from {{ this }}; end $$")) },
  },
  "a block that only production runs does not parse": {
    change: { "models/m.sql": hooked(inProduction("do $$ begin perfrom 1; end $$")) },
    finding: "build-error",
  },
  "an end hook that only production runs does not parse": {
    change: { "dbt_project.yml": `${projectFile}on-run-end: ["${inProduction("vacum raw.orders")}"]\n` },
    finding: "build-error",
  },
};

describe.each([false, true])("with a role that only reads production: %s", (readOnlyCi) => {
  test.for(Object.entries(cases))("%s", async ([, { before, sql, change, finding }]) => {
    const shop = await createShop({ ...plain, ...before }, { readOnlyCi });
    await shop.must("publish");
    if (sql) await shop.db.run(sql);
    shop.write(change);

    const report = await shop.run("check");

    const said = JSON.stringify([report.error, report.findings]);
    expect([report.status, report.findings[0]?.kind], said).toEqual([finding ? "fail" : "pass", finding]);
    expect((await shop.run("publish")).status).toBe(report.status);
  });
});

test("a check leaves production's table and its sequence alone", async () => {
  const shop = await createShop(plain);
  await shop.must("publish");
  await shop.db.run("create table analytics.audit (id serial, what text)");
  shop.write({ "models/m.sql": hooked(`insert into ${schema}.audit (what) values ('m')`) });
  await shop.must("check");
  expect(await shop.db.value("select is_called or exists (table analytics.audit) from analytics.audit_id_seq")).toBe(
    false,
  );
});

describe("a changed function that a hook creates", () => {
  const selected = async (shop: Shop) =>
    Object.fromEntries((await shop.must("plan")).nodes.map(({ id, reason }) => [id.split(".")[2], reason]));
  const functions = (step: number) =>
    atStart(define("bump", `x + ${step}`), define("twice", `${schema}.bump(x) * 2`), define("same", "x"));

  test("selects its callers and no others, shows in the diff, and is deployed", async () => {
    const models = {
      "models/a.sql": calling("bump"),
      "models/b.sql": calling("twice"),
      "models/c.sql": calling("same"),
    };
    const shop = await createShop({ ...functions(1), ...models });
    await shop.must("publish");
    shop.write(functions(2));

    expect(await selected(shop)).toEqual({ a: "function bump changed", b: "function twice changed" });
    const { diffs } = await shop.must("check");
    expect(diffs?.map(({ rows }) => rows?.changed || rows?.added)).toEqual([expect.any(Number), 4]);
    await shop.must("publish");
    expect(await shop.db.value("select min(n) from analytics.b")).toBe(6);
    expect(await selected(shop)).toEqual({});
  });

  test("is found where a template gives it its name and its body", async () => {
    const loop = (step: number) =>
      atStart(`{% for name, by in [('bump', ${step})] %}${define("{{ name }}", "x + {{ by }}")}{% endfor %}`);
    const shop = await createShop({ ...plain, ...loop(1), "models/a.sql": calling("bump") });
    await shop.must("publish");
    shop.write(loop(2));
    expect(await selected(shop)).toEqual({ a: "function bump changed" });
  });

  test("is not put back by production's code, when a model's own hook creates it", async () => {
    const parent = (body: string) => table(`select * from ${orders}`, `pre_hook="${define("bump", body)}"`);
    const shop = await createShop({
      "models/m.sql": parent("x + 1"),
      "models/a.sql": table(`select ${schema}.bump(order_id) as n from {{ ref('m') }}`),
      "models/a.yml": "models: [{name: a, columns: [{name: n, data_tests: [not_null]}]}]",
    });
    await shop.must("publish");
    shop.write({ "models/m.sql": parent("nullif(x, 2)") });
    expect(kinds(await shop.run("check"))).toEqual([expect.stringContaining("test-failed")]);
  });
});

describe.each([false, true])("a hook that needs a role, with a role that only reads production: %s", (readOnlyCi) => {
  test.for([
    "alter table {{ this }} owner to ROLE",
    "set role ROLE; select 1; reset role",
    `alter default privileges for role ROLE in schema ${schema} grant select on tables to public`,
  ])("%s", async (hook) => {
    const shop = await createShop(plain);
    const [prod, ci, owner] = [
      await shop.db.createRole("prod"),
      await shop.db.createRole("ci"),
      await shop.db.createRole("owner"),
    ];
    await shop.db.run(`grant create on database ${shop.db.name} to ${prod.name}, ${ci.name};
      grant pg_read_all_data to ${prod.name}, ${ci.name}`);
    shop.write({ "profiles.yml": shop.profile({ prod: prod.settings, ci: readOnlyCi ? ci.settings : undefined }) });
    await shop.must("publish");
    await shop.db.run(`grant all on schema analytics to ${owner.name}`);
    shop.write({ "models/m.sql": hooked(hook.replace("ROLE", owner.name)) });

    expect(kinds(await shop.run("check"))).toEqual(["model.shop.m deploy-blocked"]);
    await shop.db.run(`grant ${owner.name} to ${prod.name}`);
    await shop.must("check");
    await shop.must("publish");
  });
});
