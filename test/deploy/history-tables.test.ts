import { describe, expect, test } from "vitest";
import { openSession } from "../support/sessions.ts";
import { createShop, incremental, model, orders, type Shop, table } from "../support/shop.ts";

const addOrder = (shop: Shop) => shop.db.run("insert into raw.orders values (5, 10, 'paid', 5, '2024-03-11')");
const newOrders = "{% if is_incremental() %} where order_id > 4 {% endif %}";
const facts = (columns: string, config = "unique_key='order_id'") => ({
  "models/facts.sql": incremental(
    `on_schema_change='append_new_columns', ${config}`,
    `select order_id, customer_id${columns} from ${orders} ${newOrders}`,
  ),
});
const reader = { "models/copy.sql": table("select * from {{ ref('facts') }}") };
const indexes = async (shop: Shop, name: string) =>
  (await shop.db.rows(`select indexdef from pg_indexes where schemaname = 'analytics' and tablename = '${name}'`))
    .map(({ indexdef }) => String(indexdef).replace(/ INDEX .* USING btree/, ""))
    .sort();

describe.each([
  ["delete+insert", "unique_key='order_id'", {}],
  ["delete+insert, with a descendant", "unique_key='order_id'", reader],
  ["merge, with a descendant", "unique_key='order_id', incremental_strategy='merge'", reader],
  ["append, with a hook on its rows", `post_hook="update {{ this }} set customer_id = customer_id"`, reader],
])("a new column in an incremental model (%s)", (_, config, others) => {
  async function deployed(sql: string) {
    const shop = await createShop({ ...facts("", config), ...others });
    await shop.must("publish");
    await shop.db.run(sql);
    await addOrder(shop);
    shop.write(facts(", status", config));
    return shop;
  }

  test("keeps the table, its settings, and its rows for an older snapshot", async () => {
    const shop = await deployed(`create table raw.customers (id int primary key);
      insert into raw.customers values (10), (20), (30);
      alter table analytics.facts add primary key (order_id), add foreign key (customer_id) references raw.customers,
        replica identity full, set (fillfactor = 70), alter customer_id set statistics 500;
      create table raw.notes (order_id int references analytics.facts);
      insert into raw.notes values (1);
      create publication feed for table analytics.facts`);
    const settings = `select oid, relfilenode, relreplident, reloptions,
        array(select oid from pg_constraint where c.oid in (conrelid, confrelid) and convalidated order by 1) as constraints,
        array(select oid from pg_publication_rel where prrelid = c.oid) as publications,
        (select attstattarget from pg_attribute where attrelid = c.oid and attname = 'customer_id')
      from pg_class c where oid = 'analytics.facts'::regclass`;
    const before = await shop.db.rows(settings);
    const dump = await openSession(shop.db.settings);
    await dump.query("begin isolation level repeatable read; select 1");
    await shop.must("publish");

    expect(await shop.db.rows(settings)).toEqual(before);
    expect((await dump.query("table analytics.facts")).rowCount).toBe(4);
    expect(await shop.db.rows("select count(*), max(status) from analytics.facts")).toEqual([
      { count: 5, max: "paid" },
    ]);
  });

  test("goes on counting in identity and serial columns", async () => {
    const shop = await deployed("alter table analytics.facts add id int generated always as identity, add n serial");
    await shop.must("publish");
    await shop.db.run("insert into analytics.facts (order_id) values (6)");
    expect(
      await shop.db.rows("select count(distinct id) as ids, count(distinct n) as ns from analytics.facts"),
    ).toEqual([{ ids: 6, ns: 6 }]);
    if (others === reader)
      expect(await shop.db.rows("table analytics.copy order by order_id")).toEqual(
        await shop.db.rows("select * from analytics.facts where order_id < 6 order by order_id"),
      );
  });

  test("keeps a partitioned table's partitions", async () => {
    const shop = await deployed(`drop table analytics.facts;
      create table analytics.facts (order_id int, customer_id int) partition by range (order_id);
      create table analytics.early partition of analytics.facts for values from (1) to (4);
      create table analytics.late partition of analytics.facts default;
      insert into analytics.facts select order_id, customer_id from raw.orders where order_id < 5`);
    await shop.must("publish");
    expect(await shop.db.value("select count(*) from analytics.early")).toBe(3);
    expect(await shop.db.rows("select order_id, status from analytics.late order by 1")).toEqual([
      { order_id: 4, status: null },
      { order_id: 5, status: "paid" },
    ]);
  });
});

test("a snapshot that gains a column keeps its table", async () => {
  const snapshot = (columns: string) => ({
    "snapshots/history.sql": `{% snapshot history %}
      {{ config(target_schema='analytics', unique_key='order_id', strategy='timestamp', updated_at='updated_at') }}
      select order_id, updated_at${columns} from ${orders} {% endsnapshot %}`,
  });
  const shop = await createShop(snapshot(""));
  await shop.must("publish");
  const oid = await shop.db.value("select 'analytics.history'::regclass::oid");
  await addOrder(shop);
  shop.write(snapshot(", status"));
  await shop.must("publish");
  expect(await shop.db.rows("select tableoid, count(*), max(status) from analytics.history group by 1")).toEqual([
    { tableoid: oid, count: 5, max: "paid" },
  ]);
});

test("a replaced table keeps hand-made indexes and statistics objects, but for those on a lost column", async () => {
  const sales = (columns: string) => ({
    "models/sales.sql": table(`select ${columns} from ${orders}`, "indexes=[{'columns': ['order_id']}]"),
  });
  const shop = await createShop(sales("order_id, customer_id, status, amount"));
  await shop.must("publish");
  await shop.db.run(`create index by_status on analytics.sales (lower(status)) where customer_id > 0;
    create index by_amount on analytics.sales (amount);
    alter table analytics.sales add constraint one_each unique (order_id, customer_id);
    create statistics public.together on customer_id, status from analytics.sales`);
  for (const columns of ["order_id, customer_id, status", "status, order_id, customer_id"]) {
    shop.write(sales(columns));
    await shop.must("publish");
    expect(await indexes(shop, "sales")).toEqual([
      "CREATE (lower(status)) WHERE (customer_id > 0)",
      "CREATE (order_id)",
      "CREATE UNIQUE (order_id, customer_id)",
    ]);
    expect(
      await shop.db.rows(
        "select stxnamespace::regnamespace as schema, stxname, stxrelid::regclass from pg_statistic_ext",
      ),
    ).toEqual([{ schema: "public", stxname: "together", stxrelid: "analytics.sales" }]);
  }
});

test("an index added to an incremental model reaches production, once", async () => {
  const config = "unique_key='order_id', indexes=[{'columns': ['order_id'], 'unique': true}, {'columns': ['status']}]";
  const shop = await createShop({ ...facts(""), ...reader });
  await shop.must("publish");
  for (const columns of [", status", ",  status"]) {
    shop.write(facts(columns, config));
    await shop.must("publish");
    expect(await indexes(shop, "facts")).toEqual(["CREATE (status)", "CREATE UNIQUE (order_id)"]);
  }
});

test("an index added to a partitioned incremental model reaches each partition", async () => {
  const shop = await createShop(facts(""));
  await shop.must("publish");
  await shop.db.run(`drop table analytics.facts;
    create table analytics.facts (order_id int, customer_id int) partition by range (order_id);
    create table analytics.part partition of analytics.facts default`);
  for (const columns of ["", " "]) {
    shop.write(facts(columns, "unique_key='order_id', indexes=[{'columns': ['customer_id']}]"));
    await shop.must("publish");
    expect(await indexes(shop, "part")).toEqual(["CREATE (customer_id)"]);
  }
});

test("constraints added to an incremental model reach production, unless its rows break them", async () => {
  const contract = (key: string, customer: string) => ({
    "models/facts.yml": `version: 2\nmodels:\n  - name: facts\n    config: {contract: {enforced: true}}\n    columns:
      - {name: order_id, data_type: int, constraints: [${key}]}
      - {name: customer_id, data_type: int, constraints: [${customer}]}\n`,
  });
  const shop = await createShop({ ...facts(""), ...contract("", "") });
  await shop.must("publish");
  const insert = (values: string) => shop.db.run(`insert into analytics.facts values (${values})`);

  shop.write(contract("", "{type: unique}"));
  expect(await shop.run("publish")).toMatchObject({ status: "fail", published: false });

  shop.write(contract("{type: primary_key}", "{type: not_null}, {type: check, expression: customer_id > 0}"));
  await shop.must("publish");
  await expect(insert("1, 10")).rejects.toMatchObject({ code: "23505" });
  await expect(insert("9, null")).rejects.toMatchObject({ code: "23502" });
  await expect(insert("9, -1")).rejects.toMatchObject({ code: "23514" });
});

test.each(["table", "incremental"])("an incremental model's now() is later than its parent %s's", async (kind) => {
  const files = (id: number) => ({
    "models/parent.sql": model(`materialized='${kind}'`, `select ${id} as id, clock_timestamp() as loaded_at`),
    "models/child.sql": incremental("", `select id from {{ ref('parent') }} where id = ${id} and loaded_at <= now()`),
  });
  const shop = await createShop(files(1));
  await shop.must("publish");
  shop.write(files(2));
  await shop.must("publish");
  expect(await shop.db.value("select array_agg(id order by id) from analytics.child")).toBe("{1,2}");
});
