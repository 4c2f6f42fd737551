import type { Node } from "../../../manifest/types.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { type HookPhase, hooksOf, needsNoTransaction, runHook } from "../hooks.ts";
import type { Mode, Session } from "../node-build.ts";
import { Fault } from "../outcomes.ts";
import { outsideWrite } from "./write-guard.ts";

/** Runs hooks in a check. Ordinary projects have audit and grant hooks, so one that production already runs is excused. */
export class GuardedHooks {
  readonly #isKnown: (sql: string) => boolean;
  readonly #branchSchema: string;

  constructor(isKnown: (sql: string) => boolean, branchSchema: string) {
    this.#isKnown = isKnown;
    this.#branchSchema = branchSchema;
  }

  async runAll(session: Session, node: Node, phase: HookPhase, self: RelationName, mode?: Mode): Promise<void> {
    for (const [index, hook] of hooksOf(node, phase).entries()) {
      const name = `${phase} ${index + 1}`;
      if (hook.transaction)
        await this.run(session, node, name, hook.sql, () => runHook(session, node, hook, self, mode));
      else notRun(session, node, name, noTransaction);
    }
  }

  /** `sql` is the hook as it is written. */
  async run(session: Session, node: Node, name: string, sql: string, work: () => Promise<void>): Promise<void> {
    try {
      await withSavepoint(session.connection, work);
    } catch (thrown) {
      if (needsNoTransaction(thrown)) return notRun(session, node, name, noTransaction);
      // A hook is run for its effect, so even a `select` that is denied was calling something that writes.
      const error = hasSqlState(thrown, sqlState.insufficientPrivilege)
        ? outsideWrite(thrown.safeMessage, thrown)
        : thrown;
      const excuse = this.#excuse(error);
      if (excuse === undefined || !this.#isKnown(sql)) throw error;
      notRun(session, node, name, `production already runs it, and it ${excuse}`);
    }
  }

  #excuse(error: unknown): string | undefined {
    if (error instanceof Fault && error.kind === "writes-outside-ci") return "writes outside the branch's schemas";
    const missesProductionTable =
      hasSqlState(error, sqlState.undefinedTable) && error.message.includes(this.#branchSchema);
    return missesProductionTable ? "needs a table that only production's schema has" : undefined;
  }
}

const noTransaction = "it runs outside a transaction, where a write to production could not be undone";

function notRun({ job }: Session, node: Node, name: string, reason: string): void {
  job.outcomes.note({ kind: "not-checked", node: node.unique_id, message: `The ${name} was not run: ${reason}.` });
}
