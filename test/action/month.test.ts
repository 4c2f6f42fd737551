import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createDocumentedRoles } from "../cli/documented-roles.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { createBucket } from "../support/minio.ts";
import { createDatabase } from "../support/postgres.ts";
import { type GitHubEvent, onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

const example = fileURLToPath(new URL("../../examples/shop", import.meta.url));
const [orders, revenue] = ["orders", "daily_revenue"].map((name) => `models/marts/${name}.sql`);

test("a team's month on the example project, under the documented roles, with each query run by a reviewer", async () => {
  const [db, bucket, github] = await Promise.all([createDatabase(), createBucket(), startGitHub()]);
  await db.run(readFileSync(join(example, "raw.sql"), "utf8"));
  await db.run("update raw.orders set ordered_at = ordered_at - interval '30 days'");
  const { prod, ci } = await createDocumentedRoles(db);
  const reviewer = await db.createRole("reviewer");

  const main: Record<string, string | null> = { "profiles.yml": null };
  const edit = (path: string, from: string, to: string) => {
    const text = main[path] ?? readFileSync(join(example, path), "utf8");
    expect(text).toContain(from);
    return { [path]: text.replace(from, () => to) };
  };
  async function job(event: GitHubEvent, edits = {}, inputs = {}) {
    const workspace = tempDir();
    cpSync(example, workspace, { recursive: true });
    writeFiles(workspace, { ...main, ...edits });
    const { url } = event.name === "pull_request" ? ci : prod;
    const usual = { state: bucket.url, "database-url": url, schema: "analytics", "grant-to": reviewer.name };
    const run = await runAction(event, { github, workspace, env: bucket.env, inputs: { ...usual, ...inputs } });
    expect(JSON.stringify([run.summary, run.report, await bucket.get("manifest.json")])).not.toContain("@example.com");
    return { ...run, workspace };
  }
  async function must(event: GitHubEvent, edits = {}, inputs = {}) {
    const run = await job(event, edits, inputs);
    expect(run.code, run.log).toBe(0);
    return run;
  }
  const merge = async (edits) => {
    await must(onRef("push"), edits);
    Object.assign(main, edits);
  };
  /** Runs the queries as they stand in the comment, and gives each one's rows. */
  async function paste({ report }) {
    const queries = [...report.findings, ...report.diffs].flatMap(({ query }) => query ?? []);
    const inComment = [...github.comments(7)[0].body.matchAll(/^(?:> )? {4}(select .*)$/gm)].map(([, sql]) => sql);
    expect(inComment.toSorted()).toEqual(queries.toSorted());
    const results = await Promise.all(queries.map((sql) => reviewer.rows(sql)));
    for (const rows of results) expect(rows).not.toEqual([]);
    return results;
  }
  async function daysPass(count: number) {
    await db.run(`insert into raw.orders select id + n, 1 + n % 40, 'ASSAM', 1, ordered_at + n * interval '1 hour'
      from (select max(id) as id, max(ordered_at) as ordered_at from raw.orders) newest, generate_series(1, ${24 * count}) n`);
    await must(onRef("schedule"));
  }
  await merge({});

  // A staging view breaks a test below it.
  const lowerCase = await job(
    pullRequest(),
    edit("models/staging/stg_customers.sql", "upper(country)", "replace(upper(country), 'PT', 'pt')"),
  );
  expect(lowerCase.code).toBe(1);
  expect((await paste(lowerCase))[0]).toMatchObject([{ value_field: "pt" }]);
  const results = JSON.parse(readFileSync(join(lowerCase.workspace, "target/run_results.json"), "utf8")).results;
  expect(results.filter(({ status }) => status === "fail")).toHaveLength(1);
  await daysPass(5);

  // Tax is taken out of revenue.
  const netOfTax = {
    ...edit(revenue, "sum(orders.amount)", "sum(orders.amount) * 0.943"),
    "tests/revenue_adds_up.sql": null,
  };
  const taxed = await must(pullRequest(), netOfTax);
  expect(taxed.summary).toMatch(/`revenue` −5\.7%, in (\d+) of \1 rows/);
  await paste(taxed);
  await merge(netOfTax);
  await daysPass(5);

  // A filter loads the newest order again.
  const repeating = await job(pullRequest(), edit(orders, "ordered_at > (", "ordered_at >= ("));
  expect(repeating.report.findings).toContainEqual(
    expect.objectContaining({ kind: "duplicates", query: expect.any(String) }),
  );
  await paste(repeating);

  // A new test meets rows that production has too.
  const strict = await job(pullRequest(), {
    "tests/dutch.sql": "select * from {{ ref('customers') }} where country_code = 'NL'",
  });
  expect(strict.summary).toContain("It fails in production too, with 10 rows.");
  expect((await paste(strict))[0][0].email).toContain("@example.com");
  await daysPass(5);

  // A model in a new schema, which the next person's check reads.
  await merge({
    "models/totals.sql":
      "{{ config(materialized='table', schema='finance') }} select sum(revenue) as total from {{ ref('daily_revenue') }}",
  });
  await must(pullRequest({ branch: "next" }), {
    "models/doubled.sql": "{{ config(materialized='table') }} select total * 2 as total from {{ ref('totals') }}",
  });

  // Somebody's dbt run applies a grants config that leaves out the check's role.
  await prod.run(`revoke select on analytics.orders from ${ci.name}`);
  const denied = await job(pullRequest(), edit(revenue, "0.943", "0.9"));
  expect(denied.summary).toContain("grants config may have revoked it");
  await prod.run(/^ {4}(grant .*)$/m.exec(denied.summary)[1]);
  await must(pullRequest(), edit(revenue, "0.943", "0.9"));
  await daysPass(5);

  // Old orders are corrected at the source, and loaded again once.
  const since = "{{ var('since', '(select max(ordered_at) from ' ~ this ~ ')') }}";
  await merge(edit(orders, "(select max(ordered_at) from {{ this }})", since));
  await merge(edit(orders, "materialized='incremental'", "materialized='incremental', unique_key='order_id'"));
  await db.run("update raw.orders set quantity = 0 where id = 1");
  await must(
    onRef("workflow_dispatch"),
    {},
    { command: "backfill", select: "orders", "backfill-vars": `{since: "'2000-01-01'"}` },
  );
  expect(await db.value("select amount from analytics.orders where order_id = 1")).toBe("0.00");
  expect((await must(pullRequest())).report.nodes).toEqual([]);
  await daysPass(5);

  // Slips in a workflow.
  expect((await job(pullRequest(), { [revenue]: "selec" }, { select: "'daily_revenue'" })).code).not.toBe(0);
  expect((await must(pullRequest(), {}, { state: ` ${bucket.url}` })).report.nodes).toEqual([]);

  // A deleted model is reported once, with the view that somebody has on it.
  await db.run("create view raw.dashboard as table analytics_finance.totals");
  expect((await must(pullRequest(), { "models/totals.sql": null })).summary).toContain(
    "`raw.dashboard` will go on reading",
  );
  await merge({ "models/totals.sql": null });
  await daysPass(5);
  expect((await must(pullRequest(), edit(revenue, "0.943", "0.9"))).summary).not.toContain("totals");
  expect(await db.value("select count(*) = (select count(*) from raw.orders) from analytics.orders")).toBe(true);
});
