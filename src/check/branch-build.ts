import type { Manifest, Node, UnitTest } from "../manifest/types.ts";
import { knownHooks } from "../plan/known-hooks.ts";
import type { Connection } from "../postgres/connection.ts";
import { hasSqlState, sqlState } from "../postgres/errors.ts";
import type { RelationName } from "../postgres/names.ts";
import { inTransaction } from "../postgres/transaction.ts";
import type { TableDiff } from "../report/types.ts";
import { type Branch, branchSchema, placeInBranch } from "../warehouse/branch-layout.ts";
import { verifyForeignKey } from "../warehouse/native/branch/foreign-keys.ts";
import { GuardedHooks } from "../warehouse/native/branch/guarded-hooks.ts";
import { BranchSchemas } from "../warehouse/native/branch/schemas.ts";
import { writeGuard } from "../warehouse/native/branch/write-guard.ts";
import { givingWay, identifyInputs, ProductionMoved } from "../warehouse/native/branch/yield-to-deploy.ts";
import type { ForeignKey } from "../warehouse/native/contract.ts";
import { createRelation } from "../warehouse/native/create.ts";
import { runDataTest } from "../warehouse/native/data-test.ts";
import { persistDocs } from "../warehouse/native/docs.ts";
import { Evidence, type EvidenceSetting } from "../warehouse/native/evidence/evidence.ts";
import { warnOfObstacles } from "../warehouse/native/evidence/obstacles.ts";
import type { Version } from "../warehouse/native/evidence/version.ts";
import { applyGrants } from "../warehouse/native/grants.ts";
import { type RunPhase, runHooksOf, runRunHook } from "../warehouse/native/hooks.ts";
import { hasRelation, hasWork, type Job, selectedRelations } from "../warehouse/native/job.ts";
import { Session } from "../warehouse/native/node-build.ts";
import type { Result } from "../warehouse/native/outcomes.ts";
import { deferringTo, followingSources, type Locate } from "../warehouse/native/relations.ts";
import { runPlan, verdictOf } from "../warehouse/native/run-plan.ts";
import { supportedNode } from "../warehouse/native/supported.ts";
import { runUnitTest } from "../warehouse/native/unit-test.ts";

export type CheckSetting = EvidenceSetting & {
  readonly branch: Branch;
  readonly productionSchema: string;
  readonly state: Manifest | undefined;
  /** Whether anything else can use the database, which an embedded one rules out. */
  readonly isShared: boolean;
};

/** Builds the plan in the branch's schemas, reading everything else from production. */
export function buildInBranch(job: Job, setting: CheckSetting): Promise<TableDiff[]> {
  return new BranchBuild(job, setting).run();
}

class BranchBuild {
  readonly #job: Job;
  readonly #setting: CheckSetting;
  readonly #placed: ReadonlyMap<string, RelationName>;
  readonly #locate: Locate;
  readonly #writable: readonly string[];
  readonly #schemas: BranchSchemas;
  readonly #hooks: GuardedHooks;
  readonly #evidence: Evidence;

  constructor(job: Job, setting: CheckSetting) {
    const { branch, productionSchema, state } = setting;
    const production = setting.production.manifest;
    const schema = branchSchema(branch);
    this.#job = job;
    this.#setting = setting;
    this.#placed = placeInBranch(selectedRelations(job), { branch: schema, production: productionSchema }, production);
    this.#locate = followingSources(job.plan.graph, this.#placed, deferringTo(state, production));
    this.#writable = hasWork(job)
      ? [...new Set([schema, ...[...this.#placed.values()].map((relation) => relation.schema)])]
      : [];
    this.#evidence = new Evidence(job, setting, this.#placed);
    this.#schemas = new BranchSchemas(branch, this.#writable, this.#evidence.schemas);
    this.#hooks = new GuardedHooks(knownHooks(production, state), schema);
  }

  async run(): Promise<TableDiff[]> {
    const { pool, plan } = this.#job;
    await pool.use((connection) => this.#schemas.claim(connection));
    if (!hasWork(this.#job)) return [];
    const release = (): Promise<void> => pool.useToCleanUp((connection) => this.#schemas.release(connection));
    const { branch, state, production, isShared } = this.#setting;
    const inputs = identifyInputs(this.#job, deferringTo(state, production.manifest));
    try {
      const before = await pool.use(inputs);
      await (isShared ? givingWay(pool, branchSchema(branch), () => this.#build()) : this.#build());
      if ((await pool.use(inputs)) !== before) throw new ProductionMoved();
    } catch (error) {
      await release().catch(() => {});
      throw error;
    }
    await release();
    const diffs = new Map(this.#evidence.diffs.map((diff) => [diff.node, diff]));
    return plan.nodes.flatMap(({ id }) => diffs.get(id) ?? []);
  }

  async #build(): Promise<void> {
    const { pool, outcomes, manifest } = this.#job;
    if (!(await this.#runHooks("on-run-start"))) return;
    await runPlan(this.#job, {
      run: (id) =>
        pool.use(async (connection) =>
          verdictOf(
            await outcomes.attempt(id, () =>
              this.#guarded(connection, (session) => this.#runNode(session, supportedNode(manifest, id))),
            ),
          ),
        ),
    });
    await this.#runHooks("on-run-end");
    await pool.use((connection) =>
      this.#guarded(connection, () =>
        warnOfObstacles(connection, this.#job, this.#setting.production.manifest, this.#placed),
      ),
    );
  }

  async #runHooks(phase: RunPhase): Promise<boolean> {
    const { pool, outcomes, manifest } = this.#job;
    for (const hook of runHooksOf(manifest, phase)) {
      const run = async (session: Session): Promise<Result> => {
        await this.#hooks.run(session, hook, `${phase} hook`, hook.raw_code, () =>
          runRunHook(session, hook, this.#writable),
        );
        return { status: "success" };
      };
      if (!(await pool.use((connection) => outcomes.attempt(hook.unique_id, () => this.#guarded(connection, run)))))
        return false;
    }
    return true;
  }

  async #runNode(session: Session, node: Node | UnitTest): Promise<Result> {
    if (node.resource_type === "unit_test") return runUnitTest(session, node);
    const table = this.#placed.get(node.unique_id);
    if (!table) return this.#runTest(session, node);
    const version = { session, node, table, hooks: this.#hooks };
    const rows = (await this.#evidence.continueSnapshot(version)) ?? (await this.#create(version));
    if (node.resource_type === "test") return this.#runTest(session, node, table);
    // The guard undoes each grant, having seen that it works.
    await applyGrants(session, node, table);
    await persistDocs(session.connection, node, table);
    await this.#evidence.gather(version, rows);
    return { status: "success", rows };
  }

  async #create({ session, node, table, hooks }: Version): Promise<number | undefined> {
    const onForeignKey = (key: ForeignKey): Promise<void> => verifyForeignKey(session, table, key);
    await hooks.runAll(session, node, "pre-hook", table);
    const rows = await createRelation(session, node, { at: table, disposable: true, onForeignKey });
    await hooks.runAll(session, node, "post-hook", table);
    return rows;
  }

  async #runTest(session: Session, test: Node, stored?: RelationName): Promise<Result> {
    const result = await runDataTest(session, test, { stored, hint: this.#stalenessHint(test) });
    const inDeploy = this.#evidence.failingInDeploy.get(test.unique_id);
    if (!inDeploy || result.status === "fail") return result;
    this.#job.outcomes.find(inDeploy);
    return { status: "fail" };
  }

  #stalenessHint({ depends_on }: Node): string | undefined {
    const parents = depends_on.nodes.flatMap((id) => this.#job.manifest.nodes[id] ?? []).filter(hasRelation);
    const deferred = parents.filter(({ unique_id }) => !this.#placed.has(unique_id)).map(({ name }) => name);
    if (deferred.length === 0 || deferred.length === parents.length) return undefined;
    const both = deferred.map((name) => `+${name}`).join(" ");
    return `It compares a model rebuilt from today's sources with production's ${deferred.join(" and ")}, which may simply be staler. To build both sides, check with --select state:modified+ ${both}.`;
  }

  /** A query that a newer check of the branch cancels is no fault of its node. */
  #noticingTakeover(connection: Connection): Connection {
    const explain = async (error: unknown): Promise<never> => {
      if (hasSqlState(error, sqlState.queryCanceled)) await this.#job.pool.use((other) => this.#schemas.hold(other));
      throw error;
    };
    return {
      ...connection,
      query: (sql, parameters) => connection.query(sql, parameters).catch(explain),
      script: (statements) => connection.script(statements).catch(explain),
      load: (destination, csv) => connection.load(destination, csv).catch(explain),
    };
  }

  /** All of a node's evidence has to see the same inputs, or a row that lands meanwhile would look like a fault. */
  #guarded<Value>(lent: Connection, work: (session: Session) => Promise<Value>): Promise<Value> {
    const connection = this.#noticingTakeover(lent);
    const session = new Session(this.#job, connection, this.#locate, writeGuard(connection, this.#writable));
    const transaction = async (): Promise<Value> => {
      await this.#schemas.hold(connection);
      const result = await work(session);
      await session.finish();
      return result;
    };
    return inTransaction(connection, transaction, "repeatable read");
  }
}
