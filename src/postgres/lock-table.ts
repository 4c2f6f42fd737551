// A transaction keeps a lock on every object that it drops or moves, and the server has room for only so many.
import { SetupError } from "../errors.ts";
import { arrayOf, type Relation, selectOne } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { withRollback } from "./transaction.ts";

/** Needs a transaction. `added` counts the relations that replace nothing. */
export async function refuseTooManyLocks(
  connection: Connection,
  replaced: readonly Relation[],
  added: number,
): Promise<void> {
  // Each old relation, its two types and its successor; its TOAST table and that one's index; its indexes or its rule.
  const { needed, promised, setting } = await selectOne<Record<"needed" | "promised" | "setting", number>>(
    connection,
    `select ${added} + coalesce(sum(4 + 2 * (reltoastrelid <> 0)::int + relhasrules::int + (select count(*) from pg_index where indrelid = c.oid)), 0) as needed,
       current_setting('max_locks_per_transaction')::int as setting,
       current_setting('max_locks_per_transaction')::int * current_setting('max_connections')::int as promised
     from pg_class c where oid = any($1::oid[])`,
    [arrayOf(replaced.map(({ oid }) => oid))],
  );
  if (needed <= promised) return;
  // The server lends what shared memory it has to spare, and only trying shows how much that is.
  await withRollback(connection, () =>
    connection.query(`select count(pg_advisory_xact_lock_shared(-1, n)) from generate_series(1, ${needed}) n`),
  ).catch((cause) => {
    if (cause.cause?.code !== "53200") throw cause;
    throw new SetupError(
      `Promoting ${replaced.length + added} relations at once takes about ${needed} locks, and Postgres has no room for them. Nothing was built.`,
      {
        hint: `Raise max_locks_per_transaction to ${Math.ceil((needed / promised) * setting)} or more and restart the server, or deploy in parts with --select.`,
        cause,
      },
    );
  });
}
