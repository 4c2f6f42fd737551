// Taking exclusive locks on relations that people are reading. While we wait for one, new readers queue behind us, so
// the first wait is short, and each later one is twice as long until we get through. A reader that holds what we want
// and wants what we hold would be Postgres's victim, so we look out for that and give way first.
import { setTimeout as sleep } from "node:timers/promises";
import { ProjectError, SetupError } from "../errors.ts";
import type { Attributes } from "./attributes.ts";
import { arrayOf, selectAll, selectOne } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { hasSqlState, sqlState } from "./errors.ts";
import { isBusy } from "./locks.ts";
import { display, qualified } from "./names.ts";
import type { Pool } from "./pool.ts";
import { withSavepoint } from "./transaction.ts";

const patienceMs = 10 * 60_000;
const longestPauseMs = 3_000;

/** Throws `lock_not_available`, for the work to be repeated. */
export type Lock = (relations: readonly Attributes[]) => Promise<void>;

/** SQL for the table `behind`: the sessions that wait for this one, however indirectly. */
const behind = (pid: number): string => `with recursive behind(pid) as (
  select ${pid} union select waiting.pid from behind, (select pid from pg_locks where not granted) waiting
  where behind.pid = any(pg_blocking_pids(waiting.pid)))`;

/** Another session waits for a lock that this transaction took earlier, so all of it must be undone and tried again. */
export class InTheWay extends Error {}

/** Repeats work that lost a wait for a lock, from a savepoint, so that we hold nothing exclusively in between. */
export async function exclusively<Result>(
  connection: Connection,
  { pool, onFirstWait, canStartOver }: { pool: Pool; onFirstWait?: () => void; canStartOver?: boolean },
  work: (lock: Lock) => Promise<Result>,
): Promise<Result> {
  // A wait that is well below `deadlock_timeout` ends before Postgres picks a victim.
  const { pid, safeMs } = await selectOne<{ pid: number; safeMs: number }>(
    connection,
    `select pg_backend_pid() as pid, least(250, ceil(extract(epoch from current_setting('deadlock_timeout')::interval) * 250)) as "safeMs"`,
  );
  const deadline = Date.now() + patienceMs;
  for (let attempt = 0, timeouts = 0; ; attempt++) {
    const waitMs = Math.min(safeMs * 2 ** timeouts, Math.max(safeMs, deadline - Date.now()));
    const watcher =
      attempt > 0 && (await pool.canLendAnother()) ? watchForDeadlock(pool, connection, pid, safeMs / 5) : undefined;
    let holdsAny = false;
    const lock: Lock = async (relations) => {
      // With nothing held, nobody can be waiting for us, so the first wait is safe without a watcher.
      const waitFor = (index: number): number => (watcher || (!holdsAny && index === 0) ? waitMs : safeMs);
      if (relations.length > 0) await lockEach(connection, await busyFirst(connection, pid, relations), waitFor);
      holdsAny ||= relations.length > 0;
      await connection.defer([`set local lock_timeout = ${Math.ceil(watcher ? waitMs : safeMs / 10)}`]);
    };
    try {
      const result = await withSavepoint(connection, async () => {
        try {
          await lock([]);
          return await work(lock);
        } finally {
          await watcher?.stop();
        }
      });
      await connection.defer(["set local lock_timeout to default"]);
      return result;
    } catch (error) {
      if (!isBusy(error) && !(watcher?.hasCancelled() && !(error instanceof SetupError))) throw error;
      // A session that is in the middle of a swap of its own will not let go of it until it has what we still hold.
      const isSwapping = `select from behind join pg_locks using (pid)
        where pid <> ${pid} and granted and locktype = 'relation' and mode = 'AccessExclusiveLock'`;
      if (canStartOver && (await connection.query(`${behind(pid)} ${isSwapping}`)).rows.length > 0)
        throw new InTheWay();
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
      // Giving way says nothing about how long readers take.
      if (!watcher?.hasCancelled()) timeouts++;
      await sleep(Math.min(longestPauseMs, 25 * 2 ** timeouts) * (0.5 + Math.random() / 2));
    }
  }
}

/** Relations in use come first, so that we do not block the others' readers while we wait. Ties are in random order. */
async function busyFirst(connection: Connection, pid: number, relations: readonly Attributes[]): Promise<Attributes[]> {
  const held = await selectAll<{ oid: string }>(
    connection,
    `select relation::text as oid from pg_locks
     where relation = any($1::oid[]) and granted and pid <> ${pid} and database = (select oid from pg_database where datname = current_database())
     group by 1 order by count(*) desc, random()`,
    [arrayOf(relations.map(({ oid }) => oid))],
  );
  const busy = held.flatMap(({ oid }) => relations.filter((relation) => relation.oid === oid));
  return [...new Set([...busy, ...relations])];
}

/** One round trip, so that no reader gets in between two locks that are free. */
async function lockEach(
  connection: Connection,
  relations: readonly Attributes[],
  waitFor: (index: number) => number,
): Promise<void> {
  const spentMs = "extract(epoch from clock_timestamp() - statement_timestamp()) * 1000";
  const statements = relations.flatMap((relation, index) => [
    `select set_config('lock_timeout', greatest(1, ${waitFor(index)} - ${spentMs})::int::text, true)`,
    // Changes nothing. `lock table` refuses a materialized view, and on a view it also locks all that the view reads.
    `alter table ${qualified(relation)} owner to ${relation.owner}`,
  ]);
  // As one message, so that they share a `statement_timestamp()`.
  await connection.script([statements.join(";\n")]).catch((error) => {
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

/** Cancels the connection's wait as soon as it closes a circle. */
function watchForDeadlock(
  pool: Pool,
  connection: Connection,
  pid: number,
  pollMs: number,
): { stop(): Promise<void>; hasCancelled(): boolean } {
  const stopped = new AbortController();
  let hasCancelled = false;
  const watching = pool
    .use(async (watcher) => {
      while (!stopped.signal.aborted) {
        const { rows } = await watcher.query(
          `${behind(pid)} select from behind where pid = any(pg_blocking_pids(${pid}))`,
        );
        hasCancelled ||= rows.length > 0;
        if (rows.length > 0) await connection.cancel();
        await sleep(pollMs, undefined, { signal: stopped.signal }).catch(() => {});
      }
    })
    .catch(() => {});
  return {
    hasCancelled: () => hasCancelled,
    stop() {
      stopped.abort();
      return watching;
    },
  };
}
