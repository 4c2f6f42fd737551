import { expect, test } from "vitest";
import merges from "../conformance/merges.json";
import { hasDbt } from "../support/dbt.ts";
import { createShop, kinds } from "../support/shop.ts";
import { notChecked, passing, throughDbt } from "./engine.ts";

const outside = /views and keys outside the project were not checked/;
const otherTarget = /mart depend on the target/;

/** The harm that dbt cannot show, and the note that says so. */
const unseen = {
  "watermark-null-on-empty-table": /not replayed: too few rows/,
  "hard-coded-reader-breaks": /names analytics.stg_orders without ref/,
  "outside-view-needs-dropped-column": outside,
  "inbound-foreign-key": outside,
  "prod-branch-fails-on-data": otherTarget,
  "prod-branch-misspells-table": otherTarget,
  "prod-only-hook-misspelled": otherTarget,
  "prod-only-model-broken": /disabled for this target and so not built: export/,
};

/** The harmless changes whose data diff leaves something out. */
const partlyCompared = { "diff-below-incremental-with-history": /leave out 20 of its 40 rows/ };

test.skipIf(!hasDbt).concurrent.each(merges.map((merge) => [merge.name, merge]))(
  "through dbt, %s is judged right, or says what was not checked",
  async (name, merge) => {
    const shop = await createShop(merge.base, { setup: merge.setup_sql, readOnlyCi: true });
    await shop.must("publish");
    if (merge.after_deploy_sql) await shop.db.run(merge.after_deploy_sql);
    shop.write(merge.pr);

    const report = await throughDbt(shop, "check");

    const said = JSON.stringify([report.error, report.findings, report.notes]);
    const note = unseen[name] ?? partlyCompared[name];
    if (note) {
      expect(kinds(report), said).toEqual([]);
      expect(notChecked(report)).toContainEqual(expect.stringMatching(note));
    } else if (merge.verdict === "green") {
      expect([report.status, kinds(report)], said).toEqual(["pass", []]);
      for (const [model, rows] of Object.entries(merge.diff ?? {}))
        expect(report.diffs.find(({ node }) => node === `model.shop.${model}`)?.rows).toMatchObject(rows);
    } else if (merge.or_deploys_sql && report.status === "pass") {
      await passing(shop, "publish");
      expect(await shop.db.value(merge.or_deploys_sql), said).toBe(true);
    } else {
      const found = report.findings.filter(({ fails }) => fails || merge.verdict === "flagged");
      expect(
        found.map(({ kind }) => kind),
        said,
      ).toContain(merge.finding);
    }
  },
  3_600_000,
);
