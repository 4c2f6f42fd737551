import { expect, test } from "vitest";
import { createShopServers, fingerprint, ordersSql, shopFiles } from "../cli/shop.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { type GitHubEvent, onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

test("the label turns the check green, and a later push deploys the refresh that it approved", async () => {
  const { db, bucket, prod, ci } = await createShopServers();
  const github = await startGitHub();
  const [published, merge, later] = ["a", "b", "c"].map((digit) => digit.repeat(40));
  github.history.push(published, merge, later);
  const addsTax = { "models/orders.sql": ordersSql("id, day, amount, amount / 5 as tax", ", unique_key='id'", ">=") };
  function job(event: GitHubEvent, sha: string, edits = {}) {
    const workspace = tempDir();
    writeFiles(workspace, { ...shopFiles, ...edits });
    const { url } = event.name === "pull_request" ? ci : prod;
    const inputs = { state: bucket.url, "database-url": url, schema: "analytics" };
    return runAction(event, { github, workspace, inputs, env: { ...bucket.env, GITHUB_SHA: sha } });
  }
  await job(onRef("push"), published);
  expect(github.requests).toEqual([]);

  github.setPull({ number: 7, labels: ["bug"] });
  const red = await job(pullRequest(), merge, addsTax);
  expect(red.code, red.log).toBe(1);
  expect(red.report.findings).toMatchObject([{ kind: "needs-full-refresh", fails: true }]);

  github.setPull({ number: 7, labels: ["full-refresh"] });
  const green = await job(pullRequest({ action: "labeled" }), merge, addsTax);
  expect(green.code, green.log).toBe(0);
  expect(github.comments(7)).toMatchObject([
    { body: expect.stringMatching(/Check passed.*`tax` \*\*added.*```mermaid/s) },
  ]);

  github.setPull({ number: 7, labels: [], merged: true, sha: merge });
  const before = await fingerprint(db, "analytics");
  const stopped = await job(onRef("push"), merge, addsTax);
  expect(stopped.code, stopped.log).toBe(1);
  expect(await fingerprint(db, "analytics")).toEqual(before);

  github.setPull({ number: 7, labels: ["full-refresh"], merged: true, sha: merge });
  github.setPull({ number: 8, labels: [], merged: true, sha: later });
  const deployed = await job(onRef("push"), later, addsTax);
  expect(deployed.code, deployed.log).toBe(0);
  expect(deployed.summary).toContain("`orders`: 3 rows before, 3 now.");
  expect(await db.value("select sum(tax)::int from analytics.orders")).toBe(12);
});
