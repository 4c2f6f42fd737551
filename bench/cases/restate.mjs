// `restate` beside `refresh`, on an incremental model whose source has corrected some rows and lost its oldest.
import { createProject, dropDatabase, events, loadSource } from "../project.mjs";
import { count, duration, times } from "../table.mjs";
import { expectRows, psql, race, slimCi } from "../tools.mjs";

const files = {
  "models/facts.sql": `{{ config(materialized='incremental', unique_key='id') }}
select * from {{ source('raw', 'events') }}
{% if is_incremental() %} where updated_at > (select max(updated_at) from {{ this }}) {% endif %}
`,
};

async function restate(lab, rows) {
  const [perDay, pruned] = [222, 10].map((parts) => Math.ceil(rows / parts));
  const project = await createProject(lab, `restate_${rows}`, files);
  await loadSource(project, rows, perDay);
  await slimCi(project, ["publish", "--state", "state"], 1);
  await psql(
    project,
    `delete from raw.events where id <= ${pruned};
     update raw.events set status = 'corrected' where id % 100 = 0;
     vacuum full analyze raw.events;`,
  );
  const corrected = Math.floor(rows / 100) - Math.floor(pruned / 100);
  const repairing = (command, left) => async () => {
    const run = await slimCi(project, [command, "--state", "state", "--select", "facts"], 1);
    await expectRows(project, "analytics.facts", left);
    await expectRows(project, "analytics.facts where status = 'corrected'", corrected);
    return run;
  };
  const contenders = {
    ours: repairing("restate", rows),
    refresh: repairing("refresh", rows - pruned),
  };
  const reset = () =>
    psql(
      project,
      `truncate analytics.facts; insert into analytics.facts ${events(1, rows, perDay)}; vacuum analyze analytics.facts; checkpoint;`,
    );
  const { ours, refresh } = await race(project, contenders, reset);
  await dropDatabase(project);
  return {
    ours,
    work: `\`restate\`, an incremental model of ${count(rows)} rows`,
    note: [
      "`restate` is of a model with a `unique_key` and no indexes or data tests. Its source has lost the oldest tenth " +
        "of its rows, and corrected one in a hundred. dbt has no such command.",
      `At ${count(rows)} rows, \`restate\` takes ${times(ours.seconds / refresh.seconds)} the ${duration(refresh)} of a ` +
        "`refresh`, which loses that tenth.",
    ],
  };
}

export const restateCases = {
  "restate-1m": async (lab) => [await restate(lab, 1000), await restate(lab, Math.ceil(1_000_000 * lab.scale))],
};
