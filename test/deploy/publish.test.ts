import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempDir, writeFiles } from "../support/files.ts";
import { createShop, incremental, orders, projectFile, statuses, table } from "../support/shop.ts";

const project = {
  "models/stg.sql": `select * from ${orders}`,
  "models/facts.sql": incremental("unique_key='order_id'", "select * from {{ ref('stg') }}"),
  "models/total.sql": table("select sum(amount) as total from {{ ref('facts') }}"),
};
const selected = async (shop) => (await shop.must("plan")).nodes.map(({ id }) => id.split(".")[2]);

async function deployed(files = project) {
  const shop = await createShop(files);
  await shop.must("publish");
  return shop;
}

describe.each([1, 4])("with %i threads", (threads) => {
  test("a failing test leaves production and the state as they were", async () => {
    const shop = await deployed();
    const state = shop.published();
    shop.write({
      "models/stg.sql": `select order_id, customer_id, status, -amount as amount, updated_at from ${orders}`,
      "tests/positive.sql": "select * from {{ ref('total') }} where total < 0",
    });
    const report = await shop.run("publish", { threads });
    expect(report).toMatchObject({ status: "fail", published: false });
    expect(statuses(report)).toEqual({ stg: "success", facts: "success", total: "success", positive: "fail" });
    for (const name of ["stg", "facts"])
      expect(await shop.db.value(`select sum(amount) from analytics.${name}`)).toBe("225.00");
    expect(shop.published()).toEqual(state);
    expect(await shop.schemas("slim\\_ci\\_next%")).toEqual([]);
  });

  test("hooks, and names written into rows, end up as with dbt", async () => {
    const hooks = [
      "delete from analytics.paid where status <> 'paid'",
      "create index if not exists by_customer on {{ this }} (customer_id)",
      "insert into {{ this.schema }}.audit select '{{ this.schema }}', count(*) from {{ this }}",
      "grant usage on schema {{ this.schema }} to public",
      "vacuum {{ this }}",
    ];
    const paid = (version) =>
      table(
        `select *, ${version} as version, '{{ ref("stg").schema }}'::text as origin from {{ ref('stg') }}`,
        `post_hook=${JSON.stringify(hooks)}`,
      );
    const shop = await createShop({
      ...project,
      "models/paid.sql": paid(1),
      "models/paid_count.sql": table("select count(*) as orders from {{ ref('paid') }}"),
    });
    await shop.db.run("create schema analytics; create table analytics.audit (schema text, orders bigint)");
    await shop.must("publish", { threads });
    shop.write({ "models/paid.sql": paid(2), "models/stg.sql": `select * from ${orders} where true` });
    await shop.must("publish", { threads });

    expect(await shop.db.rows("select * from analytics.audit")).toEqual(
      Array(2).fill({ schema: "analytics", orders: 3 }),
    );
    expect(await shop.db.rows("select distinct version, origin from analytics.paid")).toEqual([
      { version: 2, origin: "analytics" },
    ]);
    expect(await shop.db.value("select orders from analytics.paid_count")).toBe(3);
    expect(await shop.db.rows("select indexname from pg_indexes where schemaname = 'analytics'")).toEqual([
      { indexname: "by_customer" },
    ]);
    expect(await shop.db.value("select has_schema_privilege('public', 'analytics', 'usage')")).toBe(true);
  });

  test("a macro that searches the catalog finds what the deploy has built so far", async () => {
    const union = (...parts) =>
      table(`-- ${parts.map((part) => `{{ ref('${part}') }}`).join(" ")}
        {% set found = run_query("select table_name from " ~ target.database ~ ".information_schema.tables where table_schema = '" ~ target.schema ~ "' and table_name like 'part%'") %}
        {% for row in found %}{% set part = api.Relation.create(schema=target.schema, identifier=row[0]) %}
        select {{ adapter.get_columns_in_relation(part)[0].name }} as n from {{ part }} union all {% endfor %} select 0`);
    const shop = await createShop({ "models/part_a.sql": table("select 1 as a"), "models/whole.sql": union("part_a") });
    await shop.must("publish", { threads });
    shop.write({
      "models/part_a.sql": table("select 10 as renamed"),
      "models/part_b.sql": table("select 200 as b"),
      "models/whole.sql": union("part_a", "part_b"),
    });
    await shop.must("publish", { threads });
    expect(await shop.db.value("select sum(n) from analytics.whole")).toBe(210);
  });

  test("what start hooks and pre-hooks make is there for the models, and is undone with a failed deploy", async () => {
    const start = (factor) =>
      `${projectFile}on-run-start: ["create or replace function {{ target.schema }}.scaled(n int) returns int language sql as 'select n * ${factor}'"]\n`;
    const shop = await createShop({
      "models/fed.sql": table(
        "select * from raw.feed",
        "pre_hook='create table if not exists raw.feed as select 7 as n'",
      ),
    });
    await shop.must("publish", { threads });
    shop.write({
      "dbt_project.yml": start(2),
      "models/scaled.sql": table("select analytics.scaled(n) from {{ ref('fed') }}"),
    });
    await shop.must("publish", { threads });
    expect(await shop.db.value("select scaled from analytics.scaled")).toBe(14);

    shop.write({ "dbt_project.yml": start(3), "models/broken.sql": "select nothing" });
    expect((await shop.run("publish", { threads })).status).toBe("fail");
    expect(await shop.db.value("select analytics.scaled(1)")).toBe(2);
  });
});

describe("replacing a table", () => {
  const facts = (extra = "") => ({
    "models/facts.sql": table(`select order_id, customer_id, amount${extra} from ${orders}`),
  });

  test("keeps views over it, with their owners, options and grants, even when a type changes", async () => {
    const shop = await deployed(facts());
    const analyst = await shop.db.createRole("analyst");
    await shop.db.run(`
      create schema reporting authorization ${analyst.name};
      create view reporting.big with (security_barrier) as select order_id, amount from analytics.facts where amount > 50;
      create view reporting.top as select max(amount) as amount from reporting.big;
      create materialized view reporting.frozen as select order_id, amount from analytics.facts;
      create unique index frozen_key on reporting.frozen (order_id);
      alter view reporting.big owner to ${analyst.name};
      grant select on analytics.facts to ${analyst.name};
      grant select on reporting.big, reporting.top, reporting.frozen to public;
      comment on view reporting.big is 'it''s big'`);
    const describeViews = () =>
      shop.db.rows(`select relname, relowner::regrole, reloptions, obj_description(oid), relkind <> 'i' and has_table_privilege('public', oid, 'select') as open
                    from pg_class where relnamespace = 'reporting'::regnamespace order by 1`);
    const before = await describeViews();

    for (const [change, top] of [
      [" * 2 as amount", "200.00"],
      ["::float8 * 3 as amount", 300],
    ]) {
      shop.write(facts(change));
      await shop.must("publish");
      expect(await describeViews()).toEqual(before);
      expect(await shop.db.value("select amount from reporting.top")).toBe(top);
      expect(await shop.db.value("select max(amount) from reporting.frozen")).toBe(top);
    }
    expect(await shop.relations("analytics")).toEqual(["facts"]);
  });

  test("keeps grants and row security, and gives nobody more", async () => {
    const access = (customer) => ({ "models/access.sql": table(`select ${customer} as customer_id`) });
    const shop = await createShop({ ...facts(), ...access(10) });
    const [reader, outsider] = [await shop.db.createRole("reader"), await shop.db.createRole("outsider")];
    await shop.db.run(`create schema analytics; grant usage on schema analytics to public;
      alter default privileges grant select on tables to ${outsider.name};
      alter default privileges in schema analytics grant select on tables to ${reader.name}`);
    await shop.must("publish");
    await shop.db.run(`
      revoke select on analytics.facts from ${outsider.name}, ${reader.name};
      grant select (order_id, customer_id) on analytics.facts to ${reader.name};
      alter table analytics.facts enable row level security;
      create policy own on analytics.facts for select to ${reader.name} using (customer_id in (select customer_id from analytics.access))`);

    for (const [change, visible] of [
      [facts(", 1 as extra"), [1, 3]],
      [access(20), [2]],
    ]) {
      shop.write(change);
      await shop.must("publish");
      expect((await reader.rows("select order_id from analytics.facts order by 1")).map((row) => row.order_id)).toEqual(
        visible,
      );
      await expect(reader.rows("select amount from analytics.facts")).rejects.toThrow("permission denied");
      await expect(outsider.rows("select 1 from analytics.facts")).rejects.toThrow("permission denied");
    }
  });

  test.each([
    ["create view raw.needs as select amount from analytics.facts", "raw.needs"],
    ["create policy small on analytics.facts using (amount < 50)", "analytics.facts"],
    ["create publication feed for table analytics.facts", "publication feed"],
    [
      "create trigger quiet before update on analytics.facts for each row execute function suppress_redundant_updates_trigger()",
      "trigger quiet",
    ],
    [
      "alter table analytics.facts add primary key (order_id); create table raw.notes (id int constraint noted references analytics.facts)",
      "noted",
    ],
    [
      "create function raw.all_facts() returns setof analytics.facts language sql as 'select * from analytics.facts'",
      "all_facts",
    ],
  ])("stops by name at: %s", async (sql, name) => {
    const shop = await deployed(facts());
    await shop.db.run(sql);
    shop.write(facts(" as renamed"));
    expect(await shop.run("publish")).toMatchObject({
      status: "fail",
      published: false,
      error: { message: expect.stringContaining(name) },
    });
    expect(await shop.db.value("select sum(amount) from analytics.facts")).toBe("225.00");
  });
});

test("a model whose post-hook drops it deploys, as with dbt", async () => {
  const shop = await deployed({ "models/fleeting.sql": table("select 1 as one", "post_hook='drop table {{ this }}'") });
  expect(await shop.relations("analytics")).toEqual([]);
});

test("a seed under forced row security is reloaded whole", async () => {
  const shop = await createShop({ "seeds/zones.csv": "id\n1\n2\n" });
  const owner = await shop.db.createRole("owner");
  await shop.db.run(`grant create on database ${shop.db.name} to ${owner.name}`);
  shop.write({ "profiles.yml": shop.profile({ prod: owner.settings }) });
  await shop.must("publish");
  await shop.db.run(`alter table analytics.zones enable row level security, force row level security;
    create policy first on analytics.zones using (id = 1) with check (true)`);
  shop.write({ "seeds/zones.csv": "id\n1\n2\n3\n" });
  await shop.must("publish");
  expect(await shop.db.value("select count(*) from analytics.zones")).toBe(3);
});

test("a selection that reaches into a change takes all of it", async () => {
  const helper = (factor) => `{% macro scaled(column) %}{{ column }} * ${factor}{% endmacro %}`;
  const uses = table(`select {{ scaled('amount') }} as amount from ${orders}`);
  const shop = await deployed({
    "macros/scaled.sql": helper(1),
    "models/a.sql": uses,
    "models/b.sql": uses,
    "models/below_a.sql": table("select * from {{ ref('a') }}"),
  });
  shop.write({ "macros/scaled.sql": helper(2), "models/fresh.sql": "select 1 as one" });
  const { nodes } = await shop.must("publish", { select: ["a"] });
  expect(nodes.map(({ id }) => id.split(".")[2]).sort()).toEqual(["a", "b", "below_a", "fresh"]);
  expect(await selected(shop)).toEqual([]);
});

test("sources.json advances a source only when all that reads it was rebuilt", async () => {
  const shop = await deployed({
    ...project,
    "models/sources.yml":
      "sources:\n  - name: raw\n    config: {loaded_at_field: updated_at, freshness: {warn_after: {count: 1, period: day}}}\n    tables: [{name: orders}]\n",
  });
  const loaded = () =>
    shop.published("sources.json").results.map(({ max_loaded_at, status }) => `${max_loaded_at} ${status}`);
  expect(loaded()).toEqual(["2024-03-10T09:00:00+00:00 warn"]);
  await shop.db.run("insert into raw.orders values (5, 10, 'paid', 1, '2024-04-01 10:00:00.25')");
  await shop.must("publish", { select: ["stg"] });
  expect(loaded()).toEqual(["2024-03-10T09:00:00+00:00 warn"]);
  await shop.must("publish", { select: ["stg+"] });
  expect(loaded()).toEqual(["2024-04-01T10:00:00.25+00:00 warn"]);
});

test("refresh rebuilds the named models from nothing, then their descendants and what is undeployed", async () => {
  const shop = await deployed({
    ...project,
    "models/pinned.sql": incremental("unique_key='order_id', full_refresh=false"),
  });
  await shop.db.run("delete from raw.orders where order_id = 1");
  shop.write({ "models/fresh.sql": "select 1 as one" });
  expect((await shop.run("refresh")).error.message).toContain("--select");
  expect((await shop.run("refresh", { select: ["nothing"] })).status).toBe("error");

  const report = await shop.must("refresh", { select: ["facts", "pinned"] });
  expect(Object.keys(statuses(report)).sort()).toEqual(["facts", "fresh", "pinned", "total"]);
  expect(await shop.db.value("select total from analytics.total")).toBe("125.00");
  expect(await shop.db.value("select count(*) from analytics.pinned")).toBe(4);
  expect(await selected(shop)).toEqual([]);
});

describe("a production that something else deploys", () => {
  const runResults = (results, args = {}) =>
    JSON.stringify({
      metadata: { dbt_schema_version: "https://schemas.getdbt.com/dbt/run-results/v6.json" },
      args: { which: "build", ...args },
      results: Object.entries(results).map(([name, status]) => ({ unique_id: `model.shop.${name}`, status })),
    });
  const allBuilt = { stg: "success", facts: "success", total: "success" };

  test("is taken over only with --adopt", async () => {
    const shop = await createShop(project);
    await shop.must("build", { target: "prod" });
    const refusal = { status: "error", error: { hint: expect.stringMatching(/--artifacts.*--adopt/) } };
    expect(await shop.run("publish")).toMatchObject(refusal);
    expect(existsSync(join(shop.state, "manifest.json"))).toBe(false);

    await shop.must("parse", { target: "prod" });
    await shop.must("publish", { artifacts: "target" });
    expect(await shop.run("refresh", { select: ["facts"] })).toMatchObject(refusal);
    await shop.must("publish", { adopt: true });
    await shop.must("publish");
  });

  test("is not mistaken for one whose state was lost", async () => {
    const shop = await deployed();
    rmSync(join(shop.state, "manifest.json"));
    expect((await shop.must("publish")).published).toBe(true);
  });

  test("--artifacts refuses a failed run, and keeps what a run left out selected", async () => {
    const shop = await createShop(project);
    const upload = async (results, args = {}) => {
      await shop.must("parse", { target: "prod" });
      writeFiles(shop.dir, { "target/run_results.json": runResults(results, args) });
      return shop.run("publish", { artifacts: "target" });
    };
    expect(await upload({ ...allBuilt, facts: "error", total: "skipped" })).toMatchObject({
      status: "fail",
      error: { message: expect.stringContaining("model.shop.facts") },
    });
    expect((await upload(allBuilt)).published).toBe(true);
    shop.write({ "models/stg.sql": `select * from ${orders} where true` });
    await upload({ stg: "success" });
    expect(await selected(shop)).toEqual(["facts", "total"]);
    expect((await upload(allBuilt, { empty: true })).error?.message).toContain("--empty");
    shop.write({ "seeds/rates.csv": "rate\n2\n" });
    await upload(allBuilt, { which: "run" });
    expect(await selected(shop)).toEqual(["rates"]);
    expect(await shop.schemas("analytics")).toEqual([]);
    expect((await shop.run("publish", { artifacts: tempDir() })).status).toBe("error");
  });
});

test("a unit test gets the columns of a parent as it is staged", async () => {
  const files = (column: string) => ({
    "models/parent.sql": table(`select 1 as ${column}`),
    "models/total.sql": table(`select sum(${column}) as n from {{ ref('parent') }}`),
    "models/unit.yml": `unit_tests:
      - {name: sums, model: total, given: [{input: "ref('parent')", rows: [{${column}: 5}]}], expect: {rows: [{n: 5}]}}`,
  });
  const shop = await createShop(files("amount"));
  await shop.must("publish");
  shop.write(files("price"));
  expect((await shop.must("publish")).nodes.find(({ id }) => id.endsWith("sums"))?.status).toBe("pass");
});
