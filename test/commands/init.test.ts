import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { findTool } from "../../scripts/tools.mjs";
import { runCommand } from "../../src/commands/index.ts";
import { accessPolicy, roleSql, trustPolicy } from "../../src/commands/init/access.ts";
import { defaultOptions } from "../../src/commands/options.ts";
import { renderTerminal } from "../../src/report/terminal.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createDatabase } from "../support/postgres.ts";

const ours = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const expression = (code: string) => `\${{ ${code} }}`;
const project = (folder = ".", files = {}) =>
  Object.fromEntries(
    Object.entries({
      "dbt_project.yml": "name: shop\nprofile: shop\n",
      "models/sources.yml": "sources:\n  - name: raw\n    tables: [{ name: orders }]\n",
      "models/orders.sql": "select 1",
      ...files,
    }).map(([name, text]) => [`${folder}/${name}`, text]),
  );
const profile = (type: string) => `shop:
  target: dev
  outputs:
    dev: &dev
      type: ${type}
      host: "{{ env_var('HOST', 'db: 1') }}"
      database: warehouse
      schema: dev
      password: "{{ env_var('CI_LOGIN') }}"
    prod:
      <<: *dev
      schema: analytics
      password: "{{ env_var('DBT_ENV_SECRET_PROD') }}"
`;

function repository(files, branch = "main") {
  const cwd = tempDir();
  writeFiles(cwd, files);
  execFileSync("git", ["init", "-q", "-b", branch], { cwd });
  const host = { cwd, env: { PATH: process.env.PATH }, signal: new AbortController().signal, progress() {}, mask() {} };
  const read = (path: string) => readFileSync(join(cwd, path), "utf8");
  async function init(options = {}) {
    const report = await runCommand("init", { ...defaultOptions, ...options }, host);
    expect(report.error).toBeUndefined();
    const { steps } = report.setup;
    const written = report.setup.written.filter((path) => path.endsWith(".yml"));
    const files = report.setup.written.filter((path) => !written.includes(path));
    for (const path of files) expect(JSON.stringify(steps)).toContain(path);
    const lint = spawnSync(await findTool("actionlint"), written, { cwd, encoding: "utf8" });
    expect([lint.stdout, lint.status]).toEqual(["", 0]);
    const printed = [...steps.map(({ text }) => text), ...files.map(read)].join("\n");
    const texts = written.map(read);
    for (const [, name] of texts.join().matchAll(/\b(?:secrets|vars)\.(\w+)/g)) expect(printed).toContain(`${name} `);
    const workflows = texts.map((text) => load(text));
    const actions = workflows.map(({ jobs }) => Object.values(jobs)[0].steps.at(-1));
    const script = files
      .filter((path) => path.endsWith(".sh"))
      .map(read)
      .join()
      .trimEnd();
    return { report, written, printed, script, texts, workflows, actions };
  }
  return { init, read, cwd };
}

test("with no profile, writes the example workflows", async () => {
  const { texts } = await repository(project()).init({ schema: "analytics" });
  expect(texts).toEqual(["pull-request", "merge", "refresh"].map((name) => ours(`examples/workflows/${name}.yml`)));
});

test("passes nothing over a committed .env, but for credentials", async () => {
  const model = "select {{ env_var('REGION', 'us') }}, {{ env_var('NEEDED') }}, {{ env_var('ELSE') }}";
  const files = project(".", { "profiles.yml": profile("postgres"), "models/orders.sql": model });
  const passed = async (isCommitted: boolean) => {
    const { init, cwd } = repository({ ...files, ".env": "REGION=eu\nNEEDED=1\nCI_LOGIN=local" });
    if (isCommitted) execFileSync("git", ["add", ".env"], { cwd });
    return Object.keys((await init()).actions[0].env);
  };
  expect(await passed(true)).toEqual(["CI_LOGIN", "ELSE", "HOST"]);
  expect(await passed(false)).toEqual(["CI_LOGIN", "ELSE", "HOST", "NEEDED", "REGION"]);
});

test.each([
  ["GOOGLE_APPLICATION_CREDENTIALS", "gs://bucket/state", false],
  ["AWS_SECRET_ACCESS_KEY", "s3://bucket/state", false],
  ["AWS_SECRET_ACCESS_KEY", "gs://bucket/state", true],
])("passes %s with the state in %s: %s", async (name, state, isPassed) => {
  const output = `{type: bigquery, project: p, dataset: d, keyfile: "{{ env_var('${name}') }}"}`;
  const profiles = `shop: {target: ci, outputs: {ci: ${output}, prod: ${output}}}`;
  const { actions } = await repository(project(".", { "profiles.yml": profiles })).init({ state });
  expect(actions.map(({ env = {} }) => name in env)).toEqual([isPassed, isPassed, isPassed]);
});

test("prints the SQL and policies of the security page", async () => {
  const { init } = repository(project(".", { "profiles.yml": profile("postgres") }));
  const { printed } = await init({ state: "s3://my-bucket/dbt/prod/" });
  const bare = (text: string) => text.replace(/^--.*/gm, "").replace(/\s/g, "");
  const policies = ["reader", "writer", "writer-trust", "reader-subjects"].map((name) => `aws-${name}.json`);
  for (const file of ["database.sql", ...policies])
    expect(bare(printed)).toContain(bare(ours(`examples/roles/${file}`)));
});

/** Runs printed commands against programs that only record their arguments, and gives each call. */
function callsOf(commands: string): string[][] {
  const fakes = `record() { printf '%s\\0' "$@" >&3; printf '\\1' >&3; }
gh() { case "$4" in .id) echo 345;; *) echo acme@12/shop@345;; esac; }
gcloud() { record "$@"; echo pool; }
az() { record "$@"; echo "$2-id"; }`;
  const script = `set -eu\nexec 3>&1 >/dev/null\n${fakes}\n${commands}`;
  const calls = execFileSync("bash", ["-c", script], { encoding: "utf8" }).split("\x01").slice(0, -1);
  return calls.map((call) => call.split("\0").slice(0, -1));
}

test.each([
  ["gs://my-bucket/dbt/prod", "Google Cloud"],
  ["az://dbt-state/prod", "Azure"],
])("for %s, prints the commands of the security page, and nothing of AWS", async (state, cloud) => {
  const { report, printed, script, texts } = await repository(project()).init({ state });
  const commands = ours(`examples/roles/${cloud.toLowerCase().replace(" ", "-")}.sh`);
  expect(script.replace(/^#.*\n/gm, "")).toBe(commands.trimEnd());
  expect(printed + texts.join()).not.toMatch(/aws|s3:/i);
  expect(JSON.stringify(report.notes)).not.toContain("is the folder");
  for (const text of texts) expect(text).toContain(`id-token: write # to sign in to ${cloud}`);
});

test("on Google Cloud, only a trusted job signs in, and a prefix stays text in its rights", async () => {
  const { script, workflows } = await repository(project()).init({ state: `gs://bucket/it's,"$(a)"😀` });
  const signIns = workflows.map(({ jobs }) => Object.values(jobs)[0].steps[1]);
  expect(signIns.map(({ uses }) => uses)).toEqual(Array(3).fill("google-github-actions/auth@v3"));
  expect(signIns[0].if).toContain("head.repo.full_name == github.repository");
  const prefix = String.raw`it\U00000027s\U0000002c\U00000022\U00000024\U00000028a\U00000029\U00000022\U0001f600`;
  const state = `--condition=title=dbt-state,expression=resource.name.startsWith("projects/_/buckets/bucket/objects/${prefix}/")`;
  const members = "--member=principalSet://iam.googleapis.com/pool";
  expect(callsOf(script).flatMap((call) => (call[0] === "storage" ? [call.slice(4)] : []))).toEqual([
    [`${members}/*`, "--role=roles/storage.legacyBucketReader", "--condition=None"],
    [`${members}/attribute.role/reader`, "--role=roles/storage.objectViewer", state],
    [`${members}/attribute.role/writer`, "--role=roles/storage.objectUser", state],
  ]);
});

test("on Azure, checks are the reader, and only production is the writer", async () => {
  const { script, actions } = await repository(project()).init({ state: "az://state/prod" });
  const clients = ["READER", "WRITER", "WRITER"].map((role) => expression(`vars.DBT_STATE_${role}`));
  expect(actions.map(({ env }) => env.AZURE_CLIENT_ID)).toEqual(clients);
  const granted = callsOf(script).flatMap((call) => {
    if (call.includes("--parameters")) return JSON.parse(call.at(-1)).subject;
    return call[0] === "role" ? `${call.at(-3)} on ${call.at(-1)}` : [];
  });
  expect(granted).toEqual([
    "repo:OWNER/REPO:pull_request",
    "repo:acme@12/shop@345:pull_request",
    "Storage Blob Data Reader on account-id/blobServices/default/containers/state",
    "repo:OWNER/REPO:environment:production",
    "repo:acme@12/shop@345:environment:production",
    "Storage Blob Data Contributor on account-id/blobServices/default/containers/state",
  ]);
});

test("a project that reads an Azure variable keeps its own value, and is told", async () => {
  const files = project(".", { "profiles.yml": profile("postgres").replace("'HOST', 'db: 1'", "'AZURE_CLIENT_ID'") });
  const { actions, printed } = await repository(files).init({ state: "az://state" });
  for (const { env } of actions) expect(env.AZURE_CLIENT_ID).toBe(expression("vars.AZURE_CLIENT_ID"));
  expect(printed).toContain("The project reads AZURE_CLIENT_ID");
});

/** IAM's rule: every condition must hold, by any of its values, and `*` stands for any text. */
function holds(conditions: object, request: Record<string, string>) {
  const like = (text: string, pattern: string) =>
    new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`).test(text);
  return Object.entries(conditions).every(([operator, keys]) =>
    Object.entries(keys).every(
      ([key, values]) => [values].flat().some((value) => like(request[key], value)) !== operator.includes("Not"),
    ),
  );
}

test.each([
  ["acme/shop:environment:production", ["writer"]],
  ["acme@12/shop@345:environment:production", ["writer"]],
  ["acme/shop:pull_request", ["reader"]],
  ["acme@12/shop@345:pull_request", ["reader"]],
  ["acme@12/shop@345:ref:refs/heads/gh-readonly-queue/main/pr-1-abc", ["reader"]],
  ["acme@12/shop@345:ref:refs/heads/feature", []],
  ["acme@12/shop-2@346:environment:production", []],
  ["acme-2@13/shop@346:environment:production", []],
  ["acme@12/other@346:job_workflow_ref:acme/shop@refs/heads/main:environment:production", []],
])("the trust policies let repo:%s assume %j", (subject, roles) => {
  const issuer = "token.actions.githubusercontent.com";
  const token = { [`${issuer}:aud`]: "sts.amazonaws.com", [`${issuer}:sub`]: `repo:${subject}` };
  const admits = (role) => holds(JSON.parse(trustPolicy("acme/shop", role)).Statement[0].Condition, token);
  expect(["reader", "writer"].filter(admits)).toEqual(roles);
});

test.each([
  ["writer", "b/prod/manifest.json", ["kms:Decrypt", "kms:GenerateDataKey"]],
  ["writer", "b", ["kms:Decrypt", "kms:GenerateDataKey"]],
  ["reader", "b/prod/manifest.json", ["kms:Decrypt"]],
  ["writer", "b/other/manifest.json", []],
])("under SSE-KMS, the %s has for %s the rights %j", (role, path, rights) => {
  const request = {
    "kms:ViaService": "s3.eu-west-1.amazonaws.com",
    "kms:EncryptionContext:aws:s3:arn": `arn:aws:s3:::${path}`,
  };
  const { Statement } = JSON.parse(accessPolicy("s3://b/prod", role));
  const onKey = Statement.filter(({ Resource, Condition }) => Resource.includes(":kms:") && holds(Condition, request));
  expect(onKey.flatMap(({ Action }) => Action)).toEqual(rights);
});

test("a deploy's keys last as long as its job can, and the role is to allow that", async () => {
  const { workflows, printed } = await repository(project()).init();
  for (const job of workflows.slice(1).flatMap(({ jobs }) => Object.values(jobs))) {
    expect(job.steps[1].with["role-duration-seconds"]).toBe(job["timeout-minutes"] * 60);
    expect(printed).toContain(`maximum session duration to ${job["timeout-minutes"] / 60} hours`);
  }
});

test("a schema's name stays text inside the role SQL's blocks", async () => {
  const db = await createDatabase();
  const [prod, ci] = [await db.createRole(), await db.createRole()];
  const schema = "a$$'$_$\\";
  const sql = roleSql({ database: db.name, schemas: { sources: [], production: [schema] } });
  await db.run(
    sql
      .replace(/^create role.*/gm, "")
      .replaceAll("dbt_prod", prod.name)
      .replaceAll("dbt_ci", ci.name),
  );
  expect(await db.value(`select nspname from pg_namespace where nspowner = '${prod.name}'::regrole`)).toBe(schema);
});

test("prints a short list, with the rule that makes a green check hold at the merge", async () => {
  const { init, read } = repository(project());
  const shown = renderTerminal((await init()).report, false);
  expect(shown).toMatch(/merge queue, or that branches are up to date/);
  expect(shown.split("\n").length).toBeLessThan(70);
  expect(read(".github/slim-ci/roles.sql")).toContain("create role dbt_ci");
  expect(JSON.parse(read(".github/slim-ci/writer-trust.json")).Statement).toHaveLength(1);
});

test("offers restate by hand, and checks again for its label", async () => {
  const { workflows, actions } = await repository(project()).init();
  expect(workflows[0].concurrency["cancel-in-progress"]).toContain("== 'restate'");
  const { inputs } = workflows[2].on.workflow_dispatch;
  expect([inputs.command.options, inputs["full-refresh"].default]).toEqual([["backfill", "restate", "refresh"], false]);
  for (const name of ["select", "since", "full-refresh"])
    expect(actions[2].with[name]).toBe(expression(`inputs.${name}`));
});

test("tells a project that is in production of both ways to go on", async () => {
  const { report } = await repository(project()).init();
  expect(renderTerminal(report, false)).toMatch(/already in production.*--adopt.*--artifacts/s);
});

test("passes a committed profile's variables, and no secret of production's to a check", async () => {
  const files = {
    "profiles.yml": profile("postgres"),
    "models/a.sql": "{{ config(schema='marts') }} select {{ env_var('RATE') }}",
  };
  const { actions, printed } = await repository(project(".", files)).init();
  const shared = { HOST: expression("vars.HOST || 'db: 1'"), RATE: expression("vars.RATE") };
  expect(actions[0].env).toEqual({ ...shared, CI_LOGIN: expression("secrets.CI_LOGIN") });
  expect(actions[1].env).toEqual({ ...shared, DBT_ENV_SECRET_PROD: expression("secrets.DBT_ENV_SECRET_PROD") });
  expect(actions.map((action) => action.with.target)).toEqual(["dev", "prod", "prod"]);
  expect(printed).toContain('create schema if not exists "analytics_marts"');
});

test("asks for two values of a login that both targets read from one variable", async () => {
  const { printed } = await repository(project(".", { "profiles.yml": ours("examples/shop/profiles.yml") })).init();
  expect(printed).toMatch(/PGUSER +repository variable +the login for checks\nPGUSER +variable of production/);
});

test("does not rely on a profile that git ignores", async () => {
  const { actions } = await repository(
    project(".", { "profiles.yml": profile("postgres"), ".gitignore": "profiles.yml" }),
  ).init();
  expect(actions[0].with).toMatchObject({
    schema: "analytics",
    "database-url": expression("secrets.DBT_CI_DATABASE_URL"),
  });
});

test("another warehouse gets dbt and no Postgres SQL", async () => {
  const { texts, printed } = await repository(project(".", { "profiles.yml": profile("snowflake") })).init();
  for (const text of texts) expect(text).toContain("dbt-snowflake");
  expect(printed).not.toContain("create role");
});

test("overwrites nothing, and says so", async () => {
  const path = ".github/workflows/dbt-merge.yml";
  const { init, read } = repository({ ...project(), [path]: "mine" });
  const { report, written } = await init();
  expect([read(path), written.length]).toEqual(["mine", 2]);
  expect(renderTerminal(report, false)).toContain(`Kept ${path}`);
});

test("projects of one repository share no file, group or state", async () => {
  const { init } = repository({ ...project("a/b"), ...project("a-b") });
  const names = ({ written, workflows, actions }) => [
    ...written,
    workflows[1].concurrency.group,
    actions[0].with.state,
  ];
  const all = [...names(await init({ projectDir: "a/b" })), ...names(await init({ projectDir: "a-b" }))];
  expect(new Set(all).size).toBe(10);
});

test("names stay text", async () => {
  const projectDir = `é: #${expression("github.token")}`;
  const { init } = repository(project(projectDir), "a,b+c");
  const { actions, workflows, printed } = await init({ projectDir, schema: 'x"; --', state: 's3://b/*"' });
  expect(actions[0].with).toMatchObject({
    "project-dir": `é: #${expression("'${{'")} github.token }}`,
    schema: 'x"; --',
  });
  expect(workflows[1].on.push.branches).toEqual(["a,b\\+c"]);
  expect(printed).toContain('schema "x""; --" to');
  expect(printed).toContain(`"arn:aws:s3:::b/\${*}\\"/*"`);
});
