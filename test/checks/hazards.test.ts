import { describe, expect, test } from "vitest";
import hazards from "../conformance/hazards.json";
import { createShop, kinds } from "../support/shop.ts";

const covered =
  /^(control-|append-with-lookback|null-unique-key|composite-key|syntax-error|schema-name|hook-names|rebuild-drops|deleted-model|relationship-broken)/;

describe.each([
  { role: "a superuser", readOnlyCi: false },
  { role: "a role that can only read production", readOnlyCi: true },
])("checking as $role", ({ readOnlyCi }) => {
  test.each(hazards.filter(({ name }) => covered.test(name)))("$name", async (hazard) => {
    const shop = await createShop(hazard.base, { setup: hazard.setup_sql, readOnlyCi });
    await shop.must("publish");
    if (hazard.after_deploy_sql) await shop.db.run(hazard.after_deploy_sql);
    shop.write(hazard.pr);

    const report = await shop.run("check");

    const expected = kinds(hazard.expect);
    const implied = expected.map((finding) => finding.replace(/ duplicates$/, " not-idempotent"));
    expect(kinds(report).filter((found) => expected.includes(found) || !implied.includes(found))).toEqual(expected);
    expect(report.status).toBe(hazard.expect.check);
    expect(await shop.db.value(hazard.expect.prod_sql)).toBe(true);
    if (report.status === "pass") {
      await shop.must("publish");
      expect(await shop.db.value(hazard.expect.prod_sql)).toBe(true);
    }
  });
});
