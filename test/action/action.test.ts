import { join } from "node:path";
import { expect, test } from "vitest";
import { createShopServers, shopFiles } from "../cli/shop.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

/** The pasted workflow's step as a fork sees it: the secret that holds the URL is empty. */
async function stepWithoutSecrets(edits = {}) {
  const workspace = tempDir();
  writeFiles(join(workspace, "dbt"), { ...shopFiles, ...edits });
  const inputs = { "project-dir": "dbt", state: join(workspace, "state"), "database-url": "", schema: "analytics" };
  const github = await startGitHub();
  github.setPull({ number: 7, labels: [], files: [{ filename: "dbt/models/orders.sql" }] });
  return { github, workspace, inputs };
}

const fork = pullRequest({ from: "stranger/analytics" });

test("a fork's pull request that changes the project fails, and says what to do", async () => {
  const run = await runAction(fork, await stepWithoutSecrets());

  expect([run.code, run.outputs.status, run.report.status], run.log).toEqual([1, "not-checked", "fail"]);
  expect(run.commands).toEqual([
    expect.stringMatching(/^::error .*a fork.*nothing was built.*dbt\/models\/orders\.sql.*push it.*allow-unchecked/),
  ]);
  expect(run.summary).toMatch(/Check failed.*nothing was built/s);
});

const others = (count: number) => Array.from({ length: count }, (_, index) => ({ filename: `app/${index}.ts` }));

test.for([
  [
    "files beside the project's",
    0,
    [{ filename: "dbt/README.md" }, { filename: "dbt/models-old/a.sql" }, ...others(1)],
  ],
  ["another project's model", 0, [{ filename: "models/orders.sql" }]],
  ["the list of packages", 1, [{ filename: "dbt/packages.yml" }]],
  ["a local package", 1, [{ filename: "tools/macros/a.sql" }]],
  ["a folder that the project names", 1, [{ filename: "common/a.sql" }]],
  ["a model, by moving it away", 1, [{ filename: "attic/a.sql", previous_filename: "dbt/models/a.sql" }]],
  ["a model, on the second page", 1, [...others(100), { filename: "dbt/models/a.sql" }]],
  ["more files than GitHub lists", 1, others(3000)],
  ["files that cannot be listed", 1, undefined],
] as const)("a fork's pull request that changes %s exits with %i", async ([, code, files]) => {
  const step = await stepWithoutSecrets({
    "dbt_project.yml": `${shopFiles["dbt_project.yml"]}macro-paths: [../common]\n`,
    "packages.yml": "packages: [{local: ../tools}]",
    "../tools/dbt_project.yml": "name: tools",
  });
  step.github.setPull({ number: 7, labels: [], files: files && [...files] });
  const run = await runAction(fork, step);
  expect([run.code, run.outputs.status], run.log).toEqual([code, code === 0 ? "pass" : "not-checked"]);
});

test("with allow-unchecked a fork's pull request is parsed, and nothing shows it as checked", async () => {
  const step = await stepWithoutSecrets();
  step.github.fail("POST", /comments/, 403);
  const run = await runAction(fork, { ...step, inputs: { ...step.inputs, "allow-unchecked": "true" } });

  expect(run.code, run.log).toBe(0);
  expect(run.outputs).toMatchObject({ status: "not-checked", schema: "" });
  expect(run.report).toMatchObject({ command: "parse", nodes: [] });
  expect(run.summary).toMatch(/^### ⚠️ The project parses, but nothing was built or tested/);
  expect(run.commands).toEqual([
    expect.stringMatching(/^::warning title=Not checked::.*a fork.*nothing was built/),
    expect.stringMatching(/^::warning::Could not comment.*pull-requests: write/),
  ]);
});

test("Dependabot's pull request is parsed with the profile's secrets empty", async () => {
  const profile = `
shop:
  target: prod
  outputs:
    prod:
      type: postgres
      host: "{{ env_var('DBT_HOST') }}"
      port: 5432
      user: ci
      password: "{{ env_var('DBT_ENV_SECRET_PASSWORD') }}"
      dbname: shop
      schema: analytics
`;
  const step = await stepWithoutSecrets({ "profiles.yml": profile });
  const env = { GITHUB_ACTOR: "dependabot[bot]", DBT_HOST: "", DBT_ENV_SECRET_PASSWORD: "" };
  const run = await runAction(pullRequest(), { ...step, env, inputs: { "project-dir": "dbt" } });
  expect([run.code, run.outputs.status], run.log).toEqual([1, "not-checked"]);
  expect(step.github.comments(7)[0].body).toContain("comes from Dependabot");
});

test("a fork's project that does not parse fails, with an annotation on the line", async () => {
  const run = await runAction(fork, await stepWithoutSecrets({ "models/countries.sql": "select 1\n{{ oops( }}" }));
  expect([run.code, run.outputs.status]).toEqual([1, "fail"]);
  expect(run.commands[0]).toMatch(/^::error .*file=dbt\/models\/countries\.sql,line=2::/);
});

test("closing a fork's pull request needs no secrets either", async () => {
  const run = await runAction(pullRequest({ action: "closed", from: null }), await stepWithoutSecrets());
  expect(run.code, run.log).toBe(0);
  expect(run.report).toMatchObject({ command: "cleanup", dropped: [] });
});

test("a bad input replaces the verdict of the last run", async () => {
  const step = await stepWithoutSecrets();
  await runAction(fork, step);
  const run = await runAction(fork, { ...step, inputs: { ...step.inputs, threads: "many" } });
  expect([run.code, run.outputs.status]).toEqual([2, "error"]);
  expect(step.github.comments(7)).toMatchObject([{ body: expect.stringContaining("must be a whole number") }]);
});

test("a template's text is no workflow command, in the log or in an annotation", async () => {
  const text = "x\\n  ::warning::planted ##[warning]planted";
  const model = `{{ log("${text}", info=true) }} {{ exceptions.raise_compiler_error("${text}") }}`;
  const run = await runAction(fork, await stepWithoutSecrets({ "models/countries.sql": model }));
  expect(run.log).toContain(": :warning::planted ## [warning]planted");
  expect(run.commands.map((line) => /^::\w+ title=/.exec(line)?.[0])).toEqual(["::error title=", "::warning title="]);
});

test("a sweep that fails does not fail the nightly deploy", async () => {
  const { db, bucket, prod, ci } = await createShopServers();
  const output = ({ settings }: typeof ci, password = settings.password) => {
    const { host, port, user } = settings;
    return { type: "postgres", host, port, user, password, dbname: db.name, schema: "analytics" };
  };
  const profiles = { shop: { target: "ci", outputs: { prod: output(prod), ci: output(ci, "out-of-date") } } };
  const step = await stepWithoutSecrets({ "profiles.yml": JSON.stringify(profiles) });
  const inputs = { "project-dir": "dbt", state: bucket.url };
  const run = await runAction(onRef("schedule"), { ...step, inputs, env: bucket.env });

  expect(run.code, run.log).toBe(0);
  expect(run.report.published).toBe(true);
  expect(run.commands).toContainEqual(expect.stringMatching(/^::warning .*Old branch schemas were not dropped/));
});
