import { expect, test } from "vitest";
import { tempDir } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { createShop, table } from "../support/shop.ts";
import { onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

test("a failed night gives one line to send on, and status shows it with no checkout", async () => {
  const shop = await createShop({
    "models/t.sql": table("select 1 as id"),
    "tests/doubt.sql": "{{ config(severity='warn') }} select * from {{ ref('t') }}",
    "tests/broken.sql": "select * from {{ ref('t') }}",
  });
  const step = { github: await startGitHub(), inputs: { state: shop.state } };
  const night = await runAction(onRef("schedule"), { ...step, workspace: shop.dir });
  expect(night.outputs).toMatchObject({ status: "fail", warnings: "1" });
  expect(night.outputs.summary).toMatch(/^Publish failed[^\n]*\(broken\)[^\n]*$/);

  step.github.requests.length = 0;
  const inputs = { ...step.inputs, command: "status" };
  const { code, outputs, summary, report } = await runAction(pullRequest(), { ...step, inputs, workspace: tempDir() });
  expect([code, outputs.status, step.github.requests]).toEqual([1, "fail", []]);
  expect(outputs.summary).toMatch(/^Production needs attention: 1 failing/);
  expect(summary).toContain("publish (scheduled)");
  expect(report.production.runs).toMatchObject([{ warnings: 1, logUrl: expect.stringMatching(/\/runs\/42$/) }]);
});
