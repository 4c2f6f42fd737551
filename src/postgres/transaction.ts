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
  return connection.script([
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
  return runThenEnd(connection, work, ["commit"], ["rollback"]);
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
export async function withSavepoint<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  await connection.script(["savepoint slim_ci"]);
  return runThenEnd(connection, work, ["release slim_ci"], undoSavepoint);
}

/** Undoes the work whatever happens, and keeps only its result. */
export async function withRollback<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  await connection.script(["savepoint slim_ci"]);
  return runThenEnd(connection, work, undoSavepoint, undoSavepoint);
}

/** For statements such as `vacuum`, which Postgres refuses inside a transaction. */
export async function outsideTransaction<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  await connection.script(applySettings(connection, "session"));
  return runThenEnd(connection, work, forgetSettings, forgetSettings);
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

const undoSavepoint = ["rollback to slim_ci", "release slim_ci"];
const forgetSettings = ["reset all", "reset role"];

function applySettings({ settings = {} }: Connection, scope: "transaction" | "session"): string[] {
  return Object.entries(settings).map(
    ([name, value]) => `select pg_catalog.set_config(${literal(name)}, ${literal(value)}, ${scope === "transaction"})`,
  );
}

async function runThenEnd<Result>(
  connection: Connection,
  work: () => Promise<Result>,
  onSuccess: readonly string[],
  onFailure: readonly string[],
): Promise<Result> {
  let result: Result;
  try {
    result = await work();
  } catch (error) {
    // If this fails too the connection is gone, and the first error says why.
    await connection.script(onFailure).catch(() => {});
    throw error;
  }
  await connection.script(onSuccess);
  return result;
}
