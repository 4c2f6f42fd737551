// Blue-green, in three steps. What can be built beside production is built there, on several connections. What
// writes to production itself, such as an incremental model, follows with its descendants in the promoting
// transaction. That transaction then swaps everything in, and commits.

import type { Manifest, Node, UnitTest } from "../manifest/types.ts";
import { findRelations } from "../postgres/catalog.ts";
import type { Connection } from "../postgres/connection.ts";
import { underRowSecurity } from "../postgres/dependents.ts";
import { retryWhileBusy } from "../postgres/locks.ts";
import { qualified, type RelationName } from "../postgres/names.ts";
import { createMissingSchemas } from "../postgres/schemas.ts";
import { swapRelations } from "../postgres/swap.ts";
import { inTransaction, outsideTransaction, withSavepoint } from "../postgres/transaction.ts";
import { ForbiddenWrite } from "../postgres/writes.ts";
import { type DeployLock, recordSchema } from "../warehouse/native/deploy/lock.ts";
import { describeRefresh, holdingHistory, previousName } from "../warehouse/native/deploy/previous-versions.ts";
import { needsNoTransaction, runHooksOf, runRunHook } from "../warehouse/native/hooks.ts";
import { runHooksUnguarded } from "../warehouse/native/in-place.ts";
import { affectedByChange, hasRelation, hasWork, type Job, selectedRelations } from "../warehouse/native/job.ts";
import { accumulates, shouldRefresh } from "../warehouse/native/materializations/incremental.ts";
import { type Gate, Session } from "../warehouse/native/node-build.ts";
import type { Refreshed, Result } from "../warehouse/native/outcomes.ts";
import { relationOf } from "../warehouse/native/relations.ts";
import { runPlan, verdictOf } from "../warehouse/native/run-plan.ts";
import type { Verdict } from "../warehouse/native/schedule.ts";
import { runIfConfinedTo } from "../warehouse/native/staging/confined-statement.ts";
import { Staging } from "../warehouse/native/staging/staged-names.ts";
import { supportedNode } from "../warehouse/native/supported.ts";
import { deployNode, deploySession } from "./deploy-node.ts";
import { type Later, runStep, StepFailed } from "./later.ts";
import { Refreshes, type RefreshSetting } from "./refresh.ts";

export type DeploySetting = {
  readonly state: Manifest | undefined;
  readonly refresh: RefreshSetting;
  /** What to drop with the promotion. */
  readonly dropped: readonly RelationName[];
  /** Nodes whose history an unpublished deploy set aside. Repeating that deploy must not overwrite it. */
  readonly alreadyKept: ReadonlySet<string>;
};

export class Deployment {
  readonly #job: Job;
  readonly #lock: DeployLock;
  readonly #setting: DeploySetting;
  readonly #asked: ReadonlySet<string>;
  readonly #refreshes: Refreshes;
  readonly #changed: ReadonlySet<string>;
  readonly #holdsHistory: (node: Node) => boolean;
  readonly #nodes: readonly Node[];
  readonly #schemas: readonly string[];
  readonly #staging: Staging;
  readonly #later: Later = { inPromotion: [], afterPromotion: [] };
  /** The nodes whose name a table has in production. */
  readonly #hasTable = new Set<string>();
  /** Policies arrive with the promotion, so these are built in its transaction, where nobody else can read them. */
  readonly #hidesRows = new Set<string>();
  readonly refreshed: Refreshed[] = [];

  /** The nodes whose table with history was replaced. */
  readonly rebuilt: Node[] = [];

  constructor(job: Job, lock: DeployLock, setting: DeploySetting) {
    const { state, refresh } = setting;
    this.#setting = setting;

    this.#job = job;
    this.#lock = lock;
    this.#asked = refresh.asked;
    this.#refreshes = new Refreshes(refresh, state);
    this.#changed = affectedByChange(job.plan);
    this.#holdsHistory = holdingHistory(state);
    this.#nodes = selectedRelations(job);
    this.#schemas = [...new Set(this.#nodes.map((node) => relationOf(node).schema))];
    this.#staging = new Staging(lock.production, this.#schemas);
  }

  /** Does all but commit. False if a node failed, and then the caller must not. */
  async prepare(): Promise<boolean> {
    const { outcomes, pool, threads } = this.#job;
    const { connection } = this.#lock;
    if (!hasWork(this.#job)) return this.#setting.dropped.length === 0 || this.#promote();
    await this.#findTables();
    await createMissingSchemas(connection, [...this.#schemas, recordSchema(this.#lock.production)]);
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
    const command = this.#refreshes.command(this.#job.manifest);
    if (command) outcomes.note({ kind: "warning", message: `No refresh is approved. To deploy, run: ${command}` });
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
    return this.#job.pool.useToCleanUp((connection) => this.#staging.discard(connection));
  }

  #keepsTable(node: Node): boolean {
    const isRefilled = accumulates(node) || node.resource_type === "seed";
    return isRefilled && this.#hasTable.has(node.unique_id) && !shouldRefresh(node, this.#asked.has(node.unique_id));
  }

  async #findTables(): Promise<void> {
    const existing = await findRelations(this.#lock.connection, this.#nodes.map(relationOf));
    const tables = new Set(existing.filter(({ kind }) => kind === "table").map(qualified));
    const secured = new Set((await underRowSecurity(this.#lock.connection, existing)).map(qualified));
    for (const node of this.#nodes) {
      const name = qualified(relationOf(node));
      if (tables.has(name)) this.#hasTable.add(node.unique_id);
      if (secured.has(name)) this.#hidesRows.add(node.unique_id);
    }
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
    const node = this.#job.manifest.nodes[id];
    if (node && (this.#keepsTable(node) || this.#hidesRows.has(id))) return "postponed";
    return this.#job.pool.use((worker) =>
      this.#run(id, worker, false).catch((error) => {
        if (error instanceof ForbiddenWrite) return "postponed";
        throw error;
      }),
    );
  }

  async #run(id: string, connection: Connection, promoting: boolean): Promise<Verdict> {
    const { manifest, outcomes } = this.#job;
    return verdictOf(
      await outcomes.attempt(id, async () => this.#deploy(supportedNode(manifest, id), connection, promoting)),
    );
  }

  async #deploy(node: Node | UnitTest, connection: Connection, promoting: boolean): Promise<Result> {
    const id = node.unique_id;
    const setting = {
      job: this.#job,
      connection,
      promoting,
      staging: this.#staging,
      later: this.#later,
      keepsTable: false,
      fullRefresh: false,
    };
    const atomically = promoting ? withSavepoint : inTransaction;
    if (node.resource_type === "unit_test") return atomically(connection, () => deployNode(node, setting));

    const build = (keepsTable: boolean, fullRefresh: boolean): Promise<Result> =>
      atomically(connection, async () => {
        const { isStaged, ...result } = await deployNode(node, { ...setting, keepsTable, fullRefresh });
        const losesHistory = isStaged && !keepsTable && this.#hasTable.has(id) && this.#holdsHistory(node);
        if (losesHistory) this.rebuilt.push(node);
        const kept =
          losesHistory && !this.#setting.alreadyKept.has(id)
            ? previousName(this.#lock.production, relationOf(node))
            : undefined;
        const staged = this.#staging.nameFor(relationOf(node));
        if (kept)
          this.refreshed.push(await describeRefresh(connection, node, { staged, kept, rowsAfter: result.rows }));
        return { result, isStaged, kept };
      }).then(({ result, isStaged, kept }) => {
        if (isStaged) this.#staging.add(node, kept);
        return result;
      });
    const keepsTable = this.#keepsTable(node);
    if (!keepsTable || !accumulates(node) || !this.#changed.has(id))
      return build(keepsTable, shouldRefresh(node, this.#asked.has(id)));
    return this.#refreshes.run(deploySession(node, setting), node, {
      keep: () => build(true, false),
      rebuild: () => build(false, true),
    });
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
            dropped: this.#setting.dropped,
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
