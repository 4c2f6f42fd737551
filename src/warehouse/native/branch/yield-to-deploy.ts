// A check reads production for as long as its transactions last, and a deploy needs those relations to itself for a
// moment. The check is the one that waits: it stops, and starts again from the new state.
import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "../../../errors.ts";
import { findRelations } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { advisoryLock } from "../../../postgres/locks.ts";
import type { RelationName } from "../../../postgres/names.ts";
import type { Pool } from "../../../postgres/pool.ts";
import { hasRelation, type Job } from "../job.ts";
import { type Locate, relationOf } from "../relations.ts";

/** Shorter than a deploy's wait for its locks, so that no such wait goes unseen. */
const pollMs = 100;
const longestDeployWaitMs = 10 * 60_000;

/** The check has to start again. */
export class ProductionMoved extends SetupError {
  constructor() {
    super("Deploys kept replacing what this check reads, so it could not finish.", { hint: "Run it again." });
  }
}

/** Runs `work`, stopping it through the pool if another session waits to replace something that it reads. */
export async function givingWay(pool: Pool, branchLock: string, work: () => Promise<void>): Promise<void> {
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
    .then(() => pool.use(watch))
    .catch(() => {});
  try {
    await work();
  } finally {
    finished.abort();
    await watching;
  }
}

/** So that the next attempt does not get in the same deploy's way, and finds the state that it publishes. */
export async function waitForDeploy(connection: Connection, deployLock: string): Promise<void> {
  const deadline = Date.now() + longestDeployWaitMs;
  // A deploy lets go of its lock for an instant between promoting and uploading.
  for (let quiet = 0; quiet < 2 && Date.now() < deadline; await sleep(pollMs)) {
    const { rows } = await connection.query(`select from pg_locks where ${advisoryLock(deployLock)}`);
    quiet = rows.length === 0 ? quiet + 1 : 0;
  }
}

/**
 * Identifies the production relations that a check reads. If one is replaced meanwhile, views on it vanish, and to a
 * transaction that had already begun the new table looks empty.
 */
export function identifyInputs(
  { plan, manifest }: Job,
  inProduction: Locate,
): (connection: Connection) => Promise<string> {
  const selected = plan.nodes.map(({ id }) => id);
  const names = [...new Set([...selected, ...plan.graph.ancestors(selected)])].flatMap((id): RelationName | [] => {
    const [node, source] = [manifest.nodes[id], manifest.sources[id]];
    if (source) return relationOf(source);
    return (node && hasRelation(node) && inProduction(id)) || [];
  });
  return async (connection) =>
    (await findRelations(connection, names))
      .map(({ oid }) => oid)
      .sort()
      .join();
}
