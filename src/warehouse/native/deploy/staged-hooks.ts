// Sends a node's statements while it is staged, each in the turn that `wayOf` gives it.
import { type HookPhase, hooksInOrder } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Connection } from "../../../postgres/connection.ts";
import type { RelationName } from "../../../postgres/names.ts";
import type { Statement } from "../../../sql/statements.ts";
import { type ForeignKey, foreignKeySql } from "../contract.ts";
import { type Finishing, type HookPolicy, runHook } from "../hooks.ts";
import { type Gate, type Mode, type NodeBuild, noResult } from "../node-build.ts";
import type { PendingTable } from "../staging/pending-table.ts";
import { modelPart, type Part, partOf, type Turn } from "../staging/way.ts";
import type { NextTurn } from "../staging/way-finder.ts";
import { sendStaged } from "./preview-misfit.ts";
import type { Move, StagedNames } from "./staged-names.ts";

/** In order. Until `before-swap`, the promoting transaction keeps no reader waiting. */
export type Moment = "before-locks" | Exclude<Turn, "now">;

/** Work that changes no row, and so can wait for the promotion. */
export type DeferredStep = {
  readonly moment: Moment;
  run(build: NodeBuild): Promise<unknown>;
};

type HookOptions = Pick<Move, "final" | "staged"> & {
  readonly pending: PendingTable | undefined;
  /** Whether the staged table is there before the pre-hooks, as a copy of history. */
  readonly isCarried: boolean;
  readonly names: StagedNames;
  readonly nextTurn: NextTurn;
};

export class StagedHooks implements HookPolicy {
  readonly deferred: DeferredStep[] = [];
  readonly #connection: Connection;
  readonly #at: HookOptions;
  /** The `set` statements so far, which a statement that waits has to meet again. */
  readonly #settings: Statement[] = [];
  #part: Part = modelPart;

  constructor(connection: Connection, at: HookOptions) {
    this.#connection = connection;
    this.#at = at;
  }

  readonly gate: Gate = async (statement, origin) => {
    const { names, pending, isCarried, nextTurn, final } = this.#at;
    const { effect, tree, targets } = statement;
    const turn = await nextTurn({ statement, part: this.#part, isQuery: origin !== "script" });
    const isOnCopy = isCarried && turn === "before-swap" && targets.some(({ name }) => name === final.name);
    if (turn === "now" || isOnCopy) {
      if (tree && "VariableSetStmt" in tree) {
        this.#settings.push(statement);
        pending?.note(statement);
      }
      return sendStaged(this.#connection, names, statement, this.#own());
    }
    // On an incremental table, the promotion runs this before or after it adds the new rows, as the hook's phase says.
    const isOfTable = turn !== "after-commit" && ["accessory", "analyze"].includes(effect);
    if (pending && isOfTable && (this.#part.phase === "pre-hook" || pending.hasBatch)) {
      pending.note(statement);
      return noResult;
    }
    const statements = [...this.#settings, statement];
    this.deferred.push({
      moment: turn,
      async run(later) {
        for (const each of statements) await later.runStatement(each);
      },
    });
    return noResult;
  };

  async runHooks(build: NodeBuild, node: Node, phase: HookPhase, _: RelationName, mode: Mode): Promise<void> {
    for (const hook of hooksInOrder(node, phase)) {
      this.#part = partOf(node, phase, hook);
      await runHook(build, node, hook, this.#at.final, mode);
    }
    this.#part = modelPart;
  }

  async finish(_: NodeBuild, __: RelationName, work: Finishing): Promise<void> {
    this.deferred.push({ moment: "after-swap", run: (later) => work(later, this.#at.final) });
  }

  /** Waits for the promotion if either table is incremental, since staging has only a view of that. */
  async addForeignKey(build: NodeBuild, at: RelationName, key: ForeignKey): Promise<void> {
    const { final, names, pending } = this.#at;
    if (!pending && !names.readsStandIn(key.references)) await build.runModel(foreignKeySql(at, key));
    else this.deferred.push({ moment: "after-swap", run: (later) => later.runModel(foreignKeySql(final, key)) });
  }

  /** Where the node's own name leads now, if not to production. A seed's table may have been replaced after all. */
  #own(): Move | undefined {
    const { final, staged, pending, isCarried } = this.#at;
    if (!isCarried && this.#part.phase !== "post-hook") return undefined;
    return { final, staged: pending?.hasBatch ? pending.relation : staged };
  }

  readonly current = (relation: RelationName): RelationName => this.#at.names.current(relation, this.#own());
}
