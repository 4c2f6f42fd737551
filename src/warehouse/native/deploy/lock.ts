import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "../../../errors.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { advisoryLock, lockKey } from "../../../postgres/locks.ts";
import { markedSchemas, markSchema, type Release } from "../../../postgres/marks.ts";
import { fitName, shortHash } from "../../../postgres/names.ts";
import type { Pool } from "../../../postgres/pool.ts";
import { createMissingSchemas } from "../../../postgres/schemas.ts";
import { begin } from "../../../postgres/transaction.ts";
import type { Emit } from "../../../report/events.ts";

/** A project's production, within the database that is connected to. */
export type ProductionName = { readonly project: string; readonly schema: string };

/** No other deploy to the same production can have one until it is released. */
export type DeployLock = {
  /** Throws if the lock's connection was lost, since another deploy may have begun. */
  verify(promoting: Connection): Promise<void>;
  release(): Promise<void>;
};

const patienceMs = 60 * 60_000;
const pollMs = 200;

/** Projects that share a schema take turns too. */
export function deployLockName(schema: string): string {
  return `deploy ${schema}`;
}

/** The schema whose comment records the last deploy. */
export function recordSchema({ project, schema }: ProductionName): string {
  return fitName(`slim_ci_${project.toLowerCase()}`, `_${shortHash(JSON.stringify([project, schema]))}`);
}

export async function lastRelease(connection: Connection, production: ProductionName): Promise<Release | undefined> {
  return (await markedSchemas(connection, ["deploy"], recordSchema(production)))[0]?.mark;
}

export async function recordRelease(
  connection: Connection,
  production: ProductionName,
  release: Release,
): Promise<void> {
  await createMissingSchemas(connection, [recordSchema(production)]);
  await connection.script([markSchema(recordSchema(production), release)]);
}

/** Updates the record under a lock, since nodes that run in place may commit at the same time. */
export async function amendRelease(
  connection: Connection,
  production: ProductionName,
  amend: (last: Release) => Release,
): Promise<void> {
  await connection.script([`select pg_advisory_xact_lock(${lockKey(recordSchema(production))})`]);
  const last = await lastRelease(connection, production);
  if (last) await recordRelease(connection, production, amend(last));
}

/** The lock is held by a transaction that does nothing else, so that it outlives the promotion and works behind a pooler. */
export async function lockDeploys(pool: Pool, { schema }: ProductionName, emit: Emit): Promise<DeployLock> {
  const key = lockKey(deployLockName(schema));
  const { connection, giveBack } = await pool.take();
  try {
    const deadline = Date.now() + patienceMs;
    for (let attempt = 0; !(await tryLock(connection, key)); attempt++) {
      if (Date.now() > deadline) {
        throw new SetupError(`Another deploy to ${schema} has been running for over an hour.`, {
          hint: "Let it finish or stop it, then run again.",
        });
      }
      if (attempt === 0) emit({ kind: "step", message: "Waiting for another deploy to finish" });
      await sleep(pollMs * (1 + Math.random()));
    }
    if (await pool.canLendAnother())
      return { verify: () => connection.script(["select"]), release: () => giveBack(false) };
    // With a single connection, its session holds the lock, and it does the work as well.
    await connection.script([`select pg_advisory_lock(${key})`, "commit"]);
  } catch (error) {
    await giveBack(false);
    throw error;
  }
  await giveBack(true);
  const isHeld = `select from pg_locks where ${advisoryLock(deployLockName(schema))} and pid = pg_backend_pid()`;
  return {
    async verify(only) {
      if ((await only.query(isHeld)).rows.length === 0)
        throw new SetupError("The connection that held the deploy's lock was lost.");
    },
    release: () => pool.useToCleanUp((only) => only.script([`select pg_advisory_unlock(${key})`])),
  };
}

async function tryLock(connection: Connection, key: string): Promise<boolean> {
  await begin(connection, { isLong: true });
  const isTaken = (await connection.query(`select pg_try_advisory_xact_lock(${key})`)).rows[0]?.[0] === "t";
  if (!isTaken) await connection.script(["rollback"]);
  return isTaken;
}
