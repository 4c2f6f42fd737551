// Builds a project with slim-ci and with the dbt on PATH, and lists where the results differ.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { describeDatabase } from "./compare/database.mjs";
import { differences } from "./compare/differences.mjs";
import { loadServers, openSandbox } from "./compare/sandbox.mjs";
import { dbt, slimCi } from "./compare/tools.mjs";

const usage = `Usage: npm run compare -- DIR [options] [-- flags for both builds]

  --sql FILE       SQL to run before the first build. Repeatable.
  --then FILE      A further step: run this SQL, then build and compare again. Repeatable.
  --vars YAML      As for dbt.
  --ignore COLUMN  Compare only whether COLUMN or TABLE.COLUMN is null. Repeatable; * matches anything.
  --database NAME  Default: analytics.
  --schema NAME    Default: main.
  --target NAME    Default: postgres.
  --cli FILE       A bundled cli.js. Default: one built from the source.
  --keep           Keep both copies of the project, with their logs and compiled SQL.

Each tool gets its own copy of the project and its own throwaway Postgres on loopback. Timestamps from
the time of the comparison count as equal. Exits 0 if all agree, 1 if not, and 2 if it could not compare.`;

function readOptions() {
  const many = { type: "string", multiple: true, default: [] };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      sql: many,
      // biome-ignore lint/suspicious/noThenProperty: the name of a flag
      then: many,
      ignore: many,
      vars: { type: "string" },
      database: { type: "string", default: "analytics" },
      schema: { type: "string", default: "main" },
      target: { type: "string", default: "postgres" },
      cli: { type: "string" },
      keep: { type: "boolean" },
      help: { type: "boolean" },
    },
  });
  const [dir, ...flags] = positionals;
  if (dir === undefined || values.help) throw new Error(usage);
  // npm runs scripts from the package's folder.
  const given = (path) => resolve(process.env.INIT_CWD ?? ".", path);
  const read = (path) => fs.readFileSync(given(path), "utf8");
  return {
    ...values,
    dir: fs.realpathSync(given(dir)),
    cli: values.cli && given(values.cli),
    vars: values.vars === undefined ? [] : ["--vars", values.vars],
    flags,
    steps: [
      { name: "First build", scripts: values.sql.map(read) },
      ...values.then.map((path) => ({ name: `After ${basename(path)}`, scripts: [read(path)] })),
    ],
  };
}

/** What one tool leaves after each step. */
async function observe(tool, servers, folder, options) {
  const started = new Date();
  const sandbox = await openSandbox(servers, folder, options);
  try {
    const build = await tool(sandbox, options);
    const results = [];
    for (const { scripts } of options.steps) {
      for (const script of scripts) await sandbox.client.query(script);
      const run = await build();
      results.push({ ...run, relations: await describeDatabase(sandbox.client, { ignore: options.ignore, started }) });
    }
    return results;
  } finally {
    await sandbox.client.end();
  }
}

function report(step, expected, actual) {
  const found = differences(expected, actual);
  const statuses = [...expected.nodes.values()].map(({ status }) => status).sort();
  const tally = [...new Set(statuses)].map((word) => `${statuses.filter((status) => status === word).length} ${word}`);
  const verdict = found.length === 0 ? "all agree" : `${found.length} difference(s)`;
  console.log(
    `${step.name}: ${statuses.length} nodes (${tally.join(", ")}), ${expected.relations.size} relations: ${verdict}`,
  );
  for (const difference of found) console.log(`  ${difference.replaceAll("\n", "\n    ")}`);
  return found.length === 0;
}

async function compare(options) {
  const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "slim-ci-compare-")));
  // Under root, Postgres runs as another user, who must reach its folder.
  fs.chmodSync(scratch, 0o711);
  const servers = await loadServers();
  try {
    // Both must end before their servers stop.
    const outcomes = await Promise.allSettled([
      observe(dbt, servers, join(scratch, "dbt"), options),
      observe(slimCi, servers, join(scratch, "slim-ci"), options),
    ]);
    for (const { status, reason } of outcomes) if (status === "rejected") throw reason;
    const [expected, actual] = outcomes.map(({ value }) => value);
    return options.steps.map((step, index) => report(step, expected[index], actual[index])).every(Boolean);
  } finally {
    await servers.stopServers();
    if (options.keep) console.log(`Kept ${scratch}`);
    else fs.rmSync(scratch, { recursive: true, force: true });
  }
}

try {
  process.exitCode = (await compare(readOptions())) ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
