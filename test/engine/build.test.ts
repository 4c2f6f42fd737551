import { describe, expect, test } from "vitest";
import { createShop, incremental, kinds, lookback, orders, projectFile, statuses, table } from "../support/shop.ts";

const columns = (shop, name) =>
  shop.db.value(
    `select string_agg(attname || ' ' || format_type(atttypid, atttypmod), ', ' order by attnum)
     from pg_attribute where attrelid = 'dev.${name}'::regclass and attnum > 0 and not attisdropped`,
  );

test("builds views, tables, seeds and ephemeral models in order, and again over them", async () => {
  const shop = await createShop({
    "seeds/rates.csv": "status,rate\npaid,2\npending,0\n",
    "models/paid.sql": `{{ config(materialized='ephemeral') }} select * from ${orders} where status = 'paid'`,
    "models/rated.sql": table(
      "select order_id, amount * rate as points from {{ ref('paid') }} join {{ ref('rates') }} using (status)",
    ),
    "models/total.sql": "select sum(points) as points from {{ ref('rated') }} -- ends in a comment",
  });
  expect(statuses(await shop.must("build"))).toEqual({
    rates: "success",
    paid: "success",
    rated: "success",
    total: "success",
  });
  expect(await shop.db.value("select points from dev.total")).toBe("400.00");

  shop.write({ "seeds/rates.csv": "status,rate\npaid,2.5\n" });
  await shop.must("build");
  expect(await shop.db.value("select points from dev.total")).toBe(500);
  expect(await shop.relations("dev")).toEqual(["rated", "rates", "total"]);
});

test("a failing test skips what is below its model, and a warning does not", async () => {
  const tests = (severity) =>
    `models:\n  - name: first\n    columns:\n      - name: customer_id\n        data_tests:\n          - unique: {config: {severity: ${severity}}}\n`;
  const shop = await createShop({
    "models/first.sql": `select * from ${orders}`,
    "models/second.sql": "select * from {{ ref('first') }}",
    "models/apart.sql": "select 1 as one",
    "models/tests.yml": tests("error"),
  });
  const failed = await shop.run("build");
  expect(statuses(failed)).toEqual({
    first: "success",
    unique_first_customer_id: "fail",
    second: "skipped",
    apart: "success",
  });
  expect(failed.findings).toMatchObject([
    { kind: "test-failed", message: "The test found 1 failing row.", file: "models/tests.yml" },
  ]);

  shop.write({ "models/tests.yml": tests("warn") });
  expect(statuses(await shop.must("build"))).toMatchObject({ unique_first_customer_id: "warn", second: "success" });
});

test("a database error names the file and line, and its value reaches the log alone", async () => {
  const shop = await createShop({
    "models/typo.sql": `select order_id,\n  amuont\nfrom ${orders}`,
    "models/cast.sql": table(`select status::int from ${orders}`),
  });
  const report = await shop.run("build");
  expect(report.findings.find(({ node }) => node.endsWith("typo"))).toMatchObject({ file: "models/typo.sql", line: 2 });
  expect(JSON.stringify(report)).not.toContain("paid");
  expect(shop.log.join()).toContain('"paid"');
});

test("a seed with the same columns is reloaded into its table", async () => {
  const shop = await createShop({ "seeds/zones.csv": "id,label\n1,near\n" });
  await shop.must("build");
  await shop.db.run("create index by_hand on dev.zones (id)");
  shop.write({ "seeds/zones.csv": "id,label\n2,far\n" });
  await shop.must("build");
  expect(await shop.db.rows("select *, to_regclass('dev.by_hand') is not null as indexed from dev.zones")).toEqual([
    { id: 2, label: "far", indexed: true },
  ]);
});

test("hooks run in order, those outside a transaction too, and leave no setting behind", async () => {
  const note = (text) => `insert into raw.log (what) values ('${text}')`;
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}on-run-start: ["create table raw.log (id serial, what text)"]\non-run-end: ["${note("{{ results | length }} in {{ schemas[0] }}")}"]\n`,
    "models/a.sql": table(
      "select 1 as one",
      `pre_hook=["${note("pre")}", "set timezone = 'Asia/Tokyo'"], post_hook=[{'sql': 'vacuum {{ this }}', 'transaction': false}, "${note("post")}; commit"]`,
    ),
    "models/b.sql": table("select current_setting('timezone') as zone from {{ ref('a') }}"),
  });
  await shop.must("build", { threads: 1 });
  expect(await shop.db.value("select string_agg(what, ', ' order by id) from raw.log")).toBe("pre, post, 2 in dev");
  expect(await shop.db.value("select zone from dev.b")).not.toBe("Asia/Tokyo");
});

test("a view of the project that no longer fits is rebuilt with its grants, and anyone else's stops the build", async () => {
  const shop = await createShop({
    "models/base.sql": table("select 1 as a, 2 as b"),
    "models/over.sql": "select * from {{ ref('base') }}",
  });
  await shop.must("build");
  await shop.db.run("grant select on dev.over to public");
  shop.write({ "models/base.sql": table("select 1 as a") });
  await shop.must("build");
  expect(await shop.db.value("select has_table_privilege('public', 'dev.over', 'select')")).toBe(true);

  await shop.db.run("create view raw.theirs as select a from dev.base");
  shop.write({ "models/base.sql": table("select 1 as c") });
  expect((await shop.run("build")).findings[0].message).toContain("raw.theirs");
  expect(await shop.db.value("select a from raw.theirs")).toBe(1);
});

test("with a state, what is not selected is read from production, even if the target has it", async () => {
  const shop = await createShop({
    "models/base.sql": table("select '{{ target.name }}'::text as built_for"),
    "models/over.sql": table("select * from {{ ref('base') }}"),
  });
  await shop.must("publish");
  await shop.must("build");
  await shop.must("build", { select: ["over"], state: shop.state });
  expect(await shop.db.value("select built_for from dev.over")).toBe("prod");
});

test("--clone starts an incremental model from production's table, in place of a stale one", async () => {
  const shop = await createShop({ "models/facts.sql": incremental("unique_key='order_id'") });
  await shop.must("publish");
  await shop.db.run("delete from raw.orders where order_id = 1");
  await shop.must("build");
  await shop.db.run("insert into raw.orders values (5, 10, 'paid', 1, '2024-04-01')");
  await shop.must("build", { state: shop.state, clone: true });
  expect(await shop.db.rows("select count(*) from dev.facts union all select count(*) from analytics.facts")).toEqual([
    { count: 5 },
    { count: 4 },
  ]);
  expect((await shop.run("build", { clone: true })).status).toBe("error");
});

describe("incremental models", () => {
  const change = `update raw.orders set amount = 1, updated_at = '2024-03-11' where order_id = 3;
    update raw.orders set amount = 0 where order_id = 1;
    insert into raw.orders values (5, 10, 'paid', 7, '2024-03-12')`;

  test.each([
    ["", "7 293.00"],
    ["unique_key='order_id'", "5 208.00"],
    ["unique_key=['order_id', 'customer_id'], incremental_strategy='merge'", "5 208.00"],
    ["unique_key='order_id', incremental_strategy='append'", "7 293.00"],
    ["unique_key='order_id', incremental_strategy='merge', merge_exclude_columns=['AMOUNT']", "5 232.00"],
    ["unique_key='order_id', incremental_predicates=['DBT_INTERNAL_DEST.order_id > 3']", "6 233.00"],
  ])("config(%s)", async (config, expected) => {
    const shop = await createShop({ "models/facts.sql": incremental(config) });
    const summary = () => shop.db.value("select count(*) || ' ' || sum(amount) from dev.facts");
    await shop.must("build");
    await shop.db.run(change);
    await shop.must("build");
    expect(await summary()).toBe(expected);
    await shop.must("build", { fullRefresh: true });
    expect(await summary()).toBe("5 108.00");
  });

  test.each([
    [
      "append_new_columns",
      "id integer, kept integer, gone integer, code character varying(9), updated_at timestamp without time zone, added integer",
    ],
    [
      "sync_all_columns",
      "id integer, kept numeric, code character varying(9), updated_at timestamp without time zone, added integer",
    ],
    ["ignore", undefined],
    ["fail", undefined],
  ])("on_schema_change=%s", async (policy, expected) => {
    const facts = (list) =>
      incremental(
        `unique_key='id', on_schema_change='${policy}'`,
        `select order_id as id, ${list} from ${orders} ${lookback}`,
      );
    const shop = await createShop({
      "models/facts.sql": facts("1 as kept, 2 as gone, 'a'::varchar(3) as code, updated_at"),
    });
    await shop.must("build");
    const before = await columns(shop, "facts");
    await shop.db.run("create view raw.theirs as select id, code from dev.facts");
    shop.write({ "models/facts.sql": facts("1.5 as kept, 'a'::varchar(9) as code, updated_at, 3 as added") });

    expect(kinds(await shop.run("build"))).toEqual(expected ? [] : ["model.shop.facts build-error"]);
    expect(await columns(shop, "facts")).toBe(expected ?? before);
    expect(await shop.db.value("select count(*) from raw.theirs")).toBe(4);
  });
});

test("a profile's role and search_path hold for every node, even after a hook changed them", async () => {
  const seen = "select current_user::text as who, count(*) as orders from orders";
  const shop = await createShop({
    "models/first.sql": table(seen, "post_hook='reset role; set search_path = public'"),
    "models/second.sql": table(`-- {{ ref('first') }}\n${seen}`),
  });
  const owner = await shop.db.createRole("owner");
  await shop.db.run(
    `grant create on database ${shop.db.name} to ${owner.name}; grant pg_read_all_data to ${owner.name}`,
  );
  shop.write({
    "profiles.yml": shop
      .profile()
      .replaceAll('"threads"', `"role":"${owner.name}","search_path":"raw,public","threads"`),
  });
  for (const [command, schema] of [
    ["build", "dev"],
    ["publish", "analytics"],
  ]) {
    await shop.must(command, { threads: 1 });
    expect(await shop.db.rows(`select * from ${schema}.first union select * from ${schema}.second`)).toEqual([
      { who: owner.name, orders: 4 },
    ]);
  }
});
