// Cases with one large incremental model, which has a unique_key and three days' lookback.
import {
  createProject,
  dropCiSchemas,
  dropDatabase,
  events,
  loadSource,
  writeDbtState,
  writeFiles,
} from "../project.mjs";
import { count, duration, memory, times } from "../table.mjs";
import { dbt, dbtCheck, expectCount, expectRows, psql, race, slimCi } from "../tools.mjs";

const columns = "id, account_id, status, amount, updated_at";
const select = (from, digits = 2) =>
  `select id, account_id, status, round(amount_cents / 100.0, ${digits}) as amount, updated_at from ${from}`;
const lookback = (table) => `where updated_at >= (select max(updated_at) from ${table}) - interval '3 days'`;

const model = ({ indexes = "[]", digits }) => ({
  "models/facts.sql": `{{ config(materialized='incremental', unique_key='id', indexes=${indexes}) }}
${select("{{ source('raw', 'events') }}", digits)}
{% if is_incremental() %} ${lookback("{{ this }}")} {% endif %}
`,
});

/** The statements that slim-ci runs for delete+insert. */
const increment = `begin;
create temporary table batch as (${select("raw.events")} ${lookback("analytics.facts")});
delete from analytics.facts where (id) in (select id from batch);
insert into analytics.facts (${columns}) select ${columns} from batch;
drop table batch;
commit;`;

async function deployed(lab, name, rows, perDay, files, nodes = 1) {
  const project = await createProject(lab, name, files);
  await loadSource(project, rows, perDay);
  await slimCi(project, ["publish", "--state", "state"], nodes);
  await psql(project, "vacuum analyze analytics.facts");
  return project;
}

async function writing(rows, running) {
  const run = await running;
  expectCount("rows written", run.report.nodes[0].rows, rows);
  return run;
}

/** A descendant and two tests that read only the newest rows, so that the whole run still costs its new rows. */
const recent = (table, after) => `select status, count(*) as events from ${table} where id > ${after} group by 1`;
const gaps = (table, after) => `select * from ${table} where id > ${after} and updated_at is null`;
const below = (after) => ({
  "models/recent.sql": `{{ config(materialized='table') }} ${recent("{{ ref('facts') }}", after)}`,
  "models/recent.yml": "version: 2\nmodels:\n  - name: recent\n    columns: [{name: status, data_tests: [unique]}]\n",
  "tests/no_gaps.sql": gaps("{{ ref('facts') }}", after),
});
const belowInPsql = (after) => `select count(*) from (${gaps("analytics.facts", after)}) failures;
create temporary table recent as ${recent("analytics.facts", after)};
select count(*) from (select from recent group by status having count(*) > 1) failures;`;

async function publish(lab, hasDescendant) {
  const [rows, added] = [40_000_000, 180_000].map((size) => Math.ceil(size * lab.scale));
  const indexes = "[{'columns': ['id']}, {'columns': ['updated_at']}]";
  const nodes = hasDescendant ? 4 : 1;
  const files = { ...model({ indexes }), ...(hasDescendant && below(rows - added)) };
  const project = await deployed(lab, "publish_large", rows, added, files, nodes);
  const { stdout } = await psql(
    project,
    `insert into raw.events ${events(rows + 1, rows + added, added)};
     create index on raw.events (updated_at);
     vacuum analyze raw.events;
     select count(*) from raw.events ${lookback("analytics.facts")};`,
  );
  const batch = Number(stdout);
  const verified = (update) => async () => {
    const run = await update();
    await expectRows(project, `analytics.facts where id > ${rows + added - batch}`, batch);
    return run;
  };
  // The source has no freshness rule, so a scheduled run builds what reads it every time.
  const scheduled = ["publish", "--state", "state", "--select", "source_status:fresher+", "state:modified+"];
  const contenders = {
    ours: verified(() => writing(batch, slimCi(project, scheduled, nodes))),
    floor: verified(() => psql(project, increment + (hasDescendant ? belowInPsql(rows - added) : ""))),
    dbt: verified(() => dbt(project, ["build", "--target", "prod"], nodes)),
  };
  const reset = () =>
    psql(project, `delete from analytics.facts where id > ${rows}; vacuum analyze analytics.facts; checkpoint;`);
  // Only the first increment finds the old rows where the full build put them, so it is not timed.
  await psql(project, increment);
  const result = await race(project, contenders, reset);
  const refresh = await writing(
    rows + added,
    slimCi(project, ["refresh", "--state", "state", "--select", "facts"], nodes),
  );
  await dropDatabase(project);
  return {
    ...result,
    work: `\`publish\`, ${count(added)} new rows into ${count(rows)}${hasDescendant ? ", with a descendant and tests" : ""}`,
    note:
      `\`publish\` selects as a scheduled run does, and with three days' lookback writes ${count(batch)} rows. The ` +
      "table has B-tree indexes on `id` and `updated_at`, and its source on `updated_at`. The floor is the same " +
      `statements in one transaction in psql; dbt runs \`build\`. A \`refresh\`, run once, took ${duration(refresh)}: ` +
      `${times(refresh.seconds / result.ours.seconds)} as long.`,
  };
}

async function checkEdited(lab, name, rows, flags = []) {
  const project = await deployed(lab, name, rows, Math.ceil(rows / 222), model({}));
  await writeDbtState(project);
  writeFiles(project, model({ digits: 1 }));
  const verified = (build) => async () => {
    const run = await build();
    await expectRows(project, "ci.facts", rows);
    return run;
  };
  const checking = () =>
    writing(rows, slimCi(project, ["check", "--state", "state", "--branch", "bench", ...flags], 1));
  const contenders = {
    ours: checking,
    floor: verified(() => psql(project, `create schema ci; create table ci.facts as ${select("raw.events", 1)}`)),
    dbt: verified(() => dbtCheck(project, 1, 1)),
  };
  const result = await race(project, contenders, () => dropCiSchemas(project));
  await dropDatabase(project);
  return result;
}

async function check(lab) {
  const [rows, fewRows] = [Math.ceil(4_000_000 * lab.scale), 1000];
  const small = await checkEdited({ ...lab, dbtRuns: 0 }, "check_small", fewRows);
  const result = await checkEdited(lab, "check_large", rows);
  return {
    ...result,
    work: `\`check\`, an incremental model of ${count(rows)} rows`,
    note:
      "The large `check` is of an edited model with a `unique_key` and no indexes or data tests, with every check on. " +
      "The floor is one `create table as` in psql; dbt runs `build --defer`, then the model again. " +
      `It takes ${times(result.ours.mebibytes / small.ours.mebibytes)} the ${memory(small.ours)} that it takes at ` +
      `${count(fewRows)} rows.`,
  };
}

async function checkThroughDbt(lab) {
  if (lab.dbtRuns === 0) return [];
  const results = [];
  for (const rows of [1000, Math.ceil(4_000_000 * lab.scale)]) {
    const result = await checkEdited({ ...lab, runs: lab.dbtRuns }, `check_dbt_${rows}`, rows, ["--engine", "dbt"]);
    results.push({
      ...result,
      note: "`check --engine dbt` does the work of the large `check`, through dbt.",
      work: `\`check --engine dbt\`, an incremental model of ${count(rows)} rows`,
    });
  }
  return results;
}

export const incrementalCases = {
  "publish-40m": (lab) => publish(lab, false),
  "publish-40m-tested": (lab) => publish(lab, true),
  "check-4m": check,
  "check-through-dbt": checkThroughDbt,
};
