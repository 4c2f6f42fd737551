import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createShopServers, shopFiles } from "../cli/shop.ts";
import { listen } from "../state/fixtures.ts";
import { runCli } from "../support/bundle.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { tarball } from "../support/hub.ts";
import { onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

const everySecret = `{{ var('key') }} {{ var('DBT_ENV_SECRET_SALT') }} {{ env_var('DB_URL') }} {{ env_var('GITHUB_TOKEN') }} {{ env_var('AWS_SECRET_ACCESS_KEY') }}`;

test("no secret reaches anything that the Action or the CLI writes", async () => {
  const { bucket, prod } = await createShopServers();
  const github = await startGitHub();
  const [key, salt, packageToken] = ["k3y/with+marks=", "s4lt-0f-the-earth", "pkg-t0ken-5678"];
  const secrets = [key, salt, packageToken, prod.settings.password, github.token, bucket.env.AWS_SECRET_ACCESS_KEY];
  let packageStatus = 200;
  const packages = await listen((_, response) =>
    response.writeHead(packageStatus).end(tarball({ "tools/dbt_project.yml": "name: tools\n" })),
  );
  const env = {
    ...bucket.env,
    DBT_ENV_SECRET_KEY: key,
    DBT_ENV_SECRET_PACKAGES: packageToken,
    DB_URL: prod.url,
    GITHUB_TOKEN: github.token,
  };
  const settings = {
    "database-url": prod.url,
    schema: "analytics",
    vars: JSON.stringify({ key, DBT_ENV_SECRET_SALT: salt }),
  };

  function checkout(edits = {}) {
    const dir = tempDir();
    writeFiles(dir, {
      ...shopFiles,
      "packages.yml": `packages:\n  - name: tools\n    tarball: "${packages}/{{ env_var('DBT_ENV_SECRET_PACKAGES') }}/tools.tgz"\n`,
      "models/loud.sql": `{% set all %}${everySecret}{% endset %}{{ log('said ' ~ all, info=true) }}
        {{ config(materialized='table', meta={'all': all}, post_hook="select '" ~ all ~ "'") }} select 1 as id`,
      "models/loud.yml": `models:\n  - name: loud\n    description: "${everySecret}"\n`,
      ...edits,
    });
    return dir;
  }
  async function expectNoSecret(...written: unknown[]) {
    const text = JSON.stringify([
      written,
      github.comments(7),
      await Promise.all((await bucket.keys()).map(bucket.get)),
    ]);
    // Markdown escapes marks, and breaks up links with an invisible space.
    const plain = text.replace(/[\\\u200b]/g, "");
    for (const secret of secrets)
      expect(
        plain
          .split(secret)
          .slice(0, -1)
          .map((before) => before.slice(-100)),
      ).toEqual([]);
  }
  async function job(event, edits = {}) {
    const run = await runAction(event, {
      github,
      workspace: checkout(edits),
      env,
      inputs: { ...settings, state: bucket.url },
    });
    await expectNoSecret(run);
    return run;
  }

  const published = await job(onRef("push"));
  expect(published.code, published.log).toBe(0);
  expect(published.log).toContain("said *** ***");
  expect(JSON.parse(await bucket.get("manifest.json")).nodes["model.shop.loud"].description).toMatch(/^\*{3} \*{3} /);

  const faults = {
    "models/cast.sql": `{{ config(materialized='table') }} select '${everySecret}'::int as id`,
    "models/syntax.sql": `select 1 from from '${everySecret}'`,
    "models/raised.sql": `{% if execute %}{{ exceptions.raise_compiler_error('bad ' ~ var('key')) }}{% endif %} select 1`,
    "models/countries.sql": `{{ config(materialized='table') }} select 'NZ' as code, 1 as "{{ var('key') }}"`,
  };
  const checked = await job(pullRequest(), faults);
  expect(checked.report.findings, checked.log).toHaveLength(3);
  expect(github.comments(7)[0].body).toContain("bad \\*\\*\\*");

  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  const cwd = checkout(faults);
  const deployed = await runCli(["publish", "--adopt", "--json", "--state", bucket.url, ...flags], { cwd, env });
  const parsed = await runCli(["parse", "--json", ...flags], { cwd, env });
  expect([deployed.code, parsed.code], deployed.stderr + parsed.stderr).toEqual([1, 0]);
  await expectNoSecret(deployed, parsed, readFileSync(join(cwd, "target/manifest.json"), "utf8"));

  packageStatus = 403;
  expect((await job(pullRequest())).report.error?.message).toContain("403");
});

test.each(["hunter2", "swordfish", 90417, "s4lt-0f-the-earth"])(
  "the secret %s is not stored where a template put it",
  async (secret) => {
    const cwd = tempDir();
    const read = "var('DBT_ENV_SECRET_PIN')";
    writeFiles(cwd, {
      ...shopFiles,
      "models/loud.sql": `{{ config(meta={'pin': ${read}}, pre_hook='select ' ~ ${read}, post_hook=['select ' ~ ${read}],
      sql_header='set x.y = ' ~ ${read}, incremental_predicates=['pin = ' ~ ${read}]) }} select '{{ ${read} }}' as id`,
      "models/loud.yml": `
models:
  - name: loud
    description: "{{ ${read} }}"
    columns:
      - name: id
        description: "pin_{{ ${read} }}"
        data_tests:
          - accepted_values:
              values: ["{{ ${read} }}"]
              config: { where: "id = '{{ ${read} }}'" }
`,
    });
    const vars = JSON.stringify({ DBT_ENV_SECRET_PIN: secret });
    const flags = ["--database-url", "postgres://nobody@127.0.0.1/shop", "--schema", "analytics", "--vars", vars];
    const parsed = await runCli(["parse", ...flags], { cwd });
    expect(parsed.code, parsed.stderr).toBe(0);

    const stored = readFileSync(join(cwd, "target/manifest.json"), "utf8");
    expect(stored.match(new RegExp(`.{0,80}(?<![\\da-f.])${secret}`, "g"))).toBeNull();
    const { config, columns } = JSON.parse(stored).nodes["model.shop.loud"];
    expect([config.meta.pin, columns.id.description]).toEqual(["***", "pin_***"]);
  },
);
