import { setTimeout as sleep } from "node:timers/promises";
import { ProjectError, SetupError } from "../errors.ts";
import type { Attributes } from "./attributes.ts";
import type { Connection } from "./connection.ts";
import { hasSqlState, sqlState } from "./errors.ts";
import { display, qualified, shortHash } from "./names.ts";
import { withSavepoint } from "./transaction.ts";

const patienceMs = 10 * 60_000;
const longestPauseMs = 3_000;

/** The key of an advisory lock, as SQL. Ours are all held by transactions: session locks are wrong behind a pooler. */
export function lockKey(purpose: string): string {
  return BigInt(`0x${shortHash(`slim-ci ${purpose}`, 15)}`).toString();
}

/** SQL that picks that lock's rows in `pg_locks`. */
export function advisoryLock(purpose: string): string {
  return `locktype = 'advisory' and (classid::bigint << 32 | objid::bigint) = ${lockKey(purpose)}
    and database = (select oid from pg_database where datname = current_database())`;
}

/**
 * Waiting for an exclusive lock makes every new reader queue behind us, so all the waits together get a budget.
 * It is well below `deadlock_timeout`: in a deadlock with a reader we give up before Postgres picks a victim.
 */
const budgetMs = `least(250, extract(epoch from current_setting('deadlock_timeout')::interval) * 1000 / 4)`;
const spentMs = "extract(epoch from clock_timestamp() - statement_timestamp()) * 1000";

/** Locks the relations exclusively, in order, or fails with `lock_not_available`. Later waits are cut short too. */
export async function lockExclusively(connection: Connection, relations: readonly Attributes[]): Promise<void> {
  const waitAtMost = (ms: string): string => `select set_config('lock_timeout', greatest(1, ${ms})::int::text, true)`;
  const locking = connection.script([
    ...relations.flatMap((relation) => [
      waitAtMost(`${budgetMs} - ${spentMs}`),
      // Changes nothing. `lock table` refuses a materialized view, and on a view it also locks all that the view reads.
      `alter table ${qualified(relation)} owner to ${relation.owner}`,
    ]),
    waitAtMost(`${budgetMs} / 10`),
  ]);
  await locking.catch((error) => {
    if (!hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
    const foreign = relations.filter(({ ownedByUs }) => !ownedByUs);
    const owners = [...new Set(foreign.map(({ owner }) => owner))].join(", ");
    throw new ProjectError(
      `Another role's relation is in the way (${foreign.map(display).join(", ")}): ${error.safeMessage}.`,
      {
        hint: `It has to be replaced, or pointed at a replacement. Make the deploying role a member of ${owners}.`,
        cause: error,
      },
    );
  });
}

export function isBusy(error: unknown): boolean {
  return hasSqlState(error, sqlState.lockNotAvailable, sqlState.deadlock);
}

/** Repeats work that lost a wait for a lock, from a savepoint, so that we hold nothing exclusively in between. */
export async function retryWhileBusy<Result>(
  connection: Connection,
  work: () => Promise<Result>,
  onFirstWait?: () => void,
): Promise<Result> {
  const deadline = Date.now() + patienceMs;
  for (let attempt = 0; ; attempt++) {
    try {
      const result = await withSavepoint(connection, work);
      await connection.script(["set local lock_timeout to default"]);
      return result;
    } catch (error) {
      if (!isBusy(error)) throw error;
      if (Date.now() > deadline) {
        throw new SetupError(
          `Other sessions kept the relations to replace in use for ${patienceMs / 60_000} minutes.`,
          {
            hint: "Nothing was changed. Look in pg_stat_activity for a long query or an idle transaction, and run again.",
            cause: error,
          },
        );
      }
      if (attempt === 0) onFirstWait?.();
      await sleep(Math.min(longestPauseMs, 50 * 2 ** attempt) * (0.5 + Math.random() / 2));
    }
  }
}
