import { expect, test } from "vitest";
import { openSession, shutGate, until, untilDisconnected } from "../support/sessions.ts";
import { createShop, incremental, model, orders, table } from "../support/shop.ts";
import { addOrder, createReleases, reading, release, whole } from "./releases.ts";

test("readers get one whole release from every statement, through 20 deploys", async () => {
  const shop = await createReleases();
  await shop.must("publish");
  await shop.db.run(`create schema bi;
    create view bi.board as select l.label, t.events from analytics.labels l, analytics.totals t`);
  const statements = [
    { text: `select r.* from (${reading}) r join bi.board b on b.label = r.prices and b.events = r.events` },
    { text: `select r.* from bi.board b join (${reading}) r on b.label = r.prices and b.events = r.events` },
    { text: reading, name: "prepared" },
  ];
  let deploying = true;
  const seen = new Set<string>();
  const readers = statements.map(async (statement) => {
    const session = await openSession(shop.db.settings);
    while (deploying) seen.add(await session.query(statement).then(({ rows }) => JSON.stringify(rows), String));
  });
  const releases = Array.from({ length: 21 }, (_, index) => JSON.stringify(whole(index + 1, index + 4)));
  try {
    for (let number = 2; number <= 21; number++) {
      await until(() => seen.has(releases[number - 2]));
      await addOrder(shop);
      shop.write(release(number));
      await shop.must("publish");
    }
    await until(() => seen.has(releases[20]));
  } finally {
    deploying = false;
    await Promise.all(readers);
  }
  expect([...seen]).toEqual(releases);
});

test("a slow reader makes the deploy wait, while other readers go on", async () => {
  const shop = await createReleases();
  await shop.must("publish");
  const slow = await openSession(shop.db.settings);
  await slow.query("begin; select * from analytics.totals");
  await addOrder(shop);
  shop.write(release(2));
  const deploy = shop.must("publish");
  await until(() => shop.log.some((line) => line.startsWith("Waiting for readers")));

  for (let count = 0; count < 5; count++) expect(await shop.db.rows(reading)).toEqual(whole(1, 4));
  expect((await slow.query(reading)).rows).toEqual(whole(1, 4));
  await slow.query("commit");
  await deploy;
  expect(await shop.db.rows(reading)).toEqual(whole(2, 5));
});

test("an incremental deploy writes only its new rows", async () => {
  const shop = await createReleases();
  await shop.must("publish");
  const stored = `select tableoid, pg_relation_filenode(tableoid), ctid, xmin, xmax, order_id from analytics.events order by order_id`;
  const before = await shop.db.rows(stored);
  await addOrder(shop);
  shop.write(release(2));
  await shop.must("publish");
  expect(await shop.db.rows(stored)).toEqual([...before, expect.objectContaining({ order_id: 5 })]);
});

test.each([
  ["alone", {}],
  ["below a view", { "models/shown.sql": "select * from {{ ref('facts') }}" }],
])("an incremental deploy finds the rows to replace by the key's index, however many (%s)", async (_, others) => {
  const shop = await createShop({
    ...others,
    "models/facts.sql": incremental(
      "unique_key='id', indexes=[{'columns': ['id']}]",
      "select id from generate_series({{ 280001 if is_incremental() else 1 }}, 300000) as id",
    ),
  });
  await shop.must("publish");
  // A session reports what it read by the time it ends.
  await untilDisconnected(shop.db);
  await shop.db.run("select pg_stat_reset()");
  await shop.must("publish", { select: ["facts+"] });
  await untilDisconnected(shop.db);
  expect(await shop.db.rows("select n_tup_del, seq_tup_read from pg_stat_user_tables where relname = 'facts'")).toEqual(
    [{ n_tup_del: 20_000, seq_tup_read: 0 }],
  );
});

test("what Postgres gives an older snapshot and a prepared statement", async () => {
  const shop = await createReleases();
  await shop.must("publish");
  const [snapshot, prepared] = [await openSession(shop.db.settings), await openSession(shop.db.settings)];
  const statement = { name: "all", text: "select * from analytics.prices" };
  await prepared.query(statement);
  await snapshot.query("begin isolation level repeatable read; select 1");
  await addOrder(shop);
  shop.write(release(2));
  await shop.must("publish");

  expect((await snapshot.query("select * from analytics.prices")).rows).toEqual([]);
  expect((await snapshot.query("select * from analytics.events")).rowCount).toBe(4);
  await snapshot.query("commit");
  expect((await prepared.query(statement)).rows).toEqual([{ release: 2 }]);

  shop.write({ "models/prices.sql": table("select 3 as release, 1 as added") });
  await shop.must("publish");
  await expect(prepared.query(statement)).rejects.toThrow("cached plan must not change result type");
});

test("a reader under row security sees no more after a deploy, a column change or a refresh", async () => {
  const files = (columns: string) => ({
    "models/sales.sql": table(`select ${columns} from ${orders}`),
    "models/history.sql": incremental(
      "unique_key='order_id', on_schema_change='sync_all_columns'",
      `select ${columns} from ${orders}`,
    ),
    "models/invoked.sql": model("materialized='view'", "select * from {{ ref('sales') }}"),
    "models/owned.sql": model("materialized='view'", "select * from {{ ref('history') }}"),
  });
  const shop = await createShop(files("order_id, customer_id"));
  await shop.must("publish");
  const [reader, analyst] = [await shop.db.createRole("reader"), await shop.db.createRole("analyst")];
  const both = `${reader.name}, ${analyst.name}`;
  await shop.db.run(`create schema bi authorization ${analyst.name};
    grant usage on schema analytics, bi to ${both};
    grant select on all tables in schema analytics to ${both};
    alter view analytics.invoked set (security_invoker = true);
    alter view analytics.owned owner to ${analyst.name}`);
  for (const name of ["sales", "history"]) {
    await shop.db.run(`alter table analytics.${name} enable row level security;
      create policy own on analytics.${name} to ${both} using (customer_id = 10)`);
    await analyst.run(`create view bi.${name} as select customer_id from analytics.${name};
      create materialized view bi.${name}_copy as select customer_id from analytics.${name};
      create materialized view bi.${name}_copy_of_view as select customer_id from bi.${name};
      grant select on all tables in schema bi to ${reader.name}`);
  }
  await analyst.run(`create materialized view bi.invoked as select customer_id from analytics.invoked;
    grant select on bi.invoked to ${reader.name}`);

  const visible = async () => {
    const readable = await reader.rows(`select c.oid::regclass::text as name from pg_class c
      where relkind in ('r', 'v', 'm') and relnamespace::regnamespace::text !~ '^(pg_|information_schema)'
        and has_table_privilege(c.oid, 'select') order by 1`);
    const each = readable.map(({ name }) => `select '${name}' as name, customer_id from ${name}`);
    return reader.rows(
      `select name, array_agg(customer_id) as customers from (${each.join(" union all ")}) seen group by 1 order by 1`,
    );
  };
  const before = await visible();
  expect(before.map(({ customers }) => customers)).toEqual(Array(11).fill("{10,10}"));

  for (const columns of ["order_id,  customer_id", "order_id, customer_id, status", "order_id, status, customer_id"]) {
    shop.write(files(columns));
    await shop.must("publish");
    expect(await visible(), columns).toEqual(before);
  }
  await shop.must("refresh", { select: ["history", "sales"] });
  expect(await visible()).toEqual(before);
});

test("a role that may read every schema finds no staged copy of the rows that a policy hides", async () => {
  const files = (comment: string) => ({
    "models/sales.sql": table(`select * from ${orders} -- ${comment}`),
    "models/invoked.sql": `select * from ${orders} -- ${comment}`,
  });
  const shop = await createShop(files("old"));
  await shop.must("publish");
  const reader = await shop.db.createRole("reader");
  await shop.db.run(`grant pg_read_all_data to ${reader.name};
    alter table analytics.sales enable row level security;
    alter table raw.orders enable row level security;
    alter view analytics.invoked set (security_invoker = true)`);
  const gate = await shutGate(shop.db);
  const slow = table(`select 1 as id from {{ ref('sales') }}, {{ ref('invoked') }} where ${gate.passes}`);
  shop.write({ ...files("new"), "models/slow.sql": slow });
  const deploy = shop.must("publish");
  await gate.reached();

  const copies = await reader.rows("select oid::regclass from pg_class where relname in ('sales', 'invoked')");
  const rows = await reader.rows(copies.map(({ oid }) => `select order_id from ${oid}`).join(" union all "));
  await gate.open();
  await deploy;
  expect(rows).toEqual([]);
});

test("default privileges do not open the staging schema to a role that production keeps out", async () => {
  const shop = await createReleases();
  await shop.must("publish");
  const outsider = await shop.db.createRole("outsider");
  await shop.db.run(`alter default privileges grant usage on schemas to ${outsider.name};
    alter default privileges grant select on tables to ${outsider.name}`);
  const gate = await shutGate(shop.db);
  shop.write({ ...release(2), "models/slow.sql": table(`select * from {{ ref('prices') }} where ${gate.passes}`) });
  const deploy = shop.must("publish");
  await gate.reached();

  const [staging] = await shop.schemas("slim_ci_next%");
  await expect(outsider.rows(`select * from ${staging}.prices`)).rejects.toThrow("permission denied for schema");
  await gate.open();
  await deploy;
});
