// Blue-green, in three steps. What can be built beside production is built there, on several connections. What
// writes to production itself, such as an incremental model, follows with its descendants in the promoting
// transaction. That transaction then swaps everything in, and commits.
import { needsNoTransaction, runHooksOf, runRunHook } from "../engine/hooks.ts";
import { runHooksUnguarded } from "../engine/in-place.ts";
import { accumulates, shouldRefresh } from "../engine/incremental.ts";
import { hasRelation, hasWork, type Job, selectedRelations } from "../engine/job.ts";
import { relationOf } from "../engine/relations.ts";
import { runPlan, verdictOf } from "../engine/run-plan.ts";
import type { Verdict } from "../engine/schedule.ts";
import { type Gate, Session } from "../engine/session.ts";
import { supportedNode } from "../engine/supported.ts";
import type { Node } from "../manifest/types.ts";
import { findRelations } from "../postgres/catalog.ts";
import type { Connection } from "../postgres/connection.ts";
import { retryWhileBusy } from "../postgres/locks.ts";
import { qualified, type RelationName } from "../postgres/names.ts";
import { createMissingSchemas } from "../postgres/schemas.ts";
import { swapRelations } from "../postgres/swap.ts";
import { inTransaction, outsideTransaction, withSavepoint } from "../postgres/transaction.ts";
import { ForbiddenWrite } from "../postgres/writes.ts";
import { deployNode } from "./deploy-node.ts";
import { type Later, runStep, StepFailed } from "./later.ts";
import type { DeployLock } from "./lock.ts";
import { Staging } from "./staging.ts";
import { runIfConfinedTo } from "./trial.ts";

export class Deployment {
  readonly #job: Job;
  readonly #lock: DeployLock;
  readonly #refreshed: ReadonlySet<string>;
  readonly #nodes: readonly Node[];
  readonly #schemas: readonly string[];
  readonly #staging: Staging;
  readonly #later: Later = { inPromotion: [], afterPromotion: [] };
  readonly #keepsTable = new Set<string>();

  /** `refreshed` holds the nodes that were asked to be rebuilt from nothing. */
  constructor(job: Job, lock: DeployLock, refreshed: ReadonlySet<string>) {
    this.#job = job;
    this.#lock = lock;
    this.#refreshed = refreshed;
    this.#nodes = selectedRelations(job);
    this.#schemas = [...new Set(this.#nodes.map((node) => relationOf(node).schema))];
    this.#staging = new Staging(lock.production, this.#schemas);
  }

  /** Does all but commit. False if a node failed, and then the caller must not. */
  async prepare(): Promise<boolean> {
    const { outcomes, pool, threads } = this.#job;
    const { connection } = this.#lock;
    if (!hasWork(this.#job)) return true;
    await this.#findTablesToKeep();
    await createMissingSchemas(connection, this.#schemas);
    const hooksWrote = await this.#runStartHooks();
    if (outcomes.failed) return false;

    // Other connections cannot see what the start hooks made.
    let left: ReadonlySet<string> | undefined;
    if (threads === 1 || hooksWrote) {
      await this.#staging.create(connection);
    } else {
      await pool.use((worker) => inTransaction(worker, () => this.#staging.create(worker)));
      left = await runPlan(this.#job, { run: (id) => this.#runBeside(id) });
    }
    if (outcomes.failed) return false;
    await runPlan(this.#job, { only: left, threads: 1, run: (id) => this.#run(id, connection, true) });
    return !outcomes.failed && this.#promote();
  }

  /** Call after the commit. */
  async runAfterHooks(): Promise<void> {
    if (!hasWork(this.#job)) return;
    const session = this.#productionSession(this.#lock.connection);
    for (const step of this.#later.afterPromotion) {
      await outsideTransaction(session.connection, () => runStep(session, step)).catch(unlessRecorded);
    }
    await runHooksUnguarded(session, "on-run-end", this.#schemas);
  }

  /** Call once the promoting transaction has ended without a commit. */
  discard(): Promise<void> {
    return this.#job.pool.useToCleanUp((connection) => inTransaction(connection, () => this.#staging.drop(connection)));
  }

  #fullRefresh(node: Node): boolean {
    return shouldRefresh(node, this.#refreshed.has(node.unique_id));
  }

  async #findTablesToKeep(): Promise<void> {
    const candidates = this.#nodes.filter(
      (node) => (accumulates(node) || node.resource_type === "seed") && !this.#fullRefresh(node),
    );
    const existing = await findRelations(this.#lock.connection, candidates.map(relationOf));
    const tables = new Set(existing.filter(({ kind }) => kind === "table").map(qualified));
    for (const node of candidates) if (tables.has(qualified(relationOf(node)))) this.#keepsTable.add(node.unique_id);
  }

  /** They run in the promoting transaction, so that a failed deploy undoes them. Tells whether they wrote anything. */
  async #runStartHooks(): Promise<boolean> {
    const { connection } = this.#lock;
    const { manifest, outcomes } = this.#job;
    let wrote = false;
    const session = this.#productionSession(connection, async (statement) => {
      if (wrote) return connection.query(statement.sql);
      return runIfConfinedTo(undefined, connection, statement).catch((error) => {
        if (!(error instanceof ForbiddenWrite)) throw error;
        wrote = true;
        return connection.query(statement.sql);
      });
    });
    for (const hook of runHooksOf(manifest, "on-run-start")) {
      const run = (using: Session): Promise<void> => runRunHook(using, hook, this.#schemas);
      await withSavepoint(connection, () => run(session))
        .catch((error) => {
          if (!needsNoTransaction(error)) throw error;
          this.#later.afterPromotion.push({ node: hook.unique_id, run });
        })
        .catch((error) => outcomes.blame(hook.unique_id, error));
      if (outcomes.failed) break;
    }
    await session.finish();
    return wrote;
  }

  async #runBeside(id: string): Promise<Verdict> {
    if (this.#keepsTable.has(id)) return "postponed";
    return this.#job.pool.use((worker) =>
      this.#run(id, worker, false).catch((error) => {
        if (error instanceof ForbiddenWrite) return "postponed";
        throw error;
      }),
    );
  }

  async #run(id: string, connection: Connection, promoting: boolean): Promise<Verdict> {
    const job = this.#job;
    const succeeded = await job.outcomes.attempt(id, async () => {
      const node = supportedNode(job.manifest, id);
      const { isStaged, ...result } = await (promoting ? withSavepoint : inTransaction)(connection, () =>
        deployNode(node, {
          job,
          connection,
          promoting,
          staging: this.#staging,
          later: this.#later,
          keepsTable: this.#keepsTable.has(id),
          fullRefresh: node.resource_type !== "unit_test" && this.#fullRefresh(node),
        }),
      );
      if (isStaged && node.resource_type !== "unit_test") this.#staging.add(node);
      return result;
    });
    return verdictOf(succeeded);
  }

  async #promote(): Promise<boolean> {
    const { connection } = this.#lock;
    const { progress } = this.#job.outcomes;
    const session = this.#productionSession(connection);
    const onceInPlace = async (): Promise<void> => {
      for (const step of this.#later.inPromotion) await runStep(session, step);
      await session.finish();
    };
    const ours = new Set(Object.values(this.#job.manifest.nodes).filter(hasRelation).map(relationOf).map(qualified));
    const isOurs = (table: RelationName): boolean => ours.has(qualified(table));
    progress({ kind: "step", message: "Promoting to production" });
    try {
      await retryWhileBusy(
        connection,
        () =>
          swapRelations(connection, this.#staging.swaps, {
            afterMove: this.#staging.definitionInProduction,
            isOurs,
            onceInPlace,
          }),
        () => progress({ kind: "step", message: "Waiting for readers of the relations to replace" }),
      );
    } catch (error) {
      unlessRecorded(error);
      return false;
    }
    await this.#staging.drop(connection);
    return true;
  }

  #productionSession(connection: Connection, gate?: Gate): Session {
    return new Session(this.#job, connection, () => undefined, gate);
  }
}

function unlessRecorded(error: unknown): void {
  if (!(error instanceof StepFailed)) throw error;
}
