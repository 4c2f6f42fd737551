import type { ForeignKey } from "../engine/contract.ts";
import { createRelation } from "../engine/create.ts";
import { runDataTest } from "../engine/data-test.ts";
import { persistDocs } from "../engine/docs.ts";
import { applyGrants } from "../engine/grants.ts";
import { type RunPhase, runHooksOf, runRunHook } from "../engine/hooks.ts";
import { isIncremental } from "../engine/incremental.ts";
import { hasWork, type Job, selectedRelations } from "../engine/job.ts";
import type { Result } from "../engine/outcomes.ts";
import { deferringTo, followingSources, type Locate } from "../engine/relations.ts";
import { runPlan, verdictOf } from "../engine/run-plan.ts";
import { Session } from "../engine/session.ts";
import { supportedNode } from "../engine/supported.ts";
import { runUnitTest } from "../engine/unit-test.ts";
import type { Manifest, Node, UnitTest } from "../manifest/types.ts";
import type { Connection } from "../postgres/connection.ts";
import type { RelationName } from "../postgres/names.ts";
import { inTransaction, type TransactionMode } from "../postgres/transaction.ts";
import { type Branch, branchSchema, placeInBranch } from "./branch-layout.ts";
import { BranchSchemas } from "./branch-schemas.ts";
import { verifyForeignKey } from "./foreign-keys.ts";
import { GuardedHooks } from "./guarded-hooks.ts";
import { knownHooks } from "./known-hooks.ts";
import { runSecondTime } from "./second-run.ts";
import { writeGuard } from "./write-guard.ts";

export type CheckSetting = {
  readonly branch: Branch;
  /** The pull request's code, resolved for the production target. */
  readonly production: Manifest;
  readonly productionSchema: string;
  readonly state: Manifest | undefined;
};

/** Builds the plan in the branch's schemas, reading everything else from production. */
export function buildInBranch(job: Job, setting: CheckSetting): Promise<void> {
  return new BranchBuild(job, setting).run();
}

class BranchBuild {
  readonly #job: Job;
  readonly #state: Manifest | undefined;
  readonly #placed: ReadonlyMap<string, RelationName>;
  readonly #locate: Locate;
  readonly #schemas: BranchSchemas;
  readonly #hooks: GuardedHooks;

  constructor(job: Job, { branch, production, productionSchema, state }: CheckSetting) {
    const schema = branchSchema(branch);
    this.#job = job;
    this.#state = state;
    this.#placed = placeInBranch(selectedRelations(job), { branch: schema, production: productionSchema }, production);
    this.#locate = followingSources(job.plan.graph, this.#placed, deferringTo(state, production));
    const schemas = new Set([schema, ...[...this.#placed.values()].map((relation) => relation.schema)]);
    this.#schemas = new BranchSchemas(branch, hasWork(job) ? [...schemas] : []);
    this.#hooks = new GuardedHooks(knownHooks(production, state), schema);
  }

  async run(): Promise<void> {
    const { pool } = this.#job;
    await pool.use((connection) => this.#schemas.claim(connection));
    if (!hasWork(this.#job)) return;
    const release = (): Promise<void> => pool.useToCleanUp((connection) => this.#schemas.release(connection));
    try {
      await this.#build();
    } catch (error) {
      await release().catch(() => {});
      throw error;
    }
    await release();
  }

  async #build(): Promise<void> {
    const { pool, outcomes, manifest } = this.#job;
    if (!(await this.#runHooks("on-run-start"))) return;
    await runPlan(this.#job, {
      run: (id) =>
        pool.use(async (connection) =>
          verdictOf(await outcomes.attempt(id, async () => this.#runNode(connection, supportedNode(manifest, id)))),
        ),
    });
    await this.#runHooks("on-run-end");
  }

  async #runHooks(phase: RunPhase): Promise<boolean> {
    const { pool, outcomes, manifest } = this.#job;
    for (const hook of runHooksOf(manifest, phase)) {
      const run = async (session: Session): Promise<Result> => {
        const work = (): Promise<void> => runRunHook(session, hook, this.#schemas.names);
        await this.#hooks.run(session, hook, `${phase} hook`, hook.raw_code, work);
        return { status: "success" };
      };
      if (!(await pool.use((connection) => outcomes.attempt(hook.unique_id, () => this.#guarded(connection, run)))))
        return false;
    }
    return true;
  }

  #runNode(connection: Connection, node: Node | UnitTest): Promise<Result> {
    if (node.resource_type === "unit_test") return this.#guarded(connection, (session) => runUnitTest(session, node));
    const table = this.#placed.get(node.unique_id);
    if (!table) return this.#guarded(connection, (session) => runDataTest(session, node));
    const hooks = this.#hooks;
    const build = async (session: Session): Promise<Result> => {
      await hooks.runAll(session, node, "pre-hook", table);
      const onForeignKey = (key: ForeignKey): Promise<void> => verifyForeignKey(session, table, key);
      const rows = await createRelation(session, node, { at: table, disposable: true, onForeignKey });
      if (node.resource_type === "test") return runDataTest(session, node, table);
      // The guard undoes each grant, having seen that it works.
      await applyGrants(session, node, table);
      await persistDocs(connection, node, table);
      await hooks.runAll(session, node, "post-hook", table);
      if (isIncremental(node))
        await runSecondTime(session, { node, table, deployed: this.#state?.nodes[node.unique_id], hooks });
      return { status: "success", rows };
    };
    // Both runs have to see the same inputs, or a row that lands in between would look like a duplicate.
    return this.#guarded(connection, build, isIncremental(node) ? "repeatable read" : "read committed");
  }

  #guarded(
    connection: Connection,
    work: (session: Session) => Promise<Result>,
    mode?: TransactionMode,
  ): Promise<Result> {
    const session = new Session(this.#job, connection, this.#locate, writeGuard(connection, this.#schemas.names));
    return inTransaction(
      connection,
      async () => {
        await this.#schemas.hold(connection);
        const result = await work(session);
        await session.finish();
        return result;
      },
      mode,
    );
  }
}
