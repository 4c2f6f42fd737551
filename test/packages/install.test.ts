import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../../src/commands/index.ts";
import { defaultOptions } from "../../src/commands/options.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startHub, tarball } from "../support/hub.ts";
import { createShop } from "../support/shop.ts";

const list = (...packages) => JSON.stringify({ packages });
const tools = (version, more = {}) => ({ package: "acme/tools", version, ...more });

async function setUp(files = {}) {
  const hub = await startHub();
  for (const version of ["1.2.0", "1.10.0", "1.11.0-b1", "2.0.0"]) hub.release("acme/tools", version);
  const [dir, state] = [tempDir(), tempDir()];
  writeFiles(dir, { "dbt_project.yml": "name: shop\n", ...files });
  const log: string[] = [];
  const plan = async (changes = {}, env = {}) => {
    writeFiles(dir, changes);
    const options = { ...defaultOptions, state, databaseUrl: "postgres://me@127.0.0.1/db", schema: "analytics" };
    const report = await runCommand("plan", options, {
      cwd: dir,
      env: { PATH: process.env.PATH, ...hub.env, ...env },
      signal: new AbortController().signal,
      progress: (event) => void log.push(JSON.stringify(event)),
      mask: () => {},
    });
    log.push(JSON.stringify(report));
    return report.error?.message ?? report.nodes.map(({ id }) => id.split(".")[2]).sort();
  };
  return { hub, dir, log, plan, installed: () => readdirSync(join(dir, "dbt_packages")).sort() };
}

test.each([
  [tools("1.2.0"), "tools_1_2_0"],
  [tools([">=1.0.0", "<2.0.0"]), "tools_1_10_0"],
  [tools([">=1.0.0", "<2.0.0"], { install_prerelease: true }), "tools_1_11_0_b1"],
  [tools("1.11.0-b1"), "tools_1_11_0_b1"],
  [tools("{{ env_var('WANTED', '>1.2.0') }}"), "tools_2_0_0"],
])("%j installs %s", async (entry, model) => {
  const { plan } = await setUp();
  expect(await plan({ "dependencies.yml": list(entry) })).toEqual([model]);
});

test("passes over a release that needs another dbt", async () => {
  const { plan, hub } = await setUp();
  hub.release("acme/tools", "3.0.0", { requires: [">=2.0.0"] });
  expect(await plan({ "packages.yml": list(tools(">=1.0.0")) })).toEqual(["tools_2_0_0"]);
});

test("asks the hub again only when the list changes, and removes what it dropped", async () => {
  const { plan, hub, installed } = await setUp({ "packages.yml": list(tools("1.2.0")) });
  await plan();
  hub.requests.length = 0;
  expect([await plan(), hub.requests]).toEqual([["tools_1_2_0"], []]);
  expect(await plan({ "packages.yml": list(tools("2.0.0")) })).toEqual(["tools_2_0_0"]);
  expect(await plan({ "dbt_packages/tools": null })).toEqual(["tools_2_0_0"]);
  expect([await plan({ "packages.yml": list() }), installed()]).toEqual([[], [".slim-ci"]]);
});

test("keeps what dbt deps installed, until the list is newer", async () => {
  const { plan, hub, dir } = await setUp({
    "packages.yml": list(tools("1.2.0")),
    "dbt_packages/tools/dbt_project.yml": "name: tools",
  });
  expect([await plan(), hub.requests]).toEqual([[], []]);
  const later = new Date(Date.now() + 3_600_000);
  utimesSync(join(dir, "packages.yml"), later, later);
  expect(await plan()).toEqual(["tools_1_2_0"]);
});

test("uses a private package that dbt deps installed", async () => {
  const { plan, hub } = await setUp({
    "packages.yml": list({ private: "acme/inner", provider: "github" }),
    "dbt_packages/inner/dbt_project.yml": "name: inner",
    "dbt_packages/inner/models/kept.sql": "select 1",
  });
  expect([await plan(), hub.requests]).toEqual([["kept"], []]);
});

test("a dependency narrows the range, under the package's old name too", async () => {
  const { plan, hub } = await setUp();
  hub.release("former/tools", "1.2.0", { movedTo: "acme" });
  hub.release("acme/app", "1.0.0", {
    contents: { "packages.yml": list({ package: "former/tools", version: "<2.0.0" }) },
  });
  const app = { package: "acme/app", version: "1.0.0" };
  expect(await plan({ "packages.yml": list(app, tools(">=1.0.0")) })).toEqual(["app_1_0_0", "tools_1_10_0"]);
  expect(await plan({ "packages.yml": list(app, tools("2.0.0")) })).toBe(
    "No version of acme/tools fits 2.0.0 (packages.yml) and <2.0.0 (acme/app/packages.yml).",
  );
});

test("a lock that dbt made for this list pins versions, and is never rewritten", async () => {
  const lock =
    "packages:\n  - name: tools\n    package: acme/tools\n    version: 1.2.0\nsha1_hash: 98d7189da86fac876a98c4274f0ad7f95d3f5c9e\n";
  const { plan, dir } = await setUp({ "package-lock.yml": lock });
  expect(await plan({ "packages.yml": list(tools([">=1.0.0", "<3.0.0"])) })).toEqual(["tools_1_2_0"]);
  expect(await plan({ "packages.yml": list(tools(">=1.0.0")) })).toEqual(["tools_2_0_0"]);
  expect(readFileSync(join(dir, "package-lock.yml"), "utf8")).toBe(lock);
});

test("links a local package, and installs what it asks for", async () => {
  const { plan } = await setUp({
    "packages.yml": list({ local: "shared" }),
    "shared/dbt_project.yml": "name: common",
    "shared/models/a.sql": "select 1",
  });
  expect(await plan()).toEqual(["a"]);
  expect(await plan({ "shared/packages.yml": list(tools("1.2.0")) })).toEqual(["a", "tools_1_2_0"]);
});

test("fetches a git tag, branch or commit", async () => {
  const repo = tempDir();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd: repo }).toString();
  git("init", "-qb", "main");
  for (const name of ["a", "b"]) {
    writeFiles(repo, { "dbt/dbt_project.yml": "name: kit", [`dbt/models/${name}.sql`]: "select 1" });
    git("add", ".");
    git("commit", "-qm", name);
    git("tag", `v-${name}`);
  }
  const { plan } = await setUp();
  const at = (revision) => plan({ "packages.yml": list({ git: repo, revision, subdirectory: "dbt" }) });
  expect(await at("v-a")).toEqual(["a"]);
  expect(await at("main")).toEqual(["a", "b"]);
  expect(await at(git("rev-parse", "v-a").trim())).toEqual(["a"]);
  expect(await at(undefined)).toEqual(["a", "b"]);
  expect(await at(git("rev-parse", "--short", "v-a").trim())).toEqual(["a"]);
  expect(await at("gone")).toMatch(/has no revision 'gone'/);
});

test.each([
  [{ git: "--version" }, /cannot start with '-'/],
  [{ git: "repo", revision: "--all" }, /revision of repo is not valid/],
  [{ git: "repo", subdirectory: "../.." }, /leads out/],
  [{ package: "acme/none", version: "1.0.0" }, /hub has no package acme\/none/],
  [tools("1.x"), /'1.x' is not a version/],
  [{ private: "acme/tools" }, /private package acme\/tools is not installed/],
  [{ local: "nowhere" }, /nowhere has no dbt_project.yml/],
])("refuses %j", async (entry, message) => {
  const { plan } = await setUp();
  expect(await plan({ "packages.yml": list(entry) })).toMatch(message);
});

test.each([
  [{ "../../../escaped": "x" }, /outside its folder/],
  [{ "p/up": { type: "SymbolicLink", linkpath: "../../../.." }, "p/up/escaped": "x" }, /cannot be unpacked/],
  [{ "p/a.sql": { type: "SymbolicLink", linkpath: "../../../../packages.yml" } }, /leads outside its folder/],
  [{ "p/a.sql": { type: "Link", linkpath: "../../../packages.yml" } }, /outside its folder/],
  [{ "p/dbt_project.yml": "name: ../escaped" }, /cannot be a project's name/],
])("an archive with %j installs nothing", async (files, message) => {
  const { plan, hub, dir, installed } = await setUp();
  hub.files.set("/p.tgz", tarball({ "p/dbt_project.yml": "name: p", ...files }));
  expect(await plan({ "packages.yml": list({ tarball: `${hub.url}/p.tgz`, name: "p" }) })).toMatch(message);
  expect([installed(), existsSync(join(dir, "escaped"))]).toEqual([[], false]);
});

test("a failed install keeps the packages that were there", async () => {
  const { plan, hub, installed } = await setUp({ "packages.yml": list(tools("1.2.0")) });
  await plan();
  hub.files.set("/acme/tools/2.0.0.tar.gz", tarball({ a: "b" }).subarray(0, 40));
  expect(await plan({ "packages.yml": list(tools("2.0.0")) })).toMatch(/cannot be unpacked/);
  expect([installed(), await plan({ "packages.yml": list(tools("1.2.0")) })]).toEqual([
    [".slim-ci", "tools"],
    ["tools_1_2_0"],
  ]);
});

test("retries only what may pass", async () => {
  const { plan, hub } = await setUp({ "packages.yml": list(tools("1.2.0")) });
  hub.failures.push(403);
  expect([await plan(), hub.requests.length]).toEqual([expect.stringMatching(/answered 403/), 1]);
  hub.failures.push(503);
  expect(await plan()).toEqual(["tools_1_2_0"]);
});

test.each(["git", "tarball"])("a token in a %s URL reaches no message", async (kind) => {
  const { plan, hub, log } = await setUp();
  hub.failures.push(401, 403);
  const url = `${hub.url.replace("//", "//s3cret-a@")}/{{ env_var('TOKEN') }}/p?key=s3cret-c`;
  expect(await plan({ "packages.yml": list({ [kind]: url, name: "p" }) }, { TOKEN: "s3cret-b" })).toMatch(/^Cannot/);
  expect(log.join()).not.toContain("s3cret");
});

test("cleanup needs neither packages nor a project that parses", async () => {
  const hub = await startHub();
  const shop = await createShop({
    "packages.yml": list(tools("1.2.0")),
    "models/broken.yml": "a: [",
    "macros/broken.sql": "{% macro",
  });
  expect([(await shop.run("cleanup", {}, { env: hub.env })).status, hub.requests]).toEqual(["pass", []]);
});
