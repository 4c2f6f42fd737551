// Projects that depend on a node being one transaction, under real names, with one clock.
import { describe, expect, test } from "vitest";
import { shutGate } from "../support/sessions.ts";
import { createShop, incremental, kinds, model, projectFile, type Shop, table } from "../support/shop.ts";

const setup = "create schema raw; create table raw.ev as select generate_series(1, 3) as id";
const all = { select: ["package:shop"] };
const newer = "{% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}";
const ids = (shop: Shop, from: string) => shop.db.value(`select string_agg(id::text, ' ' order by id) from ${from}`);

async function deployed(files: Record<string, string>, more = "") {
  const shop = await createShop(files, { setup: `${setup}; ${more}` });
  await shop.must("publish");
  return shop;
}

test("a hook that refs an incremental parent finds its rows", async () => {
  const events = "{{ ref('events') }}";
  const shop = await deployed({
    "models/events.sql": incremental("unique_key='id'", "table raw.ev"),
    "models/pruned.sql": incremental(
      `post_hook="delete from {{ this }} where id not in (table ${events})"`,
      `select id from ${events} ${newer}`,
    ),
    "models/reloaded.sql": incremental(
      `pre_hook="{% if is_incremental() %} delete from {{ this }} where id in (table ${events}) {% endif %}"`,
      `select id from ${events}`,
    ),
  });
  await shop.db.run("insert into raw.ev values (4)");
  await shop.must("publish", all);
  expect([await ids(shop, "analytics.pruned"), await ids(shop, "analytics.reloaded")]).toEqual(["1 2 3 4", "1 2 3 4"]);
});

const window = (time: string) => `${time} > now() - interval '10 minutes'`;
test.each([
  ["a pre-hook", `pre_hook="{% if is_incremental() %} delete from {{ this }} where ${window("ts")} {% endif %}"`],
  ["a predicate", `unique_key='id', incremental_predicates=["${window("dbt_internal_dest.ts")}"]`],
])("a rolling window that %s clears, and its model reloads, has each row once", async (_, config) => {
  const shop = await deployed(
    {
      "models/events.sql": incremental(
        config,
        `select * from raw.ticks {% if is_incremental() %} where ${window("ts")} {% endif %}`,
      ),
    },
    "create table raw.ticks as select id, now() - interval '10 minutes' + id * interval '2 ms' as ts from generate_series(1, 30000) id",
  );
  await shop.must("publish", all);
  expect(await shop.db.rows("select count(*), count(distinct id) as ids from analytics.events")).toEqual([
    { count: 30000, ids: 30000 },
  ]);
});

test.each([
  ["a post-hook", `post_hook="update {{ this }} set key = gen_random_uuid() where key is null"`, ""],
  [
    "a trigger",
    "",
    `create function raw.draw() returns trigger language plpgsql as 'begin new.key = gen_random_uuid(); return new; end';
     create trigger draw before insert on analytics.users for each row execute function raw.draw()`,
  ],
])("keys that %s draws are the same in the table and below it", async (_, config, later) => {
  const shop = await deployed({
    "models/users.sql": incremental(config, `select id, null::uuid as key from raw.ev ${newer}`),
    "models/below.sql": table("select * from {{ ref('users') }}"),
  });
  await shop.db.run(`insert into raw.ev values (4), (5); ${later}`);
  await shop.must("publish", all);
  expect(await ids(shop, "analytics.below join analytics.users using (id, key) where id > 3")).toBe("4 5");
});

test.each([
  `['insert into raw.rejected select id from {{ this }} where id = 1', 'delete from {{ this }} where id in (table raw.rejected)']`,
  "'call raw.scrub()'",
  "after_commit('delete from {{ this }} where id = 1')",
])("rows that the post-hook %s removes are not in the models below", async (hook) => {
  const shop = await deployed(
    {
      "models/events.sql": table("table raw.ev", `post_hook=${hook}`),
      "models/below.sql": table("table {{ ref('events') }}"),
    },
    `create table raw.rejected (id int);
     create procedure raw.scrub() language plpgsql as 'begin delete from analytics.events where id = 1; end'`,
  );
  expect(await ids(shop, "analytics.below")).toBe("2 3");
});

test("a model that drains a queue deletes no row that it did not load", async () => {
  const shop = await deployed({
    "models/events.sql": incremental(
      `pre_hook="lock table raw.ev in exclusive mode", post_hook="delete from raw.ev"`,
      "table raw.ev",
    ),
  });
  const open = await shutGate(shop.db);
  await open.open();
  shop.write({ "models/below.sql": table(`select count(*) from {{ ref('events') }} having ${open.passes}`) });
  await shop.must("publish");
  const gate = await shutGate(shop.db);
  await shop.db.run("insert into raw.ev values (4)");
  const running = shop.must("publish", all);
  await gate.reached();
  await shop.db.run("insert into raw.ev values (5)");
  await gate.open();
  await running;
  expect([await ids(shop, "analytics.events"), await ids(shop, "raw.ev")]).toEqual(["1 2 3 4", "5"]);
});

test("a pre-hook empties a partition before its model reloads it", async () => {
  const shop = await deployed({
    "models/events.sql": incremental(
      `pre_hook="{% if is_incremental() %} truncate {{ this.schema }}.events_new {% endif %}"`,
      "table raw.ev {% if is_incremental() %} except select 1 {% endif %}",
    ),
  });
  await shop.db.run(`drop table analytics.events; create table analytics.events (id int) partition by list (id);
    create table analytics.events_old partition of analytics.events for values in (1);
    create table analytics.events_new partition of analytics.events default;
    insert into analytics.events table raw.ev; insert into raw.ev values (4)`);
  await shop.must("publish", all);
  expect(await ids(shop, "analytics.events")).toBe("1 2 3 4");
});

test.each([
  [
    "a pre-hook moves",
    `pre_hook="update raw.mark set lo = hi, hi = (select max(id) from raw.ev)"`,
    "raw.ev, raw.mark where id > lo and id <= hi",
  ],
  [
    "a post-hook logs",
    `post_hook="insert into raw.mark select 0, max(id) from {{ this }}"`,
    "raw.ev where id > (select max(hi) from raw.mark)",
  ],
])("a watermark that %s goes live with its model's rows", async (_, config, from) => {
  const shop = await deployed(
    {
      "models/events.sql": incremental(config, `select id from ${from}`),
      "tests/quiet.sql": "select from {{ ref('events') }}, raw.alarm",
    },
    "create table raw.mark as select 0 as lo, 0 as hi; create table raw.alarm ()",
  );
  await shop.db.run("insert into raw.ev values (4); insert into raw.alarm default values");
  expect(kinds(await shop.run("publish", all))).toEqual(["test.shop.quiet test-failed"]);
  await shop.db.run("insert into raw.ev values (5); delete from raw.alarm");
  await shop.must("publish", all);
  expect(await ids(shop, "analytics.events")).toBe("1 2 3 4 5");
});

const readers = {
  "a string": `select id from raw.run($$ table {{ ref('events') }} $$) id`,
  "a function": "-- {{ ref('events') }}\nselect id from raw.events() id",
  "somebody's view": "-- {{ ref('events') }}\ntable raw.seen",
  "a view over a function": "-- {{ ref('events') }}\ntable raw.seen_by_function",
};
test.each(["table", "incremental"].flatMap((kind) => Object.keys(readers).map((way) => [kind, way])))(
  "a model and a test that read a parent %s through %s find its new rows",
  async (kind, way) => {
    const shop = await deployed({
      "models/events.sql": model(`materialized='${kind}'`, `select id from raw.ev ${newer}`),
    });
    await shop.db.run(`insert into raw.ev values (4); create view raw.seen as table analytics.events;
      create function raw.run(text) returns setof int language plpgsql as 'begin return query execute $1; end';
      create function raw.events() returns setof int language sql stable as 'table analytics.events';
      create view raw.seen_by_function as select id from raw.events() id`);
    shop.write({
      "models/below.sql": table(readers[way]),
      "tests/has_new.sql": `select where 4 not in (\n${readers[way]}\n)`,
    });
    await shop.must("publish", all);
    expect(await ids(shop, "analytics.below")).toBe("1 2 3 4");
  },
);

test("a model reads the table that its parent's post-hook makes, in a check and in the deploy", async () => {
  const shop = await deployed({ "models/events.sql": table("table raw.ev") });
  shop.write({
    "models/events.sql": table(
      "table raw.ev",
      `post_hook="create table if not exists {{ target.schema }}.copied as table {{ this }}"`,
    ),
    "models/below.sql": table("-- {{ ref('events') }}\ntable {{ target.schema }}.copied"),
  });
  for (const command of ["check", "publish"] as const) await shop.must(command);
  expect(await ids(shop, "analytics.below")).toBe("1 2 3");
});

test("templates see production's names", async () => {
  const shop = await deployed({
    "models/events.sql": table(
      "select '{{ this.schema | length }}' as id",
      `post_hook="update {{ this }} set id = id || '{{ this.schema | upper }}'"`,
    ),
    "models/below.sql": table("select id || '{{ ref('events').schema | reverse }}' as id from {{ ref('events') }}"),
  });
  expect(await ids(shop, "analytics.below")).toBe("9ANALYTICSscitylana");
});

test.each([
  ["on it", "select from {{ ref('plans') }} where plan is null and dbt_valid_to is null"],
  ["on its parent and another model", "select from {{ ref('current') }}, {{ ref('other') }} where plan is null"],
])("a snapshot keeps the night's version when a test %s fails", async (_, failing) => {
  const shop = await deployed(
    {
      "models/current.sql": table("table raw.plans"),
      "models/other.sql": table("select 1 as one"),
      "snapshots/plans.sql": `{% snapshot plans %}{{ config(unique_key='id', strategy='check', check_cols='all') }} table {{ ref('current') }}{% endsnapshot %}`,
      "tests/known.sql": failing,
    },
    "create table raw.plans as select 1 as id, 'free' as plan union all select 2, 'free'",
  );
  await shop.db.run("update raw.plans set plan = case id when 1 then 'trial' end");
  expect((await shop.run("publish", all)).status).toBe("fail");
  await shop.db.run("update raw.plans set plan = 'paid'");
  await shop.must("publish", all);
  expect(
    await shop.db.value("select string_agg(plan, ' ' order by dbt_valid_from) from analytics.plans where id = 1"),
  ).toBe("free trial paid");
});

describe("rows that are taken off a queue", () => {
  const failing = { "tests/quiet.sql": "select from {{ ref('events') }}, raw.alarm" };
  const drained = {
    "models/batch.sql": table("table raw.ev", `post_hook="delete from raw.ev where id in (table {{ this }})"`),
    "models/events.sql": incremental("", "table {{ ref('batch') }}"),
  };
  const purged = {
    "dbt_project.yml": `${projectFile}on-run-end: ["delete from raw.ev where id in (select id from raw.loaded)"]`,
    "models/events.sql": incremental(`post_hook="insert into raw.loaded table {{ this }}"`, "table raw.ev"),
  };

  test.each([
    ["by a parent's hook", drained],
    ["by on-run-end, from a list that a hook keeps", purged],
  ])("%s are loaded although a test fails", async (_, files) => {
    const shop = await deployed(
      { ...files, ...failing },
      "create table raw.alarm (); create table raw.loaded (id int)",
    );
    await shop.db.run("insert into raw.ev values (4); insert into raw.alarm default values");
    expect(kinds(await shop.run("publish", all))).toEqual(["test.shop.quiet test-failed"]);
    await shop.db.run("insert into raw.ev values (5); delete from raw.alarm");
    await shop.must("publish", all);
    expect(await ids(shop, "analytics.events")).toBe("1 2 3 4 5");
  });

  test("stay on it while a change to their reader is held back", async () => {
    const shop = await deployed(drained);
    await shop.db.run("insert into raw.ev values (4)");
    shop.write({
      "models/events.sql": incremental("", "select id from {{ ref('batch') }}"),
      "models/broken.sql": table("select 1 / 0"),
    });
    expect(kinds(await shop.run("publish", all))).toEqual(["model.shop.broken build-error"]);
    shop.write({ "models/broken.sql": null });
    await shop.must("publish", all);
    expect(await ids(shop, "analytics.events")).toBe("1 2 3 4");
  });
});

test.each([
  ["groups by its primary key", "select id, n from {{ ref('events') }} group by id"],
  ["reads its ctid", "select id from {{ ref('events') }} where ctid is not null"],
  ["samples it", "select id from {{ ref('events') }} tablesample system (100)"],
  [
    "also reads it through a function with a standard body",
    "select id from {{ ref('events') }} where id <= raw.latest()",
  ],
])("a model below an incremental one %s", async (_, sql) => {
  const shop = await deployed({ "models/events.sql": incremental("", `select id, 1 as n from raw.ev ${newer}`) });
  await shop.db.run(`alter table analytics.events add primary key (id); insert into raw.ev values (4);
    create function raw.latest() returns int stable return (select max(id) from analytics.events)`);
  shop.write({ "models/below.sql": table(sql) });
  await shop.must("publish", all);
  expect(await ids(shop, "analytics.below")).toBe("1 2 3 4");
});

test.each(["incremental", "snapshot"])("a renamed %s keeps a value that its source has overwritten", async (kind) => {
  const named = (name: string) =>
    kind === "snapshot"
      ? {
          "snapshots/s.sql": `{% snapshot ${name} %}{{ config(unique_key='id', strategy='check', check_cols='all') }} table raw.ev {% endsnapshot %}`,
        }
      : { "models/old.sql": null, [`models/${name}.sql`]: incremental("", `select * from raw.ev ${newer}`) };
  const shop = await deployed(named("old"), "alter table raw.ev add n int default 1");
  await shop.db.run("update raw.ev set n = 2");
  shop.write(named("renamed"));
  await shop.must("publish");
  expect(await ids(shop, "analytics.renamed where n = 1")).toBe("1 2 3");
});

test.each([
  ["somebody's function, called by the project's", "select raw.events()", "{{ function('loaded') }}()"],
  [
    "a function of the project's that has no ref",
    "select count(*) from analytics.events",
    "{{ function('loaded') }}()",
  ],
  ["a partition", "select 0", "(select count(*) from analytics.events_all)"],
])(
  "a model that reads an incremental parent both by ref and through %s finds the same rows",
  async (_, body, count) => {
    const shop = await deployed({ "models/events.sql": incremental("", `select id from raw.ev ${newer}`) });
    await shop.db.run(`drop table analytics.events; create table analytics.events (id int) partition by list (id);
    create table analytics.events_all partition of analytics.events default; insert into analytics.events table raw.ev;
    create function raw.events() returns bigint language sql stable as 'select count(*) from analytics.events';
    insert into raw.ev values (4)`);
    shop.write({
      "functions/loaded.sql": body,
      "functions/loaded.yml": "functions: [{name: loaded, config: {volatility: stable}, returns: {data_type: bigint}}]",
      "models/below.sql": table(`select count(*) as by_ref, ${count} as hidden from {{ ref('events') }}`),
    });
    await shop.must("publish", all);
    expect(await shop.db.rows("table analytics.below")).toEqual([{ by_ref: 4, hidden: 4 }]);
  },
);

test("a batch that breaks a deferred key fails its own model, and the night's snapshot is kept", async () => {
  const shop = await deployed({
    "snapshots/seen.sql": `{% snapshot seen %}{{ config(unique_key='id', strategy='check', check_cols='all') }} select * from raw.ev {% endsnapshot %}`,
    "models/events.sql": incremental("", `select id from {{ ref('seen') }} ${newer}`),
  });
  await shop.db.run(`create table raw.known (id int primary key); insert into raw.known table raw.ev;
    alter table analytics.events add foreign key (id) references raw.known deferrable initially deferred;
    insert into raw.ev values (4)`);
  expect(kinds(await shop.run("publish", all))).toEqual(["model.shop.events build-error"]);
  expect([await ids(shop, "analytics.seen"), await ids(shop, "analytics.events")]).toEqual(["1 2 3 4", "1 2 3"]);
});

test("a contract's key goes with its declaration, and what was made by hand on its columns stays", async () => {
  const contract = (key: string) => `models: [{name: events, config: {contract: {enforced: true}}, columns: [
    {name: id, data_type: int, constraints: [{type: ${key}}]}, {name: kind, data_type: int, constraints: [{type: not_null}]}]}]`;
  const shop = await deployed({
    "models/events.sql": table("select id, id as kind from raw.ev"),
    "models/events.yml": contract("primary_key"),
  });
  await shop.db.run("create index on analytics.events (kind); alter table analytics.events add unique (kind)");
  shop.write({ "models/events.yml": contract("not_null") });
  await shop.must("publish");
  expect(await shop.db.rows("select indexname from pg_indexes where schemaname = 'analytics' order by 1")).toEqual([
    { indexname: "events_kind_idx" },
    { indexname: "events_kind_key" },
  ]);
});
