import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runCli, runProgram } from "../support/bundle.ts";
import { hasDbt } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createShop, projectFile, type Shop, table } from "../support/shop.ts";

const salt = "var('DBT_ENV_SECRET_SALT')";
const varsOf = (secret: unknown) => ["--vars", JSON.stringify({ DBT_ENV_SECRET_SALT: secret })];

function filesIn(...folders: string[]) {
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
    .join("\n");
}

/** `all` is everything that the command printed or left behind. */
async function cli(shop: Shop, args: string[], env = {}) {
  const [command = ""] = args;
  const state = ["publish", "check", "plan"].includes(command) ? ["--state", shop.state] : [];
  const branch = ["check", "plan", "cleanup"].includes(command) ? ["--branch", "pr"] : [];
  const run = await runCli([...args, ...state, ...branch], { cwd: shop.dir, env: { DO_NOT_TRACK: "1", ...env } });
  const printed = run.stdout + run.stderr;
  return { ...run, printed, all: printed + filesIn(shop.state, join(shop.dir, "target")) };
}

const near = (text: string, secret: string) => text.match(new RegExp(`.{0,80}${secret}`, "gi"));

/** A shop whose profile takes its password from WH_PASS. */
async function shopWithPassword(password: string, files = {}) {
  const shop = await createShop(files);
  const role = await shop.db.createRole("owner");
  await shop.db.run(`alter role ${role.name} superuser password '${password}'`);
  const login = { ...role.settings, password: "{{ env_var('WH_PASS') }}" };
  shop.write({ "profiles.yml": shop.profile({ prod: login, ci: login }) });
  return shop;
}

const loud = {
  "models/loud.sql": `{% set p = env_var('WH_PASS') %}{{ log('said ' ~ p, info=true) }}
    {{ config(meta={'p': p, 'back': p | reverse, ${salt}: 1}, post_hook="select '" ~ p ~ "'") }} select '{{ p }}' as p`,
  "macros/say.sql": "{% macro say() %}{{ print(env_var('WH_PASS')) }}{% endmacro %}",
};

describe.each([
  ["native", "Pw8zzTopSecret1"],
  ["native", "swordfish"],
  ["dbt", "swordfish"],
])("with the %s engine, the profile's password %s", (engine, password) => {
  test.skipIf(engine === "dbt" && !hasDbt)("is in nothing that a command writes", { timeout: 300_000 }, async () => {
    const shop = await shopWithPassword(password, loud);
    const commands =
      engine === "dbt"
        ? ["parse", "publish", "plan", "cleanup"]
        : [
            "parse",
            "ls --output json",
            "publish",
            "plan",
            "check -s loud",
            "build",
            "compile -s loud",
            "show -s loud",
            "run-operation say",
            "source freshness",
          ];
    for (const command of commands) {
      const args = [...command.split(" "), "--engine", engine, ...varsOf("Zq81xxLongSecretValue9")];
      const { code, printed, all } = await cli(shop, args, { WH_PASS: password });
      expect(code, printed).toBe(0);
      expect(near(all, `(${password}|${[...password].reverse().join("")}|Zq81)`), command).toBeNull();
      if (command === "parse") expect(printed).toContain("said ***");
      if (command === "plan") expect(printed).toContain("would run nothing");
    }
    expect(shop.published().nodes["model.shop.loud"].config.meta).toEqual({ p: "***", back: "***", "***": 1 });
    expect(await shop.db.value("select p from analytics.loud")).toBe(password);
  });
});

test.each(["postgres", "dbt", "analytics", "shop", "table", "test"])(
  "the password %s changes nothing where the project does not read it",
  async (password) => {
    const words = "postgres dbt analytics shop table test";
    const shop = await shopWithPassword(password, {
      "models/plain.sql": table(
        `{{ log('${words}', info=true) }} select '${words}' as words, '{{ env_var('WORD') }}' as word`,
        `tags=[env_var('WORD')], meta={'a': '${words}'}`,
      ),
    });
    const env = { WH_PASS: password, PGPASSWORD: password, DBT_ENV_SECRET_UNUSED: password, WORD: password };
    const { code, stdout, all } = await cli(shop, ["publish", "--json"], env);
    expect([code, JSON.parse(stdout).schema], all).toEqual([0, "analytics"]);
    expect(near(all, "\\*\\*\\*")).toBeNull();
  },
);

test("a password that is also the schema's name is hidden only where the project put it", async () => {
  const shop = await shopWithPassword("analytics", {
    "models/parent.sql": "select 1 as id",
    "models/loud.sql": `{{ config(tags=['analytics'], meta={'p': env_var('WH_PASS'), 'team': 'analytics'}) }}
      select '{{ env_var('WH_PASS') }}' as p from {{ ref('parent') }}`,
  });
  const { code, printed } = await cli(shop, ["publish"], { WH_PASS: "analytics" });
  expect(code, printed).toBe(0);
  const { schema, tags, meta } = shop.published().nodes["model.shop.loud"];
  expect([schema, tags, meta]).toEqual(["analytics", ["analytics"], { p: "***", team: "analytics" }]);
  expect(filesIn(join(shop.dir, "target/compiled"))).toMatch(/select '\*{3}' as p from "\w+"."analytics"."parent"/);
});

describe("a secret stops the command before it is stored in", () => {
  const yaml = (entry: string) => ({
    "models/a.sql": "select 1 as id",
    "models/a.yml": `models:\n- name: a\n  ${entry}\n`,
  });
  test.each([
    ["a tag", "tags of a", { "models/a.sql": table("select 1 as id", `tags=[${salt}]`) }],
    ["an alias", "alias of a", { "models/a.sql": table("select 1 as id", `alias='t_' ~ ${salt} | lower`) }],
    ["a schema", "of a", { "models/a.sql": table("select 1 as id", `schema=${salt}`) }],
    ["a column's name", "column names of a", yaml(`columns: [{name: "{{ ${salt} }}"}]`)],
    ["a column's tag", "tags of a", yaml(`columns: [{name: id, tags: ["{{ ${salt} }}"]}]`)],
    [
      "a source's name",
      "name of a source",
      { "models/s.yml": `sources: [{name: s, tables: [{name: "{{ ${salt} }}"}]}]` },
    ],
    [
      "a source's table",
      "identifier of t",
      { "models/s.yml": `sources: [{name: s, tables: [{name: t, identifier: "{{ ${salt} }}"}]}]` },
    ],
  ])("%s", async (_, where, files) => {
    const shop = await createShop(files);
    for (const command of ["publish", "parse"]) {
      const { code, printed, all } = await cli(shop, [command, ...varsOf("Kiwi")]);
      expect([code, near(all, "kiwi")], printed).toEqual([1, null]);
      expect(printed).toMatch(new RegExp(`A secret would be stored in the manifest, as part of the .*${where}\\.`));
    }
    expect([readdirSync(shop.state), await shop.schemas("analytics%")]).toEqual([["runs.json"], []]);
  });

  test("a schema that the profile takes from a secret variable", async () => {
    const shop = await createShop({ "models/a.sql": "select 1 as id" });
    shop.write({ "profiles.yml": shop.profile().replace("analytics", "{{ env_var('DBT_ENV_SECRET_SCHEMA') }}") });
    const { code, printed, all } = await cli(shop, ["publish"], { DBT_ENV_SECRET_SCHEMA: "kiwi" });
    expect([code, near(all, "kiwi"), printed]).toEqual([1, null, expect.stringContaining("would be stored")]);
  });

  test.skipIf(!hasDbt)("a tag, through dbt", async () => {
    const shop = await createShop({ "models/a.sql": table("select 1 as id", `tags=[${salt}]`) });
    const { code, printed, all } = await cli(shop, ["publish", "--engine", "dbt", ...varsOf("Kiwi")]);
    expect([code, near(all, "kiwi"), printed]).toEqual([1, null, expect.stringContaining("tags of a")]);
  });

  test("a tag, where the project cannot be read without the secret", async () => {
    const sql = `{% set parts = ${salt}.split(':') %}{{ parts[1].upper() and '' }}{{ config(tags=[${salt}]) }} select 1 as id`;
    const { code, printed, all } = await cli(await createShop({ "models/a.sql": sql }), ["parse", ...varsOf("ki:wi")]);
    expect([code, near(all, "ki:wi"), printed]).toEqual([1, null, expect.stringContaining("tags of a")]);
  });
});

test("a node that holds a secret is built again only when a long one changes", async () => {
  const shop = await createShop({
    "models/hooked.sql": table("select 1 as id", `post_hook="select '" ~ env_var('PGPASSWORD') ~ "'"`),
    "models/salted.sql": table(`select '{{ ${salt} }}' as salt`),
  });
  const built = async (password: string, secret: string, command = "publish") => {
    const { stdout, stderr } = await cli(shop, [command, "--json", ...varsOf(secret)], { PGPASSWORD: password });
    const { status, nodes } = JSON.parse(stdout);
    expect(status, stderr).toBe("pass");
    return nodes.map(({ id }) => id.split(".")[2]).sort();
  };
  const [first, second] = ["0f-the-earth-s4lt-1", "0f-the-earth-s4lt-2"];
  expect(await built(first, first)).toEqual(["hooked", "salted"]);
  expect(await built(first, first)).toEqual([]);
  expect(await built("the-check's-own-passw0rd", first, "check")).toEqual([]);
  expect(await built(second, first)).toEqual(["hooked"]);
  expect(await built(second, second)).toEqual(["salted"]);
  expect(await built(second, second)).toEqual([]);
  expect(near(filesIn(shop.state), "s4lt")).toBeNull();
});

test.each([`'{{ ${salt} }}'`, `{{ ${salt} - 1 }}`])(
  "nothing in the state depends on a short secret in %s",
  async (sql) => {
    const shop = await createShop({ "models/a.sql": `select ${sql} as pin, '{{ env_var('HOME') }}' as home` });
    const extras = async (pin: number) => {
      const { code, printed } = await cli(shop, ["parse", ...varsOf(pin)]);
      expect(code, printed).toBe(0);
      return JSON.parse(readFileSync(join(shop.dir, "target/manifest.json"), "utf8")).metadata.env.slim_ci;
    };
    expect(await extras(90417)).toBe(await extras(12345));
  },
);

test("what Postgres makes of a secret is hidden", async () => {
  const shop = await createShop({
    "models/folded.sql": `select {{ ${salt}.split('-')[0] }} as k`,
    "models/pasted.sql": `select {{ ${salt} }} as k`,
    "models/cut.sql": `select 1 as k from "${"x".repeat(58)}{{ ${salt} }}"`,
    "models/long.sql": `select "{{ ${salt} * 4 }}"`,
  });
  const { code, all } = await cli(shop, ["check", "--json", ...varsOf("Zq81Tok-Wv77yyLongSecret")]);
  expect([code, near(all, "(zq81|wv77)")]).toEqual([1, null]);
});

test.each([
  ["type: snowflake, private_key_passphrase: \"{{ env_var('KEY') }}\"", "s3cret-Value"],
  ["type: databricks, token: \"{{ env_var('KEY') }}\"", "swordfish"],
  ["type: bigquery, keyfile_json: {private_key: \"{{ env_var('KEY') }}\"}", "--BEGIN--\nMIIEvQswordfish\n--END--"],
  [
    "type: bigquery, keyfile_json: \"{{ env_var('KEY') }}\"",
    '{"private_key": "--BEGIN--\\nMIIEvQswordfish\\n--END--"}',
  ],
  ["type: duckdb, secrets: [{type: s3, secret: \"{{ env_var('KEY') }}\"}]", "s3cret-Value"],
])("the secret of another target with %s is hidden", async (settings, KEY) => {
  const cwd = tempDir();
  writeFiles(cwd, {
    "dbt_project.yml": projectFile,
    "profiles.yml": `shop:\n  target: a\n  outputs:\n    a: {type: postgres, dbname: d, schema: s}\n    b: {${settings}}\n`,
    "models/a.sql": "{{ log(env_var('KEY'), info=true) }}{{ config(meta={'k': env_var('KEY')}) }} select 1",
  });
  const { code, stderr } = await runCli(["parse", "--prod-target", "a"], { cwd, env: { KEY } });
  expect([code, near(stderr + filesIn(join(cwd, "target")), "(s3cret|swordfish)")], stderr).toEqual([0, null]);
});

test.skipIf(!hasDbt)("publish --artifacts stores no secret and no row that dbt's files hold", async () => {
  const shop = await shopWithPassword("swordfish", {
    ...loud,
    "models/last.sql": `select '{{ run_query("select min(status) from raw.orders where order_id = 3")[0][0] if execute }}' as last`,
  });
  const [env, vars] = [{ WH_PASS: "swordfish", DO_NOT_TRACK: "1" }, varsOf("Zq81xxLongSecretValue9")];
  const built = await runProgram("dbt", ["build", "--target", "prod", ...vars], { cwd: shop.dir, env });
  expect(built.code, built.stdout).toBe(0);
  const artifacts = tempDir();
  cpSync(join(shop.dir, "target"), artifacts, { recursive: true });
  const { code, printed } = await cli(shop, ["publish", "--artifacts", artifacts, ...vars], env);
  expect([code, near(printed + filesIn(shop.state), "(swordfish|hsifdrows|Zq81|'pending')")], printed).toEqual([
    0,
    null,
  ]);
  expect(JSON.parse((await cli(shop, ["plan", "--json", ...vars], env)).stdout).nodes).toEqual([]);
});

test("the passwords in a URL and in a proxy's address are hidden, in whichever variable a template finds them", async () => {
  const cwd = tempDir();
  const read = "env_var('URL') ~ ' ' ~ env_var('URL').split('=')[-1] ~ ' ' ~ env_var('https_proxy')";
  writeFiles(cwd, {
    "dbt_project.yml": projectFile,
    "models/a.sql": `{{ log(${read}, info=true) }}{{ config(meta={'k': ${read}}, tags=[env_var('URL').split('/')[3][:4]]) }} select 1`,
  });
  const URL = "postgres://ci:swordfish@127.0.0.1/shop?sslpassword=s3cret-Key";
  const env = { URL, https_proxy: "me:s3cret%2FProxy@127.0.0.1:1" };
  const { code, stderr } = await runCli(["parse", "--database-url", URL, "--schema", "analytics"], { cwd, env });
  expect([code, near(stderr + filesIn(join(cwd, "target")), "(s3cret|swordfish)")], stderr).toEqual([0, null]);
});

test.skipIf(!hasDbt)("a password is hidden in a project that only dbt can parse", async () => {
  const shop = await shopWithPassword("kiwi", {
    "models/a.sql": "{{ log(env_var('WH_PASS'), info=true) }} select 1 as id",
    "models/a.yml": `models:
- name: a
  description: "{{ diff_of_two_dicts({}, {}) }} {{ env_var('WH_PASS') }}"
  columns: [{name: id, data_tests: [{not_null: {config: {where: "'{{ env_var('WH_PASS') }}' <> ''"}}}]}]`,
  });
  const { code, printed, all } = await cli(shop, ["publish", "--engine", "dbt"], { WH_PASS: "kiwi" });
  expect([code, near(all, "kiwi"), printed]).toEqual([0, null, expect.stringContaining("diff_of_two_dicts")]);
});

test.skipIf(!hasDbt)(
  "through dbt, the password postgres changes nothing where the project does not read it",
  async () => {
    const shop = await shopWithPassword("postgres", {
      "models/a.sql": table("select 'postgres' as a", "tags=['postgres']"),
    });
    const { code, all } = await cli(shop, ["publish", "--engine", "dbt"], { WH_PASS: "postgres" });
    expect([code, near(all, "(?<!\\*)\\*{3}(?!\\*)")]).toEqual([0, null]);
  },
);
