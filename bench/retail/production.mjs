// The retail project, deployed once on a Postgres that is set up for its volumes, and fresh copies of it.
import * as fs from "node:fs";
import { join } from "node:path";
import { withOwnPostgres } from "../lab.mjs";
import { dropDatabase, writeDbtState } from "../project.mjs";
import { psql, slimCi } from "../tools.mjs";

export const settings = ["shared_buffers=1GB", "work_mem=64MB", "max_wal_size=8GB", "jit=off", "autovacuum=off"];

let deploying;

export function openProduction(lab) {
  deploying ??= deploy(lab);
  return deploying;
}

async function deploy(shared) {
  const lab = await withOwnPostgres(shared, "retail-server", settings);
  const orders = Math.max(8, Math.round(500_000 * lab.scale));
  const project = { lab, dir: join(lab.scratch, "retail"), database: "retail", orders };
  fs.cpSync(new URL("project", import.meta.url), project.dir, { recursive: true });
  await psql({ lab }, "create database retail");
  await runScript(project, "setup.sql");
  await slimCi(project, ["publish", "--state", "state"]);
  await psql(project, "vacuum analyze");
  await writeDbtState(project);
  await psql({ lab }, "alter database retail rename to retail_deployed");
  for (const left of ["target", "logs"]) fs.rmSync(join(project.dir, left), { recursive: true, force: true });
  return project;
}

function runScript(project, name) {
  return psql(project, `\\set orders ${project.orders}\n${fs.readFileSync(new URL(name, import.meta.url), "utf8")}`);
}

/** Gives production's files and both tools' states, in a folder that the next call replaces. */
export function checkOut(production) {
  const dir = `${production.dir}-checkout`;
  fs.rmSync(dir, { recursive: true, force: true });
  fs.cpSync(production.dir, dir, { recursive: true });
  return { ...production, dir };
}

/** Runs the work on a copy of the deployed database. The copy takes its name, which the states record. */
export async function onCopy(production, { isMoved = false }, work) {
  await psql({ lab: production.lab }, "create database retail template retail_deployed strategy file_copy");
  try {
    if (isMoved) await runScript(production, "next-day.sql");
    // Otherwise whichever tool runs first would fill the cache for the other.
    await psql(
      production,
      `select format('select count(*) from %I.%I', schemaname, relname) from pg_stat_user_tables \\gexec`,
    );
    return await work();
  } finally {
    if (!production.lab.signal.aborted) await dropDatabase(production);
  }
}
