import { describe, expect, test } from "vitest";
import { createShop, incremental, kinds, orders, table } from "../support/shop.ts";
import { addEvents, events, merging, newer, onBothEngines, people, said, verdicts } from "../support/stories.ts";

const facts = (columns: string, config = "", from = events) =>
  incremental(
    `unique_key='id', on_schema_change='append_new_columns', ${config}`,
    `select id, ${columns}, ts from ${from} ${newer}`,
  );
const lookback = "{% if is_incremental() %} where ts >= (select max(ts) - 2 from {{ this }}) {% endif %}";
const prune = "delete from raw.ev where id <= 10;";
const snapshot = (config: string, sql = `select id, amt from ${events}`) =>
  `{% snapshot versions %}{{ config(unique_key='id', strategy='check', check_cols='all', ${config}) }} ${sql} {% endsnapshot %}`;

onBothEngines((check) => {
  describe("a dimension that gets other keys above incremental facts", () => {
    const dimension = (key: string) => ({
      "models/dim.sql": table(`select md5(${key}) as pk, person, region from ${people}`),
    });
    const project = (report: string) => ({
      ...dimension("email"),
      "models/facts.sql": facts("pk, amt", "", `${events} join {{ ref('dim') }} using (person)`),
      "models/report.sql": table(report),
    });
    const joined = "{{ ref('facts') }} join {{ ref('dim') }} using (pk)";
    const totals = `select region, sum(amt) as revenue from ${joined} group by 1`;

    test.for([
      ["empties a report", totals, "", "report will have 0 rows, where production's code gives 2 and a rebuild 2"],
      ["leaves a report only its newest rows", totals, addEvents(21, 60), "In report, 2 rows will differ"],
      [
        "does so where the source is pruned",
        totals,
        `delete from raw.ev where id < 4; ${addEvents(21, 24)}`,
        "`revenue`",
      ],
      [
        "blanks a column beside the key",
        `select id, pk, region from ${joined.replace("join", "left join")}`,
        "",
        "In `region`",
      ],
    ])("%s", async ([, report, sql, words]) => {
      const found = await check(await merging(project(report), sql, dimension("email || region")));
      expect(verdicts(found), said(found)).toEqual(["facts needs-full-refresh"]);
      expect(said(found)).toContain(words);
    });

    test("passes with an approved refresh, which keeps the report whole", async () => {
      const shop = await merging(project(totals), "", dimension("email || region"));
      const approved = await check(shop, { fullRefresh: true });
      expect(approved.status, said(approved)).toBe("pass");
      await shop.must("publish", { fullRefresh: true });
      expect(await shop.db.value("select sum(revenue)::int from analytics.report")).toBe(200);
    });
  });

  test.for(["table", "view"])("a column that lands last swaps others in a %s that is a union", async (kind) => {
    const sides = (columns: string) => ({
      "models/facts.sql": incremental(
        "unique_key='id', on_schema_change='append_new_columns'",
        `select id, ts, ${columns} from ${events} ${newer}`,
      ),
      "models/manual.sql": table(`select -id as id, ts, ${columns} from ${events} where id < 3`),
    });
    const union = `{{ config(materialized='${kind}') }} select * from {{ ref('manual') }} union all select * from {{ ref('facts') }}`;
    const found = await check(
      await merging({ ...sides("amt, person"), "models/all_rows.sql": union }, "", sides("1 as fee, amt, person")),
    );
    expect(verdicts(found), said(found)).toEqual(["facts needs-full-refresh"]);
    expect(said(found)).toMatch(/In all_rows, 20 rows will differ .* in `amt` and `person`/);
  });

  test("old rows with old logic stay a warning, whatever reads them", async () => {
    const reports = {
      "models/by_person.sql": table("select who, count(*) as n, sum(amt) as amt from {{ ref('facts') }} group by 1"),
      "models/by_day.sql": table("select ts, count(*) as n from {{ ref('facts') }} group by 1"),
    };
    const shop = await merging(
      { ...reports, "models/facts.sql": facts("'p' || person as who, amt") },
      addEvents(21, 24),
      {
        "models/facts.sql": facts("'P' || person as who, amt * 100 as amt"),
      },
    );
    expect(verdicts(await check(shop))).toEqual(["facts needs-full-refresh (warning)"]);
  });

  test("a new column is said to stay NULL, and production's drift is not blamed on it", async () => {
    const report = table("select *, count(*) over () as n from {{ ref('facts') }}");
    const shop = await merging(
      { "models/facts.sql": facts("amt"), "models/report.sql": report },
      prune + addEvents(21, 24),
      {
        "models/facts.sql": facts("amt, amt * 2 as fee"),
      },
    );
    const found = await check(shop);
    expect(verdicts(found)).toEqual([]);
    expect(said(found)).toContain("`fee` will be NULL in 20 of 24 rows");
    expect(said(found)).not.toContain("will leave in it was not checked");
  });

  test("a renumbered dimension spoils the rows of a report that the change leaves alone", async () => {
    const dim = (filter: string) => ({
      "models/dim.sql": table(
        `select row_number() over (order by person) as pk, person, email from ${people} ${filter}`,
      ),
    });
    const project = {
      ...dim(""),
      "models/facts.sql": facts("pk", "", `${events} join {{ ref('dim') }} using (person)`),
      "models/report.sql": table(
        "select email, sum(id) as n from {{ ref('facts') }} join {{ ref('dim') }} using (pk) group by 1",
      ),
    };
    const found = await check(await merging(project, "", dim("where person > 1")));
    expect(verdicts(found), said(found)).toEqual(["facts needs-full-refresh"]);
    expect(said(found)).toMatch(/In report, 3 rows will differ .* in `n`/);
  });

  describe("a new column that stays NULL", () => {
    const widened = { "models/facts.sql": facts("amt, 1 as fee") };

    test("may show in a new model, but may not empty one", async () => {
      const shop = await merging({ "models/facts.sql": facts("amt") }, "", {
        ...widened,
        "models/listed.sql": "select id, fee from {{ ref('facts') }}",
        "models/paid.sql": table("select id from {{ ref('facts') }} where fee > 0"),
      });
      const found = await check(shop);
      expect(verdicts(found), said(found)).toEqual(["facts needs-full-refresh"]);
      expect(said(found)).toContain("The new model paid will have 0 rows, where a rebuild gives 20");
      expect(said(found)).not.toContain("listed");
    });

    test("may not blank the values that a reader's run writes again", async () => {
      const daily = (value: string) => ({
        "models/daily.sql": incremental(
          "unique_key='ts'",
          `select ts, sum(${value}) as net from {{ ref('facts') }} ${lookback} group by 1`,
        ),
      });
      const project = { "models/facts.sql": facts("amt"), ...daily("amt") };
      const found = await check(await merging(project, "", { ...widened, ...daily("amt - fee") }));
      expect(verdicts(found), said(found)).toContain("facts needs-full-refresh");
      expect(said(found)).toMatch(/In daily, 3 rows will differ .* in `net`/);
    });
  });

  test.for([
    ["ts, who", "daily needs-full-refresh"],
    ["ts", "daily needs-full-refresh (warning)"],
  ])("merged labels are counted twice only if the old ones stay, with the key (%s)", async ([key, verdict]) => {
    const daily = (who: string) => ({
      "models/daily.sql": incremental(
        `unique_key=${JSON.stringify(key.split(", "))}, incremental_strategy='delete+insert'`,
        `select ts, ${who} as who, sum(amt) as amt from ${events} cross join (values (1), (2), (3)) kinds (kind) ${lookback} group by 1, 2`,
      ),
    });
    const found = await check(await merging(daily("kind"), "", daily("least(kind, 2)")));
    expect(verdicts(found), said(found)).toEqual([verdict]);
  });

  test("a snapshot's versions that are closed, or keep the old values, are counted", async () => {
    const staged = (amount: string, filter = "") => ({
      "models/stg.sql": `select id, ${amount} as amt, ts::timestamp from ${events} ${filter}`,
    });
    const versions = `{% snapshot versions %}
      {{ config(unique_key='id', strategy='timestamp', updated_at='ts', invalidate_hard_deletes=true) }}
      select * from {{ ref('stg') }} {% endsnapshot %}`;
    const project = { ...staged("amt"), "snapshots/s.sql": versions };
    const shop = await merging(project, "delete from raw.ev where id = 20", staged("amt * 100", "where id > 5"));
    const words = said(await check(shop));
    expect(words).toContain("closes 5 of its 20 current versions");
    expect(words).toContain("14 current versions will keep the old logic in `amt`");
  });

  test("history that moves behind a view is no difference below it", async () => {
    const report = table("select count(*) as n from {{ ref('facts') }}");
    const shop = await merging({ "models/facts.sql": facts("amt"), "models/report.sql": report }, prune, {
      "models/kept.sql": facts("amt"),
      "models/facts.sql": "select * from {{ ref('kept') }}",
    });
    const { diffs } = await check(shop);
    expect(diffs?.find(({ node }) => node.endsWith(".report"))?.rows).toMatchObject({ added: 0, removed: 0 });
  });

  test("a snapshot's new versions are counted, unless production's code would write them too", async () => {
    const version = (amount: string) => ({ "models/stg.sql": `select id, ${amount} as amt from ${events}` });
    const files = { ...version("amt"), "snapshots/s.sql": snapshot("", "select * from {{ ref('stg') }}") };
    const shop = await merging(files, "update raw.ev set amt = 5 where id < 3", version("amt + 1"));
    expect(said(await check(shop))).toContain("adds 20 versions to its 20, where production's code would add 2");
    shop.write(version("abs(amt)"));
    expect(said(await check(shop))).not.toContain("version");
  });

  describe("a hook that deletes rows", () => {
    const hooked = {
      "snapshots/s.sql": snapshot("post_hook='delete from {{ this }} where dbt_valid_to is not null'"),
      "models/facts.sql": facts("amt", "post_hook='delete from {{ this }} where id not in (select id from raw.ev)'"),
    };
    const moved = `${prune} update raw.ev set amt = 7 where id > 15`;

    test("loses history if it is new, until that is approved", async () => {
      const shop = await merging({ "snapshots/s.sql": snapshot(""), "models/facts.sql": facts("person") }, moved, {
        ...hooked,
        "models/facts.sql": hooked["models/facts.sql"].replace("amt", "person"),
      });
      const found = await check(shop);
      expect(verdicts(found), said(found)).toEqual(["facts loses-history", "versions loses-history"]);
      expect(said(found)).toMatch(/delete 10 of its 20 rows/);
      expect(said(found)).toMatch(/delete 5 of its 20 rows/);
      expect((await check(shop, { fullRefresh: true })).status).toBe("pass");
    });

    test("is not blamed on a change if production runs it", async () => {
      const edited = Object.entries(hooked).map(([name, code]) => [name, code.replace("amt", "amt, person")]);
      const found = await check(await merging(hooked, prune, Object.fromEntries(edited.slice(1))));
      expect(verdicts(found), said(found)).toEqual([]);
    });
  });

  describe("a view", () => {
    const view = (columns: string) => ({ "models/ages.sql": `select person, ${columns} from ${people}` });

    test("fails if a column cannot be read, and shows no value", async () => {
      const found = await check(await merging(view("age"), "", view("age::int as age, email")));
      expect(verdicts(found)).toEqual(["ages build-error"]);
      expect(said(found)).toContain("reading `age` fails");
      expect(JSON.stringify(found)).not.toContain("n/a");
    });

    test("is not blamed for a column that production's code cannot read either", async () => {
      const found = await check(
        await merging(view("age::int"), "", {
          "models/ages.sql": `select person, age::int from ${people} where person > 1`,
        }),
      );
      expect(verdicts(found)).toEqual([]);
      expect(said(found)).toContain("Production's code has this problem too");
    });

    test.for([
      ["other rows", "select person, age from {{ ref('ages') }} where person <> 3"],
      ["other columns", "with ages as (select * from {{ ref('ages') }}) select person from ages"],
      ["the first rows", "select person, age from {{ ref('ages') }} limit 2"],
    ])("fails although a table has read %s of it", async ([, sql]) => {
      const reader = { "models/reader.sql": table(sql) };
      const found = await check(await merging(view("age"), "", { ...view("age::int as age"), ...reader }));
      expect(verdicts(found), said(found)).toEqual(["ages build-error"]);
    });

    const writers = `create sequence raw.numbers; create table raw.log (person int);
      create function raw.logged(int) returns int language sql as 'insert into raw.log values ($1) returning person';
      grant all on raw.numbers, raw.log to public`;
    test.for([
      ["takes from a sequence", "0::bigint as n", "nextval('raw.numbers') as n"],
      ["took from a sequence", "nextval('raw.numbers') as n", "0::bigint as n"],
      ["calls a function that inserts", "0 as n", "raw.logged(person) as n"],
    ])("is not read if it %s", async ([, before, after]) => {
      const shop = await merging({ "models/other.sql": "select 1 as one" }, writers, view(before));
      await shop.must("publish");
      shop.write(view(after));
      const found = await check(shop);
      expect(verdicts(found), said(found)).toEqual([]);
      expect(said(found)).toContain("reading it would write");
      expect(await shop.db.value("select is_called or exists (table raw.log) from raw.numbers")).toBe(false);
    });

    test("is not failed for a setting that its readers have, but still for a row", async () => {
      const masked = "case when current_setting('app.role') = 'admin' then email end as email";
      const shop = await merging(view("age"), "", view(`age, ${masked}`));
      const found = await check(shop);
      expect(verdicts(found), said(found)).toEqual([]);
      expect(said(found)).toContain("The view was not read");
      shop.write(view(`${masked}, age::int as age`));
      expect(said(await check(shop))).toContain("reading `age` fails");
    });

    test("fails if a function raises an error for some rows", async () => {
      const picky = `create function raw.picky(n int) returns int language plpgsql immutable
        as 'begin if n = 3 then raise exception ''no''; end if; return n; end'`;
      const found = await check(await merging(view("age"), picky, view("age, raw.picky(person) as n")));
      expect(verdicts(found), said(found)).toEqual(["ages build-error"]);
    });
  });

  test("old rows in cents inflate a report that stops dividing", async () => {
    const project = (amount: string, total: string, filter = "") => ({
      "models/facts.sql": facts(`person, round(${amount}, 2) as amt`),
      "models/report.sql": table(`select person, ${total} as amt from {{ ref('facts') }} ${filter} group by 1`),
    });
    const found = await check(
      await merging(project("amt", "sum(amt) / 100"), "", project("amt / 100.0", "sum(amt)", "where person <> 1")),
    );
    expect(verdicts(found), said(found)).toEqual(["facts needs-full-refresh"]);
    expect(said(found)).toContain("In `amt`, report will hold over four times");
  });

  test("a column that lands last swaps others in a union that the reader's own columns do not show", async () => {
    const sides = (columns: string) => ({
      "models/facts.sql": incremental(
        "unique_key='id', on_schema_change='append_new_columns'",
        `select id, ts, ${columns} from ${events} ${newer}`,
      ),
      "models/manual.sql": table(`select -id as id, ts, ${columns} from ${events} where id < 3`),
      "models/amounts.sql": table(
        "select id, amt from (select * from {{ ref('manual') }} union all select * from {{ ref('facts') }}) both_sides",
      ),
    });
    const found = await check(await merging(sides("amt, person"), addEvents(21, 22), sides("1 as fee, amt, person")));
    expect(verdicts(found), said(found)).toEqual(["facts needs-full-refresh"]);
  });

  test("a reader's random column is not blamed on a column that lands last", async () => {
    const holdout = table("select id, random() < 0.3 as holdout from {{ ref('facts') }}");
    const project = { "models/facts.sql": facts("amt"), "models/holdout.sql": holdout };
    const found = await check(await merging(project, addEvents(21, 200), { "models/facts.sql": facts("person, amt") }));
    expect(found.status, said(found)).toBe("pass");
  });

  test("a tie that a reader breaks another way, once a run has moved rows, is no fault", async () => {
    const looking = (note: string, days: number) => ({
      "models/facts.sql": incremental(
        "unique_key='id'",
        `select id, amt, ${note} as note, ts from ${events}
         {% if is_incremental() %} where ts > (select max(ts) - ${days} from {{ this }}) {% endif %}`,
      ),
    });
    const numbered = table("select row_number() over (order by amt) as n, id from {{ ref('facts') }}");
    const shop = await merging(
      { ...looking("'n' || id", 0), "models/numbered.sql": numbered },
      "update raw.ev set amt = amt where id % 7 = 0; update analytics.facts set note = note where id % 7 = 0",
      looking("'N' || id", 5),
    );
    const found = await check(shop);
    expect(verdicts(found), said(found)).toEqual(["facts needs-full-refresh (warning)"]);
  });

  test.for(["random()", "row_number() over (order by id)"])("a swap in a union shows beside %s", async (extra) => {
    const sides = (columns: string) => ({
      "models/facts.sql": incremental(
        "unique_key='id', on_schema_change='append_new_columns'",
        `select id, ts, ${columns} from ${events} ${newer}`,
      ),
      "models/manual.sql": table(`select -id as id, ts, ${columns} from ${events} where id < 3`),
      "models/all_rows.sql": table(
        `select *, ${extra} as extra from (select * from {{ ref('manual') }} union all select * from {{ ref('facts') }}) u`,
      ),
    });
    const found = await check(await merging(sides("amt, person"), "", sides("1 as fee, amt, person")));
    expect(verdicts(found), said(found)).toEqual(["facts needs-full-refresh"]);
    expect(said(found)).toMatch(/In all_rows, 20 rows will differ .* in `amt` and `person`/);
  });

  test("a parent's stamp is no old logic, and hides none", async () => {
    const parent = (columns: string) => ({
      "models/staged.sql": table(`select id, ts, ${columns}, now() as loaded from ${events}`),
    });
    const project = { ...parent("amt"), "models/facts.sql": facts("amt, loaded", "", "{{ ref('staged') }}") };
    const shop = await merging(project, "", parent("amt, person"));
    const widened = await check(shop);
    expect(verdicts(widened), said(widened)).toEqual([]);
    shop.write(parent("case when id < 4 then 0 else amt end as amt"));
    const changed = await check(shop);
    expect(verdicts(changed), said(changed)).toEqual(["facts needs-full-refresh (warning)"]);
    expect(said(changed)).toContain("3 of 20 rows");
  });

  describe("a delete+insert key", () => {
    const keyed = (key: string, sql: string) => ({
      "models/facts.sql": incremental(
        `unique_key='${key}', incremental_strategy='delete+insert', on_schema_change='append_new_columns'`,
        sql,
      ),
    });
    const lines = `(select *, 1 as line from ${events} union all select *, 2 from ${events} where id % 5 = 0) lines`;
    const daily = keyed("ts", `select ts, sum(amt) as amt from ${lines} ${newer} group by 1`);

    test("may come to repeat when the query groups by more", async () => {
      const finer = keyed("ts", `select ts, line, sum(amt) as amt from ${lines} ${newer} group by 1, 2`);
      const found = await check(await merging(daily, "", finer));
      expect(found.status, said(found)).toBe("pass");
      expect(verdicts(found).toString()).not.toContain("duplicates");
    });

    test("may repeat in few rows of a new model that groups by more", async () => {
      const grouped = `select id, line, max(ts) as ts from ${lines} ${newer} group by id, line`;
      const found = await check(
        await merging(
          { "models/other.sql": "select 1 as one" },
          "",
          keyed("id", `with g as (${grouped}) select * from g`),
        ),
      );
      expect(verdicts(found), said(found)).toEqual([]);
    });

    test("may not come to repeat by a join to something that is grouped", async () => {
      const joined = `with by_line as (select ts, line from ${lines} group by 1, 2)
        select ts, amt::bigint, line from ${events} join by_line using (ts) ${newer}`;
      expect(verdicts(await check(await merging(daily, "", keyed("ts", joined))))).toContain("facts duplicates");
    });
  });

  test("a numeric with more whole digits rounds nothing, and fails only if a value needs them", async () => {
    const amount = (sql: string) => ({ "models/facts.sql": facts(`${sql} as amt`) });
    const shop = await merging(amount("amt::numeric(4,2)"), "", amount("amt::numeric(14,2)"));
    const fitting = await check(shop);
    expect(verdicts(fitting), said(fitting)).toEqual([]);
    expect(said(fitting)).toContain("is numeric(4,2) in production, and will stay so");
    await shop.db.run("insert into raw.ev values (21, 1, 5000, '2025-01-01')");
    const overflowing = await check(shop);
    expect(verdicts(overflowing), said(overflowing)).toContain("facts needs-full-refresh");
    expect(said(overflowing)).not.toContain("rounded");
  });

  test("a source under a new name is judged against its old rule", async () => {
    const named = (name: string, days: number) => ({
      "models/sources.yml": `sources: [{name: ${name}, schema: raw, tables: [{name: ev, config: {loaded_at_field: "ts::timestamp", freshness: {error_after: {count: ${days}, period: day}}}}]}]`,
      "models/ids.sql": `select id from {{ source('${name}', 'ev') }}`,
    });
    const stale = await merging(named("raw", 2), "", named("web", 2));
    expect(verdicts(await check(stale))).toEqual([]);
    const fresh = await merging(named("raw", 100_000), "", named("web", 2));
    expect(verdicts(await check(fresh))).toEqual(["ev stale-source (warning)"]);
  });

  test("a changed freshness rule is tried", async () => {
    const rule = (field: string, days: number) => ({
      "models/sources.yml": `sources: [{name: raw, tables: [{name: people}, {name: ev, config: {loaded_at_field: "${field}", freshness: {error_after: {count: ${days}, period: day}}}}]}]`,
    });
    const shop = await merging({ "models/other.sql": "select 1 as one" }, "", rule("ts::timestamp", 1));
    expect(said(await check(shop))).toContain("already staler than its new error_after");
    shop.write(rule("misspelled", 1));
    expect(verdicts(await check(shop))).toEqual(["ev stale-source (warning)"]);
    shop.write(rule("ts::timestamp", 100_000));
    expect(verdicts(await check(shop))).toEqual([]);
  });

  test("trying a freshness rule moves no sequence", async () => {
    const rule = `loaded_at_query: "select now() + nextval('raw.n') * interval '1 second'", freshness: {error_after: {count: 1, period: day}}`;
    const shop = await merging(
      { "models/other.sql": "select 1 as one" },
      "create sequence raw.n; grant usage on sequence raw.n to public",
      { "models/sources.yml": `sources: [{name: raw, tables: [{name: people}, {name: ev, config: {${rule}}}]}]` },
    );
    const found = await check(shop);
    expect(await shop.db.value("select is_called from raw.n")).toBe(false);
    expect(found.status, said(found)).toBe("pass");
  });
});

test("an approved refresh is tried as a refresh", async () => {
  const facts = (columns: string) => ({
    "models/facts.sql": incremental(
      "unique_key='order_id'",
      `select ${columns} from ${orders} {% if should_full_refresh() %} where 1 / (order_id - 1) >= 0 {% endif %}`,
    ),
  });
  const shop = await createShop(facts("order_id"));
  await shop.must("publish");
  shop.write(facts("order_id, amount"));
  for (const command of ["check", "publish"] as const)
    expect(kinds(await shop.run(command, { fullRefresh: true })), command).toEqual(["model.shop.facts build-error"]);
});
