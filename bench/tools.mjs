// The programs that are timed, each run in a project's folder and database, and how their runs are summed up.
import { equal } from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { timed } from "./lab.mjs";

export function expectCount(what, actual, expected) {
  equal(actual, expected, `Expected ${expected} ${what}, and found ${actual}.`);
}

/** Runs a command that must pass, having selected this many nodes, if given. A `no-op` counts as selected. */
export async function slimCi(project, args, nodes) {
  const cli = join(project.lab.scratch, "dist/cli.js");
  const run = await timed(project.lab, process.execPath, [cli, ...args, "--json"], project);
  const report = JSON.parse(run.stdout);
  const selected = report.nodes.filter(({ status }) => status !== "skipped");
  if (nodes !== undefined) expectCount(`nodes in ${args[0]}`, selected.length, nodes);
  return { ...run, report };
}

/** Runs a command that must pass, having listed or run this many nodes, if given. */
export async function dbt(project, args, nodes) {
  const isList = args[0] === "ls";
  const run = await timed(project.lab, "dbt", isList ? [...args, "--quiet"] : args, project);
  if (nodes === undefined) return run;
  const results = isList
    ? run.stdout.trim().split("\n")
    : JSON.parse(fs.readFileSync(join(project.dir, "target/run_results.json"), "utf8")).results;
  expectCount(`nodes in dbt ${args[0]}`, results.length, nodes);
  return run;
}

/** The way to check a change with dbt alone: build what changed, then run the incremental models again. */
export async function dbtCheck(project, nodes, incrementals) {
  const defer = ["--defer", "--state", "dbt-state", "--select"];
  return inSequence(
    await dbt(project, ["build", ...defer, "state:modified+"], nodes),
    await dbt(project, ["run", ...defer, "state:modified+,config.materialized:incremental"], incrementals),
  );
}

/** Runs a script. The memory of psql says nothing, as the server does the work. */
export async function psql(project, script) {
  const file = join(project.lab.scratch, "script.sql");
  fs.writeFileSync(file, script);
  const args = ["--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1", `--file=${file}`];
  const { stdout, seconds } = await timed(project.lab, "psql", args, project);
  return { stdout: stdout.trim(), seconds, mebibytes: 0 };
}

export async function expectRows(project, from, rows) {
  expectCount(`rows in ${from}`, Number((await psql(project, `select count(*) from ${from}`)).stdout), rows);
}

export async function readAndParse(project, templates, manifest) {
  const script = join(project.lab.scratch, "dist/read-and-parse.cjs");
  const run = await timed(project.lab, process.execPath, manifest ? [script, manifest] : [script], project);
  expectCount("templates", Number(run.stdout), templates);
  return run;
}

export function inSequence(first, second) {
  return { seconds: first.seconds + second.seconds, mebibytes: Math.max(first.mebibytes, second.mebibytes) };
}

/**
 * Gives each contender's median time and highest peak of memory. They take turns, so that a slow spell of the machine
 * falls on all alike. Every run starts as on a fresh checkout, after `reset`.
 */
export async function race(project, contenders, reset) {
  const { runs, dbtRuns } = project.lab;
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, samples: [] }));
  for (let round = 0; round < Math.max(runs, dbtRuns); round++) {
    for (const { name, run, samples } of entries) {
      if (round >= (name.startsWith("dbt") ? dbtRuns : runs)) continue;
      for (const left of ["target", "logs"]) fs.rmSync(join(project.dir, left), { recursive: true, force: true });
      await reset?.();
      samples.push(await run());
    }
  }
  const measured = entries.filter(({ samples }) => samples.length > 0);
  return Object.fromEntries(measured.map(({ name, samples }) => [name, summarize(samples)]));
}

function summarize(samples) {
  const times = samples.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return {
    seconds: (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2,
    mebibytes: Math.max(...samples.map(({ mebibytes }) => mebibytes)),
  };
}
