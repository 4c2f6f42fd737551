// A scheduled run loads all that it can, and a code change still goes live whole or not at all.
import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { renderTerminal } from "../../src/report/terminal.ts";
import { eventEnv, onRef, unlabelledRun } from "../action/events.ts";
import { runCli } from "../support/bundle.ts";
import { createShop, incremental, kinds, model, projectFile, table } from "../support/shop.ts";

const sides = ["a", "b"];
const setup = `create schema raw; create table raw.log (node text, status text);
  ${sides.map((side) => `create table raw.${side} (id int, amount int, at timestamp); insert into raw.${side} values (1, 1, '2024-01-01');`).join("\n")}`;

const sources = (limitOfA = "warn_after: {count: 36500, period: day}") => `sources:
  - name: raw
    config: {loaded_at_field: at, freshness: {warn_after: {count: 36500, period: day}}}
    tables: [{name: a, config: {freshness: {${limitOfA}}}}, {name: b}]\n`;

/** One of each kind of step. `log` only appends, so a row that is loaded twice stays to be seen. */
const branch = (side: string) => ({
  [`models/${side}_table.sql`]: table(`select id, 10 / amount as share from {{ source('raw', '${side}') }}`),
  [`models/${side}_view.sql`]: `select id from {{ ref('${side}_table') }}`,
  [`models/${side}_log.sql`]: incremental(
    "",
    `select id from {{ ref('${side}_view') }} {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`,
  ),
  [`snapshots/${side}_history.sql`]: `{% snapshot ${side}_history %}
    {{ config(target_schema='analytics', unique_key='id', strategy='check', check_cols='all') }}
    select id from {{ ref('${side}_log') }} {% endsnapshot %}`,
});
const columnTest = (name: string, column: string, test: string) =>
  `models: [{name: ${name}, columns: [{name: ${column}, data_tests: [${test}]}]}]\n`;
const shareIsKnown = { "models/tests.yml": columnTest("a_table", "share", "not_null") };
const label = (text: string) => table(`select ${text} as label`);

async function createNightly(files = {}) {
  const shop = await createShop(
    {
      "models/sources.yml": sources(),
      ...branch("a"),
      ...branch("b"),
      "models/joined.sql": table("select id from {{ ref('a_log') }} full join {{ ref('b_log') }} using (id)"),
      "models/label.sql": label("1"),
      ...files,
    },
    { setup },
  );
  await shop.must("publish");
  const on = (event: string) => shop.run("publish", {}, { github: unlabelledRun(eventEnv(onRef(event))) });
  return {
    ...shop,
    night: () => on("schedule"),
    byLoadTimes: () => shop.run("publish", { select: ["source_status:fresher+"] }),
    merge: () => on("push"),
    /** Row `id` comes to both sources, on that day of the month. */
    arrive: (id: number, amountOfA = "1") =>
      shop.db.run(`insert into raw.a values (${id}, ${amountOfA}, '2024-01-${id}');
        insert into raw.b values (${id}, 1, '2024-01-${id}')`),
    /** Each side's row counts, from top to bottom. */
    async counts() {
      const count = (name: string) => `(select count(*) from analytics.${name})`;
      const side = (name: string) =>
        `concat(${["table", "view", "log", "history"].map((kind) => count(`${name}_${kind}`))}) as ${name}`;
      return (await shop.db.rows(`select ${sides.map(side)}, ${count("joined")} as joined`))[0];
    },
    /** The day that sources.json gives for each source. */
    loadedUntil: () =>
      Object.fromEntries(
        shop
          .published("sources.json")
          .results.map(({ unique_id, max_loaded_at }) => [unique_id.at(-1), new Date(max_loaded_at).getUTCDate()]),
      ),
    label: () => shop.db.value("select label from analytics.label"),
  };
}

describe("new data", () => {
  const refuse = (when: string) => ({
    "models/a_log.sql": `{{ config(${when}="select 1 / (min(amount) + 1) from raw.a") }}${branch("a")["models/a_log.sql"]}`,
  });
  test.for([
    ["a model's error", {}, "0", "1111"],
    ["a failing test", shareIsKnown, "null", "1111"],
    ["a failing pre-hook", refuse("pre_hook"), "-1", "2211"],
    ["a failing post-hook", refuse("post_hook"), "-1", "2211"],
    [
      "a failing test of an incremental model",
      { "tests/few.sql": "select id from {{ ref('a_log') }} join raw.a using (id) where amount < 0" },
      "-1",
      "2221",
    ],
    [
      "a failing test of a snapshot",
      { "tests/few.sql": "select id from {{ ref('a_history') }} join raw.a using (id) where amount < 0" },
      "-1",
      "2222",
    ],
    [
      "a failing test of a source",
      { "tests/few.sql": "select id from {{ source('raw', 'a') }} where amount < 0" },
      "-1",
      "1111",
    ],
  ] as const)("is held back only at and below %s, and the next run catches up", async ([, files, amount, a]) => {
    const shop = await createNightly(files);
    await shop.arrive(2, amount);
    expect(await shop.night()).toMatchObject({ status: "fail", published: true });
    expect(await shop.counts()).toEqual({ a, b: "2222", joined: Number(a[3]) });
    // `joined` reads both, so while it waits, both still count as new.
    expect(shop.loadedUntil()).toEqual({ a: 1, b: Number(a[3]) });
    expect(await shop.schemas("slim_ci_next%")).toEqual([]);

    await shop.db.run("update raw.a set amount = 1");
    expect((await shop.night()).status).toBe("pass");
    expect(await shop.counts()).toEqual({ a: "2222", b: "2222", joined: 2 });
    expect(shop.loadedUntil()).toEqual({ a: 2, b: 2 });
    expect((await shop.byLoadTimes()).nodes).toEqual([]);
  });

  test("that production's table refuses only at the promotion holds back nothing else", async () => {
    const shop = await createNightly();
    await shop.db.run("create unique index one_row on analytics.a_log ((true))");
    await shop.arrive(2);
    expect(kinds(await shop.night())).toEqual([expect.stringMatching(/^model.shop.a_log /)]);
    expect(await shop.counts()).toEqual({ a: "2211", b: "2222", joined: 1 });
  });

  test("is loaded beside a source whose table is gone", async () => {
    const shop = await createNightly();
    await shop.arrive(2);
    await shop.db.run("alter table raw.a rename to gone");
    expect((await shop.night()).status).toBe("fail");
    expect(await shop.counts()).toEqual({ a: "1111", b: "2222", joined: 1 });
  });

  test("reaches a table whose views and materialized views are held back", async () => {
    const both = "select id from {{ ref('a_table') }} full join {{ ref('b_table') }} using (id)";
    const shop = await createNightly({
      ...shareIsKnown,
      "models/both_view.sql": both,
      "models/both_stored.sql": model("materialized='materialized_view'", both),
    });
    await shop.arrive(2, "null");
    expect(kinds(await shop.night())).toEqual([expect.stringMatching(/^test.shop.not_null/)]);
    expect(await shop.counts()).toEqual({ a: "1111", b: "2222", joined: 1 });
    expect(await shop.db.value("select count(*) from analytics.both_view")).toBe(2);
    expect(await shop.relations("analytics")).toContain("both_stored");
  });

  test("goes on being loaded night after night, while one source stays broken", async () => {
    const shop = await createNightly(shareIsKnown);
    await shop.arrive(2, "null");
    await shop.night();
    await shop.arrive(3);
    expect((await shop.night()).status).toBe("fail");
    expect(await shop.counts()).toEqual({ a: "1111", b: "3333", joined: 1 });
  });

  test("is not held back by a test that only warns, or that was skipped for its other parent", async () => {
    const shop = await createNightly({
      "tests/warns.sql": "{{ config(severity='warn') }} select id from {{ ref('b_table') }}",
      "tests/both.sql": "select 1 from {{ ref('a_table') }}, {{ ref('b_table') }} where false",
    });
    await shop.arrive(2, "0");
    await shop.night();
    expect(await shop.counts()).toEqual({ a: "1111", b: "2222", joined: 1 });
  });

  test("stays out altogether, with the state, when everything is below the failure", async () => {
    const shop = await createNightly();
    const before = shop.published();
    await shop.db.run("insert into raw.a values (2, 0, '2024-01-02')");
    expect(await shop.byLoadTimes()).toMatchObject({ status: "fail", published: false });
    expect(shop.published()).toEqual(before);
    expect(shop.loadedUntil()).toEqual({ a: 1, b: 1 });
  });
});

describe("a merged change", () => {
  test("that cannot deploy holds back all code and the tables below it that can be rebuilt, and no other data", async () => {
    const shop = await createNightly();
    const edited = `${branch("a")["models/a_log.sql"]} limit 100`;
    shop.write({ "models/label.sql": label("1 / 0"), "models/a_log.sql": edited, "models/added.sql": label("1") });
    await shop.arrive(2);
    const report = await shop.night();
    expect(report.status).toBe("fail");
    expect(renderTerminal(report, false)).toContain("No code change went live");
    expect(await shop.counts()).toEqual({ a: "2222", b: "2222", joined: 1 });
    expect(await shop.relations("analytics")).not.toContain("added");
    expect(shop.published().nodes["model.shop.a_log"].raw_code).not.toContain("limit 100");

    shop.write({ "models/label.sql": label("2") });
    expect((await shop.merge()).status).toBe("pass");
    expect(await shop.relations("analytics")).toContain("added");
    await shop.night();
    expect(await shop.counts()).toEqual({ a: "2222", b: "2222", joined: 2 });
  });

  test("goes live beside a failure that is not above it", async () => {
    const shop = await createNightly();
    shop.write({ "models/label.sql": label("2") });
    await shop.arrive(2, "0");
    expect((await shop.night()).status).toBe("fail");
    expect(await shop.label()).toBe(2);
    expect((await shop.merge()).nodes).toEqual([]);
  });

  test("waits whole when bad data stops a part of it", async () => {
    const shop = await createNightly();
    shop.write({ "models/label.sql": label("2"), "models/added.sql": "select id from {{ ref('a_table') }}" });
    await shop.arrive(2, "0");
    await shop.night();
    expect([await shop.label(), await shop.counts()]).toEqual([1, { a: "1111", b: "2222", joined: 1 }]);

    await shop.db.run("update raw.a set amount = 1");
    expect((await shop.night()).status).toBe("pass");
    expect(await shop.label()).toBe(2);
  });

  test("that is held back drops nothing that it deletes", async () => {
    const shop = await createNightly();
    shop.write({ "models/label.sql": null, "models/added.sql": label("1 / 0") });
    await shop.arrive(2);
    await shop.run("publish", { dropDeleted: true, select: ["source_status:fresher+", "state:modified+"] });
    expect([await shop.label(), await shop.counts()]).toEqual([1, { a: "2222", b: "2222", joined: 2 }]);
    expect(shop.published().nodes).toHaveProperty(["model.shop.label"]);
  });

  test("that is held back and then reverted leaves no model without the rows that came meanwhile", async () => {
    const reader = { "models/reader.sql": table("select id from {{ source('raw', 'b') }}") };
    const shop = await createNightly(reader);
    shop.write({ "models/reader.sql": label("1 / 0") });
    await shop.arrive(2);
    await shop.night();
    shop.write(reader);
    expect((await shop.night()).status).toBe("pass");
    expect(await shop.db.value("select count(*) from analytics.reader")).toBe(2);
  });

  const withFunction = (factor: number) => ({
    "dbt_project.yml": `${projectFile}on-run-start:
  - "create or replace function analytics.scaled(n int) returns int language sql as 'select n * ${factor}'"\n`,
    "models/scaled_view.sql": "select analytics.scaled(id) as n from {{ ref('b_table') }}",
    "models/scaled_table.sql": table("select analytics.scaled(id) as n from {{ ref('b_table') }}"),
  });
  const scaled =
    "select (select max(n) from analytics.scaled_view) as view, (select max(n) from analytics.scaled_table) as table, analytics.scaled(2) as call";

  test("that is held back does not stop the models that call a start hook's function", async () => {
    const shop = await createNightly(withFunction(10));
    shop.write({ "models/label.sql": label("1 / 0") });
    await shop.arrive(2);
    expect(await shop.night()).toMatchObject({ status: "fail", published: true });
    expect(await shop.db.rows(scaled)).toEqual([{ view: 20, table: 20, call: 20 }]);
  });

  test("to a start hook's function reaches no table while it is held back", async () => {
    const shop = await createNightly(withFunction(10));
    shop.write({ ...withFunction(100), "models/label.sql": label("1 / 0") });
    await shop.arrive(2);
    expect(kinds(await shop.night())).toEqual([expect.stringMatching(/^model.shop.label /)]);
    expect(await shop.db.rows(scaled)).toEqual([{ view: 20, table: 10, call: 20 }]);
    expect(await shop.counts()).toEqual({ a: "2222", b: "2222", joined: 2 });

    shop.write({ "models/label.sql": label("1") });
    expect((await shop.night()).status).toBe("pass");
    expect(await shop.db.rows(scaled)).toEqual([{ view: 200, table: 200, call: 200 }]);
  });
});

test("a partial run exits 1, names what it held back, and advances only the source that it loaded", async () => {
  const shop = await createNightly({ "models/joined.sql": table("select 1 as id") });
  await shop.arrive(2, "0");
  const report = await shop.night();
  expect(shop.loadedUntil()).toEqual({ a: 1, b: 2 });

  await shop.arrive(3);
  const args = ["publish", "--state", shop.state, "--select", "source_status:fresher+"];
  const { code, stdout, stderr } = await runCli(args, { cwd: shop.dir });
  expect(code).toBe(1);
  for (const text of [stdout + stderr, renderTerminal(report, false), renderMarkdown(report, {})]) {
    const [shown] = text.split("<details>");
    const held = shown.replaceAll("\\", "").match(/Held back.*/)?.[0];
    expect(held?.match(/\b[ab]_[a-z]+/g)).toEqual(["a_table", "a_view", "a_log", "a_history"]);
  }
});

test.for([
  ["a partial run", 2, "success"],
  ["a run that promotes nothing", 0, "error"],
] as const)("on-run-end gets the results of %s", async ([, amountOfB, b]) => {
  const shop = await createNightly({
    "dbt_project.yml": `${projectFile}on-run-end: ["{{ record(results) }}"]\n`,
    "macros/record.sql": `{% macro record(results) %} delete from raw.log; {% for result in results %}
      insert into raw.log values ('{{ result.node.name }}', '{{ result.status }}'); {% endfor %}{% endmacro %}`,
  });
  await shop.arrive(2, "0");
  await shop.db.run(`update raw.b set amount = ${amountOfB}`);
  expect((await shop.night()).status).toBe("fail");
  const logged = Object.fromEntries((await shop.db.rows("select * from raw.log")).map(Object.values));
  expect(logged).toMatchObject({ a_table: "error", a_log: "skipped", b_table: b });
});

test("what reads the clock is rebuilt each night with its descendants, and never by a merge", async () => {
  const shop = await createNightly({
    "macros/stamp.sql": "{% macro stamp() %}clock_timestamp(){% endmacro %}",
    "models/direct.sql": table("select now() as at"),
    "models/by_macro.sql": table("select {{ stamp() }} as at"),
    "models/by_jinja.sql": table("select '{{ run_started_at }}' as at"),
    "models/inlined.sql": model("materialized='ephemeral'", "select current_date as at"),
    "models/over_inlined.sql": table("select at from {{ ref('inlined') }}"),
    "models/live.sql": "select current_timestamp as at",
    "models/over_live.sql": table("select at from {{ ref('live') }}"),
    "models/hooked.sql": table("select 1 as id", "post_hook='select now()'"),
  });
  for (const [run, expected] of [
    [shop.byLoadTimes, ["by_jinja", "by_macro", "direct", "inlined", "live", "over_inlined", "over_live"]],
    // The view holds nothing, and the date is still the same.
    [shop.night, ["by_jinja", "by_macro", "direct", "hooked", "inlined", "over_live"]],
  ] as const) {
    const before = await shop.db.value("select at from analytics.direct");
    const built = (await run()).nodes.filter(({ id, status }) => status !== "no-op" && !id.startsWith("snapshot."));
    expect(built.map(({ id }) => id.split(".")[2]).sort()).toEqual(expected);
    expect(await shop.db.value("select at from analytics.direct")).not.toBe(before);
  }
  expect((await shop.merge()).nodes).toEqual([]);
});

test("a source past error_after makes a scheduled run red after loading, and blocks no merge", async () => {
  const shop = await createNightly({ "models/sources.yml": sources("error_after: {count: 1, period: day}") });
  await shop.arrive(2);
  const report = await shop.night();
  expect(report).toMatchObject({ status: "fail", published: true });
  expect(kinds(report)).toEqual(["source.shop.raw.a stale-source"]);
  expect(await shop.counts()).toEqual({ a: "2222", b: "2222", joined: 2 });
  expect(kinds(await shop.run("load"))).toEqual(["source.shop.raw.a stale-source"]);

  shop.write({ "models/added.sql": table("select id from {{ source('raw', 'a') }}") });
  expect((await shop.run("check")).status).toBe("pass");
  expect(await shop.merge()).toMatchObject({ status: "pass", published: true });
});
