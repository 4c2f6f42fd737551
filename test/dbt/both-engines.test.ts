// What a check and a deploy, or the two engines, could each get wrong in a way of their own.
import { describe, expect, test } from "vitest";
import { hasDbt } from "../support/dbt.ts";
import { createShop, incremental, model, orders, type Shop, statuses, table } from "../support/shop.ts";
import { dbtWithoutPython, throughDbt } from "./engine.ts";

const leftBehind = [{ node: "model.shop.old", relation: "analytics.old" }];

for (const engine of ["native", "dbt"]) {
  describe.skipIf(engine === "dbt" && !hasDbt)(`the ${engine} engine`, { timeout: 900_000 }, () => {
    const run = (shop: Shop, command, options = {}) =>
      engine === "dbt" ? throughDbt(shop, command, options) : shop.run(command, options);
    async function passing(shop: Shop, command, options = {}) {
      const report = await run(shop, command, options);
      expect(report.status, JSON.stringify([report.error, report.findings, shop.log.slice(-20)], null, 1)).toBe("pass");
      return report;
    }

    test("refresh builds nothing that --exclude names, be it a descendant or an undeployed change", async () => {
      const count = table("select count(*) as n from {{ ref('facts') }}");
      const shop = await createShop({
        "models/facts.sql": incremental("unique_key='order_id'"),
        "models/wanted.sql": count,
        "models/spared.sql": count,
        "models/edited.sql": table("select 1 as n"),
      });
      await shop.must("publish");
      await shop.db.run("delete from raw.orders where order_id = 1");
      shop.write({ "models/edited.sql": table("select 2 as n") });

      const report = await passing(shop, "refresh", { select: ["facts"], exclude: ["spared", "edited"] });
      expect(statuses(report)).toEqual({ facts: "success", wanted: "success" });
      expect(report.notes.filter(({ kind }) => kind === "warning")).toEqual([]);
      const values = ["wanted", "spared", "edited"].map((name) => shop.db.value(`select n from analytics.${name}`));
      expect(await Promise.all(values)).toEqual([3, 4, 1]);
      expect(statuses(await shop.must("publish"))).toEqual({ edited: "success" });
    });

    test("a waived test-failed passes the check and the deploy, and what is below it is built", async () => {
      const waiver = "meta={'slim_ci': {'waive': ['test-failed']}}";
      const shop = await createShop({
        // On a model, the waiver must not change when it is built.
        "models/above.sql": table(`select * from ${orders}`, waiver),
        "models/below.sql": table("select count(*) as n from {{ ref('above') }}"),
        "tests/all_paid.sql": model(waiver, "select * from {{ ref('above') }} where status <> 'paid'"),
      });
      for (const command of ["check", "publish"]) {
        const report = await passing(shop, command);
        expect(statuses(report)).toEqual({ above: "success", all_paid: "warn", below: "success" });
        expect(report.findings).toEqual([]);
        expect(report.notes).toContainEqual(expect.objectContaining({ node: "test.shop.all_paid" }));
        expect(await shop.db.value(`select n from ${report.schema}.below`)).toBe(4);
      }
      expect(shop.published().slim_ci.pending).toEqual([]);
    });

    test("a deleted model's table is remembered across deploys", async () => {
      const shop = await createShop({ "models/kept.sql": table("select 1 as n"), "models/old.sql": table("select 1") });
      await shop.must("publish");
      shop.write({ "models/old.sql": null });
      expect((await passing(shop, "publish")).leftBehind).toEqual(leftBehind);
      shop.write({ "models/kept.sql": table("select 2 as n") });
      expect((await passing(shop, "publish")).leftBehind).toBeUndefined();
      await shop.must("publish", { dropDeleted: true });
      expect(await shop.relations("analytics")).toEqual(["kept"]);
    });

    test("a branch schema that somebody's view reads is dropped by neither a check nor a cleanup", async () => {
      const shop = await createShop({ "models/answer.sql": table("select 1 as n") });
      const { schema } = await shop.must("check");
      await shop.db.run(`create view public.mine as select * from ${schema}.answer`);

      expect((await run(shop, "check")).error?.message).toMatch(/cannot be emptied.*mine/);
      const cleanup = await run(shop, "cleanup");
      expect(cleanup.dropped).toEqual([]);
      expect(JSON.stringify(cleanup.notes)).toContain("mine");
      expect(await shop.db.value("select n from public.mine")).toBe(1);

      await shop.db.run("drop view public.mine");
      expect((await passing(shop, "cleanup")).dropped).toContain(schema);
      expect(await shop.schemas("ci\\_%")).toEqual([]);
    });

    test("plan names the schema of the branch that --branch gives", async () => {
      const shop = await createShop({ "models/answer.sql": table("select 1 as n") });
      const { schema } = await passing(shop, "plan", { branch: "add-tax" });
      expect(schema).toMatch(/^ci_add_tax_/);
      expect((await shop.must("check", { branch: "add-tax" })).schema).toBe(schema);
    });
  });
}

test.skipIf(!hasDbt)("a check whose dbt crashes leaves no view on production", { timeout: 900_000 }, async () => {
  const shop = await createShop({ "models/facts.sql": table(`select * from ${orders}`) });
  await shop.must("publish");
  shop.write({
    "models/reader.sql": "select * from {{ ref('facts') }}",
    "models/copy.sql": table("select * from {{ ref('reader') }}"),
  });

  const report = await throughDbt(shop, "check", {}, dbtWithoutPython('dbt "$@" || exit\n[ "$1" != build ] || exit 2'));
  expect(report.error?.message).toBe("dbt build gave no result, and ended with exit code 2.");
  // The table shows that the view was there.
  expect(await shop.relations(report.schema)).toEqual(["copy", "slim_ci_mark"]);
  await shop.db.run("drop table analytics.facts restrict");
});

test("publish --artifacts remembers a deleted model's table across deploys", async () => {
  const shop = await createShop({ "models/kept.sql": table("select 1 as n"), "models/old.sql": table("select 1") });
  async function upload(changes) {
    shop.write(changes);
    await shop.must("parse", { target: "prod" });
    return shop.must("publish", { artifacts: "target" });
  }
  expect((await upload({})).leftBehind).toEqual([]);
  expect((await upload({ "models/old.sql": null })).leftBehind).toEqual(leftBehind);
  expect((await upload({ "models/kept.sql": table("select 2 as n") })).leftBehind).toBeUndefined();
  expect(shop.published().slim_ci.left_behind).toMatchObject([{ name: "old" }]);
  expect((await upload({ "models/old.sql": table("select 1") })).leftBehind).toEqual([]);
});
