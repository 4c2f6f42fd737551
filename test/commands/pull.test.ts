import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { runCommand } from "../../src/commands/index.ts";
import { defaultOptions } from "../../src/commands/options.ts";
import { forward, listen, manifestOf, sourcesOf } from "../state/fixtures.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createBucket } from "../support/minio.ts";

const filesOf = (commit: string) => ({
  "manifest.json": `\uFEFF${JSON.stringify(manifestOf(commit))}\r\n`,
  "sources.json": JSON.stringify(sourcesOf(commit)),
  "catalog.json": JSON.stringify({ metadata: { invocation_id: commit } }),
});

function laptop(env = {}) {
  const cwd = tempDir();
  writeFiles(cwd, { "dbt_project.yml": "name: shop\n" });
  const host = { cwd, env, signal: new AbortController().signal, progress() {}, mask() {} };
  const path = (name: string) => join(cwd, ".state", name);
  return {
    cwd,
    pull: (state: string) => runCommand("pull", { ...defaultOptions, state }, host),
    copy: () =>
      Object.fromEntries(
        Object.keys(filesOf(""))
          .filter((name) => existsSync(path(name)))
          .map((name) => [name, readFileSync(path(name), "utf8")]),
      ),
  };
}

test("S3 sends a body only for what changed, there or here", async () => {
  const bucket = await createBucket();
  const statuses = [];
  const proxy = await listen(async (request, response) => {
    const answer = await forward(request, bucket.env.AWS_ENDPOINT_URL);
    statuses.push(answer.statusCode);
    answer.pipe(response.writeHead(answer.statusCode, answer.headers));
  });
  const { cwd, pull, copy } = laptop({ ...bucket.env, AWS_ENDPOINT_URL: proxy });
  const outcome = async () => [(await pull(bucket.url)).pulled, statuses.splice(0).filter((status) => status !== 304)];
  for (const commit of ["a", "b"]) {
    for (const [name, text] of Object.entries(filesOf(commit))) await bucket.put(name, text);
    expect(await outcome()).toEqual([true, [200, 200, 200]]);
    expect(await outcome()).toEqual([false, []]);
    for (const damage of ["edited", null]) {
      writeFiles(cwd, { ".state/manifest.json": damage });
      expect(await outcome()).toEqual([true, [200]]);
      expect(copy()).toEqual(filesOf(commit));
    }
  }
});

test.each([
  ["etag", '"1"', '"2"'],
  ["last-modified", "Tue, 02 Jan 2024 00:00:00 GMT", "Mon, 01 Jan 2024 00:00:00 GMT"],
])("a web server with %s sends a body only for a new version or a new location", async (header, first, second) => {
  let version = first;
  let bodies = 0;
  const origin = await listen(({ url, method, headers }, response) => {
    const [, folder, name] = url.split("/");
    if (headers["if-none-match"] === version) return response.writeHead(304).end();
    if (method === "GET") bodies++;
    response.writeHead(200, { [header]: version }).end(filesOf(folder + version)[name]);
  });
  const { pull, copy } = laptop();
  await pull(`${origin}/a`);
  expect([(await pull(`${origin}/a`)).pulled, bodies]).toEqual([false, 3]);
  await pull(`${origin}/b`);
  expect(copy()).toEqual(filesOf(`b${first}`));
  version = second;
  await pull(`${origin}/b`);
  expect(copy()).toEqual(filesOf(`b${second}`));
});

test("a deploy between two requests does not mix states", async () => {
  let requests = 0;
  const origin = await listen(({ url }, response) => response.end(filesOf(++requests > 2 ? "b" : "a")[url.slice(1)]));
  const { pull, copy } = laptop();
  await pull(origin);
  expect(copy()).toEqual(filesOf("b"));
});

test.each([
  [{ "manifest.json": "{" }, "not valid JSON"],
  [{ "sources.json": "<html>" }, "not valid JSON"],
  [{ "manifest.json": null }, "no state to pull"],
])("a good copy survives %j", async (damage, cause) => {
  const state = tempDir();
  const { pull, copy } = laptop();
  writeFiles(state, filesOf("a"));
  await pull(state);
  writeFiles(state, { ...filesOf("b"), ...damage });
  expect(await pull(state)).toMatchObject({ status: "error", error: { message: expect.stringContaining(cause) } });
  expect(copy()).toEqual(filesOf("a"));
});

test("unzips, drops the files that the state lacks, hides from git, and is no source for itself", async () => {
  const state = tempDir();
  const { cwd, pull, copy } = laptop();
  writeFiles(state, filesOf("a"));
  await pull(state);
  const manifest = filesOf("b")["manifest.json"];
  writeFiles(state, { "manifest.json": gzipSync(manifest), "sources.json": null, "catalog.json": null });
  await pull(state);
  expect(copy()).toEqual({ "manifest.json": manifest });
  execFileSync("git", ["init", "-q"], { cwd });
  expect(String(execFileSync("git", ["status", "--porcelain"], { cwd }))).toBe("?? dbt_project.yml\n");
  expect((await pull(".state")).error?.message).toContain("itself");
});
