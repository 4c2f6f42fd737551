import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { shopFiles } from "../../src/commands/demo/shop.ts";
import { bundle } from "../support/bundle.ts";

/** The text of a file and of all that it loads before it starts. */
function loadedAtStart(entry: string) {
  const paths = new Set([entry]);
  let all = "";
  for (const path of paths) {
    const code = readFileSync(path, "utf8");
    for (const [, chunk] of code.matchAll(/^(?:import|\} from|import .* from) "(\.[^"]+)";$/gm)) {
      paths.add(join(dirname(path), chunk));
    }
    all += code;
  }
  return all;
}

test("a command starts without the S3 client, GitHub's or the embedded database", async () => {
  const { dir, cli } = await bundle();
  // esbuild heads each module's code with its path.
  const code = loadedAtStart(cli) + loadedAtStart(join(dir, "chunks/commands.js"));
  expect(code).toContain("// node_modules/pg/");
  expect(code.match(/^\/\/ node_modules\/(@aws-sdk|@octokit|@actions|@electric-sql)\/.*/gm)).toBeNull();
});

test("chunks are named for what they hold", async () => {
  const names = readdirSync(join((await bundle()).dir, "chunks"));
  expect(names).toEqual(expect.arrayContaining(["state-s3.js", "commands-demo.js"]));
  expect(names.filter((name) => /[A-Z\d]{8}/.test(name))).toEqual([]);
});

test("the notices give the licences of bundled packages alone", async () => {
  const notices = readFileSync(join((await bundle()).dir, "THIRD-PARTY-NOTICES.txt"), "utf8");
  expect(notices).toMatch(/^pg [^=]+Permission is hereby granted/m);
  expect(notices).toMatch(/^pgpass [^=]+Permission is hereby granted/m);
  expect(notices).toMatch(/^@electric-sql\/pglite /m);
  expect(notices).not.toMatch(/^vitest /m);
});

test("the demo carries the whole example project", () => {
  const shop = join(import.meta.dirname, "../../examples/shop");
  const files = readdirSync(shop, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(shop, join(entry.parentPath, entry.name)))
    .filter((path) => !/^(README\.md$|\.|target\/|logs\/)/.test(path));
  expect(shopFiles).toEqual(Object.fromEntries(files.map((path) => [path, readFileSync(join(shop, path), "utf8")])));
});
