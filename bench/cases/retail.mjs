// Cases on real volumes: everyday pull requests on a retail project, each run once by each tool.
import { withDatabaseCost } from "../database-cost.mjs";
import { dropCiSchemas } from "../project.mjs";
import { checkOut, onCopy, openProduction, settings } from "../retail/production.mjs";
import {
  applyPullRequest,
  morePullRequests,
  pullRequests,
  secondPush,
  sourceUpdatedFor,
} from "../retail/pull-requests.mjs";
import { pullRequestHeader, pullRequestRow, summarize } from "../retail/results.mjs";
import { count } from "../table.mjs";
import { dbt, dbtCheck, inSequence, psql, slimCi } from "../tools.mjs";

const settingNote =
  `The retail cases run each pull request once, and add up the times. Their Postgres has ` +
  `${settings.map((setting) => `\`${setting}\``).join(", ")}. Database CPU is that of its processes that served the run. ` +
  "Beside `check`, dbt runs `build --defer`, then the incremental models again. Beside `publish`, it runs " +
  "`build -s state:modified+` on production.";

/** `around` gives each run the database that it starts from. A failed pull request does not stop the others. */
async function compare(production, { work, listed, contenders, around }) {
  const { lab, orders } = production;
  const chosen = listed.filter(({ name }) => lab.pullRequests?.includes(name) ?? true);
  if (chosen.length === 0) throw new Error("--pull-requests names none of this case's pull requests.");
  const measure = (pullRequest, contender) => {
    const project = checkOut(production);
    applyPullRequest(project, pullRequest);
    return around(() => withDatabaseCost(project, () => contender(project, pullRequest)));
  };
  const measured = [];
  console.error(pullRequestHeader);
  for (const pullRequest of chosen) {
    try {
      const ours = await measure(pullRequest, contenders.ours);
      const dbt = lab.dbtRuns > 0 ? await measure(pullRequest, contenders.dbt) : undefined;
      measured.push({ name: pullRequest.name, ours, dbt });
      console.error(pullRequestRow(measured.at(-1)));
    } catch (error) {
      lab.signal.throwIfAborted();
      console.error(`${pullRequest.name} failed: ${error.message}`);
    }
  }
  if (measured.length < chosen.length) throw new Error("Not every pull request was measured, so there are no totals.");
  const result = summarize(`${work}, ${chosen.length} pull requests on ${count(3 * orders)} order lines`, measured);
  return { ...result, note: [settingNote, result.note] };
}

async function check(lab, work, listed, { isMoved, flags = [] } = {}) {
  const production = await openProduction(lab);
  const contenders = {
    ours: (project) => slimCi(project, ["check", "--state", "state", "--branch", "bench", ...flags]),
    dbt: (project) => dbtCheck(project),
  };
  const around = (run) => dropCiSchemas(production).then(run);
  return onCopy(production, { isMoved }, () => compare(production, { work, listed, contenders, around }));
}

export const pushesNote =
  "Three pushes: the pull request, then also the one at its place in the second set (or the next that applies), then no " +
  "change. In every third, a row of a source is updated before the last push.";

/** Runs one tool on each of a pull request's three pushes, and adds up the runs. */
async function pushThreeTimes(project, pullRequest, run) {
  const first = await run(project);
  applyPullRequest(project, secondPush(project, pullRequest));
  const second = await run(project);
  const table = sourceUpdatedFor(pullRequest);
  if (table) await psql(project, `update raw.${table} set id = id where ctid = '(0,1)'`);
  const third = await run(project);
  return { ...third, ...[first, second, third].reduce(inSequence) };
}

async function pushes(lab) {
  const production = await openProduction(lab);
  const ours = (project) => slimCi(project, ["check", "--state", "state", "--branch", "bench"]);
  const contenders = {
    ours: (project, pullRequest) => pushThreeTimes(project, pullRequest, ours),
    dbt: (project, pullRequest) => pushThreeTimes(project, pullRequest, (each) => dbtCheck(each)),
  };
  const around = (run) => onCopy(production, {}, run);
  const work = "`check`, three pushes each";
  const result = await compare(production, { work, listed: pullRequests, contenders, around });
  return { ...result, note: [...result.note, pushesNote] };
}

async function publish(lab) {
  const production = await openProduction(lab);
  const contenders = {
    ours: (project) => slimCi(project, ["publish", "--state", "state"]),
    dbt: (project) =>
      dbt(project, ["build", "--target", "prod", "--state", "dbt-state", "--select", "state:modified+"]),
  };
  const around = (run) => onCopy(production, {}, run);
  return compare(production, { work: "`publish`", listed: pullRequests, contenders, around });
}

export const retailCases = {
  "retail-check": (lab) => check(lab, "`check`", pullRequests),
  "retail-check-moved": (lab) => check(lab, "`check` after a day of new rows", pullRequests, { isMoved: true }),
  "retail-check-dbt": (lab) => check(lab, "`check --engine dbt`", pullRequests, { flags: ["--engine", "dbt"] }),
  "retail-pushes": pushes,
  "retail-publish": publish,
  "retail-check-more": (lab) => check(lab, "`check` of the second set", morePullRequests),
};
