// The promotion changes kept tables first, and then runs what hooks put off. But a hook may copy rows elsewhere before
// it deletes them. So what may read the table keeps its place among the table's changes.

import type { Statement } from "../../../sql/statements.ts";
import { type Change, changesRows } from "../staging/pending-table.ts";
import type { DeferredStep, Moment } from "./deferring-hooks.ts";

type Work = { readonly changes: Change[]; readonly deferred: DeferredStep[] };

export function inHookOrder(
  changes: readonly Change[],
  deferred: readonly DeferredStep[],
  toProduction: (sql: string) => string,
): Work {
  const all = asWritten(changes, deferred);
  const lastChange = all.findLastIndex((each) => !isStep(each) && changesRows(each));
  const isOvertaken =
    (moment: Moment) =>
    (each: Change | DeferredStep, at: number): boolean =>
      isStep(each) && each.moment === moment && each.mayRead === true && at < lastChange;
  // A step takes along those before it that it may need.
  const lastLocking = all.findLastIndex(isOvertaken("before-swap"));
  const lastEarly = Math.max(lastLocking, all.findLastIndex(isOvertaken("before-locks")));
  const joinsChanges = ({ moment }: DeferredStep, at: number): boolean =>
    (moment === "before-locks" && at <= lastEarly) || (moment === "before-swap" && at <= lastLocking);
  // What needs the swap cannot be brought forward, so the changes after it wait.
  const firstLate = all.findIndex(isOvertaken("after-swap"));

  const work: Work = { changes: [], deferred: [] };
  const add = (change: Change, at: number): void => {
    if (firstLate === -1 || at < firstLate || "batch" in change) work.changes.push(change);
    else work.deferred.push(afterSwap(change.statement));
  };
  for (const [at, each] of all.entries()) {
    if (!isStep(each)) add(each, at);
    // The table's changes have their temporary tables already.
    else if (!each.statement || each.statement.effect === "session") work.deferred.push(each);
    else {
      // Rows that were worked out in staging would lack what others have written since.
      const statement = { ...each.statement, sql: toProduction(each.statement.sql) };
      if (joinsChanges(each, at)) add({ statement }, at);
      else work.deferred.push(isOvertaken("after-swap")(each, at) ? afterSwap(statement) : each);
    }
  }
  return work;
}

function afterSwap(statement: Statement): DeferredStep {
  return { moment: "after-swap", statement, run: (later) => later.runStatement(statement) };
}

function asWritten(changes: readonly Change[], deferred: readonly DeferredStep[]): (Change | DeferredStep)[] {
  let placed = 0;
  const steps = deferred.flatMap((step) => {
    const before = changes.slice(placed, step.changesBefore ?? placed);
    placed += before.length;
    return [...before, step];
  });
  return [...steps, ...changes.slice(placed)];
}

function isStep(each: Change | DeferredStep): each is DeferredStep {
  return "moment" in each;
}
