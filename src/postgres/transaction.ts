import type { Connection } from "./connection.ts";
import { literal } from "./names.ts";

export type TransactionMode = "read committed" | "repeatable read";

export function begin(connection: Connection, mode: TransactionMode = "read committed"): Promise<void> {
  return connection.script([`begin isolation level ${mode}`, ...applySettings(connection, "transaction")]);
}

export async function inTransaction<Result>(
  connection: Connection,
  work: () => Promise<Result>,
  mode?: TransactionMode,
): Promise<Result> {
  await begin(connection, mode);
  return settle(connection, work, ["commit"], ["rollback"]);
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
  return settle(connection, work, ["release slim_ci"], undoSavepoint);
}

/** Undoes the work whatever happens, and keeps only its result. */
export async function withRollback<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  await connection.script(["savepoint slim_ci"]);
  return settle(connection, work, undoSavepoint, undoSavepoint);
}

/** For statements such as `vacuum`, which Postgres refuses inside a transaction. */
export async function outsideTransaction<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  await connection.script(applySettings(connection, "session"));
  return settle(connection, work, forgetSettings, forgetSettings);
}

/** Forgets what a project's statements set or left in this session, as dbt does by reconnecting for each node. */
export function resetSession(connection: Connection): Promise<void> {
  return connection.script([...forgetSettings, "discard temp", ...applySettings(connection, "transaction")]);
}

const undoSavepoint = ["rollback to slim_ci", "release slim_ci"];
const forgetSettings = ["reset all", "reset role"];

function applySettings({ settings = {} }: Connection, scope: "transaction" | "session"): string[] {
  return Object.entries(settings).map(
    ([name, value]) => `select pg_catalog.set_config(${literal(name)}, ${literal(value)}, ${scope === "transaction"})`,
  );
}

async function settle<Result>(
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
