import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "../support/bundle.ts";
import { createShop, kinds, model, orders, projectFile, type Shop, statuses, table } from "../support/shop.ts";

const files = {
  "seeds/zones.csv": "id\n1\n",
  "models/facts.sql": table(`select *, '{{ flags.WHICH }}' as which from ${orders}`),
  "models/total.sql": table("select count(*) as n from {{ ref('facts') }}"),
  "snapshots/past.sql": `{% snapshot past %}{{ config(unique_key='order_id', strategy='timestamp', updated_at='updated_at') }}
    select * from ${orders}{% endsnapshot %}`,
  "tests/no_facts.sql": "select * from {{ ref('facts') }}",
  "tests/has_total.sql": "select * from {{ ref('total') }} where n = 0",
};
const cli = (shop: Shop, ...args: string[]) => runCli(args, { cwd: shop.dir });

test("each command runs its own type of node, and a failed test skips no other", async () => {
  const shop = await createShop(files);
  expect(statuses(await shop.must("seed"))).toEqual({ zones: "success" });
  expect(statuses(await shop.must("snapshot"))).toEqual({ past: "success" });
  expect(statuses(await shop.must("run"))).toEqual({ facts: "success", total: "success" });
  expect(await shop.db.value("select which from dev.facts")).toBe("run");
  const tested = await shop.run("test", { storeFailures: true });
  expect(statuses(tested)).toEqual({ no_facts: "fail", has_total: "pass" });
  expect(tested.findings[0].hint).toContain('"dev_dbt_test__audit"."no_facts"');
  expect(await shop.db.value("select count(*) from dev_dbt_test__audit.no_facts")).toBe(4);
  expect(statuses(await shop.must("build", { models: ["total"], excludeResourceType: ["test"] }))).toEqual({
    total: "success",
  });
});

test("--defer reads production where the schema lacks a node, and --favor-state wherever it is not selected", async () => {
  const shop = await createShop({ ...files, "tests/no_facts.sql": null });
  await shop.must("publish");
  const total = async (command, options) => {
    const { status } = await shop.run(command, { select: ["total"], state: shop.state, ...options });
    return status === "pass" ? shop.db.value("select n from dev.total") : status;
  };
  expect([await total("run", {}), await total("run", { defer: true })]).toEqual(["fail", 4]);
  await shop.db.run("create table dev.facts as select 1 as one");
  expect([await total("run", { defer: true }), await total("run", { defer: true, favorState: true })]).toEqual([1, 4]);
  expect([await total("build", {}), await total("build", { favorState: false })]).toEqual([4, 1]);
});

test("ls prints only its answer, and needs no database", async () => {
  const shop = await createShop(files);
  shop.write({
    "profiles.yml": shop.profile().replaceAll(`"port":${shop.db.settings.port}`, '"port":"{{ env_var(\'UNSET\') }}"'),
  });
  expect(await cli(shop, "list", "-m", "facts+")).toEqual({ code: 0, stdout: "shop.facts\nshop.total\n", stderr: "" });
  const keys = ["--output", "json", "--output-keys", "name config.materialized"];
  expect((await cli(shop, "-q", "ls", "-s", "zones", ...keys)).stdout).toBe(
    '{"name": "zones", "config.materialized": "seed"}\n',
  );
  expect(await cli(shop, "ls", "-s", "nothing")).toMatchObject({
    code: 0,
    stdout: "",
    stderr: expect.stringContaining("'nothing' matches no enabled node"),
  });
});

test("compile prints SQL as it is, with ephemeral models inlined", async () => {
  const shop = await createShop({ "models/one.sql": model("materialized='ephemeral'", "select 1\n::text as one") });
  const { stdout, stderr } = await cli(shop, "compile", "-q", "--inline", "select * from {{ ref('one') }}");
  expect([await shop.db.rows(stdout), stderr]).toEqual([[{ one: "1" }], ""]);
});

test("show prints rows on stdout and nowhere else, and changes nothing", async () => {
  const shop = await createShop({
    "models/third.sql": `select order_id, status from ${orders} where order_id = 3 limit 9;`,
  });
  const { stdout, stderr } = await cli(shop, "show", "-s", "third");
  expect(stdout).toBe(
    "Previewing node 'third':\n| order_id | status  |\n| -------- | ------- |\n|        3 | pending |\n\n",
  );
  const written = ["run_results.json", "manifest.json"].map((file) => readFileSync(join(shop.dir, "target", file)));
  expect([stderr, ...written].join()).not.toContain("pending");
  const deleted = await cli(
    shop,
    "show",
    "--limit",
    "-1",
    "--output",
    "json",
    "--inline",
    "delete from raw.orders returning 9007199254740993 as n",
  );
  expect(deleted.stdout.match(/"n": 9007199254740993\n/g)).toHaveLength(4);
  expect(await shop.db.value("select count(*) from raw.orders")).toBe(4);
  expect((await shop.run("show", { select: ["third"] })).error?.message).toContain("only from the command line");
});

test("an operation's queries commit one by one, unless it groups them", async () => {
  const shop = await createShop({
    "macros/each.sql":
      "{% macro each(queries) %}{% for sql in queries %}{% do run_query(sql) %}{% endfor %}{{ print('done') }}{% endmacro %}",
  });
  const each = (...queries: string[]) => cli(shop, "run-operation", "shop.each", "--args", JSON.stringify({ queries }));
  const remove = (id: number) => `delete from raw.orders where order_id = ${id}`;
  expect(await each("vacuum raw.orders")).toMatchObject({ code: 0, stdout: "done\n" });
  expect(await each(remove(1), `${remove(2)}; select 1/0`)).toMatchObject({ code: 1, stdout: "" });
  expect(await each("begin", remove(3), "select 1/0", "commit")).toMatchObject({ code: 1 });
  expect(await each("begin", remove(4), "commit")).toMatchObject({ code: 0 });
  expect(await shop.db.value("select string_agg(order_id::text, ',' order by order_id) from raw.orders")).toBe("2,3");
});

test.each(["run_query", "dbt.run_query"])("an operation can be dbt's own macro %s", async (macro) => {
  const shop = await createShop();
  const run = (sql: string) => cli(shop, "run-operation", macro, "--args", JSON.stringify({ sql }));
  expect([(await run("delete from raw.orders")).code, (await run("select 1/0")).code]).toEqual([0, 1]);
  expect(await shop.db.value("select count(*) from raw.orders")).toBe(0);
});

test("source freshness fails on a stale or unreadable source, and feeds source_status", async () => {
  const source = (name, field, limit) =>
    `      - { name: ${name}, identifier: orders, config: { loaded_at_field: ${field}, freshness: { ${limit}: { count: 1, period: day } } } }\n`;
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}target-path: out\non-run-end: "create table if not exists raw.{{ flags.WHICH }} ()"`,
    "models/sources.yml": `sources:\n  - name: raw\n    tables:\n${source("orders", "updated_at", "warn_after")}${source("old", "updated_at", "error_after")}${source("odd", "nothing", "error_after")}`,
    "models/facts.sql": files["models/facts.sql"],
  });
  await shop.must("publish");
  expect(kinds(await shop.run("source freshness"))).toEqual([
    "source.shop.raw.odd build-error",
    "source.shop.raw.old stale-source",
  ]);
  expect(await shop.relations("raw")).toContain("freshness");
  await shop.db.run("update raw.orders set updated_at = updated_at + interval '1 day'");
  expect((await shop.must("source freshness", { select: ["source:raw.orders"] })).nodes).toMatchObject([
    { status: "warn" },
  ]);
  const { output } = await shop.must("ls", { select: ["source_status:fresher+"] });
  expect(output?.lines).toEqual(["shop.facts", "source:shop.raw.orders"]);
});

test("--quiet keeps a passing run silent, and a failing one's database error", async () => {
  const shop = await createShop({ ...files, "models/broken.sql": table("select 'abc'::int") });
  expect(await cli(shop, "run", "-q", "-s", "facts")).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(await cli(shop, "run", "-q", "-s", "broken")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"abc"'),
  });
});

test.for([
  [["docs", "serve"], "does not have dbt's command 'docs serve'"],
  [["-q", "clean"], "clean-targets"],
  [["run", "--defer"], "--defer needs --state"],
  [["run", "-s", "state:modified+"], "run needs --state"],
  [["show"], "show needs --select or --inline"],
  [["compile", "-s", "facts", "--inline", "select 1"], "--inline takes the place of a selection"],
  [["ls", "--output", "text"], "must be one of selector, name, path, json"],
  [["run-operation", "absent"], "a macro named 'absent'"],
  [["run-operation", "absent", "--args", "[1]"], "--args must be a YAML mapping"],
] as const)("%j is refused", async ([args, message]) => {
  expect(await cli(await createShop(files), ...args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
