import { describe, expect, test } from "vitest";
import hazards from "../conformance/hazards.json";
import { createShop, kinds } from "../support/shop.ts";

describe.each([
  // Only what can write is any different for a role that may.
  {
    role: "a superuser",
    readOnlyCi: false,
    cases: hazards.filter((each) => /hook|snapshot|generate_schema|outside/.test(JSON.stringify(each))),
  },
  { role: "a role that can only read production", readOnlyCi: true, cases: hazards },
])("checking as $role", ({ readOnlyCi, cases }) => {
  test.each(cases)("$name", async (hazard) => {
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
    expect(await shop.db.rows("select viewname from pg_views where schemaname ~ '__(base|deploy)$'")).toEqual([]);
    expect(report.notes.filter(({ kind }) => kind === "not-checked")).toEqual([]);

    const needsApproval =
      report.status === "fail" && expected.every((finding) => finding.endsWith(" needs-full-refresh"));
    if (needsApproval) {
      expect(kinds(await shop.run("publish"))).toEqual(expected);
      await shop.must("check", { fullRefresh: true });
    }
    if (report.status === "pass" || needsApproval) {
      const { refreshed } = await shop.must("publish", { fullRefresh: needsApproval });
      expect(refreshed).toHaveLength(needsApproval ? 1 : 0);
      expect(await shop.db.value(hazard.expect.prod_sql)).toBe(true);
    }
  });
});
