import { expect, test } from "vitest";
import { createShop, incremental } from "../support/shop.ts";

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const load = (id: number, days: number) => `insert into raw.events values (${id}, '${daysAgo(days)}')`;
const files = (sql: string) => ({
  "models/sources.yml": "sources: [{name: raw, tables: [{name: events, config: {event_time: at}}]}]",
  "models/daily.sql": incremental(
    `incremental_strategy='microbatch', unique_key='id', event_time='at', batch_size='day', lookback=2, begin='${daysAgo(4)}'`,
    sql,
  ),
});
const events = "{{ source('raw', 'events') }}";
const setup = `create schema raw; create table raw.events (id int, at date); ${load(1, 4)}`;

test("a batch reads what the earlier batches of its run wrote", async () => {
  const earlier =
    "{% if is_incremental() %}(select count(*) from {{ this }} t where t.at < e.at){% else %}0{% endif %}";
  const shop = await createShop(files(`select id, at, ${earlier}::int as earlier from (select * from ${events}) e`), {
    setup,
  });
  await shop.must("publish");
  await shop.db.run([load(2, 2), load(3, 1), load(4, 0)].join(";"));
  await shop.must("publish", { select: ["daily"] });
  expect(await shop.db.value("select array_agg(earlier order by id) from analytics.daily")).toBe("{0,1,2,3}");
});

test("batches are loaded even if a test on them fails, since the window moves on", async () => {
  const shop = await createShop(
    { ...files(`select * from ${events}`), "tests/small.sql": "select * from {{ ref('daily') }} where id > 1" },
    { setup },
  );
  await shop.must("publish");
  await shop.db.run(load(2, 1));
  expect((await shop.run("publish", { select: ["daily"] })).status).toBe("fail");
  expect(await shop.db.value("select count(*) from analytics.daily")).toBe(2);
});

test("an ephemeral model reads its inputs whole", async () => {
  const shop = await createShop(
    {
      ...files(`select e.*, total from (select * from ${events}) e, {{ ref('totals') }}`),
      "models/totals.sql": `{{ config(materialized='ephemeral') }} select count(*) as total from ${events}`,
    },
    { setup: `${setup}; ${load(2, 1)}` },
  );
  await shop.must("publish");
  expect(await shop.db.value("select array_agg(total) from analytics.daily")).toBe("{2,2}");
});

test("a pre-hook sees the first batch", async () => {
  const hook =
    "{% if is_incremental() %} delete from {{ this }} where at >= '{{ model.batch.event_time_start }}' {% endif %}";
  const shop = await createShop(files(`{{ config(pre_hook="${hook}") }} select * from ${events}`), {
    setup: `${setup}; ${load(2, 1)}`,
  });
  await shop.must("publish");
  await shop.db.run("delete from raw.events");
  await shop.must("publish", { select: ["daily"] });
  expect(await shop.db.value("select array_agg(id) from analytics.daily")).toBe("{1}");
});
