import { expect, test } from "vitest";
import { createShop, model, orders, table } from "../support/shop.ts";

const exposure = (name: string, on: string) =>
  `  - { name: ${name}, type: dashboard, owner: { name: Finance, email: finance@example.com }, depends_on: ["ref('${on}')"] }\n`;

test("a plan shows what a change reads and reaches, through an ephemeral model", async () => {
  const shop = await createShop({
    "models/base.sql": table(`select * from ${orders}`),
    "models/inlined.sql": model("materialized='ephemeral'", "select * from {{ ref('base') }}"),
    "models/paid.sql": table("select * from {{ ref('inlined') }}"),
    "models/total.sql": table("select count(*) from {{ ref('paid') }}"),
    "models/exposures.yml": `exposures:\n${exposure("reached", "total")}${exposure("spared", "base")}`,
  });
  await shop.must("publish");
  shop.write({ "models/paid.sql": table("select * from {{ ref('inlined') }} where status = 'paid'") });
  const { lineage, exposures } = await shop.must("plan");
  const [base, paid, total] = ["base", "paid", "total"].map((name) => `model.shop.${name}`);
  expect(lineage).toEqual({
    nodes: [
      { id: base, role: "deferred" },
      { id: paid, role: "changed" },
      { id: total, role: "rebuilt" },
    ],
    edges: [
      [base, paid],
      [paid, total],
    ],
  });
  expect(exposures).toEqual([{ name: "reached", type: "dashboard", owner: "Finance", below: [total] }]);
});
