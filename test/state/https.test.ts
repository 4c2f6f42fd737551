import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { maxBytes } from "../../src/state/body.ts";
import { readState, writeState } from "../../src/state/index.ts";
import { freePort } from "../support/servers.ts";
import { deployOf, failureOf, listen, manifestOf, open } from "./fixtures.ts";

const manifest = JSON.stringify(manifestOf("a"));

/** Gives each request for the manifest the next answer, and has no sources.json. */
async function serving(answers, options = {}) {
  const origin = await listen((request, response) =>
    request.url?.includes("manifest.json") ? answers.shift()(response, request) : response.writeHead(404).end(),
  );
  return open(`${origin.replace("//", "//ci:p%40ss@")}/dbt/?token=hunter2`, options);
}

test("sends the URL's credentials, and does not show them", async () => {
  const seen = [];
  const store = await serving([
    (response, { url, headers }) => {
      seen.push(url, headers.authorization);
      response.end(manifest);
    },
  ]);
  expect(await readState(store)).toMatchObject({ manifest: { slim_ci: { commit: "a" } }, sources: undefined });
  expect(seen).toEqual(["/dbt/manifest.json?token=hunter2", `Basic ${btoa("ci:p@ss")}`]);
  expect(store.location).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/dbt$/);
});

test.each([
  ["gzip", [(response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(manifest))]],
  ["a redirect", [(response) => response.writeHead(302, { location: "/v2/manifest.json" }).end()]],
  ["a 503", [(response) => response.writeHead(503).end()]],
  ["a dropped connection", [(response) => response.write("{", () => response.destroy())]],
])("reads through %s", async (_, answers) => {
  const store = await serving([...answers, (response) => response.end(manifest)]);
  expect((await readState(store)).manifest?.slim_ci?.commit).toBe("a");
});

test("a 404 is a first run", async () => {
  const store = await serving([(response) => response.writeHead(404).end()]);
  expect((await readState(store)).manifest).toBeUndefined();
});

test.each([
  ["a 401", (response) => response.writeHead(401).end(), "answered 401"],
  ["a 403", (response) => response.writeHead(403).end(), "answered 403"],
  ["a login page", (response) => response.end("<html>"), "not valid JSON"],
  ["its size", (response) => response.writeHead(200, { "content-length": maxBytes + 1 }).write("{"), "the limit"],
])("fails at once on %s", async (_, answer, cause) => {
  const message = await failureOf(readState(await serving([answer])));
  expect(message).toContain(cause);
  expect(message).not.toMatch(/hunter2|p%40ss/);
});

test("gives up on a body that stalls", async () => {
  const stall = (response) => response.write("{");
  const store = await serving([stall, stall, stall], { timeoutMs: 200 });
  expect(await failureOf(readState(store))).toContain("no answer");
});

test("says why a server cannot be reached", async () => {
  const store = await open(`https://127.0.0.1:${await freePort()}/dbt`);
  expect(await failureOf(readState(store))).toContain("ECONNREFUSED");
});

test("is read-only", async () => {
  const store = await serving([(response) => response.end(manifest)]);
  expect(store.writable).toBe(false);
  expect(await failureOf(writeState(store, deployOf("b"), await readState(store)))).toContain("is read-only");
});
