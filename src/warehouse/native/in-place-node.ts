// One node as dbt runs it: hooks and model in one transaction, under the node's own name.
import { allHooksOf, type HookPhase, hooksOf, relationOf } from "../../manifest/node.ts";
import type { Hook, Node } from "../../manifest/types.ts";
import type { Relation } from "../../postgres/catalog.ts";
import { exclusively, InTheWay } from "../../postgres/exclusive.ts";
import { type RelationName, shortHash } from "../../postgres/names.ts";
import { alterUnderViews, finishSwap, type SwapOptions, type Swapped, swapRelations } from "../../postgres/swap.ts";
import { inTransaction, outsideTransaction, withSavepoint } from "../../postgres/transaction.ts";
import { type Built, buildNode, type Place, writtenAtOnce } from "./build-node.ts";
import { type ForeignKey, foreignKeySql } from "./contract.ts";
import { persistsDocs } from "./docs.ts";
import { type Finishing, type HookPolicy, needsNoTransaction, runHook } from "./hooks.ts";
import { ownMaterialization } from "./materializations/custom.ts";
import { keepsTable } from "./materializations/index.ts";
import type { Mode, NodeBuild } from "./node-build.ts";

export type InPlaceOptions = Omit<SwapOptions, "lock"> & {
  /** A free name for a relation that is to replace the node's, if not in the same schema. */
  readonly beside?: RelationName | undefined;
  /** Whether a kept table gets the indexes and constraints that were declared after it was made. */
  readonly followsDeclarations?: boolean;
  /** Where to keep the relation that is about to be replaced. */
  keepAs?(): RelationName | undefined;
  /** Runs between a materialization of the project's own and the post-hooks. */
  afterOwn?(): Promise<Swapped | undefined>;
  /** Gets each view that had to go, and throws if it may not. */
  onMisfit(misfit: Swapped["misfits"][number]): void;
};

export class InPlaceNode implements HookPolicy {
  readonly beside: RelationName;
  readonly #node: Node;
  readonly #options: InPlaceOptions;
  readonly #afterCommit = new Set<Hook>();
  #swapped: Swapped[] = [];

  constructor(node: Node, options: InPlaceOptions) {
    const { schema, name } = relationOf(node);
    this.beside = options.beside ?? { schema, name: `slim_ci_new_${shortHash(name, 12)}` };
    this.#node = node;
    this.#options = options;
  }

  /** Runs the node's transaction, between the hooks that stay outside it. They all share one session, as in dbt. */
  run<Result>(build: NodeBuild, mode: Mode, transaction: () => Promise<Result>): Promise<Result> {
    const [node, { connection }] = [this.#node, build];
    const before = hooksOf(node, "pre-hook").filter((hook) => !hook.transaction);
    const commit = (): Promise<Result> =>
      inTransaction(connection, transaction).catch((error) =>
        error instanceof InTheWay ? commit() : Promise.reject(error),
      );
    if (allHooksOf(node).length === 0) return commit();
    return outsideTransaction(connection, async () => {
      for (const hook of before) await runHook(build, node, hook, relationOf(node), mode);
      const result = await commit();
      for (const hook of this.#afterCommit) await runHook(build, node, hook, relationOf(node), mode);
      return result;
    }).finally(() => connection.script(["discard temp"]).catch(() => {}));
  }

  /** For the transaction. `isKept` says whether the node adds to what exists. */
  async build(build: NodeBuild, existing: Relation | undefined, isKept: boolean, mode: Mode): Promise<Built> {
    const node = this.#node;
    const placeFor = (version: Node, found: Relation | undefined): Place =>
      this.#place(build, found, keepsTable(version, found, mode.fullRefresh ?? false));
    const place = this.#place(build, existing, isKept);
    const putInPlace = async (): Promise<void> => {
      const swapped = await this.#options.afterOwn?.();
      if (swapped) this.#swapped.push(swapped);
    };
    // A project's own materialization replaces the relation in its own way.
    const own = ownMaterialization(build.execution, node) && { at: relationOf(node), putInPlace };
    this.#swapped = [];
    const built = await buildNode(
      build,
      node,
      { ...place, ...own, placeFor, hooks: this, keepsSession: allHooksOf(node).length > 0 },
      mode,
    );
    for (const swapped of this.#swapped)
      for (const misfit of await finishSwap(build.connection, swapped)) this.#options.onMisfit(misfit);
    return built;
  }

  /** Gives the node the table that was made `beside` its own. */
  async swapIn(build: NodeBuild): Promise<void> {
    await this.#swap(build, this.beside);
    for (const misfit of await finishSwap(build.connection, this.#swapped.pop() as Swapped))
      this.#options.onMisfit(misfit);
  }

  async runHooks(build: NodeBuild, node: Node, phase: HookPhase, self: RelationName, mode: Mode): Promise<void> {
    for (const hook of hooksOf(node, phase)) {
      if (!hook.transaction) {
        if (phase === "post-hook") this.#afterCommit.add(hook);
        continue;
      }
      await withSavepoint(build.connection, () => runHook(build, node, hook, self, mode)).catch((error) => {
        if (phase === "pre-hook" || !needsNoTransaction(error)) throw error;
        this.#afterCommit.add(hook);
      });
    }
  }

  finish(build: NodeBuild, at: RelationName, work: Finishing): Promise<unknown> {
    return work(build, at);
  }

  addForeignKey(build: NodeBuild, at: RelationName, key: ForeignKey): Promise<unknown> {
    return build.runModel(foreignKeySql(at, key));
  }

  #place(build: NodeBuild, existing: Relation | undefined, isKept: boolean): Place {
    const self = relationOf(this.#node);
    if (!existing) return { at: self };
    const at = this.beside;
    const table = writtenAtOnce(self, ({ alterations }, alter) => {
      const columns = alterations.flatMap(({ reshapes }) => reshapes ?? []);
      return this.#underLocks(build, (options) => alterUnderViews(build.connection, self, { columns, alter }, options));
    });
    const { followsDeclarations = false } = this.#options;
    return {
      at,
      self,
      table: isKept ? { ...table, followsDeclarations } : undefined,
      putInPlace: () => this.#swap(build, at),
    };
  }

  async #swap(build: NodeBuild, staged: RelationName): Promise<void> {
    const keepAs = this.#options.keepAs?.();
    const swap = { staged, final: relationOf(this.#node), hasOwnComments: persistsDocs(this.#node), keepAs };
    await this.#underLocks(build, (options) => swapRelations(build.connection, [swap], options));
  }

  async #underLocks(build: NodeBuild, work: (options: SwapOptions) => Promise<Swapped>): Promise<void> {
    this.#swapped.push(
      await exclusively(build.connection, { pool: build.execution.pool, canStartOver: true }, (lock) =>
        work({ ...this.#options, lock }),
      ),
    );
  }
}
