// A check is the deploy's own staging, in the branch's schemas, and is never promoted.

import { hasRelation, isPlaced, onRunHooks, type RunPhase } from "../../../manifest/node.ts";
import type { Node, UnitTest } from "../../../manifest/types.ts";
import { knownHooks } from "../../../plan/known-hooks.ts";
import { describeReach } from "../../../plan/lineage.ts";
import { type Plan, placedNodes } from "../../../plan/plan.ts";
import { findRelations } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { hasSqlState, ignoreFault, sqlState } from "../../../postgres/errors.ts";
import type { Branch } from "../../../postgres/marks.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { inTransaction } from "../../../postgres/transaction.ts";
import type { Result } from "../../../report/events.ts";
import type { NoOpReason } from "../../../report/explain-no-ops.ts";
import type { Reached } from "../../../report/types.ts";
import { branchSchema, placeInBranch } from "../../branch-layout.ts";
import type { Evidence, UndeclaredRead } from "../../evidence.ts";
import { StaleInput } from "../../restarts.ts";
import { concludeTest, succeeded } from "../../results.ts";
import type { Rehearsal } from "../../warehouse.ts";
import { runDataTest } from "../data-test.ts";
import type { ProductionName } from "../deploy/lock.ts";
import { type Code, type Execution, reportFault } from "../execution.ts";
import { runOnRunHook } from "../hooks.ts";
import { NodeBuild } from "../node-build.ts";
import { Printer } from "../reach/built-from.ts";
import { isNothing } from "../reach/delta.ts";
import { Reach } from "../reach/reach.ts";
import { relationsOf } from "../relations.ts";
import { runSteps } from "../run-steps.ts";
import { type Blocked, findObstacles } from "../staging/obstacles.ts";
import { runUnitTest } from "../unit-test.ts";
import { deployingRole, missingRights } from "./deploy-rights.ts";
import { type Guard, GuardedHooks } from "./guarded-hooks.ts";
import { OutrightNames } from "./outright-names.ts";
import { NodeRehearsal, type Rehearsed } from "./rehearse-node.ts";
import { evidenceSchemas, holdSchemas } from "./schemas.ts";
import { findUndeclaredReads } from "./undeclared-reads.ts";
import { WorldBuilder } from "./world-builder.ts";
import { type World, Worlds } from "./worlds.ts";
import { watchInputs, yieldingToDeploys } from "./yield-to-deploy.ts";

export type RehearsalSetting = Rehearsal & {
  readonly production: ProductionName;
  forTarget(): Code;
};

export function placeNodes(
  plan: Plan,
  branch: Branch,
  production: ProductionName,
): { placed: Map<string, RelationName>; schemas: string[] } {
  const main = branchSchema(branch);
  const placed = placeInBranch(
    placedNodes(plan),
    { branch: main, production: production.schema },
    plan.proposedForProduction,
  );
  return { placed, schemas: [...new Set([main, ...[...placed.values()].map(({ schema }) => schema)])] };
}

export class BranchRehearsal {
  readonly #execution: Execution;
  readonly #setting: RehearsalSetting;
  readonly #schemas: readonly string[];
  readonly #worlds: Worlds;
  readonly #guard: Guard;
  readonly #reach: Reach;
  readonly #printer: Printer;
  #hasStaleInput = false;
  readonly #rehearsed = new Map<string, Rehearsed>();

  constructor(execution: Execution, setting: RehearsalSetting) {
    const { plan } = execution;
    const { placed, schemas } = placeNodes(plan, setting.mark, setting.production);
    this.#execution = execution;
    this.#setting = setting;
    this.#schemas = schemas;
    this.#worlds = new Worlds(plan, placed);
    this.#reach = new Reach(execution, setting.approval);
    const ours = relationsOf(plan.deployed);
    this.#printer = new Printer((relation) => ours.has(qualified(relation)));
    this.#guard = {
      schemas: [...schemas, ...evidenceSchemas(schemas)],
      isKnown: knownHooks(plan.proposedForProduction, plan.deployed),
      forTarget: setting.forTarget,
      outright: new OutrightNames(plan, placed, {
        branch: branchSchema(setting.mark),
        production: setting.production.schema,
      }),
      deployer: (connection) => deployingRole(connection, setting.production),
      remadeViews: new Set(),
    };
  }

  async run(): Promise<Evidence[]> {
    const { pool, plan } = this.#execution;
    const { mark, production } = this.#setting;
    const verifyInputs = await watchInputs(this.#execution, this.#worlds.inProduction, production);
    let undeclared = new Map<string, UndeclaredRead[]>();
    const obstacles = await yieldingToDeploys(pool, branchSchema(mark), async () => {
      if (!(await this.#runHooks("on-run-start"))) return [];
      this.#reach.start(await pool.use((connection) => findRelations(connection, this.#reach.relations)));
      const results = await runSteps(this.#execution, async (node, connection) =>
        node.resource_type !== "unit_test" && this.#reach.isOutOfReach(node)
          ? this.#skip(node, { kind: "same-inputs" })
          : this.#inSnapshot(connection, (build) => this.#runStep(build, node)),
      );
      if (this.#hasStaleInput) throw new StaleInput();
      this.#reportReach(results);
      await this.#runHooks("on-run-end", results);
      return pool.use((connection) =>
        this.#inSnapshot(connection, async (build) => {
          undeclared = await this.#findUndeclaredReads(build, results);
          return this.#findObstacles(connection);
        }),
      );
    });
    await verifyInputs();
    return [...new Set([...plan.steps.map(({ id }) => id), ...undeclared.keys()])].flatMap((id): Evidence | [] => {
      // A reader that nothing selected has no other evidence.
      const reader = undeclared.has(id) ? plan.proposed.nodes[id] : undefined;
      const evidence = this.#rehearsed.get(id)?.evidence ?? (reader && { node: reader, isAffected: false });
      const own = obstacles.filter(({ node }) => node === id).map(({ obstacle }) => obstacle);
      return evidence ? { ...evidence, obstacles: own, undeclared: undeclared.get(id) } : [];
    });
  }

  #findUndeclaredReads(build: NodeBuild, results: ReadonlyMap<string, Result>): Promise<Map<string, UndeclaredRead[]>> {
    return findUndeclaredReads(build, {
      orphans: this.#setting.orphans,
      worlds: this.#worlds,
      guard: this.#guard,
      evidenceOf: (id) => this.#rehearsed.get(id)?.evidence,
      isUnbuilt: (id) => results.has(id) && !succeeded(results.get(id)?.status),
    });
  }

  async #findObstacles(connection: Connection): Promise<Blocked[]> {
    const { plan } = this.#execution;
    const { orphans, production } = this.#setting;
    const role = await deployingRole(connection, production);
    const replacements = [...this.#rehearsed.values()].flatMap(({ replacement }) => replacement ?? []);
    const mayDrop = async (view: RelationName): Promise<boolean> =>
      this.#guard.remadeViews.has(view.name) || orphans.some((orphan) => sameRelation(orphan, view));
    return [
      ...(role ? await missingRights(connection, plan, role) : []),
      ...(await findObstacles(connection, replacements, { plan, role, mayDrop })),
    ];
  }

  async #runHooks(phase: RunPhase, results?: ReadonlyMap<string, Result>): Promise<boolean> {
    const { pool, manifest } = this.#execution;
    for (const hook of onRunHooks(manifest, phase)) {
      const run = (build: NodeBuild): Promise<void> => {
        const hooks = new GuardedHooks(build, hook, { schema: "", name: "" }, this.#guard);
        const summary = { schemas: this.#schemas, results };
        const script = { name: `${phase} hook`, text: hook.raw_code, isHook: true };
        return hooks.build.isolated(() =>
          hooks.run({ ...script, run: (using, version) => runOnRunHook(using, version, summary) }),
        );
      };
      try {
        await pool.use((connection) => this.#inSnapshot(connection, run));
      } catch (error) {
        reportFault(this.#execution, hook.unique_id, error);
        return false;
      }
    }
    return true;
  }

  async #runStep(build: NodeBuild, node: Node | UnitTest): Promise<Result> {
    if (node.resource_type === "unit_test")
      return runUnitTest(this.#guarded(build, node as unknown as Node, "newLogic"), node);
    const forecast = await this.#reach.foresee(this.#guarded(build, node, "newLogic"), node);
    if (forecast.noOp) return this.#skip(node, forecast.noOp);
    const setting = { ...this.#setting, worlds: this.#worlds, guard: this.#guard, printer: this.#printer, forecast };
    if (node.resource_type === "test") {
      if (isPlaced(node)) await new WorldBuilder(build, node, setting).fresh();
      return this.#runTest(build, node);
    }
    const rehearsed = await new NodeRehearsal(build, node, setting).run();
    this.#reach.settle(node.unique_id, rehearsed.delta);
    this.#rehearsed.set(node.unique_id, rehearsed);
    return { status: "success", rows: rehearsed.rows };
  }

  #skip({ unique_id }: Node, why: NoOpReason): Result {
    this.#reach.skip(unique_id);
    this.#worlds.skip(unique_id);
    return { status: "no-op", why };
  }

  #reportReach(results: ReadonlyMap<string, Result>): void {
    const { plan, emit } = this.#execution;
    if (!plan.skipsUnaffected || [...results.values()].some(({ status }) => !succeeded(status))) return;
    const reaches = plan.steps.flatMap(({ id }): Reached | [] => {
      const delta = this.#reach.deltas.get(id);
      return delta && !isNothing(delta) ? { node: id, columns: delta.rows ? undefined : [...delta.columns] } : [];
    });
    const skipped = new Set(plan.steps.map(({ id }) => id).filter((id) => this.#reach.isSkipped(id)));
    emit({ kind: "facts", ...describeReach(plan, { reaches, skipped }) });
  }

  /** A test has to pass in the deploy, and on rows that later runs load, unless production's code fails it there too. */
  async #runTest(build: NodeBuild, test: Node): Promise<Result> {
    const runIn = (world: World): Promise<Result> => runDataTest(this.#guarded(build, test, world), test);
    let result = await runIn("deploy");
    let on: "history" | "new-logic" | undefined;
    if (this.#worlds.differFor(test.unique_id)) {
      const underNewLogic = await runIn("newLogic");
      if (result.status === "fail" && underNewLogic.status !== "fail") on = "history";
      if (
        result.status !== "fail" &&
        underNewLogic.status === "fail" &&
        (await runIn("base").catch(ignoreFault))?.status !== "fail"
      ) {
        [result, on] = [underNewLogic, "new-logic"];
      }
    }
    // Where production's code passes on the same inputs, their age is not what fails the test.
    if (result.status === "fail" && this.#reach.readsSkippedTable(test.unique_id))
      this.#hasStaleInput ||= (await runIn("base").catch(ignoreFault))?.status !== "pass";
    return concludeTest(this.#execution, test, result, {
      kind: "test-fails",
      rows: result.rows,
      on,
      stale: this.#deferredBeside(test),
    });
  }

  /** The parents that a test reads from production, if it reads others from the branch. */
  #deferredBeside({ depends_on }: Node): string[] {
    const parents = depends_on.nodes.flatMap((id) => this.#execution.manifest.nodes[id] ?? []).filter(hasRelation);
    const deferred = parents.filter(({ unique_id }) => !this.#worlds.placed.has(unique_id));
    return deferred.length === parents.length ? [] : deferred.map(({ name }) => name);
  }

  #guarded(build: NodeBuild, node: Node, world: World): NodeBuild {
    const seeing = build.with({ names: this.#worlds.names(world, node.unique_id) });
    return new GuardedHooks(seeing, node, { schema: "", name: "" }, this.#guard).build;
  }

  /** All of a node's evidence has to see the same inputs, or a row that lands meanwhile would look like a fault. */
  #inSnapshot<Value>(lent: Connection, work: (build: NodeBuild) => Promise<Value>): Promise<Value> {
    const { pool } = this.#execution;
    const { mark } = this.#setting;
    // A query that a newer check of the branch cancels is no fault of its node.
    const explain = async (error: unknown): Promise<never> => {
      if (hasSqlState(error, sqlState.queryCanceled) && (await pool.canLendAnother()))
        await pool.use((other) => holdSchemas(other, mark));
      throw error;
    };
    const connection: Connection = {
      ...lent,
      query: (sql, parameters) => lent.query(sql, parameters).catch(explain),
      script: (statements) => lent.script(statements).catch(explain),
      load: (destination, csv) => lent.load(destination, csv).catch(explain),
    };
    const transaction = async (): Promise<Value> => {
      await holdSchemas(connection, mark);
      return work(new NodeBuild(this.#execution, connection, this.#worlds.names("deploy")));
    };
    return inTransaction(connection, transaction, { mode: "repeatable read", isLong: true });
  }
}
