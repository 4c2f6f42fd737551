import { expect, test } from "vitest";
import { createShop } from "../support/shop.ts";

test("graph tells a time spine from other models", async () => {
  const shop = await createShop({
    "models/days.sql": `{% if execute %}{% set own = graph.nodes[model.unique_id] %}
      {{ log([own.time_spine.standard_granularity_column, own.columns.d.granularity], true) }}{% endif %} select now() as d`,
    "models/days.yml":
      "models: [{name: days, time_spine: {standard_granularity_column: d}, columns: [{name: d, granularity: day}]}]",
  });
  await shop.must("build");
  expect(shop.log).toContain("['d', 'day']");
});
