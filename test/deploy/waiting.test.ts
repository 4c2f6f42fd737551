import { expect, test } from "vitest";
import { createBucket } from "../support/minio.ts";
import { proxyHttp } from "../support/proxies.ts";
import { openSession, sessions, shutGate, until } from "../support/sessions.ts";
import { createShop, incremental, orders, projectFile, type Shop, table } from "../support/shop.ts";

/** What a deploy keeps from others: production's relations from their readers, and sources from their loaders. */
async function withheld({ db }: Shop) {
  const rows = await db.rows(`select distinct c.oid::regclass::text as name
    from pg_locks l join pg_stat_activity a using (pid) join pg_class c on c.oid = l.relation
    where a.datname = current_database() and application_name = 'slim-ci' and granted
      and (relnamespace = 'raw'::regnamespace or mode = 'AccessExclusiveLock' and relnamespace::regnamespace::text in ('analytics', 'public'))`);
  return rows.map(({ name }) => name);
}

const release = (number: number, { sales = "", facts = "", last = "", condition = "true" } = {}) => ({
  "models/sales.sql": table(`select order_id, ${number} as release from ${orders}`, sales),
  "models/facts.sql": incremental(
    `unique_key='order_id', ${facts}`,
    `select order_id, ${number} as release from ${orders}`,
  ),
  "models/last.sql": table(
    `select max(s.release + f.release) as sum from {{ ref('sales') }} s, {{ ref('facts') }} f where ${condition}`,
    last,
  ),
});

async function deployed() {
  const shop = await createShop(release(1));
  await shop.must("publish");
  await shop.db.run("create schema audit; create table audit.log as select 0 as n");
  return { shop, gate: await shutGate(shop.db) };
}

async function expectNothingWithheld(shop: Shop, gate: Awaited<ReturnType<typeof shutGate>>) {
  const deploy = shop.must("publish");
  await gate.reached();
  const locked = await withheld(shop);
  await gate.open();
  await deploy;
  expect(locked).toEqual([]);
  // Under exclusive locks, a deploy soon gives up waiting at the gate, lets go of them, and says this.
  expect(shop.log).not.toContainEqual(expect.stringContaining("Waiting for readers"));
}

// As in dbt, a model keeps its own sources locked through the hooks in its transaction. `last` reads none.
const slowWork: Record<string, (passes: string) => Record<string, string>> = {
  "a post-hook that reads": (passes) => release(2, { last: `post_hook="select from {{ this }} where ${passes}"` }),
  "a post-hook that fills another table": (passes) =>
    release(2, { last: `post_hook="insert into audit.log select sum from {{ this }} where ${passes}"` }),
  "a post-hook outside the transaction": (passes) =>
    release(2, { sales: `post_hook=after_commit("update audit.log set n = 1 where ${passes}")` }),
  "a model below a pre-hook's alter table": (condition) =>
    release(2, {
      condition,
      sales: `pre_hook="alter table if exists {{ this }} drop constraint if exists positive"`,
      facts: `pre_hook="alter table {{ this }} drop constraint if exists positive", post_hook="alter table {{ this }} add constraint positive check (release > 0)"`,
    }),
  "a post-hook that follows a grant": (passes) =>
    release(2, {
      last: `post_hook=["grant select on {{ this }} to public", "insert into audit.log select sum from {{ this }} where ${passes}"]`,
    }),
  "an on-run-end hook": (passes) => ({
    ...release(2),
    "dbt_project.yml": `${projectFile}on-run-end: ["select where ${passes}"]\n`,
  }),
};

test.each(Object.keys(slowWork))("no reader or loader waits for %s", async (name) => {
  const { shop, gate } = await deployed();
  // A hook that took the lock itself would run in place.
  await shop.db.run(`create view audit.gate as select ${gate.passes} as passes`);
  shop.write(slowWork[name]("(table audit.gate)"));
  await expectNothingWithheld(shop, gate);
  expect(await shop.db.value("table analytics.last")).toBe(4);
});

test("a hook that runs in place keeps readers from its own table alone, as in dbt", async () => {
  const { shop, gate } = await deployed();
  shop.write(release(2, { last: `post_hook="update audit.log set n = n + 1 where ${gate.passes}"` }));
  const deploy = shop.must("publish");
  await gate.reached();
  const locked = await withheld(shop);
  await gate.open();
  await deploy;
  expect(locked).toEqual(["analytics.last"]);
});

test("no reader waits for somebody's materialized view on a replaced table", async () => {
  const { shop, gate } = await deployed();
  await gate.open();
  await shop.db.run(
    `create materialized view public.theirs as select max(release) from analytics.sales where ${gate.passes}`,
  );
  const again = await shutGate(shop.db);
  shop.write(release(2));
  await expectNothingWithheld(shop, again);
  expect(await shop.db.value("table public.theirs")).toBe(2);
});

test("readers that always overlap do not starve a deploy", async () => {
  const { shop } = await deployed();
  let isDeploying = true;
  const read = async () => {
    const session = await openSession(shop.db.settings);
    // Several times the deploy's first wait.
    while (isDeploying) await session.query("select count(*) from analytics.sales, pg_sleep(1.5)");
  };
  const first = read();
  await until(() =>
    shop.db.value(`select count(*) from pg_stat_activity
      where datname = current_database() and wait_event = 'PgSleep' and now() - query_start > '0.7s'`),
  );
  const second = read();
  shop.write(release(2));
  await shop.must("publish").finally(() => (isDeploying = false));
  await Promise.all([first, second]);
  expect(await shop.db.value("table analytics.last")).toBe(4);
});

test("a reader that wants what the deploy holds is not a deadlock's victim", async () => {
  const { shop } = await deployed();
  const reader = await openSession(shop.db.settings);
  await reader.query("begin; table analytics.sales");
  shop.write({
    ...release(2),
    "models/facts.sql": incremental(
      "unique_key='order_id', on_schema_change='append_new_columns'",
      `select order_id, 2 as release, status from ${orders}`,
    ),
  });
  const deploy = shop.must("publish");
  // By now its waits are longer than deadlock_timeout.
  await until(async () => (await sessions(shop.db, "wait_event = 'relation' and now() - query_start > '1.1s'"))[0]);
  expect(await withheld(shop)).toContain("analytics.facts");
  expect((await reader.query("select max(release) from analytics.facts")).rows).toEqual([{ max: 1 }]);
  await reader.query("commit");
  await deploy;
  expect(await shop.db.value("table analytics.last")).toBe(4);
});

test("a second deploy waits until the first has run its hooks and published", async () => {
  const shop = await createShop({ "models/log.sql": incremental("", "select 1 as id") });
  await shop.must("publish");
  const gate = await shutGate(shop.db);
  shop.write({
    "models/log.sql": incremental("", "select 2 as id"),
    "dbt_project.yml": `${projectFile}on-run-end: ["select where ${gate.passes}"]\n`,
  });
  const first = shop.must("publish");
  await gate.reached();
  const logged = shop.log.length;
  const second = shop.must("publish");
  await until(() => shop.log.slice(logged).some((line) => line.startsWith("Waiting for")));
  await gate.open();
  await first;
  expect((await second).nodes).toEqual([]);
  expect(await shop.db.value("select array_agg(id order by id) from analytics.log")).toBe("{1,2}");
});

test("a deploy holds its lock through every upload", async () => {
  const [shop, bucket] = await Promise.all([createShop(release(1)), createBucket()]);
  const holders = new Set<number>();
  const endpoint = await proxyHttp(bucket.env.AWS_ENDPOINT_URL, async ({ text }) => {
    const holdsLock = "pid in (select pid from pg_locks where locktype = 'advisory' and granted)";
    // The record of the run is written before the lock is taken, and after it is let go.
    if (text.startsWith("PUT") && !/\/runs(\.json|\/)/.test(text))
      holders.add((await sessions(shop.db, holdsLock)).length);
    return false;
  });
  const env = { ...bucket.env, AWS_ENDPOINT_URL: endpoint };
  expect(await shop.run("publish", { state: bucket.url }, { env })).toMatchObject({ published: true });
  expect([...holders]).toEqual([1]);
});
