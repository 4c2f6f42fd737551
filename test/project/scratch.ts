// Small dbt projects in temporary folders.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { KnownError } from "../../src/errors.ts";
import { loadProject, openProject } from "../../src/project/index.ts";

export const invocation = {
  id: "11111111-2222-3333-4444-555555555555",
  startedAt: new Date("2030-03-09T14:05:06.250Z"),
  which: "build",
  fullRefresh: false,
};

export const targetNamed = (name, schema = name, database = "db") => ({
  name,
  type: "postgres",
  database,
  dbname: database,
  schema,
  threads: 1,
});

export const prod = targetNamed("prod", "analytics");

export function writeFiles(files) {
  const dir = mkdtempSync(join(tmpdir(), "slim-ci-project-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

export const PROJECT = "name: shop\nprofile: shop\n";

export async function load(files, { vars = undefined, env = {} } = {}) {
  const logged = [];
  const projectDir = writeFiles({ "dbt_project.yml": PROJECT, ...files });
  const project = await loadProject(
    openProject({ projectDir, vars, env, invocation, log: (line) => logged.push(line) }),
  );
  return { project, logged };
}

export async function resolve(files, options = {}) {
  const { project, logged } = await load(files, options);
  return { project, logged, ...project.resolve(prod) };
}

/** The expected error of some work, flattened for matching. */
export async function failure(work) {
  try {
    await (typeof work === "function" ? work() : work);
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    return { name: error.name, message: error.message, ...error.details };
  }
  throw new Error("It did not fail.");
}
