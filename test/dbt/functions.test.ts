// dbt's SQL functions, through a project's whole life on each engine.
import { describe, expect, test } from "vitest";
import { hasDbt } from "../support/dbt.ts";
import { createShop, type Shop, statuses, table } from "../support/shop.ts";
import { throughDbt } from "./engine.ts";

const declared = (returns = "integer") =>
  `functions: [{name: scaled, arguments: [{name: n, data_type: integer}], returns: {data_type: ${returns}}}]`;

for (const engine of ["dbt"]) {
  describe.skipIf(engine === "dbt" && !hasDbt)(`the ${engine} engine`, { timeout: 900_000 }, () => {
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
