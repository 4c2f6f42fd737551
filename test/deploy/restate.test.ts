import { describe, expect, test } from "vitest";
import { createShop, incremental, kinds, orders, type Shop, table } from "../support/shop.ts";

const setup = `create schema raw;
  create table raw.orders as select id, 10 as amount, date '2024-12-01' + id / 2 as day from generate_series(0, 19) id`;
const newer = "{% if is_incremental() %} where day > (select max(day) from {{ this }}) {% endif %}";
const facts = (config = "unique_key='id'", select = `id, day, amount from ${orders}`) =>
  incremental(config, `select ${select} ${newer}`);
const daily = (from: string, config = "") =>
  incremental(`unique_key='day', ${config}`, `select day, sum(amount) as amount from ${from} ${newer} group by 1`);

const prune = "delete from raw.orders where id < 4";
const nextDay = "insert into raw.orders values (20, 10, '2024-12-11'), (21, 10, '2024-12-11')";
const said = ({ notes }) => notes.map(({ message }) => message).join("\n");
const totals = (shop: Shop, name: string) =>
  shop.db.value(`select count(*) || ' rows, ' || sum(amount) from analytics.${name}`);

async function deployed(files: Record<string, string>, options = {}) {
  const shop = await createShop(files, { setup, ...options });
  await shop.must("publish");
  return shop;
}

describe.concurrent("restate", () => {
  test.for([
    ["staged", ""],
    ["in place", `post_hook="delete from raw.orders where false"`],
  ])("repairs a model and all below it, and keeps what the source has pruned: %s", async ([, config]) => {
    const shop = await deployed({
      "models/facts.sql": facts(),
      "models/between.sql": table("select * from {{ ref('facts') }}"),
      "models/daily.sql": daily("{{ ref('between') }}", config),
    });
    await shop.db.run(`${prune}; update raw.orders set amount = 7 where id in (5, 6)`);
    const report = await shop.must("restate", { select: ["facts"] });
    expect([await totals(shop, "facts"), await totals(shop, "daily")]).toEqual(["20 rows, 194", "10 rows, 194"]);
    expect(said(report)).toContain("replaces 2 rows, removes 0, adds 0, and keeps 4");
    expect(await shop.db.value(`select sum(amount)::int from ${report.refreshed?.[0]?.keptAs}`)).toBe(200);
  });

  test("stops where a total has lost some of its rows, until that is approved", async () => {
    const shop = await deployed({ "models/daily.sql": daily(orders) });
    await shop.db.run("delete from raw.orders where id < 3");
    expect(kinds(await shop.run("restate", { select: ["daily"] }))).toEqual(["model.shop.daily loses-history"]);
    expect(await totals(shop, "daily")).toBe("10 rows, 200");
    await shop.must("restate", { select: ["daily"], fullRefresh: true });
    expect(await totals(shop, "daily")).toBe("10 rows, 190");
  });

  test("stops where a key stands for a group that has lost rows", async () => {
    const shop = await deployed({ "models/facts.sql": facts("unique_key='day'") });
    await shop.db.run("delete from raw.orders where id < 3");
    const { findings } = await shop.run("restate", { select: ["facts"] });
    expect(findings).toMatchObject([{ kind: "loses-history", message: expect.stringContaining("1 of its 20 rows") }]);
  });

  const hooked = (sql: string) => `unique_key='id', post_hook="${sql}"`;
  const grouped = (select: string, key: string) =>
    incremental(`unique_key=${key}`, `select ${select} from ${orders} ${newer} group by 1, 2`);
  test.for([
    [
      "a total that rises without its pruned refund",
      grouped("day, 1 as one, sum(id - 1) as amount", "'day'"),
      "delete from raw.orders where id = 0",
    ],
    [
      "a list that has lost an item",
      grouped("day, 1 as one, array_agg(id order by id) as ids", "'day'"),
      "delete from raw.orders where id = 0",
    ],
    [
      "a total that has moved to another key",
      grouped("day, amount, count(*) as n", "['day', 'amount']"),
      "update raw.orders set amount = 7 where id in (4, 5)",
    ],
    [
      "rows that differ only in a float",
      facts("", `day, id::float8 as amount from ${orders}`),
      "delete from raw.orders where id < 3",
    ],
    ["rows that do not differ", facts("", `day, amount from ${orders}`), "delete from raw.orders where id < 3"],
    [
      "a key that numbers the rows",
      facts("unique_key='n'", `row_number() over (order by id) as n, id, day from ${orders}`),
      prune,
    ],
    [
      "a value that was picked from a pruned row",
      incremental(
        "unique_key='odd'",
        `select distinct on (id % 2) id % 2 as odd, id as first from ${orders}
        {% if is_incremental() %} where id % 2 not in (select odd from {{ this }}) {% endif %} order by 1, id`,
      ),
      prune,
    ],
    [
      "a flag that goes by pruned rows",
      facts(
        "unique_key='id'",
        `id, day, exists (select from ${orders} p where p.id < o.id) as has_earlier from ${orders} o`,
      ),
      prune,
    ],
    [
      "a total under a key that stands for a group",
      incremental(
        "unique_key='month'",
        `select * from (select date_trunc('month', day) as month, id % 2 as odd, sum(amount) as amount
        from ${orders} group by 1, 2) totals cross join (select) other ${newer.replaceAll("day", "month")}`,
      ),
      prune,
    ],
    [
      "a first row that a join to itself picks, beside another table's time",
      incremental(
        "unique_key='odd'",
        `select o.id % 2 as odd, o.id as first, since from (select date '2020-01-01' as since) s, ${orders} o
        left join ${orders} p on p.id % 2 = o.id % 2 and p.id < o.id where p.id is null
        {% if is_incremental() %} and o.id % 2 not in (select odd from {{ this }}) {% endif %}`,
      ),
      prune,
    ],
    ["a column that a hook adds", facts(hooked("alter table {{ this }} add column if not exists n serial")), prune],
    [
      "a value that a hook fills",
      facts(
        hooked("update {{ this }} set seen = now() where seen is null"),
        `id, day, null::timestamptz as seen from ${orders}`,
      ),
      prune,
    ],
  ])("stops at %s", async ([, model, change]) => {
    const shop = await deployed({ "models/facts.sql": model });
    await shop.db.run(change);
    expect(kinds(await shop.run("restate", { select: ["facts"] }))).toEqual(["model.shop.facts loses-history"]);
  });

  test("keeps earlier days and stamps, and passes a corrected row and a total that the next run overwrites", async () => {
    const shop = await deployed({
      "models/stock.sql": incremental(
        "unique_key=['today', 'id']",
        `select current_date as today, id, amount from ${orders}`,
      ),
      "models/stamped.sql": `select *, now() as loaded_at from ${orders}`,
      "models/facts.sql": facts("", "id, day, loaded_at from {{ ref('stamped') }}"),
      "models/latest.sql": facts(
        "unique_key='id'",
        `id, day, round(amount) as amount from (select *, row_number() over (partition by id) as n from ${orders}) ranked`,
      ),
      "models/daily.sql": incremental(
        "unique_key='day'",
        `select day, count(*) as amount from ${orders} ${newer.replace(">", ">=")} group by 1`,
      ),
    });
    const stamps = () =>
      shop.db.value("select count(*) || ' ' || count(distinct loaded_at) from analytics.facts where id < 20");
    await shop.db.run(`${prune}; update analytics.stock set today = today - 1; update raw.orders set amount = 7 where id = 9;
      insert into raw.orders values (20, 10, '2024-12-10')`);
    await shop.must("restate", { select: ["stock", "facts", "latest", "daily"] });
    expect([
      await totals(shop, "stock"),
      await totals(shop, "latest"),
      await totals(shop, "daily"),
      await stamps(),
    ]).toEqual(["37 rows, 367", "21 rows, 207", "10 rows, 21", "20 1"]);
  });

  test("sees what a table above computes: it stops at a total, and keeps a stamp", async () => {
    const shop = await deployed({
      "models/summed.sql": table(`select day, sum(amount) as amount from ${orders} group by 1`),
      "models/renamed.sql": table("select day, amount as paid from {{ ref('summed') }}"),
      "models/daily.sql": facts("unique_key='day'", "day, paid as amount from {{ ref('renamed') }}"),
      "models/stamped.sql": table(`select *, now() as at from ${orders}`),
      "models/facts.sql": facts("unique_key='id'", "id, day, amount, at as loaded_at from {{ ref('stamped') }}"),
    });
    const stamps = () => shop.db.value("select string_agg(distinct loaded_at::text, ', ') from analytics.facts");
    const before = await stamps();
    await shop.db.run("delete from raw.orders where id < 3; update raw.orders set amount = 7 where id = 9");
    await shop.must("publish", { select: ["summed", "renamed", "stamped"] });
    expect(kinds(await shop.run("restate", { select: ["daily"] }))).toEqual(["model.shop.daily loses-history"]);
    await shop.must("restate", { select: ["stamped"] });
    expect([await totals(shop, "facts"), await stamps()]).toEqual(["20 rows, 197", before]);
  });

  test("keeps a pruned month that is text, and never counts a moved total twice", async () => {
    const shop = await deployed(
      {
        "models/monthly.sql": incremental(
          "unique_key=['month', 'region']",
          `select to_char(day, 'YYYY-MM') as month, region, sum(amount) as amount from ${orders}
           {% if is_incremental() %} where day >= '2025-01-01' {% endif %} group by 1, 2`,
        ),
      },
      {
        setup: `create schema raw; create table raw.orders as
          select id, 10 as amount, date '2024-10-01' + id * 10 as day, 'r' || id % 2 as region from generate_series(0, 9) id`,
      },
    );
    await shop.db.run(`delete from raw.orders where day < '2024-11-01';
      update raw.orders set region = 'r2' where region = 'r1' and day < '2024-12-01'`);
    expect(kinds(await shop.run("restate", { select: ["monthly"] }))).toEqual(["model.shop.monthly loses-history"]);
    await shop.must("restate", { select: ["monthly"], fullRefresh: true });
    expect(await totals(shop, "monthly")).toBe("6 rows, 100");
  });

  test("with no key, keeps the oldest rows and guesses at no others", async () => {
    const shop = await deployed({ "models/facts.sql": facts("") });
    await shop.db.run(`${prune}; ${nextDay}`);
    await shop.must("restate", { select: ["facts"] });
    expect(await totals(shop, "facts")).toBe("22 rows, 220");
    await shop.db.run("update raw.orders set amount = 7 where id = 9");
    expect(kinds(await shop.run("restate", { select: ["facts"] }))).toEqual(["model.shop.facts loses-history"]);
  });

  test("keeps the id that a row was written with, and changes nothing if a test fails", async () => {
    const shop = await deployed({
      "models/facts.sql": facts("full_refresh=false", `id, day, amount, gen_random_uuid() as token from ${orders}`),
      "models/facts.yml":
        "models: [{name: facts, columns: [{name: id, data_tests: [unique]}, {name: amount, data_tests: [not_null]}]}]",
    });
    const tokens = () => shop.db.value("select string_agg(token::text, '' order by id) from analytics.facts");
    const before = await tokens();
    await shop.db.run(
      "update raw.orders set amount = 11 where id = 9; insert into raw.orders values (30, null, '2024-12-05')",
    );
    expect((await shop.run("restate", { select: ["facts"] })).status).toBe("fail");
    expect(await totals(shop, "facts")).toBe("20 rows, 200");
    await shop.db.run("delete from raw.orders where id = 30");
    await shop.must("restate", { select: ["facts"] });
    expect([await totals(shop, "facts"), await tokens()]).toEqual(["20 rows, 201", before]);
  });

  test("takes a snapshot back to a time, and runs it again", async () => {
    const shop = await deployed({
      "snapshots/s.sql": `{% snapshot amounts %}{{ config(unique_key='id', strategy='timestamp', updated_at='at') }}
        select id, amount, day::timestamp as at from ${orders} {% endsnapshot %}`,
    });
    const change = (amount: number, day: string) =>
      shop.db.run(`update raw.orders set amount = ${amount}, day = '${day}' where id = 1`);
    for (const [amount, day] of [
      [11, "2025-01-01"],
      [-1, "2025-02-01"],
    ] as const) {
      await change(amount, day);
      await shop.must("load");
    }
    await change(12, "2025-01-20");
    expect((await shop.run("restate", { select: ["amounts"] })).error?.message).toContain("needs --since");
    const report = await shop.must("restate", { select: ["amounts"], since: "2025-01-15 18:20 UTC" });
    expect(said(report)).toContain("removes 1 version, keeps 21 and reopens 1");
    const versions = `select string_agg(amount || ' until ' || coalesce(dbt_valid_to::date::text, 'now'), ', ' order by dbt_valid_from)
      from analytics.amounts where id = 1`;
    expect(await shop.db.value(versions)).toBe("10 until 2025-01-01, 11 until 2025-01-20, 12 until now");
  });

  test("a revert with the label repairs wrong values and wrong rows, after its check has shown the numbers", async () => {
    const staged = (select: string) => ({ "models/staged.sql": `select id, day, ${select}` });
    const good = staged(`amount from ${orders} where id <> 21`);
    const shop = await deployed(
      {
        ...good,
        "models/facts.sql": facts("unique_key='id'", "* from {{ ref('staged') }}"),
        "models/daily.sql": daily("{{ ref('facts') }}"),
      },
      { readOnlyCi: true },
    );
    shop.write(staged(`amount + 3 as amount from ${orders}`));
    await shop.must("publish");
    await shop.db.run(`${prune}; ${nextDay}`);
    await shop.must("load");
    expect(await totals(shop, "facts")).toBe("22 rows, 226");

    await shop.db.run("update raw.orders set amount = 5 where id = 21");
    shop.write(good);
    expect((await shop.run("check")).findings.map(({ hint }) => hint).join()).toContain("the label `restate`");
    const numbers = "replaces 1 row, removes 1, adds 0, and keeps 4";
    const check = await shop.must("check", { restate: true });
    expect([said(check), check.findings]).toEqual([expect.stringContaining(numbers), []]);
    expect(said(await shop.must("publish", { restate: true }))).toContain(numbers);
    expect([await totals(shop, "facts"), await totals(shop, "daily")]).toEqual(["21 rows, 210", "11 rows, 210"]);
  });

  test("keeps what a parent's hook prunes, and runs the model's own hooks once", async () => {
    const recent = (amount: string) => ({
      "models/recent.sql": table(
        `select id, day, ${amount} as amount from ${orders}`,
        `post_hook="delete from {{ this }} where id < (select max(id) - 19 from {{ this }})"`,
      ),
    });
    const hooks = `pre_hook="create temp table one on commit drop as select 1 as n", post_hook="update {{ this }} set amount = amount + (table one) where id > 19"`;
    const shop = await deployed({
      ...recent("amount"),
      "models/facts.sql": facts(`unique_key='id', ${hooks}`, "* from {{ ref('recent') }}"),
    });
    await shop.db.run(nextDay);
    await shop.must("load");
    shop.write(recent("amount + 1"));
    expect(said(await shop.must("publish", { restate: true }))).toContain("removes 0, adds 0, and keeps 2");
    expect(await totals(shop, "facts")).toBe("22 rows, 242");
  });

  test("a revert keeps history whose key the bad code gives too, and mends a column that goes by the clock", async () => {
    const files = (day: string) => ({
      "models/daily.sql": incremental(
        "unique_key='day'",
        `select ${day} as day, sum(id) as amount from ${orders} ${newer} group by 1`,
      ),
      "models/facts.sql": facts("unique_key='id'", `id, day, current_date - (${day}) as age from ${orders}`),
    });
    const shop = await deployed(files("day"));
    shop.write(files("day - 1"));
    await shop.must("publish");
    await shop.db.run(`${prune}; insert into raw.orders values (20, 10, '2024-12-15')`);
    await shop.must("load");
    shop.write(files("day"));
    expect(said(await shop.must("publish", { restate: true }))).toContain("look them over");
    expect(await totals(shop, "daily")).toBe("11 rows, 210");
    expect(await shop.db.value("select count(*)::int from analytics.facts where age <> current_date - day")).toBe(0);
  });

  test("a revert leaves the rows that the bad code did nothing to as they were loaded", async () => {
    const model = (amount: string) => ({
      "models/facts.sql": facts("unique_key='id'", `id, day, ${amount} as amount, tier from ${orders}, raw.tiers`),
    });
    const shop = await deployed(model("amount"), {
      setup: `${setup}; create table raw.tiers as select 'basic' as tier`,
    });
    shop.write(model("2 * amount"));
    await shop.must("publish");
    await shop.db.run(`update raw.tiers set tier = 'gold'; ${nextDay}`);
    await shop.must("load");
    shop.write(model("amount"));
    expect(said(await shop.must("publish", { restate: true }))).toContain("replaces 2 rows");
    expect([await totals(shop, "facts"), await totals(shop, "facts where tier = 'gold'")]).toEqual([
      "22 rows, 220",
      "2 rows, 20",
    ]);
  });

  test("keeps the rows from before a first build's window", async () => {
    const since = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
    const files = (days: number, amount = "amount") => ({
      "models/staged.sql": table(
        `select id, current_date - id as day, ${amount} as amount from ${orders} where id between 1 and 8`,
        "event_time='day'",
      ),
      "models/batches.sql": incremental(
        `unique_key='id', incremental_strategy='microbatch', event_time='day', batch_size='day', begin='${since(days)}'`,
        "select * from {{ ref('staged') }}",
      ),
    });
    const shop = await deployed(files(10));
    shop.write(files(3, "amount + 1"));
    expect(said(await shop.must("publish", { restate: true }))).toContain(
      "replaces 3 rows, removes 0, adds 0, and keeps 5",
    );
    expect(await totals(shop, "batches")).toBe("8 rows, 83");
  });

  test("stores production's names where a query has them as values", async () => {
    const files = (amount: string) => ({
      "models/staged.sql": table(`select id, day, ${amount} as amount, '{{ this }}' as made_by from ${orders}`),
      "models/facts.sql": facts(
        "unique_key=['id', 'origin', 'made_by']",
        `*, '{{ ref("staged") }}' as origin, '{{ this.name }}' as own from {{ ref('staged') }}`,
      ),
    });
    const shop = await deployed(files("amount"));
    const names = () => shop.db.rows("select origin, own, made_by, count(*) from analytics.facts group by 1, 2, 3");
    const before = await names();
    await shop.must("restate", { select: ["staged+"] });
    shop.write(files("amount + 1"));
    expect(said(await shop.must("publish", { restate: true }))).toContain("replaces 20 rows, removes 0, adds 0");
    expect([await names(), await totals(shop, "facts")]).toEqual([before, "20 rows, 220"]);
  });

  test("asks before it removes rows that only a bad incremental branch gave", async () => {
    const model = (and: string) => ({
      "models/facts.sql": incremental(
        "unique_key='id'",
        `select * from ${orders} where id % 2 = 0 ${newer.replace("where", and)}`,
      ),
    });
    const shop = await deployed(model("and"));
    shop.write(model("or"));
    await shop.must("publish");
    await shop.db.run(`${prune}; ${nextDay}`);
    await shop.must("load");
    shop.write(model("and"));
    expect(kinds(await shop.run("publish", { restate: true }))).toEqual(["model.shop.facts loses-history"]);
    await shop.must("publish", { restate: true, fullRefresh: true });
    expect(await totals(shop, "facts")).toBe("11 rows, 110");
  });

  test("a revert mends what a bad hook wrote, and keeps rows by a filter that only gains a condition", async () => {
    const files = (hook: string, where: string) => ({
      "models/facts.sql": facts(hook),
      "models/by_id.sql": incremental(
        "unique_key='id'",
        `select distinct id, amount from ${orders} ${where} {% if is_incremental() %} ${where ? "and" : "where"} id > (select max(id) from {{ this }}) {% endif %}`,
      ),
    });
    const shop = await deployed(files(hooked("update {{ this }} set amount = 0 where id = 9"), ""));
    await shop.db.run(prune);
    shop.write(files("unique_key='id'", "where id <> 9"));
    await shop.must("publish", { restate: true });
    expect([await totals(shop, "facts"), await totals(shop, "by_id")]).toEqual(["20 rows, 200", "19 rows, 190"]);
  });

  test("sees that a parent's macro and log change none of its rows", async () => {
    const hooks = `post_hook=["{{ tidy(this) }}", "insert into raw.log values (1)"]`;
    const staged = (filter: string) => ({
      "models/staged.sql": table(`select * from ${orders} where ${filter}`, hooks),
    });
    const shop = await deployed(
      {
        ...staged("true"),
        "macros/tidy.sql": "{% macro tidy(relation) %} analyze {{ relation }} {% endmacro %}",
        "models/facts.sql": facts("unique_key='id'", "* from {{ ref('staged') }}"),
      },
      { setup: `${setup}; create table raw.log (n int)` },
    );
    shop.write(staged("id % 4 > 0"));
    await shop.must("publish", { restate: true });
    expect([await totals(shop, "facts"), await shop.db.value("select count(*) from raw.log")]).toEqual([
      "15 rows, 150",
      2,
    ]);
  });

  test("the label fills a new column, which the table could not take", async () => {
    const shop = await deployed({ "models/facts.sql": facts() });
    await shop.db.run(prune);
    shop.write({ "models/facts.sql": facts("unique_key='id'", `id, day, amount, 1 as one from ${orders}`) });
    await shop.must("check", { restate: true });
    await shop.must("publish", { restate: true });
    expect(await shop.db.value("select count(*) || ' ' || count(one) from analytics.facts")).toBe("20 16");
    shop.write({ "models/facts.sql": facts("unique_key='id'", `id, day, amount as paid, 1 as one from ${orders}`) });
    expect(kinds(await shop.run("check", { restate: true }))).toContain("model.shop.facts loses-history");
  });
});

test("refresh names the incremental models below it, which keep their old rows", async () => {
  const shop = await deployed({ "models/facts.sql": facts(), "models/daily.sql": daily("{{ ref('facts') }}") });
  expect(said(await shop.must("refresh", { select: ["facts"] }))).toMatch(/slim-ci restate --select \S*daily/);
});
