import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { createShopServers, shopFiles } from "../cli/shop.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { type GitHubEvent, onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

const workflow = load(readFileSync(new URL("../../examples/workflows/refresh.yml", import.meta.url), "utf8"));

/** The inputs that the example workflow gives the Action once its form is filled in. */
function submitted(form: Record<string, string>) {
  const given = Object.entries<string>(workflow.jobs.refresh.steps.at(-1).with).flatMap(([name, value]) => {
    const field = /inputs\.([\w-]+)/.exec(value)?.[1];
    return field ? [[name, form[field] ?? workflow.on.workflow_dispatch.inputs[field].default ?? ""]] : [];
  });
  return Object.fromEntries(given);
}

test("the manual workflow backfills beside its own vars, and the next pull request selects nothing", async () => {
  const [{ db, bucket, prod, ci }, github] = await Promise.all([createShopServers(), startGitHub()]);
  const workspace = tempDir();
  writeFiles(workspace, {
    ...shopFiles,
    "models/orders.sql": `{{ config(materialized='incremental', unique_key='id') }}
      select id, day, amount * {{ var('rate') }} as amount from {{ ref('stg_orders') }}
      {% if is_incremental() %} where day >= {{ var('since', 3) }} {% endif %}`,
  });
  function job(event: GitHubEvent, more = {}) {
    const { url } = event.name === "pull_request" ? ci : prod;
    const inputs = { state: bucket.url, "database-url": url, schema: "analytics", vars: "rate: 2", ...more };
    return runAction(event, { github, workspace, env: bucket.env, inputs });
  }
  const total = () => db.value("select total from analytics.revenue");
  expect((await job(onRef("push"))).code).toBe(0);
  const state = await bucket.get("manifest.json");
  await db.run("update raw.orders set amount = 1");

  const form = { select: "orders", "backfill-vars": "{since: 2}" };
  expect((await job(onRef("workflow_dispatch", "refs/heads/add-tax"), submitted(form))).code).toBe(2);
  expect((await job(onRef("workflow_dispatch"), submitted({ ...form, command: "refresh" }))).code).toBe(2);
  expect(await total()).toBe(120);

  const backfilled = await job(onRef("workflow_dispatch"), submitted(form));
  expect(backfilled.code, backfilled.log).toBe(0);
  expect([await total(), await bucket.get("manifest.json")]).toEqual([24, state]);
  expect((await job(pullRequest())).outputs).toMatchObject({ status: "pass", "has-changes": "false" });

  const refreshed = await job(onRef("workflow_dispatch"), submitted({ select: "orders", command: "refresh" }));
  expect([refreshed.code, await total()]).toEqual([0, 6]);
});
