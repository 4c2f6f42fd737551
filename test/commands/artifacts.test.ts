import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventEnv, pullRequest, workflowRun } from "../action/events.ts";
import { throughDbt } from "../dbt/engine.ts";
import { hasDbt } from "../support/dbt.ts";
import { tempDir } from "../support/files.ts";
import { createShop, incremental, model, orders, projectFile, type Shop, table } from "../support/shop.ts";

const files = {
  "seeds/zones.csv": "id\n1\n",
  "models/inlined.sql": model("materialized='ephemeral'", `select * from ${orders}`),
  "models/facts.sql": table("select * from {{ ref('inlined') }}"),
  "models/total.sql": table("select sum(amount) as amount from {{ ref('facts') }}"),
  "models/schema.yml": "models:\n  - name: facts\n    columns:\n      - name: order_id\n        data_tests: [unique]\n",
};
const read = (shop: Shop, file: string) => readFileSync(join(shop.dir, "target", file), "utf8");
const json = (shop: Shop, file: string) => JSON.parse(read(shop, file));
const results = (shop: Shop) =>
  Object.fromEntries(json(shop, "run_results.json").results.map((each) => [each.unique_id.split(".")[2], each]));
const statuses = (shop: Shop) =>
  Object.fromEntries(Object.entries(results(shop)).map(([name, { status }]) => [name, status]));
const everything = (shop: Shop) =>
  readdirSync(join(shop.dir, "target"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(sql|json)$/.test(file))
    .map((file) => read(shop, file))
    .join("\n");

describe.for(["native", "dbt"])("with the %s engine", { timeout: 600_000 }, (engine) => {
  const it = test.skipIf(engine === "dbt" && !hasDbt);
  const run = (shop: Shop, command, options = {}) =>
    engine === "dbt" ? throughDbt(shop, command, options) : shop.run(command, options);

  it.for(["build", "check", "publish"])("%s leaves results, a manifest and SQL", async (command) => {
    const shop = await createShop(files);
    const { schema } = await run(shop, command);
    expect(statuses(shop)).toEqual({
      zones: "success",
      facts: "success",
      total: "success",
      unique_facts_order_id: "pass",
    });
    expect(results(shop).facts.adapter_response.rows_affected).toBe(4);
    const { metadata, nodes } = json(shop, "manifest.json");
    expect(json(shop, "run_results.json")).toMatchObject({
      metadata: { invocation_id: metadata.invocation_id },
      args: { which: "build", slim_ci: { command, status: "pass" } },
    });
    const sql = read(shop, "compiled/shop/models/total.sql");
    expect(sql).toContain(`from "${shop.db.name}"."${schema}"."facts"`);
    expect([nodes["model.shop.total"].compiled_code, results(shop).total.compiled_code]).toEqual([sql, sql]);
    expect(read(shop, "compiled/shop/models/schema.yml/unique_facts_order_id.sql")).toContain(`"${schema}"."facts"`);
  });

  it("a failed run says what failed, and no row value is written", async () => {
    const shop = await createShop({
      ...files,
      "models/broken.sql": table(`select status::int from ${orders} where order_id = 3`),
      "models/pivot.sql": `select '{{ run_query("select max(status) from raw.orders")[0][0] | upper if execute }}' as last`,
      "tests/no_facts.sql": "select * from {{ ref('facts') }}",
    });
    const { findings } = await run(shop, "build");
    expect(statuses(shop)).toMatchObject({ broken: "error", pivot: "success", no_facts: "fail", total: "skipped" });
    expect(results(shop).no_facts.failures).toBe(4);
    const { hint } = findings.find(({ kind }) => kind === "test-failed") ?? {};
    expect(hint).toContain("target/compiled/shop/tests/no_facts.sql");
    expect(await shop.db.rows(read(shop, "compiled/shop/tests/no_facts.sql"))).toHaveLength(4);
    expect(read(shop, "compiled/shop/models/pivot.sql")).toContain("withholds");
    expect(everything(shop)).not.toMatch(/\bpending/i);
  });
});

test("a secret that a template renders is hidden in every file", async () => {
  const shop = await createShop({
    "models/keyed.sql": table(`select '{{ var("DBT_ENV_SECRET_KEY") }}' as key`),
    "models/loud.sql": `{{ exceptions.raise_compiler_error(var("DBT_ENV_SECRET_KEY")) if execute }}`,
  });
  await shop.run("build", { vars: "{DBT_ENV_SECRET_KEY: hunter2-xyz}" });
  expect(read(shop, "compiled/shop/models/keyed.sql")).toContain("select '***' as key");
  expect(results(shop).loud.message).toContain("***");
  expect(everything(shop)).not.toContain("hunter2");
});

test("a project that does not parse replaces the last run's results", async () => {
  const shop = await createShop(files);
  await shop.must("build");
  shop.write({ "models/total.sql": "select * from {{ ref('gone') }}" });
  await shop.run("build");
  expect(statuses(shop)).toEqual({ total: "error" });
});

test("a check gives the change's SQL and its findings, and a failed deploy claims nothing", async () => {
  const facts = (columns) => incremental("unique_key='order_id'", `select order_id, ${columns} from ${orders}`);
  const shop = await createShop({ "models/facts.sql": facts("amount") });
  await shop.must("publish");
  shop.write({ "models/facts.sql": facts("amount, status") });
  await shop.run("check");
  expect(results(shop).facts).toMatchObject({ status: "error", compiled_code: expect.stringContaining("status") });
  shop.write({
    "models/facts.sql": facts("amount + 1 as amount"),
    "tests/never.sql": "select * from {{ ref('facts') }}",
  });
  await shop.run("publish");
  expect(statuses(shop)).toEqual({ facts: "skipped", never: "fail" });
});

test("the folder is --target-path, or else the project's, and no file lands outside it", async () => {
  const shop = await createShop({
    "inner/dbt_project.yml": `${projectFile}target-path: out\nmodel-paths: [../common]`,
    "common/one.sql": "select 1 as one",
  });
  const options = { projectDir: "inner", profilesDir: "." };
  await shop.must("build", options);
  await shop.must("parse", { ...options, targetPath: "other" });
  expect(readdirSync(join(shop.dir, "inner")).sort()).toEqual(["dbt_project.yml", "other", "out"]);
  expect(existsSync(join(shop.dir, "inner/out/compiled/shop/__/common/one.sql"))).toBe(true);
});

test("a pull request cannot lead the artifacts out of its project", async () => {
  const outside = tempDir();
  const shop = await createShop({ "dbt_project.yml": `${projectFile}target-path: ${outside}` });
  await shop.run("parse", {}, { github: workflowRun(eventEnv(pullRequest())) });
  expect([readdirSync(outside), readdirSync(join(shop.dir, "target"))]).toEqual([[], ["manifest.json"]]);
});

test("a folder that cannot be written costs a build only a warning", async () => {
  const shop = await createShop({ ...files, target: "a file" });
  expect((await shop.must("build")).notes).toMatchObject([
    { message: expect.stringContaining("Cannot write target/") },
  ]);
  expect(await shop.run("compile")).toMatchObject({ status: "error" });
});

test("the state is never written over", async () => {
  const shop = await createShop(files);
  await shop.must("publish", { state: "target" });
  const state = read(shop, "manifest.json");
  const { notes } = await shop.must("build", { state: "./target/" });
  expect(notes).toMatchObject([{ message: expect.stringContaining("is also the --state") }]);
  expect(await shop.run("source freshness", { state: "target" })).toMatchObject({ status: "error" });
  expect(read(shop, "manifest.json")).toBe(state);
});

test("publish --artifacts takes a build's folder, leaves it alone, and refuses a check's", async () => {
  const shop = await createShop(files);
  await shop.must("check");
  expect((await shop.run("publish", { artifacts: "target" })).error?.message).toContain("from a 'slim-ci check'");
  await shop.must("build", { target: "prod" });
  const before = everything(shop);
  expect(await shop.must("publish", { artifacts: "target" })).toMatchObject({ published: true });
  expect(everything(shop)).toBe(before);
  expect((await shop.must("plan")).nodes).toEqual([]);
});

test("a manifest has no key of ours where dbt's schema allows none", async () => {
  const shop = await createShop(files);
  await shop.must("publish");
  for (const text of [read(shop, "manifest.json"), readFileSync(join(shop.state, "manifest.json"), "utf8")]) {
    const { slim_ci, metadata, nodes } = JSON.parse(text);
    const { language, refs, sources, depends_on } = nodes["seed.shop.zones"];
    expect([slim_ci, language, refs, sources, depends_on.nodes]).toEqual(Array(5).fill(undefined));
    expect(JSON.parse(metadata.env.slim_ci).format).toBe(2);
  }
});
