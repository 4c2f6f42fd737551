// dbt's SQL functions, through a project's whole life on each engine.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasReferenceDbt, schemaViolations } from "../support/dbt.ts";
import { createShop, incremental, lookback, orders, type Shop, statuses, table } from "../support/shop.ts";
import { throughDbt } from "./engine.ts";

const declared = (type = "integer") =>
  `functions: [{name: scaled, arguments: [{name: n, data_type: ${type}}], returns: {data_type: ${type}}}]`;

for (const engine of ["native", "dbt"]) {
  describe.skipIf(engine === "dbt" && !hasReferenceDbt)(`the ${engine} engine`, { timeout: 900_000 }, () => {
    async function passing(shop: Shop, command, options = {}) {
      const report = await (engine === "dbt" ? throughDbt(shop, command, options) : shop.run(command, options));
      expect(report.status, JSON.stringify([report.error, report.findings, shop.log.slice(-20)], null, 1)).toBe("pass");
      return report;
    }

    test("a changed function and its callers are checked in the branch, and then deployed", async () => {
      const shop = await createShop({
        "functions/scaled.sql": "select n * 2",
        "functions/scaled.yml": declared(),
        "models/priced.sql": table("select {{ function('scaled') }}(5) as n"),
        "models/other.sql": table("select 1 as n"),
      });
      await passing(shop, "publish");
      expect(Object.keys(shop.published().functions)).toEqual(["function.shop.scaled"]);
      if (hasReferenceDbt) expect(schemaViolations([join(shop.state, "manifest.json")])).toEqual([]);

      shop.write({ "models/priced.sql": table("select {{ function('scaled') }}(6) as n") });
      const { schema } = await passing(shop, "check");
      expect(await shop.db.value(`select n from ${schema}.priced`)).toBe(12);

      shop.write({ "models/priced.sql": table("select {{ function('scaled') }}(5) as n") });
      shop.write({ "functions/scaled.sql": "select n * 3" });
      const both = { scaled: "success", priced: "success" };
      expect(statuses(await passing(shop, "check"))).toEqual(both);
      expect(await shop.db.value(`select n from ${schema}.priced`)).toBe(15);
      expect(await shop.db.value("select analytics.scaled(1)")).toBe(2);

      expect(statuses(await passing(shop, "publish"))).toEqual(both);
      expect(await shop.db.value("select analytics.scaled(1) + n from analytics.priced")).toBe(18);
      expect((await passing(shop, "plan")).nodes).toEqual([]);
    });
  });
}

describe("natively", () => {
  const project = {
    "models/rates.sql": table("select 2 as rate"),
    "functions/scaled.sql": "select n * rate from {{ ref('rates') }}",
    "functions/scaled.yml": declared(),
    "models/shown.sql": "select {{ function('scaled') }}(5) as n",
    "models/kept.sql": table("select n from {{ ref('shown') }}"),
    "models/facts.sql": incremental(
      "unique_key='order_id'",
      `select order_id, updated_at, {{ function('scaled') }}(1) as n from ${orders} ${lookback}`,
    ),
  };
  const values = (shop: Shop, schema = "analytics") =>
    Promise.all(["shown", "kept"].map((name) => shop.db.value(`select n::int from ${schema}.${name}`)));

  test("build makes a function between its parents and its callers, and a unit test calls it", async () => {
    const shop = await createShop({
      ...project,
      "models/unit.yml": "unit_tests: [{name: doubles, model: shown, given: [], expect: {rows: [{n: 10}]}}]",
    });
    const { nodes } = await shop.must("build");
    expect(nodes).toContainEqual(expect.objectContaining({ id: "unit_test.shop.shown.doubles", status: "pass" }));
    expect(await values(shop, "dev")).toEqual([10, 10]);
  });

  test("a change to what a function reads reaches its callers, in a check and in a deploy", async () => {
    const stored = "{{ config(materialized='materialized_view') }} select n from {{ ref('shown') }}";
    const shop = await createShop({ ...project, "models/stored.sql": stored }, { readOnlyCi: true });
    await shop.must("publish");
    expect((await shop.must("check")).nodes).toEqual([]);
    shop.write({ "models/rates.sql": table("select 3 as rate") });
    const { schema, findings } = await shop.run("check");
    expect(findings.filter(({ node }) => node !== "model.shop.facts")).toEqual([]);
    expect(await shop.db.value(`select n from ${schema}.kept`)).toBe(15);
    expect(await values(shop)).toEqual([10, 10]);
    await shop.must("publish");
    expect(await values(shop)).toEqual([15, 15]);
    expect(await shop.db.value("select n from analytics.stored")).toBe(15);
  });

  test("a failed deploy leaves production its function, and other types replace it under its views", async () => {
    const { "models/facts.sql": _, ...files } = project;
    const shop = await createShop({ ...files, "tests/small.sql": "select * from {{ ref('kept') }} where n > 99" });
    await shop.must("publish");
    shop.write({ "functions/scaled.sql": "select n * 100" });
    expect((await shop.run("publish")).status).toBe("fail");
    expect(await values(shop)).toEqual([10, 10]);

    shop.write({ "functions/scaled.sql": "select n * 4", "functions/scaled.yml": declared("bigint") });
    await shop.must("check");
    await shop.must("publish");
    expect(await values(shop)).toEqual([20, 20]);
    expect(await shop.db.value("select analytics.scaled(1)::int")).toBe(4);
    expect(await shop.schemas("slim_ci_next%")).toEqual([]);
  });

  test("an unchanged function is deferred to production", async () => {
    const shop = await createShop(project);
    await shop.must("publish");
    shop.write({ "models/kept.sql": table("select {{ function('scaled') }}(7) as n") });
    const report = await shop.must("check");
    expect(statuses(report)).toEqual({ kept: "success" });
    expect(await shop.db.value(`select n from ${report.schema}.kept`)).toBe(14);
  });

  test("the deploy that deletes a function says that it stays", async () => {
    const shop = await createShop({ "functions/scaled.sql": "select n", "functions/scaled.yml": declared() });
    await shop.must("publish");
    shop.write({ "functions/scaled.sql": null, "functions/scaled.yml": null });
    expect((await shop.must("publish")).notes).toMatchObject([
      { message: expect.stringContaining("The function analytics.scaled is no longer in the project") },
    ]);
    expect([await shop.db.value("select analytics.scaled(1)"), (await shop.must("publish")).notes]).toEqual([1, []]);
  });

  test("what the engine lacks fails by name, in that function alone", async () => {
    const shop = await createShop({
      ...project,
      "functions/scaled.sql": "{{ config(post_hook='select 1') }} select n",
    });
    const report = await shop.run("build");
    expect(statuses(report)).toMatchObject({ rates: "success", scaled: "error", shown: "skipped" });
    expect(JSON.stringify(report.findings)).toContain("hooks on a function");
  });
});
