// What `dbt build` does: each node is built and committed under its own name, one after another.

import type { Manifest, Node, UnitTest } from "../../manifest/types.ts";
import type { Attributes } from "../../postgres/attributes.ts";
import { findRelation } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";
import { copyTable } from "../../postgres/copy-table.ts";
import { retryWhileBusy } from "../../postgres/locks.ts";
import { display, qualified, type RelationName, shortHash } from "../../postgres/names.ts";
import { createMissingSchemas } from "../../postgres/schemas.ts";
import { carry, swapRelations } from "../../postgres/swap.ts";
import { inTransaction, outsideTransaction, withSavepoint } from "../../postgres/transaction.ts";
import { cloneable } from "./clone.ts";
import { createRelation } from "./create.ts";
import { runDataTest } from "./data-test.ts";
import { persistDocs, persistsDocs } from "./docs.ts";
import { applyGrants } from "./grants.ts";
import {
  type HookPhase,
  hooksOf,
  needsNoTransaction,
  type RunPhase,
  runHook,
  runHooksOf,
  runRunHook,
} from "./hooks.ts";
import { hasRelation, hasWork, isPlaced, type Job, selectedRelations } from "./job.ts";
import { accumulates, isIncremental, runIncrement, shouldRefresh } from "./materializations/incremental.ts";
import { refill } from "./materializations/seed.ts";
import { type Mode, Session } from "./node-build.ts";
import type { Result } from "./outcomes.ts";
import { deferringTo, followingSources, type Locate, relationOf } from "./relations.ts";
import { runPlan, verdictOf } from "./run-plan.ts";
import { supportedNode } from "./supported.ts";
import { runUnitTest } from "./unit-test.ts";

export type InPlaceOptions = {
  readonly fullRefresh: boolean;
  /** Where whatever is not selected is read. */
  readonly state: Manifest | undefined;
  /** Whether incremental models start from a copy of the state's tables. */
  readonly clone: boolean;
};

export async function buildInPlace(job: Job, options: InPlaceOptions): Promise<void> {
  if (hasWork(job)) await new InPlaceBuild(job, options).run();
}

class InPlaceBuild {
  readonly #job: Job;
  readonly #fullRefresh: boolean;
  readonly #locate: Locate;
  readonly #schemas: readonly string[];
  /** The project's relations, and whether this run builds each. */
  readonly #isSelected: ReadonlyMap<string, boolean>;
  /** Views that had to go with a parent, kept so that they get their grants back when they are built. */
  readonly #droppedViews = new Map<string, Attributes>();

  /** By node: production's table, to start from. */
  readonly #clones: ReadonlyMap<string, RelationName>;

  constructor(job: Job, { fullRefresh, state, clone }: InPlaceOptions) {
    const defer = state && deferringTo(state);
    this.#clones = new Map(
      (clone && state ? cloneable(job, state) : []).map(({ node, deployed }) => [node.unique_id, relationOf(deployed)]),
    );
    const placed = new Map(selectedRelations(job).map((node) => [node.unique_id, relationOf(node)]));
    this.#job = job;
    this.#fullRefresh = fullRefresh;
    this.#locate = followingSources(job.plan.graph, placed, defer);
    this.#schemas = [...new Set([...placed.values()].map(({ schema }) => schema))];
    this.#isSelected = new Map(
      Object.values(job.manifest.nodes)
        .filter(hasRelation)
        .map((node) => [qualified(relationOf(node)), placed.has(node.unique_id)]),
    );
  }

  async run(): Promise<void> {
    const { pool, outcomes, manifest } = this.#job;
    await pool.use((connection) => inTransaction(connection, () => createMissingSchemas(connection, this.#schemas)));
    await this.#runHooks("on-run-start");
    if (outcomes.failed) return;
    await runPlan(this.#job, {
      run: (id) =>
        pool.use(async (connection) =>
          verdictOf(await outcomes.attempt(id, async () => this.#runNode(connection, supportedNode(manifest, id)))),
        ),
    });
    await this.#runHooks("on-run-end");
  }

  #runHooks(phase: RunPhase): Promise<void> {
    return this.#job.pool.use((connection) =>
      runHooksUnguarded(new Session(this.#job, connection, this.#locate), phase, this.#schemas),
    );
  }

  async #runNode(connection: Connection, node: Node | UnitTest): Promise<Result> {
    const session = new Session(this.#job, connection, this.#locate);
    const transaction = <Value>(work: () => Promise<Value>): Promise<Value> =>
      inTransaction(connection, async () => {
        const value = await work();
        await session.finish();
        return value;
      });
    if (node.resource_type === "unit_test") return transaction(() => runUnitTest(session, node));
    if (!isPlaced(node)) return transaction(() => runDataTest(session, node));

    const self = relationOf(node);
    const fullRefresh = shouldRefresh(node, this.#fullRefresh);
    const original = this.#clones.get(node.unique_id);
    if (original) await transaction(() => this.#clone(connection, node, original));
    const existing = await findRelation(connection, self);
    const keepsTable = existing?.kind === "table" && !fullRefresh;
    const mode: Mode = { fullRefresh, incremental: keepsTable && isIncremental(node) };

    const afterCommit = new Set(hooksOf(node, "post-hook").filter(({ transaction }) => !transaction));
    const runHooks = async (phase: HookPhase): Promise<void> => {
      for (const hook of hooksOf(node, phase).filter(({ transaction }) => transaction)) {
        await withSavepoint(connection, () => runHook(session, node, hook, self, mode)).catch((error) => {
          if (phase === "pre-hook" || !needsNoTransaction(error)) throw error;
          afterCommit.add(hook);
        });
      }
    };

    for (const hook of hooksOf(node, "pre-hook").filter(({ transaction }) => !transaction)) {
      await outsideTransaction(connection, () => runHook(session, node, hook, self, mode));
    }
    const rows = await transaction(async () => {
      await runHooks("pre-hook");
      const { rows, builtBeside } = await this.#materialize(session, node, {
        exists: existing !== undefined,
        keepsTable,
        mode,
      });
      await this.#putInPlace(connection, node, builtBeside, async () => {
        await applyGrants(session, node, self);
        await persistDocs(connection, node, self);
        await runHooks("post-hook");
      });
      return rows;
    });
    for (const hook of afterCommit)
      await outsideTransaction(connection, () => runHook(session, node, hook, self, mode));
    return node.resource_type === "test"
      ? transaction(() => runDataTest(session, node, { stored: self }))
      : { status: "success", rows };
  }

  async #clone(connection: Connection, node: Node, original: RelationName): Promise<void> {
    if ((await findRelation(connection, original))?.kind !== "table") return;
    const copy = besideOf(relationOf(node));
    await connection.script([
      `create table ${qualified(copy)} as table ${qualified(original)}`,
      `analyze ${qualified(copy)}`,
    ]);
    await this.#putInPlace(connection, node, copy, async () => {});
  }

  async #materialize(
    session: Session,
    node: Node,
    { exists, keepsTable, mode }: { exists: boolean; keepsTable: boolean; mode: Mode },
  ): Promise<{ rows: number | undefined; builtBeside: RelationName | undefined }> {
    const self = relationOf(node);
    if (!exists) return { rows: await createRelation(session, node, { at: self, mode }), builtBeside: undefined };

    const beside = besideOf(self);
    if (keepsTable && accumulates(node)) {
      let builtBeside: RelationName | undefined;
      const beforeAltering = async (): Promise<RelationName> => {
        await copyTable(session.connection, self, beside);
        builtBeside = beside;
        return beside;
      };
      const rows = await runIncrement(session, node, { table: self, mode, beforeAltering });
      return { rows, builtBeside };
    }
    const rows = await createRelation(session, node, { at: beside, self, mode });
    const refilled = node.resource_type === "seed" && keepsTable && (await refill(session, self, beside));
    return { rows, builtBeside: refilled ? undefined : beside };
  }

  async #putInPlace(
    connection: Connection,
    node: Node,
    staged: RelationName | undefined,
    postHooks: () => Promise<void>,
  ): Promise<void> {
    const final = relationOf(node);
    if (!staged) {
      const old = this.#droppedViews.get(qualified(final));
      return old ? carry(connection, [{ old, name: final }], postHooks) : postHooks();
    }
    await retryWhileBusy(
      connection,
      () =>
        swapRelations(connection, [{ staged, final, hasOwnComments: persistsDocs(node) }], {
          isOurs: (table) => this.#isSelected.has(qualified(table)),
          mayDrop: (view) => this.#mayDrop(view),
          onceInPlace: postHooks,
        }),
      () => {},
    );
  }

  /** dbt drops every view over a table that it replaces. We drop only the project's own, when nothing is lost. */
  #mayDrop(view: Attributes): boolean {
    const isSelected = this.#isSelected.get(qualified(view));
    if (isSelected === undefined || (!isSelected && view.grants.length > 0)) return false;
    this.#droppedViews.set(qualified(view), view);
    if (!isSelected) {
      const message = `${display(view)} no longer fits what it reads, and was dropped. Build it again.`;
      this.#job.outcomes.note({ kind: "warning", message });
    }
    return true;
  }
}

function besideOf({ schema, name }: RelationName): RelationName {
  return { schema, name: `slim_ci_new_${shortHash(name, 12)}` };
}

/** Runs on-run hooks as dbt does, each statement committing by itself, up to the first that fails. */
export async function runHooksUnguarded(session: Session, phase: RunPhase, schemas: readonly string[]): Promise<void> {
  for (const hook of runHooksOf(session.job.manifest, phase)) {
    try {
      await outsideTransaction(session.connection, () => runRunHook(session, hook, schemas));
    } catch (error) {
      return session.job.outcomes.blame(hook.unique_id, error);
    }
  }
}
