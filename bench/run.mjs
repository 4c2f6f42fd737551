// Times whole runs of slim-ci beside the dbt on PATH and the floor, and prints a Markdown table.
import { parseArgs } from "node:util";
import { everydayCases } from "./cases/everyday.mjs";
import { graphCases } from "./cases/graph.mjs";
import { incrementalCases } from "./cases/incremental.mjs";
import { networkCases } from "./cases/network.mjs";
import { restateCases } from "./cases/restate.mjs";
import { retailCases } from "./cases/retail.mjs";
import { scheduledCases } from "./cases/scheduled.mjs";
import { seedCases } from "./cases/seeds.mjs";
import { trinoCases } from "./cases/trino.mjs";
import { withLab } from "./lab.mjs";
import { morePullRequests, pullRequests } from "./retail/pull-requests.mjs";
import { describeSetting, header, notes, row } from "./table.mjs";

const defaultCases = {
  ...graphCases,
  ...everydayCases,
  ...seedCases,
  ...incrementalCases,
  ...restateCases,
  ...networkCases,
  ...retailCases,
  ...scheduledCases,
};

const cases = { ...defaultCases, ...trinoCases };

const usage = `Usage: npm run bench -- [CASE...] [options]

  CASE          By default: ${Object.keys(defaultCases).join(", ")}.
                Only if named: trino-retail. It needs dbt-trino, and starts a Trino unless WAREHOUSE_PORT has one on loopback.
  --runs N      Runs of slim-ci and of the floor. Default: 5. The retail cases run each tool once.
  --dbt-runs N  Runs of dbt; 0 leaves it out. Default: 3.
  --scale X     Multiplies every size, as in --scale 0.01 for a smoke run. Default: 1.
  --pull-requests NAME,NAME
                The pull requests that the retail cases run, from bench/retail/*.json. By default all.

Needs Linux, psql and GNU time on PATH, and about 20 GB of temporary space at full size. Progress goes to stderr and the
table to stdout. Exits 0 if every case was measured, and 2 if not.`;

function readOptions() {
  const number = (value) => ({ type: "string", default: value });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runs: number("5"),
      "dbt-runs": number("3"),
      scale: number("1"),
      "pull-requests": { type: "string" },
      help: { type: "boolean" },
    },
  });
  const [runs, dbtRuns, scale] = [values.runs, values["dbt-runs"], values.scale].map(Number);
  const unknown = positionals.find((name) => !Object.hasOwn(cases, name));
  if (values.help) throw new Error(usage);
  if (unknown !== undefined) throw new Error(`No case is named '${unknown}'.\n\n${usage}`);
  if (!Number.isInteger(runs) || runs < 1) throw new Error("--runs takes a whole number, 1 or more.");
  if (!Number.isInteger(dbtRuns) || dbtRuns < 0) throw new Error("--dbt-runs takes a whole number, 0 or more.");
  if (!(scale > 0 && Number.isFinite(scale))) throw new Error("--scale takes a number above 0.");
  const chosen = values["pull-requests"]?.split(",");
  const known = [...pullRequests, ...morePullRequests].map(({ name }) => name);
  const missing = chosen?.find((name) => !known.includes(name));
  if (missing !== undefined) throw new Error(`No pull request is named '${missing}'. There are: ${known.join(", ")}.`);
  return {
    names: positionals.length > 0 ? [...new Set(positionals)] : Object.keys(defaultCases),
    runs,
    dbtRuns,
    scale,
    pullRequests: chosen,
  };
}

/** A case that fails does not cost the others their results. Gives whether all were measured. */
async function bench(lab, names) {
  const setting = await describeSetting(lab);
  const results = [];
  for (const name of names) {
    const started = Date.now();
    console.error(`${name}...`);
    try {
      const rows = [await cases[name](lab)].flat();
      results.push(rows);
      console.error(
        `${rows.map(row).join("\n")}\n  took ${Math.round((Date.now() - started) / 1000)} s with its set-up`,
      );
    } catch (error) {
      if (lab.signal.aborted) break;
      console.error(`${name} failed: ${error.message}`);
    }
  }
  console.log([setting, "", header, ...results.flat().map(row), "", ...notes(results.flat())].join("\n"));
  return results.length === names.length;
}

try {
  const { names, ...options } = readOptions();
  process.exitCode = (await withLab(options, (lab) => bench(lab, names))) ? 0 : 2;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
