// `restate`, and the label of that name, through dbt.
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasDbt, hasDbtSince, hasDuckdb, inDuckdb } from "../support/dbt.ts";
import { createShop, incremental, kinds, projectFile, table } from "../support/shop.ts";
import { passing, throughDbt } from "./engine.ts";

const newer = "{% if is_incremental() %} and ts > (select max(ts) from {{ this }}) {% endif %}";
const facts = (amount = "amt", filter = "true") =>
  incremental(
    "unique_key='id', full_refresh=false",
    `select id, ts, ${amount} as amt from raw.ev where ${filter} ${newer}`,
  );
const files = {
  "models/facts.sql": facts(),
  "models/paid.sql": "select facts.* from {{ ref('facts') }}",
  "models/daily.sql": incremental(
    "unique_key='ts'",
    `select paid.ts, sum(amt) as amt from {{ ref('paid') }} where true ${newer} group by 1`,
  ),
  "models/total.sql": table("select sum(amt)::int as amt from {{ ref('daily') }}"),
};
const events = `create schema if not exists raw; create table raw.ev as
  select id::int as id, timestamp '2024-01-01' + id * interval '1 day' as ts, 10 as amt from generate_series(1, 10) t(id)`;
const said = ({ notes }) => notes.flatMap(({ message }) => (message.startsWith("Restating") ? message : []));

test.skipIf(!hasDbt)(
  "the label undoes a bad merge, after a failed try too, and a loss stops restate",
  {
    timeout: 600_000,
  },
  async () => {
    const shop = await createShop({ ...files, "models/facts.sql": facts("amt * 2") });
    await shop.db.run(events);
    await passing(shop, "publish");
    await shop.db.run("delete from raw.ev where id <= 3");
    const state = async (table = "facts") =>
      shop.db.rows(
        `select count(*)::int as rows, sum(amt)::int as sum, (table analytics.total) as total from analytics.${table}`,
      );

    shop.write({ "models/facts.sql": facts("amt", "id <> 10") });
    const check = await passing(shop, "check", { restate: true });
    expect(kinds(check)).toEqual([]);
    expect(said(check).sort()).toEqual([
      "Restating it replaces 6 rows, removes 1, adds 0, and keeps 0 that cannot be rebuilt.",
      "Restating it replaces 6 rows, removes 1, adds 0, and keeps 3 that cannot be rebuilt.",
    ]);

    shop.write({ "tests/fails.sql": "select 1 from {{ ref('facts') }}" });
    expect(kinds(await throughDbt(shop, "publish", { restate: true }))).toEqual(["test.shop.fails test-failed"]);
    shop.write({ "tests/fails.sql": null });
    const deploy = await passing(shop, "publish", { restate: true });
    expect(await state()).toEqual([{ rows: 9, sum: 120, total: 120 }]);
    expect(await state("facts__slim_ci_previous")).toEqual([{ rows: 10, sum: 200, total: 120 }]);
    expect(deploy.refreshed?.map(({ rowsBefore, rowsAfter }) => [rowsBefore, rowsAfter])).toEqual([
      [10, 9],
      [10, 9],
    ]);

    await shop.db.run("update raw.ev set amt = case when id = 4 then null else 11 end");
    expect(kinds(await throughDbt(shop, "restate", { select: ["facts"] }))).toContain("model.shop.facts loses-history");
    shop.write({ "models/facts.sql": facts("amt + {{ 0 if target.name == 'prod' else 1 }}") });
    expect((await throughDbt(shop, "restate", { select: ["facts"] })).error?.message).toMatch(
      /cannot be restated, since its rows depend on the target/,
    );
    expect(await state()).toEqual([{ rows: 9, sum: 120, total: 120 }]);
    expect(await shop.db.rows("select nspname from pg_namespace where nspname like '%restate%'")).toEqual([]);
  },
);

test.skipIf(!hasDbt)("stores only rows that production's own build would give", { timeout: 600_000 }, async () => {
  const keyed = (select: string) => incremental("unique_key='id'", `select id, ts, ${select} where true ${newer}`);
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}\nvars: {rate: "{{ 2 if target.name == 'prod' else 1 }}"}\n`,
    "models/by_var.sql": keyed("amt * {{ var('rate') }} as amt from raw.ev"),
    "models/staged.sql": table(
      "select * from raw.ev",
      `post_hook=["insert into raw.log values (1)", "delete from {{ this }} where id > 7"]`,
    ),
    "models/kid.sql": keyed("amt from {{ ref('staged') }}"),
    "models/named.sql": keyed(`'{{ ref("staged") }}' as origin from {{ ref('staged') }}`),
  });
  await shop.db.run(`${events}; create table raw.log (n int)`);
  await passing(shop, "publish");
  const refusal = async (...select: string[]) => (await throughDbt(shop, "restate", { select })).error?.message;
  expect(await refusal("by_var")).toContain("depend on the target");
  expect(await refusal("staged")).toContain("named has the name of a relation in a string");

  shop.write({ "models/named.sql": null });
  await passing(shop, "publish");
  await shop.db.run(
    "create view raw.outside as table analytics.kid; alter table analytics.kid enable row level security",
  );
  expect((await throughDbt(shop, "restate", { select: ["staged"] })).findings).toMatchObject([
    { kind: "loses-history", message: "Restating it would make dbt drop row security and the view raw.outside." },
  ]);
  await passing(shop, "restate", { select: ["staged"], fullRefresh: true });
  expect(await shop.db.value("select count(*) from analytics.kid")).toBe(7);
});

test.skipIf(!hasDuckdb || !hasDbtSince(9))(
  "restate repairs models and a snapshot on DuckDB",
  { timeout: 600_000 },
  async () => {
    const begin = new Date(Date.now() - 40 * 86_400_000).toISOString().slice(0, 10);
    const shop = await createShop({
      ...files,
      "snapshots/s.sql":
        "{% snapshot versions %}{{ config(unique_key='id', strategy='check', check_cols='all') }} select id, amt from {{ ref('facts') }} {% endsnapshot %}",
      "models/log.sql": incremental(
        "unique_key='dbt_scd_id', post_hook='update {{ this }} set amt = amt + 0'",
        "select dbt_scd_id, amt from {{ ref('versions') }}",
      ),
      "models/batches.sql": incremental(
        `incremental_strategy='microbatch', event_time='ts', batch_size='year', begin='${begin}'`,
        `select timestamp '${begin}' as ts, max(amt) as amt from {{ ref('facts') }} having '{{ model.batch and model.batch.id }}' = '${begin.slice(0, 4)}'`,
      ),
      "models/unit.yml": `unit_tests: [{name: doubles, model: daily, overrides: {macros: {is_incremental: false}},
      given: [{input: ref('paid'), rows: [{amt: 1}, {amt: 2}]}], expect: {rows: [{amt: 3}]}}]`,
      "models/daily.sql": files["models/daily.sql"].replace("paid.ts", "ts"),
    });
    const path = join(shop.dir, "warehouse.duckdb");
    const output = JSON.stringify({ type: "duckdb", path });
    shop.write({ "profiles.yml": `shop:\n  target: ci\n  outputs:\n    ci: ${output}\n    prod: ${output}\n` });
    inDuckdb(path, events);
    await passing(shop, "publish");
    inDuckdb(
      path,
      `update versions set dbt_valid_from = '2024-01-01' where id <= 8;
     delete from raw.ev where id <= 3; update raw.ev set amt = 12 where id >= 8`,
    );
    await passing(shop, "restate", { select: ["facts"], since: "2024-06-01" });
    const numbers = `select (from total) as total, (select max(amt) from batches) as batch,
    (select list(amt order by id, amt)::text from versions where id >= 8) as versions,
    (select count(*)::int from log full join versions using (dbt_scd_id)) as logged,
    (select sum(amt)::int from versions__slim_ci_previous) as previous`;
    expect(inDuckdb(path, numbers)).toEqual([
      { total: 106, batch: 12, versions: "[10, 12, 12, 12]", logged: 11, previous: 100 },
    ]);
  },
);
