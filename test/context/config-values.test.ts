// A number in a config keeps its type and its digits, since `5 / 2` and `5 / 2.0` differ in SQL. So does a key,
// and its place, since the first branch of a `case` that fits wins.
import { expect, test } from "vitest";
import { createShop, incremental, projectFile, table } from "../support/shop.ts";

const rated = (rate: string) => ({ "models/rated.yml": `models: [{name: rated, config: {meta: {rate: ${rate}}}}]` });

test("wherever it is written, and however it is read", async () => {
  const read = {
    "config.get('meta').big": "9007199254740993",
    "config.get('inline')": "[2.0, 2, -0.0, 0.5]",
    "config.get('inherited')": "3.0",
    "config.meta_get('rate')": "2.0",
    "model.meta.rate": "2.0",
    "model.columns.shown.meta.scale": "4.0",
    "graph.nodes[model.unique_id].config.meta.rate": "2.0",
    "graph.sources['source.shop.raw.orders'].meta.scale": "5.0",
  };
  const shown = Object.keys(read).map((each) => `{{ ${each} }}`);
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}models: {+inherited: 3.0}\n`,
    "models/sources.yml": "sources: [{name: raw, tables: [{name: orders, meta: {scale: 5.0}}]}]",
    "models/rated.yml":
      "models: [{name: rated, config: {meta: {rate: 2.0}}, columns: [{name: shown, meta: {scale: 4.0}}]}]",
    "models/rated.sql": table(
      `select '{% if execute %}${shown.join(" ")}{% endif %}' as shown`,
      "inline=[2.0, 2, -0.0, 0.5], meta={'big': 9007199254740993}",
    ),
  });
  await shop.must("publish");
  expect(await shop.db.value("table analytics.rated")).toBe(Object.values(read).join(" "));
  expect(shop.published("manifest.json").nodes["model.shop.rated"].meta.rate).toBe(2);
  expect((await shop.must("publish")).nodes).toEqual([]);
});

test("in the state, when production's code loads history", async () => {
  const shop = await createShop({
    ...rated("2.0"),
    "models/rated.sql": incremental("", "select 5 / {{ config.meta_get('rate') }} as n"),
  });
  await shop.must("publish");
  shop.write({ ...rated("4.0"), "models/broken.sql": table("select 1 / 0 as n") });
  await shop.run("publish", { select: ["package:shop"] });
  expect(await shop.db.value("select string_agg(n::float::text, ' ') from analytics.rated")).toBe("2.5 2.5");
});

test("so a change from 2 to 2.0 is deployed", async () => {
  const shop = await createShop({
    ...rated("2"),
    "models/rated.sql": table("select (5 / {{ config.meta_get('rate') }})::float::text as n"),
  });
  await shop.must("publish");
  shop.write(rated("2.0"));
  await shop.must("publish");
  expect(await shop.db.value("table analytics.rated")).toBe("2.5");
});

test("keys keep their type and order, through merges, edits and the state", async () => {
  const tiers = (mapping: string) => ({
    "models/tiers.yml": `models: [{name: tiers, config: {meta: {rates: ${mapping}, '9': 0, '1': 0}}}]`,
  });
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}models: {+meta: {'5': 0}}\n`,
    ...tiers("{100: 1, 10: 2}"),
    "models/tiers.sql": table(
      "select $${{ config.get('meta') }} {{ config.get('inline') }}$$::text as shown",
      "inline={3: 'c', '2': 'b', 1.0: 'a', none: 'é', false: 'f'}",
    ),
  });
  const shown = (rates: string) =>
    `{'5': 0, 'rates': ${rates}, '9': 0, '1': 0} {3: 'c', '2': 'b', 1.0: 'a', None: 'é', False: 'f'}`;
  await shop.must("publish");
  expect(await shop.db.value("table analytics.tiers")).toBe(shown("{100: 1, 10: 2}"));
  expect((await shop.must("publish")).nodes).toEqual([]);

  shop.write(tiers("{10: 2, 100: 1}"));
  await shop.db.run("drop table analytics.tiers");
  await shop.must("load");
  expect(await shop.db.value("table analytics.tiers")).toBe(shown("{100: 1, 10: 2}"));
  await shop.must("publish");
  expect(await shop.db.value("table analytics.tiers")).toBe(shown("{10: 2, 100: 1}"));
});
