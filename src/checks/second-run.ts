import { runIncrement } from "../engine/incremental.ts";
import { isProjectFault } from "../engine/outcomes.ts";
import { relationOf } from "../engine/relations.ts";
import type { Session } from "../engine/session.ts";
import { strategyOf, uniqueKey } from "../engine/strategies.ts";
import type { JsonObject, Node } from "../manifest/types.ts";
import type { RelationName } from "../postgres/names.ts";
import { experimentally } from "../postgres/transaction.ts";
import { judgeDuplicates } from "./duplicates.ts";
import type { GuardedHooks } from "./guarded-hooks.ts";
import { countKeys, type KeyCount } from "./keys.ts";

export type Subject = {
  readonly node: Node;
  /** The first build, made in this transaction. */
  readonly table: RelationName;
  /** The node as production has it. */
  readonly deployed: Node | undefined;
  readonly hooks: GuardedHooks;
};

/** Runs an incremental model again on the same snapshot of its inputs, and then undoes that run. */
export async function runSecondTime(session: Session, { node, table, deployed, hooks }: Subject): Promise<void> {
  const { connection, job } = session;
  const attempt = <Value>(work: () => Promise<Value>): Promise<Value | undefined> =>
    experimentally(connection, work).catch((error) => {
      job.outcomes.blame(
        node.unique_id,
        error,
        "incremental-error",
        "The first build works, but an incremental run fails: ",
      );
      return undefined;
    });
  const count = (): Promise<KeyCount> => countKeys(connection, table, uniqueKey(node));

  const first = await attempt(count);
  if (!first) return;
  const second = await attempt(async () => {
    await hooks.runAll(session, node, "pre-hook", table, { incremental: true });
    await runIncrement(session, node, { table });
    await hooks.runAll(session, node, "post-hook", table, { incremental: true });
    return count();
  });
  const keyMayRepeat = first.distinct < first.rows && (await keyRepeatsByDesign(session, node, deployed));
  const finding = judgeDuplicates(node, { first, second, keyMayRepeat });
  if (finding) job.outcomes.find(finding);
}

async function keyRepeatsByDesign({ connection }: Session, node: Node, deployed: Node | undefined): Promise<boolean> {
  if (strategyOf(node) !== "delete+insert") return false;
  if ((node.config.meta.slim_ci as JsonObject | undefined)?.key_repeats === true) return true;
  if (!deployed || uniqueKey(deployed).join() !== uniqueKey(node).join()) return false;
  try {
    const { rows, distinct } = await experimentally(connection, () =>
      countKeys(connection, relationOf(deployed), uniqueKey(node)),
    );
    return distinct < rows;
  } catch (error) {
    if (isProjectFault(error)) return false;
    throw error;
  }
}
