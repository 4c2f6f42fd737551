// A dbt project in the scratch folder, with a database of its own.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { timed } from "./lab.mjs";
import { psql } from "./tools.mjs";

const output = (schema) => `
      type: postgres
      host: "{{ env_var('PGHOST') }}"
      port: "{{ env_var('PGPORT') | int }}"
      user: "{{ env_var('PGUSER') }}"
      password: "{{ env_var('PGPASSWORD') }}"
      dbname: "{{ env_var('PGDATABASE') }}"
      schema: ${schema}
      threads: 4`;

export const statuses = ["new", "paid", "sent"];

const commonFiles = {
  "profiles.yml": `bench:\n  target: ci\n  outputs:\n    prod:${output("analytics")}\n    ci:${output("ci")}\n`,
  "dbt_project.yml": `name: bench\nversion: "1.0"\nconfig-version: 2\nprofile: bench\nvars:\n  statuses: [${statuses}]\n`,
  "models/sources.yml": "version: 2\nsources:\n  - name: raw\n    tables:\n      - name: events\n",
};

export async function createProject(lab, name, files) {
  const project = { lab, dir: join(lab.scratch, name), database: name };
  writeFiles(project, { ...commonFiles, ...files });
  await psql({ lab }, `create database ${name}`);
  return project;
}

export function writeFiles({ dir }, files) {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dir, path)), { recursive: true });
    fs.writeFileSync(join(dir, path), text);
  }
}

export function dropDatabase({ lab, database }) {
  return psql({ lab }, `drop database ${database} with (force)`);
}

/** A query for the source's rows from `first` to `last`, in order of time. */
export function events(first, last, perDay) {
  return `select g as id, g % 997 as account_id, ('{${statuses}}'::text[])[1 + g % 3] as status,
    g % 10000 as amount_cents, timestamp '2024-01-01' + g * (interval '1 day' / ${perDay}) as updated_at
    from (select generate_series(${first}, ${last}) as g) series`;
}

export function loadSource(project, rows, perDay) {
  return psql(project, `create schema raw; create table raw.events as ${events(1, rows, perDay)}; vacuum analyze;`);
}

/** Has dbt write its own state of the project as it now is, into dbt-state/. */
export async function writeDbtState(project) {
  if (project.lab.dbtRuns === 0) return;
  await timed(project.lab, "dbt", ["parse", "--target", "prod", "--target-path", "dbt-state"], project);
}

/** Drops what any contender has built outside production. */
export function dropCiSchemas(project) {
  return psql(
    project,
    `select format('drop schema %I cascade', nspname) from pg_namespace where nspname ~ '^ci(_|$)' \\gexec
     checkpoint;`,
  );
}
