// Old faults, ties and unordered lists neither hide what a change does, nor count against it.
import { describe, expect, test } from "vitest";
import { createShop, incremental, table } from "../support/shop.ts";
import { onBothEngines, said, verdicts } from "../support/stories.ts";

const hits = "{{ source('raw', 'hits') }}";
const setup = (visitors: number) => `create schema raw;
  create table raw.hits as select g as id, 'u' || (g * 7 % ${visitors}) as visitor, (array['view', 'cart', 'pay'])[1 + g % 3] as kind,
    1 + g % 9 as amount, date_trunc('day', localtimestamp) - interval '101 days' + g * interval '4 hours' as hit_at
  from generate_series(1, 600) g;
  analyze raw.hits;`;
const byId = (sql: string, days: number) =>
  incremental(
    "unique_key='id', incremental_strategy='delete+insert'",
    `${sql} {% if is_incremental() %} where hit_at >= (select max(hit_at) - interval '${days} days' from {{ this }}) {% endif %}`,
  );
const numbered = (list: string) => ({
  "models/numbered.sql": byId(
    `select id, ${list}, hit_at, row_number() over (partition by visitor order by hit_at) as nth from ${hits}`,
    3,
  ),
});

async function deployed(files: Record<string, string>, sql = setup(11)) {
  const sources = "sources: [{name: raw, tables: [{name: hits}]}]";
  const shop = await createShop({ "models/sources.yml": sources, ...files }, { setup: sql });
  await shop.must("publish");
  return shop;
}
const other = { "models/other.sql": "select 1 as one" };

onBothEngines((check) => {
  describe("an approved refresh", () => {
    const parent = (rest: string) => ({ "models/stg.sql": table(`select id, amount, hit_at from ${hits} ${rest}`) });
    const files = { ...parent("where amount > 1"), "models/child.sql": byId("select * from {{ ref('stg') }}", 0) };

    test("loads the older rows that a parent adds", async () => {
      const shop = await deployed(files);
      shop.write(parent(""));
      const { findings } = await check(shop, { fullRefresh: true });
      expect(findings).toMatchObject([{ kind: "needs-full-refresh", approved: true }]);
      await shop.must("publish", { fullRefresh: true });
      expect(await shop.db.value("select count(*)::int from analytics.child")).toBe(600);
    });

    test("is not done for rows that a run loads anyway", async () => {
      const shop = await deployed(files);
      await shop.db.run("insert into raw.hits select 601, 'u1', 'pay', 5, localtimestamp");
      shop.write(parent("where amount >= 2"));
      expect(verdicts(await check(shop, { fullRefresh: true }))).toEqual([]);
    });
  });

  test("an old fault of the runs does not hide that rows keep the old logic", async () => {
    const shop = await deployed(numbered("amount"));
    shop.write(numbered("amount * 100 as amount"));
    expect(verdicts(await check(shop))).toEqual(["numbered needs-full-refresh (warning)"]);
    shop.write(numbered("amount + 0 as amount"));
    expect(verdicts(await check(shop))).toEqual([]);
  });

  test("a list whose order follows the plan is the same after a second run", async () => {
    const shop = await deployed(other, setup(2));
    shop.write({
      "models/visits.sql": incremental(
        "unique_key='visit_id', incremental_strategy='delete+insert'",
        `with numbered as (
           select kind, hit_at::date as day, md5(visitor || hit_at::date) as visit_id,
             row_number() over (partition by visitor order by id) as nth
           from ${hits} {% if is_incremental() %} where hit_at::date >= (select max(day) - 7 from {{ this }}) {% endif %}
         ), kinds as (select visit_id, day, kind, count(*) as n from numbered where nth > 0 group by 1, 2, 3)
         select visit_id, day, string_agg(kind || ': ' || n, ', ') as kinds from kinds group by 1, 2`,
      ),
    });
    const found = await check(shop);
    expect(verdicts(found), said(found)).toEqual([]);
  });

  describe("ties", () => {
    const twins = (where: string) =>
      `insert into raw.hits select id + 1000 * n, visitor, kind, amount, hit_at from raw.hits, generate_series(1, 2) n where ${where}`;

    test("in old rows do not hide a window over the batch", async () => {
      const shop = await deployed(other, setup(11) + twins("id <= 6"));
      shop.write(numbered("visitor"));
      const found = await check(shop);
      expect(verdicts(found)).toEqual(["numbered not-idempotent"]);
      expect(said(found)).toMatch(/changes `nth` in 19 of its 612 rows/);
    });

    test("that a run decides in another way are no fault", async () => {
      const shop = await deployed(other, setup(11) + twins("id > 500"));
      const rows = `(select * from ${hits} {% if is_incremental() %} order by id desc {% endif %} offset 0) h`;
      shop.write({
        "models/numbered.sql": byId(
          `select id, hit_at, row_number() over (partition by hit_at) as nth from ${rows}`,
          3,
        ),
      });
      const found = await check(shop);
      expect(verdicts(found), said(found)).toEqual([]);
    });
  });
});
