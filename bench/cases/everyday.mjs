// dbt's everyday commands, each with the same command line for both tools.
import { ok } from "node:assert/strict";
import { join } from "node:path";
import { timed } from "../lab.mjs";
import { domainSize, layeredProject } from "../layers.mjs";
import { createProject, loadSource } from "../project.mjs";
import { count, duration, times } from "../table.mjs";
import { dbt, expectCount, race, slimCi } from "../tools.mjs";

const additions = {
  "models/sources.yml": `sources:
  - name: raw
    tables:
      - name: events
        config: { loaded_at_field: updated_at, freshness: { warn_after: { count: 1, period: day } } }
`,
  "seeds/zones.csv": `id,label\n${Array.from({ length: 100 }, (_, id) => `${id},zone ${id}\n`).join("")}`,
  "snapshots/past.sql": `{% snapshot past %}{{ config(unique_key='id', strategy='timestamp', updated_at='updated_at') }}
select * from {{ source('raw', 'events') }}{% endsnapshot %}`,
  "macros/tally.sql": "{% macro tally() %}{{ print(run_query('select 6 * 7')[0][0]) }}{% endmacro %}",
};

const note =
  `Everyday commands: \`run\`, \`test\` and \`compile\` select ${domainSize} models and their tests, and \`ls\` lists ` +
  "everything. Tables have 1,000 rows. slim-ci keeps no cache. The time in brackets is dbt's with its parse cache.";

/** Each command line, with how many nodes it runs or what it must print. */
const commandsFor = (models) => [
  { args: ["run", "-s", "d0"], nodes: domainSize },
  { args: ["test", "-s", "d0"], nodes: 2 * domainSize },
  { args: ["seed"], nodes: 1 },
  { args: ["snapshot"], nodes: 1 },
  { args: ["ls", "-q"], lines: 3 * models + 3 },
  { args: ["compile", "-s", "d0"], nodes: 3 * domainSize },
  { args: ["show", "-s", "int_d0_0"], prints: "account_id" },
  { args: ["run-operation", "tally"], prints: "42" },
  { args: ["source", "freshness"], prints: "events" },
];

async function everyday(lab, size) {
  const { files, templates } = layeredProject(Math.ceil((size * lab.scale) / domainSize));
  const project = await createProject(lab, `everyday_${size}`, { ...files, ...additions });
  await loadSource(project, 1000, 144);
  await slimCi(project, ["build", "-s", "d0", "zones", "past"]);
  const cached = ["--target-path", "cached"];
  if (lab.dbtRuns > 0) await dbt(project, ["parse", ...cached]);

  const results = [];
  for (const { args, nodes, lines, prints } of commandsFor(templates.size)) {
    const checked = (run) => {
      if (lines) expectCount("lines", run.stdout.trim().split("\n").length, lines);
      if (prints) ok(run.stdout.includes(prints), `${args[0]} did not print ${prints}.`);
      return run;
    };
    const cli = join(lab.scratch, "dist/cli.js");
    const { dbtCached, ...result } = await race(project, {
      ours: () =>
        nodes ? slimCi(project, args, nodes) : timed(lab, process.execPath, [cli, ...args], project).then(checked),
      dbt: () => (nodes ? dbt(project, args, nodes) : timed(lab, "dbt", args, project).then(checked)),
      dbtCached: () => timed(lab, "dbt", [...args, ...cached], project).then(checked),
    });
    const name = args[0] === "source" ? "source freshness" : args[0];
    const withCache = dbtCached ? ` (${duration(dbtCached)}, ${times(dbtCached.seconds / result.ours.seconds)})` : "";
    results.push({ ...result, work: `\`${name}\`, ${count(templates.size)} models${withCache}`, note });
  }
  return results;
}

export const everydayCases = {
  "everyday-20": (lab) => everyday(lab, 20),
  "everyday-2000": (lab) => everyday(lab, 2000),
};
