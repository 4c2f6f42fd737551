// Every bound on what a template may ask for. Each is far above what real projects use.
import { ProjectError } from "../errors.ts";

export const LIMITS = {
  "source size": { most: 10_000_000, unit: "characters", hint: "Split the file, or load its data as a seed." },
  nesting: { most: 100, unit: "levels", hint: "Move the inner part into a macro or a variable." },
  "recursion depth": { most: 200, unit: "calls", hint: "Look for a macro that calls itself without end." },
  "loop steps": { most: 3_000_000, unit: "steps", hint: "Look for a loop that never ends, or do the work in SQL." },
  "text size": { most: 20_000_000, unit: "characters", hint: "Look for text that doubles in a loop." },
  "list size": { most: 1_000_000, unit: "items", hint: "Look for a list that grows without end." },
  "range size": { most: 100_000, unit: "items", hint: "Use generate_series in SQL." },
  "integer size": { most: 4_300, unit: "digits", hint: "Look for a huge power, or a number that squares in a loop." },
  "regular expression time": { most: 2, unit: "seconds", hint: "Look for a repeat inside a repeat, as in (a+)+." },
  "regular expression matches": { most: 100_000, unit: "matches", hint: "Do the work in SQL." },
} as const;

export type Limit = keyof typeof LIMITS;

export function enforce(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit].most) throw limitError(limit);
}

export function limitError(limit: Limit): ProjectError {
  const { most, unit, hint } = LIMITS[limit];
  return new ProjectError(`The template passes the limit on ${limit} (${most.toLocaleString("en-US")} ${unit}).`, {
    hint,
  });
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
  if (current.steps > LIMITS["loop steps"].most) throw limitError("loop steps");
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
