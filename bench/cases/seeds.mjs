// Cases that load one CSV file.
import { createProject, dropCiSchemas, events } from "../project.mjs";
import { count } from "../table.mjs";
import { dbt, expectRows, psql, race, slimCi } from "../tools.mjs";

const copy = `create schema ci;
create table ci.imported (id integer, account_id integer, status text, amount_cents integer, updated_at timestamp);
\\copy ci.imported from 'seeds/imported.csv' csv header`;

const note = "Seeds have five columns, whose types are inferred. The floor is `\\copy` in psql, with the types given.";

async function seed(lab, size, { withDbt }) {
  const rows = Math.ceil(size * lab.scale);
  const project = await createProject(lab, `seed_${size}`, { "seeds/imported.csv": "" });
  await psql(project, `copy (${events(1, rows, 1440)}) to stdout csv header \\g seeds/imported.csv`);
  const verified = (load) => async () => {
    const run = await load();
    await expectRows(project, "ci.imported", rows);
    return run;
  };
  const contenders = {
    ours: verified(() => slimCi(project, ["build"], 1)),
    floor: verified(() => psql(project, copy)),
    ...(withDbt && { dbt: verified(() => dbt(project, ["seed"], 1)) }),
  };
  const result = await race(project, contenders, () => dropCiSchemas(project));
  return { ...result, work: `a seed of ${count(rows)} rows`, note };
}

export const seedCases = {
  "seed-100k": (lab) => seed(lab, 100_000, { withDbt: true }),
  "seed-1m": (lab) => seed(lab, 1_000_000, { withDbt: false }),
};
