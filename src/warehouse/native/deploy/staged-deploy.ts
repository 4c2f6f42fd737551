// All slow work is staging: beside production, in parallel, each node in a transaction of its own.

import { isPlaced, keepsHistory, onRunHooks, relationOf, uniqueKey } from "../../../manifest/node.ts";
import type { Node, UnitTest } from "../../../manifest/types.ts";
import { announce } from "../../../plan/announce.ts";
import { atOrBelowMentions } from "../../../plan/mentioning.ts";
import { buildOrder } from "../../../plan/order.ts";
import { builtFunctions, changedRunHooks, hasWork, placedNodes } from "../../../plan/plan.ts";
import { findRelations, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { failureOf, ignoreFault, isProjectFault } from "../../../postgres/errors.ts";
import { refuseTooManyLocks } from "../../../postgres/lock-table.ts";
import type { Release } from "../../../postgres/marks.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { createMissingSchemas } from "../../../postgres/schemas.ts";
import { inTransaction, outsideTransaction } from "../../../postgres/transaction.ts";
import type { Result } from "../../../report/events.ts";
import type { NoOpReason } from "../../../report/explain-no-ops.ts";
import { succeeded, UnapprovedRefreshes } from "../../results.ts";
import type { Promotable, Promotion, StagedDeploy, Staging } from "../../warehouse.ts";
import { runTest } from "../data-test.ts";
import { persistsDocs } from "../docs.ts";
import { type Execution, FindingError, reportFault } from "../execution.ts";
import { stageFunction } from "../functions/stage.ts";
import { runOnRunHook, runOnRunHooks } from "../hooks.ts";
import { NodeBuild } from "../node-build.ts";
import { Reach } from "../reach/reach.ts";
import { asInManifest } from "../relations.ts";
import { runSteps } from "../run-steps.ts";
import { runSchedule } from "../schedule.ts";
import { keepAccessories } from "../staging/keep-accessories.ts";
import { findObstacles } from "../staging/obstacles.ts";
import { recordStatements, viewsRemadeBy } from "../staging/recorded-statements.ts";
import { dropTwins, yieldingAccessories } from "./after-hooks.ts";
import { mendingCascades } from "./cascade-watch.ts";
import type { DeferredStep } from "./deferring-hooks.ts";
import { type DeployLock, type ProductionName, recordRelease, recordSchema } from "./lock.ts";
import { createProductionSchemas } from "./new-schemas.ts";
import { describeRefresh, holdingHistory, previousName } from "./previous-versions.ts";
import { promote } from "./promotion.ts";
import { stageNode } from "./stage-node.ts";
import { stagedDelta } from "./staged-delta.ts";
import type { StagingSchemas } from "./staged-names.ts";
import { type StagedNode, Stager } from "./stager.ts";
import { dropStaging } from "./stale-staging.ts";
import { type Redefinition, runStartHooks } from "./start-hooks.ts";
import { onBehalfOf, StepFailed } from "./step-failed.ts";

type Setting = Staging & { readonly name: ProductionName; readonly lock: DeployLock };

export class NativeDeploy implements StagedDeploy {
  readonly failed = new Set<string>();
  readonly #execution: Execution;
  readonly #setting: Setting;
  #stager: Stager;
  #reach: Reach;
  readonly #schemas: readonly string[];
  readonly #refreshed: ReadonlySet<string>;
  #unapproved: UnapprovedRefreshes;
  readonly #holdsHistory: (node: Node) => boolean;
  readonly #staged = new Map<string, StagedNode>();
  #existing: ReadonlyMap<string, Relation> = new Map();
  readonly #remadeViews: RelationName[] = [];
  #promotedSchemas: StagingSchemas | undefined;
  #redefinitions: readonly Redefinition[] = [];
  readonly #functions = new Map<string, Redefinition>();
  /** Absent unless the start hooks ran, and so the steps. */
  #results: Map<string, Result> | undefined;

  constructor(execution: Execution, setting: Setting) {
    const { plan } = execution;
    this.#execution = execution;
    this.#setting = setting;
    this.#stager = new Stager(execution, setting.name);
    this.#reach = new Reach(execution, setting.approval);
    this.#schemas = [
      ...new Set([...placedNodes(plan), ...builtFunctions(plan)].map((node) => relationOf(node).schema)),
    ];
    this.#refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
    this.#unapproved = new UnapprovedRefreshes(plan);
    this.#holdsHistory = holdingHistory(plan.deployed);
  }

  get stagingSchemas(): string[] {
    return (this.#promotedSchemas ?? this.#stager.schemas).names;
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
    const run = (): Promise<Map<string, Result>> =>
      runSteps(execution, (node, connection) => this.#stageStep(node, connection));
    this.#results = await run();
    const failures = [...this.#results].flatMap(([id, { status }]) => (status === "fail" ? id : []));
    if (failures.some((id) => this.#reach.readsSkippedTable(id))) {
      await pool.use((connection) => this.#startOver(connection));
      this.#results = await run();
    }
    for (const [id, { status }] of this.#results) if (!succeeded(status)) this.failed.add(id);
    this.#unapproved.report(execution.emit);
    await pool.use((connection) => inTransaction(connection, () => this.#findObstacles(connection)));
  }

  async promote({ ids: asked, includesCode }: Promotable): Promise<Promotion | undefined> {
    const execution = this.#execution;
    const { plan, pool, emit } = execution;
    const { name, lock, orphans, dropsOrphans, code } = this.#setting;
    // These were staged with a start hook's new function or view, which is code that production does not get.
    const redefined = includesCode ? [] : this.#redefinitions.map(({ final }) => final.name);
    const tainted = atOrBelowMentions(plan, redefined);
    const ids = new Set([...asked].filter((id) => !tainted.has(id)));
    const staged = plan.steps.flatMap(({ id }) => this.#staged.get(id) ?? []);
    const nodes = staged.filter(({ node }) => ids.has(node.unique_id));
    const dropped = dropsOrphans && includesCode ? orphans : [];
    const rebuilt = nodes.filter(({ replacesHistory }) => replacesHistory).map(({ node }) => node);
    // A load that is not published is simply due again.
    const release = this.#release([...(includesCode ? code : []), ...dropped.map(({ node }) => node)], rebuilt);
    const promoted = {
      nodes,
      heldBack: staged.filter((each) => !nodes.includes(each)),
      schemas: this.#stager.schemas.copy(),
      redefinitions: [
        ...(includesCode ? this.#redefinitions : []),
        ...nodes.flatMap(({ node }) => this.#functions.get(node.unique_id) ?? []),
      ],
      dropped,
      mayDrop: this.#mayDrop,
    };
    const commit = async (connection: Connection): Promise<void> => {
      await createMissingSchemas(connection, [recordSchema(name)]);
      if (hasWork(plan) || dropped.length > 0) {
        emit({ kind: "step", message: "Promoting to production" });
        await promote(new NodeBuild(execution, connection, asInManifest), promoted);
      }
      await lock.verify(connection);
      await recordRelease(connection, name, release);
    };
    try {
      await pool.use((connection) => inTransaction(connection, () => commit(connection), { isLong: true }));
    } catch (error) {
      if (error instanceof StepFailed) {
        this.#fail(error.node, error.cause, error.during);
        return undefined;
      }
      // The swap serves all nodes at once. What stops it is most likely the new code.
      const suspect = nodes.find(({ node }) => code.has(node.unique_id)) ?? nodes[0];
      if (!suspect || !isProjectFault(error)) throw error;
      this.#fail(
        suspect.node.unique_id,
        new FindingError("deploy-blocked", { kind: "error", during: "node", ...failureOf(error) }, error),
        "node",
      );
      return undefined;
    }
    this.#promotedSchemas = promoted.schemas;
    emit({ kind: "facts", refreshed: nodes.flatMap(({ kept }) => kept?.report ?? []) });
    const builtFrom = Object.fromEntries(
      nodes.flatMap(({ node, builtFrom }) => (builtFrom ? [[node.unique_id, builtFrom]] : [])),
    );
    const skipped = new Set([...ids].filter((id) => this.#reach.isSkipped(id)));
    return { built: ids, skipped, builtFrom, includesCode, release };
  }

  async finish(promotion: Promotion | undefined): Promise<boolean> {
    const execution = this.#execution;
    const { plan, pool, threads } = execution;
    const results = this.#results;
    if (!results) return true;
    const nodes = [...(promotion?.built ?? [])].flatMap((id) => this.#staged.get(id) ?? []);
    const inProduction = <Value>(work: (build: NodeBuild) => Promise<Value>): Promise<Value> =>
      pool.use((connection) =>
        mendingCascades(
          yieldingAccessories(new NodeBuild(execution, connection, asInManifest), nodes, false),
          { isInTransaction: false },
          work,
        ),
      );
    const stepsOf = (id: string): DeferredStep[] =>
      this.#staged.get(id)?.deferred.filter(({ moment }) => moment === "after-commit") ?? [];
    const ids = nodes.map(({ node }) => node.unique_id).filter((id) => stepsOf(id).length > 0);
    const failures = this.failed.size;
    const run = async (id: string): Promise<boolean> => {
      await inProduction(async (build) => {
        for (const step of stepsOf(id)) await outsideTransaction(build.connection, () => step.run(build));
      }).catch((error) => this.#fail(id, error, "hook"));
      return true;
    };
    await runSchedule({
      prerequisites: buildOrder(plan.graph, ids),
      tasks: new Set(ids),
      threads,
      failFast: false,
      skip: () => {},
      run,
    });
    // A changed hook is code, and goes live only with the rest.
    const heldBack = promotion?.includesCode ? [] : changedRunHooks(plan);
    const hasEnded = await inProduction((build) =>
      runOnRunHooks(build, "on-run-end", { schemas: this.#schemas, results }, heldBack),
    );
    await pool.use((connection) => dropTwins(connection, nodes));
    return hasEnded && this.failed.size === failures;
  }

  async #findObstacles(connection: Connection): Promise<void> {
    const { plan, manifest } = this.#execution;
    const staged = [...this.#staged.values()];
    const replacements = staged.flatMap(({ node, move, pending }) => {
      const old = this.#existing.get(qualified(pending?.live ?? relationOf(node)));
      return old && move ? [{ node, old, next: move.staged, isKept: pending !== undefined }] : [];
    });
    const recordHooks = async (): Promise<string[]> => {
      const statements = await recordStatements(this.#stager.reader(connection), async (build) => {
        for (const { run, statement, moment } of staged.flatMap(({ deferred }) => deferred))
          if (!statement && moment === "after-commit") await run(build);
        for (const hook of onRunHooks(manifest, "on-run-end"))
          await runOnRunHook(build, hook, { schemas: this.#schemas, results: this.#results });
      }).catch(ignoreFault);
      return [
        ...(statements ?? []),
        ...staged.flatMap(({ deferred }) => deferred.flatMap(({ statement }) => statement ?? [])),
      ].flatMap(viewsRemadeBy);
    };
    let remade: Promise<string[]> | undefined;
    const mayDrop = async (view: RelationName): Promise<boolean> => {
      remade ??= recordHooks();
      if ((await remade).includes(view.name)) this.#remadeViews.push(view);
      return this.#mayDrop(view);
    };
    const role = (await connection.query("select current_user")).rows[0]?.[0] ?? undefined;
    for (const { node, obstacle } of await findObstacles(connection, replacements, { plan, role, mayDrop })) {
      this.#fail(node, new FindingError("deploy-blocked", { kind: "blocked", obstacle }), "node");
    }
  }

  readonly #mayDrop = (view: RelationName): boolean =>
    [...this.#setting.orphans, ...this.#remadeViews].some((each) => sameRelation(each, view));

  /** Gives the hook that failed, if one did. */
  async #start(connection: Connection): Promise<string | undefined> {
    const { plan } = this.#execution;
    const build = new NodeBuild(this.#execution, connection, asInManifest);
    const found = await findRelations(connection, placedNodes(plan).map(relationOf));
    this.#existing = new Map(found.map((relation) => [qualified(relation), relation]));
    this.#reach.start(found);
    const afterCommit: string[] = [];
    try {
      this.#redefinitions = await inTransaction(connection, async () => {
        const replaced = placedNodes(plan).flatMap((node) =>
          keepsHistory(node) ? [] : (this.#existing.get(qualified(relationOf(node))) ?? []),
        );
        await refuseTooManyLocks(connection, replaced, placedNodes(plan).length - replaced.length);
        await createProductionSchemas(connection, this.#schemas, this.#setting.name, this.#execution.emit);
        await this.#stager.start(connection, found, this.#schemas);
        // What a changed hook writes is committed now, so from now on it counts as changed even after a revert.
        if (changedRunHooks(plan).length > 0)
          await recordRelease(connection, this.#setting.name, this.#release([], []));
        return runStartHooks(build, this.#stager, { built: this.#schemas, afterCommit });
      });
      const [first] = onRunHooks(plan.proposed, "on-run-start");
      for (const sql of afterCommit)
        await onBehalfOf(first?.unique_id ?? "", "node", () =>
          outsideTransaction(connection, () => connection.query(sql)),
        );
      return undefined;
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      reportFault(this.#execution, error.node, error.cause);
      return error.node;
    }
  }

  /** One side of a failed test may have new source rows, which a table that was left out lacks. */
  async #startOver(connection: Connection): Promise<void> {
    const execution = this.#execution;
    execution.emit({ kind: "restart", why: "stale-input" });
    announce(execution.emit, execution.plan, { runs: true });
    await dropStaging(connection, this.#stager.schemas.names);
    this.#staged.clear();
    this.#unapproved = new UnapprovedRefreshes(execution.plan);
    this.#stager = new Stager(execution, this.#setting.name);
    this.#reach = new Reach(
      { ...execution, plan: { ...execution.plan, skipsUnaffected: false } },
      this.#setting.approval,
    );
    await inTransaction(connection, () => this.#stager.start(connection, [...this.#existing.values()], this.#schemas));
  }

  async #stageStep(node: Node | UnitTest, connection: Connection): Promise<Result> {
    const stager = this.#stager;
    const reading = stager.reader(connection);
    if (node.resource_type === "unit_test") return inTransaction(connection, () => runTest(reading, node));
    if (node.resource_type === "function") {
      const { staged, redefinition } = await inTransaction(connection, () => stageFunction(reading, node, stager));
      this.#staged.set(node.unique_id, staged);
      this.#functions.set(node.unique_id, redefinition);
      stager.names.add(redefinition);
      return { status: "success" };
    }
    if (this.#reach.isOutOfReach(node)) return this.#skip(node, { kind: "same-inputs" });
    const staged = await inTransaction(connection, async (): Promise<StagedNode | Result> => {
      const forecast = await this.#reach.foresee(reading, node);
      if (forecast.noOp) return this.#skip(node, forecast.noOp);
      if (!isPlaced(node)) return runTest(reading, node, undefined, true);
      const built = await this.#stageNode(reading, node);
      const live = this.#existing.get(qualified(relationOf(node)));
      if (this.#reach.decidesForOthers(node))
        this.#reach.settle(
          node.unique_id,
          await stagedDelta(reading, built, { live, forecast, printer: stager.printer }),
        );
      return built;
    });
    if ("status" in staged) return staged;
    this.#staged.set(node.unique_id, staged);
    if (staged.move) stager.names.add(staged.move);
    if (node.resource_type !== "test") return { status: "success", rows: staged.rows };
    return inTransaction(connection, () => runTest(reading, node, staged.move?.staged));
  }

  #skip(node: Node, why: NoOpReason): Result {
    this.#reach.skip(node.unique_id);
    if (persistsDocs(node) && this.#execution.plan.changed.has(node.unique_id))
      this.#staged.set(node.unique_id, this.#stager.describing(node));
    return { status: "no-op", why };
  }

  async #stageNode(reading: NodeBuild, node: Node): Promise<StagedNode> {
    const { connection } = reading;
    const { approval, name, release } = this.#setting;
    const live = this.#existing.get(qualified(relationOf(node)));
    const built = await stageNode(reading, node, {
      approval,
      release,
      live,
      stager: this.#stager,
      unapproved: this.#unapproved,
      isRefreshed: this.#refreshed.has(node.unique_id),
    });
    if (built.pending) return built;
    const staged =
      live && built.move
        ? { ...built, accessories: await keepAccessories(reading, node, { old: live, next: built.move.staged }) }
        : built;
    if (staged.goesOn || !staged.move || live?.kind !== "table" || !this.#holdsHistory(node)) return staged;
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
