// Each limit, as the bundled CLI meets it with a small heap.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, truncateSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../support/bundle.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createShop, projectFile, table } from "../support/shop.ts";

const profile = `shop:
  target: prod
  outputs:
    prod: { type: postgres, host: 127.0.0.1, port: 1, user: unused, password: unused, dbname: shop, schema: analytics }`;

function project(files = {}) {
  const dir = tempDir();
  writeFiles(dir, { "dbt_project.yml": projectFile, "profiles.yml": profile, "models/a.sql": "select 1", ...files });
  return dir;
}

async function capped(cwd: string, ...args: string[]) {
  const { code, stdout } = await runCli([...args, "--json"], {
    cwd,
    env: { NODE_OPTIONS: "--max-old-space-size=256" },
  });
  const { error, findings } = JSON.parse(stdout);
  return { code, message: error?.message ?? findings[0]?.message };
}

const plan = (dir: string, ...args: string[]) => capped(dir, "plan", "--state", "state", "--branch", "x", ...args);
const refusal = (code: number, message: string) => ({ code, message: expect.stringContaining(message) });
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
const gzipBomb = () => Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(2 ** 20, " "))));
const doubling = (first: string, next: string) =>
  `{% set n = namespace(a=${first}) %}{% for i in range(99) %}{% set n.a = ${next} %}{% endfor %}`;

test.concurrent.each([
  ["source size", `{{ 1 }}${"x".repeat(10_000_000)}`],
  ["nesting", `{{ ${"(".repeat(100_000)} }}`],
  ["recursion depth", "{% for x in [1] recursive %}{{ loop([1]) }}{% endfor %}"],
  ["loop steps", "{% for a in range(99999) %}{% for b in range(99999) %}x{% endfor %}{% endfor %}"],
  ["text size", doubling("'x'", "n.a ~ n.a")],
  ["list size", doubling("[1]", "n.a + n.a")],
  ["range size", "{{ range(10 ** 9) }}"],
  ["integer size", doubling("3", "n.a * n.a")],
  ["regular expression time", "{{ modules.re.match('(a+)+$', 'a' * 60 ~ 'b') }}"],
  ["regular expression time", "{{ modules.re.sub('a*a*a*a*a*a*b', '', 'a' * 5000) }}"],
  // Short enough to run without the timeout, which a busy machine could reach first.
  ["regular expression matches", "{{ modules.re.findall('a', 'a' * 9000000) }}"],
])("a template: %s, case %#", async (limit, sql) => {
  expect(await plan(project({ "models/a.sql": sql }))).toEqual(refusal(1, `the limit on ${limit}`));
});

test.concurrent.each([
  ["aliases", `k0: &k0 [a]\n${lines(30, (i) => `k${i + 1}: &k${i + 1} [*k${i}, *k${i}, *k${i}]`)}`, "500,000 values"],
  ["an alias in its anchor", "models: &a [*a]", "100 levels"],
  ["nesting", `models: ${"[".repeat(100_000)}`, "nesting exceeded maxDepth (100)"],
])("YAML: %s", async (_, yaml, message) => {
  expect(await plan(project({ "models/a.yml": yaml }))).toEqual(refusal(1, message));
});

test.concurrent.each([
  "models/a.sql",
  "models/a.yml",
  "macros/a.sql",
  "dbt_project.yml",
  "packages.yml",
  "profiles.yml",
])("a file's size: %s", async (file) => {
  const dir = project({ [file]: "" });
  truncateSync(join(dir, file), 2 ** 30);
  expect(await plan(dir)).toEqual(refusal(file === "profiles.yml" ? 2 : 1, "limit of 20 MiB"));
});

test.concurrent("a pipe is not read", async () => {
  const dir = project();
  execFileSync("mkfifo", [join(dir, "models/pipe.sql")]);
  expect(await plan(dir)).toEqual(refusal(1, "not a regular file"));
});

test.concurrent("a link to a folder is not followed, and a link to itself is named", async () => {
  const dir = project();
  symlinkSync("..", join(dir, "models/up"));
  expect(await plan(dir)).toEqual({ code: 0, message: undefined });
  symlinkSync("self.sql", join(dir, "models/self.sql"));
  expect(await plan(dir)).toEqual(refusal(2, "Cannot read models/self.sql (ELOOP)"));
});

test.concurrent("state that is too large, or unpacks to too much", async () => {
  const dir = project({ "state/manifest.json": gzipBomb() });
  expect(await plan(dir)).toEqual(refusal(2, "limit of 400 MiB"));
  truncateSync(join(dir, "state/manifest.json"), 2 ** 30);
  expect(await plan(dir)).toEqual(refusal(2, "limit of 400 MiB"));
});

test.concurrent("selectors", async () => {
  const named = (index: number) => `{ method: selector, value: s${index} }`;
  const planChain = (definition: (index: number) => string) => {
    const chain = lines(2000, (index) => `  - { name: s${index + 1}, definition: ${definition(index)} }`);
    const selectors = `selectors:\n  - { name: s0, definition: a }\n${chain}`;
    return plan(project({ "selectors.yml": selectors }), "--selector", "s2000");
  };
  expect(await planChain((i) => `{ union: [${named(i)}] }`)).toEqual(refusal(1, "limit of 200 levels"));
  expect(await planChain((i) => `{ union: [${named(i)}, ${named(i)}] }`)).toEqual(refusal(1, "100,000 values"));
  expect(await planChain((i) => `{ method: fqn, value: a, exclude: [${named(i)}] }`)).toEqual(
    refusal(2, "limit of 200 levels"),
  );
  const dir = project();
  expect(await plan(dir, "--select", "[".repeat(100_000))).toEqual(refusal(2, "limit of 1,000 characters"));
  expect(await plan(dir, "--select", "a ".repeat(50_000))).toEqual(refusal(2, "limit of 10,000 criteria"));
});

test.each([
  ["1,000,000 rows", "select generate_series(1, 2000000000)"],
  ["128 MiB", "select repeat('x', 100000), generate_series(1, 2000000000)"],
])("a result of over %s fails its model, and the connection goes on", async (limit, query) => {
  const shop = await createShop({
    "models/a.sql": table(`{% do run_query("${query}") %} select 1 as id`),
    "models/b.sql": table("select 1 as id"),
  });
  expect(await capped(shop.dir, "build", "--threads", "1")).toEqual(refusal(1, `passes the limit of ${limit}`));
  expect(await shop.relations("dev")).toEqual(["b"]);
});

test("a seed's row", async () => {
  const shop = await createShop({ "seeds/a.csv": `id\n${"x".repeat(17 * 2 ** 20)}` });
  expect(await capped(shop.dir, "build")).toEqual(refusal(1, "longer than 16,777,216 characters"));
});

function manyFiles() {
  const block = Buffer.alloc(512);
  new Header({ path: "package/a", type: "File", size: 0, mode: 0o644 }).encode(block);
  return gzipSync(Buffer.concat(Array(50_001).fill(block)));
}

test.each([
  ["limit of 100 MiB", () => Buffer.alloc(101 * 2 ** 20)],
  ["more than 500 MiB", gzipBomb],
  ["over 50,000 files", manyFiles],
])("a package: %s", async (message, archive) => {
  const server = createServer((_, response) => response.end(archive()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/big.tar.gz`;
  const dir = project({ "packages.yml": `packages: [{ tarball: "${url}", name: big }]` });
  expect(await plan(dir)).toEqual(refusal(2, message));
});

test.concurrent.each([
  ["{ method: selector, value: { toString: 1 } }", "a single 'value'"],
  ["{ method: fqn, value: a, parents_depth: { toString: 1 } }", "a whole number"],
])("a mapping in place of a scalar: %s", async (definition, message) => {
  const dir = project({ "selectors.yml": `selectors: [{ name: s, definition: ${definition} }]` });
  expect(await plan(dir, "--selector", "s")).toEqual(refusal(2, message));
});
