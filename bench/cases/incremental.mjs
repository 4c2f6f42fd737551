// Cases with one large incremental model, which has a unique_key, three days' lookback and no data tests.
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

async function deployed(lab, name, rows, perDay, files) {
  const project = await createProject(lab, name, files);
  await loadSource(project, rows, perDay);
  await slimCi(project, ["publish", "--state", "state"], 1);
  await psql(project, "vacuum analyze analytics.facts");
  return project;
}

async function writing(rows, running) {
  const run = await running;
  expectCount("rows written", run.report.nodes[0].rows, rows);
  return run;
}

async function publish(lab) {
  const [rows, added] = [40_000_000, 180_000].map((size) => Math.ceil(size * lab.scale));
  const indexes = "[{'columns': ['id']}, {'columns': ['updated_at']}]";
  const project = await deployed(lab, "publish_large", rows, added, model({ indexes }));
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
    ours: verified(() => writing(batch, slimCi(project, scheduled, 1))),
    floor: verified(() => psql(project, increment)),
    dbt: verified(() => dbt(project, ["run", "--target", "prod"], 1)),
  };
  const reset = () =>
    psql(project, `delete from analytics.facts where id > ${rows}; vacuum analyze analytics.facts; checkpoint;`);
  // Only the first increment finds the old rows where the full build put them, so it is not timed.
  await psql(project, increment);
  const result = await race(project, contenders, reset);
  const refresh = await writing(rows + added, slimCi(project, ["refresh", "--state", "state", "--select", "facts"], 1));
  await dropDatabase(project);
  return {
    ...result,
    work: `\`publish\`, ${count(added)} new rows into ${count(rows)}`,
    note:
      `\`publish\` selects as a scheduled run does, and with three days' lookback writes ${count(batch)} rows. The ` +
      "table has B-tree indexes on `id` and `updated_at`, and its source on `updated_at`. The floor is the same " +
      `statements in one transaction in psql; dbt runs \`run\`. A \`refresh\`, run once, took ${duration(refresh)}: ` +
      `${times(refresh.seconds / result.ours.seconds)} as long.`,
  };
}

async function checkEdited(lab, name, rows) {
  const project = await deployed(lab, name, rows, Math.ceil(rows / 222), model({}));
  await writeDbtState(project);
  writeFiles(project, model({ digits: 1 }));
  const verified = (build) => async () => {
    const run = await build();
    await expectRows(project, "ci.facts", rows);
    return run;
  };
  const checking = (...flags) =>
    writing(rows, slimCi(project, ["check", "--state", "state", "--branch", "bench", ...flags], 1));
  const contenders = {
    ours: () => checking(),
    floor: verified(() => psql(project, `create schema ci; create table ci.facts as ${select("raw.events", 1)}`)),
    dbt: verified(() => dbtCheck(project, 1, 1)),
  };
  const result = await race(project, contenders, () => dropCiSchemas(project));
  const whole = await checking("--max-rows", String(rows));
  await dropDatabase(project);
  return { ...result, whole };
}

async function check(lab) {
  const [rows, fewRows] = [Math.ceil(4_000_000 * lab.scale), 1000];
  const small = await checkEdited({ ...lab, dbtRuns: 0 }, "check_small", fewRows);
  const result = await checkEdited(lab, "check_large", rows);
  return {
    ...result,
    work: `\`check\`, an incremental model of ${count(rows)} rows`,
    note:
      "The large `check` is of an edited model with a `unique_key` and no indexes or data tests, with the default " +
      "`--max-rows`, past which values are not compared. The floor is one `create table as` in psql; dbt runs " +
      `\`build --defer\`, then the model again. With \`--max-rows ${rows}\`, run once, it took ${duration(result.whole)} ` +
      `(${times(result.whole.seconds / result.floor.seconds)} the floor) and ${memory(result.whole)}. With the default, ` +
      `it takes ${times(result.ours.mebibytes / small.ours.mebibytes)} the ${memory(small.ours)} that it takes at ` +
      `${count(fewRows)} rows.`,
  };
}

export const incrementalCases = { "publish-40m": publish, "check-4m": check };
