import { expect, test } from "vitest";
import cases from "../conformance/builds.json" with { type: "json" };
import { createShop } from "../support/shop.ts";

test.each(cases)("$name", async ({ setup_sql, files, args: [command, flag, value], expect: expected }) => {
  const shop = await createShop({ "models/sources.yml": null, ...files }, { setup: setup_sql });
  shop.write({ "profiles.yml": shop.profile().replace('"schema":"dev"', '"schema":"ci"') });
  const options = { "--select": { select: [value] }, "--threads": { threads: Number(value) } }[flag];
  const report = await shop.run(command, options);
  expect(report.status, JSON.stringify([report.error, report.findings])).toBe(expected.code === 0 ? "pass" : "fail");
  expect(await shop.db.value(expected.sql)).toBe(true);
});
