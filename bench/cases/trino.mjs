// The retail project's pull requests on Trino, through dbt. Each tool checks three pushes, of which the first also counts alone.
import { checkOut } from "../retail/production.mjs";
import { applyPullRequest, pullRequests, secondPush, sourceUpdatedFor } from "../retail/pull-requests.mjs";
import { dropSchemas, ported, withProduction } from "../retail/trino/production.mjs";
import { count, duration, markdownHeader, markdownRow, times } from "../table.mjs";
import { dbtCheck, inSequence, slimCi } from "../tools.mjs";
import { pushesNote } from "./retail.mjs";

const settingNote =
  "Trino is one JVM on the same machine, with Iceberg tables in a folder. Its statements and CPU are those of the whole " +
  "server during the runs. Each push is run once. Beside `check`, dbt runs `build --defer`, then the incremental models again.";

const contenders = {
  ours: (project) => slimCi(project, ["check", "--state", "state", "--branch", project.tag]),
  dbt: (project) => dbtCheck(project),
};

async function push(project, contender) {
  const checkout = ported(project);
  const before = await project.trino.usage();
  const run = await contender(checkout);
  const after = await project.trino.usage();
  const notChecked = run.report?.notes.filter(({ kind }) => kind === "not-checked") ?? [];
  for (const { node, message } of notChecked) console.error(`  not checked: ${node ?? ""} ${message}`);
  return {
    ...run,
    statements: after.statements - before.statements,
    cpuSeconds: after.cpuSeconds - before.cpuSeconds,
    notChecked: notChecked.length,
  };
}

async function pushThreeTimes(production, pullRequest, contender) {
  const { trino, tag } = production;
  const project = checkOut(production);
  await dropSchemas(production, `ci%${tag}%`);
  applyPullRequest(project, pullRequest);
  const first = await push(project, contender);
  applyPullRequest(project, secondPush(project, pullRequest));
  const second = await push(project, contender);
  const table = sourceUpdatedFor(pullRequest);
  if (table)
    await trino.query(`update raw_${tag}.${table} set id = id where id = (select min(id) from raw_${tag}.${table})`);
  return [first, second, await push(project, contender)];
}

function total(runs) {
  const sums = ["statements", "cpuSeconds", "notChecked"].map((field) => [
    field,
    runs.reduce((sum, run) => sum + run[field], 0),
  ]);
  return { ...runs.reduce(inSequence), ...Object.fromEntries(sums) };
}

const cpu = ({ cpuSeconds }) => duration({ seconds: cpuSeconds });
const costs = (run) => (run ? [duration(run), count(run.statements), cpu(run)] : ["", "", ""]);
const header = markdownHeader([
  ...["Pull request", "Push", "slim-ci", "Statements", "Trino's CPU"],
  ...["dbt", "Statements", "Trino's CPU", "Not checked"],
]);

function summarize(work, measured, pushes) {
  const totalOf = (tool) => measured[0][tool] && total(measured.flatMap((runs) => runs[tool].slice(0, pushes)));
  const [ours, dbt] = [totalOf("ours"), totalOf("dbt")];
  const sentences = [
    `${work}: ${count(ours.statements)} statements and ${cpu(ours)} of Trino's CPU.`,
    dbt &&
      `dbt has ${count(dbt.statements)} and ${cpu(dbt)}. The wall time is ${times(ours.seconds / dbt.seconds)} dbt's.`,
    `"Not checked" notes: ${ours.notChecked}.`,
  ];
  return { work, ours, dbt, note: [settingNote, pushesNote, sentences.filter(Boolean).join(" ")] };
}

async function retail(lab) {
  const chosen = pullRequests.filter(({ name }) => lab.pullRequests?.includes(name) ?? true);
  if (chosen.length < (lab.pullRequests?.length ?? 0))
    throw new Error("This case takes only the pull requests of bench/retail/pull-requests.json.");
  return withProduction(lab, async (production) => {
    const measured = [];
    console.error(header);
    for (const pullRequest of chosen) {
      const ours = await pushThreeTimes(production, pullRequest, contenders.ours);
      const dbt = lab.dbtRuns > 0 ? await pushThreeTimes(production, pullRequest, contenders.dbt) : undefined;
      measured.push({ ours, dbt });
      for (const [at, run] of ours.entries())
        console.error(markdownRow([pullRequest.name, at + 1, ...costs(run), ...costs(dbt?.[at]), run.notChecked]));
    }
    const size = `${chosen.length} pull requests on ${count(3 * production.orders)} order lines`;
    return [
      summarize(`\`check\` on Trino, ${size}`, measured, 1),
      summarize(`\`check\` on Trino, three pushes each, ${size}`, measured, 3),
    ];
  });
}

export const trinoCases = { "trino-retail": retail };
