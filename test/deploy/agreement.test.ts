import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createShop, incremental, lookback, orders, projectFile, table } from "../support/shop.ts";

const names = ({ nodes }) => nodes.map(({ id }) => id.split(".")[2]).sort();
const warnings = ({ notes }) => notes.filter(({ kind }) => kind === "warning").map(({ message }) => message);
const failingEnd = `${projectFile}on-run-end: ["select 1 / count(*) from raw.switch"]\n`;

test("source_status:fresher+ builds only what has new rows, or cannot be known not to", async () => {
  const rule = "config: {loaded_at_field: at, freshness: {warn_after: {count: 9999, period: day}}}";
  const reader = (name) => ({
    [`models/from_${name}.sql`]: table(`select count(*) from {{ source('raw', '${name}') }}`),
  });
  const shop = await createShop(
    {
      "models/sources.yml": `sources: [{name: raw, tables: [{name: a, ${rule}}, {name: b, ${rule}}, {name: unruled}, {name: broken, ${rule}}]}]`,
      "models/constant.sql": table("select 1 as one"),
      ...Object.assign({}, ...["a", "b", "unruled", "broken"].map(reader)),
    },
    {
      setup:
        "create schema raw; create table raw.a as select now() as at; create table raw.b as table raw.a; create table raw.unruled (); create table raw.broken ()",
    },
  );
  const nightly = async () => names(await shop.run("publish", { select: ["source_status:fresher+"] }));
  await shop.must("publish");
  expect(await nightly()).toEqual(["from_broken", "from_unruled"]);

  await shop.db.run("insert into raw.a values (now())");
  await shop.must("publish");
  expect(await nightly()).toEqual(["from_a", "from_broken", "from_unruled"]);
  expect(await nightly()).toEqual(["from_broken", "from_unruled"]);
});

describe("after a deploy that was promoted but not published", () => {
  async function stranded(base, change, options = {}) {
    const shop = await createShop({ "dbt_project.yml": failingEnd, ...base });
    await shop.db.run("create table raw.switch as select 1");
    await shop.must("publish");
    await shop.db.run("delete from raw.switch; delete from raw.orders where order_id = 1");
    shop.write(change);
    expect(await shop.run("publish", options)).toMatchObject({ status: "fail", published: false });
    await shop.db.run("insert into raw.switch values (1)");
    return shop;
  }

  test("a revert puts back what an on-run hook changed", async () => {
    const project = (answer) => ({
      "dbt_project.yml": `${failingEnd}on-run-start: ["create or replace view raw.answer as select ${answer} as n"]\n`,
    });
    const shop = await stranded(project(1), project(2));
    shop.write(project(1));
    await shop.must("publish");
    expect(await shop.db.value("select n from raw.answer")).toBe(1);
  });

  test("repeating a refresh keeps the history that the first one set aside", async () => {
    const shop = await stranded(
      { "models/facts.sql": incremental("unique_key='order_id'") },
      { "models/facts.sql": incremental("unique_key=['order_id', 'status']") },
      { fullRefresh: true },
    );
    expect(warnings(await shop.must("check", { fullRefresh: true }))).toEqual([
      expect.stringContaining("does not describe"),
    ]);
    await shop.must("refresh", { select: ["facts"] });
    const [kept] = await shop.schemas("slim\\_ci\\_shop%");
    expect(await shop.db.value(`select count(*) from ${kept}.analytics__facts`)).toBe(4);
  });
});

test("an earlier state that is put back hides no change", async () => {
  const shop = await createShop({ "models/answer.sql": table("select 1 as n") });
  await shop.must("publish");
  const earlier = readFileSync(join(shop.state, "manifest.json"));
  shop.write({ "models/answer.sql": table("select 2 as n") });
  await shop.must("publish");
  writeFileSync(join(shop.state, "manifest.json"), earlier);
  shop.write({ "models/answer.sql": table("select 1 as n") });
  await shop.must("publish");
  expect(await shop.db.value("select n from analytics.answer")).toBe(1);
  expect(names(await shop.must("publish"))).toEqual([]);
});

test("a deleted model's relation is reported until it is dropped on request", async () => {
  const shop = await createShop({
    "models/old.sql": table("select 1 as one"),
    "models/over_old.sql": "select * from {{ ref('old') }}",
    "models/reused.sql": table("select 1 as one"),
  });
  await shop.must("publish");
  shop.write({ "models/old.sql": null, "models/over_old.sql": null, "models/reused.sql": null });
  const left = async (options = {}) =>
    (await shop.must("publish", options)).leftBehind?.map(({ relation }) => relation).sort();
  expect(await left()).toEqual(["analytics.old", "analytics.over_old", "analytics.reused"]);
  await shop.db.run(
    "drop table analytics.reused; create table analytics.reused (); create view raw.theirs as table analytics.over_old",
  );
  expect(await left()).toEqual(["analytics.old", "analytics.over_old"]);
  expect(await left()).toBeUndefined();
  await shop.db.run("drop view raw.theirs");
  expect(await left({ dropDeleted: true })).toEqual([]);
  expect(await shop.relations("analytics")).toEqual(["reused"]);
});

test("--drop-deleted drops what nothing reads, and names the rest with their readers", async () => {
  const tables = ["below", "keyed", "unread", "was_read"].map((name) => `models/${name}.sql`);
  const deleted = {
    ...Object.fromEntries(tables.map((file) => [file, table("select 1 as one")])),
    "models/read.sql": "select * from {{ ref('below') }}",
    "models/over_unread.sql": "select * from {{ ref('unread') }}",
  };
  const shop = await createShop({ ...deleted, "models/stays.sql": "select * from {{ ref('was_read') }}" });
  await shop.must("publish");
  await shop.db.run(`create view raw.report as table analytics.read;
    alter table analytics.keyed add primary key (one); create table raw.child (one int references analytics.keyed)`);
  shop.write({
    ...Object.fromEntries(Object.keys(deleted).map((file) => [file, null])),
    "models/stays.sql": "select 1 as one",
  });
  const { notes } = await shop.must("publish", { dropDeleted: true });
  expect(await shop.relations("analytics")).toEqual(["below", "keyed", "read", "stays"]);
  const said = notes.map(({ message }) => message).join("\n");
  expect(said).toMatch(/analytics.read was not dropped.* raw.report/);
  expect(said).toMatch(/analytics.below was not dropped.* analytics.read/);
  expect(said).toMatch(/analytics.keyed was not dropped.* raw.child/);
  expect(said.match(/Dropped /g)).toHaveLength(3);
  expect(
    shop
      .published()
      .slim_ci.left_behind.map(({ name }) => name)
      .sort(),
  ).toEqual(["below", "keyed", "read"]);
});

test("--drop-deleted keeps what is used through a part, as a part, or by a name in a model's code", async () => {
  const kept = ["counted", "named", "part", "published", "viewed"];
  const files = [...kept, "own_sequence"].map((name) => `models/${name}.sql`);
  const shop = await createShop(Object.fromEntries(files.map((file) => [file, table("select 1 as one")])));
  await shop.must("publish");
  await shop.db.run(`alter table analytics.counted add id serial; alter table analytics.own_sequence add id serial;
    create table raw.numbered (id int default nextval('analytics.counted_id_seq'));
    create table raw.whole (one int) partition by range (one); alter table raw.whole attach partition analytics.part default;
    create publication feed for table analytics.published`);
  shop.write({
    ...Object.fromEntries(files.map((file) => [file, null])),
    "models/copy.sql": table("select * from analytics.named"),
    "models/window.sql": "select * from analytics.viewed",
  });
  const { notes } = await shop.must("publish", { dropDeleted: true });
  expect(await shop.relations("analytics")).toEqual(["copy", ...kept, "window"]);
  expect(notes.flatMap(({ message }) => /still used by (.*)\.$/.exec(message)?.[1] ?? []).sort()).toEqual([
    "analytics.copy",
    "analytics.window",
    "default value for column id of table raw.numbered",
    "its parent table raw.whole",
    "publication feed",
  ]);
});

describe.each([false, true])("a check fails on what will stop the deploy (read-only role: %s)", (readOnlyCi) => {
  const facts = (columns) => ({ "models/facts.sql": table(`select order_id, ${columns} from ${orders}`) });

  test.each([
    [
      "create view raw.first as select order_id, amount from analytics.facts; create materialized view raw.second as select sum(amount) from raw.first",
      "raw.second",
    ],
    ["create policy small on analytics.facts using (amount < 50)", "analytics.facts"],
    ["create publication feed for table analytics.facts", "publication feed"],
    [
      "alter table analytics.facts add primary key (order_id); create table raw.notes (id int constraint noted references analytics.facts)",
      "noted",
    ],
  ])("%s", async (sql, name) => {
    const shop = await createShop(facts("amount"), { readOnlyCi });
    await shop.must("publish");
    await shop.db.run(sql);
    shop.write(facts("amount::text"));
    const blocked = { status: "fail", findings: [{ kind: "deploy-blocked", message: expect.stringContaining(name) }] };
    expect(await shop.run("check")).toMatchObject(blocked);
    expect((await shop.run("publish")).error.message).toContain(name);
  });

  test("and not of what will be carried", async () => {
    const kept = (extra) => ({
      "models/kept.sql": incremental("unique_key='order_id'", `select * from ${orders} ${lookback} ${extra}`),
    });
    const shop = await createShop({ ...facts("amount"), ...kept("") }, { readOnlyCi });
    await shop.must("publish");
    await shop.db.run(`create view raw.fits as select sum(amount) from analytics.facts; create policy small on analytics.facts using (amount < 50);
      create publication feed for table analytics.kept with (publish = 'insert')`);
    shop.write({ ...facts("amount::float8, status"), ...kept("-- edited") });
    expect(warnings(await shop.must("check"))).toEqual([]);
    await shop.must("publish");
  });
});
