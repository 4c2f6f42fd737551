import type { Connection } from "./connection.ts";
import { literal } from "./names.ts";

export type TransactionOptions = {
  readonly mode?: "read committed" | "repeatable read";
  /** Turns off the server's transaction timeouts, for a transaction that slim-ci itself keeps open for long. */
  readonly isLong?: boolean;
};

const liftTimeouts = `select pg_catalog.set_config(name, '0', true)
  from unnest('{transaction_timeout,idle_in_transaction_session_timeout}'::text[]) name where current_setting(name, true) <> '0'`;

export function begin(
  connection: Connection,
  { mode = "read committed", isLong }: TransactionOptions = {},
): Promise<void> {
  return connection.defer([
    `begin isolation level ${mode}`,
    ...applySettings(connection, "transaction"),
    ...(isLong ? [liftTimeouts] : []),
  ]);
}

export async function inTransaction<Result>(
  connection: Connection,
  work: () => Promise<Result>,
  options?: TransactionOptions,
): Promise<Result> {
  await begin(connection, options);
  try {
    const result = await work();
    // Postgres answers `commit` in an aborted transaction by rolling back, with no error. The `select` does fail there.
    await connection.script(["select", "commit"]);
    return result;
  } catch (error) {
    const rollBack = (): Promise<void> => connection.script(["rollback"]);
    // The first is skipped if a deferred statement fails. If both fail the connection is gone, and `error` says why.
    await rollBack()
      .catch(rollBack)
      .catch(() => {});
    throw error;
  }
}

/** Commits the work, and does it again for as long as it says that there is more. */
export async function repeatUntilDone<Result>(
  connection: Connection,
  work: () => Promise<Result | "more">,
): Promise<Result> {
  for (;;) {
    const result = await inTransaction(connection, work);
    if (result !== "more") return result;
  }
}

/** Undoes the work if it throws, and leaves the transaction usable. */
export function withSavepoint<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  return afterSavepoint(connection, work, { keeps: true });
}

/** Undoes the work whatever happens, and keeps only its result. */
export function withRollback<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  return afterSavepoint(connection, work, { keeps: false });
}

/** For statements such as `vacuum`, which Postgres refuses inside a transaction. */
export async function outsideTransaction<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  await connection.script(applySettings(connection, "session"));
  const forget = (): Promise<void> => connection.script(forgetSettings);
  return runThenEnd(work, forget, forget);
}

/** Forgets what a project's statements set or left in this session, as dbt does by reconnecting for each node. */
export async function resetSession(connection: Connection): Promise<void> {
  const { rows } = await connection.query(
    "select current_setting('lock_timeout'), current_setting('transaction_timeout', true)",
  );
  const [lockWait, timeout] = rows[0] ?? [];
  // Those two may be ours, for the rest of the transaction.
  const kept = [`set local lock_timeout = ${literal(lockWait ?? "0")}`, ...(timeout === "0" ? [liftTimeouts] : [])];
  await connection.script([...forgetSettings, "discard temp", ...applySettings(connection, "transaction"), ...kept]);
}

const forgetSettings = ["reset all", "reset role"];

function applySettings({ settings = {} }: Connection, scope: "transaction" | "session"): string[] {
  return Object.entries(settings).map(
    ([name, value]) => `select pg_catalog.set_config(${literal(name)}, ${literal(value)}, ${scope === "transaction"})`,
  );
}

let savepoints = 0;

async function afterSavepoint<Result>(
  connection: Connection,
  work: () => Promise<Result>,
  { keeps }: { keeps: boolean },
): Promise<Result> {
  // If a deferred savepoint is never made, a shared name would roll back to an earlier one.
  const name = `slim_ci_${++savepoints}`;
  await connection.defer([`savepoint ${name}`]);
  const release = (): Promise<void> => connection.defer([`release ${name}`]);
  const undo = (): Promise<void> => connection.defer([`rollback to ${name}`, `release ${name}`]);
  return runThenEnd(work, keeps ? release : undo, undo);
}

async function runThenEnd<Result>(
  work: () => Promise<Result>,
  onSuccess: () => Promise<void>,
  onFailure: () => Promise<void>,
): Promise<Result> {
  let result: Result;
  try {
    result = await work();
  } catch (error) {
    // If this fails too the connection is gone, and the first error says why.
    await onFailure().catch(() => {});
    throw error;
  }
  await onSuccess();
  return result;
}
