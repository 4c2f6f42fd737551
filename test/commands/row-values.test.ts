import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { throughDbt } from "../dbt/engine.ts";
import { hasDbt } from "../support/dbt.ts";
import { createShop, incremental, type Shop, table } from "../support/shop.ts";

const setup = `
  create schema raw;
  create table raw.orders (id integer, buyer text, amount integer, day date);
  insert into raw.orders values (1, 'Quillon Zabriskie', 73519, '2024-03-01'), (2, 'Xanthe', 40, '2024-03-02');`;
const values = /quillon|zabris|xanthe|nolliuq|73519/i;
const orders = "{{ source('raw', 'orders') }}";
const buyers = `{% set buyers = run_query("select distinct buyer from raw.orders order by 1").columns[0].values() if execute else [''] %}`;
const pivot = (amount: string, more = "") => `${buyers} select id${more}
  {% for buyer in buyers %}, case when buyer = '{{ buyer }}' then ${amount} end as paid_by_{{ buyer | lower | replace(' ', '_') }}{% endfor %}
  from ${orders}`;

function expectNoValue(shop: Shop, report: unknown) {
  const files = [shop.state, join(shop.dir, "target")]
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
  expect(
    [JSON.stringify(report), ...files].join("\n").match(new RegExp(`.{0,100}(?<![\\da-f.])(${values.source})`, "gi")),
  ).toBeNull();
}

describe("a pivot's columns are numbered", () => {
  test("in the diff, the reach and the findings, and in the models below it", async () => {
    const shop = await createShop(
      {
        "models/wide.sql": table(pivot("amount")),
        "models/below.sql": table("select * from {{ ref('wide') }}"),
        "models/kept.sql": incremental("unique_key='id', on_schema_change='fail'", pivot("amount")),
        "models/listed.sql": `select {{ adapter.get_columns_in_relation(ref('wide')) | map(attribute='name') | join(', ') }} from {{ ref('wide') }}`,
      },
      { setup },
    );
    await shop.must("publish");
    await shop.db.run("update raw.orders set buyer = 'Zabriskie' where id = 2");
    shop.write({
      "models/wide.sql": table(pivot("amount * 2", ", day")),
      "models/kept.sql": incremental("unique_key='id', on_schema_change='fail'", pivot("amount", ", day")),
    });
    const report = await shop.run("check");
    expectNoValue(shop, [report, shop.log]);
    const [wide, below] = ["wide", "below"].map((name) => report.diffs?.find(({ node }) => node.endsWith(name)));
    expect(wide?.columns.added).toEqual(["day"]);
    expect(JSON.stringify(below)).toMatch(/column #\d/);
    expect(report.findings[0]?.message).toMatch(/these columns change: .*column #\d/);
    expect(report.notes.map(({ message }) => message).join()).toContain("shown by a number");
    expectNoValue(shop, await shop.run("publish"));
  });

  test("where the check reads the pivot from production, and never renders it", async () => {
    const shop = await createShop(
      { "models/wide.sql": table(pivot("amount")), "models/below.sql": table("select id from {{ ref('wide') }}") },
      { setup },
    );
    await shop.must("publish");
    shop.write({
      "models/below.sql": table("select * from {{ ref('wide') }}"),
      "models/twice.sql": table("select * from {{ ref('wide') }} a join {{ ref('wide') }} b using (id)"),
    });
    const report = await shop.run("check");
    expectNoValue(shop, report);
    expect(report.diffs?.[0]?.columns.added).toEqual(["column #1", "column #2"]);
    expect(report.findings[0]?.message).toBe('Column "paid_by_…" specified more than once.');
  });

  test("but not those of a model that only filters by a value", async () => {
    const since = `{{ run_query("select min(day) from raw.orders")[0][0] if execute }}`;
    const model = (columns: string) => table(`select ${columns} from ${orders} where day >= '${since}'`);
    const shop = await createShop({ "models/recent.sql": model("id") }, { setup });
    await shop.must("publish");
    shop.write({ "models/recent.sql": model("*") });
    expect((await shop.must("check")).diffs?.[0]?.columns.added).toEqual(["buyer", "amount", "day"]);
  });
});

const amount = `run_query("select max(amount) from raw.orders")[0][0]`;
const faults = {
  "models/raised.sql": `${buyers}{{ exceptions.raise_compiler_error('Unknown buyer ' ~ buyers[0] | reverse ~ ', who owes ' ~ ${amount}) if execute }} select 1`,
  "models/looked_up.sql": `${buyers}{{ modules.datetime.datetime.strptime(buyers[0] | reverse, '%Y') if execute }} select 1`,
  "models/pasted.sql": `${buyers} select {{ buyers[-1] }} as buyer`,
  "models/cut.sql": `${buyers} select 1 from raw.orders where buyer = {{ 'x' * 56 }}_{{ buyers[0].split()[1] }}`,
  "models/broken.sql": `${buyers} select 1 from raw.orders where buyer in ({{ buyers[0] }})`,
  "models/queried.sql": `${buyers}{% do run_query('select * from raw.' ~ buyers[-1]) %} select 1`,
  "models/inlined.sql": `{{ config(materialized='ephemeral') }}${buyers} select {{ buyers[-1] }} as buyer`,
  "models/inlining.sql": "select * from {{ ref('inlined') }}",
  "macros/grant.sql": `{% macro grant() %}${buyers} grant select on {{ this }} to {{ buyers[-1] }}{% endmacro %}`,
  "models/hooked.sql": table("select 1 as id", "post_hook='{{ grant() }}'"),
  "models/mistyped.sql": `${buyers} select amont from ${orders} where buyer = '{{ buyers[0] }}'`,
};

test.for(["native", "dbt"])(
  "with the %s engine, an error shows no value that a template read",
  async (engine, { skip }) => {
    skip(engine === "dbt" && !hasDbt);
    const shop = await createShop(faults, { setup });
    const report = await (engine === "dbt" ? throughDbt(shop, "check") : shop.run("check"));
    expectNoValue(shop, report);
    const messages = Object.fromEntries(report.findings.map(({ node, message }) => [node.split(".")[2], message]));
    expect(Object.keys(messages)).toHaveLength(9);
    expect(messages.raised).toMatch(/^Unknown buyer …, who owes …/);
    expect(messages.pasted).toMatch(/^column "…" does not exist/i);
    expect(messages.mistyped).toMatch(/^column "amont" does not exist/i);
    expect(shop.log.join("\n")).toContain('column "xanthe" does not exist');
  },
);

test.for(["native", "dbt"])(
  "with the %s engine, a database error that takes its words from a row is in the log alone",
  async (engine, { skip }) => {
    skip(engine === "dbt" && !hasDbt);
    const functions = `
    create function raw.refuse(text) returns int language plpgsql as $$ begin raise check_violation using message = 'bad ' || $1 || ' not found'; end $$;
    create function raw.run(text) returns int language plpgsql as $$ begin execute 'select ' || $1 || '(1)'; return 1; end $$;`;
    const casts = [
      "buyer::tsquery",
      "buyer::regclass",
      "raw.refuse(buyer)",
      "raw.run(split_part(buyer, ' ', 1))",
      "(buyer || '.a.b.c')::regtype",
      "has_database_privilege(buyer, 'connect')",
    ];
    const files = casts.map((cast, at) => [
      `models/m${at}.sql`,
      table(`select (${cast})::text as x from ${orders} where id = ${at === 4 ? 2 : 1}`),
    ]);
    const shop = await createShop(Object.fromEntries(files), { setup: setup + functions });
    const report = await (engine === "dbt" ? throughDbt(shop, "check") : shop.run("check"));
    expectNoValue(shop, report);
    expect(report.findings).toHaveLength(casts.length);
    expect(shop.log.join("\n")).toContain("bad Quillon Zabriskie");
  },
);

test("log() shows no row's value, but for an operation at the command line", async () => {
  const say = `${buyers}{{ log('The first buyer is ' ~ buyers[0], info=true) }}
    {% if execute %}{{ log('At ' ~ run_query("select max(day) + time '13:47:58' + interval '427 minutes' from raw.orders")[0][0].isoformat()[8:16], info=true) }}
    {{ log(run_query('select count(*) from raw.orders')[0][0] * 111 ~ ' orders', info=true) }}
    {{ log('Found ' ~ run_query("select max(column_name) from information_schema.columns where table_name = 'extra'")[0][0], info=true) }}{% endif %}`;
  const shop = await createShop(
    { "macros/say.sql": `{% macro say() %}${say}{% endmacro %}`, "models/a.sql": "{{ say() }} select 1 as id" },
    { setup: `${setup} create table raw.extra (spare int)` },
  );
  await shop.must("check");
  await shop.must("run-operation", { macro: "say" });
  expect(shop.log).toEqual(expect.arrayContaining(["The first buyer is …", "At …", "222 orders", "Found spare"]));
  expect(shop.log.join("\n")).not.toMatch(values);
  await shop.run("run-operation", { macro: "say" }, { print() {} });
  expect(shop.log).toContain("The first buyer is Quillon Zabriskie");
});

test("a pivot's findings still name what is not a row's", async () => {
  const shop = await createShop({ "models/wide.sql": table(pivot("amount")) }, { setup });
  await shop.must("publish");
  await shop.db.run("create schema bi; create view bi.board as select paid_by_xanthe from analytics.wide");
  shop.write({ "models/wide.sql": table(pivot("amount").replace("paid_by", "paid_to")) });
  const report = await shop.run("check");
  expectNoValue(shop, report);
  expect(report.findings[0]?.message).toContain("bi.board");
});

test("the way back from a refresh names no column of a pivot", async () => {
  const shop = await createShop(
    {
      "models/kept.sql": incremental("unique_key='id'", pivot("amount")),
      "models/below.sql": incremental("unique_key='id'", "select id from {{ ref('kept') }}"),
    },
    { setup },
  );
  await shop.must("publish");
  const report = await shop.must("refresh", { select: ["kept+"] });
  expectNoValue(shop, report);
  expect(report.refreshed?.map(({ restore }) => restore)).toEqual([undefined, expect.stringContaining("insert into")]);
});
