// What a project made itself never stands in the way of its next deploy.
import { expect, test } from "vitest";
import { createShop, incremental, model, orders, projectFile, table } from "../support/shop.ts";

type Files = Record<string, string | null>;

/** Deploys one version, and then checks and deploys another. */
async function change(before: Files, after: Files, sql = "") {
  const shop = await createShop(before);
  await shop.must("publish");
  await shop.db.run(`select; ${sql}`);
  shop.write(after);
  await shop.must("check");
  await shop.must("publish");
  return shop;
}

const hooks = (name: string, ...sql: string[]) => ({
  "dbt_project.yml": `${projectFile}${name}: ${JSON.stringify(sql)}\n`,
});
const sales = (columns: string, config = "", kind = "table") => ({
  "models/sales.sql": model(`materialized='${kind}', ${config}`, `select order_id, ${columns} from ${orders}`),
});
const kinds = [
  ["table", ""],
  ["incremental", "unique_key='order_id', on_schema_change='sync_all_columns',"],
];

test.each(kinds)("a deleted model's view on a column that leaves a %s model", async (kind, config) => {
  const shop = await change(
    { ...sales("amount", config, kind), "models/old.sql": "select amount from {{ ref('sales') }}" },
    { ...sales("status", config, kind), "models/old.sql": null },
  );
  expect(await shop.relations("analytics")).toEqual(["sales"]);
  expect(await shop.db.value("select count(status) from analytics.sales")).toBe(4);
});

test("the view of a deleted test's failures", async () => {
  const stored = model("store_failures_as='view'", "select amount from {{ ref('sales') }} where amount < 0");
  const shop = await change(
    { ...sales("amount"), "tests/negative.sql": stored },
    { ...sales("status"), "tests/negative.sql": null },
  );
  expect(await shop.db.value("select count(*) from pg_views where viewname = 'negative'")).toBe(0);
});

const drop = "drop view if exists public.report";
const create = (from = "{{ this }}") => `create view public.report as select * from ${from}`;

test.each<[string, (column: string) => Files]>([
  ...kinds.flatMap(([kind, config]): [string, (column: string) => Files][] => [
    [`a post-hook (${kind})`, (c) => sales(c, `${config} post_hook=["${drop}", "${create()}"]`, kind)],
    [
      `a pre-hook and a post-hook (${kind})`,
      (c) => sales(c, `${config} pre_hook="${drop}", post_hook="${create()}"`, kind),
    ],
    [
      `on-run-end (${kind})`,
      (c) => ({ ...sales(c, config, kind), ...hooks("on-run-end", drop, create("{{ target.schema }}.sales")) }),
    ],
  ]),
])("a view that is dropped and made again by %s", async (_, files) => {
  const shop = await change(files("amount"), files("status"));
  expect(await shop.db.value("select count(status) from public.report")).toBe(4);
});

test.each(kinds)("a post-hook that follows a pre-hook's alter table finds the new %s", async (kind, config) => {
  const logging = `${config} pre_hook="alter table raw.log add if not exists note text",
    post_hook="insert into raw.log (total) select sum(amount) from {{ this }}"`;
  const shop = await createShop(sales("1 as amount", logging, kind));
  await shop.db.run("create table raw.log (total int)");
  await shop.must("publish");
  shop.write(sales("2 as amount", logging, kind));
  await shop.must("publish");
  expect(await shop.db.value("select array_agg(total order by total) from raw.log")).toBe("{4,8}");
});

test.each([
  [["drop table raw.log", "create table raw.log (id, total) as select 1, sum(amount) from {{ this }}"], "{(1,8)}"],
  [["truncate raw.log", "insert into raw.log (total) select sum(amount) from {{ this }}"], "{(2,8)}"],
  [
    ["alter table raw.log alter id set default 7", "insert into raw.log (total) select 8 from {{ this }} limit 1"],
    "{(2,0),(7,8)}",
  ],
  [["truncate raw.log", "insert into raw.log (total) select count(*) from raw.log"], "{(2,0)}"],
  [["truncate raw.log", "insert into raw.log (total) select count(*) from raw.logged"], "{(2,0)}"],
])("post-hooks on another table take effect in their order: %j", async (hooks, rows) => {
  const shop = await createShop(sales("2 as amount", `post_hook=${JSON.stringify(hooks)}`));
  await shop.db.run("create table raw.log (id int default 2, total int); insert into raw.log (total) values (0)");
  if (hooks[1].includes("logged")) await shop.db.run("create view raw.logged as table raw.log");
  await shop.must("publish");
  expect(await shop.db.value("select '{' || string_agg(l::text, ',' order by id) || '}' from raw.log l")).toBe(rows);
});

test("a foreign key whose unique key an on-run-end hook restores", async () => {
  const files = (comment: string) => ({
    ...sales(`amount /* ${comment} */`),
    "models/notes.sql": table("select 1 as order_id"),
    ...hooks(
      "on-run-end",
      "alter table {{ target.schema }}.sales drop constraint if exists sales_key cascade",
      "alter table {{ target.schema }}.sales add constraint sales_key unique (order_id)",
      "alter table {{ target.schema }}.notes add constraint noted foreign key (order_id) references {{ target.schema }}.sales (order_id)",
    ),
  });
  const shop = await change(files("old"), files("new"));
  await expect(shop.db.run("insert into analytics.notes values (9)")).rejects.toMatchObject({ code: "23503" });
});

test.each([
  ["rows", "id,name\n1,a\n2,b\n"],
  ["columns", "id,name,size\n1,a,3\n2,b,4\n"],
])("a seed under a publication, with other %s", async (_, csv) => {
  const shop = await change(
    { "seeds/codes.csv": "id,name\n1,a\n", "models/named.sql": "select name from {{ ref('codes') }}" },
    { "seeds/codes.csv": csv },
    "create publication feed for table analytics.codes",
  );
  expect(await shop.db.value("select count(*) from analytics.named")).toBe(2);
  expect(await shop.db.rows("select tablename from pg_publication_tables")).toEqual([{ tablename: "codes" }]);
});

const remake = [
  "drop function if exists public.twice cascade",
  "create function public.twice(n int) returns int immutable language sql as 'select n * 2'",
];

test.each([
  ["on-run-start", hooks("on-run-start", ...remake), ""],
  ["on-run-end", hooks("on-run-end", ...remake), ""],
  ["a pre-hook", {}, `pre_hook=${JSON.stringify(remake)}`],
  ["a post-hook", {}, `post_hook=${JSON.stringify(remake)}`],
])("the unselected views that a cascade in %s takes are made again", async (_, project, config) => {
  const shop = await createShop({
    "models/doubled.sql": "select public.twice(2) as n",
    "models/above.sql": "select n from {{ ref('doubled') }}",
    "models/other.sql": incremental("", "select 1 as id"),
  });
  await shop.db.run(remake[1]);
  await shop.must("publish");
  for (const id of [2, 3]) {
    shop.write({ ...project, "models/other.sql": incremental(config, `select ${id} as id`) });
    await shop.must("publish", { select: ["other"] });
    expect(await shop.db.value("table analytics.above")).toBe(4);
  }
});

test("on-run-end can add its keys again to tables that are up to date", async () => {
  const files = (comment: string) => ({
    ...sales(`amount /* ${comment} */`),
    "models/notes.sql": table(`select 1 as id /* ${comment} */`),
    "models/plain.sql": table("select 1 as id", "indexes=[{'columns': ['id']}]"),
    ...hooks(
      "on-run-end",
      "alter table {{ target.schema }}.sales add primary key (order_id)",
      "alter table {{ target.schema }}.notes add constraint positive check (id > 0)",
    ),
  });
  const shop = await createShop(files("old"));
  await shop.must("publish");
  const { nodes } = await shop.must("load");
  expect(nodes.filter(({ status }) => status === "no-op").map(({ id }) => id)).toEqual(["model.shop.plain"]);
  shop.write(files("new"));
  await shop.must("publish");
});

test("a table that is up to date gets back an index of its config", async () => {
  const indexes = "indexes=[{'columns': ['id'], 'unique': true}]";
  const shop = await createShop({
    "models/cheap.sql": table("select 1 as id", indexes),
    "models/costly.sql": table("select id from raw.many group by 1 order by md5(id::text)", indexes),
  });
  await shop.db.run("create table raw.many as select generate_series(1, 30000) as id; analyze raw.many");
  await shop.must("publish");
  expect(shop.published().slim_ci.built_from).toHaveProperty(["model.shop.costly"]);
  const present = () => shop.db.rows("select indexname from pg_indexes where schemaname = 'analytics'");
  for (const { indexname } of await present()) await shop.db.run(`drop index analytics."${indexname}"`);
  await shop.must("load");
  expect(await present()).toHaveLength(2);
  expect((await shop.must("load")).nodes.map(({ status }) => status)).toEqual(["no-op", "no-op"]);
});
