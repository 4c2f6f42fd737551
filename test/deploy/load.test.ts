// `load` runs the published code, and it and a scheduled `publish` leave what is up to date.
import { expect, test } from "vitest";
import type { Report } from "../../src/report/types.ts";
import { eventEnv, onRef, unlabelledRun } from "../action/events.ts";
import { createShop, incremental, kinds, projectFile, table } from "../support/shop.ts";

// To the planner, a hundred rows are costly.
const setup = `create schema raw; create table raw.log (version text);
  create table raw.big as select g as id, 1.0 as amount from generate_series(1, 100) g;
  create table raw.small as select 1 as id, 1.0 as amount; analyze;
  do $$ begin execute format('alter database %1$I set cpu_tuple_cost = 30; alter database %1$I set jit = off', current_database()); end $$`;
const sources = { "models/sources.yml": "sources: [{name: raw, tables: [{name: big}, {name: small}]}]" };
const [big, small] = ["big", "small"].map((name) => `{{ source('raw', '${name}') }}`);
const settings = (text: string) => ({ "dbt_project.yml": projectFile + text });
const costly = (from: string) => table(`select id, md5(amount::text) as code from ${from} order by 2, 1`);

/** The nodes and tests that a passing run did not leave. */
function ran({ status, nodes, error, findings }: Report): string[] {
  expect({ status, error, findings }).toMatchObject({ status: "pass" });
  return nodes.flatMap(({ id, status }) => (status === "no-op" ? [] : (id.split(".")[2] ?? []))).sort();
}

test("a run builds what reads changed rows or the clock, however they changed, and leaves the rest", async () => {
  const shop = await createShop(
    {
      ...sources,
      "seeds/names.csv": "id,name\n1,one\n",
      "models/staged.sql": `select * from ${big}`,
      "models/cheap.sql": table(`select * from ${small}`),
      "models/kept.sql": incremental("unique_key='id'", `select * from ${small}`),
      "models/wide.sql": costly(
        `{{ ref('staged') }} left join (select id from {{ ref('cheap') }}) c using (id) left join {{ ref('names') }} using (id)`,
      ),
      "models/on_kept.sql": table("select * from {{ ref('kept') }}"),
      "models/started.sql": "{{ config(materialized='ephemeral') }} select '{{ run_started_at }}' as at",
      "models/stamped.sql": costly(`(select id, at as amount from ${big}, {{ ref('started') }}) s`),
      "tests/distinct_rows.sql": "select id, code from {{ ref('wide') }} group by 1, 2 having count(*) > 1",
    },
    { setup },
  );
  await shop.must("publish");
  const always = ["stamped", "started"];
  const after = async (sql: string) => {
    await shop.db.run(sql);
    return ran(await shop.run("load")).filter((name) => !always.includes(name));
  };
  const night = await shop.run("publish", {}, { github: unlabelledRun(eventEnv(onRef("schedule"))) });
  expect(ran(night)).toEqual(always);
  expect(night.nodes.find(({ id }) => id.includes("distinct_rows"))?.status).toBe("no-op");

  const below = ["distinct_rows", "wide"];
  expect(await after("update raw.big set amount = 2 where id = 7")).toEqual(below);
  expect(await after("update raw.small set amount = 1.00")).toEqual([
    "cheap",
    "distinct_rows",
    "kept",
    "on_kept",
    "wide",
  ]);
  expect(await after("select")).toEqual([]);
  expect(
    await after(`create table raw.next as select * from raw.big where id > 10; analyze raw.next;
      alter table raw.big rename to old; alter table raw.next rename to big`),
  ).toEqual(["distinct_rows", "staged", "wide"]);
  expect(await after("update analytics.names set name = 'edited'")).toEqual(["distinct_rows", "names", "wide"]);
  expect(await after("delete from analytics.wide where id = 20")).toEqual(below);
  expect(await shop.db.rows("select count(*)::int as n from analytics.wide")).toEqual([{ n: 90 }]);

  // A test that did not pass is not left.
  await shop.db.run("insert into raw.big values (20, 1.0)");
  for (const _ of [1, 2]) expect(kinds(await shop.run("load", { select: ["+wide"] }))).toHaveLength(1);
});

test("load runs the published code and hooks, whatever the checkout holds, and leaves the state's code alone", async () => {
  const project = (version: string) =>
    settings(`vars: {label: ${version}}\non-run-end: ["insert into raw.log values ('${version}')"]`);
  const shop = await createShop(
    {
      ...sources,
      ...project("old"),
      "seeds/names.csv": "id\n1\n",
      "macros/twice.sql": "{% macro twice() %} 2 {% endmacro %}",
      "models/total.sql": table(
        `select count(*)::int * {{ twice() }} as n, '{{ var("label") }}' as label from ${small}, {{ ref('names') }}`,
      ),
      "models/given.sql": table(`select id, {{ var('factor', 0) }} as factor from ${small}`),
      "models/below.sql": table("select * from {{ ref('given') }}"),
    },
    { setup },
  );
  expect((await shop.run("load")).error?.message).toContain("nothing to load");
  await shop.must("publish", { vars: "{factor: 3}" });
  const code = () => {
    const { slim_ci, ...rest } = shop.published();
    return { ...rest, ...slim_ci, sequence: 0, built_from: 0 };
  };
  const published = code();
  const load = async (options = {}) => {
    await shop.db.run("insert into raw.small values (2, 1)");
    return shop.run("load", options);
  };

  shop.write({
    ...project("new"),
    "macros/twice.sql": "{% macro twice() %} 9 {% endmacro %}",
    "seeds/names.csv": "id\n1\n2\n",
  });
  const withoutVars = await load();
  expect(ran(withoutVars)).toEqual(["total"]);
  expect(withoutVars.notes.map(({ message }) => message).join()).toMatch(/Not loaded: given.*below/);
  expect((await load({ select: ["below"] })).error?.message).toContain("as it was published");

  shop.write({ "models/total.sql": "select {{ ref('missing') }}", "models/sources.yml": "sources: [" });
  expect(ran(await load({ vars: "{factor: 3}" }))).toEqual(["below", "given", "total"]);
  expect(await shop.db.rows("table analytics.total")).toEqual([{ n: 8, label: "old" }]);
  expect(await shop.db.rows("select version, count(*)::int from raw.log group by 1")).toEqual([
    { version: "old", count: 3 },
  ]);
  expect(code()).toEqual(published);
});

test("load leaves what a deploy left pending, and goes on beside a change of hooks that failed", async () => {
  const hook = (version: string) => settings(`on-run-end: ["insert into raw.log values ('${version}')"]`);
  const shop = await createShop(
    {
      ...sources,
      ...hook("old"),
      "models/first.sql": table(`select * from ${small}`),
      "models/second.sql": table("select * from {{ ref('first') }}"),
    },
    { setup },
  );
  await shop.must("publish");
  shop.write({ "models/first.sql": table(`select *, 1 as more from ${small}`) });
  await shop.must("publish", { select: ["first+"], exclude: ["second"] });
  shop.write({ ...hook("new"), "models/first.sql": table("select 1 / 0 as id") });
  expect((await shop.run("publish")).status).toBe("fail");

  await shop.db.run("insert into raw.small values (2, 1); delete from raw.log");
  expect(ran(await shop.run("load"))).toEqual(["first"]);
  expect(await shop.db.rows("table raw.log")).toEqual([{ version: "old" }]);
  expect(shop.published().slim_ci.pending).toContain("model.shop.second");
});

test("load renders a hook and a test's filter for its own run", async () => {
  const shop = await createShop(
    {
      ...sources,
      ...settings("models: {+post-hook: \"insert into raw.log values ('project')\"}"),
      "models/logged.sql": table(
        `select * from ${small}`,
        `post_hook="insert into raw.log values ('" ~ env_var('DAY') ~ "')"`,
      ),
      "models/tests.yml": `models: [{name: logged, columns: [{name: id, data_tests: [{accepted_values: {arguments: {values: [0]},
        config: {where: "'{{ env_var('DAY') }}' = 'bad'"}}}]}]}]`,
    },
    { setup },
  );
  const run = (command: "load" | "publish", DAY: string) => shop.run(command, {}, { env: { DAY } });
  ran(await run("publish", "one"));
  ran(await run("load", "two"));
  expect(await shop.db.value("select string_agg(version, ' ') from raw.log")).toBe("project one project two");
  expect(kinds(await run("load", "bad"))).toEqual([expect.stringMatching(/test-failed$/)]);
});

test("load takes a config that varies from a checkout that has it as published, and otherwise leaves what it guards", async () => {
  const yaml = (more = "") => ({
    "models/tests.yml": `models: [{name: checked, ${more} columns: [{name: id, data_tests: [{not_null: {config: {where: "'{{ run_started_at }}' > ''"}}}]}]}]`,
  });
  const purged = `{% if env_var('N') == '2' %}{{ config(post_hook="delete from {{ this }}") }}{% endif %} select * from ${small}`;
  const placed = table(
    "select {{ env_var('N') }} as n",
    `alias='other', post_hook="insert into raw.log values ('" ~ this.name ~ "')"`,
  );
  const shop = await createShop(
    {
      ...sources,
      ...settings("models: {+materialized: table}"),
      ...yaml(),
      "models/purged.sql": purged,
      "models/placed.sql": placed,
      "models/counted.sql": "{{ config(meta={'n': env_var('N')}) }} select {{ model.meta.n or 0 }} as n",
      "models/checked.sql": `select * from ${small}`,
      "models/guarded.sql": "select * from {{ ref('checked') }}",
    },
    { setup },
  );
  const run = (command: "load" | "publish", N: string) => shop.run(command, {}, { env: { N } });
  ran(await run("publish", "1"));
  shop.write(settings("models: {+materialized: table}\nvars: {unrelated: 1}"));
  ran(await run("load", "2"));
  expect(await shop.db.value("select count(*)::int from analytics.purged")).toBe(0);
  expect(await shop.db.value("select n from analytics.counted")).toBe(2);

  shop.write({ ...yaml("description: new,"), "models/purged.sql": "select 1", "models/placed.sql": "select 1" });
  await shop.db.run("insert into raw.small values (2, 1)");
  const edited = await run("load", "2");
  expect(ran(edited)).toEqual(["checked", "placed"]);
  expect(edited.notes.map(({ message }) => message).join()).toMatch(/Not loaded: .*guarded.*purged/);
  expect(await shop.db.rows("select distinct version from raw.log")).toEqual([{ version: "placed" }]);
});

test("a run does not leave a table that reads, without a ref, one that it has staged", async () => {
  const shop = await createShop(
    {
      ...sources,
      "models/a.sql": table(`select * from ${big}`),
      "models/b.sql": table(`select * from ${small}`),
      "models/c.sql": table("select * from {{ ref('b') }}"),
      "models/named.sql": costly("analytics.a, (select from {{ ref('c') }}) c"),
    },
    { setup },
  );
  await shop.must("publish", { threads: 1 });
  await shop.must("load", { threads: 1 });
  await shop.db.run("insert into raw.big values (101, 1)");
  await shop.must("load", { threads: 1 });
  expect(await shop.db.value("select count(*)::int from analytics.named")).toBe(101);
});

test("load keeps to the published default selector, quoting and choice of tests", async () => {
  const shop = await createShop(
    {
      ...sources,
      "selectors.yml":
        "selectors: [{name: nightly, default: true, definition: {union: ['fqn:*', {exclude: ['tag:frozen']}]}}]",
      "models/frozen.sql": table(`select * from ${small}`, "tags=['frozen']"),
      "models/Open.sql": table(`select * from ${small}`),
      "models/tests.yml": "models: [{name: Open, columns: [{name: id, data_tests: [unique]}]}]",
    },
    { setup },
  );
  await shop.must("publish");
  await shop.db.run("insert into raw.small values (2, 1)");
  const github = unlabelledRun(eventEnv(onRef("schedule")));
  expect(ran(await shop.run("publish", {}, { github }))).toEqual(["Open", "unique_Open_id"]);
  await shop.db.run("insert into raw.small values (3, 1)");
  shop.write(settings("quoting: {identifier: false}\nflags: {indirect_selection: empty}"));
  expect(ran(await shop.run("load"))).toEqual(["Open", "unique_Open_id"]);
  await shop.db.run("insert into raw.small values (4, 1)");
  expect(ran(await shop.run("load", { select: ["Open"] }))).toContain("unique_Open_id");
});

test("load leaves a table that an unpublished deploy has given to another model", async () => {
  const gated = settings("on-run-end: ['select 1 / count(*) from raw.small']");
  const shop = await createShop(
    { ...sources, ...gated, "models/old.sql": table("select 1 as n"), "models/other.sql": table("select 1 as n") },
    { setup },
  );
  await shop.must("publish");
  await shop.db.run("delete from raw.small");
  shop.write({ "models/old.sql": null, "models/new.sql": table("select 2 as n", "alias='old'") });
  expect((await shop.run("publish")).published).toBe(false);
  await shop.db.run("insert into raw.small values (1, 1)");
  await shop.must("load");
  expect(await shop.db.value("select n from analytics.old")).toBe(2);
});

test("load renders anew whatever a template takes from the run: a header, a hook, a column's meta and a parent", async () => {
  const shop = await createShop(
    {
      ...sources,
      "models/header.sql": table(
        `{% call set_sql_header(config) %} set local my.n = {{ env_var('N') }}; {% endcall %} select current_setting('my.n')::int as n`,
      ),
      "models/hooked.sql": table(
        `{% do config.set('post_hook', 'update {{ this }} set n = ' ~ env_var('N')) %} select 0 as n`,
      ),
      "models/described.sql": table("select {{ model.columns.n.meta.n if execute else 0 }} as n"),
      "models/described.yml": `models: [{name: described, columns: [{name: n, config: {meta: {n: "{{ env_var('N') }}"}}}]}]`,
      "models/n_1.sql": table("select 1 as n"),
      "models/n_2.sql": table("select 2 as n"),
      "models/chosen.sql": table("select n from {{ ref('n_' ~ env_var('N')) }}"),
    },
    { setup },
  );
  ran(await shop.run("publish", {}, { env: { N: "1" } }));
  ran(await shop.run("load", {}, { env: { N: "2" } }));
  for (const name of ["header", "hooked", "described", "chosen"])
    expect(await shop.db.value(`table analytics.${name}`), name).toBe(2);
});

test("load keeps to the published flags, and to a seed's published spaces", async () => {
  const shop = await createShop(
    {
      ...sources,
      ...settings("flags: {warn_error: true}"),
      "seeds/names.csv": "id,name\n1,one\n",
      "tests/one_row.sql": `{{ config(severity='warn') }} select * from ${small} where id > 1`,
    },
    { setup },
  );
  await shop.must("publish");
  shop.write({ ...settings(""), "seeds/names.csv": "id,name\n1,one  \n" });
  await shop.db.run("insert into raw.small values (2, 1)");
  expect(kinds(await shop.run("load"))).toEqual(["test.shop.one_row test-failed"]);
  expect(await shop.db.value("select name from analytics.names")).toBe("one");
});

test("on-run-end is told that a test which was left has no failures", async () => {
  const logging = `{% for each in results if each.node.resource_type == 'test' %} insert into raw.log values ({{ each.failures }}); {% endfor %}`;
  const shop = await createShop(
    {
      ...sources,
      ...settings(`on-run-end: "${logging}"`),
      "models/coded.sql": costly(big),
      "models/coded.yml": "models: [{name: coded, columns: [{name: id, data_tests: [unique]}]}]",
    },
    { setup },
  );
  await shop.must("publish");
  await shop.must("load");
  expect(ran(await shop.run("load"))).toEqual([]);
  expect(await shop.db.value("select string_agg(version, ' ') from raw.log")).toBe("0 0 0");
});

test("a table that a load built with other values is no baseline", async () => {
  const model = (order: string) => ({
    "models/rated.sql": table(
      `select id, {{ config.meta_get('n') if execute else 0 }} as n from ${big} order by ${order}`,
    ),
  });
  const meta = { "models/rated.yml": `models: [{name: rated, config: {meta: {n: "{{ env_var('N') }}"}}}]` };
  const shop = await createShop({ ...sources, ...meta, ...model("1") }, { setup });
  ran(await shop.run("publish", {}, { env: { N: "1" } }));
  ran(await shop.run("load", {}, { env: { N: "2" } }));
  shop.write(model("1, 2"));
  const { diffs } = await shop.run("check", {}, { env: { N: "1" } });
  expect(diffs).toMatchObject([{ rows: { before: 100, added: 0, removed: 0 } }]);
  expect(diffs[0]?.rows?.changed ?? 0).toBe(0);
});
