// Each merge of a random life is pushed edit by edit to one branch, which lives through all the loads and deploys.
// PUSH_SEEDS=50 plays that many lives.
import { expect, onTestFinished, test } from "vitest";
import { tempDir } from "../support/files.ts";
import { comparable } from "../support/reports.ts";
import { shared } from "../support/run.ts";
import { applyEdit } from "./generate/edits.ts";
import { filesOf, setupOf } from "./generate/render.ts";
import { randomLife } from "./generate/steps.ts";
import { contentsOf } from "./oracle/contents.ts";
import { connect, Site } from "./play/site.ts";

const seeds = Array.from({ length: Number(process.env.PUSH_SEEDS ?? 2) }, (_, at) => at + 1);

test("reuse changes neither a report nor production", { timeout: 300_000 * seeds.length }, async () => {
  const server = await shared("postgres");
  const admin = await connect(server);
  const sites: Site[] = [];
  const removeSites = () => Promise.all(sites.splice(0).map((site) => site.remove()));
  onTestFinished(async () => {
    await removeSites();
    await admin.end();
  });
  let reused = 0;
  for (const seed of seeds) {
    await removeSites();
    const production = new Site({ server, admin, dir: tempDir() }, 1);
    const neverChecked = new Site({ server, admin, dir: tempDir() }, 1);
    sites.push(production, neverChecked);
    for (const site of sites) await site.reset();
    const life = randomLife(seed);
    let { project } = life;
    const setUp = new Set<string>();
    const write = async (): Promise<void> => {
      for (const sql of setupOf(project).filter((each) => !setUp.has(each))) {
        setUp.add(sql);
        for (const site of sites) await site.query(sql);
      }
      for (const site of sites) site.write(filesOf(project));
    };
    const push = async (what: string, fullRefresh = false): Promise<void> => {
      await write();
      const report = await production.run("check", { fullRefresh });
      const count = report.nodes.filter((node) => node.reused).length;
      reused += count;
      if (count === 0) return;
      const control = await production.run("check", { fullRefresh, branch: "control", noReuse: true });
      expect(comparable(report), `life ${seed}, ${what}`).toEqual(comparable(control));
    };

    await write();
    for (const [at, { loads, run, approved }] of life.steps.entries()) {
      const edits = run.kind === "merge" ? run.edits.filter(({ name }) => name !== "rename") : [];
      for (const edit of edits) {
        project = applyEdit(project, edit);
        await push(`step ${at}, ${edit.name}`);
      }
      if (edits.length > 0) await push(`step ${at}, no change`, approved);
      for (const { sql } of loads) for (const site of sites) await site.query(sql);
      if (edits.length > 0) await push(`step ${at}, after the loads`, approved);
      for (const site of sites) await site.run("publish", { fullRefresh: approved });
      expect(await contentsOf(production), `life ${seed}, step ${at}`).toEqual(await contentsOf(neverChecked));
    }
  }
  expect(reused).toBeGreaterThan(0);
});
