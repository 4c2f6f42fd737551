import { expect, test } from "vitest";
import { sessions, shutGate, until } from "../support/sessions.ts";
import { createShop, incremental, projectFile, table } from "../support/shop.ts";

const four = [1, 2, 3, 4];

/** Four incremental models, each with a table below it. */
const pairs = (value: string, { above = "true", below = "true", config = "unique_key='id'" } = {}) =>
  Object.fromEntries(
    four.flatMap((n) => [
      [`models/above_${n}.sql`, incremental(config, `select ${value} as id where ${above}`)],
      [`models/below_${n}.sql`, table(`select id from {{ ref('above_${n}') }} where ${below}`)],
    ]),
  );
const loaded = `select array_agg(id order by id) from (${four.map((n) => `table analytics.below_${n}`).join(" union all ")}) t`;
const both = "{1,1,1,1,2,2,2,2}";
const hook = (body: number) => ({
  "dbt_project.yml": `${projectFile}on-run-start: ["create or replace function public.made() returns int language sql as 'select ${body}'"]\n`,
});

test.each(
  ["above", "below"].flatMap((layer) => [
    { layer, when: "with no hook", value: "2", before: {}, after: {} },
    { layer, when: "after a start hook", value: "public.made()", before: hook(2), after: {} },
    { layer, when: "after a new start hook", value: "public.made()", before: {}, after: hook(2) },
    { layer, when: "after a changed start hook", value: "public.made()", before: hook(1), after: hook(2) },
  ]),
)("the models $layer are staged at once, $when", async ({ layer, value, before, after }) => {
  const shop = await createShop({ ...pairs("1"), ...before });
  await shop.must("publish");
  const gate = await shutGate(shop.db);
  shop.write({ ...pairs(value, { [layer]: gate.passes }), ...after });
  const deploy = shop.must("publish");
  await until(async () => (await gate.waiting()).length === 4);
  await gate.open();
  await deploy;
  expect(await shop.db.value(loaded)).toBe(both);
});

test("the post-hooks of incremental models run at once", async () => {
  const shop = await createShop(pairs("1"));
  await shop.must("publish");
  const gate = await shutGate(shop.db);
  shop.write(pairs("2", { config: `unique_key='id', post_hook="select from {{ this }} where ${gate.passes}"` }));
  const deploy = shop.must("publish");
  await until(async () => (await gate.waiting()).length === 4);
  await gate.open();
  await deploy;
  expect(await shop.db.value(loaded)).toBe(both);
});

test.each([2, 3])("a role that may have %i connections deploys with fewer threads", async (limit) => {
  const shop = await createShop(pairs("1"));
  const role = await shop.db.createRole("deployer");
  await shop.db.run(`grant create on database ${shop.db.name} to ${role.name}`);
  shop.write({ "profiles.yml": shop.profile({ prod: role.settings }) });
  await shop.must("publish");
  await until(async () => (await sessions(shop.db)).length === 0);
  await shop.db.run(`alter role ${role.name} connection limit ${limit}`);
  const gate = await shutGate(shop.db);
  shop.write(pairs("2", { above: gate.passes }));
  const deploy = shop.must("publish");
  // One connection holds the deploy's lock.
  await until(async () => (await gate.waiting()).length === limit - 1);
  await gate.open();
  await deploy;
  expect(await shop.db.value(loaded)).toBe(both);
});

test("transaction_timeout limits each model, and not the deploy", async ({ skip }) => {
  const shop = await createShop();
  if (Number(await shop.db.value("show server_version_num")) < 170_000) skip("needs Postgres 17");
  await shop.db.run(`create table raw.log (id int); alter database ${shop.db.name} set transaction_timeout = '2s'`);
  // The hooks all run in the promotion.
  const config = `post_hook="update raw.log set id = id + 1 where pg_sleep(0.6)::text = ''"`;
  await shop.db.run("insert into raw.log values (0)");
  const from = (n: number) => (n === 1 ? "" : `{{ ref('t${n - 1}') }}, `);
  shop.write(
    Object.fromEntries(
      four.map((n) => [`models/t${n}.sql`, table(`select 1 as id from ${from(n)}pg_sleep(0.6)`, config)]),
    ),
  );
  await shop.must("publish");
  expect(await shop.db.value("table raw.log")).toBe(4);

  shop.write({ "models/t5.sql": table("select 1 as id from pg_sleep(30)") });
  expect(await shop.run("publish")).toMatchObject({ published: false });
  expect(await shop.relations("analytics")).toEqual(["t1", "t2", "t3", "t4"]);
});
