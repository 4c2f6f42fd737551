import { describe, expect, test } from "vitest";
import arrivals from "../conformance/arrivals.json";
import everyday from "../conformance/everyday-merges.json";
import byData from "../conformance/evidence.json";
import merges from "../conformance/merges.json";
import { createShop, kinds } from "../support/shop.ts";

type Merge = (typeof merges)[number];

describe.each([
  // Only what can write is any different for a role that may.
  {
    role: "a superuser",
    readOnlyCi: false,
    cases: merges.filter((each) => /hook|snapshot|run_query/.test(JSON.stringify(each))),
  },
  {
    role: "a role that can only read production",
    readOnlyCi: true,
    cases: [...merges, ...([...everyday, ...byData, ...arrivals] as unknown as Merge[])],
  },
])("checking as $role", ({ readOnlyCi, cases }) => {
  test.for(cases.map((merge) => [merge.name, merge]))("%s", async ([, merge]) => {
    const shop = await createShop(merge.base, { setup: merge.setup_sql, readOnlyCi });
    await shop.must("publish");
    if (merge.after_deploy_sql) await shop.db.run(merge.after_deploy_sql);
    shop.write(merge.pr);

    const report = await shop.run("check");

    const said = JSON.stringify([report.error, report.findings, report.notes]);
    if (merge.verdict === "green") {
      expect(kinds(report), said).toEqual([]);
      // Green for want of evidence would prove nothing.
      if (everyday.some(({ name }) => name === merge.name))
        expect(report.notes.filter(({ kind }) => kind === "not-checked")).toEqual([]);
      for (const [name, rows] of Object.entries(merge.diff ?? {}))
        expect(report.diffs.find(({ node }) => node === `model.shop.${name}`)?.rows).toMatchObject(rows);
      await shop.must("publish");
      if (merge.prod_sql) expect(await shop.db.value(merge.prod_sql)).toBe(true);
      if (merge.next_sql) await shop.db.run(merge.next_sql);
      if (merge.next_select) await shop.must("publish", { select: merge.next_select.split(" ") });
    } else if (merge.or_deploys_sql && report.status === "pass") {
      await shop.must("publish");
      expect(await shop.db.value(merge.or_deploys_sql), said).toBe(true);
    } else {
      const found = report.findings.filter(({ fails }) => fails || merge.verdict === "flagged");
      expect(
        found.map(({ kind }) => kind),
        said,
      ).toContain(merge.finding);
    }
  });
});
