import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { hasDbt } from "../support/dbt.ts";
import { createShop, incremental, model, orders, type Shop, table } from "../support/shop.ts";

const files = {
  "seeds/zones.csv": "id,Zone\n1,north\n",
  "models/paid.sql": model("materialized='ephemeral'", `select * from ${orders} where status = 'paid'`),
  "models/facts.sql": table("select * from {{ ref('paid') }}", "persist_docs={'relation': true, 'columns': true}"),
  "models/total.sql": "select count(*) as n, array[1] as list from {{ ref('facts') }}",
  "models/kept.sql": model("materialized='materialized_view'", "select 1::numeric(5,2) as one"),
  "models/events.sql": incremental("unique_key='order_id'"),
  "models/schema.yml": `models: [{name: facts, description: "What's paid", columns: [{name: order_id, description: The key, data_tests: [unique]}]}]`,
};
const pivot = {
  "models/pivot.sql": table(`{% set found = run_query("select distinct status from raw.orders") %}
    select 1 as id {% for row in found or [] %}, 1 as {{ row[0] }} {% endfor %}`),
  "models/below.sql": "select * from {{ ref('pivot') }}",
};
const written = (shop: Shop, name: string) => JSON.parse(readFileSync(join(shop.dir, "target", name), "utf8"));
const sqlIn = ({ nodes }, name: string) => nodes[`model.shop.${name}`].compiled_code;
const columnsIn = ({ nodes }, name: string) => Object.keys(nodes[`model.shop.${name}`].columns);
const stateText = (shop: Shop) => JSON.stringify([shop.published(), shop.published("catalog.json")]);

test("a deploy publishes the catalog, and the SQL of what production holds", async () => {
  const shop = await createShop(files);
  await shop.must("publish");
  const first = shop.published();
  expect(first.docs["doc.dbt.__overview__"].block_contents).toContain("Choose a model");
  expect(sqlIn(first, "total")).toContain('"analytics"."facts"');
  expect(sqlIn(first, "paid")).toContain('"raw"."orders"');
  expect(columnsIn(shop.published("catalog.json"), "total")).toEqual(["n", "list"]);

  shop.write({ "models/kept.sql": null, "models/total.sql": "select count(*) as m from {{ ref('facts') }}" });
  await shop.must("publish");
  await shop.must("load");
  expect(sqlIn(shop.published(), "total")).toContain("as m");
  for (const name of ["facts", "paid", "events"]) expect(sqlIn(shop.published(), name)).toBe(sqlIn(first, name));
  expect(columnsIn(shop.published("catalog.json"), "total")).toEqual(["m"]);
  expect(shop.published("catalog.json").nodes["model.shop.kept"]).toBeUndefined();
  expect((await shop.must("plan")).nodes).toEqual([]);

  shop.write({ "models/total.sql": table("select 1 / 0 as broken") });
  expect((await shop.run("publish", { select: ["total", "events"] })).status).toBe("fail");
  expect(sqlIn(shop.published(), "total")).toContain("as m");
});

test("no row value and no secret reaches the state or the catalog", async () => {
  const shop = await createShop({
    ...pivot,
    "models/keyed.sql": "select '{{ env_var('API_TOKEN') | reverse }}' as key",
  });
  const env = { API_TOKEN: "a1b2c3d4e5f6g7h8i9" };
  expect((await shop.run("publish", {}, { env })).status).toBe("pass");
  expect(columnsIn(shop.published("catalog.json"), "below")).toEqual(["id", "column #1", "column #2"]);
  expect(sqlIn(shop.published(), "below")).toContain('"pivot"');
  expect(stateText(shop)).not.toMatch(/paid|9i8h7g/);
  expect((await shop.run("docs generate", { target: "prod" }, { env })).status).toBe("pass");
  expect(written(shop, "catalog.json").nodes).toEqual(shop.published("catalog.json").nodes);
});

test("SQL that reads a var of the command line is not published", async () => {
  const shop = await createShop({
    "models/given.sql": "select '{{ var('pepper') | reverse }}' as key",
    "models/plain.sql": "select {{ var('days', 3) }} as days",
  });
  await shop.must("publish", { vars: "{pepper: a1b2c3d4}" });
  expect(["given", "plain"].map((name) => sqlIn(shop.published(), name))).toEqual([undefined, "select 3 as days"]);
});

test("a pivot's columns stay unnamed under a source's name, and once its code is no pivot", async () => {
  const rows = `{% set found = run_query("select distinct status from raw.orders") %}
    select 1 as id {% for row in found or [] %}, 1 as {{ row[0] }} {% endfor %}`;
  const shop = await createShop({
    "models/wide.sql": model("materialized='incremental'", rows),
    "models/own.yml": "sources: [{name: own, schema: analytics, tables: [{name: wide}]}]",
  });
  await shop.must("publish");
  shop.write({ "models/wide.sql": model("materialized='incremental'", "select 1 as id") });
  const refused = JSON.stringify(await shop.run("publish"));
  expect(refused).toContain("column #1");
  expect(refused + JSON.stringify(shop.published("runs.json"))).not.toContain("paid");
  shop.write({
    "models/wide.sql": model("materialized='incremental', on_schema_change='append_new_columns'", "select 1 as id"),
  });
  for (const _ of [1, 2, 3]) await shop.must("publish");
  const { sources } = shop.published("catalog.json");
  expect(Object.keys(sources["source.shop.own.wide"].columns)).toEqual(["id", "column #1", "column #2"]);
  expect(stateText(shop)).not.toContain("paid");
});

test("a catalog that cannot be stored leaves the deploy a success", async () => {
  const shop = await createShop({ "models/one.sql": "select 1 as one" });
  mkdirSync(join(shop.state, "catalog.json/in-the-way"), { recursive: true });
  const { published, notes } = await shop.must("publish");
  expect([published, JSON.stringify(notes)]).toEqual([true, expect.stringContaining("catalog.json was not renewed")]);
});

test("docs generate describes what is selected and exists", async () => {
  const shop = await createShop(files);
  await shop.must("run", { select: ["facts", "kept"] });
  await shop.must("docs generate", { select: ["+total"] });
  const { nodes, sources } = written(shop, "catalog.json");
  expect(Object.keys({ ...nodes, ...sources })).toEqual(["model.shop.facts", "source.shop.raw.orders"]);
  expect(sqlIn(written(shop, "manifest.json"), "total")).toContain('"dev"."facts"');
  await shop.must("docs generate", { noCompile: true });
  expect(sqlIn(written(shop, "manifest.json"), "total")).toBeUndefined();
});

test.skipIf(!hasDbt)(
  "the catalog is dbt's, from either engine and from dbt's own artifacts",
  { timeout: 180_000 },
  async () => {
    const shop = await createShop({ ...files, ...pivot });
    await shop.must("publish");
    const ours = shop.published("catalog.json");
    const env = { PATH: process.env.PATH, HOME: shop.dir, DO_NOT_TRACK: "1" };
    await promisify(execFile)("dbt", ["docs", "generate", "--target", "prod"], { cwd: shop.dir, env });
    const plain = ({ nodes: { "model.shop.pivot": _, "model.shop.below": __, ...nodes }, sources, errors }) => ({
      nodes,
      sources,
      errors,
    });
    expect(plain(ours)).toEqual(plain(written(shop, "catalog.json")));

    rmSync(shop.state, { recursive: true });
    mkdirSync(shop.state);
    await shop.must("publish", { artifacts: "target" });
    expect(shop.published("catalog.json").nodes["model.shop.facts"]).toEqual(ours.nodes["model.shop.facts"]);
    expect([sqlIn(shop.published(), "total"), sqlIn(shop.published(), "pivot")]).toEqual([
      expect.stringContaining('"facts"'),
      undefined,
    ]);

    shop.write({ "models/kept.sql": model("materialized='table', alias='other'", "select 2 as two") });
    expect((await shop.run("publish", { engine: "dbt", adopt: true, select: ["kept"] }, { env })).status).toBe("pass");
    const throughDbt = shop.published("catalog.json");
    expect([columnsIn(throughDbt, "kept"), sqlIn(shop.published(), "kept").trim()]).toEqual([
      ["two"],
      "select 2 as two",
    ]);
    // The project itself spells out "paid".
    expect(columnsIn(throughDbt, "pivot").sort()).toEqual(["column #1", "id", "paid"]);

    rmSync(join(shop.dir, "target"), { recursive: true });
    expect((await shop.run("docs generate", { engine: "dbt", target: "prod" }, { env })).status).toBe("pass");
    expect(written(shop, "catalog.json").nodes["model.shop.facts"]).toEqual(ours.nodes["model.shop.facts"]);
    expect(sqlIn(written(shop, "manifest.json"), "total")).toContain('"facts"');
  },
);
