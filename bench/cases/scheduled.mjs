// Four scheduled runs in a row on the retail project, beside `dbt build`. Both have to leave the same tables.
import { deepEqual } from "node:assert/strict";
import * as fs from "node:fs";
import { withDatabaseCost } from "../database-cost.mjs";
import { checkOut, onCopy, openProduction } from "../retail/production.mjs";
import { count, duration, times } from "../table.mjs";
import { dbt, inSequence, psql, slimCi } from "../tools.mjs";

/** Which sources get a day of new rows before each run. */
const runs = {
  "nothing new": () => false,
  "only page views": (source) => source === "page_views",
  "only tickets": (source) => source === "tickets",
  "all else": (source) => source !== "page_views" && source !== "tickets",
};

function loadNextDay(project, isLoaded) {
  const script = fs.readFileSync(new URL("../retail/next-day.sql", import.meta.url), "utf8");
  const [variables, ...inserts] = script.split(/^(?=insert into )/m);
  const chosen = inserts.filter((insert) => isLoaded(/raw\.(\w+)/.exec(insert)[1]));
  return psql(project, [`\\set orders ${project.orders}`, variables, ...chosen].join("\n"));
}

async function tablesOf(project) {
  const query = "select %L, count(*), sum(hashtextextended(t::text, 0)) from analytics.%I t";
  const script = `select format('${query}', tablename, tablename) from pg_tables where schemaname = 'analytics' order by tablename \\gexec`;
  return (await psql(project, script)).stdout.split("\n");
}

function play(production, tool) {
  const project = checkOut(production);
  return onCopy(production, {}, async () => {
    const measured = [];
    for (const [name, isLoaded] of Object.entries(runs)) {
      await loadNextDay(project, isLoaded);
      const run = await withDatabaseCost(project, () => tool(project));
      const ran = run.report?.nodes.filter(({ status }) => status !== "no-op").length;
      console.error(`  ${name}: ${cpu(run)} of database CPU${run.report ? `, ${ran} nodes run` : " with dbt"}`);
      measured.push({ ...run, name, tables: await tablesOf(project) });
    }
    return measured;
  });
}

const cpu = ({ cpuSeconds }) => duration({ seconds: cpuSeconds });

function total(measured) {
  return { ...measured.reduce(inSequence), cpuSeconds: measured.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0) };
}

async function scheduled(lab) {
  const production = await openProduction(lab);
  const work = `Four runs of \`load\` on ${count(3 * production.orders)} order lines`;
  const ours = await play(production, (project) => slimCi(project, ["load", "--state", "state"]));
  const each = (measured) =>
    `${cpu(total(measured))} (${measured.map((run) => `${run.name}: ${cpu(run)}`).join("; ")})`;
  const note = `${work}: ${each(ours)} of database CPU.`;
  if (lab.dbtRuns === 0) return { work, ours: total(ours), note };

  const theirs = await play(production, (project) => dbt(project, ["build", "--target", "prod"]));
  for (const [at, { tables }] of theirs.entries()) deepEqual(ours[at].tables, tables);
  const less = times(total(theirs).cpuSeconds / total(ours).cpuSeconds);
  return {
    work,
    ours: total(ours),
    dbt: total(theirs),
    note: `${note} \`dbt build\` takes ${each(theirs)}, which is ${less} as much, and leaves the same tables after each run.`,
  };
}

export const scheduledCases = { "retail-scheduled": scheduled };
