// What dbt 1.12 added either works natively, or is named.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readDotEnv } from "../../src/context/index.ts";
import { createShop, kinds, model, projectFile, statuses, table } from "../support/shop.ts";
import { failure, PROJECT, resolve, writeFiles } from "./scratch.ts";

describe("Jinja file extensions", () => {
  const files = {
    "models/a/one.sql.j2": "select {{ uno() }} as id from {{ ref('two') }}",
    "models/two.sql.jinja": "select 2 as id",
    "models/docs.md.jinja2": "{% docs about %}Words{% enddocs %}",
    "macros/uno.sql.jinja2": "{% macro uno() %}1{% endmacro %}",
    "snapshots/s.sql.j2":
      "{% snapshot kept %}{{ config(strategy='check', check_cols='all', unique_key='id') }} select 1 as id {% endsnapshot %}",
    "tests/lone.sql.j2": "select 1 where false",
    "tests/generic/odd.sql.j2": "{% test odd(model) %}select 1{% endtest %}",
    "seeds/no.csv.j2": "id\n1",
    "dbt_packages/lib/dbt_project.yml": "name: lib",
    "dbt_packages/lib/models/three.sql.j2": "select 3 as id",
  };

  test("count under the root project's flag, in every package", async () => {
    const flags = "flags: {allow_jinja_file_extensions: true}";
    const { manifest } = await resolve({ ...files, "dbt_project.yml": PROJECT + flags });
    expect(Object.fromEntries(Object.values(manifest.nodes).map(({ unique_id, fqn }) => [unique_id, fqn]))).toEqual({
      "model.shop.one": ["shop", "a", "one"],
      "model.shop.two": ["shop", "two"],
      "model.lib.three": ["lib", "three"],
      "snapshot.shop.kept": ["shop", "s.sql", "kept"],
      "test.shop.lone": ["shop", "lone"],
    });
    expect(Object.keys(manifest.macros)).toEqual(expect.arrayContaining(["macro.shop.uno", "macro.shop.test_odd"]));
    expect(manifest.docs["doc.shop.about"].block_contents).toBe("Words");
  });

  test("are passed over without it, as in dbt", async () => {
    expect((await resolve(files)).manifest.nodes).toEqual({});
  });
});

test.each([
  ["", "{enabled: true}", "error"],
  ["", "true", "error"],
  ["models: {+latest_version_pointer: true}", "{alias: folk}", "error"],
  ["flags: {latest_version_pointer_enabled_by_default: true}", "{}", "error"],
  ["flags: {latest_version_pointer_enabled_by_default: true}", "false", "success"],
  ["", "{alias: folk}", "success"],
])("with '%s' and latest_version_pointer: %s, the latest version ends as %s", async (settings, pointer, status) => {
  const shop = await createShop({
    "dbt_project.yml": projectFile + settings,
    "models/plain.sql": "select 0 as id",
    "models/people_v1.sql": "select 1 as id",
    "models/people_v2.sql": "select 2 as id",
    "models/people.yml": `models: [{name: people, config: {latest_version_pointer: ${pointer}}, versions: [{v: 1}, {v: 2}]}]`,
  });
  const report = await shop.run("build");
  expect(Object.fromEntries(report.nodes.map((node) => [node.id, node.status]))).toEqual({
    "model.shop.plain": "success",
    "model.shop.people.v1": "success",
    "model.shop.people.v2": status,
  });
  for (const { message } of report.findings) expect(message).toContain("latest_version_pointer");
});

test("to turn the pointer's flag on is a change of each latest version that follows it", async () => {
  const shop = await createShop({
    "models/people_v1.sql": "select 1 as id",
    "models/people_v2.sql": "select 2 as id",
    "models/places_v1.sql": "select 1 as id",
    "models/all.yml": `models:
      - {name: people, versions: [{v: 1}, {v: 2}]}
      - {name: places, config: {latest_version_pointer: false}, versions: [{v: 1}]}`,
  });
  await shop.must("publish");
  shop.write({ "dbt_project.yml": `${projectFile}flags: {latest_version_pointer_enabled_by_default: true}` });
  for (const command of ["check", "publish"] as const) {
    const { status, nodes } = await shop.run(command);
    expect([status, nodes.map((node) => `${node.id} ${node.status}`)]).toEqual([
      "fail",
      ["model.shop.people.v2 error"],
    ]);
  }
});

describe("on_error: continue", () => {
  const files = {
    "models/top.sql": table("select 1 as id"),
    "models/flaky.sql": table("select * from {{ ref('top') }}", "on_error='continue'"),
    "models/below.sql": table("select id + 1 as id from {{ ref('flaky') }}"),
  };
  const broken = {
    "models/flaky.sql": table("select 1 / (id - 1) as id from {{ ref('top') }}", "on_error='continue'"),
  };

  test("lets a build go on below the model's own failure, but not below another's or with --fail-fast", async () => {
    const shop = await createShop(files);
    await shop.must("build");
    shop.write(broken);
    const report = await shop.run("build");
    expect([report.status, statuses(report)]).toEqual(["fail", { top: "success", flaky: "error", below: "success" }]);
    expect(statuses(await shop.run("build", { failFast: true })).below).not.toBe("success");
    shop.write({ "models/top.sql": table("select 1 / 0 as id") });
    expect(statuses(await shop.run("build"))).toEqual({ top: "error", flaky: "skipped", below: "skipped" });
  });

  test("is named by a check and a deploy, once it matters", async () => {
    const shop = await createShop(files);
    const named = ({ notes }) => notes.filter(({ message }) => message.includes("on_error")).map(({ node }) => node);
    expect(named(await shop.must("publish"))).toEqual([]);
    shop.write(broken);
    for (const command of ["check", "publish"] as const) {
      const report = await shop.run(command);
      expect([kinds(report), named(report)]).toEqual([["model.shop.flaky build-error"], ["model.shop.flaky"]]);
      expect(statuses(report).below).toBe("skipped");
    }
  });

  test("has no other spelling", async () => {
    const error = await failure(resolve({ "models/a.sql": model("on_error='go_on'", "select 1") }));
    expect(error.message).toContain("'on_error' must be one of skip_children, continue");
  });
});

describe(".env", () => {
  test("is found above the working folder, past a folder of that name, and read as dbt reads it", () => {
    const lines = [
      "\uFEFFA=plain # why",
      "# B=no",
      "export C = a#b\r",
      `D="two\\nlines, \\"quoted\\"" # why`,
      "E='kept\\n\nF=inside'",
      `G=\${A}/\${SET}/\${NONE:-else}/$A`,
      "SET=file",
      "H=",
      "no assignment",
    ];
    const dir = writeFiles({ ".env": lines.join("\n") });
    mkdirSync(join(dir, "below/.env"), { recursive: true });
    expect(readDotEnv(join(dir, "below"), { SET: "outside" })).toEqual({
      ...{ A: "plain", C: "a#b", D: 'two\nlines, "quoted"', E: "kept\\n\nF=inside" },
      ...{ G: "plain/outside/else/$A", SET: "file", H: "" },
    });
  });

  test("gives templates and the profile what the environment lacks, hides its secrets, and sets no option", async () => {
    const secret = "correct-horse-7-battery-staple";
    const shop = await createShop({
      ".env": `WHERE=from_file\nONE=file\nTWO=file\nDBT_TARGET=prod\nDBT_ENV_SECRET_KEY=${secret}\nLINK=x/${secret}`,
      "models/a.sql": `select '{{ env_var("ONE", "default") }} {{ env_var("TWO") }}' as said`,
      "models/b.sql": model("meta={'link': env_var('LINK')}", "select 1 as id"),
    });
    shop.write({ "profiles.yml": shop.profile().replace('"dev"', `"{{ env_var('WHERE') }}"`) });
    const masked: string[] = [];
    const report = await shop.run("build", {}, { env: { TWO: "outside" }, mask: (text) => masked.push(text) });
    expect(await shop.db.value("select said from from_file.a")).toBe("file outside");
    expect(report.notes.map(({ message }) => message).join()).toContain("ignored DBT_TARGET");
    expect(masked).toContain(secret);
    await shop.must("publish");
    expect(shop.published().nodes["model.shop.b"].config.meta.link).toBe("x/***");
    expect(JSON.stringify(shop.published())).not.toContain(secret);
  });

  test("that grows without bound is refused", async () => {
    const shop = await createShop({ ".env": `A=x\n${`A=\${A}\${A}\n`.repeat(40)}` });
    expect((await shop.run("parse")).error?.message).toContain(".env holds over 1 MiB");
  });
});
