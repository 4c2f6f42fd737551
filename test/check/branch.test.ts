import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { branchSchema } from "../../src/warehouse/branch-layout.ts";
import { createShop, incremental, kinds, orders, projectFile, statuses, table } from "../support/shop.ts";

const project = {
  "models/stg.sql": `select * from ${orders}`,
  "models/facts.sql": table("select * from {{ ref('stg') }}"),
  "models/summary.sql": "select count(*) as orders from {{ ref('facts') }}",
};

async function deployed(files = project, options = {}) {
  const shop = await createShop(files, options);
  await shop.must("publish");
  return shop;
}

test("branch schemas are distinct, plain and short, whatever the branch is called", () => {
  const schema = (branch: string) => branchSchema({ repository: "a/b", project: "shop", branch });
  expect(schema("fix/tax")).toMatch(/^ci_fix_tax_[0-9a-f]{6}$/);
  expect(schema("fix/tax")).not.toBe(schema("Fix-Tax"));
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 200 }), (branch) => {
      expect(schema(branch)).toMatch(/^ci_[a-z0-9_]{1,40}$/);
    }),
    { seed: 1 },
  );
});

test("builds only what changed, keeps tables for reviewers, and leaves no view on production", async () => {
  const shop = await deployed();
  shop.write({
    "models/stg.sql": `select * from ${orders} where status = 'paid'`,
    "models/apart.sql": "select 1 as one",
  });
  const report = await shop.must("check");
  expect(report.nodes.map(({ id, reason }) => `${id}: ${reason}`).sort()).toEqual([
    "model.shop.apart: new",
    "model.shop.facts: downstream of stg",
    "model.shop.stg: SQL changed",
    "model.shop.summary: downstream of stg",
  ]);
  expect(await shop.relations(report.schema)).toEqual(["apart", "facts", "summary"]);
  expect(
    await shop.db.rows(`select orders from ${report.schema}.summary union all select orders from analytics.summary`),
  ).toEqual([{ orders: 3 }, { orders: 4 }]);
});

test("never reads what an earlier check left", async () => {
  const shop = await deployed();
  shop.write({ "models/facts.sql": table("select * from {{ ref('stg') }} where false") });
  const { schema } = await shop.must("check");
  shop.write({ ...project, "models/summary.sql": table("select count(*) as orders from {{ ref('facts') }}") });
  await shop.must("check");
  expect(await shop.relations(schema)).toEqual(["summary"]);
  expect(await shop.db.value(`select orders from ${schema}.summary`)).toBe(4);

  shop.write(project);
  expect((await shop.must("check")).nodes).toEqual([]);
  expect(await shop.schemas("ci\\_%")).toEqual([]);
});

test("every custom schema gets its own place under the branch's, within 63 bytes", async () => {
  const long = "x".repeat(60);
  const inSchema = (schema) => table(`select '${schema}'::text as home`, `schema='${schema}', alias='same'`);
  const homes = ["finance", "analytics_finance", `${long}a`, `${long}b`];
  const shop = await createShop({
    "macros/names.sql": "{% macro generate_schema_name(custom, node) %}{{ custom or target.schema }}{% endmacro %}",
    ...Object.fromEntries(homes.map((schema, at) => [`models/m${at}.sql`, inSchema(schema)])),
  });
  const { schema } = await shop.must("check", { noReuse: true });
  expect(await shop.schemas(`${schema}\\_%`)).toHaveLength(4);
  expect(await shop.schemas("%finance")).toEqual([`${schema}_finance`]);
});

test("a schema that is not ours is neither emptied nor dropped", async () => {
  const shop = await createShop(project);
  const { schema } = await shop.must("check");
  await shop.db.run(`comment on schema ${schema} is 'mine now'`);
  expect(await shop.run("check")).toMatchObject({
    status: "error",
    error: { message: expect.stringContaining(schema) },
  });
  expect((await shop.must("cleanup")).dropped).toEqual([`${schema}__base`]);
  expect(await shop.relations(schema)).toContain("facts");
});

test("somebody's view over a branch table is not dropped with it", async () => {
  const shop = await createShop(project);
  const { schema } = await shop.must("check");
  await shop.db.run(`create view raw.review as select * from ${schema}.facts`);
  expect((await shop.run("check")).error.message).toContain("raw.review");
  expect((await shop.must("cleanup")).dropped).toEqual([]);
  expect(await shop.db.value("select count(*) from raw.review")).toBe(4);
});

test("cleanup drops one branch, or what is old enough", async () => {
  const shop = await createShop(project);
  const [one, other] = [await shop.must("check", { branch: "one" }), await shop.must("check", { branch: "other" })];
  expect((await shop.must("cleanup", { branch: "one" })).dropped).toEqual([one.schema, `${one.schema}__base`]);
  expect((await shop.must("cleanup", { branch: undefined, olderThan: 3600 })).dropped).toEqual([]);
  expect((await shop.must("cleanup", { branch: undefined, olderThan: 0 })).dropped).toEqual([
    other.schema,
    `${other.schema}__base`,
  ]);
  expect(await shop.schemas("ci\\_%")).toEqual([]);
});

test("a check in another database than production's is refused", async () => {
  const shop = await deployed();
  shop.write({ "profiles.yml": shop.profile({ ci: { ...shop.db.settings, database: "postgres" } }) });
  expect(await shop.run("check")).toMatchObject({
    status: "error",
    error: { message: expect.stringContaining("across databases") },
  });
});

test("a seed that is read through source() is read from the branch", async () => {
  const shop = await deployed({
    "seeds/zones.csv": "id\n1\n",
    "models/sources.yml": `sources:\n  - name: seeded\n    schema: "{{ target.schema }}"\n    tables: [{name: zones}]\n`,
    "models/zone_count.sql": table("select count(*) as zones from {{ source('seeded', 'zones') }}"),
  });
  shop.write({ "seeds/zones.csv": "id\n1\n2\n" });
  const { schema } = await shop.must("check");
  expect(await shop.db.value(`select zones from ${schema}.zone_count`)).toBe(2);
});

test("a model that is incremental only in production is still run twice", async () => {
  const shop = await createShop({
    "models/facts.sql": `{{ config(materialized='incremental' if target.name == 'prod' else 'table') }} select * from ${orders}`,
  });
  expect(kinds(await shop.run("check"))).toContain("model.shop.facts duplicates");
});

test("the duplicates finding gives the counts, the cause and the fix", async () => {
  const shop = await createShop({ "models/facts.sql": incremental("") });
  const { findings, schema } = await shop.run("check");
  expect(findings[0].message).toMatch(/from 4 to 6 rows\. With no unique_key/);
  expect(findings[0].hint).toContain("Set unique_key");
  expect(await shop.db.value(`select count(*) from ${schema}.facts`)).toBe(4);
});

describe.each([false, true])("the write guard (read-only role: %s)", (readOnlyCi) => {
  const fingerprint = `select (select sum(amount) from analytics.facts) || (select coalesce(relacl::text, '') from pg_class where relname = 'facts' and relnamespace = 'analytics'::regnamespace)
    || (select count(*) from raw.audit) || (select count(*) from pg_default_acl) || (select count(*) from pg_proc) || (select last_value from raw.counter)`;
  const setup = (shop) => shop.db.run("create table raw.audit (what text); create sequence raw.counter");
  const hooked = (hook: string) => table("select 1 as one", `post_hook=${JSON.stringify(hook)}`);

  test("a new hook or macro that writes outside fails the check and changes nothing", async () => {
    const shop = await deployed(project, { readOnlyCi });
    await setup(shop);
    const before = await shop.db.value(fingerprint);
    const models = [
      hooked("commit; delete from analytics.facts; commit"),
      hooked("drop table analytics.facts cascade"),
      hooked(
        "grant select on analytics.facts to public; revoke all on schema raw from public; insert into raw.audit values ('x')",
      ),
      hooked("alter default privileges grant select on tables to public"),
      hooked("create function raw.f() returns int language sql as 'select 1'"),
      hooked("select setval('raw.counter', 99)"),
      "{% if execute %}{% do run_query('update analytics.facts set amount = 0') %}{% endif %} select 1 as one",
    ];
    shop.write(Object.fromEntries(models.map((sql, at) => [`models/m${at}.sql`, sql])));
    expect(kinds(await shop.run("check", { threads: 1 }))).toEqual(
      models.map((_, at) => `model.shop.m${at} writes-outside-ci`),
    );
    expect(await shop.db.value(fingerprint)).toBe(before);
  });

  test("a hook that production already runs is reported as not run, until its macro changes", async () => {
    const macro = (what) => `{% macro audit() %}insert into raw.audit values ('${what}'){% endmacro %}`;
    const shop = await createShop(
      {
        ...project,
        "macros/audit.sql": macro("built"),
        "dbt_project.yml": `${projectFile}on-run-end: ["{{ audit() }}"]\nmodels:\n  +post-hook: ["{{ audit() }}", "grant select on {{ this }} to public"]\n`,
      },
      { readOnlyCi },
    );
    await setup(shop);
    await shop.must("publish");
    const before = await shop.db.value(fingerprint);

    shop.write({ "models/fresh.sql": table("select 1 as one") });
    const { notes, schema } = await shop.must("check");
    expect(notes.filter(({ kind }) => kind === "not-checked").map(({ message }) => message.split(":")[0])).toEqual([
      "The post-hook 1 was not run",
      "The on-run-end hook was not run",
    ]);
    expect(await shop.db.value(`select has_table_privilege('public', '${schema}.fresh', 'select')`)).toBe(false);

    shop.write({ "macros/audit.sql": macro("changed") });
    expect(kinds(await shop.run("check"))).toContain("model.shop.fresh writes-outside-ci");
    expect(await shop.db.value(fingerprint)).toBe(before);
  });

  test("a hook outside a transaction is not run", async () => {
    const shop = await deployed(project, { readOnlyCi });
    shop.write({
      "models/m.sql": table(
        "select 1 as one",
        "post_hook=[{'sql': 'delete from analytics.facts', 'transaction': false}, 'commit; vacuum {{ this }}']",
      ),
    });
    const report = await shop.must("check");
    expect(statuses(report)).toEqual({ m: "success" });
    expect(report.notes.filter(({ kind }) => kind === "not-checked")).toHaveLength(2);
    expect(await shop.db.value("select count(*) from analytics.facts")).toBe(4);
  });
});
