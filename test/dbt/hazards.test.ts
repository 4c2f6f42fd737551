import { expect, test } from "vitest";
import hazards from "../conformance/hazards.json";
import { hasDbt } from "../support/dbt.ts";
import { createShop, kinds } from "../support/shop.ts";
import { throughDbt } from "./engine.ts";

// The others need a rehearsal, the write guard, or schemas that dbt cannot redirect.
const withoutRehearsal = [
  "append-without-filter",
  "keyed-without-filter",
  "append-with-lookback",
  "null-unique-key",
  "composite-key-with-null-part",
  "merge-batch-repeats-key",
  "delete-insert-batch-repeats-key",
  "syntax-error-in-incremental-branch",
  "column-added-under-ignore",
  "column-retyped-under-append-new-columns",
  "unique-key-changed",
  "deleted-model-still-referenced",
  "relationship-broken-from-parent-side",
  "project-var-changed",
  "control-append-only-events",
  "control-audit-timestamp",
  "control-replace-whole-days",
  "control-seed-rows-changed",
];

test.skipIf(!hasDbt).concurrent.each(withoutRehearsal)(
  "both engines agree on %s",
  async (name) => {
    const hazard = hazards.find((each) => each.name === name);
    const shop = await createShop(hazard.base, { setup: hazard.setup_sql, readOnlyCi: true });
    await shop.must("publish");
    if (hazard.after_deploy_sql) await shop.db.run(hazard.after_deploy_sql);
    shop.write(hazard.pr);

    const summary = (report) => ({
      status: report.status,
      nodes: report.nodes.map(({ id, reason, status }) => ({ id, reason, status })),
      findings: kinds(report).filter((found) => !found.endsWith("no-incremental-filter")),
    });
    const native = summary(await shop.run("check"));
    const report = await throughDbt(shop, "check");
    expect(summary(report), JSON.stringify([report.error, shop.log.slice(-20)], null, 1)).toEqual(native);
    expect(await shop.db.value(hazard.expect.prod_sql)).toBe(true);
  },
  900_000,
);
