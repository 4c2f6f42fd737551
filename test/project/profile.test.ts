import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadProfile } from "../../src/project/index.ts";
import { failure, load, writeFiles } from "./scratch.ts";

const PROFILES = `shop:
  target: "{{ var('default', 'dev') }}"
  outputs:
    dev: {type: postgres, host: h, port: 5433, user: u, pass: "p{{w", database: d, schema: s, threads: 3, search_path: x}
    prod:
      type: postgres
      host: "{{ env_var('HOST') }}"
      port: "{{ env_var('PORT') | as_number }}"
      user: "{{ env_var('DBT_ENV_SECRET_USER') }}"
      password: "{{ env_var('PASSWORD') }}"
      dbname: "{{ env_var('DATABASE') }}"
      schema: analytics
    cloud: {type: snowflake, database: d, schema: s}
`;
const ENV = { HOST: "h", PORT: "1", DBT_ENV_SECRET_USER: "deployer", PASSWORD: "hunter2", DATABASE: "live" };

async function open(options = {}, files = { "profiles.yml": PROFILES }, vars = undefined) {
  const masked = [];
  const { project } = await load(files, { vars });
  return { masked, ...(await loadProfile({ project, env: {}, mask: (secret) => masked.push(secret), ...options })) };
}

describe("profiles.yml", () => {
  test("gives a target with no password, and a connection", async () => {
    const profile = await open();
    expect([profile.defaultTarget, profile.targetNames]).toEqual(["dev", ["dev", "prod", "cloud"]]);
    expect(profile.target("dev")).toMatchObject({ name: "dev", database: "d", dbname: "d", threads: 3, user: "u" });
    expect(JSON.stringify(profile.target("dev"))).not.toContain("p{{w");
    expect(profile.connection("dev")).toEqual({
      host: "h",
      port: 5433,
      user: "u",
      password: "p{{w",
      database: "d",
      searchPath: "x",
    });
  });

  test("a DuckDB target needs no schema", async () => {
    const profile = await open({}, { "profiles.yml": "shop: {outputs: {dev: {type: duckdb, path: a.duckdb}}}" });
    expect(profile.target("dev")).toMatchObject({ schema: "main" });
  });

  test("reads --vars", async () => {
    expect((await open({}, undefined, "default: prod")).defaultTarget).toBe("prod");
  });

  test("masks the password and every secret", async () => {
    const profile = await open({ env: ENV });
    expect(profile.connection("prod")).toMatchObject({ port: 1, user: "deployer", password: "hunter2" });
    expect(new Set(profile.masked)).toEqual(new Set(["hunter2", "deployer", "p{{w"]));
  });

  test.each([
    ["unset", {}],
    ["empty, as GitHub passes a missing secret", Object.fromEntries(Object.keys(ENV).map((name) => [name, ""]))],
  ])("gives a target when the credentials are %s", async (_, env) => {
    const profile = await open({ env });
    expect(profile.target("prod", { database: "other" })).toMatchObject({ database: "other", schema: "analytics" });
    expect(await failure(() => profile.target("prod"))).toMatchObject({ name: "SetupError", line: 11 });
  });

  test("prefers its own database to the fallback", async () => {
    expect((await open({ env: ENV })).target("prod", { database: "other" }).database).toBe("live");
  });

  test.each(Object.keys(ENV))("has no connection without %s", async (name) => {
    const profile = await open({ env: { ...ENV, [name]: undefined } });
    expect(await failure(() => profile.connection("prod"))).toMatchObject({
      name: "SetupError",
      message: `The environment variable ${name} is not set.`,
      file: "profiles.yml",
    });
  });

  test("is looked for by the flag, then in the project, then in ~/.dbt", async () => {
    const named = (target) => `shop: {target: ${target}}`;
    const HOME = writeFiles({ ".dbt/profiles.yml": named("home"), "flag/profiles.yml": named("flag") });
    const inProject = { "profiles.yml": named("project") };
    expect((await open({ env: { HOME }, profilesDir: join(HOME, "flag") }, inProject)).defaultTarget).toBe("flag");
    expect((await open({ env: { HOME } }, inProject)).defaultTarget).toBe("project");
    expect((await open({ env: { HOME } }, {})).defaultTarget).toBe("home");
    expect((await failure(open({ profilesDir: HOME }, inProject))).message).toBe(
      `There is no profiles.yml in ${HOME}.`,
    );
  });

  const withOutput = (yaml, env = {}) =>
    open({ env }, { "profiles.yml": `shop: {outputs: {t: {type: postgres, host: h, user: u, ${yaml} }}}` });

  test.each([
    ["a missing profile", () => open({}, { "profiles.yml": "other: {}" }), "no profile named 'shop'"],
    ["a missing target", async () => (await open()).target("pord"), "no target named 'pord'"],
    ["another warehouse", async () => (await open()).connection("cloud"), "of type 'snowflake'"],
    ["a password that YAML reads as an alias", () => withOutput("password: *hunter2"), "Invalid YAML"],
    ["a password that YAML reads as a tag", () => withOutput("password: !hunter2"), "Invalid YAML"],
    [
      "a secret of the wrong type",
      async () => {
        const port = `port: "{{ env_var('DBT_ENV_SECRET_P') | as_number }}"`;
        return (await withOutput(port, { DBT_ENV_SECRET_P: "hunter2" })).connection("t");
      },
      "is not a number",
    ],
  ])("refuses %s", async (_, work, message) => {
    const error = await failure(work);
    expect(error).toMatchObject({ name: "SetupError", message: expect.stringContaining(message) });
    expect(JSON.stringify(error)).not.toContain("hunter2");
  });
});

describe("--database-url", () => {
  test("stands for every target", async () => {
    const profile = await open(
      { databaseUrl: "postgresql://me:p%40ss@[::1]/my%20db?sslmode=require", schema: "s" },
      {},
    );
    expect(profile.defaultTarget).toBe("ci");
    expect(profile.target("anything")).toMatchObject({ name: "anything", database: "my db", schema: "s" });
    expect(profile.connection("ci")).toEqual({
      host: "::1",
      port: 5432,
      user: "me",
      password: "p@ss",
      database: "my db",
      sslmode: "require",
    });
    expect(profile.masked).toEqual(["p%40ss", "p@ss"]);
  });

  test.each([
    ["mysql://u:hunter2@h/d", "s", "not a Postgres URL"],
    ["postgres://u:hunter2%@h/d", "s", "not a Postgres URL"],
    ["postgres://u:hunter2/x@h", "s", "not a Postgres URL"],
    ["postgres://u:hunter2@h/d?port=0", "s", "not a number"],
    ["postgres://u:hunter2@h/d?schema=x", "s", "does not support 'schema'"],
    ["postgres://u:hunter2@h/d", undefined, "go together"],
    [undefined, "s", "go together"],
  ])("refuses %s with the schema %s", async (databaseUrl, schema, message) => {
    const error = await failure(open({ databaseUrl, schema }));
    expect(error).toMatchObject({ name: "SetupError", message: expect.stringContaining(message) });
    expect(JSON.stringify(error)).not.toContain("hunter2");
  });
});
