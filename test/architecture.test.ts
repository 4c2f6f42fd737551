import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";

const edges = ["action", "cli"];

/** Which folders of src/ each folder may import, besides itself and errors.ts. Types count. */
const mayImport = {
  action: ["cli", "commands", "report"],
  cli: ["action", "commands", "report"],
  commands: [
    ...["checks", "deploy", "engine", "project", "packages", "context"],
    ...["selection", "state", "report", "manifest", "jinja", "postgres"],
  ],
  checks: ["engine", "postgres", "report", "manifest"],
  deploy: ["engine", "postgres", "state", "manifest"],
  engine: ["context", "selection", "postgres", "report", "manifest"],
  project: ["context", "jinja", "manifest"],
  packages: ["project", "context", "jinja", "manifest"],
  context: ["jinja", "manifest"],
  selection: ["manifest"],
  state: ["manifest"],
  report: ["manifest"],
  manifest: [],
  jinja: [],
  postgres: [],
  "errors.ts": [],
};

/** The only imports from outside src/. */
const outside = { "package.json": edges, "examples/shop/": ["commands"] };

const root = join(import.meta.dirname, "..");
const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path: `src/${path}`, code: readFileSync(join(root, "src", path), "utf8") }));

const folderOf = (path: string) => path.split("/")[1];

function importsOf(code: string) {
  const statements = /(?:^(?:import|export)\b[^;"=]*\bfrom |^import |\bimport\(\s*)"([^"]+)"/gm;
  return [...code.matchAll(statements)].map((match) => match[1]);
}

function isAllowed(path: string, specifier: string) {
  const folder = folderOf(path);
  if (!specifier.startsWith(".")) return edges.includes(folder) || !/^(@actions\/|(node:)?process$)/.test(specifier);
  const target = posix.join(posix.dirname(path), specifier);
  if (target.startsWith("src/")) return [folder, "errors.ts", ...mayImport[folder]].includes(folderOf(target));
  return Object.entries(outside).some(([start, users]) => target.startsWith(start) && users.includes(folder));
}

/** esbuild replaces only the real globals: not a local name, a property, a string or a comment. */
function touchesProcess(code: string) {
  const define = { process: "__GLOBAL__", "globalThis.process": "__GLOBAL__", console: "__GLOBAL__" };
  return transformSync(code, { loader: "ts", define }).code.includes("__GLOBAL__");
}

function faultsOf({ path, code }: { path: string; code: string }) {
  if (!(folderOf(path) in mayImport)) return [`${path} is in no known folder`];
  const faults = importsOf(code)
    .filter((specifier) => !isAllowed(path, specifier))
    .map((specifier) => `${path} imports ${specifier}`);
  if (!edges.includes(folderOf(path)) && touchesProcess(code)) faults.push(`${path} uses process or console`);
  return faults;
}

test("imports point one way, and only the edges touch the process", () => {
  expect(sources.map(({ path }) => path)).toContain("src/cli/main.ts");
  expect(sources.flatMap(faultsOf)).toEqual([]);
});

test.each([
  ["src/state/a.ts", 'import type {\n  Plan,\n} from "../selection/plan.ts";'],
  ["src/jinja/values/a.ts", 'export * from "../../manifest/types.ts";'],
  ["src/commands/a.ts", 'await import("../cli/main.ts");'],
  ["src/report/a.ts", 'import "@actions/core";'],
  ["src/engine/a.ts", 'import { env } from "node:process";'],
  ["src/engine/a.ts", "export const { env } = process;"],
  ["src/cli/a.ts", 'import "../../test/support/run.ts";'],
  ["src/utils/a.ts", ""],
])("the rules catch %s with %j", (path, code) => {
  expect(faultsOf({ path, code })).toHaveLength(1);
});
