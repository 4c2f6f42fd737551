import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test, vi } from "vitest";
import { parseAst } from "vitest/node";
import { devDependencies } from "../package.json";
import { createShop } from "./support/shop.ts";

const basics = ["errors.ts", "limits.ts", "shape.ts"];

/**
 * The folders of src/ from the top down, each with those whose values it may import. It may also import the basics,
 * and the types of any folder below it.
 */
const mayImport: Record<string, string[]> = {
  action: ["commands", "github", "runtime", "report"],
  cli: ["commands", "github", "runtime", "report"],
  commands: [
    ...["check", "deploy", "warehouse", "github", "git", "state", "plan"],
    ...["packages", "project", "manifest", "postgres", "report", "http"],
  ],
  check: ["check/rules", "deploy", "warehouse", "evidence", "plan", "manifest", "postgres", "report"],
  "check/rules": ["evidence", "manifest", "report"],
  deploy: ["warehouse", "evidence", "github", "git", "state", "plan", "manifest", "postgres", "report"],
  "warehouse/native": ["warehouse", "evidence", "sql", "plan", "project", "context", "manifest", "postgres", "report"],
  "warehouse/dbt": ["warehouse", "evidence", "sql", "plan", "context", "jinja", "manifest", "postgres", "report"],
  warehouse: ["evidence", "sql", "plan", "manifest", "postgres", "report"],
  evidence: ["sql", "plan", "manifest", "report"],
  github: ["report", "http"],
  git: [],
  runtime: ["report"],
  state: ["manifest", "http"],
  sql: ["manifest", "postgres"],
  plan: ["jinja", "manifest"],
  packages: ["project", "context", "jinja", "http"],
  project: ["context", "python", "jinja", "manifest"],
  context: ["python", "jinja"],
  python: ["jinja"],
  jinja: [],
  manifest: [],
  postgres: ["http"],
  report: [],
  http: [],
  "shape.ts": [],
  "limits.ts": [],
  "errors.ts": [],
};
const folders = Object.keys(mayImport);
const edges = ["action", "cli", "runtime"];
const engines = ["warehouse/native", "warehouse/dbt"];
const engineChooser = "src/commands/engine.ts";

/** What only some folders may import. Other packages are free, and other files outside src/ are not. */
const reserved: [RegExp, string[]][] = [
  [/^package\.json$/, edges],
  [/^examples\/shop\/.*\?raw$/, ["commands"]],
  [/^src\/warehouse\/dbt\/worker\.py\?raw$/, ["warehouse/dbt"]],
  [/^node:(process|console)$/, edges],
  [/^node:module$/, []],
  [/^@actions\/core/, ["action"]],
  [/^@actions\/github/, ["github"]],
  [/^libpg-query/, ["sql"]],
  [/^(pg($|\/|-copy)|@electric-sql\/)/, ["postgres"]],
  [/^undici/, ["http"]],
];

/** A template holds templates, a filter applies filters and tests, and `format` reads attributes. */
const recursions = [
  /^src\/jinja\/interpreter\//,
  /^src\/jinja\/builtins\/(registry|sequence-filters|tests)\.ts$/,
  /^src\/jinja\/(values\/access|methods\/string|format\/braces)\.ts$/,
];

/** `target` is a path from the root or a package, and undefined where it is computed. */
type Import = { target: string | undefined; kind: "static" | "dynamic" | "type"; isFile: boolean };
type Source = { imports: Import[]; globals: string[] };
type Tree = Map<string, Source>;

function read(path: string, code: string): Source {
  const imports: Import[] = [];
  function add(source, kind: Import["kind"]) {
    const written = typeof source?.value === "string" ? source.value : undefined;
    const isFile = written?.startsWith(".") ?? false;
    imports.push({ target: isFile ? posix.join(posix.dirname(path), written) : written, kind, isFile });
  }
  const nodes = [parseAst(code, { lang: path.endsWith(".d.ts") ? "dts" : "ts" })];
  for (const node of nodes) {
    // `import { type A }` still loads its file, so only `import type` counts as a type.
    const kind = node.importKind === "type" || node.exportKind === "type" ? "type" : "static";
    if (node.type === "ImportExpression") add(node.source, "dynamic");
    else if (node.type === "TSImportType") add(node.source, "type");
    else if (node.type === "TSExternalModuleReference") add(node.expression, "static");
    else if (/^(Import|Export\w+)Declaration$/.test(node.type) && node.source) add(node.source, kind);
    else if (node.object?.type === "MetaProperty" && !/^(url|dirname)$/.test(node.property.name)) add(null, "dynamic");
    else if (node.property?.name === "getBuiltinModule") add(null, "dynamic");
    nodes.push(...Object.values(node).filter((child) => typeof child === "object" && child !== null));
  }
  for (const [, value] of code.matchAll(/^\/\/\/\s*<reference\s+path=["']([^"']+)/gm))
    add({ value: `./${value}` }, "type");

  // esbuild replaces only the real globals: not a local name, a property, a string or a comment.
  const watched = ["process", "console", "globalThis", "global", "require", "module", "eval", "Function"];
  const define = Object.fromEntries(watched.map((name) => [name, `__global_${name}__`]));
  const compiled = path.endsWith(".d.ts") ? "" : transformSync(code, { loader: "ts", define }).code;
  return { imports, globals: watched.filter((name) => compiled.includes(define[name])) };
}

const folderOf = (path: string) =>
  folders.filter((folder) => `${path}/`.startsWith(`src/${folder}/`)).sort((a, b) => b.length - a.length)[0];

function isAllowed(tree: Tree, path: string, { target, kind, isFile }: Import) {
  if (target === undefined) return false;
  const from = folderOf(path);
  if (!isFile || !tree.has(target)) {
    const users = reserved.find(([pattern]) => pattern.test(target))?.[1];
    const isPackage = target.startsWith("node:") || /^(@[^/]+\/)?[^/]*/.exec(target)[0] in devDependencies;
    return !target.includes("..") && (users ? users.includes(from) : !isFile && isPackage);
  }
  const to = folderOf(target);
  if (to === from) return true;
  if (engines.includes(to)) return path === engineChooser && kind === "dynamic" && target === `src/${to}/engine.ts`;
  if (to === "cli" || folders.indexOf(to) < folders.indexOf(from)) return false;
  if (from === "evidence" && target === "src/postgres/names.ts") return true;
  return kind === "type" || basics.includes(to) || mayImport[from].includes(to);
}

/** All that the file leads to, through imports of these kinds. */
function reach(tree: Tree, start: string, kinds: Import["kind"][]) {
  const next = (path: string) =>
    (tree.get(path)?.imports ?? []).flatMap(({ target, kind }) => (target && kinds.includes(kind) ? target : []));
  const reached = new Set(next(start));
  for (const path of reached) for (const target of next(path)) reached.add(target);
  return reached;
}

function circlesIn(tree: Tree) {
  const reached = new Map([...tree.keys()].map((path) => [path, reach(tree, path, ["static", "dynamic", "type"])]));
  return [...reached]
    .map(([path, targets]) => [...targets].filter((target) => reached.get(target)?.has(path)).sort())
    .filter((circle) => !recursions.some((pattern) => circle.every((path) => pattern.test(path))))
    .map((circle) => `circle of ${circle.join(", ")}`);
}

function faultsOf(tree: Tree, path: string, { imports, globals }: Source) {
  const folder = folderOf(path);
  if (!folder || !path.endsWith(".ts")) return [`${path} is not in the table`];
  const usable = edges.includes(folder) ? ["process", "console"] : [];
  const loaded = folder === "check/rules" ? [...reach(tree, path, ["static", "dynamic"])] : [];
  return [
    ...imports
      .filter((each) => !isAllowed(tree, path, each))
      .map(({ target }) => `${path} imports ${target ?? "a computed name"}`),
    ...globals.filter((name) => !usable.includes(name)).map((name) => `${path} uses ${name}`),
    ...(loaded.some((target) => /^src\/(sql|postgres)\//.test(target)) ? [`${path} loads sql/ or postgres/`] : []),
  ];
}

const faultsIn = (tree: Tree) => [
  ...new Set([...[...tree].flatMap(([path, source]) => faultsOf(tree, path, source)), ...circlesIn(tree)]),
];
const treeOf = (files: [string, string][]): Tree => new Map(files.map(([path, code]) => [path, read(path, code)]));

const root = join(import.meta.dirname, "..");
const sources = treeOf(
  readdirSync(join(root, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith(".") && entry.name !== "worker.py")
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [posix.relative(root, file), readFileSync(file, "utf8")]),
);

test("the table points one way, and names only folders that exist", () => {
  const upwards = folders.flatMap((from, at) => mayImport[from].filter((to) => folders.indexOf(to) <= at));
  expect(upwards).toEqual([]);
  expect(new Set([...sources.keys()].map(folderOf))).toEqual(new Set(folders));
});

test("src/ keeps to the table, has no circles, and touches the process only at its edges", () => {
  expect(faultsIn(sources)).toEqual([]);
});

describe("the rules", () => {
  const others: [string, string][] = [
    ...folders.map((folder): [string, string] => [`src/${folder}/b.ts`, ""]).filter(([path]) => !path.includes(".ts/")),
    ["src/warehouse/dbt/engine.ts", ""],
    ["src/evidence/with-sql.ts", 'import "../sql/b.ts";'],
    ["src/plan/back.ts", 'import type { A } from "./circle.ts";'],
    ["src/plan/circle.ts", ""],
    ["src/jinja/back.ts", 'import "./interpreter/circle.ts";'],
    ["src/jinja/interpreter/circle.ts", ""],
  ];
  const faultsWith = (path: string, code: string) => faultsIn(treeOf([...others, [`src/${path}`, code]]));

  test.each([
    ["plan/a.ts", "import { b } from '../deploy/b.ts';", "imports src/deploy/b.ts"],
    ["plan/a.ts", 'import type {\n  B,\n} from "../deploy/b.ts";', "imports src/deploy/b.ts"],
    ["plan/a.ts", 'const a = 1; export * from "../deploy/b.ts";', "imports src/deploy/b.ts"],
    ["plan/a.ts", 'export type { B } from "../deploy/b.ts";', "imports src/deploy/b.ts"],
    ["plan/a.ts", 'type A = import("../deploy/b.ts").B;', "imports src/deploy/b.ts"],
    ["plan/a.ts", 'const a = () => import(/* late */ "../deploy/b.ts");', "imports src/deploy/b.ts"],
    ["plan/a.ts", 'import type b = require("../deploy/b.ts");', "imports src/deploy/b.ts"],
    ["plan/a.ts", '/// <reference path="../deploy/b.ts" />', "imports src/deploy/b.ts"],
    ["plan/a.ts", 'import { type B } from "../postgres/b.ts";', "imports src/postgres/b.ts"],
    ["plan/a.ts", 'import "./b";', "imports src/plan/b"],
    ["plan/a.ts", 'import "/src/deploy/b.ts";', "imports /src/deploy/b.ts"],
    ["plan/a.ts", 'import "tar/../../src/deploy/b.ts";', "imports tar/"],
    ["plan/a.ts", 'await import("../deploy" + "/b.ts");', "imports a computed name"],
    ["plan/a.ts", "await import(`../deploy/b.ts`);", "imports a computed name"],
    ["plan/a.ts", 'import.meta.glob("../deploy/*");', "imports a computed name"],
    ["plan/a.ts", 'require("../deploy/b.ts");', "uses require"],
    ["plan/a.ts", 'new Function("return process")();', "uses Function"],
    ["plan/a.ts", 'eval("process");', "uses eval"],
    ["cli/a.ts", 'import { createRequire } from "node:module";', "imports node:module"],
    ["cli/a.ts", 'process.getBuiltinModule("module");', "imports a computed name"],
    ["cli/a.ts", 'import "../../test/support/run.ts";', "imports test/support/run.ts"],
    ["cli/a.ts", 'import type { B } from "../action/b.ts";', "imports src/action/b.ts"],
    ["action/a.ts", 'import type { B } from "../cli/b.ts";', "imports src/cli/b.ts"],
    ["warehouse/native/a.ts", 'import type { B } from "../dbt/b.ts";', "imports src/warehouse/dbt/b.ts"],
    ["warehouse/dbt/a.ts", 'import "../native/b.ts";', "imports src/warehouse/native/b.ts"],
    ["evidence/a.ts", 'import type { B } from "../warehouse/b.ts";', "imports src/warehouse/b.ts"],
    ["evidence/a.ts", 'import "../postgres/b.ts";', "imports src/postgres/b.ts"],
    ["check/a.ts", 'import type { B } from "../warehouse/native/b.ts";', "imports src/warehouse/native/b.ts"],
    ["commands/a.ts", 'await import("../warehouse/dbt/engine.ts");', "imports src/warehouse/dbt/engine.ts"],
    ["commands/engine.ts", 'export * from "../warehouse/dbt/engine.ts";', "imports src/warehouse/dbt/engine.ts"],
    ["check/rules/a.ts", 'import "../../evidence/with-sql.ts";', "loads sql/ or postgres/"],
    ["plan/circle.ts", 'import "./back.ts";', "circle of src/plan/back.ts, src/plan/circle.ts"],
    ["jinja/interpreter/circle.ts", 'await import("../back.ts");', "circle of src/jinja/back.ts"],
    ["report/a.ts", 'import "@actions/core";', "imports @actions/core"],
    ["plan/a.ts", 'import "libpg-query";', "imports libpg-query"],
    ["git/a.ts", 'import { env } from "node:process";', "imports node:process"],
    ["git/a.ts", 'import { env } from "process";', "imports process"],
    ["git/a.ts", "export const { env } = process;", "uses process"],
    ["git/a.ts", 'globalThis["pro" + "cess"].exit();', "uses globalThis"],
    ["git/a.ts", "console.log(1);", "uses console"],
    ["git/a.js", "", "is not in the table"],
    ["utils/a.ts", "", "is not in the table"],
  ])("catch %s with %j", (path, code, fault) => {
    expect(faultsWith(path, code)).toEqual([expect.stringContaining(fault)]);
  });

  test.each([
    ["plan/a.ts", 'import type { B } from "../postgres/b.ts";'],
    ["check/rules/a.ts", 'import type { B } from "../../sql/b.ts";'],
    ["commands/engine.ts", 'await import("../warehouse/dbt/engine.ts");'],
    ["git/a.ts", '// import "../cli/b.ts"\nexport const a = (process) => process.require("process");'],
    ["runtime/a.ts", "process.exit(0);"],
  ])("allow %s with %j", (path, code) => {
    expect(faultsWith(path, code)).toEqual([]);
  });
});

vi.mock("libpg-query", () => ({ loadModule: () => Promise.reject(new Error("The SQL parser was loaded.")) }));

describe("the SQL parser", () => {
  test.each([
    ...["cli/main.ts", "action/main.ts", "warehouse/native/engine.ts", "warehouse/dbt/engine.ts"],
    ...["commands/plan.ts", "commands/parse.ts", "commands/pull.ts", "commands/init/index.ts"],
  ])("is not loaded along with %s", (path) => {
    const loaded = reach(sources, `src/${path}`, ["static"]);
    expect(loaded).toContain("src/errors.ts");
    expect(loaded).not.toContain("libpg-query");
  });

  test("is loaded by no command that runs no SQL", async () => {
    const shop = await createShop({ "models/answer.sql": "select 1 as n" });
    const statuses = [
      await shop.run("parse", { target: "prod" }),
      await shop.run("plan", { state: "target" }),
      await shop.run("pull", { state: "target" }),
      await shop.run("init", { state: "s3://bucket/shop" }),
    ].map(({ status, error }) => error?.message ?? status);
    expect(statuses).toEqual(["pass", "pass", "pass", "pass"]);
    expect((await shop.run("check")).error?.message).toBe("The SQL parser was loaded.");
  });
});
