// The two tools that build in place.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type { NodeStatus } from "../../../src/report/types.ts";
import { hasFailed, nameOf, type Outcome, outcomeOf } from "./outcome.ts";
import type { Site } from "./site.ts";

export type Builder<Place = Site> = {
  readonly name: "build" | "dbt";
  /** Runs exactly these nodes and tests, of which there is at least one. */
  build(site: Place, names: readonly string[]): Promise<Outcome>;
  stop(): void;
};

export const ownBuild: Builder = {
  name: "build",
  build: async (site, select) =>
    outcomeOf(await site.run("build", { select: [...select], indirectSelection: "empty" }), site.log),
  stop() {},
};

// dbt takes seconds to start and to fill its caches, so one process does all runs.
const serving = `
import json, os, sys
from dbt.cli.main import dbtRunner
try:
    from dbt_common.tests import enable_test_caching
    enable_test_caching()
except ImportError:
    pass
answers = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
for line in sys.stdin:
    print(json.dumps(str(dbtRunner().invoke(json.loads(line)).exception or "")), file=answers, flush=True)
`;

function dbtsPython(): string[] {
  const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "dbt"));
  const dbt = paths.find(existsSync);
  if (!dbt) throw new Error("The control is dbt, but PATH has none.");
  return /^#!\s*(.*python.*)/.exec(readFileSync(dbt, "latin1"))?.[1]?.split(" ") ?? ["python3"];
}

type Result = { unique_id: string; status: NodeStatus | "partial success"; message: string | null };

export function startDbt(): Builder<{ readonly dir: string }> {
  const [python = "", ...options] = dbtsPython();
  const env = { ...process.env, DO_NOT_TRACK: "1", DBT_SEND_ANONYMOUS_USAGE_STATS: "false" };
  const server = spawn(python, [...options, "-c", serving], { env, stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(server.stdout)[Symbol.asyncIterator]();
  return {
    name: "dbt",
    async build({ dir }, names) {
      const file = join(dir, "target/run_results.json");
      const place = ["--project-dir", dir, "--profiles-dir", dir, "--target", "prod"];
      const quietly = ["--log-level", "none", "--log-level-file", "none", "--no-version-check"];
      const selection = ["--indirect-selection", "empty", "--select", ...names];
      server.stdin.write(`${JSON.stringify(["build", ...place, ...quietly, ...selection])}\n`);
      const { value = '"It has exited."' } = await answers.next();
      if (value !== '""') throw new Error(`dbt could not run: ${JSON.parse(value)}`);
      const results = (JSON.parse(readFileSync(file, "utf8")).results as Result[]).map((result) => ({
        name: nameOf(result.unique_id),
        status: result.status === "partial success" ? "error" : result.status,
        message: result.message,
      }));
      const failures = results.filter(({ status }) => hasFailed(status));
      return {
        isGreen: failures.length === 0,
        statuses: new Map(results.map(({ name, status }) => [name, status])),
        refreshed: [],
        isRefused: false,
        reasons: failures.map(({ name, message }) => `${name}: ${message}`),
      };
    },
    stop: () => void server.stdin.end(),
  };
}
