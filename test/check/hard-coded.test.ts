import { describe, expect, test } from "vitest";
import { createShop, incremental, lookback, orders, projectFile, table } from "../support/shop.ts";

type Files = Record<string, string | null>;

const staged = (amount: string, status = "status") =>
  table(`select order_id, ${status} as status, ${amount}, updated_at from ${orders}`);
const renamed = { "models/stg.sql": staged("amount as total") };
const doubled = { "models/stg.sql": staged("amount * 2 as amount") };
const total = (from = "analytics.stg") => `select sum(amount) as revenue from ${from}`;
const kpi = (sql = total()): Files => ({ "models/kpi.sql": table(sql) });
const [breaks, stale, abandoned, harmless] = [
  "next run will fail",
  "as it was before",
  "nothing builds",
  "may read rows",
];

const cases: [name: string, before: Files, change: Files, expected?: string][] = [
  ["an unselected reader loses a column", kpi(), renamed, breaks],
  ["an unselected reader keeps old values", kpi(), doubled, stale],
  ["a new reader races a changed model", {}, { ...doubled, ...kpi() }, stale],
  ["a new reader of an unchanged model", {}, kpi(), harmless],
  ["the name is quoted", kpi(total('"analytics" . "stg"')), renamed, breaks],
  ["the schema is the target's", kpi(total("{{ target.schema }}.stg")), renamed, breaks],
  ["a new reader names the target's schema", {}, kpi(total("{{ target.schema }}.stg")), harmless],
  [
    "the name is in a macro",
    { ...kpi(total("{{ the_orders() }}")), "macros/m.sql": "{% macro the_orders() %}analytics.stg{% endmacro %}" },
    renamed,
    breaks,
  ],
  [
    "the name is in a var",
    { ...kpi(total("{{ var('from') }}")), "dbt_project.yml": `${projectFile}vars: {from: analytics.stg}\n` },
    doubled,
    stale,
  ],
  [
    "the name is in an ephemeral parent",
    {
      ...kpi(total("{{ ref('e') }}")),
      "models/e.sql": "{{ config(materialized='ephemeral') }} select * from analytics.stg",
    },
    renamed,
    breaks,
  ],
  [
    "only the template reads it",
    kpi(`select {{ run_query("${total()}").rows[0][0] if execute else 0 }} as revenue`),
    doubled,
    stale,
  ],
  [
    "only incremental runs read it",
    {
      "models/kpi.sql": incremental(
        "unique_key='order_id'",
        `select * from ${orders} {% if is_incremental() %} where amount in (select amount from analytics.stg) {% endif %}`,
      ),
    },
    { "models/stg.sql": staged("amount::text as amount") },
    breaks,
  ],
  ["a test reads it", { "tests/kpi.sql": "select from analytics.stg where amount < 0" }, renamed, breaks],
  ["the model is renamed", kpi(), { "models/stg.sql": null, "models/base.sql": staged("amount") }, abandoned],
  ["the model is deleted", kpi(), { "models/stg.sql": null }, abandoned],
  [
    "the model becomes a source",
    kpi(),
    { "models/stg.sql": null, "models/own.yml": "sources: [{name: own, schema: analytics, tables: [{name: stg}]}]" },
  ],
  ["another column changes", kpi(), { "models/stg.sql": staged("amount", "upper(status)") }],
  [
    "an unused column goes from under select *",
    kpi(`with all_of as (select * from analytics.stg) ${total("all_of")}`),
    { "models/stg.sql": table(`select amount from ${orders}`) },
  ],
  ["the reader is a view", { "models/kpi.sql": total() }, doubled],
  ["the reader changes, and not its old read", kpi(), kpi(`${total()} where amount > 0`)],
  ["the name is in a comment and a string", kpi("select 'analytics.stg' as origin -- analytics.stg"), renamed],
  [
    "a source names the model",
    {
      ...kpi(total("{{ source('own', 'stg') }}")),
      "models/own.yml": "sources: [{name: own, schema: analytics, tables: [{name: stg}]}]",
    },
    doubled,
  ],
  [
    "a model names its own table",
    {},
    { "models/kpi.sql": incremental("unique_key='order_id'", `select * from ${orders} ${lookback} -- analytics.kpi`) },
  ],
  [
    "a hint declares the dependency",
    kpi(`-- depends_on: {{ ref('stg') }}\n${total()}`),
    { ...renamed, ...kpi("-- depends_on: {{ ref('stg') }}\nselect sum(total) as revenue from analytics.stg") },
  ],
];

describe.each([false, true])("with a role that only reads production: %s", (readOnlyCi) => {
  test.for(cases)("%s", async ([, before, change, expected]) => {
    const shop = await createShop({ "models/stg.sql": staged("amount") }, { readOnlyCi });
    await shop.must("publish");
    shop.write(before);
    await shop.must("publish");
    shop.write(change);

    const { findings, error } = await shop.run("check");

    expect(error).toBeUndefined();
    const found = {
      node: expect.stringMatching(/\.kpi$/),
      kind: "undeclared-dependency",
      fails: expected !== harmless,
    };
    expect(findings).toMatchObject(expected ? [{ ...found, message: expect.stringContaining(expected) }] : []);
  });
});

test("a name without a schema is found on the search path", async () => {
  const shop = await createShop({ "models/stg.sql": staged("amount") });
  await shop.db.run(`alter database ${shop.db.name} set search_path = analytics`);
  await shop.must("publish");
  shop.write(kpi(total("stg")));
  await shop.must("publish");
  shop.write(renamed);
  expect((await shop.run("check")).findings).toMatchObject([{ kind: "undeclared-dependency", fails: true }]);
});

test("a declared parent that is named outright is read as the deploy will build it", async () => {
  const shop = await createShop({
    "models/stg.sql": staged("amount"),
    ...kpi(`-- depends_on: {{ ref('stg') }}\n${total()}`),
  });
  await shop.must("publish");
  shop.write(renamed);
  expect((await shop.run("check")).findings).toMatchObject([{ node: "model.shop.kpi", kind: "build-error" }]);
});
