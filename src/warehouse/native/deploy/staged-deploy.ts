// All slow work is staging: beside production, in parallel, each node in a transaction of its own.
import { isPlaced, keepsHistory, relationOf, shouldRefresh, uniqueKey } from "../../../manifest/node.ts";
import type { Node, UnitTest } from "../../../manifest/types.ts";
import { changedRunHooks, hasWork, placedNodes } from "../../../plan/plan.ts";
import { findRelations, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import type { Release } from "../../../postgres/marks.ts";
import { qualified } from "../../../postgres/names.ts";
import { createMissingSchemas } from "../../../postgres/schemas.ts";
import { inTransaction, outsideTransaction } from "../../../postgres/transaction.ts";
import type { Result } from "../../../report/events.ts";
import { succeeded, UnapprovedRefreshes } from "../../results.ts";
import type { Promotion, StagedDeploy, Staging } from "../../warehouse.ts";
import { runTest } from "../data-test.ts";
import { type Execution, FindingError, reportFault } from "../execution.ts";
import { runOnRunHooks } from "../hooks.ts";
import { keepsTable } from "../materializations/index.ts";
import { NodeBuild } from "../node-build.ts";
import { asInManifest } from "../relations.ts";
import { runSteps } from "../run-steps.ts";
import { runOnTable } from "../staging/run-on-table.ts";
import { type DeployLock, type ProductionName, recordRelease, recordSchema } from "./lock.ts";
import { describeRefresh, holdingHistory, previousName } from "./previous-versions.ts";
import { promote } from "./promotion.ts";
import { type StagedNode, Stager } from "./stager.ts";
import { type Redefinition, runStartHooks } from "./start-hooks.ts";
import { StepFailed } from "./step-failed.ts";

type Setting = Staging & { readonly name: ProductionName; readonly lock: DeployLock };

export class NativeDeploy implements StagedDeploy {
  readonly failed = new Set<string>();
  readonly #execution: Execution;
  readonly #setting: Setting;
  readonly #stager: Stager;
  readonly #schemas: readonly string[];
  readonly #refreshed: ReadonlySet<string>;
  readonly #unapproved: UnapprovedRefreshes;
  readonly #holdsHistory: (node: Node) => boolean;
  readonly #staged = new Map<string, StagedNode>();
  #existing: ReadonlyMap<string, Relation> = new Map();
  #redefinitions: readonly Redefinition[] = [];
  /** Absent unless the start hooks ran, and so the steps. */
  #results: Map<string, Result> | undefined;

  constructor(execution: Execution, setting: Setting) {
    const { plan } = execution;
    this.#execution = execution;
    this.#setting = setting;
    this.#stager = new Stager(execution, setting.name);
    this.#schemas = [...new Set(placedNodes(plan).map((node) => relationOf(node).schema))];
    this.#refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
    this.#unapproved = new UnapprovedRefreshes(plan);
    this.#holdsHistory = holdingHistory(plan.deployed);
  }

  get stagingSchemas(): string[] {
    return this.#stager.schemas.names;
  }

  async stage(): Promise<void> {
    const execution = this.#execution;
    const { plan, pool } = execution;
    if (!hasWork(plan)) return;
    const failedHook = await pool.use((connection) => this.#start(connection));
    if (failedHook) {
      for (const id of [failedHook, ...plan.steps.map(({ id }) => id)]) this.failed.add(id);
      return;
    }
    this.#results = await runSteps(execution, (node, connection) => this.#stageStep(node, connection));
    for (const [id, { status }] of this.#results) if (!succeeded(status)) this.failed.add(id);
    this.#unapproved.report(execution.emit);
  }

  async promote(ids: ReadonlySet<string>): Promise<Promotion | undefined> {
    const execution = this.#execution;
    const { plan, pool, emit } = execution;
    const { name, lock, orphans, dropsOrphans } = this.#setting;
    const nodes = plan.steps.flatMap(({ id }) => (ids.has(id) ? (this.#staged.get(id) ?? []) : []));
    const rebuilt = nodes.filter(({ replacesHistory }) => replacesHistory).map(({ node }) => node);
    const release = this.#release([...ids], rebuilt);
    const dropped = dropsOrphans ? orphans : [];
    try {
      await pool.use((connection) =>
        inTransaction(
          connection,
          async () => {
            await createMissingSchemas(connection, [recordSchema(name)]);
            if (hasWork(plan) || dropped.length > 0) {
              emit({ kind: "step", message: "Promoting to production" });
              const build = new NodeBuild(execution, connection, asInManifest);
              await promote(build, {
                nodes,
                schemas: this.#stager.schemas,
                redefinitions: this.#redefinitions,
                orphans,
                dropped,
              });
            }
            await lock.verify(connection);
            await recordRelease(connection, name, release);
          },
          { isLong: true },
        ),
      );
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      this.#fail(error.node, error.cause, error.during);
      return undefined;
    }
    emit({ kind: "facts", refreshed: nodes.flatMap(({ kept }) => kept?.report ?? []) });
    return { built: ids, release };
  }

  finish(promotion: Promotion | undefined): Promise<boolean> {
    const results = this.#results;
    if (!results || !promotion) return Promise.resolve(true);
    return this.#execution.pool.use(async (connection) => {
      const build = new NodeBuild(this.#execution, connection, asInManifest);
      const failures = this.failed.size;
      for (const id of promotion.built) {
        for (const { moment, run } of this.#staged.get(id)?.deferred ?? []) {
          if (moment === "after-commit")
            await outsideTransaction(connection, () => run(build)).catch((error) => this.#fail(id, error, "hook"));
        }
      }
      const isWell = this.failed.size === failures;
      return (await runOnRunHooks(build, "on-run-end", { schemas: this.#schemas, results })) && isWell;
    });
  }

  /** Gives the hook that failed, if one did. */
  async #start(connection: Connection): Promise<string | undefined> {
    const { plan } = this.#execution;
    const build = new NodeBuild(this.#execution, connection, asInManifest);
    const found = await findRelations(connection, placedNodes(plan).map(relationOf));
    this.#existing = new Map(found.map((relation) => [qualified(relation), relation]));
    try {
      this.#redefinitions = await inTransaction(connection, async () => {
        await createMissingSchemas(connection, this.#schemas);
        await this.#stager.start(connection, found, this.#schemas);
        // What a changed hook writes is committed now, so from now on it counts as changed even after a revert.
        if (changedRunHooks(plan).length > 0)
          await recordRelease(connection, this.#setting.name, this.#release([], []));
        return runStartHooks(build, this.#stager, this.#schemas);
      });
      return undefined;
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      reportFault(this.#execution, error.node, error.cause);
      return error.node;
    }
  }

  async #stageStep(node: Node | UnitTest, connection: Connection): Promise<Result> {
    const stager = this.#stager;
    const reading = stager.reader(connection);
    if (node.resource_type === "unit_test" || !isPlaced(node))
      return inTransaction(connection, () => runTest(reading, node));
    const staged = await inTransaction(connection, () => this.#stageNode(reading, node));
    this.#staged.set(node.unique_id, staged);
    if (staged.move) stager.names.add(staged.move);
    if (node.resource_type !== "test") return { status: "success", rows: staged.rows };
    return inTransaction(connection, () => runTest(reading, node, staged.move?.staged));
  }

  async #stageNode(reading: NodeBuild, node: Node): Promise<StagedNode> {
    const { connection } = reading;
    const { approval, name, release } = this.#setting;
    const live = this.#existing.get(qualified(relationOf(node)));
    let fullRefresh = shouldRefresh(node, this.#refreshed.has(node.unique_id));
    if (keepsTable(node, live, fullRefresh)) {
      const run = await runOnTable(reading, node, {
        live,
        approval,
        add: () => this.#stager.stage(connection, node, { live }),
      });
      if (run.kind === "stop") throw new FindingError("needs-full-refresh", this.#unapproved.add(node, run.conflicts));
      if (run.kind === "added") return run.staged;
      fullRefresh = keepsHistory(node);
    }
    const staged = await this.#stager.stage(connection, node, { fullRefresh });
    if (!staged.move || live?.kind !== "table" || !this.#holdsHistory(node)) return staged;
    // Repeating a deploy that was not published must not overwrite the history that it set aside.
    if (node.unique_id in release.rebuilt) return { ...staged, replacesHistory: true };
    const as = previousName(name, live);
    const report = await describeRefresh(connection, node, {
      staged: staged.move.staged,
      kept: as,
      rowsAfter: staged.rows,
    });
    return { ...staged, replacesHistory: true, kept: { as, report } };
  }

  #release(built: readonly string[], rebuilt: readonly Node[]): Release {
    const { release } = this.#setting;
    const tables = rebuilt.map((node) => [
      node.unique_id,
      { key: uniqueKey(node), materialized: node.config.materialized },
    ]);
    return {
      ...release,
      unpublished: [...new Set([...release.unpublished, ...built, ...changedRunHooks(this.#execution.plan)])],
      rebuilt: { ...release.rebuilt, ...Object.fromEntries(tables) },
    };
  }

  /** For a node that fails after its own turn is over. */
  #fail(id: string, error: unknown, during: StepFailed["during"]): void {
    reportFault(this.#execution, id, error, during);
    const result = { ...this.#results?.get(id), status: "error" } as const;
    this.failed.add(id);
    this.#results?.set(id, result);
    this.#execution.emit({ kind: "result", id, result });
  }
}
