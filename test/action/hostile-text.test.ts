import { expect, test } from "vitest";
import { branchSchemas, createShopServers } from "../cli/shop.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

const drop = "drop table raw.canary;--";
const text = `'";${drop}\n::error::owned\n##[error]owned @octocat \`\`\` <img src=x> "] --> x[" | [a](//b) $$ \\`;
const names = {
  branch: `fix/'";drop/**/table/**/raw.canary;--@octocat\`<img>é${"x".repeat(200)}`,
  model: `o'"];${drop}@octocat \`<img>##[error]é`,
  long: `${"é".repeat(31)}x`,
  schema: `s'";${drop}\`@octocat`,
  columns: [`c'";${drop}\n::error::owned @octocat`, "`<img src=x>|$$\\ ##[error]%s $1", `${"名".repeat(21)}`],
};
const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;
const jinja = JSON.stringify;

function project(amount: string, extraColumn = "") {
  const [first, second, third] = names.columns.map(quoted);
  const indexes = `indexes=[{'columns': ['id']}]`;
  return {
    "dbt_project.yml": "name: shop\nprofile: shop\nmodels:\n  +persist_docs: { relation: true, columns: true }\n",
    [`models/${names.model}.sql`]: `
      {{ config(materialized='incremental', unique_key='id', schema=${jinja(names.schema)}, ${indexes}) }}
      select id, ${amount} as ${first}, day as ${second}, 1 as ${third} ${extraColumn} from raw.orders
      {% if is_incremental() %} where day >= (select max(${second}) from {{ this }}) {% endif %}`,
    [`models/${names.long}.sql`]: `{{ config(materialized='table', ${indexes}) }} select * from {{ ref(${jinja(names.model)}) }}`,
    "models/top.sql": `select * from {{ ref(${jinja(names.long)}) }}`,
    "models/schema.yml": JSON.stringify({
      models: [
        { name: names.model, description: text, columns: [{ name: names.columns[0], quote: true, description: text }] },
      ],
      exposures: [{ name: "board", label: text, type: "dashboard", owner: { name: text }, depends_on: ["ref('top')"] }],
    }),
  };
}

function expectInert(markdown: string) {
  const [diagram = ""] = /^```mermaid\n.*?\n```$/ms.exec(markdown) ?? [];
  expect(diagram).not.toMatch(/<img|'"|"\];|--> x\[/);
  const outsideCode = markdown
    .replace(diagram, "")
    .replace(/^(> )? {4}.*$/gm, "")
    .replace(/(?<![`\\])`[^`\n]+`(?!`)/g, "");
  expect(outsideCode).not.toMatch(/@octocat|<img|`|(?<!\\)\[a\]/);
}

test("hostile text stays text through a project's whole life", async () => {
  const { db, bucket, prod, ci } = await createShopServers();
  await db.run(`create table raw.canary (); alter table raw.canary owner to ${ci.name}`);
  const github = await startGitHub();

  async function job(event, files, code: number, extraInputs = {}) {
    const workspace = tempDir();
    writeFiles(workspace, files);
    const { url } = event.name === "pull_request" ? ci : prod;
    const inputs = { state: bucket.url, "database-url": url, schema: "analytics", ...extraInputs };
    const run = await runAction(event, { github, workspace, env: bucket.env, inputs });
    expect(run.code, run.log).toBe(code);
    expect(await db.value("select count(*) from raw.canary")).toBe(0);
    // Ours are the only commands, and they all have a title.
    for (const command of run.commands) expect(command).toMatch(/^::(error|warning) title=(?!.*##\[)/);
    for (const markdown of [run.summary, ...github.comments(7).map(({ body }) => body)]) expectInert(markdown);
    return run;
  }
  const opened = pullRequest({ branch: names.branch });
  const total = () => db.value(`select sum(${quoted(names.columns[0])}) from analytics.top`);

  await job(onRef("push"), project("amount"), 0);
  expect(await total()).toBe(60);
  const relation = `${quoted(`analytics_${names.schema}`)}.${quoted(names.model)}`;
  expect(await db.value(`select obj_description($x$${relation}$x$::regclass)`)).toBe(text);

  const rehearsed = await job(opened, project("amount * 2"), 0);
  expect(rehearsed.report.diffs?.[0].rows?.changedByColumn).toMatchObject([{ name: names.columns[0] }]);
  expect(rehearsed.summary).toContain("```mermaid");
  expect(rehearsed.summary).toContain("octocat");

  const widened = project("amount * 2", `, 2 as ${quoted(text.slice(0, 60))}`);
  const hook = `do $hook$ begin raise exception '%', '${text.replaceAll("'", "''")}'; end $hook$`;
  const hooked = {
    "models/hooked.sql": `{{ config(post_hook=${jinja(hook)}) }} {{ log(${jinja(text)}, info=true) }} select 1 as id`,
    "models/raised.sql": `{% if execute %}{{ exceptions.raise_compiler_error(${jinja(text)}) }}{% endif %} select 1`,
  };
  const failed = await job(opened, { ...widened, ...hooked }, 1);
  expect(failed.report.findings.map(({ kind }) => kind).sort()).toEqual([
    "build-error",
    "build-error",
    "needs-full-refresh",
  ]);
  await job(onRef("push"), { ...project("amount"), ...hooked }, 1);

  const refreshed = await job(onRef("push"), widened, 0, { "full-refresh": "true" });
  expect(refreshed.report.refreshed).toHaveLength(1);
  expect(await total()).toBe(120);

  const closed = await job(pullRequest({ branch: names.branch, action: "closed" }), widened, 0);
  expect(closed.report.dropped).toContain(rehearsed.outputs.schema);
  expect(await branchSchemas(db)).toEqual([]);
});
