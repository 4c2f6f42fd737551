// Staging takes time, and meanwhile others may write to production's tables.
import { describe, expect, test } from "vitest";
import { openSession, shutGate, until } from "../support/sessions.ts";
import { createShop, incremental, kinds, model, type Shop, table } from "../support/shop.ts";

const setup = "create schema raw; create table raw.new as select 1 as n; create table raw.archive (n int primary key)";
const ledger = `{% materialization ledger, default %}
  {% call statement('main') %}
    {% if load_cached_relation(this) %} insert into {{ this }} {% else %} create table {{ this }} as {% endif %} {{ sql }}
  {% endcall %}{{ return({'relations': [this]}) }}{% endmaterialization %}`;
const query = "select n from raw.new";
const rowsOf = (shop: Shop, relation: string) =>
  shop.db.value(`select string_agg(n::text, ' ' order by n) from ${relation}`);

/** Production's `facts` has the row 1, and the next run adds 2. */
async function deployed(facts: string, files = {}) {
  const shop = await createShop({ "macros/ledger.sql": ledger, "models/facts.sql": facts, ...files }, { setup });
  await shop.must("publish");
  await shop.db.run("update raw.new set n = 2");
  return shop;
}

/** Deploys, and does `meanwhile` once `name` is staged. */
async function publishAround(shop: Shop, meanwhile: () => Promise<unknown>, { name = "facts", ...options } = {}) {
  const gate = await shutGate(shop.db);
  shop.write({ "models/after.sql": table(`select count(*) from {{ ref('${name}') }} having ${gate.passes}`) });
  const running = shop.run("publish", { select: [`${name}+`], ...options });
  await gate.reached();
  await meanwhile();
  await gate.open();
  return running;
}

describe("a moved model, which goes on from a copy of its table,", () => {
  async function moving() {
    const shop = await deployed(incremental("", query));
    await shop.must("publish", { select: ["facts"] });
    await shop.db.run("update raw.new set n = 3");
    shop.write({ "models/facts.sql": incremental("alias='moved'", query) });
    return shop;
  }

  test.each([
    ["insert into analytics.facts values (7)", "1 2 3 7"],
    ["update analytics.facts set n = 7", "3 7 7"],
    ["begin; delete from analytics.facts; rollback", "1 2 3"],
  ])("takes along `%s`", async (write, rows) => {
    const shop = await moving();
    const report = await publishAround(shop, () => shop.db.run(write), { dropDeleted: true });
    expect([report.status, await rowsOf(shop, "analytics.moved")]).toEqual(["pass", rows]);
  });

  test("takes along a write that is committed only during the promotion", async () => {
    const shop = await moving();
    const writer = await openSession(shop.db.settings);
    const running = publishAround(shop, () => writer.query("begin; insert into analytics.facts values (7)"), {
      dropDeleted: true,
    });
    await until(() => shop.log.includes("Waiting for readers of the relations to replace"));
    await writer.query("commit");
    expect([kinds(await running), await rowsOf(shop, "analytics.moved")]).toEqual([[], "1 2 3 7"]);
  });

  test.each([
    ["n > 1", "fail", "facts", "1 2 4"],
    ["true", "pass", "moved", "1 2 3 4"],
  ])("under a forced policy `%s`", async (policy, status, name, kept) => {
    const shop = await moving();
    const owner = await shop.db.createRole();
    await shop.db.run(`grant create on database ${shop.db.name} to ${owner.name}; grant pg_read_all_data to ${owner.name};
      insert into analytics.facts values (4);
      alter table analytics.facts owner to ${owner.name}, enable row level security, force row level security;
      create policy part on analytics.facts using (${policy})`);
    for (const schema of ["analytics", ...(await shop.schemas("slim_ci%"))])
      await shop.db.run(`alter schema ${schema} owner to ${owner.name}`);
    shop.write({ "profiles.yml": shop.profile({ prod: owner.settings }) });
    const report = await shop.run("publish", { dropDeleted: true });
    expect([report.status, await rowsOf(shop, `analytics.${name}`)]).toEqual([status, kept]);
  });
});

describe.each([
  ["a table", table("select * from raw.users")],
  ["a delete+insert model", incremental("unique_key='id'", "select * from raw.users")],
  ["a merged model", incremental("unique_key='id', incremental_strategy='merge'", "select * from raw.users")],
])("%s does not get back", (_, facts) => {
  test.each([
    ["a row that is erased", "delete from {} where id = 2", "1"],
    ["a value that is overwritten", "update {} set n = 0 where id = 2", "0 1"],
  ])("%s while the deploy runs", async (_, erase, rows) => {
    const users = "create table raw.users as select id, id as n from generate_series(1, 2) id";
    const shop = await createShop({ "models/facts.sql": facts }, { setup: `${setup}; ${users}` });
    await shop.must("publish");
    const both = ["raw.users", "analytics.facts"].map((name) => erase.replace("{}", name)).join("; ");
    const report = await publishAround(shop, () => shop.db.run(both));
    expect([report.status, await rowsOf(shop, "analytics.facts")]).toEqual(["pass", rows]);
    expect(await shop.db.value("table analytics.after")).toBe(rows.split(" ").length);
  });
});

test("what is erased or indexed while the promotion waits for a reader stays so", async () => {
  const shop = await deployed(table(query), { "models/busy.sql": table("select 1 as n") });
  await shop.must("publish", { select: ["facts"] });
  const reader = await openSession(shop.db.settings);
  await reader.query("begin; table analytics.busy");
  const running = shop.run("publish", { select: ["facts", "busy"] });
  await until(() => shop.log.includes("Waiting for readers of the relations to replace"));
  await shop.db.run("delete from raw.new; delete from analytics.facts; create index by_hand on analytics.facts (n)");
  await reader.query("commit");
  expect([kinds(await running), await rowsOf(shop, "analytics.facts")]).toEqual([[], null]);
  expect(await shop.db.value("select to_regclass('analytics.by_hand') is not null")).toBe(true);
});

test("a materialized view does not get back a row that a refresh has erased", async () => {
  const shop = await deployed(model("materialized='materialized_view'", query));
  shop.write({ "models/facts.sql": model("materialized='materialized_view'", "select n, 0 as m from raw.new") });
  const erase = () => shop.db.run("delete from raw.new; refresh materialized view analytics.facts");
  expect([kinds(await publishAround(shop, erase)), await rowsOf(shop, "analytics.facts")]).toEqual([[], null]);
});

describe("an incremental table keeps what others write", () => {
  const write = (shop: Shop) => () => shop.db.run("insert into analytics.facts values (7)");

  test.each([
    ["a custom materialization", "materialized='ledger'"],
    ["a hook", `post_hook="update {{ this }} set n = n"`],
    ["a custom strategy", "incremental_strategy='own'"],
    ["a trigger", ""],
  ])("when %s acts on it", async (_, config) => {
    const own = `{% macro get_incremental_own_sql(args) %}insert into {{ args.target_relation }} table {{ args.temp_relation }}{% endmacro %}`;
    const shop = await deployed((config.includes("ledger") ? model : incremental)(config, query), {
      "macros/own.sql": own,
    });
    if (!config) {
      await shop.db.run(`create function raw.same() returns trigger language plpgsql as 'begin return new; end';
        create trigger same before insert on analytics.facts for each row execute function raw.same()`);
    }
    const report = await publishAround(shop, write(shop));
    expect([report.status, await rowsOf(shop, "analytics.facts")]).toEqual(["pass", "1 2 7"]);
  });

  const [insert, clear] = ["insert into raw.archive select n from {{ this }}", "delete from {{ this }}"];
  test.each([
    ["post_hook", `${insert}; ${clear}`, null, "1 2 7"],
    ["post_hook", `${insert} on conflict do nothing; ${clear}`, null, "1 2 7"],
    ["post_hook", `${insert}; truncate {{ this }}`, null, "1 2 7"],
    ["post_hook", `with gone as (${clear} returning n) insert into raw.archive table gone`, null, "1 2 7"],
    ["post_hook", `call raw.keep(); ${clear}`, null, "1 2 7"],
    ["post_hook", `select raw.kept(); ${clear}`, null, "1 2 7"],
    ["post_hook", `insert into raw.archive table raw.seen; ${clear}`, null, "1 2 7"],
    ["post_hook", `truncate raw.archive; ${insert}; ${clear}`, null, "1 2 7"],
    ["pre_hook", `${insert}; ${clear}`, "2", "1 7"],
    ["pre_hook", `call raw.keep(); ${clear}`, "2", "1 7"],
    ["pre_hook", `select raw.kept(); ${clear}`, "2", "1 7"],
    ["pre_hook", `insert into raw.archive table raw.seen; ${clear}`, "2", "1 7"],
    ["pre_hook", insert, "1 2 7", "1 7"],
    [
      "post_hook",
      `create table raw.once as select distinct * from {{ this }}; ${clear}; insert into {{ this }} table raw.once; drop table raw.once`,
      "1 2 7",
      null,
    ],
  ])("when the %s is `%s`", async (phase, hook, kept, archived) => {
    const shop = await deployed(incremental("", query));
    await shop.db.run(`create view raw.seen as table analytics.facts;
      create procedure raw.keep() language sql as 'insert into raw.archive table analytics.facts';
      create function raw.kept() returns void language sql as 'insert into raw.archive table analytics.facts'`);
    shop.write({ "models/facts.sql": incremental(`${phase}="${hook}"`, query) });
    await write(shop)();
    const report = await shop.run("publish");
    expect([report.findings, await rowsOf(shop, "analytics.facts"), await rowsOf(shop, "raw.archive")]).toEqual([
      [],
      kept,
      archived,
    ]);
  });
});
