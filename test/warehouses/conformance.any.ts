// Each case is checked natively on Postgres, and through dbt on the engine. The two reports have to agree.
import { expect, test } from "vitest";
import hazards from "../conformance/hazards.json";
import merges from "../conformance/merges.json";
import { expectToAgree, notChecked } from "../dbt/engine.ts";
import { createShop, projectFile } from "../support/shop.ts";
import { createLake, warehouse } from "./lake.ts";
import { copyChanges, mergeOnParquet, portable, rowsAsSql, withStrategy } from "./portable.ts";

/** These are about Postgres's own objects, or what only the native engine can see. test/dbt/ has them through dbt. */
const onlyPostgres = `materialized-view-query-changed rebuild-drops-outside-view-and-grant hook-names-production-table
  schema-name-override-points-at-production snapshot-target-schema-points-at-production hard-coded-reader-breaks
  outside-view-needs-dropped-column inbound-foreign-key prod-branch-fails-on-data prod-branch-misspells-table
  prod-only-hook-misspelled after-commit-hook-misspelled prod-only-model-broken grant-to-missing-role big-not-null-on-new-column
  function-changed-in-run-hook hook-view-blocks-deploy index-added-to-incremental partitioned-incremental-new-column
  run-hook-cascade-drops-unselected-view first-version-pointer-view column-renamed-under-sync target-name-date-limit`.split(
  /\s+/,
);

/** Parquet takes no update, no snapshot, and no merge that refuses a repeated key. */
const needsTableFormat = /snapshots\/|update \{\{ this|merge-batch-repeats-key|seed-row-repeats-join-key/;

/** Below these, a diff through dbt says that it leaves out production's history, and so has other counts. */
const partlyCompared = ["chain-of-incrementals-pruned-source", "diff-below-incremental-with-history"];

const cases = [...hazards, ...merges].filter(
  (each) =>
    !onlyPostgres.includes(each.name) && (warehouse === "trino" || !needsTableFormat.test(JSON.stringify(each))),
);

test.concurrent.for(cases.map((each) => [each.name, each]))(
  "%s",
  async ([name, { setup_sql, after_deploy_sql, ...files }]) => {
    const [base, pr] = [withStrategy(files.base), withStrategy(files.pr)];
    const shop = await createShop(base, { setup: setup_sql });
    const asParquet = (files) =>
      warehouse === "spark" && files["dbt_project.yml"]
        ? { ...files, "dbt_project.yml": `${files["dbt_project.yml"]}\nmodels: {+file_format: parquet}\n` }
        : files;
    const lake = await createLake(
      asParquet({ "dbt_project.yml": projectFile, ...(warehouse === "spark" && mergeOnParquet), ...portable(base) }),
    );
    await copyChanges(lake, new Map(), await rowsAsSql(shop.db));
    await shop.must("publish");
    await lake.must("publish");
    if (after_deploy_sql) {
      const before = await rowsAsSql(shop.db);
      await shop.db.run(after_deploy_sql);
      await copyChanges(lake, before, await rowsAsSql(shop.db));
    }
    shop.write(pr);
    lake.write(asParquet(portable(pr)));

    const report = await lake.run("check");
    const isPartial = partlyCompared.includes(name);
    if (isPartial) expect(notChecked(report)).toContainEqual(expect.stringMatching(/leave out \d+ of its 40 rows/));
    expectToAgree(isPartial ? { ...report, diffs: [] } : report, await shop.run("check"), lake);
    // A pass for want of evidence would prove nothing.
    expect(
      notChecked(report).join("\n"),
      lake.log.flatMap((line) => (/Error/.test(line) ? line.slice(0, 600) : [])).join("\n"),
    ).not.toMatch(/query failed/);
  },
);
