// A check is the deploy's own staging, in the branch's schemas, and is never promoted.

import { isNothing } from "../../../evidence/compare/delta.ts";
import { asShown } from "../../../evidence/compare/measure-delta.ts";
import type { Evidence, UndeclaredRead } from "../../../evidence/types.ts";
import { isPlaced, onRunHooks, type RunPhase } from "../../../manifest/node.ts";
import type { Node, UnitTest } from "../../../manifest/types.ts";
import { knownHooks } from "../../../plan/known-hooks.ts";
import { describeReach } from "../../../plan/lineage.ts";
import { builtFunctions, type Plan, placedNodes } from "../../../plan/plan.ts";
import { findRelations } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { eventTriggersUpdateRows } from "../../../postgres/event-triggers.ts";
import type { Branch } from "../../../postgres/marks.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { RowVersions, type VersionOfRows, type Versions } from "../../../postgres/row-versions.ts";
import { inTransaction } from "../../../postgres/transaction.ts";
import type { Result } from "../../../report/events.ts";
import type { NoOpReason } from "../../../report/explain-no-ops.ts";
import type { Reached } from "../../../report/types.ts";
import { failingInBaseline } from "../../blame.ts";
import { branchSchema, placeInBranch } from "../../branch-layout.ts";
import { succeeded } from "../../results.ts";
import type { Rehearsal } from "../../warehouse.ts";
import { hooksMayWrite } from "../../writing-hooks.ts";
import type { ProductionName } from "../deploy/lock.ts";
import { type Code, type Execution, reportFault } from "../execution.ts";
import { functionObstacles } from "../functions/obstacles.ts";
import { rehearseFunction } from "../functions/rehearse.ts";
import { runOnRunHook } from "../hooks.ts";
import { DataVersions } from "../impact/built-from.ts";
import { Impact } from "../impact/impact.ts";
import { NodeBuild } from "../node-build.ts";
import { relationsOf } from "../relations.ts";
import { Reuse } from "../reuse/reuse.ts";
import { buildOrReuse, testOrReuse } from "../reuse/steps.ts";
import { allResults, runSteps, type StepRunner } from "../run-steps.ts";
import { type Blocked, findObstacles } from "../staging/obstacles.ts";
import { WayFinder } from "../staging/way-finder.ts";
import { modelsOfTestingPackages } from "../testing-packages.ts";
import { runUnitTest } from "../unit-test.ts";
import { failsAnyway, mayFailAnyway } from "./blame.ts";
import { deployingRole, missingRights } from "./deploy-rights.ts";
import { type Guard, GuardedHooks } from "./guarded-hooks.ts";
import { HardCodedNames } from "./hard-coded-names.ts";
import { KeptRows } from "./kept-rows.ts";
import { completeEvidence } from "./later-evidence.ts";
import type { Rehearsed } from "./rehearse-node.ts";
import { Reviewers } from "./reviewers.ts";
import { evidenceSchemas, holdSchemas } from "./schemas.ts";
import { findUndeclaredReads } from "./undeclared-reads.ts";
import { VariantBuilder } from "./variant-builder.ts";
import { type Variant, Variants } from "./variants.ts";
import type { Building } from "./without-change.ts";
import { watchInputs, yieldingToDeploys } from "./yield-to-deploy.ts";

export type RehearsalOptions = Rehearsal & {
  readonly production: ProductionName;
  forTarget(): Code;
};

export function placeNodes(
  plan: Plan,
  branch: Branch,
  production: ProductionName,
): { placed: Map<string, RelationName>; lent: Map<string, RelationName>; schemas: string[] } {
  const main = branchSchema(branch);
  const place = (nodes: readonly Node[]): Map<string, RelationName> =>
    placeInBranch(nodes, { branch: main, production: production.schema }, plan.proposedForProduction);
  const placed = place([...placedNodes(plan), ...builtFunctions(plan)]);
  const lent = new Map([...place(modelsOfTestingPackages(plan))].map(([id, at]) => [id, placed.get(id) ?? at]));
  const schemas = [...placed.values(), ...lent.values()].map(({ schema }) => schema);
  return { placed, lent, schemas: [...new Set([main, ...schemas])] };
}

export class BranchRehearsal {
  readonly #execution: Execution;
  readonly #setting: RehearsalOptions;
  readonly #schemas: readonly string[];
  readonly #variants: Variants;
  readonly #guard: Guard;
  readonly #impact: Impact;
  readonly #dataVersions: DataVersions;
  readonly #kept: KeptRows;
  readonly #reviewers: Reviewers | undefined;
  readonly #ways: WayFinder;
  readonly #reuse: Reuse;
  readonly #rowVersions = new RowVersions();
  readonly #rehearsed = new Map<string, Rehearsed>();

  constructor(execution: Execution, setting: RehearsalOptions) {
    const { plan } = execution;
    const { placed, lent, schemas } = placeNodes(plan, setting.mark, setting.production);
    execution.compiler.showInGraph(lent);
    this.#reviewers = setting.grantTo === undefined ? undefined : new Reviewers(setting.grantTo);
    this.#kept = new KeptRows(setting.mark, this.#reviewers);
    this.#execution = { ...execution, keep: this.#kept.keep };
    this.#setting = setting;
    this.#schemas = schemas;
    this.#variants = new Variants(plan, placed);
    this.#impact = new Impact(execution, setting.approval);
    const ours = relationsOf(plan.deployed);
    this.#dataVersions = new DataVersions((relation) => ours.has(qualified(relation)));
    this.#guard = {
      schemas: [...schemas, ...evidenceSchemas(schemas)],
      isKnown: knownHooks(plan.proposedForProduction, plan.deployed),
      forTarget: setting.forTarget,
      hardCoded: new HardCodedNames(plan, placed, lent, {
        branch: branchSchema(setting.mark),
        production: setting.production.schema,
      }),
      deployer: (connection) => deployingRole(connection, setting.production),
      remadeViews: new Set(),
    };
    this.#ways = new WayFinder(execution, {
      isStaged: (id) => this.#variants.placesOf(id) !== undefined,
      inProduction: (relation) => this.#guard.hardCoded.inProduction(relation),
    });
    const branch = { schemas: this.#guard.schemas, variants: this.#variants, kept: this.#kept };
    this.#reuse = new Reuse(this.#execution, { ...setting, ...branch });
  }

  async run(): Promise<Evidence[]> {
    const { pool, plan } = this.#execution;
    const { mark, production } = this.#setting;
    const verifyInputs = await watchInputs(this.#execution, this.#variants.inProduction, production);
    let completed = new Map<string, Evidence>();
    let undeclared = new Map<string, UndeclaredRead[]>();
    const obstacles = await yieldingToDeploys(pool, branchSchema(mark), async () => {
      await pool.use(async (connection) => this.#reviewers?.requireRole(connection));
      if (!(await this.#runHooks("on-run-start"))) return [];
      await pool.use((connection) => this.#inSnapshot(connection, (build) => this.#reuse.open(build.connection)));
      this.#impact.start(await pool.use((connection) => findRelations(connection, this.#impact.relations)));
      // Nodes would wait for each other at the trigger's row anyway, and then fail on it.
      const threads = (await pool.use(eventTriggersUpdateRows)) ? 1 : this.#execution.threads;
      const failingAnyway = new Set<string>();
      const emit: Execution["emit"] = (event) =>
        this.#execution.emit(
          event.kind === "finding" && failingAnyway.has(event.finding.node) ? failingInBaseline(event) : event,
        );
      const runStep: StepRunner = async (node, connection) => {
        if (node.resource_type !== "unit_test" && this.#impact.isOutOfReach(node))
          return this.#skip(node, { kind: "same-inputs" });
        const versions = this.#rowVersions.forTransaction();
        return this.#inSnapshot(connection, (build) => this.#runStep(build, node, versions(build.connection))).catch(
          async (error) => {
            if (!mayFailAnyway(node, error)) throw error;
            if (await this.#inSnapshot(connection, (build) => failsAnyway(build, node as Node, error, this.#building)))
              failingAnyway.add(node.unique_id);
            throw error;
          },
        );
      };
      const ran = new Map<string, Result>();
      await this.#impact.untilSettled(ran, () => runSteps({ ...this.#execution, threads, emit }, runStep, ran));
      const results = allResults(plan, ran);
      completed = await completeEvidence(this.#rehearsed, {
        ...{ ...this.#building, plan, threads, maxRows: this.#setting.maxRows },
        gather: ({ unique_id }, known, work) =>
          pool.use((connection) =>
            this.#inSnapshot(connection, (build) => this.#reuse.later(build, unique_id, known, work)),
          ),
      });
      this.#reportReach(results, completed);
      await this.#runHooks("on-run-end", results);
      return pool.use((connection) =>
        this.#inSnapshot(connection, async (build) => {
          undeclared = await this.#findUndeclaredReads(build, results, completed);
          const found = await this.#findObstacles(connection);
          await this.#kept.write(connection);
          await this.#reviewers?.grant(connection, this.#execution, this.#variants, this.#kept.tables);
          return found;
        }),
      );
    });
    await verifyInputs();
    const faulted = new Set([...undeclared.keys(), ...obstacles.map(({ node }) => node)]);
    return [...new Set([...plan.steps.map(({ id }) => id), ...faulted])].flatMap((id): Evidence | [] => {
      // A node that was not built has no other evidence.
      const reader = faulted.has(id) ? plan.proposed.nodes[id] : undefined;
      const evidence = completed.get(id) ?? (reader && { node: reader, isAffected: false });
      const own = obstacles.filter(({ node }) => node === id).map(({ obstacle }) => obstacle);
      return evidence
        ? { ...evidence, obstacles: own, undeclared: undeclared.get(id), queries: this.#kept.queriesOf(id) }
        : [];
    });
  }

  get #building(): Building {
    return { variants: this.#variants, guard: this.#guard, ways: this.#ways };
  }

  #findUndeclaredReads(
    build: NodeBuild,
    results: ReadonlyMap<string, Result>,
    completed: ReadonlyMap<string, Evidence>,
  ): Promise<Map<string, UndeclaredRead[]>> {
    return findUndeclaredReads(build, {
      orphans: this.#setting.orphans,
      variants: this.#variants,
      guard: this.#guard,
      evidenceOf: (id) => completed.get(id),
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
    const search = { plan, role, mayDrop };
    const blocked = [
      ...(role ? await missingRights(connection, plan, role) : []),
      ...(await findObstacles(connection, replacements, search)),
    ];
    for (const node of builtFunctions(plan)) {
      const [final, next] = [this.#variants.finalOf(node.unique_id), this.#variants.placesOf(node.unique_id)?.deploy];
      if (final && next) blocked.push(...(await functionObstacles(connection, { node, final, next }, search)));
    }
    return blocked;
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

  async #runStep(build: NodeBuild, node: Node | UnitTest, versions: Versions): Promise<Result | "later"> {
    if (node.resource_type === "unit_test") {
      // It runs its model's template.
      const model = this.#execution.manifest.nodes[node.depends_on.nodes[0] ?? ""] as Node;
      return runUnitTest(this.#guarded(build, { ...model, unique_id: node.unique_id }, "rebuilt"), node);
    }
    const id = node.unique_id;
    const forecast =
      node.resource_type === "function"
        ? undefined
        : await this.#impact.predict(this.#guarded(build, node, "rebuilt"), node);
    if (forecast?.noOp) return this.#skip(node, forecast.noOp);
    const seeing = (versionOfRows: VersionOfRows): Pick<DataVersions, "isUnchanged"> => ({
      isUnchanged: (connection, noted, table) =>
        this.#dataVersions.isUnchanged(connection, noted, table, versionOfRows),
    });
    const proof = {
      dataVersions: seeing(versions.noLater),
      readsCurrent: (each: string) => this.#variants.readsCurrent(each),
    };
    if (!(await this.#impact.isReadyFor(build.connection, id, proof))) return "later";
    if (!forecast) return rehearseFunction(node, this.#variants, (variant) => this.#guarded(build, node, variant));
    // Production's table is the baseline only if it fits the very rows that this step reads.
    const setting = { ...this.#setting, ...this.#building, forecast, dataVersions: seeing(versions.exact) };
    const reusing = { reuse: this.#reuse, versionOfRows: versions.noLater };
    if (node.resource_type === "test") {
      if (isPlaced(node)) await new VariantBuilder(build, node, setting).fresh();
      await this.#reviewers?.watch(build.connection, node.unique_id);
      const guarded = (using: NodeBuild, variant: Variant | "production"): NodeBuild =>
        this.#guarded(using, node, variant);
      return testOrReuse(build, node, { ...reusing, variants: this.#variants, guarded });
    }
    const { rehearsed, reused } = await buildOrReuse(build, node, { ...setting, ...reusing });
    this.#variants.add(id, rehearsed.places);
    await this.#reviewers?.watch(build.connection, node.unique_id);
    const { plan, emit } = this.#execution;
    const { inPlace } = rehearsed;
    if (inPlace && plan.deployed?.slim_ci?.deployed_by === "slim-ci" && plan.affected.has(id))
      emit({ kind: "note", node: id, reason: { kind: "in-place", ...inPlace } });
    // The deploy builds and tests all below a table that picks up new rows, whether or not the change reaches it.
    const drifts = rehearsed.rows !== undefined && !rehearsed.places.isCurrent;
    if (inPlace || drifts || hooksMayWrite(node)) this.#impact.require(plan.graph.descendants([id]));
    this.#impact.record(id, rehearsed.delta);
    this.#rehearsed.set(id, rehearsed);
    return { status: "success", rows: rehearsed.rows, ...(reused && { reused }) };
  }

  #skip({ unique_id }: Node, why: NoOpReason): Result {
    this.#impact.skip(unique_id);
    this.#variants.skip(unique_id);
    return { status: "no-op", why };
  }

  #reportReach(results: ReadonlyMap<string, Result>, completed: ReadonlyMap<string, Evidence>): void {
    const { plan, emit } = this.#execution;
    const reaches = plan.steps.flatMap(({ id }): Reached | [] => {
      const [rehearsed, evidence] = [this.#rehearsed.get(id), completed.get(id)];
      const delta = rehearsed && evidence?.isAffected ? asShown(rehearsed.delta, evidence) : undefined;
      return delta && !isNothing(delta) ? { node: id, columns: delta.rows ? undefined : [...delta.columns] } : [];
    });
    const ids = plan.steps.map(({ id }) => id);
    const skipped = new Set(ids.filter((id) => this.#impact.isSkipped(id)));
    const known = new Set(ids.filter((id) => succeeded(results.get(id)?.status)));
    emit({ kind: "facts", ...describeReach(plan, { reaches, skipped, known }) });
  }

  #guarded(build: NodeBuild, node: Node, variant: Variant | "production"): NodeBuild {
    const names =
      variant === "production"
        ? { locate: this.#variants.inProduction }
        : this.#variants.names(variant, node.unique_id);
    const seeing = build.with({ names });
    return new GuardedHooks(seeing, node, { schema: "", name: "" }, this.#guard).build;
  }

  /** All of a node's evidence has to see the same inputs, or a row that lands meanwhile would look like a fault. */
  #inSnapshot<Value>(lent: Connection, work: (build: NodeBuild) => Promise<Value>): Promise<Value> {
    const { pool } = this.#execution;
    const { mark } = this.#setting;
    // A query that a newer check of the branch cancels is no fault of its node.
    const explain = async (error: unknown): Promise<never> => {
      this.#reuse.noteError(error);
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
      return work(new NodeBuild(this.#execution, connection, this.#variants.names("deploy")));
    };
    return inTransaction(connection, transaction, { mode: "repeatable read", isLong: true });
  }
}
