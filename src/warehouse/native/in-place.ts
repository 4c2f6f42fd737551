// What `dbt build` does: each node is built and committed under its own name, one after another.
import { renderRelation } from "../../context/index.ts";
import { type HookPhase, hooksOf, isPlaced, relationOf, shouldRefresh } from "../../manifest/node.ts";
import type { Hook, Node, UnitTest } from "../../manifest/types.ts";
import { hasWork } from "../../plan/plan.ts";
import type { Attributes } from "../../postgres/attributes.ts";
import { findRelation } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";
import { exclusively } from "../../postgres/exclusive.ts";
import { display, qualified, type RelationName, shortHash } from "../../postgres/names.ts";
import { createMissingSchemas } from "../../postgres/schemas.ts";
import {
  alterUnderViews,
  finishSwap,
  misfitError,
  type SwapOptions,
  type Swapped,
  settle,
  swapRelations,
} from "../../postgres/swap.ts";
import { inTransaction, outsideTransaction, withSavepoint } from "../../postgres/transaction.ts";
import type { Result } from "../../report/events.ts";
import { cloneable } from "../clone.ts";
import type { Deferral } from "../warehouse.ts";
import { buildNode, writtenAtOnce } from "./build-node.ts";
import { type ForeignKey, foreignKeySql } from "./contract.ts";
import { runTest } from "./data-test.ts";
import { namesInPlace } from "./deferral.ts";
import { persistsDocs } from "./docs.ts";
import type { Execution } from "./execution.ts";
import { buildFunctionInPlace } from "./functions/in-place.ts";
import { type Finishing, type HookPolicy, needsNoTransaction, runHook, runOnRunHooks } from "./hooks.ts";
import { ownMaterialization } from "./materializations/custom.ts";
import { keepsTable } from "./materializations/index.ts";
import { type Mode, NodeBuild } from "./node-build.ts";
import { relationsOf } from "./relations.ts";
import { runSteps } from "./run-steps.ts";

export class InPlaceBuild {
  readonly #execution: Execution;
  readonly #placed: ReadonlyMap<string, RelationName>;
  readonly #deferral: Deferral;
  readonly #ours: ReadonlySet<string>;
  readonly #refreshed: ReadonlySet<string>;
  /** By node: production's table, to start from. */
  readonly #clones: ReadonlyMap<string, RelationName>;
  /** Views that had to go with a parent, kept so that they get their grants back when they are built. */
  readonly #droppedViews = new Map<string, Attributes>();

  constructor(execution: Execution, { clone, deferral }: { clone: boolean; deferral: Deferral }) {
    const { plan, manifest } = execution;
    this.#execution = execution;
    const isStoredOnRequest = ({ resource_type, config }: Node): boolean =>
      resource_type === "test" && execution.invocation.storeFailures === true && config.store_failures !== false;
    const nodes = plan.steps.flatMap(({ id }) => manifest.nodes[id] ?? []);
    this.#placed = new Map(
      nodes
        .filter((node) => isPlaced(node) || node.resource_type === "function" || isStoredOnRequest(node))
        .map((node) => [node.unique_id, relationOf(node)]),
    );
    this.#deferral = deferral;
    this.#ours = relationsOf(manifest);
    this.#refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
    this.#clones = new Map(
      (clone ? cloneable(plan) : []).map(({ node, deployed }) => [node.unique_id, relationOf(deployed)]),
    );
  }

  async run(): Promise<void> {
    const execution = this.#execution;
    const { pool } = execution;
    if (!hasWork(execution.plan)) return;
    const schemas = [...new Set([...this.#placed.values()].map(({ schema }) => schema))];
    const names = await namesInPlace(execution, this.#placed, this.#deferral);
    const on = (connection: Connection): NodeBuild => new NodeBuild(execution, connection, names);
    await pool.use((connection) => inTransaction(connection, () => createMissingSchemas(connection, schemas)));
    if (!(await pool.use((connection) => runOnRunHooks(on(connection), "on-run-start", { schemas })))) return;
    const results = await runSteps(execution, (node, connection) => this.#runStep(on(connection), node));
    await pool.use((connection) => runOnRunHooks(on(connection), "on-run-end", { schemas, results }));
  }

  async #runStep(build: NodeBuild, node: Node | UnitTest): Promise<Result> {
    const { connection } = build;
    if (node.resource_type === "unit_test" || !this.#placed.has(node.unique_id))
      return inTransaction(connection, () => runTest(build, node, undefined, true));
    if (node.resource_type === "function") return buildFunctionInPlace(build, node);
    const self = relationOf(node);
    const original = this.#clones.get(node.unique_id);
    if (original) await inTransaction(connection, () => this.#clone(connection, original, self));
    const existing = await findRelation(connection, self);
    const fullRefresh = shouldRefresh(node, this.#refreshed.has(node.unique_id));
    const isKept = keepsTable(node, existing, fullRefresh);
    const mode = { fullRefresh, incremental: isKept && node.resource_type === "model" };
    const hooks = new ImmediateHooks();
    const runOutside = async (listed: readonly Hook[]): Promise<void> => {
      for (const hook of listed) await outsideTransaction(connection, () => runHook(build, node, hook, self, mode));
    };

    await runOutside(hooksOf(node, "pre-hook").filter(({ transaction }) => !transaction));
    const { rows } = await inTransaction(connection, async () => {
      let swapped: Swapped | undefined;
      const underLocks = async (work: (options: SwapOptions) => Promise<Swapped>): Promise<void> => {
        swapped = await this.#underLocks(connection, work);
      };
      // A project's own materialization replaces the relation in its own way.
      const isOwn = ownMaterialization(build.execution, node) !== undefined;
      const at = existing && !isOwn ? besideOf(self) : self;
      const table = writtenAtOnce(self, ({ alterations }, alter) => {
        const columns = alterations.flatMap(({ reshapes }) => reshapes ?? []);
        return underLocks((options) => alterUnderViews(connection, self, { columns, alter }, options));
      });
      const old = this.#droppedViews.get(qualified(self));
      const putInPlace = async (): Promise<void> => {
        const swap = { staged: at, final: self, hasOwnComments: persistsDocs(node) };
        if (at !== self) await underLocks((options) => swapRelations(connection, [swap], options));
        else if (old) swapped = await settle(connection, { retired: [], misfits: [] }, [{ old, name: self }]);
      };
      const built = await buildNode(
        build,
        node,
        { at, self, table: isKept ? table : undefined, hooks, putInPlace },
        mode,
      );
      if (swapped) await this.#finish(connection, swapped);
      return built;
    });
    await runOutside(hooks.afterCommit);
    if (node.resource_type !== "test") return { status: "success", rows };
    const storedIn = renderRelation({ path: { database: node.database, schema: self.schema, identifier: self.name } });
    return { ...(await inTransaction(connection, () => runTest(build, node, self, true))), storedIn };
  }

  async #clone(connection: Connection, original: RelationName, final: RelationName): Promise<void> {
    if ((await findRelation(connection, original))?.kind !== "table") return;
    const staged = besideOf(final);
    await connection.script([
      `create table ${qualified(staged)} as table ${qualified(original)}`,
      `analyze ${qualified(staged)}`,
    ]);
    await this.#finish(
      connection,
      await this.#underLocks(connection, (options) => swapRelations(connection, [{ staged, final }], options)),
    );
  }

  #underLocks(connection: Connection, work: (options: SwapOptions) => Promise<Swapped>): Promise<Swapped> {
    return exclusively(connection, this.#execution, (lock) => work({ lock, ours: this.#ours }));
  }

  /** dbt drops every view over a table that it replaces. We drop only the project's own, when nothing is lost. */
  async #finish(connection: Connection, swapped: Swapped): Promise<void> {
    for (const misfit of await finishSwap(connection, swapped)) {
      const name = qualified(misfit.view);
      const isSelected = [...this.#placed.values()].some((placed) => qualified(placed) === name);
      if (!this.#ours.has(name) || (!isSelected && misfit.view.grants.length > 0)) throw misfitError(misfit);
      this.#droppedViews.set(name, misfit.view);
      if (!isSelected)
        this.#execution.emit({ kind: "note", reason: { kind: "view-dropped", view: display(misfit.view) } });
    }
  }
}

class ImmediateHooks implements HookPolicy {
  readonly afterCommit: Hook[] = [];

  async runHooks(build: NodeBuild, node: Node, phase: HookPhase, self: RelationName, mode: Mode): Promise<void> {
    for (const hook of hooksOf(node, phase)) {
      if (!hook.transaction) {
        if (phase === "post-hook") this.afterCommit.push(hook);
        continue;
      }
      await withSavepoint(build.connection, () => runHook(build, node, hook, self, mode)).catch((error) => {
        if (phase === "pre-hook" || !needsNoTransaction(error)) throw error;
        this.afterCommit.push(hook);
      });
    }
  }

  finish(build: NodeBuild, at: RelationName, work: Finishing): Promise<unknown> {
    return work(build, at);
  }

  addForeignKey(build: NodeBuild, at: RelationName, key: ForeignKey): Promise<unknown> {
    return build.runModel(foreignKeySql(at, key));
  }
}

function besideOf({ schema, name }: RelationName): RelationName {
  return { schema, name: `slim_ci_new_${shortHash(name, 12)}` };
}
