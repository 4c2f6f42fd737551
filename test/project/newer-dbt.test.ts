// What dbt 1.12 added either works natively, or is named.
import { execFileSync } from "node:child_process";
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
    expect(readDotEnv(join(dir, "below"), { SET: "outside" }).variables).toEqual({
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

  const region = table(`select '{{ env_var("REGION", "us") }}'::text as region`);
  const env = { PATH: process.env.PATH };
  function commit(cwd: string, ...paths: string[]) {
    execFileSync("git", ["init", "-q"], { cwd });
    execFileSync("git", ["add", ...paths], { cwd });
  }

  test("is part of the change once it is committed, for each node that can read what differs", async () => {
    const shop = await createShop({
      ".env": `AREA=eu\nREGION=\${AREA}\nKIND=view\nOTHER=1`,
      "dbt_project.yml": `${projectFile}vars: {place: "{{ env_var('REGION') }}"}`,
      "macros/late.sql": "{% macro late() %}{% if execute %}{{ env_var('REG' ~ 'ION') }}{% endif %}{% endmacro %}",
      "models/direct.sql": region,
      "models/by_var.sql": "select '{{ var('place') }}' as region",
      "models/by_macro.sql": "select '{{ late() }}' as region",
      "models/by_config.sql": "select 1 as id",
      "models/other.sql": "select {{ env_var('OTHER') }} as id",
      "models/all.yml": `models:
        - {name: by_config, config: {materialized: "{{ env_var('KIND') }}"}}
        - {name: other, columns: [{name: id, data_tests: [{accepted_values: {name: known, values: ["1", "{{ env_var('AREA') | length }}"]}}]}]}`,
    });
    commit(shop.dir, ".");
    await shop.must("publish", {}, { env });
    expect(statuses(await shop.must("check", {}, { env: { ...env, OTHER: "2" } }))).toEqual({});

    shop.write({ ".env": `AREA=asia\nREGION=\${AREA}\nKIND=table\nOTHER=1` });
    const check = await shop.must("check", {}, { env });
    expect(Object.keys(statuses(check)).sort()).toEqual(["by_config", "by_macro", "by_var", "direct", "known"]);
    // With today's value, production's code would show no difference.
    expect(JSON.stringify(check)).toContain("does not hold all that production's code was built with");
    await shop.must("load", {}, { env });
    expect(await shop.db.value("select region from analytics.direct")).toBe("eu");
    await shop.must("publish", {}, { env });
    expect(await shop.db.value("select region from analytics.direct")).toBe("asia");
    expect(statuses(await shop.must("plan", {}, { env }))).toEqual({});
  });

  test("is to blame for a failure that its new value causes", async () => {
    const shop = await createShop({
      ".env": "PARTS=1",
      "models/a.sql": table("select 1 / {{ env_var('PARTS') }} as n"),
    });
    await shop.must("publish");
    shop.write({ ".env": "PARTS=0" });
    const report = await shop.run("check");
    expect([report.status, kinds(report)]).toEqual(["fail", ["model.shop.a build-error"]]);
  });

  test("is only environment until it is committed, and no load takes up a new one", async () => {
    const shop = await createShop({ "models/direct.sql": region, "models/plain.sql": table("select 1 as id") });
    commit(shop.dir, ".");
    await shop.must("publish", {}, { env });
    shop.write({ ".env": "REGION=eu" });
    expect(statuses(await shop.must("plan", {}, { env }))).toEqual({});
    commit(shop.dir, ".env");
    expect(Object.keys(statuses(await shop.must("plan", {}, { env })))).toEqual(["direct"]);
    await shop.must("load", {}, { env });
    expect(await shop.db.value("select region from analytics.direct")).toBe("us");
  });

  test("leaves no hash of a secret in the state", async () => {
    const stored = async (short: string) => {
      const shop = await createShop({
        ".env": `DBT_ENV_SECRET_A=${short}\nLOGIN=${short}x\nURL=pg://me:${short}@db\nBOTH=\${LOGIN}\nREGION=eu`,
        "models/any.sql": "select 1 as id {% if execute %}-- {{ env_var('REG' ~ 'ION') }}{% endif %}",
      });
      const spare = `  outputs:\n    spare: {type: postgres, password: "{{ env_var('LOGIN') }}"}`;
      shop.write({ "profiles.yml": shop.profile().replace("  outputs:", spare) });
      await shop.must("publish");
      const { var_hashes, written_hashes } = shop.published().slim_ci;
      return { var_hashes, written_hashes };
    };
    const one = await stored("apple");
    expect(Object.keys(one.var_hashes["model.shop.any"])).toEqual(["BOTH in .env", "REGION in .env"]);
    expect(await stored("peach")).toEqual(one);
  });

  test("that grows without bound is refused", async () => {
    const shop = await createShop({ ".env": `A=x\n${`A=\${A}\${A}\n`.repeat(40)}` });
    expect((await shop.run("parse")).error?.message).toContain(".env holds over 1 MiB");
  });
});
