// What a run costs the database: CPU time, disk and temporary files. Needs Linux's /proc.
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pg from "pg";

// Linux reports CPU time in hundredths of a second, whatever its own clock rate.
const ticksPerSecond = 100;

/** Adds `cpuSeconds`, the peak `grownBytes` and all `temporaryBytes` written to what `run` gives. */
export async function withDatabaseCost({ lab, database }, run) {
  const postmaster = Number.parseInt(fs.readFileSync(join(lab.server.dir, "postgres/data/postmaster.pid"), "utf8"), 10);
  // Only processes that have ended are counted, so this session's own work is left out.
  const watcher = new pg.Client({ ...lab.server.login, ssl: false });
  watcher.on("error", () => {});
  await watcher.connect();
  const number = async (sql, values = [database]) =>
    Number(Object.values((await watcher.query(sql, values)).rows[0])[0]);
  const size = () => number("select pg_database_size($1)");
  const totals = async () => {
    const lasting = "backend_type not in ('client backend', 'parallel worker') or pid = pg_backend_pid()";
    const idle = await number(`select count(*) from pg_stat_activity where ${lasting}`, []);
    const deadline = Date.now() + 30_000;
    while (countServerProcesses(postmaster) > idle) {
      if (Date.now() > deadline) throw new Error("A database session outlived its run, so its CPU time is unknown.");
      await setTimeout(20);
    }
    return {
      ticks: readStat(postmaster).endedChildrenTicks,
      temporary: await number("select temp_bytes from pg_stat_database where datname = $1"),
    };
  };
  try {
    const before = await totals();
    const sizeBefore = await size();
    const running = run();
    const peak = await highestDuring(running, size);
    const result = await running;
    const after = await totals();
    return {
      ...result,
      cpuSeconds: (after.ticks - before.ticks) / ticksPerSecond,
      grownBytes: Math.max(0, peak - sizeBefore),
      temporaryBytes: after.temporary - before.temporary,
    };
  } finally {
    await watcher.end();
  }
}

async function highestDuring(running, measure) {
  const ended = running.then(
    () => true,
    () => true,
  );
  let highest = 0;
  for (let hasEnded = false; !hasEnded; ) {
    hasEnded = await Promise.race([ended, setTimeout(100, false)]);
    highest = Math.max(highest, await measure());
  }
  return highest;
}

/** Its other child is the shell that stops it. */
function countServerProcesses(postmaster) {
  const processes = fs.readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return processes.map(readStat).filter((stat) => stat?.parent === postmaster && stat.program === "postgres").length;
}

/** Fields 2, 4, 16 and 17 of proc(5). A program's name may hold spaces. */
function readStat(pid) {
  try {
    const [, program, rest] = /\((.*)\) (.*)/s.exec(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
    const field = (number) => Number(rest.split(" ")[number - 3]);
    return { program, parent: field(4), endedChildrenTicks: field(16) + field(17) };
  } catch (error) {
    if (error.code === "ENOENT" || error.code === "ESRCH") return undefined;
    throw error;
  }
}
