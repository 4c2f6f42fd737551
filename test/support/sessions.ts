// For tests that act while a command runs. They wait for what the server shows, never for time to pass.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import pg from "pg";
import { vi } from "vitest";
import { bundle } from "./bundle.ts";
import type { TestDatabase } from "./postgres.ts";
import { afterTest } from "./run.ts";

/** The first truthy value. */
export const until = <Value>(probe: () => Value | Promise<Value>) =>
  vi.waitUntil(probe, { timeout: 60_000, interval: 20 });

/** A session that stays open until the test finishes. */
export async function openSession({ host, port, user, password, database }: TestDatabase["settings"]) {
  const client = new pg.Client({ host, port, user, password, database, ssl: false });
  client.on("error", () => {});
  await client.connect();
  afterTest(() => client.end());
  return client;
}

/** The process ids of slim-ci's sessions in this database that meet a condition on pg_stat_activity. */
export async function sessions(db: TestDatabase, condition = "true") {
  const rows = await db.rows(
    `select pid from pg_stat_activity where datname = current_database() and application_name = 'slim-ci' and ${condition}`,
  );
  return rows.map(({ pid }) => pid);
}

export const untilDisconnected = (db: TestDatabase) => until(async () => (await sessions(db)).length === 0);

/** A query with the condition `passes` runs for as long as the gate is shut. */
export async function shutGate(db: TestDatabase) {
  const keeper = await openSession(db.settings);
  await keeper.query("select pg_advisory_lock(7)");
  const waiting = () =>
    sessions(db, "pid in (select pid from pg_locks where locktype = 'advisory' and objid = 7 and not granted)");
  return {
    passes: "(select pg_advisory_xact_lock_shared(7)::text) = ''",
    waiting,
    /** The process id of a query at the gate, once there is one. */
    reached: (except?: unknown) => until(async () => (await waiting()).find((pid) => pid !== except)),
    open: () => keeper.query("select pg_advisory_unlock(7)"),
  };
}

/** Starts the bundled CLI, for a test that signals it. */
export async function startCli(args: string[], cwd: string, env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [(await bundle()).cli, ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, AWS_EC2_METADATA_DISABLED: "true", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  afterTest(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).then(
    ([[code, signal], stdout, stderr]) => ({ code, signal, stdout, stderr }),
  );
  return { child, ended };
}
