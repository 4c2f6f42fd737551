// How a project is read and compared, where a slip would be silent.
import { expect, test } from "vitest";
import { createShop, projectFile, statuses, table } from "../support/shop.ts";
import { failure, PROJECT, resolve } from "./scratch.ts";

test("vars.yml gives the vars, dbt_project.yml can read them, and a change to one is deployed", async () => {
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}models: {+materialized: "{{ var('kind') }}"}`,
    "vars.yml": "vars: {rate: 2, kind: table}",
    "models/taxed.sql": "select {{ var('rate', 1) }} as n",
    "models/other.sql": "select 1 as n",
  });
  await shop.must("publish");
  expect(await shop.db.value("select n from analytics.taxed")).toBe(2);
  expect(shop.published().nodes["model.shop.other"].config.materialized).toBe("table");
  shop.write({ "vars.yml": "vars: {rate: 3, kind: table}" });
  expect(statuses(await shop.must("publish"))).toEqual({ taxed: "success" });
  expect(await shop.db.value("select n from analytics.taxed")).toBe(3);
});

test.each([
  [{ "vars.yml": "vars: {a: 1}", "dbt_project.yml": `${PROJECT}vars: {b: 1}` }, /Both vars.yml and dbt_project.yml/],
  [{ "models/a.sql": "{{ config({'pre_hook': 'select 1', 'pre-hook': 'select 2'}) }}" }, /both 'pre_hook' and/],
])("refuses %j", async (files, message) => {
  expect((await failure(resolve(files))).message).toMatch(message);
});

test("of both spellings of a hook in YAML, the one with an underscore runs", async () => {
  const { manifest } = await resolve({
    "dbt_project.yml": `${PROJECT}models: {+post_hook: one, +post-hook: two}`,
    "models/a.sql": "select 1",
  });
  expect(manifest.nodes["model.shop.a"].config["post-hook"].map(({ sql }) => sql)).toEqual(["one"]);
});

test("a contract takes the types that dbt takes for the declared one", async () => {
  const pairs = [
    ["string", "varchar(3)", "success"],
    ["integer", "smallint", "success"],
    ["real", "float8", "success"],
    ["text[]", "varchar[]", "success"],
    ["bigint", "integer", "error"],
    ["numeric", "float8", "error"],
  ];
  const models = pairs.map(([data_type], at) => ({
    name: `m${at}`,
    config: { contract: { enforced: true } },
    columns: [{ name: "c", data_type }],
  }));
  const shop = await createShop({
    ...Object.fromEntries(pairs.map(([, given], at) => [`models/m${at}.sql`, table(`select null::${given} as c`)])),
    "models/contracts.yml": JSON.stringify({ models }),
  });
  expect(statuses(await shop.run("build"))).toEqual(Object.fromEntries(pairs.map((pair, at) => [`m${at}`, pair[2]])));
});
