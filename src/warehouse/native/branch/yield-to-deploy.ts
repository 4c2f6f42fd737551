// A check reads production for as long as its transactions last, and a deploy needs those relations to itself for a
// moment. The check is the one that waits: it stops, and starts again from the new state.
import { setTimeout as sleep } from "node:timers/promises";
import { hasRelation, keepsHistory, relationOf } from "../../../manifest/node.ts";
import { placedNodes } from "../../../plan/plan.ts";
import { findRelations } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { advisoryLock } from "../../../postgres/locks.ts";
import type { RelationName } from "../../../postgres/names.ts";
import type { Pool } from "../../../postgres/pool.ts";
import { ProductionMoved } from "../../restarts.ts";
import { lastRelease, type ProductionName } from "../deploy/lock.ts";
import type { Execution } from "../execution.ts";
import type { Locate } from "../relations.ts";

/** Shorter than a deploy's wait for its locks, so that no such wait goes unseen. */
const pollMs = 100;
const longestDeployWaitMs = 10 * 60_000;

/** Runs `work`, stopping it through the pool if another session waits to replace something that it reads. */
export async function yieldingToDeploys<Result>(
  pool: Pool,
  branchLock: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const finished = new AbortController();
  const watch = async (connection: Connection): Promise<void> => {
    while (!finished.signal.aborted) {
      const { rows } = await connection.query(
        `with ours as (select pid from pg_locks where ${advisoryLock(branchLock)} and granted)
         select from pg_locks waiting
         where not granted and locktype = 'relation' and mode = 'AccessExclusiveLock' and pid not in (table ours)
           and pg_blocking_pids(pid) && array(table ours)`,
      );
      if (rows.length > 0) return pool.stop(new ProductionMoved());
      await sleep(pollMs, undefined, { signal: finished.signal }).catch(() => {});
    }
  };
  // A check that is over at once needs no watching, and one that cannot have another connection goes without.
  const watching = sleep(pollMs, undefined, { signal: finished.signal })
    .then(async () => ((await pool.canLendAnother()) && pool.hasNoLimit ? pool.use(watch) : undefined))
    .catch(() => {});
  try {
    return await work();
  } finally {
    finished.abort();
    await watching;
  }
}

/** So that the next attempt does not get in the same deploy's way, and finds the state that it publishes. */
export async function waitForDeploy(connection: Connection, deployLock: string): Promise<void> {
  const deadline = Date.now() + longestDeployWaitMs;
  const isHeld = async (): Promise<boolean> =>
    (await connection.query(`select from pg_locks where ${advisoryLock(deployLock)}`)).rows.length > 0;
  while (Date.now() < deadline && (await isHeld())) await sleep(pollMs);
}

/**
 * Gives a function that throws if production has moved since. When a relation is replaced, views on it vanish, and to a
 * transaction that had already begun the new table looks empty. When a table gets new rows, its preview has them twice.
 */
export async function watchInputs(
  { plan, manifest, pool }: Execution,
  inProduction: Locate,
  production: ProductionName,
): Promise<() => Promise<void>> {
  const selected = plan.steps.map(({ id }) => id);
  const names = [...new Set([...selected, ...plan.graph.ancestors(selected)])].flatMap((id): RelationName | [] => {
    const [node, source] = [manifest.nodes[id], manifest.sources[id]];
    if (source) return relationOf(source);
    return (node && hasRelation(node) && inProduction(id)) || [];
  });
  const addsToTables = placedNodes(plan).some(keepsHistory);
  const identify = (): Promise<string> =>
    pool.use(async (connection) => {
      const oids = (await findRelations(connection, names)).map(({ oid }) => oid);
      const last = addsToTables ? await lastRelease(connection, production) : undefined;
      // A backfill keeps the id.
      return [last?.id, last?.time, ...oids].join();
    });
  const before = await identify();
  return async () => {
    if ((await identify()) !== before) throw new ProductionMoved();
  };
}
