// Holds templates to their limits.

import { ProjectError } from "../errors.ts";
import { describeLimit, templateLimits } from "../limits.ts";

export type Limit = keyof typeof templateLimits;

export function enforce(limit: Limit, amount: number): void {
  if (amount > templateLimits[limit].most) throw limitError(limit);
}

export function limitError(limit: Limit): ProjectError {
  const row = templateLimits[limit];
  return new ProjectError(`The template passes the limit on ${limit} (${describeLimit(row)}).`, { hint: row.hint });
}

/** What one run has used so far. */
export class Usage {
  steps = 0;
  depth = 0;
  /** How many of the calls in progress a `return()` can end. */
  returnable = 0;
}

let current: Usage | undefined;

/** The usage of the run in progress. */
export function usage(): Usage | undefined {
  return current;
}

/** Runs synchronous work on a run's account. Asynchronous runs interleave, so each comes here whenever it resumes. */
export function chargeTo<T>(account: Usage, work: () => T): T {
  const outer = current;
  current = account;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** A step is one turn of a loop or one macro call. */
export function spend(steps: number): void {
  if (current === undefined) return;
  current.steps += steps;
  if (current.steps > templateLimits["loop steps"].most) throw limitError("loop steps");
}

/** Accounts for a built-in that makes or reads this many items, each much cheaper than a turn of a loop. */
export function spendOnItems(count: number): void {
  enforce("list size", count);
  spend(count / 32);
}

/** Accounts for a built-in that makes or reads this much text. */
export function spendOnText(length: number): void {
  enforce("text size", length);
  spend(length / 256);
}
