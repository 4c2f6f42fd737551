import { expect, test } from "vitest";
import byData from "../conformance/evidence.json";
import merges from "../conformance/merges.json";
import { dbtCanBuild } from "../support/dbt.ts";
import { createShop, kinds } from "../support/shop.ts";
import { expectToAgree, notChecked, throughDbt } from "./engine.ts";

const outside = /views and keys outside the project were not checked/;
const otherTarget = /mart depend on the target/;

/** The harm that dbt cannot show, and the note that says so. */
const unseen = {
  "hard-coded-reader-breaks": /names analytics.stg_orders without ref/,
  "outside-view-needs-dropped-column": outside,
  "inbound-foreign-key": outside,
  "prod-branch-fails-on-data": otherTarget,
  "prod-branch-misspells-table": otherTarget,
  "prod-only-hook-misspelled": otherTarget,
  "prod-only-model-broken": /disabled for this target and so not built: export/,
};

/** The harmless changes whose data diff leaves something out. */
const partlyCompared = {
  "diff-below-incremental-with-history": /leave out 20 of its 40 rows/,
  "chain-of-incrementals-pruned-source": /leave out 19 of its 40 rows/,
  "target-name-date-limit": /fct_orders depend on the target/,
};

test.concurrent.for([...merges, ...byData].map((merge) => [merge.name, merge]))(
  "through dbt, %s is judged as the native engine judges it, or says what was not checked",
  { timeout: 3_600_000 },
  async ([name, merge], { skip }) => {
    skip(!dbtCanBuild(merge.base, merge.pr));
    const shop = await createShop(merge.base, { setup: merge.setup_sql, readOnlyCi: true });
    await shop.must("publish");
    if (merge.after_deploy_sql) await shop.db.run(merge.after_deploy_sql);
    shop.write(merge.pr);

    const native = await shop.run("check");
    const report = await throughDbt(shop, "check");

    const said = JSON.stringify([report.error, report.findings, report.notes]);
    const note = unseen[name] ?? partlyCompared[name];
    if (note) {
      expect(kinds(report), said).toEqual([]);
      expect(notChecked(report)).toContainEqual(expect.stringMatching(note));
    } else if (merge.or_deploys_sql && native.status === "pass" && report.status === "fail") {
      // dbt cannot rename a column, so there the change is stopped.
      expect(
        report.findings.map(({ kind }) => kind),
        said,
      ).toContain(merge.finding);
    } else expectToAgree(report, native, shop);
  },
);
