import { execFile, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

function pythonOfDbt() {
  const dbt = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "dbt"))
    .find(existsSync);
  return dbt && (/^#!\s*(.*python.*)/.exec(readFileSync(dbt, "latin1"))?.[1].split(" ") ?? ["python3"]);
}

/** Runs code in the Python of the dbt on PATH. */
function inDbtsPython(code: string, ...args: string[]) {
  const [python, ...options] = pythonOfDbt() || [];
  return python ? spawnSync(python, [...options, "-c", code, ...args], { encoding: "utf8" }) : undefined;
}

/** The same without blocking other tests. Gives what it printed. */
export async function dbtsPython(code: string, ...args: string[]) {
  const [python, ...options] = pythonOfDbt() || [];
  if (!python) throw new Error("There is no dbt on PATH.");
  return (await promisify(execFile)(python, [...options, "-c", code, ...args], { maxBuffer: 1e8 })).stdout;
}

// `dbt --version` is slow, and looks for updates on the network.
const hasAdapter = (name: string) =>
  inDbtsPython(`import importlib.util as u; assert u.find_spec('dbt.adapters.${name}')`)?.status === 0;

/** Whether a dbt with the Postgres adapter is on PATH: `test.skipIf(!hasDbt)`. */
export const hasDbt = hasAdapter("postgres");

const minorOfDbt = hasDbt
  ? Number(inDbtsPython("from importlib.metadata import version; print(version('dbt-core'))")?.stdout.split(".")[1])
  : 0;

/** For a test of what dbt has had only since version 1.`minor`. */
export const hasDbtSince = (minor: number) => minorOfDbt >= minor;

/** The native engine follows this version, so no older one can be its control. */
export const hasReferenceDbt = hasDbtSince(11);

/** Whether the dbt on PATH can build these files in a branch. A snapshot needs 1.9 for that, and `arguments:` 1.10. */
export function dbtCanBuild(...projects: object[]) {
  const text = JSON.stringify(projects);
  return hasDbtSince(text.includes("arguments") ? 10 : text.includes('"snapshots/') ? 9 : 8);
}

export const hasDuckdb = hasDbt && hasAdapter("duckdb");

if (!hasDbt && process.env.REQUIRE_DBT) throw new Error("REQUIRE_DBT is set, but PATH has no dbt with dbt-postgres.");

const duckdbQuery = `
import duckdb, json, sys
found = duckdb.connect(sys.argv[1]).execute(sys.argv[2])
print(json.dumps([dict(zip([column[0] for column in found.description], row)) for row in found.fetchall()], default=float))
`;

/** The rows of the last statement. */
export function inDuckdb(file: string, sql: string) {
  const run = inDbtsPython(duckdbQuery, file, sql);
  if (run?.status !== 0) throw new Error(run?.stderr);
  return JSON.parse(run.stdout);
}

const validation = `
import json, os, sys, jsonschema
from dbt.artifacts.schemas import catalog, freshness, manifest, run
kinds = {"manifest.json": manifest.WritableManifest, "run_results.json": run.RunResultsArtifact,
         "sources.json": freshness.FreshnessExecutionResultArtifact, "catalog.json": catalog.CatalogArtifact}
schemas = {name: kind.json_schema() for name, kind in kinds.items()}
for path in sys.argv[1:]:
    for error in jsonschema.Draft202012Validator(schemas[os.path.basename(path)]).iter_errors(json.load(open(path))):
        print(path, error.json_path, sorted({cause.message[-150:] for cause in error.context} or {error.message[-150:]}))
`;

/** What these artifacts break of dbt's JSON schemas, as the dbt on PATH generates them for publishing. */
export function schemaViolations(paths: string[]) {
  const run = inDbtsPython(validation, ...paths);
  if (run?.status !== 0) throw new Error(run?.stderr);
  return run.stdout.split("\n").filter(Boolean);
}
