import { hasSqlState, sqlState } from "./errors.ts";
import { shortHash } from "./names.ts";

/** The key of an advisory lock, as SQL. Ours are all held by transactions: session locks are wrong behind a pooler. */
export function lockKey(purpose: string): string {
  return BigInt(`0x${shortHash(`slim-ci ${purpose}`, 15)}`).toString();
}

/** SQL that picks that lock's rows in `pg_locks`. */
export function advisoryLock(purpose: string): string {
  return `locktype = 'advisory' and (classid::bigint << 32 | objid::bigint) = ${lockKey(purpose)}
    and database = (select oid from pg_database where datname = current_database())`;
}

export function isBusy(error: unknown): boolean {
  return hasSqlState(error, sqlState.lockNotAvailable, sqlState.deadlock);
}
