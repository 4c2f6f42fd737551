// Cases in which the database is far away, or is shared with many other people's tables.
import { domainSize, edit, layeredProject } from "../layers.mjs";
import { createProject, dropCiSchemas, dropDatabase, loadSource, writeDbtState, writeFiles } from "../project.mjs";
import { startRelay } from "../relay.mjs";
import { count, times } from "../table.mjs";
import { dbt, dbtCheck, psql, race, slimCi } from "../tools.mjs";

const roundTripMs = 20;
const sourceRows = 1000;

const distanceNote =
  `${roundTripMs} ms away: both tools reach Postgres through a loopback relay that adds this much to each round trip. ` +
  `Tables have ${count(sourceRows)} rows.`;

const incremental = `{{ config(materialized='incremental', unique_key='id', incremental_strategy='delete+insert') }}
select * from {{ source('raw', 'events') }}
{% if is_incremental() %}where updated_at >= (select max(updated_at) from {{ this }}){% endif %}
`;

async function deployed(lab, name, files) {
  const project = await createProject(lab, name, files);
  await loadSource(project, sourceRows, 144);
  await slimCi(project, ["publish", "--state", "state"]);
  await psql(project, "vacuum analyze");
  return project;
}

const check = (project) => slimCi(project, ["check", "--state", "state", "--branch", "bench"], edit.nodes);
const runIncrementals = (project, nodes) =>
  slimCi(project, ["load", "--state", "state", "--select", "config.materialized:incremental"], nodes);

/** Each contender is given the project as it is seen from afar. */
async function raceFromAfar(project, work, contenders, reset) {
  const relay = await startRelay(project.lab.server.login, roundTripMs);
  const far = { ...project, env: { PGPORT: String(relay.port) } };
  const trips = {};
  const counting = (name) => async () => {
    relay.trips = 0;
    const run = await contenders[name](far);
    trips[name] = count(relay.trips);
    return run;
  };
  try {
    const result = await race(project, { ours: counting("ours"), dbt: counting("dbt") }, reset);
    const counted = `${work}: slim-ci makes ${trips.ours} round trips${trips.dbt ? `, and dbt ${trips.dbt}` : ""}.`;
    return { ...result, work: `${work}, ${roundTripMs} ms away`, note: [distanceNote, counted] };
  } finally {
    relay.close();
  }
}

async function farCheck(lab) {
  const { files, templates } = layeredProject(Math.ceil((200 * lab.scale) / domainSize));
  const project = await deployed(lab, "far_check", files);
  await writeDbtState(project);
  writeFiles(project, edit.after);
  const contenders = { ours: check, dbt: (far) => dbtCheck(far, edit.nodes, edit.incrementals) };
  return raceFromAfar(project, `\`check\`, ${count(templates.size)} models`, contenders, () => dropCiSchemas(project));
}

async function farSchedule(lab) {
  const models = Math.ceil(30 * lab.scale);
  const files = Array.from({ length: models }, (_, at) => [`models/events_${at}.sql`, incremental]);
  const project = await deployed(lab, "far_schedule", Object.fromEntries(files));
  return raceFromAfar(project, `A scheduled run of ${models} incremental models`, {
    ours: (far) => runIncrementals(far, models),
    dbt: (far) => dbt(far, ["build", "--target", "prod"], models),
  });
}

async function crowded(lab) {
  const tables = Math.ceil(50_000 * lab.scale);
  const { files } = layeredProject(1);
  const [alone, shared] = [await deployed(lab, "alone", files), await deployed(lab, "crowded", files)];
  // One transaction has no room for the locks on them all.
  await psql(
    shared,
    `create schema others;
     select string_agg(format('create table others.t%s (id int, amount int, day date)', g), ';')
     from generate_series(1, ${tables}) g group by g / 1000 \\gexec
     vacuum analyze pg_class, pg_attribute, pg_type, pg_depend;`,
  );
  const compare = async (what, run, reset) => {
    const { ours, base } = await race(shared, { ours: () => run(shared), base: () => run(alone) }, reset);
    const work = `${what} beside ${count(tables)} other tables`;
    return { ours, work, note: `${work} takes ${times(ours.seconds / base.seconds)} the time that it takes alone.` };
  };
  const scheduled = await compare("A scheduled run", runIncrementals);
  for (const project of [alone, shared]) writeFiles(project, edit.after);
  const checked = await compare("`check`", check, () => dropCiSchemas(alone).then(() => dropCiSchemas(shared)));
  await dropDatabase(shared);
  return [checked, scheduled];
}

export const networkCases = { "far-check": farCheck, "far-schedule": farSchedule, "other-tables": crowded };
